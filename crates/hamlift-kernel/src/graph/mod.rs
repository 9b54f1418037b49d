//! Claims about a graph that is written out.

mod compression;
mod simple;

use hamlift_base::{Error, Result};
use serde::{Deserialize, Serialize};

pub use self::compression::{CompressionBounds, RefutedClass};
pub(crate) use self::simple::Simple;
use crate::{
    Fault, Goal, Obstruction, Ruling, Statement,
    verified::{Check, proved, require, rule},
};

const MAX_VERTICES: usize = 1_000_000;

/// A graph on consecutive numbers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedGraph {
    /// How many there are.
    pub vertices: usize,
    /// The least of them.
    pub first: u64,
    /// The edges. Loops and repeats play no part.
    pub edges: Vec<[u64; 2]>,
    /// What the input called each vertex, where that was not its number here. No claim depends on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub labels: Option<Vec<String>>,
}

impl NumberedGraph {
    /// Whether `walk`, which lists each vertex once, is a Hamiltonian cycle, or a Hamiltonian path.
    pub fn prove_walk(&self, walk: &[u64], goal: Goal) -> Result<Ruling> {
        self.check_shape()?;
        rule(self.check_walk(walk, goal).map(|_| proved(Statement::Hamiltonian(goal))))
    }

    /// That `walk` is neither, with or without its first vertex again at the end.
    pub fn refute_walk(&self, walk: &[u64]) -> Result<Ruling> {
        self.check_shape()?;
        let returns = walk.len() > 1 && walk.first() == walk.last();
        let check = if returns {
            self.check_walk(&walk[1..], Goal::Cycle)
        } else {
            self.check_walk(walk, Goal::Path)
        };
        Ok(if check.is_err() { proved(Statement::WalkFails) } else { Ruling::Rejected(Fault::NotRefuted) })
    }

    /// Whether `obstruction` rules out a Hamiltonian cycle, or a Hamiltonian path.
    pub fn rule_out(&self, obstruction: &Obstruction, goal: Goal) -> Result<Ruling> {
        self.check_shape()?;
        rule(Simple::new(self).and_then(|graph| graph.rule_out(obstruction, goal)))
    }

    pub(crate) fn check_shape(&self) -> Result<()> {
        if self.vertices > MAX_VERTICES {
            return Err(Error::Limit("the graph is past the limit of 1,000,000 vertices".into()));
        }
        if let Some(end) = self.edges.as_flattened().iter().find(|&&end| self.index(end).is_err()) {
            return Err(Error::Invalid(format!("an edge ends at {end}, which is not a vertex")));
        }
        if self.labels.as_ref().is_some_and(|labels| labels.len() != self.vertices) {
            return Err(Error::Invalid("the labels are not one for each vertex".into()));
        }
        Ok(())
    }

    /// A vertex, counted from 0.
    fn index(&self, number: u64) -> Check<usize> {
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
        // By place, whether an edge leads on from it.
        let mut leads_on = vec![false; count];
        for &[a, b] in &self.edges {
            let [a, b] = [places[self.index(a)?], places[self.index(b)?]];
            leads_on[a] |= b == a + 1 || b + count == a + 1;
            leads_on[b] |= a == b + 1 || a + count == b + 1;
        }
        require(leads_on[..count - 1].iter().all(|&leads| leads), Fault::NoEdge)?;
        require(goal.is_path() || count > 2 && leads_on[count - 1], Fault::NotClosed).map(|()| places)
    }
}
