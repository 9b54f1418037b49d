//! The tower as a way to find: the obstructions first, then the levels, then the proof.

use hamlift_method::obstruction;

use hamlift_method::tower::{
    self, Ending, Limit, MOST_FIRST_VERTICES, MOST_LEVELS, MOST_SHEETS, Names, StuckLevel,
};

use super::{FindOptions, lifting};
use crate::{Answer, Control, Count, Error, Goal, Result, Space, Subgroup};

/// A graph this small is searched whole if it has no tower, since it may have no cycle at all.
const MOST_STATES_SEARCHED_WHOLE: u64 = 50_000;

/// The tower's answer. Being stopped is giving up, unless there is a tower already.
pub(super) fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    match search(space, options, control) {
        Err(Error::Stopped) => Ok(gave_up(space, "the search was stopped before its end")),
        answer => answer,
    }
}

fn search(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    if let Some(obstruction) = obstruction(space, Goal::path_if(options.path), control)? {
        return Answer::none(space, obstruction, options.path, control);
    }
    let FindOptions { path, seed, shorten, .. } = *options;
    let ending = match path && obstruction(space, Goal::Cycle, control)?.is_some() {
        true => None,
        false => Some(tower::build(space, tower::Options { path, seed, shorten }, control)?),
    };
    match ending {
        // Shortening ends by being stopped, and its text must still be proved.
        Some(Ending::Built(text)) if options.shorten > 0 => {
            Answer::checked(space, text, 1, options.path, &mut Control::new().memory_limit(control.memory()))
        }
        Some(Ending::Built(text)) => Answer::checked(space, text, 1, options.path, control),
        _ if space.states() <= Count::from(MOST_STATES_SEARCHED_WHOLE) => one_level(space, options, control),
        Some(Ending::Stuck(limit, level)) => Ok(gave_up(space, &why_stuck(&limit, level.as_ref()))),
        None => Ok(gave_up(
            space,
            "the tower makes its path from a cycle, and this graph has no Hamiltonian cycle",
        )),
    }
}

/// The tower whose first level is the whole graph, or the proof that there is none.
fn one_level(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    let trivial = Subgroup::trivial(space);
    let answer = lifting::find(space, &options.subgroup(Some(&trivial)), control)?;
    // The path through a single state has no moves to name.
    let word = answer.word.as_ref().filter(|word| !word.is_empty());
    let Some((word, names)) = word.zip(Names::new(space)) else { return Ok(answer) };
    let letters: Vec<_> = crate::Word::parse(word, space.alphabet())?.letters().collect();
    let text = format!("{} = {}", names.of(0), space.alphabet().spell(&letters));
    Answer::checked(space, text, 1, options.path, control)
}

fn why_stuck(limit: &Limit, level: Option<&StuckLevel>) -> String {
    let stuck = match level {
        Some(StuckLevel { index, levels, vertices, rings }) => format!(
            "the tower stuck at level {index} (of 0 to {}), where {rings} cycles through {vertices:#} vertices could \
             not be spliced into one",
            levels - 1
        ),
        None => {
            "the tower stuck at level 0, as no Hamiltonian cycle was found in the smallest quotients".into()
        }
    };
    match limit {
        Limit::Work => stuck,
        Limit::FirstLevel => {
            format!("{stuck}; a first level has at most {:#} vertices", Count::from(MOST_FIRST_VERTICES))
        }
        Limit::Memory(error) => format!("{stuck}; {error}"),
        Limit::Sheets => format!(
            "a set of like pieces can lie in more than {:#} ways, which is past the limit of a level of the tower",
            Count::of(MOST_SHEETS)
        ),
        Limit::Levels => format!("the tower would be past the limit of {MOST_LEVELS} levels"),
        Limit::Names => {
            "the generators leave no letter to name the tower's levels by: rename those that start with w"
                .into()
        }
    }
}

fn gave_up(space: &Space, why: &str) -> Answer {
    Answer::gave_up(space, format!("{why}. One may still exist."))
}
