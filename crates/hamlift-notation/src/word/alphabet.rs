//! The letters of a space, and how they are written.

use std::sync::Arc;

use hamlift_kernel::{Letter, Puzzle};

use super::Bells;
use crate::{Board, Direction, Mover};

impl From<Direction> for Letter {
    fn from(direction: Direction) -> Self {
        Self::new(direction as usize)
    }
}

/// The moves that a word may use.
#[derive(Debug, Clone)]
pub struct Alphabet {
    pub(crate) names: Vec<String>,
    /// In a directed graph every letter stands here for itself.
    pub(crate) inverses: Vec<Letter>,
    pub(crate) directed: bool,
    pub(crate) board: Option<Board>,
    pub(crate) custom: Custom,
    mover: Mover,
    /// A sliding puzzle, on which a word may list the tiles that it slides.
    pub(super) sliding: Option<Arc<Puzzle>>,
}

/// The people whose way of writing moves is read too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Custom {
    #[default]
    None,
    /// `[a,b]` is a commutator and `[a:b]` a conjugate, and turns need not be the puzzle's own.
    Cubers(crate::twisty::Twisty),
    /// Changes may be in place notation.
    Ringers(Bells),
}

impl Alphabet {
    /// L, R, U and D, and V on a board of two rows.
    pub fn board(board: Board, mover: Mover) -> Self {
        let swap = (board.rows() == 2).then_some(('V', Letter::new(Direction::ALL.len())));
        let letters =
            Direction::ALL.iter().map(|d| (d.letter(mover), Letter::from(d.opposite()))).chain(swap);
        let (names, inverses) = letters.map(|(name, inverse)| (String::from(name), inverse)).unzip();
        Self {
            names,
            inverses,
            directed: false,
            board: Some(board),
            custom: Custom::None,
            mover,
            sliding: None,
        }
    }

    pub(crate) fn of_board(puzzle: &Arc<Puzzle>, rectangle: Option<Board>, mover: Mover) -> Self {
        let own =
            rectangle.map_or_else(|| Self::of_group(puzzle, Custom::None), |board| Self::board(board, mover));
        Self { mover, sliding: Some(Arc::clone(puzzle)), ..own }
    }

    pub(crate) fn of_group(puzzle: &Puzzle, custom: Custom) -> Self {
        let names = puzzle.names().to_vec();
        let inverses =
            puzzle.inverses().map_or_else(|| (0..names.len()).map(Letter::new).collect(), <[_]>::to_vec);
        Self {
            names,
            inverses,
            directed: puzzle.is_directed(),
            board: None,
            custom,
            mover: Mover::Blank,
            sliding: None,
        }
    }

    /// Whether the moves are a board's, of one letter each.
    fn is_of_letters(&self) -> bool {
        self.board.is_some() || self.sliding.is_some() && self.names[0].len() == 1
    }

    /// Whose motion a board's letters name.
    pub fn mover(&self) -> Mover {
        self.mover
    }

    /// Every letter, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + use<> {
        (0..self.names.len()).map(Letter::new)
    }

    /// How `letter` is written: `R`, or `b'`.
    pub fn name(&self, letter: Letter) -> &str {
        self.names.get(letter.index()).map_or("?", String::as_str)
    }

    /// The letter written `name`; on a board, in either case.
    pub fn letter(&self, name: &str) -> Option<Letter> {
        let matches = |own: &String| own == name || self.is_of_letters() && own.eq_ignore_ascii_case(name);
        self.names.iter().position(matches).map(Letter::new)
    }

    /// The move that undoes `letter`, unless the graph is directed.
    pub fn inverse(&self, letter: Letter) -> Option<Letter> {
        self.inverses.get(letter.index()).copied().filter(|_| !self.directed)
    }

    /// What goes between two moves: nothing on a board, a space in a group.
    pub fn separator(&self) -> &'static str {
        if self.is_of_letters() { "" } else { " " }
    }

    /// The moves written out, one name each.
    pub fn spell(&self, letters: &[Letter]) -> String {
        let mut text = String::with_capacity(letters.len());
        for (i, &letter) in letters.iter().enumerate() {
            if i > 0 && !self.separator().is_empty() {
                text.push_str(self.separator());
            }
            // Most names are one byte, and copying a string costs a call.
            match self.name(letter) {
                name if name.len() == 1 => text.push(name.as_bytes()[0].into()),
                name => text.push_str(name),
            }
        }
        text
    }

    /// The moves in place notation, such as `x14x12`, if they are the changes of `change-ringing:n`.
    pub fn place_notation(&self, letters: impl Iterator<Item = Letter>) -> Option<String> {
        Some(self.bells()?.spell(letters))
    }

    pub(crate) fn twisty(&self) -> Option<crate::twisty::Twisty> {
        if let Custom::Cubers(puzzle) = self.custom { Some(puzzle) } else { None }
    }

    pub(super) fn bells(&self) -> Option<Bells> {
        if let Custom::Ringers(bells) = self.custom { Some(bells) } else { None }
    }

    /// The moves with their repeated stretches written as powers, such as `(RV)^6 LLV`.
    pub fn spell_compactly(&self, letters: &[Letter]) -> String {
        super::compact::spell(self, letters, &[])
    }
}
