//! Permutations, and the groups that they generate.
//!
//! It serves the other crates of hamlift, and has no stable API of its own.

mod chain;
mod perm;

pub use chain::Chain;
pub use perm::{MAX_POINTS, Perm, compose_into};
