//! Results on standard output, failures on standard error, and the exit status.

use std::{
    cell::RefCell,
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use hamlift::{Error, GroupReading, Table, TableFormat, request::Refusal};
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

impl From<hamlift::Status> for Status {
    fn from(status: hamlift::Status) -> Self {
        match status {
            hamlift::Status::Found => Self::Yes,
            hamlift::Status::None => Self::No,
            hamlift::Status::GaveUp => Self::GaveUp,
        }
    }
}

pub(crate) type Outcome = Result<Status, Failure>;

/// Why a command has no result. As JSON, it takes the result's place.
#[derive(Serialize)]
pub(crate) struct Failure {
    #[serde(rename = "error")]
    message: String,
    #[serde(flatten)]
    place: Option<Place>,
    #[serde(skip)]
    excerpt: Option<String>,
    #[serde(skip)]
    status: Status,
}

/// Where a text is faulty.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
}

/// Past this many bytes, a higher `--memory-limit` would only meet the end of the machine's memory.
const MOST_MEMORY: u64 = 1 << 40;

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, excerpt: None, status: Status::BadInput }
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// Says why on standard error and, with `json`, on standard output too.
    pub(crate) fn report(self, json: bool) -> Status {
        note(&format!("hamlift: {}", self.message));
        self.excerpt.iter().for_each(|excerpt| note(excerpt));
        if json {
            _ = print_json(&self);
        }
        self.status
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
        _ = print_json(&Failure::new(fault.split_whitespace().collect::<Vec<_>>().join(" ")));
    }
    Status::BadInput
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let message = match refusal.error {
            Error::Stopped => "gave up: the time limit or Ctrl-C stopped the work".into(),
            Error::Memory { needed, .. } if needed <= MOST_MEMORY => {
                format!("{refusal}. Raise it with --memory-limit MB")
            }
            _ => refusal.to_string(),
        };
        Self {
            message,
            place: refusal.fault().map(|fault| Place { line: fault.line, column: fault.column }),
            status: if refusal.error == Error::Stopped { Status::GaveUp } else { Status::BadInput },
            excerpt: refusal.excerpt,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Refusal::from(error).into()
    }
}

static IS_DIVERTED: AtomicBool = AtomicBool::new(false);

/// Leaves standard output to a certificate.
pub(crate) fn divert_to_standard_error() {
    IS_DIVERTED.store(true, Ordering::Relaxed);
}

/// Writes to standard output. A closed pipe is no failure; the result says whether anyone is still reading.
pub(crate) fn write(bytes: &[u8]) -> Result<bool, Failure> {
    let is_diverted = IS_DIVERTED.load(Ordering::Relaxed);
    let out: &mut dyn Write = if is_diverted { &mut io::stderr() } else { &mut io::stdout().lock() };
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

pub(crate) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have string keys")
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<bool, Failure> {
    print(&json_line(value))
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
    legend: Option<String>,
    notes: Vec<String>,
}

thread_local! {
    static REMARKS: RefCell<Remarks> = RefCell::default();
}

/// Keeps the reading of a group for [`print_remarks`]; JSON has a field for it. Gives a warning if the group's source
/// multiplies the other way.
pub(crate) fn echo(reading: &GroupReading) -> Option<String> {
    REMARKS.with_borrow_mut(|remarks| remarks.echo = Some(reading.to_string()));
    let source = reading.source.filter(|_| reading.source_left_to_right && !reading.left_to_right)?;
    Some(format!("{source} multiplies left to right. Add --left-to-right to do the same."))
}

/// Keeps the reading of a graph likewise.
pub(crate) fn echo_graph(reading: hamlift::GraphReading) {
    REMARKS.with_borrow_mut(|remarks| remarks.echo = Some(reading.to_string()));
}

/// Keeps which edges of a board each letter names, or with `None` forgets it.
pub(crate) fn explain_letters(legend: Option<String>) {
    let sentence = legend.map(|legend| format!("A letter takes the blank along one of its edges. {legend}."));
    REMARKS.with_borrow_mut(|remarks| remarks.legend = sentence);
}

/// Forgets the reading of a graph.
pub(crate) fn forget_echo() {
    REMARKS.with_borrow_mut(|remarks| remarks.echo = None);
}

/// Keeps a sentence for [`print_remarks`], once.
pub(crate) fn remark(sentence: String) {
    REMARKS.with_borrow_mut(|remarks| {
        if !remarks.notes.contains(&sentence) {
            remarks.notes.push(sentence);
        }
    });
}

/// Says on standard error how the input was read, unless nobody read the result.
pub(crate) fn print_remarks(json: bool) {
    let Remarks { echo, legend, notes } = REMARKS.take();
    echo.iter().chain(&legend).filter(|_| !json).chain(&notes).for_each(|line| note(line));
}
