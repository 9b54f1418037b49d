//! What a word traces, for people: its first fault, its repeats, and where it is after any move.
//!
//! A [`Route`] is a word laid on a space. `evidence` finds how far its states are distinct and where one comes twice,
//! by walking (`revisit`) or from its lines (`refute`). `verdict` turns that into a [`Judgement`], whose yes or no
//! stands only once the kernel has checked it.

mod checked;
mod cover;
mod evidence;
mod judgement;
mod locate;
mod refute;
mod revisit;
mod route;
mod summary;
mod table;
mod verdict;

pub use checked::{Checked, check};
pub use cover::{covering_group, period_product};
pub(crate) use judgement::levels_of;
pub use judgement::{Judgement, LetterTally, Level, Outcome, RepeatedVerdict, Repetition, Verdict};
pub use locate::Location;
pub use route::Route;
pub use table::{OrbitRow, OrbitTable, orbit_table};
pub use verdict::{CheckOptions, judge};
