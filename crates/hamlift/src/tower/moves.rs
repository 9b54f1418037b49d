//! A space as the tower sees it: a state is a cell for the blank, and a permutation that sends each piece
//! to its place. A move multiplies that on the left, and a relabelling of the pieces on the right.

use std::sync::Arc;

use hamlift_group::{Chain, Perm, Point};

use super::text::Names;
use crate::{Control, Letter, Result, Space};

/// One of the space's moves, by its number. In a directed graph the moves' reverses follow them.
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

/// What one move does from one cell.
pub(super) struct Arrow {
    pub(super) cell: Point,
    pub(super) voltage: Perm,
}

/// The moves of a space, and the group of its relabellings.
pub(super) struct Moves<'a> {
    pub(super) space: &'a Space,
    /// By cell, then move. A group has one cell.
    arrows: Vec<Vec<Option<Arrow>>>,
    backs: Vec<Move>,
    pub(super) group: Arc<Chain>,
    kinds: Vec<Vec<Point>>,
    pub(super) names: Names,
}

impl<'a> Moves<'a> {
    pub(super) fn new(space: &'a Space, control: &mut Control) -> Result<Self> {
        let puzzle = space.unshifted(control)?;
        let (cells, group) = (puzzle.cells(), Arc::clone(puzzle.group()));
        // The edge from g to gs is the edge from g⁻¹ to s⁻¹g⁻¹.
        let arrows_at = |base| {
            let arrows = puzzle.moves().iter().map(|&letter| puzzle.arrow(cells.base_cell(base), letter));
            let forward = arrows.map(|arrow| {
                Some(Arrow { cell: cells.base(arrow?.cell), voltage: arrow?.voltage.inverse() })
            });
            let reverses = puzzle.generators().iter().filter(|_| puzzle.is_directed());
            forward.chain(reverses.map(|voltage| Some(Arrow { cell: 0, voltage: voltage.clone() }))).collect()
        };
        let arrows = (0..cells.bases()).map(arrows_at).collect();
        let kinds = puzzle.looks().classes().map(<[_]>::to_vec).collect();
        let degree = space.moves().len();
        let backs = if space.is_directed() {
            (degree..2 * degree).chain(0..degree).map(Move::new).collect()
        } else {
            space.return_ports().into_iter().flatten().map(Move::new).collect()
        };
        Ok(Self { space, arrows, backs, group, kinds, names: Names::new(space.alphabet())? })
    }

    pub(super) fn is_directed(&self) -> bool {
        self.space.is_directed()
    }

    /// The sets of pieces that look alike.
    pub(super) fn kinds(&self) -> Vec<Vec<Point>> {
        self.kinds.clone()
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
        (0..self.space.moves().len()).map(Move::new)
    }

    pub(super) fn back(&self, step: Move) -> Move {
        self.backs[step.index()]
    }

    pub(super) fn letter(&self, step: Move) -> Letter {
        self.space.moves()[step.index()]
    }

    /// `None` if the move leaves the board.
    pub(super) fn arrow(&self, cell: Point, step: Move) -> Option<&Arrow> {
        self.arrows[usize::from(cell)][step.index()].as_ref()
    }

    pub(super) fn cells(&self) -> usize {
        self.arrows.len()
    }

    pub(super) fn identity(&self) -> Perm {
        Perm::identity(self.group.degree())
    }

    /// What a move of a group does.
    pub(super) fn voltage(&self, step: Move) -> &Perm {
        &self.arrow(0, step).expect("a group has every move everywhere").voltage
    }
}

/// Replaces each of `points` by its image, which multiplies a permutation on the left.
#[inline]
pub(super) fn apply(perm: &Perm, points: &mut [Point]) {
    for point in points {
        *point = perm[usize::from(*point)];
    }
}
