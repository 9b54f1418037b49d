//! Finds a position on a word's walk.

use hamlift::{Control, Count, Error, Finding, Position, Result};
use serde::Serialize;

use super::{Scene, StateLabel};

/// How far to look along a word for a position.
const MAX_SEARCH: usize = 50_000_000;

/// Where a position lies on a word's walk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Place {
    /// The position.
    pub state: StateLabel,
    /// After how many moves the walk first reaches it, if it does.
    pub at: Option<u64>,
    /// How many more moves then bring the walk back to the start, if it is a cycle.
    pub remaining: Option<u64>,
    /// A shortest way back to the start.
    pub shortest: String,
    /// The states along it, after each move.
    pub way: Vec<StateLabel>,
}

impl Scene {
    /// Where a position lies on the walk, and how far it is from the start.
    pub fn locate(&self, position: &str, control: &mut Control) -> Result<Place> {
        let (space, length) = (&self.space, self.summary.length.at_most(u64::MAX));
        let board = space.shape().ok_or_else(|| Error::Invalid("only a board has positions".into()))?;
        let target = space.state_of(Position::parse(position, Some(board))?.tiles());
        let target =
            target.ok_or_else(|| Error::Invalid("no moves lead from this position to the start".into()))?;
        let shortest = space.shortest_word(&target, &space.start(), control)?;
        let (mut walker, mut at) = (hamlift_space::Walker::new(space, space.start()), 0);
        for letter in self.letters_from(&Count::ZERO) {
            if walker.state == target {
                break;
            }
            if at as usize == MAX_SEARCH {
                return Err(Error::Limit(
                    "the position is not among the first 50 million of the walk".into(),
                ));
            }
            control.tick("following the word", at, length)?;
            walker.step(letter);
            at += 1;
        }
        let report = &self.summary.report;
        let closed = report.verdict != Finding::IllegalMove
            && self.state_after(&self.summary.length) == Some(space.start());
        let at = (walker.state == target).then_some(at);
        let mut letters = shortest.iter();
        let way = std::iter::successors(Some(target.clone()), |state| space.step(state, *letters.next()?));
        Ok(Place {
            state: StateLabel::new(space, &target),
            at,
            remaining: at.filter(|_| closed).map(|at| (length - at) % length.max(1)),
            way: way.skip(1).map(|state| StateLabel::new(space, &state)).collect(),
            shortest: space.alphabet().spell(&shortest),
        })
    }

    /// A position chosen uniformly by `seed`, as [`locate`](Self::locate) reads it.
    pub fn random_position(&self, seed: u64) -> Option<String> {
        let rank = oorandom::Rand64::new(seed.into()).rand_range(0..self.space.states().to_u64()?);
        Some(
            Position::new(self.space.shape()?, self.space.tiles(&self.space.unrank(rank)?)).ok()?.to_string(),
        )
    }
}
