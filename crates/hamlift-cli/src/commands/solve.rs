use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamlift::{
    BatchLine, Board, Heuristic, Method, Metric, Mover, Posed, Position, Solution, SolveOptions, Solved,
    Solver, Stage,
};
use serde::Serialize;

use crate::{
    args::{InputArgs, JsonArgs, LetterArgs, one_of, read_file},
    cache::Cache,
    output::{Failure, Outcome, Status, note, print, print_json, print_table},
    work::{LimitArgs, interrupted},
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
  hamlift solve --batch positions.tsv --json

Large tables are kept in the user's cache folder, or in the one that HAMLIFT_CACHE names.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Solve the position on each line, passing over any other columns; "-" is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["text", "file"])]
    batch: Option<PathBuf>,
    /// The board: flat, cylinder or torus, and rows x columns [default: flat, of the position's shape]
    #[arg(long, value_name = "KIND:ROWSxCOLS")]
    board: Option<Board>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The fewest moves, or row by row as people do it [default: optimal up to 16 cells, then rows]
    #[arg(long, ignore_case = true, value_parser = one_of([("optimal", Method::Optimal), ("rows", Method::Rows)]))]
    method: Option<Method>,
    /// What guides an optimal search
    #[arg(long, ignore_case = true, default_value = "pattern-database", value_parser = heuristic())]
    heuristic: Heuristic,
    #[command(flatten)]
    letters: LetterArgs,
    /// Neither read nor write cached tables
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

// What counts as solved, and as a move.
#[derive(clap::Args)]
pub(crate) struct PuzzleArgs {
    /// The position to reach, or blank-last, blank-first or snail [default: blank-last]
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub(crate) goal: Option<String>,
    /// Count single-tile moves, or multi-tile moves, which slide any part of a row or column
    #[arg(long, ignore_case = true, default_value = "stm")]
    #[arg(value_parser = one_of([("stm", Metric::Stm), ("mtm", Metric::Mtm)]))]
    pub(crate) metric: Metric,
}

impl PuzzleArgs {
    /// The goal on `board`. Without one, a given goal has its own shape, and the usual goal the paper's.
    pub(crate) fn goal(&self, board: Option<Board>) -> Result<Position, Failure> {
        let Some(text) = &self.goal else { return Ok(Position::solved(board.unwrap_or(Board::PAPER))) };
        Position::parse_goal(text, board).map_err(|error| match error {
            hamlift::Error::Syntax(_) => Failure::in_text("the goal", text)(error),
            _ => Failure::new(format!("in the goal, {error}")),
        })
    }

    pub(crate) fn moves(&self, count: usize) -> String {
        let kind = if self.metric == Metric::Stm { "single" } else { "multi" };
        format!("{count} {kind}-tile move{}", if count == 1 { "" } else { "s" })
    }
}

fn heuristic() -> impl TypedValueParser<Value = Heuristic> {
    use clap::builder::PossibleValue;
    PossibleValuesParser::new([
        PossibleValue::new("manhattan").alias("md"),
        PossibleValue::new("linear-conflict").alias("lc"),
        PossibleValue::new("pattern-database").aliases(["pdb", "pattern"]),
    ])
    .map(|name| match name.to_ascii_lowercase().as_str() {
        "manhattan" | "md" => Heuristic::Manhattan,
        "linear-conflict" | "lc" => Heuristic::LinearConflict,
        _ => Heuristic::PatternDatabase,
    })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Solved(Solved),
    /// With a solution's fields too, so that a survey keeps its columns.
    #[serde(rename_all = "camelCase")]
    Unsolvable {
        #[serde(flatten)]
        posed: Posed,
        moves: (),
        length: (),
        lower_bound: (),
        optimal: bool,
        nodes: u64,
    },
}

impl Answer {
    fn status(&self) -> Status {
        if matches!(self, Self::Solved(_)) { Status::Yes } else { Status::No }
    }

    /// The position, then the length, the proof and the moves, or else why there are none.
    fn row(&self) -> String {
        match self {
            Self::Solved(Solved { posed, solution, .. }) => {
                format!("{}\t{}\t{}\t{}", posed.position, solution.length, proof(solution), solution.moves)
            }
            Self::Unsolvable { posed, .. } => format!("{}\tunsolvable\t{}", posed.position, posed.reason),
        }
    }
}

fn proof(solution: &Solution) -> String {
    if solution.optimal {
        "optimal".into()
    } else {
        format!("not proved optimal (at least {} are needed)", solution.lower_bound)
    }
}

pub(crate) fn run(args: Args) -> Outcome {
    let mut solver = Cache::find().filter(|_| !args.no_cache).map_or_else(Solver::new, Solver::with_store);
    if let Some(path) = &args.batch {
        return args.batch(&mut solver, path);
    }
    let text = args.input.read("a position")?;
    let position = Position::parse(&text, args.board).map_err(Failure::in_text("the position", &text))?;
    let answer = args.answer(&mut solver, &position)?;
    if args.output.json {
        print_json(&answer)?;
    } else {
        args.describe(&answer)?;
    }
    Ok(answer.status())
}

impl Args {
    fn answer(&self, solver: &mut Solver, position: &Position) -> Result<Answer, Failure> {
        let goal = self.puzzle.goal(Some(position.board()))?;
        let mut options = SolveOptions::default();
        (options.metric, options.method) = (self.puzzle.metric, self.method);
        (options.heuristic, options.letters) = (self.heuristic, self.letters.letters);

        let (start, watched) = (Instant::now(), self.batch.is_none() && std::io::stderr().is_terminal());
        let mut shown = None;
        let mut report = |best: &Solution| {
            if watched && start.elapsed() > QUIET_START {
                let is_new = shown.replace(best.length) != Some(best.length);
                let moves = if is_new { format!(": {}", best.moves) } else { String::new() };
                // The line starts by erasing the progress bar, which draws itself again below.
                note(&format!("\r\x1b[2Kat least {}, at most {}{moves}", best.lower_bound, best.length));
            }
        };
        let solution =
            solver.solve_reporting(position, &goal, options, &mut self.limits.control(), &mut report)?;
        let posed = Posed::new(position, &goal, options)?;
        Ok(match solution {
            Some(solution) => Answer::Solved(Solved::new(posed, solution, position)),
            None => {
                Answer::Unsolvable { posed, moves: (), length: (), lower_bound: (), optimal: false, nodes: 0 }
            }
        })
    }

    fn describe(&self, answer: &Answer) -> Result<bool, Failure> {
        let (solution, letters) = match answer {
            Answer::Solved(solved) => (&solved.solution, solved.posed.letters),
            Answer::Unsolvable { posed, .. } => {
                let mend =
                    posed.swap.map(|(a, b)| format!("\nSwapping tiles {a} and {b} would make it solvable."));
                return print(&format!("Unsolvable. {}{}", posed.reason, mend.unwrap_or_default()));
            }
        };
        if solution.length == 0 {
            return print("Already solved: 0 moves.");
        }
        let mover = if letters == Mover::Tile { "tile" } else { "blank" };
        let count = self.puzzle.moves(solution.length);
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
        for BatchLine { number, position, .. } in Position::parse_batch(&text, self.board) {
            if interrupted() {
                return Err(hamlift::Error::Stopped.into());
            }
            let (status, listening) = match position {
                None => {
                    note(&format!("hamlift: line {number} has no position, and is taken for a heading"));
                    continue;
                }
                Some(Ok(position)) => {
                    let answer = self.answer(solver, &position)?;
                    (
                        answer.status(),
                        if self.output.json { print_json(&answer)? } else { print(&answer.row())? },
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

    fn refuse(&self, line: usize, error: &hamlift::Error) -> Result<bool, Failure> {
        let error = match error {
            hamlift::Error::Syntax(fault) => {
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
