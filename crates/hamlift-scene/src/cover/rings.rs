//! The states on circles.

use std::ops::Range;

use super::tracks::Tracks;
use crate::{EXTENT, on_circle, ordering};

const RADIUS: f32 = EXTENT - 12.0;
/// A short walk is spread out to this much of the ring for each move, so that it can be followed…
const STRIDE: f32 = 1.0 / 60.0;
/// …but to no more than this much in all.
const MAX_SPREAD: f32 = 0.85;

/// x and y of each state. Cycles are concentric rings, so that the voltage turns them all together, with any
/// other states on a ring outside. Open tracks share one ring with the other states, at equal intervals.
pub(super) fn coordinates(tracks: &Tracks, count: usize) -> Vec<f32> {
    let on_tracks = || tracks.list.iter().flatten().map(|&state| u32::from(state));
    let mut seen = vec![false; count];
    let visited = on_tracks().filter(|&state| !std::mem::replace(&mut seen[state as usize], true)).count();
    let order = ordering(on_tracks(), count);
    let (own, others) = order.split_at(visited);
    let copies = tracks.list.len();
    let own = own.chunks(visited.div_ceil(copies));

    let mut plane = Plane(vec![0.0; 2 * count]);
    if tracks.closed {
        let rings: Vec<&[u32]> = [others].into_iter().filter(|ring| !ring.is_empty()).chain(own).collect();
        let gap = (0.5 / rings.len() as f32).min(0.09);
        for (depth, ring) in rings.iter().enumerate() {
            plane.spread(ring, RADIUS * (1.0 - gap * depth as f32), 0.0..1.0);
        }
    } else {
        let share = (visited as f32 / count as f32).max((STRIDE * visited as f32).min(MAX_SPREAD));
        let mut others = others.chunks(others.len().div_ceil(copies).max(1));
        for (copy, track) in own.enumerate() {
            let turn = |part: f32| (copy as f32 + part) / copies as f32;
            plane.spread(track, RADIUS, turn(0.0)..turn(share));
            plane.spread(others.next().unwrap_or_default(), RADIUS, turn(share)..turn(1.0));
        }
    }
    plane.0
}

/// x and y, by rank.
struct Plane(Vec<f32>);

impl Plane {
    /// Places states evenly along an arc, whose ends are fractions of a turn.
    fn spread(&mut self, states: &[u32], radius: f32, arc: Range<f32>) {
        for (i, &state) in states.iter().enumerate() {
            let turn = arc.start + (arc.end - arc.start) * i as f32 / states.len() as f32;
            self.0[2 * state as usize..][..2].copy_from_slice(&on_circle([0.0; 2], radius, turn));
        }
    }
}
