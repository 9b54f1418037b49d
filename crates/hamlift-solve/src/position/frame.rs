//! Finds a position among what courses write round it: its size, and comments that start as a blank does.

use std::ops::Range;

use hamlift_base::{Error, Result, text};
use hamlift_notation::Board;

use super::{
    Position, parse,
    scan::{Mark, Word, scan},
};

/// A drawn 16 × 16 grid takes a hundredth of this.
const LONGEST_TEXT: usize = 1 << 20;

/// Few texts have more than one `#` that could be the blank, and each costs a reading.
const MOST_HASHES: usize = 8;

pub(super) fn position(source: &str, board: Option<Board>) -> Result<Position> {
    check_size(source)?;
    let mut reading = sized(source, board);
    for at in hashes(source).take(MOST_HASHES) {
        let (before, after) = (&source[..at], &source[at + 1..]);
        match sized(&format!("{before}_{after}"), board) {
            Ok(position) => return Ok(position),
            // A faulty last row, where the rows above have no blank, and so only seem whole.
            Err(error) if before.trim_end_matches(' ').ends_with('/') && !has_blank(before) => {
                reading = Err(error);
            }
            Err(_) => {}
        }
    }
    reading
}

pub(super) fn check_size(source: &str) -> Result<()> {
    if source.len() > LONGEST_TEXT {
        return Err(Error::Limit("the text of a position is limited to 1 MiB".into()));
    }
    Ok(())
}

fn has_blank(source: &str) -> bool {
    scan(source).is_ok_and(|scan| scan.words.iter().any(|word| parse::tile(&word.text) == Some(0)))
}

/// The offset of each line's first `#`, unless letters follow it.
fn hashes(source: &str) -> impl Iterator<Item = usize> {
    let mut next_line = 0;
    source.split_inclusive(|c| text::fold(c) == Some('\n')).filter_map(move |line| {
        let offset = next_line;
        next_line += line.len();
        let mut parts = line.split('#');
        let (before, after) = (parts.next()?, parts.next()?);
        (!after.contains(char::is_alphabetic)).then_some(offset + before.len())
    })
}

/// A position, which may follow its size.
fn sized(source: &str, board: Option<Board>) -> Result<Position> {
    let plain = parse::position(source, board);
    let (Err(_), Ok(scan)) = (&plain, scan(source)) else { return plain };
    for length in [1, 2] {
        let Some((heading, [first, ..])) = scan.words.split_at_checked(length) else { break };
        let Some(size) = Size::read(heading) else { continue };
        let has_own_line = first.before.contains(&Mark::Line)
            && heading[1..].iter().all(|word| !word.before.contains(&Mark::Line));
        match parse::position(&without(source, 0..heading[length - 1].span.end), board) {
            Ok(position) if size.fits(position.board()) => return Ok(position),
            Ok(position) if has_own_line => {
                let (rows, cols) = (position.board().rows(), position.board().cols());
                let message = format!("this size does not fit the {rows} rows of {cols} below it");
                let at = heading[0].span.start..heading[length - 1].span.end;
                return Err(Error::at(source, at, message, "Correct it, or take it out."));
            }
            Err(error) if has_own_line && size.cells() == scan.words.len() - length => return Err(error),
            _ => {}
        }
    }
    plain
}

/// What a heading says of the board.
#[derive(Clone, Copy)]
enum Size {
    /// The side of a square, or the number of cells or of tiles.
    One(usize),
    /// The rows and the columns, in either order.
    Two([usize; 2]),
}

impl Size {
    fn read(heading: &[Word]) -> Option<Self> {
        let number = |digits: &str| digits.parse::<u16>().ok().map(usize::from);
        match heading {
            [only] => match only.text.split_once('x') {
                Some((rows, cols)) => Some(Self::Two([number(rows)?, number(cols)?])),
                None => number(&only.text).map(Self::One),
            },
            [rows, cols] => Some(Self::Two([number(&rows.text)?, number(&cols.text)?])),
            _ => None,
        }
    }

    fn cells(self) -> usize {
        match self {
            Self::One(side) => side * side,
            Self::Two([rows, cols]) => rows * cols,
        }
    }

    fn fits(self, board: Board) -> bool {
        match self {
            Self::One(count) => {
                [count, count + 1].contains(&board.cells()) || [board.rows(), board.cols()] == [count; 2]
            }
            Self::Two([a, b]) => [[a, b], [b, a]].contains(&[board.rows(), board.cols()]),
        }
    }
}

/// `source` with spaces over a stretch, so that a fault in the rest keeps its line and column.
pub(super) fn without(source: &str, stretch: Range<usize>) -> String {
    let blank = |c| if text::fold(c) == Some('\n') { c } else { ' ' };
    let spaces: String = source[stretch.clone()].chars().map(blank).collect();
    [&source[..stretch.start], &spaces, &source[stretch.end..]].concat()
}
