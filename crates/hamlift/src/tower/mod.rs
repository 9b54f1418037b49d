//! The tower: the paper's lift and splice, repeated up a chain of stabilisers.
//!
//! Each level watches one piece more than the last. Its vertices are pairs (sheet, place), where the place
//! is on the cycle below and the sheet says which piece stands in for the new one. The cycle below lifts to
//! a few [`rings`], and [`pattern`]s splice those into one. No quotient but the [`first`] is ever built, so a
//! level takes about as many steps whether it has a thousand vertices or 10⁵⁰⁰.

mod climb;
mod first;
mod forecast;
mod level;
mod moves;
mod pattern;
mod rings;
mod shorten;
mod stock;
mod survey;
mod text;

use oorandom::Rand32;

use climb::{Climber, Effort};
use first::{First, FirstQuotient};
use level::Tower;
use moves::Moves;
use rings::Rings;
pub(crate) use text::Names;
use text::Style;

use crate::{Control, Count, FindOptions, LevelProgress, Progress, Result, Space};

const CLIMBING: &str = "building the tower";

/// A smaller first level has too few edges to splice.
const LEAST_VERTICES: u64 = 8;
/// The first level is written out move by move, so a larger one is no longer a short text.
const MOST_VERTICES: u64 = 1_000_000;
/// A larger first level makes a longer text, so each of its vertices is worth this much work on a smaller one.
const WORK_PER_VERTEX: u64 = 100;
/// The work on one first quotient, whatever the next would cost: a few seconds.
const MOST_WORK: u64 = 6_000_000;

/// How a search ended.
pub(crate) enum Ending {
    /// The definitions, not yet proved.
    Built(String),
    /// What was tried, and at which level it failed.
    Stuck(String),
}

/// Builds a tower, and then shorter ones for as long as `options` and `control` allow.
pub(crate) fn build(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Ending> {
    let moves = &Moves::new(space);
    let style = Style { names: Names::new(space.alphabet())?, path: options.path };
    let mut builder = Builder { moves, style, rng: Rand32::new(options.seed), stuck: None };
    for depth in first_depths(moves) {
        let quotient = FirstQuotient::new(moves, depth, control)?;
        if let Some(text) = builder.tower_over(&quotient, control)? {
            let shortener = shorten::Shortener { moves, style, quotient: &quotient, rng: builder.rng };
            return shortener.shortest(text, options.shorten, control).map(Ending::Built);
        }
    }
    Ok(Ending::Stuck(builder.failure()))
}

/// The numbers of pieces that a first level may watch.
fn first_depths(moves: &Moves) -> impl Iterator<Item = usize> {
    let (all, size) = (moves.sheets.len(), |depth| FirstQuotient::size(moves, depth));
    (0..=all.min(FirstQuotient::MOST_PIECES))
        .take_while(move |&depth| size(depth) <= MOST_VERTICES.into())
        .filter(move |&depth| depth == all || depth > 0 && size(depth) >= LEAST_VERTICES.into())
}

/// A level whose rings could not be merged.
struct Stuck {
    level: usize,
    levels: usize,
    vertices: Count,
    rings: usize,
}

struct Builder<'a> {
    moves: &'a Moves<'a>,
    style: Style,
    rng: Rand32,
    /// The highest so far.
    stuck: Option<Stuck>,
}

impl Builder<'_> {
    /// Climbs from one cycle of `quotient` after another, until a larger quotient would be the better bet.
    fn tower_over(&mut self, quotient: &FirstQuotient, control: &mut Control) -> Result<Option<String>> {
        let next_size = FirstQuotient::size(self.moves, self.moves.sheets.len().min(quotient.depth + 1));
        let allowance = (next_size * WORK_PER_VERTEX).at_most(MOST_WORK);
        let (mut work, mut failures) = (0, 0);
        while let Some(first) = quotient.cycle(self.moves, &mut self.rng, control)? {
            let mut climber = Climber::new(self.rng.rand_u32().into(), Effort::after(self.moves, failures));
            if let Some(text) = self.tower_on(&first, &mut climber, control)? {
                return Ok(Some(text));
            }
            work += (climber.work + first.length()) as u64;
            failures += 1;
            if work > allowance && failures > 1 {
                break;
            }
        }
        Ok(None)
    }

    fn tower_on(
        &mut self,
        first: &First,
        climber: &mut Climber,
        control: &mut Control,
    ) -> Result<Option<String>> {
        let mut tower = Tower::new(self.moves, first, self.style);
        announce(&tower, first.length(), 1, control)?;
        let mut stepped_back_from = 0;
        while let Some(sheets) = tower.next_sheets() {
            let lift = Rings::lift(&tower, sheets);
            climber.scout(&tower);
            if let Some(level) = climber.level(&tower, &lift, control)? {
                tower.push(level);
                announce(&tower, sheets.len(), lift.count(), control)?;
            } else if tower.top() > stepped_back_from {
                // Another cycle below gives other rings, and costs far less than another tower.
                stepped_back_from = tower.top();
                tower.pop();
            } else {
                let vertices = tower.length() * sheets.len() as u64;
                if self.stuck.as_ref().is_none_or(|highest| highest.vertices <= vertices) {
                    let level = tower.top() + 1;
                    self.stuck = Some(Stuck { level, levels: tower.height(), vertices, rings: lift.count() });
                }
                return Ok(None);
            }
        }
        Ok(Some(tower.text()))
    }

    fn failure(&self) -> String {
        let most = Count::from(MOST_VERTICES);
        match &self.stuck {
            Some(Stuck { level, levels, vertices, rings }) => format!(
                "the tower stuck at level {level} (of 0 to {}), where {rings} cycles through {vertices:#} vertices \
                 could not be spliced into one, and no other first level of up to {most:#} vertices did better",
                levels - 1
            ),
            None => format!(
                "the tower stuck at level 0: no Hamiltonian cycle was found in any quotient by a stabiliser with up \
                 to {most:#} vertices"
            ),
        }
    }
}

/// Reports the level that has just been put on top.
fn announce(tower: &Tower, sheets: usize, cycles: usize, control: &mut Control) -> Result<()> {
    let mut level = LevelProgress::default();
    level.index = tower.top();
    level.levels = tower.height();
    level.sheets = sheets;
    level.cycles = cycles;
    level.bytes = tower.top_line().len();
    let mut progress = Progress::new(CLIMBING, level.index as u64 + 1, level.levels as u64);
    progress.level = Some(level);
    control.tell(progress)
}

/// A random number below `count`.
fn pick(rng: &mut Rand32, count: usize) -> usize {
    rng.rand_range(0..count.try_into().expect("the choices are fewer than 2³²")) as usize
}
