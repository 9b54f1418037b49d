//! Why a graph, or a quotient of it, has no Hamiltonian cycle, in a sentence and for a figure.

use hamlift_base::text::{counted, grouped};
use hamlift_kernel::{Colours, Goal, MAX_REFUTATION, Obstruction, Ruling};
use serde::Serialize;

use super::{Graph, Label};
use crate::{Error, Result};

/// An obstruction, with its sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) obstruction: Obstruction,
    pub(crate) reason: String,
}

impl Proof {
    /// Has `rule` put it to the kernel, and says whether it is checked. A refutation that is too long is left out.
    pub(crate) fn check(&mut self, rule: impl FnOnce(&Obstruction) -> Result<Ruling>) -> Result<bool> {
        match rule(&self.obstruction) {
            Err(Error::Limit(_)) if matches!(self.obstruction, Obstruction::Refutation { .. }) => {
                self.obstruction = Obstruction::ExhaustiveSearch {};
                self.reason += &unchecked();
                Ok(false)
            }
            ruling => ruling?.accepted(),
        }
    }
}

/// What is said of a search that leaves no refutation.
pub(crate) fn unchecked() -> String {
    let limit = grouped(MAX_REFUTATION);
    format!(
        ". That is not checked: its refutation outgrew the memory, the time or the limit of {limit} steps"
    )
}

/// The vertices that an obstruction is about, for a figure.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Witness {
    /// The part that is cut off, the vertices with too few neighbours, the cut vertex, the larger colour, or the
    /// vertices that force edges.
    pub vertices: Vec<Label>,
    /// The short cycle that forced edges close.
    pub cycle: Option<Vec<Label>>,
}

impl Witness {
    pub(crate) fn of(obstruction: &Obstruction, graph: &Graph) -> Option<Self> {
        use Obstruction::{CutVertex, Degree, Disconnected, ForcedEdges};
        let labels = |numbers: &[u64]| numbers.iter().map(|&number| label(graph, number)).collect();
        let (vertices, cycle) = match obstruction {
            Disconnected { part: vertices } | Degree { vertices } => (&vertices[..], None),
            Obstruction::Colours(Colours::Larger { larger }) => (&larger[..], None),
            CutVertex { vertex } => (std::slice::from_ref(vertex), None),
            ForcedEdges { forcing, cycle, .. } => (&forcing[..], cycle.as_deref()),
            _ => return None,
        };
        Some(Self { vertices: labels(vertices), cycle: cycle.map(labels) })
    }
}

/// What an obstruction is about.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Graph(&'a Graph),
    /// Its orbits go by their least vertices.
    Quotient {
        graph: &'a Graph,
        orbits: usize,
        /// It has Hamiltonian cycles, although none may lift to one.
        has_cycles: bool,
    },
    /// The graph of a puzzle with so many states, each of which has a name.
    States {
        count: usize,
        name: &'a dyn Fn(usize) -> String,
    },
}

impl Subject<'_> {
    pub(crate) fn proof(self, obstruction: Obstruction, goal: Goal) -> Proof {
        Proof { reason: self.sentence(&obstruction, goal), obstruction }
    }

    fn vertices(self) -> usize {
        match self {
            Self::Graph(graph) => graph.vertices(),
            Self::Quotient { orbits: count, .. } | Self::States { count, .. } => count,
        }
    }

    fn is_directed(self) -> bool {
        matches!(self, Self::Graph(graph) if graph.is_directed())
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Graph(_) if self.is_directed() => "the underlying graph",
            Self::Graph(_) => "the graph",
            Self::Quotient { .. } => "the quotient",
            Self::States { .. } => "the graph of states",
        }
    }

    fn name(self, number: u64) -> String {
        match self {
            Self::Graph(graph) => format!("vertex {}", label(graph, number)),
            Self::Quotient { graph, .. } => format!("the orbit of {}", label(graph, number)),
            Self::States { name, .. } => format!("the state {}", name(number as usize)),
        }
    }

    fn sentence(self, obstruction: &Obstruction, goal: Goal) -> String {
        let (noun, vertices) = (self.noun(), self.vertices());
        match obstruction {
            Obstruction::TooSmall {} if vertices == 0 => "the graph has no vertices".into(),
            Obstruction::TooSmall {} if self.is_directed() => {
                "a cycle needs two vertices; a loop does not count".into()
            }
            Obstruction::TooSmall {} => {
                "a cycle needs three vertices; a loop or two parallel edges do not count".into()
            }
            Obstruction::Disconnected { part } if self.is_directed() && !goal.is_path() => match part[..] {
                [vertex] => format!("no arc leaves {}", self.name(vertex)),
                _ => format!("no arc leads from a set of {} vertices to the rest", grouped(part.len())),
            },
            Obstruction::Disconnected { .. } => format!("{noun} is not connected"),
            Obstruction::Degree { vertices: ends } => match ends[..] {
                [vertex] => format!("degree: {} has fewer than two neighbours", self.name(vertex)),
                _ => format!(
                    "degree: {} vertices have fewer than two neighbours, and a path has two ends",
                    ends.len()
                ),
            },
            Obstruction::CutVertex { vertex } => {
                let how = if goal.is_path() { "into more than two parts" } else { "apart" };
                format!("a cut vertex: without {}, {noun} falls {how}", self.name(*vertex))
            }
            Obstruction::Colours(Colours::Larger { larger }) => {
                format!("colours: {noun} is bipartite{}", colours_clause(larger.len(), vertices, goal))
            }
            Obstruction::ForcedEdges { stranded: Some(vertex), .. } => format!(
                "forced edges: those at vertices with only two leave {} fewer than two",
                self.name(*vertex)
            ),
            Obstruction::ForcedEdges { cycle: Some(cycle), .. } => format!(
                "forced edges: those at vertices with only two close a cycle of {}, short of all {} of {noun}",
                grouped(cycle.len()),
                grouped(vertices)
            ),
            Obstruction::Grinberg { faces } => format!(
                "Grinberg's condition: {noun} is planar, and its {} faces cannot be parted into an inside and an outside",
                grouped(faces.len())
            ),
            Obstruction::Parity {} => {
                let [it, turn] =
                    if vertices.is_multiple_of(2) { ["swaps", "keeps"] } else { ["keeps", "swaps"] };
                let places = counted(vertices as u64, "place");
                format!("parity: it {it} the two colours, and a turn by {places} {turn} them")
            }
            Obstruction::Reduced { obstruction } => {
                format!("what is asked for {}", reduced_clause(obstruction))
            }
            Obstruction::ExhaustiveSearch {} => self.finding() + &unchecked(),
            _ => self.finding(),
        }
    }

    /// What an exhaustive search came to.
    fn finding(self) -> String {
        match self {
            Self::Graph(_) => "an exhaustive search found none".into(),
            Self::States { count, .. } => {
                format!("an exhaustive search of all {} states found none", grouped(count))
            }
            Self::Quotient { has_cycles: true, .. } => {
                "exhaustive search: every Hamiltonian cycle of the quotient lifts to several".into()
            }
            Self::Quotient { .. } => "exhaustive search: the quotient has no Hamiltonian cycle".into(),
        }
    }
}

fn label(graph: &Graph, number: u64) -> Label {
    graph.label((number - graph.numbered_from().unwrap_or(0)) as usize)
}

/// Colours that would allow some path can still rule out its ends.
fn colours_clause(larger: usize, vertices: usize, goal: Goal) -> String {
    match 2 * larger - vertices {
        0 => " with equal colours, so a path has an end of each".into(),
        1 if goal.is_path() => ", and a path must have both its ends in the larger colour".into(),
        _ => format!(
            ", with {} vertices of one colour and {} of the other",
            grouped(larger),
            grouped(vertices - larger)
        ),
    }
}

/// The added vertices have no names, so this names none.
fn reduced_clause(obstruction: &Obstruction) -> &'static str {
    match obstruction {
        Obstruction::Colours(_) => "cannot alternate between the two colours",
        Obstruction::CutVertex { .. } | Obstruction::Disconnected { .. } => {
            "could not both enter and leave some part of the graph"
        }
        Obstruction::ForcedEdges { cycle: Some(_), .. } => {
            "forces edges that close up before every vertex is met"
        }
        Obstruction::Grinberg { .. } => "fails Grinberg's condition",
        _ => "forces edges that leave some vertex with no way in or no way out",
    }
}
