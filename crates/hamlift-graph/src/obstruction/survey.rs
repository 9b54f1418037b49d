//! One depth-first search that finds a graph's component, its colours and its worst cut vertex.

use hamlift_base::{Control, Result};

use super::STAGE;
use crate::{Graph, Vertex, index::narrow};

const UNREACHED: u32 = u32::MAX;

/// What is known of the component of vertex 0.
pub(super) struct Survey {
    /// By vertex, its depth in the search tree.
    depths: Vec<u32>,
    pub(super) reached: usize,
    pub(super) bipartite: bool,
    /// The vertex whose removal leaves the most parts, and their number.
    pub(super) cut: Vertex,
    pub(super) parts: usize,
}

/// A vertex on the path from the root.
struct Visit<I> {
    vertex: Vertex,
    neighbours: I,
    /// The least depth that one edge reaches from its subtree.
    low: u32,
    /// The parts found so far that its removal would leave.
    parts: u32,
}

impl Survey {
    /// Hopcroft and Tarjan's search: a subtree with no edge above its parent is a part of its own without it.
    pub(super) fn new(graph: &Graph, control: &mut Control) -> Result<Self> {
        let depths = vec![UNREACHED; graph.vertex_count()];
        let mut survey = Self { depths, reached: 1, bipartite: true, cut: Vertex::FIRST, parts: 0 };
        // Every vertex but the root has one part above it.
        let visit = |vertex, depth: u32| Visit {
            vertex,
            neighbours: graph.neighbours(vertex),
            low: depth,
            parts: u32::from(depth > 0),
        };
        let mut ancestors = Vec::new();
        let mut current = visit(Vertex::FIRST, 0);
        survey.depths[Vertex::FIRST] = 0;
        loop {
            let depth = narrow(ancestors.len());
            if let Some(child) = survey.next_child(&mut current, depth) {
                control.tick(STAGE, survey.reached as u64, graph.vertex_count() as u64)?;
                survey.reached += 1;
                survey.depths[child] = depth + 1;
                ancestors.push(std::mem::replace(&mut current, visit(child, depth + 1)));
                continue;
            }
            if current.parts as usize > survey.parts {
                (survey.cut, survey.parts) = (current.vertex, current.parts as usize);
            }
            let Some(mut parent) = ancestors.pop() else { return Ok(survey) };
            parent.parts += u32::from(current.low + 1 >= depth);
            parent.low = parent.low.min(current.low);
            current = parent;
        }
    }

    /// The next neighbour that is not yet reached. The edges to the others are noted on the way.
    #[inline]
    fn next_child(&mut self, visit: &mut Visit<impl Iterator<Item = Vertex>>, depth: u32) -> Option<Vertex> {
        for neighbour in &mut visit.neighbours {
            let other_depth = self.depths[neighbour];
            if other_depth == UNREACHED {
                return Some(neighbour);
            }
            visit.low = visit.low.min(other_depth);
            self.bipartite &= other_depth % 2 != depth % 2;
        }
        None
    }

    pub(super) fn has_reached(&self, vertex: Vertex) -> bool {
        self.depths[vertex] != UNREACHED
    }

    /// Whether a vertex that was reached has the colour of vertex 0.
    pub(super) fn is_even(&self, vertex: Vertex) -> bool {
        self.depths[vertex].is_multiple_of(2)
    }
}
