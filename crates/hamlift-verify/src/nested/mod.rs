//! Proves a nested word from its text, with no walk.
//!
//! Each line is made of moves and of stretches of the line below it in the tower. Where a stretch is used, it is
//! the walk of that line with the pieces relabelled, by one symmetry k for the whole stretch. [`Tower`] finds
//! those symmetries, [`Proof`] shows that no two stretches meet, and `refute` looks for two that do.

mod proof;
mod refute;
mod tower;

pub use proof::{Proof, Sighting};
pub(crate) use refute::refute;
pub use tower::{Item, Line, Stretch, Tower};
