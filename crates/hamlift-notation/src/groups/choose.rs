//! Says which of a script's values are the generators: those of its group if it makes one, else the items of
//! its list, and else every permutation in it.

use std::{collections::BTreeSet, ops::Range};

use hamlift_base::Result;

use super::{
    dialect::Function,
    evaluate::Evaluator,
    script::{GONE, Script, is_space, trimmed},
    tree::{self, Entry},
    value::{self, Generator, Item, Value},
    written::{FORMS, Written},
};

/// GAP and Magma break a line that would be longer.
const LINE_WIDTH: usize = 78;
/// GAP breaks no shorter line between two cycles.
const SHORTEST_WRAPPED: usize = 60;

#[derive(Default)]
pub(super) struct Chosen {
    pub(super) generators: Vec<Generator>,
    /// What was assumed or left out, in sentences.
    pub(super) notes: Vec<String>,
}

/// A value that stands outside all brackets.
struct Stated {
    item: Item,
    /// It was named with `:=`, and so comes from a system that writes no permutation as a list of cycles.
    is_assignment: bool,
}

pub(super) fn generators(script: &Script) -> Result<Chosen> {
    let mut evaluator = Evaluator::new(script);
    let mut notes = Vec::new();
    let stated = evaluate(script, &mut evaluator, &mut notes)?;
    let groups: Vec<_> = evaluator.groups.iter().filter(|group| !group.is_ambient.get()).collect();
    let is_alone = stated.len() == 1;
    let (lists, loose): (Vec<_>, Vec<_>) = stated
        .iter()
        .filter(|stated| !matches!(*stated.item.value, Value::Group(_)))
        .partition(|stated| stated.is_list(is_alone));

    // Beside a list of generators, Sym(4) only says where they lie.
    let chosen = if groups.iter().all(|group| group.stock_name.is_some() && !lists.is_empty()) {
        the_one(script, lists.iter().map(|list| Ok((list.generators(script)?, &list.item.at))))?
    } else {
        let stock_name = groups[0].stock_name.as_ref();
        notes.extend(stock_name.map(|name| format!("{name} was given the generators that GAP gives it.")));
        the_one(script, groups.iter().map(|group| Ok((group.generators.clone(), &group.at))))?
    };
    let generators = match chosen {
        Some(generators) => {
            notes.extend(left_out(script, &loose, &lists, &generators)?);
            generators
        }
        None => each_of(script, &loose)?,
    };
    check_lengths(script, &generators)?;
    Ok(Chosen { generators, notes })
}

/// The value of each statement that brings a new one.
fn evaluate(script: &Script, evaluator: &mut Evaluator, notes: &mut Vec<String>) -> Result<Vec<Stated>> {
    let mut stated = Vec::new();
    let mut questions = BTreeSet::new();
    for entries in tree::parse(script)? {
        if let Some(item) = row_of_images(evaluator, &entries)? {
            stated.push(Stated { item, is_assignment: false });
            continue;
        }
        for entry in &entries {
            if let Some(function) = evaluator.question(entry) {
                questions.extend(Function::named(function).is_none().then(|| function.to_owned()));
                continue;
            }
            let item = evaluator.statement(entry)?;
            let only_shows = entry.name.is_none() && item.name.is_some();
            if !only_shows && !matches!(*item.value, Value::Unneeded) {
                stated.push(Stated { item, is_assignment: entry.is_assignment });
            }
        }
    }
    if !questions.is_empty() {
        notes.push(format!("Passed over, with what they give: {}.", Vec::from_iter(questions).join(", ")));
    }
    Ok(stated)
}

/// `2,1,4,3` is one permutation, while `2143, 2314` is two.
fn row_of_images(evaluator: &Evaluator, entries: &[Entry]) -> Result<Option<Item>> {
    let [first, .., last] = entries else { return Ok(None) };
    let is_row = entries.iter().all(|entry| entry.number().is_some())
        && entries[1..].iter().all(|entry| entry.name.is_none())
        && entries.iter().any(|entry| entry.number().is_some_and(|digits| digits.len() < 3));
    if !is_row {
        return Ok(None);
    }
    let at = first.at.start..last.at.end;
    let points = evaluator.points(entries.iter().flat_map(|entry| &entry.atoms), &at)?;
    Ok(Some(Item {
        name: first.name.clone(),
        ..Item::unnamed(Value::Points { points, is_round: false }, &at)
    }))
}

impl Stated {
    /// Whether this is a list of generators, and not one permutation as a list of its cycles.
    fn is_list(&self, is_alone: bool) -> bool {
        match &*self.item.value {
            Value::List { is_round: true, .. } => is_alone && self.item.name.is_none(),
            Value::List { items, .. } => {
                is_alone || self.is_assignment || (items.len() > 1 && self.item.cycle_list().is_none())
            }
            _ => false,
        }
    }

    fn generators(&self, script: &Script) -> Result<Vec<Generator>> {
        let Self { item, is_assignment } = self;
        let may_be_one = !is_assignment && item.cycle_list().is_some() && item.permutation(script).is_ok();
        match &item.name {
            Some(name) if may_be_one => {
                let message =
                    format!("this is ambiguous: is {name} one permutation, or the list of generators");
                Err(script.fault(&item.at, message, FORMS))
            }
            _ => value::generators(script, std::slice::from_ref(item)),
        }
    }
}

/// The first of several sets of generators, which must all be the same.
fn the_one<'a>(
    script: &Script,
    mut sets: impl Iterator<Item = Result<(Vec<Generator>, &'a Range<usize>)>>,
) -> Result<Option<Vec<Generator>>> {
    let Some((first, _)) = sets.next().transpose()? else { return Ok(None) };
    for set in sets {
        let (other, at) = set?;
        let is_same = |(a, b): (&Generator, &Generator)| a.written.equals(&b.written);
        if first.len() != other.len() || !first.iter().zip(&other).all(is_same) {
            return Err(script.fault(
                at,
                "this is a second group, so it is not clear which is meant",
                "Keep one.",
            ));
        }
    }
    Ok(Some(first))
}

/// Names the permutations that only helped to define the group. One without a name can have helped nothing.
fn left_out(
    script: &Script,
    loose: &[&Stated],
    lists: &[&Stated],
    generators: &[Generator],
) -> Result<Option<String>> {
    let is_generator = |written: Written| generators.iter().any(|one| one.written.equals(&written));
    let has_others = |list: &&&Stated| {
        list.generators(script).is_ok_and(|items| !items.into_iter().all(|item| is_generator(item.written)))
    };
    let mut names: Vec<&str> =
        lists.iter().filter(has_others).filter_map(|list| list.item.name.as_deref()).collect();
    for Stated { item, .. } in loose {
        match (&item.name, item.permutation(script).map(is_generator)) {
            (_, Ok(true)) | (Some(_), Err(_)) => {}
            (Some(name), Ok(false)) => names.push(name.as_str()),
            (None, _) => {
                let hint = "Put it among the group’s generators, or take it out.";
                return Err(script.fault(&item.at, "this stands outside the group", hint));
            }
        }
    }
    Ok((!names.is_empty()).then(|| format!("Defined, but not among the generators: {}.", names.join(", "))))
}

fn each_of(script: &Script, loose: &[&Stated]) -> Result<Vec<Generator>> {
    let generators = loose.iter().map(|stated| stated.item.generator(script)).collect::<Result<Vec<_>>>()?;
    match generators.windows(2).find(|pair| may_be_wrapped(script, &pair[0], &pair[1])) {
        Some(pair) => Err(script.fault(
            &pair[1].written.at,
            "this is ambiguous: a generator of its own, or the rest of the line above, wrapped",
            "Join the two lines, or end the first with “;”.",
        )),
        None => Ok(generators),
    }
}

/// Whether `next`, at the start of a line, may be more cycles of `previous`.
fn may_be_wrapped(script: &Script, previous: &Generator, next: &Generator) -> bool {
    let (above, below) = script.code.split_at(next.written.at.start);
    let gap = &above[previous.written.at.end..];
    let line = trimmed_end(above).rsplit('\n').next().expect("a split has a last part");
    let cycles = next.written.to_cycles();
    let could_go_on = !script.has_heading
        && next.name.is_none()
        && gap.chars().all(|c| is_space(c) || c == '>')
        && line.ends_with(')')
        && below.starts_with('(')
        && !cycles.is_empty()
        && !cycles.iter().flatten().any(|&point| previous.written.moves(point.into()));
    if !could_go_on {
        return false;
    }
    let width = |text: &str| text.chars().filter(|&c| c != GONE).count();
    let first_cycle = below.split_inclusive([')', '\n']).next().expect("it starts with a bracket");
    let would_overflow = width(line) >= SHORTEST_WRAPPED && width(line) + width(first_cycle) > LINE_WIDTH;
    // In a wider terminal GAP breaks later, but it still pads its points.
    let is_narrow = width(line) <= LINE_WIDTH + 2 || line.contains("( ");
    // Every system prints cycles in the order of their least points.
    let is_in_order = previous.written.to_cycles().last().is_some_and(|last| last[0] < cycles[0][0]);
    if previous.name.is_some() {
        let indent = |line: &str| line.chars().filter(|&c| c != GONE).take_while(|&c| is_space(c)).count();
        let own_line = above.rsplit('\n').next().expect("a split has a last part");
        would_overflow
            || (gap.contains('\n') && indent(own_line) > indent(line))
            || trimmed(&script.code[next.written.at.end..]).starts_with(';')
    } else {
        would_overflow && is_narrow && is_in_order
    }
}

fn trimmed_end(code: &str) -> &str {
    code.trim_end_matches(|c| is_space(c) || c == '>')
}

fn check_lengths(script: &Script, generators: &[Generator]) -> Result<()> {
    let unnamed = generators.iter().filter(|generator| generator.name.is_none());
    let mut bare =
        unnamed.map(|generator| &generator.written).filter(|written| written.bare_length.is_some());
    let length = bare.next().map(|written| written.bare_length);
    match bare.find(|written| Some(written.bare_length) != length) {
        Some(odd) => {
            let message = "lists of different lengths are ambiguous: are they cycles or one-line images";
            Err(script.fault(&odd.at, message, FORMS))
        }
        None => Ok(()),
    }
}
