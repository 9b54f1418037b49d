//! Sets of states.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hamlift_base::{Control, Count, Result};
use hashbrown::{HashTable, hash_table::Entry};

use super::Space;

/// Numbers distinct byte strings of one width, in the order in which they are first seen.
#[derive(Debug, Clone)]
pub struct Interner {
    width: usize,
    keys: Vec<u8>,
    table: HashTable<u32>,
}

impl Interner {
    /// An empty table for keys of `width` bytes.
    pub fn new(width: usize, capacity: usize) -> Self {
        Self { width, keys: Vec::with_capacity(width * capacity), table: HashTable::with_capacity(capacity) }
    }

    /// The memory for `count` keys, if that many were asked for at the start.
    pub fn bytes(width: usize, count: u64) -> u64 {
        count.saturating_mul(width as u64 + 12)
    }

    /// The number of keys.
    #[expect(clippy::len_without_is_empty, reason = "every table starts with the start")]
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// The key with this number.
    #[inline]
    pub fn key(&self, number: u32) -> &[u8] {
        &self.keys[number as usize * self.width..][..self.width]
    }

    /// The number of a key that has been seen.
    pub fn find(&self, key: &[u8]) -> Option<u32> {
        self.table.find(hash(key), |&number| self.key(number) == key).copied()
    }

    /// The key's number, and whether it is new.
    #[inline]
    pub fn insert(&mut self, key: &[u8]) -> (u32, bool) {
        let next = self.table.len() as u32;
        let stored = |&number: &u32| &self.keys[number as usize * self.width..][..self.width];
        match self.table.entry(hash(key), |number| stored(number) == key, |number| hash(stored(number))) {
            Entry::Occupied(entry) => (*entry.get(), false),
            Entry::Vacant(entry) => {
                entry.insert(next);
                self.keys.extend_from_slice(key);
                (next, true)
            }
        }
    }
}

#[inline]
fn hash(key: &[u8]) -> u64 {
    FixedState::default().hash_one(key)
}

/// The states met on a walk: a bit for every state of the space, or a table if that is smaller.
pub enum Seen {
    /// By rank.
    Bits(Vec<u64>),
    /// The ranks met.
    Ranks(Interner),
    /// For a space too large to rank, with a buffer for the key.
    States(Interner, Vec<u8>),
}

impl Seen {
    /// For a walk of at most `moves` moves.
    pub fn new(space: &Space, moves: u64, control: &Control) -> Self {
        let Some(words) = space.states().to_u64().map(|states| states / 64 + 1) else {
            let width = space.degree() + 1;
            return Self::States(Interner::new(width, 0), vec![0; width]);
        };
        if control.fits(words * 8) && words * 8 <= Interner::bytes(8, moves).max(1 << 12) {
            Self::Bits(vec![0; words as usize])
        } else {
            Self::Ranks(Interner::new(8, 0))
        }
    }

    /// The memory that a whole walk of `moves` moves would need, or `u64::MAX` for any more.
    pub fn bytes(space: &Space, moves: u64) -> u64 {
        let key = if space.states().to_u64().is_some() { 8 } else { space.degree() + 1 };
        let table = Count::from(moves) * (2 * Interner::bytes(key, 1));
        table.min(space.states() / 8 + 8).at_most(u64::MAX)
    }

    /// Adds a state, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, space: &Space, cell: u8, element: &[u8], control: &Control) -> Result<bool> {
        match self {
            Self::Bits(bits) => {
                let rank = space.rank_of(cell, element);
                let (word, bit) = (&mut bits[(rank / 64) as usize], 1 << (rank % 64));
                Ok(std::mem::replace(word, *word | bit) & bit == 0)
            }
            Self::Ranks(table) => grow(table, &space.rank_of(cell, element).to_le_bytes(), control),
            Self::States(table, key) => {
                key[0] = space.base(cell);
                key[1..].copy_from_slice(element);
                grow(table, key, control)
            }
        }
    }
}

fn grow(table: &mut Interner, key: &[u8], control: &Control) -> Result<bool> {
    // The table grows by doubling.
    let bytes = Interner::bytes(key.len(), 2 * table.len() as u64);
    control.reserve(bytes, || "following this word to its end".into())?;
    Ok(table.insert(key).1)
}
