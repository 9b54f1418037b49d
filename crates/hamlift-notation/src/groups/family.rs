//! Named families of generating sets.

use hamlift_base::{Error, Result};
use hamlift_group::{MAX_POINTS, Perm};
use serde::Serialize;

use super::twisty::Twisty;
use crate::{
    Generators,
    word::{Bells, Custom},
};

/// A family of Cayley graphs, written `NAME:n` wherever generators are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Family {
    /// The name before the colon.
    pub name: &'static str,
    /// The generators, in words.
    pub description: &'static str,
    /// The least size.
    pub min: usize,
    /// The greatest size.
    pub max: usize,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self {
            name: "adjacent",
            description: "the adjacent transpositions (i, i+1) of n points",
            min: 2,
            max: MAX_POINTS,
        },
        Self { name: "star", description: "the transpositions (1, i) of n points", min: 2, max: MAX_POINTS },
        Self { name: "pancake", description: "the prefix reversals of n points", min: 2, max: MAX_POINTS },
        Self {
            name: "sigma-tau",
            description: "the rotation s = (1,…,n) and the swap t = (1,2)",
            min: 2,
            max: MAX_POINTS,
        },
        Self { name: "hypercube", description: "n disjoint transpositions", min: 1, max: MAX_POINTS / 2 },
        Self {
            name: "dihedral",
            description: "a rotation r and a flip f of the n-gon",
            min: 3,
            max: MAX_POINTS,
        },
        // Thirteen bells have 376 changes, more than an alphabet holds.
        Self { name: "change-ringing", description: "every change on n bells", min: 2, max: 12 },
        Self { name: "paper", description: "the paper's L, R and V in S₅", min: 5, max: 5 },
        Self {
            name: "cube",
            description: "the quarter turns of Rubik's cube, or U, R and F of the 2×2×2",
            min: 2,
            max: 3,
        },
        Self { name: "megaminx", description: "the turns of its twelve faces", min: 3, max: 3 },
        Self {
            name: "topspin",
            description: "the rotation r of a ring of n tokens, and the turnstile t that reverses four",
            min: 4,
            max: MAX_POINTS,
        },
    ];

    /// The generators that `text` names, or `None` if it does not have the form of a family.
    pub(super) fn read(text: &str) -> Option<Result<Generators>> {
        let (name, size) =
            text.split_once(':').map_or((text, None), |(name, size)| (name, Some(size.trim())));
        let name = name.trim().to_lowercase().replace([' ', '_'], "-");
        let name = match name.as_str() {
            "adjacent-transpositions" => "adjacent",
            "bells" => "change-ringing",
            other => other,
        };
        let is_name =
            !name.is_empty() && name.len() < 40 && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        if !is_name || name == "id" || text.contains(['(', '[', '=']) {
            return None;
        }
        let Some(family) = Self::ALL.iter().find(|family| family.name == name) else {
            let names = Self::ALL.iter().map(|family| family.name).collect::<Vec<_>>().join(", ");
            return Some(Err(Error::Invalid(format!(
                "no family is called “{name}”. Give generators such as (1,2); (2,3,4), or NAME:n with one of {names}"
            ))));
        };
        let (min, max) = (family.min, family.max);
        let size = size.map_or((min == max).then_some(min), |digits| digits.parse().ok());
        Some(match size.filter(|n| (min..=max).contains(n)) {
            Some(n) => Ok(family.twisty(n).map_or_else(|| family.generators(n), turns)),
            None if min == max => Err(Error::Invalid(format!("{name} has one size. Write {name} alone"))),
            None => Err(Error::Invalid(format!(
                "{name} takes a size from {min} to {max}, as in {name}:{}",
                max.min(5)
            ))),
        })
    }

    fn twisty(self, n: usize) -> Option<Twisty> {
        match (self.name, n) {
            ("cube", 2) => Some(Twisty::Cube2),
            ("cube", _) => Some(Twisty::Cube3),
            ("megaminx", _) => Some(Twisty::Megaminx),
            _ => None,
        }
    }

    fn generators(self, n: usize) -> Generators {
        let swaps = |degree: usize, pairs: Vec<[usize; 2]>| Perm::from_cycles(degree, pairs);
        let reversal = |length: usize| swaps(n, (0..length / 2).map(|i| [i, length - 1 - i]).collect());
        let rotation = || Perm::rotation(n);
        let (names, perms): (&str, Vec<Perm>) = match self.name {
            "adjacent" => ("", (1..n).map(|i| swaps(n, vec![[i - 1, i]])).collect()),
            "star" => ("", (1..n).map(|i| swaps(n, vec![[0, i]])).collect()),
            "pancake" => ("", (2..=n).map(reversal).collect()),
            "sigma-tau" => ("st", vec![rotation(), reversal(2)]),
            "topspin" => ("rt", vec![rotation(), reversal(4)]),
            "hypercube" => ("", (0..n).map(|i| swaps(2 * n, vec![[2 * i, 2 * i + 1]])).collect()),
            "dihedral" => ("rf", vec![rotation(), reversal(n)]),
            "change-ringing" => return changes(Bells(n)),
            _ => {
                ("LRV", vec![Perm(vec![1, 0, 4, 2, 3]), Perm(vec![1, 0, 3, 4, 2]), Perm(vec![3, 4, 2, 0, 1])])
            }
        };
        let mut names = names.chars().map(String::from);
        Generators::new(perms.into_iter().map(|perm| (names.next(), perm)).collect(), 1)
    }
}

fn turns(puzzle: Twisty) -> Generators {
    let named = puzzle.turns().into_iter().map(|(name, turn)| (Some(name.into()), turn));
    let mut generators = Generators { twisty: Some(puzzle), ..Generators::new(named.collect(), 1) };
    generators.provenance.custom = Custom::Cubers;
    generators
}

fn changes(bells: Bells) -> Generators {
    let change = |swaps: usize| {
        let pairs = (0..bells.0).filter(|place| swaps >> place & 1 == 1).map(|place| [place, place + 1]);
        (None, Perm::from_cycles(bells.0, pairs))
    };
    let mut generators = Generators::new(bells.changes().map(change).collect(), 1);
    let legend: Vec<String> = generators
        .named
        .iter()
        .zip(bells.names())
        .map(|((name, _), places)| format!("{name}={places}"))
        .collect();
    generators.provenance.notes.push(format!("The changes are {}.", legend.join("; ")));
    generators.provenance.custom = Custom::Ringers(bells);
    generators
}
