//! Positions of the 15-puzzle and its kin: whether they can be solved, and how.
//!
//! Programs should depend on `hamlift`, which re-exports all of this.

mod position;
mod solve;

pub use position::{BatchLine, Invariants, Position, Rule, Solvability};
pub use solve::{
    Distances, Effort, Heuristic, Method, Metric, Posed, Solution, SolveOptions, Solved, Solver, Stage,
    TableStore, shortest_word,
};

/// A cell or a tile, of which a board has at most 256, or a depth of the search.
#[inline]
fn byte(number: usize) -> u8 {
    u8::try_from(number).expect("cells, tiles and depths fit a byte")
}
