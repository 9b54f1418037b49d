use crate::{
    args::{InputArgs, SpaceArgs, parse_word},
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
    let text = args.input.word_text()?;
    let (space, mut control) = args.space.start(&args.limits)?;
    let word = parse_word("the word", &text, &space, &mut control)?.try_into()?;
    let code = hamlift::lcf(&space, &word, &mut control)?;
    drop(control);
    print(&code)?;
    Ok(Status::Yes)
}
