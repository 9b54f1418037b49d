//! Results on standard output, failures on standard error, and the exit status.

use std::{
    cell::RefCell,
    io::{self, Write},
};

use hamlift::{About, Error, Space, Table, TableFormat};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    GaveUp = 3,
}

impl From<hamlift::Outcome> for Status {
    fn from(outcome: hamlift::Outcome) -> Self {
        match outcome {
            hamlift::Outcome::Yes => Self::Yes,
            hamlift::Outcome::No => Self::No,
            hamlift::Outcome::Undecided => Self::GaveUp,
        }
    }
}

pub(crate) type Outcome = Result<Status, Failure>;

/// Why a command has no result.
pub(crate) struct Failure {
    message: String,
    place: Option<Place>,
    status: Status,
}

/// Where a text is faulty.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    /// The line, with marks under the fault.
    #[serde(skip)]
    shown: String,
}

/// Past this many bytes, a higher `--memory-limit` would only meet the end of the machine's memory.
const MOST_MEMORY: u64 = 1 << 40;

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, status: Status::BadInput }
    }

    /// Converts an error about `text`, with the faulty line shown under it.
    pub(crate) fn in_text<'a>(what: &'a str, text: &'a str) -> impl FnOnce(Error) -> Self + 'a {
        move |error| {
            let Error::Syntax(fault) = &error else { return error.into() };
            // Up to 30 characters before the fault, and as many after.
            let skipped = fault.column.saturating_sub(31);
            let mut lines = text.lines().flat_map(|line| line.split('\r'));
            let line = lines.nth(fault.line - 1).unwrap_or_default().trim_start_matches('\u{feff}');
            let shown: String =
                line.chars().skip(skipped).take(61).map(|c| if c.is_control() { ' ' } else { c }).collect();
            let (before, marks) =
                (" ".repeat(fault.column - 1 - skipped), "^".repeat((fault.end - fault.start).clamp(1, 30)));
            let shown = format!("  {shown}\n  {before}{marks}");
            let place = Some(Place { line: fault.line, column: fault.column, shown });
            Self { place, ..Self::new(format!("in {what}, {error}")) }
        }
    }

    /// Converts an error about a text that is no longer at hand.
    pub(crate) fn in_stream(what: &str, error: Error) -> Self {
        let Error::Syntax(fault) = &error else { return error.into() };
        let place = Some(Place { line: fault.line, column: fault.column, shown: String::new() });
        Self { place, ..Self::new(format!("in {what}, {error}")) }
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// Says why on standard error and, with `json`, on standard output too, so that a survey keeps its row.
    pub(crate) fn report(self, json: bool) -> Status {
        note(&format!("hamlift: {}", self.message));
        if let Some(place) = self.place.as_ref().filter(|place| !place.shown.is_empty()) {
            note(&place.shown);
        }
        if json {
            self.print_json();
        }
        self.status
    }

    fn print_json(&self) {
        #[derive(Serialize)]
        struct Refusal<'a> {
            error: &'a str,
            #[serde(flatten)]
            place: &'a Option<Place>,
        }
        // Standard error has the message already.
        _ = print_json(&Refusal { error: &self.message, place: &self.place });
    }
}

/// Prints clap's help, version or refusal.
pub(crate) fn report_usage(error: &clap::Error, json: bool) -> Status {
    _ = error.print();
    if !error.use_stderr() {
        return Status::Yes;
    }
    if json {
        let text = error.to_string();
        let fault = text.trim_start_matches("error:").split("\n\n").next().unwrap_or_default();
        Failure::new(fault.split_whitespace().collect::<Vec<_>>().join(" ")).print_json();
    }
    Status::BadInput
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped => Self {
                status: Status::GaveUp,
                ..Self::new("gave up: the time limit or Ctrl-C stopped the work")
            },
            Error::Memory { needed, .. } if needed <= MOST_MEMORY => {
                Self::new(format!("{error}. Raise it with --memory-limit MB"))
            }
            _ => Self::new(error.to_string()),
        }
    }
}

/// Writes to standard output. A closed pipe is no failure; the result says whether anyone is still reading.
pub(crate) fn write(bytes: &[u8]) -> Result<bool, Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            REMARKS.take();
            Ok(false)
        }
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

/// Prints a result about `space` as JSON, with the fields that say which space and how it was read.
pub(crate) fn print_json_in(space: &Space, result: &impl Serialize) -> Result<bool, Failure> {
    #[derive(Serialize)]
    struct InSpace<T> {
        #[serde(flatten)]
        result: T,
        #[serde(flatten)]
        about: About,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        notes: Vec<String>,
    }
    let notes = REMARKS.with_borrow(|remarks| remarks.notes.clone());
    print_json(&InSpace { result, about: space.about(), notes })
}

/// Prints a table as a file of its own.
pub(crate) fn print_file(table: &Table, format: TableFormat) -> Result<bool, Failure> {
    write(table.write(format).as_bytes())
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

/// How the input was read. It follows the result, so that the verdict stays the first line.
#[derive(Default)]
struct Remarks {
    echo: Option<String>,
    notes: Vec<String>,
}

thread_local! {
    static REMARKS: RefCell<Remarks> = RefCell::default();
}

/// Keeps the reading of a group for [`print_remarks`]. JSON has a field for it.
pub(crate) fn echo(reading: String) {
    REMARKS.with_borrow_mut(|remarks| remarks.echo = Some(reading));
}

/// Keeps a sentence for [`print_remarks`], and for the field `notes`.
pub(crate) fn remark(sentence: String) {
    REMARKS.with_borrow_mut(|remarks| remarks.notes.push(sentence));
}

/// Says on standard error how the input was read, unless nobody read the result.
pub(crate) fn print_remarks(json: bool) {
    let Remarks { echo, notes } = REMARKS.take();
    echo.filter(|_| !json).iter().chain(&notes).for_each(|line| note(line));
}
