use std::path::PathBuf;

use crate::{
    args::JsonArgs,
    input::read_certificates,
    output::{Outcome, Status, print, print_json},
    request::RequestArgs,
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift find --board flat:4x4 --certificate proof.json
  hamlift verify proof.json

Exit status: 0 if it proves its claim; 1 if it does not; 2 if it is no certificate; 3 if it rests on an exhaustive
search, which is not repeated.")]
pub(crate) struct Args {
    /// A file of one certificate or more, or "-" for standard input
    file: PathBuf,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let json = read_certificates(&args.file)?;
    let verified = hamlift::verify(&json, &mut work::control(&args.request.options))?;
    for verification in &verified {
        if args.output.json { print_json(verification) } else { print(&verification.summary) }?;
    }
    // One that fails outweighs any that rest on a search.
    let statuses = || verified.iter().map(|verification| Status::from(verification.outcome));
    Ok(statuses().find(|&status| status == Status::No).or(statuses().max()).expect("there is at least one"))
}
