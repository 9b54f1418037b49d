//! Matrix Market, as specified by Boisvert, Pozo and Remington. Each entry that is not zero is an edge.

use hamlift_base::Result;

use super::{
    Options,
    text::{Text, WHOLE, exactly, real_number, uncommented, words},
};
use crate::graph::{Graph, InputFormat, label::Labels};

const HINT: &str =
    "Matrix Market begins with a line such as “%%MatrixMarket matrix coordinate pattern symmetric”.";

/// The first line, which looks like a comment. Some collections write one `%`.
fn banner(text: Text<'_>) -> Option<&str> {
    let is_banner = |line: &&str| {
        format!("{:.12}", line.trim_start_matches(['%', ' '])).eq_ignore_ascii_case("MatrixMarket")
    };
    text.comments().find(|line| line.starts_with('%') && is_banner(line))
}

pub(super) fn begins(text: Text) -> bool {
    banner(text).is_some()
}

/// What the banner says.
struct Kind {
    /// Every entry is written, column by column, without its place.
    is_array: bool,
    /// The numbers that make an entry's value: none in a pattern, and two if it is complex.
    parts: usize,
    /// Both triangles are written.
    is_general: bool,
    is_skew: bool,
}

impl Kind {
    fn of(banner: &str) -> Option<Self> {
        let banner = banner.trim_start_matches(['%', ' ']).to_ascii_lowercase();
        let [_, "matrix", layout @ ("coordinate" | "array"), field, symmetry] = exactly(&banner)? else {
            return None;
        };
        let parts = match field {
            "pattern" if layout == "coordinate" => 0,
            "real" | "double" | "integer" | "unsigned-integer" => 1,
            "complex" => 2,
            _ => return None,
        };
        matches!(symmetry, "general" | "symmetric" | "skew-symmetric" | "hermitian").then_some(Self {
            is_array: layout == "array",
            parts,
            is_general: symmetry == "general",
            is_skew: symmetry == "skew-symmetric",
        })
    }

    /// The row and the column of each entry of an array.
    fn places(&self, size: usize) -> impl Iterator<Item = [usize; 2]> {
        let top = |column| if self.is_general { 0 } else { column + usize::from(self.is_skew) };
        (0..size).flat_map(move |column| (top(column)..size).map(move |row| [row, column]))
    }
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let banner = banner(*text).ok_or_else(|| text.fault_here("the text has no banner", HINT))?;
    let kind =
        Kind::of(banner).ok_or_else(|| text.fault(banner, "this is not the banner of a matrix", HINT))?;
    let sizes = text.line().ok_or_else(|| text.expected("the size of the matrix", HINT))?;
    let numbers = words(sizes).take(4).map(|word| text.whole_number(word)).collect::<Result<Vec<_>>>()?;
    let (size, declared) = match numbers[..] {
        [rows, columns, entries] if rows == columns && !kind.is_array => (rows, Some(entries)),
        [rows, columns] if rows == columns && kind.is_array => (rows, None),
        _ => {
            let hint =
                "An adjacency matrix has as many rows as columns; a sparse one counts its entries too.";
            return Err(text.fault(sizes, "this is not the size of a square matrix", hint));
        }
    };
    let mut graph =
        Graph { labels: Labels::From(1), directed: options.directed, ..Graph::empty(size, options.limit)? };
    let mut places = kind.places(graph.vertices);
    let mut listed = 0;
    let mut has_weights = false;
    while declared != Some(listed)
        && let Some(place) = if kind.is_array { places.next().map(Some) } else { Some(None) }
    {
        let cut_short = || format!("the matrix ends after {listed} entries, short of its size");
        let line = text.line().ok_or_else(|| text.fault(sizes, cut_short(), WHOLE))?;
        let mut words = words(uncommented(line));
        let mut index = || {
            let word = words.next().unwrap_or(line);
            let index = text.whole_number(word)?.checked_sub(1).filter(|&index| index < size);
            let outside = || {
                text.fault(word, format!("the rows and columns run from 1 to {size}"), "Correct this entry.")
            };
            index.map(|index| index as usize).ok_or_else(outside)
        };
        let [row, column] = match place {
            Some(place) => place,
            None => [index()?, index()?],
        };
        let value = magnitude(words, kind.parts).ok_or_else(|| {
            text.fault(line, "this entry is not of the kind that the banner declares", HINT)
        })?;
        has_weights |= value != 0.0 && value != 1.0;
        if value != 0.0 {
            graph.join(row, column)?;
        }
        if value != 0.0 && graph.directed && !kind.is_general {
            graph.join(column, row)?;
        }
        listed += 1;
    }
    if has_weights {
        graph.note_weights();
    }
    graph.format = InputFormat::Mtx;
    if !kind.is_general {
        return Ok(graph.without_repeats());
    }
    // An entry that is given twice is one entry.
    graph.edges.sort_unstable();
    graph.edges.dedup();
    Ok(graph.undirected_if_symmetric())
}

/// The size of a value that has so many `parts`, which is 1 in a pattern.
fn magnitude<'a>(mut words: impl Iterator<Item = &'a str>, parts: usize) -> Option<f64> {
    let sum = (0..parts).map(|_| real_number(words.next()?).map(f64::abs)).sum::<Option<f64>>()?;
    words.next().is_none().then_some(if parts == 0 { 1.0 } else { sum })
}
