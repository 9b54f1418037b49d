//! A word being read, judged and played: the one source of all the pictures.

use hamlift::{
    Board, CheckOptions, Control, Count, Error, Judgement, Letter, Lift, Quotient, RepeatedVerdict,
    Repetition, Result, Route, Space, State, Subgroup, Symmetry, SyntaxError, Word, judge, lift,
};
use hamlift::{covering_group, period_product};
use hamlift_group::Numbering;
use serde::Serialize;

use super::{Sheets, WordFailure, failure::spans};

/// A larger quotient would make typing slow, and only its lift could be shown.
const MAX_VERTICES: u64 = 200_000;
/// Past this, states are closer together than any zoom would part.
const MAX_STATES: u64 = 50_000;
/// A longer period is not tried on the tiles alone.
const MAX_ON_TILES: u64 = 5000;

/// A state, for people.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StateLabel {
    /// The tiles in reading order with 0 for the blank, or a permutation's images.
    pub tiles: Vec<u16>,
    /// The paper's (σ, x, y), or the one-line form.
    pub name: String,
}

impl StateLabel {
    /// The label of `state`.
    pub fn new(space: &Space, state: &State) -> Self {
        Self { tiles: space.tiles(state), name: space.describe(state) }
    }
}

/// A move that can be made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Way {
    /// Its letter.
    pub letter: String,
    /// The cell that the blank goes to.
    pub cell: u16,
    /// The vertex of the quotient that it leads to.
    pub vertex: Option<u32>,
}

/// The scene after some number of moves.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    /// The number of moves made.
    pub at: Count,
    /// The state.
    pub state: StateLabel,
    /// Its rank, if that is small enough to be drawn.
    pub rank: Option<u32>,
    /// Its vertex in the quotient.
    pub vertex: Option<u32>,
    /// The last move.
    pub letter: Option<String>,
    /// Where it is written, in UTF-16 units: the letter, then each use of a name that leads to it.
    pub spans: Vec<[u32; 2]>,
    /// The moves that can be made next.
    pub ways: Vec<Way>,
}

/// All that is said about a [`Scene`] in words and figures.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SceneSummary {
    /// The board; none for a Cayley graph.
    pub board: Option<Board>,
    /// The space, in words.
    pub title: String,
    /// What is wrong with the text. The rest is about its valid part.
    #[cfg_attr(feature = "typescript", tsify(type = "TextFault | undefined"))]
    pub fault: Option<SyntaxError>,
    /// What was assumed in reading it, in sentences.
    pub notes: Vec<String>,
    /// The verdict.
    pub report: Judgement,
    /// The verdict in sentences.
    pub sentence: String,
    /// The move at which the word goes wrong, if one does.
    pub failure: Option<WordFailure>,
    /// The verdict in the Cayley graph of the tiles alone, where there is one and the word is short.
    pub tile_report: Option<Judgement>,
    /// The moves to play: the legal ones, and their repeats until those close a cycle or fail.
    pub length: Count,
    /// K, as [`Subgroup::parse`] reads it.
    pub subgroup: String,
    /// |K|.
    pub order: Count,
    /// The number of vertices of the quotient.
    pub vertices: Count,
    /// The quotient was too large to build, so the word has not been tried on it.
    pub too_large: bool,
    /// The conjugate of K that the pictures use, if the word is a cycle of the quotient only from other
    /// vertices than the start's. The quotient is the same graph.
    pub conjugate: Option<String>,
    /// The elements of K, or of that conjugate.
    pub sheets: Option<Sheets>,
    /// The lift, if the word is a Hamiltonian cycle of the quotient.
    pub lift: Option<Lift>,
}

/// A word in a space, over a quotient.
#[derive(Debug, Clone)]
pub struct Scene {
    pub(super) space: Space,
    pub(super) summary: SceneSummary,
    pub(super) quotient: Option<Quotient>,
    /// The vertex that the walk starts from, and a symmetry that takes the start over it.
    pub(super) anchor: u32,
    pub(super) renaming: Symmetry,
    /// K as seen from the start: its orbits are the fibres of the pictures.
    pub(super) conjugate: Subgroup,
    /// A path being drawn on the quotient: it is not repeated, and is lifted from every sheet.
    pub(super) sketch: bool,
    pub(super) route: Route<'static>,
    /// Of a space that is small enough to be drawn state by state.
    pub(super) numbering: Option<Numbering>,
}

pub(super) struct RepeatedCycle {
    pub(super) moves: Count,
    /// Whether copies of it partition the states.
    pub(super) covers: bool,
}

/// The first vertex, among those that a symmetry takes the start to, from which the word is a
/// Hamiltonian cycle; and that cycle.
fn fit(quotient: &Quotient, word: &Word, repeated: Option<&Repetition>) -> Option<(u32, Vec<Letter>)> {
    let (space, period) = (quotient.space(), repeated?.period.to_u64()?);
    if !(quotient.vertices() as u64).is_multiple_of(period) {
        return None;
    }
    let letters: Vec<Letter> =
        word.letters().take(period as usize).cycle().take(quotient.vertices()).collect();
    let like_start = |&vertex: &u32| space.symmetry_to(&quotient.representative(vertex)).is_some();
    let vertex = quotient.fitting(&letters).find(like_start)?;
    Some((vertex, letters))
}

/// The length of the shortest word that is known to repeat to this one.
fn period(report: &Judgement) -> &Count {
    report.repeated.as_ref().map_or(&report.moves, |repeated| &repeated.period)
}

/// The verdict on the tiles alone, if the space has such a graph and the word is legal and short.
fn judge_on_tiles(route: &Route, report: &Judgement, control: &mut Control) -> Option<Judgement> {
    let is_brief = *period(report) <= MAX_ON_TILES.into() || route.space().shape() == Some(Board::PAPER);
    if !is_brief || report.product.is_none() {
        return None;
    }
    judge(&route.space().tile_space()?, route.word(), &CheckOptions::default(), control).ok()
}

/// K, with the text that [`Subgroup::parse`] reads as it.
struct Divisor {
    name: String,
    group: Subgroup,
}

impl Divisor {
    fn named(space: &Space, name: &str, control: &mut Control) -> Result<Self> {
        Ok(Self { name: name.into(), group: Subgroup::named(space, name, control)? })
    }
}

/// The subgroup that shows most of a word: K₀ or K₁ if the word fits, else one that it does fit.
fn choose_subgroup(route: &Route, report: &Judgement, control: &mut Control) -> Result<Divisor> {
    let (space, word, repeated) = (route.space(), route.word(), report.repeated.as_ref());
    let period = period(report).at_most(u64::MAX);
    for name in ["K0", "K1"].into_iter().filter(|_| space.shape() == Some(Board::PAPER)) {
        // Neither acts once some of the tiles look alike.
        let Ok(divisor) = Divisor::named(space, name, control) else { continue };
        if fit(&Quotient::new(space, &divisor.group, control)?, word, repeated).is_some() {
            return Ok(divisor);
        }
    }
    if repeated.is_some_and(|r| r.cycles.is_some() && r.times > 1)
        && route.is_walked()
        && let Some(product) = period_product(space, word, period)
        && let Some(group) = covering_group(space, word, period, &product, None, control)?
    {
        return Ok(Divisor { name: group.describe(space), group });
    }
    // While one of the paper's words is being edited, the picture should stay as it is.
    let name = if (36..=72).contains(&period) && space.shape() == Some(Board::PAPER) { "K1" } else { "K0" };
    Divisor::named(space, name, control).or_else(|_| Divisor::named(space, "trivial", control))
}

impl Scene {
    /// Reads and checks `text`. Without `subgroup`, one is chosen to suit the word. A `sketch` is a path
    /// being drawn from vertex 0.
    pub fn new(
        space: Space,
        text: &str,
        subgroup: Option<&str>,
        sketch: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let read = |name: &str| {
            Subgroup::parse_with(&space, name, control).map(|group| Divisor { name: name.into(), group })
        };
        let given = subgroup.map(read).transpose()?;
        Self::over(space, text, given, sketch, control)
    }

    /// As [`new`](Self::new), where `subgroup` is `K0`, `K1` or `trivial`. A program that calls only this is much
    /// smaller, as it reads no generators.
    pub fn with_named_subgroup(
        space: Space,
        text: &str,
        subgroup: Option<&str>,
        sketch: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let given = subgroup.map(|name| Divisor::named(&space, name, control)).transpose()?;
        Self::over(space, text, given, sketch, control)
    }

    fn over(
        space: Space,
        text: &str,
        given: Option<Divisor>,
        sketch: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let (word, fault) = match Word::read(text, space.alphabet()) {
            (word, None) => (word, None),
            (word, Some(Error::Syntax(fault))) => (word, Some(*fault)),
            (_, Some(error)) => return Err(error),
        };
        let route = Route::owning(space.clone(), word, control)?;
        let word = route.word();
        let report = route
            .judge(&CheckOptions::default().subgroup(given.as_ref().map(|given| &given.group)), control)?;
        let tile_report = judge_on_tiles(&route, &report, control);
        let Divisor { name, group: subgroup } =
            given.map_or_else(|| choose_subgroup(&route, &report, control), Ok)?;

        let vertices = subgroup.index(&space);
        let small = &vertices * &Count::of(space.moves().len().max(4)) <= (4 * MAX_VERTICES).into();
        let quotient = small.then(|| Quotient::new(&space, &subgroup, control)).transpose()?;
        let (mut anchor, mut renaming, mut lifted) = (0, Symmetry(space.start().element), None);
        if let Some(quotient) = &quotient
            && let Some((vertex, letters)) = fit(quotient, word, report.repeated.as_ref())
            && (!sketch || vertex == 0 && *word.moves() == Count::of(letters.len()))
        {
            (anchor, renaming) = (vertex, Symmetry(quotient.representative(vertex).element));
            lifted = lift(quotient, vertex, &letters).ok();
            // Seen from the start, the voltage is the word's own product.
            let end = letters.iter().try_fold(space.start(), |state, &letter| space.step(&state, letter));
            if let Some((lifted, end)) = lifted.as_mut().zip(end) {
                lifted.voltage = space.describe_symmetry(&Symmetry(end.element));
            }
        }
        let sketch = sketch && lifted.is_none();
        let conjugates =
            subgroup.generators().iter().map(|k| Symmetry(&(&renaming.0.inverse() * &k.0) * &renaming.0));
        let conjugate = Subgroup::generated(&space, conjugates.collect(), control)?;

        // The part of a faulty text that could be read is no word to repeat.
        let is_repeated = !sketch && fault.is_none();
        let closing =
            report.repeated.as_ref().filter(|r| r.verdict != RepeatedVerdict::Revisits && is_repeated);
        let in_repeats = WordFailure::in_repeats(&report, word).filter(|_| is_repeated);
        let repeats =
            closing.map(|r| &r.period * r.times).or(in_repeats.as_ref().map(|failure| failure.at.clone()));
        let length = repeats.unwrap_or(Count::ZERO).max(route.legal().clone());
        let summary = SceneSummary {
            board: space.shape(),
            title: space.title(),
            fault,
            notes: word.notes().to_vec(),
            sentence: report.to_string(),
            failure: WordFailure::new(&report, word).or(in_repeats),
            length,
            report,
            tile_report,
            subgroup: name,
            order: subgroup.order(),
            vertices,
            too_large: !small,
            conjugate: (anchor != 0).then(|| conjugate.describe(&space)),
            sheets: Sheets::new(&space, &conjugate),
            lift: lifted,
        };
        let is_small = space.states() <= MAX_STATES.into();
        let numbering = is_small.then(|| Numbering::new(&space, 1, "a picture", control)).transpose()?;
        Ok(Self { numbering, space, summary, quotient, anchor, renaming, conjugate, sketch, route })
    }

    /// The verdict and the figures.
    pub fn summary(&self) -> &SceneSummary {
        &self.summary
    }

    /// The word, laid on its space.
    pub fn route(&self) -> &Route<'static> {
        &self.route
    }

    /// The quotient, unless it is too large to be worth building.
    pub fn quotient(&self) -> Option<&Quotient> {
        self.quotient.as_ref()
    }

    /// The simple cycle that repeating the word closes, if it is played.
    pub(super) fn repeated_cycle(&self) -> Option<RepeatedCycle> {
        let repeated = self.summary.report.repeated.as_ref()?;
        let played =
            repeated.verdict != RepeatedVerdict::Revisits && !self.sketch && self.summary.fault.is_none();
        played.then(|| RepeatedCycle {
            moves: &repeated.period * repeated.times,
            covers: repeated.cycles.is_some(),
        })
    }

    /// The moves that are played, from number `first` on.
    pub(super) fn letters_from(&self, first: &Count) -> impl Iterator<Item = Letter> + use<'_> {
        let word = self.route.word();
        let skipped = if word.is_empty() { Count::ZERO } else { first % word.moves() };
        let left = self.summary.length.checked_sub(first).unwrap_or_default().at_most(u64::MAX);
        word.letters_after(&skipped).chain(word.letters().cycle()).zip(0..left).map(|(letter, _)| letter)
    }

    pub(super) fn vertex(&self, state: &State) -> Option<u32> {
        Some(self.quotient.as_ref()?.locate(&self.space.act(&self.renaming, state)).0)
    }

    /// The state after so many moves of the repeated word, unless one is illegal.
    pub(super) fn state_after(&self, moves: &Count) -> Option<State> {
        let (space, len) = (&self.space, self.route.word().moves());
        let state = |moves: &Count| self.route.state(moves, &mut Control::new()).ok()?;
        if moves <= len {
            return state(moves);
        }
        let (repeats, rest) = moves.div_rem(len);
        if let Some(product) = space.symmetry_to(&state(len)?) {
            return Some(space.act(&product.pow(repeats), &state(&rest)?));
        }
        let repeated = self.route.word().clone().repeated(&(repeats + 1)).ok()?;
        hamlift_kernel::Multiplier::new(space, &repeated).prefix(moves, &mut Control::new()).ok()?.ok()
    }

    fn frame(&self, at: Count, state: &State, letter: Option<Letter>) -> Frame {
        let (space, vertex) = (&self.space, self.vertex(state));
        let way = |&letter: &Letter| {
            let vertex =
                self.quotient.as_ref().zip(vertex).and_then(|(quotient, from)| quotient.next(from, letter));
            Some(Way {
                letter: space.alphabet().name(letter).into(),
                cell: space.arrow(state.cell, letter)?.cell,
                vertex,
            })
        };
        Frame {
            state: StateLabel::new(space, state),
            rank: self.numbering.as_ref().map(|numbering| numbering.rank(space, state)),
            vertex,
            letter: letter.map(|letter| space.alphabet().name(letter).into()),
            spans: spans(self.route.word(), &at),
            at,
            ways: space.moves().iter().filter_map(way).collect(),
        }
    }

    /// Up to `count` frames, from the one after `first` moves.
    pub fn frames(&self, first: &Count, count: usize) -> Vec<Frame> {
        let state = (*first <= self.summary.length).then(|| self.state_after(first)).flatten();
        let last = first.checked_sub(&1.into()).and_then(|index| self.letters_from(&index).next());
        let mut letters = self.letters_from(first);
        let steps = std::iter::successors(state.map(|state| (state, last)), |(state, _)| {
            let letter = letters.next()?;
            Some((self.space.step(state, letter)?, Some(letter)))
        });
        steps.zip(0..).take(count).map(|((state, letter), i)| self.frame(first + i, &state, letter)).collect()
    }

    /// The state with this rank.
    pub fn state(&self, rank: u32) -> Option<StateLabel> {
        let numbering = self.numbering.as_ref().filter(|numbering| rank < numbering.count())?;
        Some(StateLabel::new(&self.space, &numbering.state(&self.space, rank)))
    }
}
