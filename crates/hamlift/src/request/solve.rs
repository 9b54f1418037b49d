//! Requests about a position and its goal.

use serde::Serialize;

use super::{Refusal, Request, Result, Value, value::choice};
use crate::{Board, Control, Distances, Posed, Position, Solution, SolveOptions, Solved, Solver};

/// A solution, or why there is none.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum SolveAnswer {
    /// The best solution that was found.
    Solved(Solved),
    /// The position cannot reach the goal.
    Unsolvable(Unsolvable),
}

/// A position that cannot reach its goal. It has a solution's fields too, empty, so that a table keeps its columns.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Unsolvable {
    /// The question, and why it has no answer.
    #[serde(flatten)]
    pub posed: Posed,
    moves: (),
    length: (),
    lower_bound: (),
    optimal: bool,
    nodes: u64,
}

impl Request {
    /// Reads a position, on the board if one is named, or a scramble of the goal.
    pub fn position(&self, text: &str) -> Result<Position> {
        Position::parse(text, self.named_board()?).or_else(|error| {
            self.scrambled(text).unwrap_or_else(|| Err(Refusal::in_text("position", text)(error)))
        })
    }

    /// The position that the moves in `text` make of the goal, or `None` if it is not meant for moves.
    pub fn scrambled(&self, text: &str) -> Option<Result<Position>> {
        Position::is_scramble(text).then(|| {
            if self.board.is_none() && self.goal.is_none() {
                return Err(Refusal::invalid("a scramble needs its board, such as flat:4x4"));
            }
            let letters = self.letters.unwrap_or_default();
            self.goal_of(None)?.after(text, letters).map_err(Refusal::in_text("scramble", text))
        })
    }

    /// The goal of `position`. Without one, it is on the named board, or of its own shape, or on the paper's board.
    pub fn goal_of(&self, position: Option<&Position>) -> Result<Position> {
        let board = position.map(Position::board).or(self.named_board()?);
        match self.goal_text()? {
            Some(text) => Position::parse_goal(text, board).map_err(Refusal::in_text("goal", text)),
            None => Ok(Position::solved(board.unwrap_or(Board::PAPER))),
        }
    }

    /// The goal as it was given. A puzzle is solved when it is back at its start, so that is a goal too.
    pub(super) fn goal_text(&self) -> Result<Option<&String>> {
        match (&self.goal, &self.start) {
            (Some(_), Some(_)) => {
                Err(Refusal::invalid("give a goal or a start, not both: here they mean the same"))
            }
            (goal, start) => Ok(goal.as_ref().or(start.as_ref())),
        }
    }

    /// How the options say to solve.
    pub fn solve_options(&self) -> Result<SolveOptions> {
        let method = |name: &String| {
            let unknown =
                |wanted| Refusal::invalid(format!("“{name:.40}” is no method of solve. Use {wanted}"));
            choice(Value::Text(name.clone()), "optimal or rows").map_err(unknown)
        };
        let mut options = SolveOptions::default();
        options.method = self.method.as_ref().map(method).transpose()?;
        options.metric = self.metric.unwrap_or_default();
        options.heuristic = self.heuristic.unwrap_or_default();
        options.letters = self.letters.unwrap_or_default();
        Ok(options)
    }

    /// Solves a position. `report` hears the best solution so far, which is the answer if the search is stopped.
    pub fn solve(
        &self,
        solver: &mut Solver,
        position: &Position,
        control: &mut Control,
        mut report: impl FnMut(&Posed, &Solution),
    ) -> Result<SolveAnswer> {
        let goal = self.goal_of(Some(position))?;
        let options = self.solve_options()?;
        let posed = solver.pose(position, &goal, options)?;
        Ok(
            match solver
                .solve_reporting(position, &goal, options, control, &mut |best| report(&posed, best))?
            {
                Some(solution) => SolveAnswer::Solved(Solved::new(posed, solution, position)),
                None => SolveAnswer::Unsolvable(Unsolvable {
                    posed,
                    moves: (),
                    length: (),
                    lower_bound: (),
                    optimal: false,
                    nodes: 0,
                }),
            },
        )
    }

    /// The number of positions at each distance from the goal, or of any puzzle's states from its start.
    pub fn distances(&self, control: &mut Control) -> Result<Distances> {
        Ok(if self.is_searched_whole()? {
            Distances::of_space(&self.to_goal()?.space(None, control)?, control)?
        } else {
            self.goal_of(None)?.distances(self.metric.unwrap_or_default(), control)?
        })
    }
}
