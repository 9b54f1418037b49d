//! Graphs that come as rows with no keywords: edges, lists of neighbours, and adjacency matrices.

use super::{
    lines::{Line, Lines},
    rows::{Row, Rows, Word},
};
use crate::graph::{Graph, Label, Labels};
use hamlift_base::{Error, Result};

const HINT: &str = "Write one edge to a line, as “0 1”, or each vertex with its neighbours, as “0: 1 2 3”.";

/// How the headings of a table of edges start. They tell a table whose vertices have names from its first edge.
const HEADINGS: [&str; 6] = ["source", "from", "src", "tail", "node1", "vertex1"];

/// Under a title, the second heading is needed too.
const SECOND_HEADINGS: [&str; 2] = ["target", "to"];

/// The most rows of title and headings.
const MOST_TITLES: usize = 5;

pub(super) fn read(lines: &mut Lines, limit: usize) -> Result<Graph> {
    let heading = lines.next_if(is_listg_heading)?;
    let text = gather(lines, limit)?;
    let mut table = Table { text: &text, rows: &text.rows, limit, notes: Vec::new() };
    let has_headings = table.skip_headings();
    if table.rows.is_empty() {
        let message = "there are no edges in the text";
        return Err(
            heading.map_or_else(|| Error::Invalid(message.into()), |line| line.fault_in_all(message, HINT))
        );
    }
    let mut graph = table.graph(has_headings)?;
    graph.notes = table.notes;
    Ok(graph)
}

/// nauty's `listg` and `showg` start each graph with “Graph 1, order 10.”
fn is_listg_heading(line: &Line) -> bool {
    line.content().starts_with("Graph ") && line.content().contains(", order ")
}

/// The rows of one graph. House of Graphs parts its matrices and lists of neighbours by empty lines.
fn gather(lines: &mut Lines, limit: usize) -> Result<Rows> {
    let is_bits = |line: &Line| line.content().bytes().all(|byte| matches!(byte, b'0' | b'1'));
    let mut packed = false;
    let tuples = lines.next_is(|line| two_tuples(line).is_some())?;
    let mut text = Rows::new(limit);
    while let Some(line) = lines.next_if(|line| !is_listg_heading(line) && !starts_another(line, &text))? {
        // A matrix without spaces starts with a 0, perhaps under its size.
        let content = line.content();
        packed |= text.rows.len() < 2 && is_bits(&line) && content.starts_with('0') && content.len() > 1;
        match if tuples { two_tuples(&line) } else { two_spaced_names(&line) } {
            Some(ends) => text.add_row(&line, ends.iter().map(String::as_str))?,
            None if packed && is_bits(&line) => text.add_row(&line, line.content().matches(['0', '1']))?,
            None => text.add_line(&line)?,
        }
    }
    match text.rows.last() {
        Some(row) if text.is_open() => {
            Err(row.place.fault("a bracket is never closed", "Check that the text is whole."))
        }
        _ => Ok(text),
    }
}

fn starts_another(line: &Line, text: &Rows) -> bool {
    let Some(first) = text.rows.first().filter(|_| line.after_gap) else { return false };
    let head = line.content().split_once(':').map(|(head, _)| Label::read(head.trim()));
    first.headed && head.as_ref() == Some(&text.labels[text.words(first)[0] as usize])
        || is_matrix(text, &text.rows)
}

/// NetworkX names the vertices of grids and cubes by tuples, and writes an edge as `(0, 0) (0, 1) {}`.
fn two_tuples(line: &Line) -> Option<[String; 2]> {
    let (first, rest) = line.content().strip_prefix('(')?.split_once(") (")?;
    let (second, rest) = rest.split_once(')')?;
    let is_whole = !first.contains(')') && (rest.is_empty() || rest.trim_start().starts_with('{'));
    is_whole.then(|| [first, second].map(|inside| format!("({})", inside.replace(' ', ""))))
}

/// A spreadsheet puts no quotes round names with spaces: `New York,Oslo`.
fn two_spaced_names(line: &Line) -> Option<[String; 2]> {
    let text = line.content();
    let (first, second) = text.split_once([',', ';', '\t']).filter(|_| text.contains(' '))?;
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.ends_with(|c: char| c.is_alphanumeric() || c == '.')
            && !name.contains(|c| ",;\t\"([{:=|".contains(c))
            // “a b,b c” and “a - b” are edges.
            && name.split(' ').any(|word| word.len() > 2 || word == name)
    };
    (is_name(first) && is_name(second)).then(|| [first, second].map(String::from))
}

fn is_matrix(text: &Rows, rows: &[Row]) -> bool {
    let is_bits = |row: &Row| text.words(row).iter().all(|&word| matches!(text.number(word), Some(0 | 1)));
    rows.len() > 2
        && rows.iter().all(|row| !row.headed && text.words(row).len() == rows.len() && is_bits(row))
}

struct Table<'a> {
    text: &'a Rows,
    /// Those that are not yet accounted for.
    rows: &'a [Row],
    limit: usize,
    notes: Vec<String>,
}

impl<'a> Table<'a> {
    fn words(&self, row: &Row) -> &'a [Word] {
        self.text.words(row)
    }

    fn graph(&mut self, has_headings: bool) -> Result<Graph> {
        if self.rows.iter().any(|row| row.headed) || self.is_bare_neighbours() {
            return self.neighbours();
        }
        // A matrix may come under its size.
        let skipped = usize::from(self.words(&self.rows[0]).len() == 1);
        if is_matrix(self.text, &self.rows[skipped..]) {
            return self.matrix(&self.rows[skipped..]);
        }
        if let Some(graph) = self.under_counts()? {
            return Ok(graph);
        }
        let edges = self.edges(self.rows, has_headings)?;
        self.on_named_vertices(&[], &edges).map(once_if_both_ways)
    }

    fn is_numbered(&self, row: &Row) -> bool {
        self.words(row).iter().take(2).all(|&word| self.text.number(word).is_some())
    }

    /// Skips a title and column headings, which are words above numbers. “x 1” and “x 1 2” may be mistyped
    /// edges, and stay.
    fn skip_headings(&mut self) -> bool {
        let is_title = |row: &&Row| match self.words(row) {
            &[a, b] if !row.headed => self.text.number(a).or(self.text.number(b)).is_none(),
            &[_, .., a, b] if self.text.number(a).and(self.text.number(b)).is_some() => false,
            words => self.text.number(words[0]).is_none(),
        };
        let titles = self.rows.iter().take_while(is_title).count();
        let above_numbers =
            titles < self.rows.len() && self.rows[titles..].iter().all(|row| self.is_numbered(row));
        let is_among = |row: &Row, column: usize, headings: &[&str]| {
            let label = self.words(row).get(column).map(|&word| &self.text.labels[word as usize]);
            label.is_some_and(|label| headings.contains(&label.to_string().to_lowercase().as_str()))
        };
        let is_headings =
            |(index, row)| is_among(row, 0, &HEADINGS) && (index == 0 || is_among(row, 1, &SECOND_HEADINGS));
        let skipped = match self.rows.iter().enumerate().take(MOST_TITLES).position(is_headings) {
            _ if above_numbers && titles <= MOST_TITLES => titles,
            Some(headings) => headings + 1,
            None => 0,
        };
        self.rows = &self.rows[skipped..];
        skipped > 0
    }

    /// Lists of neighbours without colons, as NetworkX writes them: each vertex heads one row, and either the
    /// last has nothing left to list or every edge is listed from both ends.
    fn is_bare_neighbours(&self) -> bool {
        let mut heads = vec![false; self.text.labels.len()];
        let distinct =
            self.rows.iter().all(|row| !std::mem::replace(&mut heads[self.words(row)[0] as usize], true));
        let closed = || self.rows.iter().flat_map(|row| self.words(row)).all(|&word| heads[word as usize]);
        let ends_alone =
            || self.rows.len() > 1 && self.rows.last().is_some_and(|row| self.words(row).len() == 1);
        let arcs = || {
            self.rows
                .iter()
                .map(|row| self.words(row))
                .flat_map(|row| row[1..].iter().map(|&to| [row[0], to]))
        };
        distinct && closed() && (ends_alone() || self.rows.len() > 1 && is_symmetric(arcs().collect()))
    }

    fn neighbours(&self) -> Result<Graph> {
        let bare = !self.rows.iter().any(|row| row.headed);
        let mut heads = Vec::new();
        let mut edges = Vec::new();
        for row in self.rows {
            // A row with no colon continues the list above it.
            let (head, rest) = self.words(row).split_at(usize::from(bare || row.headed));
            heads.extend(head);
            let &from = heads
                .last()
                .ok_or_else(|| row.place.fault("this row has no colon, and a later one has", HINT))?;
            edges.extend(rest.iter().map(|&to| [from, to]));
            self.check_kind(row, self.words(row))?;
        }
        Ok(self.on_named_vertices(&heads, &edges)?.without_repeats())
    }

    fn matrix(&self, rows: &[Row]) -> Result<Graph> {
        let mut graph = Graph::empty(rows.len() as u64, self.limit)?;
        for (a, row) in rows.iter().enumerate() {
            for (b, &entry) in self.words(row)[..=a].iter().enumerate() {
                if entry != self.words(&rows[b])[a] {
                    let message =
                        format!("the matrix is not symmetric in row {} and column {}", a + 1, b + 1);
                    return Err(row.place.fault(message, "Graphs are undirected here."));
                }
                if self.text.number(entry) == Some(1) {
                    graph.join(b, a)?;
                }
            }
        }
        Ok(graph)
    }

    /// The graph, if the first rows count the vertices, or the vertices and the edges, of the rest.
    fn under_counts(&mut self) -> Result<Option<Graph>> {
        let first = &self.rows[0];
        let numbers =
            |row| self.words(row).iter().map(|&word| self.text.number(word)).collect::<Option<Vec<_>>>();
        let second = self.rows.get(1).and_then(numbers);
        let (vertices, declared, rest) = match (numbers(first).as_deref(), second.as_deref()) {
            (Some(&[vertices]), Some(&[edges])) => (vertices, Some(edges), &self.rows[2..]),
            (Some(&[vertices]), Some(_)) => (vertices, None, &self.rows[1..]),
            (Some(&[vertices, edges]), _) if self.rows.len() > 1 => (vertices, Some(edges), &self.rows[1..]),
            _ => return Ok(None),
        };
        let could_be_edge = self.words(first).len() == 2;
        let words: Vec<Word> = rest.iter().flat_map(|row| self.words(row)).copied().collect();
        let edges = match declared {
            Some(count) if words.len() as u64 == 2 * count => words.as_chunks().0.to_vec(),
            Some(count) if rest.len() as u64 != count && could_be_edge => return Ok(None),
            Some(count) if rest.len() as u64 != count => {
                return Err(first
                    .place
                    .fault(format!("{count} edges are declared, and {} follow", rest.len()), HINT));
            }
            _ => self.edges(rest, false)?,
        };
        let ends: Option<Vec<u64>> =
            edges.as_flattened().iter().map(|&word| self.text.number(word)).collect();
        let start = u64::from(ends.as_ref().is_some_and(|ends| !ends.contains(&0)));
        let Some(ends) = ends.filter(|ends| ends.iter().all(|end| end - start < vertices)) else {
            let message =
                format!("this lone {vertices} is no edge, nor the number of vertices in the edges below");
            return if could_be_edge { Ok(None) } else { Err(first.place.fault(message, HINT)) };
        };
        if could_be_edge
            && declared
                .is_some_and(|count| count < vertices && ends.contains(&count) && ends.contains(&vertices))
        {
            let hint = "If it is an edge, move it further down; if it is the counts, put # before it.";
            return Err(first.place.fault("this may be an edge, or the numbers of vertices and edges", hint));
        }
        let mut graph = Graph::empty(vertices, self.limit)?;
        graph.labels = Labels::From(start);
        for &[a, b] in ends.as_chunks().0 {
            graph.join((a - start) as usize, (b - start) as usize)?;
        }
        Ok(Some(once_if_both_ways(graph)))
    }

    /// An edge to a row, perhaps with a weight or, under headings, more columns; or one row of pairs.
    fn edges(&mut self, rows: &[Row], has_headings: bool) -> Result<Vec<[Word; 2]>> {
        let width = self.words(&rows[0]).len();
        if let [row] = rows
            && width.is_multiple_of(2)
        {
            self.check_kind(row, self.words(row))?;
            return Ok(self.words(row).as_chunks().0.to_vec());
        }
        if width > 2 {
            self.notes
                .push("The first two columns were read as the ends of edges, and the rest left out.".into());
        }
        let edge = |row: &Row| match self.words(row) {
            words @ &[a, b, ..] if has_headings || words.len() == width && width <= 3 => {
                self.check_kind(row, &[a, b]).map(|()| [a, b])
            }
            [_] => Err(row.place.fault("this edge has only one end", HINT)),
            words if words.len() == width => {
                Err(row.place.fault(format!("this row has {width} entries"), HINT))
            }
            words => Err(row
                .place
                .fault(format!("this row has {} entries, and the first has {width}", words.len()), HINT)),
        };
        rows.iter().map(edge).collect()
    }

    /// A name among numbers is far more often a slip than a vertex.
    fn check_kind(&self, row: &Row, words: &[Word]) -> Result<()> {
        let first = self.words(&self.rows[0]);
        let numbered = first.iter().take(2).any(|&word| self.text.number(word).is_some());
        match words.iter().find(|&&word| numbered && self.text.number(word).is_none()) {
            None => Ok(()),
            Some(&word) => {
                let name = &self.text.labels[word as usize];
                let message = format!("“{name:.40}” stands among vertices that are whole numbers");
                Err(row.place.fault(message, "Number all the vertices, from 0 or 1, or name them all."))
            }
        }
    }

    /// The vertices are those that are mentioned, in increasing order.
    fn on_named_vertices(&self, heads: &[Word], edges: &[[Word; 2]]) -> Result<Graph> {
        let labels = &self.text.labels;
        let mut mentioned = vec![false; labels.len()];
        heads.iter().chain(edges.as_flattened()).for_each(|&word| mentioned[word as usize] = true);
        let mut order: Vec<usize> = (0..labels.len()).filter(|&word| mentioned[word]).collect();
        let mut graph = Graph::empty(order.len() as u64, self.limit)?;
        order.sort_unstable_by_key(|&word| &labels[word]);
        graph.labels = match [order[0], order[order.len() - 1]].map(|word| &labels[word]) {
            [&Label::Number(least), &Label::Number(most)] if most - least < order.len() as u64 => {
                Labels::From(least)
            }
            _ => Labels::Listed(order.iter().map(|&word| labels[word].clone()).collect()),
        };
        let mut vertices = vec![0; labels.len()];
        order.iter().enumerate().for_each(|(vertex, &word)| vertices[word] = vertex);
        for &[a, b] in edges {
            graph.join(vertices[a as usize], vertices[b as usize])?;
        }
        Ok(graph)
    }
}

/// Whether each arc comes exactly once, and so does its reverse.
fn is_symmetric<T: Ord + Copy>(mut arcs: Vec<[T; 2]>) -> bool {
    if 2 * arcs.iter().filter(|[a, b]| a < b).count() != arcs.len() {
        return false;
    }
    arcs.sort_unstable();
    arcs.is_sorted_by(|a, b| a < b) && arcs.iter().all(|&[a, b]| arcs.binary_search(&[b, a]).is_ok())
}

/// A list that gives every edge from both its ends has no parallel edges in mind.
fn once_if_both_ways(graph: Graph) -> Graph {
    if is_symmetric(graph.edges.clone()) { graph.without_repeats() } else { graph }
}
