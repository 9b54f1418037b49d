//! What the first release promised to scripts: its commands, flags, JSON fields and exit statuses. Later
//! changes may not edit this file. They may add fields and text, and a seed may give another valid cycle.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const THEOREM_2: &str = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR";
const SS: &str = "VLVRVLVRVRVLVLVRVLVRVRVR";

/// The exit status and standard output of a line whose arguments hold no spaces, run in `folder`.
fn run_in(folder: &Path, line: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamlift"));
    command.args(line.split(' ')).current_dir(folder).env("HAMLIFT_CACHE", folder);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn run(line: &str, input: &str) -> (i32, String) {
    run_in(tempfile::tempdir().unwrap().path(), line, input)
}

/// Whether `value` has all that `promised` has. An object may have more fields and a list more items, and
/// `"*"` stands for anything but null.
fn keeps(value: &Value, promised: &Value) -> bool {
    match promised {
        Value::Object(fields) => {
            fields.iter().all(|(name, field)| value.get(name).is_some_and(|found| keeps(found, field)))
        }
        Value::Array(items) => {
            items.iter().enumerate().all(|(i, item)| value.get(i).is_some_and(|found| keeps(found, item)))
        }
        _ if promised == "*" => !value.is_null(),
        _ => value == promised,
    }
}

#[track_caller]
fn expect_json(line: &str, status: i32, promised: Value) -> Value {
    let (got, out) = run(&format!("{line} --json"), "");
    let value = serde_json::from_str(&out).unwrap();
    assert!(got == status && keeps(&value, &promised), "{line} gave {got} and {out}");
    value
}

#[test]
fn check() {
    let repeated =
        json!({"period": 48, "times": 15, "verdict": "hamiltonian-cycle", "cycles": 1, "product": "*"});
    let once = json!({
        "verdict": "path", "moves": 48, "visited": 49, "states": 720, "product": "*", "order": 15,
        "letters": [{"letter": "L", "count": "*"}], "repeated": repeated, "tilesOnly": {"states": 120},
        "space": "cylinder:2x3",
    });
    expect_json(&format!("check {THEOREM_2}"), 0, once);
    expect_json(&format!("check ({THEOREM_2})^15 --replay"), 0, json!({"verdict": "hamiltonian-cycle"}));
    expect_json(&format!("check (({THEOREM_2})^15)[:-1]"), 0, json!({"verdict": "hamiltonian-path"}));
    expect_json("check R6", 1, json!({"verdict": "cycle", "repeated": {"verdict": "cycle", "cycles": null}}));
    expect_json("check RVV", 1, json!({"verdict": "revisits", "at": 3, "firstSeen": 1, "state": "*"}));
    expect_json(
        "check --board flat:2x2 RR",
        1,
        json!({"verdict": "illegal-move", "at": 2, "repeated": null}),
    );
    expect_json("check --board flat:2x2 --letters tile LURD", 0, json!({"repeated": {"times": 3}}));
    let cover = json!({"repeated": {"verdict": "cycle-cover", "cycles": 2}});
    expect_json(&format!("check {SS} --subgroup K0 --time-limit 60 --memory-limit 100"), 1, cover);
    let row = json!({"i": 1, "letter": "V", "g": "45312", "rho": "12453", "sameAs": null});
    let table = json!({"table": {"period": 24, "generator": "(1,5,2,3,4)", "order": 5, "rows": [row]}});
    expect_json(&format!("check --table --group paper {SS}"), 0, table);
}

#[test]
fn groups_take_their_options() {
    let group = "--group a=(1,2);b=(2,3,4)";
    expect_json(&format!("check {group} ab"), 1, json!({"product": "2341", "states": 24, "space": "*"}));
    expect_json(&format!("check {group} --left-to-right ab"), 1, json!({"product": "3142"}));
    expect_json("check --group star:21 ab", 1, json!({"states": "51090942171709440000"}));
    assert_eq!(run(&format!("check {group} --directed b'"), "").0, 2);
}

#[test]
fn texts_come_from_arguments_files_and_pipes() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("word"), "s = ab\n(s)' a\n").unwrap();
    fs::write(folder.path().join("group"), "Group([ (1,2), (2,3,4) ])\n").unwrap();
    for flag in ["--file", "-f"] {
        let expanded = run_in(folder.path(), &format!("expand --group-file group {flag} word"), "");
        assert_eq!(expanded, (0, "b' a a\n".into()));
    }
    for (line, input) in [("expand (RV)^2 L", ""), ("expand", "(RV)^2 L"), ("expand -", "(RV)^2\r\nL")] {
        assert_eq!(run(line, input), (0, "RVRVL\n".into()));
    }
}

#[test]
fn enumerate_and_subgroups() {
    let class = json!({"word": "LVLVLVRVLVRVLVLVRVRVLVRV", "words": 16, "cycles": 2, "voltage": "*"});
    let k0 = json!({
        "vertices": 24, "words": 40, "complete": true, "classes": [class], "space": "cylinder:2x3",
        "subgroup": "((1,2,3,4,5),0,0); (id,1,0); (id,0,1)",
    });
    expect_json("enumerate", 0, k0);
    expect_json("enumerate --subgroup K1 --count", 0, json!({"vertices": 48, "words": 3056}));
    expect_json("enumerate --group sigma-tau:4 --directed", 1, json!({"words": 0, "complete": true}));
    expect_json("enumerate --subgroup trivial --count --time-limit 0", 3, json!({"complete": false}));
    assert_eq!(run("enumerate --words", "").1.lines().count(), 40);

    let best = json!({"generators": "((1,2,3,4,5),0,1)", "order": 15, "vertices": 48, "obstruction": null});
    expect_json("subgroups", 0, json!({"subgroups": [best], "complete": true, "states": 720, "space": "*"}));
}

#[test]
fn find_and_splice() {
    let found = json!({"status": "found", "word": "*", "repeat": "*", "states": 720, "reason": null});
    let cycle = expect_json("find --subgroup K1 --seed 7", 0, found.clone());
    assert!(cycle["subgroup"].is_string() && cycle["space"] == "cylinder:2x3");
    let word = format!("({})^{}", cycle["word"].as_str().unwrap(), cycle["repeat"]);
    assert!(run("check --json", &word).1.contains(r#""verdict":"hamiltonian-cycle""#));
    expect_json("find --board flat:2x3", 1, json!({"status": "none", "word": null, "reason": "*"}));
    expect_json("find --board cylinder:2x5 --time-limit 0", 3, json!({"status": "gave-up", "word": null}));

    expect_json(&format!("splice {SS}"), 0, found);
    let edge = json!({"from": "*", "letter": "*", "to": "*", "ranks": ["*", "*"]});
    let path = json!({"cycles": 2, "exchanged": 2, "removed": [edge, edge], "added": [edge]});
    expect_json(&format!("splice --path {SS}"), 0, path);
}

#[test]
fn a_printed_answer_pipes_into_check() {
    for (command, space, verdict) in [
        ("find", "--board cylinder:2x4", "hamiltonian-cycle"),
        ("find --path", "--group sigma-tau:5 --left-to-right", "hamiltonian-path"),
        ("find", "--group change-ringing:4", "hamiltonian-cycle"),
        (&format!("splice {SS}"), "--letters blank", "hamiltonian-cycle"),
    ] {
        let (status, word) = run(&format!("{command} {space}"), "");
        let report: Value = serde_json::from_str(&run(&format!("check --json {space}"), &word).1).unwrap();
        assert_eq!((status, &report["verdict"]), (0, &json!(verdict)), "{command} {space}");
    }
}

#[test]
fn export_and_lcf() {
    for (format, part) in [
        ("sparse6", ":EaGEQgs\n"),
        ("graph6", "EuWw\n"),
        ("hcp", "EDGE_DATA_SECTION\n1 2\n"),
        ("edges", "0 1\n2 0\n"),
        ("dot", "0 -- 1 [label=\"r\"];"),
        ("graphml", "<node id=\"n1\"><data key=\"label\">231</data></node>"),
    ] {
        let (status, out) = run(&format!("export --group dihedral:3 --format {format}"), "");
        assert!(status == 0 && out.contains(part), "{out}");
    }
    assert_eq!(run("export --subgroup K0 --format edges", "").1.lines().count(), 36);
    assert_eq!(run("lcf --group hypercube:3 abacabac", ""), (0, "[3,-3]^4\n".into()));
}

#[test]
fn solve() {
    let solved = json!({
        "solvable": true, "moves": "*", "length": 31, "optimal": true, "nodes": "*", "lowerBound": 31,
        "position": "8 6 7/2 5 4/3 0 1", "metric": "stm", "letters": "blank", "reason": "*",
    });
    expect_json("solve 867254301 --no-cache --method optimal", 0, solved);
    expect_json("solve 867254301 --metric mtm", 0, json!({"length": 20, "metric": "mtm"}));
    expect_json("solve 120/453 --letters tile", 0, json!({"moves": "U", "letters": "tile"}));
    expect_json("solve -,1,3,2 --goal 1,-,3,2", 0, json!({"moves": "R"}));
    expect_json("solve 213450 --board cylinder:2x3", 0, json!({"solvable": true}));
    for heuristic in ["manhattan", "md", "linear-conflict", "lc", "pattern-database", "pdb", "pattern"] {
        expect_json(&format!("solve 413726058 --heuristic {heuristic}"), 0, json!({"length": 6}));
    }
    let stage = json!({"name": "*", "start": 0, "end": 3, "tiles": [1]});
    expect_json("solve 413726058 --method rows", 0, json!({"optimal": false, "stages": [stage]}));
    expect_json("solve 159D26AE37BF48C0 --time-limit 0", 0, json!({"optimal": false, "lowerBound": "*"}));
    let unsolvable = json!({
        "solvable": false, "moves": null, "length": null, "optimal": false, "nodes": 0, "lowerBound": null,
        "position": "2 1/3 0", "reason": "*", "swap": [1, 2],
    });
    expect_json("solve 21/30", 1, unsolvable);
    assert_eq!(run("solve 120/453", "").1.lines().next(), Some("D"));
}

#[test]
fn a_batch_has_a_line_for_each_position() {
    let batch = "position\tlength\n1 2 0/4 5 3\t1\n\n# odd\n2 1/3 0\n1 2/2 0\n";
    let (status, out) = run("solve --batch - --json", batch);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let promised = json!([{"length": 1}, {"solvable": false}, {"error": "*", "line": 6}]);
    assert!(status == 2 && lines.len() == 3 && keeps(&lines.into(), &promised), "{out}");
    assert_eq!(run("solve --batch -", "1 2 0/4 5 3\n"), (0, "1 2 0/4 5 3\t1\toptimal\tD\n".into()));
}

#[test]
fn tables_are_cached_under_their_released_names() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "solve 0EDCFB987A654321", "").0, 0);
    for (name, checksum) in [
        ("v1-flat-4x4-stm-15-1331.pdb", [0xc0, 0x37, 0x86, 0x9a, 0x47, 0xf9, 0x06, 0xad]),
        ("v1-flat-4x4-stm-15-6cc0.pdb", [0x11, 0xef, 0xb9, 0xe9, 0x7d, 0x08, 0xbe, 0xad]),
    ] {
        let table = fs::read(folder.path().join(name)).unwrap();
        assert_eq!((table.len(), table.last_chunk()), (1_575_560, Some(&checksum)));
    }
}

#[test]
fn distances() {
    let counts = json!([1, 3, 4, 6, 8, 12, 15, 18, 22, 30, 36, 45, 42, 30, 28, 24, 18, 9, 5, 3, 1]);
    let flat = json!({"counts": counts, "farthest": ["3 2 1/0 5 4"], "space": "flat:2x3"});
    expect_json("distances --board flat:2x3 --metric mtm", 0, flat);
    expect_json("distances", 0, json!({"counts": [1, 3, 6, 11], "space": "cylinder:2x3"}));
    expect_json("distances --goal 01/23", 0, json!({"farthest": ["3 2/1 0"], "space": "flat:2x2"}));
    expect_json("distances --group adjacent:4", 0, json!({"counts": [1, 3, 5, 6, 5, 3, 1], "space": "*"}));
}

#[test]
fn bad_input_gives_2_and_help_gives_0() {
    for line in ["check RVQ", "check --board sphere:2x3 R", "find --colour", "splice RRV", "solve 12/20"] {
        assert_eq!(run(line, ""), (2, String::new()), "{line}");
    }
    for line in
        ["--help", "--version", "find --help", "completions bash", "completions zsh", "completions fish"]
    {
        let (status, out) = run(line, "");
        assert!(status == 0 && out.contains("hamlift"), "{line}");
    }
}
