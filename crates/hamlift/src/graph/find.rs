//! Finds and counts the Hamiltonian cycles of any graph.

use hamlift_graph::Vertex;
use hamlift_kernel::{Certificate, Claim, Goal, NumberedGraph, Obstruction};
use hamlift_method::graph::{Decision, Effort, decide, enumerate_cycles};
use serde::Serialize;

use super::{Certify, Ends, Graph, Label, Proof, Subject, Witness, labels_of};
use crate::{Control, Enumeration, Error, Result, Status};

/// How to search a graph.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct GraphOptions {
    pub(crate) path: bool,
    pub(crate) ends: Ends,
    pub(crate) effort: Effort,
}

impl GraphOptions {
    /// [`find_in_graph`] looks for a Hamiltonian path.
    #[must_use]
    pub fn path(self, path: bool) -> Self {
        Self { path, ..self }
    }

    /// It looks for a path that begins at this vertex, counted from 0.
    #[must_use]
    pub fn from(self, from: Option<usize>) -> Self {
        Self { ends: Ends { from, ..self.ends }, ..self }
    }

    /// It looks for a path that ends at this vertex.
    #[must_use]
    pub fn to(self, to: Option<usize>) -> Self {
        Self { ends: Ends { to, ..self.ends }, ..self }
    }

    /// One seed gives one answer.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { effort: Effort { seed, ..self.effort }, ..self }
    }

    /// Keeps trying until the [`Control`] stops it. Otherwise a search gives up after some seconds' work.
    #[must_use]
    pub fn persist(self, persist: bool) -> Self {
        Self { effort: Effort { persist, ..self.effort }, ..self }
    }
}

/// A Hamiltonian cycle or path of a graph, or why there is none to give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphAnswer {
    /// Whether one was found.
    pub status: Status,
    /// Whether the kernel checked that. It is false only where the search gave up, or a "none" rests on an
    /// exhaustive search whose refutation was too long to keep.
    pub checked: bool,
    /// The vertices of the graph.
    pub vertices: usize,
    /// Each vertex once, in the order of the cycle or path.
    pub cycle: Option<Vec<Label>>,
    /// The kind of proof that there is none.
    pub obstruction: Option<&'static str>,
    /// That proof, or why the search gave up.
    pub reason: Option<String>,
    /// The vertices that the proof is about, if it names any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub witness: Option<Witness>,
    #[serde(skip)]
    claim: Option<Claim>,
    #[serde(skip)]
    ends: Ends,
}

impl GraphAnswer {
    /// The answer with its evidence and `graph`, for which it was found; none if the search gave up.
    pub fn certificate(&self, graph: &Graph) -> Option<Certificate> {
        Some(graph.certificate(self.claim.clone()?, self.ends))
    }

    fn found(graph: &Graph, question: &NumberedGraph, goal: Goal, walk: &[Vertex]) -> Result<Self> {
        let cycle = graph.numbers(walk);
        Ok(Self {
            checked: question.prove_walk(&cycle, goal)?.accepted()?,
            cycle: Some(labels_of(graph, walk)),
            claim: Some(Claim::Vertices { goal, cycle }),
            ..Self::bare(graph, Status::Found)
        })
    }

    fn none(graph: &Graph, question: &NumberedGraph, goal: Goal, mut proof: Proof) -> Result<Self> {
        let checked = proof.check(|obstruction| question.rule_out(obstruction, goal))?;
        let Proof { obstruction, reason } = proof;
        let kind = match &obstruction {
            Obstruction::Reduced { obstruction } => obstruction.kind(),
            direct => direct.kind(),
        };
        Ok(Self {
            checked,
            obstruction: Some(kind),
            reason: Some(reason),
            witness: Witness::of(&obstruction, graph),
            claim: Some(Claim::Impossible { goal, obstruction }),
            ..Self::bare(graph, Status::None)
        })
    }

    fn gave_up(graph: &Graph, reason: &str) -> Self {
        Self { reason: Some(reason.into()), ..Self::bare(graph, Status::GaveUp) }
    }

    fn bare(graph: &Graph, status: Status) -> Self {
        Self {
            status,
            checked: false,
            vertices: graph.vertices(),
            cycle: None,
            obstruction: None,
            reason: None,
            witness: None,
            claim: None,
            ends: Ends::default(),
        }
    }
}

/// Finds a Hamiltonian cycle or path, or proves that there is none, or gives up.
///
/// Cheap obstructions and a brief search come first, and settle nearly every graph. Only then are the quotients
/// by its automorphisms tried, and last a long search. The walk follows a digraph's arcs, and has every fixed edge.
///
/// ```
/// use hamlift::{Control, GraphOptions, Status, find_in_graph};
///
/// let answer = find_in_graph(&"herschel".parse()?, GraphOptions::default(), &mut Control::new())?;
/// assert_eq!(answer.status, Status::None);
/// assert!(answer.reason.unwrap().contains("6 vertices of one colour and 5 of the other"));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn find_in_graph(graph: &Graph, options: GraphOptions, control: &mut Control) -> Result<GraphAnswer> {
    let ends @ Ends { from, to } = options.ends;
    if let Some(end) = from.max(to).filter(|&end| end >= graph.vertices()) {
        return Err(Error::Invalid(format!(
            "a path cannot end at {end}: the vertices are below {}",
            graph.vertices()
        )));
    }
    if from.is_some() && from == to && graph.vertices() > 1 {
        return Err(Error::Invalid(
            "a path has two different ends. Leave both out to ask for a cycle".into(),
        ));
    }
    let goal = Goal::path_if(options.path || ends != Ends::default());
    let question = graph.numbered(ends);
    let answer = match decide(&question, goal, options.effort, control) {
        Ok(Decision::Found(walk)) => GraphAnswer::found(graph, &question, goal, &walk)?,
        Ok(Decision::Refuted(obstruction)) => {
            GraphAnswer::none(graph, &question, goal, Subject::Graph(graph).proof(obstruction, goal))?
        }
        Ok(Decision::Open) => {
            GraphAnswer::gave_up(graph, "the search found none, and could not try everything")
        }
        Err(Error::Stopped) => GraphAnswer::gave_up(graph, "the search was stopped before its end"),
        Err(error) => return Err(error),
    };
    Ok(GraphAnswer { ends, ..answer })
}

/// Gives `each` every Hamiltonian cycle from vertex 0, for as long as it returns `true`. In an undirected graph each
/// comes in both its directions, so `words` is twice the number of cycles. Stopped early, it counts those found.
pub fn enumerate_graph(
    graph: &Graph,
    control: &mut Control,
    mut each: impl FnMut(&[usize]) -> bool,
) -> Result<Enumeration> {
    let mut words = 0;
    let count = |cycle: Vec<Vertex>| {
        words += 1;
        each(&cycle.into_iter().map(Vertex::index).collect::<Vec<_>>())
    };
    let complete = match enumerate_cycles(&graph.numbered(Ends::default()), control, count) {
        Err(Error::Stopped) => false,
        complete => complete?,
    };
    Ok(Enumeration { words, complete })
}

/// Whether the kernel confirms that `graph` has a cycle, or none, as an enumeration that ran to its end has `found`.
pub(crate) fn confirm_count(graph: &Graph, found: Enumeration, control: &mut Control) -> Result<bool> {
    if !found.complete {
        return Ok(false);
    }
    match find_in_graph(graph, GraphOptions::default(), control) {
        Ok(answer) if answer.checked && (answer.status == Status::Found) != (found.words > 0) => {
            Err(Error::Invalid("the count of cycles fails its check, which is a bug in hamlift".into()))
        }
        Err(Error::Memory { .. }) => Ok(false),
        answer => Ok(answer?.checked),
    }
}
