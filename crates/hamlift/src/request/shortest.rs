//! Solving any puzzle that is small enough to search whole: a board of any shape, like pieces, or a group.

use std::fmt;

use serde::Serialize;

use super::{OnSpace, Refusal, Reply, Request, Result};
use crate::{Arrangement, Control, Metric, Outcome, Word, shortest_word};

/// The fewest moves from a state to the start, or that there are none.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Shortest {
    /// The state, as it was read.
    pub position: String,
    /// Whether any moves lead from it to the goal.
    pub solvable: bool,
    /// The moves.
    pub moves: Option<String>,
    /// Their number.
    pub length: Option<usize>,
    /// The search is breadth first, so a solution is always the shortest.
    pub optimal: bool,
}

impl fmt::Display for Shortest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves.as_ref().zip(self.length) {
            None => write!(f, "Unsolvable. No moves lead from {} to the goal.", self.position),
            Some((_, 0)) => write!(f, "Already solved: 0 moves."),
            Some((moves, 1)) => write!(f, "{moves}\n1 move, optimal."),
            Some((moves, length)) => write!(f, "{moves}\n{length} moves, optimal."),
        }
    }
}

impl Request {
    /// Whether `solve` and `distances` search the whole puzzle. The solver's own methods are for a rectangle whose
    /// tiles all differ.
    pub fn is_searched_whole(&self) -> Result<bool> {
        let Some(layout) = self.layout()? else { return Ok(self.group.is_some()) };
        let goal = self.goal_text()?.and_then(|text| layout.read_start(text).ok());
        let has_like_pieces =
            goal.is_some_and(|looks| (1..looks.len()).any(|cell| looks[..cell].contains(&looks[cell])));
        Ok(layout.rectangle().is_none() || has_like_pieces)
    }

    /// The request for the puzzle whose start is the goal.
    pub fn to_goal(&self) -> Result<Self> {
        if self.metric == Some(Metric::Mtm) {
            return Err(Refusal::invalid(
                "multi-tile moves are counted only on a flat rectangle whose tiles all differ",
            ));
        }
        let mut request = self.clone();
        request.start = self.goal_text()?.cloned();
        Ok(request)
    }
}

impl OnSpace<'_> {
    /// A shortest way to the start from a state, or from where a scramble leads.
    pub fn shortest(&self, text: &str, control: &mut Control) -> Result<Reply<Shortest>> {
        let space = &self.space;
        let arrangement = match (Arrangement::parse(space, text), Word::parse(text, space.alphabet())) {
            (Ok(arrangement), _) => arrangement,
            (Err(_), Ok(scramble)) if text.contains(char::is_alphabetic) => {
                Arrangement::after(space, &scramble, control)?
            }
            (Err(error), _) => return Err(Refusal::in_text("position", text)(error)),
        };
        let position = space.position_of(&arrangement.tiles).unwrap_or_default();
        let state = space.state_with(&position);
        let letters = state.map(|state| shortest_word(space, &state, &space.start(), control)).transpose()?;
        let solvable = match &letters {
            Some(letters) => space.prove_solution(&position, letters.iter().copied()).accepted()?,
            None => Outcome::from(space.decide_reach(&position)) == Outcome::Yes,
        };
        let result = Shortest {
            position: arrangement.state,
            solvable,
            optimal: letters.is_some(),
            length: letters.as_ref().map(Vec::len),
            moves: letters.map(|letters| space.alphabet().spell(&letters)),
        };
        Ok(self.reply(result))
    }
}
