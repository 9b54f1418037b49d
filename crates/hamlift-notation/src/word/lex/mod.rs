//! Turns text into tokens, and sees through the markup that words are copied with.

mod latex;
mod names;

use std::ops::Range;

use hamlift_base::{Error, text};

use super::{
    Alphabet, Letter,
    definitions::{Names, Stem},
    integer::{Integer, superscript},
    ringing::Bells,
};

/// Why a text has no word.
#[derive(Debug)]
pub(super) enum Fault {
    /// A syntax error at a byte range.
    Syntax { at: Range<usize>, message: String, hint: String, is_unclosed: bool },
    /// It has a turn that is not its puzzle's own, and so must be read in a wider alphabet.
    NeedsTurns,
    /// The reading was stopped.
    Other(Error),
}

impl From<Error> for Box<Fault> {
    fn from(error: Error) -> Self {
        Self::new(Fault::Other(error))
    }
}

pub(super) type Parsed<T> = Result<T, Box<Fault>>;

#[cold]
pub(super) fn fault<T>(at: &Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Parsed<T> {
    let (message, hint) = (message.into(), hint.into());
    Err(Box::new(Fault::Syntax { at: at.clone(), message, hint, is_unclosed: false }))
}

/// A fault that an editor may pass over, as its user is still typing.
#[cold]
pub(super) fn unclosed<T>(at: &Range<usize>, mark: &str, hint: impl Into<String>) -> Parsed<T> {
    let message = format!("this {mark} is not closed");
    Err(Box::new(Fault::Syntax { at: at.clone(), message, hint: hint.into(), is_unclosed: true }))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// A move, or the letter of a name.
    Char(char),
    /// The letter and digits of a defined name.
    Numbered(Stem),
    /// A generator with a longer name.
    Generator(Letter),
    /// What has the form of a cuber's turn, such as `2R` or `Rw`, and is no generator.
    Turn,
    /// A stretch of place notation.
    Changes,
    Prime,
    /// A bracket, given by the character that closes it.
    Open(char),
    Close(char),
    /// Negative for a power of the inverse.
    Power(Integer),
    Slice(Option<Integer>, Option<Integer>),
    Equals,
    Comma,
    Colon,
    Semicolon,
    Newline,
    End,
}

const POWER_HINT: &str = "Write a repeat as (RV)^15, and an inverse as (RV)^-1.";

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    /// The whole text up to the end of the stretch being read.
    text: &'a str,
    at: usize,
    alphabet: &'a Alphabet,
    /// Some generator's name is longer than one character.
    has_long_names: bool,
    /// Every token that starts with a letter is that letter alone.
    has_plain_letters: bool,
    /// The defined names, once they are known.
    names: Option<&'a Names>,
    /// The bells, if place notation is read.
    pub(super) bells: Option<Bells>,
    has_changes: bool,
    /// A defined name starts with x, which is then no cross.
    has_x: bool,
    /// Where a single quotation mark opened.
    pub(super) quote: Option<Range<usize>>,
    last: Token,
    primes_owed: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, stretch: Range<usize>, alphabet: &'a Alphabet) -> Self {
        let long = alphabet.names.iter().any(|name| name.trim_end_matches('\'').chars().nth(1).is_some());
        let text = &text[..stretch.end];
        Self {
            text,
            at: stretch.start,
            alphabet,
            has_long_names: long,
            has_plain_letters: !long && alphabet.twisty().is_none(),
            names: None,
            bells: alphabet.bells(),
            has_changes: false,
            has_x: false,
            quote: None,
            last: Token::Newline,
            primes_owed: 0,
        }
    }

    /// Reads a letter and digits as one token wherever they are one of `names`.
    pub(super) fn knowing(self, names: &'a Names) -> Self {
        let has_x = names.has_letter('x') || names.has_letter('X');
        let has_plain_letters = self.has_plain_letters && !names.has_numbered();
        Self { names: Some(names), has_plain_letters, has_x, ..self }
    }

    #[inline]
    fn peek(&mut self) -> Option<char> {
        loop {
            let raw = self.text[self.at..].chars().next()?;
            match text::fold(raw) {
                None => self.at += raw.len_utf8(),
                folded => return folded,
            }
        }
    }

    #[inline]
    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let c = self.peek().filter(|&c| wanted(c))?;
        self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        Some(c)
    }

    fn skip(&mut self, wanted: impl Fn(char) -> bool) {
        while self.take_if(&wanted).is_some() {}
    }

    /// Takes `expected` if it comes next, spaces aside.
    fn eat(&mut self, expected: &str) -> bool {
        let from = self.at;
        self.skip(|c| c == ' ' || c == '\t');
        let found = expected.chars().all(|e| self.take_if(|c| c == e).is_some());
        self.at = if found { self.at } else { from };
        found
    }

    fn number(&mut self, minus: &str, digit: fn(char) -> Option<u32>) -> Option<Integer> {
        let from = self.at;
        let negative = self.eat(minus);
        self.eat("");
        if self.peek().and_then(digit).is_none() {
            self.at = from;
            return None;
        }
        let first = self.at;
        self.skip(|c| digit(c).is_some());
        Some(Integer { negative, digits: [first as u32, self.at as u32] })
    }

    fn integer(&mut self) -> Option<Integer> {
        self.number("-", |c| c.to_digit(10))
    }

    /// Whether only closing marks stand between here and the end of the line.
    fn at_line_end(&self) -> bool {
        let mut ahead = self.clone();
        loop {
            ahead.skip(|c| " \t$\"'}`".contains(c));
            if !["\\]", "\\)", "\\\\"].iter().any(|mark| ahead.eat(mark)) && !ahead.equation_number() {
                return ahead.eat("\\end")
                    || ahead.eat("\\label")
                    || ahead.peek().is_none_or(|c| "\n;#%/".contains(c));
            }
        }
    }

    /// Takes the `(1)` that numbers a displayed equation.
    fn equation_number(&mut self) -> bool {
        let from = self.at;
        let found = self.eat("(") && self.integer().is_some() && self.eat(")");
        self.at = if found { self.at } else { from };
        found
    }

    /// The next token and where it stands.
    #[inline]
    pub(super) fn next(&mut self) -> Parsed<(Token, Range<usize>)> {
        if self.primes_owed > 0 {
            self.primes_owed -= 1;
            return Ok((Token::Prime, self.at..self.at));
        }
        loop {
            self.peek();
            let start = self.at;
            let token = match self.take_if(|_| true) {
                None => Some(Token::End),
                Some(c) if self.bells.is_some() && self.takes_changes(c, start) => Some(Token::Changes),
                Some(c) if c.is_ascii_alphabetic() && self.has_plain_letters => Some(Token::Char(c)),
                Some(c) => self.token(c, start)?,
            };
            if let Some(token) = token {
                self.last = token;
                return Ok((token, start..self.at));
            }
        }
    }

    fn follows_item(&self) -> bool {
        use Token::{Colon, Comma, Equals, Newline, Open, Semicolon};
        !matches!(self.last, Open(_) | Equals | Comma | Colon | Semicolon | Newline)
    }

    /// Takes the place notation that starts with `c`, unless that is a name or a repeat.
    fn takes_changes(&mut self, c: char, start: usize) -> bool {
        let is_count = c.is_ascii_digit() && !self.text[..start].ends_with(char::is_whitespace);
        if (self.follows_item() && (is_count || !self.has_changes)) || (self.has_x && "xX".contains(c)) {
            return false;
        }
        let Some(length) = self.bells.and_then(|bells| bells.extent(&self.text[start..])) else {
            return false;
        };
        (self.at, self.has_changes) = (start + length, true);
        true
    }

    /// The token that starts with `c`, or `None` for markup.
    fn token(&mut self, c: char, start: usize) -> Parsed<Option<Token>> {
        Ok(Some(match c {
            // Hats mark the paper's moves in G. A tilde or an ampersand that is left here is LaTeX's spacing.
            ' ' | '\t' | '~' | '&' | 'ˆ' | '\u{302}' => return Ok(None),
            '`' => Token::Prime,
            '$' => {
                return Ok(if self.clone().equation_number() && self.at_line_end() {
                    self.equation_number();
                    Some(Token::Comma)
                } else {
                    None
                });
            }
            '#' if text::is_cell_error(&self.text.as_bytes()[start..]) => {
                return fault(&(start..self.at), "this is a spreadsheet’s error", "Mend the cell.");
            }
            '#' | '%' | '/' if c != '/' || self.take_if(|c| c == '/').is_some() => {
                self.skip(|c| c != '\n');
                return Ok(None);
            }
            '\n' => Token::Newline,
            ';' => Token::Semicolon,
            '=' | '≔' => Token::Equals,
            ':' if self.eat("=") => Token::Equals,
            ':' => Token::Colon,
            // Mail quotes a line so.
            '>' if self.last == Token::Newline => return Ok(None),
            ',' | '.' if self.clone().equation_number() && self.at_line_end() => {
                self.equation_number();
                Token::Comma
            }
            '.' if !self.at_line_end() => {
                return fault(
                    &(start..self.at),
                    "a full stop can only close a word",
                    "Remove it, or write the moves it stands for.",
                );
            }
            ',' | '.' | '·' | '⋅' | '∙' => Token::Comma,
            '*' if self.take_if(|c| c == '*').is_some() => self.exponent(start)?,
            '*' | '×' => self.times(start)?,
            '^' => self.exponent(start)?,
            '\'' => self.apostrophe(start),
            '″' | '‴' => self.primes(if c == '″' { 2 } else { 3 }),
            '[' => self.slice().unwrap_or(Token::Open(']')),
            '(' => Token::Open(')'),
            '{' => Token::Open('}'),
            ')' | ']' | '}' => Token::Close(c),
            '\\' => return self.command(start),
            _ if c.is_ascii_digit() || c == '⁻' || superscript(c).is_some() => {
                if let Some(turn) = self.numbered_move(start)? {
                    return Ok(Some(turn));
                }
                let after = std::mem::replace(&mut self.at, start);
                match self.integer().or_else(|| self.number("⁻", superscript)) {
                    Some(count) => Token::Power(count),
                    None => {
                        return fault(&(start..after), "a number must follow this minus sign", POWER_HINT);
                    }
                }
            }
            _ if c.is_alphabetic() => self.name(c, start)?,
            _ => {
                let message = format!("{} is not part of the notation", text::quoted(c));
                return fault(
                    &(start..self.at),
                    message,
                    "Write moves side by side, or with spaces or commas between them.",
                );
            }
        }))
    }

    /// A repeat, or the sign of a product.
    fn times(&mut self, start: usize) -> Parsed<Token> {
        let Some(count) = self.integer() else { return Ok(Token::Comma) };
        if self.alphabet.twisty().is_some() && self.peek().is_some_and(char::is_alphabetic) {
            let message = "this is ambiguous: a repeat, or a product with an inner layer";
            return fault(&(start..self.at), message, "Write R^2 U, or R 2U.");
        }
        Ok(Token::Power(count))
    }

    fn primes(&mut self, count: usize) -> Token {
        self.primes_owed = count - 1;
        Token::Prime
    }

    /// A prime, or a quotation mark as in `['R', 'V']`.
    fn apostrophe(&mut self, start: usize) -> Token {
        let next = self.peek();
        let starts_item = self.text[..start].ends_with(char::is_whitespace)
            && next.is_some_and(|c| c.is_alphabetic() || c == '(');
        let quotes = match self.quote {
            _ if self.text[start..].starts_with('′') => false,
            Some(_) => next.is_none_or(|c| " \t\n,;.])}".contains(c)) && self.closes_quote(),
            None => !self.follows_item() || starts_item,
        };
        if !quotes {
            return Token::Prime;
        }
        self.quote = if self.quote.is_some() { None } else { Some(start..self.at) };
        Token::Comma
    }

    /// In `'(ss') t'` the first apostrophe is a prime, as the next one could not open a quotation.
    fn closes_quote(&self) -> bool {
        let mut ahead = self.clone();
        let mut before = ' ';
        while let Some(c) = ahead.take_if(|_| true) {
            if c == '\'' {
                return " \t\n,;[({=".contains(before);
            }
            before = c;
        }
        true
    }

    fn exponent(&mut self, start: usize) -> Parsed<Token> {
        let close =
            [("{", "}"), ("(", ")")].iter().find(|(open, _)| self.eat(open)).map_or("", |&(_, close)| close);
        let mut primes = 0;
        while self.eat("\\prime") || self.eat("'") {
            primes += 1;
        }
        let token = if primes > 0 { Some(self.primes(primes)) } else { self.integer().map(Token::Power) };
        match token {
            Some(token) if close.is_empty() || self.eat(close) => Ok(token),
            _ => fault(&(start..self.at), "an exponent must be a whole number", POWER_HINT),
        }
    }

    fn slice(&mut self) -> Option<Token> {
        let mut ahead = self.clone();
        let from = ahead.integer();
        ahead.eat(":").then_some(())?;
        let to = ahead.integer();
        ahead.eat("]").then_some(())?;
        self.at = ahead.at;
        Some(Token::Slice(from, to))
    }
}
