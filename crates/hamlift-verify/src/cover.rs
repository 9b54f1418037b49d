//! Repeated words: whether one can go on for ever, and whether its copies cover the space.

use hamlift_base::{Control, Count, Result};
use hamlift_notation::{Direction, Kind, Letter, Multiplier, NestedWord, Space, State, Subgroup, Symmetry};

use crate::revisit::first_repeat;

/// Whether a word with this tally stays legal under every shift of the board. It does unless it tells two rows
/// apart that can be swapped, as U and D do.
pub(crate) fn survives_shifts(space: &Space, tally: &[Count]) -> bool {
    let has_two_rows = space.shape().is_some_and(|board| board.rows() == 2 && board.kind() != Kind::Torus);
    !has_two_rows
        || [Direction::Up, Direction::Down].iter().all(|&way| tally[Letter::from(way).index()].is_zero())
}

/// The product of the first `period` moves of `word`, which lead to `end`, if they can be repeated for ever.
pub(crate) fn product_for_ever(
    space: &Space,
    word: &NestedWord,
    tally: &[Count],
    period: &Count,
    end: &State,
    control: &mut Control,
) -> Result<Option<Symmetry>> {
    let Some(product) = space.symmetry_to(end).filter(|_| !period.is_zero()) else { return Ok(None) };
    let mut multiplier = Multiplier::new(space, word);
    let mut cell = end.cell;
    while cell != 0 && !survives_shifts(space, tally) {
        let Ok(next) = multiplier.prefix(period, cell, control)? else { return Ok(None) };
        cell = next.cell;
    }
    Ok(Some(product))
}

/// The product of one period, if the period can be repeated for ever.
pub fn period_product(space: &Space, word: &NestedWord, period: u64) -> Option<Symmetry> {
    let control = &mut Control::new().memory_limit(u64::MAX);
    let end =
        Multiplier::new(space, word).prefix(&period.into(), 0, control).expect("nothing limits it").ok()?;
    product_for_ever(space, word, &word.tally(), &period.into(), &end, control).expect("nothing limits it")
}

/// A group in whose quotient some power of the period is a Hamiltonian cycle from the start's orbit, so that
/// its copies of the repeated word partition the states.
///
/// It is `subgroup`, or else the board's shifts, or else nothing, together with the product of one period,
/// of the whole word, or of neither.
pub fn covering_group(
    space: &Space,
    word: &NestedWord,
    period: u64,
    product: &Symmetry,
    subgroup: Option<&Subgroup>,
    control: &mut Control,
) -> Result<Option<Subgroup>> {
    let power = |periods: &Count| product.pow(periods.modulo(product.order()));
    let mut products = vec![product.clone(), power(&(word.moves() / period)), product.pow(0)];
    products.dedup();
    let mut copies: Vec<Vec<Symmetry>> = subgroup.iter().map(|group| group.generators().to_vec()).collect();
    copies.extend([space.shifts().split_off(1), Vec::new()]);
    copies.dedup();

    for (copies, own) in copies.iter().flat_map(|copies| products.iter().map(move |own| (copies, own))) {
        let generators = copies.iter().chain([own]).cloned().collect();
        let group = Subgroup::generated_with(space, generators, control)?;
        let orbits = group.index(space);
        let (periods, rest) = orbits.div_rem(&period.into());
        if !rest.is_zero() || periods > product.order().into() || !group.contains(&power(&periods)) {
            continue;
        }
        // A walk of 2⁶⁴ moves never ends: its memory runs out first.
        let moves = orbits.at_most(u64::MAX) - 1;
        let reduce = |element: &mut [u8]| _ = group.chain().reduce(element);
        if first_repeat(space, word.letters().cycle(), moves, reduce, control)?.is_none() {
            return Ok(Some(group));
        }
    }
    Ok(None)
}
