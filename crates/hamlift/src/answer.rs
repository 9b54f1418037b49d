//! What `find` and `splice` answer with, and the check that every answer passes first.

use hamlift_kernel::Goal;
use serde::{Serialize, Serializer};

use crate::{
    Certificate, Claim, Control, Count, Letter, Level, Obstruction, Point, Result, Space, Trial, Word,
    certificate_in, graph::Proof, judge::levels_of, obstruction::reason,
};

const MOST_CHANGES: usize = 1_000_000;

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
    /// Whether the kernel checked that. It is false only where the search gave up, or a "none" rests on an
    /// exhaustive search whose refutation was too long to keep.
    pub checked: bool,
    /// The word to repeat. A cycle from a quotient is in plain moves; paths and splices use powers and slices, and
    /// a tower has one definition to a line.
    pub word: Option<String>,
    /// For `change-ringing:n`, the word in place notation, if it has at most a million changes.
    #[serde(rename = "placeNotation", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub place_notation: Option<String>,
    /// How often to repeat it.
    pub repeat: Option<u64>,
    /// The states of the space.
    pub states: Count,
    /// The proof that there is none, what was tried before giving up, or why a lift was spliced.
    pub reason: Option<String>,
    /// The data of the proof that there is none. In JSON, a refutation's lines are left to the certificate.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "without_lines")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub obstruction: Option<Obstruction>,
    /// The proof of a nested word, from its first line on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub levels: Option<Vec<Level>>,
    /// The subgroup whose quotient gave the word.
    pub subgroup: Option<String>,
    /// Several cycles were spliced into this one, so it need not have their symmetry.
    pub spliced: bool,
    /// The quotients that were searched, in order.
    pub tried: Vec<Trial>,
    /// The position at which the path had to end.
    #[serde(skip)]
    pub(crate) end: Option<Vec<Point>>,
}

fn without_lines<S: Serializer>(
    obstruction: &Option<Obstruction>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    match obstruction {
        Some(Obstruction::Refutation { .. }) => {
            Obstruction::Refutation { lines: Vec::new() }.serialize(serializer)
        }
        other => other.serialize(serializer),
    }
}

fn ending_at(end: &Option<Vec<Point>>, claim: Claim) -> Claim {
    match end.clone() {
        Some(end) => Claim::EndingAt { end, claim: claim.into() },
        None => claim,
    }
}

impl Answer {
    /// The whole walk, if there is one: `(word)^repeat`, or a tower's definitions as they are.
    pub fn notation(&self) -> Option<String> {
        let word = self.word.as_ref()?;
        Some(if word.contains('=') { word.clone() } else { format!("({word})^{}", self.repeat?) })
    }

    /// The certificate of an answer about `space` that did not give up. `path` is as it was asked for.
    pub fn certificate(&self, space: &Space, path: bool) -> Option<Certificate> {
        let goal = Goal::path_if(path || self.end.is_some());
        let claim = match self.obstruction.clone() {
            Some(obstruction) => Claim::Impossible { goal, obstruction },
            None => Claim::Word { goal, word: self.word.clone()?, repeat: self.repeat?.into() },
        };
        Some(certificate_in(space, ending_at(&self.end, claim)))
    }

    fn bare(space: &Space, status: Status) -> Self {
        Self {
            status,
            checked: false,
            word: None,
            place_notation: None,
            repeat: None,
            states: space.states(),
            reason: None,
            obstruction: None,
            levels: None,
            subgroup: None,
            spliced: false,
            tried: Vec::new(),
            end: None,
        }
    }

    pub(crate) fn gave_up(space: &Space, reason: String) -> Self {
        Self { reason: Some(reason), ..Self::bare(space, Status::GaveUp) }
    }

    /// That there is none, once the kernel finds no fault in the obstruction.
    pub(crate) fn none(
        space: &Space,
        obstruction: Obstruction,
        path: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let goal = Goal::path_if(path);
        Self::of_proof(
            space,
            Proof { reason: reason(space, &obstruction, goal), obstruction },
            goal,
            None,
            control,
        )
    }

    /// The same, where a path may have had to `end` in a given position.
    pub(crate) fn of_proof(
        space: &Space,
        mut proof: Proof,
        goal: Goal,
        end: Option<Vec<Point>>,
        control: &mut Control,
    ) -> Result<Self> {
        let checked = proof.check(|obstruction| {
            let claim = Claim::Impossible { goal, obstruction: obstruction.clone() };
            Ok(space.verify(&ending_at(&end, claim), control)?.0)
        })?;
        let Proof { obstruction, reason } = proof;
        Ok(Self {
            checked,
            reason: Some(reason),
            obstruction: Some(obstruction),
            end,
            ..Self::bare(space, Status::None)
        })
    }

    /// The cycle `letters` × `repeat`, or with `path` that cycle less its last move.
    pub(crate) fn from_cycle(
        space: &Space,
        letters: &[Letter],
        repeat: u64,
        path: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let text = space.alphabet().spell(letters);
        if path {
            Self::checked(space, format!("(({text})^{repeat})[:-1]"), 1, true, control)
        } else {
            Self::checked(space, text, repeat, false, control)
        }
    }

    /// `text` × `repeat`, once the kernel has read that very text and found it Hamiltonian.
    pub(crate) fn checked(
        space: &Space,
        text: String,
        repeat: u64,
        path: bool,
        control: &mut Control,
    ) -> Result<Self> {
        Self::of_word(space, text, repeat, Goal::path_if(path), None, control)
    }

    /// The same, where a path may have had to `end` in a given position.
    pub(crate) fn of_word(
        space: &Space,
        text: String,
        repeat: u64,
        goal: Goal,
        end: Option<Vec<Point>>,
        control: &mut Control,
    ) -> Result<Self> {
        let claim = Claim::Word { goal, word: text.clone(), repeat: repeat.into() };
        let (ruling, levels) = space.verify(&ending_at(&end, claim), control)?;
        Ok(Self {
            end,
            checked: ruling.accepted()?,
            place_notation: place_notation(space, &text),
            word: Some(text),
            repeat: Some(repeat),
            levels: levels.map(|levels| levels_of(space, &levels)),
            ..Self::bare(space, Status::Found)
        })
    }
}

fn place_notation(space: &Space, text: &str) -> Option<String> {
    let alphabet = space.alphabet();
    alphabet.place_notation(std::iter::empty())?;
    let word = Word::parse(text, alphabet).ok().filter(|word| *word.moves() <= Count::of(MOST_CHANGES))?;
    alphabet.place_notation(word.letters())
}
