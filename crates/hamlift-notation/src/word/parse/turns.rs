//! What cubers write besides a puzzle's own moves: wide turns, slices and rotations.

use std::ops::Range;

use hamlift_base::{Count, text};

use super::{Item, Parser, Tokens};
use crate::{
    twisty::{NoTurn, Twisty},
    word::{
        definitions::Stem,
        lex::{Fault, Parsed, Token, fault},
    },
};

impl<'a> Parser<'a, '_> {
    fn written(&self, at: &Range<usize>) -> String {
        self.text[at.clone()].chars().filter_map(text::fold).take(40).collect()
    }

    /// Whether the letter at `at` is a turn, though none of the puzzle's own.
    pub(super) fn is_turn(&self, at: &Range<usize>) -> bool {
        self.read_turn(at) != Err(NoTurn::Unknown)
    }

    fn read_turn(&self, at: &Range<usize>) -> Result<(usize, usize), NoTurn> {
        self.wide.ok_or(NoTurn::Unknown)?.turns.read(&self.written(at))
    }

    /// Takes the turn at `at`, which is not one of the puzzle's own moves. The token after it is in hand.
    pub(super) fn turn(&mut self, at: &Range<usize>, tokens: &Tokens<'a>) -> Parsed<Item> {
        let (turn, steps) = self.read_turn(at).or_else(|why| self.refuse_turn(at, why))?;
        let is_spaced_count = matches!(tokens.token, Token::Power(_)) && self.text[at.end..].starts_with(' ');
        if is_spaced_count && self.written(at) == "x" {
            let hint = "Write a rotation as x2, and a repeat as R^2 or (R U)x2.";
            return fault(at, "this is ambiguous: a rotation, or a repeat", hint);
        }
        // Until 2019 the WCA wrote the rotations as [r], [u] and [f].
        let is_bracketed = self.text[..at.start].ends_with('[')
            && self.text[at.end..].trim_start_matches(['2', '\'', '’']).starts_with(']');
        if is_bracketed && "rufldb".contains(&self.written(at)) {
            let hint = "Write a rotation as x, y or z, and a wide turn without the brackets.";
            return fault(at, "this is ambiguous: a rotation, or a wide turn", hint);
        }
        let letter = self.wide.filter(|_| self.with_turns).ok_or(Fault::NeedsTurns)?.letter(turn);
        let item = self.store(letter, at);
        self.power(item, &Count::of(steps), false, at)
    }

    fn refuse_turn<T>(&self, at: &Range<usize>, why: NoTurn) -> Parsed<T> {
        let written = self.written(at);
        match (why, self.alphabet.twisty()) {
            (_, None) => fault(
                at,
                "this count is ambiguous: it may repeat what comes before it, or what comes after",
                "Write it right after what it repeats, as in R2 L.",
            ),
            (NoTurn::Layers, _) => fault(
                at,
                format!("this cube does not have the layers of {written}"),
                "Layers count from 1 at the face, and only an odd cube has a middle one.",
            ),
            (NoTurn::RunTogether, _) => fault(
                at,
                format!("{written} is ambiguous: one face under another name, or several turns"),
                format!("Put spaces between turns. {}", self.list_of_moves()),
            ),
            (NoTurn::Unknown, _) => fault(at, format!("{written} is not a move"), self.list_of_moves()),
        }
    }

    /// Whether the `x` in hand is a sign of multiplication. To a cuber it is a rotation, unless it follows a bracket.
    pub(super) fn is_times(&mut self, x: char, tokens: &Tokens<'a>) -> bool {
        let mut ahead = tokens.lexer.clone();
        let is_free = self.ascii[x as usize].is_none() && self.names.longest(Stem::new(x), 0).is_none();
        let count = match ahead.next() {
            Ok((Token::Power(_), count)) if is_free => self.written(&count),
            _ => return false,
        };
        let Some(puzzle) = self.alphabet.twisty() else { return true };
        let (before, gap) = (&self.text[..tokens.behind], &self.text[tokens.behind..tokens.at.start]);
        let is_times = before.ends_with([')', ']', '}', '）', '］'])
            && !gap.chars().any(|c| text::fold(c) == Some('\n'))
            && count.starts_with(|c: char| c.is_ascii_digit())
            && !matches!(ahead.next(), Ok((Token::Prime, _)));
        self.has_repeated_by_x2 |= is_times && count == "2" && matches!(puzzle, Twisty::Cube(_));
        is_times
    }
}
