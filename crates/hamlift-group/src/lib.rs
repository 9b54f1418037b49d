//! Permutations, and the groups that they generate.
//!
//! It serves the other crates of hamlift, and has no stable API of its own.

mod chain;
mod conjugacy;
mod giant;
mod perm;
mod wide;
mod wide_chain;

pub use chain::Chain;
pub use conjugacy::semiregular_classes;
pub use perm::{MAX_POINTS, Perm, Point, compose_into};
pub use wide::{WidePerm, random_elements};
