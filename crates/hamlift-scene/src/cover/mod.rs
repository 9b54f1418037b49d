//! Every state, with the word's cycles through them, as rings and as sheets.

mod rings;
mod rows;
mod states;
mod tracks;

use serde::Serialize;

use crate::{Scene, places};
use rows::Rows;
use states::{Rank, States};
use tracks::Tracks;

/// All the states of a small space, each known by its number, or *rank*.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CoverFigure {
    /// The word's walk from the start, as far as its failure if it has one, then its disjoint copies.
    /// A cycle ends with its first state.
    pub tracks: Vec<Vec<u32>>,
    /// The unused edges between states on the tracks, two numbers each.
    pub chords: Vec<u32>,
    /// x and y of each state, with a ring for each cycle.
    pub rings: Vec<f32>,
    /// Each state's vertex in the quotient.
    pub vertices: Vec<u32>,
    /// Each vertex's column: its turn in the walk.
    pub columns: Vec<u32>,
    /// Each state's row among the [`Sheets`](crate::Sheets), chosen so that a walk keeps to its row for
    /// as long as it meets new vertices.
    pub rows: Vec<u32>,
}

/// The edges in which two sets of tracks differ, two ranks each.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Exchange {
    /// Those of the first only.
    pub removed: Vec<[u32; 2]>,
    /// Those of the second only.
    pub added: Vec<[u32; 2]>,
}

impl CoverFigure {
    /// What must be taken out of these tracks, and put in, to get those of `after`, in the same space.
    pub fn exchange(&self, after: &Self) -> Exchange {
        Exchange { removed: self.edges_not_in(after), added: after.edges_not_in(self) }
    }

    fn edges(&self) -> impl Iterator<Item = [u32; 2]> {
        self.tracks.iter().flat_map(|track| track.windows(2)).map(|step| [step[0], step[1]])
    }

    fn edges_not_in(&self, other: &Self) -> Vec<[u32; 2]> {
        let mut theirs: Vec<[u32; 2]> = other.edges().flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        theirs.sort_unstable();
        self.edges().filter(|edge| theirs.binary_search(edge).is_err()).collect()
    }
}

impl Scene {
    /// The cover, unless the space is too large to draw.
    pub fn cover(&self) -> Option<CoverFigure> {
        let quotient = self.quotient.as_ref()?;
        let states = States::new(self)?;
        let tracks = Tracks::new(self, &states);
        let rows = Rows::new(&states, &tracks, quotient.vertices());
        Some(CoverFigure {
            tracks: tracks.list.iter().map(|track| numbers(track)).collect(),
            chords: numbers(tracks.chords(&states, self.space.is_directed()).as_flattened()),
            rings: rings::coordinates(&tracks, states.count()),
            columns: places(&rows.vertices_in_turn),
            rows: rows.of_state,
            vertices: states.vertices,
        })
    }
}

fn numbers(states: &[Rank]) -> Vec<u32> {
    states.iter().map(|&state| state.into()).collect()
}
