//! Which edges are in a Hamiltonian cycle and which are out, with the consequences of each choice drawn.

use super::network::{Network, Node};
use crate::{Edge, index::narrow};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    In,
    Out,
}

/// How many edges of a node are in, and how many are open.
#[derive(Clone, Copy)]
struct Tally {
    chosen: u32,
    open: u32,
}

/// What is needed to undo one change.
enum Change {
    Decided(Edge),
    FarEnd { node: Node, before: Node },
}

/// A state of the choices, to [`undo`](Choices::undo) to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

/// A partial choice of the edges of one network, which every method is given. The edges that are in form paths.
pub(super) struct Choices {
    statuses: Vec<Status>,
    tallies: Vec<Tally>,
    /// For an end of a chosen path, its other end.
    far_ends: Vec<Node>,
    /// The edges that must yet be put in.
    missing: usize,
    trail: Vec<Change>,
    /// Nodes whose tallies have changed since their consequences were drawn.
    unsettled: Vec<Node>,
}

impl Choices {
    pub(super) fn new(network: &Network) -> Self {
        let tally = |node| Tally { chosen: 0, open: narrow(network.exits(node).len()) };
        Self {
            statuses: vec![Status::Open; network.edge_count()],
            tallies: network.nodes().map(tally).collect(),
            far_ends: network.nodes().collect(),
            missing: network.node_count(),
            trail: Vec::new(),
            unsettled: network.nodes().collect(),
        }
    }

    #[inline]
    pub(super) fn status(&self, edge: Edge) -> Status {
        self.statuses[edge]
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    pub(super) fn undo(&mut self, network: &Network, mark: Mark) {
        self.unsettled.clear();
        for change in self.trail.drain(mark.0..).rev() {
            match change {
                Change::FarEnd { node, before } => self.far_ends[node] = before,
                Change::Decided(edge) => {
                    let was_in = self.statuses[edge] == Status::In;
                    self.statuses[edge] = Status::Open;
                    self.missing += usize::from(was_in);
                    for end in network.ends(edge) {
                        self.tallies[end].open += 1;
                        self.tallies[end].chosen -= u32::from(was_in);
                    }
                }
            }
        }
    }

    #[inline]
    fn decide(&mut self, network: &Network, edge: Edge, status: Status) {
        debug_assert_eq!(self.statuses[edge], Status::Open);
        self.statuses[edge] = status;
        self.missing -= usize::from(status == Status::In);
        self.trail.push(Change::Decided(edge));
        for end in network.ends(edge) {
            self.tallies[end].open -= 1;
            self.tallies[end].chosen += u32::from(status == Status::In);
            self.unsettled.push(end);
        }
    }

    /// Puts an edge in. It fails if the edge is out, a third at its node, or the last of a short cycle.
    pub(super) fn choose(&mut self, network: &Network, edge: Edge) -> bool {
        let ends = network.ends(edge);
        if self.status(edge) != Status::Open || ends.iter().any(|&end| self.tallies[end].chosen == 2) {
            return self.status(edge) == Status::In;
        }
        self.decide(network, edge, Status::In);
        let [first, last] = ends.map(|end| self.far_ends[end]);
        if first == ends[1] {
            return self.missing == 0;
        }
        for (node, far_end) in [(first, last), (last, first)] {
            let before = std::mem::replace(&mut self.far_ends[node], far_end);
            self.trail.push(Change::FarEnd { node, before });
        }
        if self.missing > 1 {
            self.forbid_between(network, first, last);
        }
        true
    }

    /// Puts out the edges that would close the path between two nodes.
    fn forbid_between(&mut self, network: &Network, first: Node, last: Node) {
        let first_has_fewer = network.exits(first).len() <= network.exits(last).len();
        let (near, far) = if first_has_fewer { (first, last) } else { (last, first) };
        for exit in network.exits(near) {
            if exit.target == far && self.status(exit.edge) == Status::Open {
                self.decide(network, exit.edge, Status::Out);
            }
        }
    }

    /// Draws every consequence: two edges in put the rest out, and the last two left are forced in. It fails on a
    /// contradiction.
    pub(super) fn settle(&mut self, network: &Network) -> bool {
        while let Some(node) = self.unsettled.pop() {
            let Tally { chosen, open } = self.tallies[node];
            if chosen + open < 2 {
                return false;
            }
            let has_a_choice = chosen < 2 && chosen + open > 2;
            if open == 0 || has_a_choice {
                continue;
            }
            for exit in network.exits(node) {
                match self.status(exit.edge) {
                    Status::Open if chosen == 2 => self.decide(network, exit.edge, Status::Out),
                    Status::Open if !self.choose(network, exit.edge) => return false,
                    _ => {}
                }
            }
        }
        true
    }

    /// Whether the edges that are not out still connect everything, and leave no bipartition with unequal sides.
    pub(super) fn holds_together(&self, network: &Network) -> bool {
        // The colours are 1 and −1, and 0 is for a node that is not yet reached.
        let mut colours = vec![0i8; network.node_count()];
        let mut reached = Vec::with_capacity(network.node_count());
        let mut bipartite = true;
        colours[Network::start()] = 1;
        reached.push(Network::start());
        let mut explored = 0;
        while let Some(&node) = reached.get(explored) {
            let colour = colours[node];
            for exit in network.exits(node).iter().filter(|exit| self.status(exit.edge) != Status::Out) {
                bipartite &= colours[exit.target] != colour;
                if colours[exit.target] == 0 {
                    colours[exit.target] = -colour;
                    reached.push(exit.target);
                }
            }
            explored += 1;
        }
        let balanced = || colours.iter().copied().map(i64::from).sum::<i64>() == 0;
        reached.len() == network.node_count() && (!bipartite || balanced())
    }
}
