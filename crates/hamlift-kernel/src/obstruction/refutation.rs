//! The proof that an exhaustive search leaves: rules that every Hamiltonian cycle would obey, down to one that none can.
//!
//! The edges are numbered from 1. The *literal* e says that edge e is in the cycle, and −e that it is out. A *rule*
//! bounds how many of its literals hold. Rule v is that vertex v has exactly two edges in, and each line adds the next.
//!
//! The cycle may be one that a semiregular automorphism turns. Then the edges of one orbit are in or out together, and
//! go by the least of their numbers. Each period of the cycle meets each orbit of vertices once, so no edge within
//! an orbit is in, and the period has its edges from different orbits.

use std::ops::RangeInclusive;

use hamlift_base::{Error, text::grouped};
use serde::Serialize;

use crate::{
    Fault, ReducedGraph,
    verified::{Check, require},
};

/// The size of a refutation is what its check reads: the edges at each cut's vertices, and each rule whenever it is used.
pub const MAX_REFUTATION: usize = 40_000_000;

/// One line of a refutation. The last is the empty clause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Inference {
    /// Two edges that are in leave a set of vertices. If it is no union of orbits, they may be of one orbit.
    Cut {
        /// Some of the vertices, but not all.
        cut: Vec<usize>,
    },
    /// One of some literals holds.
    Clause {
        /// The literals.
        clause: Vec<i32>,
        /// Earlier rules. Were the clause false, each in turn would force some edges, and the last would be broken.
        by: Vec<usize>,
    },
}

struct Rule {
    literals: Vec<i32>,
    holding: RangeInclusive<usize>,
}

/// What a rule makes of the edges that are set.
#[derive(PartialEq)]
enum Effect {
    Nothing,
    Forces,
    Broken,
}

struct Checker<'a> {
    /// The image of each vertex.
    turn: &'a [usize],
    /// By vertex, its neighbours in other orbits, each with the number that its edge goes by.
    edges: Vec<Vec<(usize, i32)>>,
    rules: Vec<Rule>,
    /// By edge, the literal of it that holds, or 0.
    values: Vec<i32>,
    set: Vec<usize>,
    size: usize,
}

/// Whether `lines` refute every Hamiltonian cycle that `turn` turns, or with the identity, every one. `turn` must be
/// a semiregular automorphism, whose orbits are named in `orbits` and are two or more.
pub(crate) fn check(lines: &[Inference], graph: &ReducedGraph, turn: &[usize], orbits: &[usize]) -> Check {
    let mut edges = vec![Vec::new(); graph.vertices];
    for (&[a, b], number) in graph.edges.iter().zip(numbers(&graph.edges, turn)) {
        if orbits[a] != orbits[b] {
            edges[a].push((b, number));
            edges[b].push((a, number));
        }
    }
    let degree =
        |own: &Vec<(usize, i32)>| Rule { literals: own.iter().map(|edge| edge.1).collect(), holding: 2..=2 };
    let rules = edges.iter().map(degree).collect();
    let mut checker =
        Checker { turn, edges, rules, values: vec![0; graph.edges.len() + 1], set: Vec::new(), size: 0 };
    for (line, inference) in (1..).zip(lines) {
        let rule = match inference {
            Inference::Cut { cut } => checker.cut(cut, line)?,
            Inference::Clause { clause, by } => checker.clause(clause, by, line)?,
        };
        checker.rules.push(rule);
    }
    require(
        matches!(lines.last(), Some(Inference::Clause { clause, .. }) if clause.is_empty()),
        Fault::Unfinished,
    )
}

/// By edge, the least number in its orbit.
fn numbers(edges: &[[usize; 2]], turn: &[usize]) -> Vec<i32> {
    let mut numbers = vec![0; edges.len()];
    for (number, mut edge) in (1..).zip(0..edges.len()) {
        while numbers[edge] == 0 {
            numbers[edge] = number;
            let [a, b] = edges[edge].map(|end| turn[end]);
            edge =
                edges.binary_search(&[a.min(b), a.max(b)]).expect("an automorphism takes an edge to an edge");
        }
    }
    numbers
}

impl Checker<'_> {
    fn cut(&mut self, cut: &[usize], line: usize) -> Check<Rule> {
        let is_proper =
            cut.len() < self.edges.len() && cut.last().is_some_and(|&last| last < self.edges.len());
        require(is_proper && cut.is_sorted_by(|a, b| a < b), Fault::NotACut { line })?;
        self.read(cut.iter().map(|&vertex| 1 + self.edges[vertex].len()).sum())?;
        let is_inside = |vertex: usize| cut.binary_search(&vertex).is_ok();
        let leaving = cut.iter().flat_map(|&vertex| &self.edges[vertex]).filter(|edge| !is_inside(edge.0));
        let mut literals: Vec<i32> = leaving.map(|edge| edge.1).collect();
        literals.sort_unstable();
        literals.dedup();
        let least = if cut.iter().all(|&vertex| is_inside(self.turn[vertex])) { 2 } else { 1 };
        Ok(Rule { literals, holding: least..=usize::MAX })
    }

    fn clause(&mut self, clause: &[i32], by: &[usize], line: usize) -> Check<Rule> {
        self.read(1 + clause.len())?;
        for &literal in clause {
            require((1..self.values.len()).contains(&edge_of(literal)), Fault::NoSuchEdge { line })?;
            self.values[edge_of(literal)] = -literal;
            self.set.push(edge_of(literal));
        }
        require(!by.is_empty(), Fault::DoesNotFollow { line })?;
        for (place, &rule) in (1..).zip(by) {
            self.read(self.rules.get(rule).ok_or(Fault::NoSuchRule { line })?.literals.len())?;
            let expected = if place == by.len() { Effect::Broken } else { Effect::Forces };
            require(self.apply(rule) == expected, Fault::DoesNotFollow { line })?;
        }
        self.set.drain(..).for_each(|edge| self.values[edge] = 0);
        Ok(Rule { literals: clause.to_vec(), holding: 1..=usize::MAX })
    }

    /// With as many holding as may, the open literals fail. With only as many left as must hold, they hold.
    fn apply(&mut self, rule: usize) -> Effect {
        let Rule { literals, holding: allowed } = &self.rules[rule];
        let holding = literals.iter().filter(|&&literal| self.values[edge_of(literal)] == literal).count();
        let open: Vec<i32> =
            literals.iter().copied().filter(|&literal| self.values[edge_of(literal)] == 0).collect();
        if holding > *allowed.end() || holding + open.len() < *allowed.start() {
            return Effect::Broken;
        }
        let is_full = holding == *allowed.end();
        if open.is_empty() || !is_full && holding + open.len() > *allowed.start() {
            return Effect::Nothing;
        }
        for literal in open {
            self.values[edge_of(literal)] = if is_full { -literal } else { literal };
            self.set.push(edge_of(literal));
        }
        Effect::Forces
    }

    fn read(&mut self, count: usize) -> Check {
        self.size += count;
        if self.size > MAX_REFUTATION {
            return Err(Error::Limit(format!(
                "the refutation is past the limit of {} steps",
                grouped(MAX_REFUTATION)
            ))
            .into());
        }
        Ok(())
    }
}

fn edge_of(literal: i32) -> usize {
    literal.unsigned_abs() as usize
}
