//! Brackets: a group of moves, a list, or a cuber's commutator `[a,b]` and conjugate `[a:b]`.

use std::ops::Range;

use hamlift_base::text;

use super::{Item, Parser, Tokens, within_limits};
use crate::word::{
    Part,
    lex::{Parsed, Token, fault, unclosed},
};

impl<'a> Parser<'a, '_> {
    pub(super) fn bracket(&mut self, close: char, tokens: &mut Tokens<'a>, depth: usize) -> Parsed<Item> {
        let at = tokens.at.clone();
        self.descend(depth, &at)?;
        tokens.advance()?;
        let start = self.program.stored.len();
        let inside = if close == ']' && self.may_be_pair(&at) {
            self.pair_or_list(tokens, depth, &at)?
        } else {
            self.sequence(tokens, depth, false)?
        };
        let item = match inside {
            // Letters were stored and then repeated no times; the caller's run must not take them in.
            Item::Tail(run) if run != start => Item::Part(self.part(inside, &at)?),
            _ => inside,
        };
        match tokens.token {
            Token::Close(c) if c == close => tokens.advance()?,
            Token::Close(c) => {
                return fault(
                    &tokens.at,
                    format!("“{c}” does not match its bracket"),
                    format!("Use “{close}”."),
                );
            }
            _ if self.close_brackets => {}
            _ => return unclosed(&at, "bracket", format!("Add “{close}”.")),
        }
        Ok(item)
    }

    /// A board's moves have no commutators, and `['R', 'U']` is a program's list.
    fn may_be_pair(&self, open: &Range<usize>) -> bool {
        let first = self.source[open.end..].chars().filter_map(text::fold).find(|c| !c.is_whitespace());
        self.alphabet.board.is_none() && !matches!(first, Some('\'' | '"'))
    }

    /// Whether the token in hand parts the halves of a pair. Other marks than “,” count as commas too.
    pub(super) fn parts_pair(&self, tokens: &Tokens) -> bool {
        let is_comma = || self.text[tokens.at.clone()].chars().filter_map(text::fold).eq([',']);
        tokens.token == Token::Colon || (tokens.token == Token::Comma && is_comma())
    }

    fn pair_or_list(&mut self, tokens: &mut Tokens<'a>, depth: usize, open: &Range<usize>) -> Parsed<Item> {
        let first = self.sequence(tokens, depth, true)?;
        if !self.parts_pair(tokens) {
            return Ok(first);
        }
        let is_conjugate = tokens.token == Token::Colon;
        let is_twisty = self.alphabet.twisty().is_some();
        if is_conjugate && !is_twisty {
            let hint = "Write the conjugate as a b a', or the slice as (…)[3:9].";
            return fault(
                &tokens.at,
                "[a:b] is a conjugate only for the cubes and other twisty puzzles",
                hint,
            );
        }
        let first = self.part(first, open)?;
        tokens.advance()?;
        let second = self.half(tokens, depth, true)?;
        let parts = if self.parts_pair(tokens) {
            if is_conjugate {
                return fault(&tokens.at, "a conjugate has two parts", "Add brackets, as in [F: [R,U]].");
            }
            vec![first, second, self.half(tokens, depth, false)?]
        } else if is_twisty {
            let mut undo = |part| {
                let inverse = self.power(Item::Part(part), &1.into(), true, open)?;
                self.part(inverse, open)
            };
            let mut parts = vec![first, second, undo(first)?];
            parts.extend((!is_conjugate).then(|| undo(second)).transpose()?);
            parts
        } else {
            self.has_listed_pair = true;
            vec![first, second]
        };
        within_limits(self.program.product(&parts), open).map(Item::Part)
    }

    fn half(&mut self, tokens: &mut Tokens<'a>, depth: usize, ends_at_comma: bool) -> Parsed<Part> {
        let item = self.sequence(tokens, depth, ends_at_comma)?;
        self.part(item, &tokens.at)
    }
}
