//! One item of a word: a move or a name, with its repeats, inverses and slices.

use std::ops::Range;

use hamlift_base::{Count, text};

use super::{Item, Parser, Tokens, within_limits};
use crate::word::{
    definitions::Stem,
    integer::Integer,
    lex::{Parsed, Token, fault},
};

/// Powers up to this long are written out, which is smaller than a node.
const INLINE_LEN: usize = 8;
const MAX_STORED: usize = 1 << 27;

impl<'a> Parser<'a, '_> {
    /// Takes a letter and its primes. The longest defined name wins; the primes left over are returned.
    #[inline]
    pub(super) fn name_or_move(
        &mut self,
        stem: Stem,
        tokens: &mut Tokens<'a>,
        depth: usize,
    ) -> Parsed<(Item, usize)> {
        let (at, mut primes) = (tokens.at.clone(), 0);
        tokens.advance()?;
        while tokens.token == Token::Prime {
            primes += 1;
            tokens.advance()?;
        }
        if let Some((name, index)) = self.names.longest(stem, primes) {
            self.descend(depth + 1, &at)?;
            let (part, nesting) = self.value(index, &at, depth + 1)?;
            self.descend(depth + 1 + nesting, &at)?;
            if primes > name.primes && stem == Stem::new(stem.letter) {
                self.inverted.insert(name);
            }
            return Ok((Item::Part(part), primes - name.primes));
        }
        let c = stem.letter;
        if stem != Stem::new(c) {
            return fault(&at, format!("{stem} is defined only with primes"), "Write them here too.");
        }
        match self.ascii.get(c as usize).copied().unwrap_or_else(|| self.alphabet.letter(&c.to_string())) {
            Some(letter) => Ok((self.store(letter, &at), primes)),
            None if self.is_turn(&at) => Ok((self.turn(&at, tokens)?, primes)),
            None if self.names.has_numbered()
                && tokens.at.start == at.end
                && matches!(tokens.token, Token::Power(_))
                && self.text[at.end..].starts_with(|c: char| c.is_ascii_digit()) =>
            {
                let at = at.start..tokens.at.end;
                let name = format!("{:.40}", &self.text[at.clone()]);
                fault(&at, format!("{name} is not defined"), format!("Add a line “{name} = …”."))
            }
            None => {
                fault(&at, format!("{} is not a move or a defined name", text::quoted(c)), self.hint_for(c))
            }
        }
    }

    /// Takes a stretch of place notation.
    pub(super) fn changes(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Item> {
        let (at, start) = (tokens.at.clone(), self.program.stored.len());
        for letter in self.alphabet.bells().expect("only bells have changes").read(self.text, &at)? {
            self.store(letter, &at);
        }
        tokens.advance()?;
        if matches!(tokens.token, Token::Power(_) | Token::Slice(..) | Token::Prime) {
            let message = "this is ambiguous: it may apply to the last change, or to them all";
            return fault(&tokens.at, message, "Use brackets, as in (x14x14,12)^3.");
        }
        Ok(Item::Tail(start))
    }

    fn hint_for(&self, c: char) -> String {
        let other_case = if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
        let is_face =
            self.alphabet.twisty().is_some() && self.alphabet.letter(&other_case.to_string()).is_some();
        if is_face && c.is_ascii_lowercase() {
            return format!(
                "It is not {other_case}: wide turns are read only on a cube. {}",
                self.list_of_moves()
            );
        }
        if self.names.longest(Stem::new(other_case), 0).is_some()
            || self.alphabet.letter(&other_case.to_string()).is_some()
        {
            return format!("Names keep their case: write {other_case}, or {other_case}' for its inverse.");
        }
        if self.alphabet.board.is_some() && c.eq_ignore_ascii_case(&'V') {
            return "V swaps the rows of a two-row board. Use U or D here.".into();
        }
        format!("{} To use it as a name, add a line “{c} = …”.", self.list_of_moves())
    }

    pub(super) fn list_of_moves(&self) -> String {
        let moves = match self.alphabet.board {
            Some(board) if board.rows() == 2 => "L, R and V (or U and D)".into(),
            Some(_) => "L, R, U and D".into(),
            None if self.alphabet.names.len() > 12 => format!("{}, …", self.alphabet.names[..12].join(", ")),
            None => self.alphabet.names.join(", "),
        };
        format!("The moves are {moves}.")
    }

    /// Applies the repeats, inverses and slices that follow an item.
    #[inline]
    pub(super) fn suffixes(
        &mut self,
        mut item: Item,
        tokens: &mut Tokens<'a>,
        mut depth: usize,
    ) -> Parsed<Item> {
        let (mut counted, mut applied) = (false, 0);
        loop {
            let at = tokens.at.clone();
            let mut counts = false;
            item = match tokens.token {
                Token::Char(x @ ('x' | 'X')) if self.is_times(x, tokens) => {
                    counted = false;
                    tokens.advance()?;
                    continue;
                }
                Token::Power(exponent) => {
                    let times = exponent.size(self.text)?;
                    counts = !exponent.negative || times.to_u64() != Some(1);
                    if counted && counts {
                        let hint = "Write one number, or use brackets: (R^2)^3.";
                        return fault(&at, "two counts in a row are ambiguous", hint);
                    }
                    self.power(item, &times, exponent.negative, &at)?
                }
                Token::Prime => self.power(item, &1.into(), true, &at)?,
                Token::Slice(from, to) => self.slice(item, from, to, &at)?,
                _ => return Ok(item),
            };
            counted = counts;
            // A long string of suffixes nests as deeply as brackets would.
            applied += 1;
            depth += usize::from(applied > 3);
            self.descend(depth, &at)?;
            tokens.advance()?;
        }
    }

    pub(super) fn power(
        &mut self,
        item: Item,
        times: &Count,
        inverse: bool,
        at: &Range<usize>,
    ) -> Parsed<Item> {
        if inverse && !times.is_zero() && self.alphabet.directed {
            return fault(
                at,
                "an inverse is not a move in a directed graph",
                "Write it as a positive power.",
            );
        }
        let program = &mut self.program;
        if let Item::Tail(start) = item
            && let Some(times @ 1..=INLINE_LEN) = times.to_usize()
            && times * (program.stored.len() - start) <= INLINE_LEN
            && program.stored.len() < MAX_STORED
        {
            repeat_tail(&mut program.stored, start, times, inverse);
            if let Some(spans) = &mut self.spans {
                repeat_tail(&mut spans.letters, start, times, inverse);
            }
            if inverse {
                for index in start..program.stored.len() {
                    program.stored[index] = program.inverses()[program.stored[index].index()];
                }
            }
            return Ok(item);
        }
        let part = self.part(item, at)?.inverted_if(inverse);
        within_limits(self.program.repeat(part, times), at).map(Item::Part)
    }

    fn slice(
        &mut self,
        item: Item,
        from: Option<Integer>,
        to: Option<Integer>,
        at: &Range<usize>,
    ) -> Parsed<Item> {
        let part = self.part(item, at)?;
        let len = self.program.len(part);
        let place = |index: Option<Integer>, default: &Count| -> Parsed<Option<Count>> {
            let Some(index) = index else { return Ok(Some(default.clone())) };
            let size = index.size(self.text)?;
            Ok(if index.negative && !size.is_zero() { len.checked_sub(&size) } else { Some(size) })
        };
        match (place(from, &Count::ZERO)?, place(to, len)?) {
            (Some(from), Some(to)) if from <= to && to <= *len => {
                within_limits(self.program.slice(part, from..to), at).map(Item::Part)
            }
            _ => fault(
                at,
                format!("this slice does not fit in the {len:#} moves before it"),
                "It applies to the last move, name or bracket: write (…)[:100] or (…)[:-1].",
            ),
        }
    }
}

/// Repeats `items[start..]` in place.
fn repeat_tail<T: Clone>(items: &mut Vec<T>, start: usize, times: usize, backwards: bool) {
    let end = items.len();
    if backwards {
        items[start..].reverse();
    }
    (1..times).for_each(|_| items.extend_from_within(start..end));
}
