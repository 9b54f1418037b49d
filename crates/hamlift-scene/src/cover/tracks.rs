//! The word's walk among the states, and its copies.

use hamlift::{Count, Verdict};

use super::states::{Rank, States};
use crate::Scene;

pub(super) struct Tracks {
    /// The moves of each track.
    pub(super) ports: Vec<usize>,
    /// The walk from the start, then copies that meet neither it nor each other.
    pub(super) list: Vec<Vec<Rank>>,
    /// Whether they are simple cycles.
    pub(super) closed: bool,
}

impl Tracks {
    pub(super) fn new(scene: &Scene, states: &States) -> Self {
        let summary = scene.summary();
        let cycle = scene.repeated_cycle();
        let moves = match (&summary.failure, &cycle) {
            (Some(failure), _) => &failure.at,
            (None, Some(cycle)) => &cycle.moves,
            (None, None) => &summary.length,
        };
        let letters = scene.letters_from(&Count::ZERO).zip(0..moves.at_most(u64::MAX)).take(states.count());
        let port = |(letter, _)| scene.space.port(letter).expect("a word's letters are moves");
        let mut tracks = Self {
            ports: letters.map(port).collect(),
            list: Vec::new(),
            closed: cycle.is_some() || summary.report.verdict == Verdict::Cycle,
        };
        let walk = tracks.follow(states, Rank::START).expect("only legal moves are played");
        tracks.list = if summary.lift.is_some() || scene.sketch && is_simple_below(states, &walk) {
            tracks.copies(states, &states.fibre)
        } else if cycle.is_some_and(|cycle| cycle.covers) {
            let candidates = [&states.fibre, &states.shifted].map(|firsts| tracks.copies(states, firsts));
            candidates.into_iter().max_by_key(Vec::len).expect("there are two")
        } else {
            vec![walk]
        };
        tracks
    }

    /// The states that the moves pass through from `first`, unless they leave the board.
    fn follow(&self, states: &States, first: Rank) -> Option<Vec<Rank>> {
        let mut track = vec![first];
        for &port in &self.ports {
            track.push(states.step(track[track.len() - 1], port)?);
        }
        Some(track)
    }

    /// The track from the start, and those from `firsts` that meet no earlier one.
    fn copies(&self, states: &States, firsts: &[Rank]) -> Vec<Vec<Rank>> {
        let mut copies = Vec::new();
        let mut seen = vec![false; states.count()];
        for &first in [Rank::START].iter().chain(firsts) {
            if seen[first.index()] {
                continue;
            }
            let Some(track) = self.follow(states, first) else { continue };
            if track.iter().all(|state| !seen[state.index()]) {
                track.iter().for_each(|state| seen[state.index()] = true);
                copies.push(track);
            }
        }
        copies
    }

    /// The unused edges between states on the tracks.
    pub(super) fn chords(&self, states: &States, directed: bool) -> Vec<[Rank; 2]> {
        let mut neighbours = vec![Vec::new(); states.count()];
        for step in self.list.iter().flat_map(|track| track.windows(2)) {
            neighbours[step[0].index()].push(step[1]);
            neighbours[step[1].index()].push(step[0]);
        }
        let on_track = |state: Rank| !neighbours[state.index()].is_empty();
        let darts = states.all().flat_map(|from| {
            (0..states.ports).filter_map(move |port| Some([from, states.step(from, port)?]))
        });
        darts
            .filter(|&[from, to]| directed || from < to)
            .filter(|&[from, to]| on_track(from) && on_track(to) && !neighbours[from.index()].contains(&to))
            .collect()
    }
}

/// Whether a walk meets no vertex of the quotient twice.
fn is_simple_below(states: &States, walk: &[Rank]) -> bool {
    let mut seen = vec![false; states.count()];
    walk.iter().all(|&state| !std::mem::replace(&mut seen[states.vertex(state) as usize], true))
}
