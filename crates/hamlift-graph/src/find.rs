//! One Hamiltonian cycle or path in a plain graph, or the reason that there is none.

use hamlift_base::{Control, Result};

use crate::{Graph, Obstruction, Outcome, Search, Vertex, obstruction::obstruction_in_simple};

/// What is looked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// A cycle through every vertex, of which there must be three or more.
    Cycle,
    /// A path through every vertex, between any two.
    Path,
}

/// The result of [`find`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    /// Every vertex once, in order. A cycle starts at vertex 0.
    Found(Vec<Vertex>),
    /// There is none, for a reason that can be checked without a search.
    Obstructed(Obstruction),
    /// There is none: an exhaustive search ran to its end.
    Exhausted,
    /// The search did all that it was allowed, so one may still exist.
    GaveUp,
}

/// Looks for an [`obstruction`](crate::obstruction), and then searches. The graph must be undirected; its
/// loops and parallel edges make no difference. Where cycles are plentiful the time is close to linear.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_graph::{Finding, Goal, Graph, Search, Vertex, find};
///
/// let edges = (0..5).flat_map(|i| [[i, (i + 1) % 5], [i, i + 5], [i + 5, (i + 2) % 5 + 5]]);
/// let petersen = Graph::from_edges(10, &edges.map(|ends| ends.map(Vertex::new)).collect::<Vec<_>>());
/// let look_for = |goal| find(&petersen, goal, &Search::thorough(0), &mut Control::new());
/// assert_eq!(look_for(Goal::Cycle)?, Finding::Exhausted);
/// assert!(matches!(look_for(Goal::Path)?, Finding::Found(_)));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn find(graph: &Graph, goal: Goal, search: &Search, control: &mut Control) -> Result<Finding> {
    let graph = graph.simple();
    if let Some(obstruction) = obstruction_in_simple(&graph, goal, control)? {
        return Ok(Finding::Obstructed(obstruction));
    }
    match goal {
        Goal::Cycle => cycle(&graph, search, control),
        Goal::Path => path(&graph, search, control),
    }
}

fn cycle(graph: &Graph, search: &Search, control: &mut Control) -> Result<Finding> {
    Ok(match search.cycle_where(graph, control, |_| true)? {
        Outcome::Accepted(darts) => {
            let mut vertices: Vec<Vertex> = darts.into_iter().map(|dart| graph.head(dart)).collect();
            vertices.rotate_right(1);
            Finding::Found(vertices)
        }
        Outcome::Exhausted => Finding::Exhausted,
        Outcome::Undecided => Finding::GaveUp,
    })
}

/// A path is a cycle through one more vertex, the hub, which is joined to all the others.
fn path(graph: &Graph, search: &Search, control: &mut Control) -> Result<Finding> {
    if graph.vertex_count() == 1 {
        return Ok(Finding::Found(vec![Vertex::FIRST]));
    }
    let hub = Vertex::new(graph.vertex_count());
    let edges = graph.edges().map(|dart| [graph.tail(dart), graph.head(dart)]);
    let edges: Vec<[Vertex; 2]> = edges.chain(graph.vertices().map(|vertex| [vertex, hub])).collect();
    let with_hub = Graph::from_edges(graph.vertex_count() + 1, &edges);
    drop(edges);
    let mut finding = cycle(&with_hub, search, control)?;
    if let Finding::Found(vertices) = &mut finding {
        let at_hub = vertices.iter().position(|&vertex| vertex == hub).expect("the cycle is Hamiltonian");
        vertices.rotate_left(at_hub + 1);
        vertices.pop();
    }
    Ok(finding)
}
