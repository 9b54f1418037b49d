//! A file with a position to each line, perhaps among other columns: a number or a label before it, and results
//! after it.

use std::ops::Range;

use hamlift_base::{Error, Result, text};
use hamlift_notation::Board;

use super::{
    Position,
    frame::{self, without},
    parse,
    scan::{Mark, Word, scan},
};

/// The columns of numbers that may follow a position without a tab.
const MOST_RESULTS: usize = 3;
/// The digits of a line's number. Six may be the tiles of a 2 × 3 board.
const LONGEST_NUMBER: usize = 5;
/// The lines that are read ahead, to learn whether a file numbers its lines.
const SAMPLE: usize = 20;

/// A line of a batch that is neither empty nor a comment.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatchLine {
    /// Its number in the text, from 1.
    pub number: usize,
    /// Its position, or `None` for a heading above the first one. An error's column is in this line.
    pub position: Option<Result<Position>>,
}

impl Position {
    /// Reads a position from each line, in any form that [`parse`](Self::parse) takes. The other columns of
    /// a table are passed over.
    ///
    /// ```
    /// use hamlift_solve::Position;
    ///
    /// let lines: Vec<_> = Position::parse_batch("id,tiles\n# easy\n7,1 2/0 3", None).collect();
    /// assert_eq!(lines[1].number, 3);
    /// assert_eq!(lines[1].position, Some(Position::parse("1 2/0 3", None)));
    /// ```
    pub fn parse_batch(text: &str, board: Option<Board>) -> impl Iterator<Item = BatchLine> {
        let lines = move || {
            let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
            lines.filter(move |(line, _)| !is_remark(line, board))
        };
        // `5 1 2 3 4 0 6 7 8 5` has a 5 before it or after it, as the other lines tell.
        let sample = lines().take(SAMPLE).filter(|(line, _)| frame::check_size(line).is_ok());
        let mut plain = sample.filter_map(|(line, _)| match &cuts(line, board)[..] {
            [only] if parse::position(line, board).is_err() => Some(only.is_numbered),
            _ => None,
        });
        let is_numbered = plain.next() != Some(false);
        let mut has_begun = false;
        lines().map(move |(line, number)| {
            let position = read(line, board, is_numbered);
            has_begun = has_begun || position.is_ok() || !is_heading(line);
            BatchLine { number, position: has_begun.then_some(position) }
        })
    }
}

fn is_remark(line: &str, board: Option<Board>) -> bool {
    let start = line.trim_start();
    let is_empty = start.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    // `# 1 2 3/4 5 6/7 8 0` is a position put aside, but the `#` of `# 1 2/3 4 5` is its blank.
    let is_comment = start.strip_prefix('#').is_some_and(|rest| {
        frame::position(&format!("_{rest}"), board).is_err() || frame::position(rest, board).is_ok()
    });
    is_empty
        || (is_comment && !text::is_cell_error(start.as_bytes()))
        || ["```", "//"].iter().any(|mark| start.starts_with(mark))
}

/// Whether a line that holds no position is in words.
fn is_heading(line: &str) -> bool {
    let is_run_together = |word: &str| word.matches(char::is_numeric).count() > LONGEST_NUMBER;
    let first = line.split('\t').next().expect("a split has a first part");
    let has_tiles = numbers(line) >= 3 || line.split(|c: char| !c.is_alphanumeric()).any(is_run_together);
    !has_tiles && (first.contains(char::is_alphabetic) || !first.contains(char::is_numeric))
}

fn read(line: &str, board: Option<Board>, is_numbered: bool) -> Result<Position> {
    frame::check_size(line)?;
    let first = line.split('\t').next().expect("a split has a first part");
    let as_first = within(first, board, is_numbered);
    // The number of line 1230 is a position too.
    if first == line || (as_first.is_ok() && first.trim().len() > 4) {
        return as_first;
    }
    let as_column =
        likeliest_column(line).map(|at| within(&without(&line[..at.end], 0..at.start), board, is_numbered));
    match (as_column, within(line, board, is_numbered), as_first) {
        (Some(Ok(position)), ..) | (_, Ok(position), _) | (.., Ok(position)) => Ok(position),
        (Some(Err(error)), ..) | (None, Err(error), _) => Err(error),
    }
}

/// The first column between tabs that is more than a number or a label.
fn likeliest_column(line: &str) -> Option<Range<usize>> {
    let mut columns = line.split('\t').scan(0, |next, column| {
        let at = *next..*next + column.len();
        *next = at.end + 1;
        Some(at)
    });
    columns.find(|at| {
        let column = &line[at.clone()];
        numbers(column) >= 3 || column.matches(char::is_numeric).count() > LONGEST_NUMBER
    })
}

fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.starts_with(char::is_numeric)).count()
}

/// The position that is `text`, or else the largest in it.
fn within(text: &str, board: Option<Board>, is_numbered: bool) -> Result<Position> {
    let whole = frame::position(text, board);
    // What was taken for a size may as well be the first tile, with a result after the last.
    if whole.is_ok() && (text.contains('#') || parse::position(text, board).is_ok()) {
        return whole;
    }
    let cuts = cuts(text, board).into_iter().rev();
    match cuts.max_by_key(|cut| (cut.position.tiles.len(), cut.is_numbered == is_numbered)) {
        Some(cut) => Ok(cut.position),
        None => whole.map_err(|error| fault_after_number(text, board).unwrap_or(error)),
    }
}

/// A position within a line.
struct Cut {
    position: Position,
    /// A number stands before it.
    is_numbered: bool,
}

/// Each way to read a position between a label or a number and a few results.
fn cuts(line: &str, board: Option<Board>) -> Vec<Cut> {
    let Ok(scan) = scan(line) else { return Vec::new() };
    let words = &scan.words;
    let labels = words.iter().take_while(|word| is_label(word)).count();
    let mut cuts = Vec::new();
    let has_number = words.get(labels).is_some_and(|word| word.text.len() <= LONGEST_NUMBER);
    for start in labels..=labels + usize::from(has_number) {
        let ends = (start + 1..=words.len()).rev().take(MOST_RESULTS + 1);
        for end in ends.filter(|&end| end - start < words.len()) {
            if let Ok(position) = parse::position(&only(line, words, start..end), board)
                && ends_plainly(words, start..end, &position)
            {
                cuts.push(Cut { position, is_numbered: start > labels });
            }
        }
    }
    cuts
}

fn is_label(word: &Word) -> bool {
    let is_run_together =
        word.text.len() > 4 && word.text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'x');
    word.text.starts_with(|c: char| c.is_ascii_alphabetic())
        && !is_run_together
        && parse::tile(&word.text).is_none()
}

/// `line` with only these of its words, each in its column.
fn only(line: &str, words: &[Word], kept: Range<usize>) -> String {
    let end = if kept.end == words.len() { line.len() } else { words[kept.end - 1].span.end };
    without(&line[..end], 0..if kept.start == 0 { 0 } else { words[kept.start].span.start })
}

/// Whether the words after `kept` are surely not more of a faulty position.
fn ends_plainly(words: &[Word], kept: Range<usize>, position: &Position) -> bool {
    let Some(next) = words.get(kept.end) else { return true };
    let inside = || words[kept.start + 1..kept.end].iter().map(Word::strength);
    let (weakest, strongest) = (inside().min(), inside().max());
    if weakest.is_none() {
        // Run together, a 2 × 2 position could be any number.
        return position.tiles.len() > 4 || next.strength() > Mark::Space;
    }
    if is_label(next) || weakest != strongest {
        return is_label(next) || Some(next.strength()) != strongest;
    }
    let has_blank = words[kept].iter().any(|word| parse::tile(&word.text) == Some(0));
    let is_column = Some(next.strength()) > strongest
        && words.last().is_some_and(|last| last.strength() == next.strength());
    // The tiles of a 2 × 5 board, in a list, may start with those of a 3 × 3.
    let is_larger_board =
        (0..words.len()).all(|tile| words.iter().any(|word| parse::tile(&word.text) == Some(tile)));
    is_column || (has_blank && position.tiles.len() >= 9 && !is_larger_board)
}

/// What is wrong after the first word, if the others are as many as a board has cells.
fn fault_after_number(text: &str, board: Option<Board>) -> Option<Error> {
    let words = scan(text).ok()?.words;
    let cells = words.len().checked_sub(1).filter(|&cells| cells >= 4)?;
    let fills_board = cells == board.map_or(cells.isqrt().pow(2), Board::cells);
    fills_board.then(|| parse::position(&only(text, &words, 1..words.len()), board).err())?
}
