//! One quotient as a way to find: the method's proposal, checked and put in words.

use hamlift_method::{Divisor, Lifting, Proposal};

use super::{FindOptions, Trial, whole};
use crate::{
    Answer, Control, Count, Error, Goal, GraphOptions, Result, Space, Status, Subgroup, TrialOutcome,
};

/// The answer of the quotient method. Being stopped is giving up.
pub(super) fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    find_within(space, options, None, control)
}

/// As [`find`], but it gives up before the quotients that it has tried would have more vertices than `allowance`.
pub(super) fn find_within(
    space: &Space,
    options: &FindOptions,
    allowance: Option<Count>,
    control: &mut Control,
) -> Result<Answer> {
    let divisor =
        options.subgroup.map(|given| given.renaming().map_or(Divisor::Symmetries(given), Divisor::Renaming));
    let mut lifting = Lifting::new(space.puzzle(), divisor, options.seed).within(allowance);
    let proposal = lifting.run(Goal::path_if(options.path), control);
    let written = |trial: &hamlift_method::Trial| {
        let chosen = trial.chosen.clone().map(Subgroup::from);
        Trial::new(space, chosen.as_ref().or(options.subgroup).expect("K is chosen or given"), trial)
    };
    let mut tried: Vec<Trial> = lifting.tried().iter().map(written).collect();
    let has_learnt_something = tried.iter().any(|trial| trial.outcome != TrialOutcome::Unfinished);
    let check = |proposal| checked(space, proposal, options, tried.last_mut(), control);
    let answer = match proposal.and_then(|proposal| proposal.map_or(Ok(None), check)) {
        Ok(Some(answer)) => answer,
        Ok(None) => gave_up(space, "the search ran out of things to try", &tried),
        Err(Error::Stopped) => gave_up(space, "the search was stopped before its end", &tried),
        Err(error @ (Error::Memory { .. } | Error::Limit(_))) if has_learnt_something => {
            gave_up(space, &error.to_string(), &tried)
        }
        Err(error) => return Err(error),
    };
    Ok(Answer { tried, ..answer })
}

fn checked(
    space: &Space,
    proposal: Proposal,
    options: &FindOptions,
    trial: Option<&mut Trial>,
    control: &mut Control,
) -> Result<Option<Answer>> {
    match proposal {
        Proposal::Impossible(obstruction) => {
            Answer::none(space, obstruction, options.path, control).map(Some)
        }
        Proposal::Path(letters) => {
            Answer::checked(space, space.alphabet().spell(&letters), 1, true, control).map(Some)
        }
        Proposal::Cycle { letters, repeat } => {
            let trial = trial.expect("a cycle comes of a trial");
            Ok(Some(Answer {
                subgroup: Some(trial.subgroup.clone()),
                spliced: trial.splice.is_some(),
                reason: trial.splice.map(|_| trial.to_string()),
                ..Answer::from_cycle(space, &letters, repeat, options.path, control)?
            }))
        }
        Proposal::SearchWhole(goal) => {
            let answer =
                whole::search(space, goal, None, GraphOptions::default().seed(options.seed), control)?;
            if let (Some(answer), Some(trial)) = (&answer, trial) {
                trial.outcome = match (goal, answer.status) {
                    (Goal::Cycle, Status::Found) => TrialOutcome::Lifted,
                    (Goal::Cycle, _) => TrialOutcome::NoCycle,
                    (_, Status::Found) => TrialOutcome::PathFound,
                    _ => TrialOutcome::NoPath,
                };
            }
            Ok(answer)
        }
    }
}

fn gave_up(space: &Space, ending: &str, tried: &[Trial]) -> Answer {
    let tried: String = tried.iter().map(|trial| format!(" Tried {trial}.")).collect();
    Answer::gave_up(space, format!("{ending}, so one may still exist.{tried}"))
}
