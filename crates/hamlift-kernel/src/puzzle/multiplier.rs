//! Following a word through a puzzle by multiplying out its parts.

use std::ops::Range;

use hamlift_base::{Control, Count, Result};
use hashbrown::HashMap;

use super::{Puzzle, State, Walker};
use crate::{Part, Perm, Point, Program, Shape, word::Span};

/// Parts shorter than this are cheaper to walk again than to remember.
const REMEMBERED_BITS: u64 = 8;

/// Where some moves lead and what they multiply by, or else how many of them are legal.
pub type Effect = std::result::Result<State, Count>;

/// Some moves of a part, and the cell that they start from.
type Key = (Part, Range<Count>, Point);

enum Task {
    Follow(Span),
    /// The rest of a span, after `made` times from the state `first`.
    Repeat {
        rest: Span,
        made: u64,
        first: State,
    },
    /// Notes the effect of the moves since the state had the element `before`.
    Remember {
        key: Key,
        before: Perm,
    },
}

/// Finds the effects of a word's prefixes, and remembers those of its parts from one to the next.
pub struct Multiplier<'a> {
    puzzle: &'a Puzzle,
    program: &'a Program,
    /// Whole parts, and stretches of slices, where the work branches.
    known: HashMap<Key, State, foldhash::fast::FixedState>,
    work: u64,
}

/// A walk in progress.
struct Progress<'a> {
    walker: Walker<'a>,
    moves: Count,
    /// The next is last.
    tasks: Vec<Task>,
}

impl<'a> Multiplier<'a> {
    /// A multiplier that knows nothing yet.
    pub fn new(puzzle: &'a Puzzle, program: &'a Program) -> Self {
        Self { puzzle, program, known: HashMap::default(), work: 0 }
    }

    /// The state after the first `moves` moves, which the word must have. The cost follows the length of the
    /// word's text, not of the word.
    pub fn prefix(&mut self, moves: &Count, control: &mut Control) -> Result<Effect> {
        let effect = self.prefix_from(self.puzzle.start().cell, moves, control)?;
        Ok(effect.map(|end| self.puzzle.state(self.puzzle.cells().base(end.cell), end.element)))
    }

    /// Where those moves take the blank from `cell`, and the product of their voltages.
    pub fn prefix_from(&mut self, cell: Point, moves: &Count, control: &mut Control) -> Result<Effect> {
        assert!(moves <= self.program.moves());
        let walker = Walker::new(self.puzzle, State { cell, element: Perm::identity(self.puzzle.degree()) });
        let tasks = vec![Task::Follow(Span::once(self.program.root, Count::ZERO..moves.clone()))];
        let mut walk = Progress { walker, moves: Count::ZERO, tasks };
        while let Some(task) = walk.tasks.pop() {
            self.work += 1;
            if self.work.is_multiple_of(256) {
                control.report("multiplying out the word", self.work, 0)?;
            }
            match task {
                Task::Follow(span) if span.times.bits() > 1 => {
                    walk.tasks.push(Task::Repeat { rest: span, made: 0, first: walk.walker.state.clone() });
                }
                Task::Follow(span) => {
                    if !self.follow(span, &mut walk) {
                        return Ok(Err(walk.moves));
                    }
                }
                Task::Repeat { rest, made, first } => walk.repeat(rest, made, first),
                Task::Remember { key, before } => {
                    let each = 160 + 2 * before.len() as u64 + key.1.end.bits() / 4;
                    control.reserve(self.known.len() as u64 * each, || "multiplying out this word".into())?;
                    let State { cell, element } = &walk.walker.state;
                    self.known.insert(key, State { cell: *cell, element: &before.inverse() * element });
                }
            }
        }
        Ok(Ok(walk.walker.state))
    }

    /// Makes the moves of `span` once, or sets the tasks that will. False at an illegal move.
    fn follow(&self, span: Span, walk: &mut Progress) -> bool {
        let (len, state) = (self.program.len(span.part), &mut walk.walker.state);
        let is_whole = span.moves.start.is_zero() && span.moves.end == *len;
        if is_whole && len.bits() > REMEMBERED_BITS
            || matches!(self.program.shape(span.part), Shape::Slice(..))
        {
            let key = (span.part, span.moves.clone(), state.cell);
            if let Some(effect) = self.known.get(&key) {
                *state = State { cell: effect.cell, element: &state.element * &effect.element };
                walk.moves += &span.len();
                return true;
            }
            walk.tasks.push(Task::Remember { key, before: state.element.clone() });
        }
        if let Some(spans) = self.program.spans(span.part, &span.moves) {
            walk.tasks.extend(spans.map(Task::Follow));
            return true;
        }
        let mut letters = self.program.run_letters(span.part, &span.moves.start..&span.moves.end);
        let illegal = letters.position(|letter| !walk.walker.multiply(letter));
        walk.moves += &illegal.map_or_else(|| span.len(), Count::of);
        illegal.is_none()
    }
}

impl Progress<'_> {
    /// Within a few times the blank is back or off the board. Once it is back, a power does most of the rest.
    fn repeat(&mut self, mut rest: Span, made: u64, first: State) {
        let state = &mut self.walker.state;
        if made > 0 && state.cell == first.cell {
            let (rounds, left) = rest.times.div_rem(&made.into());
            self.moves += &(rest.len() * &rounds * made);
            state.element = &state.element * &(&first.element.inverse() * &state.element).pow(rounds);
            rest.times = left;
        }
        if let Some(times) = rest.times.checked_sub(&1.into()) {
            let next = Span::once(rest.part, rest.moves.clone());
            self.tasks.extend([
                Task::Repeat { rest: Span { times, ..rest }, made: made + 1, first },
                Task::Follow(next),
            ]);
        }
    }
}
