//! The patterns that are worth trying again.

use oorandom::Rand32;

use super::{level::Tower, pattern::Pattern};

const MOST_PATTERNS: usize = 96;
/// Of those with the same numbers of cuts and of fixed points. The ones that move few pieces last the most levels,
/// but the others are needed too: without them the voltage dwindles, and leaves a ring on every sheet.
const MOST_OF_A_KIND: usize = 16;
/// A pattern is passed over for one with twice its cuts once it has missed this often.
const MISSES_TO_DOUBLE: usize = 18;
/// The same for a power. One that misses is often dead, as it runs through a splice of a low level in every position.
const POWER_MISSES_TO_DOUBLE: usize = 3;

pub(super) struct Entry {
    pub(super) pattern: Pattern,
    /// Tries since it last helped.
    pub(super) misses: usize,
}

impl Entry {
    fn rank(&self, misses_to_double: usize) -> u64 {
        let (doublings, rest) = (self.misses / misses_to_double, self.misses % misses_to_double);
        ((self.pattern.cuts() * (misses_to_double + rest)) as u64) << doublings.min(32)
    }
}

/// Patterns, with how well they have served.
pub(super) struct Stock {
    entries: Vec<Entry>,
    misses_to_double: usize,
}

impl Stock {
    pub(super) fn empty() -> Self {
        Self { entries: Vec::new(), misses_to_double: MISSES_TO_DOUBLE }
    }

    pub(super) fn of_powers(patterns: Vec<Pattern>) -> Self {
        let entries = patterns.into_iter().map(|pattern| Entry { pattern, misses: 0 }).collect();
        Self { entries, misses_to_double: POWER_MISSES_TO_DOUBLE }
    }

    /// Drops the patterns that move too many pieces for the next level, and forgives the others half their misses.
    pub(super) fn review(&mut self, tower: &Tower) {
        self.entries.retain(|entry| entry.pattern.reach > tower.depth());
        self.entries.iter_mut().for_each(|entry| entry.misses /= 2);
    }

    /// For when the same level is begun again.
    pub(super) fn forgive(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.misses = 0);
    }

    /// How many of its patterns have only two cuts.
    pub(super) fn shortest_possible(&self) -> usize {
        self.entries.iter().filter(|entry| entry.pattern.cuts() == 2).count()
    }

    pub(super) fn fewest_cuts(&self) -> Option<usize> {
        self.entries.iter().map(|entry| entry.pattern.cuts()).min()
    }

    /// One of those that make the shortest text and have helped of late.
    pub(super) fn draw(&mut self, rng: &mut Rand32) -> Option<&mut Entry> {
        self.entries.iter_mut().min_by_key(|entry| (entry.rank(self.misses_to_double), rng.rand_u32()))
    }

    /// Takes in a pattern that may help, if there is room for its kind.
    pub(super) fn offer(&mut self, pattern: Pattern) {
        let kind = |pattern: &Pattern| (pattern.cuts(), pattern.fixed_points);
        if self.entries.iter().filter(|entry| kind(&entry.pattern) == kind(&pattern)).count() < MOST_OF_A_KIND
        {
            self.insist(pattern);
        }
    }

    /// Takes in a pattern, if need be in place of the one that has served worst.
    pub(super) fn insist(&mut self, pattern: Pattern) {
        if self.entries.iter().any(|entry| entry.pattern.is_same(&pattern)) {
            return;
        }
        if self.entries.len() == MOST_PATTERNS {
            self.entries.sort_by_key(|entry| {
                (entry.rank(self.misses_to_double), std::cmp::Reverse(entry.pattern.fixed_points))
            });
            self.entries.pop();
        }
        self.entries.push(Entry { pattern, misses: 0 });
    }
}
