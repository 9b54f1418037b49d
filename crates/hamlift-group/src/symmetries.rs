//! The group K that a puzzle is divided by.

use std::sync::Arc;

use hamlift_base::{Control, Count, Result};
use hamlift_kernel::{Chain, Perm, Point, Puzzle, Symmetry, compose_into};

use crate::{Members, Table};

/// A group of symmetries of one puzzle. It acts freely, so every orbit has |K| states.
#[derive(Debug, Clone)]
pub struct Symmetries {
    generators: Vec<Symmetry>,
    chain: Arc<Chain>,
}

impl Symmetries {
    /// The group that some symmetries of `puzzle` generate.
    pub fn new(puzzle: &Puzzle, mut generators: Vec<Symmetry>, control: &mut Control) -> Result<Self> {
        generators.retain(|generator| !generator.0.is_identity());
        let perms: Vec<Perm> = generators.iter().map(|generator| generator.0.clone()).collect();
        Ok(Self { chain: Arc::new(Chain::new(puzzle.degree(), &perms, control)?), generators })
    }

    /// The group of the identity alone.
    pub fn trivial(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, Vec::new(), &mut Control::new()).expect("nothing stops it")
    }

    /// The generators, less any that are the identity.
    pub fn generators(&self) -> &[Symmetry] {
        &self.generators
    }

    /// |K|.
    pub fn order(&self) -> Count {
        self.chain.order()
    }

    /// The number of orbits on the states of `puzzle`.
    pub fn index(&self, puzzle: &Puzzle) -> Count {
        puzzle.states() / self.order()
    }

    /// Whether `symmetry` is in the group.
    pub fn contains(&self, symmetry: &Symmetry) -> bool {
        self.chain.contains(&symmetry.0)
    }

    /// The element with this sheet number, from 0 for the identity to |K| − 1.
    pub fn element(&self, sheet: u64) -> Option<Symmetry> {
        (sheet < self.order().to_u64()?).then(|| Symmetry(self.chain.unrank(sheet)))
    }

    /// The sheet number of an element.
    pub fn sheet(&self, symmetry: &Symmetry) -> Option<u64> {
        self.order().to_u64().filter(|_| self.contains(symmetry)).map(|_| self.chain.rank(&symmetry.0))
    }

    /// Replaces a state's element by the representative of its orbit, and returns the sheet that it was on.
    #[inline]
    pub fn reduce(&self, element: &mut [Point]) -> u64 {
        self.chain.reduce(element)
    }

    /// The graph of the orbits, of which there must be `vertices`. Each has the [key](Puzzle::key) of its
    /// representative.
    pub fn divide(&self, puzzle: &Puzzle, vertices: usize, control: &mut Control) -> Result<Table> {
        let (mut keys, cells) = (puzzle.interner(vertices), puzzle.cells());
        keys.insert(&puzzle.key(&puzzle.start()));
        let step = |from: &[Point], port: usize, to: &mut [Point]| {
            let Some(arrow) = puzzle.arrow(cells.base_cell(from[0]), puzzle.moves()[port]) else {
                return false;
            };
            to[0] = cells.base(arrow.cell);
            compose_into(&mut to[1..], &from[1..], &arrow.voltage);
            puzzle.looks().settle(&mut to[1..]);
            self.reduce(&mut to[1..]);
            true
        };
        Table::explore(keys, &puzzle.return_ports(), step, control)
    }
}
