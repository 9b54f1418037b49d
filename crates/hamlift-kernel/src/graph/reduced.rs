//! Paths, given ends, arcs and fixed edges, each reduced to a plain cycle by adding vertices.

use super::NumberedGraph;
use crate::Goal;

/// A simple graph that has a Hamiltonian cycle exactly if a graph of two vertices or more has the walk that is asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReducedGraph {
    /// How many there are. The graph's own come first, from 0.
    pub vertices: usize,
    /// In increasing order, each with its lesser end first.
    pub edges: Vec<[usize; 2]>,
}

impl NumberedGraph {
    /// The graph, which must be in good shape, with the vertices that `goal` needs.
    pub fn reduced(&self, goal: Goal) -> ReducedGraph {
        let index = |number: u64| (number - self.first) as usize;
        let listed = |edges: &[[u64; 2]]| -> Vec<[usize; 2]> {
            edges.iter().filter(|[a, b]| a != b).map(|edge| edge.map(index)).collect()
        };
        let (mut vertices, mut edges, mut fixed) = (self.vertices, listed(&self.edges), listed(&self.fixed));
        if goal.is_path() {
            // A hub leads to each vertex that may be first, and from each that may be last.
            let hub = vertices;
            match self.from {
                Some(from) => fixed.push([hub, index(from)]),
                None => edges.extend((0..hub).map(|first| [hub, first])),
            }
            match self.to {
                Some(to) => fixed.push([index(to), hub]),
                None => edges.extend((0..hub).map(|last| [last, hub])),
            }
            vertices += 1;
        }
        if self.directed {
            // Arcs come to a copy of each vertex, from which a fixed edge leads on to the vertex itself.
            edges.iter_mut().chain(&mut fixed).for_each(|[_, head]| *head += vertices);
            fixed.extend((0..vertices).map(|vertex| [vertex, vertices + vertex]));
            vertices *= 2;
        }
        // A vertex in the middle of an edge can only be reached along it.
        let fixed = sorted(fixed);
        edges.retain(|&[a, b]| fixed.binary_search(&[a.min(b), a.max(b)]).is_err());
        edges.extend(fixed.iter().zip(vertices..).flat_map(|(&[a, b], middle)| [[a, middle], [b, middle]]));
        ReducedGraph { vertices: vertices + fixed.len(), edges: sorted(edges) }
    }
}

fn sorted(mut edges: Vec<[usize; 2]>) -> Vec<[usize; 2]> {
    edges.iter_mut().for_each(|edge| edge.sort_unstable());
    edges.sort_unstable();
    edges.dedup();
    edges
}
