//! Finds the first move that returns to a state seen before, by making the moves.

use hamlift_kernel::{Orbits, Revisit, Walker, first_repeat};

use crate::{Control, Count, Letter, Result, Space, Symmetry};

const STAGE: &str = "checking the word";

/// The return to the start after `at` moves.
pub(super) fn of_start(at: Count) -> Revisit {
    Revisit { at, first_seen: Count::ZERO }
}

/// Whether `revisit` ends a cycle of `length` moves through the start.
pub(super) fn closes(revisit: &Revisit, length: &Count, space: &Space) -> bool {
    revisit.at == *length && revisit.first_seen.is_zero() && *length >= space.shortest_cycle().into()
}

/// The orbits under the product of a word.
fn orbits_of(product: &Symmetry) -> Orbits {
    Orbits::new(&product.0).expect("only a product whose order fits is kept")
}

/// Walks up to `moves` legal moves, remembering every state.
pub(crate) fn by_walking(
    space: &Space,
    letters: impl Iterator<Item = Letter> + Clone,
    moves: u64,
    control: &mut Control,
) -> Result<Option<Revisit>> {
    let Some(at) = first_repeat(space, letters.clone(), moves, |_| {}, control)? else { return Ok(None) };
    // A set of states does not know when each came, so walk again: to the state, then to its first visit.
    let mut walker = Walker::new(space, space.start());
    for (done, letter) in (0..at).zip(letters.clone()) {
        control.tick(STAGE, done, at)?;
        walker.step(letter);
    }
    let first_seen = space.walk_to(space.start(), letters, at, &walker.state, control)?;
    Ok(Some(Revisit { at: at.into(), first_seen: first_seen.expect("it was seen before").into() }))
}

/// The first revisit of `root` repeated for ever, from the orbits of its prefixes under its product. This is
/// the proof of the paper's Lemma 1: if the orbits all differ, the walk is simple until it closes.
pub(crate) fn by_orbits(
    space: &Space,
    root: impl Iterator<Item = Letter> + Clone,
    period: u64,
    product: &Symmetry,
    control: &mut Control,
) -> Result<Revisit> {
    let orbits = orbits_of(product);
    if first_repeat(space, root.clone(), period - 1, |s| _ = orbits.reduce(s), control)?.is_none() {
        return Ok(of_start(Count::from(period) * orbits.order()));
    }
    match by_walking(space, root.clone(), period, control)? {
        Some(revisit) => Ok(revisit),
        None => across_periods(space, root, period, &orbits, control),
    }
}

/// A prefix of the period, which is g^(−exponent) times the representative of its orbit.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prefix {
    orbit: u32,
    exponent: u64,
    moves: u32,
}

/// Where a simple period first meets a later copy of itself: prefix j meets prefix i of its orbit after
/// eⱼ − eᵢ more periods, and soonest where their exponents are neighbours.
fn across_periods(
    space: &Space,
    root: impl Iterator<Item = Letter>,
    period: u64,
    orbits: &Orbits,
    control: &mut Control,
) -> Result<Revisit> {
    let mut prefixes = prefixes(space, root, period, orbits, control)?;
    prefixes.sort_unstable();
    let order = orbits.order();
    let neighbours = prefixes
        .chunk_by(|a, b| a.orbit == b.orbit)
        .flat_map(|orbit| orbit.iter().zip(orbit.iter().cycle().skip(1)));
    let periods = |i: &Prefix, j: &Prefix| (j.exponent + order - i.exponent - 1) % order + 1;
    let (i, j) = neighbours.min_by_key(|(i, j)| (periods(i, j), j.moves)).expect("the period has a move");
    Ok(Revisit {
        at: Count::from(periods(i, j)) * period + u64::from(j.moves),
        first_seen: u64::from(i.moves).into(),
    })
}

fn prefixes(
    space: &Space,
    root: impl Iterator<Item = Letter>,
    period: u64,
    orbits: &Orbits,
    control: &mut Control,
) -> Result<Vec<Prefix>> {
    let each = space.bytes_per_key() + size_of::<Prefix>() as u64;
    control.reserve_each(&period.into(), each, || "finding where the repeated word meets itself".into())?;
    let mut walker = Walker::new(space, space.start());
    let mut representatives = space.interner(period as usize);
    let mut prefixes = Vec::with_capacity(period as usize);
    for (moves, letter) in (0..).zip(root.take(period as usize)) {
        control.tick(STAGE, u64::from(moves), period)?;
        let mut key = space.key(&walker.state);
        let exponent = orbits.reduce(&mut key[1..]);
        prefixes.push(Prefix { orbit: representatives.insert(&key).0, exponent, moves });
        walker.step(letter);
    }
    Ok(prefixes)
}
