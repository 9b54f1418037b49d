//! Any graph: finding and checking its Hamiltonian cycles.

mod certify;
mod check;
mod find;
mod proof;

use hamlift_graph::Vertex;

pub(crate) use certify::{Certify, Ends};
pub use check::{GraphReport, check_graph, graph_lcf};
pub(crate) use find::confirm_count;
pub use find::{GraphAnswer, GraphOptions, enumerate_graph, find_in_graph};
pub(crate) use hamlift_notation::graph::too_many_vertices;
pub use hamlift_notation::graph::{Graph, GraphName, Graphs, Label};

pub use proof::Witness;
pub(crate) use proof::{Proof, Subject, unchecked};

pub(crate) fn labels_of(graph: &Graph, vertices: &[Vertex]) -> Vec<Label> {
    vertices.iter().map(|vertex| graph.label(vertex.index())).collect()
}
