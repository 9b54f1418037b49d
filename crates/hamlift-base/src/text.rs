//! Text as people bring it: its size, and look-alike characters. Every reader starts here.

use crate::{Error, Result};

/// The longest text that any reader takes: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Refuses a text of more than [`MAX_TEXT_BYTES`].
pub fn check_size(bytes: usize) -> Result<()> {
    check_size_within("text", bytes, MAX_TEXT_BYTES)
}

/// Refuses the text that is called `name`, if it has more than `limit` bytes.
pub fn check_size_within(name: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit {
        return Err(Error::Limit(format!("the {name} is longer than the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}

/// The plain character that `c` stands for, or `None` if it is invisible.
///
/// Every line end becomes `\n` and every space but the tab becomes ` `. NFKC would do part of this,
/// but it turns `R²` into `R2` and `2²` into `22`, and its tables would fill much of the page's budget.
pub fn fold(c: char) -> Option<char> {
    let from = |first: u8, offset: u32| char::from(first + offset as u8);
    let code = u32::from(c);
    Some(match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='\u{7f}' => c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '‘' | '’' | '′' | 'ʹ' | 'ʼ' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        '\u{ff01}'..='\u{ff5e}' => from(b'!', code - 0xff01),
        // Mathematical letters come in runs of A–Z, a–z, and digits in runs of ten.
        '\u{1d400}'..='\u{1d6a3}' => match (code - 0x1d400) % 52 {
            upper @ 0..26 => from(b'A', upper),
            lower => from(b'a', lower - 26),
        },
        '\u{1d7ce}'..='\u{1d7ff}' => from(b'0', (code - 0x1d7ce) % 10),
        'ℎ' => 'h',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Whether `text` starts with what a spreadsheet writes in a faulty cell, which must not pass for a comment.
pub fn is_cell_error(text: &[u8]) -> bool {
    let errors = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?", "#NULL!"];
    errors.iter().any(|error| text.starts_with(error.as_bytes()))
}

/// A character as an error message shows it.
pub fn quoted(c: char) -> String {
    if c.is_ascii_graphic() {
        format!("“{c}”")
    } else if c.is_control() || c.is_whitespace() {
        format!("U+{:04X}", u32::from(c))
    } else {
        format!("“{c}” (U+{:04X})", u32::from(c))
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, or `1,200 moves`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `text` as it may stand in XML or SVG, between tags or double quotes. XML has no control characters, so one
/// is shown by Unicode's picture of it.
pub fn escape_xml(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\t' | '\n' | '\r' => escaped += &format!("&#{};", u32::from(c)),
            '\0'..' ' => escaped.extend(char::from_u32(0x2400 + u32::from(c))),
            '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(c),
        }
    }
    escaped
}
