//! The grammar of words: items with their repeats, inverses and slices, and names.

mod brackets;
mod items;
mod turns;

use std::{collections::BTreeSet, ops::Range};

use hamlift_base::{Control, Error, Result, text};

use hamlift_kernel::{Excess, MAX_NESTING};

use super::{
    Alphabet, Letter, Part, Program, Spans, Word,
    definitions::{self, Definition, Name, Names, Stem},
    lex::{Fault, Lexer, Parsed, Token, fault},
    quotes,
    rewrite::WideAlphabet,
    tiles,
    wraps::Wraps,
};

const MAX_SPANNED_BYTES: usize = 1 << 20;
const MOST_INVERSES_NOTED: usize = 3;

/// How a text is read.
#[derive(Clone, Copy)]
struct Reading {
    keep_spans: bool,
    close_brackets: bool,
    /// The word is in its puzzle's [`WideAlphabet`].
    with_turns: bool,
}

pub(super) fn strict(text: &str, alphabet: &Alphabet, control: &mut Control) -> Result<Word> {
    let reading = Reading { keep_spans: false, close_brackets: false, with_turns: false };
    parse(text, alphabet, reading, control).map_err(|fault| locate(text, *fault))
}

pub(super) fn forgiving(text: &str, alphabet: &Alphabet) -> (Word, Option<Error>) {
    let empty = || Word::from(Program::new(&alphabet.inverses));
    if let Err(error) = text::check_size(text.len()) {
        return (empty(), Some(error));
    }
    let keep_spans = text.len() <= MAX_SPANNED_BYTES;
    let (mut valid, mut error) = (text, None);
    // Cutting at one fault can expose another, such as a name whose definition is now gone.
    for _ in 0..4 {
        let reading = Reading { keep_spans, close_brackets: error.is_some(), with_turns: false };
        let fault = match parse(valid, alphabet, reading, &mut Control::new()) {
            Ok(word) => return (word, error),
            Err(fault) => *fault,
        };
        if let Fault::Syntax { at, is_unclosed, .. } = &fault
            && (error.is_some() || !is_unclosed)
        {
            valid = &valid[..at.start];
        }
        error = error.or_else(|| Some(locate(text, fault)));
    }
    (empty(), error)
}

fn locate(text: &str, fault: Fault) -> Error {
    match fault {
        Fault::Syntax { at, message, hint, .. } => Error::at(text, at, message, hint),
        Fault::NeedsTurns => unreachable!("the text is then read again"),
        Fault::Other(error) => error,
    }
}

fn parse(source: &str, alphabet: &Alphabet, reading: Reading, control: &mut Control) -> Parsed<Word> {
    let wide = WideAlphabet::of(alphabet);
    let mut read = |reading| as_written(source, alphabet, wide.as_ref(), reading, control);
    match (read(reading), &wide) {
        (Err(fault), Some(wide)) if matches!(*fault, Fault::NeedsTurns) => {
            let word = read(Reading { with_turns: true, ..reading })?;
            Ok(wide.rewritten(&word, control)?)
        }
        (word, _) => word,
    }
}

fn as_written(
    source: &str,
    alphabet: &Alphabet,
    wide: Option<&WideAlphabet>,
    reading: Reading,
    control: &mut Control,
) -> Parsed<Word> {
    let inverses =
        wide.filter(|_| reading.with_turns).map_or_else(|| alphabet.inverses.clone(), WideAlphabet::inverses);
    let text: &str = &quotes::blanked(source, alphabet, reading.close_brackets)?;
    let mut definitions = definitions::scan(text, alphabet, control)?;
    let names = &Names::new(&definitions)?;
    let wrapped = Wraps { text, alphabet, names, control }.join(&mut definitions)?;
    let mut parser = Parser {
        source,
        text,
        alphabet,
        wide,
        with_turns: reading.with_turns,
        definitions: &definitions,
        names,
        values: vec![Value::Unread; definitions.len()],
        inverted: BTreeSet::new(),
        has_listed_pair: false,
        has_repeated_by_x2: false,
        ascii: std::array::from_fn(|code| alphabet.letter(&char::from(code as u8).to_string())),
        deepest: 0,
        close_brackets: reading.close_brackets,
        program: Program::new(&inverses),
        spans: reading.keep_spans.then(Spans::default),
        items: 0,
        control,
    };
    parser.program.root = match &alphabet.sliding {
        Some(puzzle) if tiles::are_listed(text) => parser.slid_tiles(puzzle)?,
        _ => parser.whole_text()?,
    };
    let notes = wrapped.into_iter().chain(parser.notes()).collect();
    let Parser { program, mut spans, .. } = parser;
    if let Some(Spans { letters, uses }) = spans.as_mut().filter(|_| !source.is_ascii()) {
        let mut units = vec![0; text.len() + 1];
        source.char_indices().for_each(|(i, c)| units[i + c.len_utf8()] = units[i] + c.len_utf16() as u32);
        for span in letters.iter_mut().chain(uses.values_mut()) {
            *span = units[span.start as usize]..units[span.end as usize];
        }
    }
    Ok(Word { program, spans, notes })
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
    /// Where the token before it ended.
    behind: usize,
}

impl Tokens<'_> {
    /// Line ends matter only to the scan for definitions.
    #[inline]
    fn advance(&mut self) -> Parsed<()> {
        self.behind = self.at.end;
        loop {
            (self.token, self.at) = self.lexer.next()?;
            if self.token != Token::Newline {
                return Ok(());
            }
        }
    }
}

struct Parser<'a, 'c> {
    source: &'a str,
    /// The source without the marks that only enclose it.
    text: &'a str,
    alphabet: &'a Alphabet,
    wide: Option<&'a WideAlphabet<'a>>,
    with_turns: bool,
    definitions: &'a [Definition],
    names: &'a Names,
    values: Vec<Value>,
    /// The names of one letter that were used with a prime that no definition has.
    inverted: BTreeSet<Name>,
    /// Some `[a,b]` was read as a list.
    has_listed_pair: bool,
    /// On a cube, some `x2` was read as a repeat.
    has_repeated_by_x2: bool,
    ascii: [Option<Letter>; 128],
    /// The greatest nesting met, through names too.
    deepest: usize,
    close_brackets: bool,
    program: Program,
    spans: Option<Spans>,
    /// How many items have been read.
    items: u64,
    control: &'a mut Control<'c>,
}

fn within_limits(built: std::result::Result<Part, Excess>, at: &Range<usize>) -> Parsed<Part> {
    built.or_else(|excess| fault(at, excess.to_string(), "Use smaller counts."))
}

impl<'a> Parser<'a, '_> {
    /// All that stands outside the definitions, or else the last of them.
    fn whole_text(&mut self) -> Parsed<Part> {
        let end = self.text.len();
        let mut parts = Vec::new();
        let mut from = 0;
        let mut last_value = Part::EMPTY;
        for (index, Definition { whole, .. }) in self.definitions.iter().enumerate() {
            parts.extend(self.stretch(from..whole.start, 0)?);
            last_value = self.value(index, whole, 0)?.0;
            from = whole.end;
        }
        parts.extend(self.stretch(from..end, 0)?);
        if parts.is_empty() {
            Ok(last_value)
        } else {
            within_limits(self.program.product(&parts), &(end..end))
        }
    }

    fn slid_tiles(&mut self, puzzle: &hamlift_kernel::Puzzle) -> Parsed<Part> {
        tiles::read(self.text, puzzle)?.into_iter().for_each(|(letter, at)| _ = self.store(letter, &at));
        self.part(Item::Tail(0), &(0..0))
    }

    fn notes(&self) -> Vec<String> {
        let inverse = |name| format!("{name}' is not defined, so it was read as the inverse of {name}.");
        let list = "[a,b] was read as a list, a and then b. For the commutator, write a b a' b'.";
        let inverses = self.inverted.iter().take(MOST_INVERSES_NOTED).map(inverse);
        let repeat = "x2 after a bracket was read as a repeat. For the rotation, write x^2.";
        let doubts = [self.has_listed_pair.then_some(list), self.has_repeated_by_x2.then_some(repeat)];
        inverses.chain(doubts.into_iter().flatten().map(String::from)).collect()
    }

    /// The word in a stretch of the text, or `None` if it holds only punctuation and comments.
    fn stretch(&mut self, stretch: Range<usize>, depth: usize) -> Parsed<Option<Part>> {
        let lexer = Lexer::new(self.text, stretch, self.alphabet).knowing(self.names);
        let mut tokens = Tokens { lexer, token: Token::Comma, at: 0..0, behind: 0 };
        while matches!(tokens.token, Token::Comma | Token::Semicolon) {
            tokens.advance()?;
        }
        let empty = tokens.token == Token::End;
        let item = self.sequence(&mut tokens, depth, false)?;
        match (tokens.token, &tokens.lexer.quote) {
            (Token::Close(close), _) => {
                fault(&tokens.at, format!("“{close}” closes nothing"), "Remove it, or open a bracket.")
            }
            (_, Some(at)) if !self.close_brackets => quotes::unclosed_quotation(at),
            _ if empty => Ok(None),
            _ => self.part(item, &tokens.at).map(Some),
        }
    }

    fn value(&mut self, index: usize, at: &Range<usize>, depth: usize) -> Parsed<(Part, usize)> {
        let Definition { name, whole, body, .. } = &self.definitions[index];
        match self.values[index] {
            Value::Read(part, nesting) => Ok((part, nesting)),
            Value::Reading => {
                let message = format!("{name} is defined in terms of itself");
                fault(at, message, "Choose a name that its definition does not use.")
            }
            Value::Unread => {
                self.values[index] = Value::Reading;
                let outer = std::mem::replace(&mut self.deepest, depth);
                let Some(part) = self.stretch(body.clone(), depth)? else {
                    return fault(whole, format!("{name} has no moves"), "Write them on the same line.");
                };
                let nesting = std::mem::replace(&mut self.deepest, outer) - depth;
                self.values[index] = Value::Read(part, nesting);
                self.program.give_name(part, &name.to_string());
                Ok((part, nesting))
            }
        }
    }

    fn descend(&mut self, depth: usize, at: &Range<usize>) -> Parsed<()> {
        self.deepest = self.deepest.max(depth);
        if depth > MAX_NESTING {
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
            Item::Tail(start) => within_limits(self.program.run(start..self.program.stored.len()), at),
        }
    }

    /// Items up to a closing bracket or the end, or in a pair up to its comma or colon.
    fn sequence(&mut self, tokens: &mut Tokens<'a>, depth: usize, is_in_pair: bool) -> Parsed<Item> {
        let (mut parts, mut run) = (Vec::new(), self.program.stored.len());
        loop {
            let (start, at) = (self.program.stored.len(), tokens.at.clone());
            self.items += 1;
            self.control.tick("reading the word", self.items, 0)?;
            let is_bracket = matches!(tokens.token, Token::Open(_) | Token::Changes);
            let (item, primes) = match tokens.token {
                Token::Close(_) | Token::End => break,
                Token::Comma | Token::Colon if is_in_pair && self.parts_pair(tokens) => break,
                Token::Colon => {
                    let hint = "Write a slice as (RV)[3:9], or on a cube a conjugate as [F:U].";
                    return fault(&at, "“:” is not part of the notation here", hint);
                }
                Token::Comma | Token::Semicolon | Token::Newline => {
                    tokens.advance()?;
                    continue;
                }
                Token::Char(c) => self.name_or_move(Stem::new(c), tokens, depth)?,
                Token::Numbered(stem) => self.name_or_move(stem, tokens, depth)?,
                Token::Generator(letter) => {
                    tokens.advance()?;
                    (self.store(letter, &at), 0)
                }
                Token::Turn => {
                    tokens.advance()?;
                    (self.turn(&at, tokens)?, 0)
                }
                Token::Changes => (self.changes(tokens)?, 0),
                Token::Open(close) => (self.bracket(close, tokens, depth + 1)?, 0),
                Token::Equals => {
                    return fault(
                        &at,
                        "“=” must follow a name at the start of a line",
                        "A name is one letter, any digits and any primes, as in s' = VLVR or w12 = RV. End a definition with “;” or a new line.",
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
            let is_name = !is_bracket && matches!(item, Item::Part(_));
            let item = if primes > 0 { self.power(item, &1.into(), primes % 2 == 1, &at)? } else { item };
            if let Item::Part(mut part) = self.suffixes(item, tokens, depth)? {
                if is_name && let Some(spans) = &mut self.spans {
                    part = within_limits(
                        spans.marked(&mut self.program, part, at.start as u32..tokens.behind as u32),
                        &at,
                    )?;
                }
                parts.extend(
                    (run < start).then(|| within_limits(self.program.run(run..start), &at)).transpose()?,
                );
                parts.extend((!self.program.len(part).is_zero()).then_some(part));
                run = self.program.stored.len();
            }
        }
        if parts.is_empty() && self.program.stored.len() > run {
            return Ok(Item::Tail(run));
        }
        parts.push(self.part(Item::Tail(run), &tokens.at)?);
        within_limits(self.program.product(&parts), &tokens.at).map(Item::Part)
    }

    #[inline]
    fn store(&mut self, letter: Letter, at: &Range<usize>) -> Item {
        self.program.stored.push(letter);
        if let Some(spans) = &mut self.spans {
            spans.letters.push(at.start as u32..at.end as u32);
        }
        Item::Tail(self.program.stored.len() - 1)
    }
}
