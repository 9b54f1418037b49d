use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamlift::{Format, Graph, Quotient, Subgroup};

use crate::{
    args::{Search, SearchArgs},
    output::{Failure, Outcome, Status, write},
    survey::GraphArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift export --subgroup K0 --format dot | neato -Tsvg > k0.svg
  hamlift export --board cylinder:2x4 --format sparse6 | nauty-cubhamg
  hamlift export --graph-file problem.hcp --format sparse6")]
#[command(mut_group("graphs", |group| group.conflicts_with_all(["subgroup"])))]
pub(crate) struct Args {
    /// The file format
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|name| name.parse::<Format>()))]
    format: Format,
    #[command(flatten)]
    graphs: GraphArgs,
    #[command(flatten)]
    search: SearchArgs,
}

/// Standard output in large pieces, remembering why it stopped.
struct Buffered {
    text: String,
    listening: Result<bool, Failure>,
}

impl fmt::Write for Buffered {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.push_str(text);
        if self.text.len() > 1 << 16 {
            self.listening = write(std::mem::take(&mut self.text).as_bytes());
        }
        if matches!(self.listening, Ok(true)) { Ok(()) } else { Err(fmt::Error) }
    }
}

pub(crate) fn run(args: Args) -> Outcome {
    if args.graphs.is_given() {
        return convert(&args);
    }
    let Search { space, subgroup, mut control } = args.search.start()?;
    let subgroup = subgroup.unwrap_or_else(|| Subgroup::generated(&space, Vec::new()));
    args.format.check_size(&subgroup.index(&space))?;
    let quotient = Quotient::new(&space, &subgroup, &mut control)?;
    buffered(|out| hamlift::export(&quotient, args.format, out, &mut control))?;
    Ok(Status::Yes)
}

fn convert(args: &Args) -> Outcome {
    args.graphs.survey(Graph::MAX_VERTICES, false)?.without_rows().run(|graph, survey| {
        if !args.format.holds_several() && !survey.is_alone() {
            survey.listening = false;
            return Err(Failure::new("this format holds one graph, and the input has several. Use sparse6"));
        }
        let control = &mut args.search.limits.control();
        survey.listening = buffered(|out| hamlift::export_graph(graph, args.format, out, control))?;
        Ok(Status::Yes)
    })
}

/// Sends what `export` writes to standard output, and says whether anyone is still reading.
fn buffered(export: impl FnOnce(&mut Buffered) -> hamlift::Result<()>) -> Result<bool, Failure> {
    let mut out = Buffered { text: String::new(), listening: Ok(true) };
    let written = export(&mut out);
    if !out.listening? {
        return Ok(false);
    }
    written?;
    write(out.text.as_bytes())
}
