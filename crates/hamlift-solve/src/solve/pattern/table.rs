//! A pattern database: the distance of every vertex of a pattern graph, modulo 4.
//!
//! Neighbours differ by at most one, so a search that knows one distance reads the next from two bits.
//! Where neighbours always differ, the low bit alternates, and only the high one is kept.

use hamlift_base::{Control, Result};
use twox_hash::XxHash64;

use super::graph::{Graph, Vertex, number};
use crate::byte;

/// Part of every table's name. Raise it when the layout of a table or the numbering of a graph changes.
pub(super) const VERSION: u32 = 1;

pub(super) struct Table {
    /// Each block starts on a multiple of 64 entries.
    bytes: Vec<u8>,
    /// The bytes of one block.
    width: usize,
    /// 1 if an entry lacks its low bit, and 0 if it has both.
    implied: u8,
}

/// A table, borrowed for the inner loop.
#[derive(Clone, Copy, Default)]
pub(super) struct Entries<'a> {
    bytes: &'a [u8],
    width: usize,
    implied: u8,
}

impl Entries<'_> {
    /// The distance of `vertex` modulo 4, with 0 for a low bit that is implied.
    #[inline]
    pub(super) fn entry(&self, vertex: Vertex) -> u8 {
        let bit = usize::from(vertex.order) << (1 - self.implied);
        (self.bytes[usize::from(vertex.block) * self.width + bit / 8] >> (bit % 8) << self.implied) & 3
    }

    /// The distance modulo 4 of a vertex with this entry, given that of a neighbour.
    #[inline]
    pub(super) fn residue(&self, entry: u8, neighbour: u8) -> u8 {
        entry | !neighbour & self.implied
    }
}

/// Moves bit i to bit 2i, for the low 32 bits.
fn spread(bits: u64) -> u64 {
    let mut x = bits & 0xffff_ffff;
    x = (x | x << 16) & 0x0000_ffff_0000_ffff;
    x = (x | x << 8) & 0x00ff_00ff_00ff_00ff;
    x = (x | x << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    x = (x | x << 2) & 0x3333_3333_3333_3333;
    (x | x << 1) & 0x5555_5555_5555_5555
}

/// Lists the set bits of `words` at the start of `list`.
fn members<'a>(words: &[u64], list: &'a mut [u16]) -> &'a [u16] {
    let mut len = 0;
    for (i, &word) in words.iter().enumerate() {
        let first = number(64 * i);
        let mut rest = word;
        while rest != 0 {
            list[len] = first + u16::try_from(rest.trailing_zeros()).expect("it is below 64");
            len += 1;
            rest &= rest - 1;
        }
    }
    &list[..len]
}

impl Table {
    /// Breadth-first search from `goals`, a block at a time, so that it runs in the processor's cache. Its progress
    /// is told as that of table `done` of `total`.
    pub(super) fn build(
        graph: &Graph,
        goals: &[Vertex],
        alternates: bool,
        control: &mut Control,
        [done, total]: [u64; 2],
    ) -> Result<Self> {
        let (words, blocks) = (graph.orders.div_ceil(64), graph.blocks());
        let mut table = Self::new(graph, alternates, Vec::new());
        // The spare room is for the checksum.
        table.bytes.reserve_exact(blocks * table.width + 8);
        table.bytes.resize(blocks * table.width, 0);
        let [mut seen, mut level, mut next] = [(); 3].map(|()| vec![0u64; blocks * words]);
        let [mut touched, mut touched_next] = [(); 2].map(|()| vec![false; blocks]);
        for &goal in goals {
            let (block, order) = (usize::from(goal.block), usize::from(goal.order));
            level[block * words + order / 64] |= 1 << (order % 64);
            touched[block] = true;
        }
        let (mut list, mut reached) = (vec![0; graph.orders], 0);
        for distance in 0u64.. {
            let before = reached;
            for block in 0..blocks {
                if block % 1024 == 0 {
                    let share = u64::from(number(reached / (blocks * graph.orders).div_ceil(1000)));
                    control.report("building tables", done * 1000 + share, total * 1000)?;
                }
                if !std::mem::take(&mut touched[block]) {
                    continue;
                }
                let fresh = &mut level[block * words..][..words];
                for (word, seen) in fresh.iter_mut().zip(&mut seen[block * words..]) {
                    *word &= !*seen;
                    *seen |= *word;
                }
                table.record(block, fresh, distance % 4);
                let orders = members(fresh, &mut list);
                reached += orders.len();
                for edge in graph.edges_of(block).filter(|_| !orders.is_empty()) {
                    let target = usize::from(edge.block);
                    touched_next[target] = true;
                    let into = &mut next[target * words..][..words];
                    if edge.rearrangement == 0 {
                        into.iter_mut().zip(&*fresh).for_each(|(into, word)| *into |= word);
                        continue;
                    }
                    let rearranged = graph.rearrangement(edge);
                    for &order in orders {
                        let order = usize::from(rearranged[usize::from(order)]);
                        into[order / 64] |= 1 << (order % 64);
                    }
                }
                fresh.fill(0);
            }
            if reached == before {
                break;
            }
            std::mem::swap(&mut level, &mut next);
            std::mem::swap(&mut touched, &mut touched_next);
        }
        Ok(table)
    }

    fn new(graph: &Graph, alternates: bool, bytes: Vec<u8>) -> Self {
        let implied = u8::from(alternates);
        Self { bytes, width: graph.orders.div_ceil(64) * (16 >> implied), implied }
    }

    /// Writes `residue` for each order in a set.
    fn record(&mut self, block: usize, orders: &[u64], residue: u64) {
        let entries = self.bytes[block * self.width..][..self.width].as_chunks_mut::<8>().0;
        let mut add =
            |i: usize, bits: u64| entries[i] = (u64::from_le_bytes(entries[i]) | bits).to_le_bytes();
        for (i, &word) in orders.iter().enumerate().filter(|&(_, &word)| word != 0) {
            if self.implied == 1 {
                add(i, word * (residue / 2));
            } else {
                add(2 * i, spread(word) * residue);
                add(2 * i + 1, spread(word >> 32) * residue);
            }
        }
    }

    /// The whole distance of a vertex, by walking downhill to the goal. If the low bit is implied,
    /// `parity` must supply it.
    pub(super) fn distance(&self, graph: &Graph, vertex: Vertex, parity: u8) -> u8 {
        let (entries, moves) = (self.entries(), graph.moves());
        let read = |vertex, neighbour| (vertex, entries.residue(entries.entry(vertex), neighbour));
        let downhill = |&(vertex, here): &(Vertex, u8)| {
            let mut around =
                graph.edges_of(vertex.block.into()).map(|edge| read(moves.along(vertex, edge), here));
            around.find(|&(_, there)| (there + 1) % 4 == here)
        };
        byte(std::iter::successors(Some(read(vertex, parity ^ 1)), downhill).skip(1).take(256).count())
    }

    pub(super) fn entries(&self) -> Entries<'_> {
        Entries { bytes: &self.bytes, width: self.width, implied: self.implied }
    }

    /// Lends the stored form: the entries, then a checksum of them and of the name.
    pub(super) fn with_stored_form(&mut self, name: &str, save: impl FnOnce(&[u8])) {
        let len = self.bytes.len();
        self.bytes.extend(checksum(name, &self.bytes));
        save(&self.bytes);
        self.bytes.truncate(len);
    }

    /// The entries of a stored table, unless it is damaged or is another table.
    pub(super) fn verified(name: &str, mut stored: Vec<u8>) -> Option<Vec<u8>> {
        let (entries, sum) = stored.split_last_chunk()?;
        (checksum(name, entries) == *sum).then_some(())?;
        stored.truncate(entries.len());
        Some(stored)
    }

    pub(super) fn from_entries(graph: &Graph, alternates: bool, bytes: Vec<u8>) -> Option<Self> {
        Some(Self::new(graph, alternates, bytes))
            .filter(|table| table.bytes.len() == graph.blocks() * table.width)
    }
}

fn checksum(name: &str, entries: &[u8]) -> [u8; 8] {
    XxHash64::oneshot(XxHash64::oneshot(0, name.as_bytes()), entries).to_le_bytes()
}
