//! A level of a directed graph, by annealing.
//!
//! No stretch can be turned round there, so most splices that join two rings also split off others, often tiny
//! ones. So splices are sought on each ring however short it is, are made even if they leave more rings, and are
//! taken back at random.

use hamlift_base::{Control, Result};
use oorandom::Rand32;

use super::{
    climb::report,
    level::Tower,
    pick,
    rings::{Join, Rings},
    survey::{NEARBY, Survey},
};

/// Of the changes that are tried, one in so many takes a splice back.
const ONE_IN_TAKEN_BACK: usize = 3;

/// One ring made of `lift`, unless the `work` runs out.
pub(super) fn merged(
    tower: &Tower,
    lift: &Rings,
    work: &mut usize,
    rng: &mut Rand32,
    control: &mut Control,
) -> Result<Option<Rings>> {
    let (mut rings, mut splices) = (lift.clone(), Vec::<Vec<Join>>::new());
    while rings.count() > 1 {
        report(tower, control)?;
        let Some(left) = work.checked_sub(rings.intervals() + NEARBY) else { return Ok(None) };
        *work = left;
        let mut changed = splices.clone();
        if !changed.is_empty() && pick(rng, ONE_IN_TAKEN_BACK) == 0 {
            changed.swap_remove(pick(rng, splices.len()));
        } else if let Some(joins) = splice_on(tower, &rings, rng) {
            changed.push(joins);
        } else {
            continue;
        }
        let Some(after) = lift.spliced(changed.concat()) else { continue };
        // Each ring more makes a change four times less likely to stay, and each splice more twice.
        let rise = (2 * after.count() + changed.len()).saturating_sub(2 * rings.count() + splices.len());
        if rng.rand_u32().trailing_zeros() as usize >= rise {
            (rings, splices) = (after, changed);
        }
    }
    Ok(Some(rings))
}

/// The shortest splice through a random edge of a random ring.
fn splice_on(tower: &Tower, rings: &Rings, rng: &mut Rand32) -> Option<Vec<Join>> {
    let (pattern, relabelling) =
        Survey::shortest_through(tower, rings.random_edge(&rings.by_ring(), rng)?, &mut 0)?;
    let placed = pattern.at(tower, &relabelling)?;
    Some(placed.joins(tower.moves, &tower.above()[0].pieces))
}
