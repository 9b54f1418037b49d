//! Times `expand --states` on a Gray code of the permutations of 11, beside `seq` on as many lines.
//!
//! `cargo bench --profile quick -p hamlift-cli --bench states`

mod support;

use std::{
    fs::File,
    io,
    path::Path,
    process::{Command, Stdio},
};

use support::{Result, hamlift, measure, median};

const GROUP: &str = "adjacent:11";
const LINES: &str = "39916801";
const RUNS: usize = 5;

/// The megabytes that a command writes in a CPU second, and its peak memory.
fn rate(command: impl Fn() -> Command, input: &Path) -> Result<[f64; 2]> {
    let mut counted =
        command().stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let bytes = io::copy(&mut counted.stdout.take().expect("it is piped"), &mut io::sink())?;
    if !counted.wait()?.success() {
        return Err("a command failed".into());
    }
    let run = |_| measure(&mut command(), Some(input), Path::new("/dev/null"));
    let costs = (0..RUNS).map(run).collect::<Result<Vec<_>>>()?;
    Ok([bytes as f64 / 1e6 / median(costs.iter().map(|cost| cost.seconds)), costs[0].megabytes])
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let word = folder.path().join("word");
    if measure(&mut hamlift(&["find", "--group", GROUP, "--method", "tower"]), None, &word)?.status != Some(0)
    {
        return Err("no cycle was found".into());
    }
    let seq = || {
        let mut command = Command::new("seq");
        command.arg(LINES);
        command
    };
    let [baseline, _] = rate(seq, &word)?;
    let [own, memory] = rate(|| hamlift(&["expand", "--group", GROUP, "--states"]), &word)?;
    println!(
        "expand --states: {own:.0} MB/s in {memory:.0} MB; seq: {baseline:.0} MB/s; ratio {:.2}",
        own / baseline
    );
    Ok(())
}
