//! Puts edges that come in any order end to end.

use super::Walk;

/// Walks that use each edge once. A cycle or a path gives one, and so may edges that meet a vertex twice.
pub(super) fn of(edges: &[[usize; 2]], directed: bool) -> Vec<Walk> {
    // Each edge under the vertices that it may leave.
    let mut exits: Vec<(usize, usize)> = (0..edges.len()).map(|edge| (edges[edge][0], edge)).collect();
    let mut entries: Vec<(usize, usize)> = (0..edges.len()).map(|edge| (edges[edge][1], edge)).collect();
    if !directed {
        exits.append(&mut entries);
    }
    exits.sort_unstable();
    entries.sort_unstable();
    let count = |list: &[(usize, usize)], vertex| start_of(list, vertex + 1) - start_of(list, vertex);
    let is_end = |&vertex: &usize| match directed {
        true => count(&exits, vertex) > count(&entries, vertex),
        false => count(&exits, vertex) % 2 == 1,
    };

    let mut is_used = vec![false; edges.len()];
    // For each vertex, kept at its first exit, how many of its exits have been tried.
    let mut tried = vec![0; exits.len() + 1];
    let mut step = |&vertex: &usize| {
        let first = start_of(&exits, vertex);
        while let Some(&(_, edge)) = exits.get(first + tried[first]).filter(|exit| exit.0 == vertex) {
            tried[first] += 1;
            if !std::mem::replace(&mut is_used[edge], true) {
                return Some(edges[edge][usize::from(edges[edge][0] == vertex)]);
            }
        }
        None
    };
    // A path must be entered at its end; what is left after the paths is closed.
    let ends = edges.as_flattened().iter().copied();
    let starts = ends.clone().filter(is_end).chain(ends);
    let trails = starts.map(|start| std::iter::successors(Some(start), &mut step).collect::<Vec<_>>());
    trails
        .filter(|vertices| vertices.len() > 1)
        .map(|vertices| Walk { vertices, is_by_edges: true })
        .collect()
}

fn start_of(sorted: &[(usize, usize)], vertex: usize) -> usize {
    sorted.partition_point(|&(other, _)| other < vertex)
}
