//! Following a word through a puzzle: move by move, or by multiplying out its parts.

use std::ops::Range;

use hamlift_base::{Control, Count, Result};

use hashbrown::HashMap;

use super::{Puzzle, State};
use crate::{Letter, Part, Perm, Point, Program, Shape, compose_into};

/// Parts shorter than this are cheaper to walk again than to remember.
const REMEMBERED_BITS: u64 = 8;

/// A state that moves in place.
pub struct Walker<'a> {
    puzzle: &'a Puzzle,
    /// Where it is.
    pub state: State,
    scratch: Perm,
}

impl<'a> Walker<'a> {
    /// A walker at `state`.
    pub fn new(puzzle: &'a Puzzle, state: State) -> Self {
        Self { puzzle, scratch: state.element.clone(), state }
    }

    /// Makes the move, or says that it is illegal.
    #[inline]
    pub fn step(&mut self, letter: Letter) -> bool {
        let is_legal = self.multiply(letter);
        self.puzzle.looks().settle(&mut self.state.element);
        is_legal
    }

    /// The same, but following each piece, even among its like.
    #[inline]
    pub(crate) fn multiply(&mut self, letter: Letter) -> bool {
        let Some(arrow) = self.puzzle.arrow(self.state.cell, letter) else { return false };
        compose_into(&mut self.scratch, &self.state.element, &arrow.voltage);
        std::mem::swap(&mut self.scratch, &mut self.state.element);
        self.state.cell = arrow.cell;
        true
    }
}

/// Where some moves lead and what they multiply by, or else how many of them are legal.
pub type Effect = std::result::Result<State, Count>;

/// Finds the effects of a word's prefixes, and remembers those of its parts from one to the next.
pub struct Multiplier<'a> {
    puzzle: &'a Puzzle,
    program: &'a Program,

    /// By part, stretch and first cell: whole parts, and stretches of slices, where the recursion branches.
    known: HashMap<(Part, Range<Count>, Point), Effect, foldhash::fast::FixedState>,
    work: u64,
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
        self.stretch(self.program.root, Count::ZERO..moves.clone(), cell, control)
    }

    fn stay(&self, cell: Point) -> State {
        State { cell, element: Perm::identity(self.puzzle.degree()) }
    }

    fn stretch(
        &mut self,
        part: Part,
        moves: Range<Count>,
        cell: Point,
        control: &mut Control,
    ) -> Result<Effect> {
        if moves.is_empty() {
            return Ok(Ok(self.stay(cell)));
        }
        let len = self.program.len(part);
        let is_whole = moves.start.is_zero() && moves.end == *len;
        let is_slice = matches!(self.program.shape(part), Shape::Slice(..));
        if !(is_slice || is_whole && len.bits() > REMEMBERED_BITS) {
            return self.multiply(part, moves, cell, control);
        }
        let key = (part, moves, cell);
        if let Some(effect) = self.known.get(&key) {
            return Ok(effect.clone());
        }
        let effect = self.multiply(part, key.1.clone(), cell, control)?;
        let each = 160 + 2 * self.puzzle.degree() as u64 + len.bits() / 4;
        control.reserve(self.known.len() as u64 * each, || "multiplying out this word".into())?;
        self.known.insert(key, effect.clone());
        Ok(effect)
    }

    fn multiply(
        &mut self,
        part: Part,
        moves: Range<Count>,
        cell: Point,
        control: &mut Control,
    ) -> Result<Effect> {
        self.work += 1;
        if self.work.is_multiple_of(256) {
            control.report("multiplying out the word", self.work, 0)?;
        }
        let Range { start: from, end: to } = moves;
        match self.program.shape(part) {
            Shape::Run => {
                let mut walker = Walker::new(self.puzzle, self.stay(cell));
                let illegal =
                    self.program.run_letters(part, &from..&to).position(|letter| !walker.multiply(letter));
                Ok(illegal.map_or(Ok(walker.state), |legal| Err(Count::of(legal))))
            }
            Shape::Slice(child, skipped) => self.stretch(child, from + skipped..to + skipped, cell, control),
            Shape::Pair(first, second) => {
                let split = self.program.len(first);
                if to <= *split {
                    self.stretch(first, from..to, cell, control)
                } else if from >= *split {
                    self.stretch(second, from - split..to - split, cell, control)
                } else {
                    let done = split - &from;
                    let head = self.stretch(first, from..split.clone(), cell, control)?;
                    self.extend(head, &done, second, to - split, control)
                }
            }
            Shape::Power(child) => self.power(child, from..to, cell, control),
        }
    }

    /// Follows `head`, the effect of `done` moves, by the first `moves` moves of `part`.
    fn extend(
        &mut self,
        head: Effect,
        done: &Count,
        part: Part,
        moves: Count,
        control: &mut Control,
    ) -> Result<Effect> {
        let Ok(head) = head else { return Ok(head) };
        Ok(match self.stretch(part, Count::ZERO..moves, head.cell, control)? {
            Ok(tail) => Ok(State { cell: tail.cell, element: &head.element * &tail.element }),
            Err(legal) => Err(legal + done),
        })
    }

    /// A stretch of `child` repeated: the end of one repeat, whole repeats, and the start of another.
    fn power(
        &mut self,
        child: Part,
        moves: Range<Count>,
        cell: Point,
        control: &mut Control,
    ) -> Result<Effect> {
        let len = self.program.len(child);
        let total = moves.end - &moves.start;
        let from = moves.start % len;
        let opening = ((len - &from) % len).min(total.clone());
        let (repeats, closing) = (&total - &opening).div_rem(len);
        let head = match self.stretch(child, from.clone()..from + &opening, cell, control)? {
            Ok(head) => head,
            illegal => return Ok(illegal),
        };
        let body = match self.repeats(child, &repeats, head.cell, control)? {
            Ok(body) => State { cell: body.cell, element: &head.element * &body.element },
            Err(legal) => return Ok(Err(legal + opening)),
        };
        self.extend(Ok(body), &(total - &closing), child, closing, control)
    }

    /// Within a few repeats the blank is back or off the board; once it is back, a power does the rest.
    fn repeats(&mut self, child: Part, times: &Count, cell: Point, control: &mut Control) -> Result<Effect> {
        let len = self.program.len(child);
        let mut state = self.stay(cell);
        let mut done = Count::ZERO;
        while done < *times {
            state = match self.extend(Ok(state), &(&done * len), child, len.clone(), control)? {
                Ok(state) => state,
                illegal => return Ok(illegal),
            };
            done = done + 1;
            if state.cell == cell {
                let rounds = times / &done;
                state.element = state.element.pow(rounds.clone());
                done = done * rounds;
            }
        }
        Ok(Ok(state))
    }
}
