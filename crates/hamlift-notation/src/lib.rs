//! Every reader and writer of what people type and save: boards, groups, words and graphs.
//!
//! Programs should depend on `hamlift`, which re-exports the stable part. Hidden items serve its other crates.

mod board;
mod decode;
pub mod graph;
mod groups;
mod permutation;
mod space;
mod subgroup;
mod twisty;
mod word;

pub use board::{Board, Direction, Grid, Kind, Layout};
pub use decode::decode_text;
pub use groups::{Family, Generators};
pub use hamlift_kernel::{Letter, Mover, State, Symmetry};
pub use permutation::Notation;
pub use space::{About, GroupOptions, GroupReading, NamedGenerator, Space};
pub use subgroup::Subgroup;
pub use twisty::{Painted, Patch, Sticker, Surface, Twist};
pub use word::{Alphabet, Word, compact};
