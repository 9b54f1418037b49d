//! The commands on graphs, as scripts use them.
#![cfg(unix)]

mod support;

use serde_json::json;
use support::{rows, shell};

#[test]
fn exit_statuses() {
    for (arguments, status) in [
        ("find --graph heawood", 0),
        ("compression --graph petersen", 0),
        ("find --graph petersen", 1),
        ("find --graph petersen --path", 0),
        ("find --graph gp:1001,2 --time-limit 0", 3),
        ("find --graph heawood --board flat:2x2", 2),
        ("find --graph heawood --subgroup K0", 2),
        ("enumerate --graph herschel", 1),
        ("check --graph cycle:4 '0 1 3 2'", 1),
        ("compression --group hypercube:5", 0),
        ("compression --graph johnson:12,2", 3),
        ("compression --graph cycle:100001", 2),
        ("compression --group sigma-tau:4 --directed", 2),
        ("draw --graph petersen", 1),
        ("export --graph '0 0' --format graph6", 2),
    ] {
        assert_eq!(shell(&format!("hamlift {arguments} 2>&1")).0, status, "{arguments}");
    }
}

#[test]
fn a_cycle_is_numbered_as_its_input_is_and_passes_from_command_to_command() {
    let (_, found) = rows("hamlift find --graph '10-20-30-10' --json");
    assert!([json!([10, 20, 30]), json!([10, 30, 20])].contains(&found[0]["cycle"]));
    let script = "printf 'Oslo Bergen\\nBergen \"New York\"\\n\"New York\" Oslo' > g; \
                  hamlift find --graph-file g | hamlift check --graph-file g";
    assert_eq!(
        shell(script),
        (0, "A Hamiltonian cycle through all 3 vertices, with 3-fold symmetry.\n".into())
    );
    let script = "hamlift compression --graph heawood --json | hamlift lcf --graph heawood";
    assert!(["[5,-5]^7\n", "[-5,5]^7\n"].contains(&shell(script).1.as_str()));
}

#[test]
fn certificates_are_verified() {
    for (command, status) in [
        ("find --graph foster", 0),
        ("find --graph herschel", 0),
        ("find --graph petersen", 0),
        ("compression --graph K3,3", 0),
        ("compression --group adjacent:4", 3),
    ] {
        assert_eq!(
            shell(&format!("hamlift {command} --certificate c; hamlift verify c")).0,
            status,
            "{command}"
        );
    }
}

#[test]
fn both_verifiers_report_labels_as_written() {
    let second = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/verify.py");
    let script = format!(
        "printf 'Łódź C#\\nC# 01' | hamlift find --graph-file - --from 01 --certificate c > /dev/null
        hamlift verify c; \"${{PYTHON:-python3}}\" '{second}' c"
    );
    let report = "Proved: the vertices are a Hamiltonian path from 01 of the graph of 3 vertices (Łódź, C#, 01) and 2 edges.\n";
    assert_eq!(shell(&script), (0, report.repeat(2)));
}

#[test]
fn a_figure_has_every_edge_and_keeps_its_labels_as_text() {
    let (_, svg) = shell("hamlift draw --graph heawood --labels");
    // Seven chords, the ring and the shaded period.
    assert_eq!(["<path", "<circle", "<text"].map(|tag| svg.matches(tag).count()), [9, 14, 14]);
    let triangle = "printf 'a_1 <b&c\\n<b&c $\\n$ a_1' | hamlift draw --graph-file - --labels";
    assert!(shell(triangle).1.contains(">&lt;b&amp;c</text>"));
    let (_, tikz) = shell(&format!("{triangle} --format tikz"));
    assert!(tikz.contains(r"{a\_1}") && tikz.contains(r"{\$}"));
    let (_, quotient) = shell("hamlift draw --subgroup K0 --labels --format tikz VLVRVLVRVRVLVLVRVLVRVRVR");
    assert!(quotient.matches(" circle ").count() == 24 && !quotient.contains("U+"));
}
