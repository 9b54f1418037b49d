//! Lifting a cycle of a quotient back to the space.

use hamlift_group::Numbering;
use hamlift_kernel::Walker;
use serde::Serialize;

use crate::{
    Control, Count, Error, Letter, Quotient, Result, Space, State, Subgroup, Symmetry, Word, covering_group,
    period_product,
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
    let voltage = voltage(quotient, from, letters)?;
    let too_long = || Error::Limit("the order of the voltage is past the limit of 2⁵³".into());
    let order = Some(voltage.order()).filter(|&order| order < 1 << 53).ok_or_else(too_long)?;
    let cycles = quotient.subgroup().order() / order;
    Ok(Lift { voltage: quotient.space().describe_symmetry(&voltage), order, cycles })
}

pub(crate) fn voltage(quotient: &Quotient, from: u32, letters: &[Letter]) -> Result<Symmetry> {
    let not_closed =
        || Error::Invalid(format!("the word is not a closed walk from vertex {from} of the quotient"));
    if from as usize >= quotient.vertices() {
        return Err(not_closed());
    }
    let (space, first) = (quotient.space(), quotient.representative(from));
    let mut walker = Walker::new(space, first.clone());
    let legal =
        letters.iter().all(|&letter| space.move_for(letter).is_some_and(|letter| walker.step(letter)));
    if !legal || quotient.locate(&walker.state).0 != from {
        return Err(not_closed());
    }
    Ok(Symmetry(&walker.state.element * &first.element.inverse()))
}

/// Disjoint cycles through all the states: the copies, under a subgroup, of one repeated word.
#[derive(Debug, Clone)]
pub struct Cover {
    space: Space,
    subgroup: Subgroup,
    first: State,
    period: Vec<Letter>,
    times: u64,
}

impl Cover {
    /// The lift of `letters`, which must be a Hamiltonian cycle of `quotient` from vertex `from`.
    pub fn of_cycle(quotient: &Quotient, from: u32, letters: &[Letter]) -> Result<Self> {
        let times = voltage(quotient, from, letters)?.order();
        let (mut vertex, mut seen) = (from, vec![false; quotient.vertices()]);
        for &letter in letters {
            seen[vertex as usize] = true;
            vertex = quotient.next(vertex, letter).unwrap_or(from);
        }
        if letters.len() != seen.len() || seen.contains(&false) {
            return Err(Error::Invalid("the word does not visit every vertex of the quotient once".into()));
        }
        let (space, subgroup) = (quotient.space(), quotient.subgroup().clone());
        Self::new(space, subgroup, quotient.representative(from), letters.iter().copied(), times)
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
            return Self::new(space, group, space.start(), letters, product.pow(lap / period).order());
        }
        let copies =
            if subgroup.is_some() { "the subgroup" } else { "the board's shifts (no subgroup is given)" };
        Err(Error::Invalid(format!("the repeated word and its copies under {copies} are not a cycle cover")))
    }

    fn new(
        space: &Space,
        subgroup: Subgroup,
        first: State,
        period: impl Iterator<Item = Letter>,
        times: u64,
    ) -> Result<Self> {
        let period: Vec<Letter> = period.filter_map(|letter| space.move_for(letter)).collect();
        if times.saturating_mul(period.len() as u64) < space.shortest_cycle() {
            return Err(Error::Invalid("the word goes along an edge and back, which is no cycle".into()));
        }
        Ok(Self { space: space.clone(), subgroup, first, period, times })
    }

    /// The space that is covered.
    pub fn space(&self) -> &Space {
        &self.space
    }

    /// The group whose copies of the cycle make the cover.
    pub fn subgroup(&self) -> &Subgroup {
        &self.subgroup
    }

    /// The word that every cycle repeats.
    pub fn period(&self) -> &[Letter] {
        &self.period
    }

    /// How often each cycle repeats it.
    pub fn times(&self) -> u64 {
        self.times
    }

    /// The states at which a period starts.
    pub(crate) fn starts(&self) -> impl Iterator<Item = State> {
        let sheets = self.subgroup.order().to_u64().expect("the states are few enough to be listed");
        let symmetries = (0..sheets).filter_map(|sheet| self.subgroup.element(sheet));
        symmetries.map(|symmetry| self.space.act(&symmetry, &self.first))
    }

    /// Every cycle, as the numbers of its states in order. Each starts at the start of a period,
    /// and the first at the state that the word was lifted from.
    pub fn cycles(&self, control: &mut Control) -> Result<Vec<Vec<u32>>> {
        let numbering = Numbering::new(&self.space, 5, "listing a cover", control)?;
        let (space, states) = (&self.space, u64::from(numbering.count()));
        let (mut cycles, mut seen, mut done) = (Vec::new(), vec![false; states as usize], 0);
        let rank = |state: &State| numbering.rank(space, state);
        for first in self.starts() {
            if seen[rank(&first) as usize] {
                continue;
            }
            let mut walker = Walker::new(space, first);
            let mut cycle = Vec::with_capacity(self.period.len() * self.times as usize);
            for &letter in (0..self.times).flat_map(|_| &self.period) {
                control.tick("lifting the cycle", done, states)?;
                let rank = rank(&walker.state);
                cycle.push(rank);
                seen[rank as usize] = true;
                walker.step(letter);
                done += 1;
            }
            cycles.push(cycle);
        }
        Ok(cycles)
    }
}
