//! Permutations as people write them.

use hamlift_kernel::{Perm, Point};

/// The two ways to write a permutation, with points counted from `origin`.
pub trait Notation {
    /// `(1,5,2)(3,4)`, or `id`.
    fn cycle_notation(&self, origin: usize) -> String;

    /// `53412` as in the paper; spaced once a point has two digits.
    fn one_line(&self, origin: usize) -> String;
}

impl Notation for Perm {
    fn cycle_notation(&self, origin: usize) -> String {
        let text: String =
            self.cycles().iter().map(|cycle| format!("({})", join(cycle, origin, ","))).collect();
        if text.is_empty() { "id".into() } else { text }
    }

    fn one_line(&self, origin: usize) -> String {
        join(self, origin, if self.len() + origin > 10 { " " } else { "" })
    }
}

pub(crate) fn join(points: &[Point], origin: usize, separator: &str) -> String {
    points.iter().map(|&point| (usize::from(point) + origin).to_string()).collect::<Vec<_>>().join(separator)
}
