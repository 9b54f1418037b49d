//! Patterns for moves that have no short relations: the powers of the first quotient's shortest alternating walks.

use std::rc::Rc;

use foldhash::fast::FixedState;
use hamlift_kernel::Perm;
use hashbrown::{HashMap, HashSet};
use num_integer::Integer;
use oorandom::Rand32;

use super::{
    first::Place,
    level::Tower,
    pattern::{Pattern, Walk},
    pick,
    stock::Stock,
    survey::Survey,
};

/// The edges of the first cycle that walks are looked for from, and the walks taken from each.
const STARTS: usize = 64;
const WALKS_PER_START: usize = 24;
/// The vertices that a survey may reach for them.
const MOST_SURVEYED: usize = 5_000;
/// A longer splice would take too long to place, and too much text.
const MOST_CUTS: usize = 4_000;
/// Of those with the same cuts and reach. They are often one relation in several places, and fail together.
const MOST_OF_A_KIND: usize = 6;
/// A power is dropped if this many reach as far with fewer cuts.
const MOST_BETTER: usize = 100;

/// The powers with the fewest cuts for their reach.
pub(super) fn stock(tower: &Tower, rng: &mut Rand32) -> Stock {
    let powers = |walk: Walk| {
        let walk = Rc::new(walk);
        let rounds = useful_rounds(&walk.voltage, MOST_CUTS / walk.places().len());
        rounds.into_iter().filter_map(move |rounds| Pattern::new(tower, Rc::clone(&walk), rounds))
    };
    let mut patterns: Vec<Pattern> = short_walks(tower, rng).into_iter().flat_map(powers).collect();
    patterns.sort_by_key(Pattern::cuts);
    let mut better = vec![0; tower.watches.len() + 1];
    let mut kinds = HashMap::with_hasher(FixedState::default());
    patterns.retain(|pattern| {
        let alike = kinds.entry((pattern.cuts(), pattern.reach)).or_insert(0);
        let is_needed = *alike < MOST_OF_A_KIND && better[pattern.reach] < MOST_BETTER;
        if is_needed {
            *alike += 1;
            better[..=pattern.reach].iter_mut().for_each(|count| *count += 1);
        }
        is_needed
    });
    Stock::of_powers(patterns)
}

fn short_walks(tower: &Tower, rng: &mut Rand32) -> Vec<Walk> {
    let (length, identity) = (tower.first.length(), tower.moves.identity());
    let (mut walks, mut seen) = (Vec::new(), HashSet::with_hasher(FixedState::default()));
    for turn in 0..STARTS.min(length) {
        let start = Place::new(if length <= STARTS { turn } else { pick(rng, length) });
        let mut survey = Survey::new(tower, &[], start, &identity);
        let found = std::iter::from_fn(|| survey.expand().filter(|_| survey.size() < MOST_SURVEYED));
        let valid = found.flatten().filter_map(|steps| Walk::new(tower, start, &steps));
        // A walk is met again from each of its edges.
        walks.extend(
            valid.filter(|walk| seen.insert((walk.places(), walk.voltage.order()))).take(WALKS_PER_START),
        );
    }
    walks
}

/// The exponents up to `most` that are the least to fix some cycles of `voltage`.
fn useful_rounds(voltage: &Perm, most: usize) -> Vec<usize> {
    let mut rounds = vec![1];
    for cycle in voltage.cycles() {
        let multiples: Vec<usize> = rounds.iter().map(|known| cycle.len().lcm(known)).collect();
        rounds.extend(multiples.into_iter().filter(|&multiple| multiple <= most));
        rounds.sort_unstable();
        rounds.dedup();
    }
    rounds
}
