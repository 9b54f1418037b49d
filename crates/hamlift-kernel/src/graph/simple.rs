//! A certificate's graph, or a quotient of it, without loops, parallel edges or directions.

use super::NumberedGraph;
use crate::{
    Fault,
    verified::{Check, require},
};

pub(crate) struct Simple {
    /// By vertex, in increasing order.
    pub(crate) neighbours: Vec<Vec<usize>>,
    first: u64,
    /// The vertex that each of the certificate's numbers stands for, from `first` on.
    pub(crate) named: Vec<usize>,
}

impl Simple {
    pub(crate) fn new(graph: &NumberedGraph) -> Check<Self> {
        let numbering =
            Self { neighbours: Vec::new(), first: graph.first, named: (0..graph.vertices).collect() };
        let edges = graph.edges.iter().map(|&[a, b]| Ok([numbering.vertex(a)?, numbering.vertex(b)?]));
        let neighbours = neighbours(graph.vertices, edges.collect::<Check<Vec<_>>>()?);
        Ok(Self { neighbours, ..numbering })
    }

    pub(crate) fn of_edges(vertices: usize, edges: Vec<[usize; 2]>) -> Self {
        Self { neighbours: neighbours(vertices, edges), first: 0, named: (0..vertices).collect() }
    }

    pub(crate) fn len(&self) -> usize {
        self.neighbours.len()
    }

    pub(crate) fn vertex(&self, number: u64) -> Check<usize> {
        let index = number.checked_sub(self.first).and_then(|index| usize::try_from(index).ok());
        Ok(*index.and_then(|index| self.named.get(index)).ok_or(Fault::NoSuchVertex(number))?)
    }

    /// The vertices with these numbers, none of which may come twice.
    pub(crate) fn distinct(&self, numbers: &[u64]) -> Check<Vec<usize>> {
        let vertices = numbers.iter().map(|&number| self.vertex(number)).collect::<Check<Vec<_>>>()?;
        let mut sorted = vertices.clone();
        sorted.sort_unstable();
        require(sorted.is_sorted_by(|a, b| a < b), Fault::VertexTwice).map(|()| vertices)
    }

    pub(crate) fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbours[a].binary_search(&b).is_ok()
    }

    /// Whether a permutation of the vertices is an automorphism.
    pub(crate) fn is_kept_by(&self, images: &[usize]) -> bool {
        (0..self.len()).all(|a| self.neighbours[a].iter().all(|&b| self.joins(images[a], images[b])))
    }

    /// The number of components that are left when `removed` is taken out.
    pub(crate) fn components_without(&self, removed: Option<usize>) -> usize {
        let mut seen: Vec<bool> = (0..self.len()).map(|vertex| Some(vertex) == removed).collect();
        let mut components = 0;
        for first in 0..self.len() {
            components += usize::from(!seen[first]);
            let mut pending = vec![first];
            while let Some(vertex) = pending.pop() {
                if !std::mem::replace(&mut seen[vertex], true) {
                    pending.extend(&self.neighbours[vertex]);
                }
            }
        }
        components
    }

    /// The two colours, if the graph is connected and bipartite.
    pub(crate) fn colours(&self) -> Option<Vec<bool>> {
        let mut colours = vec![None; self.len()];
        let mut pending = vec![(0, false)];
        while let Some((vertex, colour)) = pending.pop() {
            match colours.get_mut(vertex)?.replace(colour) {
                None => pending.extend(self.neighbours[vertex].iter().map(|&next| (next, !colour))),
                Some(known) if known != colour => return None,
                Some(_) => {}
            }
        }
        colours.into_iter().collect()
    }

    /// The graph of the orbits of a permutation, all of which must have `order` vertices.
    pub(crate) fn quotient(&self, images: &[usize], order: usize) -> Check<Self> {
        let mut orbit_of = vec![None; self.len()];
        let mut orbits = 0;
        for first in 0..self.len() {
            let mut vertex = first;
            let mut length = 0;
            while orbit_of[vertex].is_none() {
                orbit_of[vertex] = Some(orbits);
                vertex = images[vertex];
                length += 1;
            }
            require(length == 0 || length == order, Fault::NotSemiregular)?;
            orbits += usize::from(length > 0);
        }
        let named: Vec<usize> = orbit_of.into_iter().flatten().collect();
        let edges = (0..self.len()).flat_map(|a| self.neighbours[a].iter().map(move |&b| [a, b]));
        let neighbours = neighbours(orbits, edges.map(|edge| edge.map(|end| named[end])));
        Ok(Self { neighbours, first: self.first, named })
    }
}

fn neighbours(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); vertices];
    for [a, b] in edges.into_iter().filter(|[a, b]| a != b) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    for list in &mut neighbours {
        list.sort_unstable();
        list.dedup();
    }
    neighbours
}
