//! Formats that are not read. They are known so that a refusal can name them, and so that none passes for rows.

use hamlift_base::Result;

use super::text::{Text, exactly, is_comment, trim, whole_number};

const HINT: &str = "Save the graph in another format, such as GraphML, sparse6 or a list of edges.";

pub(super) fn refuse(text: Text) -> Result<()> {
    let Some(line) = text.lines().next() else { return Ok(()) };
    let start = format!("{line:.40}").to_ascii_lowercase();
    let begins = |keywords: &[&str]| keywords.iter().any(|keyword| start.starts_with(keyword));
    let mut value = text;
    value.skip_assignment();
    let format = match () {
        _ if begins(&["*vertices", "*network", "*arcs", "*edges"]) => "Pajek's format",
        _ if begins(&["leda.graph"]) => "LEDA's format",
        _ if begins(&["dl n=", "dl n =", "dl, n"]) => "UCINET's DL",
        _ if begins(&["nodedef>"]) => "GDF",
        _ if begins(&["(tlp "]) => "Tulip's format",
        _ if begins(&["!graph "]) || begins(&["n="]) && line.ends_with(" g") => "a script for dreadnaut",
        _ if begins(&["\\begin{", "\\documentclass"]) => "LaTeX",
        _ if begins(&["╙", "╟"]) => "a drawing by NetworkX",
        _ if (value.token("Graph") || value.token("Digraph")) && value.token("<") => "a graph of Magma's",
        _ if is_lgl(text) => "LGL",
        _ if text.comments().any(|comment| comment.starts_with("% bip ")) => {
            "a bipartite network of KONECT's"
        }
        _ => return Ok(()),
    };
    Err(text.fault(line, format!("this looks like {format}, which is not read"), HINT))
}

/// In LGL each `# vertex` heads its neighbours, which with weights would pass for edges under comments.
fn is_lgl(mut text: Text) -> bool {
    let head = |line| exactly(line).and_then(|[mark, vertex]| (mark == "#").then_some(vertex));
    let mut lines = std::iter::from_fn(|| text.raw_line()).map(trim).take(1000).peekable();
    let Some(first) = lines.next().and_then(head) else { return false };
    let mut rows = Vec::new();
    let mut heads = vec![first];
    for line in lines {
        match (head(line), exactly::<1>(line), exactly::<2>(line)) {
            (Some(vertex), ..) => heads.push(vertex),
            _ if is_comment(line) => return false,
            (_, Some([vertex]), _) => rows.push(vertex),
            (_, _, Some([vertex, weight])) if weight.parse::<f64>().is_ok() => rows.push(vertex),
            _ => return false,
        }
    }
    // One remark, or a few, may stand among edges between numbers. Edges seldom lead from names to numbers.
    let has_names = heads.len() > 1 && rows.iter().any(|row| whole_number(row).is_none());
    let is_vertex = whole_number(first).is_some() || heads.iter().any(|head| rows.contains(head));
    !rows.is_empty() && (has_names || is_vertex)
}
