//! Finds the first move that returns to a state seen before.

use hamlift_base::{Control, Result};
use hamlift_group::Perm;
use hamlift_space::{Interner, Letter, Seen, Space, Walker};

use super::orbits::Orbits;

const STAGE: &str = "checking the word";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Revisit {
    /// The number of the move. A period times an order can pass 2⁶⁴.
    pub(super) at: u128,
    pub(super) first_seen: u64,
}

impl Revisit {
    /// Whether this ends a cycle through the start.
    pub(super) fn closes(self, space: &Space) -> bool {
        self.first_seen == 0 && self.at >= space.shortest_cycle().into()
    }
}

/// The first of the next `moves` moves after which the state, once reduced, has been seen before.
pub(super) fn first_repeat(
    space: &Space,
    mut letters: impl Iterator<Item = Letter>,
    moves: u64,
    mut reduce: impl FnMut(&mut [u8]),
    control: &mut Control,
) -> Result<Option<u64>> {
    let (mut walker, mut seen) = (Walker::new(space, space.start()), Seen::new(space, moves, control));
    let mut reduced = vec![0; space.degree()];
    for done in 0..=moves {
        control.tick(STAGE, done, moves)?;
        reduced.copy_from_slice(&walker.state.element);
        reduce(&mut reduced);
        if !seen.insert(space, walker.state.cell, &reduced, control)? {
            return Ok(Some(done));
        }
        letters.next().map(|letter| walker.step(letter));
    }
    Ok(None)
}

/// Walks up to `moves` legal moves, remembering every state.
pub(super) fn by_walking(
    space: &Space,
    letters: impl Iterator<Item = Letter> + Clone,
    moves: u64,
    control: &mut Control,
) -> Result<Option<Revisit>> {
    let Some(at) = first_repeat(space, letters.clone(), moves, |_| {}, control)? else { return Ok(None) };
    // A set of states does not know when each came, so walk again: to the state, then to its first visit.
    let mut first_seen = 0;
    let mut revisited = None;
    for _ in 0..2 {
        let mut walker = Walker::new(space, space.start());
        first_seen = 0;
        for letter in letters.clone() {
            if first_seen == at || revisited.as_ref() == Some(&walker.state) {
                break;
            }
            control.tick(STAGE, first_seen, at)?;
            walker.step(letter);
            first_seen += 1;
        }
        if walker.state == space.start() {
            first_seen = 0;
            break;
        }
        revisited = Some(walker.state);
    }
    Ok(Some(Revisit { at: at.into(), first_seen }))
}

/// The first revisit of `root` repeated for ever, from the orbits of its prefixes under its product.
pub(super) fn by_orbits(
    space: &Space,
    root: impl Iterator<Item = Letter> + Clone,
    period: u64,
    product: &Perm,
    control: &mut Control,
) -> Result<Revisit> {
    let orbits = Orbits::new(product);
    let order = orbits.order();
    if first_repeat(space, root.clone(), period - 1, |s| _ = orbits.reduce(s), control)?.is_none() {
        return Ok(Revisit { at: u128::from(period) * u128::from(order), first_seen: 0 });
    }
    if let Some(revisit) = by_walking(space, root.clone(), period, control)? {
        return Ok(revisit);
    }

    // Prefix j is g^(−eⱼ) times its orbit's representative, so after eⱼ − eᵢ more periods it meets prefix i.
    let width = space.degree() + 1;
    control.reserve(Interner::bytes(width + 16, period), || {
        "finding where the repeated word meets itself".into()
    })?;
    let (mut walker, mut representatives) =
        (Walker::new(space, space.start()), Interner::new(width, period as usize));
    let (mut prefixes, mut key) = (Vec::with_capacity(period as usize), vec![0; width]);
    for (index, letter) in root.enumerate() {
        control.tick(STAGE, index as u64, period)?;
        key[0] = space.base(walker.state.cell);
        key[1..].copy_from_slice(&walker.state.element);
        let exponent = orbits.reduce(&mut key[1..]);
        prefixes.push((representatives.insert(&key).0, index as u32, exponent));
        walker.step(letter);
    }
    prefixes.sort_unstable_by_key(|&(orbit, _, exponent)| (orbit, exponent));
    let meetings = prefixes.chunk_by(|a, b| a.0 == b.0).flat_map(|orbit| {
        orbit.iter().zip(orbit.iter().cycle().skip(1)).map(|(&(_, i, e_i), &(_, j, e_j))| {
            let periods = (e_j + order - e_i - 1) % order + 1;
            Revisit { at: u128::from(periods) * u128::from(period) + u128::from(j), first_seen: i.into() }
        })
    });
    Ok(meetings.fold(Revisit { at: u128::MAX, first_seen: 0 }, Revisit::min))
}
