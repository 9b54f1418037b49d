//! Threads the cycles of a 2-factor into one path.

use super::Factor;
use crate::{Dart, Vertex, graph::Side};

/// The search recurses once for each cycle.
const MOST_CYCLES: usize = 1000;
const MOST_ENTRIES: u32 = 1_000_000;

/// One cycle's part of the path: all the way round from `entry` but for the last edge, and then across.
struct Leg {
    entry: Vertex,
    side: Side,
    across: Option<Dart>,
}

/// A depth-first search for an order of the cycles.
struct Threading<'a> {
    factor: &'a Factor<'a>,
    legs: Vec<Leg>,
    /// By cycle.
    entered: Vec<bool>,
    entries_left: u32,
}

impl Factor<'_> {
    /// A Hamiltonian path from one of `starts` that goes round each cycle in turn, if a bounded search finds one.
    pub fn thread(&self, starts: &[Vertex]) -> Option<Vec<Dart>> {
        if self.cycle_count() > MOST_CYCLES {
            return None;
        }
        let entered = vec![false; self.cycle_count()];
        let mut search = Threading { factor: self, legs: Vec::new(), entered, entries_left: MOST_ENTRIES };
        starts.iter().find(|&&start| search.finishes_from(start))?;
        let mut path = Vec::with_capacity(self.graph.vertex_count());
        for Leg { entry, side, across } in search.legs {
            path.extend(self.round(entry, side));
            path.pop();
            path.extend(across);
        }
        Some(path)
    }
}

impl Threading<'_> {
    /// Whether the path can enter a cycle at `entry` and go on through all that are left. If so, the legs say how.
    fn finishes_from(&mut self, entry: Vertex) -> bool {
        if self.entries_left == 0 {
            return false;
        }
        let Factor { graph, links, labels } = self.factor;
        let cycle = labels.of(entry).cycle;
        if self.entered[cycle] {
            return false;
        }
        if self.legs.len() + 1 == self.entered.len() {
            self.legs.push(Leg { entry, side: Side::Ahead, across: None });
            return true;
        }
        self.entries_left -= 1;
        self.entered[cycle] = true;
        let sides: &[Side] = if graph.is_directed() { &[Side::Ahead] } else { &Side::BOTH };
        for &side in sides {
            let last = graph.head(links.dart(entry, side.opposite()));
            for (dart, next) in graph.exits(last, Side::Ahead) {
                self.legs.push(Leg { entry, side, across: Some(dart) });
                if self.finishes_from(next) {
                    return true;
                }
                self.legs.pop();
            }
        }
        self.entered[cycle] = false;
        false
    }
}
