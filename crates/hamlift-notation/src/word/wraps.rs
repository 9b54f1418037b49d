//! Tells the rest of a definition, wrapped by a mail or a forum, from the word that may stand under it.
//!
//! A line that defines nothing is part of the word. It is the rest of the definition above it instead if it
//! needs only earlier names, and if every definition is then used. Where both fit, the text is refused.

use std::{cell::LazyCell, collections::BTreeSet, ops::Range};

use hamlift_base::{Control, text};

use super::{
    Alphabet,
    definitions::{Definition, Names, Stem},
    lex::{Lexer, Parsed, Token, fault},
};

/// No shorter line is taken to have been wrapped for its length.
const NARROWEST: usize = 30;

/// What a stretch of the text holds.
#[derive(Default)]
struct Contents {
    /// Its first move, name or bracket.
    first: Option<Range<usize>>,
    /// The numbers of the definitions that it uses.
    uses: BTreeSet<usize>,
    first_line_uses: BTreeSet<usize>,
}

/// The lines between a definition and the next one.
struct Gap {
    /// The number of the definition above.
    above: usize,
    end: usize,
    first: Range<usize>,
    /// Its first run of characters would have made the line above the longest of all.
    is_under_full_line: bool,
    contents: Contents,
}

pub(super) struct Wraps<'a, 'c> {
    pub(super) text: &'a str,
    pub(super) alphabet: &'a Alphabet,
    pub(super) names: &'a Names,
    pub(super) control: &'a mut Control<'c>,
}

impl Wraps<'_, '_> {
    /// Extends each wrapped definition over its lines, and returns a sentence if the reading was in doubt.
    pub(super) fn join(&mut self, definitions: &mut [Definition]) -> Parsed<Option<String>> {
        self.refuse_split_tokens()?;
        let gaps = self.gaps(definitions)?;
        let last = definitions.len().saturating_sub(1);
        let (rests, words): (Vec<&Gap>, Vec<&Gap>) =
            gaps.iter().partition(|gap| self.may_go_on(&definitions[gap.above], gap, last));
        let doubtful = words.iter().filter(|gap| self.may_start_with_rest(&definitions[gap.above], gap));
        let worst = doubtful.min_by_key(|gap| !gap.is_under_full_line);
        let mut note = worst.map(|gap| self.in_doubt(&definitions[gap.above], gap)).transpose()?;
        let Some(&first) = rests.first() else { return Ok(note) };

        let heading = self.contents(0..definitions[0].whole.start)?;
        let has_word = heading.first.is_some() || !words.is_empty();
        let mut used = heading.uses;
        used.extend(words.iter().flat_map(|gap| &gap.contents.uses));
        used.extend((!has_word).then_some(last));
        let mut has_no_moves = false;
        for (number, definition) in definitions.iter().enumerate() {
            let body = self.contents(definition.body.clone())?;
            has_no_moves |= number == first.above && body.first.is_none();
            used.extend(body.uses);
        }
        let above = &definitions[first.above];

        if first.above == last && !has_no_moves {
            if has_word || used.len() < definitions.len() {
                return Ok(note);
            }
            // Plain moves go on from a pasted `c = …`, but names may as well make a word of their own.
            if !first.contents.uses.is_empty() {
                return self.in_doubt(above, first).map(Some);
            }
        } else {
            used.extend(rests.iter().flat_map(|gap| &gap.contents.uses));
            if used.len() < definitions.len() {
                let is_stray = |gap: &&&Gap| gap.contents.uses.is_empty() || gap.is_under_full_line;
                return match rests.iter().find(is_stray) {
                    Some(gap) => ambiguous(&definitions[gap.above], gap),
                    None => Ok(note),
                };
            }
            let others = if rests.len() > 1 { ", and others likewise" } else { "" };
            note = Some(format!("Line {} was read as the rest of {}{others}.", self.line(first), above.name));
        }
        for gap in rests {
            let definition = &mut definitions[gap.above];
            (definition.body.end, definition.whole.end) = (gap.end, gap.end);
        }
        Ok(note)
    }

    /// A break inside `w12[3:4]` would make it another word, or none.
    fn refuse_split_tokens(&self) -> Parsed<()> {
        if !self.names.has_numbered() || self.alphabet.bells().is_some() {
            return Ok(());
        }
        for (at, _) in self.text.match_indices(['\n', '\r']) {
            let (above, below) = (&self.text[..at], &self.text[at + 1..]);
            let is_move = || self.alphabet.names.iter().any(|name| below.starts_with(name));
            if (below.starts_with(|c: char| c.is_ascii_digit() || c == ':') && !is_move())
                || (below.starts_with(['\'', ']'])
                    && above
                        .trim_end_matches('\r')
                        .ends_with(|c: char| c.is_alphanumeric() || "]:".contains(c)))
            {
                let message = "this line starts inside a name, a count or a slice, as if it were wrapped";
                return fault(&(at + 1..at + 2), message, "Join it to the line above.");
            }
        }
        Ok(())
    }

    /// The gaps that hold anything.
    fn gaps(&mut self, definitions: &[Definition]) -> Parsed<Vec<Gap>> {
        let text = self.text;
        let widest = LazyCell::new(|| text.split(is_line_end).map(width).fold(0, usize::max));
        let mut gaps = Vec::new();
        for (above, definition) in definitions.iter().enumerate() {
            let end = definitions.get(above + 1).map_or(self.text.len(), |next| next.whole.start);
            let contents = self.contents(definition.whole.end..end)?;
            if let Some(first) = contents.first.clone() {
                let (before, below) = text.split_at(first.start);
                let line = before[definition.whole.start..]
                    .rsplit(is_line_end)
                    .skip(1)
                    .map(width)
                    .find(|&width| width > 0);
                let run = below[..end - first.start].chars().take_while(|c| !c.is_whitespace());
                let is_under_full_line = definition.open_ended
                    && line.is_some_and(|line| line >= NARROWEST && line + run.count() >= *widest);
                gaps.push(Gap { above, end, first, is_under_full_line, contents });
            }
        }
        Ok(gaps)
    }

    fn contents(&mut self, stretch: Range<usize>) -> Parsed<Contents> {
        let mut lexer = Lexer::new(self.text, stretch, self.alphabet).knowing(self.names);
        let mut contents = Contents::default();
        let mut is_first_line = true;
        // The name being read, and its primes so far.
        let mut pending: Option<(Stem, usize)> = None;
        for tokens in 1.. {
            self.control.tick("looking for wrapped lines", tokens, 0)?;
            let (token, at) = lexer.next()?;
            if let (Token::Prime, Some((_, primes))) = (token, &mut pending) {
                *primes += 1;
                continue;
            }
            if let Some((_, number)) =
                pending.take().and_then(|(stem, primes)| self.names.longest(stem, primes))
            {
                contents.uses.insert(number);
                contents.first_line_uses.extend(is_first_line.then_some(number));
            }
            match token {
                Token::End => break,
                Token::Newline => is_first_line = contents.first.is_none(),
                Token::Comma | Token::Semicolon => {}
                _ => _ = contents.first.get_or_insert(at),
            }
            pending = match token {
                Token::Char(letter) => Some((Stem::new(letter), 0)),
                Token::Numbered(stem) => Some((stem, 0)),
                _ => None,
            };
        }
        Ok(contents)
    }

    fn may_go_on(&self, definition: &Definition, gap: &Gap, last: usize) -> bool {
        let latest = gap.contents.uses.last();
        let is_set_apart = gap.above == last && latest.is_some() && !self.is_right_under(definition, gap);
        definition.open_ended && latest.is_none_or(|&used| used < gap.above) && !is_set_apart
    }

    /// Of a word that uses the definition above it, the first line may still be the rest of that.
    fn may_start_with_rest(&self, definition: &Definition, gap: &Gap) -> bool {
        let latest = gap.contents.first_line_uses.last();
        definition.open_ended && latest < Some(&gap.above) && self.is_right_under(definition, gap)
    }

    /// Takes the gap for the word and says so, unless the line above looks wrapped.
    fn in_doubt(&self, definition: &Definition, gap: &Gap) -> Parsed<String> {
        if gap.is_under_full_line {
            return ambiguous(definition, gap);
        }
        Ok(format!(
            "Line {} was read as the word, and not as the rest of {}.",
            self.line(gap),
            definition.name
        ))
    }

    fn is_right_under(&self, definition: &Definition, gap: &Gap) -> bool {
        line_ends(&self.text[definition.whole.end..gap.first.start]) == 1
    }

    fn line(&self, gap: &Gap) -> usize {
        1 + line_ends(&self.text[..gap.first.start])
    }
}

fn ambiguous<T>(definition: &Definition, gap: &Gap) -> Parsed<T> {
    fault(
        &gap.first,
        format!("this line is ambiguous: the word, or the rest of {}, wrapped", definition.name),
        "Join it to the line above, or end that line with “;”.",
    )
}

fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}

fn is_line_end(c: char) -> bool {
    text::fold(c) == Some('\n')
}

fn line_ends(text: &str) -> usize {
    text.matches(is_line_end).count() - text.matches("\r\n").count()
}
