use crate::{
    input::InputArgs,
    output::{Outcome, Status, print},
    request::RequestArgs,
    work,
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
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.request.is_about_graphs() {
        return super::graph::lcf(&args.request, &args.input);
    }
    let (word, request) = (args.input.word()?, args.request.one()?);
    let (on, mut control) = work::start(&request, Some(&word))?;
    let code = on.lcf(&mut control)?;
    drop(control);
    print(&code)?;
    Ok(Status::Yes)
}
