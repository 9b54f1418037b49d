//! The orbits of a cyclic group ⟨g⟩ acting on the left.

use num_integer::Integer;

use crate::{Perm, Point, point};

/// No more cycles than this can each add a factor to an order that fits in a machine word.
const MOST_DECIDING: usize = 64;

/// Where a point stands on a cycle of g.
#[derive(Clone, Copy)]
struct Seat {
    /// The cycle's number among those that decide the exponent, or [`MOST_DECIDING`].
    cycle: u8,
    place: Point,
}

/// Brings each permutation to a representative of its orbit.
pub struct Orbits {
    g: Perm,
    order: u64,
    seats: Vec<Seat>,
    /// By deciding cycle and place: the power of g that brings the place as far forward as it can go while the
    /// cycles before stay still.
    jumps: Vec<Vec<u64>>,
    /// Every power of g, if they are few.
    powers: Vec<Perm>,
}

impl Orbits {
    /// Whether the order of g is below 2⁵³.
    pub fn fit(g: &Perm) -> bool {
        g.order().bits() <= 53
    }

    /// `None` unless they [`fit`](Self::fit).
    pub fn new(g: &Perm) -> Option<Self> {
        Self::fit(g).then_some(())?;
        let mut seats = vec![Seat { cycle: MOST_DECIDING as u8, place: 0 }; g.len()];
        let (mut jumps, mut order) = (Vec::new(), 1);
        for cycle in g.cycles() {
            let length = cycle.len() as u64;
            let (fronts, next_order) = order.gcd_lcm(&length);
            if next_order == order {
                continue;
            }
            for (place, &member) in cycle.iter().enumerate() {
                seats[usize::from(member)] = Seat { cycle: jumps.len() as u8, place: point(place) };
            }
            let mut by_place = vec![0; cycle.len()];
            for jump in (0..length / fronts).map(|times| times * order) {
                (0..fronts)
                    .for_each(|front| by_place[((front + next_order - jump) % length) as usize] = jump);
            }
            jumps.push(by_place);
            order = next_order;
        }
        let listed = if order.saturating_mul(g.len() as u64) <= 1 << 20 { order as usize } else { 0 };
        let powers = std::iter::successors(Some(Perm::identity(g.len())), |power| Some(g * power));
        Some(Self { g: g.clone(), order, seats, jumps, powers: powers.take(listed).collect() })
    }

    /// The order of g.
    pub fn order(&self) -> u64 {
        self.order
    }

    /// Replaces s by a gᵉs that is the same for its whole orbit, and returns e.
    #[inline]
    pub fn reduce(&self, s: &mut [Point]) -> u64 {
        // By cycle, the place of its first point in s.
        let mut firsts = [0; MOST_DECIDING + 1];
        for seat in s.iter().rev().map(|&image| self.seats[usize::from(image)]) {
            firsts[usize::from(seat.cycle)] = seat.place;
        }
        let exponent = self.jumps.iter().zip(firsts).fold(0, |exponent, (jumps, first)| {
            exponent + jumps[((u64::from(first) + exponent) % jumps.len() as u64) as usize]
        });
        let unlisted = self.powers.is_empty().then(|| self.g.pow(exponent));
        let power = unlisted.as_ref().unwrap_or_else(|| &self.powers[exponent as usize]);
        s.iter_mut().for_each(|image| *image = power.image(*image));
        exponent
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
            let orbits = Orbits::new(&g).unwrap();
            assert_eq!(Some(orbits.order()), g.order().to_u64());
            let mut representative = s.clone();
            orbits.reduce(&mut representative);
            for member in (0..orbits.order()).map(|e| &g.pow(e) * &s) {
                let mut reduced = member.clone();
                let exponent = orbits.reduce(&mut reduced);
                assert!(exponent < orbits.order());
                assert_eq!((&reduced, &reduced), (&representative, &(&g.pow(exponent) * &member)));
            }
        }
    }
}
