//! Symmetries of a board's states that may use any automorphism of the board, and so may rename its moves.

use std::collections::BTreeSet;

use hamlift_base::{Error, Result};
use hamlift_kernel::{Perm, Point, Puzzle};

/// Each element is tried on each position, so there cannot be many.
const MOST_ELEMENTS: usize = 5_000;

/// A relabelling of the tiles with a permutation of the cells.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardSymmetry {
    /// On the labels from 0 up, of which it fixes the blank's.
    pub labels: Perm,
    /// Where each cell goes.
    pub cells: Perm,
}

impl BoardSymmetry {
    /// The image of a position, which has the label in each cell.
    pub fn apply(&self, position: &[Point]) -> Vec<Point> {
        let mut image = position.to_vec();
        for (&cell, &label) in self.cells.iter().zip(position) {
            image[usize::from(cell)] = self.labels.image(label);
        }
        image
    }

    /// The least power that is the identity.
    pub fn order(&self) -> u64 {
        let [a, b] = [&self.labels, &self.cells].map(Perm::order);
        (&a / &a.gcd(&b) * b).at_most(u64::MAX)
    }

    /// Whether this power of it moves the cells as one of the board's shifts does, which leaves each move its name.
    pub fn keeps_names(&self, puzzle: &Puzzle, exponent: u64) -> bool {
        puzzle.cells().shifts().any(|(shift, _)| *shift == self.cells.pow(exponent))
    }

    fn check(&self, puzzle: &Puzzle) -> Result<()> {
        let is_kept =
            |[a, b]: [Point; 2]| puzzle.neighbours(self.cells.image(a)).contains(&self.cells.image(b));
        if let Some([a, b]) =
            puzzle.edges().find(|&edge| !is_kept(edge)).map(|edge| edge.map(|cell| cell + 1))
        {
            return Err(Error::Invalid(format!(
                "a generator takes the neighbours {a} and {b} to cells that are not"
            )));
        }
        match puzzle.state_with(&self.apply(puzzle.description().start())) {
            Some(_) => Ok(()),
            None => {
                Err(Error::Invalid("a generator takes the start to a position that cannot be reached".into()))
            }
        }
    }
}

/// A group of [`BoardSymmetry`]s that keeps a puzzle's states in place, with all its elements listed.
#[derive(Debug, Clone)]
pub struct BoardGroup {
    generators: Vec<BoardSymmetry>,
    /// The identity is first.
    elements: Vec<BoardSymmetry>,
}

impl BoardGroup {
    /// There must be a generator, and all must act on the same labels.
    pub fn new(puzzle: &Puzzle, generators: Vec<BoardSymmetry>) -> Result<Self> {
        generators.iter().try_for_each(|generator| generator.check(puzzle))?;
        let identity =
            BoardSymmetry { labels: generators[0].labels.pow(0), cells: generators[0].cells.pow(0) };
        let (mut elements, mut pending) = (BTreeSet::from([identity.clone()]), vec![identity]);
        while let Some(k) = pending.pop() {
            let times = |g: &BoardSymmetry| BoardSymmetry {
                labels: &g.labels * &k.labels,
                cells: &g.cells * &k.cells,
            };
            pending.extend(generators.iter().map(times).filter(|product| elements.insert(product.clone())));
            if elements.len() > MOST_ELEMENTS {
                return Err(Error::Limit(
                    "a subgroup that moves the cells is limited to 5,000 elements".into(),
                ));
            }
        }
        Ok(Self { generators, elements: elements.into_iter().collect() })
    }

    /// What it was made from.
    pub fn generators(&self) -> &[BoardSymmetry] {
        &self.generators
    }

    /// The identity is first.
    pub fn elements(&self) -> &[BoardSymmetry] {
        &self.elements
    }

    /// |K|.
    pub fn order(&self) -> u64 {
        self.elements.len() as u64
    }

    /// The least position in the orbit of this one.
    pub fn least(&self, position: &[Point]) -> Vec<Point> {
        self.elements.iter().map(|k| k.apply(position)).min().expect("there is the identity")
    }

    /// Whether any element but the identity leaves `position` as it is.
    pub fn fixes(&self, position: &[Point]) -> bool {
        self.elements[1..].iter().any(|k| k.apply(position) == position)
    }
}
