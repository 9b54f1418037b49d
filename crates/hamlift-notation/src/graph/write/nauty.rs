//! graph6, digraph6 and sparse6, as specified in `formats.txt` of McKay and Piperno's nauty.

use super::Sink;
use hamlift_base::Result;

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

pub(super) fn graph6(out: &mut Sink) -> Result<()> {
    matrix(out, |vertex| vertex)
}

pub(super) fn digraph6(out: &mut Sink) -> Result<()> {
    let vertices = out.source.vertices();
    out.text("&")?;
    matrix(out, |_| vertices)
}

/// For each vertex, so many entries of its row.
fn matrix(out: &mut Sink, entries: impl Fn(u32) -> u32) -> Result<()> {
    let source = out.source;
    let mut bits = Bits::starting_with(source.vertices());
    out.each(&mut |vertex| {
        let mut written = 0;
        for end in source.other_ends(vertex) {
            bits.zeros(end - written);
            bits.push(1, 1);
            written = end + 1;
        }
        bits.zeros(entries(vertex) - written);
        std::mem::take(&mut bits.text)
    })?;
    out.text(&bits.finish(0))
}

pub(super) fn sparse6(out: &mut Sink) -> Result<()> {
    let source = out.source;
    let vertices = source.vertices();
    let width = u32::BITS - vertices.saturating_sub(1).leading_zeros();
    let mut bits = Bits::starting_with(vertices);
    let mut current = 0;
    out.text(":")?;
    out.each(&mut |vertex| {
        for end in source.other_ends(vertex) {
            if vertex > current + 1 {
                bits.push(1, 1);
                bits.push(vertex, width);
            }
            bits.push(u32::from(vertex == current + 1), 1);
            bits.push(end, width);
            current = vertex;
        }
        std::mem::take(&mut bits.text)
    })?;
    // A padding of ones would here read as a loop at the last vertex, so it starts with a zero.
    if vertices == 1 << width && current + 2 == vertices && (6 - bits.count) % 6 > width {
        bits.push(0, 1);
    }
    out.text(&bits.finish(u32::MAX))
}
