//! The one error type.

use std::ops::Range;

use serde::Serialize;

/// The result of anything here that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a request has no answer. A mathematical "no" is an answer, never an error.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text that cannot be read, with the place.
    #[error(transparent)]
    Syntax(Box<SyntaxError>),
    /// Input that was read but makes no sense, such as a subgroup that does not act.
    #[error("{0}")]
    Invalid(String),
    /// Input past one of the fixed limits.
    #[error("{0}")]
    Limit(String),
    /// Work that would not fit in the [`Control`](crate::Control)'s memory limit.
    #[error("{what} needs about {} MB of memory, and the limit is {} MB", megabytes(*needed), megabytes(*limit))]
    Memory {
        /// What was asked for.
        what: String,
        /// The estimate, in bytes; `u64::MAX` stands for anything larger.
        needed: u64,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The progress callback asked to stop.
    #[error("stopped before the end")]
    Stopped,
}

fn megabytes(bytes: u64) -> String {
    if bytes == u64::MAX { "10¹³ or more".into() } else { crate::text::grouped(bytes.div_ceil(1 << 20)) }
}

/// A fault in a text: where it is, what it is, and what to try.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TextFault"))]
#[error("line {line}, column {column}: {message}. {hint}")]
#[non_exhaustive]
pub struct SyntaxError {
    /// What is wrong, as a phrase without a full stop.
    pub message: String,
    /// What to try, as a sentence.
    pub hint: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// Where the fault starts, in UTF-16 units as editors count.
    pub start: usize,
    /// Where it ends, likewise.
    pub end: usize,
}

impl Error {
    /// A syntax error at a byte range of `text`, which must lie on character boundaries.
    #[doc(hidden)]
    pub fn at(text: &str, at: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        let (mut line, mut column, mut start, mut previous) = (1, 1, 0, '\0');
        for c in text[..at.start].chars() {
            match c {
                '\n' if previous == '\r' => {}
                '\u{feff}' => {}
                _ if crate::text::fold(c) == Some('\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            start += c.len_utf16();
            previous = c;
        }
        let end = start + text[at].encode_utf16().count();
        Self::Syntax(Box::new(SyntaxError {
            message: message.into(),
            hint: hint.into(),
            line,
            column,
            start,
            end,
        }))
    }
}
