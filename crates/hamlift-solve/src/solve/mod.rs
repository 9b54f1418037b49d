//! Solving positions: in the fewest moves by IDA*, or as a person would.

mod answer;
mod classic;
mod distances;
mod grid;
mod pattern;
mod rows;
mod solver;
mod tables;
mod task;
mod whole;

use std::fmt;

pub use answer::{Posed, Solved};
pub use distances::Distances;
use hamlift_base::{Error, Result};
use hamlift_notation::{Board, Direction, Mover};
use serde::{Deserialize, Serialize};
pub use solver::Solver;
pub use tables::TableStore;
pub use whole::shortest_word;

/// What counts as one move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Metric {
    /// Single-tile: one tile slides.
    #[default]
    Stm,
    /// Multi-tile: any number of tiles in a line slide together. For flat boards only.
    Mtm,
}

impl Metric {
    fn check(self, board: Board) -> Result<()> {
        if self == Self::Mtm && board.kind() != hamlift_notation::Kind::Flat {
            return Err(Error::Invalid(format!("the multi-tile metric is for flat boards, not for {board}")));
        }
        Ok(())
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stm => "stm",
            Self::Mtm => "mtm",
        })
    }
}

/// How to find a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// The fewest moves, by IDA*, on boards of up to 16 cells.
    Optimal,
    /// Row by row, as people do it, on any board.
    Rows,
}

/// The lower bound that guides IDA*. None ever exceeds the true distance.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// The sum of the tiles' distances from home.
    #[serde(alias = "md")]
    Manhattan,
    /// That, plus two for each tile that must leave its goal row or column to let others pass.
    #[serde(alias = "lc")]
    LinearConflict,
    /// Exact distances for groups of tiles, from tables that grow when a search needs them to.
    #[default]
    #[serde(alias = "pdb", alias = "pattern")]
    PatternDatabase,
}

/// The choices for a [`Solver`]. The default is an optimal single-tile solution, written for the blank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// What counts as one move.
    pub metric: Metric,
    /// Without one, [`Method::Optimal`] on up to 16 cells and [`Method::Rows`] on more.
    pub method: Option<Method>,
    /// What guides an optimal search.
    pub heuristic: Heuristic,
    /// Whose motion the letters name.
    pub letters: Mover,
}

/// A way to the goal, and what is known about shorter ones.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// The moves in the word notation: `RRD` in the single-tile metric, and `R2D` in the multi-tile.
    pub moves: String,
    /// The same as steps of the blank, one cell each.
    #[serde(skip)]
    pub steps: Vec<Direction>,
    /// The number of moves in the chosen metric.
    pub length: usize,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// Whether the lower bound has reached the length.
    pub optimal: bool,
    /// The positions that IDA* has generated.
    pub nodes: u64,
    /// The stages of [`Method::Rows`]; otherwise empty.
    pub stages: Vec<Stage>,
}

impl Solution {
    fn new(steps: Vec<Direction>, options: SolveOptions) -> Self {
        let (mut moves, mut length) = (String::new(), 0);
        for run in steps.chunk_by(|a, b| a == b && options.metric == Metric::Mtm) {
            moves.push(run[0].letter(options.letters));
            if run.len() > 1 {
                moves += &run.len().to_string();
            }
            length += 1;
        }
        Self { moves, steps, length, lower_bound: 0, optimal: length == 0, nodes: 0, stages: Vec::new() }
    }

    /// Records that no solution is shorter than `bound`.
    fn raise_bound(&mut self, bound: usize) {
        assert!(bound <= self.length, "a bound of {bound} is refuted by a solution of {}", self.length);
        self.lower_bound = self.lower_bound.max(bound);
        self.optimal = self.lower_bound == self.length;
    }
}

/// A named part of a solution by the row method.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stage {
    /// What it does, such as "Row 1: bring 2 home".
    pub name: String,
    /// The number of single steps before it.
    pub start: usize,
    /// The number of single steps by its end.
    pub end: usize,
    /// The tiles in play.
    pub tiles: Vec<u8>,
}

/// What IDA* costs with one heuristic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Effort {
    /// The heuristic's value at the position.
    pub estimate: usize,
    /// The positions generated.
    pub nodes: u64,
    /// The optimal length, unless the search was stopped first.
    pub length: Option<usize>,
}
