//! TSPLIB's Hamiltonian cycle problems, as specified by Reinelt.

use super::{Line, Lines, Numbered};
use crate::graph::Graph;
use hamlift_base::Result;

const HINT: &str = "HCP has a line “DIMENSION : N”, then EDGE_DATA_SECTION, the edges, and -1.";

/// A line's keyword in capitals, and its value.
fn entry(line: &Line) -> (String, &str) {
    let text = line.content();
    let (keyword, value) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
    (keyword.to_ascii_uppercase(), value.trim_start_matches([':', ' ', '\t']))
}

fn is_heading(line: &Line) -> bool {
    match entry(line).0.as_str() {
        "NAME" | "TYPE" | "COMMENT" => line.content().contains(':'),
        keyword => keyword == "DIMENSION" || keyword.starts_with("EDGE_DATA_"),
    }
}

fn is_data(line: &Line) -> bool {
    !line.content().starts_with(char::is_alphabetic)
}

pub(super) fn begins(lines: &mut Lines) -> Result<bool> {
    lines.next_is(is_heading)
}

pub(super) fn read(lines: &mut Lines, limit: usize) -> Result<Graph> {
    let mut numbered = None;
    let mut by_neighbours = false;
    let mut last = None;
    while let Some(line) = lines.next()? {
        let (keyword, value) = entry(&line);
        match keyword.as_str() {
            "TYPE" if !value.to_ascii_uppercase().starts_with("HCP") => {
                return Err(line.fault(value, format!("the TYPE is “{value:.40}”"), "Only HCP is read."));
            }
            "DIMENSION" => numbered = Some(Numbered::new(&line, value, limit)?),
            "EDGE_DATA_FORMAT" => by_neighbours = value.eq_ignore_ascii_case("ADJ_LIST"),
            // Some published files spell it EDGE_DATA_SELECTION.
            _ if keyword.starts_with("EDGE_DATA_SE") => {
                let numbered =
                    numbered.ok_or_else(|| line.fault_in_all("no DIMENSION comes before the edges", HINT))?;
                return section(lines, &line, numbered, by_neighbours);
            }
            _ if is_data(&line) => {
                return Err(line.fault_in_all("no EDGE_DATA_SECTION comes before this", HINT));
            }
            _ => {}
        }
        last = Some(line);
    }
    Err(last.expect("a heading began the graph").fault_in_all("the text ends before EDGE_DATA_SECTION", HINT))
}

/// Pairs of vertices, or lists of a vertex and its neighbours that each end with -1; then what may follow.
fn section(lines: &mut Lines, heading: &Line, mut numbered: Numbered, by_neighbours: bool) -> Result<Graph> {
    let mut tail = None;
    let mut closed = false;
    while let Some(line) = lines.next_if(is_data)? {
        for word in line.words() {
            closed = word == "-1" && (tail.is_none() || by_neighbours);
            if closed {
                tail = None;
                continue;
            }
            let vertex = numbered.vertex(&line, word)?;
            match tail {
                None => tail = Some(vertex),
                Some(from) => {
                    numbered.join([from, vertex])?;
                    tail = tail.filter(|_| by_neighbours);
                }
            }
        }
        if tail.is_some() && !by_neighbours {
            return Err(line.fault_in_all("this edge has only one end", HINT));
        }
    }
    let mut graph = numbered.finish()?;
    if lines.next_if(|line| entry(line).0.starts_with("FIXED_EDGES"))?.is_some() {
        while lines.next_if(is_data)?.is_some() {}
        graph.notes.push("FIXED_EDGES was left out: a cycle need not use those edges.".into());
    }
    closed |= lines.next_if(|line| entry(line).0 == "EOF")?.is_some();
    match lines.next_if(|line| !is_heading(line))? {
        Some(line) => Err(line.fault_in_all("this is not an edge", HINT)),
        None if closed => Ok(graph),
        None => {
            Err(heading
                .fault_in_all("the edges end with neither -1 nor EOF", "Check that the file is whole."))
        }
    }
}
