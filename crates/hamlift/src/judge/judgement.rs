//! What is said about a word of any length.

use hamlift_kernel::{Levels, Line, Statement, Verified, point};
use serde::Serialize;

use crate::{Count, Space};

/// The answer to a question, which is also the command's exit status: 0, 1 or 3.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Proved.
    Yes,
    /// Refuted.
    No,
    /// Neither.
    Undecided,
}

impl From<Verified> for Outcome {
    fn from(verified: Verified) -> Self {
        match verified.statement() {
            Statement::Hamiltonian(_) | Statement::Compression { .. } => Self::Yes,
            Statement::Reachable(true) | Statement::Visited(true) => Self::Yes,
            Statement::Reachable(false) | Statement::Visited(false) => Self::No,
            Statement::WalkFails | Statement::Impossible(_) => Self::No,
        }
    }
}

/// What a word traces from the start, or a list of vertices in a graph, or that this is not known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// A move leaves the board, or a step follows no edge.
    IllegalMove,
    /// The word is too long to walk, and was neither proved simple nor refuted.
    Undecided,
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
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Repetition {
    /// The length of that word.
    pub period: Count,
    /// How many repeats of it return to the start.
    pub times: u64,
    /// What they trace.
    pub verdict: RepeatedVerdict,
    /// The number of cycles in the cover: 1 for a Hamiltonian cycle, and none if there is no cover.
    pub cycles: Option<Count>,
    /// Where one period ends, as `Space::describe` writes it.
    pub product: String,
    /// The number, from 1, of the move of the repeated word that revisits a state.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub at: Option<Count>,
    /// After how many moves that state was seen before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub first_seen: Option<Count>,
}

/// How often a letter occurs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LetterTally {
    /// Its name.
    pub letter: String,
    /// Its count.
    pub count: Count,
}

/// One line of a nested word, as its proof saw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Level {
    /// The line's name, if it has one.
    pub name: Option<String>,
    /// The tiles, or a group's points, that never stand the same way twice along it. The blank is watched too.
    pub watched: Vec<usize>,
    /// The copies of the line above that it runs through; 1 on the first line.
    pub sheets: usize,
    /// Its stretches of the line above.
    pub stretches: usize,
    /// Its length.
    pub moves: Count,
}

/// What the kernel saw of each line that it proved.
pub(crate) fn levels_of(space: &Space, proof: &Levels) -> Vec<Level> {
    let level = |(level, line): (usize, &Line)| {
        let pieces = (0..space.tile_points()).filter(|&piece| proof.watches(level, point(piece)));
        Level {
            name: line.name.clone(),
            watched: pieces.map(|piece| piece + space.first_point()).collect(),
            sheets: proof.sheets(level),
            stretches: line.items.iter().filter(|(_, item)| item.stretch().is_some()).count(),
            moves: line.moves.clone(),
        }
    };
    proof.proved_lines().iter().enumerate().map(level).collect()
}

/// The result of [`judge`](crate::judge). Its `Display` is the verdict in sentences.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Judgement {
    /// What the word traces as it stands.
    pub verdict: Verdict,
    /// Whether it is Hamiltonian as it stands or when repeated: yes for c³ and c¹⁵, no for c² and c¹⁶.
    pub outcome: Outcome,
    /// Its length.
    pub moves: Count,
    /// The states from the start on that are known to be distinct: all, up to the first revisit or illegal move.
    pub visited: Count,
    /// The states of the space.
    pub states: Count,
    /// The number, from 1, of the move that revisits or is illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub at: Option<Count>,
    /// After how many moves the revisited state was seen before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub first_seen: Option<Count>,
    /// Whether no move before `at` revisits a state. It is false where that could not be proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub earliest: Option<bool>,
    /// The state that is revisited, or from which the illegal move is tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub state: Option<String>,
    /// The letters that occur.
    pub letters: Vec<LetterTally>,
    /// Where the whole word ends, if it is legal.
    pub product: Option<String>,
    /// How many repeats of the whole word return to the start, if it can be repeated.
    pub order: Option<u64>,
    /// What repeating gives; none for the empty word, if repeating leaves the board, or if it is not known.
    pub repeated: Option<Repetition>,
    /// The proof of a nested word, from its first line on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub levels: Option<Vec<Level>>,
}

impl Judgement {
    /// How many repeats of the whole word make a Hamiltonian cycle, if any number does.
    pub fn repeats_to_cycle(&self) -> Option<u64> {
        self.repeated.as_ref().filter(|repeated| repeated.verdict == RepeatedVerdict::HamiltonianCycle)?;
        let (repeats, rest) = self.states.div_rem(&self.moves);
        repeats.to_u64().filter(|_| rest.is_zero())
    }
}
