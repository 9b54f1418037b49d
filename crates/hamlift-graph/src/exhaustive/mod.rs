//! Exhaustive search, one step at a time.

mod choices;
mod network;

use hamlift_base::{Control, Result};

use choices::{Choices, Mark, Status};
use network::{Exit, Network, Node};

use crate::{Dart, Graph, Vertex, random::Random};

/// The test of connectivity costs the whole graph, so it is made once in a step for each so many edges.
const EDGES_PER_STEP: usize = 96;
const STEPS_PER_REPORT: u64 = 1024;

/// What one step of a [`Backtrack`] did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It added this dart to the walk.
    Forward(Dart),
    /// It took the last dart back.
    Back,
    /// The walk is now Hamiltonian.
    Found,
    /// Nothing is left to try.
    Done,
}

/// A depth-first search for all the Hamiltonian cycles from vertex 0, in the order of their darts. It prunes by
/// forced edges, short cycles, connectivity and colour balance. The time is exponential in the worst case.
///
/// ```
/// use hamlift_graph::{Backtrack, Graph, Step, Vertex};
///
/// let edges = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]].map(|ends| ends.map(Vertex::new));
/// let mut search = Backtrack::cycles(&Graph::from_edges(4, &edges));
/// let steps = std::iter::repeat_with(|| search.step()).take_while(|&step| step != Step::Done);
/// assert_eq!(steps.filter(|&step| step == Step::Found).count(), 6, "three cycles, each both ways");
/// ```
pub struct Backtrack {
    network: Network,
    choices: Choices,
    /// The path in the network, and the darts that it stands for.
    frames: Vec<Frame>,
    darts: Vec<Dart>,
    /// The number of frames that are never taken back.
    fixed: usize,
    next: Next,
    /// The cycles of a graph of one vertex are its loops. These are the ones to come, the next one last.
    loops: Option<Vec<Dart>>,
    steps: u64,
}

/// One edge of the path.
struct Frame {
    taken: Exit,
    /// Where `taken` stands among the exits of its node.
    rank: usize,
    before: Mark,
}

/// What the search does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// It tries the exits at the head of the path, from this rank on.
    Extend(usize),
    Announce,
    Retreat,
    Stop,
}

impl Backtrack {
    pub(crate) const STAGE: &str = "searching exhaustively";

    /// About the most memory that a search takes for each vertex, where `degree` darts leave each.
    pub fn bytes_per_vertex(degree: usize, directed: bool) -> u64 {
        (160 + 40 * degree as u64) * if directed { 2 } else { 1 }
    }

    /// The same for a whole graph.
    pub fn bytes(graph: &Graph) -> u64 {
        graph.vertex_count() as u64 * Self::bytes_per_vertex(graph.mean_degree(), graph.is_directed())
    }

    /// A search for the cycles of a graph that has a vertex. No cycle uses an edge twice, or a half-edge.
    pub fn cycles(graph: &Graph) -> Self {
        let mut search = Self::new(Network::for_cycles(graph));
        if graph.vertex_count() == 1 {
            let loops = graph.darts(Vertex::FIRST).filter(|&dart| graph.reverse(dart) != dart);
            search.loops.insert(loops.collect()).reverse();
        }
        search
    }

    /// A search for the paths from vertex 0, in a graph of two vertices or more.
    pub fn paths(graph: &Graph) -> Self {
        debug_assert!(graph.vertex_count() > 1);
        Self::new(Network::for_paths(graph))
    }

    fn new(network: Network) -> Self {
        let mut choices = Choices::new(&network);
        let possible = network.compulsory.iter().all(|&edge| choices.choose(&network, edge))
            && choices.settle(&network)
            && choices.holds_together(&network);
        let next = if possible { Next::Extend(0) } else { Next::Stop };
        Self { network, choices, frames: vec![], darts: vec![], fixed: 0, next, loops: None, steps: 0 }
    }

    /// Before the first step, sets a random order of darts in place of their own.
    #[must_use]
    pub fn shuffled(mut self, seed: u64) -> Self {
        debug_assert!(self.frames.is_empty());
        self.network.shuffle(&mut Random::new(seed));
        self
    }

    /// Before the first step, keeps to the walks that start with `prefix`.
    #[must_use]
    pub fn starting_with(mut self, prefix: &[Dart]) -> Self {
        if let Some(loops) = &mut self.loops {
            loops.retain(|&dart| [dart].starts_with(prefix));
        } else if !prefix.iter().all(|&dart| self.follow(dart)) {
            self.next = Next::Stop;
        }
        self.fixed = self.frames.len();
        self
    }

    /// The darts of the current walk.
    pub fn darts(&self) -> &[Dart] {
        &self.darts
    }

    /// Adds a dart to the walk or takes one back.
    pub fn step(&mut self) -> Step {
        self.steps += 1;
        if let Some(loops) = &mut self.loops {
            self.darts = loops.pop().into_iter().collect();
            return if self.darts.is_empty() { Step::Done } else { Step::Found };
        }
        // The network's own edges are crossed without a step.
        loop {
            let step = match self.next {
                Next::Extend(rank) => self.extend(rank).map(Step::Forward),
                Next::Retreat => self.retreat().map(|_| Step::Back),
                Next::Announce => {
                    self.next = Next::Retreat;
                    Some(Step::Found)
                }
                Next::Stop => Some(Step::Done),
            };
            if let Some(step) = step {
                return step;
            }
        }
    }

    /// Runs to the next [`Step::Found`] or [`Step::Done`], or gives `None` once `budget` steps are spent.
    pub fn run(&mut self, budget: &mut u64, control: &mut Control) -> Result<Option<Step>> {
        while *budget > 0 {
            *budget -= 1;
            self.report(control)?;
            if let step @ (Step::Found | Step::Done) = self.step() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// To be called before each step: reports for one in many.
    #[inline]
    pub fn report(&self, control: &mut Control) -> Result<()> {
        let is_due = (self.steps + 1).is_multiple_of(STEPS_PER_REPORT);
        if is_due { control.report(Self::STAGE, self.steps, 0) } else { Ok(()) }
    }

    fn head(&self) -> Node {
        self.frames.last().map_or(Network::start(), |frame| frame.taken.target)
    }

    /// Takes the first exit from `first_rank` on that leads to no contradiction, and gives its dart.
    fn extend(&mut self, first_rank: usize) -> Option<Dart> {
        let exits = self.network.exits(self.head()).len();
        if (first_rank..exits).any(|rank| self.take(rank)) {
            return self.frames.last()?.taken.dart;
        }
        self.next = Next::Retreat;
        None
    }

    /// Extends the path along `dart`, and says whether it could.
    fn follow(&mut self, dart: Dart) -> bool {
        // At the entrance of a split vertex, the one way on is to its exit.
        let is_entrance = self.network.exits(self.head()).iter().all(|exit| exit.dart.is_none());
        if is_entrance && self.next == Next::Extend(0) {
            self.extend(0);
        }
        let rank = self.network.exits(self.head()).iter().position(|exit| exit.dart == Some(dart));
        self.next == Next::Extend(0) && rank.is_some_and(|rank| self.take(rank))
    }

    /// Extends the path through an exit of its head, if no contradiction follows.
    fn take(&mut self, rank: usize) -> bool {
        let taken = self.network.exits(self.head())[rank];
        let goes_back = match self.frames.last() {
            Some(frame) => frame.taken.edge == taken.edge,
            None => taken.dart.is_none(),
        };
        let before = self.choices.mark();
        if goes_back || !self.admits(taken) {
            return false;
        }
        self.frames.push(Frame { taken, rank, before });
        self.darts.extend(taken.dart);
        let is_closed = self.frames.len() == self.network.node_count();
        self.next = if is_closed { Next::Announce } else { Next::Extend(0) };
        true
    }

    /// Puts the edge of `exit` in, with its consequences, or else changes nothing.
    fn admits(&mut self, exit: Exit) -> bool {
        let status = self.choices.status(exit.edge);
        if status != Status::Open {
            return status == Status::In;
        }
        let (network, before) = (&self.network, self.choices.mark());
        let test_is_due = self.steps.is_multiple_of((1 + network.edge_count() / EDGES_PER_STEP) as u64);
        let possible = self.choices.choose(network, exit.edge)
            && self.choices.settle(network)
            && (!test_is_due || self.choices.holds_together(network));
        if !possible {
            self.choices.undo(network, before);
        }
        possible
    }

    /// Takes back the last edge of the path, and gives its dart.
    fn retreat(&mut self) -> Option<Dart> {
        if self.frames.len() == self.fixed {
            self.next = Next::Stop;
            return None;
        }
        let Frame { taken, rank, before } = self.frames.pop().expect("the path is longer than its prefix");
        self.choices.undo(&self.network, before);
        self.next = Next::Extend(rank + 1);
        taken.dart.and_then(|_| self.darts.pop())
    }
}
