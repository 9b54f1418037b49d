//! Gives the bracket structure its meaning: which lists are generators, cycles or one-line images.

use std::ops::Range;

use hamlift_base::{Error, Result};
use hamlift_group::{MAX_POINTS, Perm};

use super::tree::{Atom, Entry};

const FORMS: &str =
    "Write cycles as (1,2)(3,4) or one-line images as [2,1,4,3], with “;” between generators.";

/// A permutation as written, before it is known where the points start and end.
#[derive(Debug)]
pub(crate) struct Written {
    lists: Vec<Vec<usize>>,
    one_line: bool,
    pub(crate) at: Range<usize>,
}

type Named = (Option<String>, Written);

/// Every generator in the statements, with its name if it has one.
pub(crate) fn generators(source: &str, statements: &[Vec<Entry>]) -> Result<Vec<Named>> {
    let mut found = Vec::new();
    for entries in statements {
        collect(source, entries, statements.len() == 1, &mut found)?;
    }
    let mut one_lines =
        found.iter().filter(|(name, perm)| perm.one_line && name.is_none()).map(|(_, perm)| perm);
    let length = one_lines.next().map(|perm| perm.lists[0].len());
    if let Some(odd) = one_lines.find(|perm| Some(perm.lists[0].len()) != length) {
        let message = "lists of different lengths are ambiguous: are they cycles or one-line images";
        return Err(Error::at(source, odd.at.clone(), message, FORMS));
    }
    // (123) is a point to GAP and SymPy, and a 3-cycle in a textbook.
    let cycles = || found.iter().filter(|(_, perm)| !perm.one_line);
    let compact =
        cycles().find(|(_, perm)| perm.lists.iter().all(|c| c.len() == 1) && perm.points().any(|p| p > 9));
    if let Some((_, perm)) = compact {
        let message = "this is ambiguous: one point with several digits, or a cycle without separators";
        return Err(Error::at(
            source,
            perm.at.clone(),
            message,
            "Put commas or spaces between the points, as in (1,2,3).",
        ));
    }
    Ok(found)
}

/// `may_wrap`: a lone square bracket here is the list of generators, and not one generator.
fn collect(source: &str, entries: &[Entry], may_wrap: bool, found: &mut Vec<Named>) -> Result<()> {
    if let [first, .., last] = entries
        && entries.iter().all(|entry| entry.number().is_some())
        && entries[1..].iter().all(|entry| entry.name.is_none())
        && entries.iter().any(|entry| entry.number().is_some_and(|digits| digits.len() < 3))
    {
        let at = first.at.start..last.at.end;
        found.push((
            first.name.clone(),
            Written { lists: vec![points(source, entries)?], one_line: true, at },
        ));
        return Ok(());
    }
    for entry in entries {
        let says_group = entry
            .atoms
            .iter()
            .any(|atom| matches!(atom, Atom::Word(w) if w.to_lowercase().contains("group")));
        let lone = may_wrap && entries.len() == 1;
        match &entry.atoms[..] {
            [words @ .., Atom::Round(inner) | Atom::Square(inner)]
                if says_group
                    && words.iter().all(|atom| matches!(atom, Atom::Word(_)))
                    && !all_numbers(inner) =>
            {
                collect(source, inner, matches!(entry.atoms.last(), Some(Atom::Round(_))), found)?;
            }
            [Atom::Square(inner) | Atom::Round(inner)]
                if lone && entry.name.is_none() && !all_numbers(inner) =>
            {
                collect(source, inner, false, found)?;
            }
            [Atom::Square(inner)] if lone && !all_numbers(inner) => {
                let name = entry.name.as_deref().unwrap_or_default();
                let message =
                    format!("this is ambiguous: is {name} one permutation, or the list of generators");
                return Err(Error::at(source, entry.at.clone(), message, FORMS));
            }
            _ => found.push((entry.name.clone(), permutation(source, entry)?)),
        }
    }
    Ok(())
}

fn all_numbers(entries: &[Entry]) -> bool {
    entries.iter().flat_map(|entry| &entry.atoms).all(|atom| matches!(atom, Atom::Number(_)))
}

fn points(source: &str, entries: &[Entry]) -> Result<Vec<usize>> {
    // SymPy's `size=` only adds fixed points.
    let entries = entries.iter().filter(|entry| entry.name.as_deref() != Some("size"));
    let point = |entry: &Entry, atom: &Atom| match atom {
        Atom::Number(digits) if !digits.starts_with('-') => Ok(digits.parse().unwrap_or(usize::MAX)),
        _ => Err(Error::at(source, entry.at.clone(), "a point must be a whole number, 0 or more", FORMS)),
    };
    entries.flat_map(|entry| entry.atoms.iter().map(move |atom| point(entry, atom))).collect()
}

/// The one permutation that `entry` spells.
pub(crate) fn permutation(source: &str, entry: &Entry) -> Result<Written> {
    let is = |word: &str, names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let written = |lists, one_line| Ok(Written { lists, one_line, at: entry.at.clone() });
    let not_one = || Error::at(source, entry.at.clone(), "this is not a permutation", FORMS);
    let cycle = |atom: &Atom| match atom {
        Atom::Round(inner) | Atom::Square(inner) => points(source, inner),
        _ => Err(not_one()),
    };
    let atoms = match &entry.atoms[..] {
        [Atom::Word(word), rest @ ..]
            if !rest.is_empty() && is(word, &["Permutation", "PermList", "Cycle"]) =>
        {
            rest
        }
        atoms => atoms,
    };
    match atoms {
        [Atom::Word(word)] if is(word, &["id", "e", "identity"]) => written(vec![], false),
        [Atom::Number(digits)] if !digits.starts_with('-') => {
            written(vec![digits.bytes().map(|digit| usize::from(digit - b'0')).collect()], true)
        }
        [Atom::Number(_), ..] => written(vec![points(source, std::slice::from_ref(entry))?], true),
        [Atom::Square(inner)] if all_numbers(inner) => {
            written(vec![points(source, inner)?], !inner.is_empty())
        }
        [Atom::Round(inner)]
            if !all_numbers(inner) && inner[1..].iter().all(|e| e.name.as_deref() == Some("size")) =>
        {
            permutation(source, &inner[0])
        }
        [Atom::Square(inner) | Atom::Round(inner)] if !all_numbers(inner) => {
            written(inner.iter().flat_map(|entry| &entry.atoms).map(cycle).collect::<Result<_>>()?, false)
        }
        _ if atoms.iter().all(|atom| matches!(atom, Atom::Round(_))) => {
            written(atoms.iter().map(cycle).collect::<Result<_>>()?, false)
        }
        _ => Err(not_one()),
    }
}

impl Written {
    pub(crate) fn points(&self) -> impl Iterator<Item = usize> {
        self.lists.iter().flatten().copied()
    }

    /// The permutation of `degree` points, counted from `origin`.
    pub(crate) fn resolve(&self, source: &str, origin: usize, degree: usize) -> Result<Perm> {
        let fault = |message: String, hint: &str| Err(Error::at(source, self.at.clone(), message, hint));
        let mut seen = [false; MAX_POINTS];
        for point in self.points() {
            if !(origin..origin + degree).contains(&point) {
                let range = format!("Points run from {origin} to {}.", origin + degree - 1);
                return if point >= origin + MAX_POINTS {
                    fault(format!("a point is past the limit of {MAX_POINTS} points"), &range)
                } else {
                    fault(format!("there is no point {point}"), &range)
                };
            }
            if std::mem::replace(&mut seen[point - origin], true) {
                return if self.lists.len() > 1 {
                    let message = format!(
                        "{point} is in two cycles, which is ambiguous: one product, or several generators"
                    );
                    fault(message, "Put “;” between generators, and write a product as disjoint cycles.")
                } else {
                    fault(format!("{point} appears twice"), FORMS)
                };
            }
        }
        if !self.one_line {
            return Ok(Perm::from_cycles(
                degree,
                self.lists.iter().map(|cycle| cycle.iter().map(|point| point - origin)),
            ));
        }
        let images = &self.lists[0];
        if let Some(missing) = seen[..images.len()].iter().position(|seen| !seen) {
            return fault(
                format!("as one-line images this lacks {}, so it may be meant as a cycle", missing + origin),
                FORMS,
            );
        }
        Ok(Perm(
            images
                .iter()
                .map(|image| image - origin)
                .chain(images.len()..degree)
                .map(|image| image as u8)
                .collect(),
        ))
    }
}
