use hamlift::{Cell, CheckOptions, OrbitTable, Report, Table};
use serde::Serialize;

use crate::{
    args::{InputArgs, JsonArgs, SearchArgs, TableArgs},
    output::{Failure, Outcome, Status, note, print, print_file, print_headed, print_json_in, print_table},
    survey::GraphArgs,
};

const MAX_TABLE_ROWS: usize = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift check '(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15'
  hamlift check --table --group paper 'VLVRVLVRVRVL VLVRVLVRVRVR'
  hamlift check --board torus:3x3 --replay --file cycle.txt")]
#[command(mut_group("graphs", |group| group.conflicts_with_all(["subgroup", "table", "tiles_only", "format"])))]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Walk every state, instead of proving a repeated word by its orbit table
    #[arg(long)]
    replay: bool,
    /// Also print the orbit table, the paper's Table 1 (up to 100,000 rows)
    #[arg(long)]
    table: bool,
    /// Make the table in the graph of the σ parts alone, as the paper does
    #[arg(long, conflicts_with = "cayley")]
    tiles_only: bool,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    saved: TableArgs,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    search: SearchArgs,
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
    if args.graphs.is_given() {
        return super::graph::check(&args.graphs, &args.input, args.output.json, &args.search.limits);
    }
    let space = args.search.space.space()?;
    let (subgroup, word) = (args.search.subgroup.given(&space)?, args.input.word(&space)?);
    let options = CheckOptions::default().replay(args.replay).subgroup(subgroup.as_ref());
    let mut control = args.search.limits.control();
    let report = hamlift::check(&space, &word, &options, &mut control)?;
    // An extra, which a limit may cut short without costing the verdict.
    let tiles_only = hamlift::check_tiles(&space, &word, &mut control).unwrap_or_default();
    drop(control);
    let tiles = args
        .tiles_only
        .then(|| {
            space
                .tile_space()
                .ok_or_else(|| Failure::new("only a board that is a Cayley graph has a graph of tiles"))
        })
        .transpose()?;
    let wanted = args.table || args.saved.format.is_some();
    let table = wanted
        .then(|| hamlift::orbit_table(tiles.as_ref().unwrap_or(&space), &word, MAX_TABLE_ROWS))
        .flatten();
    let status = if report.is_hamiltonian() { Status::Yes } else { Status::No };
    if let Some(format) = args.saved.format {
        let table =
            table.ok_or_else(|| Failure::new("only a word that can be repeated has an orbit table"))?;
        print_file(&orbits(&table), format)?;
        note(&report.to_string());
        if table.period > table.rows.len() as u64 {
            note(&format!("These are the first {} of {} rows.", table.rows.len(), table.period));
        }
        return Ok(status);
    }
    if args.output.json {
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

fn orbits(table: &OrbitTable) -> Table {
    let rows = table.rows.iter();
    let rows =
        rows.map(|row| [Cell::number(row.i), row.letter[..].into(), row.g[..].into(), row.rho[..].into()]);
    Table::new(["i", "wᵢ", "gᵢ", "ρᵢ"], rows)
}
