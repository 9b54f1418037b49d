//! The counts in a word: exponents, and the ends of slices.

use hamlift_base::{Count, Error, text};

use super::lex::{Parsed, fault};

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// A whole number of any size, as the bytes of the text that hold its digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Integer {
    pub(super) negative: bool,
    pub(super) digits: [u32; 2],
}

impl Integer {
    /// Its absolute value.
    pub(super) fn size(self, text: &str) -> Parsed<Count> {
        let at = self.digits[0] as usize..self.digits[1] as usize;
        let digits = text[at.clone()].chars().filter_map(text::fold);
        let digits = digits.filter_map(|c| c.to_digit(10).or_else(|| superscript(c)));
        if at.len() < 20 {
            return Ok(digits.fold(0, |value, digit| 10 * value + u64::from(digit)).into());
        }
        let digits: String = digits.filter_map(|digit| char::from_digit(digit, 10)).collect();
        digits.parse().or_else(|error: Error| fault(&at, error.to_string(), "Use smaller counts."))
    }
}

pub(super) fn superscript(c: char) -> Option<u32> {
    (0..).zip(SUPERSCRIPTS).find(|&(_, own)| own == c).map(|(digit, _)| digit)
}
