use hamlift::{Cover, Splice, Table};

use crate::{
    args::{InputArgs, JsonArgs, Search, SearchArgs, TableArgs, parse_word},
    certificates::CertificateArgs,
    output::{Outcome, Status, note, print_file},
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
    /// Make a path, as Theorem 1 does
    #[arg(long)]
    path: bool,
    #[command(flatten)]
    certificate: CertificateArgs,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let text = args.input.word_text()?;
    let Search { space, subgroup, mut control } = args.search.start()?;
    let word = parse_word("the word", &text, &space, &mut control)?.try_into()?;
    let cover = Cover::of_word(&space, &word, subgroup.as_ref(), &mut control)?;
    let splice = hamlift::splice(&cover, args.path, &mut control)?;
    drop(control);
    args.certificate.open().add(|| splice.answer.certificate(&space, args.path))?;
    if let Some(format) = args.table.format.filter(|_| splice.answer.word.is_some()) {
        print_file(&exchange(&splice), format)?;
        return Ok(Status::Yes);
    }
    if !args.output.json && splice.answer.word.is_some() {
        note(&format!(
            "cycles: {}, edges taken out: {}, put in: {}",
            splice.cycles,
            splice.exchanged,
            splice.added.len()
        ));
        for (sign, edges) in [("out", &splice.removed), ("in ", &splice.added)] {
            edges
                .iter()
                .take(MOST_EDGES_SHOWN)
                .for_each(|edge| note(&format!("  {sign} {} {} {}", edge.from, edge.letter, edge.to)));
            if edges.len() > MOST_EDGES_SHOWN {
                note(&format!("  {sign} … (--json lists them all)"));
            }
        }
    }
    super::find::conclude(&space, &splice.answer, args.output.json.then_some(&splice), args.path)
}

/// The edges taken out, then those put in.
fn exchange(splice: &Splice) -> Table {
    let rows = [("out", &splice.removed), ("in", &splice.added)]
        .into_iter()
        .flat_map(|(sign, edges)| edges.iter().map(move |edge| [sign, &edge.from, &edge.to].map(Into::into)));
    Table::new(["Edge", "From", "To"], rows)
}
