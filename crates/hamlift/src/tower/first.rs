//! The first level: the one quotient that is built, and a Hamiltonian cycle of it.

use std::sync::Arc;

use foldhash::fast::FixedState;
use hamlift_graph::{Goal, Graph, Outcome, Search, Vertex, obstruction};
use hamlift_group::Perm;
use hashbrown::HashMap;
use oorandom::Rand32;

use super::{
    moves::{Move, Moves, apply},
    pick,
};
use crate::{Control, Count, NOWHERE, Result};

/// A vertex of the first quotient, by the number of moves after which its cycle is there.
pub(super) type Place = Vertex;

/// The quotient that watches the blank and the first few pieces.
pub(super) struct FirstQuotient {
    pub(super) depth: usize,
    /// `None` if it plainly has no Hamiltonian cycle.
    graph: Option<Graph>,
    /// By vertex, then move.
    next: Arc<[u32]>,
}

impl FirstQuotient {
    /// The most pieces that fit in a vertex's key, beside the blank.
    pub(super) const MOST_PIECES: usize = 15;

    /// The number of vertices if `depth` pieces are watched.
    pub(super) fn size(moves: &Moves, depth: usize) -> Count {
        Count::product(moves.sheets[..depth].iter().map(Vec::len).chain([moves.cells()]))
    }

    pub(super) fn new(moves: &Moves, depth: usize, control: &mut Control) -> Result<Self> {
        // Three tables of moves and a state; the proof, which comes later, takes more than the search.
        let bytes = 12 * moves.count() + 5 * moves.group.degree() + 500;
        let size = Self::size(moves, depth);
        let vertices =
            control.reserve_each(&size, bytes as u64, || format!("a first level of {size:#} vertices"))?;
        // A key is the blank's cell, and then the places of the watched pieces.
        let mut start = [0; 1 + Self::MOST_PIECES];
        start[1..].iter_mut().zip(moves.watched(depth)).for_each(|(place, piece)| *place = piece);
        let mut keys = vec![start];
        let mut numbers = HashMap::with_capacity_and_hasher(vertices as usize, FixedState::default());
        numbers.insert(u128::from_le_bytes(start), 0);
        let mut next = Vec::with_capacity(vertices as usize * moves.count());
        for vertex in 0..vertices {
            control.tick("building the first level", vertex, vertices)?;
            for step in moves.all() {
                let mut key = keys[vertex as usize];
                let Some(arrow) = moves.arrow(key[0], step) else {
                    next.push(NOWHERE);
                    continue;
                };
                key[0] = arrow.cell;
                apply(&arrow.voltage, &mut key[1..=depth]);
                next.push(*numbers.entry(u128::from_le_bytes(key)).or_insert_with(|| {
                    keys.push(key);
                    Vertex::new(keys.len() - 1).number()
                }));
            }
        }
        let next: Arc<[u32]> = next.into();
        let graph = if moves.space.is_directed() {
            let arcs: Vec<u32> = next.chunks(moves.count() / 2).step_by(2).flatten().copied().collect();
            Some(Graph::from_permutations(keys.len(), &arcs))
        } else {
            let returns = moves.all().map(|step| moves.back(step).index()).collect();
            // Most moves may leave the watched pieces alone, and would only distract the search.
            let graph = Graph::from_table(keys.len(), Arc::clone(&next), returns).simple().into_owned();
            let is_hopeless = is_lopsided(&graph) || obstruction(&graph, Goal::Cycle, control)?.is_some();
            (!is_hopeless).then_some(graph)
        };
        Ok(Self { depth, graph, next })
    }

    /// A random Hamiltonian cycle, if a brief search finds one.
    pub(super) fn cycle(
        &self,
        moves: &Moves,
        rng: &mut Rand32,
        control: &mut Control,
    ) -> Result<Option<First>> {
        let Some(graph) = &self.graph else { return Ok(None) };
        let search = Search::brief(rng.rand_u32().into());
        let Outcome::Accepted(darts) = search.cycle_where(graph, control, |_| true)? else {
            return Ok(None);
        };
        let row = |vertex: &Vertex| &self.next[vertex.index() * moves.count()..][..moves.count()];
        let any_move_along = |&dart| {
            let (targets, head) = (row(&graph.tail(dart)), graph.head(dart).number());
            let steps: Vec<Move> = moves.forward().filter(|step| targets[step.index()] == head).collect();
            steps[pick(rng, steps.len())]
        };
        let word: Vec<Move> = darts.iter().map(any_move_along).collect();
        let order: Vec<Vertex> = darts.iter().map(|&dart| graph.tail(dart)).collect();
        let mut places = vec![Place::FIRST; order.len()];
        order.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = Place::new(place));
        let next =
            order.iter().flat_map(row).map(|&number| Some(places[Vertex::from_number(number)?])).collect();

        let (mut cells, mut states) = (Vec::new(), Vec::new());
        let (mut cell, mut state) = (0, moves.identity());
        for &step in &word {
            cells.push(cell);
            states.extend_from_slice(&state);
            let arrow = moves.arrow(cell, step).expect("the cycle stays on the board");
            apply(&arrow.voltage, &mut state);
            cell = arrow.cell;
        }
        Ok(Some(First {
            depth: self.depth,
            word,
            voltage: state,
            cells,
            states,
            next,
            degree: moves.count(),
        }))
    }
}

/// Whether over half of the vertices, taken from the least degree up, have no edge between them. A cycle cannot
/// hold so many apart. It is what stops a star graph's quotients until half of the pieces are watched.
fn is_lopsided(graph: &Graph) -> bool {
    let mut order: Vec<Vertex> = graph.vertices().collect();
    order.sort_by_key(|&vertex| graph.degree(vertex));
    let mut taken = vec![false; order.len()];
    for vertex in order {
        taken[vertex] = graph.neighbours(vertex).all(|other| !taken[other]);
    }
    2 * taken.iter().filter(|&&taken| taken).count() > taken.len()
}

/// A Hamiltonian cycle of the first quotient, and the states along it.
pub(super) struct First {
    /// The number of pieces that it watches, the blank aside.
    pub(super) depth: usize,
    pub(super) word: Vec<Move>,
    /// The relabelling that the cycle ends at.
    pub(super) voltage: Perm,
    cells: Vec<u8>,
    /// By place, then piece.
    states: Vec<u8>,
    /// By place, then move.
    next: Vec<Option<Place>>,
    degree: usize,
}

impl First {
    pub(super) fn length(&self) -> usize {
        self.word.len()
    }

    pub(super) fn state(&self, place: Place) -> &[u8] {
        &self.states[place.index() * self.voltage.len()..][..self.voltage.len()]
    }

    /// `None` if the move leaves the board.
    pub(super) fn next(&self, place: Place, step: Move) -> Option<Place> {
        self.next[place.index() * self.degree + step.index()]
    }

    /// Makes a move that stays on the board, with pieces at `points`.
    #[inline]
    pub(super) fn slide(&self, moves: &Moves, place: Place, step: Move, points: &mut [u8]) -> Place {
        let on_board = moves.arrow(self.cells[place], step).zip(self.next(place, step));
        let (arrow, next) = on_board.expect("the move stays on the board");
        apply(&arrow.voltage, points);
        next
    }

    /// The moves along the cycle from `place`: on, and back.
    pub(super) fn along(&self, moves: &Moves, place: Place) -> [Move; 2] {
        let before = place.index().checked_sub(1).unwrap_or(self.length() - 1);
        [self.word[place], moves.back(self.word[before])]
    }
}
