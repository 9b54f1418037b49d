//! Bounds on a graph's Hamilton compression: the greatest k such that an automorphism turns some Hamiltonian cycle
//! by a kth of its length.

use hamlift_base::{Control, Error, Result};
use num_integer::Integer;
use serde::{Deserialize, Serialize};

use super::{NumberedGraph, Simple};
use crate::{
    Fault, Goal, Obstruction, Ruling, Statement, Unchecked,
    obstruction::refutation,
    verified::{Check, proved, require, rule},
};

/// Two bounds, with their evidence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CompressionBounds {
    /// The lower bound.
    pub lower: usize,
    /// The upper bound.
    pub upper: usize,
    /// Unless `lower` is 0, a Hamiltonian cycle with that symmetry.
    pub cycle: Option<Vec<u64>>,
    /// If `upper` is 0, why there is no Hamiltonian cycle.
    pub obstruction: Option<Obstruction>,
    /// Otherwise, each conjugacy class of semiregular cyclic subgroups of an order above `upper`.
    pub classes: Vec<RefutedClass>,
}

/// A subgroup that turns no Hamiltonian cycle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RefutedClass {
    /// Its order.
    pub order: usize,
    /// A generator, as the image of each vertex in turn.
    pub generator: Vec<u64>,
    /// Parity, a refutation in the graph itself, or an obstruction in the quotient, where any vertex stands for its orbit.
    pub obstruction: Obstruction,
}

impl NumberedGraph {
    /// Whether the compression lies within `bounds`.
    pub fn prove_compression(&self, bounds: &CompressionBounds) -> Result<Ruling> {
        rule(self.check_compression(bounds, &mut Control::new()))
    }

    pub(crate) fn check_compression(
        &self,
        bounds: &CompressionBounds,
        control: &mut Control,
    ) -> Check<Ruling> {
        self.check_question(Goal::Cycle)?;
        if self.directed || !self.fixed.is_empty() {
            return Err(Error::Invalid("compression is for graphs without arcs or fixed edges".into()).into());
        }
        let &CompressionBounds { lower, upper, .. } = bounds;
        let graph = Simple::new(self)?;
        require(lower <= upper, Fault::OutOfBounds)?;
        if lower > 0 {
            self.check_symmetry(&graph, bounds.cycle.as_deref().unwrap_or_default(), lower, upper)?;
        }
        if upper == 0 {
            let obstruction = bounds.obstruction.as_ref().ok_or(Fault::DoesNotHold)?;
            if let rests @ Ruling::RestsOn(_) = self.check_obstruction(obstruction, Goal::Cycle)? {
                return Ok(rests);
            }
        } else {
            for (done, class) in (0..).zip(&bounds.classes) {
                control.report("checking the classes", done, bounds.classes.len() as u64)?;
                class.check(self, &graph)?;
            }
            if upper < graph.len() {
                return Ok(Ruling::RestsOn(Unchecked::ListOfClasses));
            }
        }
        Ok(proved(Statement::Compression { lower, upper }))
    }

    /// The cycle has `lower`-fold symmetry, and no more than `upper`-fold.
    fn check_symmetry(&self, graph: &Simple, cycle: &[u64], lower: usize, upper: usize) -> Check {
        let places = self.check_walk(cycle, Goal::Cycle)?;
        let (cycle, count) = (graph.distinct(cycle)?, places.len());
        let turn = |order: usize| -> Vec<usize> {
            places.iter().map(|at| cycle[(at + count / order) % count]).collect()
        };
        let has_symmetry = |order: usize| count.is_multiple_of(order) && graph.is_kept_by(&turn(order));
        require(has_symmetry(lower) && !(1..=count).skip(upper).any(has_symmetry), Fault::OutOfBounds)
    }
}

impl RefutedClass {
    fn check(&self, numbered: &NumberedGraph, graph: &Simple) -> Check {
        let generator = graph.distinct(&self.generator)?;
        require(generator.len() == graph.len() && graph.is_kept_by(&generator), Fault::NotSemiregular)?;
        let quotient = graph.quotient(&generator, self.order)?;
        if self.obstruction == (Obstruction::Parity {}) {
            // The colours alternate round a cycle, so a turn swaps them exactly if it is by an odd number of places.
            let colours = graph.colours().ok_or(Fault::Inapplicable)?;
            let swaps = colours.first() != generator.first().map(|&image| &colours[image]);
            return require(swaps == quotient.len().is_multiple_of(2), Fault::DoesNotHold);
        }
        if let Obstruction::Refutation { lines } = &self.obstruction {
            return match quotient.len() {
                0 | 1 => require(lines.is_empty() && !has_single_step(graph, &generator), Fault::DoesNotHold),
                _ => refutation::check(lines, &numbered.reduced(Goal::Cycle), &generator, &quotient.named),
            };
        }
        // In a smaller quotient a loop or two parallel edges are a cycle, and the obstructions do not see those.
        require(
            quotient.len() > 2 || self.obstruction == Obstruction::ExhaustiveSearch {},
            Fault::Inapplicable,
        )?;
        quotient.rule_out(&self.obstruction, Goal::Cycle).map(drop)
    }
}

/// With one orbit, a cycle repeats one step, along a power of the generator that generates it too.
fn has_single_step(graph: &Simple, generator: &[usize]) -> bool {
    let orbit = std::iter::successors(generator.first(), |&&vertex| generator.get(vertex));
    (1..graph.len()).zip(orbit).any(|(power, &vertex)| power.gcd(&graph.len()) == 1 && graph.joins(0, vertex))
}
