//! Times `hamlift find --method tower`, proof included, and then the proof and its queries alone.
//!
//! `cargo bench -p hamlift-cli --bench tower [-- SPACE…]`
//!
//! `SEEDS` sets the number of seeds (10).

mod support;

use std::{env, fs, hint::black_box, path::Path};

use cpu_time::ProcessTime;
use hamlift::{Board, CheckOptions, Control, FindMethod, FindOptions, GroupOptions, Route, Space, Word};
use support::{Cost, Result, hamlift, measure, median};

const SHORTENED: [&str; 2] = ["flat:4x4", "cube:3"];
const SPACES: [&str; 11] = [
    "flat:4x4",
    "torus:4x4",
    "flat:10x10",
    "torus:10x10",
    "flat:2x8",
    "cube:3",
    "cube:4",
    "megaminx",
    "hall",
    "star:60",
    "pancake:60",
];
/// Of `state`, and of `locate`, for each seed.
const QUERIES: u32 = 200;

fn main() -> Result<()> {
    let named: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let named: Vec<&str> = named.iter().map(String::as_str).collect();
    let names = if named.is_empty() { SPACES.to_vec() } else { named };
    let folder = tempfile::tempdir()?;
    let bench =
        Bench { seeds: env::var("SEEDS").map_or(Ok(10), |seeds| seeds.parse())?, folder: folder.path() };

    println!("| Space | Median s | Worst s | Peak MB | Bytes |\n{}|", "|---".repeat(5));
    for name in &names {
        let Figures { seconds, worst, megabytes, bytes } = bench.find(name, &[])?;
        println!("| {name} | {seconds:.4} | {worst:.4} | {megabytes:.0} | {bytes} |");
    }
    println!(
        "\n| Space | Search s | Check s | Check / search | State µs | Locate µs |\n{}|",
        "|---".repeat(6)
    );
    names.iter().try_for_each(|name| bench.queries(name))?;
    println!("\n| Space | Bytes after --shorten 5 |\n|---|---|");
    for name in names.iter().filter(|name| SHORTENED.contains(name)) {
        println!("| {name} | {} |", bench.find(name, &["--shorten", "5"])?.bytes);
    }
    Ok(())
}

fn space(name: &str) -> Result<Space> {
    Ok(match name.parse() {
        Ok(board) => Space::board(board)?,
        Err(_) => Space::cayley(&name.parse()?, GroupOptions::default().left_to_right(true))?,
    })
}

/// Over the seeds: the median time and length, and the worst time and memory.
struct Figures {
    seconds: f64,
    bytes: f64,
    worst: f64,
    megabytes: f64,
}

struct Bench<'a> {
    seeds: u64,
    folder: &'a Path,
}

impl Bench<'_> {
    fn find(&self, name: &str, options: &[&str]) -> Result<Figures> {
        let kind = if name.parse::<Board>().is_ok() { "--board" } else { "--group" };
        let word = self.folder.join("word");
        let (mut costs, mut lengths) = (Vec::new(), Vec::new());
        for seed in 0..self.seeds {
            let mut command =
                hamlift(&["find", kind, name, "--method", "tower", "--seed", &seed.to_string()]);
            let cost = measure(command.args(options), None, &word)?;
            if cost.status != Some(0) {
                return Err(format!("{name}: no cycle with seed {seed}").into());
            }
            costs.push(cost);
            lengths.push(fs::metadata(&word)?.len() as f64);
        }
        let most = |figure: fn(&Cost) -> f64| costs.iter().map(figure).fold(0.0, f64::max);
        Ok(Figures {
            seconds: median(costs.iter().map(|cost| cost.seconds)),
            bytes: median(lengths),
            worst: most(|cost| cost.seconds),
            megabytes: most(|cost| cost.megabytes),
        })
    }

    /// Within this process, as starting one takes longer than a proof.
    fn queries(&self, name: &str) -> Result<()> {
        let space = space(name)?;
        let runs = (0..self.seeds).map(|seed| Stages::time(&space, seed)).collect::<Result<Vec<_>>>()?;
        let typical = |stage: fn(&Stages) -> f64| median(runs.iter().map(stage));
        let (search, check) = (typical(|run| run.search), typical(|run| run.check));
        let (state, locate) = (typical(|run| run.state * 1e6), typical(|run| run.locate * 1e6));
        println!("| {name} | {search:.4} | {check:.4} | {:.2} | {state:.1} | {locate:.1} |", check / search);
        Ok(())
    }
}

/// CPU seconds for one seed. The search includes its proof, and the check reads the text.
struct Stages {
    search: f64,
    check: f64,
    state: f64,
    locate: f64,
}

impl Stages {
    fn time(space: &Space, seed: u64) -> Result<Self> {
        let control = &mut Control::new();
        let mut began = ProcessTime::now();
        let mut lap = || std::mem::replace(&mut began, ProcessTime::now()).elapsed().as_secs_f64();

        let answer =
            hamlift::find(space, &FindOptions::default().method(FindMethod::Tower).seed(seed), control)?;
        let search = lap();
        let word = Word::parse(&answer.word.ok_or("no cycle")?, space.alphabet())?;
        let route = Route::new(space, &word, control)?;
        black_box(route.judge(&CheckOptions::default(), control)?);
        let check = lap();

        let places: Vec<_> =
            (0..QUERIES).map(|i| &answer.states * u64::from(i) / u64::from(QUERIES + 1)).collect();
        lap();
        let states = places.iter().map(|at| Ok(route.state(at, control)?.ok_or("an illegal move")?));
        let states = states.collect::<Result<Vec<_>>>()?;
        let state = lap() / f64::from(QUERIES);
        for (state, at) in states.iter().zip(&places) {
            if route.locate(state, control)?.at.as_ref() != Some(at) {
                return Err(format!("the state after {at} moves is located elsewhere").into());
            }
        }
        Ok(Self { search, check, state, locate: lap() / f64::from(QUERIES) })
    }
}
