//! A word laid on a space, with what is needed to reach any of its moves without walking there.

use std::borrow::Cow;

use hamlift_kernel::{Effect, Levels, Multiplier, Shape, Tower};

use super::cover::product_for_ever;
use crate::{Control, Count, Error, Result, Space, State, Symmetry, Word};

/// A word that can be walked is proved level by level too, for show, if it writes no more letters than this.
const SHOWN: usize = 1 << 16;

/// A word's walk from the start. Once it is made, a [`state`](Self::state) or a [`locate`](Self::locate) on a
/// nested word costs a binary search and a product for each line.
///
/// ```
/// use hamlift::{Control, GroupOptions, Route, Space, Word};
///
/// let cube = Space::cayley(&"hypercube:3".parse()?, GroupOptions::default())?;
/// let word = Word::parse("w0 = a b a b; w1 = w0[:3] c w0[:3]' c", cube.alphabet())?;
/// let control = &mut Control::new();
/// let route = Route::new(&cube, &word, control)?;
/// let state = route.state(&5.into(), control)?.expect("a group has no illegal moves");
/// assert_eq!(route.locate(&state, control)?.remaining, Some(3.into()));
/// # Ok::<(), hamlift::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Route<'a> {
    pub(crate) space: Cow<'a, Space>,
    pub(crate) word: Cow<'a, Word>,
    pub(crate) tally: Vec<Count>,
    pub(crate) period: Count,
    /// The product of one period, if it can be repeated for ever.
    pub(crate) product: Option<Symmetry>,
    /// Where the word ends, or how many of its moves are legal.
    pub(crate) end: Effect,
    /// The lines of a nested word, and the proof of as much of it as they prove.
    pub(crate) nested: Option<Levels>,
}

impl<'a> Route<'a> {
    /// Lays `word` on `space`, in time that follows the length of its text.
    pub fn new(space: &'a Space, word: &'a Word, control: &mut Control) -> Result<Self> {
        Self::lay(Cow::Borrowed(space), Cow::Borrowed(word), control)
    }

    /// As [`new`](Self::new), for a route that is kept.
    pub fn owning(space: Space, word: Word, control: &mut Control) -> Result<Self> {
        Self::lay(Cow::Owned(space), Cow::Owned(word), control)
    }

    fn lay(space: Cow<'a, Space>, word: Cow<'a, Word>, control: &mut Control) -> Result<Self> {
        let tally = word.tally();
        let period = word.period(&tally, control)?;
        let end = Ok(space.start());
        let mut route = Self { space, word, tally, period, product: None, end, nested: None };
        let is_shown = route.word.stored.len() <= SHOWN && *route.moves() <= route.space.states();
        if (is_shown || !route.is_walked())
            && let Some(tower) = Tower::new(&route.space, &route.word, control)?
        {
            route.nested = Some(Levels::longest(&route.space, tower, !route.is_walked(), control)?);
        }
        let first_period = route.effect(&route.period, control)?;
        if let Ok(end) = &first_period {
            route.product = product_for_ever(&route.space, &route.word, &route.period, end, control)?;
        }
        route.end = match &route.product {
            _ if route.period == *route.moves() => first_period,
            Some(product) => {
                let periods = route.moves() / &route.period;
                Ok(route.space.act(&product.pow(periods), &route.space.start()))
            }
            None => route.effect(route.moves(), control)?,
        };
        Ok(route)
    }

    /// The space.
    pub fn space(&self) -> &Space {
        &self.space
    }

    /// The word.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The lines of a nested word, and the proof of as much of it as they prove.
    #[doc(hidden)]
    pub fn nested(&self) -> Option<&Levels> {
        self.nested.as_ref()
    }

    /// What the proof saw of each line that it proved.
    #[doc(hidden)]
    pub fn levels(&self) -> Vec<crate::Level> {
        self.nested.as_ref().map_or_else(Vec::new, |proof| super::levels_of(&self.space, proof))
    }

    pub(crate) fn moves(&self) -> &Count {
        self.word.moves()
    }

    /// The number of moves before the first illegal one, or all of them.
    pub fn legal(&self) -> &Count {
        self.end.as_ref().err().unwrap_or(self.moves())
    }

    /// Whether one period is short enough to be walked as a matter of course.
    pub fn is_walked(&self) -> bool {
        self.word.can_walk(&self.period)
    }

    /// The state after the first `moves` moves, or `None` if one of them is illegal. It is an error if the word
    /// has fewer.
    pub fn state(&self, moves: &Count, control: &mut Control) -> Result<Option<State>> {
        if moves > self.moves() {
            return Err(Error::Invalid(format!(
                "there is no move {moves:#}: the word has {:#}",
                self.moves()
            )));
        }
        Ok(self.effect(moves, control)?.ok())
    }

    fn effect(&self, moves: &Count, control: &mut Control) -> Result<Effect> {
        match self.nested.as_ref().map(Levels::tower) {
            Some(tower) if moves <= tower.placed() => Ok(Ok(tower.state(&self.space, moves))),
            _ => Multiplier::new(&self.space, &self.word).prefix(moves, control),
        }
    }

    /// The period, `times` over, as a power that the kernel can see.
    pub(super) fn periods(&self, times: &Count) -> Result<Word> {
        let mut period = self.word.with_root(self.word.evident_root(self.word.root));
        if *period.moves() != self.period {
            // The kernel would take a slice for the beginning of a longer period.
            let letters = period.letters().take(self.period.at_most(u64::MAX) as usize);
            period = Word::of_letters(letters.collect(), self.space.alphabet())?;
        }
        period.repeated(times)
    }

    /// If the word is the start of a repeated word with a shorter period, as `(c^15)[:-1]` is: that word.
    pub(crate) fn uncut(&self, control: &mut Control) -> Result<Option<Route<'_>>> {
        let Shape::Slice(whole, skipped) = self.word.shape(self.word.root) else {
            return Ok(None);
        };
        if !skipped.is_zero() || !matches!(self.word.shape(whole), Shape::Power(_)) {
            return Ok(None);
        }
        let route = Route::lay(Cow::Borrowed(self.space()), Cow::Owned(self.word.with_root(whole)), control)?;
        Ok((route.product.is_some() && route.is_walked() && route.period < self.period).then_some(route))
    }
}
