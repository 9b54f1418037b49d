//! One level: lift the cycle below, and splice its rings into one.

use hamlift_base::{Control, Result};
use hamlift_kernel::Perm;
use oorandom::Rand32;

use super::{
    anneal,
    bulk::{Bulk, FEW_RINGS, Splice},
    choice::Choice,
    first::Place,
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
/// Patterns that may fail before merging in bulk is ended.
const BULK_MISSES: usize = 8;
/// How often a level is begun again, with the bridges between the rings that it stuck at.
const FRESH_STARTS: usize = 3;
/// With more rings than this, something else is wrong.
const MOST_BRIDGED: usize = 8;
/// A level of many sheets takes long to begin again, and is given more work on each splice.
const PATIENCE_PER_SHEET: usize = 30;
/// The lifts of patterns from stock that are tried before each survey, where a level has thousands of sheets.
const MOST_LIFTS: usize = 30_000;
/// Looking at so many lifts of a pattern counts as one.
const LIFTS_PER_WORK: usize = 32;
/// A smaller first level has few walks, and the splices just above it break most of their powers.
const LEAST_FOR_POWERS: usize = 24;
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
/// Scouting finds a pattern for about so much work, and is left out if the stock has as many as it would find.
const WORK_PER_PATTERN: usize = 24;
/// The work between two reports of progress.
const WORK_PER_REPORT: usize = 10_000;

type Merged = std::result::Result<Rings, Vec<Splice>>;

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
        if self.stock.shortest_possible() >= self.effort.scouting / WORK_PER_PATTERN {
            return;
        }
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
        let mut bridged = Bulk::new(lift);
        for _ in 0..=FRESH_STARTS {
            let mut rings = self.merge_in_bulk(tower, bridged.clone(), control)?;
            let bridges = loop {
                if rings.count() == 1 {
                    return Ok(Some(rings.level()));
                }
                match self.merge(tower, &rings, control)? {
                    Ok(fewer) => rings = fewer,
                    Err(bridges) => break bridges,
                }
            };
            if rings.count() > MOST_BRIDGED || !bridged.take_bridges(&rings, bridges) {
                break;
            }
            self.stock.forgive();
        }
        self.anneal(tower, lift, control)
    }

    fn merge_in_bulk(&mut self, tower: &Tower, mut bulk: Bulk, control: &mut Control) -> Result<Rings> {
        let (has_many, mut misses) = (bulk.left() > 2 * FEW_RINGS, 0);
        while has_many
            && bulk.left() > FEW_RINGS
            && misses < BULK_MISSES
            && let Some(entry) = self.stock.draw(&mut self.rng)
        {
            report(tower, control)?;
            let pattern = &entry.pattern;
            let placed = pattern.relabelling(tower, &mut self.rng).and_then(|k| pattern.at(tower, &k));
            misses =
                if placed.is_some_and(|placed| bulk.take_lifts(tower, &placed)) { 0 } else { misses + 1 };
            self.work += work_of(tower, pattern.cuts());
            entry.misses += misses;
        }
        Ok(bulk.spliced())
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

    /// Fewer rings, by one splice. Failing that, the bridges between them.
    fn merge(&mut self, tower: &Tower, rings: &Rings, control: &mut Control) -> Result<Merged> {
        let mut choice = Choice::of_relations(rings, if rings.count() <= 2 { self.offers(tower) } else { 1 });
        let has_powers = self.powers.is_some();
        let patience = if has_powers { PATIENCE_WITH_POWERS } else { self.effort.patience };
        self.try_relations(tower, &mut choice, patience, control)?;
        let needs_powers = choice.best().is_none() && (has_powers || !choice.is_bridged());
        if needs_powers
            && tower.first.length() >= LEAST_FOR_POWERS
            && let Some(fewer) = self.merge_by_power(tower, rings, control)?
        {
            return Ok(Ok(fewer));
        }
        if has_powers {
            self.try_relations(tower, &mut choice, self.effort.patience, control)?;
        }
        Ok(choice.outcome())
    }

    /// Tries the stock and surveys in turn, further and further afield.
    fn try_relations(
        &mut self,
        tower: &Tower,
        choice: &mut Choice,
        patience: usize,
        control: &mut Control,
    ) -> Result<()> {
        let sheets = tower.above()[0].sheets();
        // A small quotient is soon seen whole.
        let patience = (tower.length() * sheets as u64 * 50)
            .at_most((patience + PATIENCE_PER_SHEET * sheets) as u64) as usize;
        let (began, tries) = (self.work, TRIES.min(1 + MOST_LIFTS / sheets) + choice.wanted);
        let limit = |choice: &Choice| if choice.is_bridged() { patience / 8 } else { patience };
        while choice.best().is_none() && self.work - began < limit(choice) {
            report(tower, control)?;
            for _ in 0..tries {
                self.work += try_from(&mut self.stock, tower, choice, &mut self.rng);
            }
            let reach = (8 * tower.moves.count()).max((self.work - began) / 4);
            self.survey(tower, choice, reach, control)?;
            // The larger a board is, the fewer of its moves slide a watched tile.
            self.survey_rings(tower, choice, reach * (1 + tower.moves.cells() / 16));
        }
        Ok(())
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
        let mut choice = Choice::of_powers(rings, cuts);
        let (began, mut finishes) = (self.work, 0);
        let patience = (POWER_TRIES * work_of(tower, cuts)).max(self.effort.patience);
        while self.work - began < patience {
            report(tower, control)?;
            self.work += try_from(powers, tower, &mut choice, &mut self.rng);
            finishes += usize::from(choice.best().is_some_and(|rings| rings.count() == 1));
            if finishes >= 4 * offers || finishes > 0 && self.work - began > POWER_WORK {
                break;
            }
        }
        Ok(choice.outcome().ok())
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

    /// Unless there is a splice already, looks for one through the rings themselves, for so much `work`. A few may be
    /// unlike all the rest, as where the watched tiles of a narrow board lie side by side.
    fn survey_rings(&mut self, tower: &Tower, choice: &mut Choice, work: usize) {
        let limit = self.work + work;
        while choice.best().is_none() && self.work < limit {
            self.work += work_of(tower, 1);
            if let Some(edge) = choice.rings.random_edge(&choice.preview().minor, &mut self.rng)
                && let Some((pattern, relabelling)) = Survey::shortest_through(tower, edge, &mut self.work)
            {
                self.work += work_of(tower, pattern.cuts());
                if choice.hear(tower, &pattern, &relabelling, 1) {
                    self.stock.insist(pattern);
                }
            }
        }
    }

    /// Unless there is a splice already, surveys from a random edge until there is, or `reach` work is done.
    fn survey(
        &mut self,
        tower: &Tower,
        choice: &mut Choice,
        reach: usize,
        control: &mut Control,
    ) -> Result<()> {
        if choice.best().is_some() {
            return Ok(());
        }
        let ((mut survey, relabelling), sheets) = (self.random_survey(tower), tower.above()[0].sheets());
        let room =
            usize::try_from(control.memory() / Survey::BYTES_PER_NODE).expect("a limit fits in memory");
        let (mut tried, mut reported) = (0, 0);
        while choice.best().is_none() && survey.size() + tried < reach.min(room) {
            let Some(walks) = survey.expand() else { break };
            let mut patterns = walks.into_iter().filter_map(|walk| survey.pattern(&walk));
            let helps = |pattern: &Pattern| {
                tried += work_of(tower, pattern.cuts()) + sheets / LIFTS_PER_WORK;
                choice.hear(tower, pattern, &relabelling, sheets)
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

/// Tries one pattern of `stock` somewhere, if more offers are wanted, and gives the work that took.
fn try_from(stock: &mut Stock, tower: &Tower, choice: &mut Choice, rng: &mut Rand32) -> usize {
    let Some(entry) = (choice.wanted > 0).then(|| stock.draw(rng)).flatten() else { return 0 };
    let (relabelling, sheets) = (entry.pattern.relabelling(tower, rng), tower.above()[0].sheets());
    let helped = relabelling.is_some_and(|k| choice.hear(tower, &entry.pattern, &k, sheets));
    entry.misses = if helped { 0 } else { entry.misses + 1 };
    work_of(tower, entry.pattern.cuts()) + sheets / LIFTS_PER_WORK
}

/// Naming a vertex takes about as long for each level as a survey takes to reach one.
fn work_of(tower: &Tower, cuts: usize) -> usize {
    2 * cuts * (tower.top() + 4)
}

pub(super) fn report(tower: &Tower, control: &mut Control) -> Result<()> {
    control.report(super::CLIMBING, tower.top() as u64 + 1, tower.height() as u64)
}
