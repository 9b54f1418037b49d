//! Each export, read back by a reader written from the format's specification.

use hamlift::*;

use crate::support::*;

type Edges = Vec<(u32, u32)>;

fn written(quotient: &Quotient, format: Format) -> Result<String> {
    let mut text = String::new();
    export(quotient, format, &mut text, &mut Control::new()).map(|()| text)
}

fn read_nauty(text: &str) -> Edges {
    let (sparse, text) = (text.starts_with(':'), text.trim_start_matches(':').trim_end());
    let mut bits = text
        .strip_prefix('~')
        .unwrap_or(text)
        .bytes()
        .flat_map(|b| (0..6).rev().map(move |i| u32::from(b - 63) >> i & 1));
    let mut take = |width: u32| (0..width).try_fold(0, |value, _| Some(value << 1 | bits.next()?));
    let n = take(if text.starts_with('~') { 18 } else { 6 }).unwrap();
    if !sparse {
        return (0..n).flat_map(|j| (0..j).map(move |i| (i, j))).filter(|_| take(1) == Some(1)).collect();
    }
    let (mut edges, mut v) = (vec![], 0);
    while let (Some(b), Some(x)) = (take(1), take(32 - (n - 1).leading_zeros())) {
        v += b;
        edges.extend((x <= v && v < n).then_some((x, v)));
        v = v.max(x);
    }
    edges
}

fn read(text: &str, format: Format) -> Edges {
    let pairs = |is_edge: fn(&&str) -> bool, first: u32| {
        let pair = |line: &str| {
            let mut numbers =
                line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
            (numbers.next().unwrap() - first, numbers.next().unwrap() - first)
        };
        text.lines().filter(is_edge).map(pair).collect()
    };
    match format {
        Format::Sparse6 | Format::Graph6 => read_nauty(text),
        Format::Dot => pairs(|line| line.contains(" -- ") || line.contains(" -> "), 0),
        Format::Graphml => pairs(|line| line.contains("<edge "), 0),
        Format::Hcp => pairs(|line| line.starts_with(|c: char| c.is_ascii_digit()), 1),
        Format::Dimacs => pairs(|line| line.starts_with(['e', 'a']), 1),
        _ => pairs(|line| !line.starts_with('#'), 0),
    }
}

#[test]
fn every_format_round_trips_or_says_what_it_cannot_hold() {
    use Format::{Dimacs, Dot, Graph6, Graphml, Hcp, Sparse6};
    let loops_and_parallels = "((1,2)(3,4,5),0,0); (id,1,0); (id,0,1)";
    for (quotient, edge_count, refusals) in [
        (quotient(&paper(), "trivial"), 1080, 0),
        (quotient(&paper(), "K0"), 36, 0),
        (quotient(&board("flat:2x3"), "trivial"), 420, 0),
        (quotient(&paper(), loops_and_parallels), 30, 3),
        (quotient(&group("dihedral:5"), "(1,2,3,4,5)"), 3, 3),
        (quotient(&group("dihedral:5"), "(1,2,3,4,5); (1,5)(2,4)"), 2, 3),
        (quotient(&directed("sigma-tau:4"), "trivial"), 48, 3),
    ] {
        let (space, mut refused) = (quotient.space(), 0);
        let darts = (0..quotient.vertices() as u32)
            .flat_map(|v| space.moves().iter().map(move |&letter| (v, letter)));
        let mut expected: Edges = darts
            .filter_map(|(v, letter)| Some((v, quotient.next(v, letter)?)))
            .filter(|(u, v)| u != v)
            .collect();
        expected.sort_unstable();
        for format in [Sparse6, Graph6, Dot, Graphml, Hcp, Format::Edges, Dimacs] {
            let Ok(text) = written(&quotient, format) else {
                refused += 1;
                continue;
            };
            let edges = read(&text, format);
            assert_eq!(edges.len(), edge_count, "{format:?}");
            let reversed = edges.iter().map(|&(u, v)| (v, u)).filter(|_| !space.is_directed());
            let mut darts: Edges = edges.iter().copied().chain(reversed).filter(|(u, v)| u != v).collect();
            darts.sort_unstable();
            assert_eq!(darts, expected, "{format:?}");
        }
        assert_eq!(refused, refusals);
    }
    let refusal = written(&quotient(&paper(), loops_and_parallels), Format::Graph6).unwrap_err();
    assert!(refusal.to_string().contains("loops and parallel edges"));
}

#[test]
fn every_export_is_read_back_as_the_same_graph() {
    let arcs = |graph: &Graph| {
        let turned = |[a, b]: [usize; 2]| if graph.is_directed() { [a, b] } else { [a.min(b), a.max(b)] };
        (
            graph.vertices(),
            graph.is_directed(),
            graph.edges().map(turned).collect::<std::collections::BTreeSet<_>>(),
        )
    };
    for (space, formats) in [(board("flat:2x3"), 8), (group("star:4"), 8), (directed("sigma-tau:4"), 6)] {
        let expected = Graph::of_space(&space, 1000, &mut Control::new()).unwrap();
        let whole = quotient(&space, "trivial");
        let texts: Vec<String> =
            Format::NAMES.iter().filter_map(|name| written(&whole, name.parse().unwrap()).ok()).collect();
        assert_eq!(texts.len(), formats);
        for text in texts {
            assert_eq!(arcs(&text.parse().unwrap()), arcs(&expected), "{text:.200}");
        }
    }
}

#[test]
fn an_lcf_code_rebuilds_its_graph() {
    let space = paper();
    let code = lcf(&space, &word(&space, C), &mut Control::new()).unwrap();
    let jumps: Vec<i64> =
        code.strip_suffix("]^15").unwrap()[1..].split(',').map(|jump| jump.parse().unwrap()).collect();
    let cycle: Vec<State> =
        (0..720).map(|i| space.state_after(&word(&space, &format!("({C})15")), i).unwrap()).collect();
    for (i, jump) in (0..720).zip(jumps.iter().cycle()) {
        let chord = &cycle[(i + jump).rem_euclid(720) as usize];
        assert!(
            jump.abs() > 1
                && space
                    .moves()
                    .iter()
                    .any(|&letter| space.step(&cycle[i as usize], letter).as_ref() == Some(chord))
        );
    }
    assert!(lcf(&space, &word(&space, SS), &mut Control::new()).is_err());
}
