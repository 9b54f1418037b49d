//! Recognises the orbits on which a group contains the whole alternating group, which is Schreier–Sims'
//! slowest case.

use crate::{Perm, Point, orbits};

/// On fewer points Schreier–Sims is quick, and a group may be small enough for its members to be ranked.
const LEAST_POINTS: usize = 21;
const ROUNDS: usize = 60;

/// Orbits, each in ascending order, every even permutation of which is in the group. Some may be missed, which
/// only costs time.
pub(crate) fn alternating_orbits(degree: usize, generators: &[Perm]) -> Vec<Vec<Point>> {
    let mut unproved = orbits(degree, generators);
    unproved.retain(|orbit| orbit.len() >= LEAST_POINTS);
    unproved.iter_mut().for_each(|orbit| orbit.sort_unstable());
    // Any members will do as witnesses. Replacing each of a pool by a product soon gives typical ones.
    let mut pool: Vec<Perm> = generators.iter().cycle().take(generators.len() + 10).cloned().collect();
    let (mut proved, size) = (Vec::new(), pool.len());
    for turn in 0..ROUNDS * size {
        if unproved.is_empty() {
            break;
        }
        let (own, offset) = (turn % size, 1 + (turn * turn / 7) % (size - 1));
        pool[own] = &pool[own] * &pool[(own + offset) % size];
        // On few points a witness is common, and a miss costs little.
        if turn % (1 + 400 / degree) != 0 {
            continue;
        }
        let cycles = pool[own].cycles();
        proved.extend(unproved.extract_if(.., |orbit| passes_jordan(orbit, &cycles)));
    }
    proved
}

/// Jordan: a transitive group with a cycle of prime length p, n/2 < p < n − 2, contains Aₙ. If p divides no other
/// length of `cycles`, a power of their product is that cycle alone, and its conjugates move nothing else.
fn passes_jordan(orbit: &[Point], cycles: &[Vec<Point>]) -> bool {
    cycles.iter().any(|cycle| {
        let p = cycle.len();
        2 * p > orbit.len()
            && p + 2 < orbit.len()
            && orbit.contains(&cycle[0])
            && (2..p).all(|divisor| p % divisor != 0)
            && cycles.iter().filter(|other| other.len() % p == 0).count() == 1
    })
}

/// The member of the same coset of the orbit's alternating group that moves no point of it but the last two.
pub(crate) fn without_even_part(perm: &Perm, orbit: &[Point]) -> Perm {
    let mut rest = perm.fixing(orbit);
    if rest.is_odd() != perm.is_odd() {
        rest.swap(orbit[orbit.len() - 2].into(), orbit[orbit.len() - 1].into());
    }
    rest
}
