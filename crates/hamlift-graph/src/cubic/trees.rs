//! Disjoint alternating trees, grown breadth first. Two of them meet after about √n steps.

use crate::index::widen;

/// A vertex that would be without a mate if the path from its root were flipped.
#[derive(Clone, Copy)]
struct Tip {
    vertex: u32,
    root: u32,
    /// The place of the tip that would take its mate. A root has its own.
    parent: u32,
}

/// What a vertex is to the trees. Any other value is the place of its tip.
const FREE: u32 = u32::MAX;
const MATE_OF_TIP: u32 = u32::MAX - 1;

pub(super) struct Trees<'a> {
    neighbours: &'a [[u32; 3]],
    tips: Vec<Tip>,
    /// By vertex.
    claims: Vec<u32>,
    /// The edges at the tips that have been followed, three to each.
    followed: usize,
}

impl<'a> Trees<'a> {
    pub(super) fn new(neighbours: &'a [[u32; 3]]) -> Self {
        let tips = Vec::with_capacity(neighbours.len() / 2);
        Self { neighbours, tips, claims: vec![FREE; neighbours.len()], followed: 0 }
    }

    /// Starts afresh. The roots are all the vertices without a mate, or else two mates.
    pub(super) fn plant(&mut self, roots: &[u32]) {
        self.claims.fill(FREE);
        self.tips.clear();
        self.followed = 0;
        (0..).zip(roots).for_each(|(parent, &root)| self.push(Tip { vertex: root, root, parent }));
    }

    /// Grows until an edge joins two trees, and puts in `edges` those that the path between their roots would match.
    pub(super) fn next_path(&mut self, mates: &[u32], edges: &mut Vec<[u32; 2]>) -> bool {
        while let Some(&tip) = self.tips.get(self.followed / 3) {
            let place = (self.followed / 3) as u32;
            let other = self.neighbours[widen(tip.vertex)][self.followed % 3];
            self.followed += 1;
            let claim = self.claims[widen(other)];
            if claim == FREE {
                self.claims[widen(other)] = MATE_OF_TIP;
                self.push(Tip { vertex: mates[widen(other)], root: tip.root, parent: place });
            } else if self.tips.get(widen(claim)).is_some_and(|met| met.root != tip.root)
                && claim > place
                && other != mates[widen(tip.vertex)]
            {
                edges.clear();
                edges.push([tip.vertex, other]);
                self.trace(place, mates, edges);
                self.trace(claim, mates, edges);
                return true;
            }
        }
        false
    }

    #[inline]
    fn push(&mut self, tip: Tip) {
        self.claims[widen(tip.vertex)] = self.tips.len() as u32;
        self.tips.push(tip);
    }

    fn trace(&self, place: u32, mates: &[u32], edges: &mut Vec<[u32; 2]>) {
        let mut tip = self.tips[widen(place)];
        while tip.vertex != tip.root {
            let parent = self.tips[widen(tip.parent)];
            edges.push([parent.vertex, mates[widen(tip.vertex)]]);
            tip = parent;
        }
    }
}
