//! Any graph, as a certificate numbers it: its Hamiltonian cycles and paths, and the most symmetric of them.
//!
//! `hamlift-graph` does the searching. This module poses the question to it, and turns its "no" into the kernel's
//! [`Obstruction`](hamlift_kernel::Obstruction).

mod compression;
mod decide;
mod evidence;
mod reduced;
mod ring;

use hamlift_base::{Control, Result, text::grouped};
use hamlift_graph::{Graph, Vertex};
use hamlift_kernel::NumberedGraph;

pub use compression::{Ladder, MOST_TO_CLASS, MOST_VERTICES, Rung, largest_turn};
pub use decide::{Decision, Effort, decide};
pub use reduced::enumerate_cycles;
pub use ring::Ring;

/// The graph as the searches take it: counted from 0, without loops, parallel edges or directions.
fn underlying(graph: &NumberedGraph, control: &Control) -> Result<Graph> {
    let index = |number: u64| (number - graph.first) as usize;
    simple_graph(graph.vertices, graph.edges.iter().map(|edge| edge.map(index)), control)
}

fn simple_graph(
    vertices: usize,
    edges: impl ExactSizeIterator<Item = [usize; 2]>,
    control: &Control,
) -> Result<Graph> {
    let bytes = 32 * edges.len() as u64 + 16 * vertices as u64;
    control.reserve(bytes, || format!("a graph of {} edges", grouped(edges.len())))?;
    let edges: Vec<_> = edges.map(|edge| edge.map(Vertex::new)).collect();
    let graph = Graph::from_edges(vertices, &edges);
    Ok(match graph.simple() {
        std::borrow::Cow::Owned(simple) => simple,
        std::borrow::Cow::Borrowed(_) => graph,
    })
}
