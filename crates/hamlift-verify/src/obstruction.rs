//! Reasons why a space has no Hamiltonian cycle or path, each with its check.
//!
//! Relabelling the tiles carries any state to any other with the blank on the same cell. So every cell has the
//! same number of states, and what holds of the moves at one of them holds at all.

use hamlift_base::{Count, text::counted};
use hamlift_notation::{Letter, Space, State};
use serde::{Deserialize, Serialize};

use crate::support::{Checked, Support, require};

/// Why a space has no Hamiltonian cycle, or no Hamiltonian path from the start, with what is needed to see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstruction {
    /// A cycle needs three states, or two if it is directed.
    TooSmall,
    /// Every move changes the colour of the blank's cell on a chessboard, so a walk alternates between these.
    Colours {
        /// The states with the blank on the start's colour.
        even: Count,
        /// The others.
        odd: Count,
    },
    /// No cycle passes through a state that has only one move.
    DeadEnd {
        /// Where the blank is then, from 0 in reading order.
        cell: usize,
    },
    /// A cycle uses both edges of every state that has only two, and so does a path, except at its ends.
    ForcedCycle {
        /// Forced moves that take the blank from the start once round a ring of cells.
        word: String,
        /// How many times round they close a cycle of states.
        repeat: u64,
        /// How many such cycles there are.
        cycles: Count,
    },
    /// Rankin (1948): if ab⁻¹ has odd order, the number of cycles has the same parity in every cycle cover, and
    /// the cover by a alone has a cycle for each coset of ⟨a⟩.
    Rankin {
        /// The two generators of a directed graph, a and b.
        generators: [String; 2],
        /// The order of ab⁻¹.
        order: u64,
        /// The index of ⟨a⟩.
        index: Count,
    },
    /// A search of the whole graph tried everything.
    ExhaustiveSearch,
}

impl Obstruction {
    /// Whether it rules out a Hamiltonian cycle of `space` or, with `path`, a Hamiltonian path.
    #[doc(hidden)]
    pub fn support(&self, space: &Space, path: bool) -> Checked<Support> {
        let states = space.states();
        match self {
            Self::ExhaustiveSearch => return Ok(Support::RestsOn("an exhaustive search")),
            Self::TooSmall => {
                require(!path && states < space.shortest_cycle().into(), "the graph is not too small")
            }
            Self::Colours { even, odd } => check_colours(space, [even, odd], path),
            Self::DeadEnd { cell } => {
                let cell =
                    cells(space)?.find(|&own| usize::from(own) == *cell).ok_or("there is no such cell")?;
                require(!path && exits(space, cell).count() < 2, "that cell is no dead end")
            }
            Self::ForcedCycle { word, repeat, cycles } => {
                check_forced_cycle(space, word, *repeat, cycles)?;
                let is_short = Count::of(word.len()) * *repeat < states;
                require(if path { *cycles > 2.into() } else { is_short }, "the forced cycles are too few")
            }
            Self::Rankin { generators, order, index } => {
                require(!path && space.is_directed(), "Rankin's theorem is about directed cycles")?;
                check_rankin(space, generators, *order, index)
            }
        }
        .map(|()| Support::Proved)
    }

    /// The argument, as a clause.
    pub fn reason(&self, states: &Count, path: bool) -> String {
        match self {
            Self::TooSmall => {
                format!("the graph has only {}, too few for a cycle", counted(states.at_most(2), "state"))
            }
            Self::Colours { even, odd } => format!(
                "every move changes the colour of the blank's square, but the two colours have {even:#} and {odd:#} states"
            ),
            Self::DeadEnd { .. } => "some states have only one move, so no cycle passes through them".into(),
            Self::ForcedCycle { word, repeat, cycles } => {
                let length = Count::of(word.len()) * *repeat;
                let forced = format!(
                    "the edges at states with only two moves are forced, and they close cycles of {length:#}"
                );
                if path {
                    format!("{forced}. A path must end in each of these {cycles:#} cycles, but has two ends")
                } else {
                    format!("{forced}, short of all {states:#} states")
                }
            }
            Self::Rankin { generators: [a, b], order, index } => format!(
                "Rankin's theorem: {a}·{b}⁻¹ has odd order {order} and ⟨{a}⟩ has even index {index:#}, so every cycle cover has an even number of cycles"
            ),
            Self::ExhaustiveSearch => {
                let what = if path { "path from the start" } else { "cycle" };
                format!("an exhaustive search of all {states:#} states finds no Hamiltonian {what}")
            }
        }
    }
}

fn cells(space: &Space) -> Checked<impl Iterator<Item = u8> + use<>> {
    Ok((0..=u8::MAX).take(space.shape().ok_or("the obstruction is for a board")?.cells()))
}

/// Each edge at a state with the blank on `cell`: its letter, and where the blank goes.
fn exits(space: &Space, cell: u8) -> impl Iterator<Item = (Letter, u8)> {
    space.moves().iter().filter_map(move |&letter| Some((letter, space.arrow(cell, letter)?.cell)))
}

/// The edges at `cell` that have a state with only two moves at one end.
pub fn forced_exits(space: &Space, cell: u8) -> impl Iterator<Item = (Letter, u8)> {
    let has_two = |cell: u8| exits(space, cell).count() == 2;
    exits(space, cell).filter(move |&(_, next)| has_two(cell) || has_two(next))
}

fn check_colours(space: &Space, [even, odd]: [&Count; 2], path: bool) -> Checked<()> {
    let board = space.shape().ok_or("the obstruction is for a board")?;
    let is_odd = |cell: u8| (usize::from(cell) / board.cols() + usize::from(cell) % board.cols()) % 2 == 1;
    let alternates = |cell: u8| exits(space, cell).all(|(_, next)| is_odd(next) != is_odd(cell));
    require(cells(space)?.all(alternates), "a move keeps the blank's colour")?;
    let odd_cells = cells(space)?.filter(|&cell| is_odd(cell)).count();
    let on_odd = space.states() / Count::of(board.cells()) * Count::of(odd_cells);
    require(*odd == on_odd && even + odd == space.states(), "the colours have other numbers of states")?;
    require(even.abs_diff(odd) > u64::from(path).into(), "the colours are balanced")
}

/// The cycle must be a whole component of the forced edges. Then its relabelled copies are disjoint, and each has
/// `repeat` of the states with the blank at the start.
fn check_forced_cycle(space: &Space, word: &str, repeat: u64, cycles: &Count) -> Checked<()> {
    let board_cells = cells(space)?.count();
    let mut state: State = space.start();
    let mut ring = Vec::new();
    for name in word.chars() {
        let letter = space.alphabet().letter(&name.to_string()).and_then(|letter| space.move_for(letter));
        let forced: Vec<Letter> = forced_exits(space, state.cell).map(|(letter, _)| letter).collect();
        let letter = letter.filter(|letter| forced.contains(letter)).ok_or("a move is not forced")?;
        require(forced.len() == 2 && !ring.contains(&state.cell), "the forced moves make no ring")?;
        ring.push(state.cell);
        state = space.step(&state, letter).expect("a forced move is legal");
    }
    require(state.cell == 0 && ring.len() > 2, "the forced moves make no ring")?;
    require(state.element.order() == repeat, "the forced cycle closes after another number of repeats")?;
    let at_start = space.states() / Count::of(board_cells);
    require(cycles * repeat == at_start, "there is another number of forced cycles")
}

fn check_rankin(space: &Space, names: &[String; 2], order: u64, index: &Count) -> Checked<()> {
    let generator = |name: &String| {
        let letter = space.alphabet().letter(name).filter(|&letter| space.move_for(letter).is_some());
        Some(&space.arrow(0, letter?)?.voltage)
    };
    let [Some(a), Some(b)] = names.each_ref().map(generator) else {
        return Err("a generator is not a move".into());
    };
    require(space.moves().len() == 2 && a != b, "the graph does not have just these two generators")?;
    require((a * &b.inverse()).order() == order && order % 2 == 1, "the order is not that, or not odd")?;
    require(index * a.order() == space.states() && index.is_even(), "the index is not that, or not even")
}
