//! A graph in the terms of a certificate.

use hamlift_graph::Vertex;
use hamlift_kernel::{Certificate, Claim, NumberedGraph, Subject};

use super::Graph;

/// The vertices at which a path must begin and end, counted from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ends {
    pub(crate) from: Option<usize>,
    pub(crate) to: Option<usize>,
}

pub(crate) trait Certify {
    /// A vertex's number: its label, unless the labels have gaps or are names.
    fn number(&self, vertex: Vertex) -> u64;

    fn numbers(&self, vertices: &[Vertex]) -> Vec<u64> {
        vertices.iter().map(|&vertex| self.number(vertex)).collect()
    }

    /// As the kernel takes it, without its labels.
    fn numbered(&self, ends: Ends) -> NumberedGraph;

    fn certificate(&self, claim: Claim, ends: Ends) -> Certificate;
}

impl Certify for Graph {
    fn number(&self, vertex: Vertex) -> u64 {
        self.numbered_from().unwrap_or(0) + vertex.index() as u64
    }

    fn numbered(&self, ends: Ends) -> NumberedGraph {
        let first = self.numbered_from().unwrap_or(0);
        let number = |vertex: usize| first + vertex as u64;
        NumberedGraph {
            vertices: self.vertices(),
            first,
            edges: self.edges().map(|edge| edge.map(number)).collect(),
            directed: self.is_directed(),
            fixed: self.fixed_edges().map(|edge| edge.map(number)).collect(),
            from: ends.from.map(number),
            to: ends.to.map(number),
            labels: None,
        }
    }

    fn certificate(&self, claim: Claim, ends: Ends) -> Certificate {
        let names = || (0..self.vertices()).map(|vertex| self.label(vertex).to_string()).collect();
        let graph =
            NumberedGraph { labels: self.numbered_from().is_none().then(names), ..self.numbered(ends) };
        Certificate { subject: Subject::Graph(graph), claim }
    }
}
