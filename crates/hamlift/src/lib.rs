//! Hamiltonian cycles in sliding puzzles and Cayley graphs, by lifting them from a quotient.

mod board;
mod check;
mod control;
mod error;
mod export;
mod find;
mod group;
#[doc(hidden)]
pub mod layout;
mod lift;
mod position;
mod quotient;
mod search;
mod solve;
mod space;
mod splice;
mod subgroup;
mod text;
mod word;

pub use board::{Board, Direction, Kind, Mover};
pub use check::{
    CheckOptions, LetterCount, OrbitRow, OrbitTable, Repeated, RepeatedVerdict, Report, Verdict, check,
    check_tiles, orbit_table,
};
pub use control::{Control, Progress};
pub use error::{Error, Result, SyntaxError};
pub use export::{Format, export, lcf};
pub use find::{Answer, FindOptions, Status, find};
pub use group::{Count, Family, Generators};
pub use lift::{Cover, Lift, lift};
pub use position::{Invariants, Position, Rule, Solvability};
pub use quotient::Quotient;
pub use search::{Backtrack, Class, Enumeration, Step, classify, enumerate};
pub use solve::{
    Distances, Effort, Heuristic, Method, Metric, Solution, SolveOptions, Solver, Stage, TableStore,
};
pub use space::{GroupOptions, Space, State, Symmetry};
pub use splice::{Edge, Splice, splice};
pub use subgroup::{CyclicSubgroup, Subgroup, Subgroups, subgroups};
pub use text::{MAX_TEXT_BYTES, decode_text};
pub use word::{Alphabet, Letter, Word};
