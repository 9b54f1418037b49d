//! Groups and subgroups, read from text.

mod family;
mod generators;
mod read;
mod subgroup;
mod tree;
mod twisty;

pub use family::Family;
pub use generators::Generators;
pub use twisty::Sticker;
