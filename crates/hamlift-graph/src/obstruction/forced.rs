//! The edges that every Hamiltonian cycle must use, followed until they contradict one another.

use hamlift_base::{Control, Result};
use hamlift_kernel::Obstruction;

use super::{STAGE, number};
use crate::{Graph, Vertex};

/// The graph must be simple, with two edges or more at every vertex.
pub(super) fn forced_edges(graph: &Graph, control: &mut Control) -> Result<Option<Obstruction>> {
    let pending: Vec<Vertex> = graph.vertices().rev().filter(|&vertex| graph.degree(vertex) == 2).collect();
    if pending.is_empty() {
        return Ok(None);
    }
    let mut edges = ForcedEdges {
        graph,
        forced: vec![[None; 2]; graph.vertex_count()],
        left: graph.vertices().map(|vertex| graph.degree(vertex)).collect(),
        far_ends: graph.vertices().collect(),
        pending,
        stranded: None,
        on_cycle: None,
    };
    let mut forcing = Vec::new();
    while let Some(vertex) = edges.pending.pop() {
        if edges.is_full(vertex) {
            continue;
        }
        control.tick(STAGE, forcing.len() as u64, 0)?;
        forcing.push(number(vertex));
        edges.force_at(vertex);
        let cycle = edges.short_cycle();
        let stranded = edges.stranded.filter(|_| cycle.is_none()).map(number);
        if cycle.is_some() || stranded.is_some() {
            return Ok(Some(Obstruction::ForcedEdges { forcing, stranded, cycle }));
        }
    }
    Ok(None)
}

struct ForcedEdges<'a> {
    graph: &'a Graph,
    /// By vertex, the other ends of its forced edges.
    forced: Vec<[Option<Vertex>; 2]>,
    /// By vertex that is not full, its edges that are forced or may yet be.
    left: Vec<usize>,
    /// For an end of a forced path, its other end.
    far_ends: Vec<Vertex>,
    /// Vertices with two edges left.
    pending: Vec<Vertex>,
    stranded: Option<Vertex>,
    on_cycle: Option<Vertex>,
}

impl ForcedEdges<'_> {
    fn is_full(&self, vertex: Vertex) -> bool {
        self.forced[vertex][1].is_some()
    }

    fn is_open(&self, vertex: Vertex, neighbour: Vertex) -> bool {
        !self.is_full(neighbour) && !self.forced[vertex].contains(&Some(neighbour))
    }

    /// Forces the two edges that `vertex` has left.
    fn force_at(&mut self, vertex: Vertex) {
        debug_assert_eq!(self.left[vertex], 2);
        for neighbour in self.graph.neighbours(vertex) {
            if self.is_open(vertex, neighbour) {
                self.force(vertex, neighbour);
                if self.is_full(neighbour) {
                    self.drop_other_edges(neighbour);
                }
            }
        }
    }

    fn force(&mut self, a: Vertex, b: Vertex) {
        for (end, other) in [(a, b), (b, a)] {
            let free = self.forced[end].iter_mut().find(|slot| slot.is_none());
            *free.expect("an open edge has no full end") = Some(other);
        }
        let [far_a, far_b] = [a, b].map(|end| self.far_ends[end]);
        if far_a == b {
            self.on_cycle = Some(a);
        }
        (self.far_ends[far_a], self.far_ends[far_b]) = (far_b, far_a);
    }

    fn drop_other_edges(&mut self, full: Vertex) {
        for neighbour in self.graph.neighbours(full) {
            if self.is_open(full, neighbour) {
                self.left[neighbour] -= 1;
                match self.left[neighbour] {
                    2 => self.pending.push(neighbour),
                    1 => self.stranded = Some(neighbour),
                    _ => {}
                }
            }
        }
    }

    /// The cycle that the forced edges have just closed, if it misses a vertex.
    fn short_cycle(&mut self) -> Option<Vec<u64>> {
        let cycle = self.on_cycle.take().map(|first| self.cycle_through(first))?;
        (cycle.len() < self.graph.vertex_count()).then(|| cycle.into_iter().map(number).collect())
    }

    fn cycle_through(&self, first: Vertex) -> Vec<Vertex> {
        let mut cycle = Vec::new();
        let mut current = first;
        while current != first || cycle.is_empty() {
            let previous = cycle.last().copied();
            cycle.push(current);
            let onward = self.forced[current].into_iter().flatten().find(|&next| Some(next) != previous);
            current = onward.expect("a vertex of a forced cycle has two forced edges");
        }
        cycle
    }
}
