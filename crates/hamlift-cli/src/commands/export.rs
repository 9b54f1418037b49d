use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamlift::{Format, Quotient};

use crate::{
    args::SearchArgs,
    output::{Failure, Outcome, Status, write},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hamlift export --subgroup K0 --format dot | neato -Tsvg > k0.svg
  hamlift export --board cylinder:2x4 --format sparse6 | nauty-cubhamg")]
pub(crate) struct Args {
    /// The file format
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|name| name.parse::<Format>()))]
    format: Format,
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
    let (space, mut control) = (args.search.space.space()?, args.search.limits.control());
    let quotient = Quotient::new(&space, &args.search.subgroup.or("trivial", &space)?, &mut control)?;
    let mut out = Buffered { text: String::new(), listening: Ok(true) };
    let written = hamlift::export(&quotient, args.format, &mut out, &mut control);
    if out.listening? {
        written?;
        write(out.text.as_bytes())?;
    }
    Ok(Status::Yes)
}
