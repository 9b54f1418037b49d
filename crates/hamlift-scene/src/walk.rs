//! A word as it runs on a quotient.

use hamlift::{Count, Quotient, State, Symmetry};
use serde::Serialize;

use super::{Drawing, QuotientEdge, Scene, StateLabel, WordFailure, graph::Edges, ordering};

/// Enough moves to use every edge of a quotient that can be drawn, if the word ever does.
const MAX_MOVES: usize = 20_000;

/// What a [`Scene`] adds to its [`QuotientFigure`](super::QuotientFigure).
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QuotientWalk {
    /// Each vertex's representative.
    pub labels: Vec<StateLabel>,
    /// Each edge's voltage between those, by its number among the [`Sheets`](super::Sheets).
    pub voltages: Option<Vec<u32>>,
    /// The edges that the word uses as far as any failure, in order of first use.
    pub edges: Vec<u32>,
    /// Those of them that it first takes against their direction.
    pub backwards: Vec<u32>,
    /// Where the word goes wrong, if it does.
    pub failure: Option<QuotientFailure>,
    /// The vertices round a circle, in order of first visit.
    pub ring: Drawing,
}

/// A [`WordFailure`] as it lies on the quotient.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QuotientFailure {
    /// The vertex of the state that is revisited, or from which the illegal move is tried.
    pub vertex: u32,
    /// The edges of the loop that a revisit closes.
    pub edges: Vec<u32>,
}

/// A move on the quotient.
#[derive(Clone, Copy)]
struct Crossing {
    edge: u32,
    backwards: bool,
    to: u32,
}

/// The first crossing of each edge.
fn first_uses(crossings: impl Iterator<Item = Crossing>, graph: &Edges) -> Vec<Crossing> {
    let mut used = vec![false; graph.list.len()];
    crossings.filter(|crossing| !std::mem::replace(&mut used[crossing.edge as usize], true)).collect()
}

impl Scene {
    /// The word on the quotient, unless that is too large to draw.
    pub fn quotient_walk(&self) -> Option<QuotientWalk> {
        let quotient = self.quotient.as_ref()?;
        let graph = Edges::new(quotient)?;
        let failure = self.summary.failure.as_ref();
        let moves = failure.and_then(|failure| failure.at.to_u64()).unwrap_or(u64::MAX);
        let crossings = self.crossings(quotient, &graph, &Count::ZERO, self.anchor).zip(0..moves);
        let used = first_uses(crossings.map(|(crossing, _)| crossing), &graph);
        let met = [self.anchor].into_iter().chain(used.iter().map(|crossing| crossing.to));
        let states: Vec<State> =
            (0..quotient.vertices() as u32).map(|vertex| self.representative(quotient, vertex)).collect();
        Some(QuotientWalk {
            labels: states.iter().map(|state| StateLabel::new(&self.space, state)).collect(),
            voltages: self.voltages(&graph, &states),
            edges: used.iter().map(|crossing| crossing.edge).collect(),
            backwards: used
                .iter()
                .filter(|crossing| crossing.backwards)
                .map(|crossing| crossing.edge)
                .collect(),
            failure: failure.and_then(|failure| self.failure_on(quotient, &graph, failure)),
            ring: graph.ring(&ordering(met, quotient.vertices())),
        })
    }

    /// The moves after the first `first`, which end at `vertex`.
    fn crossings(
        &self,
        quotient: &Quotient,
        graph: &Edges,
        first: &Count,
        vertex: u32,
    ) -> impl Iterator<Item = Crossing> {
        self.letters_from(first).take(MAX_MOVES).scan(vertex, |vertex, letter| {
            let port = self.space.port(letter)?;
            let edge = graph.at(*vertex, port);
            let drawn = graph.list[edge as usize];
            let backwards = (drawn.from, drawn.port) != (*vertex, port);
            *vertex = quotient.next(*vertex, letter)?;
            Some(Crossing { edge, backwards, to: *vertex })
        })
    }

    fn failure_on(
        &self,
        quotient: &Quotient,
        graph: &Edges,
        failure: &WordFailure,
    ) -> Option<QuotientFailure> {
        let at = &failure.at;
        let Some(first_seen) = &failure.first_seen else {
            return Some(QuotientFailure {
                vertex: self.vertex(&self.state_after(&(at - 1))?)?,
                edges: Vec::new(),
            });
        };
        let vertex = self.vertex(&self.state_after(first_seen)?)?;
        let closing =
            self.crossings(quotient, graph, first_seen, vertex).zip(0..(at - first_seen).at_most(u64::MAX));
        let edges = first_uses(closing.map(|(crossing, _)| crossing), graph);
        Some(QuotientFailure { vertex, edges: edges.iter().map(|crossing| crossing.edge).collect() })
    }

    /// Each edge's voltage between the representatives `states`, if the sheets have numbers.
    fn voltages(&self, graph: &Edges, states: &[State]) -> Option<Vec<u32>> {
        let sheets = self.summary.sheets.as_ref()?;
        let voltage = |edge: &QuotientEdge| {
            let arrival = self.space.step(&states[edge.from as usize], self.space.moves()[edge.port])?;
            Some(sheets.number(&Symmetry(&arrival.element * &states[edge.to as usize].element.inverse())))
        };
        graph.list.iter().map(voltage).collect()
    }

    /// The state that stands for `vertex`, as the scene names states.
    fn representative(&self, quotient: &Quotient, vertex: u32) -> State {
        let mut state =
            self.space.act(&Symmetry(self.renaming.0.inverse()), &quotient.representative(vertex));
        self.conjugate.reduce(&mut state.element);
        self.space.state(self.space.cells().base(state.cell), state.element)
    }
}
