//! TSPLIB's Hamiltonian cycle problems, as specified by Reinelt.

use hamlift_base::{Result, text::counted};

use super::{
    Options,
    build::Numbered,
    text::{Text, WHOLE, folded, is_space, real_number, uncommented, words},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "HCP has a line “DIMENSION : N”, then EDGE_DATA_SECTION, the edges, and -1.";

/// The keywords whose values do not bear on the graph.
const REMARKS: [&str; 6] =
    ["NAME", "COMMENT", "DISPLAY_DATA_TYPE", "NODE_COORD_TYPE", "EDGE_WEIGHT_TYPE", "EDGE_WEIGHT_FORMAT"];

/// A line's keyword in capitals, and its value.
pub(crate) fn entry(line: &str) -> (String, &str) {
    let parts = |c| c == ':' || is_space(c);
    let (keyword, value) = line.split_at(line.find(parts).unwrap_or(line.len()));
    (keyword.to_ascii_uppercase(), value.trim_start_matches(parts))
}

fn is_data(line: &str) -> bool {
    !line.starts_with(char::is_alphabetic)
}

/// Whether the lines before any numbers have one of TSPLIB's own keywords. `name: …` alone may be a vertex's list.
pub(super) fn begins(text: Text) -> bool {
    for line in text.lines().take_while(|line| !is_data(line)) {
        match entry(line) {
            (keyword, value) if keyword == "DIMENSION" => return value.starts_with(char::is_numeric),
            (keyword, _) if keyword.starts_with("EDGE_DATA_") || keyword.ends_with("_SECTION") => {
                return true;
            }
            (keyword, value) if keyword == "TYPE" && value.starts_with("HCP") => return true,
            (keyword, _) if keyword == "TYPE" || REMARKS.contains(&keyword.as_str()) => {}
            _ => return false,
        }
    }
    // A file that is cut short in its heading.
    text.lines().next().is_some_and(|line| line.starts_with("NAME")) && !text.lines().any(is_data)
}

pub(super) fn read(text: &mut Text, mut options: Options) -> Result<Graph> {
    let mut numbered = None;
    let mut by_lists = false;
    let mut has_edges = false;
    let mut fixed_heading = None;
    // Without an EOF, the next graph's first keyword ends this one.
    let starts_another = |line: &str| matches!(entry(line).0.as_str(), "NAME" | "TYPE" | "DIMENSION");
    while let Some(line) = text.line_if(|line| !(has_edges && starts_another(line))) {
        let (keyword, value) = entry(line);
        let value = uncommented(value);
        let is = |name: &str| words(value).next().is_some_and(|word| word.eq_ignore_ascii_case(name));
        let too_soon = || text.fault(line, "no DIMENSION comes before this section", HINT);
        match keyword.as_str() {
            "EOF" => break,
            "TYPE" if is("HCP") => {}
            "TYPE" if is("DHCP") => options.directed = true,
            "TYPE" => {
                return Err(text.fault(value, format!("the TYPE is “{value:.40}”"), "Only HCP is read."));
            }
            "DIMENSION" if numbered.is_none() => {
                numbered = Some(Numbered::new(text.whole_number(value)?, options)?)
            }
            "EDGE_DATA_FORMAT" if !has_edges && (is("ADJ_LIST") || is("EDGE_LIST")) => {
                by_lists = is("ADJ_LIST")
            }
            // Some published files spell it EDGE_DATA_SELECTION.
            "EDGE_DATA_SECTION" | "EDGE_DATA_SELECTION" if !has_edges && value.is_empty() => {
                let numbered = numbered.as_mut().ok_or_else(too_soon)?;
                section(text, line, by_lists, numbered, Numbered::join)?;
                has_edges = true;
            }
            "FIXED_EDGES_SECTION" | "FIXED_EDGES" if value.is_empty() => {
                let numbered = numbered.as_mut().ok_or_else(too_soon)?;
                section(text, line, false, numbered, Numbered::fix)?;
                fixed_heading = Some(line);
            }
            "DISPLAY_DATA_SECTION" | "NODE_COORD_SECTION" => skip_coordinates(text)?,
            keyword if REMARKS.contains(&keyword) => {}
            _ if is_data(line) => return Err(text.fault(line, "these numbers are in no section", HINT)),
            _ => return Err(text.fault(line, "this line does not belong here in HCP", HINT)),
        }
    }
    let numbered = numbered
        .filter(|_| has_edges)
        .ok_or_else(|| text.fault_here("there is no EDGE_DATA_SECTION", HINT))?;
    let graph =
        Graph { directed: options.directed, ..numbered.finish() }.without_repeats().read_as(InputFormat::Hcp);
    match fixed_heading {
        Some(heading) => with_fixed_edges(graph, text, heading),
        None => Ok(graph),
    }
}

/// Gives `add` the pairs of a section, or the edges of lists that each end with -1. Another -1 ends the section.
fn section(
    text: &mut Text,
    heading: &str,
    by_lists: bool,
    numbered: &mut Numbered,
    add: fn(&mut Numbered, [u32; 2]) -> Result<()>,
) -> Result<()> {
    while let Some(line) = text.line_if(is_data) {
        let mut words = uncommented(line).split(|c| c == ',' || is_space(c)).filter(|word| !word.is_empty());
        let is_end = |word: &str| word == "-1" || !word.is_ascii() && folded(word) == "-1";
        while let Some(first) = words.next() {
            if is_end(first) {
                return words
                    .next()
                    .map_or(Ok(()), |word| Err(text.fault(word, "this follows the last -1", HINT)));
            }
            let from = numbered.vertex(text, first)?;
            loop {
                let to = match words.next() {
                    Some(word) if by_lists && is_end(word) => break,
                    Some(word) if !is_end(word) => numbered.vertex(text, word)?,
                    _ if by_lists => {
                        return Err(text.fault(
                            line,
                            "this list does not end with -1",
                            "End each line of an ADJ_LIST with -1.",
                        ));
                    }
                    _ => return Err(text.fault(line, "this edge has only one end", HINT)),
                };
                add(numbered, [from, to])?;
                if !by_lists {
                    break;
                }
            }
        }
    }
    match text.lines().next() {
        Some(line) if entry(line).0 == "EOF" => Ok(()),
        Some(line) => Err(text.fault(line, "this is not an edge", HINT)),
        None => Err(text.fault(heading, "the edges end with neither -1 nor EOF", WHOLE)),
    }
}

fn skip_coordinates(text: &mut Text) -> Result<()> {
    while let Some(line) = text.line_if(is_data) {
        let is_point =
            matches!(words(line).count(), 3 | 4) && words(line).all(|word| real_number(word).is_some());
        if !is_point && line != "-1" {
            return Err(text.fault(line, "this is not a vertex with its coordinates", HINT));
        }
    }
    Ok(())
}

/// Checks that the fixed edges are edges. Those are sorted.
fn with_fixed_edges(mut graph: Graph, text: &Text, heading: &str) -> Result<Graph> {
    if !graph.directed {
        graph.fixed.iter_mut().for_each(|edge| edge.sort_unstable());
    }
    graph.fixed.sort_unstable();
    graph.fixed.dedup();
    if let Some(edge) = graph.fixed.iter().find(|edge| graph.edges.binary_search(edge).is_err()) {
        let [from, to] = edge.map(|end| graph.label(end as usize));
        let message = format!("the fixed edge {from} {to} is not an edge of the graph");
        return Err(text.fault(heading, message, "List it in EDGE_DATA_SECTION too."));
    }
    if !graph.fixed.is_empty() {
        let fixed = counted(graph.fixed.len() as u64, "fixed edge");
        graph
            .notes
            .push(format!("The file has {fixed}, which a cycle must use. No format but HCP marks them."));
    }
    Ok(graph)
}
