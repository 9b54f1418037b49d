use hamlift::{CheckOptions, OrbitTable, Report};
use serde::Serialize;

use crate::{
    args::{InputArgs, SpaceArgs, SubgroupArgs},
    output::{Outcome, Status, print, print_headed, print_json_in, print_table},
    work::LimitArgs,
};

const MAX_TABLE_ROWS: usize = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift check '(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15'
  hamlift check --table --group paper 'VLVRVLVRVRVL VLVRVLVRVRVR'
  hamlift check --board torus:3x3 --replay --file cycle.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Walk every state, instead of proving a repeated word by its orbit table
    #[arg(long)]
    replay: bool,
    /// Also print the orbit table, the paper's Table 1 (up to 100,000 rows)
    #[arg(long)]
    table: bool,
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Json<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles_only: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<OrbitTable>,
}

pub(crate) fn run(args: Args) -> Outcome {
    let space = args.space.space()?;
    let (subgroup, word) = (args.subgroup.given(&space)?, args.input.word(&space)?);
    let options = CheckOptions::default().replay(args.replay).subgroup(subgroup.as_ref());
    let mut control = args.limits.control();
    let report = hamlift::check(&space, &word, &options, &mut control)?;
    // An extra, which a limit may cut short without costing the verdict.
    let tiles_only = hamlift::check_tiles(&space, &word, &mut control).unwrap_or_default();
    drop(control);
    let table = args.table.then(|| hamlift::orbit_table(&space, &word, MAX_TABLE_ROWS)).flatten();
    let status = if report.is_hamiltonian() { Status::Yes } else { Status::No };
    if args.json {
        print_json_in(&space, &Json { report: &report, tiles_only, table })?;
        return Ok(status);
    }

    let letters: Vec<String> =
        report.letters.iter().map(|count| format!("{} {}", count.count, count.letter)).collect();
    let order = report.order.map_or(String::new(), |order| format!(", of order {order}"));
    let figures = [
        ("space", Some(space.title())),
        ("moves", Some(format!("{} ({})", report.moves, letters.join(", ")))),
        ("product", report.product.as_ref().map(|product| format!("{product}{order}"))),
        (
            &format!("in S{}", space.tiles(&space.start()).len() - 1),
            tiles_only.map(|report| report.to_string()),
        ),
    ];
    print(&report.to_string())?;
    print_table(
        &figures
            .into_iter()
            .filter_map(|(name, value)| Some([format!("  {name}"), value?]))
            .collect::<Vec<_>>(),
    )?;
    if let Some(table) = table {
        print(&format!("\nOrbits under {}, of order {}:", table.generator, table.order))?;
        let clash = |row: Option<u64>| row.map_or(String::new(), |row| format!("same orbit as row {row}"));
        let rows = table
            .rows
            .into_iter()
            .map(|row| [row.i.to_string(), row.letter, row.g, row.rho, clash(row.same_as)]);
        print_headed(["i", "w", "g", "ρ", ""], rows)?;
    }
    Ok(status)
}
