//! The default method: the two others take turns, the quickest first.

use super::{FindOptions, by_tower, lifting};
use crate::{Answer, Control, Error, Result, Space, Status};

/// Quotients with so many vertices in all are searched about as quickly as a tower is built.
const QUICK_VERTICES: u64 = 60_000;
/// No quotient with more fits in memory.
const MOST_VERTICES: u64 = 1 << 31;

pub(super) fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    let mut tried = Vec::new();
    if may_have_quotient(space, QUICK_VERTICES) {
        let allowance = Some(QUICK_VERTICES.into());
        match turn(control, |control| lifting::find_within(space, options, allowance, control))? {
            Turn::Settled(answer) => return Ok(answer),
            Turn::GaveUp(answer) => tried = answer.tried,
            Turn::Refused(_) => {}
        }
    }
    let by_tower = match turn(control, |control| by_tower::find(space, options, control))? {
        Turn::Settled(answer) if answer.tried.is_empty() => return Ok(Answer { tried, ..answer }),
        Turn::Settled(answer) => return Ok(answer),
        Turn::GaveUp(answer) => Ok(answer),
        Turn::Refused(error) => Err(error),
    };
    if !may_have_quotient(space, MOST_VERTICES) {
        return by_tower;
    }
    match (turn(control, |control| lifting::find(space, options, control))?, by_tower) {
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

fn turn(control: &mut Control, method: impl FnOnce(&mut Control) -> Result<Answer>) -> Result<Turn> {
    let mut stopped = false;
    let answer = method(&mut Control::new().memory_limit(control.memory()).on_progress(|progress| {
        stopped |= control.tell(progress).is_err();
        !stopped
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

/// Whether a cyclic subgroup could leave no more than these `vertices`, which is quicker to see than the subgroups are.
fn may_have_quotient(space: &Space, vertices: u64) -> bool {
    // Massias's bound: the order of a permutation of n points has a logarithm of at most 1.0532 √(n ln n).
    let points = space.degree().max(1) as f64;
    let order_bits = 1.0532 * (points * points.ln()).sqrt() / std::f64::consts::LN_2;
    (space.states() / vertices).bits() <= order_bits.ceil() as u64
}
