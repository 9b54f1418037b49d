//! One level: lift the cycle below, and splice its rings into one.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Perm, Point};
use oorandom::Rand32;

use super::{
    anneal,
    first::Place,
    forecast::{free_levels, merges_ahead},
    level::{Level, Tower},
    moves::Moves,
    pattern::Pattern,
    pick, powers,
    rings::Rings,
    stock::Stock,
    survey::Survey,
};

/// Patterns from stock that are tried before each survey.
const TRIES: usize = 32;
/// The cuts that it usually takes to merge one ring, which is how a ring that is left over is priced.
const CUTS_PER_RING: f64 = 2.0;
/// The lifts of one pattern that are offered. They differ less than those of another pattern would.
const OFFERS_PER_PATTERN: usize = 2;
/// A smaller first level has few walks, and the splices just above it break most of their powers.
const LEAST_FOR_POWERS: usize = 24;
/// Placing a power costs far more than judging one of its lifts.
const OFFERS_PER_POWER: usize = 24;
/// The work on powers for one splice, in tries of the shortest.
const POWER_TRIES: usize = 300;
/// Once a splice is found among the powers, the work that a better one is worth.
const POWER_WORK: usize = 100_000;
/// The work on short patterns for one splice, once they have run out on a lower level.
const PATIENCE_WITH_POWERS: usize = 1_000;
/// The work of annealing one level, for each vertex below it and in all.
const ANNEALING_PER_VERTEX: u64 = 1_000;
const MOST_ANNEALING: u64 = 10_000_000;
/// So much of that counts as one against the whole search, which would otherwise end at its first failure.
const ANNEALING_PER_WORK: usize = 20;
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
        Self { offers: 20, scouting: 300, patience }
    }

    pub(super) fn to_shorten(moves: &Moves) -> Self {
        Self { offers: 8, scouting: 10_000, ..Self::after(moves, 0) }
    }
}

/// Builds the levels on one first level.
pub(super) struct Climber {
    rng: Rand32,
    stock: Stock,
    /// Listed when the short patterns first run out.
    powers: Option<Stock>,
    effort: Effort,
    pub(super) work: usize,
}

impl Climber {
    pub(super) fn new(seed: u64, effort: Effort) -> Self {
        Self { rng: Rand32::new(seed), stock: Stock::empty(), powers: None, effort, work: 0 }
    }

    /// Stocks up for the next level on patterns that are no longer than the shortest known. Without this, a
    /// long pattern that always helps would be used for ever.
    pub(super) fn scout(&mut self, tower: &Tower) {
        self.stock.review(tower);
        self.powers.iter_mut().for_each(|powers| powers.review(tower));
        let most_cuts = self.stock.fewest_cuts().unwrap_or(2);
        let (mut found, limit) = (Vec::new(), self.work + self.effort.scouting);
        while self.work < limit {
            let (mut survey, _) = self.random_survey(tower);
            while self.work + survey.size() < limit && survey.fewest_cuts_ahead() <= most_cuts {
                let Some(walks) = survey.expand() else { break };
                let short = walks.into_iter().filter(|walk| walk.len() <= 2 * most_cuts);
                found.extend(
                    short.filter_map(|walk| survey.pattern(&walk)).inspect(|p| self.work += 4 * p.cuts()),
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
            let Some(fewer) = self.merge(tower, &rings, control)? else {
                return self.anneal(tower, lift, control);
            };
            rings = fewer;
        }
        Ok(Some(rings.level()))
    }

    fn anneal(&mut self, tower: &Tower, lift: &Rings, control: &mut Control) -> Result<Option<Level>> {
        if !tower.moves.is_directed() {
            return Ok(None);
        }
        let patience = (tower.length() * ANNEALING_PER_VERTEX).at_most(MOST_ANNEALING) as usize;
        let mut left = patience;
        let rings = anneal::merged(tower, lift, &mut left, &mut self.rng, control)?;
        self.work += (patience - left) / ANNEALING_PER_WORK;
        Ok(rings.map(|rings| rings.level()))
    }

    /// Fewer rings, by one splice.
    fn merge(&mut self, tower: &Tower, rings: &Rings, control: &mut Control) -> Result<Option<Rings>> {
        let has_powers = self.powers.is_some();
        let patience = if has_powers { PATIENCE_WITH_POWERS } else { self.effort.patience };
        let mut fewer = self.merge_by_relation(tower, rings, patience, control)?;
        if fewer.is_none() && tower.first.length() >= LEAST_FOR_POWERS {
            fewer = self.merge_by_power(tower, rings, control)?;
        }
        if fewer.is_none() && has_powers {
            fewer = self.merge_by_relation(tower, rings, self.effort.patience, control)?;
        }
        Ok(fewer)
    }

    /// Tries the stock and surveys in turn, further and further afield.
    fn merge_by_relation(
        &mut self,
        tower: &Tower,
        rings: &Rings,
        patience: usize,
        control: &mut Control,
    ) -> Result<Option<Rings>> {
        let wanted = if rings.count() <= 2 { self.offers(tower) } else { 1 };
        // A small quotient is soon seen whole.
        let vertices = tower.length() * tower.above()[0].sheets() as u64;
        let patience = (vertices * 50).at_most(patience as u64) as usize;
        let began = self.work;
        let mut choice =
            Choice { rings, wanted, per_pattern: OFFERS_PER_PATTERN, cuts_per_level: 0.0, best: None };
        while choice.best.is_none() && self.work - began < patience {
            report(tower, control)?;
            for _ in 0..TRIES + choice.wanted {
                self.work += choice.try_from(tower, &mut self.stock, &mut self.rng);
            }
            let reach = (8 * tower.moves.count()).max((self.work - began) / 4);
            self.survey(tower, &mut choice, reach, control)?;
        }
        Ok(choice.best.map(|(_, rings)| rings))
    }

    /// A power cuts so many edges that it may leave any number of rings, and it costs less to try many than to
    /// write a second.
    fn merge_by_power(
        &mut self,
        tower: &Tower,
        rings: &Rings,
        control: &mut Control,
    ) -> Result<Option<Rings>> {
        let offers = self.offers(tower);
        let powers = self.powers.get_or_insert_with(|| {
            let mut powers = powers::stock(tower, &mut self.rng);
            powers.review(tower);
            powers
        });
        let Some(cuts) = powers.fewest_cuts() else { return Ok(None) };
        let mut choice = Choice {
            rings,
            wanted: usize::MAX,
            per_pattern: OFFERS_PER_POWER,
            cuts_per_level: cuts as f64,
            best: None,
        };
        let (began, mut finishes) = (self.work, 0);
        let patience = (POWER_TRIES * work_of(tower, cuts)).max(self.effort.patience);
        while self.work - began < patience {
            report(tower, control)?;
            self.work += choice.try_from(tower, powers, &mut self.rng);
            finishes += usize::from(choice.best.as_ref().is_some_and(|(_, rings)| rings.count() == 1));
            if finishes >= 4 * offers || finishes > 0 && self.work - began > POWER_WORK {
                break;
            }
        }
        Ok(choice.best.map(|(_, rings)| rings))
    }

    /// The splices that a level's last is chosen from.
    fn offers(&self, tower: &Tower) -> usize {
        tower.above().get(1).map_or(1, |later| self.effort.offers.max(later.sheets() / 100))
    }

    fn random_survey<'a>(&mut self, tower: &'a Tower) -> (Survey<'a>, Perm) {
        let depths = tower.first.depth..tower.depth() + 1;
        let relabelling = tower.watches.random_relabelling(depths.clone(), &mut self.rng, |_, _| true);
        let relabelling = relabelling.expect("every image is allowed");
        let start = Place::new(pick(&mut self.rng, tower.first.length()));
        (Survey::new(tower, &tower.watches[depths], start, &relabelling), relabelling)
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
            let mut patterns = walks.into_iter().filter_map(|walk| survey.pattern(&walk));
            let helps = |pattern: &Pattern| {
                tried += work_of(tower, pattern.cuts());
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
    per_pattern: usize,
    /// What it saves to need no splice at all, where one long splice merges any number of rings.
    cuts_per_level: f64,
    /// With its price in cuts: its own, and those that it leaves to be made.
    best: Option<(f64, Rings)>,
}

impl Choice<'_> {
    /// Tries one pattern of `stock` somewhere, if more offers are wanted, and gives the work that took.
    fn try_from(&mut self, tower: &Tower, stock: &mut Stock, rng: &mut Rand32) -> usize {
        let Some(entry) = (self.wanted > 0).then(|| stock.draw(rng)).flatten() else { return 0 };
        let relabelling = entry.pattern.relabelling(tower, rng);
        let helped = relabelling.is_some_and(|k| self.hear(tower, &entry.pattern, &k));
        entry.misses = if helped { 0 } else { entry.misses + 1 };
        work_of(tower, entry.pattern.cuts())
    }

    /// Hears the lifts of a pattern that leave fewer rings, and says whether there was one.
    fn hear(&mut self, tower: &Tower, pattern: &Pattern, relabelling: &Perm) -> bool {
        let Some(placed) = pattern.at(tower, relabelling) else { return false };
        let (rings, wanted) = (self.rings, self.wanted);
        // Most lifts stay within one ring, which is far cheaper to see than what they do to it.
        let meets_two_rings = |set: &[Point]| {
            let cut: Option<Vec<usize>> = placed.cuts(set).map(|end| rings.ring_at(&end)).collect();
            cut.is_some_and(|cut| cut.iter().any(|&ring| ring != cut[0]))
        };
        let spliced = tower.above()[0]
            .images()
            .filter(|set| placed.closes(set) && meets_two_rings(set))
            .filter_map(|set| rings.spliced(placed.joins(tower.moves, set)));
        let merged = spliced.filter(|after| after.count() < rings.count());
        merged.take(wanted.min(self.per_pattern)).for_each(|after| self.offer(tower, after));
        self.wanted < wanted
    }

    fn offer(&mut self, tower: &Tower, rings: Rings) {
        let ahead = match rings.count() {
            1 => {
                let (above, voltage) = (&tower.above()[1..], rings.voltage());
                let saved = self.cuts_per_level * free_levels(above, &voltage) as f64;
                CUTS_PER_RING * merges_ahead(above, &voltage) - saved
            }
            // Its last merge is still to be chosen, and may be expected to leave a ring or two.
            count => CUTS_PER_RING * (count + 1) as f64 + 2.0 * self.cuts_per_level,
        };
        let price = rings.intervals() as f64 + ahead;
        if self.best.as_ref().is_none_or(|&(best, _)| price < best) {
            self.best = Some((price, rings));
        }
        self.wanted -= 1;
    }
}

/// Naming a vertex takes about as long for each level as a survey takes to reach one.
fn work_of(tower: &Tower, cuts: usize) -> usize {
    2 * cuts * (tower.top() + 4)
}

pub(super) fn report(tower: &Tower, control: &mut Control) -> Result<()> {
    control.report(super::CLIMBING, tower.top() as u64 + 1, tower.height() as u64)
}
