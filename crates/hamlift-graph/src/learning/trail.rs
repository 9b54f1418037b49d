//! The edges that are in or out so far, in the order of their choosing, each with its reason.

use super::{Literal, rules::RuleId};
use crate::{
    Edge, Vertex,
    incidence::Incidence,
    index::{narrow, widen},
};

/// Why a literal holds, or what a conflict breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// The vertex has exactly two edges in.
    Degree(Vertex),
    Rule(RuleId),
}

/// How an edge came to be in or out.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// The number of decisions in force.
    pub(super) level: u32,
    /// Its place on the trail.
    pub(super) place: u32,
    /// A decision has none, and nor has a learnt clause of one literal.
    pub(super) reason: Option<Reason>,
}

/// The edges of one vertex.
#[derive(Clone, Copy)]
struct Tally {
    chosen: u32,
    /// Those that are not out.
    left: u32,
    /// The first two to be chosen.
    first: [Edge; 2],
}

/// The path of chosen edges that ends at a vertex.
#[derive(Clone, Copy)]
struct Path {
    far_end: Vertex,
    vertices: u32,
}

/// What the edge at one place of the trail changed.
struct Joining {
    place: usize,
    before: [(Vertex, Path); 2],
}

/// A cycle of chosen edges.
#[derive(Clone, Copy)]
pub(super) struct Closed {
    place: usize,
    pub(super) through: Vertex,
    pub(super) vertices: usize,
}

pub(super) struct Trail {
    pub(super) graph: Incidence,
    /// By literal.
    values: Vec<Option<bool>>,
    origins: Vec<Origin>,
    literals: Vec<Literal>,
    /// The places of the decisions.
    decisions: Vec<usize>,
    /// The literals before this place have had their consequences drawn.
    settled: usize,
    tallies: Vec<Tally>,
    paths: Vec<Path>,
    joinings: Vec<Joining>,
    closed: Vec<Closed>,
}

impl Trail {
    pub(super) fn new(graph: Incidence) -> Self {
        let tally = |vertex| Tally { chosen: 0, left: graph.degree(vertex), first: [Edge::new(0); 2] };
        Self {
            values: vec![None; 2 * graph.edge_count()],
            origins: vec![Origin::default(); graph.edge_count()],
            literals: Vec::new(),
            decisions: Vec::new(),
            settled: 0,
            tallies: graph.vertices().map(tally).collect(),
            paths: graph.vertices().map(|far_end| Path { far_end, vertices: 1 }).collect(),
            joinings: Vec::new(),
            closed: Vec::new(),
            graph,
        }
    }

    #[inline]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.values[literal.index()] == Some(true)
    }

    #[inline]
    pub(super) fn fails(&self, literal: Literal) -> bool {
        self.values[literal.index()] == Some(false)
    }

    #[inline]
    pub(super) fn is_open(&self, edge: Edge) -> bool {
        self.values[Literal::new(edge, true).index()].is_none()
    }

    #[inline]
    pub(super) fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.edge()]
    }

    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// The literals that rest on no decision.
    pub(super) fn facts(&self) -> &[Literal] {
        &self.literals[..self.decisions.first().copied().unwrap_or(self.literals.len())]
    }

    pub(super) fn decisions(&self) -> impl ExactSizeIterator<Item = Literal> {
        self.decisions.iter().map(|&place| self.literals[place])
    }

    pub(super) fn closed(&self) -> &[Closed] {
        &self.closed
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.set(literal, None);
    }

    #[inline]
    pub(super) fn set(&mut self, literal: Literal, reason: Option<Reason>) {
        let edge = literal.edge();
        debug_assert!(self.is_open(edge));
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        let [level, place] = [self.decisions.len(), self.literals.len()].map(narrow);
        self.origins[edge] = Origin { level, place, reason };
        self.literals.push(literal);
        for end in self.graph.ends(edge) {
            let tally = &mut self.tallies[end];
            if literal.is_in() {
                if let Some(slot) = tally.first.get_mut(widen(tally.chosen)) {
                    *slot = edge;
                }
                tally.chosen += 1;
            } else {
                tally.left -= 1;
            }
        }
    }

    /// Takes back all but the first `level` decisions, and gives `each` the literals that no longer hold.
    pub(super) fn retreat(&mut self, level: u32, mut each: impl FnMut(Literal)) {
        let Some(&kept) = self.decisions.get(widen(level)) else { return };
        self.decisions.truncate(widen(level));
        for literal in self.literals.drain(kept..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
            for end in self.graph.ends(literal.edge()) {
                self.tallies[end].chosen -= u32::from(literal.is_in());
                self.tallies[end].left += u32::from(!literal.is_in());
            }
            each(literal);
        }
        while let Some(joining) = self.joinings.pop_if(|joining| joining.place >= kept) {
            joining.before.into_iter().for_each(|(end, path)| self.paths[end] = path);
        }
        while self.closed.pop_if(|closed| closed.place >= kept).is_some() {}
        self.settled = kept;
    }

    /// Draws what the degrees make of the next literal, and gives it. The error is a vertex that cannot have two edges.
    #[inline]
    pub(super) fn settle_next(&mut self) -> Result<Option<Literal>, Reason> {
        let Some(&literal) = self.literals.get(self.settled) else { return Ok(None) };
        let ends = self.graph.ends(literal.edge());
        self.settle_degree(ends[0])?;
        self.settle_degree(ends[1])?;
        if literal.is_in() {
            self.join(ends);
        }
        self.settled += 1;
        Ok(Some(literal))
    }

    /// Two edges in put the rest out, and the last two left are in.
    #[inline]
    pub(super) fn settle_degree(&mut self, vertex: Vertex) -> Result<(), Reason> {
        let Tally { chosen, left, .. } = self.tallies[vertex];
        if chosen > 2 || left < 2 {
            return Err(Reason::Degree(vertex));
        }
        if (chosen == 2) != (left == 2) {
            for place in 0..self.graph.at(vertex).len() {
                let edge = self.graph.at(vertex)[place];
                if self.is_open(edge) {
                    self.set(Literal::new(edge, left == 2), Some(Reason::Degree(vertex)));
                }
            }
        }
        Ok(())
    }

    fn join(&mut self, [a, b]: [Vertex; 2]) {
        let place = self.settled;
        let [from_a, from_b] = [self.paths[a], self.paths[b]];
        if from_a.far_end == b {
            return self.closed.push(Closed { place, through: a, vertices: widen(from_a.vertices) });
        }
        let [first, last] = [from_a.far_end, from_b.far_end];
        let vertices = from_a.vertices + from_b.vertices;
        self.joinings.push(Joining { place, before: [first, last].map(|end| (end, self.paths[end])) });
        self.paths[first] = Path { far_end: last, vertices };
        self.paths[last] = Path { far_end: first, vertices };
    }

    /// Adds the false literals by which the degree of `vertex` gave `implied`, or else a conflict.
    #[inline]
    pub(super) fn explain_degree(&self, vertex: Vertex, implied: Option<Literal>, causes: &mut Vec<Literal>) {
        let failing = |is_in| {
            let literals = self.graph.at(vertex).iter().map(move |&edge| Literal::new(edge, is_in));
            literals.filter(|&literal| self.fails(literal))
        };
        let tally = &self.tallies[vertex];
        match implied {
            Some(literal) if !literal.is_in() => {
                causes.extend(tally.first.map(|edge| Literal::new(edge, false)))
            }
            None if tally.chosen > 2 => causes.extend(failing(false)),
            _ => causes.extend(failing(true)),
        }
    }

    /// The vertices of a closed cycle.
    pub(super) fn round(&self, closed: Closed) -> Vec<Vertex> {
        let onward = |&(vertex, last): &(Vertex, Edge)| {
            let [one, other] = self.tallies[vertex].first;
            let edge = if one == last { other } else { one };
            Some((self.graph.across(edge, vertex), edge))
        };
        let steps =
            std::iter::successors(Some((closed.through, self.tallies[closed.through].first[0])), onward);
        steps.take(closed.vertices).map(|(vertex, _)| vertex).collect()
    }
}
