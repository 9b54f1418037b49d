//! A puzzle as the tower sees it. A state here is a cell for the blank, and the inverse of the puzzle's element: it
//! sends each piece to its place, so that a few pieces can be followed without the rest. A move multiplies that on
//! the left, and a relabelling of the pieces on the right.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Perm, Point, Puzzle};

use super::text::Names;

/// One of the puzzle's moves, by its port. In a directed graph the moves' reverses follow them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Move(u16);

impl Move {
    pub(super) fn new(index: usize) -> Self {
        Self(index.try_into().expect("there are at most 254 moves and their reverses"))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// Where a move takes the blank, and what it does to the places of the pieces.
pub(super) struct Slide<'a> {
    pub(super) cell: Point,
    pub(super) voltage: &'a Perm,
}

/// The moves of a puzzle, and their reverses.
pub(super) struct Moves {
    /// Unshifted, so that its voltages move the pieces alone.
    pub(super) puzzle: Puzzle,
    pub(super) names: Names,
    backs: Vec<Move>,
    /// In a directed graph, where no move undoes another: by move, the inverse of its voltage.
    inverses: Vec<Perm>,
}

impl Moves {
    pub(super) fn new(puzzle: &Puzzle, names: Names, control: &mut Control) -> Result<Self> {
        let puzzle = puzzle.unshifted(control)?;
        let ports = puzzle.moves().len();
        let (backs, inverses) = if puzzle.is_directed() {
            let arrows = puzzle.moves().iter().filter_map(|&letter| puzzle.arrow(0, letter));
            (
                (ports..2 * ports).chain(0..ports).map(Move::new).collect(),
                arrows.map(|arrow| arrow.voltage.inverse()).collect(),
            )
        } else {
            (puzzle.return_ports().into_iter().flatten().map(Move::new).collect(), Vec::new())
        };
        Ok(Self { puzzle, names, backs, inverses })
    }

    pub(super) fn is_directed(&self) -> bool {
        self.puzzle.is_directed()
    }

    /// The number of moves, with their reverses in a directed graph.
    pub(super) fn count(&self) -> usize {
        self.backs.len()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Move> + use<> {
        (0..self.count()).map(Move::new)
    }

    /// The moves that a word may use.
    pub(super) fn forward(&self) -> impl Iterator<Item = Move> + use<> {
        (0..self.puzzle.moves().len()).map(Move::new)
    }

    pub(super) fn back(&self, step: Move) -> Move {
        self.backs[step.index()]
    }

    pub(super) fn name(&self, step: Move) -> &str {
        &self.puzzle.names()[self.puzzle.moves()[step.index()].index()]
    }

    /// `None` if the move leaves the board. It does to places what the move back does to the puzzle's element.
    #[inline]
    pub(super) fn slide(&self, cell: Point, step: Move) -> Option<Slide<'_>> {
        let arrow = |cell, step: Move| self.puzzle.arrow(cell, self.puzzle.moves()[step.index()]);
        if let Some(voltage) = self.inverses.get(step.index()) {
            return Some(Slide { cell, voltage });
        }
        let cell = if self.puzzle.is_board() { arrow(cell, step)?.cell } else { cell };
        Some(Slide { cell, voltage: &arrow(cell, self.back(step))?.voltage })
    }

    /// What a move of a group does.
    pub(super) fn voltage(&self, step: Move) -> &Perm {
        self.slide(0, step).expect("a group has every move everywhere").voltage
    }

    /// How many cells the blank may be on. A group has one.
    pub(super) fn cells(&self) -> usize {
        self.puzzle.cells().all().len()
    }

    /// Where the blank starts.
    pub(super) fn home(&self) -> Point {
        self.puzzle.cells().base_cell(0)
    }

    pub(super) fn identity(&self) -> Perm {
        Perm::identity(self.puzzle.degree())
    }
}

/// Replaces each of `points` by its image, which multiplies a permutation on the left.
#[inline]
pub(super) fn apply(perm: &[Point], points: &mut [Point]) {
    for point in points {
        *point = perm[usize::from(*point)];
    }
}
