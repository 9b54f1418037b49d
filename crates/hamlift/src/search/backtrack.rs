//! Exhaustive search, one step at a time.

use super::{
    choices::{Choices, Exit, Status},
    graph::{Dart, Graph},
};
use crate::{Control, Letter, Quotient, Result};

/// The port of the edges to the extra vertex that turns a path into a cycle.
const HUB_PORT: u8 = u8::MAX;

/// What one step of a [`Backtrack`] did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It added this move to the word.
    Forward(Letter),
    /// It took the last move back.
    Back,
    /// The word is now a Hamiltonian cycle.
    Found,
    /// Nothing is left to try.
    Done,
}

struct Frame {
    taken: Exit,
    /// Where `taken` stands among its vertex's exits.
    index: usize,
    mark: usize,
}

/// A depth-first search for all the closed words from vertex 0 that visit every vertex once and use no edge
/// twice, in alphabetical order. It prunes by forced edges, short cycles, connectivity and colour balance.
///
/// ```
/// use hamlift::{Backtrack, Board, Control, Quotient, Space, Subgroup};
///
/// let (space, control) = (Space::board(Board::PAPER)?, &mut Control::new());
/// let quotient = Quotient::new(&space, &Subgroup::parse(&space, "K0")?, control)?;
/// let mut search = Backtrack::new(&quotient, &[], control)?;
/// assert_eq!(search.next_cycle(control)?.map(<[_]>::len), Some(24));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub struct Backtrack {
    choices: Choices,
    moves: Vec<Letter>,
    frames: Vec<Frame>,
    word: Vec<Letter>,
    /// The frames of the given prefix, which are never taken back.
    fixed: usize,
    /// The next exit to try at the head of the path.
    resume: usize,
    /// A quotient of one vertex has its loops for cycles; these are the ones not yet given.
    loops: Option<Vec<Letter>>,
    done: bool,
    /// Choices made, which is the measure of work.
    tried: u64,
}

impl Backtrack {
    /// A search for the words that start with `prefix`.
    pub fn new(quotient: &Quotient, prefix: &[Letter], control: &mut Control) -> Result<Self> {
        let mut search = Self::start(quotient, false, control)?;
        let space = quotient.space();
        if let Some(loops) = &mut search.loops {
            loops.retain(|&l| {
                prefix.len() < 2 && prefix.iter().all(|&first| space.move_for(first) == Some(l))
            });
            return Ok(search);
        }
        for &letter in prefix {
            search.follow_links();
            let index = search
                .choices
                .exits(search.head())
                .iter()
                .position(|exit| Some(exit.port.into()) == space.port(letter));
            search.done = search.done || search.is_closed() || !index.is_some_and(|index| search.take(index));
        }
        search.fixed = search.frames.len();
        Ok(search)
    }

    /// A search for the Hamiltonian paths from vertex 0, in a quotient of two vertices or more.
    pub(crate) fn paths(quotient: &Quotient, control: &mut Control) -> Result<Self> {
        Self::start(quotient, true, control)
    }

    fn start(quotient: &Quotient, paths: bool, control: &mut Control) -> Result<Self> {
        let space = quotient.space();
        let bytes = Choices::bytes_per_vertex(space.moves().len() + 2) << u8::from(space.is_directed());
        Quotient::reserve(space, quotient.subgroup(), bytes, control)?;
        let graph = Graph::new(quotient);
        // For paths, a hub is joined to the start and to every vertex that could be the end.
        let (hub, entry) = (graph.vertices, u32::from(space.is_directed()));
        let ends = (1..hub).filter(|vertex| vertex & entry == 0);
        let spokes = [entry]
            .into_iter()
            .chain(ends)
            .filter(|_| paths)
            .map(|v| -> [Dart; 2] { [(v, HUB_PORT), (hub, HUB_PORT)] });
        let mut choices = Choices::new(hub + u32::from(paths), graph.edges().chain(spokes));
        let exits = (0..hub).flat_map(|vertex| choices.exits(vertex).iter().map(move |&exit| (vertex, exit)));
        let forced = exits.filter(|&(vertex, exit)| {
            Some(exit.port) == graph.link || (vertex, exit.port) == (entry, HUB_PORT)
        });
        let forced: Vec<u32> = forced.map(|(_, exit)| exit.edge).collect();
        let possible = forced.into_iter().all(|edge| choices.choose(edge))
            && choices.settle()
            && choices.holds_together();
        // A half-edge is no cycle.
        let is_loop = |&letter: &Letter| space.move_back(letter) != Some(letter);
        let loops = (hub == 1).then(|| space.moves().iter().copied().filter(is_loop).rev().collect());
        let moves = space.moves().to_vec();
        Ok(Self {
            choices,
            moves,
            frames: vec![],
            word: vec![],
            fixed: 0,
            resume: 0,
            loops,
            done: !possible,
            tried: 0,
        })
    }

    /// The moves of the current path, the prefix included.
    pub fn word(&self) -> &[Letter] {
        &self.word
    }

    /// Makes or takes back one move.
    pub fn step(&mut self) -> Step {
        if let Some(loops) = &mut self.loops {
            self.word = loops.pop().into_iter().collect();
            return if self.word.is_empty() { Step::Done } else { Step::Found };
        }
        while !self.done {
            if self.is_closed() && self.resume == 0 {
                self.resume = usize::MAX;
                return Step::Found;
            }
            let length = self.word.len();
            if !(self.resume..self.choices.exits(self.head()).len()).any(|index| self.take(index)) {
                self.retreat();
            }
            match self.word.last() {
                Some(&letter) if self.word.len() > length => return Step::Forward(letter),
                _ if self.word.len() < length => return Step::Back,
                _ => {}
            }
        }
        Step::Done
    }

    /// Runs on to the next Hamiltonian cycle, or to the end of the search.
    pub fn next_cycle(&mut self, control: &mut Control) -> Result<Option<&[Letter]>> {
        let mut unlimited = u64::MAX;
        let found = self.run(&mut unlimited, control)? == Some(Step::Found);
        Ok(found.then_some(&self.word))
    }

    /// Runs to the next [`Step::Found`] or [`Step::Done`], or gives `None` once `budget` steps are spent.
    pub(crate) fn run(&mut self, budget: &mut u64, control: &mut Control) -> Result<Option<Step>> {
        while *budget > 0 {
            *budget -= 1;
            self.tried += 1;
            control.tick("searching exhaustively", self.tried, 0)?;
            if let step @ (Step::Found | Step::Done) = self.step() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    fn head(&self) -> u32 {
        self.frames.last().map_or(0, |frame| frame.taken.target)
    }

    fn is_closed(&self) -> bool {
        self.frames.len() == self.choices.vertices()
    }

    /// In a directed graph, crosses from an entrance to its exit.
    fn follow_links(&mut self) {
        let link = self
            .choices
            .exits(self.head())
            .iter()
            .position(|exit| usize::from(exit.port) == self.moves.len());
        if let Some(index) = link.filter(|_| !self.done && !self.is_closed()) {
            self.take(index);
        }
    }

    /// Extends the path through an exit of its head, if no contradiction follows.
    fn take(&mut self, index: usize) -> bool {
        let taken = self.choices.exits(self.head())[index];
        let letter = self.moves.get(usize::from(taken.port)).copied();
        if self.frames.last().map_or(letter.is_none(), |frame| frame.taken.edge == taken.edge) {
            return false;
        }
        let (mark, forced) = (self.choices.mark(), self.choices.status(taken.edge) == Status::In);
        // The test of connectivity costs the whole graph, so large graphs get it only now and then.
        let test = !forced && self.tried.is_multiple_of(1 + self.choices.vertices() as u64 / 64);
        if !(self.choices.choose(taken.edge)
            && self.choices.settle()
            && (!test || self.choices.holds_together()))
        {
            self.choices.undo(mark);
            return false;
        }
        self.frames.push(Frame { taken, index, mark });
        self.word.extend(letter);
        self.resume = 0;
        true
    }

    fn retreat(&mut self) {
        self.done = self.frames.len() == self.fixed;
        if let Some(Frame { taken, index, mark }) = self.frames.pop_if(|_| !self.done) {
            self.choices.undo(mark);
            self.word.truncate(self.word.len() - usize::from(usize::from(taken.port) < self.moves.len()));
            self.resume = index + 1;
        }
    }
}
