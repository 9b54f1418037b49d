//! Finds the definitions in a text, so that a name may be used above the line that defines it.

use std::{collections::BTreeMap, fmt, ops::Range};

use hamlift_base::Control;

use super::{
    Alphabet,
    lex::{Lexer, Parsed, Token, fault},
};

const MAX_DEFINITIONS: usize = 10_000;

/// A letter and up to eight digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stem {
    pub(super) letter: char,
    /// With a 1 in front, which keeps w07 apart from w7.
    digits: u32,
}

impl Stem {
    pub(super) fn new(letter: char) -> Self {
        Self { letter, digits: 1 }
    }

    pub(super) fn then(self, digit: char) -> Option<Self> {
        let digit = digit.to_digit(10).filter(|_| self.digits < 100_000_000)?;
        Some(Self { digits: 10 * self.digits + digit, ..self })
    }
}

impl fmt::Display for Stem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter, &self.digits.to_string()[1..])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    stem: Stem,
    pub(super) primes: usize,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.stem, "'".repeat(self.primes.min(300)))
    }
}

/// The number of the definition of each name.
pub(super) struct Names {
    numbers: BTreeMap<Name, usize>,
    has_numbered: bool,
}

impl Names {
    pub(super) fn new(definitions: &[Definition]) -> Parsed<Self> {
        let mut numbers = BTreeMap::new();
        for (number, Definition { name, whole, body, .. }) in definitions.iter().enumerate() {
            if numbers.insert(*name, number).is_some() {
                let hint = "Give one of them another letter, a number or a prime.";
                return fault(&(whole.start..body.start), format!("{name} is defined twice"), hint);
            }
        }
        Ok(Self { has_numbered: numbers.keys().any(|name| name.stem.digits > 1), numbers })
    }

    pub(super) fn has_numbered(&self) -> bool {
        self.has_numbered
    }

    pub(super) fn has_letter(&self, letter: char) -> bool {
        let first = self.numbers.range(Name { stem: Stem::new(letter), primes: 0 }..).next();
        first.is_some_and(|(name, _)| name.stem.letter == letter)
    }

    pub(super) fn has_stem(&self, stem: Stem) -> bool {
        self.longest(stem, usize::MAX).is_some()
    }

    /// The defined name with this stem and the most primes, up to `primes`, and its number.
    #[inline]
    pub(super) fn longest(&self, stem: Stem, primes: usize) -> Option<(Name, usize)> {
        if self.numbers.is_empty() {
            return None;
        }
        let (&name, &number) =
            self.numbers.range(Name { stem, primes: 0 }..=Name { stem, primes }).next_back()?;
        Some((name, number))
    }
}

pub(super) struct Definition {
    pub(super) name: Name,
    /// From the name to the end of the body.
    pub(super) whole: Range<usize>,
    pub(super) body: Range<usize>,
    /// It ended with its line, so it may have been wrapped.
    pub(super) open_ended: bool,
}

/// The definitions, in order. A fault in the tokens ends the scan; the parser then meets it again.
pub(super) fn scan(text: &str, alphabet: &Alphabet, control: &mut Control) -> Parsed<Vec<Definition>> {
    let mut found = Vec::new();
    if !text.contains(['=', '＝', '≔']) && !text.contains("\\coloneqq") {
        return Ok(found);
    }
    let mut lexer = Lexer::new(text, 0..text.len(), alphabet);
    let (mut start, mut tokens) = (0, 0);
    loop {
        let head = head(&mut lexer);
        let mut depth = 0usize;
        let (end, at) = loop {
            tokens += 1;
            control.tick("looking for definitions", tokens, 0)?;
            match lexer.next().unwrap_or((Token::End, text.len()..text.len())) {
                (Token::Open(_), _) => depth += 1,
                (Token::Close(_), _) => depth = depth.saturating_sub(1),
                (end @ (Token::Newline | Token::Semicolon), at) if depth == 0 => break (end, at),
                (Token::End, at) => break (Token::End, at),
                _ => {}
            }
        };
        if let Some((name, body)) = head {
            if found.len() == MAX_DEFINITIONS {
                return fault(
                    &(start..body),
                    "the text is past the limit of 10,000 definitions",
                    "Use fewer names.",
                );
            }
            found.push(Definition {
                name,
                whole: start..at.start,
                body: body..at.start,
                open_ended: end == Token::Newline,
            });
        }
        if end == Token::End {
            return Ok(found);
        }
        start = at.end;
    }
}

/// Takes `s' =` if the statement starts so, and says where the body starts. LaTeX may brace the name.
fn head(lexer: &mut Lexer) -> Option<(Name, usize)> {
    let mut ahead = lexer.clone();
    // x may be a name.
    ahead.bells = None;
    let (mut name, mut depth): (Option<Name>, i32) = (None, 0);
    loop {
        match (ahead.next().ok()?, &mut name) {
            ((Token::Open('}'), _), _) if depth < 8 => depth += 1,
            ((Token::Close('}'), _), _) if depth > 0 => depth -= 1,
            ((token, at), None) => name = Some(Name { stem: ahead.stem(token, &at)?, primes: 0 }),
            ((Token::Prime, _), Some(name)) => name.primes += 1,
            ((Token::Equals, at), Some(name)) if depth == 0 => {
                ahead.bells = lexer.bells;
                *lexer = ahead;
                return Some((*name, at.end));
            }
            _ => return None,
        }
    }
}
