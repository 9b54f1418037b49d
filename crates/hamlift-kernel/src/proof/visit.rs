//! Whether a state is reached: by any moves, by the moves of a solution, or by a word.

use hamlift_base::{Control, Count, Result};

use super::{Levels, Orbits};
use crate::{
    Fault, Letter, Multiplier, Point, Program, Puzzle, Ruling, State, Statement, Verified, Walker,
    verified::proved,
};

const STAGE: &str = "following the word";
/// A word is walked to its end if that is no more moves away than this.
const WHOLE_WALK: u64 = 1 << 32;
/// Of a longer one, this many moves are tried.
const TRIED: u64 = 1 << 25;

/// Whether a word reaches a state.
#[derive(Debug, Clone)]
pub struct Visit {
    /// That it does, or that it never does.
    pub verified: Verified,
    /// After how many moves it first does.
    pub at: Option<Count>,
}

impl Visit {
    fn at(at: Option<Count>) -> Option<Self> {
        Some(Self { verified: Verified(Statement::Visited(at.is_some())), at })
    }
}

impl Puzzle {
    /// Whether any moves lead from the start to `position`, and so back.
    pub fn decide_reach(&self, position: &[Point]) -> Verified {
        Verified(Statement::Reachable(self.state_with(position).is_some()))
    }

    /// That `letters` lead from `position` to the start.
    pub fn prove_solution(&self, position: &[Point], letters: impl IntoIterator<Item = Letter>) -> Ruling {
        let Some(state) = self.state_with(position) else { return Ruling::Rejected(Fault::WrongEnd) };
        let mut walker = Walker::new(self, state);
        match letters.into_iter().all(|letter| walker.step(letter)) {
            true if walker.state == self.start() => proved(Statement::Reachable(true)),
            true => Ruling::Rejected(Fault::WrongEnd),
            false => Ruling::Rejected(Fault::IllegalMove),
        }
    }

    /// When `word` first reaches `target`, unless it can be neither proved nor walked. Its `levels` answer at once
    /// for the states that they prove, a power costs one period, and the rest is walked.
    pub fn first_visit(
        &self,
        word: &Program,
        levels: Option<&Levels>,
        target: &State,
        control: &mut Control,
    ) -> Result<Option<Visit>> {
        if let Some(at) = levels.and_then(|levels| levels.locate(self, target)) {
            return Ok(Visit::at(Some(at)));
        }
        if let Some(visit) = self.first_visit_of_power(word, target, control)? {
            return Ok(Some(visit));
        }
        let passed = levels.map_or(&Count::ZERO, Levels::distinct);
        let from = levels.map_or_else(|| self.start(), |levels| levels.tower().state(self, passed));
        let mut left = word.moves() - passed;
        if left > WHOLE_WALK.into()
            && let Err(legal) = Multiplier::new(self, word).prefix(word.moves(), control)?
        {
            left = legal - passed;
        }
        let left = left.to_u64().filter(|&left| left <= WHOLE_WALK);
        Ok(match self.walk_to(from, word.letters_after(passed), left.unwrap_or(TRIED), target, control)? {
            None if left.is_none() => None,
            found => Visit::at(found.map(|moves| passed + moves)),
        })
    }

    /// A prefix of the period that is in the orbit of `target`, under the period's product, reaches it after as many
    /// more periods as their exponents differ by.
    fn first_visit_of_power(
        &self,
        word: &Program,
        target: &State,
        control: &mut Control,
    ) -> Result<Option<Visit>> {
        let period = word.len(word.repeated_part(word.root));
        let Some(length) = period.to_u64().filter(|_| period < word.moves() && word.can_walk(period)) else {
            return Ok(None);
        };
        let mut multiplier = Multiplier::new(self, word);
        let product = multiplier.prefix(period, control)?.ok().and_then(|end| self.symmetry_to(&end));
        let Some(orbits) = product.and_then(|product| Orbits::new(&product.0)) else { return Ok(None) };

        let mut representative = target.element.clone();
        let wanted = orbits.reduce(&mut representative);
        let (mut walker, mut reduced) = (Walker::new(self, self.start()), representative.clone());
        let mut visits = Vec::new();
        for (moves, letter) in (0..length).zip(word.letters()) {
            control.tick(STAGE, moves, length)?;
            reduced.copy_from_slice(&walker.state.element);
            let exponent = orbits.reduce(&mut reduced);
            if reduced == representative
                && self.cells().base(walker.state.cell) == self.cells().base(target.cell)
            {
                visits.push(((exponent + orbits.order() - wanted) % orbits.order(), moves));
            }
            walker.step(letter);
        }
        // The word may end before then, or leave the board.
        let first = visits.into_iter().min().map(|(periods, moves)| period * periods + moves);
        Ok(match first.filter(|at| at <= word.moves()) {
            Some(at) if multiplier.prefix(&at, control)?.is_ok() => Visit::at(Some(at)),
            _ => Visit::at(None),
        })
    }

    /// How many of at most `moves` moves lead from `from` to `target`. An illegal move ends the walk.
    pub fn walk_to(
        &self,
        from: State,
        mut letters: impl Iterator<Item = Letter>,
        moves: u64,
        target: &State,
        control: &mut Control,
    ) -> Result<Option<u64>> {
        let mut walker = Walker::new(self, from);
        for done in 0..=moves {
            control.tick(STAGE, done, moves)?;
            if walker.state == *target {
                return Ok(Some(done));
            }
            if !letters.next().is_some_and(|letter| walker.step(letter)) {
                break;
            }
        }
        Ok(None)
    }
}
