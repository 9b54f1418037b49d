//! Tells the marks that a word was pasted between from those that say something about its moves.
//!
//! A backtick may be Markdown's or a prime, and a tilde LaTeX's space or Sage's inverse. Only the whole text shows which,
//! and the lexer sees a definition at a time. So marks that only enclose are blanked first, in as many bytes.

use std::{borrow::Cow, ops::Range};

use hamlift_base::text;

use super::{
    Alphabet,
    lex::{Parsed, fault, unclosed},
};

/// So many backticks fence a block of lines.
const FENCE: usize = 3;

/// `text` without its double quotes and Markdown's backticks. With `may_be_open`, the last need not be closed.
pub(super) fn blanked<'a>(text: &'a str, alphabet: &Alphabet, may_be_open: bool) -> Parsed<Cow<'a, str>> {
    let is_mark = |c| text::fold(c).is_some_and(|c| "`\"~&".contains(c));
    if !text.contains(is_mark) {
        return Ok(text.into());
    }
    let mut quotes = Quotes {
        text,
        plain: text.into(),
        is_latex: text.contains(['\\', '$']),
        has_bells: alphabet.bells().is_some(),
        code: None,
        quotation: None,
    };
    quotes.scan()?;
    let code = quotes.code.filter(|code| code.backticks < FENCE).map(|code| code.at);
    match code.or(quotes.quotation) {
        Some(at) if !may_be_open => unclosed_quotation(&at),
        _ => Ok(String::from_utf8(quotes.plain).expect("whole characters are blanked").into()),
    }
}

pub(super) fn unclosed_quotation<T>(at: &Range<usize>) -> Parsed<T> {
    unclosed(at, "quotation mark", "Close it. As an inverse, it goes right after a move or a bracket.")
}

/// Markdown's code, by the backticks that opened it.
struct Code {
    at: Range<usize>,
    backticks: usize,
}

struct Quotes<'a> {
    text: &'a str,
    plain: Vec<u8>,
    is_latex: bool,
    has_bells: bool,
    code: Option<Code>,
    /// The double quote that is open.
    quotation: Option<Range<usize>>,
}

fn is_backtick(c: char) -> bool {
    text::fold(c) == Some('`')
}

impl Quotes<'_> {
    fn scan(&mut self) -> Parsed<()> {
        let mut is_comment = false;
        for (start, raw) in self.text.char_indices() {
            let at = start..start + raw.len_utf8();
            match text::fold(raw) {
                Some('\n') => is_comment = false,
                Some('#' | '%' | '/') => is_comment = true,
                Some('"') if self.quotation.take().is_some() => self.blank(at),
                Some('`') if self.text[..start].ends_with(is_backtick) => {}
                Some('`') if self.code.is_some() => self.close_code(start),
                _ if is_comment => {}
                Some('`') => self.open_code(start),
                Some('"') => self.open_quotation(at)?,
                Some(mark @ ('~' | '&')) => self.check_spacing(mark, &at)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn blank(&mut self, at: Range<usize>) {
        self.plain[at].fill(b' ');
    }

    fn after(&self, at: usize) -> impl Iterator<Item = char> {
        self.text[at..].chars().filter_map(text::fold)
    }

    fn before(&self, at: usize) -> impl Iterator<Item = char> {
        self.text[..at].chars().rev().filter_map(text::fold)
    }

    /// Whether a mark here stands right after a move, a count or a bracket.
    fn follows_item(&self, at: usize) -> bool {
        self.before(at).next().is_some_and(|c| c.is_alphanumeric() || ")]}'".contains(c))
    }

    fn backticks(&self, start: usize) -> Range<usize> {
        start..self.text.len() - self.text[start..].trim_start_matches(is_backtick).len()
    }

    fn open_code(&mut self, start: usize) {
        let at = self.backticks(start);
        let backticks = self.text[at.clone()].chars().count();
        if self.follows_item(start)
            || (backticks == 1 && self.after(at.end).next().is_none_or(char::is_whitespace))
        {
            return;
        }
        // A fence may name a language, on a line of its own.
        let language = self.text[at.end..].bytes().take_while(u8::is_ascii_lowercase).count();
        let has_language =
            backticks >= FENCE && self.after(at.end + language).find(|&c| c != ' ') == Some('\n');
        self.blank(start..if has_language { at.end + language } else { at.end });
        self.code = Some(Code { at, backticks });
    }

    /// Of the backticks that could close the code, all but the last are primes.
    fn close_code(&mut self, start: usize) {
        let at = self.backticks(start);
        let wanted = self.code.as_ref().map_or(0, |code| code.backticks);
        let Some((closing, _)) = self.text[at.clone()].char_indices().nth_back(wanted - 1) else { return };
        let next = self.text[at.end..].find(is_backtick);
        if wanted > 1 || !next.is_some_and(|next| self.follows_item(at.end + next)) {
            self.blank(start + closing..at.end);
            self.code = None;
        }
    }

    fn open_quotation(&mut self, at: Range<usize>) -> Parsed<()> {
        if self.follows_item(at.start) {
            let hint = "Remove it. Write an inverse as R', and a repeat as R2.";
            return fault(&at, "this quotation mark closes nothing", hint);
        }
        self.blank(at.clone());
        self.quotation = Some(at);
        Ok(())
    }

    /// Refuses a tilde or an ampersand that is not plainly LaTeX's spacing.
    fn check_spacing(&self, mark: char, at: &Range<usize>) -> Parsed<()> {
        let is_spacing = match mark {
            '~' => {
                self.follows_item(at.start) && self.after(at.end).next().is_some_and(|c| !c.is_whitespace())
            }
            _ => {
                let is_visible = |c: &char| *c != ' ';
                let neighbours =
                    [self.before(at.start).find(is_visible), self.after(at.end).find(is_visible)];
                self.has_bells || neighbours.contains(&Some('='))
            }
        };
        if is_spacing || self.is_latex {
            return Ok(());
        }
        let hint = "Write moves side by side, and the inverse of a as a'.";
        fault(at, format!("“{mark}” is not part of the notation"), hint)
    }
}
