//! Why a graph, or a quotient of it, has no Hamiltonian cycle: the data for a certificate, and the sentence.

use hamlift_base::text::{counted, grouped};
use hamlift_graph::{Conflict, Face, Obstruction, Vertex};
use hamlift_kernel::{self as kernel, Colours, Inference, MAX_REFUTATION, Ruling};
use serde::Serialize;

use super::{Graph, Label};
use crate::{Error, Result, verify::accepted};

/// A search's reason for saying no, in its own vertices.
#[derive(Debug, Clone)]
pub(crate) enum Argument {
    Obstruction(Obstruction),
    Grinberg(Vec<Face>),
    /// No arc leaves these vertices.
    Trap(Vec<Vertex>),
    /// A colour of a bipartite graph, which lacks an end of the path that it would need.
    ColoursOfEnds {
        larger: Vec<Vertex>,
    },
    /// The automorphism swaps the colours of a bipartite graph, or keeps them, against the length of its turn.
    Parity {
        swaps: bool,
    },
    /// One about the reduced graph.
    Reduced(Box<Argument>),
    Searched {
        /// The refutation, unless it grew too long.
        lines: Option<Vec<Inference>>,
        /// Whether the quotient has Hamiltonian cycles, although none lifts to one.
        cycles: bool,
    },
}

/// An [`Argument`] in the terms of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) obstruction: kernel::Obstruction,
    pub(crate) reason: String,
}

impl Proof {
    /// Has `rule` put it to the kernel, and says whether it is checked. A refutation that is too long is left out.
    pub(crate) fn check(
        &mut self,
        rule: impl FnOnce(&kernel::Obstruction) -> Result<Ruling>,
    ) -> Result<bool> {
        match rule(&self.obstruction) {
            Err(Error::Limit(_)) if matches!(self.obstruction, kernel::Obstruction::Refutation { .. }) => {
                self.obstruction = kernel::Obstruction::ExhaustiveSearch {};
                self.reason += &unchecked();
                Ok(false)
            }
            ruling => accepted(ruling?),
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
    pub(crate) fn of(obstruction: &kernel::Obstruction, graph: &Graph) -> Option<Self> {
        use kernel::Obstruction::{CutVertex, Degree, Disconnected, ForcedEdges};
        let first = graph.numbered_from().unwrap_or(0);
        let labels =
            |numbers: &[u64]| numbers.iter().map(|number| graph.label((number - first) as usize)).collect();
        let (vertices, cycle) = match obstruction {
            Disconnected { part: vertices } | Degree { vertices } => (&vertices[..], None),
            kernel::Obstruction::Colours(Colours::Larger { larger }) => (&larger[..], None),
            CutVertex { vertex } => (std::slice::from_ref(vertex), None),
            ForcedEdges { forcing, cycle, .. } => (&forcing[..], cycle.as_deref()),
            _ => return None,
        };
        Some(Self { vertices: labels(vertices), cycle: cycle.map(labels) })
    }
}

/// What an argument is about.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Graph(&'a Graph),
    /// Its orbits go by their least vertices.
    Quotient {
        graph: &'a Graph,
        representatives: &'a [Vertex],
    },
    /// The graph of a puzzle with so many states, each of which has a name.
    States {
        count: usize,
        name: &'a dyn Fn(usize) -> String,
    },
}

impl Subject<'_> {
    pub(crate) fn proof(self, argument: Argument) -> Proof {
        Proof { reason: self.sentence(&argument), obstruction: data(argument, &|vertex| self.number(vertex)) }
    }

    fn number(self, vertex: Vertex) -> u64 {
        match self {
            Self::Graph(graph) => graph.numbered_from().unwrap_or(0) + vertex.index() as u64,
            Self::Quotient { graph, representatives } => Self::Graph(graph).number(representatives[vertex]),
            Self::States { .. } => vertex.index() as u64,
        }
    }

    fn vertices(self) -> usize {
        match self {
            Self::Graph(graph) => graph.vertices(),
            Self::Quotient { representatives, .. } => representatives.len(),
            Self::States { count, .. } => count,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Graph(graph) if graph.is_directed() => "the underlying graph",
            Self::Graph(_) => "the graph",
            Self::Quotient { .. } => "the quotient",
            Self::States { .. } => "the graph of states",
        }
    }

    fn name(self, vertex: Vertex) -> String {
        match self {
            Self::Graph(graph) => format!("vertex {}", graph.label(vertex.index())),
            Self::Quotient { graph, representatives } => {
                format!("the orbit of {}", graph.label(representatives[vertex].index()))
            }
            Self::States { name, .. } => format!("the state {}", name(vertex.index())),
        }
    }

    fn sentence(self, argument: &Argument) -> String {
        let (noun, vertices) = (self.noun(), self.vertices());
        let turn = || counted(vertices as u64, "place");
        match argument {
            Argument::Obstruction(obstruction) => self.obstruction_sentence(obstruction),
            Argument::Grinberg(faces) => format!(
                "Grinberg's condition: {noun} is planar, and its {} faces cannot be parted into an inside and an outside",
                grouped(faces.len())
            ),
            Argument::Trap(part) => match part[..] {
                [vertex] => format!("no arc leaves {}", self.name(vertex)),
                _ => format!("no arc leads from a set of {} vertices to the rest", grouped(part.len())),
            },
            Argument::ColoursOfEnds { larger } if 2 * larger.len() == vertices => {
                format!("colours: {noun} is bipartite with equal colours, so a path has an end of each")
            }
            Argument::ColoursOfEnds { .. } => {
                format!(
                    "colours: {noun} is bipartite, and a path must have both its ends in the larger colour"
                )
            }
            Argument::Parity { swaps: true } => {
                format!("parity: it swaps the two colours, and a turn by {} keeps them", turn())
            }
            Argument::Parity { swaps: false } => {
                format!("parity: it keeps the two colours, and a turn by {} swaps them", turn())
            }
            Argument::Reduced(argument) => format!("what is asked for {}", reduced_clause(argument)),
            Argument::Searched { lines, cycles } => {
                let finding = match self {
                    Self::Graph(_) => "an exhaustive search found none".into(),
                    Self::States { count, .. } => {
                        format!("an exhaustive search of all {} states found none", grouped(count))
                    }
                    _ if *cycles => {
                        "exhaustive search: every Hamiltonian cycle of the quotient lifts to several".into()
                    }
                    _ => "exhaustive search: the quotient has no Hamiltonian cycle".into(),
                };
                if lines.is_some() { finding } else { finding + &unchecked() }
            }
        }
    }

    fn obstruction_sentence(self, obstruction: &Obstruction) -> String {
        let noun = self.noun();
        match obstruction {
            Obstruction::TooSmall { vertices: 0 } => "the graph has no vertices".into(),
            Obstruction::TooSmall { .. } if matches!(self, Self::Graph(graph) if graph.is_directed()) => {
                "a cycle needs two vertices; a loop does not count".into()
            }
            Obstruction::TooSmall { .. } => {
                "a cycle needs three vertices; a loop or two parallel edges do not count".into()
            }
            Obstruction::Disconnected { .. } => format!("{noun} is not connected"),
            Obstruction::Degree { vertices } => match &vertices[..] {
                &[vertex] => format!("degree: {} has fewer than two neighbours", self.name(vertex)),
                ends => format!(
                    "degree: {} vertices have fewer than two neighbours, and a path has two ends",
                    ends.len()
                ),
            },
            Obstruction::CutVertex { vertex, parts } => {
                format!("a cut vertex: without {}, {noun} falls into {parts} parts", self.name(*vertex))
            }
            Obstruction::Colours { larger } => format!(
                "colours: {noun} is bipartite, with {} vertices of one colour and {} of the other",
                grouped(larger.len()),
                grouped(self.vertices() - larger.len())
            ),
            Obstruction::ForcedEdges { conflict: Conflict::Stranded { vertex }, .. } => {
                format!(
                    "forced edges: those at vertices with only two leave {} fewer than two",
                    self.name(*vertex)
                )
            }
            Obstruction::ForcedEdges { conflict: Conflict::ShortCycle { cycle }, .. } => format!(
                "forced edges: those at vertices with only two close a cycle of {}, short of all {} of {noun}",
                grouped(cycle.len()),
                grouped(self.vertices())
            ),
        }
    }
}

/// The added vertices have no names, so this names none.
fn reduced_clause(argument: &Argument) -> &'static str {
    match argument {
        Argument::Obstruction(Obstruction::Colours { .. }) => "cannot alternate between the two colours",
        Argument::Obstruction(Obstruction::CutVertex { .. } | Obstruction::Disconnected { .. }) => {
            "could not both enter and leave some part of the graph"
        }
        Argument::Obstruction(Obstruction::ForcedEdges { conflict: Conflict::ShortCycle { .. }, .. }) => {
            "forces edges that close up before every vertex is met"
        }
        Argument::Obstruction(_) => "forces edges that leave some vertex with no way in or no way out",
        _ => "fails Grinberg's condition",
    }
}

fn data(argument: Argument, number: &dyn Fn(Vertex) -> u64) -> kernel::Obstruction {
    use kernel::Obstruction as Data;
    let all = |vertices: Vec<Vertex>| vertices.into_iter().map(number).collect();
    match argument {
        Argument::Grinberg(faces) => Data::Grinberg { faces: faces.into_iter().map(all).collect() },
        Argument::Parity { .. } => Data::Parity {},
        Argument::Reduced(inner) => {
            Data::Reduced { obstruction: data(*inner, &|vertex| vertex.index() as u64).into() }
        }
        Argument::Searched { lines: Some(lines), .. } => Data::Refutation { lines },
        Argument::Searched { lines: None, .. } => Data::ExhaustiveSearch {},
        Argument::Trap(part) | Argument::Obstruction(Obstruction::Disconnected { part }) => {
            Data::Disconnected { part: all(part) }
        }
        Argument::ColoursOfEnds { larger } | Argument::Obstruction(Obstruction::Colours { larger }) => {
            Data::Colours(Colours::Larger { larger: all(larger) })
        }
        Argument::Obstruction(Obstruction::TooSmall { .. }) => Data::TooSmall {},
        Argument::Obstruction(Obstruction::Degree { vertices }) => Data::Degree { vertices: all(vertices) },
        Argument::Obstruction(Obstruction::CutVertex { vertex, .. }) => {
            Data::CutVertex { vertex: number(vertex) }
        }
        Argument::Obstruction(Obstruction::ForcedEdges { forcing, conflict }) => {
            let (stranded, cycle) = match conflict {
                Conflict::Stranded { vertex } => (Some(number(vertex)), None),
                Conflict::ShortCycle { cycle } => (None, Some(all(cycle))),
            };
            Data::ForcedEdges { forcing: all(forcing), stranded, cycle }
        }
    }
}
