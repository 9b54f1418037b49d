//! A sliding puzzle as a space: its start, and on a rectangle the paper's names (σ, x, y).

use std::sync::Arc;

use hamlift_base::{Control, Result};
use hamlift_kernel::{Perm, Point, Puzzle, point};

use super::{Origin, Space, looks};
use crate::{Alphabet, Board, Direction, Kind, Layout, Mover, Notation, Word};

/// Only so many moves are looked at for the first L, R, U or D.
const FIRST_MOVES: usize = 1 << 24;

impl Layout {
    /// The tiles in their order: after the blank on a cylinder or a torus, as in the paper, and otherwise before it.
    pub fn usual_start(&self) -> Vec<Point> {
        self.in_order(self.rectangle().is_some_and(|board| board.kind() != Kind::Flat))
    }

    fn in_order(&self, blank_first: bool) -> Vec<Point> {
        (0..self.cells()).map(|cell| point((cell + usize::from(!blank_first)) % self.cells())).collect()
    }

    /// Reads `blank-last`, `blank-first` or a position, in which tiles with equal labels look alike.
    pub fn read_start(&self, text: &str) -> Result<Vec<Point>> {
        match text.trim().to_lowercase().replace([' ', '_'], "-").as_str() {
            "blank-last" => Ok(self.in_order(false)),
            "blank-first" => Ok(self.in_order(true)),
            _ => looks::read(text, self.cells(), looks::Holder::Cell),
        }
    }

    /// The start that a word's first L, R, U or D asks for on a flat rectangle, where each is legal from only one of
    /// two corners: the blank first for R and D, and last for L and U.
    pub fn start_of(&self, word: &Word) -> Option<Vec<Point>> {
        self.rectangle().filter(|board| board.kind() == Kind::Flat)?;
        let first = word.letters().take(FIRST_MOVES).find_map(|letter| Direction::ALL.get(letter.index()))?;
        Some(self.in_order(matches!(first, Direction::Right | Direction::Down)))
    }
}

impl Space {
    /// The state graph of a rectangle of up to 100 cells, from its usual start.
    pub fn board(board: Board) -> Result<Self> {
        Self::on(board.into())
    }

    /// The same for a board of any shape.
    pub fn on(layout: Layout) -> Result<Self> {
        let start = layout.usual_start();
        Self::board_with(layout, start, Mover::Blank, &mut Control::new())
    }

    /// The same from any `start`, which has the look in each cell, with letters that name the way `mover` goes.
    pub fn board_with(
        layout: Layout,
        start: Vec<Point>,
        mover: Mover,
        control: &mut Control,
    ) -> Result<Self> {
        let puzzle = Arc::new(Puzzle::new(layout.description(start, mover)?, control)?);
        let alphabet = Alphabet::of_board(&puzzle, layout.rectangle(), mover);
        Ok(Self { puzzle, alphabet, origin: Origin::Board(Arc::new(layout)) })
    }

    /// The same space, with a board's letters read and written as `mover` names them.
    #[must_use]
    pub fn with_mover(self, mover: Mover) -> Self {
        let Some(layout) = self.layout().filter(|_| mover != self.alphabet.mover()) else { return self };
        let start = self.description().start().to_vec();
        Self::board_with(layout.clone(), start, mover, &mut Control::new()).expect("it was a board before")
    }

    /// The paper's name for a position, if it is on a rectangle and has the usual tiles.
    pub(super) fn triple(&self, tiles: &[Point]) -> Option<String> {
        let board = self.shape()?;
        (0..point(self.tile_points())).all(|piece| self.looks().of(piece) == piece + 1).then_some(())?;
        let blank = tiles.iter().position(|&tile| tile == 0)?;
        let sigma = Perm(board.seen_from(blank).map(|cell| tiles[cell] - 1).collect());
        Some(format!("({}, {}, {})", sigma.one_line(1), blank / board.cols(), blank % board.cols()))
    }

    /// The element (relabelling, row shift, column shift).
    pub(crate) fn shifted(&self, relabelling: &Perm, [rows, columns]: [usize; 2]) -> Perm {
        let [row_period, column_period] = self.shape().map_or([1, 1], Board::periods);
        let index = rows % row_period * column_period + columns % column_period;
        let mut element =
            self.cells().shifts().nth(index).expect("the shifts are those of the periods").1.clone();
        element[..relabelling.len()].copy_from_slice(relabelling);
        element
    }
}

impl Board {
    /// How many shifts there are of the rows, and of the columns. Swapping two rows commutes with V, wrapped or not.
    pub(crate) fn periods(self) -> [usize; 2] {
        let rows = if self.rows() == 2 || self.kind() == Kind::Torus { self.rows() } else { 1 };
        [rows, if self.kind() == Kind::Flat { 1 } else { self.cols() }]
    }

    /// The cells that hold tiles, in the order in which σ lists them: as the blank sees them along an axis that can
    /// be shifted, and otherwise from the edge.
    pub(crate) fn seen_from(self, blank: usize) -> impl Iterator<Item = usize> {
        let ([row_period, column_period], rows, cols) = (self.periods(), self.rows(), self.cols());
        let (down, right) = (blank / cols % row_period, blank % cols % column_period);
        let moved = move |cell: usize| (cell / cols + down) % rows * cols + (cell % cols + right) % cols;
        (0..self.cells()).map(moved).filter(move |&cell| cell != blank)
    }
}
