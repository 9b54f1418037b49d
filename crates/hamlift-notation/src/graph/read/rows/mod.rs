//! Graphs that come as rows of labels, with no keywords.
//!
//! The punctuation says how the text is cut into rows: `columns`, `delimited`, `literal`, `joined` or `headed`.
//! The rows may then be METIS, counted edges, a matrix or lists of neighbours, each of which checks itself. One
//! that passes is the reading, and two that pass as different graphs are a refusal. Only if none passes, or
//! comes near to it, is each row an edge.

mod columns;
mod counted;
mod delimited;
mod edges;
mod headed;
mod headings;
mod joined;
mod labels;
mod literal;
mod matrix;
mod neighbours;
mod store;

use hamlift_base::{Error, Result};

pub(crate) use self::joined::joint;
use self::store::{Row, Rows, Syntax};
use super::{
    Options, metis,
    text::{Text, exactly, whole_number},
};
use crate::graph::{Graph, InputFormat};

pub(super) const FORMATS: [InputFormat; 7] = {
    use InputFormat::*;
    [Edges, Csv, Adjlist, Neighbours, Matrix, Metis, Json]
};

/// Why rows are not in a format.
struct Misfit {
    error: Error,
    /// They are so near to it that they are more likely a damaged file than a list of edges.
    is_near: bool,
}

impl From<Error> for Misfit {
    fn from(error: Error) -> Self {
        Self { is_near: matches!(error, Error::Limit(_)), error }
    }
}

type Fit = std::result::Result<Graph, Misfit>;

/// NetworkX stamps its adjlists with the time.
pub(super) fn is_networkx_adjlist(text: Text) -> bool {
    text.comments().take(5).any(|comment| comment.starts_with("# GMT "))
}

/// Reads one graph, and leaves the text after it.
pub(super) fn read(text: &mut Text, mut options: Options) -> Result<Graph> {
    if options.format == Some(InputFormat::Metis) {
        let graph = metis::read(*text, options);
        text.take(text.rest.len());
        return graph;
    }
    if options.format.is_none_or(|_| !options.insisted) && is_networkx_adjlist(*text) {
        options.format = Some(InputFormat::Adjlist);
    }
    let heading = text.line_if(|line| listg_order(line).is_some());
    let mut own = *text;
    if heading.is_some() {
        let next = text.lines().find(|line| listg_order(line).is_some());
        own.rest = &own.rest[..next.map_or(own.rest.len(), |next| text.offset(next) - text.offset(own.rest))];
    }
    let mut rows = Rows::new(own, options);
    rows.order = heading.and_then(listg_order);
    cut(&mut own, &mut rows)?;
    text.go_to(own.rest);
    if rows.len() == 0 {
        return Err(rows.text.fault(
            heading.unwrap_or(rows.text.rest),
            "there are no edges in the text",
            edges::HINT,
        ));
    }
    let order = rows.order;
    let graph = interpret(&mut rows)?;
    if let Some(order) = order.filter(|&order| order != graph.vertices as u64) {
        let message = format!("{order} vertices are declared, and the rows have {}", graph.vertices);
        return Err(rows.text.fault_here(message, super::text::WHOLE));
    }
    Ok(graph)
}

/// The lists of neighbours in brackets that are the rest of `text`, counted from 1, as arcs.
pub(super) fn lists_from_one(mut text: Text, options: Options) -> Result<Graph> {
    let mut rows = Rows::new(text, options);
    literal::cut(&mut text, &mut rows)?;
    neighbours::numbered_lists(&rows, 1)
}

/// nauty's `listg` and `showg` start each graph with “Graph 1, order 10.”
fn listg_order(line: &str) -> Option<u64> {
    let [_, "order", order] = exactly(line.strip_prefix("Graph ")?)? else { return None };
    whole_number(order.strip_suffix('.')?)
}

fn cut<'a>(text: &mut Text<'a>, rows: &mut Rows<'a>) -> Result<()> {
    if joined::begins(*text, rows.options)? {
        joined::cut(text, rows)
    } else if literal::begins(*text) {
        literal::cut(text, rows)
    } else if rows.options.format == Some(InputFormat::Json) {
        Err(text.expected("JSON", "Give a list of edges, or an object with “nodes” and “edges”."))
    } else if headed::begins(*text) {
        headed::cut(text, rows)
    } else if let Some(pairs) = columns::pairs_on_one_line(*text) {
        columns::cut_pairs(text, &pairs, rows)
    } else if let Some(delimiter) = delimited::delimiter(*text) {
        delimited::cut(text, delimiter, rows)
    } else {
        columns::cut(text, rows)
    }
}

fn interpret(rows: &mut Rows) -> Result<Graph> {
    use InputFormat::{Adjlist, Csv, Edges, Json, Matrix, Neighbours};
    let graph = match (rows.syntax, rows.options.format) {
        (Syntax::Headed, None | Some(Neighbours | Adjlist | Json | Csv)) => neighbours::headed(rows),
        (Syntax::Headed, Some(format)) => Err(rows
            .get(0)
            .fault(format!("these are lists of neighbours, and not {}", format.title()), edges::HINT)),
        (Syntax::Joined, None | Some(Edges | Csv)) => edges::read(rows),
        (_, Some(Matrix)) => matrix::read(rows).map_err(|misfit| misfit.error),
        (Syntax::Lists, Some(Adjlist)) | (_, Some(Neighbours)) => {
            neighbours::bare(rows).map_err(|misfit| misfit.error)
        }
        (_, Some(Adjlist)) => neighbours::adjlist(rows).map_err(|misfit| misfit.error),
        (_, None | Some(Csv)) if matrix::is_framed(rows) => matrix::read(rows).map_err(|misfit| misfit.error),
        _ => contest(rows),
    }?;
    Ok(match rows.options.format {
        Some(format) if rows.options.insisted => graph.read_as(format),
        _ => graph,
    })
}

/// Tries every format that checks itself, and then edges.
fn contest(rows: &mut Rows) -> Result<Graph> {
    let mut fits: Vec<Graph> = Vec::new();
    let mut near = None;
    for fit in candidates(rows) {
        match fit {
            Ok(graph) => fits.push(graph),
            Err(misfit) if misfit.is_near => near = near.or(Some(misfit.error)),
            Err(_) => {}
        }
    }
    if let Some(other) = fits.iter().skip(1).find(|other| !is_same(&fits[0], other)) {
        let [one, other] = [fits[0].format, other.format];
        let message = format!("this fits both {} and {}, as different graphs", one.title(), other.title());
        return Err(rows
            .get(0)
            .fault(message, format!("Give the input format: {} or {}.", one.name(), other.name())));
    }
    if let Some(graph) = fits.into_iter().next() {
        return Ok(graph);
    }
    if let Some(graph) = headings::read(rows)? {
        return Ok(graph);
    }
    if headings::skip_titles(rows)? {
        return contest(rows);
    }
    near.map_or_else(|| edges::read(rows), Err)
}

fn candidates(rows: &Rows) -> Vec<Fit> {
    let is_table = matches!(rows.syntax, Syntax::Columns | Syntax::Delimited);
    let mut fits = Vec::new();
    if rows.syntax == Syntax::Columns
        && rows.options.format.is_none()
        && rows.order.is_none()
        && rows.titles() == 0
    {
        let near = |error| Misfit { error, is_near: metis::resembles(rows.text) };
        fits.push(metis::read(rows.text, rows.options).map_err(near));
    }
    if rows.options.format != Some(InputFormat::Edges) {
        fits.push(matrix::read(rows));
        fits.push(neighbours::bare(rows));
        // METIS's counts outweigh an adjlist, which has none.
        let is_metis = fits.iter().flatten().any(|graph| graph.format == InputFormat::Metis);
        fits.extend((is_table && !is_metis).then(|| neighbours::adjlist(rows)));
    }
    fits.extend(is_table.then(|| counted::read(rows)));
    fits
}

/// Whether two readings have the same labels and join the same vertices.
fn is_same(one: &Graph, other: &Graph) -> bool {
    let edges = |graph: &Graph| graph.clone().without_repeats().edges;
    (one.vertices, &one.labels) == (other.vertices, &other.labels) && edges(one) == edges(other)
}

impl Row<'_> {
    /// The misfit of rows that are nothing like a format.
    fn far(self, message: impl Into<String>, hint: impl Into<String>) -> Misfit {
        self.fault(message, hint).into()
    }

    fn near(self, message: impl Into<String>, hint: impl Into<String>) -> Misfit {
        Misfit { error: self.fault(message, hint), is_near: true }
    }
}
