use std::time::Duration;

use hamlift::{Board, Cell, Count, Quotient, Table};
use serde::Serialize;

use crate::{
    args::{JsonArgs, SearchArgs, TableArgs},
    output::{Outcome, Status, note, print, print_file, print_headed, print_json_in},
};

/// All but the smallest graphs have more cycles than could ever be counted.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift enumerate --subgroup K1
  hamlift enumerate --group hypercube:4 --count
  hamlift enumerate --subgroup '((1,2,3,4,5),0,0)' --words | head")]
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
    search: SearchArgs,
}

#[derive(Serialize)]
struct Json {
    vertices: usize,
    words: u64,
    complete: bool,
    subgroup: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    classes: Option<Vec<Class>>,
}

#[derive(Serialize)]
struct Class {
    word: String,
    words: usize,
    cycles: Count,
    voltage: String,
}

pub(crate) fn run(mut args: Args) -> Outcome {
    let space = args.search.space.space()?;
    let subgroup = args
        .search
        .subgroup
        .or(if space.shape() == Some(Board::PAPER) { "K0" } else { "trivial" }, &space)?;
    args.search.limits.time_limit.get_or_insert(DEFAULT_TIME_LIMIT);
    let (mut control, alphabet) = (args.search.limits.control(), space.alphabet());
    let quotient = Quotient::new(&space, &subgroup, &mut control)?;
    let mut listening = Ok(true);
    let (found, classes) = if args.count || args.words {
        let each = |word: &[_]| {
            listening = if args.words { print(&alphabet.spell(word)) } else { Ok(true) };
            matches!(listening, Ok(true))
        };
        (hamlift::enumerate(&quotient, &mut control, each)?, None)
    } else {
        hamlift::classify(&quotient, &mut control).map(|(found, classes)| (found, Some(classes)))?
    };
    drop(control);
    if !listening? {
        return Ok(Status::Yes);
    }

    let row = |class: hamlift::Class| Class {
        word: alphabet.spell(&class.members[0]),
        words: class.members.len(),
        cycles: class.lift.cycles,
        voltage: class.lift.voltage,
    };
    let (vertices, subgroup) = (quotient.vertices(), subgroup.describe(&space));
    let classes = classes.map(|classes| classes.into_iter().map(row).collect());
    let result = Json { vertices, words: found.words, complete: found.complete, subgroup, classes };
    if let Some(format) = args.table.format {
        let row =
            |class: &Class| [class.word[..].into(), Cell::number(class.words), Cell::from(&class.cycles)];
        let headings = ["word", "words in its class", "cycles in the lift"];
        print_file(&Table::new(headings, result.classes.iter().flatten().map(row)), format)?;
    } else if args.output.json {
        print_json_in(&space, &result)?;
    } else if !args.words {
        let at_least = if found.complete { "" } else { "at least " };
        let classes = result
            .classes
            .as_ref()
            .map_or(String::new(), |classes| format!(", classes: {at_least}{}", classes.len()));
        print(&format!("{}\nK = {}", space.title(), result.subgroup))?;
        print(&format!("vertices: {vertices}, words: {at_least}{}{classes}", found.words))?;
        if let Some(classes) = result.classes.filter(|classes| !classes.is_empty()) {
            let rows = classes
                .into_iter()
                .map(|class| [class.word, class.words.to_string(), class.cycles.to_string()]);
            print_headed(["class", "words", "cycles in the lift"], rows)?;
        }
    }
    if !found.complete {
        note(
            "hamlift: gave up before the end, so the counts are lower bounds. See --time-limit, --memory-limit and --subgroup",
        );
        return Ok(Status::GaveUp);
    }
    Ok(if found.words > 0 { Status::Yes } else { Status::No })
}
