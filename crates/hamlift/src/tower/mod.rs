//! The tower: the paper's lift and splice, repeated up a chain of stabilisers.
//!
//! Each level watches one piece more than the last. Its vertices are pairs (sheet, place), where the place
//! is on the cycle below and the sheet says which piece stands in for the new one. The cycle below lifts to
//! a few [rings](rings), and [patterns](pattern) splice those into one. No quotient but the
//! [first](first) is ever built, so a level costs the same whether it has a thousand vertices or 10⁵⁰⁰.

mod climb;
mod first;
mod level;
mod moves;
mod pattern;
mod rings;
mod stock;
mod survey;
mod text;

use oorandom::Rand32;

use climb::{Climber, Effort, merges_ahead};
use first::{First, FirstQuotient};
use level::{Level, Tower};
use moves::Moves;
use rings::Rings;
pub(crate) use text::Names;

use crate::{Control, Count, Error, FindOptions, LevelProgress, Progress, Result, Space};

const CLIMBING: &str = "building the tower";
const SHORTENING: &str = "shortening the text";

/// A smaller first level has too few edges to splice.
const LEAST_VERTICES: u64 = 8;
/// The first level is written out move by move, so a larger one is no longer a short text.
const MOST_VERTICES: u64 = 1_000_000;
/// A first level that has cycles is not traded for one larger than this.
const MOST_VERTICES_BY_CHOICE: u64 = 5_000;
/// Cycles of one first quotient that are tried before a larger quotient is.
const CYCLES_PER_QUOTIENT: u32 = 3;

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
    let names = Names::new(space.alphabet())?;
    let mut builder =
        Builder { moves, names, path: options.path, rng: Rand32::new(options.seed), work: 0, stuck: None };
    let Some((quotient, mut text)) = builder.any_tower(control)? else {
        return Ok(Ending::Stuck(builder.failure()));
    };
    for round in 0..options.shorten {
        let progress = shortening(text.len());
        let mut inner =
            Control::new().memory_limit(control.memory()).on_progress(|_| control.tell(progress).is_ok());
        match builder.tower_on(&quotient, effort_to_shorten(moves, round), &mut inner) {
            Ok(Climb::Top(other)) if other.len() < text.len() => text = other,
            Ok(_) => {}
            Err(Error::Stopped) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(Ending::Built(text))
}

fn shortening(bytes: usize) -> Progress {
    let mut progress = Progress::new(SHORTENING, bytes as u64, 0);
    progress.shortening = true;
    progress
}

/// The effort for a first tower, when so many have stuck.
fn effort_after(moves: &Moves, failures: u32) -> Effort {
    // A survey's trees grow with the square of the number of moves.
    let patience = (30_000 + 200 * moves.count().pow(2)) << failures.min(8);
    Effort { drafts: 1, offers: 8, scouting: 1000, patience }
}

fn effort_to_shorten(moves: &Moves, round: u32) -> Effort {
    Effort { drafts: round.min(62) + 2, offers: 16, scouting: 5000, ..effort_after(moves, 2) }
}

/// How far one first level led.
enum Climb {
    Top(String),
    NoFirstLevel,
    Stuck,
}

/// The highest level whose rings could not be merged.
struct Stuck {
    level: usize,
    levels: usize,
    vertices: Count,
    rings: usize,
}

struct Builder<'a> {
    moves: &'a Moves<'a>,
    names: Names,
    path: bool,
    rng: Rand32,
    /// Spent on towers that stuck.
    work: usize,
    stuck: Option<Stuck>,
}

impl Builder<'_> {
    /// The numbers of pieces that a first level may watch.
    fn depths(&self) -> impl Iterator<Item = usize> {
        let (all, size) = (self.moves.sheets.len(), |depth| FirstQuotient::size(self.moves, depth));
        let small =
            (0..=all.min(FirstQuotient::MOST_PIECES)).take_while(move |&d| size(d) <= MOST_VERTICES.into());
        small.filter(move |&depth| depth == all || size(depth) >= LEAST_VERTICES.into())
    }

    /// The first tower that can be finished, on the smallest first quotient that serves.
    fn any_tower(&mut self, control: &mut Control) -> Result<Option<(FirstQuotient, String)>> {
        let most_work = effort_after(self.moves, 0).patience.saturating_mul(4).max(20_000_000);
        let mut failures = 0;
        for depth in self.depths().collect::<Vec<_>>() {
            let quotient = FirstQuotient::new(self.moves, depth, control)?;
            let can_grow = depth < self.moves.sheets.len()
                && FirstQuotient::size(self.moves, depth + 1) <= MOST_VERTICES_BY_CHOICE.into();
            for _ in 0..if can_grow { CYCLES_PER_QUOTIENT } else { u32::MAX } {
                match self.tower_on(&quotient, effort_after(self.moves, failures), control)? {
                    Climb::Top(text) => return Ok(Some((quotient, text))),
                    Climb::NoFirstLevel => break,
                    Climb::Stuck if self.work > most_work => return Ok(None),
                    Climb::Stuck => failures += 1,
                }
            }
        }
        Ok(None)
    }

    fn tower_on(&mut self, quotient: &FirstQuotient, effort: Effort, control: &mut Control) -> Result<Climb> {
        let Some(first) = quotient.cycle(self.moves, self.rng.rand_u32().into(), control)? else {
            return Ok(Climb::NoFirstLevel);
        };
        let mut tower = Tower { moves: self.moves, first: &first, levels: Vec::new() };
        let mut lines = vec![self.first_line(&first)];
        announce(&tower, first.length(), 1, &lines[0], control)?;
        let mut climber = Climber::new(self.rng.rand_u32().into(), effort);
        let mut stepped_back_from = 0;
        while let Some(sheets) = tower.next_sheets() {
            let lift = Rings::lift(&tower, sheets);
            if let Some((level, line)) =
                self.best_draft(&tower, &lift, &mut climber, effort.drafts, control)?
            {
                tower.levels.push(level);
                announce(&tower, sheets.len(), lift.count(), &line, control)?;
                lines.push(line);
            } else if lines.len() > stepped_back_from && lines.len() > 1 {
                // Another cycle below gives other rings, and costs far less than another tower.
                stepped_back_from = lines.len();
                tower.levels.pop();
                lines.pop();
            } else {
                self.work += climber.work;
                let vertices = tower.length() * sheets.len() as u64;
                let stuck =
                    Stuck { level: lines.len(), levels: tower.height(), vertices, rings: lift.count() };
                self.stuck = self.stuck.take().into_iter().chain([stuck]).max_by_key(|s| s.vertices.clone());
                return Ok(Climb::Stuck);
            }
        }
        Ok(Climb::Top(lines.join("\n")))
    }

    fn first_line(&self, first: &First) -> String {
        let is_open = self.path && first.depth == self.moves.sheets.len();
        let steps = &first.word[..first.length() - usize::from(is_open)];
        format!("{} = {}", self.names.of(0), text::spell(self.moves, steps.iter().copied()))
    }

    /// The next level and its line: the shortest of several, counting what each leaves to the level after it.
    fn best_draft(
        &self,
        tower: &Tower,
        lift: &Rings,
        climber: &mut Climber,
        drafts: u32,
        control: &mut Control,
    ) -> Result<Option<(Level, String)>> {
        let is_open = self.path && tower.depth() + 1 == self.moves.sheets.len();
        let mut made = Vec::new();
        climber.scout(tower);
        for _ in 0..if lift.count() == 1 { 1 } else { drafts } {
            let Some(level) = climber.level(tower, lift, control)? else { break };
            let line = text::line(tower, &level, self.names, is_open);
            made.push((level, line));
        }
        Ok(made.into_iter().min_by_key(|(level, line)| {
            let ahead = merges_ahead(self.moves, tower.depth() + 1, &level.voltage);
            line.len() + ahead * text::bytes_per_merge(&level.length)
        }))
    }

    fn failure(&self) -> String {
        match &self.stuck {
            Some(Stuck { level, levels, vertices, rings }) => format!(
                "the tower stuck at level {level} (of 0 to {}), where no splices were found to join {rings} cycles \
                 through {vertices:#} vertices",
                levels - 1
            ),
            None => format!(
                "the tower stuck at level 0: no Hamiltonian cycle was found in any quotient by a stabiliser with up \
                 to {:#} vertices",
                Count::from(MOST_VERTICES)
            ),
        }
    }
}

/// Reports the level that has just been put on top.
fn announce(tower: &Tower, sheets: usize, cycles: usize, line: &str, control: &mut Control) -> Result<()> {
    let mut level = LevelProgress::default();
    level.index = tower.levels.len();
    level.levels = tower.height();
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
