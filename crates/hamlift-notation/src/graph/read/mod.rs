//! Graphs as the field's tools write them. The first line of each tells its format.

mod dimacs;
mod lcf;
mod lines;
mod nauty;
mod rows;
mod table;
mod tsplib;

use std::io::BufRead;

pub(super) use self::lines::{Line, Lines};
use super::{Graph, Labels, names};
use hamlift_base::{Error, Result};

/// The graphs of a text, read one at a time, so that a stream of any length takes the memory of one.
///
/// A faulty line of graph6, sparse6, LCF or a name is an error in its graph's place, and the reading goes on.
/// A fault in a graph of several lines ends it.
///
/// ```
/// let graphs = hamlift_notation::graph::Graphs::new("Bw\nC~\nC\npetersen\n".as_bytes());
/// let sizes: Vec<_> = graphs.map(|graph| graph.ok().map(|graph| graph.vertices())).collect();
/// assert_eq!(sizes, [Some(3), Some(4), None, Some(10)]);
/// ```
pub struct Graphs<'a> {
    lines: Lines<'a>,
    limit: usize,
    /// The graphs so far took a line each, so the next line stands alone even if it is faulty.
    by_line: bool,
    ended: bool,
}

impl<'a> Graphs<'a> {
    /// Reads UTF-8 from `source`.
    pub fn new(source: impl BufRead + 'a) -> Self {
        Self { lines: Lines::new(source), limit: Graph::MAX_VERTICES, by_line: false, ended: false }
    }

    /// Refuses a graph as soon as it is seen to have more vertices than this, or than [`Graph::MAX_VERTICES`].
    #[must_use]
    pub fn max_vertices(mut self, limit: usize) -> Self {
        self.limit = limit.min(Graph::MAX_VERTICES);
        self
    }

    /// The graph of a text that holds exactly one.
    pub fn only(mut self) -> Result<Graph> {
        let graph = self.next().ok_or_else(|| {
            Error::Invalid("there is no graph in the text; give one such as petersen, or its edges".into())
        })??;
        match self.lines.next()? {
            None => Ok(graph),
            Some(line) => {
                Err(line.fault_in_all("the text goes on after its first graph", "Give one graph here."))
            }
        }
    }

    fn read(&mut self) -> Result<Option<Graph>> {
        // Until a graph is whole, nobody knows where the next one starts.
        self.ended = true;
        let Some(line) = self.lines.next()? else { return Ok(None) };
        if let Some(graph) = self.on_one_line(&line).transpose() {
            self.by_line = true;
            self.ended = false;
            return graph.map(Some);
        }
        refuse_other_formats(&line)?;
        self.lines.put_back(line);
        let graph = if tsplib::begins(&mut self.lines)? {
            tsplib::read(&mut self.lines, self.limit)?
        } else if dimacs::begins(&mut self.lines)? {
            dimacs::read(&mut self.lines, self.limit)?
        } else {
            table::read(&mut self.lines, self.limit)?
        };
        self.ended = false;
        Ok(Some(graph))
    }

    fn on_one_line(&mut self, line: &Line) -> Result<Option<Graph>> {
        if let Some(graph) = names::read(line.content(), self.limit) {
            return graph.map(Some);
        }
        if lcf::begins(line) {
            return lcf::read(line, &mut self.lines, self.limit).map(Some);
        }
        (self.by_line || nauty::begins(line)).then(|| nauty::read(line, self.limit)).transpose()
    }
}

impl Iterator for Graphs<'_> {
    type Item = Result<Graph>;

    fn next(&mut self) -> Option<Result<Graph>> {
        if self.ended { None } else { self.read().transpose() }
    }
}

/// These would otherwise be taken for edges between oddly named vertices.
fn refuse_other_formats(line: &Line) -> Result<()> {
    let text = line.content();
    let keyword = text.split([' ', '\t', '{', '[']).next().unwrap_or_default();
    let format = match keyword {
        _ if text.contains(|c: char| c.is_control() && c != '\t') => "a binary or compressed file",
        _ if text.starts_with('<') => "XML",
        "graph" if text.ends_with('[') => "GML",
        "graph" | "digraph" | "strict" if text.contains('{') => "DOT",
        _ if keyword.eq_ignore_ascii_case("*vertices") => "Pajek's format",
        _ => return Ok(()),
    };
    Err(line.fault_in_all(
        format!("this looks like {format}, which is not read"),
        "Give graph6, sparse6, a list of edges or of neighbours, an adjacency matrix, HCP or DIMACS.",
    ))
}

/// Edges between numbered vertices whose count was declared. The numbers start at 1, unless one is 0.
struct Numbered {
    graph: Graph,
    has_zero: bool,
    has_count: bool,
    edges: Vec<[u32; 2]>,
}

impl Numbered {
    fn new(line: &Line, count: &str, limit: usize) -> Result<Self> {
        let graph = Graph::empty(line.whole_number(count)?, limit)?;
        Ok(Self { graph, has_zero: false, has_count: false, edges: Vec::new() })
    }

    fn vertex(&mut self, line: &Line, word: &str) -> Result<u32> {
        let number = line.whole_number(word)?;
        let count = self.graph.vertices as u64;
        self.has_zero |= number == 0;
        self.has_count |= number == count;
        if number > count || self.has_zero && self.has_count {
            let hint = "Number them all from 1 or all from 0, or correct the count.";
            return Err(line.fault(
                word,
                format!("vertex {number} does not fit among {count} vertices"),
                hint,
            ));
        }
        Ok(number as u32)
    }

    fn join(&mut self, edge: [u32; 2]) -> Result<()> {
        self.edges.push(edge);
        if self.edges.len() > Graph::MAX_EDGES { Err(super::too_many_edges()) } else { Ok(()) }
    }

    fn finish(mut self) -> Result<Graph> {
        let first = u32::from(!self.has_zero);
        self.graph.labels = Labels::From(first.into());
        for [a, b] in self.edges {
            self.graph.join((a - first) as usize, (b - first) as usize)?;
        }
        Ok(self.graph.without_repeats())
    }
}
