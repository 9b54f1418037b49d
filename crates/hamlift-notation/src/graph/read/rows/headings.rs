//! Tables of edges under a title and headings. The headings say which columns hold the ends.

use hamlift_base::Result;

use super::{Row, Rows, Syntax, edges, labels::is_number};
use crate::graph::{Graph, read::text::words};

const HINT: &str = "Head the columns of the ends “source” and “target”.";

/// The most rows above the headings.
const MOST_TITLES: usize = 5;

/// Headings that nobody would take for an edge.
const ENDS: [[&str; 2]; 8] = [
    ["source", "target"],
    ["source", "destination"],
    ["source", "dest"],
    ["from", "to"],
    ["src", "dst"],
    ["src", "dest"],
    ["origin", "destination"],
    ["tail", "head"],
];

/// Headings that are also likely names of vertices.
const DOUBTFUL_ENDS: [[&str; 2]; 10] = [
    ["u", "v"],
    ["i", "j"],
    ["v1", "v2"],
    ["node1", "node2"],
    ["nodea", "nodeb"],
    ["vertex1", "vertex2"],
    ["vertexa", "vertexb"],
    ["id1", "id2"],
    ["start", "end"],
    ["parent", "child"],
];

/// Headings of columns that hold no end. pandas gives its index none, or `Unnamed: 0`.
const NO_ENDS: [&str; 14] = [
    "", "unnamed0", "index", "id", "key", "edge", "weight", "w", "cost", "distance", "length", "capacity",
    "value", "type",
];

/// A heading's letters and digits, in lower case.
fn key(heading: &str) -> String {
    heading.chars().take(50).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `word` is a usual heading in a table of edges, or a key of one that pandas has written as JSON.
pub(super) fn is_heading(word: &str) -> bool {
    let key = key(word);
    ENDS.as_flattened().iter().chain(&["columns", "data", "nodes", "edges"]).any(|&heading| heading == key)
}

/// The columns whose headings are one of `pairs`, perhaps with a common ending as in `source_id`, `target_id`.
fn columns(row: Row, pairs: &[[&str; 2]]) -> Option<[usize; 2]> {
    let keys: Vec<String> = row.words().take(100).map(key).collect();
    let find = |wanted: String| keys.iter().position(|key| *key == wanted);
    let endings = ["", "id", "node", "nodeid", "vertex", "name"];
    let mut headings = endings
        .iter()
        .flat_map(|ending| pairs.iter().map(move |pair| pair.map(|end| format!("{end}{ending}"))));
    headings.find_map(|[from, to]| Some([find(from)?, find(to)?]))
}

/// Whether the rows from this one on have numbers for their first two words.
fn is_numbered(rows: &Rows, first: usize) -> bool {
    first < rows.len() && rows.from(first).all(|row| row.words().take(2).all(is_number))
}

/// The graph, if one of the first rows has headings.
pub(super) fn read(rows: &mut Rows) -> Result<Option<Graph>> {
    let Some((top, ends)) = find(rows)? else { return Ok(None) };
    heed_titles(rows, top)?;
    rows.set_aside(top);
    rows.options.directed |= has_directed_type(rows)?;
    let headings = rows.get(0);
    // Files that were joined end to end have their headings again.
    let body = || rows.from(1).filter(|row| !row.words().eq(headings.words()));
    // pandas and R print a table with no heading above the numbers of its rows.
    let start = rows.from(1).next().and_then(|row| row.number(0)).filter(|&start| start <= 1);
    let is_indexed = rows.syntax == Syntax::Columns
        && start.is_some_and(|start| {
            (start..)
                .zip(body())
                .all(|(index, row)| row.number(0) == Some(index) && row.len() == headings.len() + 1)
        });
    let width = headings.len() + usize::from(is_indexed);
    // Only a delimiter keeps the place of an empty cell.
    if let Some(row) =
        body().find(|row| row.len() > width || row.len() < width && rows.syntax != Syntax::Delimited)
    {
        let message = format!("this row has {} entries, under {} headings", row.len(), headings.len());
        return Err(row.fault(
            message,
            "Give each column a heading, and put a name that has spaces or commas in quotes.",
        ));
    }
    let mut graph = edges::between(rows, body(), ends.map(|column| column + usize::from(is_indexed)))?;
    if graph.edges.is_empty() {
        return Err(headings.fault("there are no edges under these headings", edges::HINT));
    }
    if headings.words().filter(|heading| !heading.is_empty()).count() > 2 {
        let [from, to] = ends.map(|column| headings.word(column));
        graph
            .notes
            .push(format!("The edges are from “{from:.40}” to “{to:.40}”; the other columns were left out."));
    }
    Ok(Some(graph))
}

/// The row of the headings, and the columns of the ends.
fn find(rows: &Rows) -> Result<Option<(usize, [usize; 2])>> {
    for (top, row) in rows.from(0).enumerate().take(MOST_TITLES + 1) {
        let is_titled =
            || rows.from(0).take(top).all(|title| title.len() != row.len()) || is_numbered(rows, top + 1);
        if row.len() < 2 || !is_titled() {
            continue;
        }
        let recurs = |ends: [usize; 2]| {
            let mut body = rows.from(top + 1).filter(|other| !other.words().eq(row.words()));
            body.any(|other| ends.iter().any(|&a| ends.iter().any(|&b| other.word(a) == row.word(b))))
        };
        if let Some(ends) = columns(row, &ENDS) {
            if recurs(ends) && !rows.options.insisted {
                return Err(row.fault(
                    "this row may be headings, or an edge between vertices of these names",
                    "Give the input format: csv or edges.",
                ));
            }
            let is_edge = recurs(ends) && rows.options.format == Some(crate::graph::InputFormat::Edges);
            return Ok((!is_edge).then_some((top, ends)));
        }
        let is_above_numbers = is_numbered(rows, top + 1) && row.words().all(|word| !is_number(word));
        let is_table = is_above_numbers || rows.syntax == Syntax::Delimited && top + 2 < rows.len();
        if let Some(ends) = columns(row, &DOUBTFUL_ENDS)
            .filter(|&ends| is_table && !recurs(ends) && !is_one_of_a_kind(rows, top, ends))
        {
            return Ok(Some((top, ends)));
        }
        let is_indexed = row.word(0).is_empty();
        if is_indexed || is_above_numbers && row.len() > 2 && rows.get(top + 1).len() == row.len() {
            return by_elimination(row).map(|ends| Some((top, ends)));
        }
        if is_number(row.word(0)) {
            break;
        }
    }
    Ok(None)
}

/// Whether `v1` stands above labels such as `v3`, and so is one of them.
fn is_one_of_a_kind(rows: &Rows, top: usize, [column, _]: [usize; 2]) -> bool {
    let stem = |top| rows.get(top).word(column).trim_end_matches(|c: char| c.is_ascii_digit());
    stem(top) == stem(top + 1)
}

/// The only two columns whose headings do not say that they hold something else.
fn by_elimination(headings: Row) -> Result<[usize; 2]> {
    let may_be_end = |&column: &usize| !NO_ENDS.contains(&key(headings.word(column)).as_str());
    let columns: Vec<usize> = (0..headings.len()).filter(may_be_end).collect();
    columns
        .try_into()
        .map_err(|_| headings.fault("these headings do not say which two columns hold the ends", HINT))
}

/// Gephi has a column `Type`, which says of each edge whether it is directed.
fn has_directed_type(rows: &Rows) -> Result<bool> {
    let column = rows
        .get(0)
        .words()
        .position(|heading| matches!(key(heading).as_str(), "type" | "directed" | "direction"));
    let Some(column) = column.filter(|_| rows.len() > 1) else { return Ok(false) };
    let is_arc =
        |row: Row| ["directed", "true"].iter().any(|word| row.word(column).eq_ignore_ascii_case(word));
    let directed = is_arc(rows.get(1));
    match rows.from(1).find(|&row| is_arc(row) != directed && !row.words().eq(rows.get(0).words())) {
        Some(row) => Err(row.fault("the graph has both edges and arcs", "Write each edge as two arcs.")),
        None => Ok(directed),
    }
}

/// Sets aside words that stand above rows of numbers, and says whether there were any. “x 1” and “x 1 2” may
/// be mistyped edges, and stay.
pub(super) fn skip_titles(rows: &mut Rows) -> Result<bool> {
    let is_title = |row: &Row| !is_number(row.word(0)) && (row.len() > 3 || !is_number(row.word(1)));
    let titles = rows.from(0).take(MOST_TITLES + 1).take_while(is_title).count();
    let is_table = matches!(rows.syntax, Syntax::Columns | Syntax::Delimited);
    if !is_table || !(1..=MOST_TITLES).contains(&titles) || !is_numbered(rows, titles) {
        return Ok(false);
    }
    heed_titles(rows, titles)?;
    rows.set_aside(titles);
    Ok(true)
}

/// A title is left out, unless it says that the graph is directed or may count vertices that no edge has.
fn heed_titles(rows: &mut Rows, titles: usize) -> Result<()> {
    let mut directed = false;
    for title in rows.from(0).take(titles) {
        let text = title.text().to_lowercase().replace([',', ';', ':', '=', '"', '(', ')'], " ");
        directed |= words(&text).any(|word| matches!(word, "directed" | "digraph" | "arcs"));
        if words(&text).any(is_number)
            && words(&text).any(|word| matches!(word, "n" | "nodes" | "vertices" | "order"))
        {
            let hint = "Write the counts alone on the first line, or put # before this one.";
            return Err(title.fault("this may be a title, or count the vertices", hint));
        }
    }
    rows.options.directed |= directed;
    Ok(())
}
