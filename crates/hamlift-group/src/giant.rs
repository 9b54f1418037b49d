//! Recognises the orbits on which a group contains the whole alternating group, which is Schreier–Sims'
//! slowest case.

use oorandom::Rand32;

use crate::Perm;

/// On fewer points Schreier–Sims is quick, and a group may be small enough for its members to be ranked.
const LEAST_POINTS: usize = 21;

/// Orbits, each in ascending order, every even permutation of which is in the group. Some may be missed, which
/// only costs time.
pub(crate) fn alternating_orbits(degree: usize, generators: &[&Perm]) -> Vec<Vec<u8>> {
    let mut unproved = orbits(degree, generators);
    unproved.retain(|orbit| orbit.len() >= LEAST_POINTS);
    let mut proved = Vec::new();
    if unproved.is_empty() {
        return proved;
    }
    // Product replacement mixes far faster than a walk on sparse generators.
    let mut pool: Vec<Perm> =
        generators.iter().cycle().take(generators.len() + 10).map(|&g| g.clone()).collect();
    let (mut rng, size) = (Rand32::new(0), pool.len() as u32);
    for _ in 0..60 * size {
        let i = rng.rand_range(0..size) as usize;
        let j = (i + rng.rand_range(1..size) as usize) % pool.len();
        pool[i] = &pool[i] * &pool[j];
        let cycles = pool[i].cycles();
        proved.extend(unproved.extract_if(.., |orbit| passes_jordan(orbit, &cycles)));
        if unproved.is_empty() {
            break;
        }
    }
    proved
}

/// Jordan: a transitive group with a cycle of prime length p, n/2 < p < n − 2, contains Aₙ. If p divides no other
/// length of `cycles`, a power of their product is that cycle alone, and its conjugates move nothing else.
fn passes_jordan(orbit: &[u8], cycles: &[Vec<u8>]) -> bool {
    cycles.iter().any(|cycle| {
        let p = cycle.len();
        2 * p > orbit.len()
            && p + 2 < orbit.len()
            && orbit.contains(&cycle[0])
            && (2..p).all(|divisor| p % divisor != 0)
            && cycles.iter().filter(|other| other.len() % p == 0).count() == 1
    })
}

fn orbits(degree: usize, generators: &[&Perm]) -> Vec<Vec<u8>> {
    let mut seen = vec![false; degree];
    let mut orbits = Vec::new();
    for first in Perm::identity(degree).0 {
        let (mut orbit, mut pending) = (Vec::new(), vec![first]);
        while let Some(point) = pending.pop() {
            if !std::mem::replace(&mut seen[usize::from(point)], true) {
                orbit.push(point);
                pending.extend(generators.iter().map(|generator| generator[usize::from(point)]));
            }
        }
        orbit.sort_unstable();
        orbits.push(orbit);
    }
    orbits
}

/// The member of the same coset of the orbit's alternating group that moves no point of it but the last two.
pub(crate) fn without_even_part(perm: &Perm, orbit: &[u8]) -> Perm {
    let mut rest = perm.clone();
    orbit.iter().for_each(|&point| rest[usize::from(point)] = point);
    if rest.is_odd() != perm.is_odd() {
        rest.swap(orbit[orbit.len() - 2].into(), orbit[orbit.len() - 1].into());
    }
    rest
}
