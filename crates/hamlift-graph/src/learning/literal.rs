//! A statement about one edge.

use std::ops::Not;

use crate::{
    Edge,
    index::{narrow, widen},
};

/// That an edge is in the cycle, or that it is out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    #[inline]
    pub(crate) fn new(edge: Edge, is_in: bool) -> Self {
        Self(narrow(2 * edge.index() + usize::from(!is_in)))
    }

    /// The edge that it speaks of.
    #[inline]
    pub fn edge(self) -> Edge {
        Edge::new(self.index() / 2)
    }

    /// Whether it says that the edge is in.
    #[inline]
    pub fn is_in(self) -> bool {
        self.0 & 1 == 0
    }

    /// Its place among the two literals of every edge.
    #[inline]
    pub(super) fn index(self) -> usize {
        widen(self.0)
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
