use std::time::Instant;

use hamlift::Error;

use crate::{
    input::InputArgs,
    output::{Outcome, Status, print, write},
    request::RequestArgs,
    work,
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
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let (text, request) = (args.input.word()?, args.request.one()?);
    let (on, control) = work::start(&request, Some(&text))?;
    let word = on.window()?;
    // No progress bar comes between the moves, so the limits are watched here.
    drop(control);
    let (alphabet, began) = (on.space.alphabet(), Instant::now());
    let (mut letters, mut separator) = (word.letters().peekable(), "");
    while letters.peek().is_some() {
        let chunk: Vec<_> = letters.by_ref().take(1 << 16).collect();
        if !write([separator, &alphabet.spell(&chunk)].concat().as_bytes())? {
            break;
        }
        if work::interrupted()
            || request.time_limit.is_some_and(|limit| began.elapsed().as_secs_f64() > limit)
        {
            print("")?;
            return Err(Error::Stopped.into());
        }
        separator = alphabet.separator();
    }
    print("")?;
    Ok(Status::Yes)
}
