//! Decides what a word is, from the space alone. Nothing here is shared with the search.

mod orbits;
mod revisit;
mod summary;
mod table;

use hamlift_base::{Control, Count, Result};
use hamlift_space::{Space, Subgroup, Symmetry, Word};
use serde::Serialize;

use revisit::Revisit;
pub use table::{OrbitRow, OrbitTable, orbit_table};

/// What a word traces from the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every state once, and back to the start.
    HamiltonianCycle,
    /// Every state once.
    HamiltonianPath,
    /// A simple cycle that misses some states.
    Cycle,
    /// A simple path that misses some states.
    Path,
    /// Some state comes twice. Going out along an edge and straight back counts as this.
    Revisits,
    /// A move leaves the board.
    IllegalMove,
}

/// What a word traces when it is repeated until it returns to the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RepeatedVerdict {
    /// Every state once.
    HamiltonianCycle,
    /// A simple cycle whose copies, under the board's shifts or the chosen subgroup, partition the states.
    CycleCover,
    /// Any other simple cycle.
    Cycle,
    /// Some state comes twice.
    Revisits,
}

/// About the shortest word of which the input is a power.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repeated {
    /// The length of that word.
    pub period: u64,
    /// How many repeats of it return to the start.
    pub times: u64,
    /// What they trace.
    pub verdict: RepeatedVerdict,
    /// The number of cycles in the cover: 1 for a Hamiltonian cycle, and none if there is no cover.
    pub cycles: Option<u64>,
    /// Where one period ends, as [`Space::describe`] writes it.
    pub product: String,
}

/// How often a letter occurs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LetterCount {
    /// Its name.
    pub letter: String,
    /// Its count.
    pub count: u64,
}

/// The result of [`check`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// What the word traces as it stands.
    pub verdict: Verdict,
    /// Its length.
    pub moves: u64,
    /// The distinct states up to the first revisit or illegal move, the start included.
    pub visited: u64,
    /// The states of the space.
    pub states: Count,
    /// The number, from 1, of the move that revisits or is illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub at: Option<u64>,
    /// After how many moves the revisited state was first seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub first_seen: Option<u64>,
    /// The state that is revisited, or from which the illegal move is tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub state: Option<String>,
    /// The letters that occur.
    pub letters: Vec<LetterCount>,
    /// Where the whole word ends, if it is legal.
    pub product: Option<String>,
    /// How many repeats of the whole word return to the start, if it can be repeated.
    pub order: Option<u64>,
    /// What repeating gives; none for the empty word, or if repeating leaves the board.
    pub repeated: Option<Repeated>,
}

impl Report {
    /// Whether the word is Hamiltonian as it stands or when repeated: true of c³ and c¹⁵, but not of c² or c¹⁶.
    pub fn is_hamiltonian(&self) -> bool {
        matches!(self.verdict, Verdict::HamiltonianCycle | Verdict::HamiltonianPath)
            || self.repeats_to_cycle().is_some()
    }

    /// How many repeats of the whole word make a Hamiltonian cycle, if any number does.
    pub fn repeats_to_cycle(&self) -> Option<u64> {
        let repeated = self.repeated.as_ref().filter(|r| r.verdict == RepeatedVerdict::HamiltonianCycle)?;
        let power = self.moves / repeated.period;
        repeated.times.is_multiple_of(power).then_some(repeated.times / power)
    }
}

/// How to [`check`].
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct CheckOptions<'a> {
    /// Walk every state, and do not rely on the orbit table.
    pub replay: bool,
    /// A subgroup whose copies of the cycle may cover the states. The board's shifts are tried in any case.
    pub subgroup: Option<&'a Subgroup>,
}

impl<'a> CheckOptions<'a> {
    /// Sets whether to replay.
    #[must_use]
    pub fn replay(self, replay: bool) -> Self {
        Self { replay, ..self }
    }

    /// Sets the subgroup.
    #[must_use]
    pub fn subgroup(self, subgroup: Option<&'a Subgroup>) -> Self {
        Self { subgroup, ..self }
    }
}

/// Says what `word` traces from the start, and what repeating it would.
///
/// A power wᵏ is proved as the paper proves Lemma 1, by the orbits of w's prefixes under w's product,
/// so the cost is one period.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_space::{Board, Space, Word};
/// use hamlift_verify::{CheckOptions, Verdict, check};
///
/// let space = Space::board(Board::PAPER)?;
/// let word = Word::parse("(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15", space.alphabet())?;
/// let report = check(&space, &word, &CheckOptions::default(), &mut Control::new())?;
/// assert_eq!((report.verdict, report.visited), (Verdict::HamiltonianCycle, 720));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn check(space: &Space, word: &Word, options: &CheckOptions, control: &mut Control) -> Result<Report> {
    let (moves, states, period) = (word.len(), space.states().saturated(), word.period());
    let product = period_product(space, word, period);
    let end = match &product {
        Some(product) => Ok(space.act(&product.pow(moves / period), &space.start())),
        None => space.follow(word, moves, 0),
    };
    let legal = *end.as_ref().err().unwrap_or(&moves);
    let mut repeated = None;
    let revisit = match product {
        None => revisit::by_walking(space, word.letters(), legal, control)?,
        Some(product) => {
            let times = product.order();
            let length = u128::from(period) * u128::from(times);
            let root = || word.letters().zip(0..period).map(|(letter, _)| letter);
            let revisit = if options.replay {
                revisit::by_walking(
                    space,
                    root().cycle(),
                    u64::try_from(length).unwrap_or(u64::MAX),
                    control,
                )?
            } else {
                Some(revisit::by_orbits(space, root(), period, &product.0, control)?)
            };
            let (verdict, cycles) = if !revisit
                .is_some_and(|revisit| revisit.at == length && revisit.closes(space))
            {
                (RepeatedVerdict::Revisits, None)
            } else if length == u128::from(states) {
                (RepeatedVerdict::HamiltonianCycle, Some(1))
            } else if covering_group(space, word, period, &product, options.subgroup, control)?.is_some() {
                (RepeatedVerdict::CycleCover, Some(states / length as u64))
            } else {
                (RepeatedVerdict::Cycle, None)
            };
            let product = space.describe(&space.act(&product, &space.start()));
            repeated = Some(Repeated { period, times, verdict, cycles, product });
            revisit.filter(|revisit| revisit.at <= u128::from(moves))
        }
    };
    let (verdict, visited, at) = match revisit {
        Some(revisit) if revisit.at == u128::from(moves) && revisit.closes(space) => {
            (if moves == states { Verdict::HamiltonianCycle } else { Verdict::Cycle }, moves, None)
        }
        Some(Revisit { at, .. }) => (Verdict::Revisits, at as u64, Some(at as u64)),
        None if legal < moves => (Verdict::IllegalMove, legal + 1, Some(legal + 1)),
        None => (if moves + 1 == states { Verdict::HamiltonianPath } else { Verdict::Path }, moves + 1, None),
    };
    let first_seen = at.and(revisit).map(|revisit| revisit.first_seen);
    let counts = space.alphabet().letters().zip(word.counts()).filter(|&(_, count)| count > 0);
    Ok(Report {
        verdict,
        moves,
        visited,
        states: space.states(),
        at,
        first_seen,
        state: at
            .and_then(|_| space.state_after(word, first_seen.unwrap_or(legal)))
            .map(|state| space.describe(&state)),
        letters: counts
            .map(|(letter, count)| LetterCount { letter: space.alphabet().name(letter).into(), count })
            .collect(),
        product: end.as_ref().ok().map(|state| space.describe(state)),
        order: end.ok().filter(|_| repeated.is_some() || moves == 0).map(|state| state.element.order()),
        repeated,
    })
}

/// Checks `word` in the [`tile_space`](Space::tile_space), as Lemma 1 does in Cay(S₅). `None` if the space has
/// none, or the word is illegal.
pub fn check_tiles(space: &Space, word: &Word, control: &mut Control) -> Result<Option<Report>> {
    let tiles = space.tile_space().filter(|_| space.state_after(word, word.len()).is_some());
    tiles.map(|tiles| check(&tiles, word, &CheckOptions::default(), control)).transpose()
}

/// The product of one period, if the period can be repeated for ever.
pub fn period_product(space: &Space, word: &Word, period: u64) -> Option<Symmetry> {
    let end = space.follow(word, period, 0).ok().filter(|_| period > 0)?;
    // On two rows, U and D are legal from one row only, so the shifted copies need a look too.
    let uses_up_or_down = || word.counts().get(2..4) != Some(&[0, 0]);
    let mut cell = if end.cell != 0 && uses_up_or_down() { end.cell } else { 0 };
    while cell != 0 {
        cell = space.follow(word, period, cell).ok()?.cell;
    }
    space.symmetry_to(&end)
}

/// The group generated by the period's product with `subgroup`, or else with the shifts, or else alone, if
/// the period meets each of its orbits once. Then the group's copies of the cycle partition the states.
pub fn covering_group(
    space: &Space,
    word: &Word,
    period: u64,
    product: &Symmetry,
    subgroup: Option<&Subgroup>,
    control: &mut Control,
) -> Result<Option<Subgroup>> {
    for copies in subgroup.map(|k| k.generators().to_vec()).into_iter().chain([space.shifts(), vec![]]) {
        let group = Subgroup::generated(space, copies.into_iter().chain([product.clone()]).collect());
        let reduce = |element: &mut [u8]| _ = group.chain().reduce(element);
        if group
            .order()
            .to_u64()
            .and_then(|order| order.checked_mul(period))
            .is_some_and(|n| Count::from(n) == space.states())
            && revisit::first_repeat(space, word.letters(), period - 1, reduce, control)?.is_none()
        {
            return Ok(Some(group));
        }
    }
    Ok(None)
}
