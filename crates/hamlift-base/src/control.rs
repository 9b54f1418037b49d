//! Progress, cancellation and the memory limit of long work.

use serde::Serialize;

use crate::{Count, Error, Result};

/// How far a piece of work has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in words for people.
    pub stage: &'static str,
    /// Units of this stage that are done.
    pub done: u64,
    /// Units in all, or 0 when that is not known.
    pub total: u64,
    /// A level of the tower that has just been finished. It replaces any earlier one of the same or a
    /// higher index.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub level: Option<LevelProgress>,
    /// There is an answer already, of `done` bytes. Stopping now gives it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub shortening: bool,
}

impl Progress {
    #[doc(hidden)]
    pub fn new(stage: &'static str, done: u64, total: u64) -> Self {
        Self { stage, done, total, level: None, shortening: false }
    }
}

/// A finished level of the tower.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelProgress {
    /// From 0.
    pub index: usize,
    /// The levels that the whole tower will have.
    pub levels: usize,
    /// How many times longer it is than the level below; for the first, its length.
    pub sheets: usize,
    /// The cycles that the level below lifted to, and that were spliced into this one.
    pub cycles: usize,
    /// The length of its line of text.
    pub bytes: usize,
}

/// The caller's hold on long work.
///
/// The crate has no clock, so that one seed gives one answer everywhere: a time limit is a callback
/// that returns `false` once the time is up.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let control = hamlift_base::Control::new().memory_limit(200 << 20).on_progress(|_| Instant::now() < deadline);
/// ```
pub struct Control<'a> {
    memory: u64,
    report: Option<Box<dyn FnMut(Progress) -> bool + 'a>>,
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Control<'a> {
    /// The memory limit unless another is set, in bytes. It leaves room for the input under 1 GB.
    pub const DEFAULT_MEMORY: u64 = 700 << 20;

    /// No callback, and the default memory limit.
    pub fn new() -> Self {
        Self { memory: Self::DEFAULT_MEMORY, report: None }
    }

    /// Refuses work that is estimated to need more than `bytes`.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.memory = bytes.min(isize::MAX as u64);
        self
    }

    /// Calls `report` every few milliseconds of work. The work stops when it returns `false`.
    #[must_use]
    pub fn on_progress(mut self, report: impl FnMut(Progress) -> bool + 'a) -> Self {
        self.report = Some(Box::new(report));
        self
    }

    /// Also stops the work once it has been [`shortening`](Progress::shortening) for `seconds` by `clock`.
    /// It comes after [`on_progress`](Self::on_progress), which would replace it.
    #[must_use]
    pub fn shorten_for(mut self, seconds: f64, clock: impl Fn() -> f64 + 'a) -> Self {
        let (mut report, mut deadline) = (self.report.take(), None);
        self.on_progress(move |progress| {
            report.as_mut().is_none_or(|report| report(progress))
                && (!progress.shortening || *deadline.get_or_insert_with(|| clock() + seconds) > clock())
        })
    }

    /// Reports now, and fails with [`Error::Stopped`] if the caller has had enough.
    #[doc(hidden)]
    pub fn report(&mut self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        self.tell(Progress::new(stage, done, total))
    }

    /// As [`report`](Self::report), with every field.
    #[doc(hidden)]
    pub fn tell(&mut self, progress: Progress) -> Result<()> {
        let go_on = self.report.as_mut().is_none_or(|report| report(progress));
        if go_on { Ok(()) } else { Err(Error::Stopped) }
    }

    /// Reports for one value of `done` in 16,384, so it can sit in a hot loop.
    #[inline]
    #[doc(hidden)]
    pub fn tick(&mut self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if done & 0x3fff == 0x3fff { self.report(stage, done, total) } else { Ok(()) }
    }

    /// The memory limit, in bytes.
    #[doc(hidden)]
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// Whether `bytes` are within the memory limit.
    #[doc(hidden)]
    pub fn fits(&self, bytes: u64) -> bool {
        bytes <= self.memory
    }

    /// Fails with [`Error::Memory`] unless `bytes` fit.
    #[doc(hidden)]
    pub fn reserve(&self, bytes: u64, what: impl FnOnce() -> String) -> Result<()> {
        if self.fits(bytes) {
            Ok(())
        } else {
            Err(Error::Memory { what: what(), needed: bytes, limit: self.memory })
        }
    }

    /// `items` as a machine word, unless they do not fit at `bytes` each, which must be at least 1.
    #[doc(hidden)]
    pub fn reserve_each(&self, items: &Count, bytes: u64, what: impl FnOnce() -> String) -> Result<u64> {
        debug_assert!(bytes > 0);
        // The error's `needed` is a word, whose greatest value stands for all beyond.
        self.reserve((items * bytes).to_u64().unwrap_or(u64::MAX), what)?;
        Ok(items.to_u64().expect("they take fewer bytes than the limit"))
    }
}
