//! Says what a list of vertices traces in a graph.

use std::fmt;

use hamlift_base::text::grouped;
use hamlift_graph::Vertex;
use serde::Serialize;

use super::{Certify, Graph, Label, Ring, search_graph};
use crate::{Control, Error, Goal, Result, Verdict, verify::accepted};

/// What a list of vertices traces. It displays as a sentence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphReport {
    /// The verdict. A step between vertices that no edge joins is an illegal move.
    pub verdict: Verdict,
    /// The vertices of the graph.
    pub vertices: usize,
    /// The different vertices that are met before any fault.
    pub visited: usize,
    /// The step that revisits a vertex or follows no edge.
    pub fault: Option<[Label; 2]>,
    /// For a Hamiltonian cycle, the greatest k such that a turn by `vertices / k` places is an automorphism.
    pub symmetry: Option<usize>,
    /// For a Hamiltonian cycle of a cubic graph, its LCF code.
    pub lcf: Option<String>,
}

impl GraphReport {
    /// Whether it is a Hamiltonian cycle or path.
    pub fn is_hamiltonian(&self) -> bool {
        matches!(self.verdict, Verdict::HamiltonianCycle | Verdict::HamiltonianPath)
    }
}

impl fmt::Display for GraphReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [visited, all] = [self.visited, self.vertices].map(grouped);
        match (self.verdict, &self.fault) {
            (Verdict::Revisits, Some([_, to])) => {
                write!(f, "Not Hamiltonian: step {visited} comes back to {to}.")
            }
            (_, Some([from, to])) => {
                write!(f, "Not a walk: step {visited} is from {from} to {to}, which no edge joins.")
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
    accepted(match report.verdict {
        Verdict::HamiltonianCycle => graph.numbered().prove_walk(&numbers[..report.visited], Goal::Cycle)?,
        Verdict::HamiltonianPath => graph.numbered().prove_walk(&numbers, Goal::Path)?,
        _ => graph.numbered().refute_walk(&numbers)?,
    })?;
    Ok(report)
}

fn trace(graph: &Graph, walk: &[usize], control: &mut Control) -> Result<GraphReport> {
    let vertices = graph.vertices();
    if walk.is_empty() || walk.iter().any(|&vertex| vertex >= vertices) {
        return Err(Error::Invalid(format!("a walk is a list of one or more vertices below {vertices}")));
    }
    let simple = search_graph(graph, control)?;
    let joined = |a: usize, b: usize| simple.neighbours(Vertex::new(a)).any(|end| end.index() == b);
    let mut seen = vec![false; vertices];
    seen[walk[0]] = true;
    for (visited, step) in (1..).zip(walk.windows(2)) {
        let closes = visited > 2 && visited + 1 == walk.len() && step[1] == walk[0];
        let verdict = match std::mem::replace(&mut seen[step[1]], true) {
            _ if !joined(step[0], step[1]) => Verdict::IllegalMove,
            true if !closes => Verdict::Revisits,
            _ => continue,
        };
        let fault = Some([step[0], step[1]].map(|vertex| graph.label(vertex)));
        return Ok(GraphReport { verdict, vertices, visited, fault, symmetry: None, lcf: None });
    }

    let visited = seen.iter().filter(|&&seen| seen).count();
    let verdict = match (visited == vertices, visited > 2 && joined(walk[visited - 1], walk[0])) {
        (true, true) => Verdict::HamiltonianCycle,
        (true, false) => Verdict::HamiltonianPath,
        (false, true) => Verdict::Cycle,
        (false, false) => Verdict::Path,
    };
    let cycle = || walk[..visited].iter().copied().map(Vertex::new).collect();
    let ring = (verdict == Verdict::HamiltonianCycle).then(|| Ring::new(&simple, cycle()));
    let symmetry = ring.as_ref().map(|ring| ring.symmetry);
    Ok(GraphReport { verdict, vertices, visited, fault: None, symmetry, lcf: ring.and_then(|ring| ring.lcf) })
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
