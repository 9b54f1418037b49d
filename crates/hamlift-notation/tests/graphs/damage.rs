//! Damaged text is never a panic, and a format that checks itself never passes it for another graph.

use hamlift_base::Error;
use hamlift_notation::graph::{Format, Graph, Graphs, InputFormat};
use oorandom::Rand32;

use crate::{
    assert_all,
    formats::{FROM_ONE, FROM_ZERO, OTHERS},
    parsed,
    refusals::FAULTY,
    shown, written,
};

#[test]
fn damaged_text_is_read_or_refused_and_never_a_panic() {
    const PIECES: &str =
        "0 1 9 -1 : ; , - ( ) [ ] { } < > ' \" “ \\ = ^ ~ ? # .. \n \r \t é ⁷ \u{feff} c e p EOF 4294967296";
    let pieces: Vec<&str> = PIECES.split(' ').chain([" ", ""]).collect();
    let mut samples = [FROM_ZERO, FROM_ONE, &["[5,-5]^7", "[4,2;-]^3", "gp:5,2", "K3,3", "star:3"]].concat();
    samples.extend(OTHERS.iter().map(|other| other.0).chain(FAULTY.iter().map(|faulty| faulty.0)));
    let mut random = Rand32::new(2);
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let rounds = std::env::var("FUZZ_RUNS").map_or(30_000, |runs| runs.parse().unwrap());
    let mut read = 0;
    let mut panics = Vec::new();
    for _ in 0..rounds {
        let mut text: Vec<char> = samples[below(samples.len())].chars().collect();
        for _ in 0..=below(3) {
            let start = below(text.len() + 1);
            let end = text.len().min(start + [0, 1, 1, 5, 1000][below(5)]);
            text.splice(start..end, pieces[below(pieces.len())].chars());
        }
        let text = String::from_iter(text);
        let format = InputFormat::NAMES.get(below(5 * InputFormat::NAMES.len()));
        let directed = below(8) == 0;
        let outcome = std::panic::catch_unwind(|| {
            let graphs = Graphs::new(text.as_bytes()).max_vertices(200).directed(directed);
            let graphs = if let Some(name) = format { graphs.format(name.parse().unwrap()) } else { graphs };
            graphs.filter(|graph| is_sound(graph, &text)).count()
        });
        read += outcome.unwrap_or_else(|_| {
            panics.push((format!("{text:?} as {format:?}"), false));
            0
        });
    }
    assert_all(panics);
    assert!(read > rounds / 10);
}

/// Whether a graph was read. It panics if that is not a graph, or if a fault is outside the text.
fn is_sound(graph: &Result<Graph, Error>, text: &str) -> bool {
    match graph {
        Ok(graph) => {
            assert!((0..graph.vertices()).all(|vertex| graph.vertex(&graph.label(vertex)) == Some(vertex)));
            assert!(graph.edges().flatten().all(|end| end < graph.vertices()));
            _ = graph.read_walks(text);
        }
        Err(Error::Syntax(fault)) => assert!(fault.line <= 1 + text.matches(['\n', '\r']).count()),
        Err(_) => {}
    }
    graph.is_ok()
}

/// The graph in each format whose lines check one another.
fn checked_forms(graph: &Graph) -> Vec<String> {
    let (vertices, edges) = (graph.vertices(), graph.edges().len());
    let is_edge = |a, b| graph.edges().any(|edge| edge == [a, b] || edge == [b, a]);
    let lines =
        |line: &dyn Fn(usize) -> String| (0..vertices).map(|vertex| line(vertex) + "\n").collect::<String>();
    let list = |a| (0..vertices).filter(|&b| is_edge(a, b)).map(|b| (b + 1).to_string()).collect::<Vec<_>>();
    let row = |a| (0..vertices).map(|b| u8::from(is_edge(a, b)).to_string()).collect::<Vec<_>>();
    vec![
        format!("{vertices} {edges}\n{}", lines(&|vertex| list(vertex).join(" "))),
        format!("[\n{}]\n", lines(&|vertex| format!("[{}],", list(vertex).join(",")))),
        format!(
            "Graph 1, order {vertices}.\n{}",
            lines(&|vertex| format!("{} : {};", vertex + 1, list(vertex).join(" ")))
        ),
        lines(&|vertex| row(vertex).join(" ")),
    ]
}

/// Each way to cut the text short, and to drop, double or swap lines after its first.
fn damaged(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let each = |at: usize| {
        let mut swapped = lines.clone();
        swapped.swap(at, (at + 1).min(lines.len() - 1));
        [
            lines[..at].to_vec(),
            [&lines[..at], &lines[at + 1..]].concat(),
            [&lines[..=at], &lines[at..]].concat(),
            swapped,
        ]
    };
    (2..lines.len()).flat_map(each).map(|lines| lines.concat()).collect()
}

#[test]
fn cut_doubled_and_swapped_lines_give_the_same_graph_or_a_refusal() {
    let mut random = Rand32::new(9);
    let mut failures = Vec::new();
    for round in 0..40 {
        let vertices = 6 + round % 5;
        let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| [a, b]));
        let edges = pairs.filter(|&[a, b]| a == 0 || a + 1 == b || random.rand_range(0..3) == 0);
        let graph = if round == 0 { parsed("petersen") } else { Graph::new(vertices, edges).unwrap() };
        let entries: String =
            graph.edges().map(|[a, b]| format!("{} {}\n", a.max(b) + 1, a.min(b) + 1)).collect();
        let (n, m) = (graph.vertices(), graph.edges().len());
        let mut texts = checked_forms(&graph);
        texts.push(format!("%%MatrixMarket matrix coordinate pattern symmetric\n{n} {n} {m}\n{entries}"));
        texts.push(format!("{n} {m}\n{entries}"));
        texts.push(written(&graph, Format::Dimacs).unwrap());
        // Nothing checks the order of GAP's names.
        texts.push(
            written(&graph, Format::Gap).unwrap().split(",\n  names").next().unwrap().to_owned() + ");",
        );
        let shape = |graph: Graph| shown(&Graph::new(graph.vertices(), graph.edges()).unwrap());
        // To swap the rows of two adjacent twins is to write, without fault, the graph that has loops at them.
        let is_simple = |read: &Graph| !read.is_directed() && read.edges().all(|[a, b]| a != b);
        let is_other = |text: &String| {
            text.parse().is_ok_and(|read: Graph| is_simple(&read) && shape(read) != shown(&graph))
        };
        for text in &texts {
            assert_eq!(shape(parsed(text)), shown(&graph), "{text}");
            failures
                .extend(damaged(text).into_iter().filter(is_other).map(|text| (format!("{text:?}"), false)));
        }
        // These have no counts, but their ends show that they are whole.
        for text in [Format::Hcp, Format::Dot, Format::Graphml].map(|format| written(&graph, format).unwrap())
        {
            let cuts = text.match_indices('\n').map(|(end, _)| text[..end].to_owned());
            failures.extend(cuts.filter(is_other).map(|text| (format!("{text:?}"), false)));
        }
    }
    assert_all(failures);
}
