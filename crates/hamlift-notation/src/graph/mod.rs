//! Any graph as text: its formats, its names, and walks in it.

mod names;
mod read;
mod walk;
pub mod write;

use std::{fmt, str::FromStr};

use hamlift_base::{Control, Error, Result, text::grouped};
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

pub use self::{names::GraphName, read::Graphs, write::Format};
use crate::Space;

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

/// A graph or a digraph. It may have loops and parallel edges, which `export_graph`
/// keeps, and which play no part in cycles or automorphisms.
///
/// It parses from graph6, sparse6, a list of edges or of neighbours, an adjacency matrix, TSPLIB's HCP, DIMACS,
/// an LCF code or a [name](GraphName). [`Graphs`] reads a stream of them.
///
/// ```
/// use hamlift_notation::graph::Graph;
///
/// for text in ["petersen", "IheA@GUAo", "gp:5,2", "kneser:5,2"] {
///     let graph: Graph = text.parse()?;
///     assert_eq!((graph.vertices(), graph.edges().len()), (10, 15));
/// }
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph {
    vertices: usize,
    edges: Vec<[u32; 2]>,
    directed: bool,
    fixed: Vec<[u32; 2]>,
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

    /// The state graph of an undirected space with at most `limit` states, numbered as `export`
    /// numbers it: breadth first from the start.
    pub fn of_space(space: &Space, limit: usize, control: &mut Control) -> Result<Self> {
        if space.is_directed() {
            return Err(Error::Invalid(
                "this takes an undirected graph, and the Cayley graph is directed".into(),
            ));
        }
        let limit = limit.min(Self::MAX_VERTICES);
        let mut graph = Self::empty(space.states().to_u64().ok_or_else(|| too_many_vertices(limit))?, limit)?;
        let mut numbers = HashMap::with_hasher(foldhash::fast::FixedState::default());
        let mut queue = std::collections::VecDeque::from([space.start()]);
        numbers.insert(space.start(), 0);
        for vertex in 0..graph.vertices {
            control.tick("building the graph", vertex as u64, graph.vertices as u64)?;
            let state = queue.pop_front().expect("every state is reached");
            for next in space.moves().iter().filter_map(|&letter| space.step(&state, letter)) {
                let unused = numbers.len();
                let end = *numbers.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    unused
                });
                if end < vertex {
                    graph.join(end, vertex)?;
                }
            }
        }
        Ok(graph)
    }

    /// The same vertices, with each edge as an arc from its first end to its second.
    #[must_use]
    pub fn directed(self) -> Self {
        Self { directed: true, ..self }
    }

    /// Whether the edges are arcs.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The edges that a cycle must use, as TSPLIB's `FIXED_EDGES_SECTION` lists them. They are among the edges.
    pub fn fixed_edges(&self) -> impl ExactSizeIterator<Item = [usize; 2]> {
        self.fixed.iter().map(|edge| edge.map(|end| end as usize))
    }

    /// The first label, if the labels are consecutive numbers.
    pub fn numbered_from(&self) -> Option<u64> {
        match self.labels {
            Labels::From(first) => Some(first),
            Labels::Listed(_) => None,
        }
    }

    /// The number of vertices.
    pub fn vertices(&self) -> usize {
        self.vertices
    }

    /// The edges, with vertices counted from 0 whatever their labels.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = [usize; 2]> {
        self.edges.iter().map(|edge| edge.map(|end| end as usize))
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
            directed: false,
            fixed: Vec::new(),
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
        self.edges.push([a as u32, b as u32]);
        Ok(())
    }

    /// For formats that may list an edge from both its ends.
    fn without_repeats(mut self) -> Self {
        self.edges.iter_mut().for_each(|edge| edge.sort_unstable());
        self.edges.sort_unstable();
        self.edges.dedup();
        self
    }
}

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Graphs::new(text.as_bytes()).only()
    }
}

/// The refusal of a graph with more than `limit` vertices.
pub fn too_many_vertices(limit: usize) -> Error {
    Error::Limit(format!("the graph is past the limit of {} vertices", grouped(limit)))
}

fn too_many_edges() -> Error {
    Error::Limit(format!("the graph is past the limit of {} edges", grouped(Graph::MAX_EDGES)))
}
