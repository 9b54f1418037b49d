//! Each way of writing a graph gives that graph.

use hamlift_notation::graph::{Format, Graph, GraphName, Graphs, InputFormat, Label};
use oorandom::Rand32;

use crate::{assert_all, parsed, shown, written};

/// A triangle with a tail, numbered from 0.
pub(crate) const FROM_ZERO: &[&str] = &[
    "Cx",
    ">>graph6<<Cx\n",
    ">>graph6<<\nCx\n",
    "b'Cx'",
    r"b'>>graph6<<Cx\n'",
    ":CcM",
    ">>sparse6<<:CcM\r\n",
    "0 1\n0 2\n1 2\n2 3",
    "0 1, 0 2, 1 2, 2 3",
    "0 1 # first\n0\u{a0}2 #second\n1 2\n2 ３",
    "\u{feff}# a note\r\n0\t1\r\n0\t2\r\n\r\n1\t2\r\n2\t3\r\n",
    "0 1 {}\n0 2 {'weight': 2}\n1 2 {}\n2 3 {}\n",
    "0 1 0,5\n0 2 1,5\n1 2 2,5\n2 3 1,0\n",
    "source,target,weight\n0,1,0.5\n0,2,1.5\n1,2,1\n2,3,1\n",
    "weight,target,source\n3,1,0\n3,2,0\n0,2,1\n1,3,2\n",
    ",source,target\n0,0,1\n1,0,2\n2,1,2\n3,2,3\n",
    ",0,1\n0,0,1\n1,0,2\n2,1,2\n3,2,3\n",
    "\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",0,2\n\"3\",1,2\n\"4\",2,3\n",
    "   source  target\n0       0       1\n1       0       2\n2       1       2\n3       2       3",
    "| from | to |\n|---|---|\n| 0 | 1 |\n| 0 | 2 |\n| 1 | 2 |\n| 2 | 3 |\n",
    "Edges of a graph\nu,v\n0.0,1\n0.0,2\n1.0,2\n2.0,3\n",
    "Petersen\n0 1\n0 2\n1 2\n2 3",
    "0E+00,1E+00\n0E+00,2E+00\n1E+00,2E+00\n2E+00,3E+00\n",
    "sep=;\n0;1\n0;2\n;\n1;2\n2;3\n",
    "0-1, 0-2, 1-2, 2-3",
    "1–0–2–1, 2–3",
    "0 -- 1\n0 -- 2\n1 - 2\n2 -- 3",
    "[(0, 1), (0, 2), (1, 2), (2, 3)]",
    "(0, 1)\n(0, 2)\n(1, 2)\n(2, 3)",
    "(0, 1), (0, 2),\n(1, 2), (2, 3)",
    "[(0, 1, None), (0, 2, None), (1, 2, None), (2, 3, None)]",
    "EdgeDataView([(0, 1, {}), (0, 2, {'weight': 1}), (1, 2, {}), (np.int64(2), 3, {})])",
    "[[0,1],[0,2],\n [1,2],[2,3]]",
    "[[1, 2], [0, 2], [0, 1, 3], [2]]",
    "G = Graph({0: [1, 2], 1: [2], 2: [3]})",
    r#"{"0": {"1": {}, "2": {}}, "1": {"0": {}, "2": {}}, "2": {"0": {}, "1": {}, "3": {}}, "3": {"2": {}}}"#,
    "#python\n# GMT\n0 1 2\n1 2\n2 3\n3\n",
    "0: 1, 2; 1: 2; 2: 3",
    "\nGraph 1, order 4.\n  0 : 1 2;\n  1 : 0 2;\n  2 : 0 1\n     3;\n  3 : 2;\n",
    "\nGraph 1, order 4.\n4 4\n0 1  0 2  1 2  2 3\n",
    "4 4\n0 1\n0 2\n1 2\n2 3",
    "IGRAPH U--- 4 4 --\n+ edges:\n0 -- 1 2     2 -- 0 1 3\n1 -- 0 2     3 -- 2",
    "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n",
    "[0 1 1 0]\n[1 0 1 0]\n[1 1 0 1]\n[0 0 1 0]\n",
    "A = [0 1 1 0; 1 0 1 0; 1 1 0 1; 0 0 1 0];",
    "array([[0., 1., 1., 0.],\n       [1., 0., 1., 0.],\n       [1., 1., 0., 1.],\n       [0., 0., 1., 0.]])",
    ",0,1,2,3\n0,0,1,1,0\n1,1,0,1,0\n2,1,1,0,1\n3,0,0,1,0\n",
    "4\n0110\n1010\n1101\n0010\n",
    "```\n0 1\n0 2\n1 2\n2 3\n```",
    "p edge 4 4\ne 0 1\ne 0 2\ne 1 2\ne 2 3\n",
    "/* a */ strict GRAPH \"g\" { rankdir=LR; node [shape=box]\n0:n -- {1 2}; \"1\" -- 2 -- 3 [w=<a<b>c>] // b\n 2--1 }",
    "Creator \"x\"\ngraph\n[\n node [ id 0 graphics [ id 7 ] ] node [ id 1 ] node [ id 2 ] node [ id 3 ]\n edge [ source 0 target 1 ] edge [ source 0 target 2 ] edge [ target 1 source 2 ] edge [ source 2 target 3 ] ]",
    r#"{"nodes":[{"id":0},{"id":1},{"id":2},{"id":3}],"links":[{"source":0,"target":1},[0,2],[1,2],{"target":2,"source":3}]}"#,
];

/// The same, numbered from 1.
pub(crate) const FROM_ONE: &[&str] = &[
    "1 2\n1 3\n2 3\n3 4\n",
    "1: 2 3\n2: 1 3\n3: 1 2 4\n4: 3\n",
    "N=4\n1: 2 3 0\n2: 1 3 0\n3: 1 2 4 0\n4: 3 0\n",
    "[ [ 2 .. 3 ], [ 1, 3 ], [ 1, 2, 4 ], [ 3 ] ]",
    "Graph[{1 <-> 2, 1 <-> 3, 2 <-> 3, 3 <-> 4}]",
    "% METIS\n4 4\n2 3\n1 3\n1 2 4\n3\n",
    "4 4 011\n9 2 5 3 6\n9 1 5 3 7\n9 1 6 2 7 4 8\n9 3 8\n",
    "cFILE: paw\np edge 4 4\nd 2 euclid\nv 1 0.5 2\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n",
    "c compare LCF [5,-5]^7\np edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n",
    "%%MatrixMarket matrix coordinate real symmetric\n% x\n4 4 5\n2 1 .5\n3 1 2\n3 2 -1\n4 1 0\n4 3 7\n",
    "NAME : paw\nCOMMENT : 4 vertices\nTYPE : HCP\nDIMENSION : 4\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n 1 2\n 1 3\n 2 3\n 3 4\n-1\nEOF\n",
    "DIMENSION: 4\nEDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 3 -1\n2 3 -1\n3 4 -1\n-1\n",
    "DIMENSION: 4\nFIXED_EDGES_SECTION\n2 1\n-1\nEDGE_DATA_SECTION\n1 2\n1 3\n2 3\n3 4\n-1\nDISPLAY_DATA_SECTION\n1 0 0\n2 0 1\n3 1 1\n4 2.5 1\nEOF",
    "rec( adjacencies := [ [ 2, 3 ], [ 1, 3 ], [ 1, 2, 4 ], [ 3 ] ], group := Group(()), isGraph := true, order := 4 )",
];

/// Texts with what they hold.
pub(crate) const OTHERS: &[(&str, &str)] = &[
    ("1 2\n2 3\n3 01", "1-2 2-3 3-01"),
    ("000 001\n001 011\n011 010\n010 000", "000-001 000-010 001-011 011-010"),
    ("A,B\nB,C#\nC#,A", "A-B A-C# B-C#"),
    ("a #1,b\nb,#2\n#2,a #1\n#2,50%\n", "a #1-b a #1-#2 b-#2 #2-50%"),
    ("u,v\nv,w\nw,u", "u-v u-w v-w"),
    ("Oslo Łódź\n\"New York\" Oslo", "Oslo-Łódź Oslo-New York"),
    ("Air routes\nFrom,To\nOslo,O’Hare\nNew York,Oslo", "Oslo-O’Hare Oslo-New York"),
    ("New York: Oslo, Bergen\nOslo: Bergen", "New York-Oslo New York-Bergen Oslo-Bergen"),
    ("0,0 0,1\n0,1 1,1", "0,0-0,1 0,1-1,1"),
    ("x-ray y-axis\ny-axis z\nz x-ray", "x-ray-y-axis x-ray-z y-axis-z"),
    ("3 3\na b\nb c\nc a", "a-b a-c b-c"),
    ("[((0, 0), (1, 0)), ((1, 0), (1, 1))]", "(0, 0)-(1, 0) (1, 0)-(1, 1)"),
    ("((0, 0), (1, 0))\n((1, 0), (1, 1))", "(0, 0)-(1, 0) (1, 0)-(1, 1)"),
    ("(0, 0) (1, 0)\n(1, 0) (1, 1)", "(0, 0)-(1, 0) (1, 0)-(1, 1)"),
    (r#"[["\u0141", "\ud83d\ude00"], ["\u0141", "a\"b"]]"#, "Ł-😀 Ł-a\"b"),
    ("4 bcd,adc,abd,acb", "a-b a-c a-d b-c b-d c-d"),
    ("graph { a -- b; c }", "a-b c"),
    ("a b\nb 01", "a-b b-01"),
    ("4 1\n2\n1\n\n\n", "1-2 3 4"),
    ("johnson:3,2", "{2,3}-{1,3} {2,3}-{1,2} {1,3}-{1,2}"),
    ("middle-levels:1", "{1}-{1,3} {1}-{1,2} {2}-{2,3} {2}-{1,2} {3}-{2,3} {3}-{1,3}"),
    ("kneser:2,1", "{1}-{2}"),
    (">>digraph6<<\n&DI?AO?", "0>2 0>4 3>1 3>4"),
    ("# directed\n1 0\n0 1\n1 2", "0>1 1>0 1>2"),
    ("1 -> 0 -> 2", "0>2 1>0"),
    ("digraph { b -> a }", "b>a"),
    (
        "graph [ directed 1 node [ id 1 label \"&#321;\" ] node [ id 2 label \"b\" ] edge [ source 2 target 1 ] ]",
        "b>Ł",
    ),
    ("p sp 2 1\na 2 1 7", "2>1"),
    ("%%MatrixMarket matrix coordinate pattern general\n2 2 1\n2 1", "2>1"),
    ("Source,Target,Type\nb,a,Directed\n", "b>a"),
    ("DiGraph({1: [0], 0: []})", "1>0"),
    ("Digraph([ [ 2 ], [ 3 ], [ 1, 2 ] ])", "1>2 2>3 3>1 3>2"),
    ("OutEdgeView([(1, 0)])", "1>0"),
    (
        r#"<graphml><graph edgedefault="directed"><edge source="b" target="a"/><node id="a"/><node id="b"/></graph></graphml>"#,
        "b>a",
    ),
];

#[test]
fn each_tool_s_way_of_writing_gives_its_graph() {
    let from_zero = FROM_ZERO.iter().map(|&text| (text, "0-1 0-2 1-2 2-3"));
    let from_one = FROM_ONE.iter().map(|&text| (text, "1-2 1-3 2-3 3-4"));
    assert_all(from_zero.chain(from_one).chain(OTHERS.iter().copied()).flat_map(|(text, expected)| {
        [text.to_owned(), text.replace("\r\n", "\n").replace('\n', "\r\n")].map(|text| {
            let read = text.parse::<Graph>().map(|graph| shown(&graph));
            (format!("{text:?} gave {read:?}"), read.as_deref() == Ok(expected))
        })
    }));
}

#[test]
fn famous_graphs_in_other_forms() {
    let heawood = [
        "[5,-5]^7",
        "[5, −5]⁷",
        "$[5,-5]^{7}$",
        "[5,\n-5]^7",
        "G2 = nx.LCF_graph(14, [5,-5], 7)",
        "Heawood graph",
    ];
    heawood.iter().for_each(|code| assert_eq!(shown(&parsed(code)), shown(&parsed("heawood")), "{code}"));
    for (text, format, vertices, edges) in [
        (
            "10 15\n2 5 6\n1 3 7\n2 4 8\n3 5 9\n1 4 10\n1 8 9\n2 9 10\n3 6 10\n4 6 7\n5 7 8",
            InputFormat::Metis,
            10,
            15,
        ),
        ("[[2,3,5],[1,4,6],[1,4,7],[2,3,8],[1,6,7],[2,5,8],[3,5,8],[4,6,7]]", InputFormat::Neighbours, 8, 12),
        ("[[1,3],[0,2],[1,3],[0,2]]", InputFormat::Neighbours, 4, 4),
        (r"b':McEDQPJAPgCe\\LArMaGd~\n'", InputFormat::Sparse6, 14, 21),
        ("FLCF?", InputFormat::Graph6, 7, 7),
    ] {
        let input = parsed(text).input();
        assert_eq!((input.format, input.vertices, input.edges), (format, vertices, edges), "{text}");
    }
    for name in GraphName::famous().chain(GraphName::families()) {
        assert!(parsed(name.text).vertices() > 3, "{}", name.text);
    }
}

#[test]
fn labels_are_numbers_only_if_all_are() {
    assert_eq!(parsed("20 10").label(0), Label::Number(10));
    assert_eq!(parsed("2 01").label(0), Label::Name("2".into()));
    assert_eq!(parsed("2 01").vertex(&Label::Number(2)), Some(0));
    let labelled = |labels: [u64; 2]| Graph::labelled(labels.map(Label::Number).into(), [[0, 1]]);
    assert_eq!(shown(&labelled([7, 3]).unwrap()), "7-3");
    assert!(labelled([7, 7]).is_err());
}

fn all(bytes: &[u8]) -> Vec<String> {
    Graphs::new(bytes)
        .map(|graph| graph.map_or_else(|error| error.to_string(), |graph| shown(&graph)))
        .collect()
}

#[test]
fn a_file_of_several_gives_each() {
    assert_eq!(all(b":BcN\n;\n;o\n"), ["0-1 0-2 1-2", "0-1 0-2 1-2", "0-1 1-2"]);
    assert!(all(b">>graph6<<").is_empty() && all(b"# nothing\n\n").is_empty());
    assert_eq!(all(b"graph { 0 -- 1 }\ndigraph { 1 -> 0 }"), ["0-1", "1>0"]);
    assert_eq!(all(b"0: 1\n1: 0\n\n0: 2\n1:\n2: 0"), ["0-1", "0-2 1"]);
    assert_eq!(all(b"011\n100\n100\n\n010\n101\n010\n"), ["0-1 0-2", "0-1 1-2"]);
    assert_eq!(all(b"[[0,1],[1,2]]\n[[0,2],[1,2]]\n"), ["0-1 1-2", "0-2 1-2"]);
    assert_eq!(all(b">>planar_code le<<\x02\x02\0\x01\0\0\x02\0\x02\0\0\0\x01\0\0\0"), ["1-2", "1-2"]);
    assert!(all(b"p edge 2 1\ne 1 2\np edge 2 1\ne 1 3")[1].starts_with("line 4, column 5"));
}

#[test]
fn every_encoding_gives_the_same_graph() {
    for text in ["Zürich,Genève\nGenève,Köln\n", "a é\n", "Bw\r\nCx\r\n"] {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin] {
            assert_eq!(all(&bytes), all(text.as_bytes()), "{bytes:?}");
        }
    }
}

#[test]
fn the_format_or_the_extension_settles_a_doubt() {
    let text = "5 5\n2 5\n1 3\n2 4\n3 5\n1 4\n".as_bytes();
    let read = |graphs: Graphs| graphs.only().map(|graph| shown(&graph)).map_err(|error| error.to_string());
    assert!(read(Graphs::new(text)).unwrap_err().contains("both METIS and a list of edges"));
    assert_eq!(read(Graphs::new(text).file_name("c5.GRAPH")).unwrap(), "1-2 1-5 2-3 3-4 4-5");
    assert_eq!(
        read(Graphs::new(text).format(InputFormat::Edges).file_name("c5.graph")).unwrap(),
        "1-3 1-4 2-4 2-5 3-5"
    );
    assert!(read(Graphs::new(&b"1 2\n2 3"[..]).file_name("g.graph")).unwrap_err().contains("extension"));
    assert_eq!(read(Graphs::new(&b":An"[..]).file_name("g.g6")).unwrap(), "0-1");
    assert!(read(Graphs::new(&b":An"[..]).format(InputFormat::Graph6)).is_err());
    assert_eq!(read(Graphs::new(&b"0 1 0\n0 0 1\n1 0 0"[..]).directed(true)).unwrap(), "0>1 1>2 2>0");
    assert_eq!(read(Graphs::new(&b"0: 1\n1: 2\n2: 0"[..]).directed(true)).unwrap(), "0>1 1>2 2>0");
    assert!(read(Graphs::new(&b"graph { a -- b }"[..]).directed(true)).is_err());
    for name in InputFormat::NAMES {
        assert_eq!(serde_json::to_value(name.parse::<InputFormat>().unwrap()).unwrap(), *name);
    }
}

pub(crate) const AWKWARD: [&str; 16] = [
    "01",
    "1",
    "C#",
    "(0, 1)",
    "Łódź",
    "a b",
    "\"",
    "back\\",
    "<&>",
    "#1",
    "a,b",
    "->",
    "{1,2}",
    "",
    "line\nbreak",
    "\\N'",
];

#[test]
fn what_is_written_is_read_back() {
    let mut random = Rand32::new(6);
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut failures = Vec::new();
    for round in 0..1500 {
        let vertices = 1 + below(if round % 10 == 0 { 80 } else { 6 });
        let edges: Vec<_> =
            (0..below(2 * vertices + 2)).map(|_| [below(vertices), below(vertices)]).collect();
        let numbered = Graph::new(vertices, edges.clone()).unwrap();
        let first = below(AWKWARD.len());
        let name =
            |vertex: usize| AWKWARD.get(first + vertex).map_or(format!("v{vertex}"), |&name| name.into());
        let named =
            Graph::labelled((0..vertices).map(|vertex| Label::Name(name(vertex))).collect(), edges).unwrap();
        let [numbered, named] =
            [numbered, named].map(|graph| if round % 3 == 0 { graph.directed() } else { graph });
        for format in Format::NAMES.iter().map(|name| name.parse().unwrap()) {
            let keeps_labels = matches!(format, Format::Dot | Format::Graphml | Format::Gap);
            let text = match written(&named, format) {
                Ok(text) => text,
                Err(error) => {
                    assert!(
                        error.to_string().contains("cannot hold")
                            && !matches!(format, Format::Dot | Format::Graphml)
                    );
                    continue;
                }
            };
            let unlabelled = |graph: Graph| {
                let bare = Graph::new(graph.vertices(), graph.edges()).unwrap();
                if graph.is_directed() { bare.directed() } else { bare }
            };
            let read = text.parse().map(|graph| shown(&if keeps_labels { graph } else { unlabelled(graph) }));
            let ok = read == Ok(shown(if keeps_labels { &named } else { &numbered }));
            failures.extend((!ok).then(|| (format!("{text:?} gave {read:?}"), false)));
        }
    }
    assert_all(failures);
    let fixed = parsed(FROM_ONE.iter().find(|text| text.contains("FIXED")).unwrap());
    assert!(parsed(&written(&fixed, Format::Hcp).unwrap()).fixed_edges().eq([[0, 1]]));
}
