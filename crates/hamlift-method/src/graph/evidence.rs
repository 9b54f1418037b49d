//! What a search has against a cycle, as the kernel's obstruction and in the numbers of a certificate.

use hamlift_graph::{Edge, Graph, Hint, Line, Literal, Vertex};
use hamlift_kernel::{Colours, Inference, MAX_REFUTATION, Obstruction};

/// What the vertices of a search are in the graph that the kernel sees.
#[derive(Clone, Copy)]
pub(super) struct Numbering<'a> {
    /// The number of that graph's least vertex.
    pub(super) first: u64,
    /// How many it has.
    pub(super) vertices: usize,
    /// If the search was of a quotient, the orbit that each vertex stands for.
    pub(super) orbits: Option<&'a [Vec<usize>]>,
}

impl Numbering<'_> {
    pub(super) fn of_graph(graph: &Graph, first: u64) -> Self {
        Self { first, vertices: graph.vertex_count(), orbits: None }
    }

    pub(super) fn numbers(self, vertices: impl IntoIterator<Item = Vertex>) -> Vec<u64> {
        vertices.into_iter().map(|vertex| self.number(vertex)).collect()
    }

    /// An obstruction that was found in the search's own numbers.
    pub(super) fn obstruction(self, mut found: Obstruction) -> Obstruction {
        let renumber = |number: &mut u64| *number = self.number(Vertex::new(*number as usize));
        match &mut found {
            Obstruction::Disconnected { part: vertices }
            | Obstruction::Degree { vertices }
            | Obstruction::Colours(Colours::Larger { larger: vertices }) => {
                vertices.iter_mut().for_each(renumber)
            }
            Obstruction::CutVertex { vertex } => renumber(vertex),
            Obstruction::ForcedEdges { forcing, stranded, cycle } => {
                forcing.iter_mut().chain(stranded).chain(cycle.iter_mut().flatten()).for_each(renumber)
            }
            _ => {}
        }
        found
    }

    /// An exhaustive search, with its lines if it kept them. For a quotient, `edges` has the least in each orbit.
    pub(super) fn refutation(self, lines: Option<Vec<Line>>, edges: Option<&[Edge]>) -> Obstruction {
        match lines.and_then(|lines| self.inferences(lines, edges)) {
            Some(lines) => Obstruction::Refutation { lines },
            None => Obstruction::ExhaustiveSearch {},
        }
    }

    /// There are none if their cuts alone are past the kernel's limit.
    fn inferences(self, lines: Vec<Line>, edges: Option<&[Edge]>) -> Option<Vec<Inference>> {
        let mut room = MAX_REFUTATION;
        let mut cut = |mut cut: Vec<usize>| {
            // The kernel reads each vertex, and two edges or more at it.
            room = room.checked_sub(3 * cut.len())?;
            cut.sort_unstable();
            Some(Inference::Cut { cut })
        };
        let rule = |hint| match hint {
            Hint::Degree(vertex) => self.least_above(vertex),
            Hint::Line(line) => self.vertices + line.index(),
        };
        let literal = |literal: Literal| {
            let edge = edges.map_or(literal.edge(), |edges| edges[literal.edge()]);
            let number = i32::try_from(edge.index() + 1).expect("a graph has fewer than 2³¹ edges");
            if literal.is_in() { number } else { -number }
        };
        let inference = |line| match (line, self.orbits) {
            (Line::Cut(set), Some(orbits)) => {
                cut(set.into_iter().flat_map(|vertex| &orbits[vertex]).copied().collect())
            }
            (Line::Cut(set) | Line::Required { cause: set, .. }, _) => {
                cut(set.into_iter().map(Vertex::index).collect())
            }
            (Line::Clause { literals, hints }, _) => Some(Inference::Clause {
                clause: literals.into_iter().map(literal).collect(),
                by: hints.into_iter().map(rule).collect(),
            }),
        };
        lines.into_iter().map(inference).collect()
    }

    fn number(self, vertex: Vertex) -> u64 {
        self.first + self.least_above(vertex) as u64
    }

    fn least_above(self, vertex: Vertex) -> usize {
        self.orbits.map_or(vertex.index(), |orbits| orbits[vertex][0])
    }
}
