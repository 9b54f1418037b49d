//! The rows and columns of a board, as lines that tiles slide along.

use crate::{Board, Direction, Kind};

impl Board {
    /// Whether rows, and whether columns, close into rings. Gluing a line of two cells joins nothing new.
    #[doc(hidden)]
    pub fn wraps(self) -> [bool; 2] {
        [self.kind() != Kind::Flat && self.cols() > 2, self.kind() == Kind::Torus && self.rows() > 2]
    }

    /// Whether some ring has odd length. If none has, each step of the blank changes its colour on a chessboard.
    #[doc(hidden)]
    pub fn has_odd_ring(self) -> bool {
        let [across, down] = self.wraps();
        (across && self.cols() % 2 == 1) || (down && self.rows() % 2 == 1)
    }

    /// Backwards and forwards on a board that is a single row or column.
    #[doc(hidden)]
    pub fn along_line(self) -> [Direction; 2] {
        if self.rows() == 1 { [Direction::Left, Direction::Right] } else { [Direction::Up, Direction::Down] }
    }

    /// The fewest steps in one direction from one cell to another, if they share a row or a column.
    #[doc(hidden)]
    pub fn straight_line(self, from: usize, to: usize) -> Option<(usize, Direction)> {
        let reach = |way: Direction| {
            let line = std::iter::successors(Some(from), |&cell| self.neighbour(cell, way));
            Some((line.take(self.rows().max(self.cols())).position(|cell| cell == to)?, way))
        };
        // Of two ways that are as short, prefer the one that crosses no seam.
        let cost = |&(steps, way): &(usize, Direction)| (steps, (way as usize % 2 == 1) != (to > from));
        Direction::ALL.into_iter().filter_map(reach).min_by_key(cost)
    }
}
