//! A graph as igraph prints it: `IGRAPH U--- 4 4 --`, and then edges `0--1` or lists `0 -- 1 3`, in columns.

use hamlift_base::Result;

use super::{
    Options,
    build::Named,
    text::{Text, is_space, whole_number, words},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "Print the whole graph, or save it as GraphML, which holds any name.";

struct Header {
    directed: bool,
    is_named: bool,
    vertices: u64,
    edges: u64,
}

impl Header {
    /// R writes an id before the four letters.
    fn of(line: &str) -> Option<Self> {
        let is_letters = |word: &&str| word.len() == 4 && word.starts_with(['U', 'D']);
        let mut words = words(line.strip_prefix("IGRAPH ")?).skip_while(|word| !is_letters(word));
        let letters = words.next()?;
        let (vertices, edges) = (whole_number(words.next()?)?, whole_number(words.next()?)?);
        Some(Self { directed: letters.starts_with('D'), is_named: letters.contains('N'), vertices, edges })
    }
}

pub(super) fn begins(text: Text) -> bool {
    text.lines().next().and_then(Header::of).is_some()
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let first = text.line().unwrap_or(text.rest);
    let header = Header::of(first).ok_or_else(|| text.fault(first, "this is not igraph's summary", HINT))?;
    Graph::empty(header.vertices, options.limit)?;
    let joint = if header.directed { "->" } else { "--" };
    let mut named = Named::new(Options { directed: header.directed, ..options });
    // Python counts from 0. R counts from 1, and starts each line with an index.
    let mut first_number = 0;
    let mut in_edges = false;
    let mut head = None;
    while let Some(line) = text.line_if(|line| Header::of(line).is_none()) {
        if line.starts_with("+ ") || !in_edges {
            in_edges = line.starts_with("+ edges");
            continue;
        }
        let index = line.strip_prefix('[').and_then(|line| line.split_once(']'));
        let edges = index.filter(|(index, _)| whole_number(index).is_some()).map_or(line, |(_, edges)| edges);
        first_number |= u64::from(edges.len() < line.len());
        // The last word before a joint heads the words after it.
        let mut parts = edges.split(joint).peekable();
        while let Some(part) = parts.next() {
            let mut labels: Vec<&str> =
                part.split(|c| c == ',' || is_space(c)).filter(|label| !label.is_empty()).collect();
            let next_head = parts.peek().map(|_| labels.pop());
            for label in labels {
                let edge = [
                    head.ok_or_else(|| text.fault(label, "this is in no edge", HINT))?,
                    named.vertex(label)?,
                ];
                named.graph.push_listed(edge)?;
            }
            if let Some(label) = next_head {
                head = Some(
                    named
                        .vertex(label.ok_or_else(|| text.fault(line, "this edge has only one end", HINT))?)?,
                );
            }
        }
    }
    if !header.is_named {
        (first_number..first_number + header.vertices)
            .try_for_each(|number| named.vertex(&number.to_string()).map(drop))?;
    }
    let mut graph = named.finish(text)?;
    if !header.directed && graph.edges.len() as u64 != header.edges && graph.unreturned().is_empty() {
        graph = graph.halved();
    }
    if [graph.vertices, graph.edges.len()].map(|count| count as u64) != [header.vertices, header.edges] {
        let message = format!(
            "igraph's counts are not those of the {} vertices and {} edges below",
            graph.vertices,
            graph.edges.len()
        );
        return Err(text.fault(first, message, HINT));
    }
    Ok(graph.within_limit()?.read_as(InputFormat::Neighbours))
}
