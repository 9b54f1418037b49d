//! Counts the graphs of the FHCP Challenge Set in which `find` has a cycle within a limit of CPU time.
//!
//! `FHCP=FOLDER [LIMIT=10] cargo bench -p hamlift-cli --bench hard [-- NUMBER…]`
//!
//! The folder has `graphs.s6`, with a graph on each line, and `graphs.tsv`, whose rows begin with their numbers in the
//! set. Numbers choose some of them.

mod support;

use std::{env, fs, path::PathBuf, process::Command};

use support::{Result, hamlift, measure, median};

fn main() -> Result<()> {
    let Some(set) = env::var_os("FHCP").map(PathBuf::from) else {
        println!("Set FHCP to the folder of graphs.s6 and graphs.tsv.");
        return Ok(());
    };
    let limit = env::var("LIMIT").map_or(Ok(10), |seconds| seconds.parse::<u32>())?;
    let chosen: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (graphs, table) =
        (fs::read_to_string(set.join("graphs.s6"))?, fs::read_to_string(set.join("graphs.tsv"))?);
    let numbers =
        table.lines().filter_map(|row| row.split('\t').next()).filter(|first| first.parse::<u32>().is_ok());
    let folder = tempfile::tempdir()?;
    let [input, output] = ["graph.s6", "answer"].map(|name| folder.path().join(name));
    let mut times = Vec::new();
    let mut found = 0;
    println!("| Graph | Found | CPU s | Peak MB |\n|---|---|---|---|");
    for (number, graph) in numbers.zip(graphs.lines()) {
        if !chosen.is_empty() && !chosen.iter().any(|wanted| wanted == number) {
            continue;
        }
        fs::write(&input, graph)?;
        // The system counts the CPU time. hamlift's own limit is on the clock, and only makes it keep trying.
        let mut limited = Command::new("sh");
        limited
            .args(["-c", &format!("ulimit -t {limit}; exec \"$0\" find --graph-file - --time-limit 86400")]);
        let cost = measure(limited.arg(hamlift(&[]).get_program()), Some(&input), &output)?;
        let is_found = cost.status == Some(0);
        println!("| {number} | {is_found} | {:.2} | {:.0} |", cost.seconds, cost.megabytes);
        found += usize::from(is_found);
        times.push(cost.seconds);
    }
    if times.is_empty() {
        return Err("no graph was chosen".into());
    }
    let (count, all) = (times.len(), times.iter().sum::<f64>());
    println!("\n{found} of {count} within {limit} s; median {:.2} s; {all:.0} s in all", median(times));
    Ok(())
}
