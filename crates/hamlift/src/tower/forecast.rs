//! What a cycle's voltage will cost the levels above it.

use hamlift_group::{Perm, Point};

use super::moves::Moves;

/// The merges that a cycle with this voltage, which watches `depth` pieces, leaves to the next level that has
/// any, and about how many more than usual it leaves to the level after that.
///
/// A ring of n sheets carries the nth power of the voltage, and so forgets its shorter cycles. A piece that every
/// ring forgets is likely to be a ring of its own one level up.
pub(super) fn merges_ahead(moves: &Moves, depth: usize, voltage: &Perm) -> f64 {
    let Some(sheets) = moves.sheets.get(depth) else { return 0.0 };
    let periods = periods(voltage);
    let rings = ring_lengths(sheets, &periods);
    if let [length] = rings[..] {
        return merges_ahead(moves, depth + 1, &voltage.pow(length as u64));
    }
    let merges = (rings.len() - 1) as f64;
    let Some(later) = moves.sheets.get(depth + 1) else { return merges };
    let forgets = |&length: &usize| {
        let fixed = later.iter().filter(|&&piece| length % periods[usize::from(piece)] == 0);
        fixed.count() as f64 / later.len() as f64
    };
    merges + later.len() as f64 * rings.iter().map(forgets).product::<f64>()
}

/// By point, the length of its cycle.
fn periods(perm: &Perm) -> Vec<usize> {
    let mut periods = vec![1; perm.len()];
    for cycle in perm.cycles() {
        cycle.iter().for_each(|&point| periods[usize::from(point)] = cycle.len());
    }
    periods
}

/// The sheets of each ring. A ring of n is counted at every nth sheet of that period.
fn ring_lengths(sheets: &[Point], periods: &[usize]) -> Vec<usize> {
    let mut met = vec![0; periods.len() + 1];
    let completes_a_ring = |&period: &usize| {
        met[period] += 1;
        met[period] % period == 0
    };
    sheets.iter().map(|&sheet| periods[usize::from(sheet)]).filter(completes_a_ring).collect()
}
