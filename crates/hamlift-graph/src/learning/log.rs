//! Every cut and clause that a search makes, of which the last conflict needs only some.

use super::Literal;
use crate::{Edge, Vertex, index::index_type};

/// What a line takes beside its numbers.
const BYTES_PER_LINE: u64 = 96;

index_type! {
    /// A line of a refutation. It indexes slices and vectors.
    pub LineId
}

/// One line of a refutation, whose last is the empty clause. Each is a rule that every Hamiltonian cycle obeys.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    /// At least two edges leave this set of vertices.
    Cut(Vec<Vertex>),
    /// One of these edges is in, as the caller [required](super::Learner::require).
    Required {
        /// The edges.
        edges: Vec<Edge>,
        /// What the caller gave as the cause.
        cause: Vec<Vertex>,
    },
    /// One of these literals holds.
    Clause {
        /// The literals.
        literals: Vec<Literal>,
        /// Were all false, each of these in turn would force some edges, and the last could not be met.
        hints: Vec<Hint>,
    },
}

/// A rule that a clause rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// This vertex has exactly two edges in.
    Degree(Vertex),
    /// An earlier line.
    Line(LineId),
}

/// The lines so far. Their hints leave out the clauses of one literal, which are put back in what is kept.
pub(super) struct Log {
    /// None once they have outgrown their room.
    pub(super) lines: Option<Vec<Line>>,
    room: u64,
}

impl Log {
    pub(super) fn new(room: u64) -> Self {
        Self { lines: Some(Vec::new()), room }
    }

    /// Adds a line, which is made only if the log is still kept.
    pub(super) fn add(&mut self, line: impl FnOnce() -> Line) -> Option<LineId> {
        let lines = self.lines.as_mut()?;
        let line = line();
        let bytes = match &line {
            Line::Cut(set) => size_of_val(&set[..]),
            Line::Required { edges, cause } => size_of_val(&edges[..]) + size_of_val(&cause[..]),
            Line::Clause { literals, hints } => size_of_val(&literals[..]) + size_of_val(&hints[..]),
        };
        let Some(room) = self.room.checked_sub(BYTES_PER_LINE + bytes as u64) else {
            self.lines = None;
            return None;
        };
        self.room = room;
        lines.push(line);
        Some(LineId::new(lines.len() - 1))
    }
}
