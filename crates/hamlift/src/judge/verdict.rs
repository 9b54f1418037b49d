//! From the evidence about a word to its verdict.

use hamlift_kernel::{Goal, Revisit, Ruling, Verified};

use super::{
    evidence::Evidence,
    levels_of,
    revisit::{closes, of_start},
};
use crate::{
    Control, Count, Error, Judgement, LetterTally, Outcome, RepeatedVerdict, Repetition, Result, Route,
    Space, Subgroup, Symmetry, Verdict, Word, covering_group,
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
/// use hamlift::{CheckOptions, Control, GroupOptions, Space, Verdict, Word, judge};
///
/// let cube = Space::cayley(&"hypercube:3".parse()?, GroupOptions::default())?;
/// let word = Word::parse("w0 = a b a b; w1 = w0[:3] c w0[:3]' c", cube.alphabet())?;
/// let judgement = judge(&cube, &word, &CheckOptions::default(), &mut Control::new())?;
/// assert_eq!(judgement.verdict, Verdict::HamiltonianCycle);
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn judge(space: &Space, word: &Word, options: &CheckOptions, control: &mut Control) -> Result<Judgement> {
    Route::new(space, word, control)?.judge(options, control)
}

impl Route<'_> {
    /// What [`judge`] says of this word.
    pub fn judge(&self, options: &CheckOptions, control: &mut Control) -> Result<Judgement> {
        let (space, moves) = (self.space(), self.moves());
        let cycle = if options.replay { None } else { self.as_cycle(control)? };
        let (proof, evidence) = match cycle {
            Some((proof, evidence)) => (Some(proof), evidence),
            None => (None, self.evidence(options.replay, control)?),
        };
        let verdict = self.finding(&evidence);
        let repeated = match &self.product {
            Some(product) => self.repetition(product, &evidence, options.subgroup, control)?,
            None if proof.is_some() => self.repetition_without_product(control)?,
            None => None,
        };
        let (at, first_seen) = match (verdict, evidence.revisit.clone()) {
            (Verdict::Revisits, Some(Revisit { at, first_seen })) => (Some(at), Some(first_seen)),
            (Verdict::IllegalMove, _) => (Some(self.legal() + 1), None),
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
            order: end
                .filter(|_| self.product.is_some() || moves.is_zero())
                .and_then(|end| end.element.order().to_u64()),
            repeated,
            levels: evidence.levels,
        };
        let ruling = match proof {
            Some(proof) => Some(proof),
            None => self.confirm(self.expected(&judgement), evidence.revisit.as_ref(), control)?,
        };
        judgement.outcome = ruling.map_or(Outcome::Undecided, Outcome::from);
        Ok(judgement)
    }

    /// The kernel's proof that the word, repeated until it has a move for each state, is a Hamiltonian cycle.
    fn as_cycle(&self, control: &mut Control) -> Result<Option<(Verified, Evidence)>> {
        let (space, states) = (self.space(), self.space.states());
        let fits = !self.moves().is_zero() && (&states % self.moves()).is_zero() && self.end.is_ok();
        if !fits || self.lap().is_some_and(|lap| lap != states) {
            return Ok(None);
        }
        let evidence = |levels| Evidence { levels, ..Evidence::exactly(of_start(space.states())) };
        if let Some(nested) = self.nested.as_ref().filter(|_| *self.moves() == states) {
            match nested.prove(space, Goal::Cycle) {
                Some(proof) => return Ok(Some((proof, evidence(Some(self.levels()))))),
                None if !self.is_walked() => return Ok(None),
                None => {}
            }
        }
        if self.product.is_none()
            && matches!(space.refute_word(&self.word, None, control)?, Ruling::Proved(_))
        {
            return Ok(None);
        }
        match space.prove_word(&*self.cycle()?, Goal::Cycle, control) {
            Ok((Ruling::Proved(proof), levels)) => {
                Ok(Some((proof, evidence(levels.map(|all| levels_of(space, &all))))))
            }
            Ok(_) | Err(Error::Memory { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The word's period, as often as there are states.
    fn cycle(&self) -> Result<Word> {
        self.periods(&(self.space.states() / &self.period))
    }

    /// Has the kernel check what the evidence suggests. Without its word there is neither a yes nor a no.
    fn confirm(
        &self,
        expected: Outcome,
        revisit: Option<&Revisit>,
        control: &mut Control,
    ) -> Result<Option<Verified>> {
        let (space, states) = (self.space(), self.space.states());
        let ruling = match expected {
            Outcome::Undecided => return Ok(None),
            Outcome::No => space.refute_word(&self.word, revisit, control)?,
            Outcome::Yes if self.moves() + 1 != states => {
                space.prove_word(&*self.cycle()?, Goal::Cycle, control)?.0
            }
            Outcome::Yes => match self.nested.as_ref().and_then(|nested| nested.prove(space, Goal::Path)) {
                Some(proof) => Ruling::Proved(proof),
                None => space.prove_word(&self.word, Goal::Path, control)?.0,
            },
        };
        match ruling {
            Ruling::Proved(proof) => Ok(Some(proof)),
            // The repeats of a word whose end is no symmetry have not been followed yet.
            _ if expected == Outcome::No && revisit.is_none() => match self.by_walking(&states, control) {
                Ok(Evidence { revisit: Some(revisit), .. }) => {
                    self.confirm(expected, Some(&revisit), control)
                }
                Ok(_) | Err(Error::Memory { .. }) => Ok(None),
                Err(error) => Err(error),
            },
            _ => Ok(None),
        }
    }

    /// For a Hamiltonian cycle whose period ends with the blank elsewhere, or with like pieces parted.
    fn repetition_without_product(&self, control: &mut Control) -> Result<Option<Repetition>> {
        let end = self.state(&self.period, control)?;
        let times = (self.space.states() / &self.period).to_u64();
        Ok(end.zip(times).map(|(end, times)| Repetition {
            period: self.period.clone(),
            times,
            verdict: RepeatedVerdict::HamiltonianCycle,
            cycles: Some(1.into()),
            product: self.space.describe(&end),
            at: None,
            first_seen: None,
        }))
    }

    fn finding(&self, evidence: &Evidence) -> Verdict {
        let (moves, states) = (self.moves(), self.space.states());
        match evidence.revisit.as_ref().filter(|revisit| revisit.at <= *moves) {
            Some(revisit) if !closes(revisit, moves, &self.space) => Verdict::Revisits,
            Some(_) if evidence.distinct < *moves => Verdict::Undecided,
            Some(_) if *moves == states => Verdict::HamiltonianCycle,
            Some(_) => Verdict::Cycle,
            None if self.end.is_err() => Verdict::IllegalMove,
            None if evidence.distinct <= *moves => Verdict::Undecided,
            None if moves + 1 == states => Verdict::HamiltonianPath,
            None => Verdict::Path,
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
        let fault = Some(revisit).filter(|revisit| !closes(revisit, &lap, space));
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

    fn expected(&self, judgement: &Judgement) -> Outcome {
        let may_repeat = judgement.repeated.is_none() && self.lap().as_ref() == Some(&judgement.states);
        match judgement.verdict {
            Verdict::HamiltonianCycle | Verdict::HamiltonianPath => Outcome::Yes,
            _ if judgement.repeats_to_cycle().is_some() => Outcome::Yes,
            Verdict::Undecided => Outcome::Undecided,
            Verdict::Path if may_repeat => Outcome::Undecided,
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
