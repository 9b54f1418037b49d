//! A whole state graph, in circles by distance from the start.

use std::f32::consts::TAU;

use hamlift::State;
use serde::Serialize;

use super::{Scene, StateLabel};

/// Past this, the outer circles are solid ink.
const MAX_STATES: u32 = 5_000;
/// In turns: enough to order a state's neighbours, and too little to pass another state's.
const NUDGE: f32 = 1e-4;

/// A state among the [`Shells`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ShellState {
    /// The state.
    pub label: StateLabel,
    /// The fewest moves that reach it.
    pub distance: usize,
    /// Its place on its circle, in turns.
    pub turn: f32,
    /// Each move that can be made, and the rank that it leads to.
    pub moves: Vec<(String, usize)>,
}

/// Every state of a small space.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Shells {
    /// The number of states at each distance.
    pub counts: Vec<usize>,
    /// The states, by rank.
    pub states: Vec<ShellState>,
}

/// The mean of some directions, in turns.
fn mean(turns: impl Iterator<Item = f32>) -> f32 {
    let (sin, cos) = turns.map(|turn| (TAU * turn).sin_cos()).fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
    f32::atan2(sin, cos) / TAU
}

impl Scene {
    /// The state graph, unless it is too large to draw. Each circle is evenly spaced, in the order that
    /// keeps its states near their neighbours on the circle inside it.
    pub fn shells(&self) -> Option<Shells> {
        let space = &self.space;
        let numbering = self.numbering.as_ref().filter(|all| all.count() <= MAX_STATES)?;
        let rank = |state: &State| numbering.rank(space, state) as usize;
        let describe = |state: State| {
            let step =
                |&letter| Some((space.alphabet().name(letter).into(), rank(&space.step(&state, letter)?)));
            let moves = space.moves().iter().filter_map(step).collect();
            ShellState { label: StateLabel::new(space, &state), distance: usize::MAX, turn: 0.0, moves }
        };

        let mut states: Vec<_> =
            (0..numbering.count()).map(|rank| numbering.state(space, rank)).map(describe).collect();

        let (mut shell, mut counts) = (vec![rank(&space.start())], Vec::new());
        states[shell[0]].distance = 0;
        while !shell.is_empty() {
            counts.push(shell.len());
            let mut pulls = vec![Vec::new(); states.len()];
            for &inner in &shell {
                // The letters go round every state in one order, so short cycles tend not to cross.
                let ShellState { moves, distance, turn, .. } = &states[inner];
                let back = moves.iter().position(|&(_, to)| states[to].distance < *distance).unwrap_or(0);
                for (i, &(_, outer)) in moves.iter().cycle().skip(back).take(moves.len()).enumerate() {
                    if states[outer].distance == usize::MAX {
                        pulls[outer].push(turn + NUDGE * i as f32);
                    }
                }
            }
            let pulled = pulls.into_iter().enumerate().filter(|(_, turns)| !turns.is_empty());
            let mut wanted: Vec<_> = pulled.map(|(state, turns)| (state, mean(turns.into_iter()))).collect();
            wanted.sort_by(|a, b| a.1.total_cmp(&b.1));
            let even = |i: usize| i as f32 / wanted.len() as f32;
            // The start is the centre, and pulls in no direction.
            let offset = match counts.len() {
                1 => -even(1) / 2.0,
                _ => mean(wanted.iter().enumerate().map(|(i, &(_, turn))| turn - even(i))),
            };
            for (i, &(state, _)) in wanted.iter().enumerate() {
                (states[state].distance, states[state].turn) = (counts.len(), even(i) + offset);
            }
            shell = wanted.iter().map(|&(state, _)| state).collect();
        }
        Some(Shells { counts, states })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hamlift::{Board, Control, Space};

    fn shells(board: Board) -> Option<Shells> {
        Scene::new(Space::board(board).unwrap(), "", None, true, &mut Control::new()).unwrap().shells()
    }

    #[test]
    fn every_move_on_the_papers_board_goes_to_the_next_circle_in_or_out() {
        let Shells { counts, states } = shells(Board::PAPER).unwrap();
        assert_eq!(counts, [1, 3, 6, 11, 20, 37, 64, 109, 157, 164, 105, 35, 7, 1]);
        for state in &states {
            assert_eq!(state.moves.len(), 3);
            assert!(state.moves.iter().all(|&(_, to)| states[to].distance.abs_diff(state.distance) == 1));
        }
    }

    #[test]
    fn a_large_board_has_none() {
        assert_eq!(shells("cylinder:2x4".parse().unwrap()), None);
    }
}
