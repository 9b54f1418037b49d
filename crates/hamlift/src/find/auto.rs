//! The default method: the two others take turns, the quickest first.

use hamlift_group::Members;
use oorandom::Rand32;

use super::{FindOptions, by_tower, lifting};
use crate::{Answer, Control, Error, Result, Space, Status};

/// Quotients with so many vertices in all are searched about as quickly as a tower is built, if there are few
/// moves and points.
const QUICK_VERTICES: u64 = 60_000;
const QUICK_DARTS: u64 = 4 * QUICK_VERTICES;
const QUICK_POINTS: u64 = 64 * QUICK_VERTICES;
/// Some are slow all the same, so the search is ended after so many reports of progress. Those are counted in work and
/// not in time, which keeps to one answer for one seed. The tower is slower in a directed graph.
const QUICK_REPORTS: u64 = 500;
const QUICK_DIRECTED_REPORTS: u64 = 1_000;
/// So many random members have one of at least half the greatest order, nearly always.
const SAMPLES: usize = 100;
/// No quotient with more fits in memory.
const MOST_VERTICES: u64 = 1 << 31;

pub(super) fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    let mut tried = Vec::new();
    let share = |total: u64, each: usize| total / each.max(1) as u64;
    let vertices =
        QUICK_VERTICES.min(share(QUICK_DARTS, space.moves().len())).min(share(QUICK_POINTS, space.degree()));
    if may_have_quotient(space, vertices) {
        let reports = if space.is_directed() { QUICK_DIRECTED_REPORTS } else { QUICK_REPORTS };
        match turn(control, reports, |control| {
            lifting::find_within(space, options, Some(vertices.into()), control)
        })? {
            Turn::Settled(answer) => return Ok(answer),
            Turn::GaveUp(answer) => tried = answer.tried,
            Turn::Refused(_) => {}
        }
    }
    let by_tower = match turn(control, u64::MAX, |control| by_tower::find(space, options, control))? {
        Turn::Settled(answer) if answer.tried.is_empty() => return Ok(Answer { tried, ..answer }),
        Turn::Settled(answer) => return Ok(answer),
        Turn::GaveUp(answer) => Ok(answer),
        Turn::Refused(error) => Err(error),
    };
    if !may_have_quotient(space, MOST_VERTICES) {
        return by_tower;
    }
    match (turn(control, u64::MAX, |control| lifting::find(space, options, control))?, by_tower) {
        (Turn::Settled(answer), _) | (Turn::GaveUp(answer), Err(_)) => Ok(answer),
        (Turn::Refused(error), Err(_)) => Err(error),
        (Turn::GaveUp(Answer { reason, tried, .. }), Ok(answer)) => {
            Ok(Answer { tried, ..with_setback(answer, &reason.unwrap_or_default()) })
        }
        (Turn::Refused(error), Ok(answer)) => Ok(with_setback(answer, &format!("{error}."))),
    }
}

/// How one method's turn ended.
enum Turn {
    /// With an answer, or because the caller has had enough.
    Settled(Answer),
    /// Of its own accord.
    GaveUp(Answer),
    /// Past a limit.
    Refused(Error),
}

/// A turn of at most so many `reports` of progress.
fn turn(
    control: &mut Control,
    mut reports: u64,
    method: impl FnOnce(&mut Control) -> Result<Answer>,
) -> Result<Turn> {
    let mut stopped = false;
    let answer = method(&mut Control::new().memory_limit(control.memory()).on_progress(|progress| {
        stopped |= control.tell(progress).is_err();
        reports = reports.saturating_sub(1);
        !stopped && reports > 0
    }));
    match answer {
        Ok(answer) if answer.status == Status::GaveUp && !stopped => Ok(Turn::GaveUp(answer)),
        Ok(answer) => Ok(Turn::Settled(answer)),
        Err(error @ (Error::Memory { .. } | Error::Limit(_))) => Ok(Turn::Refused(error)),
        Err(error) => Err(error),
    }
}

fn with_setback(by_tower: Answer, setback: &str) -> Answer {
    let reason = by_tower.reason.as_ref().map(|reason| format!("{reason} By one quotient, {setback}"));
    Answer { reason, ..by_tower }
}

/// Whether a cyclic subgroup is likely to leave no more than these `vertices`, which is quicker to see than the
/// subgroups are.
fn may_have_quotient(space: &Space, vertices: u64) -> bool {
    let needed = space.states() / vertices;
    // Massias's bound: the order of a permutation of n points has a logarithm of at most 1.0532 √(n ln n).
    let points = space.degree().max(1) as f64;
    let order_bits = 1.0532 * (points * points.ln()).sqrt() / std::f64::consts::LN_2;
    let mut rng = Rand32::new(0);
    needed.bits() <= order_bits.ceil() as u64
        && (0..SAMPLES).any(|_| space.group().random(&mut rng).order() * 2 >= needed)
}
