//! One quotient's turn: look for a Hamiltonian cycle whose voltage generates K.

use hamlift_base::{Control, Result};
use hamlift_graph::{Outcome, Search};
use hamlift_kernel::Letter;

use crate::{Quotient, search::QuotientGraph, voltage};

/// Steps of backtracking in a proper quotient, and in the whole graph, where finishing is a proof.
const QUOTIENT_STEPS: u64 = 20_000;
pub(super) const WHOLE_GRAPH_STEPS: u64 = 20_000_000;
/// Backtracking has no chance in a larger graph unless it is very thin.
const MOST_FOR_BACKTRACKING: usize = 200_000;

/// A Hamiltonian cycle of a quotient, from vertex 0.
pub(super) struct QuotientCycle {
    pub(super) letters: Vec<Letter>,
    /// The order of its voltage.
    pub(super) order: u64,
}

/// What came of a quotient.
pub(super) enum Attempt {
    /// The voltage of this cycle generates K.
    Lifts(QuotientCycle),
    Fails {
        /// Of the cycles seen, the one that lifts to the fewest.
        best: Option<QuotientCycle>,
        /// Every Hamiltonian cycle of the quotient was seen.
        exhaustive: bool,
    },
}

impl Attempt {
    pub(super) fn new(quotient: &Quotient, seed: u64, control: &mut Control) -> Result<Self> {
        let graph = QuotientGraph::new(quotient);
        let wanted = quotient.subgroup().order().to_u64();
        let mut best: Option<QuotientCycle> = None;
        let outcome = effort(quotient.vertices(), quotient.subgroup().generators().is_empty(), seed)
            .cycle_where(&graph, control, |darts| {
                let letters = graph.letters(darts);
                let order = voltage(quotient, 0, &letters).expect("a cycle is a closed walk").order();
                if best.as_ref().is_none_or(|best| order > best.order) {
                    best = Some(QuotientCycle { letters, order });
                }
                Some(order) == wanted
            })?;
        Ok(match outcome {
            Outcome::Accepted(_) => Self::Lifts(best.expect("the accepted cycle is the best")),
            Outcome::Exhausted => Self::Fails { best, exhaustive: true },
            Outcome::Undecided => Self::Fails { best, exhaustive: false },
        })
    }
}

/// A proper quotient gets a short turn, since another may do. The whole graph is the last resort.
pub(super) fn effort(vertices: usize, is_whole: bool, seed: u64) -> Search {
    let restarts = match vertices {
        ..10_000 if is_whole => 12,
        ..10_000 => 6,
        _ => 3,
    };
    let steps = match vertices {
        MOST_FOR_BACKTRACKING.. => 0,
        _ if is_whole => WHOLE_GRAPH_STEPS,
        _ => QUOTIENT_STEPS + 4 * vertices as u64,
    };
    Search { seed, restarts, steps }
}
