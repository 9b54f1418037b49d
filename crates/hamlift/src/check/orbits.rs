//! The orbits of a cyclic group ⟨g⟩ acting on the left.

use num_integer::Integer;

use crate::group::Perm;

pub(super) struct Orbits {
    order: u64,
    /// Each cycle of g written out twice, so that a shift needs no remainder.
    cycles: Vec<Vec<u8>>,
    /// By point, its cycle and its place there. Fixed points have none.
    places: Vec<Option<(u8, u8)>>,
}

impl Orbits {
    pub(super) fn new(g: &Perm) -> Self {
        let mut places = vec![None; g.len()];
        let cycles = g.cycles();
        for (index, cycle) in cycles.iter().enumerate() {
            cycle
                .iter()
                .enumerate()
                .for_each(|(i, &point)| places[usize::from(point)] = Some((index as u8, i as u8)));
        }
        Self { order: g.order(), cycles: cycles.iter().map(|cycle| cycle.repeat(2)).collect(), places }
    }

    pub(super) fn order(&self) -> u64 {
        self.order
    }

    /// Replaces s by the lexicographically least gᵉs, and returns e.
    #[inline]
    pub(super) fn reduce(&self, s: &mut [u8]) -> u64 {
        // Each image in turn is made least, which fixes e modulo a growing divisor of the order.
        let (mut exponent, mut modulus) = (0, 1);
        let mut shifts = [u8::MAX; 128];
        for image in s {
            let Some((index, place)) = self.places[usize::from(*image)] else { continue };
            let (cycle, shift) =
                (&self.cycles[usize::from(index)][usize::from(place)..], &mut shifts[usize::from(index)]);
            if *shift == u8::MAX {
                let length = self.cycles[usize::from(index)].len() as u64 / 2;
                let (step, mut offset) = (modulus % length, exponent % length);
                let choices = length / step.gcd(&length);
                let mut best = (cycle[offset as usize], 0, offset);
                for choice in 1..choices {
                    offset = if offset + step >= length { offset + step - length } else { offset + step };
                    best = best.min((cycle[offset as usize], choice, offset));
                }
                (exponent, modulus, *shift) = (exponent + best.1 * modulus, modulus * choices, best.2 as u8);
            }
            *image = cycle[usize::from(*shift)];
        }
        exponent
    }
}
