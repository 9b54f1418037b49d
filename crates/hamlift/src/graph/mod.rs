//! Any graph: finding and checking its Hamiltonian cycles.

mod certify;
mod check;
mod decide;
mod find;
mod proof;
mod refutation;
mod ring;

use hamlift_base::text::grouped;
use hamlift_graph::Vertex;

pub(crate) use certify::{Certify, Ends};
pub use check::{GraphReport, check_graph, graph_lcf};
pub(crate) use decide::{CycleSearch, Decision, decide};
pub use find::{GraphAnswer, GraphOptions, enumerate_graph, find_in_graph};
pub(crate) use hamlift_notation::graph::too_many_vertices;
pub use hamlift_notation::graph::{Graph, GraphName, Graphs, Label};

pub use proof::Witness;
pub(crate) use proof::{Argument, Proof, Subject, unchecked};
pub(crate) use refutation::Numbering;
pub(crate) use ring::Ring;

use crate::{Control, Result};

/// The graph as the searches take it: without loops, parallel edges or directions.
pub(crate) fn simple_graph(
    vertices: usize,
    edges: impl ExactSizeIterator<Item = [usize; 2]>,
    control: &Control,
) -> Result<hamlift_graph::Graph> {
    let bytes = 32 * edges.len() as u64 + 16 * vertices as u64;
    control.reserve(bytes, || format!("a graph of {} edges", grouped(edges.len())))?;
    let edges: Vec<_> = edges.map(|edge| edge.map(Vertex::new)).collect();
    let graph = hamlift_graph::Graph::from_edges(vertices, &edges);
    Ok(match graph.simple() {
        std::borrow::Cow::Owned(simple) => simple,
        std::borrow::Cow::Borrowed(_) => graph,
    })
}

pub(crate) fn labels_of(graph: &Graph, vertices: &[Vertex]) -> Vec<Label> {
    vertices.iter().map(|vertex| graph.label(vertex.index())).collect()
}
