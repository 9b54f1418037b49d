use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use hamlift::{
    BatchLine, Error, Metric, Mover, Posed, Position, Solution, Solved, Solver, Stage,
    request::{Refusal, Shortest, SolveAnswer, Unsolvable},
};

use crate::{
    args::JsonArgs,
    cache::Cache,
    input::{InputArgs, read_file},
    output::{Failure, Outcome, Status, note, print, print_json, print_table},
    request::RequestArgs,
    work::{self, interrupted},
};

/// A search that ends sooner shows only its result.
const QUIET_START: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift solve '8 6 7/2 5 4/3 0 1'
  hamlift solve '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0' --metric mtm --time-limit 2
  hamlift solve '2 8 3/1 6 4/7 0 5' --goal snail
  hamlift solve 213450 --board cylinder:2x3
  hamlift solve 'D2 R U L D R' --board flat:4x4 --letters tile
  hamlift solve --batch positions.tsv --json

Large tables are kept in the user's cache folder, or in the one that HAMLIFT_CACHE names.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Solve the position on each line, passing over any other columns; "-" is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["text", "file"])]
    batch: Option<PathBuf>,
    /// Neither read nor write cached tables
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(super) fn moves(count: usize, metric: Metric) -> String {
    let kind = if metric == Metric::Stm { "single" } else { "multi" };
    format!("{count} {kind}-tile move{}", if count == 1 { "" } else { "s" })
}

fn status(answer: &SolveAnswer) -> Status {
    if matches!(answer, SolveAnswer::Solved(_)) { Status::Yes } else { Status::No }
}

/// The position, then the length, the proof and the moves, or else why there are none.
fn row(answer: &SolveAnswer) -> String {
    match answer {
        SolveAnswer::Solved(Solved { posed, solution, .. }) => {
            format!("{}\t{}\t{}\t{}", posed.position, solution.length, proof(solution), solution.moves)
        }
        SolveAnswer::Unsolvable(Unsolvable { posed, .. }) => {
            format!("{}\tunsolvable\t{}", posed.position, posed.reason)
        }
    }
}

fn shortest_row(Shortest { position, moves, length, .. }: &Shortest) -> String {
    match moves.as_ref().zip(*length) {
        Some((moves, length)) => format!("{position}\t{length}\toptimal\t{moves}"),
        None => format!("{position}\tunsolvable\tNo moves lead from it to the goal."),
    }
}

fn proof(solution: &Solution) -> String {
    if solution.optimal {
        "optimal".into()
    } else {
        format!("not proved optimal (at least {} are needed)", solution.lower_bound)
    }
}

pub(crate) fn run(mut args: Args) -> Outcome {
    args.request.options = args.request.one()?;
    if args.request.options.is_searched_whole()? {
        return args.search_whole();
    }
    let mut solver = Cache::find().filter(|_| !args.no_cache).map_or_else(Solver::new, Solver::with_store);
    if let Some(path) = &args.batch {
        return args.batch(&mut solver, path);
    }
    let position = args.request.options.position(&args.input.read("a position or a scramble")?)?;
    let answer = args.answer(&mut solver, &position)?;
    if args.output.json {
        print_json(&answer)?;
    } else {
        args.describe(&answer)?;
    }
    Ok(status(&answer))
}

impl Args {
    /// Solves a puzzle that is no plain rectangle. A batch has a state or a scramble on each line.
    fn search_whole(&self) -> Outcome {
        let request = self.request.options.to_goal()?;
        let (on, mut control) = work::start(&request, None)?;
        let status = |solvable| if solvable { Status::Yes } else { Status::No };
        let Some(path) = &self.batch else {
            let reply = on.shortest(&self.input.read("a position or a scramble")?, &mut control)?;
            _ = if self.output.json { print_json(&reply)? } else { print(&reply.result.to_string())? };
            return Ok(status(reply.result.solvable));
        };
        let mut worst = None;
        for (number, line) in (1..).zip(read_file(path)?.lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            let (status, listening) = match on.shortest(line, &mut work::control(&request)) {
                Ok(reply) if self.output.json => (status(reply.result.solvable), print_json(&reply)?),
                Ok(reply) => (status(reply.result.solvable), print(&shortest_row(&reply.result))?),
                Err(Refusal { error: error @ (Error::Syntax(_) | Error::Invalid(_)), .. }) => {
                    (Status::BadInput, self.refuse(number, &error)?)
                }
                Err(refusal) => return Err(refusal.into()),
            };
            worst = worst.max(Some(status));
            if !listening {
                break;
            }
        }
        worst.ok_or_else(|| Failure::new(format!("{} holds no position", path.display())))
    }

    fn answer(&self, solver: &mut Solver, position: &Position) -> Result<SolveAnswer, Failure> {
        let (start, watched) = (Instant::now(), self.batch.is_none() && std::io::stderr().is_terminal());
        let mut shown = None;
        let report = |_: &Posed, best: &Solution| {
            if watched && start.elapsed() > QUIET_START {
                let is_new = shown.replace(best.length) != Some(best.length);
                let moves = if is_new { format!(": {}", best.moves) } else { String::new() };
                // The line starts by erasing the progress bar, which draws itself again below.
                note(&format!("\r\x1b[2Kat least {}, at most {}{moves}", best.lower_bound, best.length));
            }
        };
        let request = &self.request.options;
        Ok(request.solve(solver, position, &mut work::control(request), report)?)
    }

    fn describe(&self, answer: &SolveAnswer) -> Result<bool, Failure> {
        let (solution, &Posed { letters, metric, .. }) = match answer {
            SolveAnswer::Solved(solved) => (&solved.solution, &solved.posed),
            SolveAnswer::Unsolvable(Unsolvable { posed, .. }) => {
                let mend =
                    posed.swap.map(|(a, b)| format!("\nSwapping tiles {a} and {b} would make it solvable."));
                return print(&format!("Unsolvable. {}{}", posed.reason, mend.unwrap_or_default()));
            }
        };
        if solution.length == 0 {
            return print("Already solved: 0 moves.");
        }
        let mover = if letters == Mover::Tile { "tile" } else { "blank" };
        let count = moves(solution.length, metric);
        print(&format!(
            "{}\n{count}, {}. Letters name the way the {mover} moves.",
            solution.moves,
            proof(solution)
        ))?;
        if solution.stages.is_empty() {
            return Ok(true);
        }
        let row = |stage: &Stage| {
            let steps = &solution.steps[stage.start..stage.end];
            [stage.name.clone(), steps.iter().map(|step| step.letter(letters)).collect()]
        };
        print("")?;
        print_table(&solution.stages.iter().map(row).collect::<Vec<_>>())
    }

    /// Prints a line for each position. One that cannot be read gets a line too, and the rest go on.
    fn batch(&self, solver: &mut Solver, path: &Path) -> Outcome {
        let text = read_file(path)?;
        let mut worst = None;
        let lines: Vec<&str> = text.lines().flat_map(|line| line.split('\r')).collect();
        for BatchLine { number, position, .. } in
            Position::parse_batch(&text, self.request.options.named_board()?)
        {
            if interrupted() {
                return Err(Error::Stopped.into());
            }
            let scrambled =
                || Some(self.request.options.scrambled(lines[number - 1])?.map_err(|refusal| refusal.error));
            let position = if matches!(position, Some(Ok(_))) { position } else { scrambled().or(position) };
            let (status, listening) = match position {
                None => {
                    note(&format!("hamlift: line {number} has no position, and is taken for a heading"));
                    continue;
                }
                Some(Ok(position)) => {
                    let answer = self.answer(solver, &position)?;
                    (
                        status(&answer),
                        if self.output.json { print_json(&answer)? } else { print(&row(&answer))? },
                    )
                }
                Some(Err(error)) => (Status::BadInput, self.refuse(number, &error)?),
            };
            worst = worst.max(Some(status));
            if !listening {
                break;
            }
        }
        worst.ok_or_else(|| Failure::new(format!("{} holds no position", path.display())))
    }

    fn refuse(&self, line: usize, error: &Error) -> Result<bool, Failure> {
        let error = match error {
            Error::Syntax(fault) => {
                format!("line {line}, column {}: {}", fault.column, fault.message)
            }
            _ => format!("line {line}: {error}"),
        };
        note(&format!("hamlift: {error}"));
        if self.output.json {
            print_json(&serde_json::json!({ "error": error, "line": line }))
        } else {
            print("error")
        }
    }
}
