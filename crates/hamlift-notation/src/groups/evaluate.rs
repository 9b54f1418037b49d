//! Gives each entry its value. From the loosest to the tightest:
//!
//! ```text
//! product = power {("*" | "/") power}
//! power   = element {"^" element | "'"}
//! element = [member "!"] member
//! member  = primary {"." (number | word [brackets])}
//! primary = numbers | cycles | matrix | brackets | name | word brackets
//! ```

use std::{cell::Cell, collections::BTreeMap, ops::Range, rc::Rc};

use hamlift_base::{Error, Result};
use hamlift_kernel::{MAX_POINTS, Perm};

use super::{
    dialect::{Function, OPTIONS},
    integer::{self, NoInteger},
    script::Script,
    tree::{AMBIENT, Atom, Entry, THROUGH},
    value::{self, Generator, Group, Item, Value},
    written::{FORMS, Typed, Written},
};

/// In all the groups of a text.
const MAX_GENERATORS: usize = 20_000;
/// Lists hold the lists that they name, and are freed by recursion.
const MAX_DEFINITIONS: usize = 1000;

const UNKNOWN: &str =
    "Paste the generators themselves, as GAP’s GeneratorsOfGroup or Sage’s gens() prints them.";

type At<'a> = &'a Range<usize>;

pub(super) struct Evaluator<'a> {
    script: &'a Script,
    definitions: BTreeMap<String, Rc<Value>>,
    /// Every group that the text has made.
    pub(super) groups: Vec<Rc<Group>>,
    generators: usize,
    /// What each [`Atom::Matrix`] does to the vectors.
    pub(super) matrices: Vec<Perm>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(script: &'a Script) -> Self {
        Self { script, definitions: BTreeMap::new(), groups: Vec::new(), generators: 0, matrices: Vec::new() }
    }

    /// The value of an entry outside all brackets, which defines its name.
    pub(super) fn statement(&mut self, entry: &Entry) -> Result<Item> {
        let mut item = self.entry(entry)?;
        if !entry.labels.is_empty() {
            item.value = Rc::new(self.labelled(&item, &entry.labels)?);
        }
        if let Some(name) = &entry.name {
            self.define(name, Rc::clone(&item.value), &entry.at)?;
        }
        Ok(item)
    }

    /// The name of the function, if `entry` only asks something about what the text has defined, as
    /// `Center(G)` and `G.is_solvable()` do.
    pub(super) fn question<'e>(&self, entry: &'e Entry) -> Option<&'e str> {
        let is_defined = |name: &String| self.definitions.contains_key(name);
        let function = match &entry.atoms[..] {
            [Atom::Word(name), Atom::Sign('.'), Atom::Word(method), ..] if is_defined(name) => method,
            [Atom::Word(function), Atom::Round(inner) | Atom::Square(inner)]
                if !is_defined(function) && mentions(inner, &is_defined) =>
            {
                function
            }
            _ => return None,
        };
        let is_known = Function::named(function).is_some_and(|function| function != Function::Query);
        (entry.name.is_none() && !is_known).then_some(function)
    }

    pub(super) fn entry(&mut self, entry: &Entry) -> Result<Item> {
        let item = self.product(&entry.atoms, &entry.at)?;
        Ok(Item { name: entry.name.clone().or(item.name), ..item })
    }

    fn define(&mut self, name: &str, value: Rc<Value>, at: At) -> Result<()> {
        if self.definitions.insert(name.into(), value).is_some() {
            return Err(self.script.fault(at, format!("{name} is named twice"), "Rename one."));
        }
        if self.definitions.len() > MAX_DEFINITIONS {
            return Err(Error::Limit(format!("the text is past the limit of {MAX_DEFINITIONS} names")));
        }
        Ok(())
    }

    fn labelled(&mut self, item: &Item, labels: &[String]) -> Result<Value> {
        let group = match &*item.value {
            Value::Group(group) if group.generators.len() == labels.len() => group,
            _ => {
                return Err(self.script.fault(
                    &item.at,
                    "the names do not match the generators",
                    "Give one to each.",
                ));
            }
        };
        group.is_ambient.set(true);
        let mut generators = group.generators.clone();
        for (generator, label) in generators.iter_mut().zip(labels) {
            generator.name = Some(label.clone());
            self.define(label, Rc::new(Value::Permutation(generator.written.clone())), &item.at)?;
        }
        self.group(generators, group.stock_name.clone(), &item.at)
    }

    fn group(&mut self, generators: Vec<Generator>, stock_name: Option<String>, at: At) -> Result<Value> {
        self.generators += generators.len();
        if self.generators > MAX_GENERATORS {
            return Err(Error::Limit(format!(
                "the text is past the limit of {MAX_GENERATORS} generators in all"
            )));
        }
        let group = Rc::new(Group { generators, stock_name, is_ambient: Cell::new(false), at: at.clone() });
        self.groups.push(Rc::clone(&group));
        Ok(Value::Group(group))
    }

    fn product(&mut self, atoms: &[Atom], at: At) -> Result<Item> {
        let (first, rest) = split(atoms, "*/");
        let mut factors = [first].into_iter().chain(rest.iter().map(|&(_, factor)| factor));
        if self.script.dialect.is_some_and(|dialect| dialect.may_have_loose_caret)
            && !rest.is_empty()
            && factors.any(|factor| self.is_conjugate(factor))
        {
            let message = "this is ambiguous: SymPy multiplies before it conjugates, and Sage after";
            return Err(self.script.fault(at, message, "Add brackets, as in a*(b^c) or (a*b)^c."));
        }
        let mut item = self.power(first, at)?;
        for (sign, atoms) in rest {
            let left = item.permutation(self.script)?;
            let right =
                self.power(atoms, at)?.permutation(self.script)?.power(if sign == '/' { -1 } else { 1 });
            let product = self.either_way(left.then(&right), &right.then(&left), at)?;
            item = Item::unnamed(Value::Permutation(product), at);
        }
        Ok(item)
    }

    /// A value that depends on the order of products, which only the text's source can settle.
    fn either_way(&self, left_to_right: Written, right_to_left: &Written, at: At) -> Result<Written> {
        if self.script.dialect.is_none() && !left_to_right.equals(right_to_left) {
            let message = "this is ambiguous: products may compose from either side";
            let hint = "Write the result as disjoint cycles, or name it with “:=” to multiply as GAP does.";
            return Err(self.script.fault(at, message, hint));
        }
        Ok(left_to_right)
    }

    fn power(&mut self, atoms: &[Atom], at: At) -> Result<Item> {
        let (first, rest) = split(atoms, "^'");
        if self.script.dialect.is_none() && !rest.is_empty() && matches!(first, [Atom::Round(_), _, ..]) {
            let message = "this is ambiguous: a power of the last cycle, or of them all";
            return Err(self.script.fault(at, message, "Put brackets round them all."));
        }
        if rest.windows(2).any(|pair| pair[0].0 == '^' && pair[1].0 == '^') {
            return self.tower(first, &atoms[first.len() + 1..], at);
        }
        let mut item = self.element(first, at)?;
        for (sign, atoms) in rest {
            let base = item.permutation(self.script)?;
            let power = match sign {
                '^' => self.raised(&base, atoms, at)?,
                _ if atoms.is_empty() => base.power(-1),
                _ => return Err(self.side_by_side(at)),
            };
            item = Item::unnamed(Value::Permutation(power), at);
        }
        Ok(item)
    }

    /// `a^2^3`, which has a meaning only where powers bind from the right.
    fn tower(&mut self, base: &[Atom], exponents: &[Atom], at: At) -> Result<Item> {
        let has_towers = self.script.dialect.is_some_and(|dialect| dialect.has_towers);
        if !has_towers || self.integer(exponents) == Err(NoInteger::OtherKind) {
            let message = "this is ambiguous: powers in a row may bind from either side";
            return Err(self.script.fault(at, message, "Add brackets, as in (a^2)^3 or a^(2^3)."));
        }
        let base = self.element(base, at)?.permutation(self.script)?;
        Ok(Item::unnamed(Value::Permutation(self.raised(&base, exponents, at)?), at))
    }

    fn integer(&self, atoms: &[Atom]) -> std::result::Result<i64, NoInteger> {
        integer::value(atoms, &|name| self.definitions.get(name)?.number())
    }

    fn is_conjugate(&self, factor: &[Atom]) -> bool {
        split(factor, "^").1.iter().any(|(_, exponent)| self.integer(exponent) == Err(NoInteger::OtherKind))
    }

    /// A power, or a conjugate.
    fn raised(&mut self, base: &Written, exponent: &[Atom], at: At) -> Result<Written> {
        match self.integer(exponent) {
            Ok(exponent) => Ok(base.power(exponent)),
            Err(NoInteger::TooLarge) => {
                Err(self.script.fault(at, "the exponent is too large", "Reduce it by the order."))
            }
            Err(NoInteger::OtherKind) => {
                let by = self.element(exponent, at)?.permutation(self.script)?;
                let back = by.power(-1);
                self.either_way(back.then(base).then(&by), &by.then(base).then(&back), at)
            }
        }
    }

    fn element(&mut self, atoms: &[Atom], at: At) -> Result<Item> {
        let (first, rest) = split(atoms, "!");
        let item = self.member(first, at)?;
        match (&*item.value, &rest[..]) {
            (_, []) => Ok(item),
            (Value::Group(group), [(_, atoms)]) => {
                let element = self.member(atoms, at)?;
                Ok(Item::unnamed(self.element_of(group, &element)?, at))
            }
            _ => Err(self.script.fault(at, "“!” must follow a group", "Write Sym(4)!(1,2).")),
        }
    }

    /// Magma's `S!(1,2)`, or Sage's `S((1,2))`.
    fn element_of(&self, group: &Group, element: &Item) -> Result<Value> {
        if group.stock_name.is_some() {
            group.is_ambient.set(true);
        }
        self.declared(element)
    }

    /// `item`, which the text says is one permutation.
    fn declared(&self, item: &Item) -> Result<Value> {
        let mut written = item.permutation(self.script)?;
        written.bare_length = None;
        Ok(Value::Permutation(written))
    }

    fn member(&mut self, atoms: &[Atom], at: At) -> Result<Item> {
        let (first, rest) = split(atoms, ".");
        let mut item = self.primary(first, at)?;
        for (_, atoms) in rest {
            let value = match (&*item.value, atoms) {
                (Value::Group(group), [Atom::Number(digits)]) => {
                    let first = usize::from(self.script.is_like_gap());
                    let index = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(first));
                    let generator = index.and_then(|index| group.generators.get(index));
                    let missing =
                        || self.script.fault(at, format!("the group has no generator {digits}"), UNKNOWN);
                    Value::Permutation(generator.ok_or_else(missing)?.written.clone())
                }
                (_, [Atom::Word(method), brackets @ ..]) => {
                    let mut arguments = vec![Item { name: Some(AMBIENT.into()), ..item }];
                    if !brackets.is_empty() {
                        arguments.extend(self.arguments(brackets, at)?);
                    }
                    self.apply(self.function(method, at)?, &arguments, at)?
                }
                _ => return Err(self.script.fault(at, "“.” does not belong here", FORMS)),
            };
            item = Item::unnamed(value, at);
        }
        Ok(item)
    }

    fn primary(&mut self, atoms: &[Atom], at: At) -> Result<Item> {
        let words = atoms.iter().take_while(|atom| matches!(atom, Atom::Word(_))).count();
        let says_group =
            |atom: &Atom| matches!(atom, Atom::Word(word) if word.to_lowercase().ends_with("group"));
        let value = match atoms {
            [Atom::Word(name)] => return self.named(name, at),
            [Atom::Number(digits)] => Value::Number(digits.clone()),
            &[Atom::Matrix(index)] => Value::Permutation(Written::matrix(&self.matrices[index], at)),
            [Atom::Number(_), ..] => {
                Value::Points { points: self.points(atoms.iter(), at)?, is_round: false }
            }
            [Atom::Round(inner) | Atom::Square(inner)] => {
                self.list(inner, matches!(atoms, [Atom::Round(_)]), at)?
            }
            [Atom::Angle(_)] => self.call(Function::Group, atoms, at)?,
            [Atom::Word(name), rest @ ..] if words == 1 => {
                match self.definitions.get(name).cloned().as_deref() {
                    Some(Value::Group(group)) => {
                        let element = self.primary(rest, at)?;
                        self.element_of(group, &element)?
                    }
                    Some(_) if Function::named(name).is_none() => return Err(self.side_by_side(at)),
                    _ => self.call(self.function(name, at)?, rest, at)?,
                }
            }
            // Sage prints "Permutation Group with generators […]".
            [phrase @ .., _] if words == phrase.len() && phrase.iter().any(says_group) => {
                self.call(Function::Group, &atoms[words..], at)?
            }
            [Atom::Word(name), ..] if self.definitions.contains_key(name) => {
                return Err(self.side_by_side(at));
            }
            _ => Value::Permutation(self.cycles(atoms, at)?),
        };
        Ok(Item::unnamed(value, at))
    }

    fn side_by_side(&self, at: At) -> Error {
        self.script.fault(at, "this is not a permutation", "Put “*” between the factors of a product.")
    }

    fn named(&self, name: &str, at: At) -> Result<Item> {
        match self.definitions.get(name) {
            Some(value) => Ok(Item { name: Some(name.into()), value: Rc::clone(value), at: at.clone() }),
            None if ["id", "e", "identity"].contains(&name.to_lowercase().as_str()) => {
                Ok(Item::unnamed(Value::Permutation(Written::identity(at)), at))
            }
            None => {
                Err(self.script.fault(at, format!("{name} is not a permutation, and is not defined"), FORMS))
            }
        }
    }

    /// Cycles side by side.
    fn cycles(&self, atoms: &[Atom], at: At) -> Result<Written> {
        let cycle = |atom: &Atom| match atom {
            Atom::Round(inner) => self.points(atoms_of(inner), at),
            _ => Err(self.script.fault(at, "this is not a permutation", FORMS)),
        };
        if atoms.is_empty() {
            return Err(self.script.fault(at, "a sign lacks what it applies to", FORMS));
        }
        let cycles = atoms.iter().map(cycle).collect::<Result<Vec<_>>>()?;
        Written::cycles(self.script, &cycles.iter().map(Vec::as_slice).collect::<Vec<_>>(), at)
    }

    pub(super) fn points<'b>(&self, atoms: impl Iterator<Item = &'b Atom>, at: At) -> Result<Vec<Typed>> {
        let point = |atom: &Atom| match atom {
            Atom::Number(digits) if !digits.starts_with('-') => Ok(digits.parse().unwrap_or(Typed::MAX)),
            _ => Err(self.script.fault(at, "a point must be a whole number, 0 or more", FORMS)),
        };
        match atoms.collect::<Vec<_>>()[..] {
            // One point past the limit is enough to refuse it.
            [first, Atom::Sign(THROUGH), last] => {
                Ok((point(first)?..=point(last)?).take(MAX_POINTS + 2).collect())
            }
            ref atoms => atoms.iter().copied().map(point).collect(),
        }
    }

    /// The value of a pair of brackets.
    fn list(&mut self, inner: &[Entry], is_round: bool, at: At) -> Result<Value> {
        if let [only] = inner
            && let Some(exponent) = only.number().filter(|digits| digits.starts_with('-'))
        {
            Ok(Value::Number(exponent.into()))
        } else if atoms_of(inner).all(|atom| matches!(atom, Atom::Number(_) | Atom::Sign(THROUGH))) {
            Ok(Value::Points { points: self.points(atoms_of(inner), at)?, is_round })
        } else {
            let mut items = self.items(inner)?;
            if is_round
                && items.len() > 1
                && self.script.dialect.is_some_and(|dialect| dialect.has_commutators)
            {
                return self.commutator(&items[0], &items[1..]);
            }
            // Magma's [ Sym(4) | … ] says where its items lie.
            if items.first().is_some_and(|first| first.name.as_deref() == Some(AMBIENT))
                && let Value::Group(ambient) = &*items.remove(0).value
            {
                ambient.is_ambient.set(true);
            }
            Ok(Value::List { items, is_round })
        }
    }

    /// [[a, b], c], and so on.
    fn commutator(&self, first: &Item, rest: &[Item]) -> Result<Value> {
        let with = |inner: Written, item: &Item| Ok(inner.commutator(&item.permutation(self.script)?));
        rest.iter().try_fold(first.permutation(self.script)?, with).map(Value::Permutation)
    }

    fn items(&mut self, entries: &[Entry]) -> Result<Vec<Item>> {
        entries.iter().filter(|entry| !is_option(entry)).map(|entry| self.entry(entry)).collect()
    }

    fn function(&self, name: &str, at: At) -> Result<Function> {
        Function::named(name)
            .ok_or_else(|| self.script.fault(at, format!("{name} is not known here"), UNKNOWN))
    }

    fn arguments(&mut self, brackets: &[Atom], at: At) -> Result<Vec<Item>> {
        match brackets {
            [Atom::Round(inner) | Atom::Square(inner) | Atom::Angle(inner)] => self.items(inner),
            _ => Err(self.script.fault(at, "this is not a permutation", FORMS)),
        }
    }

    fn call(&mut self, function: Function, rest: &[Atom], at: At) -> Result<Value> {
        // The brackets of Permutation(0, 1)(2, 3) are cycles, and not arguments.
        let arguments = match function {
            Function::Permutation => vec![self.primary(rest, at)?],
            _ => self.arguments(rest, at)?,
        };
        self.apply(function, &arguments, at)
    }

    fn apply(&mut self, function: Function, arguments: &[Item], at: At) -> Result<Value> {
        let script = self.script;
        let misuse = || script.fault(at, "this function is not known with such arguments", UNKNOWN);
        match (function, arguments) {
            (Function::Group, [first, rest @ ..]) => {
                let generators = match &*first.value {
                    Value::Group(ambient) if !rest.is_empty() => {
                        ambient.is_ambient.set(true);
                        rest
                    }
                    _ if first.name.as_deref() == Some(AMBIENT) => rest,
                    _ => arguments,
                };
                self.group(value::generators(script, generators)?, None, at)
            }
            (Function::Symmetric | Function::Alternating | Function::Cyclic, [size]) => {
                let points = self.domain(size).ok_or_else(misuse)?;
                let generator =
                    |cycle| Ok(Generator { name: None, written: Written::cycles(script, &[cycle], at)? });
                let generators =
                    stock_cycles(function, &points).into_iter().map(generator).collect::<Result<_>>()?;
                self.group(generators, Some(format!("{function:?}Group({})", points.len())), at)
            }
            (Function::Generators, [only]) => match &*only.value {
                Value::Group(group) => Ok(Value::Group(Rc::clone(group))),
                _ => Err(misuse()),
            },
            (Function::Permutation, [only]) => self.declared(only),
            (Function::Identity, _) => Ok(Value::Permutation(Written::identity(at))),
            (Function::Inverse, [only]) => Ok(Value::Permutation(only.permutation(script)?.power(-1))),
            (Function::Product, _) => {
                let times = |product: Written, factor: &Item| Ok(product.then(&factor.permutation(script)?));
                arguments.iter().try_fold(Written::identity(at), times).map(Value::Permutation)
            }
            (Function::Commutator, [a, b]) => self.commutator(a, std::slice::from_ref(b)),
            (Function::Query, _) => Ok(Value::Unneeded),
            _ => Err(misuse()),
        }
    }

    /// The points of `SymmetricGroup(4)` or `SymmetricGroup([1..4])`.
    fn domain(&self, size: &Item) -> Option<Vec<Typed>> {
        let first = self.script.dialect.map_or(1, |dialect| dialect.first_point);
        match &*size.value {
            Value::Points { points, .. } => Some(points.clone()),
            _ => Some(
                (first..).take(usize::try_from(size.value.number()?).ok()?.min(MAX_POINTS + 2)).collect(),
            ),
        }
    }
}

/// The generators that GAP gives a group of its library, each one cycle.
fn stock_cycles(function: Function, points: &[Typed]) -> Vec<&[Typed]> {
    let n = points.len();
    match function {
        Function::Symmetric if n > 2 => vec![points, &points[..2]],
        Function::Alternating if n > 3 => vec![&points[..n - 1 + n % 2], &points[n - 3..]],
        Function::Alternating if n < 3 => vec![&[]],
        _ => vec![points],
    }
}

fn is_option(entry: &Entry) -> bool {
    entry.name.as_deref().is_some_and(|name| OPTIONS.contains(&name) && entry.number().is_some())
        || entry.name.as_deref() == Some("domain")
        || entry.word() == Some("IsPermGroup")
}

fn mentions(entries: &[Entry], is_defined: &impl Fn(&String) -> bool) -> bool {
    atoms_of(entries).any(|atom| match atom {
        Atom::Word(name) => is_defined(name),
        Atom::Round(inner) | Atom::Square(inner) | Atom::Angle(inner) => mentions(inner, is_defined),
        _ => false,
    })
}

fn atoms_of(entries: &[Entry]) -> impl Iterator<Item = &Atom> {
    entries.iter().filter(|entry| !is_option(entry)).flat_map(|entry| &entry.atoms)
}

/// The atoms before the first of these signs, and then each sign with those after it.
fn split<'a>(atoms: &'a [Atom], signs: &str) -> (&'a [Atom], Vec<(char, &'a [Atom])>) {
    let sign = |atom: &Atom| match *atom {
        Atom::Sign(sign) if signs.contains(sign) => Some(sign),
        _ => None,
    };
    let mut parts = atoms.split(|atom| sign(atom).is_some());
    let first = parts.next().expect("a split has a first part");
    (first, atoms.iter().filter_map(sign).zip(parts).collect())
}
