//! Brief searches for a Hamiltonian cycle of a first quotient. Each gives its darts, from vertex 0.

use std::cmp::Ordering;

use hamlift_base::{Control, Error, Result};
use hamlift_graph::{Dart, Decision, Factor, Graph, Merger, Outcome, Search, Solver, Vertex};
use oorandom::Rand32;

/// The darts that the merging of a lift may look at without progress: about a second's work.
const PATIENCE: u64 = 10_000_000;
/// The tries at merging one lift, or one large quotient.
const MERGERS: usize = 4;
/// What the solver of hard graphs may spend on one quotient.
const SOLVER_ROUNDS: usize = 3;
const SOLVER_MEMORY: u64 = 8 << 20;

pub(super) fn searched(
    graph: &Graph,
    restarts: u32,
    rng: &mut Rand32,
    control: &mut Control,
) -> Result<Option<Vec<Dart>>> {
    let search = Search { restarts, ..Search::brief(rng.rand_u32().into()) };
    Ok(match search.cycle_where(graph, control, |_| true)? {
        Outcome::Accepted(darts) => Some(darts),
        _ => None,
    })
}

/// A cycle of a small graph that has too few for merging to hit on one, as the long thin quotients of flips do.
pub(super) fn solved(graph: &Graph, rng: &mut Rand32, control: &mut Control) -> Result<Option<Vec<Dart>>> {
    // The solver goes on to a refutation while it has the memory, and none is wanted here.
    let memory = SOLVER_MEMORY.min(control.memory());
    let control =
        &mut Control::new().memory_limit(memory).on_progress(|progress| control.tell(progress).is_ok());
    let Ok(mut solver) = Solver::new(graph, rng.rand_u32().into(), control) else { return Ok(None) };
    for _ in 0..SOLVER_ROUNDS {
        match solver.round(control) {
            Ok(Decision::Open) => {}
            Ok(Decision::Cycle(vertices)) => {
                let steps = vertices.iter().zip(vertices.iter().cycle().skip(1));
                return Ok(steps
                    .map(|(&from, &to)| graph.darts(from).find(|&dart| graph.head(dart) == to))
                    .collect());
            }
            Ok(Decision::Impossible(_)) | Err(Error::Memory { .. }) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

/// A cycle of a large graph. Another random factor costs far less there than patience with a merger that is stuck.
pub(super) fn merged_afresh(
    graph: &Graph,
    rng: &mut Rand32,
    control: &mut Control,
) -> Result<Option<Vec<Dart>>> {
    for _ in 0..MERGERS {
        let seed = rng.rand_u32().into();
        let Some(factor) = Factor::random(graph, seed, control)? else { continue };
        let mut merger = Merger::new(factor, seed).patience_at_most(PATIENCE);
        if merger.merge(control)? {
            return Ok(Some(merger.factor().tour()));
        }
    }
    Ok(None)
}

/// One cycle made of the cycles of `lift`, with few changes. A merger that is stuck has split off cycles that it
/// cannot join again, so it is better begun afresh than given more time.
pub(super) fn merged(lift: &Factor, rng: &mut Rand32, control: &mut Control) -> Result<Option<Vec<Dart>>> {
    for _ in 0..MERGERS {
        let mut merger = Merger::new(lift.clone(), rng.rand_u32().into()).patience_at_most(PATIENCE).gently();
        if merger.merge(control)? {
            return Ok(Some(merger.factor().tour()));
        }
    }
    Ok(None)
}

/// The graph less edges that no Hamiltonian cycle can use, or `None` if it can have no cycle.
///
/// Vertices with no edge between them are taken, from the least degree up. A cycle cannot hold more than half of its
/// vertices apart, which stops a star graph's quotients until half of the pieces are watched. With exactly half it
/// alternates between those and the rest, and a search that tries the other edges is lost.
pub(super) fn usable_edges(graph: Graph) -> Option<Graph> {
    let mut order: Vec<Vertex> = graph.vertices().collect();
    order.sort_by_key(|&vertex| graph.degree(vertex));
    let mut taken = vec![false; order.len()];
    for vertex in order {
        taken[vertex] = graph.neighbours(vertex).all(|other| !taken[other]);
    }
    let edges = || graph.edges().map(|dart| [graph.tail(dart), graph.head(dart)]);
    let alternates = |&[a, b]: &[Vertex; 2]| taken[a] || taken[b];
    match (2 * taken.iter().filter(|&&taken| taken).count()).cmp(&taken.len()) {
        Ordering::Greater => None,
        Ordering::Equal if !edges().all(|edge| alternates(&edge)) => {
            Some(Graph::from_edges(taken.len(), &edges().filter(alternates).collect::<Vec<_>>()))
        }
        _ => Some(graph),
    }
}
