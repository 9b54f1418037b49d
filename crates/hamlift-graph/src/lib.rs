//! Graphs of darts, and searches for their Hamiltonian cycles. The crate knows no puzzle, word or quotient.
//!
//! | To | Use |
//! |---|---|
//! | find one cycle quickly, or an obstruction | [`find`] |
//! | search a hard graph, and refute it if there is none | [`Solver`], and under it [`Learner`] |
//! | look only for a short proof that there is none | [`obstruction`] |
//! | try Grinberg's condition on a planar graph | [`grinberg`] |
//! | get the automorphism group | [`automorphisms`] |
//! | see cycles until one suits | [`Search::cycle_where`] |
//! | list every cycle, a step at a time | [`Backtrack`] |
//! | join given cycles into one | [`Factor`] and [`Merger`] |
//!
//! Programs should depend on `hamlift`: this crate has no stable API.

mod automorphisms;
mod cubic;
mod exhaustive;
mod factor;
mod find;
mod graph;
mod incidence;
mod index;
mod learning;
mod obstruction;
mod pieces;
mod planar;
mod random;
mod search;
mod solver;
mod treewidth;

pub use automorphisms::{Automorphisms, Moves, automorphisms};
pub use exhaustive::{Backtrack, Step};
pub use factor::{Factor, Merger};
pub use find::{Finding, find};
pub use graph::Graph;
pub use index::{Dart, Edge, Vertex};
pub use learning::{Decision, Hint, Learner, Line, LineId, Literal};
pub use obstruction::{obstruction, two_colours};
pub use planar::{Face, grinberg};
pub use search::{Outcome, Search};
pub use solver::Solver;
