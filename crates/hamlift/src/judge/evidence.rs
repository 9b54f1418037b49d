//! How far a walk is known to be simple, and where it is known not to be.
//!
//! The walk is the word repeated for ever if it can be, and otherwise its legal moves.

use hamlift_kernel::Revisit;

use super::{
    levels_of,
    refute::refute,
    revisit::{self, closes, of_start},
};
use crate::{Control, Count, Error, Level, Result, Route};

/// A nested word that has lost its way seldom meets itself before memory runs out. So one that is too long to be
/// walked to its end is followed only this far.
const GLANCE: u64 = 1 << 19;

pub(crate) struct Evidence {
    /// The first so many states of the walk are proved to differ.
    pub(crate) distinct: Count,
    /// A state that comes twice. It is the earliest if it comes right after the distinct ones.
    pub(crate) revisit: Option<Revisit>,
    pub(crate) levels: Option<Vec<Level>>,
}

impl Evidence {
    pub(super) fn exactly(revisit: Revisit) -> Self {
        Self { distinct: revisit.at.clone(), revisit: Some(revisit), levels: None }
    }
}

impl Route<'_> {
    /// The moves after which the repeated word is back at the start, if it can be repeated.
    pub(crate) fn lap(&self) -> Option<Count> {
        self.product.as_ref().map(|product| &self.period * product.order())
    }

    pub(crate) fn evidence(&self, replay: bool, control: &mut Control) -> Result<Evidence> {
        if replay {
            return self.by_replay(control);
        }
        if let Some(evidence) = self.as_cut_cycle(control)? {
            return Ok(evidence);
        }
        let mut evidence = self.by_levels(control)?;
        let is_exact = match &evidence.revisit {
            Some(revisit) => revisit.at == evidence.distinct,
            None => evidence.distinct > *self.legal(),
        };
        if !is_exact && (self.is_walked() || !self.is_settled_by(&evidence)) {
            // A walk keeps a key for each move, or else a bit for each state.
            let keys = control.memory() / (2 * self.space.bytes_per_key());
            let is_hopeless = self.nested.is_some()
                && self.period > keys.max(GLANCE).into()
                && self.space.states() / 8 > control.memory().into();
            let walked = if is_hopeless {
                self.by_walking(&self.legal().at_most(GLANCE).into(), control)
            } else {
                self.by_period(control)
            };
            match walked {
                Ok(Evidence { revisit: None, .. }) if is_hopeless => {}
                Ok(walked) => evidence = Evidence { levels: evidence.levels, ..walked },
                Err(Error::Memory { .. }) if !self.is_walked() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(evidence)
    }

    /// Whether `evidence` says if the word is Hamiltonian, as it stands or repeated, and names any fault.
    fn is_settled_by(&self, evidence: &Evidence) -> bool {
        let may_repeat = self.lap() == Some(self.space.states());
        let reach =
            if may_repeat { self.space.states().max(self.moves().clone()) } else { self.moves().clone() };
        let is_fault = |revisit: &Revisit| revisit.at <= reach && !closes(revisit, &reach, &self.space);
        // Without lines to go by, a walk is the one way to an earlier fault, and it ends soon if there is one.
        self.nested.is_some()
            && (self.end.is_err()
                || evidence.revisit.as_ref().is_some_and(is_fault)
                || evidence.distinct > reach)
    }

    /// Makes every move of the word as it is typed, and goes on repeating it.
    fn by_replay(&self, control: &mut Control) -> Result<Evidence> {
        self.by_walking(&self.lap().unwrap_or_else(|| self.legal().clone()), control)
    }

    pub(super) fn by_walking(&self, moves: &Count, control: &mut Control) -> Result<Evidence> {
        // A walk of 2⁶⁴ moves never ends: its memory runs out first.
        let found =
            revisit::by_walking(&self.space, self.word.letters().cycle(), moves.at_most(u64::MAX), control)?;
        Ok(found
            .map_or_else(|| Evidence { distinct: moves + 1, revisit: None, levels: None }, Evidence::exactly))
    }

    /// Walks one period.
    fn by_period(&self, control: &mut Control) -> Result<Evidence> {
        match (&self.product, self.period.to_u64()) {
            (Some(product), Some(period)) => {
                revisit::by_orbits(&self.space, self.word.letters(), period, product, control)
                    .map(Evidence::exactly)
            }
            _ => self.by_walking(self.legal(), control),
        }
    }

    /// A Hamiltonian cycle less its last move is proved by the cycle's period.
    fn as_cut_cycle(&self, control: &mut Control) -> Result<Option<Evidence>> {
        let states = self.space.states();
        let whole = if self.moves() + 1 == states { self.uncut(control)? } else { None };
        let Some(whole) = whole else { return Ok(None) };
        if whole.by_period(control)?.distinct != states {
            return Ok(None);
        }
        // Every state has now been seen, so repeating the word revisits one at once.
        let mut revisit = None;
        if let (Some(_), Ok(end), Some(letter)) = (&self.product, &self.end, self.word.letters().next()) {
            let next = self.space.step(end, letter).expect("the word can be repeated");
            let first_seen = whole.locate(&next, control)?.at;
            revisit = first_seen.map(|first_seen| Revisit { at: states.clone(), first_seen });
        }
        Ok(Some(Evidence { distinct: states, revisit, levels: None }))
    }

    /// What the lines of a nested word show, without a long walk.
    fn by_levels(&self, control: &mut Control) -> Result<Evidence> {
        let closing = self.lap().map(of_start);
        let Some(proof) = &self.nested else {
            return Ok(Evidence { distinct: 1.into(), revisit: closing, levels: None });
        };
        let is_proved = proof.distinct() == self.moves();

        let levels = is_proved.then(|| levels_of(&self.space, proof));
        // A word that closes, or has been everywhere, meets itself at its next move.
        let ends_soon = self.lap().as_ref() == Some(self.moves()) || self.moves() + 1 >= self.space.states();
        if self.is_walked() && !(is_proved && ends_soon) {
            return Ok(Evidence { distinct: 1.into(), revisit: closing, levels });
        }
        let (distinct, found) = refute(self, proof, control)?;
        Ok(Evidence { distinct, revisit: found.into_iter().chain(closing).min(), levels })
    }
}
