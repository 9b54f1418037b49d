use hamlift::{Cell, Table, request::SpaceSubgroups};

use crate::{
    args::TableArgs,
    output::{Outcome, Status, note, print, print_file, print_headed, print_json},
    request::RequestArgs,
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift subgroups --board torus:3x3
  hamlift subgroups --group star:7 --json")]
pub(crate) struct Args {
    #[command(flatten)]
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let request = args.request.one()?;
    let (on, mut control) = work::start(&request, None)?;
    let reply = on.subgroups(&mut control)?;
    drop(control);
    if args.output.json {
        print_json(&reply)?;
        return Ok(Status::Yes);
    }
    let SpaceSubgroups { list, states, .. } = reply.result;
    if let Some(format) = args.output.format {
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
    print(&format!("{}: {states:#} states{sample}", on.space.title()))?;
    let rows = list.subgroups.into_iter();
    let rows = rows.map(|k| {
        [k.order.to_string(), k.vertices.to_string(), k.generators, k.obstruction.unwrap_or_default()]
    });
    print_headed(["order", "vertices", "generator", "obstruction"], rows)?;
    Ok(Status::Yes)
}
