//! Decides whether a graph has the walk that is asked for, from the cheapest argument to the longest search.

use hamlift_base::{Control, Error, Result};
use hamlift_graph::{self as search, Finding, Solver, Vertex};
use hamlift_kernel::{Colours, Goal, NumberedGraph, Obstruction};

use super::{
    compression::symmetric_cycle,
    evidence::Numbering,
    reduced::{reduced_graph, walk_of},
    underlying,
};

/// A plane embedding takes quadratic time, about a second at this size.
const MOST_FOR_GRINBERG: usize = 5000;
/// Without a time limit, the solver begins no round after it has had this much work, which is some seconds'.
const MOST_WORK: u64 = 150_000_000;

/// How long to search.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Effort {
    /// One seed gives one answer.
    pub seed: u64,
    /// Whether to go on until the [`Control`] stops it, and not only for some seconds' work.
    pub persist: bool,
}

/// How a search ended.
pub enum Decision {
    /// With this walk, whose vertices are counted from 0.
    Found(Vec<Vertex>),
    /// With a reason why there is none.
    Refuted(Obstruction),
    /// With neither.
    Open,
}

impl Decision {
    /// Tries Grinberg's condition where a search has not found a cycle. It is the shorter proof, and says why.
    pub(super) fn or_grinberg(
        self,
        graph: &search::Graph,
        numbering: Numbering,
        control: &mut Control,
    ) -> Result<Self> {
        let is_wanted = match &self {
            Self::Found(_) => false,
            Self::Refuted(obstruction) => is_by_search(obstruction),
            Self::Open => true,
        };
        if !is_wanted || graph.vertex_count() > MOST_FOR_GRINBERG {
            return Ok(self);
        }
        let faces = match search::grinberg(graph, control) {
            // A verdict that is in hand outlasts the time limit.
            Err(Error::Stopped) if matches!(self, Self::Refuted(_)) => None,
            faces => faces?,
        };
        let Some(faces) = faces else { return Ok(self) };
        let faces = faces.into_iter().map(|face| numbering.numbers(face)).collect();
        Ok(Self::Refuted(Obstruction::Grinberg { faces }))
    }
}

fn is_by_search(obstruction: &Obstruction) -> bool {
    matches!(obstruction, Obstruction::Refutation { .. } | Obstruction::ExhaustiveSearch {})
}

/// The search for a Hamiltonian cycle of a simple graph.
pub(super) struct CycleSearch<'a> {
    graph: &'a search::Graph,
    numbering: Numbering<'a>,
    seed: u64,
    solver: Option<Solver>,
}

impl<'a> CycleSearch<'a> {
    /// The kernel calls vertex 0 `first`.
    pub(super) fn new(graph: &'a search::Graph, first: u64, seed: u64) -> Self {
        Self { graph, numbering: Numbering::of_graph(graph, first), seed, solver: None }
    }

    /// All that takes little more than linear time. It comes first.
    pub(super) fn briefly(&mut self, control: &mut Control) -> Result<Decision> {
        match search::find(self.graph, self.seed, control)? {
            Finding::Found(cycle) => Ok(Decision::Found(cycle)),
            Finding::Obstructed(found) => Ok(Decision::Refuted(self.numbering.obstruction(found))),
            Finding::Hard => self.round(control)?.or_grinberg(self.graph, self.numbering, control),
        }
    }

    /// Goes on for twice as long as the last time.
    pub(super) fn round(&mut self, control: &mut Control) -> Result<Decision> {
        let solver = match &mut self.solver {
            Some(solver) => solver,
            none => none.insert(Solver::new(self.graph, self.seed, control)?),
        };
        Ok(match solver.round(control)? {
            search::Decision::Cycle(cycle) => Decision::Found(cycle),
            search::Decision::Impossible(lines) => Decision::Refuted(self.numbering.refutation(lines, None)),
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

/// Looks for the walk that `graph` and `goal` ask for, or for a reason why there is none.
pub fn decide(graph: &NumberedGraph, goal: Goal, effort: Effort, control: &mut Control) -> Result<Decision> {
    let simple = underlying(graph, control)?;
    let is_free = !graph.directed && graph.fixed.is_empty() && graph.ends().next().is_none();
    if is_free && !goal.is_path() {
        let search = CycleSearch::new(&simple, graph.first, effort.seed);
        return search.finish(Some(&simple), effort.persist, control);
    }
    if let Some(obstruction) = direct_obstruction(graph, &simple, goal, control)? {
        return Ok(Decision::Refuted(obstruction));
    }
    if graph.vertices == 1 {
        return Ok(Decision::Found(vec![Vertex::FIRST]));
    }
    let reduced = reduced_graph(graph, goal, control)?;
    let search = CycleSearch::new(&reduced, 0, effort.seed);
    Ok(match search.finish(is_free.then_some(&simple), effort.persist, control)? {
        Decision::Found(cycle) => Decision::Found(walk_of(&cycle, graph, goal)),
        Decision::Refuted(obstruction) if !is_by_search(&obstruction) => {
            Decision::Refuted(Obstruction::Reduced { obstruction: obstruction.into() })
        }
        decision => decision,
    })
}

/// One in the graph as it stands, which people can follow better than one in the reduced graph.
fn direct_obstruction(
    graph: &NumberedGraph,
    simple: &search::Graph,
    goal: Goal,
    control: &mut Control,
) -> Result<Option<Obstruction>> {
    let numbering = Numbering::of_graph(simple, graph.first);
    if graph.directed && !goal.is_path() && graph.vertices > 1 {
        let trap = trap(graph).map(|part| Obstruction::Disconnected { part: numbering.numbers(part) });
        // Two arcs may be a cycle where their edge is none.
        if trap.is_some() || graph.vertices == 2 {
            return Ok(trap);
        }
    }
    if let Some(found) = search::obstruction(simple, goal, control)? {
        return Ok(Some(numbering.obstruction(found)));
    }
    let Some(colours) = search::two_colours(simple, control)? else { return Ok(None) };
    let against_ends = |colour: bool| {
        let larger = numbering.numbers(simple.vertices().filter(|&vertex| colours[vertex] == colour));
        let ends_outside = graph.ends().filter(|end| !larger.contains(end)).count();
        (2 * larger.len() + ends_outside > graph.vertices + 1)
            .then_some(Obstruction::Colours(Colours::Larger { larger }))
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
