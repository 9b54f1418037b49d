//! Which tiles each table tells apart. A tile is named by its cell in the goal.

use hamlift_notation::{Board, Kind};

use crate::{byte, solve::Metric};

/// The tiles per table, from tables built in milliseconds to the largest.
pub(in crate::solve) const SIZES: [usize; 3] = [5, 6, 7];

/// Three patterns or fewer, as sets of cells: a partition of the tiles in the single-tile metric,
/// whose distances add, and overlapping sets in the multi-tile metric, where the greatest counts.
pub(super) fn patterns(board: Board, metric: Metric, home: usize, size: usize) -> Vec<u16> {
    let (rows, cols) = (board.rows(), board.cols());
    if (rows, cols, home) == (4, 4, 15) {
        // The best of those tried on Korf's instances. A hexadecimal digit is a row, the bottom one first.
        match (metric, size) {
            (Metric::Stm, 5) => return vec![0x001f, 0x3320, 0x4cc0],
            (Metric::Stm, 6) => return vec![0x1331, 0x6cc0, 0x000e],
            (Metric::Stm, 7) => return vec![0x007f, 0x7f00, 0x0080],
            (Metric::Mtm, 5) => return vec![0x001f, 0x7300, 0x01f0],
            (Metric::Mtm, 6) => return vec![0x00cf, 0x7700, 0x1133],
            _ => {}
        }
    }
    // Runs of this order are compact, and the shortest run lies by the blank.
    let along = |i: usize| if cols > rows { i % rows * cols + i / rows } else { i };
    let tiles: Vec<_> = (0..board.cells()).map(along).filter(|&cell| cell != home).collect();
    let set = |cells: &[usize]| cells.iter().fold(0, |set, cell| set | 1 << cell);
    if metric == Metric::Stm || tiles.len() <= size {
        return tiles.chunks(size).map(set).collect();
    }
    let spare = tiles.len() - size;
    let mut sets: Vec<_> = [0, spare / 2, spare].iter().map(|&first| set(&tiles[first..][..size])).collect();
    sets.dedup();
    sets
}

/// Whether reflection in the main diagonal keeps the board and the goal, so each table can be read twice.
pub(super) fn has_mirror(board: Board, home: usize) -> bool {
    board.rows() == board.cols() && board.kind() != Kind::Cylinder && home.is_multiple_of(board.cols() + 1)
}

/// About how many entries the table of `size` tiles has.
pub(super) fn entries(board: Board, metric: Metric, size: usize) -> u64 {
    let wide = |count: usize| u64::from(byte(count));
    let placings = |cells: usize| (cells + 1 - size..=cells).map(wide).product::<u64>();
    match metric {
        // The tiles cut the free cells into two or three regions, on average.
        Metric::Stm => placings(board.cells()) * 5 / 2,
        Metric::Mtm => placings(board.cells() - 1) * wide(board.rows() + board.cols()),
    }
}
