//! A pasted text, without what is not code: comments, fences, prompts, headings and a session's output.
//!
//! These are blanked and not removed, so an offset in the code is the same offset in the text.

use std::{ops::Range, rc::Rc};

use hamlift_base::{Error, Result, text};
use hamlift_kernel::MAX_POINTS;

use super::dialect::{
    ASKS_GENERATORS, COMMENTS, Dialect, LESSER_PROMPTS, MAGMA_HEADING, MARKUP, OUTPUT_LABELS, PROMPTS,
};

/// Two hundred generators on the most points fit.
const MAX_BYTES: usize = 4 << 20;

/// Fills the place of something that is gone without parting its neighbours, as a space would.
pub(super) const GONE: char = '\0';
const GONE_BYTE: u8 = b'\0';

#[derive(Clone)]
pub(super) struct Script {
    source: Rc<str>,
    /// Where the code starts in the source.
    offset: usize,
    pub(super) code: String,
    pub(super) dialect: Option<&'static Dialect>,
    /// The text has prompts.
    pub(super) is_session: bool,
    /// The generators stand under Magma's heading, so each line is known to be a whole one.
    pub(super) has_heading: bool,
    /// What a session printed after its last input, if that is its group or the generators.
    printed: Option<String>,
}

impl Script {
    pub(super) fn new(source: &str) -> Result<Self> {
        if source.len() > MAX_BYTES {
            return Err(Error::Limit("the list of generators is longer than the limit of 4 MiB".into()));
        }
        let mut code = folded(source);
        blank_comments(source, &mut code)?;
        replace_markup(&mut code);
        let text = as_text(&code);
        let (dialect, has_heading) = (Dialect::of(text), text.contains(MAGMA_HEADING));
        // Magma's prompt is also how mail quotes a line.
        let is_session = text.lines().any(|line| prompt(line, PROMPTS).is_some())
            || (trimmed(text).starts_with('>') && (text.contains(":=") || has_heading));
        blank_labels(&mut code);
        let printed = is_session.then(|| finished(take_output(&mut code)));
        let code = finished(code);
        let printed = printed.filter(|printed| shows_the_group(&code, printed, has_heading));
        Ok(Self { source: source.into(), offset: 0, code, dialect, is_session, has_heading, printed })
    }

    /// What the session printed last, as a script of its own.
    pub(super) fn output(&self) -> Option<Self> {
        Some(Self {
            source: Rc::clone(&self.source),
            code: self.printed.clone()?,
            is_session: false,
            printed: None,
            ..*self
        })
    }

    /// A stretch of the code, as a script of its own.
    pub(super) fn part(&self, at: &Range<usize>) -> Self {
        Self {
            source: Rc::clone(&self.source),
            offset: self.offset + at.start,
            code: self.code[at.clone()].into(),
            printed: None,
            ..*self
        }
    }

    /// Where a stretch of the code stands in the source.
    pub(super) fn place(&self, at: &Range<usize>) -> Range<usize> {
        self.offset + at.start..self.offset + at.end
    }

    /// The character that was typed at this offset of the code.
    pub(super) fn typed(&self, at: usize) -> char {
        self.source[self.offset + at..].chars().next().expect("the code has the text's offsets")
    }

    pub(super) fn is_like_gap(&self) -> bool {
        self.dialect.is_some_and(|dialect| dialect.is_like_gap)
    }

    pub(super) fn fault(&self, at: &Range<usize>, message: impl Into<String>, hint: &str) -> Error {
        // In the code, a line or a token may start or end in the padding of a wider character.
        let [start, end] = [at.start, at.end].map(|from| {
            (self.offset + from..)
                .find(|&at| self.source.is_char_boundary(at))
                .expect("the end is a boundary")
        });
        Error::at(&self.source, start..end, message, hint)
    }

    /// The lines that hold anything, each with its place and its words.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        lines(&self.code).filter_map(|at| {
            let line = self.code[at.clone()].replace(GONE, "");
            // One more than any row within the limits.
            let words: Vec<String> = line.split_whitespace().take(MAX_POINTS + 1).map(String::from).collect();
            (!words.is_empty()).then_some(Row { at, words })
        })
    }
}

/// A line of a format that has no brackets.
pub(super) struct Row {
    pub(super) at: Range<usize>,
    pub(super) words: Vec<String>,
}

pub(super) fn is_space(c: char) -> bool {
    c == GONE || c.is_ascii_whitespace()
}

pub(super) fn trimmed(code: &str) -> &str {
    code.trim_matches(is_space)
}

/// Whether `code` starts with a name and `=` or `:=`.
pub(super) fn starts_definition(code: &str) -> bool {
    let rest = code.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_' || c == GONE);
    let sign = rest.trim_start_matches([' ', '\t', GONE]);
    code.starts_with(char::is_alphabetic) && (sign.starts_with('=') || sign.starts_with(":="))
}

/// Whether a session's last output is its group, and not a centre, an orbit or the like.
fn shows_the_group(input: &str, printed: &str, has_heading: bool) -> bool {
    let mut lines = input.lines().map(trimmed).filter(|line| !line.is_empty());
    let Some(last) = lines.next_back() else { return has_heading };
    let is_name = last.trim_end_matches(';').chars().all(char::is_alphanumeric);
    let is_group = has_heading || printed.contains("Group");
    ASKS_GENERATORS.iter().any(|name| last.contains(name))
        || (is_group && (is_name || lines.next().is_none()))
}

fn as_text(code: &[u8]) -> &str {
    std::str::from_utf8(code).expect("only whole characters are replaced")
}

fn lines(code: &str) -> impl Iterator<Item = Range<usize>> {
    code.split('\n').scan(0, |next, line| {
        let at = *next..*next + line.len();
        *next = at.end + 1;
        Some(at)
    })
}

/// Calls `edit` on each line in turn, with its offset.
fn edit_lines(code: &mut [u8], mut edit: impl FnMut(usize, &mut [u8])) {
    let mut offset = 0;
    for line in code.split_mut(|&byte| byte == b'\n') {
        edit(offset, line);
        offset += line.len() + 1;
    }
}

fn blank(code: &mut [u8]) {
    code.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = GONE_BYTE);
}

/// The text in plain characters, each padded to the length of the one that it stands for.
fn folded(source: &str) -> Vec<u8> {
    let mut code = String::with_capacity(source.len());
    for (at, c) in source.char_indices() {
        match c {
            GONE => code.push('\u{1}'),
            '\r' if source[at + 1..].starts_with('\n') => {}
            '⟨' => code.push('<'),
            '⟩' => code.push('>'),
            _ => code.extend(text::fold(c)),
        }
        code.extend(std::iter::repeat_n(GONE, at + c.len_utf8() - code.len()));
    }
    code.into_bytes()
}

fn blank_comments(source: &str, code: &mut [u8]) -> Result<()> {
    for start in 0..code.len() {
        let Some([open, close]) =
            COMMENTS.iter().find(|[open, _]| code[start..].starts_with(open.as_bytes()))
        else {
            continue;
        };
        if text::is_cell_error(&code[start..]) {
            return Err(Error::at(
                source,
                start..start + 1,
                "this is a spreadsheet’s error",
                "Mend the cell.",
            ));
        }
        let inside = start + open.len();
        let end = match code[inside..].windows(close.len()).position(|mark| mark == close.as_bytes()) {
            Some(length) => inside + length + close.len(),
            None if *close == "\n" => code.len(),
            None => {
                return Err(Error::at(
                    source,
                    start..start,
                    "this comment is not closed",
                    format!("Add “{close}”."),
                ));
            }
        };
        blank(&mut code[start..end]);
        code[start] = b' ';
    }
    Ok(())
}

fn replace_markup(code: &mut [u8]) {
    for start in 0..code.len() {
        if b"\\{@".contains(&code[start])
            && let Some([mark, plain]) =
                MARKUP.iter().find(|[mark, _]| code[start..].starts_with(mark.as_bytes()))
        {
            blank(&mut code[start..start + mark.len()]);
            code[start] = plain.as_bytes()[0];
        }
    }
}

/// A row of images from a spreadsheet that parts its cells by “;”, as in `2;1;3`.
fn is_row_with_semicolons(line: &str) -> bool {
    let mut cells =
        line.split(';').map(|cell| trimmed(cell).trim_matches('"')).filter(|cell| !cell.is_empty());
    cells.clone().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()))
        && cells.clone().count() > 1
        && cells.any(|cell| cell.len() == 1)
}

/// The length of the prompt that `line` starts with, with the spaces before it and one after.
fn prompt(line: &str, prompts: &[&str]) -> Option<usize> {
    let start = line.trim_start_matches(is_space);
    let rest = prompts.iter().find_map(|prompt| {
        let (before, after) = prompt.split_once('#').unwrap_or((prompt, ""));
        let rest = start.strip_prefix(before)?;
        rest.trim_start_matches(|c: char| c.is_ascii_digit() && !after.is_empty()).strip_prefix(after)
    })?;
    Some(line.len() - rest.strip_prefix(' ').unwrap_or(rest).len())
}

/// Blanks Markdown's fences, the labels of output, and Magma's heading. Under that heading, a line that is
/// indented further than the first goes on from the one above.
fn blank_labels(code: &mut [u8]) {
    let mut is_under_heading = false;
    let mut first_indent = None;
    let mut joins = Vec::new();
    edit_lines(code, |offset, line| {
        let text = as_text(line);
        let content = trimmed(text);
        let is_fence = ["```", "~~~"].iter().any(|fence| {
            content.strip_prefix(fence).is_some_and(|tag| tag.chars().all(|c| c.is_alphabetic() || c == '`'))
        });
        if content.contains(MAGMA_HEADING) {
            (is_under_heading, first_indent) = (true, None);
            blank(line);
        } else if is_fence || (is_under_heading && content.starts_with("Order = ")) {
            blank(line);
        } else if let Some(length) = prompt(text, OUTPUT_LABELS) {
            blank(&mut line[..length]);
        } else if is_row_with_semicolons(content) {
            line.iter_mut().filter(|byte| **byte == b';').for_each(|byte| *byte = b',');
        } else if is_under_heading && content.starts_with('(') {
            let indent = text.chars().take_while(|&c| is_space(c)).filter(|&c| c != GONE).count();
            if indent > *first_indent.get_or_insert(indent) {
                joins.push(offset - 1);
            }
        }
    });
    joins.into_iter().for_each(|line_end| code[line_end] = b' ');
}

/// Leaves a session's input in `code`, and returns what it printed after the last of that.
fn take_output(code: &mut [u8]) -> Vec<u8> {
    let mut output = code.to_vec();
    let mut input_end = 0;
    let mut open_brackets = 0_usize;
    let mut is_assigning = false;
    let mut is_continued = false;
    edit_lines(code, |offset, line| {
        let prompt = prompt(as_text(line), PROMPTS).or_else(|| prompt(as_text(line), LESSER_PROMPTS));
        blank(&mut line[..prompt.unwrap_or(0)]);
        let text = trimmed(as_text(line));
        // A copy may lose the prompts of all lines but the first.
        let is_typed = text.contains(":=") || text.ends_with(';') || starts_definition(text);
        if prompt.is_none() && !is_typed && open_brackets == 0 && !is_assigning && !is_continued {
            return blank(line);
        }
        open_brackets += text.matches(['(', '[', '{']).count();
        open_brackets = open_brackets.saturating_sub(text.matches([')', ']', '}']).count());
        is_assigning = (is_assigning || text.contains(":=")) && !text.ends_with(';');
        is_continued = text.ends_with('\\');
        if !text.is_empty() {
            input_end = offset + line.len();
        }
        blank(&mut output[offset..offset + line.len()]);
    });
    blank(&mut output[..input_end]);
    output
}

/// Joins each line that ends with a backslash to the next, as GAP does even inside a number.
fn finished(mut code: Vec<u8>) -> String {
    for start in 0..code.len() {
        if code[start] == b'\\' {
            let gap = code[start + 1..].iter().take_while(|byte| b" \0".contains(byte)).count();
            if code.get(start + 1 + gap) == Some(&b'\n') {
                code[start..=start + 1 + gap].fill(GONE_BYTE);
            }
        }
    }
    as_text(&code).to_owned()
}
