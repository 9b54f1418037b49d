//! Tests of the Hamiltonian pipeline through the public API, in one binary so that they link once.

mod checker;
mod exports;
mod notation;
mod paper;
mod search;
mod spaces;
mod support;
