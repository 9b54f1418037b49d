//! A puzzle as a certificate states it, and the checks that it is one.

use hamlift_base::{Error, Result};
use serde::{Deserialize, Serialize};

use super::{Arrow, Cells, Letters, board::Board, rectangle};
use crate::{Letter, MAX_CELLS, MAX_POINTS, Perm, Point, point, word::is_letter};

/// The most moves, inverses included.
pub const MAX_LETTERS: usize = 254;
/// The parser tries every length up to that of the longest name.
const MAX_NAME_BYTES: usize = 255;
/// A board that is only solved may have more than [`MAX_CELLS`].
const MOST_CELLS_TO_SOLVE: usize = 256;

/// Whose motion a letter names. A tile moves the opposite way to the blank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mover {
    /// The blank's, as in the paper.
    #[default]
    Blank,
    /// The tile's, as in slidysim.
    Tile,
}

/// A move of a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardMove {
    /// Its letter.
    pub name: String,
    /// From which cell it takes the blank to which, counted from 0.
    pub steps: Vec<[usize; 2]>,
}

/// A move of a group.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    /// Its letter.
    pub name: String,
    /// Disjoint cycles. Points count from 0 if any generator has that point, and otherwise from 1.
    pub cycles: Vec<Vec<usize>>,
}

/// All that a [`Puzzle`](super::Puzzle) is built from. A `start` has the look in each cell, and on a board one 0
/// for the blank.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are those of docs/certificates.md")]
pub enum Description {
    /// A board such as `cylinder:2x3`, with the moves L, R, U, D and, on two rows, V.
    Rectangle { board: String, letters: Mover, start: Vec<Point> },
    /// A board on any graph. The reverse of each move must be a move.
    Board { moves: Vec<BoardMove>, start: Vec<Point> },
    /// A permutation group. Unless it is directed, an inverse that is not listed is a move too, with a prime.
    Group { generators: Vec<Generator>, directed: bool, left_to_right: bool, start: Vec<Point> },
}

pub(super) struct Parts {
    pub(super) letters: Letters,
    pub(super) cells: Cells,
    pub(super) arrows: Vec<Vec<Option<Arrow>>>,
    /// By piece.
    pub(super) looks: Vec<Point>,
}

pub(super) fn invalid<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Invalid(message.into()))
}

impl Description {
    /// The look in each cell at the start.
    pub fn start(&self) -> &[Point] {
        let (Self::Rectangle { start, .. } | Self::Board { start, .. } | Self::Group { start, .. }) = self;
        start
    }

    pub(super) fn parts(&self, with_shifts: bool) -> Result<Parts> {
        match self {
            Self::Rectangle { board, letters, start } => {
                let (moves, shifts) = rectangle::moves_and_shifts(board, *letters, start.len())?;
                Board::new(&moves, start)?.parts(if with_shifts { &shifts } else { &[] })
            }
            Self::Board { moves, start } => Board::new(moves, start)?.parts(&[]),
            Self::Group { generators, directed, left_to_right, start } => {
                group_parts(generators, *directed, *left_to_right, start)
            }
        }
    }

    /// The start of a certificate of version 1: the blank first, and all pieces different.
    pub(crate) fn with_first_start(mut self) -> Result<Self> {
        match &mut self {
            Self::Rectangle { board, start, .. } => *start = (0..point(rectangle::cells(board)?)).collect(),
            Self::Board { .. } => return invalid("version 1 has no boards on graphs"),
            Self::Group { generators, start, .. } => {
                let first = first_point(generators);
                let degree = points(generators).fold(first, usize::max) - first;
                *start = (0..=point(degree.min(MAX_POINTS))).collect();
            }
        }
        Ok(self)
    }
}

pub(super) fn check_cells(cells: usize) -> Result<()> {
    match cells {
        0 | 1 => invalid("a board needs at least two cells: a tile and the blank"),
        2..=MOST_CELLS_TO_SOLVE => Ok(()),
        _ => Err(too_many_cells()),
    }
}

pub(crate) fn too_many_cells() -> Error {
    Error::Limit(format!("the board is past the limit of {MAX_CELLS} cells"))
}

/// A name has letters, digits and `_`. It may begin with a number, as a cube's slices do, but is more than that.
pub(super) fn check_names(names: &[String]) -> Result<()> {
    if names.len() > MAX_LETTERS {
        let moves = names.len();
        return Err(Error::Limit(format!("{moves} moves, inverses included, are past the limit of 254")));
    }
    for (index, name) in names.iter().enumerate() {
        if !name.chars().all(|c| is_letter(c) || c.is_ascii_digit() || c == '_')
            || name.len() > MAX_NAME_BYTES
            || name.bytes().all(|b| b.is_ascii_digit())
            || names[..index].contains(name)
        {
            return invalid(format!("“{name:.40}” cannot name this move"));
        }
    }
    Ok(())
}

fn points(generators: &[Generator]) -> impl Iterator<Item = usize> {
    generators.iter().flat_map(|generator| generator.cycles.iter().flatten().copied())
}

fn first_point(generators: &[Generator]) -> usize {
    points(generators).fold(1, usize::min)
}

fn group_parts(
    generators: &[Generator],
    directed: bool,
    left_to_right: bool,
    start: &[Point],
) -> Result<Parts> {
    let (first, degree) = (first_point(generators), start.len());
    if degree > MAX_POINTS {
        return Err(Error::Limit("the group is past the limit of 4,096 points".into()));
    }
    if generators.is_empty() || degree == 0 || points(generators).any(|point| point - first >= degree) {
        return invalid("a group needs a generator, and a start with a look for each point");
    }
    let mut names: Vec<String> = generators.iter().map(|generator| generator.name.clone()).collect();
    check_names(&names)?;
    let mut perms = Vec::new();
    for Generator { name, cycles } in generators {
        let mut moved = cycles.concat();
        moved.sort_unstable();
        if !moved.is_sorted_by(|a, b| a < b) {
            return invalid(format!("the cycles of {name:.40} are not disjoint"));
        }
        let perm =
            Perm::from_cycles(degree, cycles.iter().map(|cycle| cycle.iter().map(|point| point - first)));
        // Inverses multiply the other way round.
        perms.push(if left_to_right { perm.inverse() } else { perm });
    }
    let mut inverses = Vec::new();
    while let Some(perm) = perms.get(inverses.len()).filter(|_| !directed) {
        let (own, inverse) = (inverses.len(), perm.inverse());
        let listed =
            if inverse == *perm { Some(own) } else { perms.iter().position(|other| *other == inverse) };
        inverses.push(listed.unwrap_or_else(|| {
            names.push(format!("{}'", names[own]));
            perms.push(inverse);
            perms.len() - 1
        }));
    }
    if names.len() > MAX_LETTERS {
        check_names(&names)?;
    }
    let edge =
        |perm: &Perm| perms.iter().position(|other| other == perm && !perm.is_identity()).map(Letter::new);
    let edges = perms.iter().map(edge).collect();
    let inverses = (!directed).then(|| inverses.into_iter().map(Letter::new).collect());
    Ok(Parts {
        letters: Letters { names, inverses, edges },
        cells: Cells::of_group(degree),
        arrows: vec![perms.into_iter().map(|voltage| Some(Arrow { cell: 0, voltage })).collect()],
        looks: start.to_vec(),
    })
}
