//! DIMACS: comments `c …`, a line `p edge VERTICES EDGES`, and edges `e U V` or arcs `a U V`.

use hamlift_base::Result;

use super::{
    Options,
    build::Numbered,
    text::{Text, exactly, real_number, uncommented, whole_number, words},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "DIMACS has a line “p edge VERTICES EDGES”, and then a line “e U V” for each edge.";

fn is_comment(line: &str) -> bool {
    line.starts_with('c')
}

fn is_problem(line: &str) -> bool {
    line.starts_with('p') && words(line).next() == Some("p")
}

/// The kind of problem, the vertices and the edges.
fn problem(line: &str) -> Option<[&str; 3]> {
    let line = uncommented(line.strip_prefix('p').filter(|_| is_problem(line))?);
    exactly(line).or_else(|| exactly(line).map(|[vertices, edges]| ["edge", vertices, edges]))
}

pub(super) fn begins(text: Text) -> bool {
    let first = text.lines().find(|line| !is_comment(line));
    first
        .and_then(problem)
        .is_some_and(|[_, counts @ ..]| counts.iter().all(|count| whole_number(count).is_some()))
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    while text.line_if(is_comment).is_some() {}
    let line = text.line().ok_or_else(|| text.expected("the “p” line", HINT))?;
    let [kind, vertices, edges] =
        problem(line).ok_or_else(|| text.fault(line, "this is not the “p” line", HINT))?;
    if kind.ends_with("cnf") || kind == "sat" {
        return Err(text.fault(kind, "this is a formula, and no graph", HINT));
    }
    let declared = text.whole_number(edges)?;
    let mut numbered = Numbered::new(text.whole_number(vertices)?, options)?;
    let mut has_arcs = None;
    let mut has_weights = false;
    while let Some(line) = text.line_if(|line| !is_problem(line)) {
        let mut words = words(uncommented(line)).peekable();
        // The PACE challenges leave out the letter.
        let is_arc = match words.next_if(|word| word.starts_with(char::is_alphabetic)) {
            _ if is_comment(line) => continue,
            // The weights of vertices, their coordinates, and the generator's parameters.
            Some("n" | "d" | "v" | "x") => continue,
            Some("e") | None => false,
            Some("a") => true,
            Some(_) => return Err(text.fault(line, "this is not an edge", HINT)),
        };
        if *has_arcs.get_or_insert(is_arc) != is_arc {
            return Err(text.fault(
                line,
                "the graph has both edges and arcs",
                "Write each edge as two arcs.",
            ));
        }
        let (Some(from), Some(to)) = (words.next(), words.next()) else {
            return Err(text.fault(line, "this edge has only one end", HINT));
        };
        let edge = [numbered.vertex(text, from)?, numbered.vertex(text, to)?];
        numbered.join(edge)?;
        // An edge may have a weight, and an arc two bounds and a cost.
        let most = if is_arc { 3 } else { usize::from(line.starts_with('e')) };
        for (index, word) in words.enumerate() {
            if index >= most || real_number(word).is_none() {
                return Err(text.fault(word, format!("“{word:.40}” follows the ends of an edge"), HINT));
            }
            has_weights = true;
        }
    }
    let mut graph = numbered.finish().read_as(InputFormat::Dimacs);
    graph.directed |= has_arcs.unwrap_or(matches!(kind, "sp" | "max" | "min" | "arc"));
    // Some published files count each edge once and list it from both ends.
    let listed = graph.edges.len() as u64;
    if listed != declared && !(listed / 2 == declared && graph.is_listed_both_ways()) {
        let message = format!("{declared} edges are declared, and {listed} follow");
        return Err(text.fault(edges, message, "Check that the file is whole, or correct the count."));
    }
    if has_weights {
        graph.note_weights();
    }
    Ok(graph.without_repeats())
}
