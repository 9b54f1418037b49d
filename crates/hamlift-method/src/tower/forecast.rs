//! What a cycle's voltage will cost the levels above it.

use hamlift_kernel::Perm;

use super::watch::Watch;

/// The merges that a cycle with this voltage leaves to the first of the levels `above` that has any, and about how
/// many more than usual it leaves to the level after that.
///
/// A ring of n sheets carries the nth power of the voltage, and so forgets its shorter cycles. A sheet that every
/// ring forgets is likely to be a ring of its own one level up.
pub(super) fn merges_ahead(above: &[Watch], voltage: &Perm) -> f64 {
    let [next, later @ ..] = above else { return 0.0 };
    let rings = next.cycle_lengths(voltage);
    if let [length] = rings[..] {
        return merges_ahead(later, &voltage.pow(length as u64));
    }
    let merges = (rings.len() - 1) as f64;
    let Some(later) = later.first() else { return merges };
    let periods = periods(voltage);
    let forgets = |&length: &usize| {
        let is_fixed = |set: &&[_]| set.iter().all(|&piece| length % periods[usize::from(piece)] == 0);
        later.images().filter(is_fixed).count() as f64 / later.sheets() as f64
    };
    // The product is soon too small to matter, and a level of sets may have thousands of rings.
    merges + later.sheets() as f64 * rings.iter().take(16).map(forgets).product::<f64>()
}

/// How many of the levels `above`, from the next on, are one ring without a splice.
pub(super) fn free_levels(above: &[Watch], voltage: &Perm) -> usize {
    match above {
        [next, later @ ..] if next.cycle_lengths(voltage).len() == 1 => {
            1 + free_levels(later, &voltage.pow(next.sheets() as u64))
        }
        _ => 0,
    }
}

/// By point, the length of its cycle.
fn periods(perm: &Perm) -> Vec<usize> {
    let mut periods = vec![1; perm.len()];
    for cycle in perm.cycles() {
        cycle.iter().for_each(|&point| periods[usize::from(point)] = cycle.len());
    }
    periods
}
