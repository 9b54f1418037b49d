//! A good solution at once, by beam search.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{Database, Node, lookup::Lookups};
use crate::{
    byte,
    solve::{
        Metric,
        grid::{Stance, blank_of},
    },
};

/// No board of 16 cells needs nearly as many moves.
const DEEPEST: usize = 300;

impl Database {
    /// The blank's cells along a short solution in `metric`, found by keeping the `width` most
    /// promising positions of each depth. The tables must be for the single-tile metric.
    pub(in crate::solve) fn beam(&self, homes: &[u8], metric: Metric, width: usize) -> Option<Vec<u8>> {
        let lookups = Lookups::new(self);
        let mut level = self.roots(homes);
        let start = level[0].tiles;
        // A node's `path` holds the tiles of its parent here.
        let mut parents = HashMap::<u64, u64, FixedState>::default();
        parents.insert(start, start);
        let mut by_score: Vec<Vec<Node>> = vec![Vec::new(); 512];
        for _ in 0..DEEPEST {
            if parents.contains_key(&self.goal) {
                let back = std::iter::successors(Some(self.goal), |tiles| Some(parents[tiles]));
                let blank = |tiles| byte(blank_of(tiles));
                let mut cells: Vec<u8> = back.take_while(|&tiles| tiles != start).map(blank).collect();
                cells.reverse();
                return Some(cells);
            }
            for parent in level.drain(..) {
                for first in self.grid.slides(parent.stance) {
                    let (mut node, mut slide) = (Node { path: parent.tiles, ..parent }, Some(first));
                    while let Some(step) = slide {
                        node = lookups.child(&node, step);
                        by_score[usize::from(node.bounds[0]) + usize::from(node.bounds[1])].push(node);
                        let onward = self.grid.slides(Stance::new(node.stance.blank(), node.stance.blank()));
                        slide =
                            onward.iter().find(|s| metric == Metric::Mtm && s.direction == step.direction);
                    }
                }
            }
            for node in by_score.iter_mut().flat_map(|nodes| nodes.drain(..)) {
                if level.len() < width && !parents.contains_key(&node.tiles) {
                    parents.insert(node.tiles, node.path);
                    level.push(node);
                }
            }
        }
        None
    }
}
