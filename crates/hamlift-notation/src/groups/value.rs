//! What an entry stands for. A list has no meaning of its own: `[(1,2),(3,4)]` is two generators to GAP and one
//! to Sage, so its place decides.

use std::{cell::Cell, ops::Range, rc::Rc};

use hamlift_base::Result;

use super::{
    script::Script,
    written::{FORMS, Typed, Written},
};

#[derive(Debug)]
pub(super) enum Value {
    /// An exponent, a size, or one-line images of one digit each.
    Number(String),
    /// A cycle in round brackets. In others, one-line images or one cycle of a list of them.
    Points {
        points: Vec<Typed>,
        is_round: bool,
    },
    Permutation(Written),
    List {
        items: Vec<Item>,
        is_round: bool,
    },
    Group(Rc<Group>),
    /// The answer to a question about a group.
    Unneeded,
}

/// A value, with the name that it was given or called by.
#[derive(Debug, Clone)]
pub(super) struct Item {
    pub(super) name: Option<String>,
    pub(super) value: Rc<Value>,
    pub(super) at: Range<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct Generator {
    pub(super) name: Option<String>,
    pub(super) written: Written,
}

#[derive(Debug)]
pub(super) struct Group {
    pub(super) generators: Vec<Generator>,
    /// For a group that the text only names, such as `Sym(4)`, that name.
    pub(super) stock_name: Option<String>,
    /// It only says where the elements of another group lie.
    pub(super) is_ambient: Cell<bool>,
    pub(super) at: Range<usize>,
}

impl Value {
    /// The number that this is, in brackets or not.
    pub(super) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(digits) => digits.parse().ok(),
            Self::Points { points, .. } => match points[..] {
                [point] if point < Typed::MAX => Some(point.into()),
                _ => None,
            },
            Self::List { items, .. } => match &items[..] {
                [only] if matches!(*only.value, Self::Number(_)) => only.value.number(),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Item {
    pub(super) fn unnamed(value: Value, at: &Range<usize>) -> Self {
        Self { name: None, value: Rc::new(value), at: at.clone() }
    }

    /// The cycles in a list of nothing else, written out.
    pub(super) fn cycle_list(&self) -> Option<Vec<&[Typed]>> {
        let Value::List { items, .. } = &*self.value else { return None };
        let mut cycles = Vec::new();
        for item in items {
            match &*item.value {
                Value::Points { points, .. } if item.name.is_none() => cycles.push(&points[..]),
                _ => return None,
            }
        }
        Some(cycles)
    }

    /// The one permutation that this stands for.
    pub(super) fn permutation(&self, script: &Script) -> Result<Written> {
        let at = &self.at;
        let mut item = self;
        // Brackets round one value only group it, unless they are a list of one cycle.
        while let Value::List { items, is_round } = &*item.value
            && let [only] = &items[..]
            && (*is_round || item.cycle_list().is_none())
        {
            item = only;
        }
        match (&*item.value, item.cycle_list()) {
            (_, Some(cycles)) => Written::cycles(script, &cycles, at),
            (Value::Permutation(written), _) => {
                let mut written = written.clone();
                written.at = at.clone();
                Ok(written)
            }
            (Value::Points { points, is_round: true }, _) => Written::cycles(script, &[points], at),
            (Value::Points { points, is_round: false }, _) => Written::images(script, points, at),
            (Value::Number(digits), _) if !digits.starts_with('-') => {
                // Past ten digits, one must come twice.
                let images: Vec<Typed> = digits.bytes().take(11).map(|digit| (digit - b'0').into()).collect();
                Written::images(script, &images, at)
            }
            _ => Err(script.fault(at, "this is not a permutation", FORMS)),
        }
    }

    pub(super) fn generator(&self, script: &Script) -> Result<Generator> {
        Ok(Generator { name: self.name.clone(), written: self.permutation(script)? })
    }
}

/// The generators that some arguments give: the items of one list, those of one group, or else themselves.
pub(super) fn generators(script: &Script, arguments: &[Item]) -> Result<Vec<Generator>> {
    let items = match arguments {
        [only] => match &*only.value {
            Value::List { items, .. } => items,
            Value::Group(group) => return Ok(group.generators.clone()),
            _ => arguments,
        },
        // GAP takes the identity after the list.
        [list, last] if matches!(&*last.value, Value::Points { points, .. } if points.is_empty()) => {
            match &*list.value {
                Value::List { items, .. } if script.is_like_gap() => items,
                _ => arguments,
            }
        }
        _ => arguments,
    };
    items.iter().map(|item| item.generator(script)).collect()
}
