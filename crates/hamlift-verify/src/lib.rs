//! Judges words and certificates, from the space alone.
//!
//! This crate can see no search: it depends only on the crates that say what the states and moves are.
//! Programs should depend on `hamlift`, which re-exports the stable part.

mod check;
pub mod graph;

pub use check::{
    CheckOptions, LetterCount, OrbitRow, OrbitTable, Repeated, RepeatedVerdict, Report, Verdict, check,
    check_tiles, covering_group, orbit_table, period_product,
};
