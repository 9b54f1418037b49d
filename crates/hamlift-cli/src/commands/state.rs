use hamlift::{Count, Route};

use crate::{
    args::{InputArgs, JsonArgs, SpaceArgs, parse_word},
    output::{Outcome, Status, print, print_json_in},
    work::LimitArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift state --at 2 RVLV
  hamlift find --board flat:4x4 | hamlift state --board flat:4x4 --at 5,000,000,000,000")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// How many moves to make [default: all]
    #[arg(long, value_name = "N")]
    at: Option<Count>,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let text = args.input.word_text()?;
    let (space, mut control) = args.space.start(&args.limits)?;
    let word = parse_word("the word", &text, &space, &mut control)?;
    let route = Route::new(&space, &word, &mut control)?;
    let reached = hamlift::state_at(&route, args.at.as_ref().unwrap_or(word.moves()), &mut control)?;
    drop(control);
    if args.output.json { print_json_in(&space, &reached) } else { print(&reached.arrangement.state) }?;
    Ok(Status::Yes)
}
