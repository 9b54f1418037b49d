//! The arguments that say how a result is printed.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamlift::TableFormat;

// A doc comment on a flattened struct would replace its command's help.
#[derive(clap::Args)]
pub(crate) struct JsonArgs {
    /// Print each result, or the refusal, as a line of JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(clap::Args)]
pub(crate) struct TableArgs {
    /// Print each result, or the refusal, as a line of JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Print the table alone, as a file
    #[arg(long, ignore_case = true, conflicts_with = "json")]
    #[arg(value_parser = one_of([("csv", TableFormat::Csv), ("latex", TableFormat::Latex)]))]
    pub(crate) format: Option<TableFormat>,
}

pub(crate) fn one_of<T, const N: usize>(choices: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(|choice| choice.0)).map(move |name| {
        choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name)).expect("clap has checked it").1
    })
}

/// A position may start with `-` for its blank. A byte-order mark, which every reader skips, keeps it from
/// being taken for an option.
pub(crate) fn shield_dash(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', next, ..] if *next != b'-' && !next.is_ascii_alphabetic() => {
            ["\u{feff}".into(), argument].into_iter().collect()
        }
        _ => argument,
    }
}
