//! What NetworkX, igraph, pandas, SciPy and nauty write is read as their graph, or refused.

use std::{collections::BTreeSet, process::Command};

use hamlift_notation::graph::{Graph, Graphs};
use serde::Deserialize;

use crate::assert_all;

/// A line of `writers.py`.
#[derive(Deserialize)]
struct Case {
    writer: String,
    /// Each byte as a character.
    bytes: String,
    extension: String,
    /// What the form keeps of the graph.
    vertices: Vec<String>,
    edges: Vec<[usize; 2]>,
    directed: bool,
    /// The form shows that it is directed, so the reader need not be told.
    marked: bool,
    /// With its extension, it may not be refused.
    required: bool,
}

type Shape = (bool, BTreeSet<String>, BTreeSet<[String; 2]>);

/// Tuples are compared without their punctuation, which each writer chooses.
fn shape(directed: bool, labels: Vec<String>, edges: impl Iterator<Item = [usize; 2]>) -> Shape {
    let plain = |label: String| {
        if label.starts_with(['(', '[']) { label.replace(['(', ')', '[', ']', ' '], "") } else { label }
    };
    let labels: Vec<String> = labels.into_iter().map(plain).collect();
    let ends = |edge: [usize; 2]| {
        let mut ends = edge.map(|end| labels[end].clone());
        if !directed {
            ends.sort();
        }
        ends
    };
    (directed, labels.iter().cloned().collect(), edges.map(ends).collect())
}

fn check(lines: &str) {
    assert!(lines.lines().count() > 100);
    assert_all(lines.lines().flat_map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        let bytes: Vec<u8> = case.bytes.chars().map(|c| c as u8).collect();
        let expected = shape(case.directed, case.vertices.clone(), case.edges.iter().copied());
        let of = |graph: Graph| {
            let labels = (0..graph.vertices()).map(|vertex| graph.label(vertex).to_string()).collect();
            shape(graph.is_directed(), labels, graph.edges())
        };
        ["", &case.extension].map(|extension| {
            let graphs = Graphs::new(&bytes[..]).directed(case.directed && !case.marked);
            let read = graphs.file_name(&format!("graph.{extension}")).only().map(of);
            let may_refuse = !case.required || extension != case.extension;
            let ok = read.as_ref().map_or(may_refuse, |read| *read == expected);
            let text = String::from_utf8_lossy(&bytes);
            (
                format!(
                    "{} (.{extension}) {:.300} gave {:.300}",
                    case.writer,
                    format!("{text:?}"),
                    format!("{read:?}")
                ),
                ok,
            )
        })
    }));
}

#[test]
fn the_sample_is_read() {
    check(include_str!("writers.jsonl"));
}

#[test]
fn fresh_graphs_are_read_where_the_writers_are_installed() {
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    let has_writers =
        Command::new(&python).args(["-c", "import networkx, igraph, pandas, scipy, pydot"]).output();
    if !has_writers.is_ok_and(|output| output.status.success()) {
        return eprintln!("skipped: it needs Python with networkx, igraph, pandas, scipy and pydot");
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/graphs/writers.py");
    let rounds = std::env::var("WRITER_ROUNDS").unwrap_or("30".into());
    let output = Command::new(python).args([script, &rounds]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    check(&String::from_utf8(output.stdout).unwrap());
}
