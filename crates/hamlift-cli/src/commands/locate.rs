use hamlift::{Arrangement, Route};

use crate::{
    args::{InputArgs, JsonArgs, SpaceArgs, parse_word},
    output::{Failure, Outcome, print, print_json_in},
    work::LimitArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift locate --state '1 4 2/3 0 5' RVLV
  hamlift find --group cube:3 | hamlift locate --group cube:3 --after \"R U R' U'\"")]
#[command(group(clap::ArgGroup::new("target").required(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// A position or the paper's (σ, x, y), or in a group a permutation
    #[arg(long, value_name = "S", group = "target")]
    state: Option<String>,
    /// A scramble: the state that these moves lead to from the start
    #[arg(long, value_name = "MOVES", group = "target")]
    after: Option<String>,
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
    let target = match (&args.state, &args.after) {
        (Some(state), _) => {
            Arrangement::parse(&space, state).map_err(Failure::in_text("the state", state))?
        }
        (None, moves) => {
            let moves = moves.as_ref().expect("clap requires one of the two");
            let scramble = parse_word("the scramble", moves, &space, &mut control)?;
            Arrangement::after(&space, &scramble, &mut control)?
        }
    };
    let located = hamlift::locate(&Route::new(&space, &word, &mut control)?, target, &mut control)?;
    drop(control);
    if args.output.json { print_json_in(&space, &located) } else { print(&located.summary) }?;
    Ok(located.location.outcome.into())
}
