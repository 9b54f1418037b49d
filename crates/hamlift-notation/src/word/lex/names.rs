//! Tokens that name something: a definition, a generator or a turn. The longest wins.

use std::ops::Range;

use hamlift_base::text;

use super::{Lexer, Parsed, Token, fault};
use crate::word::{Letter, definitions::Stem};

/// In characters, as `10-12Rw` has with one to spare.
const LONGEST_TURN: usize = 8;

impl Lexer<'_> {
    /// The longest defined name or generator that starts with `letter`, or else that letter alone.
    pub(super) fn name(&mut self, letter: char, start: usize) -> Parsed<Token> {
        if let Some(turn) = self.turn(start) {
            return Ok(turn);
        }
        let mut as_defined = self.clone();
        let defined = as_defined.numbered(letter, start)?;
        let generator = self.generator(start);
        match defined {
            Some(stem) if as_defined.at >= self.at => {
                self.at = as_defined.at;
                Ok(Token::Numbered(stem))
            }
            _ => Ok(generator?.unwrap_or(Token::Char(letter))),
        }
    }

    /// The move that starts with the digit just read, as `2R` does. A count stands right after what it repeats, or
    /// else apart from what follows.
    pub(super) fn numbered_move(&mut self, start: usize) -> Parsed<Option<Token>> {
        let before = self.text[..start].chars().rev().find_map(text::fold);
        if self.follows_item() && !before.is_some_and(char::is_whitespace) {
            return Ok(None);
        }
        if let Some(turn) = self.turn(start) {
            return Ok(Some(turn));
        }
        if let Some(generator) = self.generator(start)? {
            return Ok(Some(generator));
        }
        let mut ahead = self.clone();
        ahead.skip(|c| c.is_ascii_digit());
        let is_count = self.text[start..].chars().find_map(text::fold).is_some_and(|c| c.is_ascii_digit());
        if !is_count || !self.follows_item() || ahead.take_if(char::is_alphabetic).is_none() {
            return Ok(None);
        }
        self.at = ahead.at;
        Ok(Some(Token::Turn))
    }

    /// On a twisty puzzle, the turn at `start` if it is more than a face's name.
    fn turn(&mut self, start: usize) -> Option<Token> {
        let puzzle = self.alphabet.twisty()?;
        let mut ahead = Self { at: start, ..self.clone() };
        let (mut written, mut ends) = ([0; LONGEST_TURN], [0; LONGEST_TURN]);
        for (byte, end) in written.iter_mut().zip(&mut ends) {
            let Some(c) = ahead.take_if(|c| c.is_ascii_graphic()) else { break };
            (*byte, *end) = (c as u8, ahead.at);
        }
        let mut length = puzzle.turn_length(&written)?;
        if written[length - 1] == b'w' && self.starts_name('w', written.get(length)) {
            length = Some(length - 1).filter(|&length| length > 1)?;
        }
        self.at = ends[length - 1];
        let own = std::str::from_utf8(&written[..length]).ok().and_then(|name| self.alphabet.letter(name));
        Some(own.map_or(Token::Turn, Token::Generator))
    }

    /// Whether `letter`, with `next` after it, may be a defined name.
    fn starts_name(&self, letter: char, next: Option<&u8>) -> bool {
        self.names.is_some_and(|names| {
            names.has_stem(Stem::new(letter))
                || (names.has_letter(letter) && next.is_some_and(u8::is_ascii_digit))
        })
    }

    /// `letter` with the most digits after it that make a defined name.
    fn numbered(&mut self, letter: char, start: usize) -> Parsed<Option<Stem>> {
        let Some(names) = self.names.filter(|names| names.has_numbered()) else { return Ok(None) };
        let (mut stem, mut longest) = (Stem::new(letter), None);
        while let Some(longer) = self.take_if(|c| c.is_ascii_digit()).and_then(|digit| stem.then(digit)) {
            stem = longer;
            if names.has_stem(stem) {
                longest = Some((stem, self.at));
            }
        }
        let Some((defined, end)) = longest else { return Ok(None) };
        // Nobody slices a repeat this way, but a text that has lost the line of w12 would slice w1^2.
        if defined != stem && self.clone().eat("[") {
            let hint = format!("Add its line. For a repeat of {defined}, write it as {defined}^2.");
            return fault(&(start..self.at), format!("{stem} is not defined"), hint);
        }
        self.at = end;
        Ok(Some(defined))
    }

    /// Takes the stem of a name that is being defined: a letter, and any digits right after it.
    pub(in crate::word) fn stem(&mut self, token: Token, at: &Range<usize>) -> Option<Stem> {
        if !matches!(token, Token::Char(_) | Token::Generator(_)) {
            return None;
        }
        let mut written = self.text[at.clone()].chars().filter_map(text::fold);
        let first = Stem::new(written.next()?);
        let more = std::iter::from_fn(|| self.take_if(|c| c.is_ascii_digit()));
        written.chain(more).try_fold(first, Stem::then)
    }

    /// The longest generator name that starts at `start`, if it is longer than one character.
    fn generator(&mut self, start: usize) -> Parsed<Option<Token>> {
        let Some(alphabet) = Some(self.alphabet).filter(|_| self.has_long_names) else { return Ok(None) };
        let rest = &self.text[start..];
        let fits = |&letter: &Letter| {
            !alphabet.name(letter).ends_with('\'') && rest.starts_with(alphabet.name(letter))
        };
        let longest = alphabet.letters().filter(fits).max_by_key(|&letter| alphabet.name(letter).len());
        let Some(letter) = longest.filter(|&letter| start + alphabet.name(letter).len() > self.at) else {
            return Ok(None);
        };
        let name = alphabet.name(letter);
        self.at = start + name.len();
        if name.ends_with(|c: char| c.is_ascii_digit()) && self.integer_follows() {
            self.integer();
            return fault(
                &(start..self.at),
                "no generator has this name",
                format!("For a repeat, write {name}^2."),
            );
        }
        Ok(Some(Token::Generator(letter)))
    }

    fn integer_follows(&mut self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }
}
