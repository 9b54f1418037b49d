//! A puzzle that is small enough to write out is searched as any graph is, so that a "none" has its refutation.

use hamlift_graph::Vertex;
use hamlift_kernel::StateGraph;
use hamlift_method::{
    graph::{Decision, decide},
    obstruction,
};

use crate::{
    Answer, Arrangement, Control, Error, Goal, GraphOptions, Letter, Obstruction, Result, Space, State,
    graph::{Proof, Subject},
    obstruction::reason,
};

/// A cycle or a path from the start, which may have to end at a given state, or why there is none.
pub(super) fn search(
    space: &Space,
    goal: Goal,
    end: Option<&State>,
    options: GraphOptions,
    control: &mut Control,
) -> Result<Option<Answer>> {
    let StateGraph { states, graph } = StateGraph::new(space, goal, end, control)?;
    let end = end.map(|end| space.position(end));
    match decide(&graph, goal, options.effort, control)? {
        Decision::Found(walk) => {
            let word = space.alphabet().spell(&letters(space, &states, walk, goal));
            Answer::of_word(space, word, 1, goal, end, control).map(Some)
        }
        Decision::Refuted(obstruction) => {
            let name = |state: usize| space.describe(&states[state]);
            let proof = Subject::States { count: states.len(), name: &name }.proof(obstruction, goal);
            Answer::of_proof(space, proof, goal, end, control).map(Some)
        }
        Decision::Open => Ok(None),
    }
}

/// The moves along a walk, from the start on.
fn letters(space: &Space, states: &[State], mut walk: Vec<Vertex>, goal: Goal) -> Vec<Letter> {
    let start = space.start();
    let place = walk.iter().position(|&vertex| states[vertex] == start).expect("the walk is Hamiltonian");
    walk.rotate_left(place);
    if !goal.is_path() {
        walk.push(walk[0]);
    }
    let letter = |step: &[Vertex]| {
        let leads_on =
            |&letter: &Letter| space.step(&states[step[0]], letter).as_ref() == Some(&states[step[1]]);
        space.moves().iter().copied().find(leads_on).expect("an edge is a move")
    };
    walk.windows(2).map(letter).collect()
}

/// Finds a Hamiltonian path from the start to `end`, or proves that there is none, or gives up. Of the options, the
/// seed and the persistence count. Unless it has an obstruction, the puzzle may have at most 400,000 states.
///
/// ```
/// use hamlift::{Arrangement, Control, GraphOptions, Space, Status, find_path_to};
///
/// let space = Space::board("flat:2x2".parse()?)?;
/// let end = Arrangement::parse(&space, "1 2/0 3")?;
/// assert_eq!(find_path_to(&space, &end, GraphOptions::default(), &mut Control::new())?.status, Status::Found);
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn find_path_to(
    space: &Space,
    end: &Arrangement,
    options: GraphOptions,
    control: &mut Control,
) -> Result<Answer> {
    let Some(state) = space.state_of(&end.tiles) else {
        let reason = format!("no moves lead from the start to {}", end.state);
        let proof = Proof { obstruction: Obstruction::Unreachable {}, reason };
        return Answer::of_proof(
            space,
            proof,
            Goal::Path,
            Some(space.position_of(&end.tiles).unwrap_or_default()),
            control,
        );
    };
    if state == space.start() && space.states() > 1.into() {
        return Err(Error::Invalid(
            "a path cannot end at the start. Leave its end out to ask for a cycle".into(),
        ));
    }
    if let Some(obstruction) = obstruction(space, Goal::Path, control)? {
        let proof = Proof { reason: reason(space, &obstruction, Goal::Path), obstruction };
        return Answer::of_proof(space, proof, Goal::Path, Some(space.position(&state)), control);
    }
    match search(space, Goal::Path, Some(&state), options, control) {
        Ok(Some(answer)) => Ok(answer),
        Ok(None) => Ok(Answer::gave_up(space, "the search found none, and could not try everything".into())),
        Err(Error::Stopped) => Ok(Answer::gave_up(space, "the search was stopped before its end".into())),
        Err(error) => Err(error),
    }
}
