//! The structure that a drawing of a quotient shows: short cycles of one letter, and a symmetry that permutes them.

use hamlift::{NOWHERE, Space};

/// A longer cycle no longer reads as a polygon.
const MAX_SIDES: usize = 14;

/// A partition of the vertices into cycles or paths, in orbits under a symmetry.
pub(super) struct Clusters {
    /// By orbit, then by power of the symmetry, the vertices in order.
    pub(super) orbits: Vec<Vec<Vec<u32>>>,
    /// The order of the symmetry, which is the length of every orbit.
    pub(super) fold: usize,
    /// The symmetry, as the image of each vertex.
    pub(super) symmetry: Vec<u32>,
    /// The two ports that alternate along a cluster.
    pub(super) ports: [usize; 2],
}

struct Table<'a> {
    next: &'a [u32],
    returns: Vec<usize>,
    vertices: u32,
}

impl Table<'_> {
    fn next(&self, vertex: u32, port: usize) -> Option<u32> {
        Some(self.next[vertex as usize * self.returns.len() + port]).filter(|&next| next != NOWHERE)
    }

    /// The vertices that `ports` reach in turn from `first`, until one comes again.
    fn trail(&self, first: u32, ports: [usize; 2]) -> Vec<u32> {
        let mut trail = vec![first];
        while let Some(next) = self.next(trail[trail.len() - 1], ports[(trail.len() - 1) % 2])
            && !trail.contains(&next)
            && trail.len() <= MAX_SIDES
        {
            trail.push(next);
        }
        trail
    }

    /// The components of the subgraph of these ports, unless one is too long.
    fn components(&self, [a, b]: [usize; 2]) -> Option<Vec<Vec<u32>>> {
        let back = if a == b { [self.returns[a]; 2] } else { [b, a] };
        let mut seen = vec![false; self.vertices as usize];
        let mut components = Vec::new();
        for vertex in 0..self.vertices {
            if seen[vertex as usize] {
                continue;
            }
            let ahead = self.trail(vertex, [a, b]);
            let behind = self.trail(vertex, back).into_iter().rev().filter(|v| !ahead.contains(v));
            let component: Vec<u32> = behind.chain(ahead.iter().copied()).collect();
            if component.len() > MAX_SIDES {
                return None;
            }
            component.iter().for_each(|&v| seen[v as usize] = true);
            components.push(component);
        }
        Some(components)
    }

    /// The automorphism that keeps every letter and takes vertex 0 to `image`, if there is one.
    fn automorphism(&self, image: u32) -> Option<Vec<u32>> {
        let mut map = vec![NOWHERE; self.vertices as usize];
        map[0] = image;
        // Vertices are numbered breadth first, so each has its image before its turn.
        for vertex in 0..self.vertices {
            for port in 0..self.returns.len() {
                match (self.next(vertex, port), self.next(map[vertex as usize], port)) {
                    (None, None) => {}
                    (Some(v), Some(w)) if [NOWHERE, w].contains(&map[v as usize]) => map[v as usize] = w,
                    _ => return None,
                }
            }
        }
        Some(map)
    }
}

impl Clusters {
    pub(super) fn new(space: &Space, next: &[u32], vertices: usize) -> Self {
        let table = Table { next, returns: crate::graph::returns(space), vertices: vertices as u32 };
        let ports = 0..table.returns.len().min(8);
        let is_involution = |&port: &usize| table.returns[port] == port;
        let pairs = ports
            .clone()
            .filter(is_involution)
            .flat_map(|a| (0..a).filter(is_involution).map(move |b| [b, a]).filter(|_| !space.is_directed()));
        let candidates = ports.clone().map(|port| [port; 2]).chain(pairs);
        let best = candidates
            .filter_map(|ports| Some((ports, table.components(ports)?)))
            .min_by_key(|(_, c)| c.len());
        // Where only edges or nothing will do, a long cycle cut into single vertices is at least a ring.
        let singles = || ([usize::MAX; 2], (0..table.vertices).map(|vertex| vec![vertex]).collect());
        let (ports, components): (_, Vec<Vec<u32>>) = best.unwrap_or_else(singles);

        let symmetries = (0..table.vertices).filter_map(|image| table.automorphism(image));
        let mut best = Self { orbits: Vec::new(), fold: 0, symmetry: Vec::new(), ports };
        for symmetry in symmetries.take(200) {
            if let Some(orbits) = orbits(&components, &symmetry)
                && orbits[0].len() > best.fold
            {
                best = Self { fold: orbits[0].len(), orbits, symmetry, ports };
            }
        }
        best
    }
}

/// The orbits of the components under `symmetry`, if no power of it but the identity fixes one.
fn orbits(components: &[Vec<u32>], symmetry: &[u32]) -> Option<Vec<Vec<Vec<u32>>>> {
    let mut seen = vec![false; symmetry.len()];
    let mut orbits = Vec::new();
    for component in components {
        let (mut orbit, mut image) = (Vec::new(), component.clone());
        while !seen[image[0] as usize] {
            image.iter().for_each(|&v| seen[v as usize] = true);
            let next = image.iter().map(|&v| symmetry[v as usize]).collect();
            orbit.push(std::mem::replace(&mut image, next));
        }
        if image != *component {
            return None;
        }
        orbits.extend((!orbit.is_empty()).then_some(orbit));
    }
    Some(orbits)
}
