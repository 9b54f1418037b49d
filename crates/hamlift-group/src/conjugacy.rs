//! The conjugacy classes of a group's semiregular cyclic subgroups: those whose orbits are all of full length.

use hamlift_base::{Control, Result};
use num_integer::Integer;

use crate::{
    WidePerm,
    wide_chain::{Product, WideChain},
};

/// A generator of one subgroup from each class, the trivial one included, the largest first.
///
/// `generators` must be strong for `base`. Every element of the group is visited once, at the cost of a few
/// images of the base for each generator, so the caller must know that the group is small enough.
///
/// ```
/// use hamlift_group::{WidePerm, semiregular_classes};
///
/// // The symmetries of a square: its turns, the half turn, a flip about no corner, and the identity.
/// let turn = WidePerm::moving(4, [[0, 1], [1, 2], [2, 3], [3, 0]]);
/// let flip = WidePerm::moving(4, [[1, 3], [3, 1]]);
/// let classes = semiregular_classes(4, &[0, 1], &[turn, flip], &mut hamlift_base::Control::new())?;
/// let orders: Vec<_> = classes.iter().filter_map(WidePerm::semiregular_order).collect();
/// assert_eq!(orders, [4, 2, 2, 1]);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn semiregular_classes(
    degree: usize,
    base: &[usize],
    generators: &[WidePerm],
    control: &mut Control,
) -> Result<Vec<WidePerm>> {
    let chain = WideChain::new(degree, base, generators);
    let mut sieve = Sieve::new(&chain, base, generators);
    let mut classes = Vec::new();
    for rank in 0..chain.order() {
        if sieve.seen[rank] {
            continue;
        }
        control.report(STAGE, sieve.done, chain.order() as u64)?;
        let element = chain.element(rank);
        sieve.add_generators_of(&element);
        sieve.close_under_conjugation(control)?;
        if let Some(order) = element.semiregular_order() {
            classes.push((order, element));
            control.reserve(4 * degree as u64 * classes.len() as u64, || "the list of classes".into())?;
        }
    }
    classes.sort_by_key(|&(order, _)| std::cmp::Reverse(order));
    Ok(classes.into_iter().map(|(_, element)| element).collect())
}

const STAGE: &str = "classing the automorphisms";

/// Crosses out, one class at a time, the elements that generate a conjugate of a subgroup already met.
struct Sieve<'a> {
    chain: &'a WideChain,
    base: &'a [usize],
    /// Each generator s, with the images of the base under s⁻¹.
    conjugators: Vec<(&'a WidePerm, Vec<usize>)>,
    seen: Vec<bool>,
    /// The ranks that are seen, and whose conjugates may not be.
    pending: Vec<u32>,
    done: u64,
}

impl<'a> Sieve<'a> {
    fn new(chain: &'a WideChain, base: &'a [usize], generators: &'a [WidePerm]) -> Self {
        let conjugator = |generator: &'a WidePerm| {
            let inverse = generator.inverse();
            (generator, base.iter().map(|&point| inverse.image(point)).collect())
        };
        let conjugators = generators.iter().map(conjugator).collect();
        Self { chain, base, conjugators, seen: vec![false; chain.order()], pending: Vec::new(), done: 0 }
    }

    fn add(&mut self, rank: usize) {
        if !std::mem::replace(&mut self.seen[rank], true) {
            self.pending.push(rank.try_into().expect("the group is small enough to list"));
        }
    }

    /// Adds the powers of `element` that generate the same subgroup.
    fn add_generators_of(&mut self, element: &WidePerm) {
        let next = |images: &Vec<usize>| {
            let next: Vec<usize> = images.iter().map(|&point| element.image(point)).collect();
            (next != self.base).then_some(next)
        };
        let mut powers: Vec<_> = std::iter::successors(Some(self.base.to_vec()), next).collect();
        let order = powers.len();
        for (exponent, images) in powers.iter_mut().enumerate() {
            if exponent.gcd(&order) == 1 {
                self.add(self.chain.rank(images));
            }
        }
    }

    fn close_under_conjugation(&mut self, control: &mut Control) -> Result<()> {
        let mut element = Product::default();
        let mut images = Vec::new();
        while let Some(rank) = self.pending.pop() {
            self.done += 1;
            control.tick(STAGE, self.done, self.seen.len() as u64)?;
            self.chain.unrank(rank as usize, &mut element);
            for index in 0..self.conjugators.len() {
                let (generator, preimages) = &self.conjugators[index];
                images.clear();
                images.extend(preimages.iter().map(|&point| generator.image(element.image(point))));
                self.add(self.chain.rank(&mut images));
            }
        }
        Ok(())
    }
}
