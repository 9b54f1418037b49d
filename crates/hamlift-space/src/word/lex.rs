//! Turns text into tokens, and sees through the markup that words are copied with.

use std::ops::Range;

use hamlift_base::text;

use super::{Alphabet, Letter};

/// A syntax error at a byte range.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) at: Range<usize>,
    pub(super) message: String,
    pub(super) hint: String,
}

pub(super) type Parsed<T> = Result<T, Box<Fault>>;

#[cold]
pub(super) fn fault<T>(at: &Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Fault { at: at.clone(), message: message.into(), hint: hint.into() }))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// A move, or the letter of a name.
    Char(char),
    /// A generator with a longer name.
    Generator(Letter),
    Prime,
    /// A bracket, given by the character that closes it.
    Open(char),
    Close(char),
    /// Negative for a power of the inverse.
    Power(i64),
    Slice(Option<i64>, Option<i64>),
    Equals,
    Comma,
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
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const POWER_HINT: &str = "Write a repeat as (RV)^15, and an inverse as (RV)^-1.";

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    /// The whole text up to the end of the stretch being read.
    text: &'a str,
    at: usize,
    /// The alphabet, if some generator's name is longer than one character.
    long_names: Option<&'a Alphabet>,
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
            quote: None,
            last: Token::Newline,
            primes_owed: 0,
        }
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

    /// A whole number, saturating; the limit on a word's length catches the rest.
    fn number(&mut self, minus: &str, digit: fn(char) -> Option<u32>) -> Option<i64> {
        let from = self.at;
        let sign = if self.eat(minus) { -1 } else { 1 };
        self.eat("");
        let mut value = None;
        while let Some(d) = self.take_if(|c| digit(c).is_some()).and_then(digit) {
            value = Some(value.unwrap_or(0i64).saturating_mul(10).saturating_add(d.into()));
        }
        self.at = if value.is_some() { self.at } else { from };
        value.map(|value| sign * value)
    }

    fn integer(&mut self) -> Option<i64> {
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
                Some(c) if c.is_ascii_alphabetic() && self.long_names.is_none() => Some(Token::Char(c)),
                Some(c) => self.token(c, start)?,
            };
            if let Some(token) = token {
                self.last = token;
                return Ok((token, start..self.at));
            }
        }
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
            _ if c.is_ascii_digit() || c == '⁻' || SUPERSCRIPTS.contains(&c) => {
                let after = std::mem::replace(&mut self.at, start);
                let superscript = |c| SUPERSCRIPTS.iter().position(|&s| s == c).map(|digit| digit as u32);
                match self.integer().or_else(|| self.number("⁻", superscript)) {
                    Some(count) => Token::Power(count),
                    None => {
                        return fault(&(start..after), "a number must follow this minus sign", POWER_HINT);
                    }
                }
            }
            _ if c.is_alphabetic() => self.generator(start)?.unwrap_or(Token::Char(c)),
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
        let follows_item = !matches!(
            self.last,
            Token::Open(_) | Token::Equals | Token::Comma | Token::Semicolon | Token::Newline
        );
        let starts_item = self.text[..start].ends_with(char::is_whitespace)
            && next.is_some_and(|c| c.is_alphabetic() || c == '(');
        let quotes = match self.quote {
            _ if self.text[start..].starts_with('′') => false,
            Some(_) => next.is_none_or(|c| " \t\n,;.])}".contains(c)) && self.closes_quote(),
            None => !follows_item || starts_item,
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
