//! From the evidence about a word to its verdict.

use hamlift_base::{Control, Count, Error, Result};
use hamlift_notation::{NestedWord, Space, Subgroup, Symmetry};

use crate::{
    Finding, Judgement, LetterTally, Outcome, RepeatedVerdict, Repetition, Route, covering_group,
    evidence::Evidence, revisit::Revisit,
};

/// How to [`judge`] or [`check`](crate::check).
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct CheckOptions<'a> {
    /// Make every move of the word as it is typed, and rely on no orbit table and no proof by levels.
    pub replay: bool,
    /// A subgroup whose copies of the cycle may cover the states. The board's shifts are tried in any case.
    pub subgroup: Option<&'a Subgroup>,
}

impl<'a> CheckOptions<'a> {
    /// Sets whether to replay.
    #[must_use]
    pub fn replay(self, replay: bool) -> Self {
        Self { replay, ..self }
    }

    /// Sets the subgroup.
    #[must_use]
    pub fn subgroup(self, subgroup: Option<&'a Subgroup>) -> Self {
        Self { subgroup, ..self }
    }
}

/// Says what a word of any length traces from the start, and what repeating it would.
///
/// A power costs one period, and a nested word is proved from its text, line by line. A proof that fails is never
/// taken for a "no", which needs an illegal move or two moves that reach one state.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_notation::{GroupOptions, NestedWord, Space};
/// use hamlift_verify::{CheckOptions, Finding, judge};
///
/// let cube = Space::cayley(&"hypercube:3".parse()?, GroupOptions::default())?;
/// let word = NestedWord::parse("w0 = a b a b; w1 = w0[:3] c w0[:3]' c", cube.alphabet())?;
/// let judgement = judge(&cube, &word, &CheckOptions::default(), &mut Control::new())?;
/// assert_eq!(judgement.verdict, Finding::HamiltonianCycle);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn judge(
    space: &Space,
    word: &NestedWord,
    options: &CheckOptions,
    control: &mut Control,
) -> Result<Judgement> {
    Route::new(space, word, control)?.judge(options, control)
}

impl Route<'_> {
    /// What [`judge`] says of this word.
    pub fn judge(&self, options: &CheckOptions, control: &mut Control) -> Result<Judgement> {
        let (space, moves) = (self.space(), self.moves());
        let evidence = self.evidence(options.replay, control)?;
        let verdict = self.finding(&evidence);
        let repeated = match &self.product {
            Some(product) => self.repetition(product, &evidence, options.subgroup, control)?,
            None => None,
        };
        let (at, first_seen) = match (verdict, evidence.revisit) {
            (Finding::Revisits, Some(Revisit { at, first_seen })) => (Some(at), Some(first_seen)),
            (Finding::IllegalMove, _) => (Some(self.legal() + 1), None),
            _ => (None, None),
        };
        let state = match &at {
            Some(_) => self.state(first_seen.as_ref().unwrap_or(self.legal()), control)?,
            None => None,
        };
        let end = self.end.as_ref().ok();
        let mut judgement = Judgement {
            verdict,
            outcome: Outcome::No,
            moves: moves.clone(),
            states: space.states(),
            earliest: at.as_ref().map(|at| *at == evidence.distinct),
            visited: evidence.distinct.min(moves + 1),
            at,
            first_seen,
            state: state.map(|state| space.describe(&state)),
            letters: self.letters(),
            product: end.map(|end| space.describe(end)),
            order: end.filter(|_| self.product.is_some() || moves.is_zero()).map(|end| end.element.order()),
            repeated,
            levels: evidence.levels,
        };
        judgement.outcome = self.outcome(&judgement);
        Ok(judgement)
    }

    fn finding(&self, evidence: &Evidence) -> Finding {
        let (moves, states) = (self.moves(), self.space.states());
        match evidence.revisit.as_ref().filter(|revisit| revisit.at <= *moves) {
            Some(revisit) if !revisit.closes(moves, &self.space) => Finding::Revisits,
            Some(_) if evidence.distinct < *moves => Finding::Undecided,
            Some(_) if *moves == states => Finding::HamiltonianCycle,
            Some(_) => Finding::Cycle,
            None if self.end.is_err() => Finding::IllegalMove,
            None if evidence.distinct <= *moves => Finding::Undecided,
            None if moves + 1 == states => Finding::HamiltonianPath,
            None => Finding::Path,
        }
    }

    /// What repeating the period gives, if the evidence tells.
    fn repetition(
        &self,
        product: &Symmetry,
        evidence: &Evidence,
        subgroup: Option<&Subgroup>,
        control: &mut Control,
    ) -> Result<Option<Repetition>> {
        let (space, states) = (self.space(), self.space.states());
        let lap = &self.period * product.order();
        let Some(revisit) = &evidence.revisit else { return Ok(None) };
        let fault = Some(revisit).filter(|revisit| !revisit.closes(&lap, space));
        let verdict = if fault.is_some() {
            RepeatedVerdict::Revisits
        } else if evidence.distinct < lap {
            return Ok(None);
        } else if lap == states {
            RepeatedVerdict::HamiltonianCycle
        } else {
            let Some(period) = self.period.to_u64() else { return Ok(None) };
            match covering_group(space, &self.word, period, product, subgroup, control) {
                Ok(Some(_)) => RepeatedVerdict::CycleCover,
                Ok(None) => RepeatedVerdict::Cycle,
                Err(Error::Memory { .. }) if !self.is_walked() => return Ok(None),
                Err(error) => return Err(error),
            }
        };
        let covers = matches!(verdict, RepeatedVerdict::HamiltonianCycle | RepeatedVerdict::CycleCover);
        Ok(Some(Repetition {
            period: self.period.clone(),
            times: product.order(),
            verdict,
            cycles: covers.then(|| states / lap),
            product: space.describe(&space.act(product, &space.start())),
            at: fault.map(|fault| fault.at.clone()),
            first_seen: fault.map(|fault| fault.first_seen.clone()),
        }))
    }

    fn outcome(&self, judgement: &Judgement) -> Outcome {
        let may_repeat = judgement.repeated.is_none() && self.lap().as_ref() == Some(&judgement.states);
        match judgement.verdict {
            Finding::HamiltonianCycle | Finding::HamiltonianPath => Outcome::Yes,
            _ if judgement.repeats_to_cycle().is_some() => Outcome::Yes,
            Finding::Undecided => Outcome::Undecided,
            Finding::Path if may_repeat => Outcome::Undecided,
            _ => Outcome::No,
        }
    }

    fn letters(&self) -> Vec<LetterTally> {
        let alphabet = self.space.alphabet();
        let occurring = alphabet.letters().zip(&self.tally).filter(|(_, count)| **count != Count::ZERO);
        occurring
            .map(|(letter, count)| LetterTally { letter: alphabet.name(letter).into(), count: count.clone() })
            .collect()
    }
}
