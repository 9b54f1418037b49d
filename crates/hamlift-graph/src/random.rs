//! Random choices, the same for one seed on every platform.

use crate::index::{narrow, widen};

pub(crate) struct Random(oorandom::Rand32);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.rand_u32().into()
    }

    /// One of `0..count`, which must not be empty.
    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        widen(self.0.rand_range(0..narrow(count)))
    }

    #[inline]
    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
