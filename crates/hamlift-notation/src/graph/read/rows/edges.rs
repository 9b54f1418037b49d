//! Lists of edges: two labels to a row, and perhaps a weight. Any rows are nearly that, so this comes last.

use hamlift_base::Result;

use super::{Row, Rows, Syntax, labels};
use crate::graph::{
    Graph, InputFormat,
    read::{build::Named, text::real_number},
};

pub(super) const HINT: &str =
    "Write one edge to a line, as “0 1”, or each vertex with its neighbours, as “0: 1 2 3”.";

/// A number, or what Sage and NetworkX write in its place.
pub(super) fn is_weight(word: &str) -> bool {
    word == "None" || is_attributes(word) || real_number(word).is_some()
}

fn is_attributes(word: &str) -> bool {
    word == "{}" || word.starts_with('{') && word.ends_with('}') && word.contains(':')
}

pub(super) fn read(rows: &Rows) -> Result<Graph> {
    let width = rows.get(0).len();
    rows.from(0).try_for_each(|row| check_row(row, width, rows.syntax))?;
    if !rows.options.insisted && rows.syntax != Syntax::Joined {
        refuse_other_tables(rows)?;
    }
    let mut graph = between(rows, rows.from(0), [0, 1])?;
    if width > 2 && rows.from(0).any(|row| !matches!(row.word(width - 1), "{}" | "None")) {
        graph.note_weights();
    }
    Ok(graph)
}

fn check_row(row: Row, width: usize, syntax: Syntax) -> Result<()> {
    // NetworkX gives an edge of a multigraph a key, and then its attributes.
    let most = if syntax == Syntax::Tuples && is_attributes(row.word(3)) { 4 } else { 3 };
    let hint = "Put a name that has spaces in quotes, or head the columns of the ends “source” and “target”.";
    match row.len() {
        0 => Err(row.fault("this edge has no ends", HINT)),
        1 => Err(row.fault("this edge has only one end", HINT)),
        length if length != width => {
            Err(row.fault(format!("this row has {length} entries, and the first has {width}"), HINT))
        }
        length if length > most => {
            Err(row.fault(format!("this row has {length} entries, and an edge has two ends"), HINT))
        }
        3 if !is_weight(row.word(2)) => {
            Err(row.fault(format!("“{:.40}” follows two ends, and is no weight", row.word(2)), hint))
        }
        _ if is_attributes(row.word(1)) => Err(row.fault("this edge has only one end", HINT)),
        _ => Ok(()),
    }
}

/// Rows that have the shape of edges, and the marks of something else.
fn refuse_other_tables(rows: &Rows) -> Result<()> {
    let first = rows.get(0);
    let is_numbers = |column| rows.from(0).all(|row| row.number(column).is_some());
    let is_keyword = |column| {
        first.number(column).is_none() && rows.from(0).all(|row| row.word(column) == first.word(column))
    };
    let counts_rows = || (0..).zip(rows.from(0)).all(|(index, row)| row.number(0) == Some(index));
    let is_chain = || {
        2 * rows.from(0).filter(|row| row.number(1) == row.number(0).map(|from| from + 1)).count()
            > rows.len()
    };
    let recurs = |word| rows.from(1).any(|row| row.word(0) == word || row.word(1) == word);
    let is_word = |word: &str| word.chars().count() > 1 && word.starts_with(char::is_alphabetic);
    let headed = "Head the columns of the ends “source” and “target”.";
    let (message, hint) = match first.len() {
        3 if is_keyword(0) && is_numbers(1) && is_numbers(2) && matches!(first.word(0), "e" | "a") => {
            ("this looks like DIMACS, but has no “p” line", "Begin with “p edge VERTICES EDGES”.")
        }
        3 if is_keyword(1) && is_numbers(0) && is_numbers(2) => {
            ("a word stands between the ends of this edge", HINT)
        }
        3 if rows.syntax == Syntax::Delimited
            && rows.len() > 1
            && counts_rows()
            && is_numbers(2)
            && !is_chain() =>
        {
            ("the first column may number the rows, or be an end of each edge", headed)
        }
        _ if rows.len() > 2
            && rows.syntax != Syntax::Tuples
            && first.words().take(2).all(|word| is_word(word) && !recurs(word))
            && !is_attributes(first.word(2)) =>
        {
            (
                "this row may be headings, or an edge apart from all the others",
                "Head the columns “source” and “target”, or give the input format as edges.",
            )
        }
        _ => return Ok(()),
    };
    Err(first.fault(message, hint))
}

/// The graph with an edge for each of `body`, between the labels in two of its columns.
pub(super) fn between<'r>(
    rows: &'r Rows,
    body: impl Iterator<Item = Row<'r>>,
    columns: [usize; 2],
) -> Result<Graph> {
    let mut named = Named::new(rows.options);
    for row in body {
        let [from, to] = columns.map(|column| row.word(column));
        if from.is_empty() || to.is_empty() {
            return Err(row.fault("this edge has only one end", HINT));
        }
        let edge = [named.vertex(from)?, named.vertex(to)?];
        named.graph.push_listed(edge)?;
    }
    let format = if rows.syntax == Syntax::Delimited { InputFormat::Csv } else { InputFormat::Edges };
    once_if_both_ways(labels::finish(named, rows)?).read_as(format).within_limit()
}

/// A list that gives every edge from both its ends has no parallel edges in mind.
pub(super) fn once_if_both_ways(graph: Graph) -> Graph {
    if !graph.directed && graph.is_listed_both_ways() { graph.halved() } else { graph }
}
