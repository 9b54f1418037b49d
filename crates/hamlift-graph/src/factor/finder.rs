//! Finds exchanges through one edge of a 2-factor.
//!
//! Cutting the edge leaves two loose ends. A loose end moves on by taking an edge to a neighbour, which gives up
//! one of its own. When an edge joins the two loose ends, the walk is an exchange.

use super::{
    Factor,
    exchange::{Exchange, Swap},
};
use crate::{Dart, Graph, Vertex, graph::Side, index::index_type, random::Random};

/// A search settles for the best of this many exchanges.
const MOST_JUDGED: usize = 12;
/// The work of judging or making one swap, in darts looked at.
pub(super) const WORK_PER_SWAP: u64 = 8;

index_type! {
    /// A place in the two trees.
    LooseId
}

/// A vertex that is left one edge short by the swaps from its root.
#[derive(Clone, Copy)]
struct Loose {
    vertex: Vertex,
    /// Its tree: the side on which its root lost an edge. In a directed graph, it lacks that side itself.
    tree: Side,
    /// The loose end before it, and the swap that came of that.
    origin: Option<(LooseId, Swap)>,
}

/// The sides that a vertex may give up, when a loose end of `tree` takes an edge to it.
#[inline]
fn sides_to_give_up(graph: &Graph, tree: Side) -> &'static [Side] {
    match (graph.is_directed(), tree) {
        (false, _) => &Side::BOTH,
        (true, Side::Ahead) => &[Side::Behind],
        (true, Side::Behind) => &[Side::Ahead],
    }
}

/// Scratch space for searches in the factors of one graph.
pub(super) struct Finder {
    /// Both trees, breadth first.
    looses: Vec<Loose>,
    /// By vertex and tree, its place.
    places: Vec<[Option<LooseId>; 2]>,
    /// The most work that one search does.
    pub(super) reach: u64,
    /// The darts looked at, in all.
    pub(super) work: u64,
}

/// The best exchange so far.
#[derive(Default)]
struct Best {
    exchange: Option<Exchange>,
    ties: usize,
    judged: usize,
}

impl Best {
    /// Keeps the exchange that leaves the fewest cycles, and of equals a random one.
    fn consider(&mut self, exchange: Exchange, random: &mut Random) {
        self.judged += 1;
        match &self.exchange {
            Some(best) if best.change < exchange.change => return,
            Some(best) if best.change == exchange.change => self.ties += 1,
            _ => self.ties = 1,
        }
        if random.one_in(self.ties) {
            self.exchange = Some(exchange);
        }
    }

    fn will_do(&self, goal: isize) -> bool {
        self.judged >= MOST_JUDGED || self.exchange.as_ref().is_some_and(|best| best.change <= goal)
    }
}

impl Finder {
    pub(super) fn new(graph: &Graph) -> Self {
        let vertices = graph.vertex_count();
        let reach = 24 * vertices.isqrt() as u64 + Self::short_reach(graph);
        Self { looses: Vec::new(), places: vec![[None; 2]; vertices], reach, work: 0 }
    }

    /// Enough for the exchanges along the graph's short cycles.
    pub(super) fn short_reach(graph: &Graph) -> u64 {
        16 * graph.mean_degree() as u64 + 200
    }

    /// The first exchange through the edge ahead of `vertex` that adds at most `goal` cycles, or else the best of
    /// the nearest few. Trees from both ends of the edge meet after about √n steps, where one alone would need n.
    pub(super) fn near(
        &mut self,
        factor: &Factor,
        vertex: Vertex,
        goal: isize,
        random: &mut Random,
    ) -> Option<Exchange> {
        let cut = factor.links.dart(vertex, Side::Ahead);
        self.push(Loose { vertex, tree: Side::Ahead, origin: None });
        self.push(Loose { vertex: factor.graph.head(cut), tree: Side::Behind, origin: None });
        let limit = self.work + self.reach;
        let mut best = Best::default();
        let mut next = 0;
        while next < self.looses.len() && self.work < limit && !best.will_do(goal) {
            let id = LooseId::new(next);
            let Loose { vertex, tree, .. } = self.looses[id];
            self.work += 1;
            for (added, other) in factor.links.offers(factor.graph, vertex, tree) {
                self.work += 1;
                match self.places[other][tree.opposite().index()] {
                    None => self.branch(factor, id, added),
                    // If the other end had its turn first, this exchange was seen then.
                    Some(met) if met < id || best.will_do(goal) => {}
                    Some(met) => {
                        let swaps = self.swaps_between(factor.graph, cut, [id, met], added);
                        self.work += swaps.len() as u64;
                        if let Some(exchange) = Exchange::new(factor, swaps) {
                            best.consider(exchange, random);
                        }
                    }
                }
            }
            next += 1;
        }
        self.looses.drain(..).for_each(|loose| self.places[loose.vertex] = [None; 2]);
        best.exchange
    }

    #[inline]
    fn push(&mut self, loose: Loose) {
        self.places[loose.vertex][loose.tree.index()] = Some(LooseId::new(self.looses.len()));
        self.looses.push(loose);
    }

    /// Adds the loose ends that come of `parent` taking the dart `added`.
    #[inline]
    fn branch(&mut self, factor: &Factor, parent: LooseId, added: Dart) {
        let tree = self.looses[parent].tree;
        let other = factor.graph.head(added);
        for &side in sides_to_give_up(factor.graph, tree) {
            let removed = factor.links.dart(other, side);
            let vertex = factor.graph.head(removed);
            if self.places[vertex][tree.index()].is_none() {
                self.push(Loose { vertex, tree, origin: Some((parent, Swap { added, removed })) });
            }
        }
    }

    /// The closed walk down one tree to the first of `ends`, over `bridge`, up the other tree and over the `cut`.
    fn swaps_between(&self, graph: &Graph, cut: Dart, ends: [LooseId; 2], bridge: Dart) -> Vec<Swap> {
        let [down, up] = ends.map(|end| {
            std::iter::successors(self.looses[end].origin, |&(parent, _)| self.looses[parent].origin)
        });
        let mut swaps = Vec::with_capacity(32);
        swaps.extend(down.map(|(_, swap)| swap));
        swaps.reverse();
        let mut added = bridge;
        for (_, swap) in up {
            swaps.push(Swap { added, removed: graph.reverse(swap.removed) });
            added = graph.reverse(swap.added);
        }
        let ends_at_tail_of_cut = self.looses[ends[1]].tree == Side::Ahead;
        swaps.push(Swap { added, removed: if ends_at_tail_of_cut { cut } else { graph.reverse(cut) } });
        swaps
    }
}

/// A depth-first search of all the short exchanges, for one that leaves a single cycle.
pub(super) struct JoinAll<'a> {
    factor: &'a Factor<'a>,
    swaps: Vec<Swap>,
    /// The vertices from which one edge could close the exchange.
    closers: Vec<Vertex>,
    pub(super) work: u64,
}

impl<'a> JoinAll<'a> {
    /// The search is exhaustive until it has done this much work.
    pub(super) const MOST_WORK: u64 = 3_000_000;

    pub(super) fn new(factor: &'a Factor) -> Self {
        Self { factor, swaps: Vec::new(), closers: Vec::new(), work: 0 }
    }

    /// Such an exchange that takes out the edge of `cut`, and at most `edges` in all.
    pub(super) fn through(&mut self, cut: Dart, edges: usize) -> Option<Exchange> {
        self.work += 1;
        let Factor { graph, links, .. } = self.factor;
        self.closers.clear();
        self.closers.extend(links.offers(graph, graph.head(cut), Side::Behind).map(|(_, other)| other));
        self.deepen(cut, graph.tail(cut), edges - 1)
    }

    fn deepen(&mut self, cut: Dart, loose: Vertex, swaps_left: usize) -> Option<Exchange> {
        let Factor { graph, links, .. } = self.factor;
        for (added, other) in links.offers(graph, loose, Side::Ahead) {
            self.work += 1;
            if other == graph.head(cut)
                && let Some(exchange) = self.close(Swap { added, removed: graph.reverse(cut) })
            {
                return Some(exchange);
            }
            if swaps_left == 0 || self.work >= Self::MOST_WORK {
                continue;
            }
            for &side in sides_to_give_up(graph, Side::Ahead) {
                let removed = links.dart(other, side);
                if swaps_left == 1 && !self.closers.contains(&graph.head(removed)) {
                    self.work += 1;
                    continue;
                }
                self.swaps.push(Swap { added, removed });
                let found = self.deepen(cut, graph.head(removed), swaps_left - 1);
                self.swaps.pop();
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    fn close(&mut self, last: Swap) -> Option<Exchange> {
        self.work += self.swaps.len() as u64 + 1;
        let exchange = Exchange::new(self.factor, [&self.swaps[..], &[last]].concat())?;
        (self.factor.cycle_count().cast_signed() + exchange.change == 1).then_some(exchange)
    }
}
