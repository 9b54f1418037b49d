//! Permutations, composed as in the paper: (gs)(i) = g(s(i)).

use std::ops::{Deref, DerefMut, Mul};

use hamlift_base::Count;

/// What a permutation moves: a piece, a cell or a sticker, by its number.
pub type Point = u16;

/// The most points of a group.
pub const MAX_POINTS: usize = 4096;

/// The one conversion of an index into a [`Point`].
#[inline]
pub fn point(index: usize) -> Point {
    index.try_into().expect("the points are limited")
}

/// The images of 0, 1, 2, ….
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Perm(pub Vec<Point>);

/// Writes g∘s to `out`, for loops that must not allocate.
#[inline]
pub fn compose_into(out: &mut [Point], g: &[Point], s: &[Point]) {
    for (image, &point) in out.iter_mut().zip(s) {
        *image = g[usize::from(point)];
    }
}

impl Perm {
    /// The permutation that moves nothing.
    pub fn identity(degree: usize) -> Self {
        Self((0..point(degree)).collect())
    }

    /// The cycle of all the points in order.
    pub fn rotation(degree: usize) -> Self {
        Self::from_cycles(degree, std::iter::once(0..degree))
    }

    /// The product of disjoint cycles.
    pub fn from_cycles<C: IntoIterator<Item = usize>>(
        degree: usize,
        cycles: impl IntoIterator<Item = C>,
    ) -> Self {
        let mut perm = Self::identity(degree);
        for cycle in cycles {
            let points: Vec<usize> = cycle.into_iter().collect();
            for (i, &from) in points.iter().enumerate() {
                perm[from] = point(points[(i + 1) % points.len()]);
            }
        }
        perm
    }

    /// Where `point` goes.
    #[inline]
    pub fn image(&self, point: Point) -> Point {
        self[usize::from(point)]
    }

    /// The points that it moves.
    pub fn support(&self) -> impl Iterator<Item = Point> {
        (0..point(self.len())).filter(|&point| self.image(point) != point)
    }

    /// Whether it moves nothing.
    pub fn is_identity(&self) -> bool {
        self.support().next().is_none()
    }

    /// The permutation that undoes it.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (point, &image) in (0..).zip(self.iter()) {
            inverse[usize::from(image)] = point;
        }
        inverse
    }

    /// Its power, in time that does not grow with the exponent.
    pub fn pow(&self, exponent: impl Into<Count>) -> Self {
        let (mut power, exponent) = (self.clone(), exponent.into());
        for cycle in self.cycles() {
            let shift = exponent.modulo(cycle.len() as u64) as usize;
            for (i, &point) in cycle.iter().enumerate() {
                power[usize::from(point)] = cycle[(i + shift) % cycle.len()];
            }
        }
        power
    }

    /// The cycles of length two or more, each from its least point.
    pub fn cycles(&self) -> Vec<Vec<Point>> {
        orbits(self.len(), std::slice::from_ref(self))
    }

    /// The least power that is the identity.
    pub fn order(&self) -> Count {
        let lengths = self.cycles().into_iter().map(|cycle| Count::of(cycle.len()));
        lengths.fold(1.into(), |order: Count, length| &length / &order.gcd(&length) * order)
    }

    /// Whether it is a product of an odd number of transpositions.
    pub fn is_odd(&self) -> bool {
        self.cycles().iter().map(|cycle| cycle.len() - 1).sum::<usize>() % 2 == 1
    }

    /// The action on the first `degree` points, which must be mapped among themselves.
    pub fn restricted(&self, degree: usize) -> Self {
        Self(self[..degree].to_vec())
    }

    /// The same, but fixing `points`, which it must map among themselves.
    pub(crate) fn fixing(&self, points: &[Point]) -> Self {
        let mut rest = self.clone();
        points.iter().for_each(|&point| rest[usize::from(point)] = point);
        rest
    }
}

/// The orbits of two points or more, each breadth first from its least point.
pub fn orbits(degree: usize, generators: &[Perm]) -> Vec<Vec<Point>> {
    let mut seen = vec![false; degree];
    let mut is_new = |point: &Point| !std::mem::replace(&mut seen[usize::from(*point)], true);
    let mut orbits = Vec::new();
    for first in 0..point(degree) {
        if generators.iter().all(|generator| generator.image(first) == first) || !is_new(&first) {
            continue;
        }
        let (mut orbit, mut done) = (vec![first], 0);
        while let Some(&from) = orbit.get(done) {
            orbit.extend(generators.iter().map(|generator| generator.image(from)).filter(&mut is_new));
            done += 1;
        }
        orbits.push(orbit);
    }
    orbits
}

impl Mul for &Perm {
    type Output = Perm;

    #[inline]
    fn mul(self, right: Self) -> Perm {
        Perm(right.iter().map(|&point| self.image(point)).collect())
    }
}

impl Deref for Perm {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl DerefMut for Perm {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Point] {
        &mut self.0
    }
}
