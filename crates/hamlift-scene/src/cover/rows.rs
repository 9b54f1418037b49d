//! The sheets: a numbering of each fibre under which the walk keeps to its row.

use super::{
    states::{Rank, States},
    tracks::Tracks,
};

pub(super) struct Rows {
    /// Each state's row.
    pub(super) of_state: Vec<u32>,
    /// The vertices, in the order in which their fibres were numbered.
    pub(super) vertices_in_turn: Vec<u32>,
    /// By vertex, its states by row; empty until it has had its turn.
    fibres: Vec<Vec<Rank>>,
}

impl Rows {
    /// Carries the start's fibre along the walk, and then along any edges, to each vertex in turn.
    pub(super) fn new(states: &States, tracks: &Tracks, vertices: usize) -> Self {
        let mut rows = Self {
            of_state: vec![0; states.count()],
            vertices_in_turn: Vec::new(),
            fibres: vec![Vec::new(); vertices],
        };
        rows.number(states.vertex(Rank::START), states.fibre.clone());
        for (&state, &port) in tracks.list[0].iter().zip(&tracks.ports) {
            rows.carry(states, states.vertex(state), port);
        }
        // The quotient is connected, so the list grows ahead of the loop.
        for turn in 0..vertices {
            let from = rows.vertices_in_turn[turn];
            (0..states.ports).for_each(|port| rows.carry(states, from, port));
        }
        rows
    }

    /// Numbers the fibre at the far end of an edge like that of `from`, unless it has its numbers.
    fn carry(&mut self, states: &States, from: u32, port: usize) {
        let fibre = &self.fibres[from as usize];
        let Some(arrival) = states.step(fibre[0], port) else { return };
        let to = states.vertex(arrival);
        if self.fibres[to as usize].is_empty() {
            let step = |&state| states.step(state, port).expect("a symmetry keeps a move legal");
            self.number(to, fibre.iter().map(step).collect());
        }
    }

    fn number(&mut self, vertex: u32, fibre: Vec<Rank>) {
        fibre.iter().zip(0..).for_each(|(state, row)| self.of_state[state.index()] = row);
        self.fibres[vertex as usize] = fibre;
        self.vertices_in_turn.push(vertex);
    }
}
