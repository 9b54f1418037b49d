//! Which splice to make next.

use std::cell::OnceCell;

use hamlift_base::Count;
use hamlift_kernel::{Perm, Point};

use super::{
    bulk::{Splice, cuts},
    forecast::{free_levels, merges_ahead},
    level::Tower,
    pattern::Pattern,
    preview::Preview,
    rings::Rings,
};

/// The cuts that it usually takes to merge one ring, which is how a ring that is left over is priced.
const CUTS_PER_RING: f64 = 2.0;
/// Some level ahead needs one merge, so a splice that leaves about that many cannot be bettered.
const FEWEST_MERGES: f64 = 1.1;
/// The lifts of one pattern that are offered. They differ less than those of another pattern would.
const OFFERS_PER_PATTERN: usize = 2;
/// Placing a power costs far more than judging one of its lifts.
const OFFERS_PER_POWER: usize = 24;
/// With so many, it pays to know which sheets lie wholly on the longest ring.
const MANY_SHEETS: usize = 100;
/// The bridges that are kept for each ring. Some will not do.
const BRIDGES_PER_RING: usize = 2;

/// The best splice that has been offered so far.
pub(super) struct Choice<'a> {
    pub(super) rings: &'a Rings,
    /// Offers still to be heard.
    pub(super) wanted: usize,
    per_pattern: usize,
    /// Most splices are found without it.
    preview: OnceCell<Preview<'a>>,
    /// What it saves to need no splice at all, where one long splice merges any number of rings.
    cuts_per_level: f64,
    /// With its price in cuts: its own, and those that it leaves to be made.
    best: Option<(f64, Rings)>,
    /// Splices that meet several rings and leave no fewer, and by ring how many more of those are wanted.
    bridges: Vec<Splice>,
    lacking: Vec<usize>,
}

impl<'a> Choice<'a> {
    pub(super) fn of_relations(rings: &'a Rings, wanted: usize) -> Self {
        let lacking = vec![BRIDGES_PER_RING; rings.count()];
        Self {
            rings,
            wanted,
            per_pattern: OFFERS_PER_PATTERN,
            preview: OnceCell::new(),
            cuts_per_level: 0.0,
            best: None,
            bridges: Vec::new(),
            lacking,
        }
    }

    /// Among powers of which the shortest has so many `cuts`.
    pub(super) fn of_powers(rings: &'a Rings, cuts: usize) -> Self {
        let (per_pattern, lacking) = (OFFERS_PER_POWER, vec![0; rings.count()]);
        Self { per_pattern, cuts_per_level: cuts as f64, lacking, ..Self::of_relations(rings, usize::MAX) }
    }

    /// The rings that the best splice leaves.
    pub(super) fn best(&self) -> Option<&Rings> {
        self.best.as_ref().map(|(_, rings)| rings)
    }

    pub(super) fn preview(&self) -> &Preview<'a> {
        self.preview.get_or_init(|| Preview::new(self.rings))
    }

    /// Whether each ring has the bridges that it needs.
    pub(super) fn is_bridged(&self) -> bool {
        self.lacking.iter().all(|&lacking| lacking == 0)
    }

    /// Fewer rings, or else the bridges between them.
    pub(super) fn outcome(self) -> Result<Rings, Vec<Splice>> {
        self.best.map(|(_, rings)| rings).ok_or(self.bridges)
    }

    /// Hears the lifts of a pattern on the first so many `sheets`, and says whether one leaves fewer rings.
    pub(super) fn hear(
        &mut self,
        tower: &Tower,
        pattern: &Pattern,
        relabelling: &Perm,
        sheets: usize,
    ) -> bool {
        let Some(placed) = pattern.at(tower, relabelling) else { return false };
        let (rings, wanted) = (self.rings, self.wanted);
        // Most lifts stay within one ring, which is far cheaper to see than what they do to it.
        let meets_two_rings = |set: &[Point]| {
            let mut cut = placed.cuts(set).map(|end| rings.ring_at(&end));
            cut.next().is_some_and(|first| cut.any(|ring| ring != first))
        };
        let has_many_sheets = sheets > rings.count() + MANY_SHEETS;
        for set in tower.above()[0].images().take(sheets).filter(|set| placed.closes(set)) {
            if has_many_sheets && !self.preview().may_part(placed.sheets(set)) || !meets_two_rings(set) {
                continue;
            }
            self.hear_splice(tower, placed.joins(tower.moves, set));
            if wanted - self.wanted >= wanted.min(self.per_pattern) {
                break;
            }
        }
        self.wanted < wanted
    }

    /// It must meet two rings. If it has only two cuts, it merges them.
    fn hear_splice(&mut self, tower: &Tower, splice: Splice) {
        if cuts(&splice).nth(2).is_some() {
            // A tiny ring may have no splice but the one that made it.
            let tiny = Count::of(2 * tower.first.length()).min(tower.length() / 2);
            let Some(after) = self.preview().after(&splice).filter(|after| after.shortest >= tiny) else {
                return;
            };
            if after.count >= self.rings.count() {
                return self.keep_bridge(splice);
            }
        }
        if let Some(after) = self.rings.spliced(splice) {
            self.offer(tower, after);
        }
    }

    fn keep_bridge(&mut self, splice: Splice) {
        let met: Vec<usize> = cuts(&splice).filter_map(|end| self.rings.ring_at(&end)).collect();
        if met.iter().any(|&ring| self.lacking[ring] > 0) {
            met.iter().for_each(|&ring| self.lacking[ring] = self.lacking[ring].saturating_sub(1));
            self.bridges.push(splice);
        }
    }

    fn offer(&mut self, tower: &Tower, rings: Rings) {
        self.wanted -= 1;
        let ahead = match rings.count() {
            1 => {
                let (above, voltage) = (&tower.above()[1..], rings.voltage());
                let merges = merges_ahead(above, &voltage);
                if self.cuts_per_level == 0.0 && merges < FEWEST_MERGES {
                    self.wanted = 0;
                }
                CUTS_PER_RING * merges - self.cuts_per_level * free_levels(above, &voltage) as f64
            }
            // Its last merge is still to be chosen, and may be expected to leave a ring or two.
            count => CUTS_PER_RING * (count + 1) as f64 + 2.0 * self.cuts_per_level,
        };
        let price = rings.intervals() as f64 + ahead;
        if self.best.as_ref().is_none_or(|&(best, _)| price < best) {
            self.best = Some((price, rings));
        }
    }
}
