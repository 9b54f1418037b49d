//! Permutations of any number of points, such as the automorphisms of a graph.

use std::ops::Mul;

use oorandom::Rand32;

/// A permutation of the points 0, 1, …, with no limit of a byte on them. Products compose as (gh)(i) = g(h(i)).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct WidePerm(Vec<u32>);

impl WidePerm {
    /// The permutation that moves nothing.
    pub fn identity(degree: usize) -> Self {
        Self((0..degree as u32).collect())
    }

    /// The permutation that sends each `[point, image]` so, and fixes the rest. The pairs must make one.
    pub fn moving(degree: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut perm = Self::identity(degree);
        for [point, image] in pairs {
            perm.0[point] = image as u32;
        }
        debug_assert_eq!(&perm * &perm.inverse(), Self::identity(degree));
        perm
    }

    /// The number of points.
    pub fn degree(&self) -> usize {
        self.0.len()
    }

    /// Where `point` goes.
    #[inline]
    pub fn image(&self, point: usize) -> usize {
        self.0[point] as usize
    }

    /// The inverse.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut images = vec![0; self.degree()];
        for (point, &image) in (0..).zip(&self.0) {
            images[image as usize] = point;
        }
        Self(images)
    }

    /// The cycles, fixed points included. Each starts at its least point, and they come in the order of those.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.degree()];
        let mut cycles = Vec::new();
        for first in 0..self.degree() {
            let points = std::iter::successors(Some(first), |&point| Some(self.image(point)));
            let cycle: Vec<_> =
                points.take_while(|&point| !std::mem::replace(&mut seen[point], true)).collect();
            cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        cycles
    }

    /// The common length of all its cycles, if they have one: it is then semiregular, and that is its order.
    pub fn semiregular_order(&self) -> Option<usize> {
        let cycles = self.cycles();
        let length = cycles.first()?.len();
        cycles.iter().all(|cycle| cycle.len() == length).then_some(length)
    }

    /// The power, in linear time.
    #[must_use]
    pub fn pow(&self, exponent: usize) -> Self {
        let mut images = vec![0; self.degree()];
        for cycle in self.cycles() {
            for (place, &point) in cycle.iter().enumerate() {
                images[point] = cycle[(place + exponent) % cycle.len()] as u32;
            }
        }
        Self(images)
    }
}

impl Mul for &WidePerm {
    type Output = WidePerm;

    fn mul(self, first: Self) -> WidePerm {
        WidePerm(first.0.iter().map(|&point| self.0[point as usize]).collect())
    }
}

/// Nearly uniform elements of the group that `generators` generate, by product replacement. There must be a
/// generator. It needs no stabiliser chain, so it serves a group of any size.
pub fn random_elements(generators: &[WidePerm], seed: u64) -> impl Iterator<Item = WidePerm> {
    const SLOTS: usize = 12;
    const WARM_UP: usize = 60;

    let mut random = Rand32::new(seed);
    let mut product = WidePerm::identity(generators[0].degree());
    // A product of a random half of the generators escapes any one subgroup half of the time.
    let mut subproduct = || {
        let chosen = generators.iter().filter(|_| random.rand_range(0..2) == 0);
        chosen.fold(product.clone(), |product, generator| &product * generator)
    };
    let mut slots: Vec<WidePerm> = (0..SLOTS).map(|_| subproduct()).collect();
    slots.extend(generators.iter().take(SLOTS).cloned());
    let next = move || {
        let count = slots.len() as u32;
        let replaced = random.rand_range(0..count);
        let other = (replaced + random.rand_range(1..count)) % count;
        slots[replaced as usize] = &slots[replaced as usize] * &slots[other as usize];
        product = &product * &slots[replaced as usize];
        product.clone()
    };
    std::iter::repeat_with(next).skip(WARM_UP)
}
