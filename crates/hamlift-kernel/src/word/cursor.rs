//! Reads the moves of a part one by one, from any place.

use std::ops::Range;

use hamlift_base::Count;

use super::{Letter, Part, Program, Shape, in_run};

/// No reader lives to take 2⁶⁴ moves, so what is still to come is counted in machine words.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    program: &'a Program,
    /// What follows the current run, nearest last: so many moves of a part, repeated if need be.
    pending: Vec<(Part, u64)>,
    /// The stored letters that are left of the current run.
    run: Range<usize>,
    inverted: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(program: &'a Program, part: Part, skipped: &Count) -> Self {
        let mut cursor = Self { program, pending: Vec::new(), run: 0..0, inverted: false };
        if let Some(left) = program.len(part).checked_sub(skipped).filter(|left| !left.is_zero()) {
            cursor.descend(part, skipped.clone(), left.at_most(u64::MAX));
        }
        cursor
    }

    /// Goes to move `index` of `part`, to read `moves` moves that all lie in it.
    fn descend(&mut self, mut part: Part, mut index: Count, mut moves: u64) {
        let program = self.program;
        while let Some(child) = program.child_at(part, &mut index) {
            let within = (program.len(child) - &index).at_most(moves);
            if within < moves {
                let following = if let Shape::Pair(_, second) = program.shape(part) { second } else { child };
                self.pending.push((following, moves - within));
            }
            (part, moves) = (child, within);
        }
        self.enter(part, in_run(&index), moves);
    }

    #[inline]
    fn enter(&mut self, run: Part, place: usize, moves: u64) {
        let (first, moves) = (self.program.stored_index(run, place), moves as usize);
        self.inverted = run.is_inverted();
        self.run = if self.inverted { first + 1 - moves..first + 1 } else { first..first + moves };
    }

    fn refill(&mut self) -> Option<()> {
        let (part, moves) = self.pending.pop()?;
        let within = self.program.len(part).at_most(moves);
        if within < moves {
            self.pending.push((part, moves - within));
        }
        match self.program.shape(part) {
            Shape::Run => self.enter(part, 0, within),
            _ => self.descend(part, Count::ZERO, within),
        }
        Some(())
    }
}

impl Iterator for Cursor<'_> {
    type Item = Letter;

    #[inline]
    fn next(&mut self) -> Option<Letter> {
        if self.run.is_empty() {
            self.refill()?;
        }
        let index = if self.inverted { self.run.next_back() } else { self.run.next() }?;
        Some(self.program.stored_letter(index, self.inverted))
    }
}
