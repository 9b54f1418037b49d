//! Searches for Hamiltonian cycles in a quotient: exhaustively, or fast.

mod backtrack;
mod choices;
mod enumerate;
mod graph;

pub use backtrack::{Backtrack, Step};
pub use enumerate::{Class, Enumeration, classify, enumerate};
