use crate::{
    args::{InputArgs, SpaceArgs},
    output::{Outcome, Status, print, write},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift expand 's = VLVR; (s R)^3'
  hamlift expand --group '(1,2); (2,3,4)' \"(a b')^2\"")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    space: SpaceArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let space = args.space.space()?;
    let (word, alphabet) = (args.input.word(&space)?, space.alphabet());
    let (mut letters, mut separator) = (word.letters().peekable(), "");
    while letters.peek().is_some() {
        let chunk: Vec<_> = letters.by_ref().take(1 << 16).collect();
        if !write([separator, &alphabet.spell(&chunk)].concat().as_bytes())? {
            break;
        }
        separator = alphabet.separator();
    }
    print("")?;
    Ok(Status::Yes)
}
