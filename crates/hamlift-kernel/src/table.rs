//! Numbering lists of points, and the graph that they make.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hamlift_base::{Control, Result};
use hashbrown::{HashTable, hash_table::Entry};

use crate::Point;

/// In place of a vertex, where a move leaves the board.
pub const NOWHERE: u32 = u32::MAX;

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

/// All that can be reached from one key, numbered breadth first: a state graph, or any quotient of one.
#[derive(Debug, Clone)]
pub struct Table {
    /// By vertex.
    pub keys: Interner,
    /// By vertex and then port, where the move leads, or [`NOWHERE`].
    pub next: Vec<u32>,
}

impl Table {
    /// Explores from the one key in `keys`. `step` writes the key that a port leads to, or says that it leads
    /// nowhere. `returns` has the port that leads back for each port, or `None` for an arc.
    pub fn explore(
        mut keys: Interner,
        returns: &[Option<usize>],
        mut step: impl FnMut(&[Point], usize, &mut [Point]) -> bool,
        control: &mut Control,
    ) -> Result<Self> {
        let (ports, expected) =
            (returns.len(), keys.numbers.capacity().min(keys.keys.capacity() / keys.width));
        let mut next = Vec::with_capacity(expected * ports);
        next.resize(ports, NOWHERE);
        let mut own: Vec<Point> = keys.key(0).collect();
        let mut target = own.clone();
        // A step takes up to one product for each point.
        let report_every = 1 + (1 << 22) / (1 + ports * own.len().pow(2));
        let mut vertex = 0;
        while vertex < keys.count() {
            if (vertex + 1) % report_every == 0 {
                control.report("building the quotient", vertex as u64, expected as u64)?;
            }
            own.iter_mut().zip(keys.key(vertex as u32)).for_each(|(own, point)| *own = point);
            for (port, back) in returns.iter().enumerate() {
                if next[vertex * ports + port] != NOWHERE || !step(&own, port, &mut target) {
                    continue;
                }
                let (head, _) = keys.insert(&target);
                next.resize(keys.count() * ports, NOWHERE);
                next[vertex * ports + port] = head;
                back.inspect(|back| next[head as usize * ports + back] = vertex as u32);
            }
            vertex += 1;
        }
        Ok(Self { keys, next })
    }
}
