use hamlift::{Cell, Certificate, CheckOptions, Checked, Level, OrbitTable, Route, Space, Table, Word};

use crate::{
    args::{InputArgs, JsonArgs, Search, SearchArgs, TableArgs, parse_word},
    certificates::CertificateArgs,
    output::{Failure, Outcome, note, print, print_file, print_headed, print_json_in, print_table},
    survey::GraphArgs,
};

const MAX_TABLE_ROWS: usize = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift check '(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15'
  hamlift check --table --group paper 'VLVRVLVRVRVL VLVRVLVRVRVR'
  hamlift check --board torus:3x3 --replay --file cycle.txt
  hamlift find --group cube:3 | hamlift check --group cube:3")]
#[command(mut_group("graphs", |group| group.conflicts_with_all(["subgroup", "table", "tiles_only", "format", "certificate"])))]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Walk every state, instead of proving the word by its orbit table or line by line
    #[arg(long)]
    replay: bool,
    /// Also print the orbit table, the paper's Table 1 (up to 100,000 rows)
    #[arg(long)]
    table: bool,
    /// Make the table in the graph of the σ parts alone, as the paper does
    #[arg(long, conflicts_with = "cayley")]
    tiles_only: bool,
    #[command(flatten)]
    certificate: CertificateArgs,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    saved: TableArgs,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.graphs.is_given() {
        return super::graph::check(&args.graphs, &args.input, args.output.json, &args.search.limits);
    }
    let text = args.input.word_text()?;
    let Search { space, subgroup, mut control } = args.search.start()?;
    let word = parse_word("the word", &text, &space, &mut control)?;
    let options = CheckOptions::default().replay(args.replay).subgroup(subgroup.as_ref());
    let mut checked = Checked::new(&Route::new(&space, &word, &mut control)?, &options, &mut control)?;
    let mut certificates = args.certificate.open();
    if certificates.are_wanted() {
        let certificate = Certificate::of_word(&space, &word, &mut control)?;
        certificates.add(|| certificate)?;
    }
    drop(control);

    let no_tiles = || Failure::new("only a board that is a Cayley graph has a graph of tiles");
    let tiles = args.tiles_only.then(|| space.tile_space().ok_or_else(no_tiles)).transpose()?;
    if args.table || args.saved.format.is_some() {
        let tabled = tiles.as_ref().unwrap_or(&space);
        checked.table = hamlift::orbit_table(tabled, &Word::try_from(word)?, MAX_TABLE_ROWS);
    }
    if let Some(format) = args.saved.format {
        let table = checked
            .table
            .ok_or_else(|| Failure::new("only a word that can be repeated has an orbit table"))?;
        print_file(&orbits(&table), format)?;
        note(&checked.summary);
        if table.period > table.rows.len() as u64 {
            note(&format!("These are the first {} of {} rows.", table.rows.len(), table.period));
        }
    } else if args.output.json {
        // They are among the notes that every result gets.
        checked.notes.clear();
        print_json_in(&space, &checked)?;
    } else {
        print_verdict(&space, &checked)?;
    }
    Ok(checked.judgement.outcome.into())
}

fn print_verdict(space: &Space, checked: &Checked) -> Result<(), Failure> {
    let Checked { judgement, summary, tiles_only, table, .. } = checked;
    let letters: Vec<String> =
        judgement.letters.iter().map(|tally| format!("{} {}", tally.count, tally.letter)).collect();
    let order = judgement.order.map_or(String::new(), |order| format!(", of order {order}"));
    let in_tiles = format!("in S{}", space.tiles(&space.start()).len() - 1);
    let figures = [
        ("space", Some(space.title())),
        ("moves", Some(format!("{} ({})", judgement.moves, letters.join(", ")))),
        ("product", judgement.product.as_ref().map(|product| format!("{product}{order}"))),
        (&in_tiles, tiles_only.as_ref().map(ToString::to_string)),
    ];
    let figures = figures.into_iter().filter_map(|(name, value)| Some([format!("  {name}"), value?]));
    print(summary)?;
    print_table(&figures.collect::<Vec<_>>())?;
    if let Some(levels) = &judgement.levels {
        print_levels(space, levels)?;
    }
    if let Some(table) = table {
        print(&format!("\nOrbits under {}, of order {}:", table.generator, table.order))?;
        let clash = |row: Option<u64>| row.map_or(String::new(), |row| format!("same orbit as row {row}"));
        let rows = table.rows.iter().cloned();
        let rows = rows.map(|row| [row.i.to_string(), row.letter, row.g, row.rho, clash(row.same_as)]);
        print_headed(["i", "w", "g", "ρ", ""], rows)?;
    }
    Ok(())
}

fn print_levels(space: &Space, levels: &[Level]) -> Result<bool, Failure> {
    print("\nNo line puts the pieces that it watches in the same places twice:")?;
    let row = |level: &Level| {
        let name = level.name.clone().unwrap_or_else(|| "the word".into());
        let [watched, sheets, stretches] =
            [level.watched.len(), level.sheets, level.stretches].map(|count| count.to_string());
        [name, watched, sheets, stretches, format!("{:#}", level.moves)]
    };
    let pieces = if space.shape().is_some() { "tiles" } else { "points" };
    print_headed(["line", pieces, "sheets", "stretches", "moves"], levels.iter().map(row))
}

fn orbits(table: &OrbitTable) -> Table {
    let rows = table.rows.iter();
    let rows =
        rows.map(|row| [Cell::number(row.i), row.letter[..].into(), row.g[..].into(), row.rho[..].into()]);
    Table::new(["i", "wᵢ", "gᵢ", "ρᵢ"], rows)
}
