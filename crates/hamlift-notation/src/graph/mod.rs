//! Any graph as text: its formats, its names, and walks in it.

mod input;
mod label;
mod names;
mod read;
mod walk;
pub mod write;

use std::str::FromStr;

use hamlift_base::{Control, Error, Result, text::grouped};
use hashbrown::HashMap;

use self::label::Labels;
pub use self::{
    input::{GraphReading, InputFormat},
    label::Label,
    names::GraphName,
    read::Graphs,
    walk::Walk,
    write::Format,
};
use crate::Space;

/// A graph or a digraph. It may have loops and parallel edges, which `export_graph`
/// keeps, and which play no part in cycles or automorphisms.
///
/// It parses from any [`InputFormat`], and [`Graphs`] reads a stream of them. Vertices go in the order of their
/// numbers or, if any has a name, as they first appear.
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
    format: InputFormat,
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

    /// The graph whose vertices have these labels, in this order. Unless all are numbers, all become names.
    pub fn labelled(labels: Vec<Label>, edges: impl IntoIterator<Item = [usize; 2]>) -> Result<Self> {
        let graph = Self::new(labels.len(), edges)?;
        let names: Vec<String> = labels.iter().map(Label::to_string).collect();
        let numbers: Option<Vec<u64>> = names.iter().map(|name| label::plain_number(name)).collect();
        let graph =
            Self { labels: numbers.map_or_else(|| Labels::of_names(names), Labels::of_numbers), ..graph };
        match (0..).zip(&labels).find(|&(vertex, label)| graph.vertex(label) != Some(vertex)) {
            Some((_, label)) => Err(Error::Invalid(format!("two vertices have the label “{label:.40}”"))),
            None => Ok(graph),
        }
    }

    /// The state graph of a space with at most `limit` states, numbered as `export`
    /// numbers it: breadth first from the start.
    pub fn of_space(space: &Space, limit: usize, control: &mut Control) -> Result<Self> {
        let limit = limit.min(Self::MAX_VERTICES);
        let mut graph = Self::empty(space.states().to_u64().ok_or_else(|| too_many_vertices(limit))?, limit)?;
        graph.directed = space.is_directed();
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
                if graph.directed {
                    graph.join(vertex, end)?;
                } else if end < vertex {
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
            _ => None,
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
        self.labels.get(vertex)
    }

    /// The vertex with this label, counted from 0. The number 7 and the name `7` are one label.
    pub fn vertex(&self, label: &Label) -> Option<usize> {
        match label {
            Label::Number(number) => self.labels.find(itoa::Buffer::new().format(*number), self.vertices),
            Label::Name(name) => self.labels.find(name, self.vertices),
        }
    }

    /// How it was read.
    pub fn input(&self) -> GraphReading {
        GraphReading {
            format: self.format,
            vertices: self.vertices,
            edges: self.edges.len(),
            directed: self.directed,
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
            format: InputFormat::Edges,
            notes: Vec::new(),
        })
    }

    #[inline(always)]
    fn join(&mut self, a: usize, b: usize) -> Result<()> {
        debug_assert!(a.max(b) < self.vertices);
        self.push([a as u32, b as u32])
    }

    #[inline(always)]
    fn push(&mut self, edge: [u32; 2]) -> Result<()> {
        if self.edges.len() >= Self::MAX_EDGES {
            return Err(too_many_edges());
        }
        self.edges.push(edge);
        Ok(())
    }

    /// Adds an entry of a list that may give each edge from both its ends. [`Self::within_limit`] must follow.
    #[inline]
    fn push_listed(&mut self, arc: [u32; 2]) -> Result<()> {
        self.edges.push(arc);
        if self.edges.len() > 2 * Self::MAX_EDGES { Err(too_many_edges()) } else { Ok(()) }
    }

    fn within_limit(self) -> Result<Self> {
        if self.edges.len() > Self::MAX_EDGES { Err(too_many_edges()) } else { Ok(self) }
    }

    fn note_weights(&mut self) {
        self.notes.push("The weights of the graph were left out.".into());
    }

    fn read_as(self, format: InputFormat) -> Self {
        Self { format, ..self }
    }

    /// For formats that may list an edge from both its ends.
    fn without_repeats(mut self) -> Self {
        if !self.directed {
            self.edges.iter_mut().for_each(|edge| edge.sort_unstable());
        }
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
