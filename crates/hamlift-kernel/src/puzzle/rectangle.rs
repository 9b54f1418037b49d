//! The boards that a certificate may give by name: `flat`, `cylinder` and `torus`.

use hamlift_base::Result;

use super::description::{BoardMove, Mover, check_cells, invalid};
use crate::{Perm, point};

/// The rows or the columns.
#[derive(Clone, Copy)]
struct Axis {
    lines: usize,
    wraps: bool,
}

impl Axis {
    fn step(self, from: usize, by: isize) -> Option<usize> {
        let to = from.cast_signed() + by;
        let wrapped = to.rem_euclid(self.lines.cast_signed());
        (self.wraps || wrapped == to).then_some(wrapped.unsigned_abs())
    }
}

fn axes(board: &str) -> Result<[Axis; 2]> {
    let number = |digits: &str| digits.parse::<usize>().ok().filter(|number| number.to_string() == digits);
    let read = || {
        let (kind, size) = board.split_once(':')?;
        let (rows, cols) = size.split_once('x')?;
        let wraps = ["flat", "cylinder", "torus"].iter().position(|&known| known == kind)?;
        Some([
            Axis { lines: number(rows)?, wraps: wraps == 2 },
            Axis { lines: number(cols)?, wraps: wraps > 0 },
        ])
    };
    let Some([rows, cols]) = read() else { return invalid(format!("there is no board “{board:.40}”")) };
    check_cells(rows.lines.saturating_mul(cols.lines)).map(|()| [rows, cols])
}

pub(super) fn cells(board: &str) -> Result<usize> {
    axes(board).map(|[rows, cols]| rows.lines * cols.lines)
}

/// The moves of a board whose start has `looks` looks, and its shifts by one row and by one column.
pub(super) fn moves_and_shifts(
    board: &str,
    mover: Mover,
    looks: usize,
) -> Result<(Vec<BoardMove>, Vec<Perm>)> {
    let [rows, cols] = axes(board)?;
    let cells = rows.lines * cols.lines;
    if looks != cells {
        return invalid(format!("{board} has {cells} cells, and the start has {looks}"));
    }
    let steps = |rows: Axis, down: isize, right: isize| -> Vec<[usize; 2]> {
        let target = |cell| {
            Some(rows.step(cell / cols.lines, down)? * cols.lines + cols.step(cell % cols.lines, right)?)
        };
        (0..cells).filter_map(|cell| Some([cell, target(cell).filter(|&to| to != cell)?])).collect()
    };
    // Two rows can be swapped whether or not they wrap.
    let ring = Axis { wraps: rows.wraps || rows.lines == 2, ..rows };
    let mut ways = vec![steps(rows, 0, -1), steps(rows, 0, 1), steps(rows, -1, 0), steps(rows, 1, 0)];
    ways.extend((rows.lines == 2).then(|| steps(ring, 1, 0)));
    let names = if mover == Mover::Blank { "LRUDV" } else { "RLDUV" };
    let moves = names.chars().zip(ways).map(|(name, steps)| BoardMove { name: name.into(), steps }).collect();
    let shifts = [steps(ring, 1, 0), steps(rows, 0, 1)].into_iter().filter(|steps| steps.len() == cells);
    Ok((moves, shifts.map(|steps| Perm(steps.iter().map(|&[_, to]| point(to)).collect())).collect()))
}
