//! Named families of generating sets.

use hamlift_base::{Error, Result, text};
use hamlift_kernel::{MAX_POINTS, Perm};
use serde::Serialize;

use super::{
    hall,
    matrices::{Action, Field, Matrix, Size},
};
use crate::{
    Generators,
    twisty::Twisty,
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
    /// Whether the size must be a prime.
    pub prime: bool,
}

/// The most points of a family with a move for each point but one: an alphabet holds 254 moves.
const MAX_LETTERED: usize = 255;

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::new("adjacent", 2, MAX_LETTERED, "the adjacent transpositions (i, i+1) of n points"),
        Self::new("star", 2, MAX_LETTERED, "the transpositions (1, i) of n points"),
        Self::new("pancake", 2, MAX_LETTERED, "the prefix reversals of n points"),
        Self::new("sigma-tau", 2, MAX_POINTS, "the rotation s = (1,…,n) and the swap t = (1,2)"),
        Self::new("hypercube", 1, MAX_LETTERED - 1, "n disjoint transpositions"),
        Self::new("dihedral", 3, MAX_POINTS, "a rotation r and a flip f of the n-gon"),
        // Thirteen bells have 376 changes, more than an alphabet holds.
        Self::new("change-ringing", 2, 12, "every change on n bells"),
        Self::new("paper", 5, 5, "the paper's L, R and V in S₅"),
        Self::new("cube", 2, 5, "the quarter turns of Rubik's cube with n layers"),
        Self::new("megaminx", 3, 3, "the turns of its twelve faces"),
        Self::new("pyraminx", 3, 3, "the turns U, L, R and B of its corners, and u, l, r and b of its tips"),
        Self::new("skewb", 2, 2, "the turns R, U, L and B about four of its corners"),
        Self::new(
            "topspin",
            4,
            MAX_POINTS,
            "the rotation r of a ring of n tokens, and the turnstile t that reverses four",
        ),
        Self::new("hall", 19, 19, "a and b, the 19 generating pairs of A₅ side by side"),
        // SL(2,p) takes at least 2(p + 1) points, and PSL(2,p) takes p + 1.
        Self::of_primes(
            "sl2",
            MAX_POINTS / 2 - 1,
            "the matrices [[1,1],[0,1]] and [[1,0],[1,1]] modulo a prime",
        ),
        Self::of_primes("psl2", MAX_POINTS - 1, "the matrices of sl2, up to their sign"),
    ];

    const fn new(name: &'static str, min: usize, max: usize, description: &'static str) -> Self {
        Self { name, description, min, max, prime: false }
    }

    const fn of_primes(name: &'static str, max: usize, description: &'static str) -> Self {
        Self { prime: true, ..Self::new(name, 2, max, description) }
    }

    /// The name in `text` and what follows its colon, if it has the form of a family.
    fn parts(text: &str) -> Option<(String, Option<&str>)> {
        let (name, size) =
            text.split_once(':').map_or((text, None), |(name, size)| (name, Some(size.trim())));
        let name = name.trim().to_lowercase().replace([' ', '_'], "-");
        let stem = if size.is_some() || name.ends_with("sl2") { name.trim_end_matches('2') } else { &name };
        let is_name =
            (1..40).contains(&stem.len()) && stem.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        (is_name && name != "id" && !text.contains(['(', '[', '='])).then_some((name, size))
    }

    /// The generators that `text` names, or `None` if it does not have the form of a family.
    pub(super) fn read(text: &str) -> Option<Result<Generators>> {
        let (name, size) = Self::parts(text)?;
        Some(Self::named(&name).and_then(|family| family.generators(family.size(size)?)))
    }

    /// Whether `text` is meant for a family, and is no stray word.
    pub(super) fn is_named(text: &str) -> bool {
        Self::parts(text).is_some_and(|(name, size)| size.is_some() || Self::named(&name).is_ok())
    }

    fn named(name: &str) -> Result<Self> {
        let name = match name {
            "adjacent-transpositions" => "adjacent",
            "bells" => "change-ringing",
            other => other,
        };
        Self::ALL.iter().copied().find(|family| family.name == name).ok_or_else(|| {
            let names = Self::ALL.iter().map(|family| family.name).collect::<Vec<_>>().join(", ");
            Error::Invalid(format!(
                "no family is called “{name}”. Give generators such as (1,2); (2,3,4), or NAME:n with one of {names}"
            ))
        })
    }

    fn size(self, digits: Option<&str>) -> Result<usize> {
        let Self { name, min, max, prime, .. } = self;
        let is_prime = |n: usize| Size::of(n).is_some_and(|size| size.degree == 1);
        let size = digits.map_or((min == max).then_some(min), |digits| digits.parse().ok());
        size.filter(|&n| (min..=max).contains(&n) && (!prime || is_prime(n))).ok_or_else(|| {
            let (kind, example) = (if prime { "prime" } else { "size" }, max.min(5));
            Error::Invalid(match text::grouped(max) {
                _ if min == max => format!("{name} has one size. Write {name} alone"),
                max => {
                    format!("{name} takes a {kind} from {min} to the limit of {max}, as in {name}:{example}")
                }
            })
        })
    }

    fn generators(self, n: usize) -> Result<Generators> {
        let swap = |degree: usize, pair: [usize; 2]| Perm::from_cycles(degree, [pair]);
        let reversal = |length: usize| Perm::from_cycles(n, (0..length / 2).map(|i| [i, length - 1 - i]));
        Ok(match self.name {
            "adjacent" => lettered("", (1..n).map(|i| swap(n, [i - 1, i]))),
            "star" => lettered("", (1..n).map(|i| swap(n, [0, i]))),
            "pancake" => lettered("", (2..=n).map(reversal)),
            "sigma-tau" => lettered("st", [Perm::rotation(n), reversal(2)]),
            "topspin" => lettered("rt", [Perm::rotation(n), reversal(4)]),
            "hypercube" => lettered("", (0..n).map(|i| swap(2 * n, [2 * i, 2 * i + 1]))),
            "dihedral" => lettered("rf", [Perm::rotation(n), reversal(n)]),
            "change-ringing" => changes(Bells(n)),
            "paper" => lettered(
                "LRV",
                [[1, 0, 4, 2, 3], [1, 0, 3, 4, 2], [3, 4, 2, 0, 1]].map(|images| Perm(images.into())),
            ),
            "cube" => Generators::of_twisty(Twisty::Cube(n)),
            "megaminx" => Generators::of_twisty(Twisty::Megaminx),
            "pyraminx" => Generators::of_twisty(Twisty::Pyraminx),
            "skewb" => Generators::of_twisty(Twisty::Skewb),
            "hall" => lettered("", hall::generators()),
            "sl2" => transvections(n, Action::faithful)?,
            "psl2" => transvections(n, Action::projective)?,
            other => unreachable!("{other} is not in the table of families"),
        })
    }
}

/// Named by the letters of `names`, or else a, b, c….
fn lettered(names: &str, perms: impl IntoIterator<Item = Perm>) -> Generators {
    let mut names = names.chars().map(String::from);
    Generators::new(perms.into_iter().map(|perm| (names.next(), perm)).collect(), 1)
}

fn transvections(prime: usize, act: fn(&Field, &[Matrix]) -> Result<Action>) -> Result<Generators> {
    let matrices = [[[1, 1], [0, 1]], [[1, 0], [1, 1]]].map(|rows| Matrix(rows.map(Vec::from).into()));
    let Action { perms, note } = act(&Field::new(Size { prime, degree: 1 }), &matrices)?;
    let mut generators = lettered("", perms).into_matrices();
    generators.provenance.notes.push(note);
    Ok(generators)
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
