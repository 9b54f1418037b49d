//! Reasons why there is no Hamiltonian cycle or path, each with what is needed to see it.

mod flow;
mod graph;
mod puzzle;
pub(crate) mod refutation;

use hamlift_base::Count;
use serde::Serialize;

pub use self::{
    flow::unused_edges,
    refutation::{Inference, MAX_REFUTATION},
};
use crate::Point;

/// Why a puzzle or a graph has no Hamiltonian cycle, or no Hamiltonian path. Cells count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstruction {
    /// A cycle needs three vertices, or two if it is directed, and a path needs one.
    TooSmall {},
    /// At most every other vertex of a walk is from a set with no edge inside it.
    Colours(Colours),
    /// A search tried everything, and left no evidence.
    ExhaustiveSearch {},
    /// A search tried everything, and this is its evidence. It is about the [reduced graph](crate::ReducedGraph).
    Refutation {
        /// Cuts and clauses.
        lines: Vec<Inference>,
    },
    /// The reduced graph has no Hamiltonian cycle.
    Reduced {
        /// Why, by the numbers of its vertices.
        obstruction: Box<Obstruction>,
    },
    /// In a puzzle: no moves lead to the state at which the path must end.
    Unreachable {},

    /// On a board: a state that has only one move can only end a path.
    DeadEnd {
        /// Where the blank is then.
        cell: usize,
    },
    /// On a board: a cycle uses both edges of every state that has only two, and so does a path, except at its ends.
    ForcedCycle {
        /// Forced moves that take the blank from the start once round a ring of cells.
        word: String,
        /// How many times round they close a cycle of states.
        repeat: Count,
        /// How many such cycles there are.
        cycles: Count,
    },
    /// On a board: a cycle cannot share out the edges so that each cell has two, or only by leaving out too many.
    Flow {
        /// One for each cell. The cells with positive weights crowd each other out.
        weights: Vec<i32>,
    },

    /// In a group: Rankin (1948). If ab⁻¹ has odd order, the number of cycles has the same parity in every cycle
    /// cover, and the cover by a alone has a cycle for each coset of ⟨a⟩.
    Rankin {
        /// The two generators of a directed graph, a and b.
        generators: [String; 2],
        /// The order of ab⁻¹.
        order: Count,
        /// The index of ⟨a⟩.
        index: Count,
    },
    /// In a group: every move exchanges one place with another, and most states have the same look there.
    Majority {
        /// That place, from 0.
        place: usize,
        /// That look.
        look: Point,
    },
    /// In a group: no cycle passes through a state that has only one neighbour.
    DeadState {
        /// The look at each point.
        state: Vec<Point>,
    },

    /// In a graph: it is not connected.
    Disconnected {
        /// Some of the vertices, but not all, which no edge leaves. Against a cycle, arcs may enter it.
        part: Vec<u64>,
    },
    /// In a graph: only the two ends of a path can have fewer than two neighbours.
    Degree {
        /// One such vertex against a cycle, and three against a path.
        vertices: Vec<u64>,
    },
    /// In a graph: a cycle less one vertex is in one piece, and a path in at most two.
    CutVertex {
        /// A vertex that leaves more.
        vertex: u64,
    },
    /// In a graph: a cycle uses both edges at a vertex that has only two, and no third where it uses two.
    ForcedEdges {
        /// Vertices that in turn have only two edges left.
        forcing: Vec<u64>,
        /// A vertex that then has fewer than two.
        #[serde(skip_serializing_if = "Option::is_none")]
        stranded: Option<u64>,
        /// Or else a cycle of forced edges that misses a vertex.
        #[serde(skip_serializing_if = "Option::is_none")]
        cycle: Option<Vec<u64>>,
    },
    /// In a plane graph: the faces inside a Hamiltonian cycle have lengths whose excesses over 2 add up to n − 2.
    Grinberg {
        /// The faces of an embedding, all read the same way round, no set of which has that sum.
        faces: Vec<Vec<u64>>,
    },
    /// For a [class](crate::RefutedClass): it swaps the two colours when its turn would not, or the reverse.
    Parity {},
}

/// The data of [`Obstruction::Colours`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Colours {
    /// On a board whose every move changes the colour of the blank's cell.
    Counts {
        /// The states with the blank on the start's colour.
        even: Count,
        /// The others.
        odd: Count,
    },
    /// In a graph.
    Larger {
        /// A set that is too large.
        larger: Vec<u64>,
    },
}

impl Obstruction {
    /// Whether it names vertices or edges, so that a puzzle must be written out as a graph to check it.
    fn is_about_vertices(&self) -> bool {
        use Obstruction::{CutVertex, Degree, Disconnected, ForcedEdges, Grinberg, Reduced, Refutation};
        matches!(self, Self::Colours(Colours::Larger { .. }) | Refutation { .. } | Reduced { .. })
            || matches!(
                self,
                Disconnected { .. } | Degree { .. } | CutVertex { .. } | ForcedEdges { .. } | Grinberg { .. }
            )
    }

    /// Its `kind` in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::TooSmall {} => "too-small",
            Self::Colours(_) => "colours",
            Self::ExhaustiveSearch {} => "exhaustive-search",
            Self::Refutation { .. } => "refutation",
            Self::Reduced { .. } => "reduced",
            Self::Unreachable {} => "unreachable",
            Self::DeadEnd { .. } => "dead-end",
            Self::ForcedCycle { .. } => "forced-cycle",
            Self::Flow { .. } => "flow",
            Self::Rankin { .. } => "rankin",
            Self::Majority { .. } => "majority",
            Self::DeadState { .. } => "dead-state",
            Self::Disconnected { .. } => "disconnected",
            Self::Degree { .. } => "degree",
            Self::CutVertex { .. } => "cut-vertex",
            Self::ForcedEdges { .. } => "forced-edges",
            Self::Grinberg { .. } => "grinberg",
            Self::Parity {} => "parity",
        }
    }
}
