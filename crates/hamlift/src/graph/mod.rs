//! Any graph: finding and checking its Hamiltonian cycles.

mod check;
mod find;
mod proof;
mod ring;

use hamlift_base::text::grouped;
use hamlift_graph::Vertex;

pub use check::{GraphReport, check_graph, graph_lcf};
pub(crate) use find::Decision;
pub use find::{GraphAnswer, GraphOptions, enumerate_graph, find_in_graph};
pub(crate) use hamlift_notation::graph::too_many_vertices;
pub use hamlift_notation::graph::{Graph, GraphName, Graphs, Label};

pub(crate) use proof::{Certify, Proof, Refutation, Subject};
pub(crate) use ring::Ring;

use crate::{Control, Error, Result};

/// The graph as the searches take it: without loops or parallel edges. They know neither arcs nor fixed edges.
pub(crate) fn search_graph(graph: &Graph, control: &Control) -> Result<hamlift_graph::Graph> {
    if graph.is_directed() {
        return Err(Error::Invalid("this takes an undirected graph, and the input is a digraph".into()));
    }
    if graph.fixed_edges().len() > 0 {
        return Err(Error::Invalid(
            "this cannot hold a cycle to the graph's fixed edges. Delete FIXED_EDGES_SECTION to ask for any cycle".into(),
        ));
    }
    let edges = graph.edges().len();
    let bytes = 32 * edges as u64 + 16 * graph.vertices() as u64;
    control.reserve(bytes, || format!("a graph of {} edges", grouped(edges)))?;
    let edges: Vec<_> = graph.edges().map(|edge| edge.map(Vertex::new)).collect();
    let graph = hamlift_graph::Graph::from_edges(graph.vertices(), &edges);
    Ok(match graph.simple() {
        std::borrow::Cow::Owned(simple) => simple,
        std::borrow::Cow::Borrowed(_) => graph,
    })
}

pub(crate) fn labels_of(graph: &Graph, vertices: &[Vertex]) -> Vec<Label> {
    vertices.iter().map(|vertex| graph.label(vertex.index())).collect()
}
