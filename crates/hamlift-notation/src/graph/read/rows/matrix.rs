//! Adjacency matrices: bare, under their size, or with labels along the top and perhaps down the side.

use super::{Fit, Misfit, Row, Rows, Syntax};
use crate::graph::{
    Graph, InputFormat,
    read::{build::Named, text::real_number},
};

const HINT: &str =
    "An adjacency matrix has a row and a column for each vertex, with 0 where there is no edge.";

/// Where the entries are.
#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    /// The rows above them.
    top: usize,
    /// The columns before them.
    left: usize,
    /// Each row is one word, as `0110`.
    is_packed: bool,
    /// The row above them has the labels.
    is_labelled: bool,
}

impl Layout {
    fn of(rows: &Rows) -> Option<Self> {
        let (first, count) = (rows.get(0), rows.len());
        let has_size = first.len() == 1 && first.number(0) == Some(count as u64 - 1) && count > 1;
        let bare = Self { size: count, top: 0, left: 0, is_packed: false, is_labelled: false };
        let under = Self { size: count - 1, top: 1, ..bare };
        let plain = if has_size { under } else { bare };
        let labelled = Self { is_labelled: true, ..under };
        let layouts = [plain, Self { is_packed: true, ..plain }, Self { left: 1, ..labelled }, labelled];
        // One vertex under its label has the shape of a path of two edges.
        layouts.into_iter().find(|layout| layout.size > usize::from(layout.is_labelled) && layout.fits(rows))
    }

    fn fits(self, rows: &Rows) -> bool {
        let is_whole = |row: Row| match self.is_packed {
            true => row.len() == 1 && row.word(0).len() == self.size && is_bits(row.word(0)),
            false => row.len() == self.left + self.size,
        };
        // The labels may have a corner before them.
        let has_labels = || {
            let width = rows.get(0).len();
            let down_the_side = rows.from(1).map(|row| row.word(0));
            (self.size..=self.size + self.left).contains(&width)
                && (self.left == 0 || self.labels(rows).eq(down_the_side))
                && self.labels(rows).all(|label| !label.is_empty())
        };
        let has_corner = || self.top == 0 && self.entry(rows.get(0), 0).is_none();
        rows.from(self.top).all(is_whole) && !has_corner() && (!self.is_labelled || has_labels())
    }

    fn labels<'r>(self, rows: &'r Rows) -> impl Iterator<Item = &'r str> {
        rows.get(0).words().skip(rows.get(0).len() - self.size)
    }

    /// Whether the shape is also that of a few edges, with or without weights.
    fn is_small(self, rows: &Rows) -> bool {
        let is_given = rows.options.format == Some(InputFormat::Matrix) || rows.order.is_some();
        !is_given && !self.is_packed && self.left + self.size <= 3 && (self.top == 0 || self.is_labelled)
    }

    fn entry(self, row: Row, column: usize) -> Option<f64> {
        match if self.is_packed { &row.word(0)[column..=column] } else { row.word(self.left + column) } {
            "0" | "False" | "false" | "FALSE" | "." => Some(0.0),
            "1" | "True" | "true" | "TRUE" => Some(1.0),
            word => real_number(word).filter(|&entry| entry >= 0.0),
        }
    }
}

fn is_bits(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// Whether the rows so far are a matrix of 0 and 1, so that another row begins another graph.
pub(super) fn is_whole(rows: &Rows) -> bool {
    let size: usize = if rows.len() > 2 { rows.get(0).words().map(str::len).sum() } else { return false };
    size == rows.len() && Layout::of(rows).is_some() && rows.from(0).flat_map(Row::words).all(is_bits)
}

/// Whether the same labels stand along the top and down the side, as they do in no table of edges.
pub(super) fn is_framed(rows: &Rows) -> bool {
    Layout::of(rows).is_some_and(|layout| layout.left == 1 && layout.size > 2)
}

pub(super) fn read(rows: &Rows) -> Fit {
    let first = rows.get(0);
    let layout = Layout::of(rows).ok_or_else(|| not_square(rows))?;
    let is_small = layout.is_small(rows);
    let mut graph =
        Graph { directed: rows.options.directed, ..Graph::empty(layout.size as u64, rows.options.limit)? };
    let mut has_weights = false;
    for (vertex, row) in rows.from(layout.top).enumerate() {
        for column in 0..layout.size {
            let entry = layout.entry(row, column).ok_or_else(|| Misfit {
                is_near: !is_small && row.words().skip(layout.left).all(|word| real_number(word).is_some()),
                error: row.fault(
                    format!("entry {} of this row cannot stand in an adjacency matrix", column + 1),
                    HINT,
                ),
            })?;
            has_weights |= entry != 0.0 && entry != 1.0;
            if entry != 0.0 {
                graph.push_listed([vertex as u32, column as u32])?;
            }
        }
    }
    let has_loops = graph.edges.iter().any(|[a, b]| a == b);
    let is_two_edges =
        layout.size < 3 && layout.left == 0 && (has_weights || has_loops || rows.syntax != Syntax::Lists);
    if is_small && (is_two_edges || has_weights && has_loops) {
        return Err(first.far("these rows are edges", HINT));
    }
    if !graph.directed {
        if let Some(&[row, column]) = graph.unreturned().first() {
            let message = format!("the matrix is not symmetric in row {} and column {}", row + 1, column + 1);
            let hint = "Correct it, or say that the graph is directed.";
            return Err(rows.get(layout.top + row as usize).near(message, hint));
        }
        graph = graph.halved();
    }
    if has_weights {
        graph.note_weights();
    }
    graph = graph.within_limit()?.read_as(InputFormat::Matrix);
    if layout.is_labelled {
        let mut named = Named::new(rows.options);
        layout.labels(rows).try_for_each(|label| named.vertex(label).map(drop))?;
        if named.names.len() < layout.size {
            return Err(not_square(rows));
        }
        graph = named.with_graph(graph).finish(&rows.text)?;
    }
    Ok(graph)
}

/// Long rows of 0 and 1 are a damaged matrix, and no graph on two vertices.
fn not_square(rows: &Rows) -> Misfit {
    let is_bit = |word: &str| real_number(word).is_some_and(|entry| entry == 0.0 || entry == 1.0);
    let is_row = |row: Row| row.words().all(is_bit) || row.len() == 1 && is_bits(row.word(0));
    let last = rows.get(rows.len() - 1);
    let is_long = last.len() > 2 || last.len() == 1 && last.word(0).len() > 2;
    let message =
        format!("this looks like an adjacency matrix, but its {} rows do not make a square", rows.len());
    Misfit {
        error: rows.get(0).fault(message, HINT),
        is_near: rows.len() > 1 && is_long && rows.from(0).all(is_row),
    }
}
