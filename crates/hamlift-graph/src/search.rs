//! The two searches in turn: merging finds cycles fast, and backtracking can prove that none is left.

use hamlift_base::{Control, Result};

use crate::{Backtrack, Dart, Factor, Graph, Merger, Step, random::Random};

/// A graph of up to this many vertices is searched exhaustively first, for up to this many steps.
const SMALL: usize = 128;
const FIRST_STEPS: u64 = 5_000;
/// Cycles offered from one 2-factor, each a few exchanges from the last.
const VARIATIONS: u64 = 10;

/// How hard to look for Hamiltonian cycles. It is counted in work and not in time, so that one seed gives one
/// answer everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Search {
    /// The source of every random choice.
    pub seed: u64,
    /// The random 2-factors to merge, each with more patience than the last. With none, the search is exhaustive.
    pub restarts: u32,
    /// The steps of backtracking, in all.
    pub steps: u64,
}

/// How [`Search::cycle_where`] ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// This cycle was accepted.
    Accepted(Vec<Dart>),
    /// Every Hamiltonian cycle was offered, and none was accepted.
    Exhausted,
    /// None was accepted, but there may be others.
    Undecided,
}

impl Search {
    /// Gives up on a small graph within some milliseconds.
    pub fn brief(seed: u64) -> Self {
        Self { seed, restarts: 3, steps: 20_000 }
    }

    /// Gives up on a small graph after some seconds.
    pub fn thorough(seed: u64) -> Self {
        Self { seed, restarts: 16, steps: 20_000_000 }
    }

    /// Offers Hamiltonian cycles to `accept`, as darts from vertex 0, until it takes one. A cycle may be offered
    /// more than once. No cycle uses an edge twice, so those of a single vertex are its loops.
    ///
    /// # Panics
    /// If the graph has no vertex.
    pub fn cycle_where(
        &self,
        graph: &Graph,
        control: &mut Control,
        mut accept: impl FnMut(&[Dart]) -> bool,
    ) -> Result<Outcome> {
        assert!(graph.vertex_count() > 0, "a cycle starts at vertex 0");
        let random = Random::new(self.seed);
        Run { graph, accept: &mut accept, random, backtrack: None, steps_taken: 0, has_merged: false }
            .alternate(self, control)
    }
}

struct Run<'a> {
    graph: &'a Graph,
    accept: &'a mut dyn FnMut(&[Dart]) -> bool,
    random: Random,
    /// Built when it is first needed, and resumed after that.
    backtrack: Option<Backtrack>,
    steps_taken: u64,
    /// Merging has offered a cycle.
    has_merged: bool,
}

impl Run<'_> {
    /// Backtracking gets twice the steps after each restart, so neither search waits long for the other to fail.
    fn alternate(&mut self, search: &Search, control: &mut Control) -> Result<Outcome> {
        let first_steps = match search.restarts {
            0 => search.steps,
            _ if self.graph.vertex_count() <= SMALL => search.steps.min(FIRST_STEPS),
            _ => 0,
        };
        let mut outcome = self.backtrack_until(first_steps, control)?;
        for restart in 1..=search.restarts {
            if outcome == Outcome::Undecided {
                outcome = self.merge_afresh(restart, control)?;
            }
            // Where merging finds cycles, another factor is far the cheaper way to a different one.
            if outcome == Outcome::Undecided && (!self.has_merged || restart == search.restarts) {
                let share = search.steps.unbounded_shr(search.restarts - restart);
                outcome = self.backtrack_until(share, control)?;
            }
        }
        Ok(outcome)
    }

    fn merge_afresh(&mut self, restart: u32, control: &mut Control) -> Result<Outcome> {
        let vertices = self.graph.vertex_count();
        let bytes = vertices as u64 * Factor::bytes_per_vertex(self.graph.is_directed());
        control.reserve(bytes, || format!("searching {vertices} vertices"))?;
        let Some(factor) = Factor::random(self.graph, self.random.seed(), control)? else {
            return Ok(Outcome::Undecided);
        };
        let mut merger = Merger::new(factor, self.random.seed()).patience(restart);
        for variation in 0..VARIATIONS {
            if variation > 0 {
                control.report("varying the cycle", variation, 0)?;
                merger.disturb();
            }
            if !merger.merge(control)? {
                break;
            }
            self.has_merged = true;
            let darts = merger.factor().tour();
            if (self.accept)(&darts) {
                return Ok(Outcome::Accepted(darts));
            }
        }
        Ok(Outcome::Undecided)
    }

    /// Backtracks until `steps` have been taken in all, unless they could not reach one cycle or memory is short.
    fn backtrack_until(&mut self, steps: u64, control: &mut Control) -> Result<Outcome> {
        let vertices = self.graph.vertex_count() as u64;
        if steps < self.steps_taken + vertices || !control.fits(Backtrack::bytes(self.graph)) {
            return Ok(Outcome::Undecided);
        }
        let mut budget = steps - self.steps_taken;
        self.steps_taken = steps;
        let backtrack =
            self.backtrack.get_or_insert_with(|| Backtrack::cycles(self.graph).shuffled(self.random.seed()));
        loop {
            match backtrack.run(&mut budget, control)? {
                None => return Ok(Outcome::Undecided),
                Some(Step::Done) => return Ok(Outcome::Exhausted),
                Some(_) if (self.accept)(backtrack.darts()) => {
                    return Ok(Outcome::Accepted(backtrack.darts().to_vec()));
                }
                // Judging a cycle takes a pass over it, which is about this many steps' work.
                Some(_) => {
                    budget = budget.saturating_sub(vertices / 8);
                    control.report(Backtrack::STAGE, steps - budget, 0)?;
                }
            }
        }
    }
}
