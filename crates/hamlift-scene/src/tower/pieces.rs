//! Cuts a line into the longest runs of states that follow one copy of the line below.
//!
//! The text cuts it otherwise: the state at the end of a stretch is written as the start of the next move.

use hamlift::{Count, State};
use hamlift_kernel::{Item, Perm, Sighting, Stretch};

use super::Lines;

/// Where some states lie on a copy of the line below.
pub(super) struct Copied {
    pub(super) first: Count,
    pub(super) backwards: bool,
    pub(super) relabelling: Perm,
    /// The relabelling, as far as this line tells it from others.
    pub(super) sheet: Vec<u16>,
}

pub(super) struct Run {
    pub(super) start: Count,
    pub(super) states: Count,
    pub(super) copy: Option<Copied>,
    /// Whether the move from its last state is written out, and is not the end of a stretch.
    pub(super) ends_in_a_move: bool,
}

impl Run {
    /// The place of its last state in the line below.
    pub(super) fn last(&self) -> Option<Count> {
        let (copy, moves) = (self.copy.as_ref()?, &self.states - 1);
        Some(if copy.backwards { &copy.first - &moves } else { moves + &copy.first })
    }

    /// Whether it may be read in this direction. One state may be read in either.
    pub(super) fn runs(&self, backwards: bool) -> bool {
        self.states == 1.into() || self.copy.as_ref().is_some_and(|copy| copy.backwards == backwards)
    }

    /// Takes in `next` if it goes straight on, and otherwise gives it back.
    fn absorb(&mut self, next: Self) -> Option<Self> {
        match (self.last(), &next.copy) {
            (None, None) => {}
            (Some(last), Some(copy)) if last.abs_diff(&copy.first) == 1.into() => {
                let backwards = copy.first < last;
                let is_straight = self.runs(backwards) && next.runs(backwards);
                let Some(own) = self.copy.as_mut().filter(|own| is_straight && own.sheet == copy.sheet)
                else {
                    return Some(next);
                };
                own.backwards = backwards;
            }
            _ => return Some(next),
        }
        self.states += &next.states;
        self.ends_in_a_move = next.ends_in_a_move;
        None
    }
}

impl Lines<'_> {
    pub(super) fn runs(&self, level: usize) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        let mut stretch_before = None;
        for (start, item) in &self.lines[level].items {
            let run = match item {
                Item::Stretch(stretch) => {
                    stretch_before = Some(stretch);
                    let sighting =
                        Sighting { at: stretch.first.clone(), relabelling: stretch.relabelling.clone() };
                    let copy = Some(self.copy(level, sighting, stretch.backwards));
                    Run { start: start.clone(), states: stretch.moves.clone(), copy, ends_in_a_move: false }
                }
                Item::Move(state) => {
                    let sighting = self.sight_below(level, state, stretch_before.take());
                    let copy = sighting.map(|sighting| self.copy(level, sighting, false));
                    Run { start: start.clone(), states: 1.into(), copy, ends_in_a_move: true }
                }
            };
            let apart = match runs.last_mut() {
                Some(last) => last.absorb(run),
                None => Some(run),
            };
            runs.extend(apart);
        }
        runs
    }

    /// Without a proof, a single state is known in the line below only as the end of a stretch.
    fn sight_below(&self, level: usize, state: &State, ends: Option<&Stretch>) -> Option<Sighting> {
        if let Some(proof) = self.proof {
            return proof.sight(level - 1, self.route.space(), state);
        }
        let stretch = ends?;
        let at = stretch.place(&stretch.moves);
        (at < self.lines[level - 1].moves).then(|| Sighting { at, relabelling: stretch.relabelling.clone() })
    }

    fn copy(&self, level: usize, Sighting { at, relabelling }: Sighting, backwards: bool) -> Copied {
        let sheet =
            self.proof.map_or_else(|| relabelling.to_vec(), |proof| proof.view(level, 0, &relabelling));
        Copied { first: at, backwards, relabelling, sheet }
    }
}
