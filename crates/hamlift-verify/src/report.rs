//! The verdict on a [`Word`], with its counts as machine words.

use std::fmt;

use hamlift_base::{Control, Count, Error, Result};
use hamlift_notation::{Space, Word};
use serde::{Serialize, Serializer};

use crate::{CheckOptions, Finding, Judgement, RepeatedVerdict, judge};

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
    /// The number of cycles in the cover: 1 for a Hamiltonian cycle, and none if there is no cover, or
    /// if the number does not fit.
    #[serde(serialize_with = "exactly")]
    #[cfg_attr(feature = "typescript", tsify(type = "number | string | undefined"))]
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
    #[serde(skip)]
    sentences: String,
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

/// The verdict, then what repeating gives.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences)
    }
}

fn exactly<S: Serializer>(count: &Option<u64>, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    count.map(Count::from).serialize(serializer)
}

/// Says what `word` traces from the start, and what repeating it would.
///
/// A power wᵏ is proved as the paper proves Lemma 1, by the orbits of w's prefixes under w's product,
/// so the cost is one period. A word that [`judge`] leaves undecided is an error here.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_notation::{Board, Space, Word};
/// use hamlift_verify::{CheckOptions, Verdict, check};
///
/// let space = Space::board(Board::PAPER)?;
/// let word = Word::parse("(RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR)^15", space.alphabet())?;
/// let report = check(&space, &word, &CheckOptions::default(), &mut Control::new())?;
/// assert_eq!((report.verdict, report.visited), (Verdict::HamiltonianCycle, 720));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn check(space: &Space, word: &Word, options: &CheckOptions, control: &mut Control) -> Result<Report> {
    report(judge(space, word, options, control)?)
}

/// Checks `word` in the [`tile_space`](Space::tile_space), as Lemma 1 does in Cay(S₅). `None` if the space has
/// none, or the word is illegal.
pub fn check_tiles(space: &Space, word: &Word, control: &mut Control) -> Result<Option<Report>> {
    let tiles = space.tile_space().filter(|_| space.state_after(word, word.len()).is_some());
    tiles.map(|tiles| check(&tiles, word, &CheckOptions::default(), control)).transpose()
}

fn report(judgement: Judgement) -> Result<Report> {
    let sentences = judgement.to_string();
    let verdict = match judgement.verdict {
        Finding::HamiltonianCycle => Verdict::HamiltonianCycle,
        Finding::HamiltonianPath => Verdict::HamiltonianPath,
        Finding::Cycle => Verdict::Cycle,
        Finding::Path => Verdict::Path,
        Finding::Revisits => Verdict::Revisits,
        Finding::IllegalMove => Verdict::IllegalMove,
        Finding::Undecided => return Err(Error::Limit(sentences)),
    };
    let short = |count: Count| count.to_u64().expect("no move's number passes the word's length");
    let letters = judgement.letters.into_iter();
    Ok(Report {
        verdict,
        moves: short(judgement.moves),
        visited: short(judgement.visited),
        states: judgement.states,
        at: judgement.at.map(short),
        first_seen: judgement.first_seen.map(short),
        state: judgement.state,
        letters: letters
            .map(|tally| LetterCount { letter: tally.letter, count: short(tally.count) })
            .collect(),
        product: judgement.product,
        order: judgement.order,
        repeated: judgement.repeated.map(|repeated| Repeated {
            period: short(repeated.period),
            times: repeated.times,
            verdict: repeated.verdict,
            cycles: repeated.cycles.and_then(|cycles| cycles.to_u64()),
            product: repeated.product,
        }),
        sentences,
    })
}
