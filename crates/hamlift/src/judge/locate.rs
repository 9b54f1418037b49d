//! Finds the move after which a word is at a given state.

use hamlift_kernel::Visit;
use serde::Serialize;

use crate::{Control, Count, Outcome, Result, Route, State};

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
    pub(crate) fn nowhere(outcome: Outcome) -> Self {
        Self { outcome, at: None, remaining: None }
    }
}

impl Route<'_> {
    /// Where the word first reaches `state`. A proved nested word answers at once, a power costs one period, and
    /// any other word is walked.
    pub fn locate(&self, state: &State, control: &mut Control) -> Result<Location> {
        let is_power = self.product.is_some() && self.is_walked() && self.period < *self.moves();
        let power = is_power.then(|| self.periods(&(self.moves() / &self.period))).transpose()?;
        let word = power.as_ref().unwrap_or(self.word());
        let Some(Visit { verified, at }) =
            self.space.first_visit(word, self.nested.as_ref(), state, control)?
        else {
            return Ok(Location::nowhere(Outcome::Undecided));
        };
        let is_closed = self.end.as_ref() == Ok(&self.space.start());
        let back = |at: &Count| if at.is_zero() { Count::ZERO } else { self.moves() - at };
        Ok(Location { outcome: verified.into(), remaining: at.as_ref().filter(|_| is_closed).map(back), at })
    }
}
