//! One quotient's turn: look for a Hamiltonian cycle whose voltage generates K.

use oorandom::Rand32;

use crate::{
    Backtrack, Control, Letter, Quotient, Result, Step,
    lift::voltage,
    search::{Factor, Graph},
};

/// New voltages tried by one exchange each, before starting afresh.
const VARIATIONS: usize = 10;
/// Backtracking has no chance in a larger graph unless it is very thin.
const MOST_FOR_BACKTRACKING: usize = 200_000;

/// What came of a quotient.
#[derive(Default)]
pub(super) struct Attempt {
    /// The cycle with the voltage of greatest order, and that order.
    pub(super) best: Option<(Vec<Letter>, u64)>,
    /// Every Hamiltonian cycle of the quotient was seen.
    pub(super) exhaustive: bool,
}

impl Attempt {
    /// `steps` bounds the backtracking that follows if merging fails.
    pub(super) fn new(
        quotient: &Quotient,
        steps: u64,
        rng: &mut Rand32,
        control: &mut Control,
    ) -> Result<Self> {
        let (mut attempt, graph) = (Self::default(), Graph::new(quotient));
        for _ in 0..(100_000 / quotient.vertices()).clamp(3, 12) {
            let Some(mut factor) = Factor::random(&graph, rng, control)? else { break };
            if !factor.merge(rng, control)? {
                continue;
            }
            for tried in 0..VARIATIONS {
                control.report("mending the voltage", tried as u64, 0)?;
                if attempt.consider(quotient, factor.word())? {
                    return Ok(attempt);
                }
                if !factor.vary(rng) {
                    break;
                }
            }
        }
        if quotient.vertices() <= MOST_FOR_BACKTRACKING {
            let (mut search, mut budget) =
                (Backtrack::new(quotient, &[], control)?, steps + 4 * quotient.vertices() as u64);
            while let Some(step) = search.run(&mut budget, control)? {
                attempt.exhaustive = step == Step::Done;
                if attempt.exhaustive || attempt.consider(quotient, search.word().to_vec())? {
                    break;
                }
                budget = budget.saturating_sub(quotient.vertices() as u64 / 8);
            }
        }
        Ok(attempt)
    }

    /// Keeps `word` if it is the best so far, and says whether its voltage generates K.
    fn consider(&mut self, quotient: &Quotient, word: Vec<Letter>) -> Result<bool> {
        let order = voltage(quotient, 0, &word)?.order();
        if self.best.as_ref().is_none_or(|&(_, best)| order > best) {
            self.best = Some((word, order));
        }
        Ok(order == quotient.subgroup().order().saturated())
    }

    /// Why this quotient did not do.
    pub(super) fn failure(&self) -> &'static str {
        match (self.best.is_some(), self.exhaustive) {
            (false, true) => "its quotient has no Hamiltonian cycle",
            (false, false) => "no Hamiltonian cycle was found in its quotient",
            (true, true) => "no Hamiltonian cycle of its quotient lifts to one cycle",
            (true, false) => "none of the cycles found in its quotient lifts to one cycle",
        }
    }
}
