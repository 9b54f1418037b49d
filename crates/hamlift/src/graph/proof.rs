//! Why a graph, or a quotient of it, has no Hamiltonian cycle: the data for a certificate, and the sentence.

use hamlift_base::text::{counted, grouped};
use hamlift_graph::{Conflict, Face, Obstruction, Vertex};
use hamlift_kernel::{self as kernel, Certificate, Claim, Colours, NumberedGraph};

use super::Graph;

/// A search's reason for saying no, in its own vertices.
#[derive(Debug, Clone)]
pub(crate) enum Refutation {
    Obstruction(Obstruction),
    Grinberg(Vec<Face>),
    /// The automorphism swaps the colours of a bipartite graph, or keeps them, against the length of its turn.
    Parity {
        swaps: bool,
    },
    /// `cycles` says whether the quotient has Hamiltonian cycles, although none lifts to one.
    Exhausted {
        cycles: bool,
    },
}

/// A [`Refutation`] in the terms of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) obstruction: kernel::Obstruction,
    pub(crate) reason: String,
}

/// What a refutation is about: the graph itself, or a quotient whose orbits go by their least vertices.
pub(crate) struct Subject<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) representatives: Option<&'a [Vertex]>,
}

impl Subject<'_> {
    pub(crate) fn proof(&self, refutation: &Refutation) -> Proof {
        Proof { obstruction: self.data(refutation), reason: self.sentence(refutation) }
    }

    fn in_graph(&self, vertex: Vertex) -> Vertex {
        self.representatives.map_or(vertex, |representatives| representatives[vertex])
    }

    fn data(&self, refutation: &Refutation) -> kernel::Obstruction {
        let one = |&vertex: &Vertex| self.graph.number(self.in_graph(vertex));
        let all = |vertices: &Vec<Vertex>| vertices.iter().map(one).collect();
        match refutation {
            Refutation::Grinberg(faces) => {
                kernel::Obstruction::Grinberg { faces: faces.iter().map(all).collect() }
            }
            Refutation::Parity { .. } => kernel::Obstruction::Parity {},
            Refutation::Exhausted { .. } => kernel::Obstruction::ExhaustiveSearch {},
            Refutation::Obstruction(obstruction) => match obstruction {
                Obstruction::TooSmall { .. } => kernel::Obstruction::TooSmall {},
                Obstruction::Disconnected { part } => kernel::Obstruction::Disconnected { part: all(part) },
                Obstruction::Degree { vertices } => kernel::Obstruction::Degree { vertices: all(vertices) },
                Obstruction::CutVertex { vertex, .. } => {
                    kernel::Obstruction::CutVertex { vertex: one(vertex) }
                }
                Obstruction::Colours { larger } => {
                    kernel::Obstruction::Colours(Colours::Larger { larger: all(larger) })
                }
                Obstruction::ForcedEdges { forcing, conflict } => {
                    let (stranded, cycle) = match conflict {
                        Conflict::Stranded { vertex } => (Some(one(vertex)), None),
                        Conflict::ShortCycle { cycle } => (None, Some(all(cycle))),
                    };
                    kernel::Obstruction::ForcedEdges { forcing: all(forcing), stranded, cycle }
                }
            },
        }
    }

    fn vertices(&self) -> usize {
        self.representatives.map_or(self.graph.vertices(), <[_]>::len)
    }

    fn noun(&self) -> &'static str {
        if self.representatives.is_some() { "the quotient" } else { "the graph" }
    }

    fn name(&self, vertex: Vertex) -> String {
        let label = self.graph.label(self.in_graph(vertex).index());
        if self.representatives.is_some() {
            format!("the orbit of {label}")
        } else {
            format!("vertex {label}")
        }
    }

    fn sentence(&self, refutation: &Refutation) -> String {
        let turn = || counted(self.vertices() as u64, "place");
        match refutation {
            Refutation::Obstruction(obstruction) => self.obstruction_sentence(obstruction),
            Refutation::Grinberg(faces) => format!(
                "Grinberg's condition: {} is planar, and its {} faces cannot be parted into an inside and an outside",
                self.noun(),
                grouped(faces.len())
            ),
            Refutation::Parity { swaps: true } => {
                format!("parity: it swaps the two colours, and a turn by {} keeps them", turn())
            }
            Refutation::Parity { swaps: false } => {
                format!("parity: it keeps the two colours, and a turn by {} swaps them", turn())
            }
            Refutation::Exhausted { .. } if self.representatives.is_none() => {
                "an exhaustive search found none".into()
            }
            Refutation::Exhausted { cycles: true } => {
                "exhaustive search: every Hamiltonian cycle of the quotient lifts to several".into()
            }
            Refutation::Exhausted { cycles: false } => {
                "exhaustive search: the quotient has no Hamiltonian cycle".into()
            }
        }
    }

    fn obstruction_sentence(&self, obstruction: &Obstruction) -> String {
        let noun = self.noun();
        match obstruction {
            Obstruction::TooSmall { vertices: 0 } => "the graph has no vertices".into(),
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

/// A graph in the terms of a certificate.
pub(crate) trait Certify {
    /// A vertex's number: its label, unless the labels have gaps or are names.
    fn number(&self, vertex: Vertex) -> u64;

    fn numbers(&self, vertices: &[Vertex]) -> Vec<u64> {
        vertices.iter().map(|&vertex| self.number(vertex)).collect()
    }

    /// As the kernel takes it, without its labels.
    fn numbered(&self) -> NumberedGraph;

    fn certificate(&self, claim: Claim) -> Certificate;
}

impl Certify for Graph {
    fn number(&self, vertex: Vertex) -> u64 {
        self.numbered_from().unwrap_or(0) + vertex.index() as u64
    }

    fn numbered(&self) -> NumberedGraph {
        let first = self.numbered_from().unwrap_or(0);
        let edges = self.edges().map(|edge| edge.map(|end| first + end as u64)).collect();
        NumberedGraph { vertices: self.vertices(), first, edges, labels: None }
    }

    fn certificate(&self, claim: Claim) -> Certificate {
        let names = || (0..self.vertices()).map(|vertex| self.label(vertex).to_string()).collect();
        let graph = NumberedGraph { labels: self.numbered_from().is_none().then(names), ..self.numbered() };
        Certificate { subject: kernel::Subject::Graph(graph), claim }
    }
}
