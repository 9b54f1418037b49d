//! A text with a reading position: its lines, words and comments, and faults with their places.

use hamlift_base::{
    Error, Result,
    text::{fold, is_cell_error},
};

/// White space, the invisible characters that pasting brings, and DOS's end of file.
#[inline]
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The words of `text`, if there are exactly `N`.
pub(crate) fn exactly<const N: usize>(text: &str) -> Option<[&str; N]> {
    let mut words = words(text);
    let taken: [&str; N] = std::array::from_fn(|_| words.next().unwrap_or_default());
    (!taken.contains(&"") && words.next().is_none()).then_some(taken)
}

/// The value of a run of digits. One too large to hold is past every limit, and stays so.
pub(crate) fn whole_number(word: &str) -> Option<u64> {
    let append =
        |number: u64, c: char| Some(number.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    word.chars().try_fold(0, append).filter(|_| !word.is_empty())
}

/// The value of a weight, which may have a decimal comma or a printer's minus sign.
pub(crate) fn real_number(word: &str) -> Option<f64> {
    let respelt = || word.replace(',', ".").replace('−', "-").parse().ok();
    word.contains(|c: char| c.is_ascii_digit()).then(|| word.parse().ok().or_else(respelt))?
}

/// Whether `text` begins with `#`, `%` or `//`, other than as a spreadsheet's `#N/A` does.
pub(crate) fn is_comment(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#' | b'%', ..] | [b'/', b'/', ..]) && !is_cell_error(text.as_bytes())
}

/// Whether a trimmed line is empty, a comment or a Markdown fence. No graph6 that short begins with backticks.
pub(crate) fn says_nothing(line: &str) -> bool {
    line.is_empty() || is_comment(line) || line.starts_with("```") && line.len() < 20
}

/// A line of a format that has no labels, without the comment at its end.
pub(crate) fn uncommented(line: &str) -> &str {
    let mut marks = memchr::memchr3_iter(b'#', b'%', b'/', line.as_bytes());
    marks.find(|&at| is_comment(&line[at..])).map_or(line, |at| trim(&line[..at]))
}

/// `text` with plain characters in place of those that look like them.
pub(crate) fn folded(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}

/// The length of the bracket with which `text` begins, to where it closes.
pub(crate) fn bracketed(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut quote = None;
    let mut previous = b' ';
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (Some(mark), _) if byte == mark && previous != b'\\' => quote = None,
            (Some(_), _) => {}
            (_, b'\'' | b'"') if !previous.is_ascii_alphanumeric() => quote = Some(byte),
            (_, b'(' | b'[' | b'{') => depth += 1,
            (_, b')' | b']' | b'}') => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return (at > 0).then_some(at + 1);
        }
        previous = if previous == b'\\' { b' ' } else { byte };
    }
    None
}

/// The string with which `text` begins, as Python, JSON or GAP quote it, and its length in `text`.
pub(crate) fn quoted_string(text: &str) -> Option<(String, usize)> {
    let mut chars = text.chars();
    let mark = chars.next().and_then(fold).filter(|mark| matches!(mark, '"' | '\''))?;
    let is_straight = text.starts_with(mark);
    // JSON escapes a rare character as two halves.
    let mut units = Vec::new();
    loop {
        let c = match chars.next().filter(|&c| c != '\n')? {
            c if c == mark || !is_straight && fold(c) == Some(mark) => break,
            '\\' => match chars.next()? {
                letter @ ('x' | 'u' | 'U') => {
                    let width = [('x', 2), ('u', 4)]
                        .iter()
                        .find(|known| known.0 == letter)
                        .map_or(8, |known| known.1);
                    let (digits, rest) = chars.as_str().split_at_checked(width)?;
                    let code = u32::from_str_radix(digits, 16).ok()?;
                    chars = rest.chars();
                    if let Ok(unit) = u16::try_from(code) {
                        units.push(unit);
                        continue;
                    }
                    char::from_u32(code)?
                }
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'b' => '\u{8}',
                'f' => '\u{c}',
                c @ ('\\' | '\'' | '"' | '/') => c,
                _ => return None,
            },
            c => c,
        };
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
    Some((String::from_utf16(&units).ok()?, text.len() - chars.as_str().len()))
}

/// A text, and the part of it that is still to be read. A copy looks ahead.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Text<'a> {
    pub(crate) whole: &'a str,
    pub(crate) rest: &'a str,
}

impl<'a> Text<'a> {
    pub(crate) fn new(whole: &'a str) -> Self {
        Self { whole, rest: whole }
    }

    /// The place of `part`, which is a slice of the text.
    pub(crate) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.whole.as_ptr().addr()
    }

    /// Goes on reading from the start of `part`.
    pub(crate) fn go_to(&mut self, part: &str) {
        self.rest = &self.whole[self.offset(part)..];
    }

    /// The next line as it stands, without its CR, LF or CRLF.
    #[inline]
    pub(crate) fn raw_line(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let line = self.take(memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len()));
        _ = self.eat("\r\n") || self.eat("\n") || self.eat("\r");
        Some(line)
    }

    /// The next line that says something, trimmed.
    pub(crate) fn line(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.raw_line()).map(trim).find(|line| !says_nothing(line))
    }

    /// The next such line if it is `wanted`; otherwise it stays.
    pub(crate) fn line_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        let mut ahead = *self;
        let line = ahead.line().filter(|line| wanted(line))?;
        *self = ahead;
        Some(line)
    }

    /// The lines ahead that say something.
    pub(crate) fn lines(mut self) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || self.line())
    }

    /// The comments ahead of the first such line.
    pub(crate) fn comments(mut self) -> impl Iterator<Item = &'a str> {
        let lines = std::iter::from_fn(move || self.raw_line()).map(trim);
        lines.take_while(|line| says_nothing(line)).filter(|line| is_comment(line))
    }

    /// Passes over white space and comments, in a format that is not bound to lines.
    pub(crate) fn skip_gaps(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches(is_space);
            if !is_comment(self.rest) && !self.rest.starts_with("```") {
                return;
            }
            self.raw_line();
        }
    }

    /// The first character past any gap.
    pub(crate) fn peek(&mut self) -> Option<char> {
        self.skip_gaps();
        self.rest.chars().next()
    }

    #[inline]
    pub(crate) fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    #[inline]
    pub(crate) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Takes `mark` if it comes next.
    #[inline]
    pub(crate) fn eat(&mut self, mark: &str) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    /// Takes `mark` if it comes next, past any gap.
    pub(crate) fn token(&mut self, mark: &str) -> bool {
        self.skip_gaps();
        self.eat(mark)
    }

    /// Takes the name of a variable or a function, past any gap. It is empty if none comes next.
    pub(crate) fn identifier(&mut self) -> &'a str {
        match self.peek() {
            Some(first) if first.is_alphabetic() => {
                self.take_while(|c| c.is_alphanumeric() || c == '_' || c == '.')
            }
            _ => self.take(0),
        }
    }

    /// Passes over what a paste from a session has before a value: a prompt, and `G =` or `G :=`.
    pub(crate) fn skip_assignment(&mut self) {
        _ = ["sage:", "gap>", ">>>"].iter().any(|prompt| self.token(prompt));
        let mut ahead = *self;
        if !ahead.identifier().is_empty() && (ahead.token("=") || ahead.token(":=")) {
            *self = ahead;
        }
    }

    /// A fault in `part`, which is a slice of the text.
    pub(crate) fn fault(&self, part: &str, message: impl Into<String>, hint: impl Into<String>) -> Error {
        let start = self.offset(part);
        Error::at(self.whole, start..start + part.len(), message, hint)
    }

    /// A fault in the next word, or at the end of the text.
    pub(crate) fn fault_here(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.fault(words(self.rest).next().unwrap_or(self.rest), message, hint)
    }

    /// A fault in a label, of which only the spelling is at hand.
    pub(crate) fn fault_in_label(
        &self,
        label: &str,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Error {
        let stands_alone = |&(at, found): &(usize, &str)| {
            !self.whole[..at].ends_with(char::is_alphanumeric)
                && !self.whole[at + found.len()..].starts_with(char::is_alphanumeric)
        };
        let found = self.whole.match_indices(label).find(stands_alone);
        self.fault(found.map_or(&self.whole[..0], |(_, found)| found), message, hint)
    }

    /// The fault of a text that has something else, or nothing, in place of `wanted`.
    pub(crate) fn expected(&self, wanted: &str, hint: &str) -> Error {
        match words(self.rest).next() {
            Some(word) => self.fault(word, format!("“{word:.40}” stands where {wanted} should"), hint),
            None => self.fault_here(format!("the text ends where {wanted} should stand"), WHOLE),
        }
    }

    /// The value of `word`, which is a slice of the text.
    pub(crate) fn whole_number(&self, word: &str) -> Result<u64> {
        whole_number(word).or_else(|| whole_number(&folded(word))).ok_or_else(|| {
            self.fault(word, format!("“{word:.40}” is not a whole number"), "Write digits here.")
        })
    }
}

/// The hint for a text that may have been cut short.
pub(crate) const WHOLE: &str = "Check that the file is whole.";

/// Where a piece of a longer text starts.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Place {
    /// The lines before it.
    pub(crate) lines: usize,
    /// The characters before it on its line.
    pub(crate) columns: usize,
    /// The UTF-16 units before it.
    pub(crate) units: usize,
}

impl Place {
    pub(crate) fn after(before: &str) -> Self {
        match Error::at(before, before.len()..before.len(), "", "") {
            Error::Syntax(end) => Self { lines: end.line - 1, columns: end.column - 1, units: end.start },
            _ => Self::default(),
        }
    }

    /// A fault in the piece, as one in the longer text.
    pub(crate) fn shift(self, mut error: Error) -> Error {
        if let Error::Syntax(fault) = &mut error {
            fault.column += if fault.line == 1 { self.columns } else { 0 };
            fault.line += self.lines;
            fault.start += self.units;
            fault.end += self.units;
        }
        error
    }
}
