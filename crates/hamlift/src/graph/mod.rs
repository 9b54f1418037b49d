//! Any undirected graph: reading it, naming it, and finding and checking its Hamiltonian cycles.

mod check;
mod find;
mod names;
mod proof;
mod read;
mod ring;

use std::{fmt, str::FromStr};

use hamlift_base::text::grouped;
use hamlift_graph::Vertex;
use serde::{Deserialize, Serialize};

pub use check::{GraphReport, check_graph, graph_lcf};
pub(crate) use find::Decision;
pub use find::{GraphAnswer, GraphOptions, enumerate_graph, find_in_graph};
pub use hamlift_verify::graph::{GraphCertificate, ObstructionKind};
pub use names::GraphName;
pub(crate) use proof::{Proof, Refutation, Subject};
pub use read::Graphs;
pub(crate) use ring::Ring;

use crate::{Control, Error, Quotient, Result, Space, Subgroup};

/// A vertex as its input calls it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Label {
    /// A number below 2⁵³.
    Number(u64),
    /// Anything else.
    Name(String),
}

impl Label {
    /// Spreadsheets and NumPy write 7 as `7.0` or `7E+00`.
    fn read(word: &str) -> Self {
        let as_float = || {
            let value = word.parse::<f64>().ok().filter(|_| word.contains(['.', '+']))?;
            (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
        };
        let number = word.parse().ok().or_else(as_float).filter(|&number| number < 1 << 53);
        number.map_or_else(|| Self::Name(word.into()), Self::Number)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Labels {
    /// Consecutive numbers from this one.
    From(u64),
    /// In increasing order.
    Listed(Vec<Label>),
}

/// An undirected graph. It may have loops and parallel edges, which [`export_graph`](crate::export_graph)
/// keeps, and which play no part in cycles or automorphisms.
///
/// It parses from graph6, sparse6, a list of edges or of neighbours, an adjacency matrix, TSPLIB's HCP, DIMACS,
/// an LCF code or a [name](GraphName). [`Graphs`] reads a stream of them.
///
/// ```
/// use hamlift::Graph;
///
/// for text in ["petersen", "IheA@GUAo", "gp:5,2", "kneser:5,2"] {
///     let graph: Graph = text.parse()?;
///     assert_eq!((graph.vertices(), graph.edges().len()), (10, 15));
/// }
/// # Ok::<(), hamlift::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph {
    vertices: usize,
    edges: Vec<[Vertex; 2]>,
    labels: Labels,
    notes: Vec<String>,
}

impl Graph {
    /// The most vertices that a graph may have.
    pub const MAX_VERTICES: usize = 1_000_000;

    /// The most edges.
    pub const MAX_EDGES: usize = 10_000_000;

    /// The graph on the vertices 0, 1, … with these edges.
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Result<Self> {
        let mut graph = Self::empty(vertices as u64, Self::MAX_VERTICES)?;
        for edge in edges {
            if let Some(end) = edge.into_iter().find(|&end| end >= vertices) {
                return Err(Error::Invalid(format!(
                    "an edge ends at {end}, and the vertices are below {vertices}"
                )));
            }
            graph.join(edge[0], edge[1])?;
        }
        Ok(graph)
    }

    /// The state graph of an undirected space with at most `limit` states, numbered as [`export`](crate::export)
    /// numbers it: breadth first from the start.
    pub fn of_space(space: &Space, limit: usize, control: &mut Control) -> Result<Self> {
        if space.is_directed() {
            return Err(Error::Invalid(
                "this takes an undirected graph, and the Cayley graph is directed".into(),
            ));
        }
        let limit = limit.min(Self::MAX_VERTICES);
        let mut graph = Self::empty(space.states().to_u64().ok_or_else(|| too_many_vertices(limit))?, limit)?;
        let states = Quotient::new(space, &Subgroup::generated(space, Vec::new()), control)?;
        for vertex in 0..states.vertices() as u32 {
            let ends = space.moves().iter().filter_map(|&letter| states.next(vertex, letter));
            for end in ends.filter(|&end| end < vertex) {
                graph.join(end as usize, vertex as usize)?;
            }
        }
        Ok(graph)
    }

    /// The number of vertices.
    pub fn vertices(&self) -> usize {
        self.vertices
    }

    /// The edges, with vertices counted from 0 whatever their labels.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = [usize; 2]> {
        self.edges.iter().map(|edge| edge.map(Vertex::index))
    }

    /// What the input calls a vertex.
    ///
    /// # Panics
    /// If there is no such vertex.
    pub fn label(&self, vertex: usize) -> Label {
        assert!(vertex < self.vertices, "there is no vertex {vertex}");
        match &self.labels {
            Labels::From(first) => Label::Number(first + vertex as u64),
            Labels::Listed(labels) => labels[vertex].clone(),
        }
    }

    /// The vertex with this label, counted from 0.
    pub fn vertex(&self, label: &Label) -> Option<usize> {
        match (&self.labels, label) {
            (Labels::From(first), Label::Number(number)) => number
                .checked_sub(*first)
                .filter(|&index| index < self.vertices as u64)
                .map(|index| index as usize),
            (Labels::From(_), Label::Name(_)) => None,
            (Labels::Listed(labels), _) => labels.binary_search(label).ok(),
        }
    }

    /// Sentences on what the reader left out of the text, such as weights.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn empty(vertices: u64, limit: usize) -> Result<Self> {
        if vertices > limit as u64 {
            return Err(too_many_vertices(limit));
        }
        Ok(Self {
            vertices: vertices as usize,
            edges: Vec::new(),
            labels: Labels::From(0),
            notes: Vec::new(),
        })
    }

    #[inline(always)]
    fn join(&mut self, a: usize, b: usize) -> Result<()> {
        debug_assert!(a.max(b) < self.vertices);
        if self.edges.len() == Self::MAX_EDGES {
            return Err(too_many_edges());
        }
        self.edges.push([Vertex::new(a), Vertex::new(b)]);
        Ok(())
    }

    /// For formats that may list an edge from both its ends.
    fn without_repeats(mut self) -> Self {
        self.edges.iter_mut().for_each(|edge| edge.sort_unstable());
        self.edges.sort_unstable();
        self.edges.dedup();
        self
    }

    /// The graph as the searches take it: without loops or parallel edges.
    pub(crate) fn simple(&self, control: &Control) -> Result<hamlift_graph::Graph> {
        let bytes = 32 * self.edges.len() as u64 + 16 * self.vertices as u64;
        control.reserve(bytes, || format!("a graph of {} edges", grouped(self.edges.len())))?;
        let graph = hamlift_graph::Graph::from_edges(self.vertices, &self.edges);
        Ok(match graph.simple() {
            std::borrow::Cow::Owned(simple) => simple,
            std::borrow::Cow::Borrowed(_) => graph,
        })
    }

    pub(crate) fn labels_of(&self, vertices: &[Vertex]) -> Vec<Label> {
        vertices.iter().map(|vertex| self.label(vertex.index())).collect()
    }
}

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Graphs::new(text.as_bytes()).only()
    }
}

pub(crate) fn too_many_vertices(limit: usize) -> Error {
    Error::Limit(format!("the graph is past the limit of {} vertices", grouped(limit)))
}

fn too_many_edges() -> Error {
    Error::Limit(format!("the graph is past the limit of {} edges", grouped(Graph::MAX_EDGES)))
}
