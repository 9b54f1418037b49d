//! One request, or one for each graph, board or group of a file, with a row of results for each.

use std::iter::Peekable;

use hamlift::{
    Error, InputFormat,
    request::{Entry, Reply, Request},
};
use serde::Serialize;

use crate::{
    args::TableArgs,
    certificates::Certificates,
    input::Entries,
    output::{Failure, Outcome, echo_graph, forget_echo, json_line, print_remarks, remark, write},
    request::RequestArgs,
    sheet::Sheet,
    work::interrupted,
};

/// What a survey prints.
pub(crate) enum Form {
    /// A line for people to each row.
    Lines,
    /// A line of JSON to each row.
    Json,
    /// A table in CSV or LaTeX.
    Sheet(Sheet),
    /// A file of some other kind, which has no place for a refusal.
    File,
}

impl Form {
    pub(crate) fn lines(json: bool) -> Self {
        if json { Self::Json } else { Self::Lines }
    }

    /// `fields` are the columns of a table, by their names in JSON.
    pub(crate) fn table(args: &TableArgs, fields: &[&'static str]) -> Self {
        args.format.map_or(Self::lines(args.json), |format| Self::Sheet(Sheet::new(format, fields)))
    }
}

/// Requests that are being answered one by one.
pub(crate) struct Survey<'a> {
    entries: Peekable<Entries<'a>>,
    present: Option<Entry>,
    /// The rows before the present one.
    pub(crate) done: usize,
    /// Somebody still reads standard output.
    pub(crate) listening: bool,
    form: Form,
    is_from_file: bool,
    certificates: Option<Certificates>,
}

/// A result or a refusal, and which of the input's graphs or groups it is about.
#[derive(Serialize)]
struct Row<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    result: T,
}

impl<'a> Survey<'a> {
    /// All that the arguments name. A graph with more than `limit` vertices is refused.
    pub(crate) fn new(args: &'a RequestArgs, limit: usize, form: Form) -> Result<Self, Failure> {
        let Some((option, source)) = &args.source else { return Self::of_one(args, form) };
        let survey = Self::of(source.entries(&args.options, option, limit)?, form);
        Ok(Self { is_from_file: source.file().is_some(), ..survey })
    }

    /// For a command that takes one board or group.
    pub(crate) fn of_one(args: &RequestArgs, form: Form) -> Result<Self, Failure> {
        Ok(Self::of(Box::new([Ok(args.one()?.into())].into_iter()), form))
    }

    fn of(entries: Entries<'a>, form: Form) -> Self {
        let entries = entries.peekable();
        Self {
            entries,
            present: None,
            done: 0,
            listening: true,
            form,
            is_from_file: false,
            certificates: None,
        }
    }

    pub(crate) fn certifying(self, certificates: Option<Certificates>) -> Self {
        Self { certificates, ..self }
    }

    /// Whether the output is for people.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.form, Form::Lines)
    }

    /// Whether the present row is the only one. It waits for the next, so ask after answering if you can.
    pub(crate) fn is_alone(&mut self) -> bool {
        self.done == 0 && self.entries.peek().is_none()
    }

    /// Runs `job` on each request, and gives the worst status. A refusal keeps its row, and the work goes on.
    pub(crate) fn run(mut self, job: impl FnMut(&Request, &mut Self) -> Outcome) -> Outcome {
        let outcome = self.each(job);
        if let Some(certificates) = self.certificates {
            certificates.close(&outcome)?;
        }
        if let Form::Sheet(sheet) = self.form {
            write(sheet.end().as_bytes())?;
        }
        outcome
    }

    fn each(&mut self, mut job: impl FnMut(&Request, &mut Self) -> Outcome) -> Outcome {
        let mut worst = None;
        // A file of certificates is whole, even if nobody reads the rows.
        while (self.listening || self.certificates.is_some())
            && let Some(entry) = self.entries.next()
        {
            if interrupted() {
                return Err(Error::Stopped.into());
            }
            self.present = None;
            let outcome = entry.and_then(|entry| {
                let mut request = entry.request.clone();
                request.certificate = self.certificates.is_some();
                self.present = Some(entry);
                job(&request, self)
            });
            if outcome.is_ok() {
                self.echo();
            }
            let status = match outcome {
                Ok(status) => status,
                Err(failure) if self.is_alone() => return Err(failure),
                Err(failure) => self.refuse(failure)?,
            };
            print_remarks(matches!(self.form, Form::Json));
            worst = worst.max(Some(status));
            self.done += 1;
        }
        worst.ok_or_else(|| {
            Failure::new("there is no graph in the input; give one such as petersen, or its edges")
        })
    }

    /// Says how the present graph was read. In a stream of codes, which cannot be misread, the first does for all.
    fn echo(&self) {
        use InputFormat::{Digraph6, Graph6, PlanarCode, Plantri, Sparse6};
        let is_code = |format| matches!(format, Graph6 | Sparse6 | Digraph6 | Plantri | PlanarCode);
        match self.present.as_ref().and_then(Entry::input) {
            Some(reading) if self.done > 0 && is_code(reading.format) => forget_echo(),
            Some(reading) => echo_graph(reading),
            None => {}
        }
    }

    fn refuse(&mut self, failure: Failure) -> Outcome {
        if !matches!(self.form, Form::File) {
            self.print_row(&failure, || format!("Refused: {}", failure.message()))?;
        }
        Ok(failure.report(false))
    }

    /// Prints a line in one piece: over many small graphs, writing is most of the time.
    pub(crate) fn print(&mut self, line: String) -> Result<(), Failure> {
        self.listening = write((line + "\n").as_bytes())?;
        Ok(())
    }

    /// Files the reply's certificate.
    pub(crate) fn certify<T>(&mut self, reply: &mut Reply<T>) -> Result<(), Failure> {
        self.certificates.as_mut().map_or(Ok(()), |certificates| certificates.add(reply.certificate.take()))
    }

    /// Prints the present row. `line` makes the text for people.
    pub(crate) fn print_row(
        &mut self,
        result: &impl Serialize,
        line: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        if matches!(self.form, Form::Lines | Form::File) {
            return self.print(line());
        }
        // A file may be a pipe, whose first row must not wait for the second.
        let has_id = self.is_from_file || matches!(self.form, Form::Sheet(_)) || !self.is_alone();
        let name = self.present.as_ref().filter(|_| has_id).and_then(Entry::name);
        let row = Row { id: has_id.then_some(self.done + 1), name, result };
        let text = match &mut self.form {
            Form::Sheet(sheet) => sheet.add(&row),
            _ => json_line(&row) + "\n",
        };
        self.listening = write(text.as_bytes())?;
        Ok(())
    }

    /// Prints the row of a reply about a graph, and then its notes.
    pub(crate) fn print_reply<T: Serialize>(
        &mut self,
        reply: &Reply<T>,
        line: impl FnOnce(&T) -> String,
    ) -> Result<(), Failure> {
        reply.notes.iter().cloned().for_each(remark);
        self.print_row(reply, || line(&reply.result))
    }

    /// What starts the line of a board or a group, if it is one of several: its number and its name.
    pub(crate) fn heading(&mut self) -> Option<String> {
        if !self.is_plain() || self.is_alone() {
            return None;
        }
        let name = self.present.as_ref().and_then(Entry::name).map(|name| name + "\t");
        Some(format!("{}\t{}", self.done + 1, name.unwrap_or_default()))
    }
}
