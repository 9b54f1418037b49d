//! Writes a word back as text, in the few forms that a second verifier needs to read.

use std::collections::BTreeMap;

use hamlift_base::Count;

use super::{Alphabet, Part, Program, Shape, Word};

impl Word {
    /// The word in moves, brackets, `^n`, `[a:b]`, `'` and numbered names, with one definition to a line.
    pub fn write(&self, alphabet: &Alphabet) -> String {
        let is_free = |stem: &char| alphabet.names.iter().all(|name| !name.starts_with(*stem));
        let stem = ('w'..).filter(|stem| stem.is_alphabetic()).find(is_free).expect("the moves are few");
        let mut writer = Writer { program: &self.program, alphabet, names: BTreeMap::new() };
        let named = writer.named_parts(self.root);
        writer.names =
            named.iter().enumerate().map(|(index, &part)| (part, format!("{stem}{index}"))).collect();
        let mut lines: Vec<String> =
            named.iter().map(|part| format!("{} = {}", writer.names[part], writer.body(*part))).collect();
        if named.last() != Some(&self.root) {
            lines.push(writer.reference(self.root));
        }
        lines.join("\n")
    }
}

struct Writer<'a> {
    program: &'a Program,
    alphabet: &'a Alphabet,
    /// By part, read forwards.
    names: BTreeMap<Part, String>,
}

impl Writer<'_> {
    /// The parts of `root` that the text named, each after those that it uses.
    fn named_parts(&self, root: Part) -> Vec<Part> {
        let mut reached = std::collections::BTreeSet::new();
        let mut pending = vec![root.forwards()];
        while let Some(part) = pending.pop() {
            match self.program.shape(part) {
                _ if !reached.insert(part) => {}
                Shape::Run => {}
                Shape::Pair(first, second) => pending.extend([first.forwards(), second.forwards()]),
                Shape::Power(child) | Shape::Slice(child, _) => pending.push(child.forwards()),
            }
        }
        let is_named = |part: &Part| self.program.name(*part).is_some() && !self.program.len(*part).is_zero();
        reached.into_iter().filter(is_named).collect()
    }

    /// The name of `part` if it has one, and otherwise what it is made of.
    fn reference(&self, part: Part) -> String {
        match self.names.get(&part.forwards()) {
            Some(name) => format!("{name}{}", if part.is_inverted() { "'" } else { "" }),
            None => self.body(part),
        }
    }

    /// `part` as something that a power or a slice can follow.
    fn operand(&self, part: Part) -> String {
        let text = self.reference(part);
        if self.names.contains_key(&part.forwards()) { text } else { format!("({text})") }
    }

    fn body(&self, part: Part) -> String {
        let moves = self.program.len(part);
        match self.program.shape(part) {
            Shape::Run => {
                self.alphabet.spell(&self.program.run_letters(part, &Count::ZERO..moves).collect::<Vec<_>>())
            }
            Shape::Pair(first, second) => self.reference(first) + " " + &self.reference(second),
            Shape::Power(child) => format!("{}^{}", self.operand(child), moves / self.program.len(child)),
            Shape::Slice(child, skipped) => format!("{}[{skipped}:{}]", self.operand(child), skipped + moves),
        }
    }
}
