use crate::{
    args::{InputArgs, SpaceArgs},
    output::{Outcome, Status, print},
    survey::GraphArgs,
    work::LimitArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift lcf RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR
  hamlift find --group star:4 | hamlift lcf --group star:4")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.graphs.is_given() {
        return super::graph::lcf(&args.graphs, &args.input, &args.limits);
    }
    let space = args.space.space()?;
    let code = hamlift::lcf(&space, &args.input.word(&space)?, &mut args.limits.control())?;
    print(&code)?;
    Ok(Status::Yes)
}
