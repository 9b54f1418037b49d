//! The paper's method on any puzzle: divide, search, lift and splice.
//!
//! ```text
//! Puzzle ──► cyclic_subgroups ──► Quotient ──► enumerate ──► Cover ──► splice
//!                └──────────── Lifting does it all in turn ───────────────┘
//! ```
//!
//! What comes out is only a proposal, for the kernel to check. The crate reads no text and writes no sentence.
//! Programs should depend on `hamlift`: this crate has no stable API.

mod classes;
pub mod graph;
mod lift;
mod lifting;
mod obstruct;
mod quotient;
mod search;
mod splice;
mod subgroups;
pub mod tower;

pub use classes::{Class, classify};
pub use lift::{Cover, voltage};
pub use lifting::{Divisor, Lifting, Proposal, Trial, TrialOutcome, TrialSplice};
pub use obstruct::obstruction;
pub use quotient::Quotient;
pub use search::{Backtrack, Enumeration, Step, enumerate};
pub use splice::{Arc, Spliced, splice};
pub use subgroups::{Cyclic, Obstacle, cyclic_subgroups, promising};
