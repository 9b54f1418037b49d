//! Exhaustive search, one move at a time.

use hamlift_base::{Control, Result};
use hamlift_graph::{self as graph, Vertex};
use hamlift_kernel::Letter;

use super::QuotientGraph;
use crate::Quotient;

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

/// A depth-first search for all the closed words from vertex 0 that visit every vertex once and use no edge
/// twice, in alphabetical order. It prunes by forced edges, short cycles, connectivity and colour balance.
pub struct Backtrack {
    graph: QuotientGraph,
    search: graph::Backtrack,
    /// The moves along the search's darts.
    word: Vec<Letter>,
    prefix_is_legal: bool,
}

impl Backtrack {
    /// A search for the words that start with `prefix`.
    pub fn new(quotient: &Quotient, prefix: &[Letter], control: &mut Control) -> Result<Self> {
        let graph = with_room_to_backtrack(quotient, control)?;
        let darts: Vec<_> = graph.walk(quotient.puzzle(), Vertex::FIRST, prefix).collect();
        let search = graph::Backtrack::cycles(&graph).starting_with(&darts);
        let word = graph.letters(search.darts());
        Ok(Self { graph, search, word, prefix_is_legal: darts.len() == prefix.len() })
    }

    /// A search for the Hamiltonian paths from vertex 0, in a quotient of two vertices or more.
    pub(crate) fn paths(quotient: &Quotient, control: &mut Control) -> Result<Self> {
        let graph = with_room_to_backtrack(quotient, control)?;
        let search = graph::Backtrack::paths(&graph);
        Ok(Self { graph, search, word: Vec::new(), prefix_is_legal: true })
    }

    /// The moves of the current path, the prefix included.
    pub fn word(&self) -> &[Letter] {
        &self.word
    }

    /// Makes or takes back one move.
    pub fn step(&mut self) -> Step {
        if !self.prefix_is_legal {
            return Step::Done;
        }
        let step = match self.search.step() {
            graph::Step::Forward(dart) => Step::Forward(self.graph.letter(dart)),
            graph::Step::Back => Step::Back,
            graph::Step::Found => Step::Found,
            graph::Step::Done => Step::Done,
        };
        match step {
            Step::Forward(letter) => self.word.push(letter),
            Step::Back => _ = self.word.pop(),
            // The loops of a single vertex are found with no step between them.
            _ if self.graph.vertex_count() == 1 => self.word = self.graph.letters(self.search.darts()),
            _ => {}
        }
        step
    }

    /// Runs on to the next Hamiltonian cycle, or to the end of the search.
    pub fn next_cycle(&mut self, control: &mut Control) -> Result<Option<&[Letter]>> {
        let found = self.run(u64::MAX, control)? == Some(Step::Found);
        Ok(found.then_some(&self.word))
    }

    /// Runs to the next [`Step::Found`] or [`Step::Done`], or gives `None` after so many `steps`.
    pub(crate) fn run(&mut self, steps: u64, control: &mut Control) -> Result<Option<Step>> {
        for _ in 0..steps {
            self.search.report(control)?;
            if let step @ (Step::Found | Step::Done) = self.step() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }
}

fn with_room_to_backtrack(quotient: &Quotient, control: &Control) -> Result<QuotientGraph> {
    let puzzle = quotient.puzzle();
    let bytes = graph::Backtrack::bytes_per_vertex(puzzle.moves().len(), puzzle.is_directed());
    Quotient::reserve(puzzle, quotient.subgroup(), bytes, control)?;
    Ok(QuotientGraph::new(quotient))
}
