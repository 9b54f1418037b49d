//! Move words, kept as straight-line programs so that no power, slice or name is ever written out.

mod alphabet;
mod build;
pub mod compact;
mod cursor;
mod definitions;
mod integer;
mod lex;
mod parse;
mod period;
mod program;
mod quotes;
mod ringing;
mod short;
mod tally;
mod wraps;
mod write;

use std::ops::Range;

pub(crate) use alphabet::Custom;
pub use alphabet::{Alphabet, Letter};
use hamlift_base::{Control, Count, Error, Result, text};
pub use program::{Part, Program, Shape};
pub(crate) use ringing::Bells;
pub use short::Word;

/// No count in a word may have more than [`Count::MAX_DIGITS`] digits, which is this many bits.
const MAX_BITS: u64 = Count::MAX_DIGITS as u64 * 3322 / 1000;

/// A sequence of moves of any length, such as a cycle through every state of the 15-puzzle.
///
/// Its memory follows its text and not its length.
///
/// ```
/// use hamlift_notation::{Alphabet, Board, Mover, NestedWord};
///
/// let alphabet = Alphabet::board(Board::PAPER, Mover::Blank);
/// let word = NestedWord::parse("w0 = (RV)^1000000000000000000000; w1 = w0[1:]' L", &alphabet)?;
/// assert_eq!(word.moves().to_string(), "2000000000000000000000");
/// assert_eq!(alphabet.spell(&word.letters().take(4).collect::<Vec<_>>()), "VLVL");
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct NestedWord {
    program: Program,
    root: Part,
}

impl NestedWord {
    /// Reads the word notation. Text with no moves in it gives the empty word.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self> {
        Self::parse_with(text, alphabet, &mut Control::new())
    }

    /// As [`parse`](Self::parse), for a text so long that its reading may have to be stopped.
    pub fn parse_with(text: &str, alphabet: &Alphabet, control: &mut Control) -> Result<Self> {
        text::check_size(text.len())?;
        Self::parse_written(text, alphabet, control)
    }

    /// As [`parse_with`](Self::parse_with), for a text that a search wrote, which may be past the limit on input.
    #[doc(hidden)]
    pub fn parse_written(text: &str, alphabet: &Alphabet, control: &mut Control) -> Result<Self> {
        parse::strict(text, alphabet, MAX_BITS, control)
    }

    /// Reads for an editor: keeps [`spans`](Self::spans), and gives the valid part along with any error.
    pub fn read(text: &str, alphabet: &Alphabet) -> (Self, Option<Error>) {
        parse::forgiving(text, alphabet, MAX_BITS)
    }

    /// This word, `times` over.
    pub fn repeated(mut self, times: &Count) -> Result<Self> {
        self.root = self.program.repeat(self.root, times)?;
        Ok(self)
    }

    /// The moves after the first `from`: `count` of them if there are that many, or else all the rest.
    pub fn window(mut self, from: &Count, count: Option<&Count>) -> Result<Self> {
        let moves = self.moves().clone();
        if *from > moves {
            return Err(Error::Invalid(format!("there is no move {from:#}: the word has {moves:#}")));
        }
        let to = count.map_or(moves.clone(), |count| moves.min(from + count));
        self.root = self.program.slice(self.root, from.clone()..to)?;
        Ok(self)
    }

    /// The number of moves.
    pub fn moves(&self) -> &Count {
        self.program.len(self.root)
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.moves().is_zero()
    }

    /// The moves in order, produced as they are asked for.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<'_> {
        self.letters_after(&Count::ZERO)
    }

    /// The moves after the first `skipped`.
    pub fn letters_after(&self, skipped: &Count) -> impl Iterator<Item = Letter> + Clone + use<'_> {
        self.program.letters(self.root, skipped)
    }

    /// Where move `index` (from 0) is written, in UTF-16 units: each use of a name that leads to it, from
    /// the outermost in, and last the letter itself. Only [`read`](Self::read) keeps these, and only for
    /// texts of up to 1 MiB.
    pub fn spans(&self, index: &Count) -> Vec<Range<u32>> {
        self.program.spans(self.root, index)
    }

    /// How often each letter occurs, by [`Letter::index`].
    pub fn tally(&self) -> Vec<Count> {
        tally::of(&self.program, self.root)
    }

    /// How the text was read where it might have meant something else, in sentences.
    pub fn notes(&self) -> &[String] {
        &self.program.notes
    }

    /// How the word is built.
    #[doc(hidden)]
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Another part of the same program, as a word.
    #[doc(hidden)]
    pub fn with_root(&self, root: Part) -> Self {
        Self { program: self.program.clone(), root }
    }

    /// The part of the [`program`](Self::program) that is the whole word.
    #[doc(hidden)]
    pub fn root(&self) -> Part {
        self.root
    }
}
