//! Stabiliser chains by Schreier–Sims: order, membership, ranking and coset representatives.

use oorandom::Rand32;

use super::{Count, Perm};

const OUTSIDE: u8 = u8::MAX;

/// A permutation, and whether it is a product of an odd number of moves.
#[derive(Debug, Clone)]
struct Signed {
    perm: Perm,
    odd: bool,
}

/// The stabiliser of the points below `base`, acting on `base`.
#[derive(Debug)]
struct Level {
    base: u8,
    generators: Vec<Signed>,
    /// For each point of the orbit, its index in `transversal`.
    slot: [u8; 256],
    /// Elements that take `base` to each point of its orbit; the identity comes first.
    transversal: Vec<Signed>,
    /// Their inverses, padded so that a byte indexes them unchecked.
    inverses: Vec<[u8; 256]>,
}

impl Level {
    fn new(degree: usize, base: usize) -> Self {
        let mut level = Self {
            base: base as u8,
            generators: vec![],
            slot: [OUTSIDE; 256],
            transversal: vec![],
            inverses: vec![],
        };
        level.reach(Signed { perm: Perm::identity(degree), odd: false });
        level
    }

    /// Extends the orbit by `element`'s image of the base, if that is new.
    fn reach(&mut self, element: Signed) {
        let slot = &mut self.slot[usize::from(element.perm[usize::from(self.base)])];
        if *slot == OUTSIDE {
            *slot = self.transversal.len() as u8;
            let mut inverse = [0; 256];
            inverse[..element.perm.len()].copy_from_slice(&element.perm.inverse());
            self.inverses.push(inverse);
            self.transversal.push(element);
        }
    }

    /// Divides `images` on the left by the transversal element in `slot`.
    #[inline]
    fn divide(&self, slot: u8, images: &mut [u8]) {
        if slot != 0 {
            let inverse = &self.inverses[usize::from(slot)];
            images.iter_mut().for_each(|image| *image = inverse[usize::from(*image)]);
        }
    }

    fn product(&self, generator: usize, slot: usize) -> Signed {
        let (g, u) = (&self.generators[generator], &self.transversal[slot]);
        Signed { perm: &g.perm * &u.perm, odd: g.odd ^ u.odd }
    }
}

/// A group, as the product of one transversal per base point. The base ascends, so that the
/// identity has rank 0 and represents its own coset.
#[derive(Debug)]
pub(crate) struct Chain {
    degree: usize,
    levels: Vec<Level>,
    /// No odd product of the generators is the identity, so parity is a homomorphism.
    graded: bool,
}

impl Chain {
    pub(crate) fn new(degree: usize, generators: &[Perm]) -> Self {
        Self::graded(degree, generators.iter().map(|g| (g.clone(), true)).collect())
    }

    /// As `new`, with each generator marked odd or even, for [`Self::parity`].
    pub(crate) fn graded(degree: usize, generators: Vec<(Perm, bool)>) -> Self {
        let generators: Vec<Signed> =
            generators.into_iter().map(|(perm, odd)| Signed { perm, odd }).collect();
        let mut chain =
            Self { degree, levels: (0..degree).map(|base| Level::new(degree, base)).collect(), graded: true };
        if is_giant(degree, &generators) {
            chain.fill_giant(&generators);
        } else {
            generators.into_iter().for_each(|generator| chain.add(0, generator));
        }
        chain.levels.retain(|level| level.transversal.len() > 1);
        chain
    }

    /// Knuth's form of the algorithm: each pair of generator and orbit point is tested once.
    fn add(&mut self, depth: usize, element: Signed) {
        let mut rest = element.clone();
        if self.sift(depth, &mut rest) {
            self.graded &= !rest.odd;
            return;
        }
        let level = &mut self.levels[depth];
        level.generators.push(element);
        let (known, newest) = (level.transversal.len(), level.generators.len() - 1);
        let untested = |slot: usize| if slot < known { newest..=newest } else { 0..=newest };
        let mut slot = 0;
        while slot < level.transversal.len() {
            untested(slot).for_each(|generator| level.reach(level.product(generator, slot)));
            slot += 1;
        }
        for slot in 0..slot {
            for generator in untested(slot) {
                let level = &self.levels[depth];
                let mut schreier = level.product(generator, slot);
                let target = level.slot[usize::from(schreier.perm[depth])];
                level.divide(target, &mut schreier.perm);
                schreier.odd ^= level.transversal[usize::from(target)].odd;
                self.add(depth + 1, schreier);
            }
        }
    }

    /// The symmetric or alternating group, written down directly.
    fn fill_giant(&mut self, generators: &[Signed]) {
        let (n, symmetric) = (self.degree, generators.iter().any(|g| g.perm.is_odd()));
        self.graded = generators.iter().all(|g| g.odd == g.perm.is_odd());
        for base in 0..n - if symmetric { 1 } else { 2 } {
            for point in base + 1..n {
                let third = (!symmetric).then_some(if point == n - 1 { n - 2 } else { n - 1 });
                let perm = Perm::from_cycles(n, [[base, point].into_iter().chain(third)]);
                self.levels[base].reach(Signed { perm, odd: symmetric });
            }
        }
    }

    /// Divides `element` down the chain, and says whether the identity is left.
    fn sift(&self, depth: usize, element: &mut Signed) -> bool {
        for level in &self.levels[depth..] {
            let slot = level.slot[usize::from(element.perm[usize::from(level.base)])];
            if slot == OUTSIDE {
                return false;
            }
            level.divide(slot, &mut element.perm);
            element.odd ^= level.transversal[usize::from(slot)].odd;
        }
        element.perm.is_identity()
    }

    pub(crate) fn degree(&self) -> usize {
        self.degree
    }

    /// The orbit lengths, whose product is the order.
    pub(crate) fn indices(&self) -> impl Iterator<Item = usize> {
        self.levels.iter().map(|level| level.transversal.len())
    }

    pub(crate) fn order(&self) -> Count {
        Count::product(self.indices())
    }

    pub(crate) fn contains(&self, perm: &Perm) -> bool {
        perm.len() == self.degree && self.sift(0, &mut Signed { perm: perm.clone(), odd: false })
    }

    /// Whether every way to write `perm` in the generators is odd, if all elements have such a parity.
    pub(crate) fn parity(&self, perm: &Perm) -> Option<bool> {
        let mut element = Signed { perm: perm.clone(), odd: false };
        (self.graded && self.sift(0, &mut element)).then_some(element.odd)
    }

    /// Whether the group holds every even permutation of the first `points` points, fixing the rest.
    pub(crate) fn contains_alternating(&self, points: usize) -> bool {
        (2..points).all(|point| self.contains(&Perm::from_cycles(self.degree, [[0, 1, point]])))
    }

    /// The number of a member, below the order, which must fit in a `u64`.
    pub(crate) fn rank(&self, perm: &[u8]) -> u64 {
        // Only the images of the base points matter, and there are at most 64 of those.
        let mut images = [0; 64];
        let images = &mut images[..self.levels.len()];
        for (image, level) in images.iter_mut().zip(&self.levels) {
            *image = perm[usize::from(level.base)];
        }
        self.levels.iter().enumerate().fold(0, |rank, (depth, level)| {
            let slot = level.slot[usize::from(images[depth])];
            level.divide(slot, &mut images[depth + 1..]);
            rank * level.transversal.len() as u64 + u64::from(slot)
        })
    }

    pub(crate) fn unrank(&self, mut rank: u64) -> Perm {
        self.element(|size| {
            let slot = rank % size as u64;
            rank /= size as u64;
            slot as usize
        })
    }

    /// A uniformly random member.
    pub(crate) fn random(&self, rng: &mut Rand32) -> Perm {
        self.element(|size| rng.rand_range(0..size as u32) as usize)
    }

    fn element(&self, mut choose: impl FnMut(usize) -> usize) -> Perm {
        let levels = self.levels.iter().rev();
        levels.fold(Perm::identity(self.degree), |g, level| {
            &level.transversal[choose(level.transversal.len())].perm * &g
        })
    }

    /// Replaces s by the representative r of its coset Ks, and returns the rank of the k with s = kr.
    ///
    /// Each base point in turn is brought as far to the left in the one-line form as K allows.
    #[inline]
    pub(crate) fn reduce(&self, s: &mut [u8]) -> u64 {
        self.levels.iter().fold(0u64, |rank, level| {
            let slot = s
                .iter()
                .map(|&image| level.slot[usize::from(image)])
                .find(|&slot| slot != OUTSIDE)
                .unwrap_or(0);
            level.divide(slot, s);
            rank.wrapping_mul(level.transversal.len() as u64).wrapping_add(slot.into())
        })
    }
}

/// Jordan's test: a transitive group with a cycle of prime length p, n/2 < p < n − 2, contains Aₙ.
/// It spares Schreier–Sims its slowest case; a miss only costs time.
fn is_giant(degree: usize, generators: &[Signed]) -> bool {
    if degree < 24 {
        return false;
    }
    let mut orbit = vec![0];
    let mut next = 0;
    while let Some(&point) = orbit.get(next) {
        for generator in generators {
            let image = generator.perm[usize::from(point)];
            orbit.extend((!orbit.contains(&image)).then_some(image));
        }
        next += 1;
    }
    if orbit.len() < degree {
        return false;
    }
    // Product replacement mixes far faster than a walk on sparse generators.
    let mut pool: Vec<Perm> =
        generators.iter().cycle().take(generators.len() + 10).map(|g| g.perm.clone()).collect();
    let (mut rng, size) = (Rand32::new(0), pool.len() as u32);
    (0..60 * size).any(|_| {
        let i = rng.rand_range(0..size);
        let j = (i + rng.rand_range(1..size)) % size;
        pool[i as usize] = &pool[i as usize] * &pool[j as usize];
        pool[i as usize]
            .cycle_lengths()
            .map(|length| length as usize)
            .any(|p| 2 * p > degree && p + 2 < degree && (2..p).all(|d| p % d != 0))
    })
}
