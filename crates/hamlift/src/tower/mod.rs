//! The tower: the paper's lift and splice, repeated up a chain of stabilisers.
//!
//! Each level watches one piece more than the last. Its vertices are pairs (sheet, place), where the place
//! is on the cycle below and the sheet says which piece stands in for the new one. The cycle below lifts to
//! a few [`rings`], and [`pattern`]s splice those into one. No quotient but the [`first`] is ever built, so a
//! level takes about as many steps whether it has a thousand vertices or 10⁵⁰⁰.

mod anneal;
mod climb;
mod cosets;
mod cycles;
mod ear;
mod first;
mod forecast;
mod level;
mod moves;
mod pattern;
mod powers;
mod quotient;
mod rings;
mod shorten;
mod stock;
mod survey;
mod text;
mod watch;

use std::{ops::Range, rc::Rc};

use oorandom::Rand32;

use climb::{Climber, Effort};
use cosets::Subgroups;
use first::First;
use level::Tower;
use moves::Moves;
use quotient::FirstQuotient;
use rings::Rings;
pub(crate) use text::Names;
use watch::Watches;

use crate::{Control, Count, Error, FindOptions, LevelProgress, Progress, Result, Space};

const CLIMBING: &str = "building the tower";

const KERNEL_PROVES_COSETS: bool = false;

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
    let moves = &Moves::new(space, control)?;
    let mut rng = Rand32::new(options.seed);
    if KERNEL_PROVES_COSETS
        && moves.cells() == 1
        && let Some(subgroups) = Subgroups::new(moves, &space.states())
        && let Some(text) = subgroups.text(options.path, &mut rng, control)?
    {
        let draft = |_, _, control: &mut Control| subgroups.text(options.path, &mut rng, control);
        return shorten::shortest(text, options.shorten, control, draft).map(Ending::Built);
    }
    let watches = &Watches::new(&moves.group, moves.kinds(), control)?;
    let mut builder = Builder { moves, watches, path: options.path, rng, base: None, work: 0, stuck: None };
    for (tried, depth) in first_depths(moves, watches).enumerate() {
        let quotient = match FirstQuotient::new(moves, watches, depth, control) {
            Err(error @ Error::Memory { .. }) if tried > 0 => {
                return Ok(Ending::Stuck(format!("{}; {error}", builder.failure())));
            }
            quotient => quotient?,
        };
        if let Some(Built { text, base }) = builder.tower_over(&quotient, control)? {
            let (path, rng) = (options.path, builder.rng);
            let mut beam = shorten::Beam { moves, watches, path, quotient: &quotient, base, rng };
            let draft = |round, record, control: &mut Control| beam.round(round, record, control);
            return shorten::shortest(text, options.shorten, control, draft).map(Ending::Built);
        }
        if builder.work > MOST_WORK {
            return Ok(Ending::Stuck(builder.failure()));
        }
    }
    let most = Count::from(MOST_VERTICES);
    Ok(Ending::Stuck(format!("{}; a first level has at most {most:#} vertices", builder.failure())))
}

/// The numbers of sets that a first level may watch.
fn first_depths(moves: &Moves, watches: &Watches) -> impl Iterator<Item = usize> {
    let (all, size) = (watches.len(), |depth| FirstQuotient::size(moves, watches, depth));
    (0..=all)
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
    watches: &'a Watches,
    path: bool,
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
        let next_size =
            FirstQuotient::size(self.moves, self.watches, self.watches.len().min(quotient.depth + 1));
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
        let mut tower = Tower::new(self.moves, self.watches, first);
        let height = tower.height();
        match &first.base {
            Some(base) => {
                announce(tower.line(0), 0..height, base.first.length(), 1, control)?;
                announce(
                    tower.line(1),
                    1..height,
                    first.length() / base.first.length(),
                    base.rings,
                    control,
                )?;
            }
            None => announce(tower.line(0), 0..height, first.length(), 1, control)?,
        }
        let mut stepped_back_from = tower.top();
        while let Some(watch) = tower.above().first() {
            let lift = Rings::lift(&tower, watch);
            climber.scout(&tower);
            if let Some(level) = climber.level(&tower, &lift, control)? {
                tower.push(level);
                announce(
                    tower.line(tower.top()),
                    tower.top()..height,
                    watch.sheets(),
                    lift.count(),
                    control,
                )?;
            } else if tower.top() > stepped_back_from {
                // Another cycle below gives other rings, and costs far less than another tower.
                stepped_back_from = tower.top();
                tower.pop();
            } else {
                let vertices = tower.length() * watch.sheets() as u64;
                if self.stuck.as_ref().is_none_or(|highest| highest.vertices <= vertices) {
                    let level = tower.top() + 1;
                    self.stuck = Some(Stuck { level, levels: tower.height(), vertices, rings: lift.count() });
                }
                return Ok(None);
            }
        }
        Ok(Some(tower.text(self.path)))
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

/// Reports the first of the `levels` that were left, which has just been finished.
fn announce(
    line: &str,
    levels: Range<usize>,
    sheets: usize,
    cycles: usize,
    control: &mut Control,
) -> Result<()> {
    let mut level = LevelProgress::default();
    level.index = levels.start;
    level.levels = levels.end;
    level.sheets = sheets;
    level.cycles = cycles;
    level.bytes = line.len();
    let mut progress = Progress::new(CLIMBING, level.index as u64 + 1, level.levels as u64);
    progress.level = Some(level);
    control.tell(progress)
}

/// A random number below `count`.
fn pick(rng: &mut Rand32, count: usize) -> usize {
    rng.rand_range(0..count.try_into().expect("the choices are fewer than 2³²")) as usize
}
