//! The first level: a cycle that is held move by move.

use std::rc::Rc;

use hamlift_graph::Vertex;
use hamlift_kernel::{Perm, Point};

use super::moves::{Move, Moves, apply};

/// A vertex of the first quotient, by the number of moves after which its cycle is there.
pub(super) type Place = Vertex;

/// The cycle of a smaller quotient that a first level was spliced from. It gets a line of its own, since a few
/// stretches of it are far shorter to write than every move.
pub(super) struct Base {
    pub(super) first: Rc<First>,
    /// The cycles of its lift.
    pub(super) rings: usize,
}

/// A Hamiltonian cycle of the first quotient, and the states along it.
pub(super) struct First {
    /// The number of sets that it watches, the blank aside.
    pub(super) depth: usize,
    pub(super) word: Vec<Move>,
    /// The relabelling that the cycle ends at.
    pub(super) voltage: Perm,
    pub(super) base: Option<Base>,
    cells: Vec<Point>,
    /// By place, then piece.
    states: Vec<Point>,
    /// By place, then move.
    next: Vec<Option<Place>>,
    degree: usize,
}

impl First {
    /// `next` is by place, then move.
    pub(super) fn new(moves: &Moves, depth: usize, word: Vec<Move>, next: Vec<Option<Place>>) -> Self {
        let (mut cells, mut states) = (Vec::new(), Vec::new());
        let (mut cell, mut state) = (moves.home(), moves.identity());
        for &step in &word {
            cells.push(cell);
            states.extend_from_slice(&state);
            let slide = moves.slide(cell, step).expect("the cycle stays on the board");
            apply(slide.voltage, &mut state);
            cell = slide.cell;
        }
        Self { depth, word, voltage: state, base: None, cells, states, next, degree: moves.count() }
    }

    /// A cycle through a subgroup, for levels that watch cells. They ask nothing of its quotient.
    pub(super) fn of_subgroup(moves: &Moves, word: Vec<Move>) -> Self {
        Self::new(moves, 0, word, Vec::new())
    }

    pub(super) fn length(&self) -> usize {
        self.word.len()
    }

    pub(super) fn state(&self, place: Place) -> &[Point] {
        &self.states[place.index() * self.voltage.len()..][..self.voltage.len()]
    }

    /// `None` if the move leaves the board.
    pub(super) fn next(&self, place: Place, step: Move) -> Option<Place> {
        self.next[place.index() * self.degree + step.index()]
    }

    /// Makes a move that stays on the board, with pieces at `points`.
    #[inline]
    pub(super) fn slide(&self, moves: &Moves, place: Place, step: Move, points: &mut [Point]) -> Place {
        let on_board = moves.slide(self.cells[place], step).zip(self.next(place, step));
        let (slide, next) = on_board.expect("the move stays on the board");
        apply(slide.voltage, points);
        next
    }

    /// The moves along the cycle from `place`: on, and back.
    pub(super) fn along(&self, moves: &Moves, place: Place) -> [Move; 2] {
        let before = place.index().checked_sub(1).unwrap_or(self.length() - 1);
        [self.word[place], moves.back(self.word[before])]
    }
}
