//! Short proofs that a graph has no Hamiltonian cycle or path, each with the data that checks it.

mod forced;
mod survey;

use hamlift_base::{Control, Result};

pub use forced::Conflict;
use survey::Survey;

use crate::{Graph, Vertex};

/// What is looked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// A cycle through every vertex, of which there must be three or more.
    Cycle,
    /// A path through every vertex, between any two.
    Path,
}

/// Why there is no Hamiltonian cycle or path. Each can be checked in one pass over the graph, without a search.
/// Loops are ignored, and parallel edges count as one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstruction {
    /// A cycle needs three vertices, and a path one.
    TooSmall,
    /// The graph is not connected.
    Disconnected {
        /// Some of the vertices, and at most half of them. No edge leaves this set.
        part: Vec<Vertex>,
    },
    /// A vertex with fewer than two neighbours can only be the end of a path.
    Degree {
        /// One such vertex against a cycle, and three against a path.
        vertices: Vec<Vertex>,
    },
    /// Without one vertex a cycle is still in one piece, and a path in at most two.
    CutVertex {
        /// The vertex.
        vertex: Vertex,
    },
    /// A walk alternates between the colours of a bipartite graph.
    Colours {
        /// The larger colour, within which there is no edge. It outnumbers the other; against a path, by two or more.
        larger: Vec<Vertex>,
    },
    /// A cycle uses both edges of a vertex that has only two left. An edge is left if it is forced, or if neither of
    /// its ends has two forced edges.
    ForcedEdges {
        /// Each of these in turn has just two edges left, which are forced from then on.
        forcing: Vec<Vertex>,
        /// What holds after the last.
        conflict: Conflict,
    },
}

/// The first kind of [`Obstruction`] that an undirected graph has, in the order of their listing. It takes linear time.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_graph::{Goal, Graph, Obstruction, Vertex, obstruction};
///
/// let edges = [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2]].map(|ends| ends.map(Vertex::new));
/// let found = obstruction(&Graph::from_edges(5, &edges), Goal::Cycle, &mut Control::new())?;
/// assert_eq!(found, Some(Obstruction::CutVertex { vertex: Vertex::new(2) }));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn obstruction(graph: &Graph, goal: Goal, control: &mut Control) -> Result<Option<Obstruction>> {
    obstruction_in_simple(&graph.simple(), goal, control)
}

/// By vertex of a connected graph, whether it has the colour of vertex 0, unless the graph is not bipartite.
pub fn two_colours(graph: &Graph, control: &mut Control) -> Result<Option<Vec<bool>>> {
    let survey = Survey::new(graph, control)?;
    Ok(survey.bipartite.then(|| graph.vertices().map(|vertex| survey.is_even(vertex)).collect()))
}

const STAGE: &str = "looking for an obstruction";

pub(crate) fn obstruction_in_simple(
    graph: &Graph,
    goal: Goal,
    control: &mut Control,
) -> Result<Option<Obstruction>> {
    let vertices = graph.vertex_count();
    if vertices < if goal == Goal::Cycle { 3 } else { 1 } {
        return Ok(Some(Obstruction::TooSmall));
    }
    let survey = Survey::new(graph, control)?;
    let found = disconnected(graph, &survey)
        .or_else(|| low_degree(graph, goal))
        .or_else(|| cut_vertex(&survey, goal))
        .or_else(|| colours(graph, &survey, goal));
    match (found, goal) {
        (None, Goal::Cycle) => forced::forced_edges(graph, control),
        (found, _) => Ok(found),
    }
}

fn disconnected(graph: &Graph, survey: &Survey) -> Option<Obstruction> {
    (survey.reached < graph.vertex_count()).then(|| {
        let reached_is_smaller = 2 * survey.reached <= graph.vertex_count();
        let part = graph.vertices().filter(|&vertex| survey.has_reached(vertex) == reached_is_smaller);
        Obstruction::Disconnected { part: part.collect() }
    })
}

fn low_degree(graph: &Graph, goal: Goal) -> Option<Obstruction> {
    let too_many = if goal == Goal::Cycle { 1 } else { 3 };
    let ends = graph.vertices().filter(|&vertex| graph.degree(vertex) < 2);
    let vertices: Vec<Vertex> = ends.take(too_many).collect();
    (vertices.len() == too_many).then_some(Obstruction::Degree { vertices })
}

fn cut_vertex(survey: &Survey, goal: Goal) -> Option<Obstruction> {
    let most_parts = if goal == Goal::Cycle { 1 } else { 2 };
    (survey.parts > most_parts).then_some(Obstruction::CutVertex { vertex: survey.cut })
}

fn colours(graph: &Graph, survey: &Survey, goal: Goal) -> Option<Obstruction> {
    if !survey.bipartite {
        return None;
    }
    let even = graph.vertices().filter(|&vertex| survey.is_even(vertex)).count();
    let odd = graph.vertex_count() - even;
    (even.abs_diff(odd) > usize::from(goal == Goal::Path)).then(|| Obstruction::Colours {
        larger: graph.vertices().filter(|&vertex| survey.is_even(vertex) == (even > odd)).collect(),
    })
}
