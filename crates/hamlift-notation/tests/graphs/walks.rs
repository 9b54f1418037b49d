//! Cycles as people give them.

use hamlift_notation::graph::{Graph, Label};

use crate::{assert_all, formats::AWKWARD, parsed};

#[test]
fn vertices_edges_and_tours() {
    let cases = [
        ("C4", "0 1\n2 3", "0 1 2 3"),
        ("C4", "0 -> 1 ->\n2 -> 3 → 0", "0 1 2 3 0"),
        ("C4", "0-1-2-3", "0 1 2 3"),
        ("C4", "(0, 1, 2, 3) # found", "0 1 2 3"),
        ("C4", "0\n1\n2\n3\n-1\n", "0 1 2 3"),
        ("C4", "0 1 2\n1 0", "0 1 2 1 0"),
        ("C4", "{\n \"vertices\": 4,\n \"cycle\": [0, 1, 2, 3]\n}", "0 1 2 3"),
        ("C4", "{{0,1},{1,2},{2,3},{3,0}}", "0 1 2 3 0"),
        ("C4", "[(2, 1), (0, 3), (0, 1), (2, 3)]", "2 1 0 3 2"),
        ("C4", "1 2\n3 0\n0 1\n3 2", "1 2 3 0 1"),
        ("C4", "1-2, 0-1, 3-2", "0 1 2 3"),
        ("C4", "{{0 <-> 1, 1 <-> 2, 2 <-> 3, 3 <-> 0}, {0 <-> 3, 3 <-> 2}}", "0 1 2 3 0|0 3 2"),
        ("C4", "{{0,1},{2,3}}", "0 1|2 3"),
        ("C4", "0 1 2 3\n0 3 2 1\n", "0 1 2 3|0 3 2 1"),
        ("C4", "0\n1\n2\n3\n\n0\n3\n2\n1\n", "0 1 2 3|0 3 2 1"),
        ("C4", "[[0,1,2,3],[0,2,1,3]]", "0 1 2 3|0 2 1 3"),
        ("1-2-3-1", "TYPE : TOUR\nTOUR_SECTION\n1\n2\n3\n-1\n3 2 1 -1\n-1\nEOF", "1 2 3|3 2 1"),
        ("a -> b -> c -> a", "b -> c, a -> b", "a b c"),
        ("O'Hare,New York\nNew York,Oslo", "[O'Hare, \"New York\", 'Oslo']", "O'Hare \"New York\" Oslo"),
        ("O'Hare,New York\nNew York,Oslo", "Oslo -> New York -> O'Hare", "Oslo \"New York\" O'Hare"),
        ("(0, 0) (0, 1)\n(0, 1) (1, 1)", "[(0,0), (0, 1), (1, 1)]", "(0, 0) (0, 1) (1, 1)"),
        ("(0, 0) (0, 1)\n(0, 1) (1, 1)", "[((0, 1), (1, 1)), ((0, 0), (0, 1))]", "(1, 1) (0, 1) (0, 0)"),
        ("johnson:3,1", "{1} {2} {3}", "{1} {2} {3}"),
        ("é a", "e\u{301} a", "é a"),
    ];
    assert_all(cases.map(|(graph, text, expected)| {
        let graph = parsed(graph);
        let spaced = |vertices: &[usize]| Label::spaced(vertices.iter().map(|&vertex| graph.label(vertex)));
        let walks = graph.read_walks(text);
        let read =
            walks.map(|walks| walks.iter().map(|walk| spaced(&walk.vertices)).collect::<Vec<_>>().join("|"));
        (format!("{text:?} gave {read:?}"), read.as_deref() == Ok(expected))
    }));
}

#[test]
fn what_is_no_walk_is_refused() {
    for (text, cause) in [
        ("0 1 2 4", "“4” is not"),
        ("0 01", "“01” is not"),
        ("[0, 1", "never closed"),
        ("TOUR_SECTION\n1 2", "neither"),
        ("", "empty"),
    ] {
        let error = parsed("C4").read_walks(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn any_labels_are_read_back() {
    let labels: Vec<Label> = AWKWARD
        .iter()
        .chain(&["-1", "a", "b", "a-b", "(a", "x)", "<->"])
        .map(|&name| Label::Name(name.into()))
        .collect();
    let graph = Graph::labelled(labels.clone(), []).unwrap();
    for first in 0..labels.len() {
        let walk: Vec<usize> = (first..labels.len()).chain(0..first).collect();
        let text = Label::spaced(walk.iter().map(|&vertex| &labels[vertex]));
        assert_eq!(graph.read_walk(&text), Ok(walk), "{text}");
    }
}
