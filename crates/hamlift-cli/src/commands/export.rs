use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamlift::{Format, Graph};

use crate::{
    output::{Failure, Outcome, Status, remark, write},
    request::RequestArgs,
    survey::{Form, Survey},
    work,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift export --subgroup K0 --format dot | neato -Tsvg > k0.svg
  hamlift export --board cylinder:2x4 --format sparse6 | nauty-cubhamg
  hamlift export --graph-file problem.hcp --format sparse6")]
pub(crate) struct Args {
    /// The file format
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|name| name.parse::<Format>()))]
    format: Format,
    #[command(flatten)]
    request: RequestArgs,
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
    if args.request.is_about_graphs() {
        return convert(&args);
    }
    let request = args.request.one()?;
    let (on, mut control) = work::start(&request, None)?;
    args.format.check_size(&on.orbits())?;
    let quotient = on.quotient(&mut control)?;
    buffered(|out| hamlift::export(&quotient, args.format, out, &mut control))?;
    Ok(Status::Yes)
}

fn convert(args: &Args) -> Outcome {
    Survey::new(&args.request, Graph::MAX_VERTICES, Form::File)?.run(|request, survey| {
        if !args.format.holds_several() && !survey.is_alone() {
            survey.listening = false;
            return Err(Failure::new("this format holds one graph, and the input has several. Use sparse6"));
        }
        let graph = &request.on_graph(Graph::MAX_VERTICES)?.graph;
        graph.notes().iter().cloned().for_each(remark);
        let control = &mut work::control(request);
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
