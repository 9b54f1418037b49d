//! Exchanges: cycles whose edges are in turn in a 2-factor and out of it. Swapping the two kinds gives
//! another 2-factor, and the labels of the old one tell how many cycles it has without walking it.

use super::{factor::Factor, graph::Dart};

const ABSENT: u32 = u32::MAX;

/// A vertex left one edge short by the exchange so far.
#[derive(Debug, Clone, Copy)]
struct Loose {
    vertex: u32,
    /// The edge that it lost: the other end, and the slot that the edge has there.
    other: u32,
    slot: u8,
    /// The loose end before it, which gained an edge to `other` through `port`.
    parent: u32,
    port: u8,
}

/// The edges to take out and put in.
#[derive(Debug)]
pub(super) struct Exchange {
    pub(super) removed: Vec<Dart>,
    pub(super) added: Vec<Dart>,
    /// The cycles afterwards, less the cycles before.
    pub(super) change: i32,
}

impl Factor<'_> {
    /// The labels are stale until the next labelling, but stay true of the untouched vertices.
    pub(super) fn apply(&mut self, exchange: &Exchange) {
        exchange.removed.iter().for_each(|&dart| self.remove(dart));
        exchange.added.iter().for_each(|&dart| self.add(dart));
    }
}

/// Finds exchanges through untouched vertices. Each search cuts one edge, which leaves loose ends 0 and 1.
pub(super) struct Exchanger {
    tree: Vec<Loose>,
    /// By vertex, where it is in the tree as a descendant of end 0, and of end 1.
    index: Vec<[u32; 2]>,
    /// Loose ends and exchanges looked at, which is the measure of work.
    pub(super) work: u64,
}

impl Exchanger {
    pub(super) fn new(factor: &Factor) -> Self {
        Self { tree: Vec::new(), index: vec![[ABSENT; 2]; factor.vertices.len()], work: 0 }
    }

    /// Cuts the edge that leaves `vertex`, unless it must stay.
    fn cut(&mut self, factor: &Factor, vertex: u32) -> Option<()> {
        self.work += 1;
        let next =
            Self::drop_edge(factor, vertex, 0).filter(|_| !factor.vertices[vertex as usize].touched)?;
        let end = |vertex, other, slot| Loose { vertex, other, slot, parent: ABSENT, port: 0 };
        self.tree.clear();
        self.tree.extend([end(vertex, next, 1), end(next, vertex, 0)]);
        Some(())
    }

    /// The vertex left loose if `vertex` gives up the edge in `slot`.
    #[inline]
    fn drop_edge(factor: &Factor, vertex: u32, slot: u8) -> Option<u32> {
        let port = factor.vertices[vertex as usize].ports[usize::from(slot)];
        let (loose, _) = factor.graph.across((vertex, port)).filter(|_| Some(port) != factor.graph.link)?;
        (!factor.vertices[loose as usize].touched).then_some(loose)
    }

    /// The ports and neighbours that could give `vertex` a new edge.
    #[inline]
    fn offers(factor: &Factor, vertex: u32) -> impl Iterator<Item = (u8, u32)> {
        factor.unused(vertex).filter(|&(_, neighbour)| !factor.vertices[neighbour as usize].touched)
    }

    /// An acceptable exchange through the edge that leaves `vertex`, breadth first from both its ends.
    /// The two trees meet after about √n steps, where one alone would need n.
    pub(super) fn nearby(
        &mut self,
        factor: &Factor,
        vertex: u32,
        accept: impl Fn(i32) -> bool,
    ) -> Option<Exchange> {
        self.cut(factor, vertex)?;
        let limit = self.work + Self::reach(factor);
        let mut sides = vec![0, 1];
        (0..2).for_each(|side| self.index[self.tree[side].vertex as usize][side] = side as u32);
        let (mut at, mut found) = (0, None);
        while found.is_none() && at < self.tree.len() && self.work < limit {
            let side: usize = sides[at];
            for (port, other) in Self::offers(factor, self.tree[at].vertex) {
                self.work += 1;
                let meeting = self.index[other as usize][1 - side];
                if meeting != ABSENT {
                    found = self
                        .close(factor, at as u32, port, meeting)
                        .filter(|exchange| accept(exchange.change));
                    if found.is_some() {
                        break;
                    }
                }
                for (slot, vertex) in
                    (0..2).filter_map(|slot| Some((slot, Self::drop_edge(factor, other, slot)?)))
                {
                    if self.index[vertex as usize][side] == ABSENT {
                        self.index[vertex as usize][side] = self.tree.len() as u32;
                        self.tree.push(Loose { vertex, other, slot, parent: at as u32, port });
                        sides.push(side);
                    }
                }
            }
            at += 1;
        }
        self.tree.iter().for_each(|loose| self.index[loose.vertex as usize] = [ABSENT; 2]);
        found
    }

    /// The most work that one search does.
    pub(super) fn reach(factor: &Factor) -> u64 {
        24 * u64::from(factor.graph.vertices.isqrt()) + 16 * u64::from(factor.graph.ports) + 200
    }

    /// An exchange through the edge that leaves `vertex`, of at most `edges` edges each way, that leaves one
    /// cycle. The search is exhaustive until `work` reaches `limit`.
    pub(super) fn joining_all(
        &mut self,
        factor: &Factor,
        vertex: u32,
        edges: usize,
        limit: u64,
    ) -> Option<Exchange> {
        self.cut(factor, vertex)?;
        self.deepen(factor, 0, edges - 1, limit)
    }

    fn deepen(&mut self, factor: &Factor, at: u32, edges: usize, limit: u64) -> Option<Exchange> {
        for (port, other) in Self::offers(factor, self.tree[at as usize].vertex) {
            self.work += 1;
            if other == self.tree[1].vertex
                && let Some(exchange) = self.close(factor, at, port, 1)
                && exchange.change + factor.cycles.len() as i32 == 1
            {
                return Some(exchange);
            }
            for slot in 0..if edges > 0 && self.work < limit { 2 } else { 0 } {
                let Some(vertex) = Self::drop_edge(factor, other, slot) else { continue };
                self.tree.push(Loose { vertex, other, slot, parent: at, port });
                let found = self.deepen(factor, self.tree.len() as u32 - 1, edges - 1, limit);
                self.tree.pop();
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    /// The exchange that joins loose end `a`, through `port`, to loose end `b` of the other tree; `None` if
    /// it would use an edge twice.
    fn close(&mut self, factor: &Factor, a: u32, port: u8, b: u32) -> Option<Exchange> {
        let ancestors = |first: u32| {
            let parent = |loose: &Loose| self.tree.get(loose.parent as usize).copied();
            std::iter::successors(Some(self.tree[first as usize]), parent)
        };
        // A cut is named by the vertex before it. Its ends are 2·tail, before the gap, and 2·tail + 1.
        let tail = |loose: Loose| if loose.slot == 0 { loose.other } else { loose.vertex };
        let end = |loose: Loose| (tail(loose), loose.slot == 0);
        let (first, second) = (self.tree[a as usize], self.tree[b as usize]);
        let (mut tails, mut added, mut links) =
            (vec![tail(self.tree[0])], vec![(first.vertex, port)], vec![[end(first), end(second)]]);
        for loose in ancestors(a).chain(ancestors(b)) {
            if let Some(&parent) = self.tree.get(loose.parent as usize) {
                tails.push(tail(loose));
                added.push((parent.vertex, loose.port));
                links.push([end(parent), (tail(loose), loose.slot == 1)]);
            }
        }
        self.work += tails.len() as u64;
        let label =
            |&tail: &u32| (factor.vertices[tail as usize].cycle, factor.vertices[tail as usize].place);
        tails.sort_unstable_by_key(label);
        added
            .iter_mut()
            .for_each(|dart| *dart = factor.graph.across(*dart).map_or(*dart, |other| other.min(*dart)));
        added.sort_unstable();
        if tails.windows(2).any(|pair| pair[0] == pair[1]) || added.windows(2).any(|pair| pair[0] == pair[1])
        {
            return None;
        }

        // Number the ends in order round their cycles. Arcs of the old cycles pair them one way, the new
        // edges another, and the new cycles are the orbits of the two pairings.
        let (mut by_arc, mut by_edge) = (vec![0; 2 * tails.len()], vec![0; 2 * tails.len()]);
        let (mut change, mut offset) = (0, 0);
        for cuts in tails.chunk_by(|a, b| label(a).0 == label(b).0) {
            for i in 0..cuts.len() {
                let (after, before) = (2 * (offset + i) + 1, 2 * (offset + (i + 1) % cuts.len()));
                (by_arc[after], by_arc[before]) = (before, after);
            }
            (change, offset) = (change - 1, offset + cuts.len());
        }
        for link in links {
            let [a, b] = link.map(|(tail, after)| {
                2 * tails.partition_point(|t| label(t) < label(&tail)) + usize::from(after)
            });
            (by_edge[a], by_edge[b]) = (b, a);
        }
        let mut seen = vec![false; by_arc.len()];
        for mut at in 0..seen.len() {
            change += i32::from(!seen[at]);
            while !seen[at] {
                (seen[at], seen[by_arc[at]]) = (true, true);
                at = by_edge[by_arc[at]];
            }
        }
        let removed = tails.iter().map(|&tail| (tail, factor.vertices[tail as usize].ports[0])).collect();
        Some(Exchange { removed, added, change })
    }
}
