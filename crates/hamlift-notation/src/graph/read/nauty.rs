//! graph6, sparse6, incremental sparse6 and digraph6, as specified in `formats.txt` of McKay and Piperno's nauty.

use std::borrow::Cow;

use hamlift_base::{
    Error, Result,
    text::{counted, quoted},
};

use super::{Options, text::Text};
use crate::graph::{Graph, InputFormat, names};

const HINT: &str = "Check that the line is whole, and that none of its characters was changed on the way.";

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];

pub(super) fn is_header(line: &str) -> bool {
    HEADERS.contains(&line)
}

/// The line without a header, or the quotes that Python and spreadsheets put round it.
fn code(line: &str) -> &str {
    let inside = |open, close| line.strip_prefix(open)?.strip_suffix(close);
    let text = inside("b'", '\'').or_else(|| inside("'", '\'')).or_else(|| inside("\"", '"')).unwrap_or(line);
    HEADERS.iter().find_map(|header| text.strip_prefix(header)).unwrap_or(text)
}

/// Between quotes, Python doubles each backslash and may end with `\n`. Other writers leave backslashes single.
fn unescaped(code: &str) -> Cow<'_, str> {
    let mut parts: Vec<&str> = code.split(r"\\").collect();
    if let Some(last) = parts.last_mut() {
        *last = last.strip_suffix(r"\n").unwrap_or(last);
    }
    if parts.iter().any(|part| part.contains('\\')) { code.into() } else { parts.join(r"\").into() }
}

fn is_digit(c: char) -> bool {
    ('?'..='~').contains(&c)
}

/// Whether the line is one word that is not plainly the start of something else.
pub(super) fn has_form(line: &str) -> bool {
    let code = code(line);
    let digits = code.strip_prefix([':', ';', '&']).unwrap_or(code);
    let is_marked = digits.len() < code.len() || code.len() + 4 < line.len();
    let is_word = !digits.contains([' ', '\t', ',', '-', ';', ':', '(', '"', '\'', '=', '→', '↔']);
    let is_bracket =
        code.starts_with(['[', '{']) && (code.len() < 30 || code.contains(|c: char| c.is_ascii_digit()));
    let opens_other_format = matches!(code, "c" | "graph" | "digraph" | "strict");
    is_marked || is_word && code.starts_with(is_digit) && !is_bracket && !opens_other_format
}

/// Remembers the last graph, which a line of incremental sparse6 changes.
#[derive(Default)]
pub(super) struct Stream {
    vertices: Option<usize>,
    edges: Vec<[u32; 2]>,
}

impl Stream {
    /// The size of the last line's graph, which is forgotten unless this line gives another.
    pub(super) fn take_previous(&mut self) -> Option<usize> {
        self.vertices.take()
    }

    /// The graph of the line that is the rest of `text`.
    pub(super) fn read(&mut self, text: Text, previous: Option<usize>, options: Options) -> Result<Graph> {
        let written = code(text.rest);
        let format = match written.as_bytes() {
            [b':' | b';', ..] => InputFormat::Sparse6,
            [b'&', ..] => InputFormat::Digraph6,
            _ => InputFormat::Graph6,
        };
        let line = Line { text, format };
        if let Some(given) = options.format.filter(|&given| options.insisted && given != format) {
            return Err(line.fault(format!("this line is not {}", given.title())));
        }
        line.check_characters(&written[usize::from(format != InputFormat::Graph6)..])?;
        let code = if text.rest.ends_with(['\'', '"']) { unescaped(written) } else { written.into() };
        let digits = &code.as_bytes()[usize::from(format != InputFormat::Graph6)..];
        let mut bits = Bits { digits, pending: 0, count: 0 };
        let graph = if code.starts_with(';') {
            let vertices =
                previous.ok_or_else(|| line.fault("this incremental sparse6 has no graph before it"))?;
            toggled(line.sparse6(Graph::empty(vertices as u64, options.limit)?, bits)?, &self.edges)
        } else {
            let vertices =
                bits.vertices().ok_or_else(|| line.fault(format!("the {} has no size", format.title())))?;
            match format {
                InputFormat::Sparse6 => line.sparse6(Graph::empty(vertices, options.limit)?, bits)?,
                _ => line.matrix(vertices, bits.digits, options.limit)?,
            }
        };
        self.vertices = (!graph.directed).then_some(graph.vertices);
        self.edges.clone_from(&graph.edges);
        Ok(graph.read_as(format))
    }
}

/// The edges that are in `changes` or were there `before`, but not both.
fn toggled(mut changes: Graph, before: &[[u32; 2]]) -> Graph {
    changes.edges.extend(before);
    changes.edges.sort_unstable_by_key(|&[lesser, greater]| [greater, lesser]);
    let odd = changes.edges.chunk_by(|a, b| a == b).filter(|run| run.len() % 2 == 1);
    changes.edges = odd.map(|run| run[0]).collect();
    changes
}

struct Line<'a> {
    text: Text<'a>,
    format: InputFormat,
}

impl Line<'_> {
    fn fault(&self, message: impl Into<String>) -> Error {
        self.text.fault(self.text.rest, message, HINT)
    }

    fn check_characters(&self, digits: &str) -> Result<()> {
        // Without a branch for each byte, the usual case is quick.
        let is_plain = digits.bytes().fold(true, |plain, byte| plain & is_digit(byte.into()));
        if !is_plain && let Some((at, c)) = digits.char_indices().find(|&(_, c)| !is_digit(c)) {
            let message = format!("{} cannot stand in {}", quoted(c), self.format.title());
            return Err(self.text.fault(&digits[at..at + c.len_utf8()], message, HINT));
        }
        Ok(())
    }

    /// graph6 has the upper triangle of the matrix, column by column; digraph6 has all of it, row by row.
    fn matrix(&self, vertices: u64, digits: &[u8], limit: usize) -> Result<Graph> {
        let directed = self.format == InputFormat::Digraph6;
        let n = u128::from(vertices);
        let entries = if directed { n * n } else { n * n.saturating_sub(1) / 2 };
        if entries.div_ceil(6) != digits.len() as u128 {
            return Err(self.wrong_length(vertices, entries.div_ceil(6), digits.len()));
        }
        let mut graph = Graph { directed, ..Graph::empty(vertices, limit)? };
        let length = |line: usize| if directed { vertices as usize } else { line };
        let (mut line, mut line_start) = (0, 0);
        for (index, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != b'?') {
            for place in (0..6).filter(|bit| (digit - b'?') & 32 >> bit != 0).map(|bit| 6 * index + bit) {
                while place >= line_start + length(line) {
                    line_start += length(line);
                    line += 1;
                }
                match place - line_start {
                    _ if line >= graph.vertices => return Err(self.wrong_end()),
                    other if directed => graph.join(line, other)?,
                    other => graph.join(other, line)?,
                }
            }
        }
        Ok(graph)
    }

    /// Pairs of a bit, which moves on to the next vertex, and a number: a lesser neighbour, or a vertex to jump to.
    fn sparse6(&self, mut graph: Graph, mut bits: Bits) -> Result<Graph> {
        let width = usize::BITS - graph.vertices.saturating_sub(1).leading_zeros();
        graph.edges.reserve((6 * bits.digits.len() / (1 + width as usize)).min(Graph::MAX_EDGES));
        let last = bits.digits.last().map_or(0, |digit| digit - b'?');
        let mut padding = bits.left();
        let mut vertex = 0;
        while let Some(pair) = bits.take(1 + width) {
            vertex += (pair >> width) as usize;
            let other = (pair & ((1 << width) - 1)) as usize;
            if other > vertex {
                vertex = other;
            } else if vertex < graph.vertices {
                graph.join(other, vertex)?;
                padding = bits.left();
            }
        }
        // The last edge is followed by less than a character: all ones, but perhaps for the first.
        if padding >= 6 || (last.trailing_ones() as usize) + 1 < padding {
            return Err(self.wrong_end());
        }
        Ok(graph)
    }

    fn wrong_length(&self, vertices: u64, expected: u128, found: usize) -> Error {
        self.unknown_name().unwrap_or_else(|| {
            let [expected, found] = [expected as u64, found as u64].map(|n| counted(n, "character"));
            let format = self.format.title();
            self.fault(format!(
                "{format} for {vertices} vertices has {expected} after the size, and this has {found}"
            ))
        })
    }

    fn wrong_end(&self) -> Error {
        let message = format!("the {} does not end where its last edge does", self.format.title());
        self.unknown_name().unwrap_or_else(|| self.fault(message))
    }

    fn unknown_name(&self) -> Option<Error> {
        let line = self.text.rest;
        let is_word = (4..30).contains(&line.len()) && line.bytes().all(|byte| byte.is_ascii_alphabetic());
        is_word.then(|| {
            self.text.fault(line, format!("“{line}” is neither graph6 nor a graph's name"), names::hint())
        })
    }
}

/// Six bits to a character, the first bit highest.
struct Bits<'a> {
    digits: &'a [u8],
    pending: u64,
    count: u32,
}

impl Bits<'_> {
    fn take(&mut self, width: u32) -> Option<u64> {
        while self.count < width {
            self.pending = self.pending << 6 | u64::from(self.digits.split_off_first()? - b'?');
            self.count += 6;
        }
        self.count -= width;
        Some(self.pending >> self.count & ((1 << width) - 1))
    }

    fn left(&self) -> usize {
        6 * self.digits.len() + self.count as usize
    }

    /// N(n), the number of vertices.
    fn vertices(&mut self) -> Option<u64> {
        let (marks, width) = match self.digits {
            [b'~', b'~', ..] => (2, 36),
            [b'~', ..] => (1, 18),
            _ => (0, 6),
        };
        self.digits = &self.digits[marks..];
        self.take(width)
    }
}
