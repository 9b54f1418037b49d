//! Claims about a graph that is written out.

mod compression;
mod reduced;
mod simple;
mod states;

use hamlift_base::{Error, Result};

pub(crate) use self::simple::Simple;
pub use self::{
    compression::{CompressionBounds, RefutedClass},
    reduced::ReducedGraph,
    states::StateGraph,
};
use crate::{
    Fault, Goal, Obstruction, Ruling, Statement,
    verified::{Check, proved, require, rule},
};

const MAX_VERTICES: usize = 1_000_000;

/// A graph on consecutive numbers, with what is asked of a walk in it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NumberedGraph {
    /// How many there are.
    pub vertices: usize,
    /// The least of them.
    pub first: u64,
    /// The edges. Loops and repeats play no part.
    pub edges: Vec<[u64; 2]>,
    /// Whether each edge is an arc, from its first end to its second.
    pub directed: bool,
    /// The edges that a walk must use.
    pub fixed: Vec<[u64; 2]>,
    /// Where a path must begin.
    pub from: Option<u64>,
    /// Where a path must end.
    pub to: Option<u64>,
    /// What the input called each vertex, where that was not its number here. No claim depends on it.
    pub labels: Option<Vec<String>>,
}

impl NumberedGraph {
    /// Whether `walk`, which lists each vertex once, is a Hamiltonian cycle, or a Hamiltonian path.
    pub fn prove_walk(&self, walk: &[u64], goal: Goal) -> Result<Ruling> {
        self.check_question(goal)?;
        rule(self.check_walk(walk, goal).map(|_| proved(Statement::Hamiltonian(goal))))
    }

    /// That `walk` is neither, with or without its first vertex again at the end.
    pub fn refute_walk(&self, walk: &[u64]) -> Result<Ruling> {
        self.check_shape()?;
        let returns = walk.len() > 1 && walk.first() == walk.last();
        let is_cycle = self.check_walk(&walk[usize::from(returns)..], Goal::Cycle).is_ok();
        let fails = !is_cycle && self.check_walk(walk, Goal::Path).is_err();
        Ok(if fails { proved(Statement::WalkFails) } else { Ruling::Rejected(Fault::NotRefuted) })
    }

    /// Whether `obstruction` rules out a Hamiltonian cycle, or a Hamiltonian path.
    pub fn rule_out(&self, obstruction: &Obstruction, goal: Goal) -> Result<Ruling> {
        self.check_question(goal)?;
        rule(self.check_obstruction(obstruction, goal))
    }

    /// The fewest vertices that make a cycle. Along one edge and back is none.
    pub fn shortest_cycle(&self) -> usize {
        if self.directed { 2 } else { 3 }
    }

    /// The ends that a path must have.
    pub fn ends(&self) -> impl Iterator<Item = u64> {
        self.from.into_iter().chain(self.to)
    }

    fn check_question(&self, goal: Goal) -> Result<()> {
        if !goal.is_path() && self.ends().next().is_some() {
            return Err(Error::Invalid("only a path has ends, from and to".into()));
        }
        self.check_shape()
    }

    pub(crate) fn check_shape(&self) -> Result<()> {
        if self.vertices > MAX_VERTICES {
            return Err(Error::Limit("the graph is past the limit of 1,000,000 vertices".into()));
        }
        let of_edges = self.edges.as_flattened().iter().chain(self.fixed.as_flattened()).copied();
        if let Some(end) = of_edges.chain(self.ends()).find(|&end| self.index(end).is_err()) {
            return Err(Error::Invalid(format!("an edge or the path ends at {end}, which is not a vertex")));
        }
        if self.labels.as_ref().is_some_and(|labels| labels.len() != self.vertices) {
            return Err(Error::Invalid("the labels are not one for each vertex".into()));
        }
        Ok(())
    }

    /// A vertex, counted from 0.
    pub(crate) fn index(&self, number: u64) -> Check<usize> {
        let index = number.checked_sub(self.first).filter(|&index| index < self.vertices as u64);
        Ok(index.ok_or(Fault::NoSuchVertex(number))? as usize)
    }

    /// Gives each vertex's place on the walk.
    fn check_walk(&self, walk: &[u64], goal: Goal) -> Check<Vec<usize>> {
        let count = self.vertices;
        let mut places = vec![count; count];
        for (place, &number) in walk.iter().enumerate() {
            require(std::mem::replace(&mut places[self.index(number)?], place) == count, Fault::VertexTwice)?;
        }
        require(walk.len() == count && count > 0, Fault::VertexMissed)?;
        let steps = count - usize::from(goal.is_path());
        let leads = |from: usize, to: usize| (from < steps) & ((to == from + 1) | (to + count == from + 1));
        // By place, whether an edge leads on from it.
        let mut leads_on = vec![false; count];
        for &[a, b] in &self.edges {
            let [a, b] = [places[self.index(a)?], places[self.index(b)?]];
            leads_on[a] |= leads(a, b);
            leads_on[b] |= leads(b, a) & !self.directed;
        }
        require(leads_on[..count - 1].iter().all(|&leads| leads), Fault::NoEdge)?;
        require(goal.is_path() || count >= self.shortest_cycle() && leads_on[count - 1], Fault::NotClosed)?;
        for &[a, b] in &self.fixed {
            let [a, b] = [places[self.index(a)?], places[self.index(b)?]];
            require(a == b || leads(a, b) || leads(b, a) && !self.directed, Fault::FixedEdgeMissed)?;
        }
        let has_ends =
            self.from.is_none_or(|from| from == walk[0]) && self.to.is_none_or(|to| to == walk[count - 1]);
        require(has_ends, Fault::WrongEnd).map(|()| places)
    }
}
