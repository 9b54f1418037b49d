//! Some moves of a part, and what they are made of. Those who follow a word keep a stack of these, since a word may
//! be deeper than a thread's own stack.

use std::ops::Range;

use hamlift_base::Count;

use super::{Part, Program, Shape};

/// Some moves of a part, taken some number of times.
pub(crate) struct Span {
    pub(crate) part: Part,
    pub(crate) moves: Range<Count>,
    pub(crate) times: Count,
}

impl Span {
    pub(crate) fn once(part: Part, moves: Range<Count>) -> Self {
        Self { part, moves, times: 1.into() }
    }

    /// The moves of one time.
    pub(crate) fn len(&self) -> Count {
        &self.moves.end - &self.moves.start
    }
}

impl Program {
    /// What some moves of `part` are made of, the last first and none empty; unless it is a run.
    pub(crate) fn spans(
        &self,
        part: Part,
        moves: &Range<Count>,
    ) -> Option<impl Iterator<Item = Span> + use<>> {
        let Range { start: from, end: to } = moves;
        let spans = match self.shape(part) {
            Shape::Run => return None,
            Shape::Slice(child, skipped) => vec![Span::once(child, from + skipped..to + skipped)],
            Shape::Pair(first, second) => {
                let split = self.len(first);
                let tail = split.max(from) - split..split.max(to) - split;
                vec![Span::once(first, from.clone()..split.min(to).clone()), Span::once(second, tail)]
            }
            // The end of one repeat, whole repeats, and the start of another.
            Shape::Power(child) => {
                let (len, total) = (self.len(child), to - from);
                let first = from % len;
                let opening = ((len - &first) % len).min(total.clone());
                let (times, closing) = (total - &opening).div_rem(len);
                let whole = Span { part: child, moves: Count::ZERO..len.clone(), times };
                vec![
                    Span::once(child, first.clone()..first + opening),
                    whole,
                    Span::once(child, Count::ZERO..closing),
                ]
            }
        };
        Some(spans.into_iter().rev().filter(|span| !span.moves.is_empty() && !span.times.is_zero()))
    }
}
