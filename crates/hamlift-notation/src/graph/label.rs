//! What vertices are called. A label is text, and is a number only if nothing is lost by that.

use std::{
    borrow::{Borrow, Cow},
    fmt,
};

use hamlift_base::text::fold;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A vertex as its input calls it. The labels of one graph are all numbers or all names.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Label {
    /// A number below 2⁵³, written in digits with no leading zero.
    Number(u64),
    /// Anything else.
    Name(String),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// The number that prints as `word`, if JSON can hold it exactly.
#[inline]
pub(super) fn plain_number(word: &str) -> Option<u64> {
    let digits = word.as_bytes();
    if !(1..=16).contains(&digits.len()) || digits[0] == b'0' && digits.len() > 1 {
        return None;
    }
    let append =
        |number: u64, digit: &u8| digit.is_ascii_digit().then(|| 10 * number + u64::from(digit - b'0'));
    digits.iter().try_fold(0, append).filter(|&number| number < 1 << 53)
}

/// Equal for names that a reader cannot tell apart: both of Unicode's spellings of é, or `(0,1)` and `(0, 1)`.
pub(super) fn likeness(name: &str) -> Cow<'_, str> {
    let is_tuple = name.starts_with(['(', '[', '{']) && name.contains(',');
    if name.is_ascii() && !is_tuple {
        return name.into();
    }
    name.nfc().filter_map(fold).filter(|c| !(is_tuple && c.is_whitespace())).collect()
}

/// The labels of a graph's vertices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Labels {
    /// Consecutive numbers from this one.
    From(u64),
    Numbers(Listed<u64>),
    Names(Listed<String>),
}

/// A label for each vertex, and the way back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Listed<T> {
    pub(super) labels: Vec<T>,
    /// The vertices in the order of their labels.
    pub(super) sorted: Vec<u32>,
}

impl<T: Ord> Listed<T> {
    fn new(labels: Vec<T>) -> Self {
        let mut sorted: Vec<u32> = (0..labels.len() as u32).collect();
        sorted.sort_unstable_by_key(|&vertex| &labels[vertex as usize]);
        Self { labels, sorted }
    }

    fn find<Q: Ord + ?Sized>(&self, label: &Q) -> Option<usize>
    where
        T: Borrow<Q>,
    {
        let place = self.sorted.binary_search_by_key(&label, |&vertex| self.labels[vertex as usize].borrow());
        Some(self.sorted[place.ok()?] as usize)
    }
}

impl Labels {
    pub(super) fn of_numbers(numbers: Vec<u64>) -> Self {
        match numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b)) {
            true => Self::From(numbers.first().copied().unwrap_or(0)),
            false => Self::Numbers(Listed::new(numbers)),
        }
    }

    pub(super) fn of_names(names: Vec<String>) -> Self {
        Self::Names(Listed::new(names))
    }

    pub(super) fn get(&self, vertex: usize) -> Label {
        match self {
            Self::From(first) => Label::Number(first + vertex as u64),
            Self::Numbers(numbers) => Label::Number(numbers.labels[vertex]),
            Self::Names(names) => Label::Name(names.labels[vertex].clone()),
        }
    }

    /// The vertex, among so many, whose label prints as `text`.
    pub(super) fn find(&self, text: &str, vertices: usize) -> Option<usize> {
        match self {
            Self::From(first) => {
                let index = plain_number(text)?.checked_sub(*first)?;
                (index < vertices as u64).then_some(index as usize)
            }
            Self::Numbers(numbers) => numbers.find(&plain_number(text)?),
            Self::Names(names) => names.find(text),
        }
    }
}
