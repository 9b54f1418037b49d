//! Positions of a sliding puzzle: which tile lies on which cell.

mod batch;
mod frame;
mod parse;
mod referee;
mod scan;
mod scramble;
mod solvability;

use std::fmt;

pub use batch::BatchLine;
use hamlift_base::{Error, Result};
use hamlift_notation::{Board, Direction, Kind};
pub(crate) use referee::Referee;
use serde::Serialize;
pub use solvability::{Invariants, Rule, Solvability};

use crate::byte;

/// An arrangement of the tiles 1, 2, … and one blank on a [`Board`].
///
/// ```
/// use hamlift_solve::Position;
/// use hamlift_notation::Direction;
///
/// let mut position = Position::parse("1 2 0/4 5 3", None)?;
/// assert_eq!(position.board().to_string(), "flat:2x3");
/// position.slide(Direction::Down);
/// assert_eq!(position, Position::solved(position.board()));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Position {
    board: Board,
    tiles: Vec<u8>,
}

impl Position {
    /// The position with these tiles in reading order, 0 being the blank.
    pub fn new(board: Board, tiles: impl Into<Vec<u8>>) -> Result<Self> {
        let tiles = tiles.into();
        let cells = board.cells();
        if tiles.len() != cells {
            return Err(Error::Invalid(format!("{board} has {cells} cells, not {}", tiles.len())));
        }
        match (0..cells).find(|&tile| !tiles.contains(&byte(tile))) {
            None => Ok(Self { board, tiles }),
            Some(0) => Err(Error::Invalid("the blank, 0, is missing".into())),
            Some(tile) => Err(Error::Invalid(format!("tile {tile} is missing"))),
        }
    }

    /// The usual goal: the tiles in reading order, and the blank last.
    pub fn solved(board: Board) -> Self {
        Self { board, tiles: (1..=board.cells()).map(|tile| byte(tile % board.cells())).collect() }
    }

    /// Reads `1 2 3/4 5 6/7 8 0`, a grid on several lines, a flat or nested list, or `123456780`.
    ///
    /// The blank is `0`, `-1`, `_`, `x`, `-`, `.`, `*`, `#`, an empty cell or the highest number. The size may come
    /// first. Without `board`, the board is flat and has the text's shape, which is a square for a flat list.
    pub fn parse(text: &str, board: Option<Board>) -> Result<Self> {
        frame::position(text, board)
    }

    /// Reads a goal: a position, or one of the names `blank-last`, `blank-first` and `snail`, which need a `board`.
    ///
    /// ```
    /// use hamlift_solve::Position;
    ///
    /// let snail = Position::parse_goal("snail", Some("flat:3x3".parse()?))?;
    /// assert_eq!(snail.to_string(), "1 2 3/8 0 4/7 6 5");
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn parse_goal(text: &str, board: Option<Board>) -> Result<Self> {
        frame::check_size(text)?;
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        let on_board = match name.as_str() {
            "blank-last" => Self::solved,
            "blank-first" => Self::blank_first,
            "snail" | "spiral" => Self::snail,
            _ if name.contains(char::is_alphabetic) && !name.contains(char::is_numeric) => {
                let hint = "Give a position, or blank-last, blank-first or snail.";
                return Err(Error::at(text, 0..text.len(), "no goal has this name", hint));
            }
            _ => return Self::parse(text, board),
        };
        board.map(on_board).ok_or_else(|| Error::Invalid(format!("{name} needs a board, such as flat:3x3")))
    }

    fn blank_first(board: Board) -> Self {
        Self { board, tiles: (0..board.cells()).map(byte).collect() }
    }

    /// The tiles wind clockwise from the top left, and the blank ends them.
    fn snail(board: Board) -> Self {
        use Direction::{Down, Left, Right, Up};
        let flat = Board::new(Kind::Flat, board.rows(), board.cols()).expect("it has a board's size");
        let mut tiles = vec![0; board.cells()];
        let mut ways = [Right, Down, Left, Up];
        let mut cell = 0;
        for tile in 1..board.cells() {
            tiles[cell] = byte(tile);
            let ahead = |way| flat.neighbour(cell, way).filter(|&next| tiles[next] == 0);
            if ahead(ways[0]).is_none() {
                ways.rotate_left(1);
            }
            cell = ahead(ways[0]).expect("a spiral goes straight on or turns right");
        }
        Self { board, tiles }
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The tile on each cell, in reading order; 0 is the blank.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.cell_of(0)
    }

    /// Moves the blank one cell. At an edge it changes nothing and returns `false`.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let blank = self.blank();
        self.board.neighbour(blank, direction).map(|to| self.tiles.swap(blank, to)).is_some()
    }

    /// Pushes the tile on `cell` towards the blank, with any tiles between them. Unless the two share
    /// a row or a column, it changes nothing and returns `false`.
    pub fn push(&mut self, cell: usize) -> bool {
        let line = self.board.straight_line(self.blank(), cell);
        line.is_some_and(|(steps, direction)| steps > 0 && (0..steps).all(|_| self.slide(direction)))
    }

    pub(crate) fn cell_of(&self, tile: u8) -> usize {
        self.tiles.iter().position(|&t| t == tile).expect("a position holds every tile")
    }

    /// For each cell, the cell where its tile lies in `goal`.
    pub(crate) fn homes(&self, goal: &Self) -> Result<Vec<u8>> {
        if self.board != goal.board {
            let (here, there) = (self.board, goal.board);
            return Err(Error::Invalid(format!("the position is on {here}, but the goal is on {there}")));
        }
        Ok(self.tiles.iter().map(|&tile| byte(goal.cell_of(tile))).collect())
    }
}

/// Writes `1 2 3/4 5 6/7 8 0`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            if cell > 0 {
                f.write_str(if cell % self.board.cols() == 0 { "/" } else { " " })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}
