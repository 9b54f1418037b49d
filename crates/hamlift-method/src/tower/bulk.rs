//! Chooses many splices at once.
//!
//! A splice whose cuts all lie on different rings joins them into one, whichever way they run. So such splices need
//! not be made one by one to see what they do.

use std::collections::BTreeSet;

use super::{
    level::Tower,
    pattern::Placed,
    rings::{End, Join, Rings},
};

/// So many rings are left for splices that are chosen with care.
pub(super) const FEW_RINGS: usize = 24;

/// The joins of one splice.
pub(super) type Splice = Vec<Join>;

/// One end of each edge that a splice cuts.
pub(super) fn cuts(splice: &Splice) -> impl Iterator<Item = End> {
    splice.iter().step_by(2).map(|join| join.from.clone())
}

/// Splices that have been chosen, and not yet made.
#[derive(Clone)]
pub(super) struct Bulk<'a> {
    rings: &'a Rings,
    leaders: Leaders,
    left: usize,
    taken: BTreeSet<End>,
    joins: Vec<Join>,
}

impl<'a> Bulk<'a> {
    pub(super) fn new(rings: &'a Rings) -> Self {
        Self {
            rings,
            leaders: Leaders::new(rings),
            left: rings.count(),
            taken: BTreeSet::new(),
            joins: Vec::new(),
        }
    }

    /// The rings that the splices leave.
    pub(super) fn left(&self) -> usize {
        self.left
    }

    /// Takes each lift of `placed` that cuts no ring twice, and says whether there was one.
    pub(super) fn take_lifts(&mut self, tower: &Tower, placed: &Placed) -> bool {
        let before = self.left;
        for set in tower.above()[0].images().filter(|set| placed.closes(set)) {
            if self.left > FEW_RINGS
                && let Some(cut) = self.different_rings(placed.cuts(set))
            {
                self.take(placed.joins(tower.moves, set), &cut);
            }
        }
        self.left < before
    }

    /// Takes those of `bridges` that it takes to connect the `stuck` rings, and says whether there was one.
    ///
    /// A bridge meets several of those, but cuts one of them more than once, and so splits off as many as it merges.
    /// Made before the splices that built that ring, it has no such fault.
    pub(super) fn take_bridges(&mut self, stuck: &Rings, bridges: Vec<Splice>) -> bool {
        let (before, mut connected) = (self.left, Leaders::new(stuck));
        for bridge in bridges {
            let met: Vec<usize> =
                cuts(&bridge).filter_map(|end| Some(connected.of(stuck.ring_at(&end)?))).collect();
            if met.iter().any(|&ring| ring != met[0])
                && let Some(cut) = self.different_rings(cuts(&bridge))
            {
                connected.join(&met);
                self.take(bridge, &cut);
            }
        }
        self.left < before
    }

    fn take(&mut self, splice: Splice, cut: &[usize]) {
        self.leaders.join(cut);
        self.left -= cut.len() - 1;
        self.taken.extend(splice.iter().map(|join| join.from.clone()));
        self.joins.extend(splice);
    }

    fn different_rings(&mut self, cuts: impl Iterator<Item = End>) -> Option<Vec<usize>> {
        let mut found = Vec::new();
        for end in cuts {
            let ring = self.leaders.of(self.rings.ring_at(&end)?);
            if found.contains(&ring) || self.taken.contains(&end) {
                return None;
            }
            found.push(ring);
        }
        Some(found)
    }

    pub(super) fn spliced(self) -> Rings {
        self.rings.spliced(self.joins).expect("no edge is cut twice")
    }
}

/// By ring, another that it has been joined to, or itself.
#[derive(Clone)]
struct Leaders(Vec<usize>);

impl Leaders {
    fn new(rings: &Rings) -> Self {
        Self((0..rings.count()).collect())
    }

    fn of(&mut self, mut ring: usize) -> usize {
        while self.0[ring] != ring {
            self.0[ring] = self.0[self.0[ring]];
            ring = self.0[ring];
        }
        ring
    }

    fn join(&mut self, leaders: &[usize]) {
        leaders.iter().for_each(|&leader| self.0[leader] = leaders[0]);
    }
}
