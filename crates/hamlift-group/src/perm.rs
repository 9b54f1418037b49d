//! Permutations, composed as in the paper: (gs)(i) = g(s(i)).

use std::ops::{Deref, DerefMut, Mul};

use num_integer::Integer;

/// What a permutation moves: a piece, a cell or a sticker, by its number.
pub type Point = u8;

/// Points are bytes, and 255 is kept free to mean "none".
pub const MAX_POINTS: usize = 255;

/// The images of 0, 1, 2, ….
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Perm(pub Vec<u8>);

/// Writes g∘s to `out`, for loops that must not allocate.
#[inline]
pub fn compose_into(out: &mut [u8], g: &[u8], s: &[u8]) {
    for (image, &point) in out.iter_mut().zip(s) {
        *image = g[usize::from(point)];
    }
}

impl Perm {
    /// The permutation that moves nothing.
    pub fn identity(degree: usize) -> Self {
        Self((0..degree).map(|point| point as u8).collect())
    }

    /// The cycle of all the points in order.
    pub fn rotation(degree: usize) -> Self {
        Self((1..=degree).map(|point| (point % degree) as u8).collect())
    }

    /// The product of disjoint cycles.
    pub fn from_cycles<C: IntoIterator<Item = usize>>(
        degree: usize,
        cycles: impl IntoIterator<Item = C>,
    ) -> Self {
        let mut perm = Self::identity(degree);
        for cycle in cycles {
            let points: Vec<usize> = cycle.into_iter().collect();
            for (i, &point) in points.iter().enumerate() {
                perm[point] = points[(i + 1) % points.len()] as u8;
            }
        }
        perm
    }

    /// Whether it moves nothing.
    pub fn is_identity(&self) -> bool {
        self.iter().enumerate().all(|(point, &image)| point == usize::from(image))
    }

    /// The permutation that undoes it.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (point, &image) in self.iter().enumerate() {
            inverse[usize::from(image)] = point as u8;
        }
        inverse
    }

    /// Its power, in time that does not grow with the exponent.
    pub fn pow(&self, exponent: u64) -> Self {
        let mut power = self.clone();
        for cycle in self.cycles() {
            let shift = (exponent % cycle.len() as u64) as usize;
            for (i, &point) in cycle.iter().enumerate() {
                power[usize::from(point)] = cycle[(i + shift) % cycle.len()];
            }
        }
        power
    }

    /// The cycles of length two or more, each from its least point.
    pub fn cycles(&self) -> Vec<Vec<u8>> {
        let mut seen = [false; 256];
        let mut cycles = Vec::new();
        for first in (0..self.len()).filter(|&point| usize::from(self[point]) != point) {
            let (mut point, mut cycle) = (first, Vec::new());
            while !std::mem::replace(&mut seen[point], true) {
                cycle.push(point as u8);
                point = usize::from(self[point]);
            }
            if !cycle.is_empty() {
                cycles.push(cycle);
            }
        }
        cycles
    }

    /// Landau's function at 255 is below 2⁵³, so this cannot overflow.
    pub fn order(&self) -> u64 {
        self.cycle_lengths().fold(1, |order, length| order.lcm(&length))
    }

    /// Whether it is a product of an odd number of transpositions.
    pub fn is_odd(&self) -> bool {
        self.cycle_lengths().filter(Integer::is_even).count().is_odd()
    }

    /// The lengths of the [`cycles`](Self::cycles).
    pub fn cycle_lengths(&self) -> impl Iterator<Item = u64> {
        let mut seen = [false; 256];
        (0..self.len()).filter_map(move |mut point| {
            let mut length = 0;
            while !std::mem::replace(&mut seen[point], true) {
                (point, length) = (usize::from(self[point]), length + 1);
            }
            (length > 1).then_some(length)
        })
    }

    /// The action on the first `degree` points, which must be mapped among themselves.
    pub fn restricted(&self, degree: usize) -> Self {
        Self(self[..degree].to_vec())
    }

    /// `(1,5,2)(3,4)`, or `id`, with points counted from `origin`.
    pub fn cycle_notation(&self, origin: usize) -> String {
        let text: String =
            self.cycles().iter().map(|cycle| format!("({})", join(cycle, origin, ","))).collect();
        if text.is_empty() { "id".into() } else { text }
    }

    /// `53412` as in the paper; spaced once a point has two digits.
    pub fn one_line(&self, origin: usize) -> String {
        join(self, origin, if self.len() + origin > 10 { " " } else { "" })
    }
}

fn join(points: &[u8], origin: usize, separator: &str) -> String {
    points.iter().map(|&point| (usize::from(point) + origin).to_string()).collect::<Vec<_>>().join(separator)
}

impl Mul for &Perm {
    type Output = Perm;

    fn mul(self, right: Self) -> Perm {
        Perm(right.iter().map(|&point| self[usize::from(point)]).collect())
    }
}

impl Deref for Perm {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Perm {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}
