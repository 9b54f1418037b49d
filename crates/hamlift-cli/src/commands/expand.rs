use std::time::Instant;

use hamlift::{Count, Error};

use crate::{
    args::{InputArgs, SpaceArgs, parse_word},
    output::{Outcome, Status, print, write},
    work::{self, LimitArgs},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift expand 's = VLVR; (s R)^3'
  hamlift expand --group '(1,2); (2,3,4)' \"(a b')^2\"
  hamlift find --board flat:4x4 | hamlift expand --board flat:4x4 --from 1,000,000,000,000 --count 60")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Leave out this many moves
    #[arg(long, value_name = "N", default_value = "0")]
    from: Count,
    /// Write at most this many [default: all the rest]
    #[arg(long, value_name = "M")]
    count: Option<Count>,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let text = args.input.word_text()?;
    let (space, mut control) = args.space.start(&args.limits)?;
    let word =
        parse_word("the word", &text, &space, &mut control)?.window(&args.from, args.count.as_ref())?;
    // No progress bar comes between the moves, so the limits are watched here.
    drop(control);
    let (alphabet, began) = (space.alphabet(), Instant::now());
    let (mut letters, mut separator) = (word.letters().peekable(), "");
    while letters.peek().is_some() {
        let chunk: Vec<_> = letters.by_ref().take(1 << 16).collect();
        if !write([separator, &alphabet.spell(&chunk)].concat().as_bytes())? {
            break;
        }
        if work::interrupted() || args.limits.time_limit.is_some_and(|limit| began.elapsed() > limit) {
            print("")?;
            return Err(Error::Stopped.into());
        }
        separator = alphabet.separator();
    }
    print("")?;
    Ok(Status::Yes)
}
