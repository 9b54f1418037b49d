//! The kernel reduces paths, ends, arcs and fixed edges to a plain cycle. This reads such a cycle back.

use hamlift_base::{Control, Result};
use hamlift_graph::{self as search, Backtrack, Step, Vertex};
use hamlift_kernel::{Goal, NumberedGraph};

use super::simple_graph;

/// The graph whose Hamiltonian cycles are the walks that are asked for.
pub(super) fn reduced_graph(graph: &NumberedGraph, goal: Goal, control: &Control) -> Result<search::Graph> {
    control.reserve(56 * graph.edges.len() as u64 + 200 * graph.vertices as u64, || {
        "reducing the graph".into()
    })?;
    let reduced = graph.reduced(goal);
    simple_graph(reduced.vertices, reduced.edges.into_iter(), control)
}

/// Whether a cycle of a digraph's reduced graph runs along the arcs. If so, it comes to vertex 0 from that vertex's
/// copy, by way of the middle of their edge.
fn runs_forward(cycle: &[Vertex], graph: &NumberedGraph, goal: Goal) -> bool {
    cycle[cycle.len() - 2].index() == graph.vertices + usize::from(goal.is_path())
}

/// The walk that a cycle of the reduced graph stands for.
pub(super) fn walk_of(cycle: &[Vertex], graph: &NumberedGraph, goal: Goal) -> Vec<Vertex> {
    let hub = Vertex::new(graph.vertices);
    let mut walk: Vec<Vertex> =
        cycle.iter().copied().filter(|&vertex| vertex < hub || vertex == hub && goal.is_path()).collect();
    if graph.directed && !runs_forward(cycle, graph, goal) {
        walk[1..].reverse();
    }
    if let Some(place) = walk.iter().position(|&vertex| vertex == hub) {
        walk.rotate_left(place + 1);
        walk.pop();
    }
    let number = |vertex: Option<&Vertex>| vertex.map(|vertex| graph.first + vertex.index() as u64);
    if graph.from == number(walk.last()) || graph.to == number(walk.first()) {
        walk.reverse();
    }
    walk
}

/// Gives `each` every Hamiltonian cycle from vertex 0, in each direction that the edges allow, for as long as it
/// returns `true`. Says whether that was all of them.
pub fn enumerate_cycles(
    graph: &NumberedGraph,
    control: &mut Control,
    mut each: impl FnMut(Vec<Vertex>) -> bool,
) -> Result<bool> {
    let reduced = reduced_graph(graph, Goal::Cycle, control)?;
    if search::obstruction(&reduced, Goal::Cycle, control)?.is_some() {
        return Ok(true);
    }
    control.reserve(Backtrack::bytes(&reduced), || "listing the cycles".into())?;
    let mut backtrack = Backtrack::cycles(&reduced);
    let mut budget = u64::MAX;
    while backtrack.run(&mut budget, control)? != Some(Step::Done) {
        let cycle: Vec<Vertex> = backtrack.darts().iter().map(|&dart| reduced.tail(dart)).collect();
        let is_allowed = !graph.directed || runs_forward(&cycle, graph, Goal::Cycle);
        if is_allowed && !each(walk_of(&cycle, graph, Goal::Cycle)) {
            return Ok(false);
        }
    }
    Ok(true)
}
