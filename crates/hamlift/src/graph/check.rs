//! Says what a list of vertices traces in a graph.

use std::fmt;

use hamlift_base::text::grouped;
use hamlift_graph::Vertex;
use hamlift_method::graph::Ring;
use serde::Serialize;

use super::{Certify, Ends, Graph, Label};
use crate::{Control, Error, Goal, Outcome, Result, Verdict};

/// What a list of vertices traces. It displays as a sentence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphReport {
    /// The verdict. A step that follows no edge, or runs against an arc, is an illegal move.
    pub verdict: Verdict,
    /// Yes for a Hamiltonian cycle or path, and otherwise no.
    pub outcome: Outcome,
    /// The vertices of the graph.
    pub vertices: usize,
    /// The different vertices that are met before any fault.
    pub visited: usize,
    /// The step that revisits a vertex or follows no edge.
    pub fault: Option<[Label; 2]>,
    /// A fixed edge that is left out by a walk through every vertex. The verdict is then a mere cycle or path.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub missed: Option<[Label; 2]>,
    /// For a Hamiltonian cycle, the greatest k such that a turn by `vertices / k` places is an automorphism.
    pub symmetry: Option<usize>,
    /// For a Hamiltonian cycle of a cubic graph, its LCF code.
    pub lcf: Option<String>,
}

impl GraphReport {
    /// Whether it is a Hamiltonian cycle or path.
    pub fn is_hamiltonian(&self) -> bool {
        self.outcome == Outcome::Yes
    }
}

impl fmt::Display for GraphReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [visited, all] = [self.visited, self.vertices].map(grouped);
        if let Some([a, b]) = &self.missed {
            return write!(
                f,
                "Not a solution: it meets all {all} vertices, but leaves out the fixed edge from {a} to {b}."
            );
        }
        match (self.verdict, &self.fault) {
            (Verdict::Revisits, Some([_, to])) => {
                write!(f, "Not Hamiltonian: step {visited} comes back to {to}.")
            }
            (_, Some([from, to])) => {
                write!(f, "Not a walk: step {visited} is from {from} to {to}, where no edge leads.")
            }
            (Verdict::HamiltonianCycle, _) => {
                write!(f, "A Hamiltonian cycle through all {all} vertices")?;
                match self.symmetry {
                    Some(fold @ 2..) => write!(f, ", with {fold}-fold symmetry."),
                    _ => write!(f, "."),
                }
            }
            (Verdict::HamiltonianPath, _) => {
                write!(f, "A Hamiltonian path through all {all} vertices, but no cycle.")
            }
            (Verdict::Cycle, _) => write!(f, "Not Hamiltonian: a cycle through {visited} of {all} vertices."),
            _ => write!(f, "Not Hamiltonian: a path through {visited} of {all} vertices."),
        }
    }
}

/// Judges a list of vertices counted from 0. It is a cycle if its ends are neighbours, whether or not the first
/// vertex is written again at the end.
///
/// ```
/// use hamlift::{Control, Graph, check_graph};
///
/// let cube: Graph = "hypercube:3".parse()?;
/// let report = check_graph(&cube, &cube.read_walk("0 1 3 2 6 7 5 4")?, &mut Control::new())?;
/// assert_eq!(report.to_string(), "A Hamiltonian cycle through all 8 vertices, with 4-fold symmetry.");
/// assert_eq!(report.lcf.as_deref(), Some("[3,-3]^4"));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn check_graph(graph: &Graph, walk: &[usize], control: &mut Control) -> Result<GraphReport> {
    let report = trace(graph, walk, control)?;
    let numbers: Vec<u64> = walk.iter().map(|&vertex| graph.number(Vertex::new(vertex))).collect();
    let numbered = graph.numbered(Ends::default());
    let ruling = match report.verdict {
        Verdict::HamiltonianCycle => numbered.prove_walk(&numbers[..report.visited], Goal::Cycle)?,
        Verdict::HamiltonianPath => numbered.prove_walk(&numbers, Goal::Path)?,
        _ => numbered.refute_walk(&numbers)?,
    };
    ruling.accepted().map(|_| report)
}

fn trace(graph: &Graph, walk: &[usize], control: &mut Control) -> Result<GraphReport> {
    let vertices = graph.vertices();
    if walk.is_empty() || walk.iter().any(|&vertex| vertex >= vertices) {
        return Err(Error::Invalid(format!("a walk is a list of one or more vertices below {vertices}")));
    }
    let heads = heads(graph, control)?;
    let joined = |a: usize, b: usize| heads[a].binary_search(&Vertex::new(b)).is_ok();
    let shortest_cycle = if graph.is_directed() { 2 } else { 3 };
    let report = |verdict, visited| GraphReport {
        verdict,
        outcome: match verdict {
            Verdict::HamiltonianCycle | Verdict::HamiltonianPath => Outcome::Yes,
            _ => Outcome::No,
        },
        vertices,
        visited,
        fault: None,
        missed: None,
        symmetry: None,
        lcf: None,
    };
    let labels = |ends: [usize; 2]| Some(ends.map(|vertex| graph.label(vertex)));
    let mut seen = vec![false; vertices];
    seen[walk[0]] = true;
    for (visited, step) in (1..).zip(walk.windows(2)) {
        let closes = visited >= shortest_cycle && visited + 1 == walk.len() && step[1] == walk[0];
        let verdict = match std::mem::replace(&mut seen[step[1]], true) {
            _ if !joined(step[0], step[1]) => Verdict::IllegalMove,
            true if !closes => Verdict::Revisits,
            _ => continue,
        };
        return Ok(GraphReport { fault: labels([step[0], step[1]]), ..report(verdict, visited) });
    }

    let visited = seen.iter().filter(|&&seen| seen).count();
    let is_closed = visited >= shortest_cycle && joined(walk[visited - 1], walk[0]);
    let not_hamiltonian = report(if is_closed { Verdict::Cycle } else { Verdict::Path }, visited);
    if visited < vertices {
        return Ok(not_hamiltonian);
    }
    if let Some(edge) = missed_fixed_edge(graph, &walk[..visited], is_closed) {
        return Ok(GraphReport { missed: labels(edge), ..not_hamiltonian });
    }
    if !is_closed {
        return Ok(report(Verdict::HamiltonianPath, visited));
    }
    let cycle = walk[..visited].iter().copied().map(Vertex::new).collect();
    let ring = Ring::new(cycle, |vertex| heads[vertex].iter().copied(), graph.is_directed());
    Ok(GraphReport {
        symmetry: Some(ring.symmetry),
        lcf: ring.lcf,
        ..report(Verdict::HamiltonianCycle, visited)
    })
}

/// By vertex, the others that an edge or an arc leads to, in increasing order.
fn heads(graph: &Graph, control: &Control) -> Result<Vec<Vec<Vertex>>> {
    let edges = graph.edges().len();
    control.reserve(32 * edges as u64 + 48 * graph.vertices() as u64, || {
        format!("a graph of {} edges", grouped(edges))
    })?;
    let mut heads = vec![Vec::new(); graph.vertices()];
    for [a, b] in graph.edges().filter(|[a, b]| a != b) {
        heads[a].push(Vertex::new(b));
        heads[b].extend((!graph.is_directed()).then(|| Vertex::new(a)));
    }
    for list in &mut heads {
        list.sort_unstable();
        list.dedup();
    }
    Ok(heads)
}

/// `walk` has every vertex once.
fn missed_fixed_edge(graph: &Graph, walk: &[usize], is_closed: bool) -> Option<[usize; 2]> {
    let mut next = vec![is_closed.then_some(walk[0]); walk.len()];
    walk.windows(2).for_each(|step| next[step[0]] = Some(step[1]));
    let is_used = |a: usize, b: usize| next[a] == Some(b) || !graph.is_directed() && next[b] == Some(a);
    graph.fixed_edges().find(|&[a, b]| a != b && !is_used(a, b))
}

/// The LCF code of a Hamiltonian cycle in a cubic graph, or an error that says which of the two it is not.
pub fn graph_lcf(graph: &Graph, cycle: &[usize], control: &mut Control) -> Result<String> {
    let report = check_graph(graph, cycle, control)?;
    if report.verdict != Verdict::HamiltonianCycle {
        return Err(Error::Invalid(format!("an LCF code needs a Hamiltonian cycle. {report}")));
    }
    report.lcf.ok_or_else(|| {
        Error::Invalid("an LCF code needs a cubic graph, with three neighbours at every vertex".into())
    })
}
