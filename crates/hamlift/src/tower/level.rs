//! The levels built so far, and the way from a state to its place on the highest.

use std::rc::Rc;

use hamlift_group::{Perm, Point};

use super::{
    first::First,
    moves::{Move, Moves, apply},
    text::{self, Style},
};
use crate::Count;

/// The places `low..=high` of the cycle below, on one sheet.
pub(super) struct Stretch {
    /// The place on this level of the vertex that it starts with.
    pub(super) start: Count,
    pub(super) sheet: Point,
    pub(super) low: Count,
    pub(super) high: Count,
    pub(super) backwards: bool,
    /// The inverse of the relabelling that takes the states below to its own.
    pub(super) undo: Perm,
    /// The move to the next stretch.
    pub(super) exit: Move,
    /// That move is the last of the cycle below, or its reverse, and is no splice.
    pub(super) wraps: bool,
}

/// A Hamiltonian cycle of the quotient that watches one piece more than the level below.
pub(super) struct Level {
    pub(super) piece: Point,
    /// In the cycle's order.
    pub(super) stretches: Vec<Stretch>,
    /// Their numbers, by sheet and then by place.
    sorted: Vec<usize>,
    pub(super) length: Count,
    /// The relabelling that the cycle ends at.
    pub(super) voltage: Perm,
}

impl Level {
    pub(super) fn new(piece: Point, stretches: Vec<Stretch>, length: Count, voltage: Perm) -> Self {
        let mut sorted: Vec<usize> = (0..stretches.len()).collect();
        sorted.sort_by_key(|&i| (stretches[i].sheet, &stretches[i].low));
        Self { piece, stretches, sorted, length, voltage }
    }

    /// Renames a state from the level below to this one.
    fn raise(&self, state: &mut Located) {
        let vertex = (state.relabelling[usize::from(self.piece)], &state.place);
        let after =
            self.sorted.partition_point(|&i| (self.stretches[i].sheet, &self.stretches[i].low) <= vertex);
        let stretch = &self.stretches[self.sorted[after - 1]];
        if stretch.backwards {
            state.place = &stretch.high - &state.place;
        } else {
            state.place -= &stretch.low;
        }
        state.place += &stretch.start;
        apply(&stretch.undo, &mut state.relabelling);
    }
}

/// The state S(place)·relabelling, where S(p) is the state after p moves of a level's cycle.
pub(super) struct Located {
    pub(super) place: Count,
    pub(super) relabelling: Perm,
}

/// The first level and those on top of it, with their text. Copies share their levels.
#[derive(Clone)]
pub(super) struct Tower<'a> {
    pub(super) moves: &'a Moves<'a>,
    pub(super) first: &'a First,
    pub(super) style: Style,
    levels: Vec<Rc<Level>>,
    lines: Vec<Rc<str>>,
}

impl<'a> Tower<'a> {
    pub(super) fn new(moves: &'a Moves<'a>, first: &'a First, style: Style) -> Self {
        Self { moves, first, style, levels: Vec::new(), lines: text::first_lines(moves, first, style) }
    }

    pub(super) fn push(&mut self, level: Level) {
        self.lines.push(text::line(self, &level).into());
        self.levels.push(level.into());
    }

    pub(super) fn pop(&mut self) {
        self.levels.pop().expect("the first level stays");
        self.lines.pop();
    }

    pub(super) fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// The length of the text.
    pub(super) fn bytes(&self) -> usize {
        self.lines.iter().map(|line| line.len()).sum::<usize>() + self.top()
    }

    /// The number of the highest level, from 0. The first level's base counts as one.
    pub(super) fn top(&self) -> usize {
        self.lines.len() - 1
    }

    pub(super) fn line(&self, level: usize) -> &str {
        &self.lines[level]
    }

    /// The number of levels when it is complete.
    pub(super) fn height(&self) -> usize {
        self.lines.len() + self.moves.sheets.len() - self.depth()
    }

    /// The number of pieces that the highest level watches, the blank aside.
    pub(super) fn depth(&self) -> usize {
        self.first.depth + self.levels.len()
    }

    /// The sheets of the next level, unless the tower is complete.
    pub(super) fn next_sheets(&self) -> Option<&'a [Point]> {
        self.moves.sheets.get(self.depth()).map(Vec::as_slice)
    }

    pub(super) fn length(&self) -> Count {
        self.levels.last().map_or_else(|| Count::of(self.first.length()), |level| level.length.clone())
    }

    pub(super) fn voltage(&self) -> &Perm {
        self.levels.last().map_or(&self.first.voltage, |level| &level.voltage)
    }

    /// Renames a state from the first level to the highest, by a binary search and a product for each.
    pub(super) fn raise(&self, mut state: Located) -> Located {
        self.levels.iter().for_each(|level| level.raise(&mut state));
        state
    }

    /// The move that the highest level makes from `place`.
    pub(super) fn move_at(&self, place: &Count) -> Move {
        let (mut place, mut reversed) = (place.clone(), false);
        let oriented = |step, reversed| if reversed { self.moves.back(step) } else { step };
        for level in self.levels.iter().rev() {
            let stretch = &level.stretches[level.stretches.partition_point(|s| s.start <= place) - 1];
            let offset = place - &stretch.start;
            if offset == &stretch.high - &stretch.low {
                return oriented(stretch.exit, reversed);
            }
            place = if stretch.backwards { &stretch.high - &offset - 1 } else { offset + &stretch.low };
            reversed ^= stretch.backwards;
        }
        let place = place.to_u64().and_then(|place| usize::try_from(place).ok());
        oriented(self.first.word[place.expect("the first level is in memory")], reversed)
    }
}
