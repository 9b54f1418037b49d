//! Looks for a short proof that there is no Hamiltonian cycle or path, at any size.

use hamlift_verify::forced_exits;

use crate::{Count, Obstruction, Space};

/// Why `space` has no Hamiltonian cycle, or with `path` no Hamiltonian path, if a short argument shows it.
///
/// Each argument is merely proposed here. It is the verifier that says which holds.
pub(crate) fn obstruction(space: &Space, path: bool) -> Option<Obstruction> {
    // The start is in a corner, which has the fewest moves.
    let dead_end = Obstruction::DeadEnd { cell: 0 };
    let proposed = [Some(Obstruction::TooSmall), colours(space), Some(dead_end), forced_cycle(space)];
    proposed.into_iter().flatten().chain(rankin(space)).find(|argument| argument.support(space, path).is_ok())
}

fn colours(space: &Space) -> Option<Obstruction> {
    let cells = space.shape()?.cells();
    let odd = space.states() / Count::of(cells) * Count::of(cells / 2);
    Some(Obstruction::Colours { even: space.states() - &odd, odd })
}

/// Follows the forced edges from the start until the blank is back.
fn forced_cycle(space: &Space) -> Option<Obstruction> {
    let cells = space.shape()?.cells();
    let (mut state, mut behind, mut letters) = (space.start(), None, Vec::new());
    while letters.is_empty() || state.cell != 0 && letters.len() < cells {
        let (letter, _) = forced_exits(space, state.cell).find(|&(_, next)| Some(next) != behind)?;
        behind = Some(state.cell);
        state = space.step(&state, letter)?;
        letters.push(letter);
    }
    let repeat = state.element.order();
    let cycles = space.states() / Count::of(cells) / repeat;
    Some(Obstruction::ForcedCycle { word: space.alphabet().spell(&letters), repeat, cycles })
}

/// Rankin's argument, with either generator first.
fn rankin(space: &Space) -> Vec<Obstruction> {
    let (&[first, second], [a, b]) = (space.moves(), space.generators()) else { return Vec::new() };
    let order = (a * &b.inverse()).order();
    let argument = |letters: [_; 2], own_order: u64| Obstruction::Rankin {
        generators: letters.map(|letter| space.alphabet().name(letter).into()),
        order,
        index: space.states() / own_order,
    };
    vec![argument([first, second], a.order()), argument([second, first], b.order())]
}
