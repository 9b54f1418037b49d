//! What the command and the JavaScript API say of a position.

use hamlift_base::Result;
use hamlift_notation::Mover;
use serde::Serialize;

use super::{Metric, Solution, SolveOptions};
use crate::{Position, position::Referee};

/// The question, and whether it has an answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Posed {
    /// Whether the position can reach the goal.
    pub solvable: bool,
    /// Why, in a sentence or two.
    pub reason: String,
    /// The position as it was read, such as `1 2/0 3`.
    pub position: String,
    /// The goal, likewise.
    pub goal: String,
    /// What counts as one move.
    pub metric: Metric,
    /// Whose motion the letters name.
    pub letters: Mover,
    /// Two tiles to swap to make the position solvable, if it is not and one swap will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub swap: Option<(u8, u8)>,
}

impl Posed {
    pub(super) fn new(position: &Position, referee: &Referee, options: SolveOptions) -> Result<Self> {
        let verdict = position.solvability_by(referee)?;
        Ok(Self {
            solvable: verdict.solvable,
            reason: verdict.reason,
            position: position.to_string(),
            goal: referee.goal.to_string(),
            metric: options.metric,
            letters: options.letters,
            swap: verdict.swap,
        })
    }
}

/// A solution with its question, ready to be played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solved {
    /// The question.
    #[serde(flatten)]
    pub posed: Posed,
    /// The solution.
    #[serde(flatten)]
    pub solution: Solution,
    /// The blank's cell after each single step.
    pub path: Vec<usize>,
}

impl Solved {
    /// `solution`, played from the position that was `posed`.
    pub fn new(posed: Posed, solution: Solution, from: &Position) -> Self {
        let mut position = from.clone();
        let after = |&step| {
            position.slide(step);
            position.blank()
        };
        Self { path: solution.steps.iter().map(after).collect(), posed, solution }
    }
}
