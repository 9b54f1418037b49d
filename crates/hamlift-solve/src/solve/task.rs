//! A position and its goal, in the form that the searches take.

use hamlift_base::{Error, Result};
use hamlift_notation::{Board, Direction};

use super::{Metric, classic::Classic, grid::axis, pattern::Plan};
use crate::{Position, byte};

/// Tiles are renamed after their goal cells, and the board is flipped so that the blank's goal cell
/// lies towards the bottom right. One set of tables then serves every goal with the blank in a corner.
pub(super) struct Task {
    pub(super) board: Board,
    pub(super) metric: Metric,
    /// The goal cell of the tile on each cell.
    pub(super) homes: Vec<u8>,
    home: usize,
    blank: usize,
    /// Whether left and right, and whether up and down, are swapped.
    flips: [bool; 2],
}

impl Task {
    pub(super) fn new(position: &Position, goal: &Position, metric: Metric) -> Result<Self> {
        let (board, homes) = (position.board(), position.homes(goal)?);
        metric.check(board)?;
        let (rows, cols, home) = (board.rows(), board.cols(), goal.blank());
        let flips = [home % cols < cols / 2, home / cols < rows / 2];
        let flip = |cell: usize| {
            let (row, col) = (cell / cols, cell % cols);
            (if flips[1] { rows - 1 - row } else { row }) * cols + if flips[0] { cols - 1 - col } else { col }
        };
        let homes = (0..board.cells()).map(|cell| byte(flip(homes[flip(cell)].into()))).collect();
        Ok(Self { board, metric, homes, home: flip(home), blank: flip(position.blank()), flips })
    }

    pub(super) fn check_searchable(&self) -> Result<()> {
        if self.board.cells() > 16 {
            return Err(Error::Limit(format!(
                "optimal search is limited to 16 cells, and {} has {}. The row method solves it",
                self.board,
                self.board.cells()
            )));
        }
        Ok(())
    }

    pub(super) fn classic(&self, conflicts: bool) -> Classic {
        Classic::new(self.board, self.metric, &self.homes, self.home, conflicts)
    }

    pub(super) fn plan(&self, metric: Metric) -> Plan {
        Plan { board: self.board, metric, home: self.home, size: super::pattern::SIZES[0] }
    }

    /// The least difference between the lengths of two solutions.
    pub(super) fn stride(&self) -> usize {
        if self.plan(self.metric).alternates() { 2 } else { 1 }
    }

    /// The single steps on the unflipped board that take the blank through `cells`.
    pub(super) fn steps(&self, cells: &[u8]) -> Vec<Direction> {
        let (mut steps, mut blank) = (Vec::new(), self.blank);
        for to in cells.iter().map(|&cell| usize::from(cell)) {
            let (count, way) = self.board.straight_line(blank, to).expect("a move is along a line");
            let way = if self.flips[axis(way)] { way.opposite() } else { way };
            steps.extend(std::iter::repeat_n(way, count));
            blank = to;
        }
        steps
    }
}
