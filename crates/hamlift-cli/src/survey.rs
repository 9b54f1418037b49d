//! `--graph` and `--graph-file`: one graph or a stream of them, with a line of results for each.

use std::{
    fs::File,
    io::{BufReader, Read},
    iter::Peekable,
    path::PathBuf,
};

use encoding_rs_io::DecodeReaderBytes;
use hamlift::{Graph, Graphs};
use serde::Serialize;

use crate::{
    output::{Failure, Outcome, Status, note, write},
    work::interrupted,
};

// For a command that also takes `SpaceArgs`.
#[derive(clap::Args)]
#[command(next_help_heading = "Space")]
#[group(id = "graphs", multiple = false, conflicts_with_all = ["board", "cayley", "letters"])]
pub(crate) struct GraphArgs {
    /// Any graph: graph6, sparse6, edges, HCP, DIMACS, an LCF code, or a name such as petersen or johnson:7,2
    #[arg(long, value_name = "TEXT")]
    graph: Option<String>,
    /// Read one graph or many from a file, or with "-" from standard input
    #[arg(long, value_name = "FILE")]
    graph_file: Option<PathBuf>,
}

impl GraphArgs {
    pub(crate) fn is_given(&self) -> bool {
        self.graph.is_some() || self.graph_file.is_some()
    }

    pub(crate) fn takes_standard_input(&self) -> bool {
        self.graph_file.as_ref().is_some_and(|path| path == "-") || self.graph.as_deref() == Some("-")
    }

    /// The graphs, of which one with more than `limit` vertices is refused.
    pub(crate) fn survey(&self, limit: usize, json: bool) -> Result<Survey<'_>, Failure> {
        let source: Box<dyn Read> = match (&self.graph, &self.graph_file) {
            _ if self.takes_standard_input() => Box::new(std::io::stdin()),
            (_, Some(path)) => Box::new(
                File::open(path)
                    .map_err(|error| Failure::new(format!("cannot read {}: {error}", path.display())))?,
            ),
            (text, None) => Box::new(text.as_deref().unwrap_or_default().as_bytes()),
        };
        let graphs = Graphs::new(BufReader::with_capacity(1 << 16, DecodeReaderBytes::new(source)));
        let text = self.graph.as_deref().filter(|_| !self.takes_standard_input());
        let refusal = move |error| match text {
            Some(text) => Failure::in_text("the graph", text)(error),
            None => Failure::in_stream("the graph", error),
        };
        Ok(Survey::new(graphs.max_vertices(limit).map(move |graph| graph.map_err(refusal)), json))
    }
}

/// Graphs that are being answered one by one.
pub(crate) struct Survey<'a> {
    graphs: Peekable<Box<dyn Iterator<Item = Result<Graph, Failure>> + 'a>>,
    /// The graphs before the present one.
    pub(crate) done: usize,
    pub(crate) json: bool,
    /// Somebody still reads standard output.
    pub(crate) listening: bool,
    /// The output is a line for each graph, and not a file of some other kind.
    has_rows: bool,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(graphs: impl Iterator<Item = Result<Graph, Failure>> + 'a, json: bool) -> Self {
        let graphs: Box<dyn Iterator<Item = _>> = Box::new(graphs);
        Self { graphs: graphs.peekable(), done: 0, json, listening: true, has_rows: true }
    }

    pub(crate) fn without_rows(self) -> Self {
        Self { has_rows: false, ..self }
    }

    /// Whether the present graph is the only one. It waits for the next, so ask after answering if you can.
    pub(crate) fn is_alone(&mut self) -> bool {
        self.done == 0 && self.graphs.peek().is_none()
    }

    /// Runs `job` on each graph, and gives the worst status. A refusal keeps its row, and the work goes on.
    pub(crate) fn run(mut self, mut job: impl FnMut(&Graph, &mut Self) -> Outcome) -> Outcome {
        let mut worst = None;
        while self.listening
            && let Some(graph) = self.graphs.next()
        {
            let outcome = graph.and_then(|graph| {
                job(&graph, &mut self).inspect(|_| graph.notes().iter().for_each(|sentence| note(sentence)))
            });
            let status = match outcome {
                Ok(status) => status,
                Err(failure) if self.is_alone() => return Err(failure),
                Err(failure) => {
                    if self.has_rows && !self.json {
                        self.print(format!("Refused: {}", failure.message()))?;
                    }
                    failure.report(self.json)
                }
            };
            worst = worst.max(Some(status));
            self.done += 1;
            if interrupted() {
                return Ok(Status::GaveUp);
            }
        }
        worst.ok_or_else(|| {
            Failure::new("there is no graph in the input; give one such as petersen, or its edges")
        })
    }

    /// Prints a line in one piece: over many small graphs, writing is most of the time.
    pub(crate) fn print(&mut self, mut line: String) -> Result<(), Failure> {
        line.push('\n');
        self.listening = write(line.as_bytes())?;
        Ok(())
    }

    /// Prints `result` as JSON if that was asked for, and otherwise the line for people.
    pub(crate) fn answer(
        &mut self,
        result: &impl Serialize,
        line: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let line =
            if self.json { serde_json::to_string(result).expect("results have string keys") } else { line() };
        self.print(line)
    }
}

/// Vertices as `check` reads them back.
pub(crate) fn spaced(vertices: impl IntoIterator<Item = impl std::borrow::Borrow<hamlift::Label>>) -> String {
    let mut line = String::new();
    for vertex in vertices {
        match vertex.borrow() {
            hamlift::Label::Number(number) => line += itoa::Buffer::new().format(*number),
            hamlift::Label::Name(name) if name.contains([' ', '\t', ',', ';', '[', ']', '{', '}']) => {
                line.extend(["\"", name, "\""])
            }
            hamlift::Label::Name(name) => line += name,
        }
        line.push(' ');
    }
    line.pop();
    line
}
