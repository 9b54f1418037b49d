//! A pattern database: the distance of every vertex of a pattern graph, modulo 4.
//!
//! Neighbours differ by at most one, so a search that knows one distance reads the next from two bits.

use twox_hash::XxHash64;

use super::graph::{Graph, Vertex};
use crate::{Control, Result};

/// Part of every table's name. Raise it when the layout of a table or the numbering of a graph changes.
pub(super) const VERSION: u32 = 1;

pub(super) struct Table {
    /// Four entries to a byte; each block starts on a multiple of 64 entries.
    pub(super) bytes: Vec<u8>,
    /// The bytes of one block.
    pub(super) width: usize,
}

/// Moves bit i to bit 2i.
fn spread(bits: u32) -> u64 {
    let mut x = u64::from(bits);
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
        let mut rest = word;
        while rest != 0 {
            list[len] = (i * 64) as u16 + rest.trailing_zeros() as u16;
            len += 1;
            rest &= rest - 1;
        }
    }
    &list[..len]
}

impl Table {
    /// Breadth-first search from `goals`, a block at a time, so that it runs in the processor's cache.
    pub(super) fn build(
        graph: &Graph,
        goals: &[Vertex],
        control: &mut Control,
        [done, total]: [u64; 2],
    ) -> Result<Self> {
        let (words, blocks) = (graph.orders.div_ceil(64), graph.blocks());
        let mut bytes = Vec::with_capacity(blocks * words * 16 + 8);
        bytes.resize(blocks * words * 16, 0);
        let mut table = Self { bytes, width: words * 16 };
        let [mut seen, mut level, mut next] = [(); 3].map(|()| vec![0u64; blocks * words]);
        let [mut touched, mut touched_next] = [(); 2].map(|()| vec![false; blocks]);
        for &goal in goals {
            let (block, order) = ((goal >> 16) as usize, (goal & 0xffff) as usize);
            level[block * words + order / 64] |= 1 << (order % 64);
            touched[block] = true;
        }
        let (mut list, mut reached) = (vec![0; graph.orders], 0);
        for distance in 0u64.. {
            let before = reached;
            for block in 0..blocks {
                if block % 1024 == 0 {
                    let share = reached * 1000 / (blocks * graph.orders) as u64;
                    control.report("building tables", done * 1000 + share, total * 1000)?;
                }
                if !std::mem::take(&mut touched[block]) {
                    continue;
                }
                let fresh = &mut level[block * words..][..words];
                let entries = table.bytes[block * table.width..][..table.width].as_chunks_mut::<16>().0;
                for ((word, seen), entry) in fresh.iter_mut().zip(&mut seen[block * words..]).zip(entries) {
                    *word &= !*seen;
                    if *word != 0 {
                        *seen |= *word;
                        let [low, high] =
                            [*word, *word >> 32].map(|half| spread(half as u32) * (distance % 4));
                        let both = u128::from(high) << 64 | u128::from(low);
                        *entry = (u128::from_le_bytes(*entry) | both).to_le_bytes();
                    }
                }
                let orders = members(fresh, &mut list);
                reached += orders.len() as u64;
                for edge in graph.edges_of(block).filter(|_| !orders.is_empty()) {
                    let target = (edge >> 16) as usize;
                    touched_next[target] = true;
                    let into = &mut next[target * words..][..words];
                    if edge & 0xffff == 0 {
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

    fn residue(&self, vertex: Vertex) -> u8 {
        let (block, order) = ((vertex >> 16) as usize, (vertex & 0xffff) as usize);
        self.bytes[block * self.width + order / 4] >> (order % 4 * 2) & 3
    }

    /// The whole distance of a vertex, by walking downhill to the goal.
    pub(super) fn distance(&self, graph: &Graph, vertex: Vertex) -> u8 {
        let downhill = |&vertex: &Vertex| {
            let order = (vertex & 0xffff) as usize;
            graph
                .edges_of((vertex >> 16) as usize)
                .map(|edge| edge & !0xffff | u32::from(graph.rearrangement(edge)[order]))
                .find(|&next| (self.residue(next) + 1) % 4 == self.residue(vertex))
        };
        (std::iter::successors(Some(vertex), downhill).take(256).count() - 1) as u8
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

    pub(super) fn from_entries(graph: &Graph, bytes: Vec<u8>) -> Option<Self> {
        let width = graph.orders.div_ceil(64) * 16;
        (bytes.len() == graph.blocks() * width).then_some(Self { bytes, width })
    }
}

fn checksum(name: &str, entries: &[u8]) -> [u8; 8] {
    XxHash64::oneshot(XxHash64::oneshot(0, name.as_bytes()), entries).to_le_bytes()
}
