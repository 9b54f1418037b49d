//! The search for the most symmetric Hamiltonian cycle of a graph.
//!
//! A cycle is k-symmetric if an automorphism turns it by n/k places. All the orbits of that automorphism have k
//! vertices, and the cycle is the lift of a Hamiltonian cycle of the quotient whose voltage generates it. So the
//! paper's method decides each k, with K running through the classes of such subgroups.

mod classes;
mod ladder;
mod learning;
mod voltage;

use hamlift_base::{Control, Error, Result};
use hamlift_graph::{Graph, Search, Vertex, automorphisms, two_colours};
use hamlift_group::WidePerm;
use hamlift_kernel::NumberedGraph;

use classes::{Candidates, order_of};
pub use ladder::{Ladder, MOST_TO_CLASS, Rung};
use voltage::VoltageGraph;

use super::{Decision, underlying};

/// The most vertices whose automorphisms are searched for.
pub const MOST_VERTICES: usize = 100_000;

/// For `find`, which wants any cycle and no proof, a sample of a larger group serves as well.
const MOST_TO_CLASS_IN_PASSING: u64 = 100_000;

/// A Hamiltonian cycle of a connected graph from a short search of each quotient, if the graph is not too large.
pub(super) fn symmetric_cycle(
    graph: &Graph,
    seed: u64,
    control: &mut Control,
) -> Result<Option<Vec<Vertex>>> {
    if graph.vertex_count() > MOST_VERTICES {
        return Ok(None);
    }
    let group = match automorphisms(graph, control) {
        Err(Error::Memory { .. }) => return Ok(None),
        group => group?,
    };
    let colours = two_colours(graph, control)?;
    for generator in Candidates::new(graph, &group, MOST_TO_CLASS_IN_PASSING, seed, control)?.generators {
        if !fails_parity(colours.as_deref(), &generator)
            && let Decision::Found(cycle) =
                VoltageGraph::new(graph, 0, &generator).search(&search_in_round(seed, 0), control)?
        {
            return Ok(Some(cycle));
        }
    }
    Ok(None)
}

/// The orbits of the largest semiregular automorphism that a short look finds, each in its order.
pub fn largest_turn(graph: &NumberedGraph, control: &mut Control) -> Result<Vec<Vec<usize>>> {
    let simple = underlying(graph, control)?;
    let group = automorphisms(&simple, control)?;
    let candidates = Candidates::new(&simple, &group, MOST_TO_CLASS_IN_PASSING, 0, control)?.generators;
    Ok(candidates.first().unwrap_or(&WidePerm::identity(graph.vertices)).cycles())
}

/// Each round searches four times as long as the one before.
fn search_in_round(seed: u64, round: u32) -> Search {
    let steps = 4u64.saturating_pow(round).saturating_mul(20_000);
    Search { seed: seed.wrapping_add(round.into()), restarts: 3 + 3 * round.min(5), steps }
}

/// The colours alternate round a cycle of a bipartite graph, so a turn swaps them exactly if it is by an odd
/// number of places.
fn fails_parity(colours: Option<&[bool]>, generator: &WidePerm) -> bool {
    let places = generator.degree() / order_of(generator);
    colours.is_some_and(|colours| (colours[0] != colours[generator.image(0)]) == places.is_multiple_of(2))
}
