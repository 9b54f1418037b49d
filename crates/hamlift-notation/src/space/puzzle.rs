//! A sliding puzzle as a space, by the paper's encoding (σ, x, y).

use std::sync::Arc;

use hamlift_base::{Control, Error, Result};
use hamlift_group::{Chain, Perm};

use super::{Arrow, Origin, Space, State};
use crate::{Alphabet, Board, Direction, Kind, Letter, Mover};

const MAX_CELLS: usize = 100;

/// The dictionary between positions and group elements. The points are the tiles, then the rows that
/// can shift, then the columns that can.
#[derive(Debug, Clone)]
pub(crate) struct Puzzle {
    pub(crate) board: Board,
    /// How many shifts there are of the rows, and of the columns.
    pub(crate) periods: [usize; 2],
    /// By cell, σ after a fixed walk to its base vertex. States are held relative to it, which keeps
    /// them in H when only some positions are reachable.
    frames: Vec<Perm>,
}

impl Puzzle {
    fn new(board: Board) -> Self {
        // Swapping two rows commutes with V, wrapped or not.
        let rows = if board.rows() == 2 || board.kind() == Kind::Torus { board.rows() } else { 1 };
        let periods = [rows, if board.kind() == Kind::Flat { 1 } else { board.cols() }];
        let mut puzzle = Self { board, periods, frames: Vec::new() };
        puzzle.frames = vec![puzzle.join(&Perm::identity(board.cells() - 1), [0, 0]); board.cells()];
        puzzle
    }

    /// The element (relabelling, row shift, column shift).
    pub(crate) fn join(&self, relabelling: &Perm, shift: [usize; 2]) -> Perm {
        let mut images = relabelling.0.clone();
        for (period, by) in self.periods.into_iter().zip(shift).filter(|&(period, _)| period > 1) {
            let first = images.len();
            images.extend((0..period).map(|i| (first + (i + by) % period) as u8));
        }
        Perm(images)
    }

    pub(crate) fn split(&self, element: &Perm) -> (Perm, [usize; 2]) {
        let tiles = self.board.cells() - 1;
        let mut first = tiles;
        let shift = self.periods.map(|period| {
            let by = if period > 1 { usize::from(element[first]) - first } else { 0 };
            first += if period > 1 { period } else { 0 };
            by
        });
        (element.restricted(tiles), shift)
    }

    pub(super) fn shifts(&self) -> Vec<Perm> {
        let [rows, cols] = self.periods;
        let identity = Perm::identity(self.board.cells() - 1);
        (0..rows * cols).map(|i| self.join(&identity, [i / cols, i % cols])).collect()
    }

    fn moved(&self, cell: usize, [x, y]: [usize; 2]) -> usize {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        (cell / cols + x) % rows * cols + (cell % cols + y) % cols
    }

    pub(super) fn shifted(&self, cell: u8, element: &Perm) -> u8 {
        self.moved(cell.into(), self.split(element).1) as u8
    }

    /// The shift that brings the cell's base vertex to the cell.
    fn shift_to(&self, cell: usize) -> [usize; 2] {
        [cell / self.board.cols() % self.periods[0], cell % self.board.cols() % self.periods[1]]
    }

    fn base_cell(&self, cell: usize) -> usize {
        let [x, y] = self.shift_to(cell);
        cell - x * self.board.cols() - y
    }

    /// The cells that hold tiles, in the order in which σ lists them.
    fn view(&self, blank: usize) -> impl Iterator<Item = usize> {
        let shift = self.shift_to(blank);
        (0..self.board.cells()).map(move |cell| self.moved(cell, shift)).filter(move |&cell| cell != blank)
    }

    fn sigma(&self, state: &State) -> Perm {
        (&state.element * &self.frames[usize::from(state.cell)]).restricted(self.board.cells() - 1)
    }

    pub(super) fn state(&self, tiles: &[u8]) -> State {
        let blank = tiles.iter().position(|&tile| tile == 0).expect("a position has a blank");
        let sigma = Perm(self.view(blank).map(|cell| tiles[cell] - 1).collect());
        State {
            cell: blank as u8,
            element: &self.join(&sigma, self.shift_to(blank)) * &self.frames[blank].inverse(),
        }
    }

    pub(super) fn tiles(&self, state: &State) -> Vec<u8> {
        self.arrange(&self.sigma(state), state.cell.into())
    }

    /// The position in which the blank is on `blank`, and sees the tiles as `sigma`.
    pub(crate) fn arrange(&self, sigma: &Perm, blank: usize) -> Vec<u8> {
        let mut tiles = vec![0; self.board.cells()];
        self.view(blank).zip(sigma.iter()).for_each(|(cell, tile)| tiles[cell] = tile + 1);
        tiles
    }

    pub(super) fn describe(&self, state: &State) -> String {
        let (cell, cols) = (usize::from(state.cell), self.board.cols());
        format!("({}, {}, {})", self.sigma(state).one_line(1), cell / cols, cell % cols)
    }

    /// Makes the move on a real board, and reads off what it did to the element.
    fn arrow(&self, cell: usize, letter: Letter) -> Option<Arrow> {
        let target = match Direction::ALL.get(letter.index()) {
            Some(&direction) => self.board.neighbour(cell, direction)?,
            None => self.moved(cell, [1, 0]),
        };
        let before = State {
            cell: cell as u8,
            element: self.join(&Perm::identity(self.board.cells() - 1), self.shift_to(cell)),
        };
        let mut tiles = self.tiles(&before);
        tiles.swap(cell, target);
        Some(Arrow { cell: target as u8, voltage: &before.element.inverse() * &self.state(&tiles).element })
    }

    /// Frames each base vertex by the walk along the top row and then down.
    fn frame(&mut self) {
        let (cells, cols) = (self.board.cells(), self.board.cols());
        let frame = |cell: usize| {
            let (base, mut tiles): (usize, Vec<u8>) = (self.base_cell(cell), (0..cells as u8).collect());
            (0..base % cols).for_each(|col| tiles.swap(col, col + 1));
            (base % cols..base).step_by(cols).for_each(|above| tiles.swap(above, above + cols));
            self.state(&tiles).element
        };
        self.frames = (0..cells).map(frame).collect();
    }
}

impl Space {
    /// The state graph of a board of up to 100 cells.
    pub fn board(board: Board) -> Result<Self> {
        if board.cells() > MAX_CELLS {
            let cells = board.cells();
            return Err(Error::Limit(format!(
                "{board} has {cells} cells, and state graphs are limited to {MAX_CELLS}"
            )));
        }
        let mut puzzle = Puzzle::new(board);
        puzzle.frame();
        let alphabet = Alphabet::board(board, Mover::Blank);
        let cells = 0..board.cells();
        let arrows: Vec<Vec<_>> =
            cells.clone().map(|cell| alphabet.letters().map(|l| puzzle.arrow(cell, l)).collect()).collect();
        let base_cells: Vec<u8> =
            cells.clone().filter(|&cell| puzzle.base_cell(cell) == cell).map(|cell| cell as u8).collect();
        let base_of = cells
            .map(|cell| base_cells.partition_point(|&base| usize::from(base) < puzzle.base_cell(cell)) as u8);

        // Round a wrap of two, or between two rows, both directions are one edge.
        let edge = |letter: Letter| match Direction::ALL.get(letter.index()) {
            Some(Direction::Left | Direction::Right) if board.cols() == 1 => None,
            Some(Direction::Left) if puzzle.periods[1] == 2 => Some(Direction::Right.into()),
            Some(Direction::Up | Direction::Down) if board.rows() < 3 => {
                (board.rows() == 2).then_some(Letter::SWAP)
            }
            _ => Some(letter),
        };
        let moves: Vec<Letter> = alphabet.letters().filter(|&letter| edge(letter) == Some(letter)).collect();
        let ports = alphabet
            .letters()
            .map(|letter| moves.iter().position(|&m| Some(m) == edge(letter)).map(|port| port as u8));

        // Each edge of the base closes a walk with the framing walks to its two ends.
        let depth = |cell: u8| {
            let base = puzzle.base_cell(cell.into());
            base / board.cols() + base % board.cols()
        };
        let mut generators = Vec::new();
        for &cell in &base_cells {
            for arrow in moves.iter().filter_map(|letter| arrows[usize::from(cell)][letter.index()].as_ref())
            {
                generators.push((arrow.voltage.clone(), (depth(cell) + depth(arrow.cell)).is_multiple_of(2)));
            }
        }
        Ok(Self {
            base_of: base_of.collect(),
            ports: ports.collect(),
            generators: generators.iter().map(|(g, _)| g.clone()).filter(|g| !g.is_identity()).collect(),
            group: Arc::new(Chain::graded(puzzle.frames[0].len(), generators)),
            origin: Origin::Puzzle(puzzle),
            alphabet,
            arrows,
            base_cells,
            moves,
        })
    }

    /// The same space, with a board's letters read and written as `mover` names them.
    #[must_use]
    pub fn with_mover(mut self, mover: Mover) -> Self {
        self.alphabet = self.shape().map_or(self.alphabet, |board| Alphabet::board(board, mover));
        self
    }

    /// The Cayley graph of the σ parts alone, in the same letters: Cay(S₅, {L, R, V}) for the paper's board.
    /// Only a board that is itself a Cayley graph has one.
    pub fn tile_space(&self) -> Option<Self> {
        self.puzzle().filter(|_| self.bases() == 1)?;
        let voltage =
            |letter| Some(self.arrow(0, self.move_for(letter)?)?.voltage.restricted(self.tile_points()));
        let alphabet = Alphabet { board: None, ..self.alphabet.clone() };
        let origin = Origin::Cayley { first_point: 1, left_to_right: false, written: None };
        let voltages = self.alphabet.letters().map(voltage).collect();
        let tiles = Self::from_voltages(origin, alphabet, self.tile_points(), voltages, &mut Control::new());
        Some(tiles.expect("nothing stops it"))
    }
}
