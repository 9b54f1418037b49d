//! What the quotient method tried, and how each try ended.

use std::fmt;

use serde::Serialize;

use crate::{Count, Space, Subgroup, TrialOutcome, TrialSplice};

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

impl Trial {
    pub(super) fn new(space: &Space, subgroup: &Subgroup, trial: &hamlift_method::Trial) -> Self {
        let &hamlift_method::Trial { outcome, splice, .. } = trial;
        Self {
            subgroup: subgroup.describe(space),
            order: subgroup.order(),
            index: subgroup.index(space),
            outcome,
            splice,
        }
    }
}

fn outcome_clause(outcome: TrialOutcome) -> &'static str {
    use TrialOutcome::*;
    match outcome {
        Lifted => "a Hamiltonian cycle of its quotient lifts to one cycle",
        NoCycle => "an exhaustive search proved that its quotient has no Hamiltonian cycle",
        NoLift => "an exhaustive search proved that no Hamiltonian cycle of its quotient lifts to one cycle",
        NoCycleFound => "no Hamiltonian cycle was found in its quotient",
        NoLiftFound => "none of the cycles found in its quotient lifts to one cycle",
        PathFound => "a Hamiltonian path was found",
        NoPath => "an exhaustive search proved that there is no Hamiltonian path from the start",
        NoPathFound => "no Hamiltonian path was found",
        Unfinished => "not finished",
    }
}

fn splice_clause(splice: TrialSplice) -> &'static str {
    use TrialSplice::*;
    match splice {
        NotSymmetric => "so a lift was spliced, and the result is not symmetric under K",
        Symmetric => "so a lift was spliced, into a cycle that K maps onto itself",
        Failed => "and a lift could not be spliced",
    }
}

/// `K = (1,2,3), of order 3 and index 8: …`, without a full stop.
impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { subgroup, order, index, outcome, splice } = self;
        write!(f, "K = {subgroup}, of order {order:#} and index {index:#}: {}", outcome_clause(*outcome))?;
        splice.map_or(Ok(()), |splice| write!(f, ", {}", splice_clause(splice)))
    }
}
