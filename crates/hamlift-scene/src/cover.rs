//! Every state, with the word's cycles through them, as rings and as sheets.

use hamlift::{NOWHERE, RepeatedVerdict, Verdict};
use serde::Serialize;

use super::{EXTENT, Scene, on_circle, ordering, places};

/// Past this, states are closer together than any zoom would part.
const MAX_STATES: u64 = 50_000;

/// All the states of a small space, each known by its [rank](hamlift::Space::rank).
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CoverFigure {
    /// The word's walk from the start, then its disjoint copies. A cycle ends with its first state.
    pub tracks: Vec<Vec<u32>>,
    /// The unused edges between states on the tracks, two numbers each.
    pub chords: Vec<u32>,
    /// x and y of each state, with a ring for each cycle.
    pub rings: Vec<f32>,
    /// Each state's vertex in the quotient.
    pub vertices: Vec<u32>,
    /// Each vertex's column: its turn in the walk.
    pub columns: Vec<u32>,
    /// Each state's row among the [`Sheets`](super::Sheets), chosen so that a walk keeps to its row for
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
    /// By state, its neighbours along the tracks.
    fn neighbours(&self) -> Vec<Vec<u32>> {
        let mut neighbours = vec![Vec::new(); self.vertices.len()];
        for step in self.tracks.iter().flat_map(|track| track.windows(2)) {
            neighbours[step[0] as usize].push(step[1]);
            neighbours[step[1] as usize].push(step[0]);
        }
        neighbours
    }

    /// What must be taken out of these tracks, and put in, to get those of `after`, in the same space.
    pub fn exchange(&self, after: &Self) -> Exchange {
        let only = |own: &Self, other: &Self| {
            let neighbours = other.neighbours();
            let steps = own.tracks.iter().flat_map(|track| track.windows(2)).map(|step| [step[0], step[1]]);
            steps.filter(|[a, b]| neighbours.get(*a as usize).is_none_or(|near| !near.contains(b))).collect()
        };
        Exchange { removed: only(self, after), added: only(after, self) }
    }
}

impl Scene {
    /// The cover, unless the space is too large to draw.
    pub fn cover(&self) -> Option<CoverFigure> {
        let (space, quotient) = (&self.space, self.quotient.as_ref()?);
        let ports = space.moves().len();
        let count =
            space.states().to_u64().filter(|&n| n <= MAX_STATES && n * ports as u64 <= 8 * MAX_STATES)?
                as usize;
        let rank = |state: &hamlift::State| space.rank_of(state.cell, &state.element) as u32;
        let (mut next, mut vertices) = (Vec::with_capacity(count * ports), Vec::with_capacity(count));
        for state in (0..count as u64).filter_map(|number| space.unrank(number)) {
            next.extend(
                space.moves().iter().map(|&letter| space.step(&state, letter).map_or(NOWHERE, |s| rank(&s))),
            );
            vertices.extend(self.vertex(&state));
        }
        let step = |state: u32, port: usize| next[state as usize * ports + port];
        let word: Vec<usize> =
            self.letters_from(0).take(4 * count).filter_map(|letter| space.port(letter)).collect();
        let fibre: Vec<u32> = (0..self.conjugate.order().saturated())
            .filter_map(|sheet| match &self.summary.sheets {
                Some(sheets) => sheets.elements.get(sheet as usize).cloned(),
                None => self.conjugate.element(sheet),
            })
            .map(|k| rank(&space.act(&k, &space.start())))
            .collect();

        let report = &self.summary.report;
        let cycle =
            report.repeated.as_ref().filter(|r| r.verdict != RepeatedVerdict::Revisits && !self.sketch);
        let lap = cycle.map_or(word.len(), |r| word.len().min((r.period * r.times) as usize));
        let closed = cycle.is_some() || report.verdict == Verdict::Cycle;
        let follow = |first: u32| {
            let mut track = vec![first];
            word[..lap].iter().for_each(|&port| track.push(step(track[track.len() - 1], port)));
            track
        };
        let shifted = space.shifts().into_iter().map(|shift| rank(&space.act(&shift, &space.start())));
        let covers = cycle.is_some_and(|r| r.cycles.is_some());
        let mut tracks = vec![follow(0)];
        let met = tracks[0].iter().map(|&state| vertices[state as usize]);
        let simple = ordering(met.clone(), quotient.vertices()).into_iter().take(lap + 1).eq(met);
        if self.sketch && simple || self.summary.lift.is_some() {
            tracks = disjoint(fibre.iter().copied(), count, follow);
        } else if covers {
            tracks = [disjoint(shifted, count, follow), disjoint(fibre.iter().copied(), count, follow)]
                .into_iter()
                .max_by_key(Vec::len)?;
        }

        // Carry the fibre of the start along the walk, and then along any edges, to each vertex in turn.
        let mut rows = vec![NOWHERE; count];
        fibre.iter().zip(0..).for_each(|(&state, row)| rows[state as usize] = row);
        let mut fibres = vec![Vec::new(); quotient.vertices()];
        let mut order = vec![self.anchor];
        fibres[self.anchor as usize] = fibre;
        let mut carry = |order: &mut Vec<u32>, from: u32, port: usize| {
            let Some(to) = quotient.next(from, space.moves()[port]) else { return };
            if fibres[to as usize].is_empty() {
                fibres[to as usize] = fibres[from as usize].iter().map(|&state| step(state, port)).collect();
                fibres[to as usize].iter().zip(0..).for_each(|(&state, row)| rows[state as usize] = row);
                order.push(to);
            }
        };
        tracks[0]
            .iter()
            .zip(&word[..lap])
            .for_each(|(&state, &port)| carry(&mut order, vertices[state as usize], port));
        for turn in 0..quotient.vertices() {
            let from = *order.get(turn)?;
            (0..ports).for_each(|port| carry(&mut order, from, port));
        }

        let rings = rings(&tracks, closed, count);
        let mut figure =
            CoverFigure { tracks, chords: Vec::new(), rings, vertices, columns: places(&order), rows };
        let used = figure.neighbours();
        for (a, b) in (0..count as u32)
            .flat_map(|a| (0..ports).map(move |port| (a, port)))
            .map(|(a, p)| (a, step(a, p)))
        {
            let is_chord =
                |near: &Vec<u32>| !near.is_empty() && !near.contains(&a) && !used[a as usize].is_empty();
            if (a < b || space.is_directed()) && used.get(b as usize).is_some_and(is_chord) {
                figure.chords.extend([a, b]);
            }
        }
        Some(figure)
    }
}

/// The tracks from these states, but for those that start on an earlier one.
fn disjoint(
    firsts: impl Iterator<Item = u32>,
    count: usize,
    follow: impl Fn(u32) -> Vec<u32>,
) -> Vec<Vec<u32>> {
    let (mut tracks, mut seen) = (Vec::new(), vec![false; count]);
    for first in firsts {
        if !seen[first as usize] {
            let track = follow(first);
            track.iter().for_each(|&state| seen[state as usize] = true);
            tracks.push(track);
        }
    }
    tracks
}

/// Cycles as concentric rings, so that the voltage turns them all together, with any other states on a
/// ring outside. Open tracks share one ring with the other states, at equal intervals.
fn rings(tracks: &[Vec<u32>], closed: bool, count: usize) -> Vec<f32> {
    let order = ordering(tracks.iter().flatten().copied(), count);
    let mut seen = vec![false; count];
    let visited =
        tracks.iter().flatten().filter(|&&state| !std::mem::replace(&mut seen[state as usize], true)).count();
    let (own, others) = order.split_at(visited);
    let own = own.chunks(visited.div_ceil(tracks.len()));
    let rings: Vec<Vec<u32>> = if closed {
        [others].into_iter().filter(|ring| !ring.is_empty()).chain(own).map(<[u32]>::to_vec).collect()
    } else {
        let mut others = others.chunks(others.len().div_ceil(tracks.len()).max(1));
        vec![own.flat_map(|track| track.iter().chain(others.next().unwrap_or_default())).copied().collect()]
    };
    let gap = (0.5 / rings.len() as f32).min(0.09);
    let mut coordinates = vec![0.0; 2 * count];
    for (depth, ring) in rings.iter().enumerate() {
        for (i, &state) in ring.iter().enumerate() {
            let point = on_circle(
                [0.0; 2],
                (EXTENT - 12.0) * (1.0 - gap * depth as f32),
                i as f32 / ring.len() as f32,
            );
            coordinates[2 * state as usize..][..2].copy_from_slice(&point);
        }
    }
    coordinates
}
