//! Files of many graphs, and the files that certificates go to.
#![cfg(unix)]

mod support;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::json;
use support::{rows, shell};

#[test]
fn a_stream_keeps_a_row_for_each_graph() {
    let (status, rows) =
        rows("printf 'C~\\nC\\npetersen\\nheawood\\n' | hamlift compression --graph-file - --json");
    let values: Vec<_> = rows.iter().map(|row| json!([row["lower"], row["upper"], row["line"]])).collect();
    assert_eq!(json!(values), json!([[4, 4, null], [null, null, 2], [0, 0, null], [7, 7, null]]));
    assert_eq!(status, 2);
}

#[test]
fn each_graph_of_a_pipe_is_answered_before_the_next_comes() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamlift"));
    command.args(["find", "--graph-file", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (graph, start) in [("C~", "0 "), ("Cx", "There is no")] {
        writeln!(child.stdin.as_ref().unwrap(), "{graph}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(start));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn rows_have_ids_and_come_as_tables() {
    let survey = "printf 'C~\\nC\\nherschel\\n' | hamlift find --graph-file - 2>/dev/null";
    let ids: Vec<_> = rows(&format!("{survey} --json")).1.iter().map(|row| row["id"].clone()).collect();
    assert_eq!(ids, [1, 2, 3]);
    let (status, csv) = shell(&format!("{survey} --format csv"));
    let lines: Vec<_> = csv.trim_start_matches('\u{feff}').lines().collect();
    assert_eq!((status, lines.len()), (2, 4));
    assert_eq!(lines[..2], ["id,name,vertices,status,obstruction,error", "1,C~,4,found,,"]);
    assert!(lines[2].starts_with("2,,,,,\"in the graph") && lines[3].ends_with(",11,none,colours,"), "{csv}");
    let (_, latex) = shell("hamlift compression --graph 'foster\ncycle:40' --format latex");
    assert!(latex.contains("1 & 90 & 4320 & 15 & 15") && latex.contains("2 & 40 & 80 & 40 & 40"), "{latex}");
}

#[test]
fn ctrl_c_ends_the_wait_for_a_pipe_and_leaves_no_whole_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamlift"));
    command.args(["find", "--graph-file", "-", "--certificate", "c"]).current_dir(&folder);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The pipe stays open to the end of the test.
    let mut pipe = child.stdin.take().unwrap();
    writeln!(pipe, "C~").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(shell(&format!("kill -INT {}", child.id())).0, 0);
    assert_eq!(child.wait().unwrap().code(), Some(3));
    let names: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(names, ["c.partial"]);
}

#[test]
fn a_certificate_never_replaces_an_input() {
    for (text, command) in [
        ("C~", "find --graph-file in --certificate in"),
        ("C~", "find --graph-file in --certificate ./soft"),
        ("C~", "compression --graph-file hard --certificate in"),
        ("C~", "find --graph-file - --certificate in < in"),
        ("pancake:4", "find --group-file in --certificate in"),
        ("(ab)^3", "check --group adjacent:3 --file in --certificate in"),
        ("VLVRVLVRVRVLVLVRVLVRVRVR", "splice --certificate in < in"),
    ] {
        let script =
            format!("echo '{text}' > in; ln -s in soft; ln in hard; hamlift {command} 2>&1; echo $?; cat in");
        let (_, out) = shell(&script);
        assert!(
            out.ends_with(&format!("would replace it. Name another file\n2\n{text}\n")),
            "{command}: {out}"
        );
    }
}

#[test]
fn a_certificate_is_this_run_s_whole_answer_or_is_not_there() {
    let after = |command: &str| {
        let first = "hamlift find --certificate c > /dev/null; cp c first";
        shell(&format!(
            "{first}; hamlift {command} --certificate c > /dev/null 2>&1; echo $? $(ls -A); cmp -s first c*"
        ))
    };
    assert_eq!(after("find --board cylinder:2x5 --time-limit 0"), (0, "3 c.old first\n".into()));
    assert_eq!(after("check RVV"), (0, "1 c.old first\n".into()));
    assert_eq!(after("find --board nonsense"), (0, "2 c first\n".into()));
    assert_eq!(after("find --graph heawood"), (1, "0 c first\n".into()));
    let closed =
        "seq 3000 | sed 's/.*/C~/' > g; hamlift find --graph-file g --certificate c | true; grep -c '' c";
    assert_eq!(shell(closed).1, "3000\n");
    assert_eq!(shell("hamlift find --certificate no/such/folder 2> /dev/null"), (2, String::new()));
}

#[test]
fn a_certificate_may_take_standard_output() {
    for command in ["find", "find --json --graph heawood"] {
        let (status, out) =
            shell(&format!("hamlift {command} --certificate - 2> result | hamlift verify - && ls -A"));
        assert!(status == 0 && out.ends_with(".\nresult\n"), "{out}");
    }
    assert_eq!(shell("hamlift find --certificate c > c 2> /dev/null; hamlift verify c").0, 0);
}
