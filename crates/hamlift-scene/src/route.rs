//! Bends edges round the vertices that they would otherwise run through.

use super::{EXTENT, Point, between, distance};

const SEGMENTS: usize = 10;
/// How far an edge's middle may move sideways, as parts of its length.
const BENDS: [f32; 15] =
    [0.0, 0.06, -0.06, 0.12, -0.12, 0.18, -0.18, 0.25, -0.25, 0.33, -0.33, 0.42, -0.42, 0.55, -0.55];

/// Whether two segments cross.
pub(super) fn cross([p, q]: [Point; 2], [r, s]: [Point; 2]) -> bool {
    let left = |a: Point, b: Point, c: Point| (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    left(p, q, r) != left(p, q, s) && left(r, s, p) != left(r, s, q)
}

/// The middle of the edge from `p` to `q`, moved sideways by `bend` times its length.
pub(super) fn bent(p: Point, q: Point, bend: f32) -> Point {
    let middle = between(p, q, 0.5);
    [middle[0] + (q[1] - p[1]) * bend, middle[1] - (q[0] - p[0]) * bend]
}

/// The parabola from `p` through `via` to `q`.
fn curve(p: Point, via: Point, q: Point) -> [Point; SEGMENTS + 1] {
    let control = between(between(p, q, 0.5), via, 2.0);
    std::array::from_fn(|i| {
        let t = i as f32 / SEGMENTS as f32;
        between(between(p, control, t), between(control, q, t), t)
    })
}

pub(super) struct Obstacles<'a> {
    pub(super) points: &'a [Point],
    pub(super) radius: f32,
}

impl Obstacles<'_> {
    /// How badly a line runs into vertices other than its `ends`: 1 for each that it goes straight through.
    pub(super) fn grazed(&self, line: &[Point], ends: [u32; 2]) -> f32 {
        let clear = 1.55 * self.radius;
        let gap = |point: Point, p: Point, q: Point| {
            let along = (point[0] - p[0]) * (q[0] - p[0]) + (point[1] - p[1]) * (q[1] - p[1]);
            distance(point, between(p, q, (along / (distance(p, q).powi(2) + 1e-6)).clamp(0.0, 1.0)))
        };
        let others = self.points.iter().zip(0..).filter(|(_, vertex)| !ends.contains(vertex));
        let nearest =
            others.map(|(&point, _)| line.windows(2).map(|s| gap(point, s[0], s[1])).fold(clear, f32::min));
        nearest.map(|gap| (2.0 * (1.0 - gap / clear)).min(1.0)).sum()
    }

    /// The best bend for an edge, among the others as they are: each with its ends and its middle.
    pub(super) fn best_bend(&self, ends: [u32; 2], others: &[([u32; 2], Point)]) -> f32 {
        let line = |[a, b]: [u32; 2], via| curve(self.points[a as usize], via, self.points[b as usize]);
        let lines: Vec<_> = others.iter().map(|&(ends, via)| line(ends, via)).collect();
        let cost = |bend: f32| {
            let via = bent(self.points[ends[0] as usize], self.points[ends[1] as usize], bend);
            let own = line(ends, via);
            let mut cost = 12.0 * self.grazed(&own, ends) + 2.5 * bend.abs();
            cost += own.iter().flatten().map(|c| (c.abs() - EXTENT).max(0.0)).sum::<f32>();
            for (other, &(_, middle)) in lines.iter().zip(others) {
                // The ends are left out, where edges meet without crossing.
                let meets = |s: &[Point]| other.windows(2).any(|t| cross([s[0], s[1]], [t[0], t[1]]));
                cost += 0.4 * own[1..SEGMENTS].windows(2).filter(|s| meets(s)).count() as f32;
                // Labels stand at the middles, and parallel edges would lie on one another.
                cost += 4.0 * (1.0 - distance(via, middle) / self.radius).max(0.0);
            }
            cost
        };
        BENDS
            .iter()
            .map(|&bend| (cost(bend), bend))
            .fold((f32::INFINITY, 0.0), |a, b| if b.0 < a.0 { b } else { a })
            .1
    }
}
