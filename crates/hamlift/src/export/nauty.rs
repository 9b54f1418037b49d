//! graph6 and sparse6, as specified in `formats.txt` of McKay and Piperno's nauty.

use super::{Sink, lesser_ends};
use crate::{Error, Quotient, Result};

/// Past this, a graph6 file is near a gigabyte.
const MOST_FOR_GRAPH6: u32 = 100_000;

/// Packs bits six to a printable character, the first bit highest.
#[derive(Default)]
struct Bits {
    text: String,
    pending: u64,
    count: u32,
}

impl Bits {
    /// The number of vertices, N(n).
    fn starting_with(vertices: u32) -> Self {
        let mut bits = Self::default();
        let (marks, width) = match vertices {
            ..63 => ("", 6),
            63..258_048 => ("~", 18),
            _ => ("~~", 36),
        };
        bits.text.push_str(marks);
        bits.push(vertices, width);
        bits
    }

    fn push(&mut self, value: u32, width: u32) {
        (self.pending, self.count) = (self.pending << width | u64::from(value), self.count + width);
        while self.count >= 6 {
            self.count -= 6;
            self.text.push(char::from(63 + (self.pending >> self.count & 63) as u8));
        }
    }

    fn zeros(&mut self, count: u32) {
        (0..count / 32).for_each(|_| self.push(0, 32));
        self.push(0, count % 32);
    }

    fn finish(mut self, padding: u32) -> String {
        let width = (6 - self.count) % 6;
        self.push(padding & ((1 << width) - 1), width);
        self.text + "\n"
    }
}

pub(super) fn graph6(quotient: &Quotient, out: &mut Sink) -> Result<()> {
    if out.vertices > MOST_FOR_GRAPH6 {
        return Err(Error::Limit(
            "graph6 writes the whole matrix, so it is limited to 100,000 vertices. Use sparse6".into(),
        ));
    }
    let mut bits = Bits::starting_with(out.vertices);
    out.each(&mut |vertex| {
        let mut written = 0;
        for end in lesser_ends(quotient, vertex) {
            bits.zeros(end - written);
            bits.push(1, 1);
            written = end + 1;
        }
        bits.zeros(vertex - written);
        std::mem::take(&mut bits.text)
    })?;
    out.text(&bits.finish(0))
}

/// In breadth-first order every vertex but the first has a lesser neighbour. So the current vertex never
/// jumps, and the padding is never the special case that would read as a loop.
pub(super) fn sparse6(quotient: &Quotient, out: &mut Sink) -> Result<()> {
    let (mut bits, width) =
        (Bits::starting_with(out.vertices), u32::BITS - (out.vertices - 1).leading_zeros());
    out.text(":")?;
    out.each(&mut |vertex| {
        for (i, end) in lesser_ends(quotient, vertex).into_iter().enumerate() {
            bits.push(u32::from(i == 0 && vertex > 0), 1);
            bits.push(end, width);
        }
        std::mem::take(&mut bits.text)
    })?;
    out.text(&bits.finish(u32::MAX))
}
