//! An order in which to eliminate the vertices, so that each has few neighbours when its turn comes.

use std::{cmp::Reverse, collections::BinaryHeap};

use foldhash::fast::FixedState;
use hamlift_base::{Control, Result};
use hashbrown::HashSet;

use super::{STAGE, table::MOST_BORDER};
use crate::{Vertex, incidence::Incidence, random::Random};

/// Eliminating a vertex joins all its neighbours to one another.
struct Elimination {
    /// By vertex. A list may still name vertices that are gone.
    neighbours: Vec<Vec<Vertex>>,
    degrees: Vec<usize>,
    is_gone: Vec<bool>,
    /// The lesser end comes first.
    edges: HashSet<[Vertex; 2], FixedState>,
    /// The fewest new edges first, then the fewest neighbours, and then the latest, so that one region grows at a time.
    queue: BinaryHeap<(Reverse<usize>, usize, Vertex)>,
    /// By vertex, the time of its entry in the queue that counts.
    times: Vec<usize>,
    now: usize,
}

/// The order by least fill, unless some vertex would have too many neighbours for a table.
pub(super) fn by_least_fill(
    graph: &Incidence,
    random: &mut Random,
    control: &mut Control,
) -> Result<Option<Vec<Vertex>>> {
    let mut elimination = Elimination::new(graph);
    let mut vertices: Vec<Vertex> = graph.vertices().collect();
    random.shuffle(&mut vertices);
    vertices.into_iter().for_each(|vertex| elimination.enqueue(vertex));
    let mut order = Vec::new();
    while let Some((_, time, vertex)) = elimination.queue.pop() {
        if elimination.times[vertex] == time {
            if order.len().is_multiple_of(256) {
                control.report(STAGE, 0, 0)?;
            }
            elimination.eliminate(vertex);
            order.push(vertex);
        }
    }
    Ok((order.len() == graph.vertex_count()).then_some(order))
}

impl Elimination {
    fn new(graph: &Incidence) -> Self {
        let vertices = graph.vertex_count();
        let mut elimination = Self {
            neighbours: vec![Vec::new(); vertices],
            degrees: vec![0; vertices],
            is_gone: vec![false; vertices],
            edges: HashSet::default(),
            queue: BinaryHeap::new(),
            times: vec![0; vertices],
            now: 0,
        };
        graph.edges().for_each(|edge| elimination.join(graph.ends(edge)));
        elimination
    }

    fn join(&mut self, [a, b]: [Vertex; 2]) {
        if self.edges.insert([a.min(b), a.max(b)]) {
            for (end, other) in [(a, b), (b, a)] {
                self.neighbours[end].push(other);
                self.degrees[end] += 1;
            }
        }
    }

    fn enqueue(&mut self, vertex: Vertex) {
        self.now += 1;
        self.times[vertex] = self.now;
        if self.degrees[vertex] < MOST_BORDER {
            self.neighbours[vertex].retain(|&other| !self.is_gone[other]);
            let is_missing = |&[a, b]: &[Vertex; 2]| !self.edges.contains(&[a.min(b), a.max(b)]);
            let fill = pairs(&self.neighbours[vertex]).filter(is_missing).count();
            let cost = fill * MOST_BORDER + self.degrees[vertex];
            self.queue.push((Reverse(cost), self.now, vertex));
        }
    }

    fn eliminate(&mut self, vertex: Vertex) {
        self.is_gone[vertex] = true;
        let neighbours = std::mem::take(&mut self.neighbours[vertex]);
        pairs(&neighbours).for_each(|pair| self.join(pair));
        for &other in &neighbours {
            self.edges.remove(&[vertex.min(other), vertex.max(other)]);
            self.degrees[other] -= 1;
        }
        neighbours.into_iter().for_each(|other| self.enqueue(other));
    }
}

fn pairs(vertices: &[Vertex]) -> impl Iterator<Item = [Vertex; 2]> {
    vertices.iter().enumerate().flat_map(|(place, &a)| vertices[..place].iter().map(move |&b| [a, b]))
}
