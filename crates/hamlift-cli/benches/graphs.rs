//! Times `compression` on the census of cubic arc-transitive graphs, and `find` beside nauty's `cubhamg`.
//!
//! `CENSUS=FOLDER cargo bench -p hamlift-cli --bench graphs [-- compression|census|random|single…]`
//!
//! The folder has `arc-transitive.s6` and `open.s6`, each with a `.tsv` whose third column is the published value or
//! lower bound, and `alb2000.hcp`. Without it, only the rows that need no data are run. `cubhamg` is given `PATIENCE`
//! seconds of CPU time for a file (60).

mod support;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use support::{Cost, Result, hamlift, measure, nauty};

const CENSUS_FILES: [&str; 2] = ["arc-transitive", "open"];

/// The vertices of the random cubic graphs, how many there are, and whether `cubhamg` can hold them.
const RANDOM: [(u32, u32, bool); 5] = [
    (1000, 2000, true),
    (30_000, 100, true),
    (100_000, 10, false),
    (300_000, 4, false),
    (1_000_000, 2, false),
];

fn main() -> Result<()> {
    let named: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let census = env::var_os("CENSUS").map(PathBuf::from);
    let folder = tempfile::tempdir()?;
    let scratch = folder.path();
    println!("| Task | Result | CPU s | Peak MB | cubhamg s | Times faster |\n|---|---|---|---|---|---|");
    for (name, census) in CENSUS_FILES.iter().filter_map(|name| Some((name, census.as_ref()?))) {
        let graphs = census.join(name).with_extension("s6");
        if wanted("compression") {
            compression(name, &graphs, scratch)?;
        }
        if wanted("census") {
            find(name, &graphs, true, scratch)?;
        }
    }
    for (vertices, count, compare) in RANDOM.into_iter().filter(|_| wanted("random")) {
        let graphs = scratch.join("random");
        measure(
            nauty("genrang").args(["-r3", "-S1", &vertices.to_string(), &count.to_string()]),
            None,
            &graphs,
        )?;
        find(&format!("{count} random cubic graphs on {vertices} vertices"), &graphs, compare, scratch)?;
    }
    if wanted("single") {
        if let Some(census) = &census {
            find("alb2000", &census.join("alb2000.hcp"), false, scratch)?;
        }
        let mut command = hamlift(&["find", "--group", "sigma-tau:9", "--directed"]);
        let cost = measure(&mut command, None, &scratch.join("answers"))?;
        let result = if cost.status == Some(0) { "found" } else { "not found" };
        println!("| find, directed sigma-tau:9 | {result} | {} | | |", figures(cost));
    }
    Ok(())
}

fn figures(cost: Cost) -> String {
    format!("{:.3} | {:.0}", cost.seconds, cost.megabytes)
}

/// Compares each value with the published one.
fn compression(name: &str, graphs: &Path, scratch: &Path) -> Result<()> {
    let output = scratch.join("answers");
    let cost = measure(&mut hamlift(&["compression", "--json", "--graph-file", "-"]), Some(graphs), &output)?;
    let answers = fs::read_to_string(output)?;
    let table = fs::read_to_string(graphs.with_extension("tsv"))?;
    let mut settled = 0;
    let mut agreeing = 0;
    let mut orders = Vec::new();
    for (answer, row) in answers.lines().zip(table.lines().skip(1)) {
        let answer: Value = serde_json::from_str(answer)?;
        let published: u64 = row.split('\t').nth(2).ok_or("a row has no third column")?.parse()?;
        settled += usize::from(answer["lower"] == answer["upper"]);
        agreeing += usize::from(answer["lower"] == published);
        orders.push(answer["automorphisms"].to_string());
    }
    let mut result = format!("of {}: {settled} settled, {agreeing} as published", table.lines().count() - 1);
    // countg takes minutes over the larger graphs.
    if name != "open" {
        result += &format!(", {} groups as nauty's", agreeing_groups(graphs, &orders, scratch)?);
    }
    println!("| compression, {name} | {result} | {} | | |", figures(cost));
    Ok(())
}

/// How many of the graphs have groups of these orders, according to nauty.
fn agreeing_groups(graphs: &Path, orders: &[String], scratch: &Path) -> Result<usize> {
    let output = scratch.join("groups");
    measure(nauty("countg").args(["-1", "-V", "--a"]), Some(graphs), &output)?;
    let groups = fs::read_to_string(output)?;
    Ok(groups.lines().zip(orders).filter(|(line, order)| line.ends_with(&format!(" {order}"))).count())
}

fn find(name: &str, graphs: &Path, compare: bool, scratch: &Path) -> Result<()> {
    let answers = scratch.join("answers");
    let cost = measure(&mut hamlift(&["find", "--graph-file", "-"]), Some(graphs), &answers)?;
    if !matches!(cost.status, Some(0 | 1)) {
        return Err(format!("{name}: a graph has no answer").into());
    }
    let mut found = 0;
    for line in BufReader::new(fs::File::open(&answers)?).lines() {
        found += usize::from(line?.starts_with(|c: char| c.is_ascii_digit()));
    }
    print!("| find, {name} | {found} found | {} |", figures(cost));
    if !compare {
        println!(" | |");
        return Ok(());
    }
    let patience = env::var("PATIENCE").map_or(Ok(60), |seconds| seconds.parse::<u32>())?;
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("ulimit -t {patience}; exec \"$0\"")]).arg(nauty("cubhamg").get_program());
    let other = measure(&mut limited, Some(graphs), &answers)?;
    let over = if other.status == Some(0) { "" } else { "over " };
    println!(" {over}{:.3} | {over}{:.1} |", other.seconds, other.seconds / cost.seconds);
    Ok(())
}
