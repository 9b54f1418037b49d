//! Words whose length is a machine word.

use std::ops::{Deref, Range};

use hamlift_base::{Control, Count, Error, Result, text};

use super::{Alphabet, Letter, NestedWord, Program, build::Excess, parse};

const MAX_BITS: u64 = 53;

/// A sequence of up to [`MAX_LEN`](Self::MAX_LEN) moves in the word notation. It is a [`NestedWord`] whose
/// counts are all `u64`s.
///
/// ```
/// use hamlift_notation::{Alphabet, Board, Mover, Word};
///
/// let alphabet = Alphabet::board(Board::PAPER, Mover::Blank);
/// let word = Word::parse("s = VL; (s R)^2 s'", &alphabet)?;
/// assert_eq!(alphabet.spell(&word.letters().collect::<Vec<_>>()), "VLRVLRRV");
/// assert_eq!(Word::parse("(RV)^999999999999", &alphabet)?.len(), 1_999_999_999_998);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Word(NestedWord);

fn short(count: &Count) -> u64 {
    count.to_u64().expect("no count of a word passes its length")
}

impl Word {
    /// The most moves that a word may have: the largest count that JSON readers keep exact.
    pub const MAX_LEN: u64 = (1 << MAX_BITS) - 1;

    /// Reads the word notation. Text with no moves in it gives the empty word.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self> {
        Self::parse_with(text, alphabet, &mut Control::new())
    }

    /// As [`parse`](Self::parse), for a text so long that its reading may have to be stopped.
    pub fn parse_with(text: &str, alphabet: &Alphabet, control: &mut Control) -> Result<Self> {
        text::check_size(text.len())?;
        parse::strict(text, alphabet, MAX_BITS, control).map(Self)
    }

    /// Reads for an editor: keeps [`span`](Self::span)s, and gives the valid part along with any error.
    pub fn read(text: &str, alphabet: &Alphabet) -> (Self, Option<Error>) {
        let (word, error) = parse::forgiving(text, alphabet, MAX_BITS);
        (Self(word), error)
    }

    /// The word `letters`, `times` over.
    pub fn power(letters: &[Letter], times: u64, alphabet: &Alphabet) -> Result<Self> {
        if letters.iter().any(|letter| letter.index() >= alphabet.names.len()) {
            return Err(Error::Invalid("a letter is not in the alphabet".into()));
        }
        let mut program = Program::new(alphabet, MAX_BITS, false);
        program.stored = letters.to_vec();
        let run = program.run(0..letters.len())?;
        let root = program.repeat(run, &times.into())?;
        Ok(Self(NestedWord { program, root }))
    }

    /// The number of moves.
    pub fn len(&self) -> u64 {
        short(self.0.moves())
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The moves in order, produced as they are asked for.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone {
        self.0.letters()
    }

    /// The moves from number `first` on, counted from 0.
    pub fn letters_from(&self, first: u64) -> impl Iterator<Item = Letter> + Clone {
        self.0.letters_after(&first.into())
    }

    /// Where move `index` (from 0) is written, in UTF-16 units. Only [`read`](Self::read) keeps this,
    /// and only for texts of up to 1 MiB.
    pub fn span(&self, index: u64) -> Option<Range<u32>> {
        self.0.spans(&index.into()).pop()
    }

    /// How often each letter occurs, by [`Letter::index`].
    pub fn counts(&self) -> Vec<u64> {
        self.0.tally().iter().map(short).collect()
    }

    /// The length of the shortest word of which this is a power.
    #[doc(hidden)]
    pub fn period(&self) -> u64 {
        short(&self.0.period(&self.0.tally(), &mut Control::new()).expect("nothing stops it"))
    }
}

impl Deref for Word {
    type Target = NestedWord;

    fn deref(&self) -> &NestedWord {
        &self.0
    }
}

impl TryFrom<NestedWord> for Word {
    type Error = Error;

    fn try_from(word: NestedWord) -> Result<Self> {
        if word.moves().bits() > MAX_BITS { Err(Excess::ShortMoves.into()) } else { Ok(Self(word)) }
    }
}
