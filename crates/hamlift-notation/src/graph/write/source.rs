//! What the writers need of a graph, from a quotient or from a graph that was read.

use crate::{Letter, graph::Graph};

/// An edge, with the letter that leads from `from` to `to`, if it has one.
#[derive(Clone, Copy)]
pub struct Arc {
    /// The tail.
    pub from: u32,
    /// The head.
    pub to: u32,
    /// The letter.
    pub letter: Option<Letter>,
}

/// What a quotient knows of an edge. Both are as read from the edge's `from`.
pub struct Marks<'a> {
    /// The name of its letter.
    pub letter: &'a str,
    /// Its voltage, in a proper quotient.
    pub voltage: Option<String>,
}

/// A graph that can be written.
pub trait Source {
    /// The number of vertices.
    fn vertices(&self) -> u32;

    /// Whether the edges are arcs.
    fn is_directed(&self) -> bool;

    /// A line for a comment.
    fn title(&self) -> String;

    /// What a vertex is called.
    fn label(&self, vertex: u32) -> String;

    /// The edges that leave `vertex` or, if undirected, join it to itself or to a lesser vertex.
    fn arcs_at(&self, vertex: u32) -> Vec<Arc>;

    /// What is known of an edge beside its ends.
    fn marks(&self, arc: Arc) -> Option<Marks<'_>>;

    /// The edges that a cycle must use.
    fn fixed_edges(&self) -> &[[u32; 2]] {
        &[]
    }

    /// The other ends of the edges [at](Self::arcs_at) `vertex`, in increasing order.
    fn other_ends(&self, vertex: u32) -> Vec<u32> {
        let other = |arc: &Arc| if arc.from == vertex { arc.to } else { arc.from };
        let mut ends: Vec<u32> = self.arcs_at(vertex).iter().map(other).collect();
        ends.sort_unstable();
        ends
    }
}

/// A graph with its edges in the order of their greater ends, or its arcs in that of their tails.
pub(super) struct Sorted<'a> {
    graph: &'a Graph,
    /// That end, then the other.
    edges: Vec<[u32; 2]>,
}

impl<'a> Sorted<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let turned = |&[a, b]: &[u32; 2]| if graph.directed { [a, b] } else { [a.max(b), a.min(b)] };
        let mut edges: Vec<_> = graph.edges.iter().map(turned).collect();
        edges.sort_unstable();
        Self { graph, edges }
    }
}

impl Source for Sorted<'_> {
    fn vertices(&self) -> u32 {
        self.graph.vertices() as u32
    }

    fn is_directed(&self) -> bool {
        self.graph.directed
    }

    fn fixed_edges(&self) -> &[[u32; 2]] {
        &self.graph.fixed
    }

    fn title(&self) -> String {
        format!("{} vertices and {} edges", self.graph.vertices(), self.edges.len())
    }

    fn label(&self, vertex: u32) -> String {
        self.graph.label(vertex as usize).to_string()
    }

    fn arcs_at(&self, vertex: u32) -> Vec<Arc> {
        let onward = &self.edges[self.edges.partition_point(|edge| edge[0] < vertex)..];
        let own = onward.iter().take_while(|edge| edge[0] == vertex);
        let turned = own.map(|&[own, other]| if self.graph.directed { [own, other] } else { [other, own] });
        turned.map(|[from, to]| Arc { from, to, letter: None }).collect()
    }

    fn marks(&self, _: Arc) -> Option<Marks<'_>> {
        None
    }
}
