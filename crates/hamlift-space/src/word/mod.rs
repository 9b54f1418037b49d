//! Move words, kept as straight-line programs so that a power is never written out.

mod alphabet;
mod build;
use hamlift_base::{Error, Result};

pub mod compact;
mod definitions;
mod lex;
mod parse;
mod period;

use std::ops::Range;

pub use alphabet::{Alphabet, Letter};

/// A node of a word, read forwards or as its inverse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    node: u32,
    inverted: bool,
}

impl Part {
    const EMPTY: Self = Self { node: 0, inverted: false };

    fn inverted_if(self, inverted: bool) -> Self {
        Self { inverted: self.inverted ^ inverted, ..self }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Shape {
    /// Stored letters, from this index on.
    Run(u32),
    Pair(Part, Part),
    /// A part, as often as fills the node's length.
    Power(Part),
}

#[derive(Debug, Clone, Copy)]
struct Node {
    shape: Shape,
    len: u64,
}

/// A sequence of moves in the word notation.
///
/// ```
/// use hamlift_space::{Alphabet, Board, Mover, Word};
///
/// let alphabet = Alphabet::board(Board::PAPER, Mover::Blank);
/// let word = Word::parse("s = VL; (s R)^2 s'", &alphabet)?;
/// assert_eq!(alphabet.spell(&word.letters().collect::<Vec<_>>()), "VLRVLRRV");
/// assert_eq!(Word::parse("(RV)^999999999999", &alphabet)?.len(), 1_999_999_999_998);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Word {
    stored: Vec<Letter>,
    /// Where each stored letter stands in the text, if that is kept.
    spans: Option<Vec<Range<u32>>>,
    /// Children come before their parents.
    nodes: Vec<Node>,
    root: Part,
    inverses: Vec<Letter>,
}

impl Word {
    /// The most moves that a word may have: the largest count that JSON readers keep exact.
    pub const MAX_LEN: u64 = (1 << 53) - 1;

    /// Reads the word notation. Text with no moves in it gives the empty word.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self> {
        parse::strict(text, alphabet)
    }

    /// Reads for an editor: keeps [`span`](Self::span)s, and gives the valid part along with any error.
    pub fn read(text: &str, alphabet: &Alphabet) -> (Self, Option<Error>) {
        parse::forgiving(text, alphabet)
    }

    /// The word `letters`, `times` over.
    pub fn power(letters: &[Letter], times: u64, alphabet: &Alphabet) -> Result<Self> {
        if letters.iter().any(|letter| letter.index() >= alphabet.names.len()) {
            return Err(Error::Invalid("a letter is not in the alphabet".into()));
        }
        let mut word = Self::empty(alphabet, false);
        word.stored = letters.to_vec();
        let root = word.run(0..letters.len()).and_then(|run| word.repeat(run, times));
        word.root = root.map_err(|excess| Error::Limit(excess.message().into()))?;
        Ok(word)
    }

    /// The number of moves.
    pub fn len(&self) -> u64 {
        self.len_of(self.root)
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The moves in order, produced as they are asked for.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone {
        self.letters_from(0)
    }

    /// The moves from number `first` on, counted from 0.
    pub fn letters_from(&self, first: u64) -> impl Iterator<Item = Letter> + Clone {
        let mut cursor = self.cursor(first);
        std::iter::from_fn(move || cursor.next().map(|(index, inverted)| self.stored_letter(index, inverted)))
    }

    /// Where move `index` (from 0) is written, in UTF-16 units. Only [`read`](Self::read) keeps this,
    /// and only for texts of up to 1 MiB.
    pub fn span(&self, index: u64) -> Option<Range<u32>> {
        Some(self.spans.as_ref()?[self.cursor(index).next()?.0].clone())
    }

    /// How often each letter occurs, by [`Letter::index`].
    pub fn counts(&self) -> Vec<u64> {
        let mut counts = vec![0; self.inverses.len()];
        let mut uses = vec![[0u64; 2]; self.nodes.len()];
        uses[self.root.node as usize][usize::from(self.root.inverted)] = 1;
        for node in (1..self.nodes.len()).rev() {
            for inverted in [false, true] {
                let (part, times) = (Part { node: node as u32, inverted }, uses[node][usize::from(inverted)]);
                let mut add =
                    |child: Part, times| uses[child.node as usize][usize::from(child.inverted)] += times;
                match self.shape(part) {
                    _ if times == 0 => {}
                    Shape::Run(_) => {
                        self.run_letters(part).for_each(|letter| counts[letter.index()] += times)
                    }
                    Shape::Pair(first, second) => {
                        [first, second].into_iter().for_each(|child| add(child, times))
                    }
                    Shape::Power(child) => add(child, times * (self.len_of(part) / self.len_of(child))),
                }
            }
        }
        counts
    }

    pub(crate) fn root(&self) -> Part {
        self.root
    }

    pub(crate) fn len_of(&self, part: Part) -> u64 {
        self.nodes[part.node as usize].len
    }

    /// The shape of `part`, with its children in the order and the sense in which they are read.
    pub(crate) fn shape(&self, part: Part) -> Shape {
        match self.nodes[part.node as usize].shape {
            Shape::Pair(first, second) if part.inverted => {
                Shape::Pair(second.inverted_if(true), first.inverted_if(true))
            }
            Shape::Power(child) => Shape::Power(child.inverted_if(part.inverted)),
            shape => shape,
        }
    }

    /// The letters of a part that is a run.
    pub(crate) fn run_letters(&self, part: Part) -> impl Iterator<Item = Letter> {
        let Range { start, end } = self.run_range(part);
        (0..end - start).map(move |i| {
            self.stored_letter(if part.inverted { end - 1 - i } else { start + i }, part.inverted)
        })
    }

    fn run_range(&self, part: Part) -> Range<usize> {
        let Node { shape: Shape::Run(start), len } = self.nodes[part.node as usize] else { return 0..0 };
        start as usize..start as usize + len as usize
    }

    #[inline]
    fn stored_letter(&self, index: usize, inverted: bool) -> Letter {
        if inverted { self.inverses[self.stored[index].index()] } else { self.stored[index] }
    }

    fn cursor(&self, first: u64) -> Cursor<'_> {
        let mut cursor = Cursor { word: self, pending: Vec::new(), run: 0..0, inverted: false };
        if first < self.len() {
            cursor.descend(self.root, first);
        }
        cursor
    }
}

/// Yields the index of each stored letter in turn, and whether it is read inverted.
#[derive(Clone)]
struct Cursor<'a> {
    word: &'a Word,
    /// Parts still to be read, each with how many times.
    pending: Vec<(Part, u64)>,
    run: Range<usize>,
    inverted: bool,
}

impl Cursor<'_> {
    fn descend(&mut self, mut part: Part, mut skip: u64) {
        let word = self.word;
        loop {
            match word.shape(part) {
                Shape::Run(_) => break,
                Shape::Pair(first, second) if skip >= word.len_of(first) => {
                    (part, skip) = (second, skip - word.len_of(first))
                }
                Shape::Pair(first, second) => {
                    self.pending.push((second, 1));
                    part = first;
                }
                Shape::Power(child) => {
                    let later = (word.len_of(part) - skip - 1) / word.len_of(child);
                    self.pending.extend((later > 0).then_some((child, later)));
                    (part, skip) = (child, skip % word.len_of(child));
                }
            }
        }
        let (Range { start, end }, skip) = (word.run_range(part), skip as usize);
        self.run = if part.inverted { start..end - skip } else { start + skip..end };
        self.inverted = part.inverted;
    }

    #[inline]
    fn next(&mut self) -> Option<(usize, bool)> {
        if self.run.is_empty() {
            let (part, times) = self.pending.pop()?;
            self.pending.extend((times > 1).then_some((part, times - 1)));
            self.descend(part, 0);
        }
        Some((if self.inverted { self.run.next_back() } else { self.run.next() }?, self.inverted))
    }
}
