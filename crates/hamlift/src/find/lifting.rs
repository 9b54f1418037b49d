//! The paper's method, made automatic: choose K, search its quotient, lift, and check.

use hamlift_graph::{Dart, Factor, Merger};
use oorandom::Rand32;

use super::{
    FindOptions,
    attempt::{Attempt, QuotientCycle, WHOLE_GRAPH_STEPS},
    whole,
};
use crate::{
    Answer, Backtrack, Control, Count, Cover, Error, Goal, GraphOptions, Letter, Obstruction, Quotient, Result,
    Space, Status, Step, Subgroup, Symmetry, Trial, TrialOutcome, TrialSplice, obstruct::obstruction,
    search::QuotientGraph, subgroups::promising,
};

/// Subgroups tried before the whole graph is.
const MOST_SUBGROUPS: usize = 40;
/// Steps of backtracking that a search for a path takes before it tries to thread cycles.
const FIRST_PATH_STEPS: u64 = 5_000;
/// The most states for which it does.
const FEW_STATES: usize = 128;

/// The answer of the quotient method. Being stopped is giving up.
pub(super) fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    find_within(space, options, None, control)
}

/// As [`find`], but it gives up before the quotients that it has tried would have more vertices than `allowance`.
pub(super) fn find_within(
    space: &Space,
    options: &FindOptions,
    allowance: Option<Count>,
    control: &mut Control,
) -> Result<Answer> {
    let mut finder =
        Finder { space, options, allowance, seeds: Rand32::new(options.seed), tried: Vec::new() };
    let result = finder.run(control);
    let tried = finder.tried;
    let has_learnt_something = tried.iter().any(|trial| trial.outcome != TrialOutcome::Unfinished);
    let answer = match result {
        Ok(Some(answer)) => answer,
        Ok(None) => gave_up(space, "the search ran out of things to try", &tried),
        Err(Error::Stopped) => gave_up(space, "the search was stopped before its end", &tried),
        Err(error @ (Error::Memory { .. } | Error::Limit(_))) if has_learnt_something => {
            gave_up(space, &error.to_string(), &tried)
        }
        Err(error) => return Err(error),
    };
    Ok(Answer { tried, ..answer })
}

fn gave_up(space: &Space, ending: &str, tried: &[Trial]) -> Answer {
    let tried: String = tried.iter().map(|trial| format!(" Tried {trial}.")).collect();
    Answer::gave_up(space, format!("{ending}, so one may still exist.{tried}"))
}

struct Finder<'a> {
    space: &'a Space,
    options: &'a FindOptions<'a>,
    allowance: Option<Count>,
    seeds: Rand32,
    tried: Vec<Trial>,
}

impl Finder<'_> {
    fn run(&mut self, control: &mut Control) -> Result<Option<Answer>> {
        let (space, path) = (self.space, self.options.path);
        if let Some(obstruction) = obstruction(space, Goal::path_if(path), control)? {
            return Answer::none(space, obstruction, path, control).map(Some);
        }
        if !path {
            return self.cycle(control);
        }
        // A cycle less its last move is the shortest path to write down.
        if obstruction(space, Goal::Cycle, control)?.is_none()
            && let Some(answer) = self.cycle(control)?
            && answer.status == Status::Found
        {
            return Ok(Some(answer));
        }
        self.path(control)
    }

    /// Tries the given subgroup, or else the most promising ones and then the whole graph.
    fn cycle(&mut self, control: &mut Control) -> Result<Option<Answer>> {
        if let Some(subgroup) = self.options.subgroup {
            return self.cycle_under(subgroup, control);
        }
        let cyclic = promising(self.space, control)?.take(MOST_SUBGROUPS).map(|generator| vec![generator]);
        for generators in cyclic.chain([vec![]]) {
            if let Some(answer) =
                self.cycle_under(&Subgroup::generated(self.space, generators, control)?, control)?
            {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    fn cycle_under(&mut self, subgroup: &Subgroup, control: &mut Control) -> Result<Option<Answer>> {
        self.begin(subgroup, control)?;
        let quotient = Quotient::for_merging(self.space, subgroup, 0, control)?;
        let (best, exhaustive) = match Attempt::new(&quotient, self.seed(), control)? {
            Attempt::Fails { best, exhaustive } => (best, exhaustive),
            Attempt::Lifts(QuotientCycle { letters, order }) => {
                drop(quotient);
                let answer = self.found(&letters, order, control)?;
                self.trial().outcome = TrialOutcome::Lifted;
                return Ok(Some(answer));
            }
        };
        self.trial().outcome = match (&best, exhaustive) {
            (None, true) => TrialOutcome::NoCycle,
            (None, false) => TrialOutcome::NoCycleFound,
            (Some(_), true) => TrialOutcome::NoLift,
            (Some(_), false) => TrialOutcome::NoLiftFound,
        };
        match best {
            Some(best) if self.options.subgroup.is_some() => {
                self.spliced(&Cover::of_cycle(&quotient, 0, &best.letters)?, control)
            }
            // A path that is asked for is searched for next, and needs no proof that there is no cycle.
            None if subgroup.generators().is_empty() && self.options.path => Ok(None),
            None if subgroup.generators().is_empty() && whole::is_small(self.space) => {
                self.in_whole_graph(Goal::Cycle, [TrialOutcome::Lifted, TrialOutcome::NoCycle], control)
            }
            None if exhaustive && subgroup.generators().is_empty() => {
                Answer::none(self.space, Obstruction::ExhaustiveSearch {}, false, control).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The solver's answer. The trial gets the first of `outcomes` for a yes, and the second for a no.
    fn in_whole_graph(
        &mut self,
        goal: Goal,
        outcomes: [TrialOutcome; 2],
        control: &mut Control,
    ) -> Result<Option<Answer>> {
        let answer =
            whole::search(self.space, goal, None, GraphOptions::default().seed(self.seed()), control)?;
        if let Some(answer) = &answer {
            self.trial().outcome = outcomes[usize::from(answer.status == Status::None)];
        }
        Ok(answer)
    }

    /// Merges the cycles of a lift in the whole graph.
    fn spliced(&mut self, cover: &Cover, control: &mut Control) -> Result<Option<Answer>> {
        let whole = Quotient::for_merging(self.space, &self.trivial(), 0, control)?;
        let graph = QuotientGraph::new(&whole);
        let factor =
            Factor::from_darts(&graph, graph.darts_of(cover, &whole, control)?.into_iter(), control)?;
        let mut merger = Merger::new(factor, self.seed());
        if !merger.merge(control)? {
            self.trial().splice = Some(TrialSplice::Failed);
            return Ok(None);
        }
        let tour = merger.factor().tour();
        let answer = self.found(&graph.letters(&tour), 1, control)?;
        let symmetric =
            cover.subgroup().generators().iter().all(|k| maps_onto_itself(k, &tour, &whole, &graph));
        self.trial().splice =
            Some(if symmetric { TrialSplice::Symmetric } else { TrialSplice::NotSymmetric });
        Ok(Some(Answer { spliced: true, reason: Some(self.trial().to_string()), ..answer }))
    }

    /// Where there is no cycle to shorten: thread the few cycles of a merged cover, or else search the whole graph.
    fn path(&mut self, control: &mut Control) -> Result<Option<Answer>> {
        let (space, trivial) = (self.space, self.trivial());
        self.begin(&trivial, control)?;
        let whole = Quotient::for_merging(space, &trivial, 0, control)?;
        let mut search = PathSearch::Undecided;
        if whole.vertices() <= FEW_STATES {
            search = PathSearch::exhaustive(&whole, FIRST_PATH_STEPS, control)?;
        }
        if search == PathSearch::Undecided {
            search = PathSearch::threading(&whole, self.seed(), control)?;
        }
        if !matches!(search, PathSearch::Found(_)) && whole::is_small(space) {
            self.trial().outcome = TrialOutcome::NoPathFound;
            return self.in_whole_graph(Goal::Path, [TrialOutcome::PathFound, TrialOutcome::NoPath], control);
        }
        if search == PathSearch::Undecided {
            search = PathSearch::exhaustive(&whole, WHOLE_GRAPH_STEPS, control)?;
        }
        let (outcome, answer) = match search {
            PathSearch::Found(letters) => {
                let text = space.alphabet().spell(&letters);
                (TrialOutcome::PathFound, Some(Answer::checked(space, text, 1, true, control)?))
            }
            PathSearch::Exhausted => (
                TrialOutcome::NoPath,
                Some(Answer::none(space, Obstruction::ExhaustiveSearch {}, true, control)?),
            ),
            PathSearch::Undecided => (TrialOutcome::NoPathFound, None),
        };
        self.trial().outcome = outcome;
        Ok(answer)
    }

    fn begin(&mut self, subgroup: &Subgroup, control: &mut Control) -> Result<()> {
        if let Some(allowance) = &mut self.allowance {
            *allowance = allowance.checked_sub(&subgroup.index(self.space)).ok_or(Error::Stopped)?;
        }
        self.tried.push(Trial {
            subgroup: subgroup.describe(self.space),
            order: subgroup.order(),
            index: subgroup.index(self.space),
            outcome: TrialOutcome::Unfinished,
            splice: None,
        });
        control.report("choosing a subgroup", self.tried.len() as u64, 0)
    }

    /// The one in hand.
    fn trial(&mut self) -> &mut Trial {
        self.tried.last_mut().expect("a trial has begun")
    }

    fn seed(&mut self) -> u64 {
        self.seeds.rand_u32().into()
    }

    fn trivial(&self) -> Subgroup {
        Subgroup::trivial(self.space)
    }

    fn found(&mut self, letters: &[Letter], repeat: u64, control: &mut Control) -> Result<Answer> {
        let answer = Answer::from_cycle(self.space, letters, repeat, self.options.path, control)?;
        Ok(Answer { subgroup: Some(self.trial().subgroup.clone()), ..answer })
    }
}

/// Whether a symmetry turns or reflects a Hamiltonian cycle onto itself. Symmetries commute with the moves, so the
/// cycle must read the same, one way or the other, from the image of the start.
fn maps_onto_itself(symmetry: &Symmetry, tour: &[Dart], whole: &Quotient, graph: &QuotientGraph) -> bool {
    let image = whole.vertex(&whole.space().act(symmetry, &whole.space().start()));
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
