//! Finds the move after which a word is at a given state.

use hamlift_kernel::Walker;
use serde::Serialize;

use super::revisit::{first_visit, orbits_of};
use crate::{Control, Count, Outcome, Result, Route, State, Symmetry};

/// What is left of a word is walked to its end if it has no more moves than this.
const WHOLE_WALK: u64 = 1 << 32;
/// Of a longer one, this many moves are tried.
const TRIED: u64 = 1 << 25;

/// The result of [`Route::locate`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Location {
    /// Whether the word reaches the state. It is undecided if the word can be neither proved nor walked.
    pub outcome: Outcome,
    /// After how many moves it first does.
    pub at: Option<Count>,
    /// How many more then lead back to the start, if the word ends there.
    pub remaining: Option<Count>,
}

impl Location {
    /// That a word never reaches a state.
    pub const NOWHERE: Self = Self { outcome: Outcome::No, at: None, remaining: None };
}

impl Route<'_> {
    /// Where the word first reaches `state`. A proved nested word answers at once, a power costs one period, and
    /// any other word is walked.
    pub fn locate(&self, state: &State, control: &mut Control) -> Result<Location> {
        let proof = self.nested.as_ref();
        if let Some(at) = proof.and_then(|proof| proof.locate(&self.space, state)) {
            return Ok(self.located(Some(at)));
        }
        if let Some(product) = self.product.as_ref().filter(|_| self.is_walked()) {
            return Ok(self.located(self.first_in_repeats(product, state, control)?));
        }
        if let Some(whole) = self.uncut(control)? {
            return Ok(self.located(whole.locate(state, control)?.at));
        }
        let passed = proof.map_or(&Count::ZERO, |proof| proof.distinct()).clone();
        let from = self.state(&passed, control)?.expect("the proved moves are legal");
        let left = (self.legal() - &passed).to_u64().filter(|&left| left <= WHOLE_WALK);
        let letters = self.word.letters_after(&passed);
        Ok(match first_visit(&self.space, from, letters, left.unwrap_or(TRIED), state, control)? {
            None if left.is_none() => Location { outcome: Outcome::Undecided, ..Location::NOWHERE },
            found => self.located(found.map(|moves| passed + moves)),
        })
    }

    fn located(&self, at: Option<Count>) -> Location {
        let Some(at) = at.filter(|at| at <= self.moves()) else { return Location::NOWHERE };
        let is_closed = self.end.as_ref() == Ok(&self.space.start());
        let remaining = if at.is_zero() { Count::ZERO } else { self.moves() - &at };
        Location { outcome: Outcome::Yes, at: Some(at), remaining: is_closed.then_some(remaining) }
    }

    /// The first visit of the period repeated for ever. A prefix in the orbit of `target` under the product
    /// reaches it after as many more periods as their exponents differ by.
    fn first_in_repeats(
        &self,
        product: &Symmetry,
        target: &State,
        control: &mut Control,
    ) -> Result<Option<Count>> {
        let (space, orbits) = (self.space(), orbits_of(product));
        let period = self.period.to_u64().expect("it can be walked");
        let mut representative = target.element.clone();
        let wanted = orbits.reduce(&mut representative);
        let mut walker = Walker::new(space, space.start());
        let mut reduced = representative.clone();
        let mut visits = Vec::new();
        for (moves, letter) in (0..period).zip(self.word.letters()) {
            control.tick("following the word", moves, period)?;
            reduced.copy_from_slice(&walker.state.element);
            let exponent = orbits.reduce(&mut reduced);
            if reduced == representative
                && space.cells().base(walker.state.cell) == space.cells().base(target.cell)
            {
                visits.push(((exponent + orbits.order() - wanted) % orbits.order(), moves));
            }
            walker.step(letter);
        }
        Ok(visits.into_iter().min().map(|(periods, moves)| Count::from(periods) * period + moves))
    }
}
