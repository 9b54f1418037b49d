use hamlift::{Answer, FindOptions, Space};

use crate::{
    args::{JsonArgs, SearchArgs},
    output::{Outcome, Status, note, print, print_json_in},
    survey::GraphArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift find --board cylinder:2x5 > cycle.txt
  hamlift find --subgroup K1 --seed 7 | hamlift check
  hamlift find --group sigma-tau:6 --directed --path
  hamlift find --graph knight:8,8")]
#[command(mut_group("graphs", |group| group.conflicts_with("subgroup")))]
pub(crate) struct Args {
    /// Find a Hamiltonian path
    #[arg(long)]
    path: bool,
    /// One seed gives one answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write the answer and its evidence as JSON that `hamlift verify` checks
    #[arg(long, value_name = "FILE", requires = "graphs")]
    certificate: Option<std::path::PathBuf>,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.graphs.is_given() {
        let survey = args.graphs.survey(hamlift::Graph::MAX_VERTICES, args.output.json)?;
        let certificate = args.certificate.as_deref();
        return super::graph::find(survey, args.path, args.seed, certificate, &args.search.limits);
    }
    let space = args.search.space.space()?;
    let subgroup = args.search.subgroup.given(&space)?;
    let options = FindOptions::default().subgroup(subgroup.as_ref()).path(args.path).seed(args.seed);
    let answer = hamlift::find(&space, &options, &mut args.search.limits.control())?;
    conclude(&space, &answer, args.output.json.then_some(&answer), args.path)
}

/// Prints `json` if there is one. Otherwise standard output gets the word alone, so that it can be piped on.
pub(super) fn conclude(
    space: &Space,
    answer: &Answer,
    json: Option<&impl serde::Serialize>,
    path: bool,
) -> Outcome {
    let (what, reason) = (if path { "path" } else { "cycle" }, answer.reason.as_deref().unwrap_or_default());
    let (status, remark) = match answer.status {
        hamlift::Status::Found => (
            Status::Yes,
            format!(
                "A checked Hamiltonian {what} through all {:#} states ({}).",
                answer.states,
                space.title()
            ),
        ),
        hamlift::Status::None => (Status::No, format!("There is no Hamiltonian {what}: {reason}.")),
        hamlift::Status::GaveUp => (Status::GaveUp, format!("Gave up: {}.", reason.trim_end_matches('.'))),
    };
    match (json, answer.notation()) {
        (Some(json), _) => _ = print_json_in(space, json)?,
        (None, None) => _ = print(&remark)?,
        // The order of products matters to whoever checks a group's word, so that is always said.
        (None, Some(word))
            if print(&word)?
                && (space.shape().is_none() || std::io::IsTerminal::is_terminal(&std::io::stderr())) =>
        {
            note(&remark)
        }
        (None, Some(_)) => {}
    }
    Ok(status)
}
