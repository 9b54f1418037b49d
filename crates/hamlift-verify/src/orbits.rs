//! The orbits of a cyclic group ⟨g⟩ acting on the left.

use hamlift_group::Perm;
use num_integer::Integer;

/// In place of a cycle's number, for a fixed point.
const FIXED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Point {
    cycle: u8,
    /// Its place in the cycle, and in `Orbits::images`.
    place: u8,
    index: u16,
}

pub(crate) struct Orbits {
    order: u64,
    points: [Point; 256],
    /// The fixed points, and each cycle of g written out twice, so that a shift needs no remainder.
    images: Vec<u8>,
    /// By cycle and place: the power of g that brings the place as far forward as it can go while the
    /// cycles before stay still.
    jumps: Vec<Vec<u64>>,
}

impl Orbits {
    pub(crate) fn new(g: &Perm) -> Self {
        let mut points = std::array::from_fn(|point| Point { cycle: FIXED, place: 0, index: point as u16 });
        let (mut images, mut jumps, mut order) = (Perm::identity(g.len()).0, Vec::new(), 1);
        for cycle in g.cycles() {
            for (place, &point) in cycle.iter().enumerate() {
                let index = (images.len() + place) as u16;
                points[usize::from(point)] = Point { cycle: jumps.len() as u8, place: place as u8, index };
            }
            images.extend(cycle.iter().chain(&cycle));
            let length = cycle.len() as u64;
            let (fronts, next_order) = order.gcd_lcm(&length);
            let mut by_place = vec![0; cycle.len()];
            for jump in (0..length / fronts).map(|times| times * order) {
                (0..fronts)
                    .for_each(|front| by_place[((front + next_order - jump) % length) as usize] = jump);
            }
            jumps.push(by_place);
            order = next_order;
        }
        Self { order, points, images, jumps }
    }

    pub(crate) fn order(&self) -> u64 {
        self.order
    }

    /// Replaces s by a gᵉs that is the same for its whole orbit, and returns e. Taking the cycles in a
    /// fixed order leaves no branch to mispredict, which finding the [`least`](Self::least) does.
    #[inline]
    pub(crate) fn reduce(&self, s: &mut [u8]) -> u64 {
        // By cycle: the place of its first point in s, and then how far it turns.
        let mut turns = [0; 256];
        for point in s.iter().rev().map(|&image| self.points[usize::from(image)]) {
            turns[usize::from(point.cycle)] = point.place;
        }
        let mut exponent = 0;
        for (turn, jumps) in turns.iter_mut().zip(&self.jumps) {
            let length = jumps.len() as u64;
            exponent += jumps[((u64::from(*turn) + exponent) % length) as usize];
            *turn = (exponent % length) as u8;
        }
        for image in s {
            let point = self.points[usize::from(*image)];
            *image = self.images[usize::from(point.index) + usize::from(turns[usize::from(point.cycle)])];
        }
        exponent
    }

    /// Replaces s by the lexicographically least gᵉs.
    pub(crate) fn least(&self, s: &mut [u8]) {
        // Each image in turn is made least, which fixes e modulo a growing divisor of the order.
        let (mut exponent, mut modulus) = (0, 1);
        for image in s {
            let point = self.points[usize::from(*image)];
            let length = self.jumps.get(usize::from(point.cycle)).map_or(1, Vec::len) as u64;
            let choices = length / modulus.gcd(&length);
            let exponents = (0..choices).map(|choice| exponent + choice * modulus);
            let turned =
                exponents.map(|e| (self.images[usize::from(point.index) + (e % length) as usize], e));
            (*image, exponent) = turned.min().expect("there is always a choice");
            modulus *= choices;
        }
    }
}

#[cfg(test)]
mod tests {
    use oorandom::Rand32;

    use super::*;

    #[test]
    fn representatives_agree_with_listing_the_orbit() {
        let mut rng = Rand32::new(1);
        for degree in (1..=14).cycle().take(700) {
            let [g, s] = [(); 2].map(|()| {
                let mut perm = Perm::identity(degree);
                (1..degree).for_each(|i| perm.swap(i, rng.rand_range(0..i as u32 + 1) as usize));
                perm
            });
            let orbits = Orbits::new(&g);
            assert_eq!(orbits.order(), g.order());
            let orbit: Vec<Perm> = (0..g.order()).map(|e| &g.pow(e) * &s).collect();
            let mut representative = s.clone();
            orbits.reduce(&mut representative);
            for member in &orbit {
                let (mut reduced, mut least) = (member.clone(), member.clone());
                let exponent = orbits.reduce(&mut reduced);
                orbits.least(&mut least);
                assert!(exponent < g.order());
                assert_eq!((&reduced, &reduced), (&representative, &(&g.pow(exponent) * member)));
                assert_eq!(Some(&least), orbit.iter().min());
            }
        }
    }
}
