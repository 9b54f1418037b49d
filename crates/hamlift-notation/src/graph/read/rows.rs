//! Cuts a text into rows of vertices, whatever the punctuation: columns, `0-1`, `(0, 1)` or `0: [1, 2]`.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::lines::{Line, Place};
use crate::graph::{Graph, Label, too_many_edges, too_many_vertices};
use hamlift_base::Result;

/// Room for the words that are no vertices: counts, headings and weights.
const SPARE_LABELS: usize = 1000;

/// A word, as its place among the different words of the text.
pub(super) type Word = u32;

pub(super) struct Row {
    /// Its part of all the words.
    words: std::ops::Range<u32>,
    pub(super) place: Place,
    /// Its first word is followed by a colon.
    pub(super) headed: bool,
}

/// The row that is being read.
#[derive(Default)]
struct Open {
    start: usize,
    headed: bool,
    /// The last word is followed by a dash.
    dashed: bool,
    /// The last word ended an edge written with a dash, and may begin the next.
    chained: Option<Word>,
    /// Semicolons part its words, so they do not end it.
    semicolons: bool,
}

pub(super) struct Rows {
    pub(super) rows: Vec<Row>,
    words: Vec<Word>,
    pub(super) labels: Vec<Label>,
    known: HashMap<Label, Word, FixedState>,
    limit: usize,
    open: Open,
    /// Inside brackets, a row goes on over the end of a line.
    depth: usize,
}

impl Rows {
    pub(super) fn new(limit: usize) -> Self {
        let (rows, words, labels) = Default::default();
        Self { rows, words, labels, known: HashMap::default(), limit, open: Open::default(), depth: 0 }
    }

    pub(super) fn words(&self, row: &Row) -> &[Word] {
        &self.words[row.words.start as usize..row.words.end as usize]
    }

    pub(super) fn number(&self, word: Word) -> Option<u64> {
        match self.labels[word as usize] {
            Label::Number(number) => Some(number),
            Label::Name(_) => None,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Adds a row of ready words.
    pub(super) fn add_row<'a>(
        &mut self,
        line: &Line,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Result<()> {
        for word in words {
            self.add_word(word, line.place)?;
        }
        self.end_row(line.place);
        Ok(())
    }

    pub(super) fn add_line(&mut self, line: &Line) -> Result<()> {
        let mut rest = line.content();
        while let Some(first) = rest.chars().next() {
            let (token, after) = rest.split_at(token_length(rest, first));
            rest = after;
            match first {
                ' ' | '\t' | ',' | '|' => {}
                ';' if self.open.semicolons || self.width() == 1 && !self.open.headed => {
                    self.open.semicolons = true
                }
                ';' => self.end_row(line.place),
                ':' if self.width() == 1 => self.open.headed = true,
                ':' => return Err(line.fault(token, "a colon must follow one vertex", "Write “0: 1 2 3”.")),
                // What NetworkX knows of an edge.
                '{' if self.width() == 2 && !self.open.headed => rest = after_braces(rest),
                '(' | '[' | '{' => self.open_bracket(),
                '=' => self.words.truncate(self.open.start),
                ')' | ']' | '}' => {
                    self.depth = self.depth.saturating_sub(1);
                    self.end_row(line.place);
                }
                '\'' | '"' => self.add_word(token.trim_matches(first), line.place)?,
                _ if token.contains("->") && !token.contains("<->") => {
                    return Err(line.fault(
                        token,
                        "this is an arc, and graphs are undirected here",
                        "Write “0 1”.",
                    ));
                }
                _ => self.add_dashed(token, line.place)?,
            }
        }
        if self.depth == 0 {
            self.end_row(line.place);
        }
        Ok(())
    }

    fn width(&self) -> usize {
        self.words.len() - self.open.start
    }

    /// What stands before a bracket, as in `Graph(`, is no vertex unless a colon follows it.
    fn open_bracket(&mut self) {
        if !self.open.headed && self.words[self.open.start..].iter().all(|&word| self.number(word).is_none())
        {
            self.words.truncate(self.open.start);
        }
        self.depth += 1;
    }

    /// A word, or several that dashes join, as in `0-1-2` and `a -- b`. `New-York` and `-1` are single words.
    fn add_dashed(&mut self, token: &str, place: Place) -> Result<()> {
        let parts = || token.split(['-', '<', '>']);
        let is_plain = |part: &str| part.len() == 1 || part.bytes().all(|byte| byte.is_ascii_digit());
        let is_negative =
            token.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        if !token.contains('-') || is_negative || !parts().all(is_plain) {
            return self.add_word(token, place);
        }
        for (index, part) in parts().enumerate() {
            self.open.dashed |= index > 0;
            if !part.is_empty() {
                self.add_word(part, place)?;
            }
        }
        Ok(())
    }

    fn add_word(&mut self, text: &str, place: Place) -> Result<()> {
        let is_fraction = |label: &Label| matches!(label, Label::Name(name) if name.parse::<f64>().is_ok());
        let label = match Label::read(text) {
            // Weights differ without end, and only their column matters.
            label if self.width() == 2 && is_fraction(&label) => Label::Name("a weight".into()),
            label => label,
        };
        let word = *self.known.entry(label).or_insert_with_key(|label| {
            self.labels.push(label.clone());
            self.labels.len() as Word - 1
        });
        if self.labels.len() > self.limit + SPARE_LABELS {
            return Err(too_many_vertices(self.limit));
        }
        if self.words.len() > 3 * Graph::MAX_EDGES || self.rows.len() > Graph::MAX_EDGES + SPARE_LABELS {
            return Err(too_many_edges());
        }
        let dashed = std::mem::take(&mut self.open.dashed);
        if let Some(previous) = self.open.chained.take().filter(|_| dashed) {
            self.words.push(previous);
        }
        self.words.push(word);
        if dashed {
            self.end_row(place);
            self.open.chained = Some(word);
        }
        Ok(())
    }

    fn end_row(&mut self, place: Place) {
        if self.width() > 0 {
            let words = self.open.start as u32..self.words.len() as u32;
            self.rows.push(Row { words, place, headed: self.open.headed });
        }
        self.open = Open { start: self.words.len(), ..Open::default() };
    }
}

/// The length of the mark, the quoted name or the word with which `text` starts.
fn token_length(text: &str, first: char) -> usize {
    let is_mark =
        |c: char| matches!(c, ' ' | '\t' | ',' | '|' | ';' | ':' | '=' | '(' | ')' | '[' | ']' | '{' | '}');
    match first {
        '\'' | '"' => text[1..].find(first).map_or(text.len(), |end| end + 2),
        _ if is_mark(first) => 1,
        _ => text.find(is_mark).unwrap_or(text.len()),
    }
}

/// What follows the brace that closes one already open.
fn after_braces(text: &str) -> &str {
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    };
    text.split_once(closes).map_or("", |(_, rest)| rest)
}
