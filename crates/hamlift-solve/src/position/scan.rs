//! Splits the text of a position into words and the marks between them.

use std::ops::Range;

use hamlift_base::{Error, Result, text};

/// What parts two words, weakest first. The strongest mark in a text ends its rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Space,
    Comma,
    Tab,
    Bar,
    Semicolon,
    Slash,
    Line,
    /// The start of an inner list.
    Bracket,
}

#[derive(Debug, Clone)]
pub(super) struct Word {
    /// In lower case.
    pub(super) text: String,
    pub(super) span: Range<usize>,
    /// The characters it takes up in its line.
    pub(super) columns: Range<usize>,
    /// The marks since the word before, but for spaces.
    pub(super) before: Vec<Mark>,
}

impl Word {
    /// The strongest mark before it.
    pub(super) fn strength(&self) -> Mark {
        self.before.iter().copied().fold(Mark::Space, Mark::max)
    }
}

pub(super) struct Scan {
    pub(super) words: Vec<Word>,
    /// The marks after the last word, on its line.
    pub(super) tail: Vec<Mark>,
}

pub(super) const HINT: &str = "Write the rows of tiles like 1 2 3/4 5 6/7 8 0, with 0 for the blank.";

/// The cells of the largest board, and its size.
const MOST_WORDS: usize = 16 * 16 + 2;

/// No position has a longer word, or needs more marks in one gap.
const LONGEST: usize = 300;

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// A horizontal border, such as `├──┼──┤`, `+---+---+` or `|:-|:-|`.
fn is_border(line: &str) -> bool {
    let plain = || line.chars().filter_map(text::fold);
    plain().all(|c| "+-=|: \t".contains(c) || is_box_drawing(c))
        && plain().filter(|c| "-=─━═".contains(*c)).nth(1).is_some()
}

/// Whether `joiner` separates the tiles, as in `1-2-3-0`. Standing once between digits, it is the blank.
fn separates(source: &str, joiner: char) -> bool {
    let (mut before, mut last, mut count) = (' ', ' ', 0);
    for c in source.chars().filter_map(text::fold) {
        count += usize::from(before.is_ascii_digit() && last == joiner && matches!(c, '1'..='9'));
        (before, last) = (last, c);
    }
    count > 1
}

pub(super) fn too_large() -> Error {
    Error::Limit("the position is past the limit of 16 × 16 cells".into())
}

pub(super) fn scan(source: &str) -> Result<Scan> {
    // NumPy saves 11 as 1.100000e+01.
    let has_exponents = source.contains("e+0") || source.contains("E+0");
    let joiners = ['-', '.'].map(|joiner| (!has_exponents && separates(source, joiner)).then_some(joiner));
    let (mut words, mut marks) = (Vec::<Word>::new(), Vec::new());
    // The number of words before the innermost open bracket, and where it stands.
    let mut open = None;
    let mut next_line = 0;
    for line in source.split_inclusive(|c| text::fold(c) == Some('\n')) {
        let offset = next_line;
        next_line += line.len();
        let comment = line.find('#').filter(|&at| !text::is_cell_error(&line.as_bytes()[at..]));
        let line = comment.map_or(line, |at| &line[..at]);
        let line = line.trim_end_matches(|c| text::fold(c) == Some('\n'));
        // Markdown fences a grid, and a spreadsheet may name its separator on a line of its own.
        let start = line.trim_start();
        if is_border(line)
            || start.starts_with("sep=")
            || (start.starts_with("```") && !start.contains(char::is_numeric))
        {
            continue;
        }
        if offset > 0 {
            // A line without a word leaves no trace, but for the list it may open.
            if let Some(end) = marks.iter().rposition(|&mark| mark == Mark::Line) {
                let opens = marks.drain(end..).any(|mark| mark == Mark::Bracket);
                marks.extend((opens && !marks.contains(&Mark::Bracket)).then_some(Mark::Bracket));
            }
            marks.push(Mark::Line);
        }
        let mut in_word = false;
        let chars = line.char_indices().filter_map(|(i, raw)| Some((offset + i, raw, text::fold(raw)?)));
        for (column, (at, raw, c)) in chars.enumerate() {
            let span = at..at + raw.len_utf8();
            let mut start_word = |words: &mut Vec<Word>, text: String, span: Range<usize>| {
                words.push(Word { text, span, columns: column..column, before: std::mem::take(&mut marks) });
            };
            let was_in_word = std::mem::take(&mut in_word);
            let mark = match c {
                _ if joiners.contains(&Some(c)) => Some(Mark::Comma),
                _ if c.is_ascii_alphanumeric() || "_-.*×□".contains(c) || (c == '+' && has_exponents) => {
                    if !was_in_word {
                        start_word(&mut words, String::new(), span.clone());
                    }
                    in_word = true;
                    if let Some(word) = words.last_mut().filter(|word| word.text.len() < LONGEST) {
                        word.text.push(if "*×□".contains(c) { 'x' } else { c.to_ascii_lowercase() });
                        (word.span.end, word.columns.end) = (span.end, column + 1);
                    }
                    None
                }
                '[' | '(' | '{' => {
                    // NumPy prints `array([…])`.
                    if was_in_word && words.last().is_some_and(|word| word.text.ends_with("array")) {
                        words.pop();
                    }
                    open = Some((words.len(), at));
                    Some(Mark::Bracket)
                }
                ']' | ')' | '}' => {
                    // Brackets round one tile, or round nothing, only decorate a cell.
                    if let Some((first, start)) = open.take().filter(|&(first, _)| words.len() <= first + 1) {
                        if words.len() == first {
                            start_word(&mut words, "_".into(), start..span.end);
                        }
                        if let Some(word) = words.last_mut() {
                            word.before.pop_if(|mark| *mark == Mark::Bracket);
                        }
                    }
                    None
                }
                ' ' | '"' | '\'' | '`' => None,
                ',' | ':' | '&' | '、' => Some(Mark::Comma),
                '\t' => Some(Mark::Tab),
                ';' => Some(Mark::Semicolon),
                '/' | '\\' => Some(Mark::Slash),
                _ if c == '|' || is_box_drawing(c) => Some(Mark::Bar),
                _ => {
                    return Err(Error::at(
                        source,
                        span,
                        format!("{} is not a tile", text::quoted(raw)),
                        HINT,
                    ));
                }
            };
            marks.extend(mark.filter(|_| marks.len() < LONGEST));
            if words.len() > MOST_WORDS {
                return Err(too_large());
            }
        }
    }
    Ok(Scan { words, tail: marks.into_iter().take_while(|&mark| mark != Mark::Line).collect() })
}
