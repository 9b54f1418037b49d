use hamlift::{Splice, Table};

use crate::{
    args::TableArgs,
    certificates::CertificateArgs,
    input::InputArgs,
    output::{Outcome, note, print_file, print_json},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
};

const MOST_EDGES_SHOWN: usize = 24;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift splice 'VLVRVLVRVRVL VLVRVLVRVRVR'
  hamlift splice --path 'LLLLLVLVRRRV LLLVRVRRRRRV' | hamlift check")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    certificate: CertificateArgs,
    #[command(flatten)]
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let certificates = args.certificate.open(&[args.input.file.as_ref(), args.request.file()])?;
    let word = args.input.word()?;
    let survey = Survey::of_one(&args.request, Form::lines(args.output.json))?.certifying(certificates);
    survey.run(|request, survey| {
        let (on, mut control) = work::start(request, Some(&word))?;
        let mut reply = on.splice(&mut control)?;
        drop(control);
        survey.certify(&mut reply)?;
        let splice = &reply.result;
        match args.output.format.filter(|_| splice.answer.word.is_some()) {
            Some(format) => _ = print_file(&exchange(splice), format)?,
            None if args.output.json => _ = print_json(&reply)?,
            None => {
                note_edges(splice);
                super::find::print_answer(&splice.answer, &on, request)?;
            }
        }
        Ok(splice.answer.status.into())
    })
}

fn note_edges(splice: &Splice) {
    let Splice { answer, cycles, exchanged, removed, added, .. } = splice;
    if answer.word.is_none() {
        return;
    }
    note(&format!("cycles: {cycles}, edges taken out: {exchanged}, put in: {}", added.len()));
    for (sign, edges) in [("out", removed), ("in ", added)] {
        for edge in edges.iter().take(MOST_EDGES_SHOWN) {
            note(&format!("  {sign} {} {} {}", edge.from, edge.letter, edge.to));
        }
        if edges.len() > MOST_EDGES_SHOWN {
            note(&format!("  {sign} … (--json lists them all)"));
        }
    }
}

/// The edges taken out, then those put in.
fn exchange(splice: &Splice) -> Table {
    let rows = [("out", &splice.removed), ("in", &splice.added)]
        .into_iter()
        .flat_map(|(sign, edges)| edges.iter().map(move |edge| [sign, &edge.from, &edge.to].map(Into::into)));
    Table::new(["Edge", "From", "To"], rows)
}
