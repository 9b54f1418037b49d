//! The statements and brackets of a script, before any meaning is given to them.
//!
//! ```text
//! statement = entry {"," entry}, ended by ";" or by its line
//! entry     = [name ["<" names ">"] ("=" | ":=")] {atom}
//! atom      = number | word | sign | "(" entries ")" | "[" entries "]" | "{" entries "}" | "<" entries ">"
//! ```

use std::{mem, ops::Range};

use hamlift_base::{Error, Result, text};

use super::{
    dialect::COMMANDS,
    script::{GONE, Script, is_space, starts_definition},
};

const MAX_DEPTH: usize = 16;
/// Of statements, and of the entries in a list. A subgroup may be given by all its elements.
const MAX_ENTRIES: usize = 8192;
/// Each takes some 200 bytes.
const MAX_ATOMS: usize = 1_000_000;

const DEFINITIONS: &str = "Write a=(1,2); b=(2,3,4).";

/// The name of the entry before the bar in Magma's `sub<G | …>`.
pub(super) const AMBIENT: &str = "|";
/// The sign for `..`.
pub(super) const THROUGH: char = '…';

#[derive(Debug)]
pub(super) enum Atom {
    /// Kept as text, because `53412` may be a whole permutation.
    Number(String),
    Word(String),
    /// One of `* / ^ ' ! .`, or [`THROUGH`].
    Sign(char),
    Round(Vec<Entry>),
    /// Or curly.
    Square(Vec<Entry>),
    Angle(Vec<Entry>),
    /// The matrix with this number, once [`literal`](super::matrices::literal) has found it.
    Matrix(usize),
}

/// What stands between two commas.
#[derive(Debug, Default)]
pub(super) struct Entry {
    pub(super) name: Option<String>,
    /// The names that `G<x,y> :=` gives to the generators.
    pub(super) labels: Vec<String>,
    /// The name was given with `:=`.
    pub(super) is_assignment: bool,
    pub(super) atoms: Vec<Atom>,
    pub(super) at: Range<usize>,
}

impl Entry {
    pub(super) fn number(&self) -> Option<&str> {
        if let [Atom::Number(digits)] = &self.atoms[..] { Some(digits) } else { None }
    }

    pub(super) fn word(&self) -> Option<&str> {
        if let [Atom::Word(word)] = &self.atoms[..] { Some(word) } else { None }
    }

    fn is_empty(&self) -> bool {
        self.name.is_none() && self.atoms.is_empty()
    }
}

/// The entries of each statement. The limits are checked as it reads, so a huge list costs little to refuse.
pub(super) fn parse(script: &Script) -> Result<Vec<Vec<Entry>>> {
    let last_semicolon = script.code.rfind(';');
    let mut reader = Reader { script, next: 0, atoms: 0, is_quoted: false, last_semicolon };
    let mut statements = Vec::new();
    while reader.peek().is_some() {
        let entries = reader.list(None, 0)?;
        if !entries.is_empty() {
            statements.push(entries);
        }
        check_limit(statements.len(), MAX_ENTRIES)?;
    }
    Ok(statements)
}

fn check_limit(count: usize, most: usize) -> Result<()> {
    if count > most {
        let [entries, atoms] = [MAX_ENTRIES, MAX_ATOMS].map(text::grouped);
        return Err(Error::Limit(format!(
            "the text is past the limit of {entries} items in a list, and {atoms} numbers and brackets in all"
        )));
    }
    Ok(())
}

/// A bracket that is open.
#[derive(Clone, Copy)]
struct Open {
    at: usize,
    close: char,
}

struct Reader<'a> {
    script: &'a Script,
    next: usize,
    atoms: usize,
    /// Between single quotes, which Sage puts round a permutation.
    is_quoted: bool,
    last_semicolon: Option<usize>,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.script.code[self.next..]
    }

    fn peek(&mut self) -> Option<char> {
        self.next += self.rest().len() - self.rest().trim_start_matches(GONE).len();
        self.rest().chars().next()
    }

    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let before = self.next;
        let c = self.peek().filter(|&c| wanted(c));
        self.next = c.map_or(before, |c| self.next + c.len_utf8());
        c
    }

    fn takes(&mut self, wanted: char) -> bool {
        self.take_if(|c| c == wanted).is_some()
    }

    fn run(&mut self, first: char, more: impl Fn(char) -> bool) -> String {
        [first].into_iter().chain(std::iter::from_fn(|| self.take_if(&more))).collect()
    }

    /// The digits from `first`, which is at `start`. NumPy and spreadsheets write 2 as `2.`, `2.0` or `2E+00`.
    fn number(&mut self, first: char, start: usize) -> String {
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".eE+-".contains(byte);
        let rest = &self.script.code[start..];
        let written = &rest[..rest.bytes().take(40).take_while(is_numeric).count()];
        let has_point = written.contains(['.', '+']);
        match written.parse::<f64>() {
            Ok(value) if has_point && value.fract() == 0.0 && value.abs() < 1e9 => {
                self.next = start + written.len();
                (value as i64).to_string()
            }
            _ => self.run(first, |c| c.is_ascii_digit()),
        }
    }

    fn fault(&self, at: usize, message: impl Into<String>, hint: &str) -> Error {
        self.script.fault(&(at..at + 1), message, hint)
    }

    /// Entries up to the bracket that closes `open`, or to the end of the statement.
    fn list(&mut self, open: Option<Open>, depth: usize) -> Result<Vec<Entry>> {
        let is_angle = open.is_some_and(|open| open.close == '>');
        let mut entries = Vec::new();
        let mut entry = Entry::default();
        while let Some(c) = self.take_if(|_| true) {
            let at = self.next - c.len_utf8();
            let ends_entry = match c {
                _ if open.is_some_and(|open| open.close == c) => return self.closed(entries, entry),
                '\n' => self.line_ends(&entry, open.is_some()),
                ',' | ';' => true,
                '=' | ':' if c == '=' || self.takes('=') => {
                    self.name(&mut entry, at)?;
                    entry.is_assignment = c == ':';
                    false
                }
                '|' if open.is_some() && entries.is_empty() => {
                    entry.name = Some(AMBIENT.into());
                    true
                }
                ':' if is_angle => true,
                // As in JSON.
                ':' if entry.word().is_some() => {
                    self.name(&mut entry, at)?;
                    false
                }
                _ if open.is_none()
                    && entries.is_empty()
                    && entry.is_empty()
                    && self.skips_command(at)? =>
                {
                    false
                }
                _ => {
                    if let Some(atom) = self.atom(c, &entry, depth)? {
                        self.push(&mut entry, atom, at)?;
                    }
                    false
                }
            };
            if ends_entry {
                entries = self.closed(entries, mem::take(&mut entry))?;
                if open.is_none() && c != ',' {
                    return Ok(entries);
                }
            }
        }
        match open {
            Some(Open { at, close }) => {
                Err(self.fault(at, "this bracket is not closed", &format!("Add “{close}”.")))
            }
            None => self.closed(entries, entry),
        }
    }

    fn push(&mut self, entry: &mut Entry, atom: Atom, at: usize) -> Result<()> {
        if entry.atoms.is_empty() {
            // Most entries are one number.
            entry.atoms.reserve_exact(1);
        }
        entry.at = if entry.is_empty() { at } else { entry.at.start }..self.next;
        entry.atoms.push(atom);
        self.atoms += 1;
        check_limit(self.atoms, MAX_ATOMS)
    }

    fn closed(&self, mut entries: Vec<Entry>, entry: Entry) -> Result<Vec<Entry>> {
        match (&entry.name, entry.atoms.is_empty()) {
            (Some(name), true) => {
                return Err(self.script.fault(&entry.at, format!("{name} has no value"), DEFINITIONS));
            }
            (None, true) => {}
            (_, false) => entries.push(entry),
        }
        check_limit(entries.len(), MAX_ENTRIES)?;
        Ok(entries)
    }

    /// Whether the line end just read ends `entry`.
    fn line_ends(&mut self, entry: &Entry, is_in_brackets: bool) -> bool {
        self.is_quoted = false;
        while self.take_if(is_space).is_some() {}
        let is_unfinished = match entry.atoms.last() {
            None => entry.name.is_some(),
            Some(atom) => matches!(atom, Atom::Sign('*' | '/' | '^' | '!')),
        };
        let is_gap = entry.is_assignment || (self.script.is_session && self.script.is_like_gap());
        let runs_on = is_gap && self.last_semicolon >= Some(self.next);
        starts_definition(self.rest()) || !(is_in_brackets || is_unfinished || runs_on)
    }

    /// Makes what `entry` holds its name.
    fn name(&self, entry: &mut Entry, at: usize) -> Result<()> {
        let not_a_name = || self.fault(at, "“=” must follow one name", DEFINITIONS);
        let (name, labels) = match (&entry.name, &entry.atoms[..]) {
            (None, [Atom::Word(name)]) => (name.clone(), &[][..]),
            // The slice 2R of a big cube.
            (None, [Atom::Number(layer), Atom::Word(face)])
                if !layer.starts_with('-') && entry.at.len() == layer.len() + face.len() =>
            {
                (format!("{layer}{face}"), &[][..])
            }
            (None, [Atom::Word(name), Atom::Angle(labels)]) => (name.clone(), &labels[..]),
            _ => return Err(not_a_name()),
        };
        let labels = labels.iter().map(|label| label.word().map(String::from)).collect::<Option<_>>();
        entry.labels = labels.ok_or_else(not_a_name)?;
        entry.name = Some(name);
        entry.atoms.clear();
        Ok(())
    }

    /// Passes over the statement at `start`, if it is one that defines nothing.
    fn skips_command(&mut self, start: usize) -> Result<bool> {
        let statement = &self.script.code[start..];
        let word = statement
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .expect("a split has a first part");
        if !COMMANDS.contains(&word) || starts_definition(statement) {
            return Ok(false);
        }
        let mut depth = 0_usize;
        let mut is_in_string = false;
        let end = statement.find(|c| {
            match c {
                '"' => is_in_string = !is_in_string,
                '\n' => is_in_string = false,
                '(' if !is_in_string => depth += 1,
                ')' if !is_in_string => depth = depth.saturating_sub(1),
                _ => {}
            }
            matches!(c, ';' | '\n') && depth == 0 && !is_in_string
        });
        if depth > 0 {
            return Err(self.fault(start, "a bracket in this statement is not closed", "Add “)”."));
        }
        self.next = start + end.unwrap_or(statement.len());
        Ok(true)
    }

    /// The atom that starts with `c`, or `None` if `c` only decorates.
    fn atom(&mut self, c: char, entry: &Entry, depth: usize) -> Result<Option<Atom>> {
        let at = self.next - c.len_utf8();
        let inside = |reader: &mut Self, close| {
            if depth == MAX_DEPTH {
                return Err(reader.fault(at, "the brackets are nested too deeply", DEFINITIONS));
            }
            reader.list(Some(Open { at, close }), depth + 1)
        };
        Ok(Some(match c {
            '(' => Atom::Round(inside(self, ')')?),
            '[' => Atom::Square(inside(self, ']')?),
            '{' => Atom::Square(inside(self, '}')?),
            '<' if self.opens_group(entry) => Atom::Angle(inside(self, '>')?),
            '\'' if !self.is_quoted && !entry.atoms.is_empty() && entry.at.end == at => Atom::Sign(c),
            '\'' => {
                self.is_quoted = !self.is_quoted;
                return Ok(None);
            }
            // Magma's \[…] is a list of integers, and the other is LaTeX's space.
            '\\' if matches!(self.peek(), Some('[' | ' ')) => return Ok(None),
            ' ' | '\t' | '"' | '`' | '<' | '>' | '$' => return Ok(None),
            '*' if self.takes('*') => Atom::Sign('^'),
            '.' if self.takes('.') => Atom::Sign(THROUGH),
            // A sentence ends so.
            '.' if self.rest().chars().all(is_space) => return Ok(None),
            '*' | '/' | '^' | '!' | '.' => Atom::Sign(c),
            '0'..='9' | '-' => Atom::Number(self.number(c, at)),
            _ if c.is_alphabetic() => {
                Atom::Word(self.run(c, |c| c.is_alphabetic() || c.is_ascii_digit() || c == '_'))
            }
            _ => {
                let typed = self.script.typed(at);
                let hint = "Write permutations as cycles, such as (1,2)(3,4); (1,2,3).";
                return Err(self.fault(at, format!("{} does not belong here", text::quoted(typed)), hint));
            }
        }))
    }

    /// Whether the `<` just read starts a group, as in `sub<…>`, `G = <…>` or `<a, b>`. Round a bare list of
    /// permutations it says nothing, and lines may part them as they do outside it.
    fn opens_group(&self, entry: &Entry) -> bool {
        let first = self.rest().trim_start_matches(is_space);
        match &entry.atoms[..] {
            [] if entry.name.is_some() => !first.starts_with(|c: char| c.is_ascii_digit()),
            [] => first.starts_with(char::is_alphabetic),
            [.., last] => matches!(last, Atom::Word(_)),
        }
    }
}
