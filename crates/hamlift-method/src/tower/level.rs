//! The levels built so far, and the ways between the first and the highest.

use std::rc::Rc;

use hamlift_base::Count;
use hamlift_kernel::Perm;
use oorandom::Rand32;

use super::{
    first::{First, Place},
    moves::{Move, Moves, apply},
    pick, text,
    watch::{Sheet, Watch, Watches},
};

/// The places `low..=high` of the cycle below, on one sheet.
pub(super) struct Stretch {
    /// The place on this level of the vertex that it starts with.
    pub(super) start: Count,
    pub(super) sheet: Sheet,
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

impl Stretch {
    /// The place on this level from which it makes its exit.
    pub(super) fn end(&self) -> Count {
        &self.high - &self.low + &self.start
    }

    /// The place below of a place on this level.
    fn lower(&self, place: Count) -> Count {
        let offset = place - &self.start;
        if self.backwards { &self.high - &offset } else { offset + &self.low }
    }
}

/// A cycle through every place of the cycle below, on every sheet.
pub(super) struct Level {
    /// In the cycle's order.
    pub(super) stretches: Vec<Stretch>,
    /// Their numbers, by sheet and then by place.
    sorted: Vec<usize>,
    pub(super) length: Count,
    /// The relabelling that the cycle ends at.
    pub(super) voltage: Perm,
}

impl Level {
    pub(super) fn new(stretches: Vec<Stretch>, length: Count, voltage: Perm) -> Self {
        let mut sorted: Vec<usize> = (0..stretches.len()).collect();
        sorted.sort_by_key(|&i| (stretches[i].sheet, &stretches[i].low));
        Self { stretches, sorted, length, voltage }
    }

    fn stretch_at(&self, place: &Count) -> &Stretch {
        &self.stretches[self.stretches.partition_point(|stretch| stretch.start <= *place) - 1]
    }

    /// Renames an edge from the level below to this one, unless a splice has cut it.
    fn raise(&self, watch: &Watch, mut edge: Edge) -> Option<Edge> {
        let vertex = (watch.sheet(&edge.relabelling), &edge.place);
        let is_before = |&i: &usize| (self.stretches[i].sheet, &self.stretches[i].low) <= vertex;
        let number = self.sorted[self.sorted.partition_point(is_before) - 1];
        let stretch = &self.stretches[number];
        // The first stretch runs forwards, so one that runs backwards has another before it.
        if edge.place == stretch.high && !self.stretches[number - usize::from(stretch.backwards)].wraps {
            return None;
        }
        if stretch.backwards {
            edge.place = &stretch.high + &stretch.start - &edge.place - 1;
            edge.reversed ^= true;
        } else {
            edge.place -= &stretch.low;
            edge.place += &stretch.start;
        }
        apply(&stretch.undo, &mut edge.relabelling);
        Some(edge)
    }
}

/// The edge from S(place)·relabelling on, where S(p) is the state after p moves of a level's cycle.
pub(super) struct Edge {
    pub(super) place: Count,
    pub(super) relabelling: Perm,
    /// It is walked from its later end to its earlier.
    pub(super) reversed: bool,
}

/// The first level and those on top of it, with their text. Copies share their levels.
#[derive(Clone)]
pub(super) struct Tower<'a> {
    pub(super) moves: &'a Moves,
    /// None, if the levels watch cells.
    pub(super) watches: &'a Watches,
    pub(super) first: &'a First,
    levels: Vec<Rc<Level>>,
    lines: Vec<Rc<str>>,
}

impl<'a> Tower<'a> {
    pub(super) fn new(moves: &'a Moves, watches: &'a Watches, first: &'a First) -> Self {
        let mut tower = Self { moves, watches, first, levels: Vec::new(), lines: Vec::new() };
        tower.lines = text::first_lines(&tower, false);
        tower
    }

    pub(super) fn push(&mut self, level: Level) {
        self.lines.push(text::line(self, &level, false).into());
        self.levels.push(level.into());
    }

    pub(super) fn pop(&mut self) -> Option<Rc<Level>> {
        self.levels.pop().inspect(|_| _ = self.lines.pop())
    }

    /// The definitions. For a `path`, the last leaves out its last move.
    pub(super) fn text(&self, path: bool) -> String {
        if !path {
            return self.lines.join("\n");
        }
        let mut below = self.clone();
        match below.pop() {
            Some(level) => format!("{}\n{}", below.text(false), text::line(&below, &level, true)),
            None => text::first_lines(self, true).join("\n"),
        }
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

    /// The highest level, unless that is the first.
    pub(super) fn highest(&self) -> Option<&Level> {
        self.levels.last().map(Rc::as_ref)
    }

    /// The number of levels when every piece is watched.
    pub(super) fn height(&self) -> usize {
        self.lines.len() + self.above().len()
    }

    /// The number of sets that the highest level watches, the blank aside.
    pub(super) fn depth(&self) -> usize {
        self.first.depth + self.levels.len()
    }

    /// What is left to be watched.
    pub(super) fn above(&self) -> &'a [Watch] {
        &self.watches[self.depth()..]
    }

    pub(super) fn length(&self) -> Count {
        self.highest().map_or_else(|| Count::of(self.first.length()), |level| level.length.clone())
    }

    pub(super) fn voltage(&self) -> &Perm {
        self.highest().map_or(&self.first.voltage, |level| &level.voltage)
    }

    /// Renames an edge from the first level to the highest, by a binary search and a product for each. `None` if
    /// a splice has cut it.
    pub(super) fn raise(&self, edge: Edge) -> Option<Edge> {
        let mut levels = self.levels.iter().zip(&self.watches[self.first.depth..]);
        levels.try_fold(edge, |edge, (level, watch)| level.raise(watch, edge))
    }

    /// Renames an edge from the highest level to the first. `None` if it lies between two stretches.
    pub(super) fn lower(&self, edge: Edge) -> Option<Edge> {
        self.levels.iter().rev().try_fold(edge, |Edge { place, relabelling, reversed }, level| {
            let stretch = Some(level.stretch_at(&place)).filter(|stretch| place < stretch.end())?;
            Some(Edge {
                place: stretch.lower(place) - u64::from(stretch.backwards),
                relabelling: &stretch.undo.inverse() * &relabelling,
                reversed: reversed ^ stretch.backwards,
            })
        })
    }

    /// A place of the highest level from which it makes a move between two stretches of a random level. The moves
    /// of high levels are too rare to be met at random places. `None` if a level above has cut that edge.
    pub(super) fn random_joint(&self, rng: &mut Rand32) -> Option<Count> {
        let (own, higher) = self.levels[pick(rng, self.levels.len().max(1))..].split_first()?;
        let joint = own.stretches[pick(rng, own.stretches.len())].end();
        higher.iter().try_fold(joint, |place, level| {
            let (before, after) = level.stretches.split_at(pick(rng, level.stretches.len()));
            let stretch =
                after.iter().chain(before).find(|stretch| stretch.low <= place && place < stretch.high)?;
            Some(
                if stretch.backwards { &stretch.high - &place - 1 } else { place - &stretch.low }
                    + &stretch.start,
            )
        })
    }

    /// The move that the highest level makes from `place`.
    pub(super) fn move_at(&self, place: &Count) -> Move {
        let (mut place, mut reversed) = (place.clone(), false);
        let oriented = |step, reversed| if reversed { self.moves.back(step) } else { step };
        for level in self.levels.iter().rev() {
            let stretch = level.stretch_at(&place);
            place = stretch.lower(place);
            if place == *if stretch.backwards { &stretch.low } else { &stretch.high } {
                return oriented(stretch.exit, reversed);
            }
            place = place - u64::from(stretch.backwards);
            reversed ^= stretch.backwards;
        }
        oriented(self.first.word[on_first(&place)], reversed)
    }

    /// The piece in each place after `place` moves of the highest level, and the move that it makes from there.
    pub(super) fn state_at(&self, place: &Count) -> (Perm, Move) {
        let (mut below, mut undo) = (place.clone(), self.moves.identity());
        let (mut reversed, mut is_inside) = (false, true);
        for level in self.levels.iter().rev() {
            let stretch = level.stretch_at(&below);
            below = stretch.lower(below);
            undo = &undo * &stretch.undo;
            reversed ^= stretch.backwards;
            is_inside &= below != stretch.low && below != stretch.high;
        }
        // Away from every joint the move is the first level's own, which saves a second descent.
        let below = on_first(&below);
        let step = if is_inside {
            self.first.along(self.moves, below)[usize::from(reversed)]
        } else {
            self.move_at(place)
        };
        (&undo * &Perm(self.first.state(below).to_vec()).inverse(), step)
    }
}

fn on_first(place: &Count) -> Place {
    Place::new(place.to_usize().expect("the first level is in memory"))
}
