//! Lifting a cycle of a quotient back to the space.

use std::ops::Deref;

use hamlift_method::voltage;
use serde::Serialize;

use crate::{
    Control, Count, Error, Letter, Quotient, Result, Space, Subgroup, Word, covering_group, period_product,
};

/// What a Hamiltonian cycle of a quotient becomes in the space.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Lift {
    /// The element of K picked up on the way round, as [`Space::describe_symmetry`] writes it.
    pub voltage: String,
    /// Its order: how often the word repeats in each lifted cycle.
    pub order: u64,
    /// The number of lifted cycles, |K| / order.
    pub cycles: Count,
}

/// The lift of `letters`, which must be a closed walk from vertex `from`. It costs one pass over them.
///
/// ```
/// use hamlift::{Board, Control, Quotient, Space, Subgroup, Word, lift};
///
/// let space = Space::board(Board::PAPER)?;
/// let quotient = Quotient::new(&space, &Subgroup::parse(&space, "K0")?, &mut Control::new())?;
/// let letters: Vec<_> = Word::parse("VLVRVLVRVRVL VLVRVLVRVRVR", space.alphabet())?.letters().collect();
/// let lifted = lift(&quotient, quotient.fits(&letters)[0], &letters)?;
/// assert_eq!((lifted.order, lifted.cycles.to_u64()), (15, Some(2)));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn lift(quotient: &Quotient, from: u32, letters: &[Letter]) -> Result<Lift> {
    Lift::new(quotient, &voltage(quotient, from, letters)?)
}

impl Lift {
    pub(crate) fn new(quotient: &Quotient, voltage: &crate::Symmetry) -> Result<Self> {
        let too_long = || Error::Limit("the order of the voltage is past the limit of 2⁵³".into());
        let order = Some(voltage.order()).filter(|&order| order < 1 << 53).ok_or_else(too_long)?;
        let cycles = quotient.subgroup().order() / order;
        Ok(Self { voltage: quotient.space().describe_symmetry(voltage), order, cycles })
    }
}

/// Disjoint cycles through all the states: the copies, under a subgroup, of one repeated word.
#[derive(Debug, Clone)]
pub struct Cover {
    space: Space,
    cycles: hamlift_method::Cover,
}

/// Its cycles, and the word that they repeat.
impl Deref for Cover {
    type Target = hamlift_method::Cover;

    fn deref(&self) -> &Self::Target {
        &self.cycles
    }
}

impl Cover {
    /// The lift of `letters`, which must be a Hamiltonian cycle of `quotient` from vertex `from`.
    pub fn of_cycle(quotient: &Quotient, from: u32, letters: &[Letter]) -> Result<Self> {
        Ok(Self {
            space: quotient.space().clone(),
            cycles: hamlift_method::Cover::of_cycle(quotient, from, letters)?,
        })
    }

    /// The cover that repeating `word` gives, with its copies under `subgroup` or else under the board's
    /// shifts. It is an error if [`check`](crate::check) would find neither a cover nor a Hamiltonian cycle.
    pub fn of_word(
        space: &Space,
        word: &Word,
        subgroup: Option<&Subgroup>,
        control: &mut Control,
    ) -> Result<Self> {
        let period = word.period(&word.tally(), control)?;
        let period = control.reserve_each(&period, 1, || "holding one period of the word".into())?;
        if let Some(product) = period_product(space, word, period)
            && let Some(group) = covering_group(space, word, period, &product, subgroup, control)?
        {
            // The quotient's cycle may be a power of the period.
            let lap =
                control.reserve_each(&group.index(space), 1, || "holding one lap of the word".into())?;
            let letters = word.letters().cycle().take(lap as usize);
            let times = product.pow(lap / period).order();
            let cycles =
                hamlift_method::Cover::new(space.puzzle(), (*group).clone(), space.start(), letters, times)?;
            return Ok(Self { space: space.clone(), cycles });
        }
        let copies =
            if subgroup.is_some() { "the subgroup" } else { "the board's shifts (no subgroup is given)" };
        Err(Error::Invalid(format!("the repeated word and its copies under {copies} are not a cycle cover")))
    }

    /// The space that is covered.
    pub fn space(&self) -> &Space {
        &self.space
    }
}
