//! Cuts a log down to a refutation in which every line and every hint is needed.

use hamlift_base::{Control, Result};

use super::{Hint, Line, LineId, Literal};
use crate::{Edge, incidence::Incidence};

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

/// A hint that forced some edges, or could not be met.
struct Step {
    hint: Hint,
    /// The edges on whose values that rested.
    causes: Vec<Edge>,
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
        let settings = vec![None; graph.edge_count()];
        Self { graph, facts, settings, set: vec![], steps: vec![], inside: vec![false; graph.vertex_count()] }
    }

    fn needed_hints(&mut self, clause: &[Literal], hints: &[Hint], earlier: &[Line]) -> Vec<Hint> {
        clause.iter().for_each(|&literal| self.force(!literal, None));
        let reaches_conflict = hints.iter().any(|&hint| !self.apply(hint, earlier));
        assert!(reaches_conflict, "a learnt clause follows from its hints");
        let mut is_needed = vec![false; self.steps.len()];
        is_needed[self.steps.len() - 1] = true;
        let mut needed = Vec::new();
        for (index, step) in self.steps.drain(..).enumerate().rev() {
            if is_needed[index] {
                needed.push(step.hint);
                let forcing = step.causes.iter().filter_map(|&edge| self.settings[edge]?.step);
                forcing.for_each(|step| is_needed[step] = true);
            }
        }
        self.set.drain(..).for_each(|edge| self.settings[edge] = None);
        needed.reverse();
        needed
    }

    /// Forces what a rule does, and says whether it can be met.
    fn apply(&mut self, hint: Hint, earlier: &[Line]) -> bool {
        let all_in = |edges: &[Edge]| edges.iter().map(|&edge| Literal::new(edge, true)).collect::<Vec<_>>();
        let (literals, allowed) = match hint {
            Hint::Degree(vertex) => (all_in(self.graph.at(vertex)), 2..=2),
            Hint::Line(line) => match &earlier[line] {
                Line::Cut(set) => (all_in(&self.graph.leaving(set, &mut self.inside)), 2..=usize::MAX),
                Line::Required { edges, .. } => (all_in(edges), 1..=usize::MAX),
                Line::Clause { literals, .. } => (literals.clone(), 1..=usize::MAX),
            },
        };
        literals.iter().for_each(|literal| self.recall(literal.edge(), earlier.len()));
        let with_value = |value: Option<bool>| -> Vec<Literal> {
            let value_of = |literal: Literal| Some(self.settings[literal.edge()]?.literal == literal);
            literals.iter().copied().filter(|&literal| value_of(literal) == value).collect()
        };
        let [holding, failing, open] = [Some(true), Some(false), None].map(with_value);
        let possible = holding.len() + open.len();
        let is_full = holding.len() >= *allowed.end();
        let can_be_met = holding.len() <= *allowed.end() && possible >= *allowed.start();
        if can_be_met && (open.is_empty() || !is_full && possible > *allowed.start()) {
            return true;
        }
        let mut causes: Vec<Edge> =
            if is_full { holding } else { failing }.iter().map(|cause| cause.edge()).collect();
        // A rule that is broken by a wide margin needs only its earliest causes.
        causes.sort_by_key(|&edge| self.settings[edge].and_then(|setting| setting.step));
        causes.truncate(if is_full {
            allowed.end() + 1
        } else {
            (literals.len() + 1).saturating_sub(*allowed.start())
        });
        for literal in open {
            self.force(if is_full { !literal } else { literal }, Some(self.steps.len()));
        }
        self.steps.push(Step { hint, causes });
        can_be_met
    }

    /// Sets an open edge, if one of the first `lines` has it alone.
    fn recall(&mut self, edge: Edge, lines: usize) {
        if self.settings[edge].is_none()
            && let Some((line, fact)) = self.facts[edge].filter(|(line, _)| line.index() < lines)
        {
            self.force(fact, Some(self.steps.len()));
            self.steps.push(Step { hint: Hint::Line(line), causes: Vec::new() });
        }
    }

    fn force(&mut self, literal: Literal, step: Option<usize>) {
        self.settings[literal.edge()] = Some(Setting { literal, step });
        self.set.push(literal.edge());
    }
}
