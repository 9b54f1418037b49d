//! The tower as a way to find: the obstructions first, then the levels, then the proof.

use super::{FindOptions, lifting};
use crate::{
    Answer, Control, Count, Error, Goal, Result, Space, Subgroup,
    obstruct::obstruction,
    tower::{self, Ending, Names},
};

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
    let ending = if options.path && obstruction(space, Goal::Cycle, control)?.is_some() {
        Ending::Stuck("the tower makes its path from a cycle, and this graph has no Hamiltonian cycle".into())
    } else {
        tower::build(space, options, control)?
    };
    match ending {
        // Shortening ends by being stopped, and its text must still be proved.
        Ending::Built(text) if options.shorten > 0 => {
            Answer::checked(space, text, 1, options.path, &mut Control::new().memory_limit(control.memory()))
        }
        Ending::Built(text) => Answer::checked(space, text, 1, options.path, control),
        Ending::Stuck(_) if space.states() <= Count::from(MOST_STATES_SEARCHED_WHOLE) => {
            one_level(space, options, control)
        }
        Ending::Stuck(reason) => Ok(gave_up(space, &reason)),
    }
}

/// The tower whose first level is the whole graph, or the proof that there is none.
fn one_level(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    let trivial = Subgroup::trivial(space);
    let answer = lifting::find(space, &options.subgroup(Some(&trivial)), control)?;
    // The path through a single state has no moves to name.
    let Some(word) = answer.word.as_ref().filter(|word| !word.is_empty()) else { return Ok(answer) };
    let letters: Vec<_> = crate::Word::parse(word, space.alphabet())?.letters().collect();
    let text = format!("{} = {}", Names::new(space.alphabet())?.of(0), space.alphabet().spell(&letters));
    Answer::checked(space, text, 1, options.path, control)
}

fn gave_up(space: &Space, why: &str) -> Answer {
    Answer::gave_up(space, format!("{why}. One may still exist."))
}
