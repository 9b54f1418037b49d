//! Turns text into tokens, and sees through the markup that words are copied with.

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
    Syntax { at: Range<usize>, message: String, hint: String },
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
    Err(Box::new(Fault::Syntax { at: at.clone(), message: message.into(), hint: hint.into() }))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// A move, or the letter of a name.
    Char(char),
    /// The letter and digits of a defined name.
    Numbered(Stem),
    /// A generator with a longer name.
    Generator(Letter),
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

/// LaTeX commands that change how a word looks and nothing else.
const STYLES: &[&str] = &[
    "mathtt",
    "texttt",
    "tt",
    "mathrm",
    "rm",
    "mathit",
    "mathbf",
    "mathsf",
    "text",
    "mbox",
    "hat",
    "widehat",
    "left",
    "right",
    "big",
    "bigl",
    "bigr",
    "Big",
    "Bigl",
    "Bigr",
    "quad",
    "qquad",
    "displaystyle",
    "allowbreak",
    "nonumber",
    "notag",
];
const POWER_HINT: &str = "Write a repeat as (RV)^15, and an inverse as (RV)^-1.";

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    /// The whole text up to the end of the stretch being read.
    text: &'a str,
    at: usize,
    /// The alphabet, if some generator's name is longer than one character.
    long_names: Option<&'a Alphabet>,
    /// The defined names, if any of them has digits.
    numbered: Option<&'a Names>,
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
            long_names: long.then_some(alphabet),
            numbered: None,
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
        Self { numbered: names.has_numbered().then_some(names), has_x, ..self }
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
                Some(c)
                    if c.is_ascii_alphabetic() && self.long_names.is_none() && self.numbered.is_none() =>
                {
                    Some(Token::Char(c))
                }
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
            // A Markdown fence may name a language, on a line of its own.
            '`' if self.eat("``") => {
                let mut ahead = self.clone();
                ahead.skip(|c| c.is_ascii_lowercase());
                self.at = if ahead.peek() == Some('\n') { ahead.at } else { self.at };
                return Ok(None);
            }
            // Hats mark the paper's moves in G, and the tilde and ampersand are LaTeX's spacing.
            ' ' | '\t' | '~' | '&' | 'ˆ' | '\u{302}' | '"' | '`' => return Ok(None),
            '$' => {
                return Ok(if self.clone().equation_number() && self.at_line_end() {
                    self.equation_number();
                    Some(Token::Comma)
                } else {
                    None
                });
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
            '*' | '×' => self.integer().map_or(Token::Comma, Token::Power),
            '^' => self.exponent(start)?,
            '\'' => self.apostrophe(start),
            '″' | '‴' => self.primes(if c == '″' { 2 } else { 3 }),
            '[' => self.slice().unwrap_or(Token::Open(']')),
            '(' => Token::Open(')'),
            '{' => Token::Open('}'),
            ')' | ']' | '}' => Token::Close(c),
            '\\' => return self.command(start),
            _ if c.is_ascii_digit() || c == '⁻' || superscript(c).is_some() => {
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

    fn command(&mut self, start: usize) -> Parsed<Option<Token>> {
        match self.take_if(|c| " ,;:![]()\\{}\n".contains(c)) {
            Some('{') => return Ok(Some(Token::Open('}'))),
            Some('}') => return Ok(Some(Token::Close('}'))),
            Some('\n') => return Ok(Some(Token::Newline)),
            Some(_) => return Ok(None),
            None => {}
        }
        let from = self.at;
        self.at += self.text[from..].bytes().take_while(u8::is_ascii_alphabetic).count();
        Ok(match &self.text[from..self.at] {
            name if STYLES.contains(&name) => None,
            "cdot" => Some(Token::Comma),
            "prime" => Some(Token::Prime),
            "coloneqq" => Some(Token::Equals),
            "times" => Some(self.integer().map_or(Token::Comma, Token::Power)),
            "begin" | "end" | "label" | "tag" if self.eat("{") => {
                self.skip(|c| c != '}' && c != '\n');
                self.eat("}");
                None
            }
            name => {
                let message = format!("the LaTeX command \\{name:.30} is not part of the notation");
                return fault(&(start..self.at), message, "Remove it, or write the moves it stands for.");
            }
        })
    }

    /// The longest defined name or generator that starts with `letter`, or else that letter alone.
    fn name(&mut self, letter: char, start: usize) -> Parsed<Token> {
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

    /// `letter` with the most digits after it that make a defined name.
    fn numbered(&mut self, letter: char, start: usize) -> Parsed<Option<Stem>> {
        let Some(names) = self.numbered else { return Ok(None) };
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
    pub(super) fn stem(&mut self, token: Token, at: &Range<usize>) -> Option<Stem> {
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
        let Some(alphabet) = self.long_names else { return Ok(None) };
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
