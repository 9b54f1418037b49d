//! The commands for Hamiltonian cycles, as scripts use them.

use std::{
    io::{Read, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

const C: &str = "RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR";
const SS: &str = "VLVRVLVRVRVL VLVRVLVRVRVR";

fn start(arguments: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamlift"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let output = start(arguments, input).wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The exit status, and the named fields of the JSON.
fn fields(arguments: &[&str], names: &str) -> (i32, Value) {
    let (status, out, _) = run(&[arguments, &["--json"]].concat(), b"");
    let value: Value = serde_json::from_str(&out).unwrap();
    (
        status,
        names
            .split(' ')
            .map(|name| value.pointer(&format!("/{name}")).cloned().unwrap_or(json!("absent")))
            .collect(),
    )
}

#[test]
fn check_has_its_fields_and_statuses() {
    let names =
        "verdict moves visited states at repeated/period repeated/times repeated/verdict repeated/cycles";
    let power = |k: u32| fields(&["check", &format!("({C})^{k}")], names);
    assert_eq!(power(1), (0, json!(["path", 48, 49, 720, "absent", 48, 15, "hamiltonian-cycle", 1])));
    assert_eq!(
        power(15),
        (0, json!(["hamiltonian-cycle", 720, 720, 720, "absent", 48, 15, "hamiltonian-cycle", 1]))
    );
    assert_eq!(power(16), (1, json!(["revisits", 768, 720, 720, 720, 48, 15, "hamiltonian-cycle", 1])));
    assert_eq!(power(14).0, 1);
    assert_eq!(
        fields(&["check", "--board", "flat:2x2", "RR"], "verdict at repeated"),
        (1, json!(["illegal-move", 2, null]))
    );
    assert_eq!(
        fields(&["check", "--board", "flat:2x2", "--letters", "tile", "LURD"], "repeated/times"),
        (0, json!([3]))
    );
    assert_eq!(fields(&["check", "--group", "star:21", "a b"], "states").1, json!(["51090942171709440000"]));
    assert_eq!(fields(&["check", "RVV"], "verdict at firstSeen"), (1, json!(["revisits", 3, 1])));
    let cover =
        fields(&["check", SS, "--subgroup", "K0"], "repeated/verdict repeated/cycles tilesOnly/states");
    assert_eq!(cover, (1, json!(["cycle-cover", 2, 120])));
    let row = json!({"i": 1, "letter": "V", "g": "45312", "rho": "12453", "sameAs": null});
    assert_eq!(fields(&["check", SS, "--table", "--tiles-only"], "table/rows/0 states").1, json!([row, 720]));
    let product = |flags: &[&str]| {
        fields(&[&["check", "--group", "(1,2); (2,3,4)", "ab"], flags].concat(), "product").1
    };
    assert_eq!([product(&[]), product(&["--left-to-right"])], [json!(["2341"]), json!(["3142"])]);
}

#[test]
fn a_word_comes_from_a_pipe_or_a_file_in_any_encoding() {
    let utf16: Vec<u8> = format!("\u{feff}c = {C}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["expand"], &utf16).1, format!("{C}\n"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"(RV)\x92\xa0L").unwrap();
    assert_eq!(run(&["expand", "--file", file.path().to_str().unwrap()], b"").1, "VLL\n");
    assert_eq!(run(&["expand", "--group", "(1,2); (2,3,4)", "(ab)'"], b"").1, "b' a\n");
}

#[test]
fn a_result_says_how_its_input_was_read() {
    let (_, out, err) = run(&["check", "--group", "r := (1,2,3,4);\nt := (1,2);", "[r,t]"], b"");
    assert!(err.contains("order 24, products right to left: r=(1,2,3,4); t=(1,2)"), "{out}{err}");
    assert!(err.contains("Add --left-to-right") && err.contains("read as a list"), "{err}");
    for command in ["find", "enumerate", "subgroups", "distances"] {
        let read =
            fields(&[command, "--group", "SymmetricGroup(3)"], "group/order group/generators/1 group/source");
        assert_eq!(read.1, json!([6, {"name": "b", "permutation": "(1,2)"}, "GAP"]), "{command}");
    }
    let inverse = "s' is not defined, so it was read as the inverse of s.";
    assert_eq!(fields(&["check", "s = VLVRVLVRVRVL\n(ss')^5"], "at notes"), (1, json!([13, [inverse]])));
}

#[test]
fn ringers_get_place_notation_back() {
    let minimus = ["--group", "change-ringing:4"];
    let check = |word: &str| fields(&[&["check", word], &minimus[..]].concat(), "verdict repeated/times");
    assert_eq!(check("x14x14,12"), (0, json!(["path", 3])));
    assert_eq!(check("-14-14,12"), (0, json!(["path", 3])));
    let (_, _, err) = run(&[&["find"], &minimus[..]].concat(), b"");
    let changes = err.lines().find_map(|line| line.strip_prefix("In place notation: ")).unwrap();
    assert_eq!(check(changes).1[0], "hamiltonian-cycle");
    assert!(err.contains("a=34; b=14; c=12; d=x"), "{err}");
}

#[test]
fn tables_are_written_as_the_page_saves_them() {
    for (arguments, heading) in [
        (&["distances", "--board", "flat:2x2"][..], "Distance,Positions"),
        (&["subgroups"], "generators,order,vertices,obstruction"),
        (&["enumerate"], "word,words in its class,cycles in the lift"),
        (&["check", C], "i,wᵢ,gᵢ,ρᵢ"),
        (&["splice", SS], "Edge,From,To"),
    ] {
        let table = |format| run(&[arguments, &["--format", format]].concat(), b"").1;
        let csv = table("csv");
        assert_eq!(csv.trim_start_matches('\u{feff}').lines().next(), Some(heading));
        // Each page has the headings again.
        let [rows, pages] = ["\\\\\n", "\\begin"].map(|mark| table("latex").matches(mark).count());
        assert_eq!(rows - pages, csv.lines().count() - 1, "{arguments:?}");
    }
    let nested = ["check", "--group", "hypercube:3", "--format", "csv"];
    let levels = run(&nested, b"w0 = a b a b; w1 = w0[:3] c w0[:3]' c").1;
    assert!(levels.starts_with("\u{feff}line,points,sheets,stretches,moves\r\nw0,"), "{levels}");
    let classes = run(&["enumerate", "--format", "latex"], b"").1;
    assert!(classes.contains("LVLVLVRVLVRVLVLVRVRVLVRV & 16 & 2"), "{classes}");
}

#[test]
fn a_space_is_exported() {
    for (format, part) in [("sparse6", ":EaGEQgs\n"), ("dot", "0 -- 1 [label=\"r\"];")] {
        assert!(
            run(&["export", "--group", "dihedral:3", "--format", format], b"").1.contains(part),
            "{format}"
        );
    }
    assert_eq!(run(&["export", "--subgroup", "K0", "--format", "edges"], b"").1.lines().count(), 36);
    assert_eq!(run(&["lcf", "--group", "hypercube:3", "abacabac"], b"").1, "[3,-3]^4\n");
    assert_eq!(run(&["expand", "--group-file", "-", "(ab)'"], b"Group([ (1,2), (2,3,4) ])").1, "b' a\n");
}

#[test]
fn a_position_may_start_with_a_dash() {
    assert_eq!(fields(&["solve", "- 1/3 2", "--goal", "-,1,3,2"], "length"), (0, json!([0])));
}

#[test]
fn bad_input_and_limits_give_2_and_a_reason() {
    for (arguments, why) in [
        (&["check", "RVQ"][..], "line 1, column 3"),
        (&["check"], "empty"),
        (&["check", "--file", "no such file"], "cannot read"),
        (&["check", "--board", "cube:2x3", "R"], "the kind is cylinder, torus, flat"),
        (&["check", "--board", "flat:7x15", "R"], "100"),
        (&["check", "--group", "(1,4097)", "a"], "4,096"),
        (&["find", "--board", "flat:4x4", "--method", "quotient"], "limit of 2³⁰"),
        (&["find", "--board", "flat:3x4", "--method", "quotient", "--memory-limit", "100"], "--memory-limit"),
        (&["find", "--time-limit", "NaN"], "seconds"),
        (&["enumerate", "--board", "cylinder:2x4", "--subgroup", "((1,2),0,0)"], "cannot be reached"),
        (&["find", "--letters", "both"], "--letters must be blank or tile"),
        (&["find", "--group", "star:4", "--board", "flat:2x2"], "--board cannot be used with a group"),
        (&["distances", "--group", "star:4", "--metric", "mtm"], "--metric cannot be used with a group"),
        (&["find", "--replay"], "unexpected argument"),
        (&["splice", "RRV"], "not a cycle cover"),
        (&["export", "--group", "sigma-tau:4", "--directed", "--format", "sparse6"], "directions"),
    ] {
        let (status, out, error) = run(arguments, b"");
        assert!(status == 2 && out.is_empty() && error.contains(why), "{arguments:?}: {status} {error}");
    }
}

#[test]
fn enumerate_and_subgroups() {
    let k0 = fields(&["enumerate", "--subgroup", "K0"], "vertices words classes/0/words classes/0/cycles");
    assert_eq!(k0, (0, json!([24, 40, 16, 2])));
    assert_eq!(
        fields(&["enumerate", "--subgroup", "K1", "--count"], "words classes"),
        (0, json!([3056, "absent"]))
    );
    assert_eq!(fields(&["enumerate", "--group", "sigma-tau:4", "--directed"], "words"), (1, json!([0])));
    assert_eq!(
        fields(&["enumerate", "--subgroup", "trivial", "--count", "--time-limit", "0"], "complete"),
        (3, json!([false]))
    );
    let (_, best) = fields(
        &["subgroups"],
        "subgroups/0/order subgroups/0/vertices subgroups/0/obstruction subgroups/0/generators",
    );
    assert_eq!(best, json!([15, 48, null, "((1,2,3,4,5),0,1)"]));
}

#[test]
fn none_and_not_found_are_different_answers() {
    assert_eq!(fields(&["find"], "status repeat states reason"), (0, json!(["found", 15, 720, null])));
    assert_eq!(fields(&["find", "--board", "flat:3x3"], "status word"), (1, json!(["none", null])));
    assert_eq!(
        fields(&["find", "--board", "cylinder:2x5", "--time-limit", "0"], "status word"),
        (3, json!(["gave-up", null]))
    );
    assert_eq!(fields(&["splice", SS], "status exchanged"), (0, json!(["found", 8])));
}

#[test]
fn find_says_when_it_has_spliced() {
    let (status, _, remarks) = run(&["find", "--group", "adjacent:4", "--subgroup", "(1,2,3,4)"], b"");
    assert!(status == 0 && remarks.contains("spliced, and the result is not symmetric under K"), "{remarks}");
    let remarks = run(&["find", "--subgroup", "K0"], b"").2;
    assert!(remarks.contains("spliced"), "{remarks}");
}

#[test]
fn what_find_prints_check_accepts() {
    for space in [
        &["--board", "cylinder:2x4", "--letters", "tile"][..],
        &["--group", "sigma-tau:5", "--left-to-right"],
    ] {
        for (options, verdict) in [
            (&[][..], "hamiltonian-cycle"),
            (&["--path"], "hamiltonian-path"),
            (&["--method", "tower"], "hamiltonian-cycle"),
            (&["--shorten", "0.05", "--path"], "hamiltonian-path"),
        ] {
            let found = run(&[&["find"], space, options].concat(), b"").1;
            let (status, out, _) = run(&[&["check", "--json", "--replay"], space].concat(), found.as_bytes());
            assert!(status == 0 && out.contains(&format!("\"verdict\":\"{verdict}\"")), "{out}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    for arguments in [
        &["expand", "(RV)^999999999999"][..],
        &["export", "--board", "cylinder:2x4", "--format", "graphml"],
        &["enumerate", "--group", "hypercube:5", "--words"],
    ] {
        let mut child = start(arguments, b"");
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_up() {
    let mut child = start(&["enumerate", "--group", "hypercube:6", "--words"], b"");
    // Output shows that the search, and so the handler, has started.
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(3));
}

#[test]
fn every_command_has_examples_and_completions() {
    let (script, overview) = (run(&["completions", "bash"], b"").1, run(&["--help"], b"").1);
    for command in
        ["check", "expand", "enumerate", "subgroups", "find", "splice", "export", "lcf", "solve", "distances"]
    {
        let help = run(&[command, "--help"], b"").1;
        assert!(help.contains(&format!("hamlift {command} ")) && script.contains(command));
        let listed = overview.lines().find_map(|line| line.trim().strip_prefix(command)).unwrap();
        assert_eq!(help.lines().next(), Some(listed.trim()));
    }
}
