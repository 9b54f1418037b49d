//! Reads the look in each cell: a start, or a state of a puzzle whose pieces need not all differ.

use std::ops::Range;

use hamlift_base::{Error, Result, text};
use hamlift_kernel::Point;

const MAX_BYTES: usize = 1 << 20;

/// What has a look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    /// A cell of a board, one of which has the blank.
    Cell,
    /// A point of a group.
    Point,
}

struct Label {
    text: String,
    at: Range<usize>,
}

/// `count` numbers, parted by spaces, commas, slashes or brackets, or as single digits side by side.
pub(super) fn read(source: &str, count: usize, holder: Holder) -> Result<Vec<Point>> {
    if source.len() > MAX_BYTES {
        return Err(Error::Limit("the position is past the limit of 1 MiB".into()));
    }
    let parted = labels(source, false);
    let labels = Some(labels(source, true)).filter(|digits| parted.len() < count && digits.len() == count);
    // In `1 2/10 0`, a label too few must not pass for digits side by side.
    let labels = labels.filter(|_| parted.iter().all(|label| label.text.len() > 1)).unwrap_or(parted);
    let look = |Label { text, at }: &Label| {
        match text.as_str() {
        "_" | "." | "*" | "-" | "x" | "X" if holder == Holder::Cell => Ok(0),
        _ => text.parse().map_err(|_| {
            let hint = "Write a number from 0 to 65535 for each piece, and the same number for pieces that look alike.";
            Error::at(source, at.clone(), format!("“{text:.40}” is not a label"), hint)
        }),
    }
    };
    let looks: Vec<Point> = labels.iter().map(look).collect::<Result<_>>()?;
    let noun = if holder == Holder::Cell { "cell" } else { "point" };
    if looks.len() != count {
        let at = labels
            .get(count)
            .map_or(source.trim_end().len()..source.trim_end().len(), |extra| extra.at.clone());
        let message = format!(
            "{} for {}",
            text::counted(looks.len() as u64, "label"),
            text::counted(count as u64, noun)
        );
        return Err(Error::at(source, at, message, format!("Give one for each {noun}.")));
    }
    let mut blanks = labels.iter().zip(&looks).filter(|&(_, &look)| look == 0 && holder == Holder::Cell);
    match (blanks.next(), blanks.next()) {
        (None, _) if holder == Holder::Cell => {
            Err(Error::at(source, 0..source.len(), "there is no blank", "Write 0 for it."))
        }
        (_, Some((second, _))) => Err(Error::at(
            source,
            second.at.clone(),
            "this is a second blank",
            "A board has one. Give this tile a number.",
        )),
        _ => Ok(looks),
    }
}

/// The stretches between separators, or with `singly` each of their characters.
fn labels(source: &str, singly: bool) -> Vec<Label> {
    let (mut labels, mut is_open): (Vec<Label>, bool) = (Vec::new(), false);
    for (index, written) in source.char_indices() {
        let Some(c) = text::fold(written) else { continue };
        let (end, is_part) = (index + written.len_utf8(), !" \t\n,;/|()[]{}\"'".contains(c));
        match labels.last_mut() {
            _ if !is_part => {}
            Some(label) if is_open && !singly => {
                label.text.push(c);
                label.at.end = end;
            }
            _ => labels.push(Label { text: c.into(), at: index..end }),
        }
        is_open = is_part;
    }
    labels
}

impl super::Space {
    /// Reads the look in each cell, or at each point. They need not be those of a state.
    pub fn read_looks(&self, source: &str) -> Result<Vec<Point>> {
        read(
            source,
            self.description().start().len(),
            if self.is_board() { Holder::Cell } else { Holder::Point },
        )
    }
}
