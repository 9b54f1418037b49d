//! Hamiltonian cycles in sliding puzzles and Cayley graphs, by lifting them from a quotient.

mod board;
mod control;
mod error;
mod position;
mod solve;
mod text;

pub use board::{Board, Direction, Kind, Mover};
pub use control::{Control, Progress};
pub use error::{Error, Result, SyntaxError};
pub use position::{Invariants, Position, Rule, Solvability};
pub use solve::{
    Distances, Effort, Heuristic, Method, Metric, Solution, SolveOptions, Solver, Stage, TableStore,
};
pub use text::{MAX_TEXT_BYTES, decode_text};
