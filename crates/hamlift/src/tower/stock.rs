//! The patterns that are worth trying again.

use oorandom::Rand32;

use super::{level::Tower, pattern::Pattern};

const MOST_PATTERNS: usize = 96;
/// Of those with the same numbers of cuts and of fixed points. The ones that move few pieces last the most levels,
/// but the others are needed too: without them the voltage dwindles, and leaves a ring on every sheet.
const MOST_OF_A_KIND: usize = 16;
/// A pattern is passed over for one with twice its cuts once it has missed this often.
const MISSES_TO_DOUBLE: usize = 18;

pub(super) struct Entry {
    pub(super) pattern: Pattern,
    /// Tries since it last helped.
    pub(super) misses: usize,
}

impl Entry {
    fn rank(&self) -> usize {
        self.pattern.cuts() * (MISSES_TO_DOUBLE + self.misses)
    }
}

/// Patterns, with how well they have served.
#[derive(Default)]
pub(super) struct Stock(Vec<Entry>);

impl FromIterator<Pattern> for Stock {
    fn from_iter<I: IntoIterator<Item = Pattern>>(patterns: I) -> Self {
        Self(patterns.into_iter().map(|pattern| Entry { pattern, misses: 0 }).collect())
    }
}

impl Stock {
    /// Drops the patterns that move too many pieces for the next level, and forgives the others half their misses.
    pub(super) fn review(&mut self, tower: &Tower) {
        self.0.retain(|entry| entry.pattern.reach > tower.depth());
        self.0.iter_mut().for_each(|entry| entry.misses /= 2);
    }

    pub(super) fn fewest_cuts(&self) -> Option<usize> {
        self.0.iter().map(|entry| entry.pattern.cuts()).min()
    }

    /// One of those that make the shortest text and have helped of late.
    pub(super) fn draw(&mut self, rng: &mut Rand32) -> Option<&mut Entry> {
        self.0.iter_mut().min_by_key(|entry| (entry.rank(), rng.rand_u32()))
    }

    /// Takes in a pattern that may help, if there is room for its kind.
    pub(super) fn offer(&mut self, pattern: Pattern) {
        let kind = |pattern: &Pattern| (pattern.cuts(), pattern.fixed_points);
        if self.0.iter().filter(|entry| kind(&entry.pattern) == kind(&pattern)).count() < MOST_OF_A_KIND {
            self.insist(pattern);
        }
    }

    /// Takes in a pattern, if need be in place of the one that has served worst.
    pub(super) fn insist(&mut self, pattern: Pattern) {
        if self.0.iter().any(|entry| entry.pattern.is_same(&pattern)) {
            return;
        }
        if self.0.len() == MOST_PATTERNS {
            self.0.sort_by_key(|entry| (entry.rank(), std::cmp::Reverse(entry.pattern.fixed_points)));
            self.0.pop();
        }
        self.0.push(Entry { pattern, misses: 0 });
    }
}
