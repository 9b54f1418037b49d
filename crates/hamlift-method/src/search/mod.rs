//! The searches of `hamlift-graph`, run on a quotient and read as words.

mod backtrack;
mod enumerate;
mod graph;

pub use backtrack::{Backtrack, Step};
pub use enumerate::{Enumeration, enumerate};
pub(crate) use graph::QuotientGraph;
