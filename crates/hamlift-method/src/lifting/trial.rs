//! What the method tried, and how each try ended.

use serde::Serialize;

/// One graph that was searched.
#[derive(Debug, Clone)]
pub struct Trial {
    /// K, unless it is the one that was given.
    pub chosen: Option<hamlift_group::Symmetries>,
    /// How the search ended.
    pub outcome: TrialOutcome,
    /// What became of the lift, if it had several cycles and K was given.
    pub splice: Option<TrialSplice>,
}

/// How the search of one quotient ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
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
pub enum TrialSplice {
    /// They were spliced into one cycle, which K does not map onto itself.
    NotSymmetric,
    /// They were spliced into one cycle, which K happens to map onto itself.
    Symmetric,
    /// No exchanges were found that join them.
    Failed,
}

impl TrialOutcome {
    /// The end of a search in which no cycle lifted to one.
    pub(super) fn of_failure(saw_a_cycle: bool, exhaustive: bool) -> Self {
        match (saw_a_cycle, exhaustive) {
            (false, true) => Self::NoCycle,
            (false, false) => Self::NoCycleFound,
            (true, true) => Self::NoLift,
            (true, false) => Self::NoLiftFound,
        }
    }
}
