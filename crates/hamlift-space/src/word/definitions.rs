//! Finds the definitions in a text, so that a name may be used above the line that defines it.

use std::ops::Range;

use super::{
    Alphabet,
    lex::{Lexer, Parsed, Token, fault},
};

const MAX_DEFINITIONS: usize = 10_000;

/// One letter and its primes.
pub(super) type Name = (char, usize);

pub(super) fn spell((letter, primes): Name) -> String {
    format!("{letter}{}", "'".repeat(primes.min(300)))
}

pub(super) struct Definition {
    pub(super) name: Name,
    /// From the name to the end of the body.
    pub(super) whole: Range<usize>,
    pub(super) body: Range<usize>,
    /// It ended with its line, so a pasted word may go on below.
    pub(super) open_ended: bool,
}

/// The definitions, in order. A fault in the tokens ends the scan; the parser then meets it again.
pub(super) fn scan(text: &str, alphabet: &Alphabet) -> Parsed<Vec<Definition>> {
    let mut found = Vec::new();
    if !text.contains(['=', '＝', '≔']) && !text.contains("\\coloneqq") {
        return Ok(found);
    }
    let mut lexer = Lexer::new(text, 0..text.len(), alphabet);
    let mut start = 0;
    loop {
        let head = head(&mut lexer);
        let mut depth = 0usize;
        let (end, at) = loop {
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
    let (mut name, mut depth): (Option<Name>, i32) = (None, 0);
    loop {
        match (ahead.next().ok()?, &mut name) {
            ((Token::Open('}'), _), _) if depth < 8 => depth += 1,
            ((Token::Close('}'), _), _) if depth > 0 => depth -= 1,
            ((Token::Char(letter), _), None) => name = Some((letter, 0)),
            ((Token::Prime, _), Some((_, primes))) => *primes += 1,
            ((Token::Equals, at), Some(name)) if depth == 0 => {
                *lexer = ahead;
                return Some((*name, at.end));
            }
            _ => return None,
        }
    }
}
