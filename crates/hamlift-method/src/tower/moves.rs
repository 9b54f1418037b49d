//! A puzzle as the tower sees it. A state here is a cell for the blank, and the inverse of the puzzle's element: it
//! sends each piece to its place, so that a few pieces can be followed without the rest. A move multiplies that on
//! the left, and a relabelling of the pieces on the right.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Arrow, Perm, Point, Puzzle};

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

/// The moves of a puzzle, and their reverses.
pub(super) struct Moves {
    /// With a base vertex for each cell, which the tower calls by that name.
    pub(super) puzzle: Puzzle,
    pub(super) names: Names,
    /// By cell, then move. A group has one cell.
    arrows: Vec<Vec<Option<Arrow>>>,
    backs: Vec<Move>,
}

impl Moves {
    pub(super) fn new(puzzle: &Puzzle, names: Names, control: &mut Control) -> Result<Self> {
        let puzzle = puzzle.unshifted(control)?;
        let (cells, ports) = (puzzle.cells(), puzzle.moves().len());
        let arrows_at = |base| {
            let own = || puzzle.moves().iter().map(|&letter| puzzle.arrow(cells.base_cell(base), letter));
            let inverted =
                |arrow: &Arrow| Arrow { cell: cells.base(arrow.cell), voltage: arrow.voltage.inverse() };
            let reverses = own().filter(|_| puzzle.is_directed()).map(Option::<&Arrow>::cloned);
            own().map(|arrow| arrow.map(inverted)).chain(reverses).collect()
        };
        let arrows = (0..cells.bases()).map(arrows_at).collect();
        let backs = if puzzle.is_directed() {
            (ports..2 * ports).chain(0..ports).map(Move::new).collect()
        } else {
            puzzle.return_ports().into_iter().flatten().map(Move::new).collect()
        };
        Ok(Self { puzzle, names, arrows, backs })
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

    /// `None` if the move leaves the board.
    pub(super) fn arrow(&self, cell: Point, step: Move) -> Option<&Arrow> {
        self.arrows[usize::from(cell)][step.index()].as_ref()
    }

    /// What a move of a group does.
    pub(super) fn voltage(&self, step: Move) -> &Perm {
        &self.arrow(0, step).expect("a group has every move everywhere").voltage
    }

    pub(super) fn cells(&self) -> usize {
        self.arrows.len()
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
