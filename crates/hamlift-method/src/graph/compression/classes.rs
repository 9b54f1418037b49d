//! The automorphisms that could turn a Hamiltonian cycle: one of each class, or a sample from a large group.

use hamlift_base::{Control, Result};
use hamlift_graph::{Automorphisms, Graph, Moves, Vertex};
use hamlift_group::{WidePerm, random_elements, semiregular_classes};
use num_integer::Integer;

/// The random elements that are drawn from a group too large to class, and the most that are kept of one order.
const DRAWS: usize = 400;
const KEPT_OF_AN_ORDER: usize = 8;

/// Generators of semiregular cyclic subgroups other than the trivial one, the largest first.
pub(super) struct Candidates {
    pub(super) generators: Vec<WidePerm>,
    /// Every conjugacy class is among them.
    pub(super) complete: bool,
}

impl Candidates {
    /// All classes if the group has at most `most` elements.
    pub(super) fn new(
        graph: &Graph,
        group: &Automorphisms,
        most: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Self> {
        let degree = graph.vertex_count();
        if common_orbit_length(group) == 1 {
            return Ok(Self { generators: Vec::new(), complete: true });
        }
        if !control.fits(4 * degree as u64 * group.generators.len() as u64) {
            return Ok(Self { generators: Vec::new(), complete: false });
        }
        let widen =
            |moves: &Moves| WidePerm::moving(degree, moves.iter().map(|pair| pair.map(Vertex::index)));
        let generators: Vec<WidePerm> = group.generators.iter().map(widen).collect();
        // The sieve keeps a byte for each element, and at worst a rank too.
        if group.order.to_u64().is_none_or(|order| order > most || !control.fits(5 * order)) {
            return Ok(Self { generators: sample(&generators, seed, control)?, complete: false });
        }
        let base: Vec<usize> = group.base.iter().map(|vertex| vertex.index()).collect();
        let mut generators = semiregular_classes(degree, &base, &generators, control)?;
        generators.pop().expect("the last class is the trivial one");
        Ok(Self { generators, complete: true })
    }
}

/// The order of a semiregular automorphism divides the length of every orbit of the group, and so this.
pub(super) fn common_orbit_length(group: &Automorphisms) -> usize {
    group.orbits.iter().fold(0, |common, length| length.gcd(&common))
}

/// The order of a semiregular permutation.
pub(super) fn order_of(generator: &WidePerm) -> usize {
    1 + std::iter::successors(Some(generator.image(0)), |&point| Some(generator.image(point)))
        .take_while(|&point| point != 0)
        .count()
}

fn sample(generators: &[WidePerm], seed: u64, control: &mut Control) -> Result<Vec<WidePerm>> {
    let mut kept: Vec<(usize, WidePerm)> = Vec::new();
    for (draw, element) in random_elements(generators, seed).take(DRAWS).enumerate() {
        control.report("sampling the automorphisms", draw as u64, DRAWS as u64)?;
        let largest = semiregular_power(element);
        let whole = order_of(&largest);
        for order in (2..=whole).filter(|&order| whole.is_multiple_of(order)) {
            if kept.iter().filter(|(other, _)| *other == order).count() < KEPT_OF_AN_ORDER {
                kept.push((order, largest.pow(whole / order)));
            }
        }
    }
    kept.sort_by_key(|&(order, _)| std::cmp::Reverse(order));
    Ok(kept.into_iter().map(|(_, generator)| generator).collect())
}

/// A generator of the largest semiregular subgroup of ⟨element⟩. A prime in which two cycles' lengths differ must
/// go altogether, and the power by the ratio of two lengths takes out no other.
fn semiregular_power(mut element: WidePerm) -> WidePerm {
    loop {
        let lengths: Vec<usize> = element.cycles().iter().map(Vec::len).collect();
        let common = lengths.iter().fold(0, |common, length| length.gcd(&common));
        match lengths.into_iter().find(|&length| length != common) {
            Some(length) => element = element.pow(length / common),
            None => return element,
        }
    }
}
