//! Groups and subgroups, read from text.

mod family;
mod generators;
mod read;
mod subgroup;
mod tree;

pub use family::Family;
pub use generators::Generators;
