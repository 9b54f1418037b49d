//! What the writers need of a graph, from a quotient or from a graph that was read.

use crate::{Graph, Letter, Quotient};

/// An edge, with the letter that leads from `from` to `to`, if it has one.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub(super) from: u32,
    pub(super) to: u32,
    letter: Option<Letter>,
}

/// What a quotient knows of an edge. Both are as read from the edge's `from`.
pub(super) struct Marks<'a> {
    pub(super) letter: &'a str,
    pub(super) voltage: Option<String>,
}

pub(super) trait Source {
    fn vertices(&self) -> u32;

    fn is_directed(&self) -> bool;

    fn title(&self) -> String;

    fn label(&self, vertex: u32) -> String;

    /// The edges that leave `vertex` or, if undirected, join it to itself or to a lesser vertex.
    fn arcs_at(&self, vertex: u32) -> Vec<Arc>;

    fn marks(&self, arc: Arc) -> Option<Marks<'_>>;

    /// In increasing order.
    fn lesser_ends(&self, vertex: u32) -> Vec<u32> {
        let mut ends: Vec<u32> = self.arcs_at(vertex).iter().map(|arc| arc.from.min(arc.to)).collect();
        ends.sort_unstable();
        ends
    }
}

impl Source for Quotient {
    fn vertices(&self) -> u32 {
        self.vertices() as u32
    }

    fn is_directed(&self) -> bool {
        self.space().is_directed()
    }

    fn title(&self) -> String {
        format!("{}, K = {}", self.space().title(), self.subgroup().describe(self.space()))
    }

    fn label(&self, vertex: u32) -> String {
        self.space().describe(&self.representative(vertex))
    }

    fn arcs_at(&self, vertex: u32) -> Vec<Arc> {
        let space = self.space();
        let arc = |&letter: &Letter| {
            let arc = Arc { from: vertex, to: self.next(vertex, letter)?, letter: Some(letter) };
            match space.move_back(letter) {
                None => Some(arc),
                Some(_) if arc.to > vertex => None,
                // An edge is named by the earlier of its two letters.
                Some(back) if back < letter => {
                    (arc.to < vertex).then_some(Arc { from: arc.to, to: vertex, letter: Some(back) })
                }
                Some(_) => Some(arc),
            }
        };
        space.moves().iter().filter_map(arc).collect()
    }

    fn marks(&self, arc: Arc) -> Option<Marks<'_>> {
        let letter = arc.letter?;
        let voltage = self.voltage(arc.from, letter).filter(|_| !self.subgroup().generators().is_empty());
        let voltage = voltage.map(|voltage| self.space().describe_symmetry(&voltage));
        Some(Marks { letter: self.space().alphabet().name(letter), voltage })
    }
}

/// A graph with its edges in the order of their greater ends.
pub(super) struct Sorted<'a> {
    graph: &'a Graph,
    /// The greater end, then the lesser.
    edges: Vec<[u32; 2]>,
}

impl<'a> Sorted<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let mut edges: Vec<_> = graph.edges().map(|[a, b]| [a.max(b) as u32, a.min(b) as u32]).collect();
        edges.sort_unstable();
        Self { graph, edges }
    }
}

impl Source for Sorted<'_> {
    fn vertices(&self) -> u32 {
        self.graph.vertices() as u32
    }

    fn is_directed(&self) -> bool {
        false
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
        own.map(|&[to, from]| Arc { from, to, letter: None }).collect()
    }

    fn marks(&self, _: Arc) -> Option<Marks<'_>> {
        None
    }
}
