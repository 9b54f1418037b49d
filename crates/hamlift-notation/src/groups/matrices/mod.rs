//! Groups of matrices over a finite field, as groups of permutations.

mod action;
mod field;
pub(super) mod literal;

pub(super) use action::{Action, Matrix};
pub(super) use field::{Field, Size};
