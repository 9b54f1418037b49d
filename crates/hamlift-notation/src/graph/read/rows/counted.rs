//! Edges under their counts: `VERTICES EDGES` on one line or two, or the number of vertices alone.

use super::{Fit, Misfit, Row, Rows, edges, labels};
use crate::graph::{
    Graph,
    label::{Labels, plain_number},
    read::{build::Named, text::WHOLE},
};

struct Counts {
    vertices: u64,
    edges: Option<u64>,
    /// The rows that they take.
    top: usize,
}

impl Counts {
    fn of(rows: &Rows) -> Option<Self> {
        let first = rows.get(0);
        let vertices = first.number(0).filter(|&vertices| vertices > 0)?;
        let second = rows.from(1).next().filter(|row| row.len() == 1);
        match (first.len(), second) {
            (1, Some(second)) => Some(Self { vertices, edges: Some(second.number(0)?), top: 2 }),
            (1, None) if rows.len() > 1 => Some(Self { vertices, edges: None, top: 1 }),
            (2, _) if rows.len() > 1 || rows.order.is_some() => {
                Some(Self { vertices, edges: Some(first.number(1)?), top: 1 })
            }
            _ => None,
        }
    }
}

pub(super) fn read(rows: &Rows) -> Fit {
    let first = rows.get(0);
    let counts = Counts::of(rows).ok_or_else(|| first.far("these are no counts", edges::HINT))?;
    let Counts { vertices, top, .. } = counts;
    // Under two counts, `listg -e` writes as many edges on a line as fit.
    let has_weights =
        rows.width_from(top) == Some(3) && rows.from(top).all(|row| edges::is_weight(row.word(2)));
    let is_pairs = |row: Row| row.len() == 2 || counts.edges.is_some() && row.len().is_multiple_of(2);
    if !has_weights && !rows.from(top).all(is_pairs) {
        return Err(first.far("these rows are not edges", edges::HINT));
    }
    let ends = || rows.from(top).flat_map(|row| row.words().take(if has_weights { 2 } else { usize::MAX }));
    // `listg` counts from 0.
    let is_nauty = rows.order.is_some() || !has_weights && rows.from(top).any(|row| row.len() > 2);
    let mut graph = match numbered(ends(), vertices, is_nauty) {
        Some(graph) => checked(graph, &counts, rows)?,
        None => named(ends(), &counts, rows)?,
    };
    graph.directed = rows.options.directed;
    if has_weights {
        graph.note_weights();
    }
    if first.len() == 2 && rows.order.is_none() {
        graph.notes.push("The first row was read as the numbers of vertices and edges.".into());
    }
    Ok(edges::once_if_both_ways(graph).within_limit()?)
}

/// The edges, if their ends are so many numbers from 1, or from 0. `from_zero` decides where neither 0 nor that
/// count is an end. The caller sets the number of vertices.
fn numbered<'a>(ends: impl Iterator<Item = &'a str>, vertices: u64, from_zero: bool) -> Option<Graph> {
    let within =
        |word| plain_number(word).filter(|&end| end <= vertices).and_then(|end| u32::try_from(end).ok());
    let mut ends = ends.map(within).collect::<Option<Vec<u32>>>()?;
    let first = match (ends.contains(&0), ends.iter().any(|&end| u64::from(end) == vertices)) {
        (true, true) => return None,
        (true, false) => 0,
        (false, true) => 1,
        (false, false) => u32::from(!from_zero && !ends.is_empty()),
    };
    ends.iter_mut().for_each(|end| *end -= first);
    Some(Graph {
        edges: ends.as_chunks().0.to_vec(),
        labels: Labels::From(first.into()),
        ..Graph::empty(0, 0).ok()?
    })
}

/// Holds numbered edges to their counts, and tells the counts from a first edge.
fn checked(graph: Graph, counts: &Counts, rows: &Rows) -> Fit {
    let first = rows.get(0);
    let Counts { vertices, edges, top } = *counts;
    let listed = graph.edges.len() as u64;
    let start = graph.numbered_from().unwrap_or(0);
    let index = |number: u64| u32::try_from(number.wrapping_sub(start)).ok();
    let is_end = |number| index(number).is_some_and(|index| graph.edges.as_flattened().contains(&index));
    let may_be_edge = first.len() == 2 && rows.order.is_none() && rows.width_from(top) == Some(2);
    let hint = "If it is an edge, give the input format as edges; if it is the counts, put # before it.";
    match edges {
        Some(edges) if edges != listed => {
            // A first edge seldom has both the greatest vertex and one that comes nowhere else.
            let pairs = vertices.saturating_mul(vertices - 1);
            let most = if rows.options.directed { pairs } else { pairs / 2 };
            let is_likely = (vertices - 1..=most).contains(&edges);
            let is_apart = edges >= vertices || !is_end(vertices);
            let is_near = !may_be_edge || is_likely && is_apart && !rows.options.insisted;
            let hint = if may_be_edge {
                "Check that the file is whole. If this row is an edge, give the input format as edges."
            } else {
                WHOLE
            };
            return Err(Misfit {
                error: first.fault(format!("{edges} edges are declared, and {listed} follow"), hint),
                is_near,
            });
        }
        Some(edges) if may_be_edge && edges < vertices && is_end(edges) && is_end(vertices) => {
            let is_repeated =
                |&[a, b]: &[u32; 2]| [index(edges), index(vertices)] == [a.min(b), a.max(b)].map(Some);
            if !graph.edges.iter().any(is_repeated) {
                let error = first.fault("this may be an edge, or the numbers of vertices and edges", hint);
                return Err(Misfit { error, is_near: !rows.options.insisted });
            }
        }
        None if listed == vertices && !is_end(start + vertices - 1) => {
            let hint = "Write both counts on the first line: the vertices, and then the edges.";
            return Err(first.near("this may count the vertices or the edges", hint));
        }
        // nauty lists an edge from its lesser end, and writes a digraph under the same heading.
        _ if rows.order.is_some() && !rows.options.directed && graph.edges.iter().any(|[a, b]| a > b) => {
            return Err(
                first.near("these look like the arcs of a digraph", "Say that the graph is directed.")
            );
        }
        _ => {}
    }
    Ok(Graph { vertices: Graph::empty(vertices, rows.options.limit)?.vertices, ..graph })
}

/// Edges between any labels, which must account for both counts.
fn named<'a>(ends: impl Iterator<Item = &'a str>, counts: &Counts, rows: &Rows) -> Fit {
    let first = rows.get(0);
    let error = || first.fault("the rows below do not have so many vertices and edges", edges::HINT);
    let is_over_names =
        rows.from(counts.top).all(|row| !labels::is_number(row.word(0)) && !labels::is_number(row.word(1)));
    let misfit = || Misfit {
        error: error(),
        is_near: first.len() == 1 || is_over_names && rows.len() > 2 && !rows.options.insisted,
    };
    if counts.edges.is_some_and(|edges| edges != (rows.len() - counts.top) as u64) {
        return Err(misfit());
    }
    let mut named = Named::new(rows.options);
    let ends = ends.map(|end| named.vertex(end)).collect::<Result<Vec<u32>, _>>()?;
    let is_edge = first.len() == 2 && named.names.iter().any(|name| first.words().any(|count| count == name));
    if named.names.len() as u64 != counts.vertices || is_edge {
        return Err(misfit());
    }
    named.graph.edges = ends.as_chunks().0.to_vec();
    Ok(labels::finish(named, rows)?)
}
