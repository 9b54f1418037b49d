//! Looks for two moves of a nested word that reach the same state, where its proof leaves off.
//!
//! Whatever is found here is a pair of equal states, so nothing rests on how it was looked for.

use hamlift_kernel::{Item, Levels, Line, Revisit, Tower, Walker};

use crate::{Control, Count, Result, Route, Space, State};

const STAGE: &str = "looking for a revisit";
/// How far the word is followed from the end of its proof at first.
const NEAR: u64 = 1 << 14;
/// The [`lookups`] of a longer walk, if that will settle which fault is the earliest, and those of the samples.
const FAR: u64 = 1 << 25;
const SAMPLED: u64 = 1 << 23;
/// The moves on each side of a joint that are walked, and the most joints.
const AROUND: u64 = 48;
const MOST_JOINTS: usize = 20_000;

/// How many states from the start on are proved to differ, and a revisit if one turns up.
pub(crate) fn refute(
    route: &Route,
    proof: &Levels,
    control: &mut Control,
) -> Result<(Count, Option<Revisit>)> {
    let tower = proof.tower();
    let end = route.lap().unwrap_or_else(|| route.legal().clone());
    let near = (proof.distinct() + NEAR).min(end.clone());
    let mut revisit = walk_on(route, proof, &near, control)?;
    let mut walked = near;
    if revisit.is_none() && walked < *route.legal() {
        revisit = match at_joints(route, tower, control)? {
            // An illegal move is a fault already, and a sample would be no surer to be the earliest.
            None if route.end.is_ok() => by_sampling(route.space(), tower, proof, control)?,
            found => found,
        };
        let fault = revisit.as_ref().map_or(route.legal(), |revisit| &revisit.at).min(&end).clone();
        let room =
            lookups(FAR, route.space(), tower).min(control.memory() / (2 * route.space().bytes_per_key()));
        if fault <= proof.distinct() + room {
            revisit = walk_on(route, proof, &fault, control)?;
            walked = fault;
        }
    }
    let distinct = revisit.iter().map(|revisit| revisit.at.clone()).fold(walked + 1, Count::min);
    Ok((distinct, revisit))
}

/// How many states can be looked up for so much `work`. Each takes a product on every line.
fn lookups(work: u64, space: &Space, tower: &Tower) -> u64 {
    work / (space.degree().max(8) * tower.lines().len()) as u64
}

/// The first revisit up to move `to`, by walking on from the proved states.
fn walk_on(route: &Route, proof: &Levels, to: &Count, control: &mut Control) -> Result<Option<Revisit>> {
    let moves = (to - proof.distinct()).to_u64().expect("the walk is short");
    walk(route, proof.distinct(), moves, |state| proof.locate(route.space(), state), control)
}

/// The first revisit in `moves` moves after the first `skipped`: of one of their own states, or of an `earlier` one.
fn walk(
    route: &Route,
    skipped: &Count,
    moves: u64,
    earlier: impl Fn(&State) -> Option<Count>,
    control: &mut Control,
) -> Result<Option<Revisit>> {
    let space = route.space();
    let mut walker = Walker::new(space, route.state(skipped, control)?.expect("these moves are legal"));
    let mut letters = route.word().letters_after(skipped).chain(route.word().letters().cycle());
    let mut seen = space.interner(0);
    for done in 0..=moves {
        control.tick(STAGE, done, moves)?;
        let (number, is_new) = seen.insert(&space.key(&walker.state));
        let first_seen = if is_new { earlier(&walker.state) } else { Some(skipped + u64::from(number)) };
        if let Some(first_seen) = first_seen {
            return Ok(Some(Revisit { at: skipped + done, first_seen }));
        }
        if let Some(letter) = letters.next() {
            walker.step(letter);
        }
    }
    Ok(None)
}

/// The earliest short loop where two items of any line meet. A line whose length has changed puts the slices of
/// the lines above it out of step, and some then begin by undoing the move before them.
fn at_joints(route: &Route, tower: &Tower, control: &mut Control) -> Result<Option<Revisit>> {
    let mut joints = Vec::new();
    for (index, line) in tower.lines().iter().enumerate().rev() {
        for (start, _) in line.items.iter().take(MOST_JOINTS - joints.len()) {
            control.report(STAGE, joints.len() as u64, 0)?;
            joints.extend(tower.lines()[index + 1..].iter().try_fold(start.clone(), first_use));
        }
    }
    joints.sort_unstable();
    for joint in joints {
        let from = joint.max(AROUND.into()) - AROUND;
        let moves = (tower.placed() - &from).at_most(2 * AROUND);
        control.report(STAGE, 0, 0)?;
        if let Some(revisit) = walk(route, &from, moves, |_| None, control)? {
            return Ok(Some(revisit));
        }
    }
    Ok(None)
}

/// Where `line` first passes through `place` of the line below, in the middle of a stretch.
fn first_use(place: Count, line: &Line) -> Option<Count> {
    line.items.iter().find_map(|(start, item)| {
        let Item::Stretch(stretch) = item else { return None };
        let (low, high) = if stretch.backwards { (&place, &stretch.first) } else { (&stretch.first, &place) };
        high.checked_sub(low).filter(|into| !into.is_zero() && *into < stretch.moves).map(|into| into + start)
    })
}

/// Holds states from all over the rest of the word against the proved ones. If those are a fair part of the
/// space, a word that has lost its way soon meets one.
fn by_sampling(
    space: &Space,
    tower: &Tower,
    proof: &Levels,
    control: &mut Control,
) -> Result<Option<Revisit>> {
    let rest = tower.placed() - proof.distinct();
    let samples = lookups(SAMPLED, space, tower).max(1 << 10);
    if rest.is_zero() || proof.distinct() * (16 * samples) < space.states() {
        return Ok(None);
    }
    // Steps of the golden ratio spread evenly, however few are taken.
    let step = &rest * 0x9e37_79b9_7f4a_7c15 / u64::MAX + 1;
    let mut offset = Count::ZERO;
    for done in 0..rest.at_most(samples) {
        control.tick(STAGE, done, samples)?;
        offset = (offset + &step) % &rest;
        let at = proof.distinct() + &offset;
        if let Some(first_seen) = proof.locate(space, &tower.state(space, &at)) {
            return Ok(Some(Revisit { at, first_seen }));
        }
    }
    Ok(None)
}
