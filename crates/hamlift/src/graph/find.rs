//! Finds and counts the Hamiltonian cycles of any graph.

use hamlift_graph::{Backtrack, Finding, Goal, Search, Step, Vertex};
use hamlift_kernel::{self as kernel, Certificate, Claim};
use serde::Serialize;

use super::{Certify, Graph, Label, Proof, Refutation, Subject, labels_of, search_graph};
use crate::{Control, Enumeration, Error, Result, Status, compression::symmetric_cycle, verify::accepted};

/// A plane embedding takes quadratic time, about a second at this size.
const MOST_FOR_GRINBERG: usize = 5000;

/// How to search a graph.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct GraphOptions {
    pub(crate) path: bool,
    pub(crate) seed: u64,
    pub(crate) persist: bool,
}

impl GraphOptions {
    /// [`find_in_graph`] looks for a Hamiltonian path.
    #[must_use]
    pub fn path(self, path: bool) -> Self {
        Self { path, ..self }
    }

    /// One seed gives one answer.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Keeps trying until the [`Control`] stops it. Otherwise a search gives up after some seconds' work.
    #[must_use]
    pub fn persist(self, persist: bool) -> Self {
        Self { persist, ..self }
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
    /// exhaustive search that left no evidence.
    pub checked: bool,
    /// The vertices of the graph.
    pub vertices: usize,
    /// Each vertex once, in the order of the cycle or path.
    pub cycle: Option<Vec<Label>>,
    /// The kind of proof that there is none.
    pub obstruction: Option<&'static str>,
    /// That proof, or why the search gave up.
    pub reason: Option<String>,
    #[serde(skip)]
    claim: Option<Claim>,
}

impl GraphAnswer {
    /// The answer with its evidence and `graph`, for which it was found; none if the search gave up.
    pub fn certificate(&self, graph: &Graph) -> Option<Certificate> {
        Some(graph.certificate(self.claim.clone()?))
    }

    fn found(graph: &Graph, walk: &[Vertex], path: bool) -> Result<Self> {
        let claim = Claim::Vertices { goal: kernel::Goal::path_if(path), cycle: graph.numbers(walk) };
        Ok(Self { cycle: Some(labels_of(graph, walk)), ..Self::checked(graph, Status::Found, claim)? })
    }

    fn none(graph: &Graph, Proof { obstruction, reason }: Proof, path: bool) -> Result<Self> {
        let kind = Some(obstruction.kind());
        let claim = Claim::Impossible { goal: kernel::Goal::path_if(path), obstruction };
        Ok(Self { obstruction: kind, reason: Some(reason), ..Self::checked(graph, Status::None, claim)? })
    }

    fn checked(graph: &Graph, status: Status, claim: Claim) -> Result<Self> {
        let checked = accepted(graph.numbered().verify(&claim)?)?;
        Ok(Self { checked, claim: Some(claim), ..Self::bare(graph, status) })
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
            claim: None,
        }
    }
}

/// How one search ended.
pub(crate) enum Decision {
    Found(Vec<Vertex>),
    Refuted(Refutation),
    Open,
}

impl From<Finding> for Decision {
    fn from(finding: Finding) -> Self {
        match finding {
            Finding::Found(walk) => Self::Found(walk),
            Finding::Obstructed(obstruction) => Self::Refuted(Refutation::Obstruction(obstruction)),
            Finding::Exhausted => Self::Refuted(Refutation::Exhausted { cycles: false }),
            Finding::GaveUp => Self::Open,
        }
    }
}

impl Decision {
    /// Tries Grinberg's condition where a search for a cycle has not ended in a short proof. Unlike an
    /// exhaustive search, it can be checked.
    pub(crate) fn or_grinberg(self, graph: &hamlift_graph::Graph, control: &mut Control) -> Result<Self> {
        let wanted = matches!(self, Self::Open | Self::Refuted(Refutation::Exhausted { cycles: false }));
        if !wanted || graph.vertex_count() > MOST_FOR_GRINBERG {
            return Ok(self);
        }
        Ok(hamlift_graph::grinberg(graph, control)?
            .map_or(self, |faces| Self::Refuted(Refutation::Grinberg(faces))))
    }
}

/// Finds a Hamiltonian cycle or path, or proves that there is none, or gives up.
///
/// Cheap obstructions and a brief search come first, and settle nearly every graph. Only then are the quotients
/// by its automorphisms tried, and last a long search.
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
    let simple = search_graph(graph, control)?;
    Ok(match decide(&simple, options, control) {
        Ok(Decision::Found(walk)) => GraphAnswer::found(graph, &walk, options.path)?,
        Ok(Decision::Refuted(refutation)) => GraphAnswer::none(
            graph,
            Subject { graph, representatives: None }.proof(&refutation),
            options.path,
        )?,
        Ok(Decision::Open) => {
            GraphAnswer::gave_up(graph, "the search found none, and could not try everything")
        }
        Err(Error::Stopped) => GraphAnswer::gave_up(graph, "the search was stopped before its end"),
        Err(error) => return Err(error),
    })
}

fn decide(graph: &hamlift_graph::Graph, options: GraphOptions, control: &mut Control) -> Result<Decision> {
    let goal = if options.path { Goal::Path } else { Goal::Cycle };
    let mut decision =
        Decision::from(hamlift_graph::find(graph, goal, &Search::brief(options.seed), control)?);
    if !options.path {
        decision = decision.or_grinberg(graph, control)?;
    }
    if let Decision::Open = decision
        && let Some(cycle) = symmetric_cycle(graph, options.seed, control)?
    {
        return Ok(Decision::Found(cycle));
    }
    let mut search = Search::thorough(options.seed);
    while let Decision::Open = decision {
        decision = hamlift_graph::find(graph, goal, &search, control)?.into();
        if !options.persist {
            break;
        }
        search.seed = search.seed.wrapping_add(1);
        search.steps = search.steps.saturating_mul(2);
    }
    Ok(decision)
}

/// Gives `each` every Hamiltonian cycle from vertex 0, in both its directions, for as long as it returns `true`.
/// So `words` is twice the number of cycles. Stopped early, it counts those found.
pub fn enumerate_graph(
    graph: &Graph,
    control: &mut Control,
    mut each: impl FnMut(&[usize]) -> bool,
) -> Result<Enumeration> {
    let simple = search_graph(graph, control)?;
    let mut words = 0;
    let mut run = || {
        if hamlift_graph::obstruction(&simple, Goal::Cycle, control)?.is_some() {
            return Ok(true);
        }
        control.reserve(Backtrack::bytes(&simple), || "listing the cycles".into())?;
        let mut backtrack = Backtrack::cycles(&simple);
        let mut budget = u64::MAX;
        while backtrack.run(&mut budget, control)? != Some(Step::Done) {
            let cycle: Vec<usize> = backtrack.darts().iter().map(|&dart| simple.tail(dart).index()).collect();
            words += 1;
            if !each(&cycle) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let complete = match run() {
        Err(Error::Stopped) => false,
        complete => complete?,
    };
    Ok(Enumeration { words, complete })
}
