//! graph6 and sparse6, as specified in `formats.txt` of McKay and Piperno's nauty.

use hamlift_base::text::{counted, quoted};

use super::Line;
use crate::graph::Graph;
use hamlift_base::Result;

const HINT: &str = "Check that the line is whole, and that a shell has not changed it: quote it with '…'.";

/// The line without a header, or the quotes that Python and spreadsheets put round it.
fn code(line: &Line) -> &str {
    let text = line.content();
    let text = text.strip_prefix("b'").unwrap_or(text).trim_matches(['\'', '"']);
    [">>graph6<<", ">>sparse6<<", ">>digraph6<<"]
        .iter()
        .find_map(|header| text.strip_prefix(header))
        .unwrap_or(text)
}

fn is_digit(c: char) -> bool {
    ('?'..='~').contains(&c)
}

/// Whether the line is one word that is not plainly the start of something else.
pub(super) fn begins(line: &Line) -> bool {
    let code = code(line);
    let opens_other_format = matches!(code, "c" | "[" | "{" | "EDGE_DATA_SECTION");
    let is_one_word = || !code.contains([' ', '\t', ',', '-', ';', ':', '(']) && code.starts_with(is_digit);
    code.starts_with([':', ';', '&']) || !opens_other_format && is_one_word()
}

pub(super) fn read(line: &Line, limit: usize) -> Result<Graph> {
    let code = code(line);
    if code.starts_with('&') {
        let hint = "Graphs are undirected here; nauty's underlyingg drops the directions.";
        return Err(line.fault_in_all("this is digraph6", hint));
    }
    if code.starts_with(';') {
        return Err(
            line.fault_in_all("this is incremental sparse6", "Convert the file with nauty's copyg -s.")
        );
    }
    let sparse = code.strip_prefix(':');
    let digits = sparse.unwrap_or(code);
    let format = if sparse.is_some() { "sparse6" } else { "graph6" };
    // Without a branch for each byte, the usual case is quick.
    let is_plain = digits.bytes().fold(true, |plain, byte| plain & is_digit(byte.into()));
    if !is_plain && let Some((at, c)) = digits.char_indices().find(|&(_, c)| !is_digit(c)) {
        let message = format!("{} cannot stand in {format}", quoted(c));
        return Err(line.fault(&digits[at..at + c.len_utf8()], message, HINT));
    }
    let mut bits = Bits { digits: digits.as_bytes(), pending: 0, count: 0 };
    let vertices =
        bits.vertices().ok_or_else(|| line.fault_in_all(format!("the {format} has no size"), HINT))?;
    if sparse.is_some() {
        return sparse6(Graph::empty(vertices, limit)?, bits);
    }
    let expected = (u128::from(vertices) * u128::from(vertices.saturating_sub(1)) / 2).div_ceil(6);
    if expected == bits.digits.len() as u128 {
        return graph6(Graph::empty(vertices, limit)?, bits.digits);
    }
    Err(if code.len() < 30 && code.bytes().all(|byte| byte.is_ascii_alphabetic()) && code.len() > 3 {
        line.fault_in_all(
            format!("“{code}” is neither graph6 nor a graph's name"),
            crate::graph::names::hint(),
        )
    } else {
        let [expected, found] = [expected as u64, bits.digits.len() as u64].map(|n| counted(n, "character"));
        line.fault_in_all(
            format!("graph6 for {vertices} vertices has {expected} after the size, and this has {found}"),
            HINT,
        )
    })
}

/// The upper triangle of the matrix, column by column.
fn graph6(mut graph: Graph, digits: &[u8]) -> Result<Graph> {
    let mut column = 1;
    let mut column_start = 0;
    for (index, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != b'?') {
        for place in (0..6).filter(|bit| (digit - b'?') & 32 >> bit != 0).map(|bit| 6 * index + bit) {
            while place >= column_start + column {
                column_start += column;
                column += 1;
            }
            if column < graph.vertices {
                graph.join(place - column_start, column)?;
            }
        }
    }
    Ok(graph)
}

/// Pairs of a bit, which moves on to the next vertex, and a number: a lesser neighbour, or a vertex to jump to.
fn sparse6(mut graph: Graph, mut bits: Bits) -> Result<Graph> {
    let width = usize::BITS - graph.vertices.saturating_sub(1).leading_zeros();
    graph.edges.reserve((6 * bits.digits.len() / (1 + width as usize)).min(Graph::MAX_EDGES));
    let mut vertex = 0;
    while let Some(pair) = bits.take(1 + width) {
        vertex += (pair >> width) as usize;
        let other = (pair & ((1 << width) - 1)) as usize;
        if other > vertex {
            vertex = other;
        } else if vertex < graph.vertices {
            graph.join(other, vertex)?;
        }
    }
    Ok(graph)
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
