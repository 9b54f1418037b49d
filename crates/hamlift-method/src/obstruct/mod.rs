//! Looks for a short proof that a puzzle has no Hamiltonian cycle or path, at any size.
//!
//! Each argument is merely proposed here. It is the kernel that says which holds.

mod flow;

use hamlift_base::{Control, Result};
use hamlift_kernel::{Colours, Goal, Obstruction, Point, Puzzle, Ruling, State};

/// Why `puzzle` has no Hamiltonian cycle, or no Hamiltonian path, if a short argument shows it.
pub fn obstruction(puzzle: &Puzzle, goal: Goal, control: &mut Control) -> Result<Option<Obstruction>> {
    let mut proposals = vec![Obstruction::TooSmall {}];
    if puzzle.is_board() {
        proposals.extend(colours(puzzle));
        proposals.extend(dead_ends(puzzle));
        proposals.extend(forced_cycle(puzzle));
        proposals.extend(flow::weights(puzzle).map(|weights| Obstruction::Flow { weights }));
    } else {
        proposals.extend(rankin(puzzle));
        proposals.extend(majority(puzzle));
        proposals.extend(dead_states(puzzle));
    }
    for proposal in proposals {
        if let Ruling::Proved(_) = puzzle.rule_out(&proposal, goal, control)? {
            return Ok(Some(proposal));
        }
    }
    Ok(None)
}

fn colours(puzzle: &Puzzle) -> Option<Obstruction> {
    let odd = puzzle.states_per_cell() * puzzle.odd_cells()?;
    Some(Obstruction::Colours(Colours::Counts { even: puzzle.states() - &odd, odd }))
}

fn dead_ends(puzzle: &Puzzle) -> impl Iterator<Item = Obstruction> {
    let ends = puzzle.cells().all().filter(|&cell| puzzle.neighbours(cell).len() < 2);
    ends.map(|cell| Obstruction::DeadEnd { cell: cell.into() })
}

/// Follows the forced edges from the start until the blank is back.
fn forced_cycle(puzzle: &Puzzle) -> Option<Obstruction> {
    let (start, cells) = (puzzle.start(), puzzle.cells().all().len());
    let (mut state, mut behind, mut names) = (start.clone(), None, Vec::new());
    while names.is_empty() || state.cell != start.cell && names.len() < cells {
        let onward = |&(_, next): &(_, Point)| {
            Some(next) != behind && puzzle.forced_neighbours(state.cell).contains(&next)
        };
        let mut ways = puzzle
            .moves()
            .iter()
            .filter_map(|&letter| Some((letter, puzzle.arrow(state.cell, letter)?.cell)));
        let (letter, _) = ways.find(onward)?;
        behind = Some(state.cell);
        state = puzzle.step(&state, letter)?;
        names.push(&puzzle.names()[letter.index()][..]);
    }
    let repeat = state.element.order();
    let word = names.join(if names[0].len() == 1 { "" } else { " " });
    Some(Obstruction::ForcedCycle { word, cycles: puzzle.states_per_cell() / &repeat, repeat })
}

/// Rankin's argument, with either generator first.
fn rankin(puzzle: &Puzzle) -> Vec<Obstruction> {
    let (&[first, second], [a, b]) = (puzzle.moves(), puzzle.generators()) else { return Vec::new() };
    let argument = |letters: [hamlift_kernel::Letter; 2], own: &hamlift_kernel::Perm| Obstruction::Rankin {
        generators: letters.map(|letter| puzzle.names()[letter.index()].clone()),
        order: (a * &b.inverse()).order(),
        index: puzzle.states() / own.order(),
    };
    vec![argument([first, second], a), argument([second, first], b)]
}

/// The commonest look, at each place that the first move exchanges.
fn majority(puzzle: &Puzzle) -> Vec<Obstruction> {
    let Some(exchange) = puzzle.generators().first() else { return Vec::new() };
    let commonest = puzzle.looks().classes().max_by_key(|class| class.len()).expect("there is a piece");
    let look = puzzle.looks().of(commonest[0]);
    exchange.support().take(2).map(|place| Obstruction::Majority { place: place.into(), look }).collect()
}

/// The start, and the states with their looks in order: those are where most moves change nothing.
fn dead_states(puzzle: &Puzzle) -> Vec<Obstruction> {
    if puzzle.looks().are_distinct() {
        return Vec::new();
    }
    let start: &State = &puzzle.start();
    let mut sorted = puzzle.position(start);
    sorted.sort_unstable();
    let reversed = sorted.iter().rev().copied().collect();
    [puzzle.position(start), sorted, reversed].map(|state| Obstruction::DeadState { state }).into()
}
