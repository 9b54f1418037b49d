//! Runs every `console` block of the README and docs/, and compares what it prints.
//!
//! A line that starts with `$ ` is a command, and the lines under it are its output, standard error included.
//! `…` stands for the rest of a line or, alone, for the rest of the output. A command must exit with 0, or with the
//! status that a closing `# exits 1` gives.
#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["…"], _) | ([], []) => true,
        ([want, expected @ ..], [got, actual @ ..]) => {
            want.strip_suffix('…').map_or(want == got, |start| got.starts_with(start))
                && matches(expected, actual)
        }
        _ => false,
    }
}

#[test]
fn the_examples_print_what_the_manual_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let binaries = Path::new(env!("CARGO_BIN_EXE_hamlift")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let (mut examples, mut failures) = (0, String::new());
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks = text.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<&str> = example.trim_end().lines().collect();
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {}", lines[0])]).current_dir(&folder);
            let ran = shell.env("PATH", &path).env("HAMLIFT_CACHE", folder.path()).output().unwrap();
            let output = String::from_utf8(ran.stdout).unwrap();
            let status = lines[0].rsplit_once("# exits ").map_or(0, |(_, status)| status.parse().unwrap());
            if ran.status.code() != Some(status) || !matches(&lines[1..], &output.lines().collect::<Vec<_>>())
            {
                failures += &format!("\n{}: $ {}\n{}\n{output}", page.display(), lines[0], ran.status);
            }
            examples += 1;
        }
    }
    assert!(examples > 10 && failures.is_empty(), "{failures}");
}
