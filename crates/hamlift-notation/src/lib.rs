//! Boards and Cayley graphs as states and moves, words in those moves, and the notations that people type.
//!
//! Programs should depend on `hamlift`, which re-exports the stable part. Hidden items serve its other crates.

mod board;
pub mod graph;
mod groups;
mod space;
mod subgroup;
mod twisty;
mod word;

pub use board::{Board, Direction, Kind, Mover};
pub use groups::{Family, Generators};
pub use space::{
    About, Effect, GroupOptions, GroupReading, Interner, Multiplier, NamedGenerator, Seen, Space, State,
    Symmetry, Walker,
};
pub use subgroup::Subgroup;
pub use twisty::{Patch, Sticker, Surface, Twist};
pub use word::{Alphabet, Letter, NestedWord, Part, Program, Shape, Word, compact};
