//! Repeated words: whether one can go on for ever, and whether its copies cover the space.

use hamlift_kernel::{Multiplier, Orbits, Point, first_repeat};

use crate::{Control, Count, Result, Space, State, Subgroup, Symmetry, Word};

/// The product of the first `period` moves of `word`, which lead to `end`, if they can be repeated for ever.
pub(super) fn product_for_ever(
    space: &Space,
    word: &Word,
    period: &Count,
    end: &State,
    control: &mut Control,
) -> Result<Option<Symmetry>> {
    let product = space.symmetry_to(end).filter(|product| !period.is_zero() && Orbits::fit(&product.0));
    if product.is_none() {
        return Ok(None);
    }
    let survives = !space.legal_shifts(word).contains(&false);
    let mut multiplier = Multiplier::new(space, word);
    let mut cell = end.cell;
    while cell != space.start().cell && !survives {
        let Ok(next) = multiplier.prefix_from(cell, period, control)? else { return Ok(None) };
        cell = next.cell;
    }
    Ok(product)
}

#[doc(hidden)]
/// The product of one period, if the period can be repeated for ever.
pub fn period_product(space: &Space, word: &Word, period: u64) -> Option<Symmetry> {
    let control = &mut Control::new().memory_limit(u64::MAX);
    let end =
        Multiplier::new(space, word).prefix(&period.into(), control).expect("nothing limits it").ok()?;
    product_for_ever(space, word, &period.into(), &end, control).expect("nothing limits it")
}

#[doc(hidden)]
/// A group in whose quotient some power of the period is a Hamiltonian cycle from the start's orbit, so that
/// its copies of the repeated word partition the states.
///
/// It is `subgroup`, or else the board's shifts, or else nothing, together with the product of one period,
/// of the whole word, or of neither.
pub fn covering_group(
    space: &Space,
    word: &Word,
    period: u64,
    product: &Symmetry,
    subgroup: Option<&Subgroup>,
    control: &mut Control,
) -> Result<Option<Subgroup>> {
    let power = |periods: &Count| product.pow(periods.clone());
    let mut products = vec![product.clone(), power(&(word.moves() / period)), product.pow(0)];
    products.dedup();
    let subgroup = subgroup.map(Subgroup::keeping_names).transpose()?;
    let mut copies: Vec<Vec<Symmetry>> = subgroup.iter().map(|group| group.generators().to_vec()).collect();
    copies.extend([space.shifts().split_off(1), Vec::new()]);
    copies.dedup();

    for (copies, own) in copies.iter().flat_map(|copies| products.iter().map(move |own| (copies, own))) {
        let generators = copies.iter().chain([own]).cloned().collect();
        let group = Subgroup::generated(space, generators, control)?;
        let orbits = group.index(space);
        let (periods, rest) = orbits.div_rem(&period.into());
        if !rest.is_zero() || periods > product.order().into() || !group.contains(&power(&periods)) {
            continue;
        }
        // A walk of 2⁶⁴ moves never ends: its memory runs out first.
        let moves = orbits.at_most(u64::MAX) - 1;
        let reduce = |element: &mut [Point]| _ = group.reduce(element);
        if first_repeat(space, word.letters().cycle(), moves, reduce, control)?.is_none() {
            return Ok(Some(group));
        }
    }
    Ok(None)
}
