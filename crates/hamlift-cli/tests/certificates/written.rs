//! Both verifiers on what the command writes today.

use serde_json::{Value, json};

use crate::verifiers::{hamlift, statuses};

const SS: &str = "VLVRVLVRVRVL VLVRVLVRVRVR";

/// A command, and the status of its certificate: 3 where it rests on a search.
const COMMANDS: &[(&[&str], i32)] = &[
    (&["find"], 0),
    (&["find", "--path", "--seed", "2"], 0),
    (&["find", "--board", "torus:2x3", "--letters", "tile"], 0),
    (&["find", "--board", "cylinder:4x2"], 0),
    (&["find", "--board", "flat:2x2"], 0),
    (&["find", "--board", "flat:1x4", "--path"], 0),
    (&["find", "--method", "tower"], 0),
    (&["find", "--method", "tower", "--path", "--board", "torus:3x2"], 0),
    (&["find", "--method", "tower", "--group", "pancake:6"], 0),
    (&["find", "--group", "a=(0,1); bb=(0,1,2,3,4)", "--left-to-right"], 0),
    (&["find", "--group", "sigma-tau:5", "--directed"], 0),
    (&["find", "--group", "star:20", "--left-to-right"], 0),
    (&["find", "--group", "cube:4"], 0),
    (&["splice", SS], 0),
    (&["splice", "--path", SS], 0),
    (
        &[
            "check",
            "c = r v l v r v l v r3 v l v r v r v l v l v r v l v l2 v r v r v l3 v l v r3 (v r)^3; c^3",
        ],
        0,
    ),
    (&["find", "--board", "flat:1x2"], 0),
    (&["find", "--board", "flat:1x5"], 0),
    (&["find", "--board", "flat:2x3"], 0),
    (&["find", "--board", "cylinder:3x2", "--path"], 0),
    (&["find", "--board", "flat:7x7", "--path"], 0),
    (&["find", "--group", "sigma-tau:24", "--directed"], 0),
    (&["find", "--group", "a=(1,2,3); b=(3,4)", "--directed"], 0),
    (&["find", "--graph", "gp:8,3"], 0),
    (&["find", "--graph", "petersen", "--path"], 0),
    (&["find", "--graph", "petersen"], 0),
    (&["find", "--graph", "1 2\n2 3\n3 1\n3 4\n4 5\n5 3"], 0),
    (&["find", "--graph", "1 2\n2 3\n3 1\n4 5\n5 6\n6 4"], 0),
    (&["find", "--graph", "1 2\n1 3\n1 4", "--path"], 0),
    (&["find", "--graph", "1 2\n2 3\n3 4\n1 5\n5 6\n6 4\n1 7\n7 4"], 0),
    (&["find", "--graph", "knight:5,5"], 0),
    (&["compression", "--graph", "gp:12,5"], 3),
    (&["compression", "--graph", "johnson:5,2"], 3),
    (&["compression", "--group", "hypercube:4"], 3),
    (&["compression", "--graph", "1 2\n2 3\n3 4\n4 1"], 0),
];

/// These are too large for a verifier to fall back on a walk.
const TOWERS: &[&[&str]] = &[
    &["find", "--board", "flat:4x4"],
    &["find", "--board", "flat:5x4", "--path"],
    &["find", "--group", "cube:3"],
    &["find", "--board", "torus:5x5"],
    &["find", "--group", "pancake:18", "--start", "1,1,1,2,2,2,3,3,3,4,4,4,5,5,5,6,6,6", "--method", "tower"],
];

fn certificate(arguments: &[&str]) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = hamlift().args(arguments).arg("--certificate").arg(file.path()).output().unwrap();
    let text = std::fs::read_to_string(file.path()).unwrap();
    serde_json::from_str(&text).unwrap_or_else(|_| panic!("{arguments:?}: {output:?}"))
}

#[test]
fn both_verifiers_accept_what_each_command_writes() {
    let written: Vec<String> =
        COMMANDS.iter().map(|(arguments, _)| certificate(arguments).to_string()).collect();
    let wrong = COMMANDS.iter().zip(statuses(&written)).filter(|((_, expected), found)| expected != found);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn both_verifiers_prove_towers_but_not_with_a_stretch_turned_round() {
    for arguments in TOWERS {
        let mut certificate = certificate(arguments);
        let (mut texts, word) = (vec![certificate.to_string()], certificate["word"].take());
        let word = word.as_str().unwrap();
        // The length is kept, so only the proof can tell.
        for (at, _) in word.rmatch_indices("] ").take(3) {
            certificate["word"] = json!([&word[..=at], "'", &word[at + 1..]].concat());
            texts.push(certificate.to_string());
        }
        assert_eq!(statuses(&texts), [0, 1, 1, 1], "{arguments:?}");
    }
}

#[test]
fn both_verifiers_reject_a_refutation_with_a_step_missing() {
    let certificate = certificate(&["find", "--graph", "petersen"]);
    let mut texts = Vec::new();
    for (index, line) in certificate["obstruction"]["lines"].as_array().unwrap().iter().enumerate() {
        let steps = (0..line["by"].as_array().map_or(0, Vec::len)).map(|step| (format!("/{index}/by"), step));
        for (list, missing) in steps.chain([(String::new(), index)]) {
            let mut changed = certificate.clone();
            changed["obstruction"]["lines"]
                .pointer_mut(&list)
                .unwrap()
                .as_array_mut()
                .unwrap()
                .remove(missing);
            texts.push(changed.to_string());
        }
    }
    assert!(texts.len() > 10);
    assert_eq!(statuses(&texts), vec![1; texts.len()]);
}
