//! Searches for Hamiltonian cycles in a quotient: exhaustively by backtracking, or fast by merging the
//! cycles of a random 2-factor.

mod backtrack;
mod choices;
mod cover;
mod enumerate;
mod exchange;
mod factor;
mod graph;
mod merge;

pub use backtrack::{Backtrack, Step};
pub use enumerate::{Enumeration, enumerate};
pub(crate) use factor::Factor;
pub(crate) use graph::{Dart, Graph};
