//! 2-factors: disjoint cycles through every vertex. A random one has few cycles, and exchanges merge them.

mod cover;
mod cubic;
mod exchange;
mod finder;
mod labels;
mod links;
mod merge;
mod rope;
mod thread;

use hamlift_base::{Control, Result};

use labels::Labels;
use links::Links;
pub use merge::Merger;

use crate::{Dart, Graph, Vertex, graph::Side, random::Random};

/// Disjoint cycles through every vertex of a graph. In a directed graph they follow the arcs, and may be loops.
#[derive(Clone)]
pub struct Factor<'a> {
    graph: &'a Graph,
    links: Links,
    labels: Labels,
}

impl<'a> Factor<'a> {
    /// About the most memory that a vertex takes while a factor is found and merged, with the cycle that results.
    /// A directed factor starts with many more cycles.
    pub fn bytes_per_vertex(directed: bool) -> u64 {
        if directed { 72 } else { 36 }
    }

    /// A random 2-factor, in close to linear time, or `None` if none turns up. That is no proof that there is none.
    pub fn random(graph: &'a Graph, seed: u64, control: &mut Control) -> Result<Option<Self>> {
        let links = cover::random_links(graph, &mut Random::new(seed), control)?;
        links.map(|links| Self::labelled(graph, links, control)).transpose()
    }

    /// The factor whose cycles run along these darts.
    ///
    /// # Panics
    /// Unless one of them leaves each vertex and one enters it.
    pub fn from_darts(
        graph: &'a Graph,
        darts: impl Iterator<Item = Dart>,
        control: &mut Control,
    ) -> Result<Self> {
        let mut links = Links::empty(graph);
        for (done, dart) in (0..).zip(darts) {
            control.tick("laying out the cycles", done, graph.vertex_count() as u64)?;
            links.set(graph.tail(dart), Side::Ahead, dart);
            links.set(graph.head(dart), Side::Behind, graph.reverse(dart));
        }
        Self::labelled(graph, links, control)
    }

    fn labelled(graph: &'a Graph, mut links: Links, control: &mut Control) -> Result<Self> {
        let labels = Labels::new(graph, &mut links, control)?;
        Ok(Self { graph, links, labels })
    }

    /// The number of cycles.
    pub fn cycle_count(&self) -> usize {
        self.labels.cycle_count()
    }

    /// Each edge once, the way its cycle runs.
    pub fn darts(&self) -> impl Iterator<Item = Dart> {
        self.graph.vertices().map(|vertex| self.links.dart(vertex, self.labels.of(vertex).onward))
    }

    /// The darts once round the cycle of vertex 0.
    pub fn tour(&self) -> Vec<Dart> {
        self.round(Vertex::FIRST, Side::Ahead)
    }

    /// The darts once round the cycle of `first`, which is left by `side`.
    fn round(&self, first: Vertex, side: Side) -> Vec<Dart> {
        let label = self.labels.of(first);
        let length = self.labels.length(label.cycle);
        let backwards = side != label.onward;
        let mut darts = Vec::with_capacity(length);
        self.labels
            .for_each(label.cycle, backwards, |vertex, side| darts.push(self.links.dart(vertex, side)));
        darts.rotate_left(if backwards { length - 1 - label.position } else { label.position });
        darts
    }
}
