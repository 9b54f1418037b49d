//! The move at which a word goes wrong.

use hamlift::{Count, Report, Word};
use serde::Serialize;

/// The first move that is illegal or revisits a state, in the word or in its repeats.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WordFailure {
    /// Its number, from 1.
    pub at: Count,
    /// After how many moves the state was first seen; none for an illegal move.
    pub first_seen: Option<Count>,
    /// Where it is written, in UTF-16 units.
    pub spans: Vec<[u32; 2]>,
}

impl WordFailure {
    pub(crate) fn new(report: &Report, word: &Word) -> Option<Self> {
        let at = report.at?;
        let spans = word.span((at - 1) % word.len()).map(|span| [span.start, span.end]).into_iter().collect();
        Some(Self { at: at.into(), first_seen: report.first_seen.map(Count::from), spans })
    }
}
