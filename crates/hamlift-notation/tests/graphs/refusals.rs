//! What fits no format, or two, is refused with its line and its cause.

use hamlift_base::Error;
use hamlift_notation::graph::{Graph, Graphs};

use crate::assert_all;

pub(crate) const FAULTY: &[(&str, usize, &str)] = &[
    ("0 1\n1 2\n2\n3 0", 3, "only one end"),
    ("0 1\n1 x\n", 2, "stands among"),
    ("source,target\n#N/A,2\n2,3", 2, "stands among"),
    ("source,target\nabout 1,2\n2,3", 2, "stands among"),
    ("source,target\n1,2\n2,\n", 3, "only one end"),
    ("1 2\n2 3\n3 1.0", 3, "one vertex or two"),
    ("a é\ne\u{301} b", 2, "Unicode"),
    ("a b\nb #c\n#c a", 2, "label or a comment"),
    ("#c,a\na,b\nb,#c", 1, "row or a comment"),
    ("New York Oslo\nOslo Los Angeles", 1, "no weight"),
    ("City,Town\nOslo,Bergen\nBergen,Molde\n", 1, "may be headings"),
    ("x,y,z\n1,2,3\n2,3,1", 1, "which two columns"),
    ("0,0,1\n1,0,4\n2,1,2\n3,2,3", 1, "number the rows"),
    ("a,\"b\nb,c\nc,a", 1, "never closed"),
    ("0-1 1-2\n2-3 3-0", 1, "two edges"),
    ("(0,1) (1,2)\n(2,3) (3,0)", 1, "two edges"),
    ("0 -> 1, 1 -- 2", 1, "both edges and arcs"),
    ("4 5 0 2 0 3 1 2 1 3 2 3", 1, "12 entries"),
    ("G.add_edge(0, 1)\nG.add_edge(1, 2)", 1, "only one end"),
    ("IheA@GUA", 1, "graph6 for 10 vertices"),
    (":An~~", 1, "does not end"),
    (";f", 1, "no graph before"),
    ("petersan", 1, "neither graph6 nor"),
    ("[5,-5]^6.5", 1, "repeats"),
    ("[2,3]^4", 1, "jumps on"),
    ("4 bcd,adc,abd,ac", 1, "in return"),
    ("0 1 0\n0 0 1\n1 0 0", 1, "not symmetric"),
    ("0 1 1\n1 0 1", 1, "matrix"),
    ("0: 1\n1: 2\n2: 0", 1, "in return"),
    ("[[2,3,5],[1,4,6],[1,4,7],[2,3,8],[1,6,7],[2,5,8],[3,5,8],[4,6,1]]", 1, "in return"),
    ("[[1, 2], [0, 2], ..., [0, 1]]", 1, "bracket"),
    (r#"{"source":[0,1],"target":[1,2]}"#, 1, "table of edges"),
    ("10 15\n2 5 6\n1 3 7\n2 4 8", 1, "METIS"),
    ("4 5\n0 1\n0 2\n1 2\n2 3", 1, "5 edges are declared"),
    ("5 4\n1 2\n2 3\n3 4\n5 1", 1, "may be an edge"),
    ("e 1 2\ne 2 3", 1, "DIMACS"),
    ("p edge 3 3\ne 1 2\ne 2 4\ne 1 3", 3, "does not fit"),
    ("p edge 3 2\ne 1 2", 1, "2 edges are declared"),
    ("DIMENSION : 3\nEDGE_DATA_SECTION\n1 2\n", 2, "neither -1 nor EOF"),
    ("DIMENSION : 3\nEDGE_DATA_SECTION\n1 2\n-1\n2 3\nEOF", 5, "no section"),
    (
        "DIMENSION : 3\nEDGE_DATA_FORMAT : ADJ_LIST\nEDGE_DATA_SECTION\n1 2 3\n2 3\n-1\nEOF",
        4,
        "does not end with -1",
    ),
    ("DIMENSION : 3\nEDGE_DATA_FORMAT : ADJ_LIST\nEDGE_DATA_SECTION\n1 2 3 -1\n", 3, "neither -1 nor EOF"),
    ("%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n", 2, "ends after 1"),
    ("%%MatrixMarket matrix coordinate pattern symmetric\n3 3 1\n2 1\n3 1", 4, "follows the end"),
    ("graph { a -- b\n", 2, "ends before"),
    ("graph { a -> b }", 1, "“->”"),
    ("graph [ node [ id 1 ]\nedge [ source 1 target 2 ] ]", 2, "no node has"),
    ("<graphml><graph edgedefault=\"undirected\">\n<node id=\"a\"/>", 2, "ends before"),
    ("{\"nodes\": [{\"id\": 1},\n{\"id\": 1}], \"edges\": []}", 2, "declared twice"),
    ("<?xml version=\"1.0\"?>\n<gexf/>", 2, "GEXF"),
    ("*Vertices 2\n*Edges\n1 2", 1, "Pajek"),
    ("# 0\n1 2\n2 1\n# 1\n2 3\n", 2, "LGL"),
];

#[test]
fn a_fault_is_refused_with_its_line_and_its_cause() {
    assert_all(FAULTY.iter().map(|&(text, line, cause)| {
        let read = text.parse::<Graph>();
        let ok =
            matches!(&read, Err(Error::Syntax(fault)) if fault.line == line && fault.message.contains(cause));
        (format!("{text:?} gave {read:?}"), ok)
    }));
}

#[test]
fn what_is_past_a_limit_or_binary_is_refused() {
    for text in
        ["hypercube:40", "cycle:1000001", "p edge 99999999999999999999 1", ":~~~~~~~~", "[3,-3]^99999999999"]
    {
        assert!(matches!(text.parse::<Graph>(), Err(Error::Limit(_))), "{text}");
    }
    for text in ["0 1\n1 2\n2 3", "graph { a b c d }", "[[],[],[],[]]"] {
        assert!(
            matches!(Graphs::new(text.as_bytes()).max_vertices(3).only(), Err(Error::Limit(_))),
            "{text}"
        );
    }
    let png = Graphs::new(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]).only();
    assert!(png.unwrap_err().to_string().contains("binary"));
}
