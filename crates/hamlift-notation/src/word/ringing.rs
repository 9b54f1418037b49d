//! Place notation, in which ringers write changes: `x14x14,12` is a lead of Plain Bob Minimus.
//!
//! A change is named by the places whose bells stay, and `x` or `-` swaps every pair. A comma says that what
//! stands on each side of it is rung forwards and then back, as does `&` before a part, and `+` says that it is not.

use std::ops::Range;

use hamlift_base::text;

use super::{
    Letter,
    lex::{Parsed, fault},
};

const PLACES: &str = "1234567890ET";
const CROSSES: &str = "xX×-";
const FORM: &str = "Write the places made in rising order, with “.” between changes, as in 34.14x12.";

/// A change, with bit i set if the bells in places i and i + 1 swap.
type Swaps = usize;

/// The number of bells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bells(pub(crate) usize);

/// Changes between two commas or signs.
#[derive(Default)]
struct Section {
    sign: Option<char>,
    changes: Vec<Letter>,
}

impl Bells {
    /// Every change, in the order of their letters. No bell may move twice.
    pub(crate) fn changes(self) -> impl Iterator<Item = Swaps> {
        (1..1 << (self.0 - 1)).filter(|swaps| swaps & (swaps >> 1) == 0)
    }

    /// The place notation of each letter.
    pub(crate) fn names(self) -> Vec<String> {
        let name = |swaps: Swaps| {
            let moving = swaps | swaps << 1;
            let made = PLACES.chars().take(self.0).zip(0..).filter(|(_, place)| moving >> place & 1 == 0);
            let places: String = made.map(|(name, _)| name).collect();
            if places.is_empty() { "x".into() } else { places }
        };
        self.changes().map(name).collect()
    }

    pub(super) fn spell(self, letters: impl Iterator<Item = Letter>) -> String {
        let names = self.names();
        let mut text = String::new();
        for name in letters.map(|letter| &names[letter.index()]) {
            if name != "x" && text.ends_with(|c| c != 'x') {
                text.push('.');
            }
            text.push_str(name);
        }
        text
    }

    /// Whether `c` is a place or a cross. Below eleven bells, E and T are free to be names.
    fn is_change(self, c: char) -> bool {
        c.is_ascii_digit() || CROSSES.contains(c) || PLACES[..self.0].contains(c)
    }

    /// The length of the place notation that `text` starts with, if any. It ends with its line, unless a
    /// comma carries it on.
    pub(super) fn extent(self, text: &str) -> Option<usize> {
        let mut end = None;
        let (mut has_comma, mut has_line_end) = (false, false);
        for (at, raw) in text.char_indices() {
            match text::fold(raw) {
                Some(c) if self.is_change(c) && (has_comma || !has_line_end) => {
                    end = Some(at + raw.len_utf8());
                    (has_comma, has_line_end) = (false, false);
                }
                Some(',') if end.is_some() => has_comma = true,
                Some('\n') if end.is_some() => has_line_end = true,
                Some(' ' | '\t' | '.' | '&' | '+') | None if end.is_some() => {}
                Some('.' | '&' | '+') if at == 0 => {}
                Some(' ') if at == 1 => {}
                _ => break,
            }
        }
        end
    }

    /// The changes of the place notation at `at`.
    pub(super) fn read(self, text: &str, at: &Range<usize>) -> Parsed<Vec<Letter>> {
        let written = &text[at.clone()];
        let count = written.strip_prefix(['x', 'X', '×']).map(str::trim_start);
        if count.is_some_and(|count| !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit()))
            && text[..at.start].trim_end_matches(' ').ends_with(')')
        {
            let hint = "Write a repeat with “^”, and a cross with “-”.";
            return fault(at, "this is ambiguous: a repeat, or a cross and a change", hint);
        }
        let sections = self.sections(text, at)?;
        let commas = written.chars().filter(|&c| text::fold(c) == Some(',')).count();
        let mut letters = Vec::new();
        for Section { sign, changes } in &sections {
            if commas > 1 && sign.is_none() && changes.len() > 1 {
                let hint = "Put each lead in brackets, or on a line of its own.";
                return fault(at, "this is ambiguous: a lead has at most one comma", hint);
            }
            letters.extend(changes);
            if sign.map_or(commas > 0, |sign| sign == '&') {
                letters.extend(changes.iter().rev().skip(1));
            }
        }
        Ok(letters)
    }

    fn sections(self, text: &str, at: &Range<usize>) -> Parsed<Vec<Section>> {
        let changes: Vec<Swaps> = self.changes().collect();
        let letter = |places: &str, at: Range<usize>| {
            let index = changes.binary_search(&self.swaps(places, &at)?).expect("every change has a letter");
            Parsed::Ok(Letter::new(index))
        };
        let is_place = |c: char| PLACES.contains(c);
        let mut chars = (text[at.clone()].char_indices())
            .filter_map(|(i, raw)| Some((at.start + i..at.start + i + raw.len_utf8(), text::fold(raw)?)))
            .peekable();
        let (mut sections, mut section) = (Vec::new(), Section::default());
        while let Some((mut span, c)) = chars.next() {
            if is_place(c) {
                let mut places = String::from(c);
                while let Some((next, place)) = chars.next_if(|&(_, c)| is_place(c)) {
                    places.push(place);
                    span.end = next.end;
                }
                section.changes.push(letter(&places, span)?);
            } else if CROSSES.contains(c) {
                section.changes.push(letter("", span)?);
            } else if ",&+".contains(c) {
                let next = Section { sign: (c != ',').then_some(c), changes: Vec::new() };
                sections.push(std::mem::replace(&mut section, next));
            }
        }
        sections.push(section);
        Ok(sections)
    }

    /// The change that makes these places. Ringers leave out the first and the last, where they follow.
    fn swaps(self, places: &str, at: &Range<usize>) -> Parsed<Swaps> {
        let bells = self.0;
        if places.is_empty() && bells % 2 == 1 {
            let hint = format!("Name the place that is made, such as {}.", &PLACES[bells - 1..bells]);
            return fault(at, format!("{bells} bells cannot all cross"), hint);
        }
        let mut swaps = 0;
        let mut pair_off = |run: Range<usize>| run.step_by(2).for_each(|place| swaps |= 1 << place);
        let mut next = 0;
        for name in places.chars() {
            let Some(place) = PLACES[..bells].find(name) else {
                return fault(at, format!("{bells} bells have no place {name}"), FORM);
            };
            if next == 0 {
                next = place % 2;
            }
            if place < next {
                return fault(at, "these places do not rise", FORM);
            }
            if (place - next) % 2 == 1 {
                return fault(at, "the bells between these places cannot swap in pairs", FORM);
            }
            pair_off(next..place);
            next = place + 1;
        }
        pair_off(next..bells - (bells - next) % 2);
        if swaps == 0 { fault(at, "no bell moves in this change", FORM) } else { Ok(swaps) }
    }
}
