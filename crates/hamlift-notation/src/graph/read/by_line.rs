//! Streams with a graph to a line: nauty's codes, plantri's, LCF codes and names.

use std::io::{self, BufRead};

use hamlift_base::Result;

use super::{
    Options, Source, check_size, document, lcf, nauty, plantri, ready,
    text::{Place, Text, folded, says_nothing, trim, uncommented},
    unreadable,
};
use crate::{
    decode::decode,
    graph::{Graph, InputFormat, names},
};

const FORMATS: [InputFormat; 6] = {
    use InputFormat::*;
    [Graph6, Sparse6, Digraph6, Plantri, Lcf, Name]
};

/// Whether the first two lines each have the form of a graph. One alone may be the title of something else.
pub(super) fn begins(text: Text, options: Options) -> bool {
    let mut lines = text.lines().take(2).peekable();
    if lines.peek().is_none()
        || !options.insisted && (document::has_keywords(text) || super::rows::is_networkx_adjlist(text))
    {
        return false;
    }
    match options.format {
        // Only an LCF code may be wrapped.
        Some(InputFormat::Lcf) | None => lines.all(has_form),
        Some(format) => FORMATS.contains(&format),
    }
}

fn has_form(line: &str) -> bool {
    let line = &if line.is_ascii() { line.into() } else { std::borrow::Cow::from(folded(line)) };
    let line = uncommented(line);
    let is_lcf = || lcf::begins(Text::new(line)) && line.contains(']');
    nauty::has_form(line) || plantri::has_form(line) || names::has_form(line) || is_lcf()
}

pub(super) struct ByLine<'a> {
    source: Source<'a>,
    line: Vec<u8>,
    /// Where the next line starts.
    place: Place,
    /// An LF that comes next belongs to the last line.
    after_return: bool,
    nauty: nauty::Stream,
}

impl<'a> ByLine<'a> {
    pub(super) fn new(source: Source<'a>) -> Box<Self> {
        let (line, place, nauty) = Default::default();
        Box::new(Self { source, line, place, after_return: false, nauty })
    }

    pub(super) fn next(&mut self, options: Options) -> Result<Option<Graph>> {
        while self.next_line().inspect_err(|_| self.source = Box::new(io::empty()))? {
            let place = self.place;
            self.place.lines += 1;
            let line = match str::from_utf8(&self.line) {
                Ok(line) if line.is_ascii() => line.into(),
                _ => std::borrow::Cow::from(folded(&decode(&self.line)?)),
            };
            self.place.units += 1 + if line.is_ascii() { line.len() } else { line.encode_utf16().count() };
            let text = Text { whole: &line, rest: uncommented(trim(&line)) };
            if says_nothing(text.rest) || nauty::is_header(text.rest) {
                continue;
            }
            return read(text, &mut self.nauty, options).map(Some).map_err(|error| place.shift(error));
        }
        Ok(None)
    }

    /// Takes the bytes up to the next CR, LF or CRLF. It never waits for more, so a pipe is answered line by line.
    fn next_line(&mut self) -> Result<bool> {
        self.line.clear();
        loop {
            let ready = ready(&mut self.source).map_err(unreadable)?;
            if ready.is_empty() {
                return Ok(!self.line.is_empty());
            }
            if std::mem::take(&mut self.after_return) && ready[0] == b'\n' {
                self.place.units += 1;
                self.source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', ready);
            let taken = end.unwrap_or(ready.len());
            check_size(self.line.len() + taken)?;
            self.line.extend_from_slice(&ready[..taken]);
            self.after_return = ready.get(taken) == Some(&b'\r');
            self.source.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

/// The graph of the line that is the rest of `text`.
fn read(mut text: Text, nauty: &mut nauty::Stream, options: Options) -> Result<Graph> {
    let line = text.rest;
    let previous = nauty.take_previous();
    let format = match options.format {
        Some(format) if options.insisted => format,
        _ if names::has_form(line) => InputFormat::Name,
        _ if lcf::begins(text) => InputFormat::Lcf,
        _ if plantri::has_form(line) => InputFormat::Plantri,
        Some(format) => format,
        None => InputFormat::Graph6,
    };
    match format {
        InputFormat::Name => names::read(line, options.limit),
        InputFormat::Lcf => lcf::read(&mut text, options),
        InputFormat::Plantri => plantri::read(text, options),
        _ => nauty.read(text, previous, options),
    }
}
