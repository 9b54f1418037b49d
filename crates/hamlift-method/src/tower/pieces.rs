//! Towers whose levels watch pieces. When a level sticks, the search goes back one level, then to another first
//! cycle, then to a larger first quotient.

use std::rc::Rc;

use hamlift_base::{Control, Error, Result};
use oorandom::Rand32;

use super::{
    Ending, Limit, MOST_FIRST_VERTICES, MOST_LEVELS, MOST_SHEETS, Options, StuckLevel, announce,
    climb::{Climber, Effort},
    first::First,
    level::Tower,
    moves::Moves,
    quotient::FirstQuotient,
    rings::Rings,
    shorten::{Beam, shortest},
    watch::Watches,
};

/// A smaller first level has too few edges to splice.
const LEAST_VERTICES: u64 = 8;
/// About what a vertex of a larger first quotient costs, and so what it is worth to keep trying a smaller one.
const WORK_PER_VERTEX: u64 = 10;
/// The same for a sheet of a level that takes two tiles at once.
const WORK_PER_SHEET: u64 = 30;
/// The work on towers that stick, after which the search is given up: some seconds.
const MOST_WORK: u64 = 10_000_000;

pub(super) fn build(moves: &Moves, options: Options, rng: Rand32, control: &mut Control) -> Result<Ending> {
    // With like pieces the group's own chain may be far taller than the tower.
    if moves.puzzle.looks().are_distinct() && moves.puzzle.group().levels().len() > MOST_LEVELS {
        return Ok(Ending::Stuck(Limit::Levels, None));
    }
    let Some(watches) = &Watches::new(&moves.puzzle, control)? else {
        return Ok(Ending::Stuck(Limit::Sheets, None));
    };
    if watches.len() > MOST_LEVELS {
        return Ok(Ending::Stuck(Limit::Levels, None));
    }
    let least_depth =
        watches.iter().rposition(|watch| watch.sheets() > MOST_SHEETS).map_or(0, |last| last + 1);
    let mut depths = first_depths(moves, watches).filter(|&depth| depth >= least_depth).peekable();
    if least_depth > 0 && depths.peek().is_none() {
        return Ok(Ending::Stuck(Limit::Sheets, None));
    }
    let mut builder = Builder { moves, watches, path: options.path, rng, base: None, work: 0, stuck: None };
    for (tried, depth) in depths.enumerate() {
        let quotient = match FirstQuotient::new(moves, watches, depth, control) {
            Err(error @ Error::Memory { .. }) if tried > 0 => {
                return Ok(Ending::Stuck(Limit::Memory(error), builder.stuck));
            }
            quotient => quotient?,
        };
        if let Some(Built { text, base, joined }) = builder.tower_over(&quotient, control)? {
            let watches = joined.as_ref().unwrap_or(watches);
            let mut beam =
                Beam { moves, watches, path: options.path, quotient: &quotient, base, rng: builder.rng };
            let draft = |round, record, control: &mut Control| beam.round(round, record, control);
            return shortest(text, options.shorten, control, draft).map(Ending::Built);
        }
        if builder.work > MOST_WORK {
            return Ok(Ending::Stuck(Limit::Work, builder.stuck));
        }
    }
    Ok(Ending::Stuck(Limit::FirstLevel, builder.stuck))
}

/// The numbers of sets that a first level may watch.
fn first_depths(moves: &Moves, watches: &Watches) -> impl Iterator<Item = usize> {
    let (all, size) = (watches.len(), |depth| FirstQuotient::size(moves, watches, depth));
    (0..=all).take_while(move |&depth| size(depth) <= MOST_FIRST_VERTICES.into()).filter(move |&depth| {
        depth == all || (depth > 0 || is_narrow(moves)) && size(depth) >= LEAST_VERTICES.into()
    })
}

/// On a board whose cells have three neighbours at most, a quotient that watches a tile has very few cycles, which are
/// hard to find. One of them is the blank's own cycle, repeated.
fn is_narrow(moves: &Moves) -> bool {
    let puzzle = &moves.puzzle;
    puzzle.is_board() && puzzle.cells().all().all(|cell| puzzle.neighbours(cell).len() <= 3)
}

/// A tower's text, and what its first level was spliced from.
struct Built {
    text: String,
    base: Option<Rc<First>>,
    /// What its levels watch, if one of them takes two pieces.
    joined: Option<Watches>,
}

/// How a climb ended.
enum Climb {
    Done(String),
    /// With so many sets watched.
    Stuck(usize),
}

struct Builder<'a> {
    moves: &'a Moves,
    watches: &'a Watches,
    path: bool,
    rng: Rand32,
    /// A cycle of the smallest quotient that has been given up.
    base: Option<Rc<First>>,
    /// Spent on towers that stuck.
    work: u64,
    /// The highest so far.
    stuck: Option<StuckLevel>,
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
            let (mut climb, mut joined) = (self.climb(self.watches, &first, failures, control)?, None);
            // A ladder seems to have no cycle with two tiles watched, and has many with three.
            if let Climb::Stuck(depth) = climb
                && self.moves.puzzle.is_board()
                && depth <= first.depth + 1
                && failures > 0
            {
                joined = self.watches.joined_at(depth, (self.work / WORK_PER_SHEET) as usize);
            }
            if let Some(watches) = &joined {
                climb = self.climb(watches, &first, failures, control)?;
            }
            if let Climb::Done(text) = climb {
                return Ok(Some(Built { text, base: first.base.map(|base| base.first), joined }));
            }
            self.work += WORK_PER_VERTEX * first.length() as u64;
            latest = Some(first);
            let has_had_its_turn = failures > 0 && self.work - began > WORK_PER_VERTEX * next_size;
            if self.work > MOST_WORK || has_had_its_turn {
                break;
            }
        }
        self.base = self.base.take().or(latest.map(Rc::new));
        Ok(None)
    }

    fn climb(
        &mut self,
        watches: &Watches,
        first: &First,
        failures: u32,
        control: &mut Control,
    ) -> Result<Climb> {
        let mut climber = Climber::new(self.rng.rand_u32().into(), Effort::after(self.moves, failures));
        let mut tower = Tower::new(self.moves, watches, first);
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
            if lift.count() > 1 {
                climber.scout(&tower);
            }
            if let Some(level) = climber.level(&tower, &lift, control)? {
                // A plain lift of the first level would come out the same again.
                stepped_back_from += usize::from(lift.count() == 1 && tower.highest().is_none());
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
                    let (index, rings) = (tower.top() + 1, lift.count());
                    self.stuck = Some(StuckLevel { index, levels: height, vertices, rings });
                }
                self.work += climber.work as u64;
                return Ok(Climb::Stuck(tower.depth()));
            }
        }
        Ok(Climb::Done(tower.text(self.path)))
    }
}
