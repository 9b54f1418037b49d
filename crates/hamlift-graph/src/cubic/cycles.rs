//! The cycles that a perfect matching leaves of a cubic graph.

use std::ops::Range;

use crate::{Vertex, index::widen, random::Random};

const NONE: u32 = u32::MAX;

/// An edge of a cycle, by its ends in the order in which the cycle meets them.
#[derive(Clone, Copy)]
struct Gap {
    /// The place of the end that comes first.
    place: u32,
    ends: [u32; 2],
}

pub(super) struct Cycles<'a> {
    neighbours: &'a [[u32; 3]],
    /// By vertex, the exclusive or of its two neighbours on its cycle, which turns either into the other.
    turns: Vec<u32>,
    /// The vertices, cycle by cycle.
    listed: Vec<u32>,
    /// By vertex, its place in that list.
    places: Vec<u32>,
    /// By cycle, its places.
    spans: Vec<Range<u32>>,
    /// Scratch space: by the end of a stretch between two gaps, its other end.
    far_ends: Vec<u32>,
    gaps: Vec<Gap>,
}

impl<'a> Cycles<'a> {
    pub(super) fn new(neighbours: &'a [[u32; 3]], mates: &[u32]) -> Self {
        let [listed, places, far_ends] = [(); 3].map(|()| vec![NONE; neighbours.len()]);
        let turns = neighbours.iter().zip(mates).map(|(&[a, b, c], mate)| a ^ b ^ c ^ mate).collect();
        let mut cycles =
            Self { neighbours, turns, listed, places, spans: Vec::new(), far_ends, gaps: Vec::new() };
        cycles.walk(mates);
        cycles
    }

    /// Follows the matching, which has just taken `edges`.
    pub(super) fn update(&mut self, edges: &[[u32; 2]], mates: &[u32]) {
        for &end in edges.as_flattened() {
            let [a, b, c] = self.neighbours[widen(end)];
            self.turns[widen(end)] = a ^ b ^ c ^ mates[widen(end)];
        }
        self.walk(mates);
    }

    fn walk(&mut self, mates: &[u32]) {
        let (listed, places, turns) = (&mut self.listed[..], &mut self.places[..], &self.turns[..]);
        places.fill(NONE);
        self.spans.clear();
        let (mut first, mut place) = (0, 0);
        while widen(place) < listed.len() {
            first += places[widen(first)..].iter().take_while(|&&place| place != NONE).count() as u32;
            let start = place;
            let [a, b, _] = self.neighbours[widen(first)];
            let (mut last, mut vertex) = (if a == mates[widen(first)] { b } else { a }, first);
            while place == start || vertex != first {
                (listed[widen(place)], places[widen(vertex)]) = (vertex, place);
                place += 1;
                (last, vertex) = (vertex, turns[widen(vertex)] ^ last);
            }
            self.spans.push(start..place);
        }
    }

    pub(super) fn count(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn any_on_shortest(&self, random: &mut Random) -> u32 {
        let span = self.spans.iter().min_by_key(|span| span.len()).expect("there is a cycle");
        self.listed[widen(span.start) + random.below(span.len())]
    }

    /// How many there would be if the disjoint `edges` of the cycles changed places with those from their ends to
    /// their mates.
    pub(super) fn count_after(&mut self, edges: &[[u32; 2]], mates: &[u32]) -> usize {
        let whole = self.count() - self.cut_into_stretches(edges);
        // Every stretch ends at the first end of some gap.
        whole + (0..edges.len()).filter(|&gap| self.follow(self.gaps[gap].ends[0], mates)).count()
    }

    /// Pairs the ends of the stretches that are left without `edges`, and gives the number of cycles that are cut.
    fn cut_into_stretches(&mut self, edges: &[[u32; 2]]) -> usize {
        let gap = |&[a, b]: &[u32; 2]| {
            let [at_a, at_b] = [self.places[widen(a)], self.places[widen(b)]];
            // The last place of a cycle is followed by its first, which is two or more before it.
            let is_in_order = (at_b == at_a + 1) | (at_a > at_b + 1);
            if is_in_order { Gap { place: at_a, ends: [a, b] } } else { Gap { place: at_b, ends: [b, a] } }
        };
        self.gaps.clear();
        self.gaps.extend(edges.iter().map(gap));
        self.gaps.sort_unstable_by_key(|gap| gap.place);
        let mut rest = &self.gaps[..];
        let mut cut = 0;
        for span in &self.spans {
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|gap| gap.place < span.end));
            let Some(mut before) = own.last() else { continue };
            cut += 1;
            for gap in own {
                let [start, end] = [before.ends[1], gap.ends[0]];
                (self.far_ends[widen(start)], self.far_ends[widen(end)]) = (end, start);
                before = gap;
            }
        }
        cut
    }

    /// Uses up the stretches of the new cycle through `end`, and says whether they were still there.
    fn follow(&mut self, mut end: u32, mates: &[u32]) -> bool {
        let is_new = self.far_ends[widen(end)] != NONE;
        while self.far_ends[widen(end)] != NONE {
            let far_end = std::mem::replace(&mut self.far_ends[widen(end)], NONE);
            self.far_ends[widen(far_end)] = NONE;
            end = mates[widen(far_end)];
        }
        is_new
    }

    /// The vertices in order, if there is one cycle.
    pub(super) fn into_tour(self) -> Option<Vec<Vertex>> {
        (self.count() == 1)
            .then(|| self.listed.into_iter().map(|vertex| Vertex::new(widen(vertex))).collect())
    }
}
