//! The operations that words are made by: runs, products, powers and slices.

use std::ops::Range;

use super::{Alphabet, Node, Part, Shape, Word};

/// Runs are cut to this length, so that any prefix is a few whole nodes and one short run.
const MAX_RUN: usize = 1024;
const MAX_NODES: usize = 1 << 21;

/// The limit that an operation would pass.
#[derive(Debug, Clone, Copy)]
pub(super) enum Excess {
    Moves,
    Parts,
}

impl Excess {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Moves => "the word is past the limit of 2⁵³ − 1 moves",
            Self::Parts => "the word is past the limit of about a million powers, slices and uses of names",
        }
    }
}

type Built = Result<Part, Excess>;

impl Word {
    pub(super) fn empty(alphabet: &Alphabet, keep_spans: bool) -> Self {
        Self {
            stored: Vec::new(),
            spans: keep_spans.then(Vec::new),
            nodes: vec![Node { shape: Shape::Run(0), len: 0 }],
            root: Part::EMPTY,
            inverses: alphabet.inverses.clone(),
        }
    }

    /// No node but the first is empty, which the readers of a word rely on.
    fn node(&mut self, shape: Shape, len: u64) -> Built {
        match len {
            0 => Ok(Part::EMPTY),
            _ if len > Self::MAX_LEN => Err(Excess::Moves),
            _ if self.nodes.len() == MAX_NODES => Err(Excess::Parts),
            _ => {
                self.nodes.push(Node { shape, len });
                Ok(Part { node: self.nodes.len() as u32 - 1, inverted: false })
            }
        }
    }

    pub(super) fn run(&mut self, stored: Range<usize>) -> Built {
        let end = stored.end;
        let runs = stored
            .step_by(MAX_RUN)
            .map(|start| self.node(Shape::Run(start as u32), MAX_RUN.min(end - start) as u64));
        let runs = runs.collect::<Result<Vec<_>, _>>()?;
        self.product(&runs)
    }

    /// A balanced tree, so that depth grows with the nesting of the text and hardly with its length.
    pub(super) fn product(&mut self, parts: &[Part]) -> Built {
        if parts.len() < 2 {
            return Ok(parts.first().copied().unwrap_or(Part::EMPTY));
        }
        let (left, right) = parts.split_at(parts.len() / 2);
        let (left, right) = (self.product(left)?, self.product(right)?);
        match (self.len_of(left), self.len_of(right)) {
            (0, _) => Ok(right),
            (_, 0) => Ok(left),
            (a, b) => self.node(Shape::Pair(left, right), a + b),
        }
    }

    pub(super) fn repeat(&mut self, part: Part, times: u64) -> Built {
        if times == 1 {
            Ok(part)
        } else {
            self.node(Shape::Power(part), self.len_of(part).saturating_mul(times))
        }
    }

    pub(super) fn slice(&mut self, part: Part, moves: Range<u64>) -> Built {
        let head = self.prefix(part, moves.end)?;
        Ok(self.prefix(head.inverted_if(true), moves.end - moves.start)?.inverted_if(true))
    }

    fn prefix(&mut self, part: Part, len: u64) -> Built {
        if len == 0 || len == self.len_of(part) {
            return Ok(if len == 0 { Part::EMPTY } else { part });
        }
        let (head, rest) = match self.shape(part) {
            Shape::Run(start) => {
                let skipped = if part.inverted { self.len_of(part) - len } else { 0 };
                return Ok(self.node(Shape::Run(start + skipped as u32), len)?.inverted_if(part.inverted));
            }
            Shape::Pair(first, _) if len <= self.len_of(first) => (Part::EMPTY, first),
            Shape::Pair(first, second) => (first, second),
            Shape::Power(child) => (self.repeat(child, len / self.len_of(child))?, child),
        };
        let tail = self.prefix(rest, len - self.len_of(head))?;
        self.product(&[head, tail])
    }
}
