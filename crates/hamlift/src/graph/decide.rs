//! Decides whether a graph has the walk that is asked for, from the cheapest argument to the longest search.

use hamlift_graph::{self as search, Finding, Solver, Vertex};
use hamlift_kernel::{Goal, NumberedGraph};

use super::{Argument, GraphOptions, refutation::Numbering, simple_graph};
use crate::{Control, Result, compression::symmetric_cycle};

/// A plane embedding takes quadratic time, about a second at this size.
const MOST_FOR_GRINBERG: usize = 5000;
/// Without a time limit, the solver begins no round after it has had this much work, which is some seconds'.
const MOST_WORK: u64 = 150_000_000;

/// How a search ended.
pub(crate) enum Decision {
    Found(Vec<Vertex>),
    Refuted(Argument),
    Open,
}

impl Decision {
    /// Tries Grinberg's condition where a search has not found a cycle. It is the shorter proof, and says why.
    pub(crate) fn or_grinberg(self, graph: &search::Graph, control: &mut Control) -> Result<Self> {
        let wanted = matches!(self, Self::Open | Self::Refuted(Argument::Searched { cycles: false, .. }));
        if !wanted || graph.vertex_count() > MOST_FOR_GRINBERG {
            return Ok(self);
        }
        Ok(search::grinberg(graph, control)?.map_or(self, |faces| Self::Refuted(Argument::Grinberg(faces))))
    }
}

/// The search for a Hamiltonian cycle of a simple graph.
pub(crate) struct CycleSearch<'a> {
    graph: &'a search::Graph,
    seed: u64,
    solver: Option<Solver>,
}

impl<'a> CycleSearch<'a> {
    pub(crate) fn new(graph: &'a search::Graph, seed: u64) -> Self {
        Self { graph, seed, solver: None }
    }

    /// All that takes little more than linear time. It comes first.
    pub(crate) fn briefly(&mut self, control: &mut Control) -> Result<Decision> {
        match search::find(self.graph, self.seed, control)? {
            Finding::Found(cycle) => Ok(Decision::Found(cycle)),
            Finding::Obstructed(obstruction) => Ok(Decision::Refuted(Argument::Obstruction(obstruction))),
            Finding::Hard => self.round(control)?.or_grinberg(self.graph, control),
        }
    }

    /// Goes on for twice as long as the last time.
    pub(crate) fn round(&mut self, control: &mut Control) -> Result<Decision> {
        let solver = match &mut self.solver {
            Some(solver) => solver,
            none => none.insert(Solver::new(self.graph, self.seed, control)?),
        };
        Ok(match solver.round(control)? {
            search::Decision::Cycle(cycle) => Decision::Found(cycle),
            search::Decision::Impossible(lines) => {
                let lines = lines.and_then(|lines| Numbering::of_graph(self.graph).inferences(lines));
                Decision::Refuted(Argument::Searched { lines, cycles: false })
            }
            search::Decision::Open => Decision::Open,
        })
    }

    /// `symmetric`, if there is one, is a graph any of whose cycles will do.
    fn finish(
        mut self,
        symmetric: Option<&search::Graph>,
        persist: bool,
        control: &mut Control,
    ) -> Result<Decision> {
        let mut decision = self.briefly(control)?;
        if let (Decision::Open, Some(graph)) = (&decision, symmetric)
            && let Some(cycle) = symmetric_cycle(graph, self.seed, control)?
        {
            return Ok(Decision::Found(cycle));
        }
        while matches!(decision, Decision::Open)
            && (persist || self.solver.as_ref().map(Solver::work) < Some(MOST_WORK))
        {
            decision = self.round(control)?;
        }
        Ok(decision)
    }
}

/// A walk has its vertices counted from 0.
pub(crate) fn decide(
    graph: &NumberedGraph,
    goal: Goal,
    options: GraphOptions,
    control: &mut Control,
) -> Result<Decision> {
    let index = |number: u64| (number - graph.first) as usize;
    let simple = simple_graph(graph.vertices, graph.edges.iter().map(|edge| edge.map(index)), control)?;
    let is_free = !graph.directed && graph.fixed.is_empty() && graph.ends().next().is_none();
    if is_free && !goal.is_path() {
        return CycleSearch::new(&simple, options.seed).finish(Some(&simple), options.persist, control);
    }
    if let Some(argument) = direct_argument(graph, &simple, goal, control)? {
        return Ok(Decision::Refuted(argument));
    }
    if graph.vertices == 1 {
        return Ok(Decision::Found(vec![Vertex::FIRST]));
    }
    let reduced = reduced_graph(graph, goal, control)?;
    let search = CycleSearch::new(&reduced, options.seed);
    Ok(match search.finish(is_free.then_some(&simple), options.persist, control)? {
        Decision::Found(cycle) => Decision::Found(walk_of(&cycle, graph, goal)),
        Decision::Refuted(searched @ Argument::Searched { .. }) => Decision::Refuted(searched),
        Decision::Refuted(argument) => Decision::Refuted(Argument::Reduced(argument.into())),
        Decision::Open => Decision::Open,
    })
}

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
pub(super) fn runs_forward(cycle: &[Vertex], graph: &NumberedGraph, goal: Goal) -> bool {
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

/// An argument about the graph as it stands, which people can follow better than one about the reduced graph.
fn direct_argument(
    graph: &NumberedGraph,
    simple: &search::Graph,
    goal: Goal,
    control: &mut Control,
) -> Result<Option<Argument>> {
    if graph.directed && !goal.is_path() && graph.vertices > 1 {
        let trap = trap(graph).map(Argument::Trap);
        // Two arcs may be a cycle where their edge is none.
        if trap.is_some() || graph.vertices == 2 {
            return Ok(trap);
        }
    }
    let sought = if goal.is_path() { search::Goal::Path } else { search::Goal::Cycle };
    if let Some(obstruction) = search::obstruction(simple, sought, control)? {
        return Ok(Some(Argument::Obstruction(obstruction)));
    }
    let Some(colours) = search::two_colours(simple, control)? else { return Ok(None) };
    let against_ends = |colour: bool| {
        let larger: Vec<Vertex> = simple.vertices().filter(|&vertex| colours[vertex] == colour).collect();
        let ends_outside = graph.ends().filter(|end| colours[(end - graph.first) as usize] != colour).count();
        (2 * larger.len() + ends_outside > graph.vertices + 1).then_some(Argument::ColoursOfEnds { larger })
    };
    Ok(against_ends(true).or_else(|| against_ends(false)))
}

/// Some vertices of a digraph that no arc leaves, unless it is strongly connected: those that vertex 0 reaches, or
/// else those that do not reach it.
fn trap(graph: &NumberedGraph) -> Option<Vec<Vertex>> {
    [true, false].into_iter().find_map(|forward| {
        let mut next = vec![Vec::new(); graph.vertices];
        for arc in &graph.edges {
            let [tail, head] = arc.map(|end| Vertex::new((end - graph.first) as usize));
            if forward { next[tail].push(head) } else { next[head].push(tail) }
        }
        let mut is_reached = vec![false; graph.vertices];
        let mut pending = vec![Vertex::FIRST];
        while let Some(vertex) = pending.pop() {
            is_reached[vertex] = true;
            pending.append(&mut next[vertex]);
        }
        let part = (0..graph.vertices).filter(|&vertex| is_reached[vertex] == forward).map(Vertex::new);
        is_reached.contains(&false).then(|| part.collect())
    })
}
