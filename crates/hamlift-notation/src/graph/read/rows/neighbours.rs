//! Lists of neighbours: after a vertex and a colon, after a vertex alone, or bare and in the vertices' order.

use hamlift_base::Result;

use super::{Fit, Misfit, Row, Rows, Syntax, headings, labels};
use crate::graph::{
    Graph, InputFormat,
    label::{Labels, plain_number},
    read::{build::Named, lists::OR_DIRECTED},
};

const HINT: &str = "Write each vertex once, with its neighbours, as “0: 1 2 3”.";

/// Rows that each begin with their vertex, as arcs to the rest.
struct Lists {
    named: Named,
    /// The row of each vertex that has one.
    rows: Vec<Option<u32>>,
}

impl Lists {
    fn new(rows: &Rows) -> Result<Self> {
        let mut lists = Self { named: Named::new(rows.options), rows: Vec::new() };
        for (index, row) in (0..).zip(rows.from(0)) {
            let head = lists.named.vertex(row.word(0))?;
            for word in row.words().skip(1) {
                let neighbour = lists.named.vertex(word)?;
                lists.named.graph.push_listed([head, neighbour])?;
            }
            lists.rows.resize(lists.named.names.len(), None);
            if lists.rows[head as usize].replace(index).is_some() {
                return Err(row.fault(format!("vertex {:.40} has a list already", row.word(0)), HINT));
            }
        }
        Ok(lists)
    }

    /// Whether each edge is listed only at its earlier end, as NetworkX and Sage save space.
    fn look_ahead(&self) -> bool {
        let edges = &self.named.graph.edges;
        let row = |vertex: u32| self.rows[vertex as usize].unwrap_or(u32::MAX);
        let number = |vertex: u32| plain_number(&self.named.names[vertex as usize]);
        edges.iter().all(|&[a, b]| row(a) <= row(b))
            || edges.iter().all(|&[a, b]| number(a).is_some() && number(a) <= number(b))
    }

    /// The graph, if the lists agree with one another or are said to be arcs.
    fn finish(mut self, rows: &Rows, format: InputFormat) -> Result<Graph> {
        let graph = &self.named.graph;
        let unreturned = if graph.directed { None } else { graph.unreturned().first().copied() };
        self.named.graph = match unreturned {
            None if graph.directed => self.named.graph,
            None => self.named.graph.halved(),
            Some(_) if rows.options.insisted || rows.is_undirected => self.named.graph.without_repeats(),
            // Under nauty's heading, a digraph whose arcs all go up looks the same.
            Some(_) if rows.order.is_none() && self.look_ahead() => self.named.graph,
            Some(arc) => {
                let [from, to] = arc.map(|end| &self.named.names[end as usize]);
                let message =
                    format!("vertex {from:.40} lists {to:.40}, and {to:.40} does not list it in return");
                return Err(rows
                    .get(self.rows[arc[0] as usize].unwrap_or(0) as usize)
                    .fault(message, OR_DIRECTED));
            }
        };
        labels::finish(self.named, rows)?.read_as(format).within_limit()
    }
}

/// `0: 1 2 3`, or `{0: [1, 2, 3]}`.
pub(super) fn headed(rows: &Rows) -> Result<Graph> {
    let lists = Lists::new(rows)?;
    // pandas writes a table as a dictionary of its columns, or of its rows.
    let is_column = |vertex: usize| headings::is_heading(&lists.named.names[vertex]);
    let mut is_listed = vec![false; lists.rows.len()];
    lists.named.graph.edges.iter().for_each(|&[_, to]| is_listed[to as usize] = true);
    let one_sided = |has_row: bool| {
        let is_one_sided =
            |&vertex: &usize| lists.rows[vertex].is_some() == has_row && is_listed[vertex] != has_row;
        (0..lists.rows.len()).filter(is_one_sided).filter(|&vertex| is_column(vertex)).count()
    };
    if !rows.options.insisted && (one_sided(true) > 1 || one_sided(false) > 1) {
        return Err(rows
            .get(0)
            .fault("this looks like a table of edges, written as a dictionary", "Save the table as CSV."));
    }
    lists.finish(rows, InputFormat::Neighbours)
}

/// NetworkX's adjlist: each vertex has a row, and begins it.
pub(super) fn adjlist(rows: &Rows) -> Fit {
    let first = rows.get(0);
    let is_given = rows.options.format == Some(InputFormat::Adjlist);
    let width = rows.width_from(0);
    let is_multiline =
        rows.from(0).any(|row| row.len() == 2 && row.word(1).starts_with("{'") || row.word(1) == "{}")
            || rows.len() > 1 && rows.from(0).all(|row| row.len() == 2 && row.word(1) == "0");
    if is_given && is_multiline {
        let hint = "Save the graph with write_adjlist, or as GraphML.";
        return Err(first.near("this looks like NetworkX's multiline adjlist, which is not read", hint));
    }
    if !is_given
        && (width.is_some_and(|width| width <= 2) || rows.len() < 2 || rows.len() > Graph::MAX_VERTICES)
    {
        return Err(first.far("these rows are edges", HINT));
    }
    let lists = Lists::new(rows)?;
    if let Some(vertex) = lists.rows.iter().position(Option::is_none).filter(|_| !rows.options.insisted) {
        let name = &lists.named.names[vertex];
        let hint = "An adjlist has a row for every vertex. Put a name that has spaces in quotes.";
        return Err(rows
            .text
            .fault_in_label(name, format!("vertex {name:.40} has no row of its own"), hint)
            .into());
    }
    let has_repeats = |row: Row| [(0, 1), (0, 2), (1, 2)].iter().any(|&(a, b)| row.word(a) == row.word(b));
    if !is_given && width == Some(3) {
        if rows.from(0).any(has_repeats) {
            return Err(first.far("these rows are edges with weights", HINT));
        }
        if !lists.named.graph.unreturned().is_empty() {
            return Err(first.near(
                "this fits both an adjlist of arcs and edges with weights",
                "Give the input format: adjlist or edges.",
            ));
        }
    }
    // With no longer row than two, a row of one is more likely an edge that has lost an end.
    let is_near = rows.from(0).any(|row| row.len() > 2);
    if !is_given && !is_near && !lists.look_ahead() && !lists.named.graph.unreturned().is_empty() {
        return Err(first.far("these rows are edges", HINT));
    }
    lists.finish(rows, InputFormat::Adjlist).map_err(|error| Misfit { error, is_near })
}

/// Each row as arcs from its vertex, in a graph whose vertices are numbered from `first`.
pub(super) fn numbered_lists(rows: &Rows, first: u64) -> Result<Graph> {
    let count = rows.len() as u64;
    let mut graph =
        Graph { labels: Labels::From(first), directed: rows.options.directed, ..Graph::empty(0, 0)? };
    for (vertex, row) in (0..).zip(rows.from(0)) {
        for word in row.words() {
            let neighbour = plain_number(word)
                .and_then(|number| number.checked_sub(first))
                .filter(|&index| index < count);
            let outside =
                || row.fault(format!("“{word:.40}” is not among the {count} vertices that have lists"), HINT);
            graph.push_listed([vertex, neighbour.ok_or_else(outside)? as u32])?;
        }
    }
    Ok(Graph { vertices: Graph::empty(count, rows.options.limit)?.vertices, ..graph })
}

/// Bare lists under one numbering.
struct Numbering {
    graph: Graph,
    unreturned: Vec<[u32; 2]>,
    /// The other numbering fits too, with no more agreement.
    is_in_doubt: bool,
}

impl Numbering {
    /// GAP counts from 1 and igraph from 0.
    fn best(rows: &Rows) -> Result<Self> {
        let of = |first| -> Result<Self> {
            let graph = numbered_lists(rows, first)?;
            Ok(Self { unreturned: graph.unreturned(), graph, is_in_doubt: false })
        };
        let has_zero = rows.from(0).flat_map(Row::words).any(|word| word == "0");
        match (of(u64::from(!has_zero))?, (!has_zero).then(|| of(0))) {
            (from_one, _) if from_one.unreturned.is_empty() => Ok(from_one),
            (_, Some(Ok(from_zero))) if from_zero.unreturned.is_empty() => Ok(from_zero),
            (only, other) => Ok(Self { is_in_doubt: matches!(other, Some(Ok(_))), ..only }),
        }
    }
}

/// `[[2, 3], [1, 3], [1, 2]]`: the first list is the first vertex's, and so on.
pub(super) fn bare(rows: &Rows) -> Fit {
    let first = rows.get(0);
    let is_given = matches!(rows.options.format, Some(InputFormat::Neighbours | InputFormat::Adjlist));
    let width = rows.width_from(0);
    let may_be_edges = !is_given && matches!(width, Some(2 | 3));
    // Lists in brackets that cannot be edges can be nothing else.
    let is_sure = is_given || rows.syntax == Syntax::Lists && !may_be_edges;
    let is_pairs = width == Some(2) && (rows.syntax != Syntax::Lists || rows.options.directed);
    if !is_sure && (is_pairs || rows.len() < 3 || rows.len() > Graph::MAX_VERTICES) {
        return Err(first.far("these rows are edges", HINT));
    }
    // No vertex of a simple graph has as many neighbours as there are vertices.
    if !is_given && rows.len() > 2 && width == Some(rows.len()) {
        return Err(first.far("these rows are a matrix", HINT));
    }
    let Numbering { graph, unreturned, is_in_doubt } = Numbering::best(rows)
        .map_err(|error| Misfit { is_near: is_sure || resembles_cut_lists(rows), error })?;
    let graph = match unreturned.first() {
        None if may_be_edges && graph.edges.iter().any(|[a, b]| a == b) => {
            return Err(first.far("these rows are edges", HINT));
        }
        None if graph.directed => graph,
        None => graph.halved(),
        Some(_) if is_sure && is_in_doubt && graph.directed => {
            let hint = "Write each vertex before its list, as “{0: [1, 2], 1: [2]}”.";
            return Err(first.near("these lists may count their vertices from 0 or from 1", hint));
        }
        Some(_) if is_sure && graph.directed => graph,
        Some(_) if is_given && rows.options.insisted && !is_in_doubt => graph.without_repeats(),
        Some(&arc) => {
            let message = format!("as lists of neighbours, {}", graph.disagreement(arc));
            let is_near = is_sure || resembles_cut_lists(rows);
            return Err(Misfit { error: rows.get(arc[0] as usize).fault(message, OR_DIRECTED), is_near });
        }
    };
    Ok(graph.within_limit()?.read_as(InputFormat::Neighbours))
}

/// Whether rows of three are a cubic graph's lists, damaged: most numbers then come three times, as weights
/// and ends together seldom do.
fn resembles_cut_lists(rows: &Rows) -> bool {
    let mut counts = vec![0; rows.len() + 4];
    let mut count =
        |word| counts.get_mut(usize::try_from(plain_number(word)?).ok()?).map(|count| *count += 1);
    let is_list =
        |row: Row| row.len() == 3 && (0..3).all(|column| row.word(column) != row.word((column + 1) % 3));
    let is_counted = rows.from(0).all(|row| is_list(row) && row.words().all(|word| count(word).is_some()));
    is_counted && rows.len() > 3 && 2 * counts.iter().filter(|&&count| count == 3).count() >= rows.len()
}
