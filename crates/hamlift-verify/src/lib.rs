//! Judges words and certificates, from the space alone.
//!
//! This crate can see no search: it depends only on the crates that say what the states and moves are.
//! Programs should depend on `hamlift`, which re-exports the stable part.
//!
//! A [`Route`] is a word laid on a space. `evidence` finds how far its states are distinct and where one comes
//! twice, by walking (`revisit`), by the paper's orbit table (`orbits`) or level by level (`nested`), and `judge`
//! turns that into a verdict. A "no" about a whole space is an [`Obstruction`]. [`verify`] checks a certificate of
//! either, or of a claim about any `graph`.

mod certificate;
mod cover;
mod evidence;
pub mod graph;
mod judge;
mod judgement;
mod locate;
pub mod nested;
mod obstruction;
mod orbits;
mod report;
mod revisit;
mod route;
mod summary;
mod support;
mod table;
mod verify;

pub use certificate::{Certificate, Claim};
pub use cover::{covering_group, period_product};
pub use judge::{CheckOptions, judge};
pub use judgement::{Finding, Judgement, LetterTally, Level, Outcome, RepeatedVerdict, Repetition};
pub use locate::Location;
pub use obstruction::{Obstruction, forced_exits};
pub use report::{LetterCount, Repeated, Report, Verdict, check, check_tiles};
pub use route::Route;
pub use table::{OrbitRow, OrbitTable, orbit_table};
pub use verify::{Verification, verify};
