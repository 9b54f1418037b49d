//! P. Hall's two generators of A₅¹⁹.
//!
//! Pairs that generate A₅, set side by side, generate the whole product exactly when no automorphism takes one pair to
//! another. The automorphisms are the conjugations by S₅, and they leave 19 classes of such pairs.

use std::collections::BTreeSet;

use hamlift_kernel::Perm;

const DEGREE: usize = 5;

/// The generators, on five points for each class.
pub(super) fn generators() -> [Perm; 2] {
    let symmetric = closure(&[&Perm::rotation(DEGREE), &Perm::from_cycles(DEGREE, [[0, 1]])]);
    let alternating: Vec<&Perm> = symmetric.iter().filter(|perm| !perm.is_odd()).collect();
    let is_least_of_class = |pair: &[&Perm; 2]| {
        symmetric.iter().all(|by| pair.map(|perm| &(by * perm) * &by.inverse()).each_ref() >= *pair)
    };
    let pairs = alternating.iter().flat_map(|&a| alternating.iter().map(move |&b| [a, b]));
    let generating = pairs.filter(is_least_of_class).filter(|pair| closure(pair).len() == alternating.len());
    let classes: Vec<[&Perm; 2]> = generating.collect();
    [0, 1].map(|side| side_by_side(classes.iter().map(|pair| pair[side])))
}

/// Every element of a small group.
fn closure(generators: &[&Perm]) -> BTreeSet<Perm> {
    let mut elements = BTreeSet::new();
    let mut pending = vec![Perm::identity(DEGREE)];
    while let Some(element) = pending.pop() {
        if !elements.contains(&element) {
            pending.extend(generators.iter().map(|&generator| &element * generator));
            elements.insert(element);
        }
    }
    elements
}

fn side_by_side<'a>(perms: impl ExactSizeIterator<Item = &'a Perm>) -> Perm {
    let degree = DEGREE * perms.len();
    let cycles = perms.enumerate().flat_map(|(block, perm)| {
        let shifted = move |point| DEGREE * block + usize::from(point);
        perm.cycles().into_iter().map(move |cycle| cycle.into_iter().map(shifted))
    });
    Perm::from_cycles(degree, cycles)
}
