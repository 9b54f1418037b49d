use std::io::IsTerminal;

use hamlift::{Cell, CycleClass, CycleCount, Cycles, Space, Table};

use crate::{
    args::TableArgs,
    output::{Failure, Outcome, Status, note, print, print_file, print_json},
    request::RequestArgs,
    work,
};

/// All but the smallest graphs have more cycles than could ever be counted.
const DEFAULT_SECONDS: f64 = 60.0;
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
pub(crate) struct Args {
    /// Only count the words
    #[arg(long = "count", conflicts_with = "format")]
    only_count: bool,
    /// Print each word as soon as it is found, and nothing else
    #[arg(long, conflicts_with_all = ["only_count", "json", "format"])]
    words: bool,
    #[command(flatten)]
    output: TableArgs,
    #[command(flatten)]
    request: RequestArgs,
}

pub(crate) fn run(mut args: Args) -> Outcome {
    args.request.options.time_limit.get_or_insert(DEFAULT_SECONDS);
    if args.request.is_about_graphs() {
        return super::graph::enumerate(&args.request, &args.output, args.words);
    }
    let request = args.request.one()?;
    let (on, mut control) = work::start(&request, None)?;
    if args.words {
        let mut listening = Ok(true);
        let reply = on.count_cycles(&mut control, |word| {
            listening = print(&on.space.alphabet().spell(word));
            matches!(listening, Ok(true))
        })?;
        drop(control);
        return Ok(if listening? { status(&reply.result) } else { Status::Yes });
    }
    if args.only_count {
        let reply = on.count_cycles(&mut control, |_| true)?;
        drop(control);
        if args.output.json { print_json(&reply) } else { print(&summary(&on.space, &reply.result, None)) }?;
        return Ok(status(&reply.result));
    }
    let reply = on.enumerate(&mut control)?;
    drop(control);
    match args.output.format {
        Some(format) => print_file(&table(&reply.result.classes), format)?,
        None if args.output.json => print_json(&reply)?,
        None => print_classes(&on.space, &reply.result)?,
    };
    Ok(status(&reply.result.count))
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
