//! Permutation groups on up to 255 points, and reading them from text.

mod chain;
mod count;
mod family;
mod generators;
mod perm;
pub(crate) mod read;
pub(crate) mod tree;

pub(crate) use chain::Chain;
pub use count::Count;
pub use family::Family;
pub use generators::Generators;
pub(crate) use perm::{MAX_POINTS, Perm, compose_into};
