//! Move words, kept as straight-line programs so that no power, slice or name is ever written out.

mod alphabet;

pub mod compact;

mod definitions;
mod integer;
mod lex;
mod parse;
mod period;
mod quotes;
mod rewrite;
mod ringing;
mod spans;
mod tally;
mod tiles;
mod wraps;
mod write;

use std::ops::{Deref, Range};

pub use alphabet::Alphabet;
pub(crate) use alphabet::Custom;
use hamlift_base::{Control, Count, Error, Result, text};
use hamlift_kernel::{Letter, Part, Program, Shape};
pub(crate) use ringing::Bells;
use spans::Spans;

/// A sequence of moves of any length, such as a cycle through every state of the 15-puzzle.
///
/// Its memory follows its text and not its length.
///
/// ```
/// use hamlift_notation::{Alphabet, Board, Mover, Word};
///
/// let alphabet = Alphabet::board(Board::PAPER, Mover::Blank);
/// let word = Word::parse("w0 = (RV)^1000000000000000000000; w1 = w0[1:]' L", &alphabet)?;
/// assert_eq!(word.moves().to_string(), "2000000000000000000000");
/// assert_eq!(alphabet.spell(&word.letters().take(4).collect::<Vec<_>>()), "VLVL");
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Word {
    program: Program,
    spans: Option<Spans>,
    /// How the text was read, where that was in doubt.
    notes: Vec<String>,
}

impl Deref for Word {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.program
    }
}

impl From<Program> for Word {
    fn from(program: Program) -> Self {
        Self { program, spans: None, notes: Vec::new() }
    }
}

impl Word {
    /// Reads the word notation. Text with no moves in it gives the empty word.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self> {
        Self::parse_with(text, alphabet, &mut Control::new())
    }

    /// As [`parse`](Self::parse), for a text so long that its reading may have to be stopped.
    pub fn parse_with(text: &str, alphabet: &Alphabet, control: &mut Control) -> Result<Self> {
        text::check_size(text.len())?;
        parse::strict(text, alphabet, control)
    }

    /// Reads for an editor: keeps [`spans`](Self::spans), and gives the valid part along with any error.
    pub fn read(text: &str, alphabet: &Alphabet) -> (Self, Option<Error>) {
        parse::forgiving(text, alphabet)
    }

    /// The word or, in a faulty text, as much of it as can be read. It fails only by being stopped.
    #[doc(hidden)]
    pub fn readable_part(text: &str, alphabet: &Alphabet, control: &mut Control) -> Result<Self> {
        match Self::parse_with(text, alphabet, control) {
            Err(Error::Stopped) => Err(Error::Stopped),
            word => Ok(word.unwrap_or_else(|_| Self::read(text, alphabet).0)),
        }
    }

    /// The word of these moves.
    pub fn of_letters(letters: Vec<Letter>, alphabet: &Alphabet) -> Result<Self> {
        if letters.iter().any(|letter| letter.index() >= alphabet.names.len()) {
            return Err(Error::Invalid("a letter is not in the alphabet".into()));
        }
        let mut program = Program::new(&alphabet.inverses);
        program.stored = letters;
        program.root = program.run(0..program.stored.len())?;
        Ok(program.into())
    }

    /// This word, `times` over.
    pub fn repeated(mut self, times: &Count) -> Result<Self> {
        self.program.root = self.program.repeat(self.root, times)?;
        Ok(self)
    }

    /// The moves after the first `from`: `count` of them if there are that many, or else all the rest.
    pub fn window(mut self, from: &Count, count: Option<&Count>) -> Result<Self> {
        let moves = self.moves().clone();
        if *from > moves {
            return Err(Error::Invalid(format!("there is no move {from:#}: the word has {moves:#}")));
        }
        let to = count.map_or(moves.clone(), |count| moves.min(from + count));
        self.program.root = self.program.slice(self.root, from.clone()..to)?;
        Ok(self)
    }

    /// Where move `index` (from 0) is written, in UTF-16 units: each use of a name that leads to it, from
    /// the outermost in, and last the letter itself. Only [`read`](Self::read) keeps these, and only for
    /// texts of up to 1 MiB.
    pub fn spans(&self, index: &Count) -> Vec<Range<u32>> {
        self.spans.as_ref().map_or_else(Vec::new, |spans| spans.of_move(self, index))
    }

    /// How often each letter occurs, by [`Letter::index`].
    pub fn tally(&self) -> Vec<Count> {
        tally::of(&self.program, self.root)
    }

    /// How the text was read where it might have meant something else, in sentences.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// A part of this word's program, as a word of its own.
    #[doc(hidden)]
    pub fn with_root(&self, root: Part) -> Self {
        let mut program = self.program.clone();
        program.root = root;
        program.into()
    }
}
