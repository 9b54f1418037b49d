//! Certificates about any graph, and their checker. Like the rest of this crate, it knows no search.

mod obstruction;
mod simple;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::obstruction::{GraphObstruction, ObstructionKind};
use self::simple::Simple;
pub use crate::support::Support;
use crate::{
    certificate::VERSION,
    support::{Checked, require},
};

/// A claim about a graph with its evidence. It stands alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphCertificate {
    /// The version of the format: 1.
    pub version: u32,
    /// The graph.
    pub space: NumberedGraph,
    /// What is claimed of it.
    #[serde(flatten)]
    pub claim: GraphClaim,
}

/// A graph on consecutive numbers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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

/// What a [`GraphCertificate`] claims.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "claim", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GraphClaim {
    /// The graph has a Hamiltonian cycle.
    HamiltonianCycle {
        /// Each vertex once.
        cycle: Vec<u64>,
    },
    /// It has a Hamiltonian path.
    HamiltonianPath {
        /// Each vertex once.
        cycle: Vec<u64>,
    },
    /// It has no Hamiltonian cycle.
    NoHamiltonianCycle {
        /// Why.
        obstruction: GraphObstruction,
    },
    /// It has no Hamiltonian path.
    NoHamiltonianPath {
        /// Why.
        obstruction: GraphObstruction,
    },
    /// Its Hamilton compression lies between two bounds.
    Compression {
        /// The lower bound.
        lower: usize,
        /// The upper bound.
        upper: usize,
        /// Unless `lower` is 0, a Hamiltonian cycle with that symmetry.
        cycle: Option<Vec<u64>>,
        /// If `upper` is 0, why there is no Hamiltonian cycle.
        obstruction: Option<GraphObstruction>,
        /// Otherwise, each conjugacy class of semiregular cyclic subgroups of an order above `upper`.
        classes: Vec<RefutedClass>,
    },
}

/// A subgroup that turns no Hamiltonian cycle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RefutedClass {
    /// Its order.
    pub order: usize,
    /// A generator, as the image of each vertex in turn.
    pub generator: Vec<u64>,
    /// Parity, or an obstruction in the quotient, where any vertex stands for its orbit.
    pub obstruction: GraphObstruction,
}

/// The claim as a clause.
impl fmt::Display for GraphClaim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HamiltonianCycle { .. } => f.write_str("the vertices are a Hamiltonian cycle of the graph"),
            Self::HamiltonianPath { .. } => f.write_str("the vertices are a Hamiltonian path of the graph"),
            Self::NoHamiltonianCycle { .. } => f.write_str("the graph has no Hamiltonian cycle"),
            Self::NoHamiltonianPath { .. } => f.write_str("the graph has no Hamiltonian path"),
            Self::Compression { lower, upper, .. } if lower == upper => {
                write!(f, "the graph's Hamilton compression is {lower}")
            }
            Self::Compression { lower, upper, .. } => {
                write!(f, "the graph's Hamilton compression is from {lower} to {upper}")
            }
        }
    }
}

impl GraphCertificate {
    /// A certificate in the present format.
    pub fn new(space: NumberedGraph, claim: GraphClaim) -> Self {
        Self { version: VERSION, space, claim }
    }

    /// How far the evidence bears out the claim, or what is wrong with it.
    pub fn support(&self) -> Checked<Support> {
        let graph = Simple::new(&self.space)?;
        match &self.claim {
            GraphClaim::HamiltonianCycle { cycle } => graph.hamiltonian(cycle, true).map(|_| Support::Proved),
            GraphClaim::HamiltonianPath { cycle } => graph.hamiltonian(cycle, false).map(|_| Support::Proved),
            GraphClaim::NoHamiltonianCycle { obstruction } => obstruction.check(&graph, false),
            GraphClaim::NoHamiltonianPath { obstruction } => obstruction.check(&graph, true),
            GraphClaim::Compression { lower, upper, cycle, obstruction, classes } => {
                require(lower <= upper, "the lower bound is above the upper")?;
                if *lower > 0 {
                    check_symmetry(&graph, cycle.as_ref().ok_or("there is no cycle")?, *lower, *upper)?;
                }
                if *upper == 0 {
                    return obstruction.as_ref().ok_or("there is no obstruction")?.check(&graph, false);
                }
                classes.iter().try_for_each(|class| class.check(&graph))?;
                let listing = Support::RestsOn("the search that listed every class of automorphisms");
                Ok(if *upper >= graph.len() { Support::Proved } else { listing })
            }
        }
    }
}

/// The cycle has `lower`-fold symmetry, and no more than `upper`-fold.
fn check_symmetry(graph: &Simple, cycle: &[u64], lower: usize, upper: usize) -> Checked<()> {
    let cycle = graph.hamiltonian(cycle, true)?;
    let count = cycle.len();
    let has_symmetry = |order: usize| {
        count.is_multiple_of(order) && {
            let mut turn = vec![0; count];
            (0..count).for_each(|place| turn[cycle[place]] = cycle[(place + count / order) % count]);
            graph.is_kept_by(&turn)
        }
    };
    require(has_symmetry(lower), "the cycle lacks the symmetry of the lower bound")?;
    require(!(1..=count).skip(upper).any(has_symmetry), "the cycle has more symmetry than the upper bound")
}

impl RefutedClass {
    fn check(&self, graph: &Simple) -> Checked<()> {
        let generator = graph.distinct(&self.generator)?;
        require(
            generator.len() == graph.len() && graph.is_kept_by(&generator),
            "a generator is no automorphism",
        )?;
        let quotient = graph.quotient(&generator, self.order)?;
        if self.obstruction == GraphObstruction::Parity {
            // The colours alternate round a cycle, so a turn swaps them exactly if it is by an odd number of places.
            let colours = graph.colours().ok_or("parity needs a connected bipartite graph")?;
            let swaps = colours.first() != generator.first().map(|&image| &colours[image]);
            return require(swaps == quotient.len().is_multiple_of(2), "a generator has the right parity");
        }
        // In a smaller quotient a loop or two parallel edges are a cycle, and the obstructions do not see those.
        let applies = quotient.len() > 2 || self.obstruction == GraphObstruction::ExhaustiveSearch;
        require(applies, "a quotient is too small for its obstruction")?;
        self.obstruction.check(&quotient, false).map(drop)
    }
}
