//! A search's refutation, in the numbers of a certificate.

use hamlift_graph::{Edge, Graph, Hint, Line, Literal, Vertex};
use hamlift_kernel::{Inference, MAX_REFUTATION};

/// What the vertices and edges of a search are in the graph that the kernel sees.
pub(crate) enum Numbering<'a> {
    /// The same, of which there are so many vertices.
    Same { vertices: usize },
    /// The search was of a quotient.
    Orbits {
        /// By vertex, its orbit.
        vertices: &'a [Vec<usize>],
        /// By edge, the least in its orbit.
        edges: &'a [Edge],
    },
}

impl Numbering<'_> {
    pub(crate) fn of_graph(graph: &Graph) -> Self {
        Self::Same { vertices: graph.vertex_count() }
    }

    /// The lines for the kernel, unless their cuts alone are past its limit.
    pub(crate) fn inferences(&self, lines: Vec<Line>) -> Option<Vec<Inference>> {
        let vertices = match self {
            Self::Same { vertices } => *vertices,
            Self::Orbits { vertices, .. } => vertices.len() * vertices[0].len(),
        };
        let mut room = MAX_REFUTATION;
        let mut cut = |mut cut: Vec<usize>| {
            // The kernel reads each vertex, and two edges or more at it.
            room = room.checked_sub(3 * cut.len())?;
            cut.sort_unstable();
            Some(Inference::Cut { cut })
        };
        let rule = |hint| match hint {
            Hint::Degree(vertex) => self.above(vertex).next().expect("an orbit has a vertex"),
            Hint::Line(line) => vertices + line.index(),
        };
        let inference = |line| match line {
            Line::Cut(set) => cut(set.into_iter().flat_map(|vertex| self.above(vertex)).collect()),
            Line::Required { cause, .. } => cut(cause.into_iter().map(Vertex::index).collect()),
            Line::Clause { literals, hints } => Some(Inference::Clause {
                clause: literals.into_iter().map(|literal| self.literal(literal)).collect(),
                by: hints.into_iter().map(rule).collect(),
            }),
        };
        lines.into_iter().map(inference).collect()
    }

    fn above(&self, vertex: Vertex) -> impl Iterator<Item = usize> {
        let (itself, orbit) = match self {
            Self::Same { .. } => (Some(vertex.index()), &[][..]),
            Self::Orbits { vertices, .. } => (None, &vertices[vertex][..]),
        };
        itself.into_iter().chain(orbit.iter().copied())
    }

    fn literal(&self, literal: Literal) -> i32 {
        let edge = match self {
            Self::Same { .. } => literal.edge(),
            Self::Orbits { edges, .. } => edges[literal.edge()],
        };
        let number = i32::try_from(edge.index() + 1).expect("a graph has fewer than 2³¹ edges");
        if literal.is_in() { number } else { -number }
    }
}
