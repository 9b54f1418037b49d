//! Numbering lists of points, packed tightly.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table::Entry};

use crate::Point;

/// Numbers distinct keys of one length, in the order in which they are first seen.
#[derive(Debug, Clone)]
pub struct Interner {
    /// The bytes of a point: one, if that holds them all.
    size: usize,
    width: usize,
    keys: Vec<u8>,
    numbers: HashTable<u32>,
}

impl Interner {
    /// An empty table for keys of `length` points, each below `bound`.
    pub fn new(length: usize, bound: usize, capacity: usize) -> Self {
        let size = 1 + usize::from(bound > 256);
        let keys = Vec::with_capacity(size * length * (capacity + 1));
        Self { size, width: size * length, keys, numbers: HashTable::with_capacity(capacity) }
    }

    /// The memory for each such key, if room was asked for at the start.
    pub fn bytes_per_key(length: usize, bound: usize) -> u64 {
        Self::new(length, bound, 0).width as u64 + 12
    }

    /// The number of keys.
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// How many keys it has room for.
    pub fn capacity(&self) -> usize {
        self.numbers.capacity().min(self.keys.capacity() / self.width)
    }

    /// The key with this number.
    #[inline]
    pub fn key(&self, number: u32) -> impl Iterator<Item = Point> {
        let bytes = &self.keys[number as usize * self.width..][..self.width];
        bytes
            .chunks_exact(self.size)
            .map(|bytes| bytes.iter().fold(0, |high, &low| high << 8 | Point::from(low)))
    }

    /// The number of a key that has been seen.
    pub fn find(&self, key: &[Point]) -> Option<u32> {
        let mut bytes = Vec::new();
        pack(self.size, key, &mut bytes);
        let is_it = |&number: &u32| self.keys[number as usize * self.width..][..self.width] == bytes;
        self.numbers.find(hash(&bytes), is_it).copied()
    }

    /// The key's number, and whether it is new.
    #[inline]
    pub fn insert(&mut self, key: &[Point]) -> (u32, bool) {
        let next = self.numbers.len() as u32;
        self.keys.truncate(next as usize * self.width);
        pack(self.size, key, &mut self.keys);
        let stored = |&number: &u32| &self.keys[number as usize * self.width..][..self.width];
        let bytes = stored(&next);
        match self.numbers.entry(hash(bytes), |number| stored(number) == bytes, |number| hash(stored(number)))
        {
            Entry::Occupied(entry) => (*entry.get(), false),
            Entry::Vacant(entry) => (*entry.insert(next).get(), true),
        }
    }
}

#[inline]
fn pack(size: usize, key: &[Point], bytes: &mut Vec<u8>) {
    if size == 1 {
        bytes.extend(key.iter().map(|&point| point as u8));
    } else {
        bytes.extend(key.iter().flat_map(|point| point.to_be_bytes()));
    }
}

#[inline]
fn hash(bytes: &[u8]) -> u64 {
    FixedState::default().hash_one(bytes)
}
