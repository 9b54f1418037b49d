use std::time::Instant;

use hamlift::{Alphabet, Error, Word, request::Request};

use crate::{
    input::InputArgs,
    output::{Outcome, Status, write},
    request::RequestArgs,
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift expand 's = VLVR; (s R)^3'
  hamlift expand --group '(1,2); (2,3,4)' \"(a b')^2\"
  hamlift find --group adjacent:5 | hamlift expand --group adjacent:5 --states
  hamlift find --board flat:4x4 | hamlift expand --board flat:4x4 --from 1,000,000,000,000 --count 60")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let (text, request) = (args.input.word()?, args.request.one()?);
    let (on, mut control) = work::start(&request, Some(&text))?;
    if request.states {
        let lines = on.gray_code(&mut control)?;
        drop(control);
        return stream(lines, &request);
    }
    drop(control);
    let outcome = stream(spelled(&on.window()?, on.space.alphabet()).map(Ok), &request);
    write(b"\n")?;
    outcome
}

/// The moves, in chunks.
fn spelled(word: &Word, alphabet: &Alphabet) -> impl Iterator<Item = String> {
    let (mut letters, mut separator) = (word.letters(), "");
    std::iter::from_fn(move || {
        let chunk: Vec<_> = letters.by_ref().take(1 << 16).collect();
        let before = std::mem::replace(&mut separator, alphabet.separator());
        (!chunk.is_empty()).then(|| [before, &alphabet.spell(&chunk)].concat())
    })
}

/// No progress bar comes between the chunks, so the limits are watched here.
fn stream(chunks: impl Iterator<Item = hamlift::Result<String>>, request: &Request) -> Outcome {
    let began = Instant::now();
    for chunk in chunks {
        if !write(chunk?.as_bytes())? {
            break;
        }
        if work::interrupted()
            || request.time_limit.is_some_and(|limit| began.elapsed().as_secs_f64() > limit)
        {
            return Err(Error::Stopped.into());
        }
    }
    Ok(Status::Yes)
}
