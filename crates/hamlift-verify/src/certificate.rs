//! Certificates about boards and groups: a claim with its evidence, in JSON that stands alone.

use hamlift_base::{Control, Count, Error, Result};
use hamlift_notation::{Generators, GroupOptions, Mover, NestedWord, Space};
use serde::{Deserialize, Serialize};

use crate::{
    CheckOptions, Finding, Obstruction, Outcome, judge,
    support::{Checked, Support},
};

/// The version of the format.
pub(crate) const VERSION: u32 = 1;

/// A claim about a board or a group with its evidence, which [`verify`](crate::verify) checks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Certificate {
    version: u32,
    space: SpaceRecord,
    #[serde(flatten)]
    claim: Claim,
}

/// What a [`Certificate`] claims.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "claim", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Claim {
    /// The word, repeated, is a Hamiltonian cycle.
    HamiltonianCycle {
        /// Its text.
        word: String,
        /// How often it is taken.
        repeat: Count,
    },
    /// The word, repeated, is a Hamiltonian path from the start.
    HamiltonianPath {
        /// Its text.
        word: String,
        /// How often it is taken.
        repeat: Count,
    },
    /// There is no Hamiltonian cycle.
    NoHamiltonianCycle {
        /// Why.
        obstruction: Obstruction,
    },
    /// There is no Hamiltonian path from the start.
    NoHamiltonianPath {
        /// Why.
        obstruction: Obstruction,
    },
}

impl Claim {
    /// That `word` × `repeat` is a Hamiltonian cycle, or with `path` a Hamiltonian path.
    pub fn of_word(word: String, repeat: Count, path: bool) -> Self {
        if path { Self::HamiltonianPath { word, repeat } } else { Self::HamiltonianCycle { word, repeat } }
    }

    /// That there is no Hamiltonian cycle, or with `path` no Hamiltonian path.
    pub fn against(obstruction: Obstruction, path: bool) -> Self {
        if path { Self::NoHamiltonianPath { obstruction } } else { Self::NoHamiltonianCycle { obstruction } }
    }
}

/// A space, in a form that needs no reader but JSON's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a board, or generators with their convention")]
enum SpaceRecord {
    Board {
        board: String,
        #[serde(default)]
        letters: Mover,
    },
    #[serde(rename_all = "camelCase")]
    Group { generators: Vec<GeneratorRecord>, directed: bool, left_to_right: bool },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct GeneratorRecord {
    name: String,
    cycles: Vec<Vec<usize>>,
}

impl SpaceRecord {
    fn of(space: &Space) -> Self {
        let alphabet = space.alphabet();
        if let Some(board) = space.shape() {
            return Self::Board { board: board.to_string(), letters: alphabet.mover() };
        }
        let record = |letter| {
            let perm = space.as_written(&space.arrow(0, letter)?.voltage);
            let point = |&point: &u8| usize::from(point) + space.first_point();
            let cycles = perm.cycles().iter().map(|cycle| cycle.iter().map(point).collect()).collect();
            Some(GeneratorRecord { name: alphabet.name(letter).into(), cycles })
        };
        // An inverse is a move without being listed.
        let listed = space.about().group.map_or(usize::MAX, |group| group.generators.len());
        Self::Group {
            generators: alphabet.letters().take(listed).filter_map(record).collect(),
            directed: space.is_directed(),
            left_to_right: space.is_left_to_right(),
        }
    }

    fn space(&self, control: &mut Control) -> Result<Space> {
        match self {
            Self::Board { board, letters } => Ok(Space::board(board.parse()?)?.with_mover(*letters)),
            Self::Group { generators, directed, left_to_right } => {
                let named = generators.iter().map(|generator| (&generator.name[..], &generator.cycles[..]));
                let options = GroupOptions::default().directed(*directed).left_to_right(*left_to_right);
                Space::cayley_with(&Generators::from_cycles(&named.collect::<Vec<_>>())?, options, control)
            }
        }
    }
}

impl Certificate {
    /// A certificate of `claim`, whether or not it is true.
    pub fn new(space: &Space, claim: Claim) -> Self {
        Self { version: VERSION, space: SpaceRecord::of(space), claim }
    }

    /// The certificate of any word that is Hamiltonian, as it stands or when repeated. The word is written anew
    /// in the few forms that every verifier reads.
    pub fn of_word(space: &Space, word: &NestedWord, control: &mut Control) -> Result<Option<Self>> {
        let judgement = judge(space, word, &CheckOptions::default(), control)?;
        if judgement.outcome != Outcome::Yes {
            return Ok(None);
        }
        let word = word.write(space.alphabet());
        let claim = match judgement.repeats_to_cycle() {
            Some(times) => Claim::HamiltonianCycle { word, repeat: times.into() },
            None => Claim::HamiltonianPath { word, repeat: 1.into() },
        };
        Ok(Some(Self::new(space, claim)))
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("its keys are strings")
    }

    /// The claim as a clause, and how far the evidence bears it out.
    pub(crate) fn support(&self, control: &mut Control) -> Result<(String, Checked<Support>)> {
        let space = self.space.space(control)?;
        let graph = match space.shape() {
            Some(board) => board.to_string(),
            None => format!("the {}Cayley graph", if space.is_directed() { "directed " } else { "" }),
        };
        let through = format!("through all {:#} states of {graph}", space.states());
        Ok(match &self.claim {
            Claim::HamiltonianCycle { word, repeat } => (
                format!("the word is a Hamiltonian cycle {through}"),
                traces(&space, word, repeat, Finding::HamiltonianCycle, control)?,
            ),
            Claim::HamiltonianPath { word, repeat } => (
                format!("the word is a Hamiltonian path {through}"),
                traces(&space, word, repeat, Finding::HamiltonianPath, control)?,
            ),
            Claim::NoHamiltonianCycle { obstruction } => {
                (format!("{graph} has no Hamiltonian cycle"), obstruction.support(&space, false))
            }
            Claim::NoHamiltonianPath { obstruction } => {
                (format!("{graph} has no Hamiltonian path from the start"), obstruction.support(&space, true))
            }
        })
    }
}

/// Whether `text`, taken `repeat` times, is what is `claimed`.
fn traces(
    space: &Space,
    text: &str,
    repeat: &Count,
    claimed: Finding,
    control: &mut Control,
) -> Result<Checked<Support>> {
    let word = match NestedWord::parse_with(text, space.alphabet(), control) {
        Err(Error::Syntax(fault)) => return Ok(Err(format!("the word cannot be read at {fault}"))),
        word => word?.repeated(repeat)?,
    };
    let needed = space.states() - u64::from(claimed == Finding::HamiltonianPath);
    if *word.moves() != needed {
        return Ok(Err(format!("the word has {:#} moves, and would need {needed:#}", word.moves())));
    }
    let judgement = judge(space, &word, &CheckOptions::default(), control)?;
    Ok(if judgement.verdict == claimed { Ok(Support::Proved) } else { Err(judgement.to_string()) })
}
