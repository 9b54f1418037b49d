//! Running the command from a shell.

use std::{
    env,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::Value;

/// The exit status and the standard output of a script, which runs in a folder of its own.
pub(crate) fn shell(script: &str) -> (i32, String) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_hamlift")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let folder = tempfile::tempdir().unwrap();
    // Debian puts "nauty-" before the name of each of nauty's programs.
    let script = format!("n=$(command -v nauty-geng >/dev/null && echo nauty-); {script}");
    let mut command = Command::new("sh");
    command.args(["-c", &script]).env("PATH", path).current_dir(&folder).stderr(Stdio::inherit());
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

pub(crate) fn rows(script: &str) -> (i32, Vec<Value>) {
    let (status, text) = shell(script);
    (status, text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}
