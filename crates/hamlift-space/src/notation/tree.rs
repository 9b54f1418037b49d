//! The bracket structure of a list of permutations, before any meaning is given to it.

use std::ops::Range;

use hamlift_base::{Error, Result, text};

const MAX_DEPTH: usize = 16;
/// 255 generators of 255 points fit several times over.
const MAX_BYTES: usize = 4 << 20;

#[derive(Debug)]
pub(crate) enum Atom {
    /// Kept as text, because `53412` may be a whole permutation.
    Number(String),
    Word(String),
    Round(Vec<Entry>),
    Square(Vec<Entry>),
}

/// What stands between two commas.
#[derive(Debug, Default)]
pub(crate) struct Entry {
    pub(crate) name: Option<String>,
    pub(crate) atoms: Vec<Atom>,
    pub(crate) at: Range<usize>,
}

impl Entry {
    pub(crate) fn number(&self) -> Option<&str> {
        if let [Atom::Number(digits)] = &self.atoms[..] { Some(digits) } else { None }
    }
}

/// Splits `source` into statements at semicolons and line ends, and those into entries at commas.
pub(crate) fn parse(source: &str) -> Result<Vec<Vec<Entry>>> {
    if source.len() > MAX_BYTES {
        return Err(Error::Limit("the list of generators is longer than the limit of 4 MiB".into()));
    }
    let chars = source.char_indices().filter_map(|(i, c)| Some((i..i + c.len_utf8(), text::fold(c)?)));
    let mut reader = Reader { source, chars: chars.collect(), next: 0 };
    let mut statements = Vec::new();
    while reader.peek().is_some() {
        statements.push(reader.list(None, 0)?);
    }
    statements.retain(|entries| !entries.is_empty());
    Ok(statements)
}

struct Reader<'a> {
    source: &'a str,
    chars: Vec<(Range<usize>, char)>,
    next: usize,
}

impl Reader<'_> {
    fn peek(&self) -> Option<char> {
        self.chars.get(self.next).map(|&(_, c)| c)
    }

    fn run(&mut self, first: char, more: impl Fn(char) -> bool) -> String {
        let mut run = String::from(first);
        while let Some(c) = self.peek().filter(|&c| more(c)) {
            run.push(c);
            self.next += 1;
        }
        run
    }

    /// Entries up to the bracket that closes `open`, or to the end of the statement.
    fn list(&mut self, open: Option<(Range<usize>, char)>, depth: usize) -> Result<Vec<Entry>> {
        let source = self.source;
        let (mut entries, mut entry) = (Vec::new(), Entry::default());
        loop {
            let Some((at, c)) = self.chars.get(self.next).cloned() else {
                match open {
                    Some((at, close)) => {
                        return Err(Error::at(
                            source,
                            at,
                            "this bracket is not closed",
                            format!("Add “{close}”."),
                        ));
                    }
                    None => break,
                }
            };
            self.next += 1;
            let atom = match c {
                ';' | '\n' if open.is_none() => break,
                ',' | ';' => {
                    finish(source, &mut entries, std::mem::take(&mut entry))?;
                    continue;
                }
                ' ' | '\t' | '\n' | '\'' | '"' | '⟨' | '⟩' | '<' | '>' | '$' => continue,
                ':' if self.peek() == Some('=') => continue,
                '#' => {
                    self.run(c, |c| c != '\n');
                    continue;
                }
                '=' => match (entry.atoms.pop(), &entry.name) {
                    (Some(Atom::Word(name)), None) if entry.atoms.is_empty() => {
                        entry.name = Some(name);
                        continue;
                    }
                    _ => {
                        return Err(Error::at(
                            source,
                            at,
                            "“=” must follow one name",
                            "Write a=(1,2); b=(2,3,4).",
                        ));
                    }
                },
                '(' | '[' | '{' if depth == MAX_DEPTH => {
                    return Err(Error::at(
                        source,
                        at,
                        "the brackets are nested too deeply",
                        "Write a=(1,2); b=(2,3,4).",
                    ));
                }
                '(' => Atom::Round(self.list(Some((at.clone(), ')')), depth + 1)?),
                '[' => Atom::Square(self.list(Some((at.clone(), ']')), depth + 1)?),
                '{' => Atom::Square(self.list(Some((at.clone(), '}')), depth + 1)?),
                _ if open.as_ref().is_some_and(|&(_, close)| close == c) => break,
                '0'..='9' | '-' => Atom::Number(self.run(c, |c| c.is_ascii_digit())),
                _ if c.is_alphabetic() => {
                    Atom::Word(self.run(c, |c| c.is_alphabetic() || c.is_ascii_digit() || c == '_'))
                }
                _ => {
                    let message = format!("{} does not belong here", text::quoted(c));
                    return Err(Error::at(
                        source,
                        at,
                        message,
                        "Write permutations as cycles, such as (1,2)(3,4); (1,2,3).",
                    ));
                }
            };
            let start =
                if entry.atoms.is_empty() && entry.name.is_none() { at.start } else { entry.at.start };
            entry.at = start..self.chars[self.next - 1].0.end;
            entry.atoms.push(atom);
        }
        finish(source, &mut entries, entry)?;
        Ok(entries)
    }
}

fn finish(source: &str, entries: &mut Vec<Entry>, entry: Entry) -> Result<()> {
    match (&entry.name, entry.atoms.is_empty()) {
        (Some(name), true) => {
            return Err(Error::at(source, entry.at, format!("{name} has no value"), "Write a=(1,2)."));
        }
        (None, true) => {}
        (_, false) => entries.push(entry),
    }
    Ok(())
}
