use crate::{
    args::SpaceArgs,
    output::{Outcome, Status, print, print_headed, print_json_in},
    work::LimitArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift subgroups --board torus:3x3
  hamlift subgroups --group star:7 --json")]
pub(crate) struct Args {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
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
    let space = args.space.space()?;
    let (list, states) = (hamlift::subgroups(&space, &mut args.limits.control())?, space.states());
    if args.json {
        print_json_in(&space, &Json { list, states })?;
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
