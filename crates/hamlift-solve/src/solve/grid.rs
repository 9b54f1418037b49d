//! Boards of up to 16 cells, packed a tile to a nibble, and their moves in either metric.

use hamlift_notation::{Board, Direction};

use super::Metric;
use crate::byte;

/// The blank's cell, and what limits its next move.
///
/// In the single-tile metric that is the cell it came from, or its own cell at the start. In the
/// multi-tile metric moves alternate, so it is the axis of the next one: 0 across, 1 down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stance(u8);

impl Stance {
    pub(super) fn new(blank: usize, limit: usize) -> Self {
        Self(byte(blank << 4 | limit))
    }

    /// The blank's cell, as a path holds it.
    pub(super) fn cell(self) -> u8 {
        self.0 >> 4
    }

    pub(super) fn blank(self) -> usize {
        self.cell().into()
    }

    pub(super) fn limit(self) -> usize {
        usize::from(self.0 & 15)
    }
}

/// One move: some tiles shift by one cell, and the blank lands where the last of them was.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slide {
    moved: u64,
    rotation: u8,
    pub(super) direction: Direction,
    pub(super) after: Stance,
    /// The move's number in a pattern graph, and the number of its mirror image.
    pub(super) code: [u8; 2],
}

impl Slide {
    /// The blank's nibble must be 0.
    #[inline]
    pub(super) fn apply(&self, tiles: u64) -> u64 {
        tiles & !self.moved | (tiles & self.moved).rotate_left(self.rotation.into())
    }
}

#[inline]
pub(super) fn nibble(tiles: u64, cell: usize) -> usize {
    usize::try_from(tiles >> (4 * cell) & 15).expect("it is below 16")
}

/// The first cell that holds 0.
pub(super) fn blank_of(tiles: u64) -> usize {
    (0..16).find(|&cell| nibble(tiles, cell) == 0).expect("a position has a blank")
}

/// 0 for a move across, and 1 for one up or down.
#[inline]
pub(super) fn axis(direction: Direction) -> usize {
    matches!(direction, Direction::Up | Direction::Down).into()
}

pub(super) fn pack(tiles: impl DoubleEndedIterator<Item = usize>) -> u64 {
    tiles.rev().fold(0, |packed, tile| packed << 4 | u64::from(byte(tile)))
}

pub(super) struct Grid {
    pub(super) board: Board,
    pub(super) metric: Metric,
    slides: Box<[Vec<Slide>; 256]>,
}

impl Grid {
    pub(super) fn new(board: Board, metric: Metric) -> Self {
        let mut grid = Self { board, metric, slides: Box::new([const { Vec::new() }; 256]) };
        for blank in 0..board.cells() {
            for way in 0..Direction::ALL.len() {
                grid.add_slides(blank, way);
            }
        }
        grid
    }

    fn add_slides(&mut self, blank: usize, way: usize) {
        let (direction, cols) = (Direction::ALL[way], self.board.cols());
        let (mut from, mut moved) = (blank, 0);
        while let Some(to) = self.board.neighbour(from, direction) {
            moved |= 15 << (4 * to);
            let rotation = byte(4 * (16 + from - to) % 64);
            if self.metric == Metric::Stm {
                let code = [blank * 4 + way, self.mirror(blank) * 4 + (way ^ 2)].map(byte);
                let slide = Slide { moved, rotation, direction, after: Stance::new(to, blank), code };
                for previous in (0..16).filter(|&previous| previous != to) {
                    let list = &mut self.slides[blank << 4 | previous];
                    // A wrapped line of two cells leads to the same neighbour both ways.
                    if list.iter().all(|other| other.after != slide.after) {
                        list.push(slide);
                    }
                }
                return;
            }
            let axis = axis(direction);
            let code = [byte([to % cols, to / cols][axis]); 2];
            let slide = Slide { moved, rotation, direction, after: Stance::new(to, 1 - axis), code };
            self.slides[blank << 4 | axis].push(slide);
            from = to;
        }
    }

    #[inline]
    pub(super) fn slides(&self, stance: Stance) -> &[Slide] {
        &self.slides[usize::from(stance.0)]
    }

    /// The stances that between them allow every move from `blank`.
    pub(super) fn stances(&self, blank: usize) -> impl Iterator<Item = Stance> + use<> {
        let limits = if self.metric == Metric::Stm { blank..blank + 1 } else { 0..2 };
        limits.map(move |limit| Stance::new(blank, limit))
    }

    /// The reflection of a cell in the main diagonal of a square board.
    pub(super) fn mirror(&self, cell: usize) -> usize {
        cell % self.board.cols() * self.board.rows() + cell / self.board.cols()
    }
}
