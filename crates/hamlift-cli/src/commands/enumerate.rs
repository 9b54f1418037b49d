use std::{io::IsTerminal, time::Duration};

use hamlift::{Board, Cell, CycleClass, CycleCount, Cycles, Graph, Quotient, Space, Subgroup, Table};

use crate::{
    args::{JsonArgs, Search, SearchArgs, TableArgs},
    output::{Failure, Outcome, Status, note, print, print_file, print_json_in},
    survey::GraphArgs,
};

/// All but the smallest graphs have more cycles than could ever be counted.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);
/// A terminal takes far longer to show a row than the search took to find it.
const MOST_ROWS_OF_A_STOPPED_SEARCH: usize = 100;
const ROWS_PER_WRITE: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift enumerate --subgroup K1
  hamlift enumerate --group hypercube:4 --count
  hamlift enumerate --subgroup '((1,2,3,4,5),0,0)' --words | head
  hamlift enumerate --graph dodecahedron")]
#[command(mut_group("graphs", |group| group.conflicts_with_all(["subgroup", "format"])))]
pub(crate) struct Args {
    /// Only count the words
    #[arg(long, conflicts_with = "format")]
    count: bool,
    /// Print each word as soon as it is found, and nothing else
    #[arg(long, conflicts_with_all = ["count", "json", "format"])]
    words: bool,
    #[command(flatten)]
    output: JsonArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(mut args: Args) -> Outcome {
    args.search.limits.time_limit.get_or_insert(DEFAULT_TIME_LIMIT);
    if args.graphs.is_given() {
        let survey = args.graphs.survey(Graph::MAX_VERTICES, args.output.json)?;
        return super::graph::enumerate(survey, args.words, &args.search.limits);
    }
    let Search { space, subgroup, mut control } = args.search.start()?;
    let default = if space.shape() == Some(Board::PAPER) { "K0" } else { "trivial" };
    let subgroup = subgroup.map_or_else(|| Subgroup::parse(&space, default), Ok)?;
    let quotient = Quotient::new(&space, &subgroup, &mut control)?;
    if args.words {
        let mut listening = Ok(true);
        let found = hamlift::enumerate(&quotient, &mut control, |word| {
            listening = print(&space.alphabet().spell(word));
            matches!(listening, Ok(true))
        })?;
        drop(control);
        return Ok(if listening? { status(&CycleCount::new(&quotient, found)) } else { Status::Yes });
    }
    if args.count {
        let count = CycleCount::new(&quotient, hamlift::enumerate(&quotient, &mut control, |_| true)?);
        drop(control);
        if args.output.json { print_json_in(&space, &count) } else { print(&summary(&space, &count, None)) }?;
        return Ok(status(&count));
    }
    let cycles = hamlift::list_cycles(&quotient, &mut control)?;
    drop(control);
    match args.table.format {
        Some(format) => print_file(&table(&cycles.classes), format)?,
        None if args.output.json => print_json_in(&space, &cycles)?,
        None => print_classes(&space, &cycles)?,
    };
    Ok(status(&cycles.count))
}

fn status(count: &CycleCount) -> Status {
    if !count.complete {
        note(
            "hamlift: gave up before the end, so the counts are lower bounds. See --time-limit, --memory-limit and --subgroup",
        );
        return Status::GaveUp;
    }
    if count.words > 0 { Status::Yes } else { Status::No }
}

fn summary(space: &Space, count: &CycleCount, classes: Option<usize>) -> String {
    let CycleCount { vertices, words, subgroup, .. } = count;
    let at_least = if count.complete { "" } else { "at least " };
    let classes = classes.map(|classes| format!(", classes: {at_least}{classes}")).unwrap_or_default();
    format!("{}\nK = {subgroup}\nvertices: {vertices}, words: {at_least}{words}{classes}", space.title())
}

fn table(classes: &[CycleClass]) -> Table {
    let row =
        |class: &CycleClass| [class.word[..].into(), Cell::number(class.words), Cell::from(&class.cycles)];
    Table::new(["word", "words in its class", "cycles in the lift"], classes.iter().map(row))
}

/// Prints the table a part at a time, as it may be very long. Says whether anyone is still reading.
fn print_classes(space: &Space, cycles: &Cycles) -> Result<bool, Failure> {
    let listening = print(&summary(space, &cycles.count, Some(cycles.classes.len())))?;
    let is_cut_short = !cycles.count.complete && std::io::stdout().is_terminal();
    let most = if is_cut_short { MOST_ROWS_OF_A_STOPPED_SEARCH } else { usize::MAX };
    let (shown, hidden) = cycles.classes.split_at(cycles.classes.len().min(most));
    if shown.is_empty() {
        return Ok(listening);
    }
    let word_width = shown.iter().map(|class| class.word.chars().count()).fold("class".len(), usize::max);
    // No format pads to more than 65,535 characters.
    let padded = |word: &str| word.to_owned() + &" ".repeat(word_width - word.chars().count());
    let row = |class: &CycleClass| {
        let row = format!("{}  {:<5}  {}", padded(&class.word), class.words, class.cycles);
        class.place_notation.iter().fold(row, |row, changes| format!("{row}  ({changes})"))
    };
    print(&format!("{}  words  cycles in the lift", padded("class")))?;
    for part in shown.chunks(ROWS_PER_WRITE) {
        if !print(&part.iter().map(row).collect::<Vec<_>>().join("\n"))? {
            return Ok(false);
        }
    }
    if hidden.is_empty() {
        return Ok(true);
    }
    print(&format!("… and {} more; a file or a pipe gets them all", hidden.len()))
}
