//! A small space as a table.

use hamlift::{State, Symmetry};

use crate::Scene;

const MAX_DARTS: usize = 400_000;

/// A state, by its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u32);

impl Rank {
    pub(super) const START: Self = Self(0);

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
        let numbering = scene.numbering.as_ref().filter(|all| all.count() as usize * ports <= MAX_DARTS)?;
        let rank_of = |state: &State| Rank(numbering.rank(space, state));
        let mut next = Vec::new();
        let mut vertices = Vec::new();
        for rank in 0..numbering.count() {
            let state = numbering.state(space, rank);
            let arrivals = space.moves().iter().map(|&letter| space.step(&state, letter));
            next.extend(arrivals.map(|arrival| Some(rank_of(&arrival?))));
            vertices.push(scene.vertex(&state)?);
        }
        let images = |symmetries: Vec<Symmetry>| {
            symmetries.iter().map(|k| rank_of(&space.act(k, &space.start()))).collect()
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
