//! Graphs as the field's tools write them. Each format has a recogniser and a reader, and nothing is guessed.
//!
//! | The text | Is read by |
//! |---|---|
//! | begins with planar_code's header | `planar_code`, as a stream of bytes |
//! | has a graph to a line: nauty's codes, plantri's, LCF, names | `by_line`, as a stream of lines |
//! | begins with the keywords of a format | the reader that `document` lists for them |
//! | is rows of labels, with no keywords | `rows`, where formats that check themselves come first |

mod build;
mod by_line;
mod dimacs;
mod document;
mod dot;
mod foreign;
mod gap;
mod gml;
mod graphml;
mod igraph;
mod json;
mod lcf;
mod lists;
mod metis;
mod mtx;
mod nauty;
mod nodes;
mod planar_code;
mod plantri;
mod rows;
pub(super) mod text;
mod tsplib;

use std::io::{self, BufRead, Cursor, ErrorKind, Read};

use hamlift_base::{Error, Result};

use self::{by_line::ByLine, document::Document, planar_code::PlanarCode, text::Text};
pub(super) use self::{rows::joint, tsplib::entry as tsplib_entry};
use super::{Graph, InputFormat};
use crate::decode::decode;

/// The most bytes that are held at once. Ten million edges fit, in any format.
const MAX_BYTES: usize = 1 << 30;

/// What the caller knows of the text.
#[derive(Debug, Clone, Copy)]
struct Options {
    /// The most vertices.
    limit: usize,
    /// The format, by its name or by the file's extension.
    format: Option<InputFormat>,
    /// The format was named outright. An extension gives way to keywords, and does not vouch for odd rows.
    insisted: bool,
    /// The edges are arcs.
    directed: bool,
}

impl Options {
    fn allows(self, format: InputFormat) -> bool {
        self.format.is_none_or(|given| given == format)
    }

    /// Refuses `graph` if its edges were said to be arcs, and its format says that they are not.
    fn confirm_direction(self, graph: Graph) -> Result<Graph> {
        if self.directed && !graph.directed {
            let format = graph.format.title();
            return Err(Error::Invalid(format!(
                "the edges were said to be arcs, and the text gives an undirected graph, as {format}"
            )));
        }
        Ok(graph)
    }
}

type Source<'a> = Box<dyn BufRead + 'a>;

enum Reader<'a> {
    Unopened(Source<'a>),
    PlanarCode(PlanarCode<'a>),
    ByLine(Box<ByLine<'a>>),
    Document(Document),
    Ended,
}

/// The graphs of a file, one at a time. With a graph to a line, or in planar_code, a stream of any length takes
/// the memory of one; any other text is read whole.
///
/// A faulty line of such a stream is an error in its graph's place, and the reading goes on. Any other fault
/// ends it.
///
/// ```
/// let graphs = hamlift_notation::graph::Graphs::new("Bw\nC~\nC\npetersen\n".as_bytes());
/// let sizes: Vec<_> = graphs.map(|graph| graph.ok().map(|graph| graph.vertices())).collect();
/// assert_eq!(sizes, [Some(3), Some(4), None, Some(10)]);
/// ```
pub struct Graphs<'a> {
    reader: Reader<'a>,
    options: Options,
}

impl<'a> Graphs<'a> {
    /// Reads the bytes of a file: planar_code, or text as `decode_text` takes it.
    pub fn new(source: impl BufRead + 'a) -> Self {
        let options = Options { limit: Graph::MAX_VERTICES, format: None, insisted: false, directed: false };
        Self { reader: Reader::Unopened(Box::new(source)), options }
    }

    /// Refuses a graph with more vertices than this, or than [`Graph::MAX_VERTICES`].
    #[must_use]
    pub fn max_vertices(mut self, limit: usize) -> Self {
        self.options.limit = limit.min(Graph::MAX_VERTICES);
        self
    }

    /// Reads this format and no other.
    #[must_use]
    pub fn format(mut self, format: InputFormat) -> Self {
        self.options.format = Some(format);
        self.options.insisted = true;
        self
    }

    /// Takes the format from the file's extension, unless one is given or the text begins with another's keywords.
    #[must_use]
    pub fn file_name(mut self, name: &str) -> Self {
        self.options.format = self.options.format.or(InputFormat::of_file(name));
        self
    }

    /// Reads edges as arcs, from the first end to the second. A text that says it is undirected is then refused.
    #[must_use]
    pub fn directed(mut self, directed: bool) -> Self {
        self.options.directed = directed;
        self
    }

    /// The graph of a text that holds exactly one.
    pub fn only(mut self) -> Result<Graph> {
        let graph = self.next().ok_or_else(|| {
            Error::Invalid("there is no graph in the text; give one such as petersen, or its edges".into())
        })??;
        match self.next().transpose()? {
            None => Ok(graph),
            Some(_) => {
                Err(Error::Invalid("the text goes on after its first graph. Give one graph here".into()))
            }
        }
    }

    fn read(&mut self) -> Result<Option<Graph>> {
        self.reader = match std::mem::replace(&mut self.reader, Reader::Ended) {
            Reader::Unopened(source) => open(source, self.options)?,
            reader => reader,
        };
        let graph = match &mut self.reader {
            Reader::PlanarCode(stream) => stream.next(self.options),
            Reader::ByLine(stream) => stream.next(self.options),
            Reader::Document(document) => document.next(self.options),
            Reader::Unopened(_) | Reader::Ended => Ok(None),
        };
        graph?.map(|graph| self.options.confirm_direction(graph)).transpose()
    }
}

impl Iterator for Graphs<'_> {
    type Item = Result<Graph>;

    fn next(&mut self) -> Option<Result<Graph>> {
        self.read().transpose()
    }
}

/// Chooses the reader by the first lines, without waiting for more of a pipe than they need.
fn open(mut source: Source<'_>, options: Options) -> Result<Reader<'_>> {
    let mut bytes = Vec::new();
    // The whole lines before this are all comments.
    let mut examined = 0;
    while let Some(new) = take_more(&mut source, &mut bytes)? {
        if planar_code::begins(&bytes, options) {
            return Ok(Reader::PlanarCode(PlanarCode::new(Box::new(Cursor::new(bytes).chain(source)))?));
        }
        let Some(end) = memchr::memrchr2(b'\n', b'\r', &bytes[new..]).map(|end| new + end) else { continue };
        // Codes are ASCII. A text that begins otherwise is decoded whole.
        let Some(head) = str::from_utf8(&bytes[examined..end]).ok().filter(|head| head.is_ascii()) else {
            break;
        };
        if by_line::begins(Text::new(head), options) {
            return Ok(Reader::ByLine(ByLine::new(Box::new(Cursor::new(bytes).chain(source)))));
        }
        if Text::new(head).line().is_some() {
            break;
        }
        examined = end;
    }
    while take_more(&mut source, &mut bytes)?.is_some() {}
    let text = decode(&bytes)?.into_owned();
    Ok(match by_line::begins(Text::new(&text), options) {
        true => Reader::ByLine(ByLine::new(Box::new(Cursor::new(text)))),
        false => Reader::Document(Document::new(text)),
    })
}

/// Adds to `bytes` some of what `source` has ready, and gives the place where it starts; `None` at the end.
fn take_more(source: &mut Source, bytes: &mut Vec<u8>) -> Result<Option<usize>> {
    let start = bytes.len();
    let ready = ready(source).map_err(unreadable)?;
    let taken = ready.len().min(1 << 16);
    check_size(start + taken)?;
    bytes.extend_from_slice(&ready[..taken]);
    source.consume(taken);
    Ok((taken > 0).then_some(start))
}

/// The bytes that `source` has ready. It waits only if there are none, and gives none at the end.
fn ready<'s>(source: &'s mut Source) -> io::Result<&'s [u8]> {
    loop {
        match source.fill_buf() {
            Ok([]) => return Ok(&[]),
            Ok(_) => return source.fill_buf(),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

fn unreadable(error: io::Error) -> Error {
    Error::Invalid(format!("cannot read the graph: {error}"))
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::Limit("the text of the graph is longer than the limit of 1 GiB".into()));
    }
    Ok(())
}
