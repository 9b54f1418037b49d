//! What the quotient method tried, and how each try ended.

use std::fmt;

use serde::Serialize;

use crate::Count;

/// One graph that [`find`](crate::find) searched.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trial {
    /// The generators of K, or `trivial` for the whole graph.
    pub subgroup: String,
    /// |K|.
    pub order: Count,
    /// The vertices of its quotient.
    pub index: Count,
    /// How the search ended.
    pub outcome: TrialOutcome,
    /// What became of the lift, if it had several cycles and K was given.
    pub splice: Option<TrialSplice>,
}

/// How the search of one quotient ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TrialOutcome {
    /// A Hamiltonian cycle of the quotient lifts to one cycle.
    Lifted,
    /// Proved by exhaustive search: the quotient has no Hamiltonian cycle.
    NoCycle,
    /// Proved by exhaustive search: it has some, and each lifts to several cycles.
    NoLift,
    /// No Hamiltonian cycle was found, though there may be one.
    NoCycleFound,
    /// Each that was found lifts to several cycles, though another may lift to one.
    NoLiftFound,
    /// A search for a path, and not a cycle, found one.
    PathFound,
    /// Proved by exhaustive search: there is no Hamiltonian path from the start.
    NoPath,
    /// A search for a path found none, though there may be one.
    NoPathFound,
    /// The search was stopped, or refused for its memory.
    Unfinished,
}

/// What became of a lift of several cycles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TrialSplice {
    /// They were spliced into one cycle, which K does not map onto itself.
    NotSymmetric,
    /// They were spliced into one cycle, which K happens to map onto itself.
    Symmetric,
    /// No exchanges were found that join them.
    Failed,
}

impl TrialOutcome {
    fn clause(self) -> &'static str {
        match self {
            Self::Lifted => "a Hamiltonian cycle of its quotient lifts to one cycle",
            Self::NoCycle => "an exhaustive search proved that its quotient has no Hamiltonian cycle",
            Self::NoLift => {
                "an exhaustive search proved that no Hamiltonian cycle of its quotient lifts to one cycle"
            }
            Self::NoCycleFound => "no Hamiltonian cycle was found in its quotient",
            Self::NoLiftFound => "none of the cycles found in its quotient lifts to one cycle",
            Self::PathFound => "a Hamiltonian path was found",
            Self::NoPath => "an exhaustive search proved that there is no Hamiltonian path from the start",
            Self::NoPathFound => "no Hamiltonian path was found",
            Self::Unfinished => "not finished",
        }
    }
}

impl TrialSplice {
    fn clause(self) -> &'static str {
        match self {
            Self::NotSymmetric => "so a lift was spliced, and the result is not symmetric under K",
            Self::Symmetric => "so a lift was spliced, into a cycle that K maps onto itself",
            Self::Failed => "and a lift could not be spliced",
        }
    }
}

/// `K = (1,2,3), of order 3 and index 8: …`, without a full stop.
impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { subgroup, order, index, outcome, splice } = self;
        write!(f, "K = {subgroup}, of order {order:#} and index {index:#}: {}", outcome.clause())?;
        splice.map_or(Ok(()), |splice| write!(f, ", {}", splice.clause()))
    }
}
