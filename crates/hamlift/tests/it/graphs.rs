//! Graphs as text: what is read, what is refused, and what is written.

use hamlift::{Control, Error, Format, Graph, GraphName, Graphs, Verdict, check_graph, export_graph};
use oorandom::Rand32;

/// The edges by their labels, sorted.
fn edges(text: &str) -> String {
    let graph: Graph = text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let mut edges: Vec<_> = graph.edges().map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.iter().map(|&[a, b]| format!("{}-{}", graph.label(a), graph.label(b))).collect::<Vec<_>>().join(" ")
}

/// A triangle with a tail, numbered from 0.
const FROM_ZERO: &[&str] = &[
    "Cx",
    ">>graph6<<Cx\n",
    "b'Cx'",
    ":CcM",
    ">>sparse6<<:CcM\r\n",
    "0 1\n0 2\n1 2\n2 3",
    "\u{feff}# a note\r\n0\t1\r\n0\t2\r\n\r\n1\t2\r\n2\t3\r\n",
    "0 1 {}\n0 2 {'weight': 2}\n1 2 {}\n2 3 {}\n",
    "source,target,weight\n0,1,0.5\n0,2,1.5\n1,2,1\n2,3,1\n",
    "Edges of a graph\nu,v\n0E+00,1E+00\n0.0,2.0\n1,2\n2,3\n",
    "0;1\n0;2\n1;2\n2;3\n",
    "0-1, 0-2, 1-2, 2-3",
    "1-0-2-1, 2-3",
    "[(0, 1), (0, 2), (1, 2), (2, 3)]",
    "[(0, 1, None), (0, 2, None), (1, 2, None), (2, 3, None)]",
    "[[0,1],[0,2],\n [1,2],[2,3]]",
    "Graph({0: [1, 2], 1: [2], 2: [3]})",
    "#python\n# GMT\n0 1 2\n1 2\n2 3\n3\n",
    "\nGraph 1, order 4.\n  0 : 1 2;\n  1 : 0 2;\n  2 : 0 1 3;\n  3 : 2;\n",
    "\nGraph 1, order 4.\n4 4\n0 1  0 2  1 2  2 3\n",
    "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n",
    "[0 1 1 0]\n[1 0 1 0]\n[1 1 0 1]\n[0 0 1 0]\n",
    "4\n0110\n1010\n1101\n0010\n",
    "```\n0 1\n0 2\n1 2\n2 3\n```",
    "p edge 4 4\ne 0 1\ne 0 2\ne 1 2\ne 2 3\n",
];

/// The same, numbered from 1.
const FROM_ONE: &[&str] = &[
    "1 2\n1 3\n2 3\n3 4\n",
    "1: 2 3\n2: 1 3\n3: 1 2 4\n4: 3\n",
    "{1 <-> 2, 1 <-> 3, 2 <-> 3, 3 <-> 4}",
    "c a note\np edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n",
    "NAME : paw\nCOMMENT : 4 vertices\nTYPE : HCP\nDIMENSION : 4\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n 1 2\n 1 3\n 2 3\n 3 4\n-1\nEOF\n",
    "DIMENSION: 4\nEDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 3 -1\n2 3 -1\n3 4 -1\n-1\n",
];

#[test]
fn each_tool_s_way_of_writing_gives_the_same_graph() {
    FROM_ZERO.iter().for_each(|text| assert_eq!(edges(text), "0-1 0-2 1-2 2-3", "{text:?}"));
    FROM_ONE.iter().for_each(|text| assert_eq!(edges(text), "1-2 1-3 2-3 3-4", "{text:?}"));
    assert_eq!(edges("Oslo Bergen\n\"New York\" Oslo"), "Bergen-Oslo New York-Oslo");
    assert_eq!(edges("Air routes\nFrom,To\nOslo,Bergen\nNew York,Oslo"), "Bergen-Oslo New York-Oslo");
    for code in ["[5,-5]^7", "[5, −5]⁷", "$[5,-5]^{7}$", "graphs.LCFGraph(14, [5,-5], 7)", "Heawood graph"]
    {
        assert_eq!(edges(code), edges("heawood"), "{code}");
    }
}

#[test]
fn a_fault_is_refused_with_its_line_and_its_cause() {
    for (text, line, cause) in [
        ("0 1\n1 2\n2\n3 0", 3, "only one end"),
        ("0 1\n1 x\n", 2, "stands among"),
        ("source,target\n#N/A,2\n2,3", 2, "stands among"),
        ("source,target\nabout 1,2\n2,3", 2, "stands among"),
        ("0 -> 1", 1, "undirected"),
        ("&C??o", 1, "digraph6"),
        ("IheA@GUA", 1, "graph6 for 10 vertices"),
        ("petersan", 1, "neither graph6 nor"),
        ("[5,-5]^6.5", 1, "repeats"),
        ("[2,3]^4", 1, "jumps on"),
        ("0 1 0\n0 0 1\n1 0 0", 2, "not symmetric"),
        ("p edge 3 3\ne 1 2\ne 2 4\ne 1 3", 3, "does not fit"),
        ("p edge 3 3\ne 1 2", 1, "3 edges are declared"),
        ("DIMENSION : 3\nEDGE_DATA_SECTION\n1 2\n", 2, "neither -1 nor EOF"),
        ("graph { a -- b }", 1, "DOT"),
    ] {
        match text.parse::<Graph>() {
            Err(Error::Syntax(fault)) => {
                assert!(fault.line == line && fault.message.contains(cause), "{fault:?}")
            }
            other => panic!("{text:?} gave {other:?}"),
        }
    }
    for text in
        ["hypercube:40", "cycle:1000001", "p edge 99999999999999999999 1", ":~~~~~~~~", "[3,-3]^99999999999"]
    {
        assert!(matches!(text.parse::<Graph>(), Err(Error::Limit(_))), "{text}");
    }
}

#[test]
fn every_name_is_read() {
    for name in GraphName::famous().chain(GraphName::families()) {
        assert!(name.text.parse::<Graph>().unwrap().vertices() > 3, "{}", name.text);
    }
}

fn written(graph: &Graph, format: Format) -> hamlift::Result<String> {
    let mut text = String::new();
    export_graph(graph, format, &mut text, &mut Control::new()).map(|()| text)
}

fn shape(graph: &Graph) -> (usize, Vec<[usize; 2]>) {
    let mut edges: Vec<_> = graph.edges().map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    (graph.vertices(), edges)
}

#[test]
fn what_is_written_is_read_back() {
    let mut random = Rand32::new(6);
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    for round in 0..3000 {
        let vertices = 1 + below(if round % 10 == 0 { 80 } else { 8 });
        let edges: Vec<_> = (0..below(2 * vertices)).map(|_| [below(vertices), below(vertices)]).collect();
        let graph = Graph::new(vertices, edges).unwrap();
        for format in [Format::Sparse6, Format::Graph6, Format::Hcp, Format::Dimacs, Format::Edges] {
            match written(&graph, format) {
                Ok(text) => assert_eq!(text.parse().map(|read| shape(&read)), Ok(shape(&graph)), "{text}"),
                Err(error) => assert!(format != Format::Sparse6 && error.to_string().contains("cannot hold")),
            }
        }
    }
}

#[test]
fn damaged_text_is_read_or_refused_and_never_a_panic() {
    const PIECES: &str =
        "0 1 9 -1 : ; , - ( ) [ ] { } ' \" = ^ ~ ? # \n \r \t é ⁷ \u{feff} c e p EOF 4294967296";
    let pieces: Vec<&str> = PIECES.split(' ').chain([" ", ""]).collect();
    let others = ["[5,-5]^7", "[4,2;-]^3", "gp:5,2", "K3,3", "star:3", "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}"];
    let samples: Vec<&str> = [FROM_ZERO, FROM_ONE, &others].concat();
    let mut random = Rand32::new(2);
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut read = 0;
    for _ in 0..60_000 {
        let mut text: Vec<char> = samples[below(samples.len())].chars().collect();
        for _ in 0..=below(3) {
            let start = below(text.len() + 1);
            let end = text.len().min(start + [0, 1, 1, 5, 1000][below(5)]);
            text.splice(start..end, pieces[below(pieces.len())].chars());
        }
        let text = String::from_iter(text);
        let graphs =
            std::panic::catch_unwind(|| Graphs::new(text.as_bytes()).max_vertices(200).collect::<Vec<_>>());
        for graph in graphs.unwrap_or_else(|_| panic!("{text:?}")) {
            match graph {
                Ok(graph) => {
                    assert_eq!(
                        shape(&written(&graph, Format::Sparse6).unwrap().parse().unwrap()),
                        shape(&graph)
                    );
                    _ = graph.read_walk(&text);
                    read += 1;
                }
                Err(Error::Syntax(fault)) => assert!(fault.line <= 1 + text.matches(['\n', '\r']).count()),
                Err(_) => {}
            }
        }
    }
    assert!(read > 10_000);
}

#[test]
fn a_list_of_vertices_gets_its_verdict() {
    let square: Graph = "1-2-3-4-1, 1-3".parse().unwrap();
    for (text, verdict) in [
        ("1 2 3 4", Verdict::HamiltonianCycle),
        ("1 -> 2 -> 3 -> 4 -> 1", Verdict::HamiltonianCycle),
        (r#"{"vertices":4,"cycle":[1,2,3,4]}"#, Verdict::HamiltonianCycle),
        ("TYPE : TOUR\nTOUR_SECTION\n1\n2\n3\n4\n-1\nEOF", Verdict::HamiltonianCycle),
        ("[2, 1, 3, 4]", Verdict::HamiltonianPath),
        ("1 2 3", Verdict::Cycle),
        ("1 2", Verdict::Path),
        ("1 2 1", Verdict::Revisits),
        ("1 2 4 3", Verdict::IllegalMove),
    ] {
        let walk = square.read_walk(text).unwrap();
        assert_eq!(check_graph(&square, &walk, &mut Control::new()).unwrap().verdict, verdict, "{text}");
    }
    let named: Graph = "O'Hare,New York\nNew York,Oslo".parse().unwrap();
    assert_eq!(named.read_walk("[O'Hare, \"New York\"] -> 'Oslo'").unwrap(), [1, 0, 2]);
    assert!(square.read_walk("0 1 2 3").unwrap_err().to_string().contains("“0” is not a vertex"));
}
