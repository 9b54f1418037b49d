//! An error, with the text that it is about.

use std::fmt;

use crate::{Error, SyntaxError};

/// An excerpt shows this many characters before a fault, and as many after.
const CONTEXT: usize = 30;

/// Why a request has no answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong.
    pub error: Error,
    /// The text that is at fault, such as `word` or `group`.
    pub text: Option<&'static str>,
    /// The faulty line of that text, and a line of marks under the fault.
    pub excerpt: Option<String>,
}

impl Refusal {
    /// Says that an error is about `text`, which is called `name`.
    pub fn in_text(name: &'static str, text: &str) -> impl Fn(Error) -> Self {
        move |error| {
            let refusal = Self::in_stream(name, error);
            Self { excerpt: refusal.fault().map(|fault| excerpt(fault, text)), ..refusal }
        }
    }

    /// Says that an error is about a text that is no longer at hand.
    pub(super) fn in_stream(name: &'static str, error: Error) -> Self {
        Self { text: (error != Error::Stopped).then_some(name), error, excerpt: None }
    }

    pub(super) fn invalid(message: impl Into<String>) -> Self {
        Error::Invalid(message.into()).into()
    }

    /// The place, if a text could not be read.
    pub fn fault(&self) -> Option<&SyntaxError> {
        if let Error::Syntax(fault) = &self.error { Some(fault) } else { None }
    }

    /// `syntax`, `invalid`, `limit`, `memory` or `stopped`.
    pub fn kind(&self) -> &'static str {
        match self.error {
            Error::Syntax(_) => "syntax",
            Error::Limit(_) => "limit",
            Error::Memory { .. } => "memory",
            Error::Stopped => "stopped",
            _ => "invalid",
        }
    }
}

fn excerpt(fault: &SyntaxError, text: &str) -> String {
    let skipped = fault.column.saturating_sub(CONTEXT + 1);
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    let line = lines.nth(fault.line - 1).unwrap_or_default().trim_start_matches('\u{feff}');
    let shown: String = line
        .chars()
        .skip(skipped)
        .take(2 * CONTEXT + 1)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let indent = " ".repeat(fault.column - 1 - skipped);
    let marks = "^".repeat((fault.end - fault.start).clamp(1, CONTEXT));
    format!("  {shown}\n  {indent}{marks}")
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, text: None, excerpt: None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text {
            // Other messages quote what they refuse, but a line and a column could be in any text.
            Some(name) if self.fault().is_some() || name == "goal" => {
                let kind = if matches!(name, "from" | "to") { "option " } else { "" };
                write!(f, "in the {kind}{}, {}", name.replace('_', " "), self.error)
            }
            _ => self.error.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}
