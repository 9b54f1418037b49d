//! The paper's method, made automatic: choose K, search its quotient, and lift.

mod attempt;
mod renaming;
mod trial;

use std::sync::Arc;

use hamlift_base::{Control, Count, Error, Result};
use hamlift_graph::{Dart, Factor, Merger, Vertex};
use hamlift_group::{BoardGroup, Symmetries};
use hamlift_kernel::{Goal, Letter, Obstruction, Puzzle, StateGraph, Symmetry};
use oorandom::Rand32;

pub use self::trial::{Trial, TrialOutcome, TrialSplice};
use self::{
    attempt::{Attempt, QuotientCycle, WHOLE_GRAPH_STEPS, effort},
    renaming::{RenamingQuotient, Round},
};
use crate::{Backtrack, Cover, Quotient, Step, obstruction, promising, search::QuotientGraph};

/// Subgroups tried before the whole graph is.
const MOST_SUBGROUPS: usize = 40;
/// Steps of backtracking that a search for a path takes before it tries to thread cycles.
const FIRST_PATH_STEPS: u64 = 5_000;
/// The most states for which it does.
const FEW_STATES: usize = 128;

/// The cycles of a quotient that are followed on the board, under a K that renames moves, before one is spliced.
const MOST_FOLLOWED: usize = 100;

/// A K that is given.
#[derive(Debug, Clone, Copy)]
pub enum Divisor<'a> {
    /// One that commutes with the moves.
    Symmetries(&'a Symmetries),
    /// One with any automorphisms of a board.
    Renaming(&'a BoardGroup),
}

/// What a search ends in, for the kernel to check.
#[derive(Debug, Clone)]
pub enum Proposal {
    /// A Hamiltonian cycle. Less its last move, it is the shortest path to write down.
    Cycle {
        /// The word to repeat.
        letters: Vec<Letter>,
        /// How often.
        repeat: u64,
    },
    /// A Hamiltonian path from the start.
    Path(Vec<Letter>),
    /// There is none.
    Impossible(Obstruction),
    /// The last trial is of the whole graph, which is small enough for the search that gives refutations.
    SearchWhole(Goal),
}

/// A search by one quotient after another.
pub struct Lifting<'a> {
    puzzle: &'a Arc<Puzzle>,
    given: Option<Divisor<'a>>,
    allowance: Option<Count>,
    seeds: Rand32,
    tried: Vec<Trial>,
}

impl<'a> Lifting<'a> {
    /// With a `given` K, only that is tried, and a lift of several cycles is spliced.
    pub fn new(puzzle: &'a Arc<Puzzle>, given: Option<Divisor<'a>>, seed: u64) -> Self {
        Self { puzzle, given, allowance: None, seeds: Rand32::new(seed), tried: Vec::new() }
    }

    /// It stops before the quotients that it has tried would have more vertices than `allowance`.
    pub fn within(self, allowance: Option<Count>) -> Self {
        Self { allowance, ..self }
    }

    /// The graphs that were searched, in order, however the search ended.
    pub fn tried(&self) -> &[Trial] {
        &self.tried
    }

    /// `None` if it runs out of things to try.
    pub fn run(&mut self, goal: Goal, control: &mut Control) -> Result<Option<Proposal>> {
        if let Some(obstruction) = obstruction(self.puzzle, goal, control)? {
            return Ok(Some(Proposal::Impossible(obstruction)));
        }
        if goal == Goal::Cycle {
            return self.cycle(control);
        }
        if obstruction(self.puzzle, Goal::Cycle, control)?.is_none()
            && let Some(cycle @ Proposal::Cycle { .. }) = self.cycle(control)?
        {
            return Ok(Some(cycle));
        }
        self.path(control)
    }

    /// Tries the given subgroup, or else the most promising ones and then the whole graph.
    fn cycle(&mut self, control: &mut Control) -> Result<Option<Proposal>> {
        if let Some(given) = self.given {
            self.begin(None, control)?;
            return match given {
                Divisor::Symmetries(subgroup) => self.cycle_under(subgroup, control),
                Divisor::Renaming(group) => self.cycle_under_renaming(group, control),
            };
        }
        let cyclic = promising(self.puzzle, control)?.take(MOST_SUBGROUPS).map(|generator| vec![generator]);
        for generators in cyclic.chain([vec![]]) {
            let subgroup = Symmetries::new(self.puzzle, generators, control)?;
            if let Some(allowance) = &mut self.allowance {
                let vertices = self.puzzle.states() / subgroup.order();
                *allowance = allowance.checked_sub(&vertices).ok_or(Error::Stopped)?;
            }
            self.begin(Some(subgroup.clone()), control)?;
            if let Some(proposal) = self.cycle_under(&subgroup, control)? {
                return Ok(Some(proposal));
            }
        }
        Ok(None)
    }

    fn cycle_under(&mut self, subgroup: &Symmetries, control: &mut Control) -> Result<Option<Proposal>> {
        let quotient = Quotient::for_merging(self.puzzle, subgroup, 0, control)?;
        let (best, exhaustive) = match Attempt::new(&quotient, self.seed(), control)? {
            Attempt::Fails { best, exhaustive } => (best, exhaustive),
            Attempt::Lifts(QuotientCycle { letters, order }) => {
                self.trial().outcome = TrialOutcome::Lifted;
                return Ok(Some(Proposal::Cycle { letters, repeat: order }));
            }
        };
        self.trial().outcome = TrialOutcome::of_failure(best.is_some(), exhaustive);
        match best {
            Some(best) if self.given.is_some() => {
                let (cover, whole) = (Cover::of_cycle(&quotient, 0, &best.letters)?, self.whole(control)?);
                let graph = QuotientGraph::new(&whole);
                let darts = graph.darts_of(&cover, &whole, control)?;
                let is_kept = |tour: &[Dart]| {
                    subgroup.generators().iter().all(|k| maps_onto_itself(k, tour, &whole, &graph))
                };
                self.spliced(&graph, darts, is_kept, control)
            }
            None if subgroup.generators().is_empty() && self.is_small() => {
                Ok(Some(Proposal::SearchWhole(Goal::Cycle)))
            }
            None if exhaustive && subgroup.generators().is_empty() => {
                Ok(Some(Proposal::Impossible(Obstruction::ExhaustiveSearch {})))
            }
            _ => Ok(None),
        }
    }

    fn cycle_under_renaming(
        &mut self,
        group: &BoardGroup,
        control: &mut Control,
    ) -> Result<Option<Proposal>> {
        let quotient = RenamingQuotient::new(self.puzzle, group, control)?;
        let (mut best, mut random) = (None::<Round>, Rand32::new(self.seed()));
        let mut lifts_whole = |orbits: &[Vertex]| {
            let rounds = best.take().into_iter().chain(quotient.best_round(orbits, &mut random));
            best = rounds.max_by_key(|round| round.voltage.order());
            best.as_ref().is_some_and(|round| round.voltage.order() == group.order())
        };
        if let Some(orbits) = quotient.only_cycle() {
            lifts_whole(&orbits);
        } else {
            let heads =
                |darts: &[Dart]| darts.iter().map(|&dart| quotient.graph.head(dart)).collect::<Vec<_>>();
            let search = effort(quotient.graph.vertex_count(), false, self.seed());
            let mut followed = 0;
            search.cycle_where(&quotient.graph, control, |darts| {
                followed += 1;
                lifts_whole(&heads(darts)) || followed == MOST_FOLLOWED
            })?;
        }
        // Parallel edges are sampled, so the search is never exhaustive.
        self.trial().outcome = TrialOutcome::of_failure(best.is_some(), false);
        let Some(round) = best else { return Ok(None) };
        if round.voltage.order() == group.order() {
            self.trial().outcome = TrialOutcome::Lifted;
            let (letters, repeat) = quotient.word(&round);
            return Ok(Some(Proposal::Cycle { letters, repeat }));
        }
        let whole = self.whole(control)?;
        let graph = QuotientGraph::new(&whole);
        let is_kept = |tour: &[Dart]| quotient.keeps(tour, &whole, &graph);
        self.spliced(&graph, quotient.cover(&round, &whole, &graph), is_kept, control)
    }

    /// Merges the cycles of a lift in the whole graph. `is_kept` says whether K maps the result onto itself.
    fn spliced(
        &mut self,
        graph: &QuotientGraph,
        cover: Vec<Dart>,
        is_kept: impl Fn(&[Dart]) -> bool,
        control: &mut Control,
    ) -> Result<Option<Proposal>> {
        let mut merger = Merger::new(Factor::from_darts(graph, cover.into_iter(), control)?, self.seed());
        if !merger.merge(control)? {
            self.trial().splice = Some(TrialSplice::Failed);
            return Ok(None);
        }
        let tour = merger.factor().tour();
        self.trial().splice =
            Some(if is_kept(&tour) { TrialSplice::Symmetric } else { TrialSplice::NotSymmetric });
        Ok(Some(Proposal::Cycle { letters: graph.letters(&tour), repeat: 1 }))
    }

    /// Where there is no cycle to shorten: thread the few cycles of a merged cover, or else search the whole graph.
    fn path(&mut self, control: &mut Control) -> Result<Option<Proposal>> {
        self.begin(Some(Symmetries::trivial(self.puzzle)), control)?;
        let whole = self.whole(control)?;
        let mut search = PathSearch::Undecided;
        if whole.vertices() <= FEW_STATES {
            search = PathSearch::exhaustive(&whole, FIRST_PATH_STEPS, control)?;
        }
        if search == PathSearch::Undecided {
            search = PathSearch::threading(&whole, self.seed(), control)?;
        }
        if !matches!(search, PathSearch::Found(_)) && self.is_small() {
            self.trial().outcome = TrialOutcome::NoPathFound;
            return Ok(Some(Proposal::SearchWhole(Goal::Path)));
        }
        if search == PathSearch::Undecided {
            search = PathSearch::exhaustive(&whole, WHOLE_GRAPH_STEPS, control)?;
        }
        let (outcome, proposal) = match search {
            PathSearch::Found(letters) => (TrialOutcome::PathFound, Some(Proposal::Path(letters))),
            PathSearch::Exhausted => {
                (TrialOutcome::NoPath, Some(Proposal::Impossible(Obstruction::ExhaustiveSearch {})))
            }
            PathSearch::Undecided => (TrialOutcome::NoPathFound, None),
        };
        self.trial().outcome = outcome;
        Ok(proposal)
    }

    fn begin(&mut self, chosen: Option<Symmetries>, control: &mut Control) -> Result<()> {
        self.tried.push(Trial { chosen, outcome: TrialOutcome::Unfinished, splice: None });
        control.report("choosing a subgroup", self.tried.len() as u64, 0)
    }

    /// The one in hand.
    fn trial(&mut self) -> &mut Trial {
        self.tried.last_mut().expect("a trial has begun")
    }

    fn is_small(&self) -> bool {
        self.puzzle.states() <= Count::of(StateGraph::MAX_STATES)
    }

    fn seed(&mut self) -> u64 {
        self.seeds.rand_u32().into()
    }

    fn whole(&self, control: &mut Control) -> Result<Quotient> {
        Quotient::for_merging(self.puzzle, &Symmetries::trivial(self.puzzle), 0, control)
    }
}

/// Whether a symmetry turns or reflects a Hamiltonian cycle onto itself. Symmetries commute with the moves, so the
/// cycle must read the same, one way or the other, from the image of the start.
fn maps_onto_itself(symmetry: &Symmetry, tour: &[Dart], whole: &Quotient, graph: &QuotientGraph) -> bool {
    let image = whole.vertex(&whole.puzzle().act(symmetry, &whole.puzzle().start()));
    let position = tour.iter().position(|&dart| graph.tail(dart) == image).expect("the cycle is Hamiltonian");
    let from_image = || tour[position..].iter().chain(&tour[..position]).copied();
    let ports = || tour.iter().map(|&dart| graph.port(dart));
    ports().eq(from_image().map(|dart| graph.port(dart)))
        || ports().eq(from_image().rev().map(|dart| graph.port(graph.reverse(dart))))
}

/// How a search of the whole graph for a Hamiltonian path from the start ended.
#[derive(PartialEq, Eq)]
enum PathSearch {
    Found(Vec<Letter>),
    Exhausted,
    Undecided,
}

impl PathSearch {
    fn exhaustive(whole: &Quotient, steps: u64, control: &mut Control) -> Result<Self> {
        if whole.vertices() == 1 {
            return Ok(Self::Found(Vec::new()));
        }
        let mut search = Backtrack::paths(whole, control)?;
        Ok(match search.run(steps, control)? {
            Some(Step::Found) => Self::Found(search.word().to_vec()),
            Some(_) => Self::Exhausted,
            None => Self::Undecided,
        })
    }

    fn threading(whole: &Quotient, seed: u64, control: &mut Control) -> Result<Self> {
        let graph = QuotientGraph::new(whole);
        let Some(factor) = Factor::random(&graph, seed, control)? else { return Ok(Self::Undecided) };
        let path =
            Merger::new(factor, seed).merge_to_path(&whole.copies_of_start().collect::<Vec<_>>(), control)?;
        Ok(path.map_or(Self::Undecided, |darts| Self::Found(graph.letters(&darts))))
    }
}
