//! Following a word through a puzzle, move by move.

use super::{Puzzle, State};
use crate::{Letter, Perm, compose_into};

/// A state that moves in place.
pub struct Walker<'a> {
    puzzle: &'a Puzzle,
    /// Where it is.
    pub state: State,
    scratch: Perm,
}

impl<'a> Walker<'a> {
    /// A walker at `state`.
    pub fn new(puzzle: &'a Puzzle, state: State) -> Self {
        Self { puzzle, scratch: state.element.clone(), state }
    }

    /// Makes the move, or says that it is illegal.
    #[inline]
    pub fn step(&mut self, letter: Letter) -> bool {
        let is_legal = self.multiply(letter);
        self.puzzle.looks().settle(&mut self.state.element);
        is_legal
    }

    /// The same, but following each piece, even among its like.
    #[inline]
    pub(crate) fn multiply(&mut self, letter: Letter) -> bool {
        let Some(arrow) = self.puzzle.arrow(self.state.cell, letter) else { return false };
        compose_into(&mut self.scratch, &self.state.element, &arrow.voltage);
        std::mem::swap(&mut self.scratch, &mut self.state.element);
        self.state.cell = arrow.cell;
        true
    }
}
