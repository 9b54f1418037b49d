//! Times `hamlift find`, proof included, beside a plain replay of its answer and beside nauty's `cubhamg`.
//!
//! `cargo bench -p hamlift-cli --bench find [-- SPACE…]`
//!
//! `SEEDS` sets the number of seeds (10). `REPLAY` names another replay program, which is given the board as
//! its argument and the word on standard input, and prints `MOVES DISTINCT closed`.

mod support;

use std::{env, fs, io::Read, path::Path, process::Command};

use hamlift::{Board, Direction};
use support::{Cost, Result, hamlift, measure, nauty};

const SPACES: [&str; 16] = [
    "cylinder:2x4",
    "torus:3x3",
    "cylinder:2x5",
    "cylinder:2x6",
    "torus:3x4",
    "flat:2x4",
    "flat:2x3",
    "flat:3x3",
    "adjacent:9",
    "star:9",
    "pancake:9",
    "sigma-tau:9",
    "adjacent:10",
    "star:10",
    "pancake:10",
    "sigma-tau:10",
];

fn main() -> Result<()> {
    let named: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, board] = &named[..]
        && flag == "--replay"
    {
        return replay(board.parse()?);
    }
    let seeds: u64 = env::var("SEEDS").map_or(Ok(10), |seeds| seeds.parse())?;
    let folder = tempfile::tempdir()?;
    let (answer, scratch) = (folder.path().join("answer"), folder.path().join("scratch"));
    println!(
        "| Space | Answer | Median s | Worst s | Peak MB | Baseline s | Median / baseline |\n|---|---|---|---|---|---|---|"
    );
    for name in SPACES.into_iter().filter(|_| named.is_empty()).chain(named.iter().map(String::as_str)) {
        let is_board = name.parse::<Board>().is_ok();
        let find = |seed: u64| {
            let space = if is_board { "--board" } else { "--group" };
            measure(
                &mut hamlift(&["find", space, name, "--method", "quotient", "--seed", &seed.to_string()]),
                None,
                &answer,
            )
        };
        let runs = (0..seeds).map(find).collect::<Result<Vec<_>>>()?;
        let most = |figure: fn(&Cost) -> f64| runs.iter().map(figure).fold(0.0, f64::max);
        let shape = match runs[0].status {
            status if runs.iter().any(|run| run.status != status) => {
                return Err(format!("{name}: the seeds disagree").into());
            }
            Some(0) => shape(&answer, is_board)?,
            Some(1) => "none".into(),
            _ => return Err(format!("{name}: no answer").into()),
        };
        print!(
            "| {name} | {shape} | {:.4} | {:.4} | {:.0} |",
            median(&runs),
            most(|run| run.seconds),
            most(|run| run.megabytes)
        );
        let mut baseline = None;
        if is_board && shape != "none" {
            baseline = Some(("replay", replay_time(name, &answer, &scratch)?));
        }
        if name == "cylinder:2x4" {
            baseline =
                cubhamg_time(name, folder.path()).ok().map(|seconds| ("cubhamg", seconds)).or(baseline);
        }
        match baseline {
            Some((what, seconds)) => println!(" {seconds:.4} ({what}) | {:.3} |", median(&runs) / seconds),
            None => println!(" | |"),
        }
    }
    Ok(())
}

fn median(runs: &[Cost]) -> f64 {
    support::median(runs.iter().map(|run| run.seconds))
}

/// `720 × 28`.
fn shape(answer: &Path, is_board: bool) -> Result<String> {
    let text = fs::read_to_string(answer)?;
    let (word, repeat) = text.trim().split_once(")^").ok_or("not a repeated word")?;
    Ok(format!("{} × {repeat}", if is_board { word.len() - 1 } else { word.split(' ').count() }))
}

/// Replays the answer, which must be a Hamiltonian cycle; five times if that is quick.
fn replay_time(board: &str, answer: &Path, scratch: &Path) -> Result<f64> {
    let mut runs: Vec<Cost> = Vec::new();
    while runs.len() < 5 && runs.iter().all(|run| run.seconds < 1.0) {
        let other = env::var_os("REPLAY");
        let mut command = Command::new(other.clone().unwrap_or(env::current_exe()?.into()));
        runs.push(measure(
            command.args(other.is_none().then_some("--replay")).arg(board),
            Some(answer),
            scratch,
        )?);
    }
    let (said, states) = (fs::read_to_string(scratch)?, hamlift::Space::board(board.parse()?)?.states());
    if said.trim() != format!("{states} {states} closed") {
        return Err(format!("{board}: the replay says {said}").into());
    }
    Ok(median(&runs))
}

/// The median over 201 random labellings of the whole graph. The times range a hundredfold, so the median of
/// a few would swing by a factor of two.
fn cubhamg_time(board: &str, folder: &Path) -> Result<f64> {
    let [graph, relabelled, log] = ["graph", "relabelled", "log"].map(|name| folder.join(name));
    measure(&mut hamlift(&["export", "--board", board, "--format", "sparse6"]), None, &graph)?;
    let run = |seed: u32| {
        measure(nauty("ranlabg").arg(format!("-S{seed}")), Some(&graph), &relabelled)?;
        let cost = measure(&mut nauty("cubhamg"), Some(&relabelled), &log)?;
        if cost.status == Some(0) { Ok(cost) } else { Err("cubhamg failed".into()) }
    };
    Ok(median(&(1..=201).map(run).collect::<Result<Vec<_>>>()?))
}

/// The plain replay: make the move, rank the position, set a bit.
fn replay(board: Board) -> Result<()> {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text)?;
    let (word, repeat) = text.trim().trim_start_matches('(').split_once(")^").ok_or("not a repeated word")?;
    let word =
        word.chars().map(|letter| "LRUDV".find(letter)).collect::<Option<Vec<_>>>().ok_or("not a move")?;
    let cells = board.cells();
    let target = |cell, letter: usize| {
        Direction::ALL.get(letter).map_or(Some((cell + board.cols()) % cells), |&d| board.neighbour(cell, d))
    };
    let targets: Vec<[Option<usize>; 5]> =
        (0..cells).map(|cell| std::array::from_fn(|letter| target(cell, letter))).collect();
    let (mut tiles, mut blank, mut moves): (Vec<u8>, usize, u64) = ((0..cells as u8).collect(), 0, 0);
    let mut bits = vec![0u64; (1..=cells).product::<usize>().div_ceil(64)];
    for _ in 0..repeat.parse::<u64>()? {
        for &letter in &word {
            let next = targets[blank][letter].ok_or("a move leaves the board")?;
            tiles.swap(std::mem::replace(&mut blank, next), next);
            let (mut rank, mut unplaced) = (0, u32::MAX);
            for (&tile, radix) in tiles.iter().zip((1..=cells).rev()) {
                unplaced ^= 1 << tile;
                rank = rank * radix + (unplaced % (1 << tile)).count_ones() as usize;
            }
            bits[rank / 64] |= 1 << (rank % 64);
            moves += 1;
        }
    }
    let distinct: u64 = bits.iter().map(|word| u64::from(word.count_ones())).sum();
    println!("{moves} {distinct} {}", if tiles.is_sorted() { "closed" } else { "open" });
    Ok(())
}
