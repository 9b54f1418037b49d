//! Keeps a node's bounds up to date as it moves, with one read of one table for each stage.
//!
//! A *stage* is one lower bound. In the single-tile metric it is the sum over disjoint patterns, of which a
//! move changes only the one that holds the moved tile. In the multi-tile metric each table is a stage.

use super::{
    Database, Node, Place,
    graph::{Moves, Vertex},
    table::Entries,
};
use crate::solve::{
    Metric,
    grid::{Slide, nibble},
};

/// A table and its graph, laid out for the inner loop.
#[derive(Clone, Copy, Default)]
pub(super) struct Lookup<'a> {
    slot: usize,
    is_mirrored: bool,
    moves: Moves<'a>,
    entries: Entries<'a>,
}

impl Lookup<'_> {
    /// The vertex that a move, given by its [`Slide::code`], takes `node` to.
    #[inline]
    pub(super) fn follow(&self, node: &Node, code: [u8; 2]) -> Vertex {
        self.moves.follow(node.places[self.slot].vertex(), code[usize::from(self.is_mirrored)])
    }

    #[inline]
    pub(super) fn entry(&self, vertex: Vertex) -> u8 {
        self.entries.entry(vertex)
    }

    /// Moves `node` to `vertex`, whose entry is `entry`, and mends its bound.
    #[inline]
    pub(super) fn arrive(&self, node: &mut Node, stage: usize, vertex: Vertex, entry: u8) {
        let before = node.places[self.slot].residue();
        let after = self.entries.residue(entry, before);
        // The distance changes by −1, 0 or 1, which its residues modulo 4 tell apart.
        let change_plus_one = (after + 5 - before) % 4;
        debug_assert!(change_plus_one <= 2);
        node.bounds[stage] = node.bounds[stage] + change_plus_one - 1;
        node.places[self.slot] = Place::new(vertex, after);
    }
}

/// For each tile, the table that its move changes.
pub(super) struct Stage<'a>([Lookup<'a>; 16]);

impl<'a> Stage<'a> {
    #[inline]
    pub(super) fn of_tile(&self, tile: usize) -> &Lookup<'a> {
        &self.0[tile % 16]
    }
}

pub(super) struct Lookups<'a> {
    pub(super) stages: Vec<Stage<'a>>,
}

impl<'a> Lookups<'a> {
    pub(super) fn new(database: &'a Database) -> Self {
        let mut stages = Vec::new();
        for (index, slot) in database.slots.iter().enumerate() {
            if slot.stage == stages.len() {
                stages.push(Stage([Lookup::default(); 16]));
            }
            let (table, graph) = database.table_of(slot);
            let lookup = Lookup {
                slot: index,
                is_mirrored: slot.mirrored,
                moves: graph.moves(),
                entries: table.entries(),
            };
            let is_changed_by = |&tile: &usize| slot.labels[tile] != 0 || database.plan.metric == Metric::Mtm;
            (0..16).filter(is_changed_by).for_each(|tile| stages[slot.stage].0[tile] = lookup);
        }
        Self { stages }
    }

    /// One child, outside a batch.
    pub(super) fn child(&self, parent: &Node, slide: &Slide) -> Node {
        let mut node = Node { tiles: slide.apply(parent.tiles), stance: slide.after, ..*parent };
        for (stage, lookups) in self.stages.iter().enumerate() {
            let lookup = lookups.of_tile(nibble(parent.tiles, slide.after.blank()));
            let vertex = lookup.follow(&node, slide.code);
            lookup.arrive(&mut node, stage, vertex, lookup.entry(vertex));
        }
        node
    }
}
