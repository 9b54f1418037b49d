//! The brief search, which settles nearly every graph.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Goal, Obstruction};

use crate::{Dart, Graph, Outcome, Search, Vertex, cubic, obstruction::obstruction_in_simple};

/// Up to this many vertices, backtracking comes to a cycle sooner than merging does.
const TINY: usize = 16;
/// Up to this many, a cubic graph is tried before anything else is asked of it.
const SMALL: usize = 50_000;

/// The result of [`find`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    /// Every vertex once, in order, from vertex 0.
    Found(Vec<Vertex>),
    /// There is none, for a reason that can be checked without a search.
    Obstructed(Obstruction),
    /// It is a case for the [`Solver`](crate::Solver).
    Hard,
}

/// Looks for an [`obstruction`](crate::obstruction), and briefly for a Hamiltonian cycle. The graph must be
/// undirected; its loops and parallel edges make no difference. The time is close to linear.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_graph::{Finding, Graph, Vertex, find};
///
/// let edges = (0..100).flat_map(|i| [[i, (i + 1) % 100], [i, (i + 7) % 100]].map(|ends| ends.map(Vertex::new)));
/// let circulant = Graph::from_edges(100, &edges.collect::<Vec<_>>());
/// assert!(matches!(find(&circulant, 0, &mut Control::new())?, Finding::Found(_)));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn find(graph: &Graph, seed: u64, control: &mut Control) -> Result<Finding> {
    let graph = graph.simple();
    let found = |darts: Vec<Dart>| {
        let mut vertices: Vec<Vertex> = darts.into_iter().map(|dart| graph.head(dart)).collect();
        vertices.rotate_right(1);
        Finding::Found(vertices)
    };
    if (1..=SMALL).contains(&graph.vertex_count())
        && let Some(neighbours) = graph.as_cubic()
        && let Some(cycle) = cubic::cycle(neighbours, seed, control)?
    {
        return Ok(Finding::Found(cycle));
    }
    if let Some(obstruction) = obstruction_in_simple(&graph, Goal::Cycle, control)? {
        return Ok(Finding::Obstructed(obstruction));
    }
    let search = match graph.vertex_count() {
        ..=TINY => Search { seed, restarts: 0, steps: 2000 },
        _ => Search { seed, restarts: 3, steps: 0 },
    };
    Ok(match search.cycle_where(&graph, control, |_| true)? {
        Outcome::Accepted(darts) => found(darts),
        Outcome::Exhausted | Outcome::Undecided => Finding::Hard,
    })
}
