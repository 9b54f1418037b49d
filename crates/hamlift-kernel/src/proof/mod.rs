//! That a word is Hamiltonian, or that it is not.
//!
//! A word with a move for each state is a Hamiltonian cycle if it closes and no state comes twice before that. There
//! are three ways to see that none does: by the `orbits` of a repeated word, by the `levels` of a nested one, and by
//! a `walk`.

mod levels;
mod lines;
mod orbits;
mod visit;
mod walk;

use hamlift_base::{Control, Count, Result};

use self::walk::Seen;
pub use self::{
    levels::{Levels, Sighting},
    lines::{Item, Line, Stretch, Tower},
    orbits::Orbits,
    visit::Visit,
    walk::first_repeat,
};
use crate::{
    Fault, Goal, Letter, Multiplier, Program, Puzzle, Ruling, Statement,
    verified::{Check, proved, require, rule},
};

/// A period that is spelt out in more letters than this is not worth laying as a line.
const LONG_PERIOD: u64 = 1 << 16;

/// Two numbers of moves after which a walk is at the same state.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revisit {
    /// The greater.
    pub at: Count,
    /// The lesser.
    pub first_seen: Count,
}

impl Puzzle {
    /// Whether `word` is a Hamiltonian cycle, or a Hamiltonian path. One that is proved line by line comes with its
    /// levels.
    pub fn prove_word(
        &self,
        word: &Program,
        goal: Goal,
        control: &mut Control,
    ) -> Result<(Ruling, Option<Levels>)> {
        match self.check_word(word, goal, control) {
            Ok(levels) => Ok((proved(Statement::Hamiltonian(goal)), levels)),
            Err(halt) => Ok((rule(Err(halt))?, None)),
        }
    }

    fn check_word(&self, word: &Program, goal: Goal, control: &mut Control) -> Check<Option<Levels>> {
        self.check_length(word.moves(), goal)?;
        let period = word.len(word.repeated_part(word.root)).clone();
        let is_repeated = !period.is_zero() && period < self.states() && (self.states() % &period).is_zero();

        let is_spelt = is_repeated && period <= Count::of(word.stored.len()) && period > LONG_PERIOD.into();
        if !is_spelt
            && let Some(tower) = Tower::new(self, word, control)?
            && let levels = Levels::longest(self, tower, false, control)?
            && levels.prove(self, goal).is_some()
        {
            return Ok(Some(levels));
        }
        let end = Multiplier::new(self, word).prefix(word.moves(), control)?.or(Err(Fault::IllegalMove))?;
        require(goal.is_path() || end == self.start(), Fault::NotClosed)?;
        if is_repeated && self.has_distinct_orbits(word, &period, control)? {
            return Ok(None);
        }
        let moves = walkable(&(self.states() - 1), self, control)?;
        require(first_repeat(self, word.letters(), moves, |_| {}, control)?.is_none(), Fault::StateTwice)?;
        Ok(None)
    }

    pub(crate) fn check_length(&self, moves: &Count, goal: Goal) -> Check {
        let needed = self.states() - u64::from(goal.is_path());
        require(*moves == needed, Fault::WrongLength { moves: moves.clone(), needed })?;
        require(goal.is_path() || *moves >= self.shortest_cycle().into(), Fault::NotClosed)
    }

    /// The paper's Lemma 1. If a period's product g has the order that makes up the states, and its prefixes lie in
    /// different orbits of g, the repeated period meets every state once.
    fn has_distinct_orbits(&self, word: &Program, period: &Count, control: &mut Control) -> Check<bool> {
        let end = Multiplier::new(self, word).prefix(period, control)?.or(Err(Fault::IllegalMove))?;
        let Some(orbits) = self.symmetry_to(&end).and_then(|product| Orbits::new(&product.0)) else {
            return Ok(false);
        };
        let lap = period * orbits.order();
        if lap != self.states() {
            return require(lap > self.states(), Fault::StateTwice).map(|()| false);
        }
        let moves = walkable(&(period - 1), self, control)?;
        let repeat =
            first_repeat(self, word.letters(), moves, |element| _ = orbits.reduce(element), control)?;
        require(repeat.is_none(), Fault::StateTwice).map(|()| true)
    }

    /// That `word` is no Hamiltonian path, and no repetition of it a Hamiltonian cycle. Where its length, its end
    /// and its legality do not show that, a `revisit` of the repeated word must.
    pub fn refute_word(
        &self,
        word: &Program,
        revisit: Option<&Revisit>,
        control: &mut Control,
    ) -> Result<Ruling> {
        let (moves, states) = (word.moves(), self.states());
        let mut whole = word.clone();
        let goal = Goal::path_if(moves + 1 == states);
        if !moves.is_zero() && !goal.is_path() {
            whole.root = whole.repeat(whole.root, &(&states / moves))?;
        }
        let mut fails = self.check_length(whole.moves(), goal).is_err();
        let mut multiplier = Multiplier::new(self, &whole);
        if !fails
            && let Some(Revisit { at, first_seen }) = revisit.filter(|r| r.first_seen < r.at && r.at < states)
        {
            fails = multiplier.prefix(at, control)? == multiplier.prefix(first_seen, control)?;
        }
        if !fails {
            let end = multiplier.prefix(whole.moves(), control)?;
            fails = !end.is_ok_and(|end| goal.is_path() || end == self.start());
        }
        Ok(if fails { proved(Statement::WalkFails) } else { Ruling::Rejected(Fault::NotRefuted) })
    }

    /// Whether the inverses that `word` was read with undo the moves of this puzzle.
    fn inverts_like(&self, word: &Program) -> bool {
        let same = |(&a, &b): (&Letter, &Letter)| {
            a == b || self.cells().all().all(|cell| self.arrow(cell, a) == self.arrow(cell, b))
        };
        self.inverses().is_some_and(|own| own.iter().zip(word.inverses()).all(same))
    }
}

/// `moves` as a machine word, if a walk so long can be remembered.
fn walkable(moves: &Count, puzzle: &Puzzle, control: &Control) -> Check<u64> {
    let moves = moves.to_u64().filter(|&moves| moves < 1 << 36).ok_or(Fault::TooLongToWalk)?;
    control.reserve(Seen::bytes(puzzle, moves), || "following this word to its end".into())?;
    Ok(moves)
}
