use hamlift::{Cell, Table};

use crate::{
    args::{JsonArgs, SpaceArgs, TableArgs},
    output::{Outcome, Status, note, print, print_file, print_headed, print_json_in},
    work::LimitArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift subgroups --board torus:3x3
  hamlift subgroups --group star:7 --json")]
pub(crate) struct Args {
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(serde::Serialize)]
struct Json {
    #[serde(flatten)]
    list: hamlift::Subgroups,
    states: hamlift::Count,
}

pub(crate) fn run(args: Args) -> Outcome {
    let (space, mut control) = args.space.start(&args.limits)?;
    let (list, states) = (hamlift::subgroups(&space, &mut control)?, space.states());
    drop(control);
    if args.output.json {
        print_json_in(&space, &Json { list, states })?;
        return Ok(Status::Yes);
    }
    if let Some(format) = args.table.format {
        let rows = list.subgroups.into_iter().map(|k| {
            let obstruction = k.obstruction.unwrap_or_default();
            [k.generators.into(), Cell::number(k.order), Cell::from(&k.vertices), obstruction.into()]
        });
        print_file(&Table::new(["generators", "order", "vertices", "obstruction"], rows), format)?;
        if !list.complete {
            note("The subgroups are a random sample.");
        }
        return Ok(Status::Yes);
    }
    let sample = if list.complete { "" } else { "; the subgroups are a random sample" };
    print(&format!("{}: {states:#} states{sample}", space.title()))?;
    let rows = list.subgroups.into_iter();
    let rows = rows.map(|k| {
        [k.order.to_string(), k.vertices.to_string(), k.generators, k.obstruction.unwrap_or_default()]
    });
    print_headed(["order", "vertices", "generator", "obstruction"], rows)?;
    Ok(Status::Yes)
}
