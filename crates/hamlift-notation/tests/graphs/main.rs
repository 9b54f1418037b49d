//! Graphs as text: what is read, what is refused, and what is written.

mod damage;
mod formats;
mod refusals;
mod walks;
mod writers;

use hamlift_base::{Control, Result};
use hamlift_notation::graph::{Format, Graph, write::export_graph};

/// The edges by their labels, sorted, and then the isolated vertices.
fn shown(graph: &Graph) -> String {
    let ordered = |[a, b]: [usize; 2]| if graph.is_directed() { [a, b] } else { [a.min(b), a.max(b)] };
    let mut edges: Vec<_> = graph.edges().map(ordered).collect();
    edges.sort_unstable();
    let joint = if graph.is_directed() { '>' } else { '-' };
    let isolated = (0..graph.vertices()).filter(|vertex| !edges.as_flattened().contains(vertex));
    let edges = edges.iter().map(|&[a, b]| format!("{}{joint}{}", graph.label(a), graph.label(b)));
    edges.chain(isolated.map(|vertex| graph.label(vertex).to_string())).collect::<Vec<_>>().join(" ")
}

fn parsed(text: &str) -> Graph {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn written(graph: &Graph, format: Format) -> Result<String> {
    let mut text = String::new();
    export_graph(graph, format, &mut text, &mut Control::new()).map(|()| text)
}

/// Asserts all the pairs at once, so that one run shows every failure.
fn assert_all(results: impl IntoIterator<Item = (String, bool)>) {
    let failures: Vec<String> = results.into_iter().filter(|(_, ok)| !ok).map(|(what, _)| what).collect();
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(40)].join("\n")
    );
}
