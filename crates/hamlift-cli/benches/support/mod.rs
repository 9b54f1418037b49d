//! Runs a program and measures it from outside.

use std::{
    error::Error,
    fs::File,
    path::Path,
    process::{Command, Stdio},
};

use wait4::Wait4;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What a process used: CPU seconds, user and system, and its peak resident megabytes.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) megabytes: f64,
    pub(crate) status: Option<i32>,
}

pub(crate) fn hamlift(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamlift"));
    command.args(arguments);
    command
}

/// Data goes through files, because a child's peak memory starts from its parent's.
pub(crate) fn measure(command: &mut Command, input: Option<&Path>, output: &Path) -> Result<Cost> {
    let input = input.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
    let used = command.stdin(input).stdout(File::create(output)?).stderr(Stdio::null()).spawn()?.wait4()?;
    let seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost { seconds, megabytes: used.rusage.maxrss as f64 / 1e6, status: used.status.code() })
}

#[allow(dead_code, reason = "not every benchmark repeats its runs")]
pub(crate) fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = figures.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

/// One of nauty's programs. Debian puts "nauty-" before each name.
#[allow(dead_code, reason = "not every benchmark has a baseline from nauty")]
pub(crate) fn nauty(program: &str) -> Command {
    let prefixed = format!("nauty-{program}");
    Command::new(if Command::new(&prefixed).arg("-help").output().is_ok() { &prefixed } else { program })
}
