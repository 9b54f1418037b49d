//! Finds the first move that returns to a state seen before, by making the moves.

use hamlift_base::{Control, Count, Error, Result};
use hamlift_notation::{Interner, Letter, Seen, Space, State, Symmetry, Walker};

use crate::orbits::Orbits;

const STAGE: &str = "checking the word";

/// Two numbers of moves after which a walk is at the same state.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Revisit {
    pub(crate) at: Count,
    pub(crate) first_seen: Count,
}

impl Revisit {
    pub(crate) fn of_start(at: Count) -> Self {
        Self { at, first_seen: Count::ZERO }
    }

    /// Whether this ends a cycle of `length` moves through the start.
    pub(crate) fn closes(&self, length: &Count, space: &Space) -> bool {
        self.at == *length && self.first_seen.is_zero() && *length >= space.shortest_cycle().into()
    }
}

/// The first of the next `moves` legal moves after which the state, once reduced, has been seen before.
pub(crate) fn first_repeat(
    space: &Space,
    mut letters: impl Iterator<Item = Letter>,
    moves: u64,
    mut reduce: impl FnMut(&mut [u8]),
    control: &mut Control,
) -> Result<Option<u64>> {
    let mut walker = Walker::new(space, space.start());
    let mut seen = Seen::new(space, moves, control);
    let mut reduced = vec![0; space.degree()];
    // A little more memory would only put the refusal off.
    let for_whole_walk = |error| match error {
        Error::Memory { what, needed, limit } => {
            Error::Memory { what, needed: needed.max(Seen::bytes(space, moves)), limit }
        }
        error => error,
    };
    for done in 0..=moves {
        control.tick(STAGE, done, moves)?;
        reduced.copy_from_slice(&walker.state.element);
        reduce(&mut reduced);
        if !seen.insert(space, walker.state.cell, &reduced, control).map_err(for_whole_walk)? {
            return Ok(Some(done));
        }
        if let Some(letter) = letters.next() {
            walker.step(letter);
        }
    }
    Ok(None)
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
    let first_seen = first_visit(space, space.start(), letters, at, &walker.state, control)?;
    Ok(Some(Revisit { at: at.into(), first_seen: first_seen.expect("it was seen before").into() }))
}

/// How many of at most `moves` moves lead from `from` to `target`. An illegal move ends the walk.
pub(crate) fn first_visit(
    space: &Space,
    from: State,
    mut letters: impl Iterator<Item = Letter>,
    moves: u64,
    target: &State,
    control: &mut Control,
) -> Result<Option<u64>> {
    let mut walker = Walker::new(space, from);
    for done in 0..=moves {
        control.tick("following the word", done, moves)?;
        if walker.state == *target {
            return Ok(Some(done));
        }
        if !letters.next().is_some_and(|letter| walker.step(letter)) {
            break;
        }
    }
    Ok(None)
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
    let orbits = Orbits::new(&product.0);
    if first_repeat(space, root.clone(), period - 1, |s| _ = orbits.reduce(s), control)?.is_none() {
        return Ok(Revisit::of_start(Count::from(period) * orbits.order()));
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
    let mut key = vec![0; space.degree() + 1];
    let each = Interner::bytes(key.len() + size_of::<Prefix>(), 1);
    control.reserve_each(&period.into(), each, || "finding where the repeated word meets itself".into())?;
    let mut walker = Walker::new(space, space.start());
    let mut representatives = Interner::new(key.len(), period as usize);
    let mut prefixes = Vec::with_capacity(period as usize);
    for (moves, letter) in (0..).zip(root.take(period as usize)) {
        control.tick(STAGE, u64::from(moves), period)?;
        key[0] = space.base(walker.state.cell);
        key[1..].copy_from_slice(&walker.state.element);
        let exponent = orbits.reduce(&mut key[1..]);
        prefixes.push(Prefix { orbit: representatives.insert(&key).0, exponent, moves });
        walker.step(letter);
    }
    Ok(prefixes)
}
