//! METIS, as specified by Karypis: `VERTICES EDGES`, then a line of neighbours for each vertex, counted from 1.

use hamlift_base::Result;

use super::{
    Options,
    text::{Text, WHOLE, says_nothing, trim, whole_number, words},
};
use crate::graph::{Graph, InputFormat, label::Labels};

const HINT: &str = "METIS has a line “VERTICES EDGES”, and then a line of neighbours for each vertex.";

struct Header {
    vertices: u64,
    edges: u64,
    /// The numbers that come before a vertex's neighbours: its size and its weights.
    leading: usize,
    /// Each neighbour is followed by the weight of its edge.
    has_edge_weights: bool,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        let numbers = words(line).take(5).map(whole_number).collect::<Option<Vec<_>>>()?;
        let (vertices, edges, flags, weights) = match numbers[..] {
            [vertices, edges] => (vertices, edges, 0, 1),
            [vertices, edges, flags] => (vertices, edges, flags, 1),
            [vertices, edges, flags, weights] => (vertices, edges, flags, weights.clamp(1, 1000)),
            _ => return None,
        };
        let leading = (flags / 100 + flags / 10 % 10 * weights) as usize;
        let is_header = vertices > 0 && matches!(flags, 0 | 1 | 10 | 11 | 100 | 101 | 110 | 111);
        is_header.then_some(Self { vertices, edges, leading, has_edge_weights: flags % 10 == 1 })
    }
}

/// Whether a text that is not valid METIS is nearer to that than to edges: some row is longer than the header.
pub(super) fn resembles(text: Text) -> bool {
    let mut lines = text.lines();
    let Some(first) = lines.next().filter(|line| Header::of(line).is_some_and(|header| header.vertices > 2))
    else {
        return false;
    };
    let width = words(first).count();
    lines
        .take(1000)
        .any(|line| words(line).count() > width && words(line).all(|word| whole_number(word).is_some()))
}

pub(super) fn read(mut text: Text, options: Options) -> Result<Graph> {
    let first = text.line().unwrap_or(text.rest);
    let header =
        Header::of(first).ok_or_else(|| text.fault(first, "this is not the header of METIS", HINT))?;
    let rows = rows(text, header.vertices).ok_or_else(|| {
        let message = format!(
            "METIS's header declares {} vertices, and other than so many rows follow",
            header.vertices
        );
        text.fault(first, message, WHOLE)
    })?;
    let mut graph = Graph { labels: Labels::From(1), ..Graph::empty(header.vertices, options.limit)? };
    for (vertex, row) in rows.iter().enumerate() {
        let step = 1 + usize::from(header.has_edge_weights);
        let mut count = 0;
        for (index, word) in words(row).enumerate() {
            let number = text.whole_number(word)?;
            count += 1;
            if index < header.leading || (index - header.leading) % step != 0 {
                continue;
            }
            if !(1..=header.vertices).contains(&number) || number == vertex as u64 + 1 {
                let message = format!("in METIS, {number} cannot be a neighbour of vertex {}", vertex + 1);
                return Err(text.fault(word, message, HINT));
            }
            graph.push_listed([vertex as u32, number as u32 - 1])?;
        }
        if count < header.leading || (count - header.leading) % step != 0 {
            return Err(text.fault(row, "this row lacks a weight that METIS's header declares", HINT));
        }
    }
    if let Some(&arc) = graph.unreturned().first() {
        return Err(text.fault(
            rows[arc[0] as usize],
            format!("in METIS, {}", graph.disagreement(arc)),
            HINT,
        ));
    }
    let mut graph = graph.halved().within_limit()?.read_as(InputFormat::Metis);
    if graph.edges.len() as u64 != header.edges {
        let message = format!(
            "METIS's header declares {} edges, and the rows have {}",
            header.edges,
            graph.edges.len()
        );
        return Err(text.fault(first, message, WHOLE));
    }
    if header.leading > 0 || header.has_edge_weights {
        graph.note_weights();
    }
    Ok(graph)
}

/// A row for each vertex. An empty line is an isolated vertex, unless the others are enough without it.
fn rows(mut text: Text<'_>, vertices: u64) -> Option<Vec<&str>> {
    let count = usize::try_from(vertices).ok()?;
    let filled: Vec<&str> = text.lines().take(count.saturating_add(1)).collect();
    if filled.len() >= count {
        return (filled.len() == count).then_some(filled);
    }
    let lines = std::iter::from_fn(|| text.raw_line()).map(trim);
    let rows: Vec<&str> = lines.filter(|line| line.is_empty() || !says_nothing(line)).take(count).collect();
    (rows.len() == count && text.line().is_none()).then_some(rows)
}
