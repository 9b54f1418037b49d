use std::io::IsTerminal;

use hamlift::{
    Answer, Graph,
    request::{OnSpace, Request},
};

use crate::{
    args::TableArgs,
    certificates::CertificateArgs,
    output::{Failure, Outcome, explain_letters, note, print},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
};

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
  hamlift find --graph knight:8,8
  hamlift find --graph grid:5,5 --from 0 --to 24
  nauty-geng -c 6 | hamlift find --graph-file - --format csv")]
pub(crate) struct Args {
    #[command(flatten)]
    certificate: CertificateArgs,
    #[command(flatten)]
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let certificates = args.certificate.open(&[args.request.file()])?;
    let is_graph = args.request.is_about_graphs();
    let form =
        Form::table(&args.output, &[if is_graph { "vertices" } else { "states" }, "status", "obstruction"]);
    let survey = Survey::new(&args.request, Graph::MAX_VERTICES, form)?.certifying(certificates);
    survey.run(if is_graph { in_graph } else { in_space })
}

fn in_graph(request: &Request, survey: &mut Survey) -> Outcome {
    let mut reply = request.on_graph(Graph::MAX_VERTICES)?.find(&mut work::control(request))?;
    survey.certify(&mut reply)?;
    survey.print_reply(&reply, |answer| match &answer.cycle {
        Some(cycle) => hamlift::Label::spaced(cycle),
        None => why_not(answer.status, answer.reason.as_deref(), request),
    })?;
    Ok(reply.result.status.into())
}

fn in_space(request: &Request, survey: &mut Survey) -> Outcome {
    let (on, mut control) = work::start(request, None)?;
    let mut reply = on.find(&mut control)?;
    drop(control);
    survey.certify(&mut reply)?;
    let (answer, heading) = (&reply.result, survey.heading());
    if survey.is_plain() && heading.is_none() {
        print_answer(answer, &on, request)?;
    } else {
        // Each row has letters of its own, which its JSON explains.
        explain_letters(None);
        survey.print_row(&reply, || {
            let word = answer.notation().map(|word| word.trim_end().replace('\n', "; "));
            let text = word.unwrap_or_else(|| why_not(answer.status, answer.reason.as_deref(), request));
            heading.unwrap_or_default() + &text
        })?;
    }
    Ok(answer.status.into())
}

fn sought(request: &Request) -> &'static str {
    if request.path || request.from.is_some() || request.to.is_some() { "path" } else { "cycle" }
}

fn why_not(status: hamlift::Status, reason: Option<&str>, request: &Request) -> String {
    let reason = reason.unwrap_or_default().trim_end_matches('.');
    match status {
        hamlift::Status::None => format!("There is no Hamiltonian {}: {reason}.", sought(request)),
        _ => format!("Gave up: {reason}."),
    }
}

/// Standard output gets the word alone, so that it can be piped on.
pub(super) fn print_answer(answer: &Answer, on: &OnSpace, request: &Request) -> Result<(), Failure> {
    let Some(word) = answer.notation() else {
        return print(&why_not(answer.status, answer.reason.as_deref(), request)).map(drop);
    };
    if !print(&word)? {
        return Ok(());
    }
    // The order of products matters to whoever checks a group's word, so that is always said.
    if request.group.is_some() || std::io::stderr().is_terminal() {
        let (what, states, space) = (sought(request), &answer.states, on.space.title());
        note(&format!("A checked Hamiltonian {what} through all {states:#} states ({space})."));
    }
    if let Some(reason) = &answer.reason {
        note(&format!("{reason}."));
    }
    note_place_notation(answer);
    Ok(())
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
