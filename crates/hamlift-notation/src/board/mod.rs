//! The shape of a sliding puzzle: its cells, and which are neighbours.

mod layout;
mod lines;
mod named;

use std::{fmt, str::FromStr};

use hamlift_base::{Error, Result};
use hamlift_kernel::Mover;
use serde::{Deserialize, Serialize};

pub use self::layout::{Grid, Layout};

/// The solver keeps a tile in a byte.
const MAX_CELLS: usize = 256;

/// Which edges of a board are glued together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The left and right edges.
    Cylinder,
    /// Left and right, and top and bottom.
    Torus,
    /// None.
    Flat,
}

impl Kind {
    fn name(self) -> &'static str {
        ["cylinder", "torus", "flat"][self as usize]
    }
}

/// A way for the blank to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `L`, towards column 0.
    Left,
    /// `R`.
    Right,
    /// `U`, towards row 0.
    Up,
    /// `D`.
    Down,
}

impl Direction {
    /// The four directions, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The move that undoes this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The letter for this move of the blank, as `mover` writes it.
    pub fn letter(self, mover: Mover) -> char {
        ['L', 'R', 'U', 'D'][self as usize ^ usize::from(mover == Mover::Tile)]
    }
}

/// A rectangle of up to 256 cells, numbered from 0 in reading order.
///
/// ```
/// use hamlift_notation::{Board, Direction};
///
/// let board: Board = "cylinder:2x3".parse()?;
/// assert_eq!(board.neighbour(0, Direction::Left), Some(2));
/// assert_eq!(board.neighbour(0, Direction::Up), None);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Board {
    kind: Kind,
    rows: usize,
    cols: usize,
}

impl Board {
    /// The paper's board, `cylinder:2x3`.
    pub const PAPER: Self = Self { kind: Kind::Cylinder, rows: 2, cols: 3 };

    /// A board of 2 to 256 cells.
    pub fn new(kind: Kind, rows: usize, cols: usize) -> Result<Self> {
        if rows.saturating_mul(cols) > MAX_CELLS {
            return Err(Error::Limit(
                "the board is past the limit of 256 cells for solving, and 100 for its state graph".into(),
            ));
        }
        if rows * cols < 2 {
            return Err(Error::Invalid("a board needs at least two cells: a tile and the blank".into()));
        }
        Ok(Self { kind, rows, cols })
    }

    /// Which edges are glued.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The cell next to `cell`, if there is one. A line of one cell has no neighbours, wrapped or not.
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let along = |at: usize, size: usize, wraps: bool, forward: bool| {
            let at_edge = at == if forward { size - 1 } else { 0 };
            (size > 1 && (wraps || !at_edge)).then(|| (at + if forward { 1 } else { size - 1 }) % size)
        };
        let (row, col) = (cell / self.cols, cell % self.cols);
        match direction {
            Direction::Left | Direction::Right => {
                along(col, self.cols, self.kind != Kind::Flat, direction == Direction::Right)
                    .map(|c| row * self.cols + c)
            }
            Direction::Up | Direction::Down => {
                along(row, self.rows, self.kind == Kind::Torus, direction == Direction::Down)
                    .map(|r| r * self.cols + col)
            }
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}x{}", self.kind.name(), self.rows, self.cols)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let layout: Layout = source.parse()?;
        layout
            .rectangle()
            .ok_or_else(|| Error::Invalid(format!("{layout} is not a flat rectangle, a cylinder or a torus")))
    }
}
