//! The move at which a word goes wrong.

use hamlift::{Count, Judgement, Verdict, Word};
use serde::Serialize;

/// A move that is illegal or revisits a state, in the word or in its repeats.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WordFailure {
    /// Its number, from 1.
    pub at: Count,
    /// After how many moves the state was first seen; none for an illegal move.
    pub first_seen: Option<Count>,
    /// Where it is written, in UTF-16 units: the letter, then each use of a name that leads to it.
    pub spans: Vec<[u32; 2]>,
}

impl WordFailure {
    /// The failure of the word as it stands.
    pub(crate) fn new(report: &Judgement, word: &Word) -> Option<Self> {
        let at = report.at.clone()?;
        Some(Self { spans: spans(word, &at), at, first_seen: report.first_seen.clone() })
    }

    /// The first revisit of a simple path that is repeated. A Hamiltonian path is not meant to be.
    pub(crate) fn in_repeats(report: &Judgement, word: &Word) -> Option<Self> {
        let repeated = report.repeated.as_ref().filter(|_| report.verdict == Verdict::Path)?;
        let at = repeated.at.clone()?;
        Some(Self { spans: spans(word, &at), at, first_seen: repeated.first_seen.clone() })
    }
}

/// Where move `number`, from 1, of the repeated word is written, from the letter outwards.
pub(crate) fn spans(word: &Word, number: &Count) -> Vec<[u32; 2]> {
    let Some(index) = number.checked_sub(&1.into()) else { return Vec::new() };
    word.spans(&(index % word.moves())).into_iter().rev().map(|span| [span.start, span.end]).collect()
}
