//! One level: lift the cycle below, and splice its rings into one.

use hamlift_group::{Perm, Point};
use oorandom::Rand32;

use super::{
    first::Place,
    forecast::merges_ahead,
    level::{Level, Tower},
    moves::Moves,
    pattern::{Pattern, random_relabelling},
    pick,
    rings::Rings,
    stock::Stock,
    survey::Survey,
};
use crate::{Control, Result};

/// Patterns from stock that are tried before each survey.
const TRIES: usize = 32;
/// The cuts that it usually takes to merge one ring, which is how a ring that is left over is priced.
const CUTS_PER_RING: f64 = 2.0;
/// The lifts of one pattern that are offered. They differ less than those of another pattern would.
const OFFERS_PER_PATTERN: usize = 2;
/// The work between two reports of progress.
const WORK_PER_REPORT: usize = 10_000;

/// How hard a level is worked at. Work is counted in vertices surveyed, so one seed gives one answer everywhere.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The splices that a level's last is chosen from, for the sake of the next level.
    offers: usize,
    /// The work spent before each level on looking for short patterns.
    scouting: usize,
    /// The work after which a splice is given up.
    patience: usize,
}

impl Effort {
    /// For a first tower, when so many have stuck.
    pub(super) fn after(moves: &Moves, failures: u32) -> Self {
        // A survey's trees grow with the square of the number of moves.
        let patience = (30_000 + 200 * moves.count().min(100).pow(2)) << failures.min(6);
        Self { offers: 8, scouting: 300, patience }
    }

    pub(super) fn to_shorten(moves: &Moves) -> Self {
        Self { offers: 8, scouting: 10_000, ..Self::after(moves, 0) }
    }
}

/// Builds the levels on one first level.
pub(super) struct Climber {
    rng: Rand32,
    stock: Stock,
    effort: Effort,
    pub(super) work: usize,
}

impl Climber {
    pub(super) fn new(seed: u64, effort: Effort) -> Self {
        Self { rng: Rand32::new(seed), stock: Stock::default(), effort, work: 0 }
    }

    /// Stocks up for the next level on patterns that are no longer than the shortest known. Without this, a
    /// long pattern that always helps would be used for ever.
    pub(super) fn scout(&mut self, tower: &Tower) {
        self.stock.review(tower);
        let most_cuts = self.stock.fewest_cuts().unwrap_or(2);
        let (mut found, limit) = (Vec::new(), self.work + self.effort.scouting);
        while self.work < limit {
            let (mut survey, _) = self.random_survey(tower);
            while self.work + survey.size() < limit && survey.fewest_cuts_ahead() <= most_cuts {
                let Some(walks) = survey.expand() else { break };
                let short = walks.into_iter().filter(|walk| walk.len() <= 2 * most_cuts);
                found.extend(
                    short.filter_map(|walk| survey.pattern(walk)).inspect(|p| self.work += 4 * p.cuts()),
                );
            }
            self.work += survey.size();
        }
        found.into_iter().for_each(|pattern| self.stock.offer(pattern));
    }

    /// The next level, unless the rings of its `lift` resist.
    pub(super) fn level(
        &mut self,
        tower: &Tower,
        lift: &Rings,
        control: &mut Control,
    ) -> Result<Option<Level>> {
        let mut rings = lift.clone();
        while rings.count() > 1 {
            let Some(fewer) = self.merge(tower, &rings, control)? else { return Ok(None) };
            rings = fewer;
        }
        Ok(Some(rings.level()))
    }

    /// Fewer rings, by one splice. It tries the stock and surveys in turn, further and further afield.
    fn merge(&mut self, tower: &Tower, rings: &Rings, control: &mut Control) -> Result<Option<Rings>> {
        let is_last = rings.count() <= 2 && tower.top() + 2 < tower.height();
        let wanted = if is_last { self.effort.offers } else { 1 };
        // A small quotient is soon seen whole.
        let vertices = tower.length() * tower.moves.sheets[tower.depth()].len() as u64;
        let patience = (vertices * 50).at_most(self.effort.patience as u64) as usize;
        let began = self.work;
        let mut choice = Choice { rings, wanted, best: None };
        while choice.best.is_none() && self.work - began < patience {
            report(tower, control)?;
            self.try_stock(tower, &mut choice);
            let reach = (8 * tower.moves.count()).max((self.work - began) / 4);
            self.survey(tower, &mut choice, reach, control)?;
        }
        Ok(choice.best.map(|(_, rings)| rings))
    }

    fn try_stock(&mut self, tower: &Tower, choice: &mut Choice) {
        for _ in 0..TRIES + choice.wanted {
            let Some(entry) = self.stock.draw(&mut self.rng).filter(|_| choice.wanted > 0) else { return };
            self.work += work_of(tower, &entry.pattern);
            let relabelling = entry.pattern.relabelling(tower, &mut self.rng);
            let helped = relabelling.is_some_and(|k| choice.hear(tower, &entry.pattern, &k));
            entry.misses = if helped { 0 } else { entry.misses + 1 };
        }
    }

    fn random_survey<'a>(&mut self, tower: &'a Tower) -> (Survey<'a>, Perm) {
        let relabelling = random_relabelling(tower, &mut self.rng, |_| true).expect("every point is allowed");
        let start = Place::new(pick(&mut self.rng, tower.first.length()));
        (Survey::new(tower, start, &relabelling), relabelling)
    }

    /// Unless there is a splice already, surveys from a random edge until there is, or `reach` work is done.
    fn survey(
        &mut self,
        tower: &Tower,
        choice: &mut Choice,
        reach: usize,
        control: &mut Control,
    ) -> Result<()> {
        if choice.best.is_some() {
            return Ok(());
        }
        let room =
            usize::try_from(control.memory() / Survey::BYTES_PER_NODE).expect("a limit fits in memory");
        let (mut survey, relabelling) = self.random_survey(tower);
        let (mut tried, mut reported) = (0, 0);
        while choice.best.is_none() && survey.size() + tried < reach.min(room) {
            let Some(walks) = survey.expand() else { break };
            let mut patterns = walks.into_iter().filter_map(|walk| survey.pattern(walk));
            let helps = |pattern: &Pattern| {
                tried += work_of(tower, pattern);
                choice.hear(tower, pattern, &relabelling)
            };
            patterns.find(helps).into_iter().for_each(|pattern| self.stock.insist(pattern));
            if survey.size() + tried > reported + WORK_PER_REPORT {
                reported = survey.size() + tried;
                report(tower, control)?;
            }
        }
        self.work += survey.size() + tried;
        Ok(())
    }
}

/// The best splice that has been offered so far.
struct Choice<'a> {
    rings: &'a Rings,
    /// Offers still to be heard.
    wanted: usize,
    /// With its price in cuts: its own, and those that it leaves to be made.
    best: Option<(f64, Rings)>,
}

impl Choice<'_> {
    /// Hears the lifts of a pattern that leave fewer rings, and says whether there was one.
    fn hear(&mut self, tower: &Tower, pattern: &Pattern, relabelling: &Perm) -> bool {
        let Some(placed) = pattern.at(tower, relabelling) else { return false };
        let (rings, wanted) = (self.rings, self.wanted);
        // Most lifts stay within one ring, which is far cheaper to see than what they do to it.
        let meets_two_rings = |piece: Point| {
            let cut: Option<Vec<usize>> = placed.cuts(piece).map(|end| rings.ring_at(&end)).collect();
            cut.is_some_and(|cut| cut.iter().any(|&ring| ring != cut[0]))
        };
        let pieces = tower.moves.sheets[tower.depth()].iter().copied();
        let spliced = pieces
            .filter(|&piece| placed.closes(piece) && meets_two_rings(piece))
            .filter_map(|piece| rings.spliced(&placed.joins(piece)));
        let merged = spliced.filter(|after| after.count() < rings.count());
        merged.take(wanted.min(OFFERS_PER_PATTERN)).for_each(|after| self.offer(tower, after));
        self.wanted < wanted
    }

    fn offer(&mut self, tower: &Tower, rings: Rings) {
        let merges = match rings.count() {
            1 => merges_ahead(tower.moves, tower.depth() + 1, &rings.voltage()),
            // Its last merge is still to be chosen, and may be expected to leave a ring or two.
            count => (count + 1) as f64,
        };
        let price = rings.intervals() as f64 + CUTS_PER_RING * merges;
        if self.best.as_ref().is_none_or(|&(best, _)| price < best) {
            self.best = Some((price, rings));
        }
        self.wanted -= 1;
    }
}

/// Naming a vertex takes about as long for each level as a survey takes to reach one.
fn work_of(tower: &Tower, pattern: &Pattern) -> usize {
    2 * pattern.cuts() * (tower.top() + 4)
}

fn report(tower: &Tower, control: &mut Control) -> Result<()> {
    control.report(super::CLIMBING, tower.top() as u64 + 1, tower.height() as u64)
}
