//! Reads a position: finds the rows, the blank and the tiles among the scanned words.

use std::ops::Range;

use hamlift_base::{Error, Result};
use hamlift_notation::{Board, Kind};

use super::{
    Position,
    scan::{HINT, Mark, Scan, Word, scan, too_large},
};

const BLANKS: &[&str] = &["-1", "-1.", "-1.0", "b", "e", "none", "null", "nil", "nan", "blank", "empty"];

struct Cell {
    tile: usize,
    span: Range<usize>,
}

pub(super) fn position(source: &str, board: Option<Board>) -> Result<Position> {
    let Scan { words, tail } = scan(source)?;
    if words.is_empty() {
        return Err(Error::at(source, 0..0, "there is no position", HINT));
    }
    if words.len() > 16 * 16 {
        return Err(too_large());
    }
    let mut rows = match compact(&words) {
        Some(rows) => rows,
        None => spaced(source, &words, &tail, board)?,
    };
    let (height, width) = (rows.len(), rows.iter().map(Vec::len).fold(0, usize::max));
    let count: usize = rows.iter().map(Vec::len).sum();
    if !rows.iter().flatten().any(|cell| cell.tile == 0) {
        let highest = board.map_or(height * width, Board::cells);
        rows.iter_mut().flatten().filter(|cell| cell.tile == highest).for_each(|cell| cell.tile = 0);
    }

    // A text that is one cell short has lost a tile, which is more use to name than the shape.
    let short = board.map_or(height * width, Board::cells) == count + 1;
    refuse_misnumbering(source, &rows, count + usize::from(short))?;
    if let Some(row) = rows.iter().position(|row| row.len() != rows[0].len()) {
        let cells = &rows[row];
        let span = cells[0].span.start..cells[cells.len() - 1].span.end;
        let message = format!("row {} has {} cells, but row 1 has {}", row + 1, cells.len(), rows[0].len());
        return Err(Error::at(source, span, message, "Give every row the same length."));
    }
    let side = count.isqrt();
    let board = match board {
        Some(board) if height == 1 || (height, width) == (board.rows(), board.cols()) => board,
        Some(board) => {
            return Err(Error::Invalid(format!(
                "the position has {height} rows of {width}, which does not fit {board}"
            )));
        }
        None if height > 1 => Board::new(Kind::Flat, height, width)?,
        None if side * side == count => Board::new(Kind::Flat, side, side)?,
        None => {
            return Err(Error::Invalid(format!(
                "a list of {count} cells is not a square. End each row with “/”, or name the board (--board)"
            )));
        }
    };
    let tile = |cell: &Cell| {
        let stray = || Error::at(source, cell.span.clone(), format!("{board} has no such tile"), HINT);
        u8::try_from(cell.tile).map_err(|_| stray())
    };
    Position::new(board, rows.iter().flatten().map(tile).collect::<Result<Vec<_>>>()?)
}

/// The tile that a word names. One too large for any board is `usize::MAX`.
pub(super) fn tile(word: &str) -> Option<usize> {
    let is_blank = ['_', 'x', '-', '.'].iter().any(|&blank| word.chars().all(|c| c == blank));
    if is_blank || BLANKS.contains(&word) {
        return Some(0);
    }
    if word.contains("e+") {
        return tile(&word.parse::<f64>().ok()?.to_string());
    }
    // Spreadsheets and NumPy write `7.0` and `7.`, and sentences end with a full stop.
    let (digits, fraction) = word.split_once('.').unwrap_or((word, ""));
    let whole = digits.bytes().all(|b| b.is_ascii_digit()) && fraction.bytes().all(|b| b == b'0');
    (whole && !digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

/// Reads `123456780` or `123/456/780`, a character to a cell, with A to F for 10 to 15.
fn compact(words: &[Word]) -> Option<Vec<Vec<Cell>>> {
    let width = words[0].text.len();
    let are_numbers = words.iter().all(|word| tile(&word.text).is_some_and(|tile| tile <= words.len()));
    let is_grid = width > 1 && words.iter().all(|word| word.text.len() == width) && width * words.len() <= 16;
    if !is_grid || (are_numbers && words.len() > 1) {
        return None;
    }
    let digit = |c: char| if "_x-.".contains(c) { Some(0) } else { "0123456789abcdef".find(c) };
    let row = |word: &Word| {
        word.text.chars().map(|c| Some(Cell { tile: digit(c)?, span: word.span.clone() })).collect()
    };
    words.iter().map(row).collect()
}

/// Reads a word to a cell.
fn spaced(source: &str, words: &[Word], tail: &[Mark], board: Option<Board>) -> Result<Vec<Vec<Cell>>> {
    let row_end = words[1..].iter().map(Word::strength).fold(Mark::Space, Mark::max);
    let mut lines: Vec<&[Word]> = words.chunk_by(|_, word| word.strength() < row_end).collect();
    if lines.len() == words.len() || row_end <= Mark::Comma {
        lines = vec![words];
    }
    let cell = |word: &Word| match tile(&word.text) {
        Some(tile) => Ok(Cell { tile, span: word.span.clone() }),
        None => {
            let shown: String = source[word.span.clone()].chars().take(20).collect();
            Err(Error::at(source, word.span.clone(), format!("“{shown}” is not a tile"), HINT))
        }
    };
    let mut rows = Vec::new();
    for line in &lines {
        rows.push(line.iter().map(cell).collect::<Result<Vec<_>>>()?);
    }
    if !rows.iter().flatten().any(|cell| cell.tile == 0) {
        let empty = match lines[..] {
            [list] => empty_in_list(list, tail, board).map(|column| (0, column)),
            _ => empty_in_grid(&lines, row_end),
        };
        if let Some((row, column)) = empty {
            let span = rows[row][column.saturating_sub(1)].span.clone();
            rows[row].insert(column, Cell { tile: 0, span });
        }
    }
    Ok(rows)
}

/// The separators of cells at the end of a gap, after any that ends a row.
fn delimiters(gap: &[Mark], row_end: Mark) -> usize {
    let in_row = gap.iter().rev().take_while(|&&mark| mark < row_end.min(Mark::Line));
    in_row.count()
}

/// The place of the empty cell in `1,,2,3`, `,1,2,3` or `1,2,3,`.
fn empty_in_list(words: &[Word], tail: &[Mark], board: Option<Board>) -> Option<usize> {
    let count = words.len() + 1;
    if count != board.map_or(count.isqrt().pow(2), Board::cells) {
        return None;
    }
    let gaps = words.iter().map(|word| &word.before[..]).chain([tail]);
    let widths: Vec<_> = gaps.map(|gap| delimiters(gap, Mark::Line)).collect();
    let usual = widths[1..words.len()].iter().copied().min().map_or(1, |least| least.max(1));
    (1..words.len()).find(|&i| widths[i] > usual).or(match widths[0].cmp(&widths[words.len()]) {
        std::cmp::Ordering::Greater => Some(0),
        std::cmp::Ordering::Less => Some(words.len()),
        std::cmp::Ordering::Equal => None,
    })
}

/// The place of the empty cell in a grid with one short row, if the rows line up well enough to tell.
fn empty_in_grid(rows: &[&[Word]], row_end: Mark) -> Option<(usize, usize)> {
    let full = rows.iter().position(|row| row.len() == rows[0].len().max(rows[1].len()))?;
    let short = rows.iter().position(|row| row.len() + 1 == rows[full].len())?;
    let delimited = delimiters(&rows[full][1].before, row_end) > 0;
    // Words line up by the separators before them, or else by their left or right ends.
    let places = |row: &[Word], right: bool| -> Vec<usize> {
        let mut passed = 0;
        let place = |word: &Word| {
            passed += delimiters(&word.before, row_end);
            match (delimited, right) {
                (true, _) => passed,
                (false, false) => word.columns.start,
                (false, true) => word.columns.end,
            }
        };
        row.iter().map(place).collect()
    };
    if !delimited && row_end != Mark::Line {
        return None;
    }
    [false, true].into_iter().find_map(|right| {
        let (mut all, some) = (places(rows[full], right), places(rows[short], right));
        let aligned = (0..rows.len()).all(|row| row == short || places(rows[row], right) == all);
        let column = all.iter().position(|place| !some.contains(place))?;
        all.remove(column);
        (aligned && all == some).then_some((short, column))
    })
}

/// Names the doubled, stray or missing tile, if the cells are not 0 to `count − 1`.
fn refuse_misnumbering(source: &str, rows: &[Vec<Cell>], count: usize) -> Result<()> {
    let cells: Vec<_> = rows.iter().flatten().collect();
    let name = |tile| if tile == 0 { "the blank".to_string() } else { format!("tile {tile}") };
    let Some(missing) = (1..count).chain([0]).find(|&tile| cells.iter().all(|cell| cell.tile != tile)) else {
        return Ok(());
    };
    let missing = format!("{} is missing", name(missing));
    let hint = "Write each tile once, numbered from 1, and 0 for the blank.";
    for (i, cell) in cells.iter().enumerate() {
        if cells[..i].iter().any(|earlier| earlier.tile == cell.tile) && cell.tile < count {
            let message = format!("{} appears twice, and {missing}", name(cell.tile));
            return Err(Error::at(source, cell.span.clone(), message, hint));
        }
    }
    Err(match cells.iter().find(|cell| cell.tile > count) {
        Some(cell) => {
            let message = format!("{missing}, and this number is too high for {count} cells");
            Error::at(source, cell.span.clone(), message, hint)
        }
        None => Error::at(source, cells[0].span.start..cells[cells.len() - 1].span.end, missing, hint),
    })
}
