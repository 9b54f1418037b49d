use hamlift::Cover;

use crate::{
    args::{InputArgs, SpaceArgs, SubgroupArgs},
    output::{Outcome, note},
    work::LimitArgs,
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
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subgroup: SubgroupArgs,
    #[command(flatten)]
    space: SpaceArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    let space = args.space.space()?;
    let (subgroup, word) = (args.subgroup.given(&space)?, args.input.word(&space)?);
    let mut control = args.limits.control();
    let splice = hamlift::splice(
        &Cover::of_word(&space, &word, subgroup.as_ref(), &mut control)?,
        args.path,
        &mut control,
    )?;
    drop(control);
    if !args.json && splice.answer.word.is_some() {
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
    super::find::conclude(&space, &splice.answer, args.json.then_some(&splice), args.path)
}
