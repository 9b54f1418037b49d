//! Which edge to decide next: the one that took most part in recent conflicts (VSIDS).

use crate::{
    Edge,
    index::{narrow, widen},
    random::Random,
};

/// With each conflict, the earlier ones count for this much of what they did.
const DECAY: f64 = 0.97;
const RESCALE_AT: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

/// A binary heap of edges. It holds every open edge, and some that are not.
pub(super) struct Activity {
    scores: Vec<f64>,
    increment: f64,
    heap: Vec<Edge>,
    /// By edge, its place in the heap.
    places: Vec<u32>,
}

impl Activity {
    /// Until they take part in a conflict, the edges come in a random order.
    pub(super) fn new(edges: usize, random: &mut Random) -> Self {
        let scores = (0..edges).map(|_| random.below(1 << 20) as f64 * 1e-9).collect();
        let mut activity = Self { scores, increment: 1.0, heap: Vec::new(), places: vec![ABSENT; edges] };
        (0..edges).for_each(|edge| activity.insert(Edge::new(edge)));
        activity
    }

    pub(super) fn score(&self, edge: Edge) -> f64 {
        self.scores[edge]
    }

    #[inline]
    pub(super) fn insert(&mut self, edge: Edge) {
        if self.places[edge] == ABSENT {
            self.heap.push(edge);
            self.sift_up(edge, self.heap.len() - 1);
        }
    }

    #[inline]
    pub(super) fn bump(&mut self, edge: Edge) {
        self.scores[edge] += self.increment;
        if self.places[edge] != ABSENT {
            self.sift_up(edge, widen(self.places[edge]));
        }
    }

    pub(super) fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > RESCALE_AT {
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_AT);
            self.increment /= RESCALE_AT;
        }
    }

    /// The most active edge that is open. Those above it leave the heap.
    pub(super) fn best(&mut self, is_open: impl Fn(Edge) -> bool) -> Option<Edge> {
        while !is_open(*self.heap.first()?) {
            let top = self.heap.swap_remove(0);
            self.places[top] = ABSENT;
            self.sift_down(*self.heap.first()?);
        }
        self.heap.first().copied()
    }

    fn sift_up(&mut self, edge: Edge, mut place: usize) {
        while place > 0 && self.scores[self.heap[(place - 1) / 2]] < self.scores[edge] {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(edge, place);
    }

    fn sift_down(&mut self, top: Edge) {
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2).copied().unwrap_or(left);
            let child = 2 * place + 1 + usize::from(self.scores[right] > self.scores[left]);
            if self.scores[self.heap[child]] <= self.scores[top] {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(top, place);
    }

    #[inline]
    fn put(&mut self, edge: Edge, place: usize) {
        self.heap[place] = edge;
        self.places[edge] = narrow(place);
    }
}
