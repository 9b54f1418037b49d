//! Places the clusters as regular polygons on concentric rings, so that their symmetry is a rotation.
//!
//! What is left to choose (each polygon's slot, turn and sense) is annealed, for short edges that cross
//! little and keep clear of other vertices.

use std::f32::consts::PI;

use oorandom::Rand32;

use super::{EXTENT, Point, clusters::Clusters, distance, on_circle, route::Obstacles};

/// About how many comparisons the annealing may make: some tens of milliseconds.
const EFFORT: usize = 12_000_000;
const RESTARTS: usize = 6;
/// The radius of a vertex with room for its label.
const FULL_RADIUS: f32 = 16.5;

pub(super) struct Arrangement {
    pub(super) points: Vec<Point>,
    /// By vertex, the centre of its cluster.
    pub(super) centres: Vec<Point>,
    pub(super) radius: f32,
}

/// Where the first cluster of an orbit stands.
#[derive(Clone, Copy)]
struct Pose {
    slot: usize,
    /// Which of the slot's images under the rotation.
    sector: usize,
    /// In half sides.
    turn: usize,
    mirrored: bool,
}

/// A place for a polygon.
#[derive(Clone, Copy)]
struct Slot {
    /// Its distance from the middle, and its fraction of a turn.
    ring: f32,
    bearing: f32,
    /// The length of the polygon's side.
    side: f32,
}

struct Plan<'a> {
    clusters: &'a Clusters,
    /// The slots of one sector.
    slots: Vec<Slot>,
    /// The room for a vertex.
    radius: f32,
}

/// The slots of one sector, on the fewest rings, in units of the distance between neighbours.
fn slots(count: usize, fold: usize) -> Vec<(f32, f32)> {
    if count * fold == 1 {
        return vec![(0.0, 0.0)];
    }
    let capacity = |radius: f32| (PI / (0.5 / radius).asin() + 0.01) as usize / fold;
    let radius_for = |slots: usize| 0.5 / (PI / (slots * fold) as f32).sin();
    let mut outer = if count * fold <= 12 { count } else { 1 };
    loop {
        let (mut slots, mut radius) = (Vec::new(), radius_for(outer));
        while radius >= 0.5 && radius.is_finite() && outer * fold > 1 && slots.len() < count {
            let here = capacity(radius).min(count - slots.len());
            slots.extend((0..here).map(|i| (radius, (i as f32 + 0.5) / (here * fold) as f32)));
            radius -= 1.0;
        }
        if slots.len() == count {
            return slots;
        }
        outer += 1;
    }
}

impl<'a> Plan<'a> {
    /// With a `depth` of 2, the polygons stand in pairs, one inside the other.
    fn new(clusters: &'a Clusters, depth: usize) -> Self {
        let (count, fold) = (clusters.orbits.len() / depth, clusters.fold);
        let centres = slots(count, fold);
        let images = centres.iter().flat_map(|&(ring, bearing)| {
            (0..fold).flat_map(move |sector| on_circle([0.0; 2], ring, bearing + sector as f32 / fold as f32))
        });
        // The largest polygon, with its vertices, fills its slot but for a margin.
        let share = if count * fold <= 6 && depth == 1 { 0.43 } else { 0.47 };
        let pitch = EXTENT / (images.fold(0.0, |far: f32, c| far.max(c.abs())) + share);
        let sides = clusters.orbits.iter().map(|orbit| orbit[0].len()).max().unwrap_or(1).max(2);
        let (room, chord) = (pitch * share, 2.0 * (PI / sides as f32).sin());
        let full = FULL_RADIUS * if clusters.symmetry.len() <= 30 { 1.15 } else { 1.0 };
        let radius = (room * chord / (2.9 * depth as f32 + chord)).min(full);
        let slots = centres.iter().flat_map(|&(ring, bearing)| {
            (1..=depth).map(move |level| Slot {
                ring: ring * pitch,
                bearing,
                side: (room - radius) * chord / level as f32,
            })
        });
        Self { clusters, slots: slots.collect(), radius }
    }

    /// `step` is how many sectors the symmetry turns the picture.
    fn place(&self, poses: &[Pose], step: usize, into: &mut Arrangement) {
        let fold = self.clusters.fold;
        for (orbit, pose) in self.clusters.orbits.iter().zip(poses) {
            let Slot { ring, bearing: offset, side } = self.slots[pose.slot];
            let sides = orbit[0].len() as f32;
            let radius = if sides > 1.0 { side / 2.0 / (PI / sides).sin() } else { 0.0 };
            for (power, cluster) in orbit.iter().enumerate() {
                let bearing = offset + ((pose.sector + power * step) % fold) as f32 / fold as f32;
                let centre = on_circle([0.0; 2], ring, bearing);
                for (i, &vertex) in cluster.iter().enumerate() {
                    let corner = if pose.mirrored { -(i as f32) } else { i as f32 } + pose.turn as f32 / 2.0;
                    into.points[vertex as usize] = on_circle(centre, radius, bearing + corner / sides);
                    into.centres[vertex as usize] = centre;
                }
            }
        }
    }
}

/// `edges` are all the edges but loops, and `free` has one from each orbit of those that leave their polygon.
pub(super) fn arrange(clusters: &Clusters, edges: &[[u32; 2]], free: &[[u32; 2]]) -> Arrangement {
    let count = clusters.orbits.len();
    let nests = count.is_multiple_of(2)
        && (6..=12).contains(&(count * clusters.fold))
        && clusters.orbits.iter().all(|o| o[0].len() > 4);
    // Nested polygons fill the square, where a ring of them leaves its corners and its middle empty.
    let nested = nests.then(|| Plan::new(clusters, 2)).filter(|plan| plan.radius > 0.75 * FULL_RADIUS);
    let plan = nested.unwrap_or_else(|| Plan::new(clusters, 1));
    let radius = plan.radius;
    let (vertices, count, fold) = (clusters.symmetry.len(), clusters.orbits.len(), clusters.fold);
    let mut arrangement =
        Arrangement { points: vec![[0.0; 2]; vertices], centres: vec![[0.0; 2]; vertices], radius };
    // Crossings are past counting, and past helping, in a large graph.
    let small = edges.len() <= 200;
    let cost = |Arrangement { points, .. }: &Arrangement| -> f32 {
        let obstacles = Obstacles { points, radius };
        let ends = |edge: [u32; 2]| edge.map(|v| points[v as usize]);
        let one = |&edge: &[u32; 2]| {
            let [p, q] = ends(edge);
            // An edge through the middle is its own image, and could not bend aside without spoiling the symmetry.
            let rigid = distance(p, q.map(|c| -c)) < 1.0;
            let grazing = if rigid { 10.0 } else { 2.0 };
            let others = || edges.iter().filter(|other| !other.iter().any(|v| edge.contains(v)));
            let crossings = || others().filter(|&&other| super::route::cross([p, q], ends(other))).count();
            distance(p, q) / 90.0
                + if small { crossings() as f32 + grazing * obstacles.grazed(&[p, q], edge) } else { 0.0 }
        };
        free.iter().map(one).sum()
    };
    let work = 8 * vertices + free.len() * if small { edges.len() + vertices } else { 1 };
    let restarts = if small { RESTARTS } else { 1 };
    let rounds = (EFFORT / restarts / work).min(120 * count * count);

    let mut random = Rand32::new(1);
    let mut below = |bound: usize| random.rand_range(0..bound as u32) as usize;
    let steps: Vec<usize> = (1..=fold).filter(|&step| num_integer::gcd(step, fold) == 1).collect();
    let mut poses: Vec<Pose> =
        (0..count).map(|slot| Pose { slot, sector: 0, turn: 0, mirrored: false }).collect();
    let mut best = (f32::INFINITY, poses.clone(), 1);
    for step in steps.into_iter().cycle().take(restarts) {
        let mut current = f32::INFINITY;
        for round in 0..=rounds {
            let (i, j) = (below(count), below(count));
            let before = (poses[i], poses[j]);
            if below(2) == 0 {
                (poses[i].slot, poses[j].slot, poses[i].sector) = (poses[j].slot, poses[i].slot, below(fold));
            }
            (poses[i].turn, poses[i].mirrored) = (below(2 * clusters.orbits[i][0].len()), below(2) == 0);
            plan.place(&poses, step, &mut arrangement);
            let (tried, heat) = (cost(&arrangement), 1.0 - round as f32 / (rounds + 1) as f32);
            if tried < best.0 {
                best = (tried, poses.clone(), step);
            }
            // Threshold accepting: as good here as the Metropolis rule, with no exponentials.
            if tried < current + 4.0 * heat * heat {
                current = tried;
            } else {
                (poses[i], poses[j]) = before;
            }
        }
    }
    plan.place(&best.1, best.2, &mut arrangement);
    arrangement
}
