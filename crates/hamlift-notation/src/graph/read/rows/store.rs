//! Rows of words, held compactly: a list of edges may have ten million.

use hamlift_base::{Error, Result};

use crate::graph::{
    Graph,
    label::plain_number,
    read::{
        Options,
        text::{Text, folded, whole_number},
    },
    too_many_edges,
};

/// The punctuation from which the rows came.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// `0 1`
    Columns,
    /// `0,1`
    Delimited,
    /// `[[0, 1], …]`
    Lists,
    /// `[(0, 1), …]`
    Tuples,
    /// `0-1`
    Joined,
    /// `0: 1 2`, or `{0: [1, 2], …}`
    Headed,
}

#[derive(Clone, Copy)]
struct Start {
    word: u32,
    /// The place in the text.
    at: u32,
}

pub(super) struct Rows<'a> {
    /// Its rest begins with the first row.
    pub(super) text: Text<'a>,
    /// What the caller knows, and what the punctuation adds to that.
    pub(super) options: Options,
    pub(super) syntax: Syntax,
    /// The number of vertices, if a heading gives it.
    pub(super) order: Option<u64>,
    /// The text says that it is undirected, as `Graph({…})` does.
    pub(super) is_undirected: bool,
    /// The words, end to end.
    words: String,
    /// Where each word starts, and where the last one ends.
    bounds: Vec<u32>,
    starts: Vec<Start>,
    /// The rows at the top that are set aside as titles.
    titles: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: Text<'a>, options: Options) -> Self {
        let (order, is_undirected, words, starts, titles) = Default::default();
        Self {
            text,
            options,
            syntax: Syntax::Columns,
            order,
            is_undirected,
            words,
            bounds: vec![0],
            starts,
            titles,
        }
    }

    /// Begins a row at `at`, a slice of the text.
    #[inline]
    pub(super) fn begin(&mut self, at: &str) -> Result<()> {
        self.starts.push(Start { word: self.bounds.len() as u32 - 1, at: self.text.offset(at) as u32 });
        if self.starts.len() > 2 * Graph::MAX_EDGES + 10 { Err(too_many_edges()) } else { Ok(()) }
    }

    /// Adds a word to the last row. A number in look-alike digits is a number; any other word is kept as it is.
    #[inline]
    pub(super) fn push(&mut self, word: &str) -> Result<()> {
        let number = (!word.is_ascii()).then(|| folded(word)).filter(|plain| whole_number(plain).is_some());
        self.words += number.as_deref().unwrap_or(word);
        self.bounds.push(self.words.len() as u32);
        if self.bounds.len() > 5 * Graph::MAX_EDGES { Err(too_many_edges()) } else { Ok(()) }
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - self.titles
    }

    pub(super) fn titles(&self) -> usize {
        self.titles
    }

    pub(super) fn set_aside(&mut self, titles: usize) {
        self.titles += titles;
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Row<'_> {
        let index = self.titles + index;
        let end = self.starts.get(index + 1).map_or(self.bounds.len() - 1, |next| next.word as usize);
        Row { rows: self, index, bounds: &self.bounds[self.starts[index].word as usize..=end] }
    }

    /// The rows from this one on.
    pub(super) fn from(&self, first: usize) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        (first..self.len()).map(|index| self.get(index))
    }

    /// The length that the rows from this one on have in common.
    pub(super) fn width_from(&self, first: usize) -> Option<usize> {
        let mut widths = self.from(first).map(Row::len);
        widths.next().filter(|&width| widths.all(|other| other == width))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'r> {
    rows: &'r Rows<'r>,
    index: usize,
    bounds: &'r [u32],
}

impl<'r> Row<'r> {
    pub(super) fn len(self) -> usize {
        self.bounds.len() - 1
    }

    /// The word in this column, which is empty past the end of the row.
    #[inline]
    pub(super) fn word(self, column: usize) -> &'r str {
        match self.bounds.get(column..column + 2) {
            Some(&[start, end]) => &self.rows.words[start as usize..end as usize],
            _ => "",
        }
    }

    pub(super) fn words(self) -> impl ExactSizeIterator<Item = &'r str> + Clone {
        (0..self.len()).map(move |column| self.word(column))
    }

    pub(super) fn number(self, column: usize) -> Option<u64> {
        plain_number(self.word(column))
    }

    /// Its text, as far as the end of its first line.
    pub(super) fn text(self) -> &'r str {
        let Rows { text, starts, .. } = self.rows;
        let start = starts[self.index].at as usize;
        let end = starts.get(self.index + 1).map_or(text.whole.len(), |next| next.at as usize);
        Text::new(&text.whole[start..end]).raw_line().unwrap_or(&text.whole[start..start]).trim_end()
    }

    pub(super) fn fault(self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.rows.text.fault(self.text(), message, hint)
    }
}
