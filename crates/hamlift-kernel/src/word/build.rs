//! The operations that words are made by: runs, products, powers and slices. Each adds a few nodes.

use std::ops::Range;

use hamlift_base::{Count, Error};

use super::{Body, Node, Part, Program};
use crate::verified::Halt;

/// Runs are cut to this length, so that any prefix is a few whole nodes and one short run.
const MAX_RUN: usize = 1024;
const MAX_NODES: usize = 1 << 21;
/// The lengths of all the nodes together may take 64 MiB.
const MAX_TOTAL_BITS: u64 = 1 << 29;

/// No length may have more than [`Count::MAX_DIGITS`] digits, which is this many bits.
const MAX_BITS: u64 = Count::MAX_DIGITS as u64 * 3322 / 1000;

/// The limit that an operation would pass.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[allow(missing_docs, reason = "each says what it means")]
pub enum Excess {
    #[error("the word's counts are past the limit of 100,000 digits each and 64 MiB in all")]
    Digits,
    #[error("the word is past the limit of about a million powers, slices and uses of names")]
    Parts,
}

impl From<Excess> for Error {
    fn from(excess: Excess) -> Self {
        Self::Limit(excess.to_string())
    }
}

impl From<Excess> for Halt {
    fn from(excess: Excess) -> Self {
        Self::Error(excess.into())
    }
}

type Built = Result<Part, Excess>;

impl Program {
    fn node(&mut self, body: Body, len: Count) -> Built {
        if len.is_zero() {
            return Ok(Part::EMPTY);
        }
        self.total_bits += len.bits();

        if len.bits() > MAX_BITS || self.total_bits > MAX_TOTAL_BITS {
            return Err(Excess::Digits);
        }
        if self.nodes.len() == MAX_NODES {
            return Err(Excess::Parts);
        }
        self.nodes.push(Node { body, len });
        Ok(Part::of_node(self.nodes.len() - 1))
    }

    /// Some of the stored letters.
    pub fn run(&mut self, stored: Range<usize>) -> Built {
        let end = stored.end;
        let run = |start| self.node(Body::Run(start), Count::of(MAX_RUN.min(end - start)));
        let runs = stored.step_by(MAX_RUN).map(run).collect::<Result<Vec<_>, _>>()?;
        self.product(&runs)
    }

    /// A balanced tree, so that depth grows with the nesting of the text and hardly with its length.
    pub fn product(&mut self, parts: &[Part]) -> Built {
        let (left, right) = match parts {
            [] => return Ok(Part::EMPTY),
            [only] => return Ok(*only),
            _ => parts.split_at(parts.len() / 2),
        };
        match (self.product(left)?, self.product(right)?) {
            (left, right) if self.len(left).is_zero() => Ok(right),
            (left, right) if self.len(right).is_zero() => Ok(left),
            (left, right) => self.node(Body::Pair(left, right), self.len(left) + self.len(right)),
        }
    }

    /// `part`, `times` over.
    pub fn repeat(&mut self, part: Part, times: &Count) -> Built {
        if times.to_u64() == Some(1) {
            Ok(part)
        } else {
            self.node(Body::Power(part), self.len(part) * times)
        }
    }

    /// These moves of `part`, which must have them.
    pub fn slice(&mut self, part: Part, moves: Range<Count>) -> Built {
        assert!(moves.start <= moves.end && moves.end <= *self.len(part));
        self.total_bits += self.len(part).bits();
        let len = &moves.end - &moves.start;
        let after = self.len(part) - &moves.end;
        self.node(Body::Slice(part, Box::new([moves.start, after])), len)
    }

    /// Names `part`, unless it has a name.
    pub fn give_name(&mut self, part: Part, name: &str) {
        self.names.entry(part.node()).or_insert_with(|| name.into());
    }
}
