//! The states along a word, one to a line: the Gray code that it spells.

use hamlift_kernel::{Letter, Multiplier, Point, Walker};

use crate::{Control, Count, Error, MAX_TEXT_BYTES, Result, Space, Word};

/// A chunk ends with the line that takes it past so many bytes.
const CHUNK: usize = 1 << 16;

/// A board's positions, or the look at each point of a group, in chunks of whole lines. Its memory does not grow.
///
/// ```
/// use hamlift::{Control, GrayCode, GroupOptions, Space, Word};
///
/// let space = Space::cayley(&"adjacent:3".parse()?, GroupOptions::default())?;
/// let word = Word::parse("(a b)^3", space.alphabet())?;
/// let lines = GrayCode::new(&space, &word, 1.into(), Some(&2.into()), &mut Control::new())?;
/// assert_eq!(lines.text()?, "2 1 3\n2 3 1\n3 2 1\n");
/// # Ok::<(), hamlift::Error>(())
/// ```
pub struct GrayCode<'a> {
    space: &'a Space,
    letters: Box<dyn Iterator<Item = Letter> + 'a>,
    /// `None` once the last line is out.
    cursor: Option<Cursor<'a>>,
    /// The moves that led to the first state, and those made since.
    skipped: Count,
    made: u64,
    is_stuck: bool,
}

enum Cursor<'a> {
    Board(Walker<'a>),
    /// A move permutes the texts of the looks, so none is written twice.
    Group {
        numerals: Vec<Numeral>,
        scratch: Vec<Numeral>,
    },
}

/// A look and a space, padded so that a copy is one machine word.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Numeral {
    bytes: [u8; 7],
    length: u8,
}

impl Numeral {
    fn new(look: Point) -> Self {
        let text = format!("{look} ");
        let mut bytes = [0; 7];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 }
    }
}

impl Cursor<'_> {
    fn step(&mut self, space: &Space, letter: Letter) -> bool {
        match self {
            Self::Board(walker) => walker.step(letter),
            Self::Group { numerals, scratch } => {
                let voltage = &space.arrow(0, letter).expect("a group allows every move").voltage;
                scratch
                    .iter_mut()
                    .zip(voltage.iter())
                    .for_each(|(to, &from)| *to = numerals[usize::from(from)]);
                std::mem::swap(numerals, scratch);
                true
            }
        }
    }

    fn write(&self, space: &Space, text: &mut Vec<u8>) {
        match self {
            Self::Board(walker) => text.extend(space.write_looks(&space.position(&walker.state)).bytes()),
            Self::Group { numerals, .. } => {
                let mut end = text.len();
                text.resize(end + size_of_val(&numerals[..]), 0);
                for Numeral { bytes, length } in numerals {
                    text[end..end + bytes.len()].copy_from_slice(bytes);
                    end += usize::from(*length);
                }
                text.truncate(end - 1);
            }
        }
        text.push(b'\n');
    }
}

fn illegal(legal: Count) -> Error {
    Error::Invalid(format!("move {:#} takes the blank off the board", legal + 1))
}

impl<'a> GrayCode<'a> {
    /// The state after the first `from` moves of `word`, and then after each of the next `count`, or of all the rest.
    pub fn new(
        space: &'a Space,
        word: &'a Word,
        from: Count,
        count: Option<&Count>,
        control: &mut Control,
    ) -> Result<Self> {
        if from > *word.moves() {
            return Err(Error::Invalid(format!(
                "there is no move {from:#}: the word has {:#}",
                word.moves()
            )));
        }
        let state = Multiplier::new(space, word).prefix(&from, control)?.map_err(illegal)?;
        let cursor = if space.is_board() {
            Cursor::Board(Walker::new(space, state))
        } else {
            let numerals: Vec<Numeral> = space.position(&state).into_iter().map(Numeral::new).collect();
            Cursor::Group { scratch: numerals.clone(), numerals }
        };
        let most = count.map_or(u64::MAX, |count| count.at_most(u64::MAX));
        let letters = Box::new(word.letters_after(&from).zip(0..most).map(|(letter, _)| letter));
        Ok(Self { space, letters, cursor: Some(cursor), skipped: from, made: 0, is_stuck: false })
    }

    /// All the lines at once, which must not be past the limit on a text.
    pub fn text(self) -> Result<String> {
        let mut text = String::new();
        for chunk in self {
            text += &chunk?;
            if text.len() > MAX_TEXT_BYTES {
                return Err(Error::Limit(
                    "the states are past the limit of 64 MiB. Ask for fewer with count".into(),
                ));
            }
        }
        Ok(text)
    }
}

/// An illegal move is an error, after the states before it.
impl Iterator for GrayCode<'_> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let Some(mut cursor) = self.cursor.take() else {
            return std::mem::take(&mut self.is_stuck).then(|| Err(illegal(&self.skipped + self.made)));
        };
        let mut text = Vec::with_capacity(2 * CHUNK);
        loop {
            cursor.write(self.space, &mut text);
            let Some(letter) = self.letters.next() else { break };
            self.is_stuck = !cursor.step(self.space, letter);
            if self.is_stuck {
                break;
            }
            self.made += 1;
            if text.len() > CHUNK {
                self.cursor = Some(cursor);
                break;
            }
        }
        Some(Ok(String::from_utf8(text).expect("the lines are text")))
    }
}
