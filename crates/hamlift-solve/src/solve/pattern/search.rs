//! One iteration of IDA*, guided by pattern databases.
//!
//! Plain depth-first search would wait for memory at every node and guess wrong at every other branch.
//! This one expands a batch of nodes from the top of its stack, and passes all the children through
//! one table after another in loops without branches, so that the processor overlaps the reads.

use super::{Database, Node, table};
use crate::solve::{
    Metric,
    grid::{Slide, nibble},
};

const BATCH: usize = 64;

/// No node has more than 15 children.
const ROOM: usize = BATCH * 16;

/// A table and its graph, laid out for the inner loop.
#[derive(Clone, Copy, Default)]
struct Lookup<'a> {
    slot: usize,
    mirrored: usize,
    edges: &'a [u32],
    stride: usize,
    rearranged: &'a [u16],
    orders: usize,
    bytes: &'a [u8],
    width: usize,
    implied: u8,
}

impl Lookup<'_> {
    /// The vertex after a move.
    #[inline]
    fn follow(&self, place: u32, code: [u8; 2]) -> u32 {
        let edge = self.edges[(place >> 16) as usize * self.stride + usize::from(code[self.mirrored & 1])];
        let order = self.rearranged[(edge & 0xffff) as usize * self.orders + (place & 0x3fff) as usize];
        edge & !0xffff | u32::from(order)
    }

    #[inline]
    fn entry(&self, vertex: u32) -> u8 {
        table::entry(
            self.bytes,
            (vertex >> 16) as usize * self.width,
            (vertex & 0xffff) as usize,
            self.implied,
        )
    }

    /// Moves `node` to `vertex`, and mends its bound by the change of −1, 0 or 1 in the residue.
    #[inline]
    fn arrive(&self, node: &mut Node, stage: usize, vertex: u32, entry: u8) {
        let before = (node.places[self.slot] >> 14) as u8 & 3;
        let residue = table::residue(entry, before, self.implied);
        node.bounds[stage] = node.bounds[stage].wrapping_add((residue + 5 - before) & 3).wrapping_sub(1);
        node.places[self.slot] = vertex | u32::from(residue) << 14;
    }
}

/// For each stage and each tile, the table that the tile's move changes.
pub(super) struct Lookups<'a>(Vec<[Lookup<'a>; 16]>);

impl<'a> Lookups<'a> {
    pub(super) fn new(database: &'a Database) -> Self {
        let stages = database.slots.iter().map(|slot| slot.stage + 1).max().unwrap_or(0);
        let mut lookups = vec![[Lookup::default(); 16]; stages];
        for (i, slot) in database.slots.iter().enumerate() {
            let (table, graph) = &database.tables[slot.table];
            let graph = &database.graphs[*graph];
            for tile in (0..16).filter(|&tile| slot.labels[tile] != 0 || database.plan.metric == Metric::Mtm)
            {
                lookups[slot.stage][tile] = Lookup {
                    slot: i,
                    mirrored: slot.mirrored.into(),
                    edges: &graph.edges,
                    stride: graph.stride,
                    rearranged: &graph.rearranged,
                    orders: graph.orders,
                    bytes: &table.bytes,
                    width: table.width,
                    implied: table.implied,
                };
            }
        }
        Self(lookups)
    }

    /// One child, outside a batch.
    pub(super) fn child(&self, parent: &Node, slide: &Slide) -> Node {
        let mut node = Node { tiles: slide.apply(parent.tiles), stance: slide.after, ..*parent };
        for (stage, lookups) in self.0.iter().enumerate() {
            let lookup = &lookups[nibble(parent.tiles, slide.after.blank())];
            let vertex = lookup.follow(node.places[lookup.slot], slide.code);
            lookup.arrive(&mut node, stage, vertex, lookup.entry(vertex));
        }
        node
    }
}

/// How far an iteration has come.
pub(in crate::solve) enum Outcome {
    /// The blank's cell after each move of a solution within the bound.
    Found(Vec<u8>),
    /// There is no solution within the bound.
    Exhausted,
    /// There is more to search.
    Paused,
}

#[derive(Clone, Copy, Default)]
struct Child {
    node: Node,
    vertex: u32,
    code: [u8; 2],
    tile: u8,
    entry: u8,
}

/// A search for a solution of at most `bound` moves, which can pause.
pub(in crate::solve) struct Search {
    roots: Vec<Node>,
    stack: Vec<Node>,
    bound: u8,
    /// The moves that lead to `roots`.
    prefix: Vec<u8>,
    children: Box<[Child; ROOM]>,
}

impl Search {
    pub(in crate::solve) fn new(database: &Database, homes: &[u8], bound: usize) -> Self {
        let mut roots = database.roots(homes);
        roots.retain(|root| root.bound() <= bound);
        let children = Box::new([Child::default(); ROOM]);
        Self { stack: roots.clone(), roots, bound: bound as u8, prefix: Vec::new(), children }
    }

    /// Searches for a few milliseconds, adding the nodes it generates to `nodes`.
    pub(in crate::solve) fn resume(&mut self, database: &Database, nodes: &mut u64) -> Outcome {
        let lookups = Lookups::new(database);
        for _ in 0..512 {
            if self.stack.is_empty() {
                return Outcome::Exhausted;
            }
            match self.expand(database, nodes) {
                Ok(count) => self.sift(&lookups, count),
                Err(goal) if self.trace(database, &lookups, &goal) => {
                    return Outcome::Found(std::mem::take(&mut self.prefix));
                }
                Err(_) => {}
            }
        }
        Outcome::Paused
    }

    /// Makes the children of a batch, and returns their number, or else the goal.
    fn expand(&mut self, database: &Database, nodes: &mut u64) -> Result<usize, Node> {
        let first = self.stack.len().saturating_sub(BATCH);
        let mut count = 0;
        for parent in self.stack.drain(first..) {
            let unit = 1u64.unbounded_shl(4 * u32::from(parent.depth));
            for slide in database.grid.slides(parent.stance) {
                let to = slide.after.blank();
                let child = &mut self.children[count % ROOM];
                child.node = Node {
                    tiles: slide.apply(parent.tiles),
                    path: parent.path | (unit * to as u64),
                    stance: slide.after,
                    depth: parent.depth + 1,
                    ..parent
                };
                (child.code, child.tile) = (slide.code, nibble(parent.tiles, to) as u8);
                count += 1;
                if child.node.tiles == database.goal {
                    *nodes += count as u64;
                    return Err(child.node);
                }
            }
        }
        *nodes += count as u64;
        Ok(count)
    }

    /// Stacks the children that every table lets through.
    fn sift(&mut self, lookups: &Lookups, mut count: usize) {
        let mut alive = [0u16; ROOM];
        alive[..count].iter_mut().zip(0..).for_each(|(entry, i)| *entry = i);
        for (stage, lookups) in lookups.0.iter().enumerate() {
            for &i in &alive[..count] {
                let child = &mut self.children[usize::from(i) % ROOM];
                let lookup = &lookups[usize::from(child.tile & 15)];
                child.vertex = lookup.follow(child.node.places[lookup.slot], child.code);
            }
            for &i in &alive[..count] {
                let child = &mut self.children[usize::from(i) % ROOM];
                child.entry = lookups[usize::from(child.tile & 15)].entry(child.vertex);
            }
            let mut kept = 0;
            for at in 0..count {
                let i = alive[at % ROOM];
                let Child { node, vertex, tile, entry, .. } = &mut self.children[usize::from(i) % ROOM];
                lookups[usize::from(*tile & 15)].arrive(node, stage, *vertex, *entry);
                alive[kept % ROOM] = i;
                kept += usize::from(node.bounds[stage] <= self.bound - node.depth);
            }
            count = kept;
        }
        self.stack.extend(alive[..count].iter().map(|&i| self.children[usize::from(i) % ROOM].node));
    }

    /// Takes the moves that `goal` remembers. If they are not all, restarts from where they end.
    fn trace(&mut self, database: &Database, lookups: &Lookups, goal: &Node) -> bool {
        let known = usize::from(goal.depth.min(16));
        let mut nodes = std::mem::take(&mut self.roots);
        for to in (0..known).map(|i| nibble(goal.path, i)) {
            let step = |node: &Node| {
                let slide =
                    database.grid.slides(node.stance).iter().find(|slide| slide.after.blank() == to)?;
                Some(lookups.child(node, slide))
            };
            nodes = nodes.iter().filter_map(step).collect();
            self.prefix.push(to as u8);
        }
        self.bound = goal.depth - known as u8;
        self.stack.clone_from(&nodes);
        self.roots = nodes;
        self.bound == 0
    }
}
