//! The paper's method, made automatic: choose K, search its quotient, lift, and check.

use hamlift_base::text::grouped;
use oorandom::Rand32;

use super::{FindOptions, attempt::Attempt};
use crate::{
    Answer, Backtrack, Control, Cover, Error, Letter, Quotient, Result, Space, Status, Step, Subgroup,
    Symmetry, Word,
    obstruction::obstruction,
    search::{Factor, Graph},
    splice::factor_of,
    subgroups::promising,
};

/// Subgroups tried before the whole graph is.
const MOST_SUBGROUPS: usize = 40;
/// Steps of backtracking in a proper quotient, and in the whole graph, where finishing is a proof.
const QUOTIENT_STEPS: u64 = 20_000;
const WHOLE_GRAPH_STEPS: u64 = 20_000_000;

/// The answer of the quotient method. Being stopped is giving up.
pub(super) fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    let mut finder = Finder { space, rng: Rand32::new(options.seed), tried: Vec::new() };
    let ending = match finder.run(options, control) {
        Ok(Some(answer)) => return Ok(answer),
        Ok(None) => "the search ran out of things to try".into(),
        Err(Error::Stopped) => "the search was stopped before its end".into(),
        Err(error @ Error::Memory { .. })
            if finder.tried.iter().any(|(_, outcome)| *outcome != UNFINISHED) =>
        {
            error.to_string()
        }
        Err(error) => return Err(error),
    };
    let tried = finder.tried.iter().map(|(what, outcome)| format!(" Tried {what}: {outcome}."));
    Ok(Answer::without(
        space,
        Status::GaveUp,
        format!("{ending}, so one may still exist.{}", tried.collect::<String>()),
    ))
}

const UNFINISHED: &str = "not finished";

struct Finder<'a> {
    space: &'a Space,
    rng: Rand32,
    /// What was tried, and how it ended.
    tried: Vec<(String, &'static str)>,
}

impl Finder<'_> {
    fn run(&mut self, options: &FindOptions, control: &mut Control) -> Result<Option<Answer>> {
        let space = self.space;
        if let Some(reason) = obstruction(space, options.path)? {
            return Ok(Some(Answer::without(space, Status::None, reason)));
        }
        if !options.path || obstruction(space, false)?.is_none() {
            let candidates: Box<dyn Iterator<Item = Vec<Symmetry>>> = match options.subgroup {
                Some(subgroup) => Box::new([subgroup.generators().to_vec()].into_iter()),
                None => {
                    Box::new(promising(space, control)?.take(MOST_SUBGROUPS).map(|g| vec![g]).chain([vec![]]))
                }
            };
            for generators in candidates {
                match self.cycle(&Subgroup::generated(space, generators), options, control)? {
                    Some(answer) if answer.status == Status::Found || !options.path => {
                        return Ok(Some(answer));
                    }
                    _ => {}
                }
            }
        }
        if options.path { self.path(control) } else { Ok(None) }
    }

    fn conclude(&mut self, outcome: &'static str) {
        self.tried.last_mut().into_iter().for_each(|entry| entry.1 = outcome);
    }

    fn quotient(&self, subgroup: &Subgroup, control: &mut Control) -> Result<Quotient> {
        // A directed graph is searched with each vertex split in two, and a table of its own.
        let split = 2 * (Factor::BYTES_PER_VERTEX + 4 * (self.space.moves().len() as u64 + 1));
        Quotient::reserve(
            self.space,
            subgroup,
            if self.space.is_directed() { split } else { Factor::BYTES_PER_VERTEX },
            control,
        )?;
        Quotient::new(self.space, subgroup, control)
    }

    fn cycle(
        &mut self,
        subgroup: &Subgroup,
        options: &FindOptions,
        control: &mut Control,
    ) -> Result<Option<Answer>> {
        let (space, order, name) = (self.space, subgroup.order().saturated(), subgroup.describe(self.space));
        self.tried.push((
            format!("K = {name}, of order {} and index {:#}", grouped(order), subgroup.index(space)),
            UNFINISHED,
        ));
        control.report("choosing a subgroup", self.tried.len() as u64, 0)?;
        let quotient = self.quotient(subgroup, control)?;
        let attempt = Attempt::new(
            &quotient,
            if order == 1 { WHOLE_GRAPH_STEPS } else { QUOTIENT_STEPS },
            &mut self.rng,
            control,
        )?;
        let failure = attempt.failure();
        let (letters, repeat) = match attempt.best {
            Some((letters, times)) if times == order => (letters, times),
            Some((letters, _)) if options.subgroup.is_some() => {
                let Some(letters) = self.spliced(&Cover::of_cycle(&quotient, 0, &letters)?, control)? else {
                    self.conclude("a lifted cover could not be spliced");
                    return Ok(None);
                };
                (letters, 1)
            }
            None if order == 1 && attempt.exhaustive => return Ok(Some(self.exhausted("cycle"))),
            _ => {
                self.conclude(failure);
                return Ok(None);
            }
        };
        drop(quotient);
        let answer = Answer::from_cycle(space, &letters, repeat, options.path, control)?;
        Ok(Some(Answer { subgroup: Some(name), ..answer }))
    }

    fn exhausted(&self, what: &str) -> Answer {
        let reason = format!(
            "an exhaustive search of all {:#} states finds no Hamiltonian {what}",
            self.space.states()
        );
        Answer::without(self.space, Status::None, reason)
    }

    fn spliced(&mut self, cover: &Cover, control: &mut Control) -> Result<Option<Vec<Letter>>> {
        let whole = self.quotient(&Subgroup::generated(self.space, vec![]), control)?;
        let graph = Graph::new(&whole);
        let mut factor = factor_of(cover, &whole, &graph);
        Ok(factor.merge(&mut self.rng, control)?.then(|| factor.word()))
    }

    /// Where there is no cycle to shorten: thread the few cycles of a merged cover, or else backtrack.
    fn path(&mut self, control: &mut Control) -> Result<Option<Answer>> {
        let space = self.space;
        self.tried.push(("a path in the whole graph".into(), UNFINISHED));
        let whole = self.quotient(&Subgroup::generated(space, vec![]), control)?;
        let (graph, mut letters) = (Graph::new(&whole), (whole.vertices() == 1).then(Vec::new));
        if letters.is_none()
            && let Some(mut factor) = Factor::random(&graph, &mut self.rng, control)?
        {
            factor.merge(&mut self.rng, control)?;
            letters = factor.thread(whole.copies_of_start()).map(|darts| graph.spell(darts.into_iter()));
        }
        if letters.is_none() {
            let (mut search, mut budget) = (Backtrack::paths(&whole, control)?, WHOLE_GRAPH_STEPS);
            match search.run(&mut budget, control)? {
                Some(Step::Found) => letters = Some(search.word().to_vec()),
                Some(_) => return Ok(Some(self.exhausted("path from the start"))),
                None => self.conclude("none was found"),
            }
        }
        let Some(letters) = letters else { return Ok(None) };
        let (word, text) = (Word::power(&letters, 1, space.alphabet())?, space.alphabet().spell(&letters));
        Answer::checked(space, &word, text, true, control).map(Some)
    }
}
