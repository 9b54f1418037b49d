//! The tower: the paper's lift and splice, repeated up a chain of subgroups.
//!
//! The vertices of a [`level`] are pairs (sheet, place), where the place is on the cycle below. That cycle lifts to a
//! few [`rings`], which are spliced into one. No graph but the [`first`] is ever built, so a level takes about as
//! many steps whether it has a thousand vertices or 10⁵⁰⁰.
//!
//! | Each level watches | A sheet says | Its splices are |
//! |---|---|---|
//! | one more of the [`pieces`], or a set of like ones | which pieces stand in for those | [`pattern`]s |
//! | the cells that one more move disturbs | which of the [`cosets`] it is in | [`ear`]s |

mod anneal;
mod bulk;
mod choice;
mod climb;
mod cosets;
mod cycles;
mod ear;
mod first;
mod forecast;
mod level;
mod moves;
mod pattern;
mod pieces;
mod powers;
mod preview;
mod quotient;
mod rings;
mod shorten;
mod stock;
mod survey;
mod text;
mod watch;

use std::ops::Range;

use hamlift_base::{Control, Count, Error, LevelProgress, Progress, Result};
use hamlift_kernel::{MAX_NESTING, Puzzle};
use oorandom::Rand32;

use cosets::Subgroups;
use moves::Moves;
pub use text::Names;

const CLIMBING: &str = "building the tower";

/// The first level is written out move by move, so a larger one is no longer a short text.
pub const MOST_FIRST_VERTICES: u64 = 1_000_000;
/// Of any other level. Each splice takes a pass over them.
pub const MOST_SHEETS: usize = 100_000;
/// Each line nests in the next.
pub const MOST_LEVELS: usize = MAX_NESTING - 1;

/// What to [`build`].
#[derive(Clone, Copy)]
pub struct Options {
    /// The last line leaves out its last move.
    pub path: bool,
    /// The same seed gives the same tower.
    pub seed: u64,
    /// How many more towers to build, for a shorter text.
    pub shorten: u32,
}

/// How a search ended.
pub enum Ending {
    /// The definitions, not yet proved.
    Built(String),
    /// Why it stopped, and the highest level that it got stuck at, unless it found no first cycle.
    Stuck(Limit, Option<StuckLevel>),
}

/// What ended a search.
pub enum Limit {
    /// It did all the work that it may.
    Work,
    /// The next first level would have more than [`MOST_FIRST_VERTICES`].
    FirstLevel,
    /// It would not fit in memory.
    Memory(Error),
    /// A level would have more than [`MOST_SHEETS`].
    Sheets,
    /// There would be more than [`MOST_LEVELS`].
    Levels,
    /// The moves leave no letter to name the levels by.
    Names,
}

/// A level whose rings could not be merged.
pub struct StuckLevel {
    /// From 0.
    pub index: usize,
    /// How many the tower was to have.
    pub levels: usize,
    /// Of its graph.
    pub vertices: Count,
    /// How many cycles were left.
    pub rings: usize,
}

/// Builds a tower, and then shorter ones for as long as `options` and `control` allow.
pub fn build(puzzle: &Puzzle, options: Options, control: &mut Control) -> Result<Ending> {
    let Some(names) = Names::new(puzzle) else { return Ok(Ending::Stuck(Limit::Names, None)) };
    let moves = &Moves::new(puzzle, names, control)?;
    let mut rng = Rand32::new(options.seed);
    if let Some(subgroups) = Subgroups::new(moves)
        && let Some(text) = subgroups.text(options.path, &mut rng, control)?
    {
        let draft = |_, _, control: &mut Control| subgroups.text(options.path, &mut rng, control);
        return shorten::shortest(text, options.shorten, control, draft).map(Ending::Built);
    }
    pieces::build(moves, options, rng, control)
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
