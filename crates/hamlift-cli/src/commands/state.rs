use crate::{
    args::JsonArgs,
    input::InputArgs,
    output::{Outcome, Status, print, print_json},
    request::RequestArgs,
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift state --at 2 RVLV
  hamlift find --board flat:4x4 | hamlift state --board flat:4x4 --at 5,000,000,000,000")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let (word, request) = (args.input.word()?, args.request.one()?);
    let (on, mut control) = work::start(&request, Some(&word))?;
    let reply = on.state(&mut control)?;
    drop(control);
    if args.output.json { print_json(&reply) } else { print(&reply.result.arrangement.state) }?;
    Ok(Status::Yes)
}
