//! Results on standard output, failures on standard error, and the exit status.

use std::io::{self, Write};

use hamlift::{Error, Space};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    GaveUp = 3,
}

pub(crate) type Outcome = Result<Status, Failure>;

/// Why a command has no result.
pub(crate) struct Failure {
    message: String,
    status: Status,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), status: Status::BadInput }
    }

    /// Converts an error about `text`, with the faulty line shown under it.
    pub(crate) fn in_text<'a>(what: &'a str, text: &'a str) -> impl FnOnce(Error) -> Self + 'a {
        move |error| {
            let Error::Syntax(fault) = &error else { return error.into() };
            // Up to 30 characters before the fault, and as many after.
            let skipped = fault.column.saturating_sub(31);
            let line = text.lines().nth(fault.line - 1).unwrap_or_default().trim_start_matches('\u{feff}');
            let shown: String =
                line.chars().skip(skipped).take(61).map(|c| if c.is_control() { ' ' } else { c }).collect();
            let (before, marks) =
                (" ".repeat(fault.column - 1 - skipped), "^".repeat((fault.end - fault.start).clamp(1, 30)));
            Self::new(format!("in {what}, {error}\n  {shown}\n  {before}{marks}"))
        }
    }

    pub(crate) fn report(self) -> Status {
        note(&format!("hamlift: {}", self.message));
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped => Self {
                message: "gave up: the time limit or Ctrl-C stopped the work".into(),
                status: Status::GaveUp,
            },
            Error::Memory { .. } => Self::new(format!("{error}. Raise it with --memory-limit MB")),
            _ => Self::new(error.to_string()),
        }
    }
}

/// Writes to standard output. A closed pipe is no failure; the result says whether anyone is still reading.
pub(crate) fn write(bytes: &[u8]) -> Result<bool, Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Failure::new(format!("cannot write the result: {error}"))),
    }
}

/// Prints a line, as [`write`] does.
pub(crate) fn print(line: &str) -> Result<bool, Failure> {
    Ok(write(line.as_bytes())? && write(b"\n")?)
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<bool, Failure> {
    print(&serde_json::to_string(value).map_err(|error| Failure::new(error.to_string()))?)
}

/// Prints a result about `space` as JSON, with a field that says which space and which order of products.
pub(crate) fn print_json_in(space: &Space, result: &impl Serialize) -> Result<bool, Failure> {
    #[derive(Serialize)]
    struct InSpace<T> {
        #[serde(flatten)]
        result: T,
        space: String,
    }
    print_json(&InSpace { result, space: space.title() })
}

/// Prints rows with their columns aligned.
pub(crate) fn print_table<const N: usize>(rows: &[[String; N]]) -> Result<bool, Failure> {
    let widths: [usize; N] =
        std::array::from_fn(|i| rows.iter().map(|row| row[i].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.chars().count()));
        cells.collect::<String>().trim_end().to_owned()
    };
    print(&rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// Prints a table under its headings.
pub(crate) fn print_headed<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Result<bool, Failure> {
    print_table(&[headings.map(String::from)].into_iter().chain(rows).collect::<Vec<_>>())
}

/// A remark for people, on standard error.
pub(crate) fn note(line: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{line}");
}
