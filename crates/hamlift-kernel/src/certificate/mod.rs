//! A claim with its evidence and its subject, as JSON that stands alone.

mod obstruction;
mod record;
mod strict;

use hamlift_base::{Control, Count, Error, Result};
use serde::{Serialize, Serializer};

use self::{record::Record, strict::Object};
use crate::{
    CompressionBounds, Description, Fault, Goal, Levels, MAX_CELLS, Multiplier, NumberedGraph, Obstruction,
    Point, Program, Puzzle, Ruling,
    puzzle::too_many_cells,
    verified::{Check, require, rule},
};

/// What a certificate is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// A board or a group, with its start.
    Puzzle(Description),
    /// Any graph.
    Graph(NumberedGraph),
}

/// What is claimed, with the evidence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are those of docs/certificates.md")]
pub enum Claim {
    /// In a puzzle: the word, taken `repeat` times from the start, is Hamiltonian.
    Word { goal: Goal, word: String, repeat: Count },
    /// In a graph: the vertices, in this order, are Hamiltonian.
    Vertices { goal: Goal, cycle: Vec<u64> },
    /// Nothing is.
    Impossible { goal: Goal, obstruction: Obstruction },
    /// In a puzzle: a claim about paths from the start, for those that end with these looks.
    EndingAt { end: Vec<Point>, claim: Box<Claim> },
    /// In a graph: its Hamilton compression lies between two bounds.
    Compression(CompressionBounds),
}

/// A claim about a subject, whether or not it is true. It serialises as version 2 of the format.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Certificate {
    /// What it is about.
    pub subject: Subject,
    /// What is claimed of that.
    pub claim: Claim,
}

impl Certificate {
    /// Reads the certificates in `json`, of either version, which follow one another. A field that is unknown,
    /// doubled, missing, of the wrong type or out of its place is an error.
    pub fn read_all(json: &str) -> impl Iterator<Item = Result<Self>> {
        let malformed = |why: String| Error::Invalid(format!("this is not a certificate: {why}"));
        let records = serde_json::Deserializer::from_str(json).into_iter::<Object<Record>>();
        records.map(move |record| match record.map_err(|error| malformed(error.to_string()))?.0.try_into() {
            Err(Error::Invalid(why)) => Err(malformed(why)),
            certificate => certificate,
        })
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("its keys are strings")
    }
}

impl Serialize for Certificate {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        Record::from(self.clone()).serialize(serializer)
    }
}

fn misplaced() -> Error {
    Error::Invalid("this kind of evidence is not for this kind of space".into())
}

impl Puzzle {
    /// Checks a claim about this puzzle. A nested word that is proved line by line comes with its levels.
    pub fn verify(&self, claim: &Claim, control: &mut Control) -> Result<(Ruling, Option<Levels>)> {
        if self.cells().all().len() > MAX_CELLS {
            return Err(too_many_cells());
        }
        match claim {
            Claim::Word { goal, word, repeat } => match Program::parse(word, self, control) {
                Ok(mut word) => {
                    word.root = word.repeat(word.root, repeat)?;
                    self.prove_word(&word, *goal, control)
                }
                Err(halt) => Ok((rule(Err(halt))?, None)),
            },
            Claim::Impossible { goal, obstruction } => {
                Ok((self.rule_out(obstruction, *goal, control)?, None))
            }
            Claim::EndingAt { end, claim } => Ok((self.verify_ending(end, claim, control)?, None)),
            Claim::Vertices { .. } | Claim::Compression(_) => Err(misplaced()),
        }
    }

    fn verify_ending(&self, end: &[Point], claim: &Claim, control: &mut Control) -> Result<Ruling> {
        let [mut before, mut after] = [self.description().start(), end].map(<[Point]>::to_vec);
        before.sort_unstable();
        after.sort_unstable();
        if before != after {
            return Err(Error::Invalid("the end does not have the pieces of the start".into()));
        }
        match claim {
            Claim::Impossible { goal: Goal::Path, obstruction } => {
                self.rule_out_path_to(end, obstruction, control)
            }
            Claim::Word { goal: Goal::Path, word, repeat } => {
                rule(self.check_path_to(end, word, repeat, control))
            }
            _ => Err(Error::Invalid("only a path has an end".into())),
        }
    }

    fn check_path_to(
        &self,
        end: &[Point],
        word: &str,
        repeat: &Count,
        control: &mut Control,
    ) -> Check<Ruling> {
        let mut word = Program::parse(word, self, control)?;
        word.root = word.repeat(word.root, repeat)?;
        let last = Multiplier::new(self, &word).prefix(word.moves(), control)?.or(Err(Fault::IllegalMove))?;
        require(self.position(&last) == end, Fault::WrongEnd)?;
        Ok(self.prove_word(&word, Goal::Path, control)?.0)
    }
}

impl NumberedGraph {
    /// Checks a claim about this graph.
    pub fn verify(&self, claim: &Claim, control: &mut Control) -> Result<Ruling> {
        match claim {
            Claim::Vertices { goal, cycle } => self.prove_walk(cycle, *goal),
            Claim::Impossible { goal, obstruction } => self.rule_out(obstruction, *goal),
            Claim::Compression(bounds) => rule(self.check_compression(bounds, control)),
            Claim::Word { .. } | Claim::EndingAt { .. } => Err(misplaced()),
        }
    }
}
