//! `hamlift solve` and `hamlift distances`, as scripts use them.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use hamlift::{Control, Mover, Space, Word};
use serde_json::{Value, json};

/// The exit status and the lines of JSON.
fn run_in(cache: &Path, arguments: &[&str], input: &[u8]) -> (i32, Vec<Value>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamlift"));
    command.args(arguments).arg("--json").env("HAMLIFT_CACHE", cache);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn run(arguments: &[&str], input: &[u8]) -> (i32, Vec<Value>) {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

#[test]
fn the_status_tells_solved_from_unsolvable_from_unreadable() {
    let (status, lines) = run(&["solve"], b"1 2 0\r\n4 5 3\r\n");
    assert_eq!((status, &lines[0]["moves"], &lines[0]["optimal"]), (0, &json!("D"), &json!(true)));
    let (status, lines) = run(&["solve", "0 1/3 2", "--goal", "0 1/2 3"], b"");
    assert_eq!((status, &lines[0]["solvable"], &lines[0]["swap"]), (1, &json!(false), &json!([2, 3])));
    assert_eq!(run(&["solve", "2 3 1 0", "--board", "flat:1x4"], b"").0, 1);
    let (status, lines) = run(&["solve", "(1,0,6,8,7,5,4,2)"], b"");
    assert!(status == 2 && lines[0]["error"].as_str().unwrap().contains("tile 3 is missing"));
    assert_eq!(run(&["solve", "123450", "--board", "cylinder:2x3", "--metric", "mtm"], b"").0, 2);
}

#[test]
fn options_reach_the_solver() {
    let field =
        |arguments: &[&str], name: &str| run(&[&["solve"], arguments].concat(), b"").1[0][name].clone();
    assert_eq!(field(&["867254301", "--metric", "MTM"], "length"), 20);
    assert_eq!(field(&["120/453", "--letters", "tile"], "moves"), "U");
    assert_eq!(field(&["413726058", "--method", "rows"], "stages")[0]["tiles"], json!([1]));
    let nodes = |heuristic| field(&["867254301", "--heuristic", heuristic], "nodes").as_u64().unwrap();
    assert!(nodes("md") > nodes("linear-conflict") && nodes("lc") > nodes("pdb"));
}

#[test]
fn solutions_are_words() {
    for (board, metric) in [("cylinder:2x3", "stm"), ("torus:2x3", "stm"), ("flat:2x3", "mtm")] {
        let arguments = ["solve", "012345", "--goal", "345012", "--board", board, "--metric", metric];
        let (status, lines) = run(&arguments, b"");
        assert_eq!(status, 0);
        let (layout, control) = (board.parse().unwrap(), &mut Control::new());
        let space = Space::board_with(layout, (0..6).collect(), Mover::Blank, control).unwrap();
        let word = Word::parse(lines[0]["moves"].as_str().unwrap(), space.alphabet()).unwrap();
        assert_eq!(space.state_after(&word, u64::MAX), space.state_of(&[3, 4, 5, 0, 1, 2]));
    }
}

#[test]
fn a_batch_has_a_line_for_each_position_in_any_encoding() {
    let text =
        "position\tlength\r\n8 7 0/6 5 4/3 2 1\t26\r\n\r\n# odd\r\n2 1/3 0\r\n1 2/2 0\r\n\"1,2,0,3\"\t1";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let (status, lines) = run(&["solve", "--batch", "-"], bytes);
        let lengths: Vec<_> = lines.iter().map(|line| line["length"].as_u64()).collect();
        assert_eq!((status, lengths), (2, vec![Some(26), None, None, Some(1)]));
        assert_eq!(lines[2]["error"], "line 6, column 5: tile 2 appears twice, and tile 3 is missing");
    }
    assert_eq!(run(&["solve", "--batch", "-"], b"\n").0, 2);
}

#[test]
fn files_from_courses_and_benchmarks_are_solved() {
    let moves = |arguments: &[&str], text: &str| -> Vec<Value> {
        run(&[&["solve"], arguments].concat(), text.as_bytes())
            .1
            .iter()
            .map(|line| line["moves"].clone())
            .collect()
    };
    assert_eq!(moves(&[], "3\n1 2 3\n4 0 6\n7 5 8"), ["DR"]);
    assert_eq!(moves(&["1 2 3/4 5 6/# 7 8"], ""), ["RR"]);
    assert_eq!(moves(&["--goal", "snail"], "# a note\n3 # size\n1 2 3\n0 8 4\n7 6 5"), ["R"]);
    let korf = "1   1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n2;4;1;2;3;-1;5;6;7;8;9;10;11;12;13;14;15\n";
    assert_eq!(moves(&["--batch", "-", "--goal", "blank-first"], korf), ["L", "U"]);
}

#[test]
fn a_time_limit_gives_the_best_so_far() {
    let (status, lines) = run(&["solve", "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", "--time-limit", "0"], b"");
    assert_eq!((status, &lines[0]["optimal"]), (0, &json!(false)));
    assert!(lines[0]["lowerBound"].as_u64() < Some(72) && lines[0]["length"].as_u64() >= Some(72));
}

#[test]
fn the_cache_is_used_and_mended() {
    let cache = tempfile::tempdir().unwrap();
    let nodes = || {
        let (_, lines) = run_in(cache.path(), &["solve", "0 14 13 12/15 11 9 8/7 10 6 5/4 3 2 1"], b"");
        assert_eq!(lines[0]["optimal"], true);
        lines[0]["nodes"].as_u64()
    };
    let first = nodes();
    // Users' caches hold this very file.
    let table = cache.path().join("v1-flat-4x4-stm-15-1331.pdb");
    let sound = fs::read(&table).unwrap();
    assert_eq!(sound.last_chunk(), Some(&[0xc0, 0x37, 0x86, 0x9a, 0x47, 0xf9, 0x06, 0xad]));
    assert!(nodes() < first);
    fs::write(&table, [&[0; 4096], &sound[4096..]].concat()).unwrap();
    assert_eq!(nodes(), first);
    assert!(fs::read(&table).unwrap() == sound);
}

#[test]
fn distances_count_boards_and_groups() {
    let counts = |arguments: &[&str]| run(&[&["distances"], arguments].concat(), b"").1[0]["counts"].clone();
    assert_eq!(counts(&[]), json!([1, 3, 6, 11, 20, 37, 64, 109, 157, 164, 105, 35, 7, 1]));
    assert_eq!(counts(&["--board", "flat:1x4", "--metric", "mtm"]), json!([1, 3]));
    assert_eq!(counts(&["--group", "(1,2); (2,3); (3,4)"]), json!([1, 3, 5, 6, 5, 3, 1]));
    assert_eq!(run(&["distances", "--goal", "01/23"], b"").1[0]["farthest"], json!(["3 2/1 0"]));
    assert_eq!(run(&["distances", "--board", "flat:4x4"], b"").0, 2);
}
