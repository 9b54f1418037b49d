//! All that a proof of hamlift's rests on. Nothing here searches, guesses or forgives.
//!
//! | To follow | Read |
//! |---|---|
//! | the order of a group | `perm`, `chain`, `giant` |
//! | what the states and the moves are, and how many | `puzzle` |
//! | what a word says | `word` |
//! | that a word is Hamiltonian, or reaches a state, or does not | `proof` |
//! | that a list of vertices is | `graph` |
//! | that nothing is | `obstruction` |
//! | what a file claims | `certificate` |
//!
//! Each check ends in a [`Verified`], which no other crate can make, or in a [`Fault`].
//! Programs should depend on `hamlift`, which re-exports the stable part.

mod certificate;
mod chain;
mod giant;
mod graph;
mod interner;
mod obstruction;
mod perm;
mod proof;
mod puzzle;
mod verified;
mod word;

pub use certificate::{Certificate, Claim, Subject};
pub use chain::{Chain, Stabiliser};
pub use graph::{CompressionBounds, NumberedGraph, ReducedGraph, RefutedClass, StateGraph};
pub use interner::Interner;
pub use obstruction::{Colours, Inference, MAX_REFUTATION, Obstruction, unused_edges};
pub use perm::{MAX_POINTS, Perm, Point, compose_into, orbits, point};
pub use proof::{Item, Levels, Line, Orbits, Revisit, Sighting, Stretch, Tower, Visit, first_repeat};
pub use puzzle::{
    Arrow, BoardMove, Cells, Description, Effect, Generator, Looks, MAX_CELLS, MAX_LETTERS, Mover,
    Multiplier, Puzzle, State, Symmetry, Walker,
};
pub use verified::{Fault, Goal, Ruling, Statement, Unchecked, Verified};
pub use word::{Excess, Letter, MAX_NESTING, Part, Program, Shape};
