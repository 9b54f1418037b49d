use hamlift::{Cell, Checked, Count, Judgement, Level, OrbitTable, Space, Table, request::Request};

use crate::{
    args::TableArgs,
    certificates::CertificateArgs,
    input::InputArgs,
    output::{Failure, Outcome, note, print, print_file, print_headed, print_json, print_table},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
};

const MAX_TABLE_ROWS: usize = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift check '(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15'
  hamlift check --table --group paper 'VLVRVLVRVRVL VLVRVLVRVRVR'
  hamlift check --board torus:3x3 --replay --file cycle.txt
  hamlift find --group cube:3 | hamlift check --group cube:3")]
#[command(group(clap::ArgGroup::new("of-words").args(["table", "format", "certificate_path"]).multiple(true)))]
#[command(mut_group("of-words", |group| group.conflicts_with_all(["graph", "graph-file"])))]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Also print the orbit table, the paper's Table 1 (up to 100,000 rows). Without it, --format gives a nested
    /// word's levels
    #[arg(long)]
    table: bool,
    #[command(flatten)]
    certificate: CertificateArgs,
    #[command(flatten)]
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.request.is_about_graphs() {
        return super::graph::check(&args.request, &args.input, args.output.json);
    }
    let certificates = args.certificate.open(&[args.input.file.as_ref(), args.request.file()])?;
    let word = args.input.word()?;
    let survey = Survey::of_one(&args.request, Form::lines(args.output.json))?.certifying(certificates);
    survey.run(|request, survey| check(&args, request, &word, survey))
}

fn check(args: &Args, request: &Request, word: &str, survey: &mut Survey) -> Outcome {
    // The verdict is on the whole board, and only the table is on its tiles.
    let mut whole = request.clone();
    whole.tiles_only = false;
    let (on, mut control) = work::start(&whole, Some(word))?;
    let mut reply = on.check(&mut control)?;
    let tiles = request.tiles_only.then(|| request.space(Some(word), &mut control)).transpose()?;
    drop(control);
    survey.certify(&mut reply)?;
    if let Some(format) =
        args.output.format.filter(|_| !args.table && is_tower(word, &reply.result.judgement))
    {
        let Checked { judgement, summary, .. } = &reply.result;
        judgement.levels.as_ref().map(|levels| print_file(&proof(&on.space, levels), format)).transpose()?;
        note(summary);
        if judgement.levels.is_none() {
            note("Its lines prove nothing, so it has no table of levels. Add --table for its orbits.");
        }
        return Ok(judgement.outcome.into());
    }
    if args.table || args.output.format.is_some() {
        let tabled = tiles.as_ref().unwrap_or(&on.space);
        reply.result.table = hamlift::orbit_table(tabled, on.word()?, MAX_TABLE_ROWS);
    }
    let checked = &reply.result;
    if let Some(format) = args.output.format {
        let table = checked.table.as_ref();
        let table =
            table.ok_or_else(|| Failure::new("only a word that can be repeated has an orbit table"))?;
        print_file(&orbits(table), format)?;
        note(&checked.summary);
        if table.period > table.rows.len() as u64 {
            note(&format!("These are the first {} of {} rows.", table.rows.len(), table.period));
        }
    } else if args.output.json {
        print_json(&reply)?;
    } else {
        print_verdict(&on.space, checked)?;
    }
    Ok(checked.judgement.outcome.into())
}

/// Whether the word's table is the levels of its proof. One that only repeats a word with a name has its orbits.
fn is_tower(word: &str, judgement: &Judgement) -> bool {
    let period = judgement.repeated.as_ref().map_or(&judgement.moves, |repeated| &repeated.period);
    let is_too_long = *period > Count::of(MAX_TABLE_ROWS);
    match &judgement.levels {
        Some(levels) => is_too_long || levels.len() > 2 || word.contains('[') || *period == judgement.states,
        None => is_too_long && word.contains('='),
    }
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
    print_headed(
        level_headings(space),
        levels.iter().map(|level| level_row(level, format!("{:#}", level.moves))),
    )
}

fn proof(space: &Space, levels: &[Level]) -> Table {
    let row = |level: &Level| {
        let [name, numbers @ ..] = level_row(level, level.moves.to_string());
        [name.into()].into_iter().chain(numbers.map(Cell::number)).collect::<Vec<Cell>>()
    };
    Table::new(level_headings(space), levels.iter().map(row))
}

fn level_headings(space: &Space) -> [&'static str; 5] {
    ["line", if space.is_board() { "tiles" } else { "points" }, "sheets", "stretches", "moves"]
}

fn level_row(level: &Level, moves: String) -> [String; 5] {
    let name = level.name.clone().unwrap_or_else(|| "the word".into());
    let [watched, sheets, stretches] =
        [level.watched.len(), level.sheets, level.stretches].map(|count| count.to_string());
    [name, watched, sheets, stretches, moves]
}

fn orbits(table: &OrbitTable) -> Table {
    let rows = table.rows.iter();
    let rows =
        rows.map(|row| [Cell::number(row.i), row.letter[..].into(), row.g[..].into(), row.rho[..].into()]);
    Table::new(["i", "wᵢ", "gᵢ", "ρᵢ"], rows)
}
