//! A graph whose edges are numbered, for the searches that choose edges and do not walk.

use crate::{
    Edge, Graph, Vertex,
    graph::running_totals,
    index::{narrow, widen},
};

/// An undirected graph without loops. It may have parallel edges.
pub(crate) struct Incidence {
    ends: Vec<[Vertex; 2]>,
    /// Vertex v has `edges[firsts[v]..firsts[v + 1]]`.
    firsts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Incidence {
    pub(crate) fn new(vertices: usize, ends: Vec<[Vertex; 2]>) -> Self {
        let mut degrees = vec![0; vertices];
        ends.as_flattened().iter().for_each(|&end| degrees[end] += 1);
        let firsts = running_totals(degrees.into_iter());
        let mut unused = firsts.clone();
        let mut edges = vec![Edge::new(0); 2 * ends.len()];
        for (place, &end) in ends.as_flattened().iter().enumerate() {
            edges[widen(unused[end])] = Edge::new(place / 2);
            unused[end] += 1;
        }
        Self { ends, firsts, edges }
    }

    /// The edges of a simple graph, in increasing order of their lesser and then their greater ends.
    pub(crate) fn of(graph: &Graph) -> Self {
        let mut ends: Vec<_> = graph.edges().map(|dart| [graph.tail(dart), graph.head(dart)]).collect();
        ends.sort_unstable();
        Self::new(graph.vertex_count(), ends)
    }

    pub(crate) fn to_graph(&self) -> Graph {
        Graph::from_edges(self.vertex_count(), &self.ends)
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn vertices(&self) -> impl Iterator<Item = Vertex> + use<> {
        (0..self.vertex_count()).map(Vertex::new)
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        (0..self.edge_count()).map(Edge::new)
    }

    #[inline]
    pub(crate) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge]
    }

    /// The end of `edge` that is not `end`.
    #[inline]
    pub(crate) fn across(&self, edge: Edge, end: Vertex) -> Vertex {
        let [a, b] = self.ends[edge];
        if a == end { b } else { a }
    }

    #[inline]
    pub(crate) fn at(&self, vertex: Vertex) -> &[Edge] {
        &self.edges[widen(self.firsts[vertex])..widen(self.firsts[vertex.index() + 1])]
    }

    pub(crate) fn degree(&self, vertex: Vertex) -> u32 {
        narrow(self.at(vertex).len())
    }

    pub(crate) fn between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        self.at(a).iter().copied().find(|&edge| self.across(edge, a) == b)
    }

    /// The edges with one end in `set`. `inside` is scratch space: all false, by vertex.
    pub(crate) fn leaving(&self, set: &[Vertex], inside: &mut [bool]) -> Vec<Edge> {
        set.iter().for_each(|&vertex| inside[vertex] = true);
        let mut leaving = Vec::new();
        for &vertex in set {
            leaving.extend(self.at(vertex).iter().filter(|&&edge| !inside[self.across(edge, vertex)]));
        }
        set.iter().for_each(|&vertex| inside[vertex] = false);
        leaving
    }

    /// From vertex 0, the vertices of the Hamiltonian cycle that has these edges.
    pub(crate) fn tour(&self, cycle: &[Edge]) -> Vec<Vertex> {
        let mut unused = vec![false; self.edge_count()];
        cycle.iter().for_each(|&edge| unused[edge] = true);
        let onward = |&vertex: &Vertex| {
            let edge = *self.at(vertex).iter().find(|&&edge| unused[edge])?;
            unused[edge] = false;
            Some(self.across(edge, vertex))
        };
        std::iter::successors(Some(Vertex::FIRST), onward).take(self.vertex_count()).collect()
    }
}
