//! Times the solver, and replays every solution.
//!
//! `[POSITIONS=FILE] cargo bench -p hamlift-cli --bench solve [-- CASE…]`
//!
//! It solves 100 seeded random positions of the 15-puzzle, or those of FILE, whose lengths it checks too.
//! Each line of FILE holds a position, its single-tile optimum and perhaps its multi-tile optimum,
//! parted by tabs. Each case runs in a process of its own, so that its peak memory is its own.

use std::{env, error::Error, fs, path::Path, process::Command};

use cpu_time::ProcessTime;
use hamlift::{Control, Heuristic, Metric, Position, SolveOptions, Solver};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Name, metric, heuristic, and whether the tables are built before the clock starts.
const CASES: [(&str, Metric, Heuristic, bool); 6] = [
    ("stm-ready", Metric::Stm, Heuristic::PatternDatabase, true),
    ("stm-cold", Metric::Stm, Heuristic::PatternDatabase, false),
    ("mtm-ready", Metric::Mtm, Heuristic::PatternDatabase, true),
    ("mtm-cold", Metric::Mtm, Heuristic::PatternDatabase, false),
    ("linear-conflict", Metric::Stm, Heuristic::LinearConflict, false),
    ("manhattan", Metric::Stm, Heuristic::Manhattan, false),
];

/// The others take minutes on hard positions, so they run only when named.
const USUAL: usize = 4;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, case] = &arguments[..]
        && flag == "--case"
    {
        return run(case);
    }
    let usual = CASES[..USUAL].iter().map(|case| case.0).filter(|_| arguments.is_empty());
    println!("case             CPU s  tables before, s          nodes  peak MB");
    for case in usual.chain(arguments.iter().map(String::as_str)) {
        if !Command::new(env::current_exe()?).args(["--case", case]).status()?.success() {
            return Err(format!("{case} failed").into());
        }
    }
    Ok(())
}

/// The positions, each with its optimum if that is known.
fn tasks(metric: Metric) -> Result<Vec<(Position, Option<usize>)>> {
    let Some(file) = env::var_os("POSITIONS") else {
        let goal = Position::solved("flat:4x4".parse()?);
        return Ok((0..100).map(|seed| (goal.shuffled(seed), None)).collect());
    };
    // Cargo runs benchmarks in the package's folder, not in the caller's.
    let text = fs::read_to_string(Path::new(&env::var_os("PWD").unwrap_or_default()).join(file))?;
    let task = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let length = fields.get(1 + metric as usize).map(|length| length.parse()).transpose()?;
        Ok((Position::parse(fields[0], None)?, length))
    };
    text.lines().map(task).collect()
}

fn run(name: &str) -> Result<()> {
    let (_, metric, heuristic, ready) =
        CASES.into_iter().find(|case| case.0 == name).ok_or("no such case")?;
    let tasks = tasks(metric)?;
    let goal = Position::solved(tasks.first().ok_or("there is no position")?.0.board());
    let mut options = SolveOptions::default();
    (options.metric, options.heuristic) = (metric, heuristic);

    let (mut solver, clock) = (Solver::new(), ProcessTime::now());
    if ready {
        solver.prepare(&goal, metric, &mut Control::new())?;
    }
    let (before, clock, mut nodes) = (clock.elapsed().as_secs_f64(), ProcessTime::now(), 0);
    for (position, length) in &tasks {
        let solution = solver.solve(position, &goal, options, &mut Control::new())?.ok_or("unsolvable")?;
        let mut end = position.clone();
        let is_solved = solution.steps.iter().all(|&step| end.slide(step)) && end == goal;
        if !is_solved || length.is_some_and(|length| length != solution.length) {
            return Err(format!("{} is no shortest solution of {position}", solution.moves).into());
        }
        nodes += solution.nodes;
    }
    let (seconds, peak) =
        (clock.elapsed().as_secs_f64(), peak_megabytes().map_or("?".into(), |mb| mb.to_string()));
    println!("{name:<15}{seconds:>7.2}{before:>18.2}{nodes:>15}{peak:>9}");
    Ok(())
}

/// Known on Linux only.
fn peak_megabytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()?.div_ceil(1024))
}
