//! What `find` and `splice` answer with, and the check that every answer passes first.

use serde::Serialize;

use crate::{CheckOptions, Control, Count, Error, Letter, Result, Space, Trial, Verdict, Word, check};

/// Whether there is a result. "There is none" and "none was found" are different answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Found, and checked.
    Found,
    /// Proved not to exist.
    None,
    /// Neither.
    GaveUp,
}

/// A Hamiltonian cycle or path from the start, or why there is none to give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answer {
    /// Whether one was found.
    pub status: Status,
    /// The word to repeat. A cycle from [`find`](crate::find) is in plain moves; paths and splices use powers and slices.
    pub word: Option<String>,
    /// How often to repeat it.
    pub repeat: Option<u64>,
    /// The states of the space.
    pub states: Count,
    /// The proof that there is none, what was tried before giving up, or why a lift was spliced.
    pub reason: Option<String>,
    /// The subgroup whose quotient gave the word.
    pub subgroup: Option<String>,
    /// Several cycles were spliced into this one, so it need not have their symmetry.
    pub spliced: bool,
    /// The quotients that were searched, in order.
    pub tried: Vec<Trial>,
}

impl Answer {
    /// The whole walk, if there is one: `(word)^repeat`, or a tower's definitions as they are.
    pub fn notation(&self) -> Option<String> {
        let word = self.word.as_ref()?;
        Some(if word.contains('=') { word.clone() } else { format!("({word})^{}", self.repeat?) })
    }

    pub(crate) fn without(space: &Space, status: Status, reason: String) -> Self {
        Self {
            status,
            word: None,
            repeat: None,
            states: space.states(),
            reason: Some(reason),
            subgroup: None,
            spliced: false,
            tried: Vec::new(),
        }
    }

    /// The cycle `letters` × `repeat`, or with `path` that cycle less its last move.
    pub(crate) fn from_cycle(
        space: &Space,
        letters: &[Letter],
        repeat: u64,
        path: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let word = Word::power(letters, repeat, space.alphabet())?;
        let mut answer = Self::checked(space, &word, space.alphabet().spell(letters), false, control)?;
        (answer.word, answer.repeat) = match answer.word {
            Some(word) if path => (Some(format!("(({word})^{repeat})[:-1]")), Some(1)),
            word => (word, Some(repeat)),
        };
        Ok(answer)
    }

    /// `word`, written as `text`, once the checker agrees that it is Hamiltonian.
    pub(crate) fn checked(
        space: &Space,
        word: &Word,
        text: String,
        path: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let report = check(space, word, &CheckOptions::default(), control)?;
        if report.verdict != if path { Verdict::HamiltonianPath } else { Verdict::HamiltonianCycle } {
            return Err(Error::Invalid(format!(
                "the search gave a word that fails its check, which is a bug in hamlift: {report}"
            )));
        }
        Ok(Self {
            status: Status::Found,
            word: Some(text),
            repeat: Some(1),
            states: report.states,
            reason: None,
            subgroup: None,
            spliced: false,
            tried: Vec::new(),
        })
    }
}
