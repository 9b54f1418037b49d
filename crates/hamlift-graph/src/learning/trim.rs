//! Cuts a log down to a refutation in which every line and every hint is needed.

use std::ops::RangeInclusive;

use hamlift_base::{Control, Result};

use super::{Hint, Line, LineId, Literal};
use crate::{Edge, incidence::Incidence};

/// Trying a clause without each of its hints takes quadratic time, so it stops after this many have been replayed.
const MOST_RETRIED: usize = 3_000_000;

/// Goes back from the empty clause, and replays each clause that is needed to see which of its hints are.
pub(super) fn trim(graph: &Incidence, mut lines: Vec<Line>, control: &mut Control) -> Result<Vec<Line>> {
    let mut replay = Replay::new(graph, &lines);
    let mut is_needed = vec![false; lines.len()];
    is_needed[lines.len() - 1] = true;
    for index in (0..lines.len()).rev() {
        if index.is_multiple_of(256) {
            control.report("trimming the proof", (lines.len() - index) as u64, lines.len() as u64)?;
        }
        let (earlier, later) = lines.split_at_mut(index);
        if is_needed[index]
            && let Line::Clause { literals, hints } = &mut later[0]
        {
            *hints = replay.needed_hints(literals, hints, earlier);
            lines_among(hints).for_each(|line| is_needed[*line] = true);
        }
    }
    let mut kept = Vec::new();
    let mut new_ids = Vec::with_capacity(lines.len());
    for (mut line, is_needed) in lines.into_iter().zip(is_needed) {
        new_ids.push(LineId::new(kept.len()));
        if is_needed {
            if let Line::Clause { hints, .. } = &mut line {
                lines_among(hints).for_each(|line| *line = new_ids[*line]);
            }
            kept.push(line);
        }
    }
    Ok(kept)
}

fn lines_among(hints: &mut [Hint]) -> impl Iterator<Item = &mut LineId> {
    hints.iter_mut().filter_map(|hint| if let Hint::Line(line) = hint { Some(line) } else { None })
}

/// How many of a hint's literals may hold.
struct Rule {
    hint: Hint,
    literals: Vec<Literal>,
    allowed: RangeInclusive<usize>,
}

/// What a rule makes of the edges that are set.
#[derive(Clone, Copy)]
struct Effect {
    forces: bool,
    breaks: bool,
    /// That comes of the literals that hold, and not of those that fail.
    is_full: bool,
}

/// A rule that forced some edges, or could not be met.
struct Step {
    rule: Rule,
    /// The earlier steps on which that rested.
    causes: Vec<usize>,
}

/// An edge that is in or out.
#[derive(Clone, Copy)]
struct Setting {
    literal: Literal,
    /// The step that forced it, unless it was assumed.
    step: Option<usize>,
}

struct Replay<'a> {
    graph: &'a Incidence,
    /// By edge, the first clause that has it alone.
    facts: Vec<Option<(LineId, Literal)>>,
    settings: Vec<Option<Setting>>,
    set: Vec<Edge>,
    steps: Vec<Step>,
    inside: Vec<bool>,
    retries_left: usize,
}

impl<'a> Replay<'a> {
    fn new(graph: &'a Incidence, lines: &[Line]) -> Self {
        let mut facts = vec![None; graph.edge_count()];
        for (index, line) in lines.iter().enumerate().rev() {
            if let Line::Clause { literals, .. } = line
                && let [fact] = literals[..]
            {
                facts[fact.edge()] = Some((LineId::new(index), fact));
            }
        }
        Self {
            graph,
            facts,
            settings: vec![None; graph.edge_count()],
            set: Vec::new(),
            steps: Vec::new(),
            inside: vec![false; graph.vertex_count()],
            retries_left: MOST_RETRIED,
        }
    }

    fn needed_hints(&mut self, clause: &[Literal], hints: &[Hint], earlier: &[Line]) -> Vec<Hint> {
        self.assume_false(clause);
        let reaches_conflict = hints.iter().any(|&hint| self.record(hint, earlier).breaks);
        assert!(reaches_conflict, "a learnt clause follows from its hints");
        let mut rules = self.behind_the_conflict();
        // A later rule may force again what an earlier one did.
        if let Some(left) = self.retries_left.checked_sub(rules.len().saturating_pow(2)) {
            self.retries_left = left;
            for spared in (0..rules.len()).rev() {
                self.assume_false(clause);
                if rules[..spared].iter().chain(&rules[spared + 1..]).any(|rule| self.apply(rule).breaks) {
                    rules.remove(spared);
                }
            }
        }
        rules.into_iter().map(|rule| rule.hint).collect()
    }

    fn assume_false(&mut self, clause: &[Literal]) {
        self.set.drain(..).for_each(|edge| self.settings[edge] = None);
        clause.iter().for_each(|&literal| self.force(!literal, None));
    }

    /// Takes the steps, and keeps the rules of those on which the last rests.
    fn behind_the_conflict(&mut self) -> Vec<Rule> {
        let mut is_needed = vec![false; self.steps.len()];
        is_needed[self.steps.len() - 1] = true;
        let mut rules = Vec::new();
        for (index, step) in self.steps.drain(..).enumerate().rev() {
            if is_needed[index] {
                step.causes.into_iter().for_each(|cause| is_needed[cause] = true);
                rules.push(step.rule);
            }
        }
        rules.reverse();
        rules
    }

    fn rule(&mut self, hint: Hint, earlier: &[Line]) -> Rule {
        let all_in = |edges: &[Edge]| edges.iter().map(|&edge| Literal::new(edge, true)).collect::<Vec<_>>();
        let (literals, allowed) = match hint {
            Hint::Degree(vertex) => (all_in(self.graph.at(vertex)), 2..=2),
            Hint::Line(line) => match &earlier[line] {
                Line::Cut(set) => (all_in(&self.graph.leaving(set, &mut self.inside)), 2..=usize::MAX),
                Line::Required { edges, .. } => (all_in(edges), 1..=usize::MAX),
                Line::Clause { literals, .. } => (literals.clone(), 1..=usize::MAX),
            },
        };
        Rule { hint, literals, allowed }
    }

    /// Applies a hint, after the facts about its edges, and keeps a step for each that has an effect.
    fn record(&mut self, hint: Hint, earlier: &[Line]) -> Effect {
        let rule = self.rule(hint, earlier);
        rule.literals.iter().for_each(|literal| self.recall(literal.edge(), earlier));
        let effect = self.apply(&rule);
        if effect.forces || effect.breaks {
            let causes = rule.literals.iter().filter(|&&literal| self.value(literal) == Some(effect.is_full));
            let causes = causes.filter_map(|cause| self.settings[cause.edge()]?.step).collect();
            self.steps.push(Step { rule, causes });
        }
        effect
    }

    /// With as many holding as may, the open literals fail. With only as many left as must hold, they hold.
    fn apply(&mut self, Rule { literals, allowed, .. }: &Rule) -> Effect {
        let count = |value| literals.iter().filter(|&&literal| self.value(literal) == value).count();
        let (holding, open) = (count(Some(true)), count(None));
        let is_full = holding >= *allowed.end();
        let breaks = holding > *allowed.end() || holding + open < *allowed.start();
        let forces = !breaks && open > 0 && (is_full || holding + open == *allowed.start());
        for &literal in literals.iter().filter(|_| forces) {
            if self.value(literal).is_none() {
                self.force(if is_full { !literal } else { literal }, Some(self.steps.len()));
            }
        }
        Effect { forces, breaks, is_full }
    }

    /// Sets an open edge, if an earlier line has it alone.
    fn recall(&mut self, edge: Edge, earlier: &[Line]) {
        if self.settings[edge].is_none()
            && let Some((line, fact)) = self.facts[edge].filter(|(line, _)| line.index() < earlier.len())
        {
            self.force(fact, Some(self.steps.len()));
            let rule = self.rule(Hint::Line(line), earlier);
            self.steps.push(Step { rule, causes: Vec::new() });
        }
    }

    fn value(&self, literal: Literal) -> Option<bool> {
        Some(self.settings[literal.edge()]?.literal == literal)
    }

    fn force(&mut self, literal: Literal, step: Option<usize>) {
        self.settings[literal.edge()] = Some(Setting { literal, step });
        self.set.push(literal.edge());
    }
}
