//! Joins a cycle cover into a Hamiltonian cycle or path.

use hamlift_base::{Control, Result};
use hamlift_graph::{Dart, Factor, Merger, Vertex};
use hamlift_group::Symmetries;
use hamlift_kernel::{Goal, Letter, State};

use crate::{Cover, Quotient, search::QuotientGraph};

/// A move between two states.
#[derive(Debug, Clone)]
pub struct Arc {
    /// Where it leads from, and to.
    pub ends: [State; 2],
    /// Their numbers, as a [`Numbering`](hamlift_group::Numbering) gives them.
    pub ranks: [u32; 2],
    /// The move.
    pub letter: Letter,
}

/// A Hamiltonian cycle or path that is made of a cover.
#[derive(Debug, Clone)]
pub struct Spliced {
    /// Its moves, from the start.
    pub letters: Vec<Letter>,
    /// The edges of the cover that it does not use.
    pub removed: Vec<Arc>,
    /// Its edges that the cover does not have.
    pub added: Vec<Arc>,
}

/// Beside the factor, for each state: the cover's darts and the result's, the runs of a cover of short cycles, and
/// the word with its text.
const BYTES_PER_STATE: u64 = 36;

/// Joins the cycles of `cover`, unless no exchanges are found that do. It holds the whole graph in memory.
pub fn splice(cover: &Cover, goal: Goal, control: &mut Control) -> Result<Option<Spliced>> {
    let puzzle = cover.puzzle();
    let whole = Quotient::for_merging(puzzle, &Symmetries::trivial(puzzle), BYTES_PER_STATE, control)?;
    let splicer = Splicer { graph: QuotientGraph::new(&whole), whole };
    let before = splicer.graph.darts_of(cover, &splicer.whole, control)?;
    let factor = Factor::from_darts(&splicer.graph, before.iter().copied(), control)?;
    let Some(after) = splicer.join(factor, cover.period().len(), goal.is_path(), control)? else {
        return Ok(None);
    };

    let removed = splicer.edges_not_in(&before, &after, control)?;
    let added = splicer.edges_not_in(&after, &before, control)?;
    Ok(Some(Spliced { letters: splicer.graph.letters(&after), removed, added }))
}

/// The whole puzzle, as the quotient by the trivial group.
struct Splicer {
    whole: Quotient,
    graph: QuotientGraph,
}

impl Splicer {
    /// The darts of a Hamiltonian cycle or path that is made of a cover whose cycles repeat `period` moves.
    fn join(
        &self,
        cover: Factor,
        period: usize,
        path: bool,
        control: &mut Control,
    ) -> Result<Option<Vec<Dart>>> {
        if path && let Some(darts) = cover.thread(&[Vertex::FIRST]) {
            return Ok(Some(darts));
        }
        let mut merger = Merger::new(cover, 0);
        merger.merge_at_once(period, control)?;
        if path {
            merger.merge_to_path(&self.whole.copies_of_start().collect::<Vec<_>>(), control)
        } else {
            Ok(merger.merge(control)?.then(|| merger.factor().tour()))
        }
    }

    /// The edges of `darts` that `others` do not use in either direction.
    fn edges_not_in(&self, darts: &[Dart], others: &[Dart], control: &mut Control) -> Result<Vec<Arc>> {
        const STAGE: &str = "listing the exchanged edges";
        let graph = &self.graph;
        // Each vertex is left at most once.
        let mut leaving = vec![None; graph.vertex_count()];
        for (done, &dart) in (0..).zip(others) {
            control.tick(STAGE, done, others.len() as u64)?;
            leaving[graph.tail(dart)] = Some(dart);
        }
        let is_used = |dart: Dart| leaving[graph.tail(dart)] == Some(dart);
        let mut edges = Vec::new();
        for (done, &dart) in (0..).zip(darts) {
            control.tick(STAGE, done, darts.len() as u64)?;
            if !is_used(dart) && !is_used(graph.reverse(dart)) {
                edges.push(self.edge(dart));
            }
        }
        Ok(edges)
    }

    fn edge(&self, dart: Dart) -> Arc {
        let puzzle = self.whole.puzzle();
        let ends = [self.graph.tail(dart), self.graph.head(dart)];
        let [from, to] = ends.map(|end| self.whole.representative(end.number()));
        // With like pieces, states are numbered breadth first, as the vertices are.
        let rank = |state: &State| match puzzle.looks().are_distinct() {
            true => u32::try_from(puzzle.rank(state)).expect("a whole quotient has under 2³⁰ states"),
            false => self.whole.locate(state).0,
        };
        Arc { ranks: [rank(&from), rank(&to)], ends: [from, to], letter: self.graph.letter(dart) }
    }
}
