//! Short proofs that a graph has no Hamiltonian cycle or path, each with the data that checks it.

mod forced;
mod survey;

use hamlift_base::{Control, Result};
use hamlift_kernel::{Colours, Goal, Obstruction};

use survey::Survey;

use crate::{Graph, Vertex};

/// Why an undirected graph has no Hamiltonian cycle, or no path between any two vertices, if linear time can show it.
/// The vertices count from 0. Loops are ignored, and parallel edges count as one.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_graph::{Graph, Vertex, obstruction};
/// use hamlift_kernel::{Goal, Obstruction};
///
/// let edges = [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2]].map(|ends| ends.map(Vertex::new));
/// let found = obstruction(&Graph::from_edges(5, &edges), Goal::Cycle, &mut Control::new())?;
/// assert_eq!(found, Some(Obstruction::CutVertex { vertex: 2 }));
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
        return Ok(Some(Obstruction::TooSmall {}));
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
        Obstruction::Disconnected { part: part.map(number).collect() }
    })
}

fn low_degree(graph: &Graph, goal: Goal) -> Option<Obstruction> {
    let too_many = if goal == Goal::Cycle { 1 } else { 3 };
    let ends = graph.vertices().filter(|&vertex| graph.degree(vertex) < 2);
    let vertices: Vec<u64> = ends.take(too_many).map(number).collect();
    (vertices.len() == too_many).then_some(Obstruction::Degree { vertices })
}

fn cut_vertex(survey: &Survey, goal: Goal) -> Option<Obstruction> {
    let most_parts = if goal == Goal::Cycle { 1 } else { 2 };
    (survey.parts > most_parts).then_some(Obstruction::CutVertex { vertex: number(survey.cut) })
}

fn colours(graph: &Graph, survey: &Survey, goal: Goal) -> Option<Obstruction> {
    if !survey.bipartite {
        return None;
    }
    let even = graph.vertices().filter(|&vertex| survey.is_even(vertex)).count();
    let odd = graph.vertex_count() - even;
    let larger = graph.vertices().filter(|&vertex| survey.is_even(vertex) == (even > odd));
    (even.abs_diff(odd) > usize::from(goal.is_path()))
        .then(|| Obstruction::Colours(Colours::Larger { larger: larger.map(number).collect() }))
}

fn number(vertex: Vertex) -> u64 {
    vertex.number().into()
}
