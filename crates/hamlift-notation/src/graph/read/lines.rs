//! The lines of a stream that say something, with their places for error messages.

use std::io::{BufRead, ErrorKind};

use hamlift_base::text::{check_size, fold};

use hamlift_base::{Error, Result};

/// Where a line starts.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Place {
    /// The lines before it.
    lines: usize,
    /// The UTF-16 units before it.
    units: usize,
}

impl Place {
    /// A fault in a line whose text is no longer at hand.
    pub(crate) fn fault(self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.shift(Error::at("", 0..0, message, hint))
    }

    fn shift(self, mut error: Error) -> Error {
        if let Error::Syntax(fault) = &mut error {
            fault.line += self.lines;
            fault.start += self.units;
            fault.end += self.units;
        }
        error
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Line {
    text: String,
    pub(crate) place: Place,
    /// An empty line or a comment came just before.
    pub(crate) after_gap: bool,
}

impl Line {
    /// The text without its comment and outer spaces. No graph6 or sparse6 holds `#`, `%` or `/`.
    pub(crate) fn content(&self) -> &str {
        self.text.trim()
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split([' ', '\t', ',']).filter(|word| !word.is_empty())
    }

    /// A fault in `part`, which is a slice of this line's text.
    pub(crate) fn fault(&self, part: &str, message: impl Into<String>, hint: impl Into<String>) -> Error {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.place.shift(Error::at(&self.text, start..start + part.len(), message, hint))
    }

    pub(crate) fn fault_in_all(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.fault(self.content(), message, hint)
    }

    /// The value of `word`, a slice of the text. One too large to hold is past every limit, and stays so.
    pub(crate) fn whole_number(&self, word: &str) -> Result<u64> {
        match word.parse::<u64>() {
            Ok(number) => Ok(number),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u64::MAX),
            Err(_) => {
                Err(self.fault(word, format!("“{word:.40}” is not a whole number"), "Write digits here."))
            }
        }
    }
}

pub(crate) struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    place: Place,
    after_return: bool,
    /// Lines that were put back; the next one is last.
    ahead: Vec<Line>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl BufRead + 'a) -> Self {
        Self { source: Box::new(source), place: Place::default(), after_return: false, ahead: Vec::new() }
    }

    /// The next line that is not empty, a comment or a Markdown fence.
    pub(crate) fn next(&mut self) -> Result<Option<Line>> {
        if let Some(line) = self.ahead.pop() {
            return Ok(Some(line));
        }
        let mut after_gap = false;
        while let Some(bytes) = self.next_bytes()? {
            let mut text =
                String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into());
            let place = self.place;
            self.place.lines += 1;
            self.place.units += 1 + if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
            if !text.is_ascii() {
                text = text.chars().filter_map(fold).map(|c| if c == '\n' { ' ' } else { c }).collect();
            }
            text.truncate(comment_start(&text));
            if !text.trim_matches([' ', '\t', ',', ';', '\u{1a}', '\u{c}']).is_empty() && !is_fence(&text) {
                return Ok(Some(Line { text, place, after_gap }));
            }
            after_gap = true;
        }
        Ok(None)
    }

    pub(crate) fn put_back(&mut self, line: Line) {
        self.ahead.push(line);
    }

    /// The next line, if it is `wanted`; otherwise it stays.
    pub(crate) fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Result<Option<Line>> {
        let Some(line) = self.next()? else { return Ok(None) };
        if wanted(&line) {
            return Ok(Some(line));
        }
        self.put_back(line);
        Ok(None)
    }

    /// Whether there is a next line that passes `test`. It stays.
    pub(crate) fn next_is(&mut self, test: impl FnOnce(&Line) -> bool) -> Result<bool> {
        let line = self.next_if(test)?;
        Ok(line.map(|line| self.put_back(line)).is_some())
    }

    /// The bytes up to the next CR, LF or CRLF. It never waits for more, so a pipe's answers come line by line.
    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) => return Ok((!bytes.is_empty()).then_some(bytes)),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(Error::Invalid(format!("cannot read the graph: {error}"))),
            };
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.place.units += 1;
                self.source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let taken = end.unwrap_or(buffer.len());
            check_size(bytes.len() + taken)?;
            bytes.extend_from_slice(&buffer[..taken]);
            self.after_return = buffer.get(taken) == Some(&b'\r');
            self.source.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(bytes));
            }
        }
    }
}

/// What a spreadsheet writes for a formula that failed. As a comment, it would take its edge with it.
const FAULTY_CELLS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

fn comment_start(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_faulty_cell = |at: usize| FAULTY_CELLS.iter().any(|cell| text[at..].starts_with(cell));
    let starts =
        |&at: &usize| matches!(bytes[at..], [b'#' | b'%', ..] | [b'/', b'/', ..]) && !is_faulty_cell(at);
    memchr::memchr3_iter(b'#', b'%', b'/', bytes).find(starts).unwrap_or(bytes.len())
}

/// graph6 may start with three backticks too, but is then 89 characters long.
fn is_fence(text: &str) -> bool {
    text.starts_with("```") && text.len() < 20
}
