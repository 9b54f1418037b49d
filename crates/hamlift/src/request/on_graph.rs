//! Requests about any graph.

use std::{io::BufRead, sync::Arc};

use serde::Serialize;

use super::{Input, NumberOrText, Refusal, Reply, Request, Result};
use crate::{
    Certificate, Compression, Control, Count, Graph, GraphAnswer, GraphOptions, GraphReport, Graphs, Label,
    Verdict, Walk, graph::confirm_count,
};

/// A request whose graph has been read.
#[derive(Debug)]
pub struct OnGraph<'a> {
    request: &'a Request,
    /// The graph.
    pub graph: Arc<Graph>,
}

/// How many Hamiltonian cycles a graph has.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct GraphCycles {
    /// The vertices of the graph.
    pub vertices: usize,
    /// The cycles that were found.
    pub cycles: Count,
    /// The same, counting each direction that the edges allow.
    pub words: Count,
    /// Whether the search came to its end. Otherwise the counts are lower bounds.
    pub complete: bool,
    /// Whether the kernel checked that there is a cycle, or none. The number rests on the search.
    pub checked: bool,
}

impl Request {
    /// Reads the option `graph`, unless it has more than `limit` vertices.
    pub fn on_graph(&self, limit: usize) -> Result<OnGraph<'_>> {
        let input = self.graph.as_ref().ok_or_else(|| Refusal::invalid("give a graph"))?;
        Ok(OnGraph { request: self, graph: self.one_graph("graph", input, limit)? })
    }

    /// The one place where options say how graphs are read.
    pub fn graphs<'a>(&self, source: impl BufRead + 'a, limit: usize) -> Result<Graphs<'a>> {
        let graphs = Graphs::new(source).max_vertices(limit).directed(self.directed);
        Ok(match &self.input_format {
            Some(name) => graphs.format(name.parse()?),
            None => graphs,
        })
    }

    /// The graph of the option that is called `name`.
    pub(super) fn one_graph(
        &self,
        name: &'static str,
        input: &Input<Graph>,
        limit: usize,
    ) -> Result<Arc<Graph>> {
        let text = match input {
            Input::Read(graph) if self.directed && !graph.is_directed() => {
                return Err(Refusal::invalid("the edges were said to be arcs, and the graph is undirected"));
            }
            Input::Read(graph) => return Ok(Arc::clone(graph)),
            Input::Text(text) => text,
        };
        let mut graphs = self.graphs(text.as_bytes(), limit)?;
        let too_few = || Refusal::invalid("the text does not hold so many graphs");
        let graph = match self.index {
            None => graphs.only(),
            Some(index) => graphs.nth(index as usize).ok_or_else(too_few)?,
        };
        Ok(graph.map_err(Refusal::in_text(name, text))?.into())
    }

    pub(super) fn graph_options(&self) -> GraphOptions {
        let options = GraphOptions::default().persist(self.time_limit.is_some());
        options.path(self.path).seed(self.seed.unwrap_or_default())
    }

    pub(super) fn graph_certificate(&self, make: impl FnOnce() -> Option<Certificate>) -> Option<String> {
        let certificate = self.certificate.then(make)??;
        Some(certificate.to_json() + "\n")
    }
}

impl OnGraph<'_> {
    fn reply<T>(&self, result: T, certificate: Option<String>) -> Reply<T> {
        Reply {
            result,
            about: None,
            input: Some(self.graph.input()),
            notes: self.graph.notes().to_vec(),
            certificate,
        }
    }

    /// Reads a list of vertices, and counts them from 0.
    pub fn walk(&self, text: &str) -> Result<Vec<usize>> {
        self.graph.read_walk(text).map_err(Refusal::in_text("cycle", text))
    }

    /// Reads one walk or several, as vertices or as edges.
    pub fn walks(&self, text: &str) -> Result<Vec<Walk>> {
        self.graph.read_walks(text).map_err(Refusal::in_text("cycle", text))
    }

    /// The vertices that have these labels, counted from 0.
    pub fn walk_of(&self, labels: &[Label]) -> Result<Vec<usize>> {
        let unknown = |label| Refusal::invalid(format!("“{label}” is not a vertex"));
        labels.iter().map(|label| self.graph.vertex(label).ok_or_else(|| unknown(label))).collect()
    }

    /// The vertex that the option `name` gives as an end of the path.
    fn end(&self, name: &'static str, given: &Option<NumberOrText>) -> Result<Option<usize>> {
        let Some(NumberOrText(text)) = given else { return Ok(None) };
        if let Some(vertex) = self.graph.vertex(&Label::Name(text.clone())) {
            return Ok(Some(vertex));
        }
        match self.graph.read_walk(text).map_err(Refusal::in_text(name, text))?[..] {
            [vertex] => Ok(Some(vertex)),
            _ => Err(Refusal::invalid(format!("the option {name} takes one vertex"))),
        }
    }

    /// Finds a Hamiltonian cycle or path, or proves that there is none, or gives up.
    pub fn find(&self, control: &mut Control) -> Result<Reply<GraphAnswer>> {
        let Request { from, to, .. } = self.request;
        let options = self.request.graph_options().from(self.end("from", from)?).to(self.end("to", to)?);
        let answer = crate::find_in_graph(&self.graph, options, control)?;
        let certificate = self.request.graph_certificate(|| answer.certificate(&self.graph));
        Ok(self.reply(answer, certificate))
    }

    /// Finds the most symmetric Hamiltonian cycle, and rules out any with more symmetry.
    pub fn compression(&self, control: &mut Control) -> Result<Reply<Compression>> {
        let result = crate::compression(&self.graph, self.request.graph_options(), control)?;
        let certificate = self.request.graph_certificate(|| Some(result.certificate(&self.graph)));
        Ok(self.reply(result, certificate))
    }

    /// Says what a list of vertices traces.
    pub fn check(&self, walk: &[usize], control: &mut Control) -> Result<Reply<GraphReport>> {
        Ok(self.reply(crate::check_graph(&self.graph, walk, control)?, None))
    }

    /// Says what a walk that was read traces. A set of edges is a cycle only if it has the edge that closes it.
    pub fn check_walk(&self, walk: &Walk, control: &mut Control) -> Result<Reply<GraphReport>> {
        let mut reply = self.check(&walk.vertices, control)?;
        let report = &mut reply.result;
        if walk.is_by_edges && walk.vertices.first() != walk.vertices.last() {
            report.verdict = match report.verdict {
                Verdict::HamiltonianCycle => Verdict::HamiltonianPath,
                Verdict::Cycle => Verdict::Path,
                verdict => verdict,
            };
            (report.symmetry, report.lcf) = (None, None);
        }
        Ok(reply)
    }

    /// Counts the Hamiltonian cycles, and gives each to `each` for as long as it returns `true`.
    pub fn enumerate(
        &self,
        control: &mut Control,
        each: impl FnMut(&[usize]) -> bool,
    ) -> Result<Reply<GraphCycles>> {
        let found = crate::enumerate_graph(&self.graph, control, each)?;
        let counts = GraphCycles {
            vertices: self.graph.vertices(),
            cycles: found.words.div_ceil(if self.graph.is_directed() { 1 } else { 2 }).into(),
            words: found.words.into(),
            complete: found.complete,
            checked: confirm_count(&self.graph, found, control)?,
        };
        Ok(self.reply(counts, None))
    }
}
