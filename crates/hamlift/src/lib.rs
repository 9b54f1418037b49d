//! Hamiltonian cycles in sliding puzzles and Cayley graphs, by lifting them from a quotient.
//!
//! ```text
//! Space ──► Subgroup ──► Quotient ──► enumerate, find ──► lift, Cover ──► splice ──► Word
//!   └──────────────────────────────────── check ◄──────────────────────────────────────┘
//! ```
//!
//! A [`Space`] is a board's state graph or a Cayley graph. [`check`] says what a [`Word`] traces in it, and
//! [`find`] runs the whole method. [`Position`] and [`Solver`] solve the 15-puzzle and its kin. Long work takes
//! a [`Control`], for progress, cancellation and a memory limit. The crate does no I/O.

mod answer;
mod classes;
mod compression;
mod export;
mod find;
mod graph;
mod gray_code;
mod judge;
mod lift;
mod obstruction;
mod quotient;
pub mod request;
mod splice;
mod states;
mod subgroups;
mod table;
mod verify;

#[doc(hidden)]
pub use hamlift_base::text::check_size_within;
pub use hamlift_base::{Control, Count, Error, LevelProgress, MAX_TEXT_BYTES, Progress, Result, SyntaxError};
pub use hamlift_group::NOWHERE;
pub use hamlift_kernel::{Certificate, Claim, Colours, Goal, Inference, Obstruction, Point};
pub use hamlift_notation::{
    About, Alphabet, Board, Direction, Family, Generators, Grid, GroupOptions, GroupReading, Kind, Layout,
    Letter, Mover, NamedGenerator, Patch, Space, State, Sticker, Subgroup, Surface, Symmetry, Twist, Word,
    decode_text,
    graph::{GraphReading, InputFormat, Walk},
};
pub use hamlift_solve::*;

pub use answer::{Answer, Status};
pub use classes::{Class, classify};
#[doc(hidden)]
pub use compression::largest_turn;
pub use compression::{Compression, Order, compression};
pub use export::{Format, export, export_graph, lcf};
pub use find::{FindMethod, FindOptions, Trial, find, find_path_to};
pub use graph::{
    Graph, GraphAnswer, GraphName, GraphOptions, GraphReport, Graphs, Label, Witness, check_graph,
    enumerate_graph, find_in_graph, graph_lcf,
};
pub use gray_code::GrayCode;
pub use hamlift_method::{Backtrack, Enumeration, Step, TrialOutcome, TrialSplice, enumerate};
pub use judge::{
    CheckOptions, Checked, Judgement, LetterTally, Level, Location, OrbitRow, OrbitTable, Outcome,
    RepeatedVerdict, Repetition, Route, Verdict, check, covering_group, judge, orbit_table, period_product,
};
pub use lift::{Cover, Lift, lift};
pub use quotient::Quotient;
pub use states::{Arrangement, Located, StateAt, locate, state_at};
pub use verify::{MAX_CERTIFICATE_BYTES, Verification, certificate_in, verify};

pub use classes::{CycleClass, CycleCount, Cycles, list_cycles};
pub use splice::{Edge, Splice, splice};
pub use subgroups::{CyclicSubgroup, Subgroups, subgroups};
#[doc(hidden)]
pub use table::latex::escape as escape_latex;
pub use table::{Cell, Table, TableFormat};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
