//! The automorphism group of a graph, by McKay's method of singling out vertices and refining.
//!
//! A first path singles out the base, one vertex at a time, until every cell is a single vertex. Then, from the
//! last base vertex to the first, each other vertex of its cell is tried in its place. Nothing canonical is sought.

mod orbits;
mod partition;

use std::ops::Range;

use hamlift_base::{Control, Count, Result};

use self::{
    orbits::Orbits,
    partition::{Partition, Split},
};
use crate::{Graph, Vertex};

/// An automorphism, as each vertex that it moves with its image, in the order of the vertices.
pub type Moves = Vec<[Vertex; 2]>;

/// The automorphism group of a graph.
#[derive(Debug, Clone)]
pub struct Automorphisms {
    /// Only the identity fixes all of these.
    pub base: Vec<Vertex>,
    /// Strong generators: those that fix a first part of the base generate all that does. Each was checked
    /// against the graph's edges.
    pub generators: Vec<Moves>,
    /// The order of the group.
    pub order: Count,
    /// The length of each of its orbits on the vertices.
    pub orbits: Vec<usize>,
}

/// The automorphisms of a simple graph. A refinement takes O(m log n), and most graphs
/// need a few for each generator; some that were built to resist the method need exponentially many.
pub fn automorphisms(graph: &Graph, control: &mut Control) -> Result<Automorphisms> {
    if graph.vertex_count() == 0 {
        return Ok(Automorphisms { base: vec![], generators: vec![], order: Count::of(1), orbits: vec![] });
    }
    let mut search = Search::along_first_path(graph, control)?;
    let mut orbits = Orbits::new(graph.vertex_count());
    let mut base = Vec::new();
    let mut lengths = Vec::new();
    for depth in (0..search.levels.len()).rev() {
        let Level { chosen, cell, .. } = search.levels[depth].clone();
        for place in cell {
            let candidate = search.leaf[place];
            if orbits.together(candidate, chosen) || orbits.is_refuted(candidate, depth) {
                continue;
            }
            let Some(moves) = search.automorphism_to(candidate, depth, control)? else {
                orbits.refute(candidate, depth);
                continue;
            };
            moves.iter().for_each(|&[vertex, image]| orbits.join(vertex, image));
            search.keep(moves, control)?;
        }
        if orbits.length(chosen) > 1 {
            base.push(chosen);
            lengths.push(orbits.length(chosen));
        }
    }
    base.reverse();
    let generators = search.generators;
    Ok(Automorphisms { base, generators, order: Count::product(lengths), orbits: orbits.lengths() })
}

const STAGE: &str = "finding the automorphisms";

/// A step of the first path.
#[derive(Clone)]
struct Level {
    /// The places of the cell that a vertex was taken from.
    cell: Range<usize>,
    chosen: Vertex,
    /// The splits that followed, as a part of the whole list.
    splits: Range<usize>,
}

/// A step of another path: the vertex that stands for the level's chosen one, and those yet to be tried.
struct Branch {
    current: Option<Vertex>,
    untried: Vec<Vertex>,
}

struct Search<'a> {
    graph: &'a Graph,
    partition: Partition<'a>,
    levels: Vec<Level>,
    splits: Vec<Split>,
    /// The order of the vertices at the end of the first path. Its cells at every level are ranges of it.
    leaf: Vec<Vertex>,
    /// By vertex, its place in `leaf`.
    leaf_place: Vec<usize>,
    generators: Vec<Moves>,
    bytes: u64,
}

impl<'a> Search<'a> {
    fn along_first_path(graph: &'a Graph, control: &mut Control) -> Result<Self> {
        let mut partition = Partition::new(graph);
        let mut levels = Vec::new();
        while !partition.is_discrete() {
            control.report(STAGE, 0, 0)?;
            // The largest cell makes for a short base.
            let cell = partition.cells().max_by_key(Range::len).expect("there is a vertex");
            let chosen = partition.order[cell.start];
            let before = partition.splits.len();
            partition.single_out(chosen, None);
            levels.push(Level { cell, chosen, splits: before..partition.splits.len() });
        }
        Ok(Self {
            graph,
            levels,
            splits: partition.splits.clone(),
            leaf: partition.order.clone(),
            leaf_place: partition.place.clone(),
            partition,
            generators: Vec::new(),
            bytes: 0,
        })
    }

    fn keep(&mut self, moves: Moves, control: &Control) -> Result<()> {
        self.bytes += size_of_val(&moves[..]) as u64;
        self.generators.push(moves);
        control.reserve(self.bytes, || "the automorphism group".into())
    }

    /// An automorphism that fixes the base before `depth` and takes the next base vertex to `target`.
    fn automorphism_to(
        &mut self,
        target: Vertex,
        depth: usize,
        control: &mut Control,
    ) -> Result<Option<Moves>> {
        let mut path = vec![Branch { current: None, untried: vec![target] }];
        while let Some(branch) = path.last_mut() {
            control.report(STAGE, self.generators.len() as u64, 0)?;
            branch.current = branch.untried.pop();
            let Some(vertex) = branch.current else {
                path.pop();
                self.drop_equivalents(&mut path);
                continue;
            };
            let splits = self.levels[depth + path.len() - 1].splits.clone();
            self.partition.undo(splits.start);
            if !self.partition.single_out(vertex, Some(&self.splits[..splits.end])) {
                continue;
            }
            // Twins, and the like, are swapped by the first guess, which spares a long way down.
            if (path.len() == 1 || self.partition.is_discrete())
                && let Some(moves) = self.guess()
            {
                return Ok(Some(moves));
            }
            if let Some(next) = self.levels.get(depth + path.len()) {
                path.push(Branch {
                    current: None,
                    untried: self.partition.order[next.cell.clone()].to_vec(),
                });
            }
        }
        Ok(None)
    }

    /// The last vertex of `path` has failed, and so would its images under whatever fixes the earlier ones.
    fn drop_equivalents(&self, path: &mut [Branch]) {
        let Some((last, earlier)) = path.split_last_mut().filter(|(last, _)| !last.untried.is_empty()) else {
            return;
        };
        let fixes_earlier = |moves: &&Moves| {
            let mut vertices = earlier.iter().filter_map(|branch| branch.current);
            vertices.all(|vertex| image(moves, vertex) == vertex)
        };
        let mut orbits = Orbits::new(self.graph.vertex_count());
        for &[vertex, image] in self.generators.iter().filter(fixes_earlier).flatten() {
            orbits.join(vertex, image);
        }
        let failed = last.current.expect("a vertex was being tried");
        last.untried.retain(|&vertex| !orbits.together(vertex, failed));
    }

    /// Maps each cell of the first path onto the present one, moving as few vertices as can be. Once the cells
    /// are single vertices this is the only such map.
    fn guess(&self) -> Option<Moves> {
        let partition = &self.partition;
        let mut moves = Vec::new();
        for cell in partition.cells() {
            let leaving = self.leaf[cell.clone()].iter().filter(|&&v| partition.cell[v] != cell.start);
            let arriving =
                partition.order[cell.clone()].iter().filter(|&&v| !cell.contains(&self.leaf_place[v]));
            moves.extend(leaving.zip(arriving).map(|(&vertex, &image)| [vertex, image]));
        }
        self.keeps_edges(&moves).then(|| {
            moves.sort_unstable();
            moves
        })
    }

    fn keeps_edges(&self, moves: &Moves) -> bool {
        let mut images: Vec<Vertex> = self.graph.vertices().collect();
        for &[vertex, image] in moves {
            images[vertex] = image;
        }
        let mut beside = vec![None; images.len()];
        moves.iter().all(|&[vertex, image]| {
            self.graph.neighbours(image).for_each(|neighbour| beside[neighbour] = Some(image));
            self.graph.neighbours(vertex).all(|neighbour| beside[images[neighbour]] == Some(image))
        })
    }
}

fn image(moves: &Moves, vertex: Vertex) -> Vertex {
    moves.binary_search_by_key(&vertex, |&[moved, _]| moved).map_or(vertex, |index| moves[index][1])
}
