//! The grammar of words: items with their repeats, inverses and slices, and names.

use std::{collections::BTreeMap, ops::Range};

use hamlift_base::{Error, Result, text};

use super::{
    Alphabet, Letter, Part, Word,
    build::Excess,
    definitions::{self, Definition, Name},
    lex::{Fault, Lexer, Parsed, Token, fault},
};

const MAX_DEPTH: usize = 256;
const MAX_SPANNED_BYTES: usize = 1 << 20;
/// Powers up to this long are written out, which is smaller than a node.
const INLINE_LEN: u64 = 8;
const MAX_STORED: usize = 1 << 27;

pub(super) fn strict(text: &str, alphabet: &Alphabet) -> Result<Word> {
    text::check_size(text.len())?;
    parse(text, alphabet, false, false).map_err(|fault| locate(text, *fault))
}

pub(super) fn forgiving(text: &str, alphabet: &Alphabet) -> (Word, Option<Error>) {
    if let Err(error) = text::check_size(text.len()) {
        return (Word::empty(alphabet, false), Some(error));
    }
    let (mut valid, mut error) = (text, None);
    // Cutting at one fault can expose another, such as a name whose definition is now gone.
    for _ in 0..4 {
        match parse(valid, alphabet, text.len() <= MAX_SPANNED_BYTES, error.is_some()) {
            Ok(word) => return (word, error),
            Err(fault) => {
                let unfinished = error.is_none() && fault.message.ends_with("is not closed");
                valid = if unfinished { valid } else { &valid[..fault.at.start] };
                error = error.or_else(|| Some(locate(text, *fault)));
            }
        }
    }
    (Word::empty(alphabet, false), error)
}

fn locate(text: &str, fault: Fault) -> Error {
    Error::at(text, fault.at, fault.message, fault.hint)
}

fn parse(text: &str, alphabet: &Alphabet, keep_spans: bool, close_brackets: bool) -> Parsed<Word> {
    let definitions = definitions::scan(text, alphabet)?;
    let mut names = BTreeMap::new();
    for (index, Definition { name, whole, body, .. }) in definitions.iter().enumerate() {
        if names.insert(*name, index).is_some() {
            let message = format!("{} is defined twice", definitions::spell(*name));
            return fault(&(whole.start..body.start), message, "Give one of them another letter or a prime.");
        }
    }
    let mut parser = Parser {
        text,
        alphabet,
        definitions: &definitions,
        names,
        values: vec![Value::Unread; definitions.len()],
        uses: vec![0; definitions.len()],
        ascii: std::array::from_fn(|code| alphabet.letter(&char::from(code as u8).to_string())),
        deepest: 0,
        close_brackets,
        word: Word::empty(alphabet, keep_spans),
    };
    parser.word.root = parser.whole_text()?;
    if let Some(spans) = parser.word.spans.as_mut().filter(|_| !text.is_ascii()) {
        let mut units = vec![0; text.len() + 1];
        text.char_indices().for_each(|(i, c)| units[i + c.len_utf8()] = units[i] + c.len_utf16() as u32);
        spans.iter_mut().for_each(|span| *span = units[span.start as usize]..units[span.end as usize]);
    }
    Ok(parser.word)
}

#[derive(Clone, Copy)]
enum Value {
    Unread,
    Reading,
    /// With how deeply it nests.
    Read(Part, usize),
}

/// What was just read. Plain letters stay at the end of the store, so that neighbours share one run.
#[derive(Clone, Copy)]
enum Item {
    /// The stored letters from this index on.
    Tail(usize),
    Part(Part),
}

/// A lexer with one token in hand.
struct Tokens<'a> {
    lexer: Lexer<'a>,
    token: Token,
    at: Range<usize>,
}

impl Tokens<'_> {
    /// Line ends matter only to the scan for definitions.
    #[inline]
    fn advance(&mut self) -> Parsed<()> {
        loop {
            (self.token, self.at) = self.lexer.next()?;
            if self.token != Token::Newline {
                return Ok(());
            }
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    alphabet: &'a Alphabet,
    definitions: &'a [Definition],
    names: BTreeMap<Name, usize>,
    values: Vec<Value>,
    uses: Vec<usize>,
    ascii: [Option<Letter>; 128],
    /// The greatest nesting met, through names too.
    deepest: usize,
    close_brackets: bool,
    word: Word,
}

fn within_limits(built: std::result::Result<Part, Excess>, at: &Range<usize>) -> Parsed<Part> {
    built.or_else(|excess| fault(at, excess.message(), "Use smaller counts."))
}

impl<'a> Parser<'a> {
    fn whole_text(&mut self) -> Parsed<Part> {
        let definitions = self.definitions;
        let (mut parts, mut from) = (Vec::new(), 0);
        let (mut last_value, mut uses_in_word) = (Part::EMPTY, 0);
        for index in 0..=definitions.len() {
            let whole =
                definitions.get(index).map_or(self.text.len()..0, |definition| definition.whole.clone());
            let uses: usize = if from < whole.start { self.uses.iter().sum() } else { 0 };
            if let Some(part) = self.stretch(from..whole.start, 0)? {
                uses_in_word += self.uses.iter().sum::<usize>() - uses;
                parts.push((index, part));
            }
            if index < definitions.len() {
                last_value = self.value(index, &whole, 0)?.0;
            }
            from = whole.end;
        }
        // A pasted `c = …` that wraps: c alone is unused, and only plain moves follow it.
        let wraps = definitions.last().is_some_and(|last| last.open_ended)
            && self.uses.iter().position(|&uses| uses == 0) == Some(definitions.len() - 1)
            && uses_in_word == 0
            && parts.iter().all(|&(index, _)| index == definitions.len());
        let first = (wraps || parts.is_empty()).then_some(last_value);
        let parts: Vec<Part> = first.into_iter().chain(parts.into_iter().map(|(_, part)| part)).collect();
        within_limits(self.word.product(&parts), &(self.text.len()..self.text.len()))
    }

    /// The word in a stretch of the text, or `None` if it holds only punctuation and comments.
    fn stretch(&mut self, stretch: Range<usize>, depth: usize) -> Parsed<Option<Part>> {
        let mut tokens =
            Tokens { lexer: Lexer::new(self.text, stretch, self.alphabet), token: Token::Comma, at: 0..0 };
        while matches!(tokens.token, Token::Comma | Token::Semicolon) {
            tokens.advance()?;
        }
        let empty = tokens.token == Token::End;
        let item = self.sequence(&mut tokens, depth)?;
        match (tokens.token, &tokens.lexer.quote) {
            (Token::Close(close), _) => {
                fault(&tokens.at, format!("“{close}” closes nothing"), "Remove it, or open a bracket.")
            }
            (_, Some(at)) if !self.close_brackets => fault(
                at,
                "this quotation mark is not closed",
                "Close it. As an inverse, it goes right after a move or a bracket.",
            ),
            _ if empty => Ok(None),
            _ => self.part(item, &tokens.at).map(Some),
        }
    }

    fn value(&mut self, index: usize, at: &Range<usize>, depth: usize) -> Parsed<(Part, usize)> {
        let Definition { name, whole, body, .. } = &self.definitions[index];
        match self.values[index] {
            Value::Read(part, nesting) => Ok((part, nesting)),
            Value::Reading => {
                let message = format!("{} is defined in terms of itself", definitions::spell(*name));
                fault(at, message, "Choose a name that its definition does not use.")
            }
            Value::Unread => {
                self.values[index] = Value::Reading;
                let outer = std::mem::replace(&mut self.deepest, depth);
                let Some(part) = self.stretch(body.clone(), depth)? else {
                    return fault(
                        whole,
                        format!("{} has no moves", definitions::spell(*name)),
                        "Write them on the same line.",
                    );
                };
                let nesting = std::mem::replace(&mut self.deepest, outer) - depth;
                self.values[index] = Value::Read(part, nesting);
                Ok((part, nesting))
            }
        }
    }

    fn descend(&mut self, depth: usize, at: &Range<usize>) -> Parsed<()> {
        self.deepest = self.deepest.max(depth);
        if depth > MAX_DEPTH {
            return fault(
                at,
                "the word is nested past the limit of 256 levels",
                "Use fewer brackets and names within names.",
            );
        }
        Ok(())
    }

    fn part(&mut self, item: Item, at: &Range<usize>) -> Parsed<Part> {
        match item {
            Item::Part(part) => Ok(part),
            Item::Tail(start) => within_limits(self.word.run(start..self.word.stored.len()), at),
        }
    }

    /// Items up to a closing bracket or the end.
    fn sequence(&mut self, tokens: &mut Tokens<'a>, depth: usize) -> Parsed<Item> {
        let (mut parts, mut run) = (Vec::new(), self.word.stored.len());
        loop {
            let (start, at) = (self.word.stored.len(), tokens.at.clone());
            let (item, primes) = match tokens.token {
                Token::Close(_) | Token::End => break,
                Token::Comma | Token::Semicolon | Token::Newline => {
                    tokens.advance()?;
                    continue;
                }
                Token::Char(c) => self.name_or_move(c, tokens, depth)?,
                Token::Generator(letter) => {
                    tokens.advance()?;
                    (self.store(letter, &at), 0)
                }
                Token::Open(close) => (self.bracket(close, tokens, depth + 1)?, 0),
                Token::Equals => {
                    return fault(
                        &at,
                        "“=” must follow a name at the start of a line",
                        "A name is one letter and any primes, as in s' = VLVR. End a definition with “;” or a new line.",
                    );
                }
                Token::Prime | Token::Power(_) | Token::Slice(..) => {
                    return fault(
                        &at,
                        "there is no move or bracket for this to apply to",
                        "Put it right after one, as in (RV)^15.",
                    );
                }
            };
            let item =
                if primes > 0 { self.power(item, if primes % 2 == 1 { -1 } else { 1 }, &at)? } else { item };
            if let Item::Part(part) = self.suffixes(item, tokens, depth)? {
                parts.extend(
                    (run < start).then(|| within_limits(self.word.run(run..start), &at)).transpose()?,
                );
                parts.extend((self.word.len_of(part) > 0).then_some(part));
                run = self.word.stored.len();
            }
        }
        if parts.is_empty() && self.word.stored.len() > run {
            return Ok(Item::Tail(run));
        }
        parts.push(self.part(Item::Tail(run), &tokens.at)?);
        within_limits(self.word.product(&parts), &tokens.at).map(Item::Part)
    }

    fn bracket(&mut self, close: char, tokens: &mut Tokens<'a>, depth: usize) -> Parsed<Item> {
        let at = tokens.at.clone();
        self.descend(depth, &at)?;
        tokens.advance()?;
        let start = self.word.stored.len();
        let item = match self.sequence(tokens, depth)? {
            // Letters were stored and then repeated no times; the caller's run must not take them in.
            tail @ Item::Tail(run) if run != start => Item::Part(self.part(tail, &at)?),
            item => item,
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
            _ => return fault(&at, "this bracket is not closed", format!("Add “{close}”.")),
        }
        Ok(item)
    }

    #[inline]
    fn store(&mut self, letter: Letter, at: &Range<usize>) -> Item {
        self.word.stored.push(letter);
        if let Some(spans) = &mut self.word.spans {
            spans.push(at.start as u32..at.end as u32);
        }
        Item::Tail(self.word.stored.len() - 1)
    }

    /// Takes a letter and its primes. The longest defined name wins; the primes left over are returned.
    #[inline]
    fn name_or_move(&mut self, c: char, tokens: &mut Tokens<'a>, depth: usize) -> Parsed<(Item, usize)> {
        let (at, mut primes) = (tokens.at.clone(), 0);
        tokens.advance()?;
        while tokens.token == Token::Prime {
            primes += 1;
            tokens.advance()?;
        }
        if !self.names.is_empty()
            && let Some((&(_, own), &index)) = self.names.range((c, 0)..=(c, primes)).next_back()
        {
            self.descend(depth + 1, &at)?;
            let (part, nesting) = self.value(index, &at, depth + 1)?;
            self.descend(depth + 1 + nesting, &at)?;
            self.uses[index] += 1;
            return Ok((Item::Part(part), primes - own));
        }
        match self.ascii.get(c as usize).copied().unwrap_or_else(|| self.alphabet.letter(&c.to_string())) {
            Some(letter) => Ok((self.store(letter, &at), primes)),
            None => {
                fault(&at, format!("{} is not a move or a defined name", text::quoted(c)), self.hint_for(c))
            }
        }
    }

    fn hint_for(&self, c: char) -> String {
        let other_case = if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
        if self.names.contains_key(&(other_case, 0))
            || self.alphabet.letter(&other_case.to_string()).is_some()
        {
            return format!("Names keep their case: write {other_case}, or {other_case}' for its inverse.");
        }
        let moves = match self.alphabet.board {
            Some(board) if board.rows() == 2 => "L, R and V (or U and D)".into(),
            Some(_) if c.eq_ignore_ascii_case(&'V') => {
                return "V swaps the rows of a two-row board. Use U or D here.".into();
            }
            Some(_) => "L, R, U and D".into(),
            None if self.alphabet.names.len() > 12 => format!("{}, …", self.alphabet.names[..12].join(", ")),
            None => self.alphabet.names.join(", "),
        };
        format!("The moves are {moves}. To use it as a name, add a line “{c} = …”.")
    }

    /// Applies the repeats, inverses and slices that follow an item.
    #[inline]
    fn suffixes(&mut self, mut item: Item, tokens: &mut Tokens<'a>, mut depth: usize) -> Parsed<Item> {
        let (mut counted, mut applied) = (false, 0);
        loop {
            let at = tokens.at.clone();
            item = match tokens.token {
                Token::Char(x @ ('x' | 'X'))
                    if self.ascii[x as usize].is_none() && !self.names.contains_key(&(x, 0)) =>
                {
                    if !matches!(tokens.lexer.clone().next(), Ok((Token::Power(_), _))) {
                        return Ok(item);
                    }
                    counted = false;
                    tokens.advance()?;
                    continue;
                }
                Token::Power(times) if counted && times != -1 => {
                    return fault(
                        &at,
                        "two counts in a row are ambiguous",
                        "Write one number, or use brackets: (R^2)^3.",
                    );
                }
                Token::Power(times) => self.power(item, times, &at)?,
                Token::Prime => self.power(item, -1, &at)?,
                Token::Slice(from, to) => self.slice(item, from, to, &at)?,
                _ => return Ok(item),
            };
            counted = matches!(tokens.token, Token::Power(times) if times != -1);
            // A long string of suffixes nests as deeply as brackets would.
            applied += 1;
            depth += usize::from(applied > 3);
            self.descend(depth, &at)?;
            tokens.advance()?;
        }
    }

    fn power(&mut self, item: Item, times: i64, at: &Range<usize>) -> Parsed<Item> {
        if times < 0 && self.alphabet.directed {
            return fault(
                at,
                "an inverse is not a move in a directed graph",
                "Write it as a positive power.",
            );
        }
        let word = &mut self.word;
        if let Item::Tail(start) = item
            && times != 0
            && times.unsigned_abs().saturating_mul((word.stored.len() - start) as u64) <= INLINE_LEN
            && word.stored.len() < MAX_STORED
        {
            repeat_tail(&mut word.stored, start, times);
            word.spans.iter_mut().for_each(|spans| repeat_tail(spans, start, times));
            if times < 0 {
                word.stored[start..].iter_mut().for_each(|letter| *letter = word.inverses[letter.index()]);
            }
            return Ok(item);
        }
        let part = self.part(item, at)?.inverted_if(times < 0);
        within_limits(self.word.repeat(part, times.unsigned_abs()), at).map(Item::Part)
    }

    fn slice(&mut self, item: Item, from: Option<i64>, to: Option<i64>, at: &Range<usize>) -> Parsed<Item> {
        let part = self.part(item, at)?;
        let len = self.word.len_of(part) as i64;
        let [from, to] =
            [from.unwrap_or(0), to.unwrap_or(len)].map(|index| if index < 0 { len + index } else { index });
        if !(0 <= from && from <= to && to <= len) {
            let message = format!("this slice does not fit in the {} moves before it", text::grouped(len));
            return fault(
                at,
                message,
                "It applies to the last move, name or bracket: write (…)[:100] or (…)[:-1].",
            );
        }
        within_limits(self.word.slice(part, from as u64..to as u64), at).map(Item::Part)
    }
}

/// Repeats `items[start..]` in place, backwards if `times` is negative.
fn repeat_tail<T: Clone>(items: &mut Vec<T>, start: usize, times: i64) {
    let end = items.len();
    if times < 0 {
        items[start..].reverse();
    }
    (1..times.abs()).for_each(|_| items.extend_from_within(start..end));
}
