//! Says which of a script's values are generators: those of its groups if it makes any, else the items of its lists,
//! and else every permutation in it.

use std::{collections::BTreeSet, ops::Range};

use hamlift_base::{Error, Result};
use hamlift_kernel::Point;

use super::{
    dialect::Function,
    evaluate::Evaluator,
    matrices::{Action, literal},
    script::Script,
    tree::{self, Entry},
    value::{self, Generator, Group, Item, Value},
    wrapped::may_be_wrapped,
    written::{FORMS, Written},
};

/// One group of a text.
#[derive(Default)]
pub(super) struct Chosen {
    pub(super) generators: Vec<Generator>,
    /// As [`Generators::looks`](super::Generators::looks) gives them.
    pub(super) looks: Option<Vec<Point>>,
    /// What was assumed or left out, in sentences.
    pub(super) notes: Vec<String>,
    pub(super) at: Range<usize>,
}

impl Chosen {
    pub(super) fn new(generators: Vec<Generator>, at: &Range<usize>) -> Self {
        Self { generators, at: at.clone(), ..Self::default() }
    }

    fn of_group(group: &Group) -> Self {
        let note = |name| format!("{name} was given the generators that GAP gives it.");
        Self {
            notes: group.stock_name.iter().map(note).collect(),
            ..Self::new(group.generators.clone(), &group.at)
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        let mut pairs = self.generators.iter().zip(&other.generators);
        self.generators.len() == other.generators.len() && pairs.all(|(a, b)| a.written.equals(&b.written))
    }
}

/// A value that stands outside all brackets.
struct Stated {
    item: Item,
    /// It was named with `:=`, and so comes from a system that writes no permutation as a list of cycles.
    is_assignment: bool,
}

/// The one group of a text.
pub(super) fn generators(script: &Script) -> Result<Chosen> {
    let mut groups = groups(script)?;
    match groups.get(1) {
        Some(second) => Err(second_group(script, &second.at)),
        None => Ok(groups.remove(0)),
    }
}

pub(super) fn second_group(script: &Script, at: &Range<usize>) -> Error {
    script.fault(at, "this is a second group, so it is not clear which is meant", "Keep one.")
}

/// The groups of a text, of which there is at least one.
pub(super) fn groups(script: &Script) -> Result<Vec<Chosen>> {
    let mut statements = tree::parse(script)?;
    let mut evaluator = Evaluator::new(script);
    let mut notes = Vec::new();
    if let Some(Action { perms, note }) = literal::take(script, &mut statements)? {
        evaluator.matrices = perms;
        notes.push(note);
    }
    let stated = evaluate(statements, &mut evaluator, &mut notes)?;
    let is_alone = stated.len() == 1;
    let (mut lists, loose): (Vec<_>, Vec<_>) = stated
        .iter()
        .filter(|stated| !stated.has_groups())
        .partition(|stated| stated.is_list(script, is_alone));
    notes.extend(take_sets_of_points(&mut lists));

    let mut groups = stated_groups(script, &evaluator, &lists)?;
    if groups.is_empty() {
        groups.push(Chosen::new(each_of(script, &loose)?, &(0..0)));
    } else {
        notes.extend(left_out(script, &loose, &lists, &groups)?);
    }
    // A text may state its group twice, as its input and its output.
    if groups.iter().all(|group| group.is_same(&groups[0])) {
        groups.truncate(1);
    }
    for group in &mut groups {
        check_lengths(script, &group.generators)?;
        group.notes.splice(0..0, notes.iter().cloned());
    }
    Ok(groups)
}

/// The groups that the text makes, and those of its lists.
fn stated_groups(script: &Script, evaluator: &Evaluator, lists: &[&Stated]) -> Result<Vec<Chosen>> {
    let mut made: Vec<_> = evaluator.groups.iter().filter(|group| !group.is_ambient.get()).collect();
    // Beside a list of generators, Sym(4) only says where they lie.
    if !lists.is_empty() && made.iter().all(|group| group.stock_name.is_some()) {
        made.clear();
    }
    let mut groups: Vec<Chosen> = made.iter().map(|group| Chosen::of_group(group)).collect();
    // Beside a group, a list with a name only helps to define it.
    for list in lists.iter().filter(|list| made.is_empty() || list.item.name.is_none()) {
        groups.extend(list.groups(script)?);
    }
    groups.sort_by_key(|group| group.at.start);
    Ok(groups)
}

/// Beside a list of permutations, a named list of lists of points is no generators. It may be the blocks of the group,
/// or the like pieces that cubing.js calls `ip`.
fn take_sets_of_points(lists: &mut Vec<&Stated>) -> Option<String> {
    let (sets, others): (Vec<&Stated>, Vec<&Stated>) =
        lists.iter().partition(|list| list.is_sets_of_points());
    if sets.is_empty() || others.is_empty() {
        return None;
    }
    *lists = others;
    let names: Vec<&str> = sets.iter().filter_map(|list| list.item.name.as_deref()).collect();
    Some(format!("Sets of points are left out, so no two pieces look alike: {}.", names.join(", ")))
}

/// The value of each statement that brings a new one.
fn evaluate(
    statements: Vec<Vec<Entry>>,
    evaluator: &mut Evaluator,
    notes: &mut Vec<String>,
) -> Result<Vec<Stated>> {
    let mut stated = Vec::new();
    let mut questions = BTreeSet::new();
    for entries in statements {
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

fn is_square_list(item: &Item) -> bool {
    matches!(*item.value, Value::List { is_round: false, .. })
}

impl Stated {
    fn items(&self) -> &[Item] {
        if let Value::List { items, .. } = &*self.item.value { items } else { &[] }
    }

    /// Whether this is a group or a list of them, which the evaluator has noted.
    fn has_groups(&self) -> bool {
        let is_group = |item: &Item| matches!(*item.value, Value::Group(_));
        is_group(&self.item) || (!self.items().is_empty() && self.items().iter().all(is_group))
    }

    /// Whether this is a list of generators, and not one permutation as a list of its cycles.
    fn is_list(&self, script: &Script, is_alone: bool) -> bool {
        let is_printed_by_gap = script.is_like_gap() && self.item.name.is_none();
        match &*self.item.value {
            Value::List { is_round: true, .. } => is_alone && self.item.name.is_none(),
            Value::List { items, .. } => {
                let has_others_than_cycles = items.len() > 1 && self.item.cycle_list().is_none();
                is_alone || self.is_assignment || is_printed_by_gap || has_others_than_cycles
            }
            _ => false,
        }
    }

    fn is_sets_of_points(&self) -> bool {
        let is_set = |item: &Item| matches!(*item.value, Value::Points { is_round: false, .. });
        self.is_assignment && self.items().iter().all(is_set)
    }

    /// The group of this list. To GAP, which writes no permutation as a list, a list of lists is several.
    fn groups(&self, script: &Script) -> Result<Vec<Chosen>> {
        if script.is_like_gap() && self.items().iter().all(is_square_list) {
            let group = |list: &Item| {
                Ok(Chosen::new(value::generators(script, std::slice::from_ref(list))?, &list.at))
            };
            return self.items().iter().map(group).collect();
        }
        Ok(vec![Chosen::new(self.generators(script)?, &self.item.at)])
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

/// Names the permutations that only helped to define the group. One without a name can have helped nothing.
fn left_out(
    script: &Script,
    loose: &[&Stated],
    lists: &[&Stated],
    groups: &[Chosen],
) -> Result<Option<String>> {
    let generators = || groups.iter().flat_map(|group| &group.generators);
    let is_generator = |written: Written| generators().any(|one| one.written.equals(&written));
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
