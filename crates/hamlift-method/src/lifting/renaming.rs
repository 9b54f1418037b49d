//! The quotient by a K that has any automorphisms of the board.
//!
//! Those may rename the moves, so a walk in the quotient is no word. It is a list of orbits, and is followed on the
//! board itself. Each round is the image of the one before, and the word is as many rounds as it takes for the names to
//! come back.

use hamlift_base::{Control, Error, Result};
use hamlift_graph::{Dart, Graph, Vertex};
use hamlift_group::{BoardGroup, BoardSymmetry, NOWHERE, Table};
use hamlift_kernel::{Interner, Letter, Point, Puzzle};

use oorandom::Rand32;

use crate::search::QuotientGraph;

/// A cycle is followed this often, for other choices among parallel edges,
const MOST_ROUNDS: usize = 64;
/// or less often, so as to make about so many steps.
const FOLLOWED_STEPS: usize = 2000;

/// The look in each cell.
type Position = Vec<Point>;

pub(super) struct RenamingQuotient<'a> {
    puzzle: &'a Puzzle,
    group: &'a BoardGroup,
    /// The least position of each orbit.
    orbits: Interner,
    /// Without loops or parallel edges.
    pub(super) graph: Graph,
}

/// A Hamiltonian cycle of the quotient, followed from the start.
pub(super) struct Round<'a> {
    /// With both of its ends.
    positions: Vec<Position>,
    /// What takes the first to the last.
    pub(super) voltage: &'a BoardSymmetry,
}

impl<'a> RenamingQuotient<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, group: &'a BoardGroup, control: &mut Control) -> Result<Self> {
        let (start, index) = (puzzle.description().start(), puzzle.states() / group.order());
        let bound = usize::from(*start.iter().max().expect("a board has cells")) + 1;
        let each = Interner::bytes_per_key(start.len(), bound) + 100 + 24 * puzzle.moves().len() as u64;
        let vertices = control.reserve_each(&index, each, || format!("a graph of {index:#} vertices"))?;
        let mut keys = Interner::new(start.len(), bound, vertices as usize);
        let mut fixed = group.fixes(start).then(|| start.to_vec());
        keys.insert(&group.least(start));
        let step = |from: &[Point], port: usize, to: &mut [Point]| {
            let Some(next) = slid(puzzle, from, puzzle.moves()[port]).filter(|_| fixed.is_none()) else {
                return false;
            };
            to.copy_from_slice(&group.least(&next));
            fixed = group.fixes(&next).then_some(next);
            true
        };
        let Table { keys, next } = Table::explore(keys, &vec![None; puzzle.moves().len()], step, control)?;
        if let Some(position) = fixed {
            return Err(Error::Invalid(format!(
                "the subgroup does not act freely: it fixes the position {position:?}"
            )));
        }
        let arcs = next.iter().enumerate().filter(|&(_, &head)| head != NOWHERE);
        let edges =
            arcs.map(|(dart, &head)| [dart / puzzle.moves().len(), head as usize]).filter(|[a, b]| a < b);
        let graph =
            Graph::from_edges(keys.count(), &edges.map(|edge| edge.map(Vertex::new)).collect::<Vec<_>>());
        Ok(Self { puzzle, group, orbits: keys, graph: graph.simple().into_owned() })
    }

    /// The lift with the longest cycles that a few tries find, of a cycle that enters these `orbits` in turn from the
    /// start's. `None` if they all go straight back.
    pub(super) fn best_round(&self, orbits: &[Vertex], random: &mut Rand32) -> Option<Round<'a>> {
        let rounds =
            (0..(FOLLOWED_STEPS / orbits.len()).clamp(1, MOST_ROUNDS)).map(|_| self.round(orbits, random));
        let is_cycle = |round: &Round| orbits.len() as u64 * round.voltage.order() > 2;
        rounds.filter(is_cycle).max_by_key(|round| round.voltage.order())
    }

    /// The one cycle of a quotient that is too small for a search, as it has a loop or parallel edges.
    pub(super) fn only_cycle(&self) -> Option<Vec<Vertex>> {
        let count = self.graph.vertex_count();
        (count <= 2).then(|| (0..count).rev().map(Vertex::new).collect())
    }

    /// Of parallel edges, it takes one at random.
    fn round(&self, orbits: &[Vertex], random: &mut Rand32) -> Round<'a> {
        let mut positions = vec![self.puzzle.description().start().to_vec()];
        for orbit in orbits {
            let here = &positions[positions.len() - 1];
            let neighbours = self.puzzle.moves().iter().filter_map(|&letter| slid(self.puzzle, here, letter));
            let is_next = |next: &Position| self.orbits.find(&self.group.least(next)) == Some(orbit.number());
            let mut lifts: Vec<Position> = neighbours.filter(is_next).collect();
            positions.push(lifts.swap_remove(random.rand_range(0..lifts.len() as u32) as usize));
        }
        let closes = |k: &&BoardSymmetry| k.apply(&positions[0]) == positions[orbits.len()];
        Round { voltage: self.group.elements().iter().find(closes).expect("the cycle is closed"), positions }
    }

    /// The shortest word of whole rounds that repeats to the lift of `round`, and how often it does.
    pub(super) fn word(&self, round: &Round) -> (Vec<Letter>, u64) {
        let mut cells: Vec<Point> = round.positions.iter().map(|position| blank(position)).collect();
        let (mut letters, mut rounds) = (Vec::new(), 0);
        while rounds == 0 || !round.voltage.keeps_names(self.puzzle, rounds) {
            letters.extend(self.letters(&cells));
            cells.iter_mut().for_each(|cell| *cell = round.voltage.cells.image(*cell));
            rounds += 1;
        }
        (letters, round.voltage.order() / rounds)
    }

    fn letters(&self, cells: &[Point]) -> Vec<Letter> {
        let along = |step: &[Point]| {
            let leads = |&letter: &Letter| {
                self.puzzle.arrow(step[0], letter).is_some_and(|arrow| arrow.cell == step[1])
            };
            self.puzzle.moves().iter().copied().find(leads).expect("an automorphism keeps an edge")
        };
        cells.windows(2).map(along).collect()
    }

    /// Whether K maps a cycle of the whole graph onto itself.
    pub(super) fn keeps(&self, tour: &[Dart], whole: &crate::Quotient, graph: &QuotientGraph) -> bool {
        let mut places = vec![0; tour.len()];
        tour.iter().enumerate().for_each(|(place, &dart)| places[graph.tail(dart)] = place);
        let place_of_image = |k: &BoardSymmetry, vertex: Vertex| {
            let image = k.apply(&self.puzzle.position(&whole.representative(vertex.number())));
            places[whole.vertex(&self.puzzle.state_with(&image).expect("K keeps the states in place"))]
        };
        let is_kept = |k, dart: Dart| {
            [1, tour.len() - 1]
                .contains(&place_of_image(k, graph.tail(dart)).abs_diff(place_of_image(k, graph.head(dart))))
        };
        self.group.generators().iter().all(|k| tour.iter().all(|&dart| is_kept(k, dart)))
    }

    /// By vertex of the whole graph, the dart by which the copies of `round` leave it.
    pub(super) fn cover(&self, round: &Round, whole: &crate::Quotient, graph: &QuotientGraph) -> Vec<Dart> {
        let mut darts = vec![None; whole.vertices()];
        for k in self.group.elements() {
            let first =
                self.puzzle.state_with(&k.apply(&round.positions[0])).expect("K keeps the states in place");
            let cells: Vec<Point> =
                round.positions.iter().map(|position| k.cells.image(blank(position))).collect();
            for dart in graph.walk(self.puzzle, whole.vertex(&first), &self.letters(&cells)) {
                darts[graph.tail(dart)] = Some(dart);
            }
        }
        darts.into_iter().map(|dart| dart.expect("a cover leaves every state")).collect()
    }
}

fn blank(position: &[Point]) -> Point {
    hamlift_kernel::point(position.iter().position(|&look| look == 0).expect("a board has a blank"))
}

fn slid(puzzle: &Puzzle, position: &[Point], letter: Letter) -> Option<Position> {
    let (from, mut next) = (blank(position), position.to_vec());
    next.swap(from.into(), puzzle.arrow(from, letter)?.cell.into());
    Some(next)
}
