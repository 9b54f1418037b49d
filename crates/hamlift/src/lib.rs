//! Hamiltonian cycles in sliding puzzles and Cayley graphs, by lifting them from a quotient.
//!
//! ```text
//! Space ──► Subgroup ──► Quotient ──► enumerate, find ──► lift, Cover ──► splice ──► Word
//!   └──────────────────────────────────── check ◄──────────────────────────────────────┘
//! ```
//!
//! A [`Space`] is a board's state graph or a Cayley graph. [`check`] says what a [`Word`] traces in it, and
//! [`find`] runs the whole method. [`Position`] and [`Solver`] solve the 15-puzzle and its kin. Long work takes
//! a [`Control`], for progress, cancellation and a memory limit. The crate does no I/O.

mod answer;
mod board;
mod check;
mod classes;
mod control;
mod error;
mod export;
mod find;
mod group;
#[doc(hidden)]
pub mod layout;
mod lift;
mod obstruction;
mod position;
mod quotient;
mod search;
mod solve;
mod space;
mod splice;
mod subgroup;
mod text;
mod word;

pub use answer::{Answer, Status};
pub use board::{Board, Direction, Kind, Mover};
pub use check::{
    CheckOptions, LetterCount, OrbitRow, OrbitTable, Repeated, RepeatedVerdict, Report, Verdict, check,
    check_tiles, orbit_table,
};
pub use classes::{Class, classify};
pub use control::{Control, Progress};
pub use error::{Error, Result, SyntaxError};
pub use export::{Format, export, lcf};
pub use find::{FindOptions, find};
pub use group::{Count, Family, Generators};
pub use lift::{Cover, Lift, lift};
pub use position::{Invariants, Position, Rule, Solvability};
pub use quotient::Quotient;
pub use search::{Backtrack, Enumeration, Step, enumerate};
pub use solve::{
    Distances, Effort, Heuristic, Method, Metric, Solution, SolveOptions, Solver, Stage, TableStore,
};
pub use space::{GroupOptions, Space, State, Symmetry};
pub use splice::{Edge, Splice, splice};
pub use subgroup::{CyclicSubgroup, Subgroup, Subgroups, subgroups};
pub use text::{MAX_TEXT_BYTES, decode_text};
pub use word::{Alphabet, Letter, Word};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
