//! Why a puzzle has no Hamiltonian cycle or path, in words.

use hamlift_base::text::counted;
use hamlift_kernel::{Colours, Goal, Point, unused_edges};

use crate::{Obstruction, Space, graph::unchecked, verify::noun};

/// The argument of an obstruction that holds in `space`, as a clause.
pub(crate) fn reason(space: &Space, obstruction: &Obstruction, goal: Goal) -> String {
    let states = space.states();
    match obstruction {
        Obstruction::TooSmall {} => {
            format!("the graph has only {}, too few for a cycle", counted(states.at_most(2), "state"))
        }
        Obstruction::Colours(Colours::Counts { even, odd }) => format!(
            "every move changes the colour of the blank's square, but the two colours have {even:#} and {odd:#} states"
        ),
        Obstruction::DeadEnd { .. } if goal.is_path() => {
            "too many states have only one move, and a path can only end at such a state".into()
        }
        Obstruction::DeadEnd { .. } => {
            "some states have only one move, so no cycle passes through them".into()
        }
        Obstruction::ForcedCycle { word, repeat, cycles } => {
            let length = crate::Word::parse(word, space.alphabet())
                .map(|ring| ring.moves() * repeat)
                .unwrap_or_default();
            let forced = format!(
                "the edges at states with only two moves are forced, and they close cycles of {length:#}"
            );
            match goal {
                Goal::Path => {
                    format!("{forced}. A path must end in each of these {cycles:#} cycles, but has two ends")
                }
                Goal::Cycle => format!("{forced}, short of all {states:#} states"),
            }
        }
        Obstruction::Flow { weights } => flow(space, weights),
        Obstruction::Rankin { generators: [a, b], order, index } => format!(
            "Rankin's theorem: {a}·{b}⁻¹ has odd order {order} and ⟨{a}⟩ has even index {index:#}, so every cycle cover has an even number of cycles"
        ),
        Obstruction::Majority { place, look } => format!(
            "more than half of the {states:#} states have a {look} at point {}, and no two of those are neighbours",
            place + space.first_point()
        ),
        Obstruction::DeadState { state } => {
            format!(
                "the state {} has too few neighbours for a cycle to pass through it",
                space.write_looks(state)
            )
        }
        _ => {
            let from = if goal.is_path() { " from the start" } else { "" };
            format!(
                "an exhaustive search of all {states:#} states finds no Hamiltonian {}{from}{}",
                noun(goal),
                unchecked()
            )
        }
    }
}

fn flow(space: &Space, weights: &[i32]) -> String {
    let layout = space.layout().expect("flow is about boards");
    let name = |cell: Point| layout.cell_name(cell.into());
    let list = |names: Vec<String>| names.join(", ");
    match unused_edges(space, weights) {
        None => {
            let crowded = space.cells().all().filter(|&cell| weights[usize::from(cell)] > 0);
            format!(
                "flow: the blank is equally often on every cell, and the cells {} need more edges than their neighbours can spare",
                list(crowded.map(|cell| name(cell).into()).collect())
            )
        }
        Some(edges) => format!(
            "flow: the blank is equally often on every cell, so no cycle can use the {} {}, and the rest do not reach every state",
            if edges.len() == 1 { "edge" } else { "edges" },
            list(edges.iter().map(|&[a, b]| format!("{}–{}", name(a), name(b))).collect())
        ),
    }
}
