//! Running the two verifiers.

use std::{path::Path, process::Command};

use hamlift::{Control, Outcome};

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts");

/// One process takes many files, since Python is slow to start.
const EACH_TEXT: &str = "\
import json, sys, verify
print(json.dumps([verify.verify(text.encode()) for text in json.load(open(sys.argv[1], encoding='utf-8'))]))";

pub(crate) fn hamlift() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hamlift"))
}

fn python() -> Command {
    let mut command = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    command.arg("-B").current_dir(Path::new(SCRIPTS));
    command
}

/// The exit status and the output of a command that is given a file.
fn run(command: &mut Command, contents: &[u8]) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), contents).unwrap();
    let output = command.arg(file.path()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("Traceback") && !err.contains("panicked"), "{err}");
    (output.status.code().expect(&err), out)
}

/// The exit statuses of the two programs.
pub(crate) fn exits(file: impl AsRef<[u8]>) -> [i32; 2] {
    [run(hamlift().arg("verify"), file.as_ref()).0, run(python().arg("verify.py"), file.as_ref()).0]
}

fn first(text: &str) -> (i32, String) {
    match hamlift::verify(text, &mut Control::new()).as_deref() {
        Ok([only]) => match only.outcome {
            Outcome::Yes => (0, only.summary.clone()),
            Outcome::No => (1, only.summary.clone()),
            Outcome::Undecided => (3, only.summary.clone()),
        },
        Ok(_) => panic!("{text} is several certificates"),
        Err(error) => (2, error.to_string()),
    }
}

/// The status of each text. The verifiers must agree on it, and on what they say was claimed.
pub(crate) fn statuses(texts: &[String]) -> Vec<i32> {
    let (_, report) = run(python().args(["-c", EACH_TEXT]), &serde_json::to_vec(texts).unwrap());
    let seconds: Vec<(i32, String)> = serde_json::from_str(&report).unwrap();
    assert_eq!(seconds.len(), texts.len());
    let claim = |(status, sentence): &(i32, String)| match status {
        1 => sentence.rsplit_once(": ").map(|(claim, _fault)| claim.to_owned()),
        2 => None,
        _ => Some(sentence.clone()),
    };
    let agreed = texts.iter().zip(seconds).map(|(text, second)| {
        let first = first(text);
        assert!(
            first.0 == second.0 && claim(&first) == claim(&second),
            "{text:.3000}\n{first:?}\n{second:?}"
        );
        first.0
    });
    agreed.collect()
}
