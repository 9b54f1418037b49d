//! Every exhaustive search is for cycles of one kind of graph: undirected, loopless, with some edges compulsory.

use std::ops::Range;

use crate::{
    Dart, Edge, Graph, Vertex,
    graph::running_totals,
    index::{index_type, widen},
    random::Random,
};

index_type! {
    /// A vertex of a [`Network`].
    pub(super) Node
}

/// One way out of a node.
#[derive(Debug, Clone, Copy)]
pub(super) struct Exit {
    pub(super) edge: Edge,
    pub(super) target: Node,
    /// The dart of the graph that it stands for, unless it is the network's own.
    pub(super) dart: Option<Dart>,
}

/// A graph, rebuilt so that its Hamiltonian cycles or paths from vertex 0 are the Hamiltonian cycles here.
///
/// A vertex of a directed graph is split into an entrance and an exit, with a compulsory edge between them. For
/// paths, a hub is joined to the start by a compulsory edge, and to every vertex that could be the end.
pub(super) struct Network {
    /// Node v has `exits[firsts[v]..firsts[v + 1]]`.
    firsts: Vec<u32>,
    exits: Vec<Exit>,
    ends: Vec<[Node; 2]>,
    pub(super) compulsory: Vec<Edge>,
}

/// The edges of a network so far.
#[derive(Default)]
struct Plan {
    ends: Vec<[Node; 2]>,
    /// By edge, the dart that leaves each end.
    darts: Vec<[Option<Dart>; 2]>,
    compulsory: Vec<Edge>,
}

/// The node by which a walk leaves `vertex`.
fn way_out(graph: &Graph, vertex: Vertex) -> Node {
    Node::new(if graph.is_directed() { 2 * vertex.index() } else { vertex.index() })
}

/// The node by which a walk comes to `vertex`.
fn way_in(graph: &Graph, vertex: Vertex) -> Node {
    Node::new(if graph.is_directed() { 2 * vertex.index() + 1 } else { vertex.index() })
}

fn node_count(graph: &Graph) -> usize {
    if graph.is_directed() { 2 * graph.vertex_count() } else { graph.vertex_count() }
}

impl Plan {
    fn of(graph: &Graph) -> Self {
        let mut plan = Self::default();
        for dart in graph.edges() {
            let ends = [way_out(graph, graph.tail(dart)), way_in(graph, graph.head(dart))];
            if ends[0] != ends[1] {
                plan.add(ends, [Some(dart), (!graph.is_directed()).then(|| graph.reverse(dart))]);
            }
        }
        if graph.is_directed() {
            for vertex in graph.vertices() {
                plan.add_compulsory([way_in(graph, vertex), way_out(graph, vertex)]);
            }
        }
        plan
    }

    fn add(&mut self, ends: [Node; 2], darts: [Option<Dart>; 2]) {
        self.ends.push(ends);
        self.darts.push(darts);
    }

    fn add_compulsory(&mut self, ends: [Node; 2]) {
        self.compulsory.push(Edge::new(self.ends.len()));
        self.add(ends, [None; 2]);
    }

    /// Lists each node's exits in the order of their darts, with the network's own last.
    fn build(self, nodes: usize) -> Network {
        let mut degrees = vec![0; nodes];
        self.ends.as_flattened().iter().for_each(|&end| degrees[end] += 1);
        let firsts = running_totals(degrees.into_iter());
        let mut unused = firsts.clone();
        let mut exits =
            vec![Exit { edge: Edge::new(0), target: Node::new(0), dart: None }; 2 * self.ends.len()];
        for (index, (&[a, b], [from_a, from_b])) in self.ends.iter().zip(self.darts).enumerate() {
            for (source, target, dart) in [(a, b, from_a), (b, a, from_b)] {
                exits[widen(unused[source])] = Exit { edge: Edge::new(index), target, dart };
                unused[source] += 1;
            }
        }
        for span in firsts.windows(2) {
            let order = |exit: &Exit| (exit.dart.is_none(), exit.dart, exit.edge);
            exits[widen(span[0])..widen(span[1])].sort_unstable_by_key(order);
        }
        Network { firsts, exits, ends: self.ends, compulsory: self.compulsory }
    }
}

impl Network {
    pub(super) fn for_cycles(graph: &Graph) -> Self {
        Plan::of(graph).build(node_count(graph))
    }

    pub(super) fn for_paths(graph: &Graph) -> Self {
        let mut plan = Plan::of(graph);
        let hub = Node::new(node_count(graph));
        plan.add_compulsory([way_in(graph, Vertex::FIRST), hub]);
        for end in graph.vertices().skip(1) {
            plan.add([way_out(graph, end), hub], [None; 2]);
        }
        plan.build(hub.index() + 1)
    }

    /// Where every search starts: the way out of vertex 0.
    pub(super) fn start() -> Node {
        Node::new(0)
    }

    pub(super) fn node_count(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(super) fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.node_count()).map(Node::new)
    }

    #[inline]
    pub(super) fn ends(&self, edge: Edge) -> [Node; 2] {
        self.ends[edge]
    }

    #[inline]
    pub(super) fn exits(&self, node: Node) -> &[Exit] {
        &self.exits[self.span(node)]
    }

    /// Puts the exits of every node in a random order.
    pub(super) fn shuffle(&mut self, random: &mut Random) {
        for node in self.nodes() {
            let span = self.span(node);
            random.shuffle(&mut self.exits[span]);
        }
    }

    #[inline]
    fn span(&self, node: Node) -> Range<usize> {
        widen(self.firsts[node])..widen(self.firsts[node.index() + 1])
    }
}
