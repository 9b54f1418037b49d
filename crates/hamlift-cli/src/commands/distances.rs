use hamlift::{Cell, Distances, Metric, Position, Table};

use super::solve::PuzzleArgs;
use crate::{
    args::{JsonArgs, SpaceArgs, TableArgs},
    output::{Failure, Outcome, Status, print, print_file, print_headed, print_json},
    work::LimitArgs,
};

/// People get this many of the farthest positions; JSON has them all.
const MOST_SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift distances --board flat:3x3
  hamlift distances --board flat:2x5 --metric mtm --json
  hamlift distances --group pancake:7")]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let is_group = args.space.is_group();
    let result = if is_group {
        if args.puzzle.goal.is_some() || args.puzzle.metric != Metric::Stm {
            return Err(Failure::new("--goal and --metric are for boards, not for groups"));
        }
        let (space, mut control) = args.space.start(&args.limits)?;
        Distances::in_group(&space, &mut control)?
    } else {
        args.puzzle.goal(args.space.board)?.distances(args.puzzle.metric, &mut args.limits.control())?
    };
    if args.output.json {
        // The command writes positions as it reads them.
        let mut json = serde_json::json!(result);
        json["farthest"] = result.farthest.iter().map(Position::to_string).collect();
        print_json(&json)?;
        return Ok(Status::Yes);
    }

    if let Some(format) = args.table.format {
        let rows = result.counts.iter().enumerate().map(|(i, count)| [Cell::number(i), Cell::number(count)]);
        print_file(&Table::new(["Distance", if is_group { "Elements" } else { "Positions" }], rows), format)?;
        return Ok(Status::Yes);
    }

    let (total, greatest) = (result.counts.iter().sum::<u64>(), result.counts.len() - 1);
    let (noun, reach) = if is_group {
        ("elements", format!("distance {greatest} of the identity"))
    } else {
        ("positions", format!("{} of the goal", args.puzzle.moves(greatest)))
    };
    print(&format!("{}\n{total} {noun}, all within {reach}", result.space))?;
    let rows =
        result.counts.iter().enumerate().map(|(distance, count)| [distance.to_string(), count.to_string()]);
    print_headed(["distance", noun], rows)?;
    for position in result.farthest.iter().take(MOST_SHOWN) {
        print(&format!("farthest: {position}"))?;
    }
    if result.farthest.len() > MOST_SHOWN {
        print(&format!("and {} more, which --json lists", result.farthest.len() - MOST_SHOWN))?;
    }
    Ok(Status::Yes)
}
