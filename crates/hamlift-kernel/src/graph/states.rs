//! A puzzle that is small enough to write out as a graph.

use foldhash::fast::FixedState;
use hamlift_base::{Control, Error, Result, text::grouped};
use hashbrown::HashMap;

use super::NumberedGraph;
use crate::{Goal, Puzzle, State};

/// The state graph of a puzzle.
#[derive(Debug, Clone)]
pub struct StateGraph {
    /// In the lexicographic order of their [positions](Puzzle::position).
    pub states: Vec<State>,
    /// The graph on their places in that list. For a path, it has the start as `from`.
    pub graph: NumberedGraph,
}

impl StateGraph {
    /// The most states that are written out.
    pub const MAX_STATES: usize = 400_000;

    /// Builds it, for a cycle or for a path, which may have to end at a given state.
    pub fn new(puzzle: &Puzzle, goal: Goal, end: Option<&State>, control: &mut Control) -> Result<Self> {
        if puzzle.states() > (Self::MAX_STATES as u64).into() {
            let limit = grouped(Self::MAX_STATES);
            return Err(Error::Limit(format!(
                "the puzzle is past the limit of {limit} states for building its graph"
            )));
        }
        let bytes = 200 + 6 * puzzle.degree() as u64 + 32 * puzzle.moves().len() as u64;
        let count = control.reserve_each(&puzzle.states(), bytes, || "the graph of all the states".into())?;
        let mut met = HashMap::with_hasher(FixedState::default());
        met.insert(puzzle.start(), 0);
        let mut states = vec![puzzle.start()];
        let mut arcs = Vec::new();
        for tail in 0..count as usize {
            control.tick("building the graph", tail as u64, count)?;
            for &letter in puzzle.moves() {
                let Some(next) = puzzle.step(&states[tail], letter) else { continue };
                let head = *met.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() - 1
                });
                arcs.extend((puzzle.is_directed() || tail < head).then_some([tail, head]));
            }
        }
        states.sort_by_cached_key(|state| puzzle.position(state));
        let mut places = vec![0; states.len()];
        states.iter().zip(0..).for_each(|(state, place)| places[met[state]] = place);
        let graph = NumberedGraph {
            vertices: states.len(),
            edges: arcs.into_iter().map(|arc| arc.map(|end| places[end])).collect(),
            directed: puzzle.is_directed(),
            from: goal.is_path().then_some(places[0]),
            to: end.map(|end| places[met[end]]),
            ..NumberedGraph::default()
        };
        Ok(Self { states, graph })
    }
}
