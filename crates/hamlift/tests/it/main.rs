//! Tests of the Hamiltonian pipeline through the public API, in one binary so that they link once.

mod paper;
mod support;
