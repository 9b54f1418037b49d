//! A quotient as a graph of darts. Letters and states meet darts and vertices here, and nowhere else.

use std::ops::Deref;

use hamlift_base::{Control, Result};
use hamlift_graph::{Dart, Factor, Graph, Vertex};
use hamlift_group::Symmetries;
use hamlift_kernel::{Letter, Puzzle, State};

use crate::{Cover, Quotient};

/// The graph of a quotient, with the move along each dart.
pub(crate) struct QuotientGraph {
    graph: Graph,
    /// By port.
    moves: Vec<Letter>,
}

impl Deref for QuotientGraph {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        &self.graph
    }
}

impl QuotientGraph {
    /// An undirected graph shares the quotient's table. A directed one has its own, with the arcs in as well.
    pub(crate) fn new(quotient: &Quotient) -> Self {
        let puzzle = quotient.puzzle();
        let graph = if puzzle.is_directed() {
            Graph::from_permutations(quotient.vertices(), quotient.table())
        } else {
            let returns = puzzle.return_ports().into_iter().flatten().collect();
            Graph::from_table(quotient.vertices(), quotient.shared_table(), returns)
        };
        Self { graph, moves: puzzle.moves().to_vec() }
    }

    /// The move along `dart`.
    pub(crate) fn letter(&self, dart: Dart) -> Letter {
        self.moves[self.graph.port(dart)]
    }

    /// The moves along a walk.
    pub(crate) fn letters(&self, darts: &[Dart]) -> Vec<Letter> {
        darts.iter().map(|&dart| self.letter(dart)).collect()
    }

    /// The darts of a walk from `first`, as far as its moves are legal.
    pub(crate) fn walk(
        &self,
        puzzle: &Puzzle,
        first: Vertex,
        letters: &[Letter],
    ) -> impl Iterator<Item = Dart> {
        letters.iter().scan(first, |vertex, &letter| {
            let dart = self.graph.dart(*vertex, puzzle.port(letter)?)?;
            *vertex = self.graph.head(dart);
            Some(dart)
        })
    }

    /// By vertex, the dart by which `cover` leaves it. This must be the graph of `whole`, the quotient by the
    /// trivial group.
    pub(crate) fn darts_of(
        &self,
        cover: &Cover,
        whole: &Quotient,
        control: &mut Control,
    ) -> Result<Vec<Dart>> {
        // Each copy of the first state starts one period, and together these hold every edge of the cover.
        let periods =
            cover.starts().map(|first| self.walk(whole.puzzle(), whole.vertex(&first), cover.period()));
        let mut darts = vec![None; whole.vertices()];
        for (done, dart) in (0..).zip(periods.flatten()) {
            control.tick("lifting the cycle", done, whole.vertices() as u64)?;
            darts[self.tail(dart)] = Some(dart);
        }
        Ok(darts.into_iter().map(|dart| dart.expect("a cover leaves every state")).collect())
    }
}

impl Quotient {
    /// Builds the quotient, unless a 2-factor of it and `extra` more bytes for each vertex would not fit as well.
    pub(crate) fn for_merging(
        puzzle: &std::sync::Arc<Puzzle>,
        subgroup: &Symmetries,
        extra: u64,
        control: &mut Control,
    ) -> Result<Self> {
        let own_table = if puzzle.is_directed() { 8 * puzzle.moves().len() as u64 } else { 0 };
        Self::reserve(
            puzzle,
            subgroup,
            Factor::bytes_per_vertex(puzzle.is_directed()) + own_table + extra,
            control,
        )?;
        Self::new(puzzle, subgroup, control)
    }

    /// The vertex under a state.
    pub(crate) fn vertex(&self, state: &State) -> Vertex {
        Vertex::from_number(self.locate(state).0).expect("a vertex has a number")
    }

    /// The vertices that some symmetry of the puzzle takes to the start. A word reads the same from each.
    pub(crate) fn copies_of_start(&self) -> impl Iterator<Item = Vertex> {
        (0..self.vertices()).map(Vertex::new).filter(|vertex| self.base(vertex.number()) == 0)
    }
}
