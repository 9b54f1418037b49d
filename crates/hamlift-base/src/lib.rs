//! What every crate of hamlift shares: errors, a hold on long work, exact counts, and text as people bring it.
//!
//! Programs should depend on `hamlift`, which re-exports the stable part.

mod control;
mod count;
mod error;
pub mod text;

pub use control::{Control, LevelProgress, Progress};
pub use count::Count;
pub use error::{Error, Result, SyntaxError};
pub use text::MAX_TEXT_BYTES;
