//! Changes to a word's text that the page makes for the reader.

use std::cmp::Ordering;

use hamlift::{Alphabet, Control, Count, Direction, Error, Letter, Result, Word};
use hamlift_kernel::Multiplier;
use serde::Serialize;

use super::Scene;

/// A word as plain moves, or `compact`ly with its repeats as powers.
pub fn spell(word: &Word, alphabet: &Alphabet, compact: bool) -> Result<String> {
    let period =
        if compact { word.period(&word.tally(), &mut Control::new())? } else { word.moves().clone() };
    let Some(written) = period.to_usize().filter(|&moves| moves <= hamlift::MAX_TEXT_BYTES) else {
        return Err(Error::Limit(format!("{period:#} moves are past the limit of 64 MiB for a word's text")));
    };
    let letters: Vec<Letter> = word.letters().take(written).collect();
    Ok(match compact {
        false => alphabet.spell(&letters),
        true if period == *word.moves() => alphabet.spell_compactly(&letters),
        true => format!("({})^{}", alphabet.spell_compactly(&letters), word.moves() / &period),
    })
}

/// A longer beginning of a word is written as a slice, and not spelled out.
const MAX_SPELLED: u64 = 2000;

/// What a move does to the word that it is made in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MoveEffect {
    /// It is the word's own next move.
    Follows,
    /// It comes after the last.
    Extends,
    /// It takes the place of all that came next.
    Branches,
}

/// The result of [`Scene::make_move`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MoveMade {
    /// The word's text afterwards.
    pub text: String,
    /// How it has changed.
    pub effect: MoveEffect,
}

impl Scene {
    /// Makes a move after `at` of those that are played, or after the whole word. `text` is what this scene was
    /// read from, and `name` a letter or, on a board, an arrow's direction such as `Left`. Returns `None` if
    /// there is no such move there.
    pub fn make_move(&self, text: &str, name: &str, at: Option<Count>) -> Option<MoveMade> {
        let (space, moves) = (&self.space, self.route.word().moves());
        let at = &at.map_or_else(|| moves.clone(), |at| at.min(self.summary.length.clone()));
        let named = self.letter_named(name)?;
        let arrival = space.step(&self.state_after(at)?, named)?;
        let letter = space.move_for(named)?;
        if at < moves && self.letters_from(at).next().and_then(|next| space.move_for(next)) == Some(letter) {
            return Some(MoveMade { text: text.into(), effect: MoveEffect::Follows });
        }
        // A text may end in a comment, a full stop or a definition, or may define the letter as a name.
        let is_right = |text: &String| {
            Word::parse(text, space.alphabet()).is_ok_and(|word| {
                let end = || Multiplier::new(space, &word).prefix(word.moves(), &mut Control::new());
                *word.moves() == at + 1
                    && word.letters_after(at).next() == Some(letter)
                    && end().is_ok_and(|end| end.as_ref() == Ok(&arrival))
            })
        };
        let name = space.alphabet().name(letter);
        let gap = if at.is_zero() { "" } else { space.alphabet().separator() };
        let endings = [format!("{gap}{name}"), format!("\n{name}")];
        let beginnings = self.beginnings(text.trim_end(), at);
        let mut texts =
            beginnings.flat_map(|before| endings.each_ref().map(|ending| format!("{before}{ending}")));
        let effect = if at < moves { MoveEffect::Branches } else { MoveEffect::Extends };
        Some(MoveMade { text: texts.find(is_right)?, effect })
    }

    fn letter_named(&self, name: &str) -> Option<Letter> {
        let arrow = ["Left", "Right", "Up", "Down"].iter().position(|&arrow| arrow == name);
        let arrow = arrow.filter(|_| self.space.shape().is_some());
        arrow.map(|i| Direction::ALL[i].into()).or_else(|| self.space.alphabet().letter(name))
    }

    /// Texts that may say the first `at` moves that are played, those nearest to `text` first.
    /// None leaves out a part of it that could not be read.
    fn beginnings(&self, text: &str, at: &Count) -> impl Iterator<Item = String> {
        let moves = self.route.word().moves();
        let first = move |word: &str| match at.cmp(moves) {
            Ordering::Equal => word.to_owned(),
            Ordering::Less => format!("({word})[:{at}]"),
            Ordering::Greater => format!("(({word})^{})[:{at}]", (at - 1) / moves + 1),
        };
        let (definitions, last) = text.split_at(text.rfind(['\n', ';']).map_or(0, |end| end + 1));
        let sliced = match last.split_once('=') {
            Some((name, _)) => format!("{text}\n{}", first(name.trim())),
            None => format!("{definitions}{}", first(last.trim())),
        };
        let readable = self.summary.fault.is_none();
        let spelled = at.to_u64().filter(|&at| readable && at <= MAX_SPELLED).map(|at| {
            let letters: Vec<Letter> = self.letters_from(&Count::ZERO).take(at as usize).collect();
            self.space.alphabet().spell(&letters)
        });
        let rewritten =
            std::iter::once_with(move || Some(first(&self.spell(true).ok().filter(|_| readable)?)));
        [(at == moves).then(|| text.to_owned()), spelled, Some(sliced)].into_iter().chain(rewritten).flatten()
    }

    /// The word as plain moves, or `compact`ly with its repeats as powers.
    pub fn spell(&self, compact: bool) -> Result<String> {
        spell(self.route.word(), self.space.alphabet(), compact)
    }
}
