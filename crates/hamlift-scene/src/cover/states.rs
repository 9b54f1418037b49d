//! A small space as a table.

use hamlift::{Space, State, Symmetry};

use crate::Scene;

/// Past this, states are closer together than any zoom would part.
const MAX_STATES: u64 = 50_000;
const MAX_DARTS: u64 = 8 * MAX_STATES;

/// A state, by its [rank](Space::rank).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u32);

impl Rank {
    pub(super) const START: Self = Self(0);

    fn of(space: &Space, state: &State) -> Self {
        Self(space.rank_of(state.cell, &state.element).try_into().expect("the space is small"))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Rank> for u32 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

/// The state graph, over the scene's quotient.
pub(super) struct States {
    /// The moves at a state.
    pub(super) ports: usize,
    /// By state and port, where the move leads, if it stays on the board.
    next: Vec<Option<Rank>>,
    /// Each state's vertex.
    pub(super) vertices: Vec<u32>,
    /// The start's images under K, in the order of the sheets.
    pub(super) fibre: Vec<Rank>,
    /// The start's images under the board's shifts.
    pub(super) shifted: Vec<Rank>,
}

impl States {
    /// `None` if there are too many to draw.
    pub(super) fn new(scene: &Scene) -> Option<Self> {
        let space = &scene.space;
        let ports = space.moves().len();
        let count = space.states().to_u64().filter(|&n| n <= MAX_STATES && n * ports as u64 <= MAX_DARTS)?;
        let mut next = Vec::new();
        let mut vertices = Vec::new();
        for rank in 0..count {
            let state = space.unrank(rank).expect("each number below the count is a rank");
            let arrivals = space.moves().iter().map(|&letter| space.step(&state, letter));
            next.extend(arrivals.map(|arrival| Some(Rank::of(space, &arrival?))));
            vertices.push(scene.vertex(&state)?);
        }
        let images = |symmetries: Vec<Symmetry>| {
            symmetries.iter().map(|k| Rank::of(space, &space.act(k, &space.start()))).collect()
        };
        Some(Self { ports, next, vertices, fibre: images(sheets(scene)), shifted: images(space.shifts()) })
    }

    pub(super) fn count(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Rank> + use<> {
        (0..).map(Rank).take(self.count())
    }

    pub(super) fn step(&self, state: Rank, port: usize) -> Option<Rank> {
        self.next[state.index() * self.ports + port]
    }

    pub(super) fn vertex(&self, state: Rank) -> u32 {
        self.vertices[state.index()]
    }
}

/// The elements of K, as the pictures number them.
fn sheets(scene: &Scene) -> Vec<Symmetry> {
    let group = &scene.conjugate;
    match &scene.summary.sheets {
        Some(sheets) => sheets.elements.clone(),
        None => {
            let order = group.order().to_u64().expect("K is no larger than the space");
            (0..order).filter_map(|sheet| group.element(sheet)).collect()
        }
    }
}
