//! Making every move, and remembering every state.

use hamlift_base::{Control, Count, Error, Result};

use crate::{Interner, Letter, Point, Puzzle, State, Walker};

/// The states met on a walk: a bit for every state of the puzzle, or a table if that is smaller.
pub(super) enum Seen {
    /// By rank.
    Bits(Vec<u64>),
    /// With a buffer for the key, which is a base vertex and an element.
    Keys(Interner, Vec<Point>),
}

impl Seen {
    fn new(puzzle: &Puzzle, moves: u64, control: &Control) -> Self {
        match Self::bytes_of_bits(puzzle) {
            Some(bytes)
                if control.fits(bytes) && bytes <= Self::bytes_of_keys(puzzle, moves).max(1 << 12) =>
            {
                Self::Bits(vec![0; bytes as usize / 8])
            }
            _ => Self::Keys(puzzle.interner(0), vec![0; puzzle.degree() + 1]),
        }
    }

    /// The memory that a whole walk of `moves` moves would need, or `u64::MAX` for any more.
    pub(super) fn bytes(puzzle: &Puzzle, moves: u64) -> u64 {
        Self::bytes_of_keys(puzzle, moves).min(Self::bytes_of_bits(puzzle).unwrap_or(u64::MAX))
    }

    /// Only the members of a group have ranks, which arrangements of like pieces are not.
    fn bytes_of_bits(puzzle: &Puzzle) -> Option<u64> {
        puzzle.states().to_u64().filter(|_| puzzle.looks().are_distinct()).map(|states| 8 * (states / 64 + 1))
    }

    /// The table grows by doubling.
    fn bytes_of_keys(puzzle: &Puzzle, keys: u64) -> u64 {
        (Count::from(keys) * (2 * puzzle.bytes_per_key())).at_most(u64::MAX)
    }

    /// Adds a state, and says whether it is new.
    #[inline]
    fn insert(&mut self, puzzle: &Puzzle, state: &State, control: &Control) -> Result<bool> {
        match self {
            Self::Bits(bits) => {
                let rank = puzzle.rank(state);
                let (word, bit) = (&mut bits[(rank / 64) as usize], 1 << (rank % 64));
                Ok(std::mem::replace(word, *word | bit) & bit == 0)
            }
            Self::Keys(table, key) => {
                if table.count().is_multiple_of(1 << 12) {
                    let bytes = Self::bytes_of_keys(puzzle, table.count() as u64);
                    control.reserve(bytes, || "following this word to its end".into())?;
                }
                key[0] = puzzle.cells().base(state.cell);
                key[1..].copy_from_slice(&state.element);
                Ok(table.insert(key).1)
            }
        }
    }
}

impl Puzzle {
    /// The number of a state, from 0 for the start. The pieces must all differ, and the states be under 2⁶⁴.
    #[inline]
    pub fn rank(&self, state: &State) -> u64 {
        let (base, bases) = (self.cells().base(state.cell), self.cells().bases());
        self.group().rank(&state.element) * u64::from(bases) + u64::from(base)
    }

    /// An empty table for [`key`](Self::key)s.
    pub fn interner(&self, capacity: usize) -> Interner {
        Interner::new(self.degree() + 1, self.degree() + 1, capacity)
    }

    /// The memory for each of them.
    pub fn bytes_per_key(&self) -> u64 {
        Interner::bytes_per_key(self.degree() + 1, self.degree() + 1)
    }

    /// A state as its base vertex, and then its element.
    pub fn key(&self, state: &State) -> Vec<Point> {
        [&[self.cells().base(state.cell)], &state.element[..]].concat()
    }
}

/// The first of the next `moves` legal moves after which the state, once reduced, has been seen before.
pub fn first_repeat(
    puzzle: &Puzzle,
    mut letters: impl Iterator<Item = Letter>,
    moves: u64,
    mut reduce: impl FnMut(&mut [Point]),
    control: &mut Control,
) -> Result<Option<u64>> {
    let mut walker = Walker::new(puzzle, puzzle.start());
    let mut seen = Seen::new(puzzle, moves, control);
    let mut reduced = puzzle.start();
    // A little more memory would only put the refusal off.
    let for_whole_walk = |error| match error {
        Error::Memory { what, needed, limit } => {
            Error::Memory { what, needed: needed.max(Seen::bytes(puzzle, moves)), limit }
        }
        error => error,
    };
    for done in 0..=moves {
        control.tick("checking the word", done, moves)?;
        reduced.cell = walker.state.cell;
        reduced.element.copy_from_slice(&walker.state.element);
        reduce(&mut reduced.element);
        if !seen.insert(puzzle, &reduced, control).map_err(for_whole_walk)? {
            return Ok(Some(done));
        }
        if let Some(letter) = letters.next() {
            walker.step(letter);
        }
    }
    Ok(None)
}
