//! One iteration of IDA*, guided by pattern databases.
//!
//! Plain depth-first search would wait for memory at every node and guess wrong at every other branch.
//! This one expands a batch of nodes from the top of its stack, and passes all the children through
//! one stage after another in loops without branches, so that the processor overlaps the reads.
//!
//! A node has no link to its parent, and remembers only its first 16 moves. So when the goal is met further
//! down, those moves are kept, and the search starts again from where they end.

use std::{mem, ops::ControlFlow};

use super::{
    Database, Node,
    graph::Vertex,
    lookup::{Lookups, Stage},
};
use crate::{byte, solve::grid::nibble};

/// The nodes that are expanded together.
const BATCH: usize = 64;

/// For the children of a batch, since no node has more than 15. An index is taken modulo this power of two,
/// which changes nothing and spares a check of bounds.
const ROOM: usize = BATCH * 16;

/// A few milliseconds of work.
const BATCHES_PER_TURN: usize = 512;

/// The moves that fit in a node's `path`.
const REMEMBERED: u8 = 16;

/// How far an iteration has come.
pub(in crate::solve) enum Outcome {
    /// The blank's cell after each move of a solution within the bound.
    Found(Vec<u8>),
    /// There is no solution within the bound.
    Exhausted,
    /// There is more to search.
    Paused,
}

/// A node whose places and bounds are still its parent's, until the stages have passed over it.
#[derive(Clone, Copy, Default)]
struct Child {
    node: Node,
    /// The move that made it, and the tile that stood where the blank is.
    code: [u8; 2],
    tile: u8,
    /// Its vertex in the present stage's table, and the entry there.
    vertex: Vertex,
    entry: u8,
}

/// A search for a solution of at most `bound` moves, which can pause.
pub(in crate::solve) struct Search {
    /// The moves that are settled.
    prefix: Vec<u8>,
    /// The nodes that they lead to.
    roots: Vec<Node>,
    /// The moves that are left after them.
    bound: u8,
    stack: Vec<Node>,
    children: Box<[Child; ROOM]>,
}

impl Search {
    pub(in crate::solve) fn new(database: &Database, homes: &[u8], bound: usize) -> Self {
        let mut roots = database.roots(homes);
        roots.retain(|root| root.bound() <= bound);
        let children = Box::new([Child::default(); ROOM]);
        Self { prefix: Vec::new(), stack: roots.clone(), roots, bound: byte(bound), children }
    }

    /// Searches for a few milliseconds, adding the nodes it generates to `nodes`.
    pub(in crate::solve) fn resume(&mut self, database: &Database, nodes: &mut u64) -> Outcome {
        let lookups = Lookups::new(database);
        for _ in 0..BATCHES_PER_TURN {
            if self.stack.is_empty() {
                return Outcome::Exhausted;
            }
            match self.expand(database, nodes) {
                ControlFlow::Continue(children) => self.sift(&lookups, children),
                ControlFlow::Break(goal) => {
                    self.restart_towards(&goal, database, &lookups);
                    if self.bound == 0 {
                        return Outcome::Found(mem::take(&mut self.prefix));
                    }
                }
            }
        }
        Outcome::Paused
    }

    /// Makes the children of a batch and counts them, or breaks off with the goal.
    fn expand(&mut self, database: &Database, nodes: &mut u64) -> ControlFlow<Node, usize> {
        let first = self.stack.len().saturating_sub(BATCH);
        let mut count = 0;
        let mut generated = *nodes;
        for parent in self.stack.drain(first..) {
            // Where the next move goes in the path, or 0 once that is full.
            let next_nibble = 1u64.unbounded_shl(4 * u32::from(parent.depth));
            for slide in database.grid.slides(parent.stance) {
                let child = &mut self.children[count % ROOM];
                child.node = Node {
                    tiles: slide.apply(parent.tiles),
                    path: parent.path | (next_nibble * u64::from(slide.after.cell())),
                    stance: slide.after,
                    depth: parent.depth + 1,
                    ..parent
                };
                child.code = slide.code;
                child.tile = byte(nibble(parent.tiles, slide.after.blank()));
                count += 1;
                generated += 1;
                if child.node.tiles == database.goal {
                    *nodes = generated;
                    return ControlFlow::Break(child.node);
                }
            }
        }
        *nodes = generated;
        ControlFlow::Continue(count)
    }

    /// Stacks those of the first `count` children that every stage lets through.
    fn sift(&mut self, lookups: &Lookups, mut count: usize) {
        let mut alive = [0; ROOM];
        alive[..count].iter_mut().zip(0..).for_each(|(place, child)| *place = child);
        for (number, stage) in lookups.stages.iter().enumerate() {
            self.read(stage, &alive[..count]);
            count = self.prune(stage, number, &mut alive, count);
        }
        self.stack.extend(alive[..count].iter().map(|&child| self.children[usize::from(child) % ROOM].node));
    }

    /// Finds every vertex before any entry, so that no read of the table waits for another.
    #[inline]
    fn read(&mut self, stage: &Stage, alive: &[u16]) {
        for &child in alive {
            let child = &mut self.children[usize::from(child) % ROOM];
            child.vertex = stage.of_tile(child.tile.into()).follow(&child.node, child.code);
        }
        for &child in alive {
            let child = &mut self.children[usize::from(child) % ROOM];
            child.entry = stage.of_tile(child.tile.into()).entry(child.vertex);
        }
    }

    /// Moves to the front of `alive` the children that can still meet the bound, and counts them.
    #[inline]
    fn prune(&mut self, stage: &Stage, number: usize, alive: &mut [u16; ROOM], count: usize) -> usize {
        let mut kept = 0;
        for at in 0..count {
            let child = alive[at % ROOM];
            let Child { node, tile, vertex, entry, .. } = &mut self.children[usize::from(child) % ROOM];
            stage.of_tile((*tile).into()).arrive(node, number, *vertex, *entry);
            // Written always and kept only sometimes, which takes no branch.
            alive[kept % ROOM] = child;
            kept += usize::from(node.bounds[number] <= self.bound - node.depth);
        }
        kept
    }

    /// Settles the moves that `goal` remembers, and starts again from where they end.
    fn restart_towards(&mut self, goal: &Node, database: &Database, lookups: &Lookups) {
        let known = goal.depth.min(REMEMBERED);
        for cell in (0..known.into()).map(|depth| nibble(goal.path, depth)) {
            let step = |node: &Node| {
                let slides = database.grid.slides(node.stance);
                Some(lookups.child(node, slides.iter().find(|slide| slide.after.blank() == cell)?))
            };
            self.roots = self.roots.iter().filter_map(step).collect();
            self.prefix.push(byte(cell));
        }
        debug_assert!(!self.roots.is_empty(), "some root led to the goal");
        self.bound = goal.depth - known;
        self.stack.clone_from(&self.roots);
    }
}
