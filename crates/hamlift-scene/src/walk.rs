//! A word as it runs on a quotient.

use hamlift::{Quotient, Symmetry};
use serde::Serialize;

use super::{Drawing, Scene, StateLabel, graph::Edges, ordering};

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
    /// The edges that the word uses, in order of first use.
    pub edges: Vec<u32>,
    /// The vertices round a circle, in order of first visit.
    pub ring: Drawing,
}

impl Scene {
    /// The word on the quotient, unless that is too large to draw.
    pub fn quotient_walk(&self) -> Option<QuotientWalk> {
        let (space, quotient) = (&self.space, self.quotient.as_ref()?);
        let graph = Edges::new(quotient)?;
        let (mut vertices, mut edges, mut used) =
            (vec![self.anchor], Vec::new(), vec![false; graph.list.len()]);
        for letter in self.letters_from(0).take(MAX_MOVES) {
            let from = vertices[vertices.len() - 1];
            let edge = graph.at(from, space.port(letter)?);
            vertices.push(quotient.next(from, letter)?);
            edges.extend((!std::mem::replace(&mut used[edge as usize], true)).then_some(edge));
        }
        let states: Vec<_> =
            (0..quotient.vertices() as u32).map(|vertex| self.representative(quotient, vertex)).collect();
        let voltages = self.summary.sheets.as_ref().map(|sheets| {
            let arrivals = graph.list.iter().filter_map(|edge| {
                Some((
                    space.step(&states[edge.from as usize], space.moves()[edge.port])?,
                    &states[edge.to as usize],
                ))
            });
            arrivals
                .map(|(arrival, to)| sheets.number(&Symmetry(&arrival.element * &to.element.inverse())))
                .collect()
        });
        Some(QuotientWalk {
            labels: states.iter().map(|state| StateLabel::new(space, state)).collect(),
            voltages,
            edges,
            ring: graph.ring(&ordering(vertices.into_iter(), quotient.vertices())),
        })
    }

    /// The state that stands for `vertex`, as the scene names states.
    fn representative(&self, quotient: &Quotient, vertex: u32) -> hamlift::State {
        let mut state =
            self.space.act(&Symmetry(self.renaming.0.inverse()), &quotient.representative(vertex));
        self.conjugate.chain().reduce(&mut state.element);
        self.space.state(self.space.base(state.cell), state.element)
    }
}
