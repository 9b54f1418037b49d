//! Both verifiers on one seeded corpus of certificates, whole and damaged.

use std::{path::Path, process::Command};

use hamlift::{Control, Outcome};
use oorandom::Rand32;
use serde_json::{Value, json};

const SS: &str = "VLVRVLVRVRVL VLVRVLVRVRVR";

/// A command, and the status of its certificate: 3 where it rests on a search.
const CORPUS: &[(&[&str], i32)] = &[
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
    (&["find", "--group", "a=(1,2,3); b=(3,4)", "--directed"], 3),
    (&["find", "--graph", "gp:8,3"], 0),
    (&["find", "--graph", "petersen", "--path"], 0),
    (&["find", "--graph", "petersen"], 3),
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

/// The first three are turned below, and are too large for a verifier to fall back on a walk.
const TOWERS: &[&[&str]] = &[
    &["find", "--board", "flat:4x4"],
    &["find", "--board", "flat:5x4", "--path"],
    &["find", "--group", "cube:3"],
    &["find", "--board", "torus:5x5"],
    &["find", "--group", "cube:2", "--method", "tower", "--left-to-right"],
];

fn hamlift() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hamlift"))
}

fn python() -> Command {
    let mut command = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scripts/verify.py"));
    command
}

fn certificate(arguments: &[&str]) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = hamlift().args(arguments).arg("--certificate").arg(file.path()).output().unwrap();
    let text = std::fs::read_to_string(file.path()).unwrap();
    serde_json::from_str(&text).unwrap_or_else(|_| panic!("{arguments:?}: {output:?}"))
}

/// The exit status and the output of a verifier.
fn run(mut verifier: Command, text: &str) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), text).unwrap();
    let output = verifier.arg(file.path()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("Traceback") && !err.contains("panicked"), "{err}");
    (output.status.code().unwrap(), out + &err)
}

fn both(text: &str) -> [i32; 2] {
    let mut command = hamlift();
    command.arg("verify");
    [command, python()].map(|verifier| run(verifier, text).0)
}

/// The status of each certificate, on which the two verifiers must agree.
fn statuses(certificates: &[Value]) -> Vec<i32> {
    let text: String = certificates.iter().map(|certificate| format!("{certificate}\n")).collect();
    let first = hamlift::verify(&text, &mut Control::new()).unwrap();
    let (_, second) = run(python(), &text);
    assert_eq!(second.lines().count(), certificates.len(), "{second}");
    let agreed = first.iter().zip(second.lines()).zip(certificates).map(|((first, second), certificate)| {
        let (status, opening) = match first.outcome {
            Outcome::Yes => (0, "Proved"),
            Outcome::No => (1, "Not proved"),
            Outcome::Undecided => (3, "No fault"),
        };
        assert!(second.starts_with(opening), "{certificate}\n{}\n{second}", first.summary);
        status
    });
    agreed.collect()
}

/// Pointers to the numbers and the words of the evidence.
fn leaves(value: &Value, pointer: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            let kept = ["version", "claim", "kind", "space", "generators"];
            let fields = fields.iter().filter(|(name, _)| !kept.contains(&&name[..]));
            fields.for_each(|(name, field)| leaves(field, format!("{pointer}/{name}"), found));
        }
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| leaves(item, format!("{pointer}/{index}"), found));
        }
        Value::Number(_) | Value::String(_) => found.push(pointer),
        _ => {}
    }
}

/// Changes one number, one digit or one move of the evidence.
fn damaged(certificate: &Value, rng: &mut Rand32) -> Option<Value> {
    let mut pointers = Vec::new();
    leaves(certificate, String::new(), &mut pointers);
    let mut below = |count: usize| (count > 0).then(|| rng.rand_range(0..count as u32) as usize);
    let mut damaged = certificate.clone();
    let leaf = damaged.pointer_mut(&pointers[below(pointers.len())?]).unwrap();
    *leaf = match leaf.as_str() {
        None => json!(leaf.as_u64().unwrap() + 1 + below(2)? as u64),
        Some(text) => {
            let kind = |c: u8| (c.is_ascii_digit(), c.is_ascii_alphabetic() && c != b'w');
            let mut bytes = text.as_bytes().to_vec();
            let [at, other] = [below(bytes.len())?, below(bytes.len())?];
            // Names and the heads of definitions stay whole.
            let is_name = text[..at].trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('w');
            if is_name || kind(bytes[at]) != kind(bytes[other]) || kind(bytes[at]) == (false, false) {
                return None;
            }
            bytes[at] = bytes[other];
            json!(String::from_utf8(bytes).unwrap())
        }
    };
    (damaged != *certificate).then_some(damaged)
}

#[test]
fn both_verifiers_agree_on_whole_and_damaged_certificates() {
    let whole: Vec<Value> = CORPUS.iter().map(|(arguments, _)| certificate(arguments)).collect();
    assert_eq!(statuses(&whole), CORPUS.iter().map(|&(_, status)| status).collect::<Vec<_>>());

    let rng = &mut Rand32::new(1);
    let tries = whole.iter().flat_map(|certificate| [certificate; 24]);
    let damaged: Vec<Value> = tries.filter_map(|certificate| damaged(certificate, rng)).collect();
    let refused = statuses(&damaged).iter().filter(|&&status| status == 1).count();
    // A few changes leave a true claim, such as another dead end.
    assert!(damaged.len() > 300 && 10 * refused > 9 * damaged.len(), "{refused} of {}", damaged.len());
}

#[test]
fn both_verifiers_prove_towers_but_not_with_a_stretch_turned_round() {
    let whole: Vec<Value> = TOWERS.iter().map(|arguments| certificate(arguments)).collect();
    assert_eq!(statuses(&whole), [0; TOWERS.len()]);
    let swapped = whole[..3].iter().flat_map(|certificate| {
        let word = certificate["word"].as_str().unwrap();
        // The length is kept, so only the proof can tell.
        let slices = word.rmatch_indices("] ").take(4);
        let turned = slices.map(|(at, _)| [&word[..=at], "'", &word[at + 1..]].concat());
        turned.map(|word| with(certificate, "/word", json!(word))).collect::<Vec<_>>()
    });
    assert_eq!(statuses(&swapped.collect::<Vec<_>>()), [1; 12]);
}

fn with(certificate: &Value, pointer: &str, value: Value) -> Value {
    let mut changed = certificate.clone();
    *changed.pointer_mut(pointer).unwrap() = value;
    changed
}

#[test]
fn both_verifiers_refuse_true_evidence_for_another_space_or_claim() {
    let (cycle, forced) = (certificate(&["find"]), certificate(&["find", "--board", "flat:2x3"]));
    let colours = certificate(&["find", "--board", "flat:3x3"]);
    let rankin = certificate(&["find", "--group", "sigma-tau:4", "--directed"]);
    let square = certificate(&["find", "--group", "hypercube:2"]);
    let ring = json!({"kind": "forced-cycle", "word": "RVLV", "repeat": 3, "cycles": 1});
    let mut larger = square.clone();
    larger["space"]["generators"].as_array_mut().unwrap().push(json!({"name": "z", "cycles": [[7, 8]]}));
    let forged = [
        larger,
        with(&cycle, "/space/board", json!("cylinder:2x4")),
        with(&cycle, "/space/board", json!("flat:2x3")),
        with(&cycle, "/claim", json!("hamiltonian-path")),
        with(&forced, "/space/board", json!("cylinder:2x3")),
        with(&forced, "/space/board", json!("flat:2x4")),
        with(&with(&forced, "/space/board", json!("flat:2x2")), "/obstruction", ring),
        with(&forced, "/obstruction", json!({"kind": "too-small"})),
        with(&forced, "/obstruction", json!({"kind": "dead-end", "cell": 0})),
        with(&colours, "/space/board", json!("torus:3x3")),
        with(&rankin, "/space/directed", json!(false)),
        with(&rankin, "/claim", json!("no-hamiltonian-path")),
    ];
    assert_eq!(statuses(&forged), [1; 12]);
}

#[test]
fn both_verifiers_tell_proof_from_fault_search_and_bad_input() {
    let (proved, searched) = (certificate(&["find"]), certificate(&["find", "--graph", "petersen"]));
    let faulty = with(&proved, "/repeat", json!(14));
    assert_eq!(both(&format!("\u{feff}{proved:#}\r\n")), [0; 2]);
    assert_eq!(both(&format!("{proved}\n{searched}")), [3; 2]);
    assert_eq!(both(&format!("{searched}\n{faulty}")), [1; 2]);
    let unreadable = [
        with(&proved, "/version", json!(2)),
        with(&proved, "/claim", json!("nice")),
        with(&proved, "/space/board", json!("ball:2x3")),
        with(&proved, "/repeat", json!(-15)),
        with(&searched, "/space/vertices", json!(1u64 << 50)),
        json!([1]),
    ];
    for text in unreadable.iter().map(Value::to_string).chain(["".into(), "RVLV".into()]) {
        assert_eq!(both(&text), [2; 2], "{text}");
    }
}
