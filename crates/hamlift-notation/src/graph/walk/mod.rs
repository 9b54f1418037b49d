//! Walks in a graph, as people give them: as vertices or as edges, and one or several to a text.

mod items;
mod trails;

use hamlift_base::{Error, Result};

use self::items::{Item, Reader, Shape};
use super::{
    Graph, Label,
    read::text::{Text, bracketed, is_comment, is_space},
};

/// A walk that was read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// Its vertices, counted from 0.
    pub vertices: Vec<usize>,
    /// It was given as edges, so it has no step from its last vertex to its first unless `vertices` shows one.
    pub is_by_edges: bool,
}

impl Graph {
    /// Reads one walk, in any form that [`read_walks`](Self::read_walks) takes, and gives its vertices.
    pub fn read_walk(&self, text: &str) -> Result<Vec<usize>> {
        match <[Walk; 1]>::try_from(self.read_walks(text)?) {
            Ok([walk]) => Ok(walk.vertices),
            Err(walks) => Err(Error::Invalid(format!("the text holds {} walks. Give one here", walks.len()))),
        }
    }

    /// Reads lists of vertices, sets of edges in any order, TSPLIB's tours, or JSON with a `cycle`. Edges that
    /// fall into several walks give each of them.
    ///
    /// ```
    /// let square: hamlift_notation::graph::Graph = "C4".parse()?;
    /// assert_eq!(square.read_walk("{{2,3},{0,1},{3,0},{1,2}}")?, [2, 3, 0, 1, 2]);
    /// assert_eq!(square.read_walks("0 1 2 3\n0 3 2 1")?.len(), 2);
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn read_walks(&self, text: &str) -> Result<Vec<Walk>> {
        let items = Reader::new(self, Text::new(text)).read()?;
        let mut walks = Vec::new();
        self.add_walks(&items, &mut walks)?;
        if walks.is_empty() {
            return Err(Error::Invalid("the list of vertices is empty".into()));
        }
        Ok(walks)
    }

    fn add_walks(&self, items: &[Item], walks: &mut Vec<Walk>) -> Result<()> {
        if items.iter().all(|item| item.vertex().is_some()) {
            let lines: Vec<&[Item]> = items.chunk_by(|a, b| a.line == b.line).collect();
            // An edge to a line meets vertices again, which a list that is wrapped after every two does not.
            if lines.len() > 1 && lines.iter().all(|line| line.len() == 2) && repeats(items, self.vertices) {
                let edge = |line: &&[Item]| Some([line[0].vertex()?, line[1].vertex()?]);
                let edges: Vec<_> = lines.iter().filter_map(edge).collect();
                walks.extend(trails::of(&edges, self.directed));
                return Ok(());
            }
            let vertices = |tour: &[Item]| tour.iter().filter_map(Item::vertex).collect();
            walks.extend(
                self.tours(items)
                    .into_iter()
                    .map(|tour| Walk { vertices: vertices(tour), is_by_edges: false }),
            );
        } else if items.iter().all(|item| item.edge().is_some()) {
            for tour in self.tours(items) {
                walks.extend(trails::of(
                    &tour.iter().filter_map(Item::edge).collect::<Vec<_>>(),
                    self.directed,
                ));
            }
        } else {
            for item in items {
                let Shape::List(inner) = &item.shape else {
                    let message = "a vertex stands alone among lists or edges. Write each walk in one way";
                    return Err(Error::Invalid(format!("line {}: {message}", item.line + 1)));
                };
                self.add_walks(inner, walks)?;
            }
        }
        Ok(())
    }

    /// Parts vertices or edges into tours, by paragraphs or else by lines, if they are too many for one that is
    /// wrapped and each part may be one.
    fn tours<'i>(&self, items: &'i [Item]) -> Vec<&'i [Item]> {
        let paragraphs: Vec<&[Item]> = items.chunk_by(|a, b| b.line <= a.line + 1).collect();
        let lines: Vec<&[Item]> = items.chunk_by(|a, b| a.line == b.line).collect();
        let are_tours = |parts: &Vec<&[Item]>| {
            let lengths = || parts.iter().map(|part| part.len());
            items.len() > self.vertices + 1
                && parts.len() > 1
                && (lengths().any(|length| length >= self.vertices)
                    || lengths().all(|length| 2 * length > self.vertices))
        };
        let is_one_each = |parts: &Vec<&[Item]>| parts.iter().all(|part| part.len() <= self.vertices + 1);
        let parts = [paragraphs, lines]
            .into_iter()
            .filter(are_tours)
            .max_by_key(|parts| (is_one_each(parts), std::cmp::Reverse(parts.len())));
        parts.unwrap_or_else(|| if items.is_empty() { Vec::new() } else { vec![items] })
    }
}

/// Whether a vertex comes twice, other than as the first and the last.
fn repeats(items: &[Item], vertices: usize) -> bool {
    let is_closed = items.first().and_then(Item::vertex) == items.last().and_then(Item::vertex);
    let mut seen = vec![false; vertices];
    items[usize::from(is_closed)..]
        .iter()
        .filter_map(Item::vertex)
        .any(|vertex| std::mem::replace(&mut seen[vertex], true))
}

impl Label {
    /// Labels on one line, as [`Graph::read_walk`] reads them back. One that would not be a word is in quotes.
    pub fn spaced(labels: impl IntoIterator<Item = impl std::borrow::Borrow<Self>>) -> String {
        let labels = labels.into_iter();
        let mut line = String::with_capacity(5 * labels.size_hint().0);
        for label in labels {
            match label.borrow() {
                Self::Number(number) => line += itoa::Buffer::new().format(*number),
                Self::Name(name) if is_word(name) => line += name,
                Self::Name(name) => line += &serde_json::to_string(name).expect("a string is JSON"),
            }
            line.push(' ');
        }
        line.pop();
        line
    }
}

fn is_word(name: &str) -> bool {
    let is_plain = !name.contains(|c: char| is_space(c) || ",;[]{}".contains(c));
    let starts_well =
        name.starts_with(|c: char| c.is_alphanumeric() || "_$(<+*@".contains(c)) && !is_comment(name);
    let is_bracket = bracketed(name) == Some(name.len());
    (is_plain && starts_well && !name.starts_with('(') || is_bracket)
        && !name.contains(|c: char| c.is_control() || c == '"')
}
