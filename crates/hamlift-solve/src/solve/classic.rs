//! Manhattan distance and linear conflict, and plain IDA* with either.

use hamlift_base::{Control, Result};
use hamlift_notation::Board;

use super::{
    Metric,
    grid::{Grid, Stance, axis},
};
use crate::byte;

pub(super) struct Classic {
    metric: Metric,
    /// The goal cell of the tile on each cell.
    homes: Vec<u8>,
    /// The blank's goal cell.
    home: u8,
    /// The column and the row of each cell. Axis 0 runs across and axis 1 down.
    coordinates: Vec<[u8; 2]>,
    sides: [usize; 2],
    wraps: [bool; 2],
    /// By axis, whether conflicts add to it. Tiles in a ring can pass each other by going round.
    conflicts: [bool; 2],
}

impl Classic {
    pub(super) fn new(board: Board, metric: Metric, homes: &[u8], home: usize, conflicts: bool) -> Self {
        let (cols, wraps) = (board.cols(), board.wraps());
        Self {
            metric,
            homes: homes.to_vec(),
            home: byte(home),
            coordinates: (0..board.cells()).map(|cell| [cell % cols, cell / cols].map(byte)).collect(),
            sides: [cols, board.rows()],
            wraps,
            conflicts: [conflicts && !wraps[1], conflicts && !wraps[0]],
        }
    }

    fn coordinate(&self, cell: usize, axis: usize) -> usize {
        self.coordinates[cell][axis & 1].into()
    }

    fn apart(&self, a: usize, b: usize, axis: usize) -> usize {
        let direct = self.coordinate(a, axis).abs_diff(self.coordinate(b, axis));
        if self.wraps[axis] { direct.min(self.sides[axis] - direct) } else { direct }
    }

    /// The extra moves along `axis` that tiles need to step out of the line at `at` and back. Of the
    /// tiles that belong in the line, all must leave but an increasing subsequence.
    fn conflict(&self, axis: usize, at: usize) -> usize {
        let steps = [1, self.sides[0]];
        // Patience sorting, with the top of each pile as a bit.
        let (mut tops, mut leaving) = (0u32, 0);
        for i in 0..self.sides[1 - axis] {
            let home = self.homes[at * steps[axis] + i * steps[1 - axis]];
            if home != self.home && self.coordinate(home.into(), axis) == at {
                let bit = 1 << self.coordinate(home.into(), 1 - axis);
                let higher = tops & !(bit - 1);
                leaving += usize::from(higher != 0);
                tops ^= bit | (higher & higher.wrapping_neg());
            }
        }
        2 * leaving
    }

    /// The single-tile moves needed across, and down.
    fn costs(&self) -> [usize; 2] {
        [0, 1].map(|axis| {
            let tiles = self.homes.iter().enumerate().filter(|&(_, &home)| home != self.home);
            let lines = (0..self.sides[axis]).filter(|_| self.conflicts[axis]);
            tiles.map(|(cell, &home)| self.apart(cell, home.into(), axis)).sum::<usize>()
                + lines.map(|at| self.conflict(axis, at)).sum::<usize>()
        })
    }

    fn bound(&self, costs: [usize; 2]) -> usize {
        if self.metric == Metric::Stm {
            return costs[0] + costs[1];
        }
        // One move shifts at most a whole line, and moves across and down alternate.
        let [across, down] = [0, 1].map(|axis| costs[axis].div_ceil((self.sides[axis] - 1).max(1)));
        (across + down).max((2 * across.max(down)).saturating_sub(1))
    }

    pub(super) fn estimate(&self) -> usize {
        self.bound(self.costs())
    }

    /// Slides the tile on `from` to the blank on `to`, and returns the new cost along `axis`.
    fn shift(&mut self, from: usize, to: usize, axis: usize, cost: usize) -> usize {
        let home = usize::from(self.homes[from]);
        let line = self.coordinate(home, axis);
        let crosses = self.conflicts[axis]
            && (line == self.coordinate(from, axis) || line == self.coordinate(to, axis));
        let before = self.apart(from, home, axis) + if crosses { self.conflict(axis, line) } else { 0 };
        self.homes.swap(from, to);
        cost + self.apart(to, home, axis) + if crosses { self.conflict(axis, line) } else { 0 } - before
    }

    /// The blank's cells along a solution of at most `bound` moves, if there is one.
    pub(super) fn search(
        &mut self,
        grid: &Grid,
        bound: usize,
        nodes: &mut u64,
        control: &mut Control,
    ) -> Result<Option<Vec<u8>>> {
        let blank = self.homes.iter().position(|&home| home == self.home).expect("a position has a blank");
        let mut walk = Walk { grid, nodes, control, path: Vec::new() };
        for stance in grid.stances(blank) {
            if self.descend(&mut walk, stance, self.costs(), bound)? {
                walk.path.reverse();
                return Ok(Some(walk.path));
            }
        }
        Ok(None)
    }

    fn descend(&mut self, walk: &mut Walk, stance: Stance, costs: [usize; 2], left: usize) -> Result<bool> {
        if costs == [0, 0] || left == 0 {
            return Ok(costs == [0, 0]);
        }
        let slides = walk.grid.slides(stance);
        // Slides the same way are listed from the shortest, so each goes on from the one before.
        for run in slides.chunk_by(|a, b| a.direction == b.direction) {
            let axis = axis(run[0].direction);
            let mut blank = stance.blank();
            let mut costs = costs;
            for slide in run {
                costs[axis] = self.shift(slide.after.blank(), blank, axis, costs[axis]);
                blank = slide.after.blank();
                *walk.nodes += 1;
                walk.control.tick("searching", *walk.nodes, 0)?;
                if self.bound(costs) < left && self.descend(walk, slide.after, costs, left - 1)? {
                    walk.path.push(byte(blank));
                    return Ok(true);
                }
            }
            for slide in run.iter().rev().skip(1) {
                self.homes.swap(blank, slide.after.blank());
                blank = slide.after.blank();
            }
            self.homes.swap(blank, stance.blank());
        }
        Ok(false)
    }
}

struct Walk<'a, 'b> {
    grid: &'a Grid,
    nodes: &'a mut u64,
    control: &'a mut Control<'b>,
    path: Vec<u8>,
}
