use std::{
    io::IsTerminal,
    time::{Duration, Instant},
};

use hamlift::{Answer, Control, FindMethod, FindOptions, Space};

use crate::{
    args::{JsonArgs, Search, SearchArgs},
    certificates::CertificateArgs,
    output::{Outcome, Status, note, print, print_json_in},
    survey::GraphArgs,
    work::seconds,
};

/// A quotient with this many vertices takes a second or more.
const LONG_SEARCH: usize = 500_000;
/// An extent on six bells fits.
const LONGEST_NOTE: usize = 4000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift find --board cylinder:2x5 > cycle.txt
  hamlift find --board flat:4x4 --shorten 5
  hamlift find --group cube:3 --method tower
  hamlift find --subgroup K1 --seed 7 | hamlift check
  hamlift find --group sigma-tau:6 --directed --path
  hamlift find --graph knight:8,8")]
#[command(mut_group("graphs", |group| group.conflicts_with_all(["subgroup", "method", "shorten"])))]
pub(crate) struct Args {
    /// Find a Hamiltonian path
    #[arg(long)]
    path: bool,
    /// quotient repeats one short word; tower nests words, and reaches any size; auto tries them in that order
    #[arg(long, value_name = "auto|quotient|tower", default_value = "auto")]
    method: FindMethod,
    /// Use the tower, and spend this many seconds more on a shorter text
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    shorten: Option<Duration>,
    /// One seed gives one answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    certificate: CertificateArgs,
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
        return super::graph::find(
            survey,
            args.path,
            args.seed,
            args.certificate.open(),
            &args.search.limits,
        );
    }
    let Search { space, subgroup, mut control } = args.search.start()?;
    let options = FindOptions::default().subgroup(subgroup.as_ref()).path(args.path).seed(args.seed);
    let options = options.method(args.method).shorten(if args.shorten.is_some() { u32::MAX } else { 0 });
    let began = Instant::now();
    if let Some(time) = args.shorten {
        control = control.shorten_for(time.as_secs_f64(), move || began.elapsed().as_secs_f64());
    }
    if std::io::stderr().is_terminal() {
        suggest_tower(&space, &options, &mut control);
    }
    let answer = hamlift::find(&space, &options, &mut control)?;
    drop(control);
    let status = conclude(&space, &answer, args.output.json.then_some(&answer), args.path)?;
    args.certificate.open().add(|| answer.certificate(&space, args.path))?;
    Ok(status)
}

fn suggest_tower(space: &Space, options: &FindOptions, control: &mut Control) {
    // The search itself meets any error again, and reports it.
    if let Ok(Some(vertices @ LONG_SEARCH..)) = options.automatic_quotient(space, control) {
        note(&format!(
            "This searches a quotient of {:#} vertices. For a nested word, --method tower is far quicker.",
            hamlift::Count::of(vertices)
        ));
    }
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
        (None, Some(word)) if print(&word)? => {
            // The order of products matters to whoever checks a group's word, so that is always said.
            if space.shape().is_none() || std::io::stderr().is_terminal() {
                note(&remark);
            }
            if !reason.is_empty() {
                note(&format!("{reason}."));
            }
            note_place_notation(answer);
        }
        (None, Some(_)) => {}
    }
    Ok(status)
}

fn note_place_notation(answer: &Answer) {
    match (&answer.place_notation, answer.repeat) {
        (Some(changes), _) if changes.len() > LONGEST_NOTE => {
            note("With --json, it comes in place notation too.")
        }
        (Some(changes), Some(repeat @ 2..)) => note(&format!("In place notation: ({changes})^{repeat}")),
        (Some(changes), _) => note(&format!("In place notation: {changes}")),
        (None, _) => {}
    }
}
