use crate::{
    args::JsonArgs,
    input::InputArgs,
    output::{Outcome, print, print_json, remark},
    request::RequestArgs,
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift locate --state '1 4 2/3 0 5' RVLV
  hamlift find --group cube:3 | hamlift locate --group cube:3 --after \"R U R' U'\" --next 20")]
#[command(group(clap::ArgGroup::new("target").args(["state", "after"]).required(true)))]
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
    let reply = on.locate(&mut control)?;
    drop(control);
    reply.notes.iter().cloned().for_each(remark);
    if args.output.json { print_json(&reply) } else { print(&reply.result.summary) }?;
    Ok(reply.result.location.outcome.into())
}
