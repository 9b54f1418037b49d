//! Rows whose words are parted by spaces. A word in quotes or brackets may hold some.

use hamlift_base::{Result, text::fold};

use super::{Rows, Syntax, matrix};
use crate::graph::read::text::{
    Text, bracketed, exactly, is_comment, is_space, says_nothing, trim, whole_number,
};

pub(super) fn cut<'a>(text: &mut Text<'a>, rows: &mut Rows<'a>) -> Result<()> {
    // If the first row ends with a comma or a semicolon, that is no part of its last label.
    let terminator =
        text.lines().next().and_then(|line| line.chars().last()).filter(|c| matches!(c, ',' | ';'));
    let mut after_gap = false;
    while let Some(line) = text.raw_line().map(trim) {
        if says_nothing(line) {
            after_gap |= line.is_empty();
            continue;
        }
        // House of Graphs parts its matrices by empty lines.
        if std::mem::take(&mut after_gap) && matrix::is_whole(rows) {
            text.go_to(line);
            break;
        }
        rows.begin(line)?;
        push_words(terminator.and_then(|mark| line.strip_suffix(mark)).unwrap_or(line), rows)?;
    }
    Ok(())
}

/// Adds the words of `line` to the last row, as far as any comment.
pub(super) fn push_words(line: &str, rows: &mut Rows) -> Result<()> {
    let mut numbers = Some(0);
    for word in Words::new(line) {
        if is_comment(word.written) {
            let is_bare = word.written.trim_start_matches(['#', '%', '/']).is_empty();
            if is_bare || numbers >= Some(2) {
                break;
            }
            if !rows.options.insisted {
                let hint = "Put a label in quotes, or a space after the mark of a comment.";
                return Err(rows.text.fault(word.written, "this may be a label or a comment", hint));
            }
        }
        numbers = numbers.filter(|_| word.written.as_bytes()[0].is_ascii_digit()).map(|count| count + 1);
        rows.push(word.label)?;
    }
    Ok(())
}

pub(super) struct Word<'a> {
    pub(super) written: &'a str,
    /// Without its quotes.
    pub(super) label: &'a str,
}

/// The words of a line.
pub(super) struct Words<'a> {
    rest: &'a str,
    /// Once a quote or a bracket is found unclosed the rest are plain characters, so a line takes linear time.
    seeks_closers: bool,
}

impl<'a> Words<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        Self { rest: line, seeks_closers: true }
    }

    fn quoted(&mut self) -> Option<Word<'a>> {
        let mut chars = self.rest.chars();
        let first = chars.next()?;
        let mark = fold(first).filter(|mark| matches!(mark, '"' | '\'') && self.seeks_closers)?;
        let closes = |c| c == mark || first != mark && fold(c) == Some(mark);
        let parts = chars.as_str().split_once(closes);
        self.seeks_closers = parts.is_some();
        let (label, after) = parts.filter(|(_, after)| after.is_empty() || after.starts_with(is_space))?;
        Some(Word { written: &self.rest[..self.rest.len() - after.len()], label })
    }

    fn plain(&mut self) -> Word<'a> {
        let mut end = 0;
        loop {
            let rest = &self.rest[end..];
            end += rest.find(|c| is_space(c) || matches!(c, '(' | '[' | '{')).unwrap_or(rest.len());
            if !self.rest[end..].starts_with(['(', '[', '{']) {
                break;
            }
            let length = self.seeks_closers.then(|| bracketed(&self.rest[end..])).flatten();
            self.seeks_closers = length.is_some();
            let is_whole_word = end == 0;
            end += length.unwrap_or(1);
            // A comma parts tuples as well as a space does.
            if is_whole_word && length.is_some() && self.rest[end..].starts_with(',') {
                return Word { written: &self.rest[..=end], label: &self.rest[..end] };
            }
        }
        Word { written: &self.rest[..end], label: &self.rest[..end] }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        self.rest = self.rest.trim_start_matches(is_space);
        // Nearly every word is digits and a space.
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let word = match self.rest.as_bytes().get(digits) {
            None if digits == 0 => return None,
            None | Some(b' ' | b'\t') => Word { written: &self.rest[..digits], label: &self.rest[..digits] },
            Some(_) => self.quoted().unwrap_or_else(|| self.plain()),
        };
        self.rest = &self.rest[word.written.len()..];
        Some(word)
    }
}

/// The edges of a text that is one line such as `0 1, 1 2, 2 0` or `a,b; b,c`.
pub(super) fn pairs_on_one_line(text: Text<'_>) -> Option<Vec<[&str; 2]>> {
    let mut lines = text.lines();
    let line = lines.next().filter(|_| lines.next().is_none())?.trim_end_matches([',', ';']);
    let by_spaces = line.split([',', ';']).map(exactly).collect::<Option<Vec<_>>>();
    let by_commas = || {
        let pairs = line.split(if line.contains(';') { ';' } else { ' ' });
        pairs.map(|pair| pair.split_once(',').map(|(a, b)| [a, b].map(trim))).collect()
    };
    let pairs = by_spaces.or_else(by_commas)?;
    let is_label = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_');
    // “New York, Los Angeles” is one edge.
    let is_short = |word: &&str| word.len() == 1 || whole_number(word).is_some();
    let least = if pairs.as_flattened().iter().all(is_short) { 2 } else { 3 };
    (pairs.len() >= least && pairs.as_flattened().iter().all(is_label)).then_some(pairs)
}

pub(super) fn cut_pairs(text: &mut Text, pairs: &[[&str; 2]], rows: &mut Rows) -> Result<()> {
    rows.syntax = Syntax::Joined;
    text.take(text.rest.len());
    pairs.iter().try_for_each(|&[from, to]| rows.begin(from).and(rows.push(from)).and(rows.push(to)))
}
