//! Other programs load what hamlift writes. Each test runs where its program is installed.
#![cfg(unix)]

mod support;

use support::{rows, shell};

/// A cycle through labels that each of the formats must escape, in the file `g`.
const AWKWARD: &str = r#"printf '%s\n' 'source,target' 'Łódź,C#' 'C#,01' '01,"(0, 1)"' '"(0, 1)",a\b' \
    'a\b,"say ""x"""' '"say ""x""",<&>' '<&>,50%_$' '50%_$,東京' '東京,Dąb' 'Dąb,Łódź' > g.csv"#;

/// Whether a trial run of the program fails.
fn lacks(trial: &str) -> bool {
    let is_missing = shell(&format!("{trial} > /dev/null 2>&1")).0 != 0;
    if is_missing {
        eprintln!("skipped: `{trial}` does not run here");
    }
    is_missing
}

#[test]
fn gap_loads_an_export() {
    if lacks("command -v gap") {
        return;
    }
    let script = format!(
        r#"{AWKWARD}; hamlift export --graph-file g.csv --format gap > a.g
        hamlift export --group sigma-tau:4 --directed --format gap > b.g
        echo 'Read("a.g"); Print(graph.order, " ", Collected(List(graph.adjacencies, Length)), " ", graph.names[5], " ");
              Read("b.g"); Print(graph.order, " ", Sum(graph.adjacencies, Length)); QUIT;' | gap -q -b"#
    );
    assert_eq!(shell(&script).1.trim(), r"10 [ [ 2, 10 ] ] a\b 24 48");
}

#[test]
fn graphviz_loads_an_export_and_writes_the_same_graph() {
    if lacks("dot -V") {
        return;
    }
    let cycle =
        |source: &str| rows(&format!("{AWKWARD}; {source} | hamlift find --graph-file - --json")).1.remove(0);
    let read_back = cycle("hamlift export --graph-file g.csv --format dot | dot -Tcanon");
    assert_eq!(read_back["input"]["edges"], 10);
    let labels = |answer: &serde_json::Value| {
        answer["cycle"]
            .as_array()
            .unwrap()
            .iter()
            .map(ToString::to_string)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(labels(&read_back), labels(&cycle("cat g.csv")));
}

#[test]
fn tex_sets_figures_and_tables_within_the_margins() {
    if lacks("kpsewhich tikz.sty") {
        return;
    }
    let script = format!(
        r"{AWKWARD}; {{
        printf '%s\n' '\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}'
        hamlift draw --graph-file g.csv --labels --format tikz; echo
        hamlift enumerate --format latex; echo
        hamlift enumerate --subgroup K1 --format latex; echo
        hamlift check --table --group paper --format latex VLVRVLVRVRVLVLVRVLVRVRVR; echo
        hamlift find --group cube:3 | hamlift check --group cube:3 --format latex; echo
        printf '%s\n' '\end{{document}}'
        }} > t.tex 2> /dev/null
        grep -c '{{Łódź}}' t.tex; pdflatex -halt-on-error t.tex > log; echo $?; grep -c Overfull log"
    );
    assert_eq!(shell(&script).1, "1\n0\n0\n");
}

#[test]
fn nauty_reads_and_writes_the_same_graphs() {
    if lacks("${n}geng -q 1") {
        return;
    }
    let script = "${n}genrang -q -S1 -P1/9 70 50 > a; ${n}geng -q 6 >> a; ${n}copyg -qs a > s; ${n}copyg -qg a > g
        hamlift export --graph-file s --format graph6 | cmp - g &&
        hamlift export --graph-file g --format sparse6 | cmp - s &&
        for style in '' -a -A -e; do
            ${n}geng -qc 6 > c; ${n}listg $style c | hamlift export --graph-file - --format graph6 | cmp - c || exit 1
        done";
    assert_eq!(shell(script), (0, String::new()));
}

#[test]
fn the_graphs_on_eight_vertices_have_nauty_s_groups_and_the_known_number_of_hamiltonian_ones() {
    if lacks("${n}geng -q 1") {
        return;
    }
    let (status, results) = rows("${n}geng -qc 8 | hamlift compression --graph-file - --json");
    let (_, groups) = shell("${n}geng -qc 8 | ${n}countg -q -1 -V --a");
    let orders = groups.lines().map(|line| line.rsplit(['=', ' ']).next().unwrap().to_owned());
    assert!(results.iter().map(|result| result["automorphisms"].to_string()).eq(orders.take(11_117)));
    // OEIS A003216.
    assert_eq!((status, results.iter().filter(|result| result["lower"] != 0).count()), (0, 6196));
}

#[test]
fn networkx_reads_and_writes_the_same_graphs() {
    if lacks("python3 -c 'import networkx'") {
        return;
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/with_networkx.py");
    assert_eq!(shell(&format!("python3 '{script}'")).0, 0);
}
