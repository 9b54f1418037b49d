//! The one quotient of a tower that is built, and the search for its Hamiltonian cycles.

use std::{rc::Rc, sync::Arc};

use hamlift_base::{Control, Count, Result};
use hamlift_graph::{Dart, Factor, Graph, Vertex, obstruction};
use hamlift_group::Table;
use hamlift_kernel::{Goal, Interner, Point};
use oorandom::Rand32;

use super::{
    cycles::{merged, merged_afresh, searched, solved, usable_edges},
    first::{Base, First, Place},
    moves::{Move, Moves, apply},
    pick,
    watch::{Row, Watches},
};

/// The random starts of the search in a quotient, unless it has more vertices than this.
const RESTARTS: u32 = 7;
const MOST_FOR_RESTARTS: usize = 20_000;
/// Where those fail, the most vertices on which the solver of hard graphs is quick.
const MOST_FOR_SOLVER: usize = 2_500;

/// The quotient that watches the blank and the first few pieces.
pub(super) struct FirstQuotient {
    pub(super) depth: usize,
    /// `None` if it plainly has no Hamiltonian cycle.
    graph: Option<Graph>,
    /// By vertex, then move.
    next: Arc<[u32]>,
}

impl FirstQuotient {
    /// The number of vertices if `depth` sets are watched.
    pub(super) fn size(moves: &Moves, watches: &Watches, depth: usize) -> Count {
        watches.arrangements(depth) * moves.cells() as u64
    }

    pub(super) fn new(moves: &Moves, watches: &Watches, depth: usize, control: &mut Control) -> Result<Self> {
        // Three tables of moves and a state; the proof, which comes later, takes more than the search.
        let bytes = 12 * moves.count() + 7 * moves.puzzle.degree() + 500;
        let size = Self::size(moves, watches, depth);
        let vertices =
            control.reserve_each(&size, bytes as u64, || format!("a first level of {size:#} vertices"))?;
        // A key is the blank's cell, and then the places of the watched pieces.
        let row = Row::new(&watches[..depth]);
        let start = [&[moves.home()], &row.pieces[..]].concat();
        let mut keys =
            Interner::new(start.len(), moves.cells().max(moves.puzzle.degree()), vertices as usize);
        keys.insert(&start);
        let step = |from: &[Point], port: usize, to: &mut [Point]| {
            let Some(slide) = moves.slide(from[0], Move::new(port)) else { return false };
            to.copy_from_slice(from);
            to[0] = slide.cell;
            apply(slide.voltage, &mut to[1..]);
            row.tidy(&mut to[1..]);
            true
        };
        let returns: Vec<_> = moves.all().map(|step| Some(moves.back(step).index())).collect();
        let Table { keys, next } = Table::explore(keys, &returns, step, control)?;
        let next: Arc<[u32]> = next.into();
        let graph = if moves.is_directed() {
            let arcs: Vec<u32> = next.chunks(moves.count() / 2).step_by(2).flatten().copied().collect();
            Some(Graph::from_permutations(keys.count(), &arcs))
        } else {
            let returns = returns.into_iter().flatten().collect();
            // Most moves may leave the watched pieces alone, and would only distract the search.
            let graph = Graph::from_table(keys.count(), Arc::clone(&next), returns).simple().into_owned();
            match usable_edges(graph) {
                Some(graph) if obstruction(&graph, Goal::Cycle, control)?.is_none() => Some(graph),
                _ => None,
            }
        };
        Ok(Self { depth, graph, next })
    }

    /// A random Hamiltonian cycle, if a brief search finds one. Given the cycle of a smaller quotient as a `base`, it
    /// starts from the lift of that.
    pub(super) fn cycle(
        &self,
        moves: &Moves,
        base: Option<&Rc<First>>,
        rng: &mut Rand32,
        control: &mut Control,
    ) -> Result<Option<First>> {
        let Some(graph) = &self.graph else { return Ok(None) };
        // A directed lift has too few splices to be merged gently.
        if let Some(base) = base.filter(|_| !moves.is_directed())
            && let Some(first) = self.spliced_lift(moves, graph, base, rng, control)?
        {
            return Ok(Some(first));
        }
        // Failing here means a far longer text, unless a lift has failed already and there is likely no cycle.
        let found = match base {
            _ if moves.is_directed() => searched(graph, 2, rng, control)?,
            None if graph.vertex_count() > MOST_FOR_RESTARTS => merged_afresh(graph, rng, control)?,
            None => match searched(graph, RESTARTS, rng, control)? {
                None if graph.vertex_count() <= MOST_FOR_SOLVER => solved(graph, rng, control)?,
                found => found,
            },
            Some(_) => searched(graph, 1, rng, control)?,
        };
        Ok(found.map(|darts| self.first(moves, graph, &darts, |_, steps| steps[pick(rng, steps.len())])))
    }

    fn spliced_lift(
        &self,
        moves: &Moves,
        graph: &Graph,
        base: &Rc<First>,
        rng: &mut Rand32,
        control: &mut Control,
    ) -> Result<Option<First>> {
        let under = self.places_under(moves, base);
        let onward = |vertex| {
            let head = self.next(moves, vertex, base.word[under[vertex]]);
            graph
                .darts(vertex)
                .find(|&dart| Some(graph.head(dart)) == head)
                .expect("an edge lifts to an edge")
        };
        let lift = Factor::from_darts(graph, graph.vertices().map(onward), control)?;
        let rings = lift.cycle_count();
        let Some(darts) = merged(&lift, rng, control)? else { return Ok(None) };
        let along_base = |vertex, steps: &[Move]| {
            let own = base.along(moves, under[vertex]).into_iter().find(|step| steps.contains(step));
            own.unwrap_or_else(|| steps[pick(rng, steps.len())])
        };
        let mut first = self.first(moves, graph, &darts, along_base);
        first.base = Some(Base { first: Rc::clone(base), rings });
        Ok(Some(first))
    }

    /// `None` if the move leaves the board.
    fn next(&self, moves: &Moves, vertex: Vertex, step: Move) -> Option<Vertex> {
        Vertex::from_number(self.next[vertex.index() * moves.count() + step.index()])
    }

    /// By vertex, the place on `base` that it lies over.
    fn places_under(&self, moves: &Moves, base: &First) -> Vec<Place> {
        let mut under = vec![Place::FIRST; self.next.len() / moves.count()];
        // The vertices are numbered as they were reached, so each has its place before its turn.
        for vertex in (0..under.len()).map(Vertex::new) {
            for step in moves.all() {
                if let Some((next, place)) =
                    self.next(moves, vertex, step).zip(base.next(under[vertex], step))
                {
                    under[next] = place;
                }
            }
        }
        under
    }

    /// The cycle along `darts`. Several moves may make one dart, and `choose` picks among them.
    fn first(
        &self,
        moves: &Moves,
        graph: &Graph,
        darts: &[Dart],
        mut choose: impl FnMut(Vertex, &[Move]) -> Move,
    ) -> First {
        let move_along = |&dart: &Dart| {
            let (tail, head) = (graph.tail(dart), Some(graph.head(dart)));
            choose(
                tail,
                &moves.forward().filter(|&step| self.next(moves, tail, step) == head).collect::<Vec<_>>(),
            )
        };
        let word = darts.iter().map(move_along).collect();
        let order = || darts.iter().map(|&dart| graph.tail(dart));
        let mut places = vec![Place::FIRST; darts.len()];
        order().enumerate().for_each(|(place, vertex)| places[vertex] = Place::new(place));
        let next = order().flat_map(|vertex| moves.all().map(move |step| self.next(moves, vertex, step)));
        First::new(moves, self.depth, word, next.map(|vertex| Some(places[vertex?])).collect())
    }
}
