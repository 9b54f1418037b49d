//! What only a search needs of groups: their members one by one, subgroups to divide by, and conjugacy.
//!
//! It serves the other crates of hamlift, and has no stable API of its own.

mod board_group;
mod conjugacy;
mod members;
mod numbering;
mod symmetries;
mod table;
mod wide;
mod wide_chain;

pub use board_group::{BoardGroup, BoardSymmetry};
pub use conjugacy::semiregular_classes;
pub use members::{Members, Parity};
pub use numbering::Numbering;
pub use symmetries::Symmetries;
pub use table::{NOWHERE, Table};
pub use wide::{WidePerm, random_elements};
