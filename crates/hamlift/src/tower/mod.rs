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
mod quotient;
mod rings;
mod shorten;
mod stock;
mod survey;
mod text;

use std::rc::Rc;

use oorandom::Rand32;

use climb::{Climber, Effort};
use first::First;
use level::Tower;
use moves::Moves;
use quotient::FirstQuotient;
use rings::Rings;
pub(crate) use text::Names;
use text::Style;

use crate::{Control, Count, Error, FindOptions, LevelProgress, Progress, Result, Space};

const CLIMBING: &str = "building the tower";

/// A smaller first level has too few edges to splice.
const LEAST_VERTICES: u64 = 8;
/// The first level is written out move by move, so a larger one is no longer a short text.
const MOST_VERTICES: u64 = 1_000_000;
/// About what a vertex of a larger first quotient costs, and so what it is worth to keep trying a smaller one.
const WORK_PER_VERTEX: u64 = 10;
/// The work on towers that stick, after which the search is given up: some seconds.
const MOST_WORK: u64 = 10_000_000;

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
    let mut builder =
        Builder { moves, style, rng: Rand32::new(options.seed), base: None, work: 0, stuck: None };
    for (tried, depth) in first_depths(moves).enumerate() {
        let quotient = match FirstQuotient::new(moves, depth, control) {
            Err(error @ Error::Memory { .. }) if tried > 0 => {
                return Ok(Ending::Stuck(format!("{}; {error}", builder.failure())));
            }
            quotient => quotient?,
        };
        if let Some(Built { text, base }) = builder.tower_over(&quotient, control)? {
            let shortener = shorten::Shortener { moves, style, quotient: &quotient, base, rng: builder.rng };
            return shortener.shortest(text, options.shorten, control).map(Ending::Built);
        }
        if builder.work > MOST_WORK {
            return Ok(Ending::Stuck(builder.failure()));
        }
    }
    let most = Count::from(MOST_VERTICES);
    Ok(Ending::Stuck(format!("{}; a first level has at most {most:#} vertices", builder.failure())))
}

/// The numbers of pieces that a first level may watch.
fn first_depths(moves: &Moves) -> impl Iterator<Item = usize> {
    let (all, size) = (moves.sheets.len(), |depth| FirstQuotient::size(moves, depth));
    (0..=all.min(FirstQuotient::MOST_PIECES))
        .take_while(move |&depth| size(depth) <= MOST_VERTICES.into())
        .filter(move |&depth| depth == all || depth > 0 && size(depth) >= LEAST_VERTICES.into())
}

/// A tower's text, and what its first level was spliced from.
struct Built {
    text: String,
    base: Option<Rc<First>>,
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
    /// A cycle of the smallest quotient that has been given up.
    base: Option<Rc<First>>,
    /// Spent on towers that stuck.
    work: u64,
    /// The highest so far.
    stuck: Option<Stuck>,
}

impl Builder<'_> {
    /// Climbs from one cycle of `quotient` after another, until a larger quotient would be the better bet.
    fn tower_over(&mut self, quotient: &FirstQuotient, control: &mut Control) -> Result<Option<Built>> {
        let next_size = FirstQuotient::size(self.moves, self.moves.sheets.len().min(quotient.depth + 1));
        let next_size = next_size.at_most(MOST_WORK);
        let (began, mut latest) = (self.work, None);
        for failures in 0.. {
            // A lift gives the shorter text, but may hand on whatever made its base stick.
            let base = self.base.clone().filter(|_| failures % 2 == 0);
            let Some(first) = quotient.cycle(self.moves, base.as_ref(), &mut self.rng, control)? else {
                break;
            };
            let mut climber = Climber::new(self.rng.rand_u32().into(), Effort::after(self.moves, failures));
            if let Some(text) = self.tower_on(&first, &mut climber, control)? {
                return Ok(Some(Built { text, base: first.base.map(|base| base.first) }));
            }
            self.work += climber.work as u64 + WORK_PER_VERTEX * first.length() as u64;
            latest = Some(first);
            let has_had_its_turn = failures > 0 && self.work - began > WORK_PER_VERTEX * next_size;
            if self.work > MOST_WORK || has_had_its_turn {
                break;
            }
        }
        self.base = self.base.take().or(latest.map(Rc::new));
        Ok(None)
    }

    fn tower_on(
        &mut self,
        first: &First,
        climber: &mut Climber,
        control: &mut Control,
    ) -> Result<Option<String>> {
        let mut tower = Tower::new(self.moves, first, self.style);
        match &first.base {
            Some(base) => {
                announce(&tower, 0, base.first.length(), 1, control)?;
                announce(&tower, 1, first.length() / base.first.length(), base.rings, control)?;
            }
            None => announce(&tower, 0, first.length(), 1, control)?,
        }
        let mut stepped_back_from = tower.top();
        while let Some(sheets) = tower.next_sheets() {
            let lift = Rings::lift(&tower, sheets);
            climber.scout(&tower);
            if let Some(level) = climber.level(&tower, &lift, control)? {
                tower.push(level);
                announce(&tower, tower.top(), sheets.len(), lift.count(), control)?;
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
        let Some(Stuck { level, levels, vertices, rings }) = &self.stuck else {
            return "the tower stuck at level 0, as no Hamiltonian cycle was found in the smallest quotients"
                .into();
        };
        format!(
            "the tower stuck at level {level} (of 0 to {}), where {rings} cycles through {vertices:#} vertices could \
             not be spliced into one",
            levels - 1
        )
    }
}

/// Reports a level that has just been finished.
fn announce(tower: &Tower, index: usize, sheets: usize, cycles: usize, control: &mut Control) -> Result<()> {
    let mut level = LevelProgress::default();
    level.index = index;
    level.levels = tower.height();
    level.sheets = sheets;
    level.cycles = cycles;
    level.bytes = tower.line(index).len();
    let mut progress = Progress::new(CLIMBING, index as u64 + 1, level.levels as u64);
    progress.level = Some(level);
    control.tell(progress)
}

/// A random number below `count`.
fn pick(rng: &mut Rand32, count: usize) -> usize {
    rng.rand_range(0..count.try_into().expect("the choices are fewer than 2³²")) as usize
}
