//! Reads a text as one group, or as a survey of many.
//!
//! A text is first read whole, as its groups may share definitions. If that fails, and it is plainly a group to a
//! line or a list of groups, each is read apart, so that a fault in one spoils no other.

use std::{ops::Range, str::FromStr};

use hamlift_base::{Error, Result};

use super::{
    Family, Generators,
    choose::{self, Chosen},
    generators::MAX_GENERATORS,
    ksolve, meataxe,
    script::{GONE, Script, is_space, trimmed},
    value::Generator,
    written::Written,
};

/// A group of a text, and where it stands there.
struct Found {
    at: Range<usize>,
    generators: Result<Generators>,
}

impl FromStr for Generators {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let script = Script::new(source)?;
        let mut groups = found(script.clone());
        let first = groups.next().expect("a text has a group or a fault");
        match groups.next() {
            Some(second) => Err(choose::second_group(&script, &second.at)),
            None => first.generators,
        }
    }
}

impl Generators {
    /// Each group of a text that may have many: several statements, lists or families, one to a line, or a list of
    /// groups. There is at least one item, and a faulty group keeps its place.
    ///
    /// ```
    /// let groups = hamlift_notation::Generators::survey("star:4\nGroup((1,2), (1,1))\n[ (1,2), (2,3) ]");
    /// let degrees: Vec<_> = groups.map(|group| group.ok().map(|generators| generators.degree())).collect();
    /// assert_eq!(degrees, [Some(4), None, Some(3)]);
    /// ```
    pub fn survey(source: &str) -> impl Iterator<Item = Result<Self>> + use<> {
        let (groups, fault) = match Script::new(source) {
            Ok(script) => (Some(found(script)), None),
            Err(error) => (None, Some(Err(error))),
        };
        groups.into_iter().flatten().map(|group| group.generators).chain(fault)
    }
}

fn found(script: Script) -> Box<dyn Iterator<Item = Found>> {
    let stretches = apart(&script.code).unwrap_or_default();
    // Read whole, a family's name under a statement would pass for what that statement printed.
    if stretches.iter().any(|at| Family::is_named(trimmed(&script.code[at.clone()]))) {
        return each_apart(script, stretches);
    }
    let error = match whole(&script) {
        Ok(groups) => return Box::new(groups.into_iter()),
        Err(error) => error,
    };
    if let Some(groups) = printed(&script) {
        return Box::new(groups.into_iter());
    }
    if stretches.is_empty() {
        return Box::new(std::iter::once(Found { at: 0..0, generators: Err(error) }));
    }
    each_apart(script, stretches)
}

fn each_apart(script: Script, stretches: Vec<Range<usize>>) -> Box<dyn Iterator<Item = Found>> {
    Box::new(stretches.into_iter().flat_map(move |at| {
        whole(&script.part(&at)).unwrap_or_else(|error| vec![Found { at, generators: Err(error) }])
    }))
}

/// A session may ask its system for a group that is not known here, and show the answer.
fn printed(script: &Script) -> Option<Vec<Found>> {
    let mut groups: Vec<Found> = found(script.output()?).collect();
    for generators in groups.iter_mut().flat_map(|group| &mut group.generators) {
        generators.provenance.notes.push("The generators are those that the session printed last.".into());
    }
    groups.iter().any(|group| group.generators.is_ok()).then_some(groups)
}

fn whole(script: &Script) -> Result<Vec<Found>> {
    let short =
        Some(trimmed(&script.code)).filter(|code| code.len() < 200).map(|code| code.replace(GONE, ""));
    if let Some(family) = short.as_deref().and_then(Family::read) {
        let mut generators = family?;
        generators.provenance.name = short;
        return Ok(vec![Found { at: script.place(&(0..script.code.len())), generators: Ok(generators) }]);
    }
    let (groups, source) = if let Some(puzzle) = ksolve::read(script) {
        (vec![puzzle?], None)
    } else if let Some(file) = meataxe::read(script) {
        (vec![file?], Some("The ATLAS"))
    } else {
        (choose::groups(script)?, script.dialect.map(|dialect| dialect.name))
    };
    let resolved = |chosen: Chosen| {
        Ok(Found { at: script.place(&chosen.at), generators: Ok(resolve(script, chosen, source)?) })
    };
    groups.into_iter().map(resolved).collect()
}

/// Settles where the points start and end.
fn resolve(script: &Script, chosen: Chosen, source: Option<&'static str>) -> Result<Generators> {
    let Chosen { generators, looks, notes, at } = chosen;
    if generators.is_empty() {
        return Err(Error::Invalid("there are no generators. Give some, such as (1,2); (2,3,4)".into()));
    }
    if generators.len() > MAX_GENERATORS {
        let count = generators.len();
        return Err(Error::Limit(format!("{count} generators are past the limit of {MAX_GENERATORS}")));
    }
    let (origin, degree) = Written::extent(generators.iter().map(|generator| &generator.written));
    let are_matrices = generators.iter().any(|generator| generator.written.has_matrix);
    let mut resolved = Vec::new();
    for Generator { name, written } in generators {
        if let Some(name) = name.as_ref().filter(|_| resolved.iter().any(|(other, _)| *other == name)) {
            return Err(script.fault(&written.at, format!("{name} is named twice"), "Rename one."));
        }
        let written = if are_matrices { written.on_vectors(script)? } else { written };
        resolved.push((name, written.resolve(script, origin, degree)?));
    }
    let mut generators = Generators { looks, ..Generators::new(resolved, origin) };
    generators.provenance.notes = notes;
    generators.provenance.source = source;
    generators.provenance.name = name_of(&script.code[at]).map(|name| name.replace(GONE, ""));
    Ok(if are_matrices { generators.into_matrices() } else { generators })
}

/// The lines of `code`, or the items of its one list, if there are several and each states a group.
fn apart(code: &str) -> Option<Vec<Range<usize>>> {
    let mut stretches = split_outside_brackets(code, 0..code.len(), '\n');
    if let [only] = &stretches[..] {
        let list = value_of(&code[only.clone()]);
        let inside =
            list.trim_end_matches(|c| is_space(c) || c == ';').strip_prefix('[')?.strip_suffix(']')?;
        let start = only.end - list.len() + 1;
        stretches = split_outside_brackets(code, start..start + inside.len(), ',');
    }
    let statements = || stretches.iter().map(|at| &code[at.clone()]);
    let first_name = |statement| str::split_once(statement, '=').map(|(name, _)| trimmed(name));
    let first = first_name(statements().nth(1)?);
    let repeats_a_name =
        first.is_some() && statements().all(|s| first_name(s) == first && s.matches('=').count() > 1);
    (repeats_a_name || statements().all(states_a_group)).then_some(stretches)
}

fn states_a_group(statement: &str) -> bool {
    let value = value_of(statement);
    let is_list = value.strip_prefix('[').is_some_and(|items| trimmed(items).starts_with(['(', '[']));
    let makes_one = value.contains("Group") && !value.contains("OfGroup");
    is_list || makes_one || value.starts_with("sub<") || Family::is_named(trimmed(value))
}

/// The `G` of `G := …`.
fn name_of(statement: &str) -> Option<&str> {
    let name = trimmed(statement.split_once(":=")?.0);
    name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == GONE).then_some(name)
}

/// What follows any `name :=`.
fn value_of(statement: &str) -> &str {
    let assignment = statement.split_once(":=").filter(|(name, _)| !name.contains(['(', '[', '|']));
    assignment.map_or(statement, |(_, value)| value).trim_start_matches(is_space)
}

/// The parts of a stretch of `code` that hold anything.
fn split_outside_brackets(code: &str, stretch: Range<usize>, separator: char) -> Vec<Range<usize>> {
    let mut depth = 0_usize;
    let is_separator = |c: char| {
        depth = (depth + usize::from("([{<".contains(c))).saturating_sub(usize::from(")]}>".contains(c)));
        c == separator && depth == 0
    };
    let mut next = stretch.start;
    let place = |part: &str| {
        let end = next + part.len();
        next = end + 1;
        let start = end - part.trim_start_matches(is_space).len();
        (start < end).then_some(start..end)
    };
    code[stretch].split(is_separator).filter_map(place).collect()
}
