//! The one grammar of a certificate's word.
//!
//! ```text
//! text = line { ("\n" | ";") line }        line = [ name "=" ] { item }
//! item = ( move | name | "(" { item } ")" ) { "'" | "^" digits | "[" [ bound ] ":" [ bound ] "]" }
//! name = letter { digit } { "'" }          bound = [ "-" ] digits
//! ```
//!
//! Spaces may stand between items. The longest move or name is taken, and a name is known below its line. The word
//! is the lines that define nothing, or else the last.

use foldhash::fast::FixedState;
use hamlift_base::{Control, Count, Error};
use hashbrown::HashMap;

use super::{Letter, Part, Program};
use crate::{
    Fault, Puzzle,
    verified::{Check, Halt},
};

/// How deeply a word may nest, through brackets and names.
pub const MAX_NESTING: usize = 256;
const MAX_SUFFIXES: usize = 3;
const SPACES: [char; 3] = [' ', '\t', '\r'];

/// This needs no table of Unicode, whose versions would differ between verifiers.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c > '\u{a0}'
}

#[derive(Clone, Copy)]
enum Meaning {
    Move(Letter),
    Name { part: Part, nesting: usize },
}

struct Parser<'a, 'c> {
    text: &'a str,
    rest: &'a str,
    is_directed: bool,
    known: HashMap<&'a str, Meaning, FixedState>,
    /// By first byte, the length of the longest that is known.
    longest: [usize; 256],
    /// The greatest nesting on this line.
    deepest: usize,
    program: Program,
    control: &'a mut Control<'c>,
}

impl Program {
    pub(crate) fn parse(text: &str, puzzle: &Puzzle, control: &mut Control) -> Check<Self> {
        let mut parser = Parser {
            text,
            rest: text,
            is_directed: puzzle.is_directed(),
            known: HashMap::default(),
            longest: [0; 256],
            deepest: 0,
            program: Self::new(puzzle.inverses().unwrap_or_default()),
            control,
        };
        for (index, name) in puzzle.names().iter().enumerate() {
            parser.learn(name, Meaning::Move(Letter::new(index)));
        }
        parser.program.root = parser.lines()?;
        Ok(parser.program)
    }
}

impl<'a> Parser<'a, '_> {
    fn learn(&mut self, name: &'a str, meaning: Meaning) {
        let longest = &mut self.longest[usize::from(name.as_bytes()[0])];
        *longest = name.len().max(*longest);
        self.known.insert(name, meaning);
    }

    fn unreadable(&self, expected: &'static str) -> Halt {
        Fault::Unreadable { at: self.text.len() - self.rest.len() + 1, expected }.into()
    }

    fn take(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: char, expected: &'static str) -> Check {
        if self.take(mark) { Ok(()) } else { Err(self.unreadable(expected)) }
    }

    fn lines(&mut self) -> Check<Part> {
        let (mut unnamed, mut last) = (Vec::new(), Part::EMPTY);
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n', ';']);
            if self.rest.is_empty() {
                return Ok(if unnamed.is_empty() { last } else { self.program.product(&unnamed)? });
            }
            let name = self.head()?;
            self.deepest = 0;
            last = self.items(0)?;
            if self.rest.starts_with(')') {
                return Err(self.unreadable("a move"));
            }
            let Some(name) = name else {
                unnamed.push(last);
                continue;
            };
            self.program.give_name(last, name);
            self.learn(name, Meaning::Name { part: last, nesting: self.deepest });
        }
    }

    /// Takes `name =`, if the line starts so.
    fn head(&mut self) -> Check<Option<&'a str>> {
        let Some(after) = self.rest.strip_prefix(is_letter) else { return Ok(None) };
        let after = after.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('\'');
        let Some(body) = after.trim_start_matches(SPACES).strip_prefix('=') else { return Ok(None) };
        let name = &self.rest[..self.rest.len() - after.len()];
        if self.known.contains_key(name) || name.len() > 32 {
            return Err(self.unreadable("a new name of up to 32 bytes"));
        }
        self.rest = body;
        Ok(Some(name))
    }

    /// Up to a closing bracket or the end of the line. Plain moves gather in one run.
    fn items(&mut self, nesting: usize) -> Check<Part> {
        self.nest(nesting)?;
        let (mut parts, mut run) = (Vec::new(), self.program.stored.len());
        loop {
            self.rest = self.rest.trim_start_matches(SPACES);
            let stored = self.program.stored.len();
            if self.rest.is_empty() || self.rest.starts_with([')', '\n', ';']) {
                parts.push(self.program.run(run..stored)?);
                return Ok(self.program.product(&parts)?);
            }
            self.control.tick("reading the word", (stored + parts.len()) as u64, 0)?;
            let Some(item) = self.item(nesting)? else { continue };
            parts.extend((run < stored).then(|| self.program.run(run..stored)).transpose()?);
            parts.push(self.with_suffixes(item)?);
            run = self.program.stored.len();
        }
    }

    /// A move without a suffix is only stored.
    fn item(&mut self, nesting: usize) -> Check<Option<Part>> {
        if self.take('(') {
            let inner = self.items(nesting + 1)?;
            return self.expect(')', "a closing bracket").map(|()| Some(inner));
        }
        let lengths = (1..=self.longest[usize::from(self.rest.as_bytes()[0])]).rev();
        let mut meanings =
            lengths.filter_map(|length| Some((length, *self.known.get(self.rest.get(..length)?)?)));
        let (length, meaning) = meanings.next().ok_or_else(|| self.unreadable("a move or a name"))?;
        self.rest = &self.rest[length..];
        match meaning {
            Meaning::Name { part, nesting: own } => self.nest(nesting + own + 1).map(|()| Some(part)),
            Meaning::Move(letter) => {
                let index = self.program.stored.len();
                self.program.stored.push(letter);
                let has_suffix = self.rest.starts_with(['\'', '^', '[']);
                Ok(has_suffix.then(|| self.program.run(index..index + 1)).transpose()?)
            }
        }
    }

    fn nest(&mut self, nesting: usize) -> Check {
        self.deepest = self.deepest.max(nesting);
        if nesting > MAX_NESTING {
            return Err(Error::Limit("the word is nested past the limit of 256 levels".into()).into());
        }
        Ok(())
    }

    fn with_suffixes(&mut self, mut part: Part) -> Check<Part> {
        for _ in 0..MAX_SUFFIXES {
            if !self.is_directed && self.take('\'') {
                part = part.inverted_if(true);
            } else if self.take('^') {
                let times = self.digits()?.ok_or_else(|| self.unreadable("a number"))?;
                part = self.program.repeat(part, &times)?;
            } else if self.take('[') {
                let len = self.program.len(part).clone();
                let from = self.bound(&len)?.unwrap_or_default();
                self.expect(':', "a colon")?;
                let to = self.bound(&len)?.unwrap_or_else(|| len.clone());
                if from > to || to > len {
                    return Err(self.unreadable("a slice that fits"));
                }
                self.expect(']', "a closing bracket")?;
                part = self.program.slice(part, from..to)?;
            }
        }
        Ok(part)
    }

    /// With a minus it counts from the end.
    fn bound(&mut self, len: &Count) -> Check<Option<Count>> {
        if !self.take('-') {
            return self.digits();
        }
        let back = self.digits()?.filter(|back| !back.is_zero());
        back.and_then(|back| len.checked_sub(&back))
            .map(Some)
            .ok_or_else(|| self.unreadable("a slice that fits"))
    }

    fn digits(&mut self) -> Check<Option<Count>> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        Ok((!digits.is_empty()).then(|| Count::from_digits(digits)).transpose()?)
    }
}
