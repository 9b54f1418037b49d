//! Positions of the 15-puzzle and its kin: whether they can be solved, and how.
//!
//! Programs should depend on `hamlift`, which re-exports all of this.

mod position;
mod solve;

pub use position::{Invariants, Position, Rule, Solvability};
pub use solve::{
    Distances, Effort, Heuristic, Method, Metric, Solution, SolveOptions, Solver, Stage, TableStore,
};
