use hamlift::{Cell, Table, request::Subject};

use super::solve::moves;
use crate::{
    args::TableArgs,
    output::{Outcome, Status, echo, print, print_file, print_headed, print_json, remark},
    request::RequestArgs,
    work,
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
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let request = args.request.one()?;
    let is_group = request.subject() == Subject::Group && request.start.is_none();
    let result = request.distances(&mut work::control(&request))?;
    result.group.iter().filter_map(echo).for_each(remark);
    if args.output.json {
        print_json(&result)?;
        return Ok(Status::Yes);
    }

    if let Some(format) = args.output.format {
        let rows = result.counts.iter().enumerate().map(|(i, count)| [Cell::number(i), Cell::number(count)]);
        print_file(&Table::new(["Distance", if is_group { "Elements" } else { "Positions" }], rows), format)?;
        return Ok(Status::Yes);
    }

    let (total, greatest) = (result.counts.iter().sum::<u64>(), result.counts.len() - 1);
    let (noun, reach) = if is_group {
        ("elements", format!("distance {greatest} of the identity"))
    } else if request.is_searched_whole()? {
        ("positions", format!("distance {greatest} of the start"))
    } else {
        ("positions", format!("{} of the goal", moves(greatest, request.metric.unwrap_or_default())))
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
