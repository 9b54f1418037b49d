//! Graphs by name: the famous ones, and families such as `johnson:7,2`.

mod families;
mod famous;

use serde::Serialize;

use self::{families::FAMILIES, famous::FAMOUS};
use super::{Graph, Graphs, InputFormat};
use crate::{Family, GroupOptions, Space};
use hamlift_base::{Control, Error, Result};

/// A graph or a family that [`Graph`] reads by name. Families of groups, such as `pancake:5`, are read too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphName {
    /// The text to give; for a family, that of one member.
    pub text: &'static str,
    /// What people call it.
    pub title: &'static str,
}

impl GraphName {
    /// The single graphs.
    pub fn famous() -> impl Iterator<Item = Self> {
        FAMOUS.iter().map(|graph| Self { text: graph.names[0], title: graph.title })
    }

    /// The families.
    pub fn families() -> impl Iterator<Item = Self> {
        FAMILIES.iter().map(|family| Self { text: family.example, title: family.title })
    }
}

pub(super) fn hint() -> String {
    let list = |names: &mut dyn Iterator<Item = GraphName>| {
        names.map(|name| name.text).collect::<Vec<_>>().join(" ")
    };
    format!(
        "The names are: {}; and families such as: {}.",
        list(&mut GraphName::famous()),
        list(&mut GraphName::families())
    )
}

/// Letters and digits alone, so that `Tutte's 8-cage`, `tutte-8-cage` and `graphs.PetersenGraph()` are all known.
fn key(name: &str) -> String {
    let name = name.to_lowercase().replace("'s", "").replace('ö', "o");
    let key: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    key.trim_start_matches("graphs").trim_end_matches("graph").into()
}

/// What a line with the form of a name stands for.
enum Named {
    Famous(&'static famous::Famous),
    Member(&'static families::Family, Vec<u64>),
    CayleyGraph,
    UnknownFamily(String),
}

pub(super) fn has_form(text: &str) -> bool {
    find(text).is_some()
}

/// The graph that `text` names.
pub(super) fn read(text: &str, limit: usize) -> Result<Graph> {
    let graph = match find(text) {
        Some(Named::Famous(graph)) => Graphs::new(graph.text.as_bytes()).max_vertices(limit).only(),
        Some(Named::Member(family, sizes)) => family.graph(&sizes, limit),
        Some(Named::CayleyGraph) => cayley(text, limit),
        Some(Named::UnknownFamily(name)) => {
            Err(Error::Invalid(format!("no family of graphs is called “{name}”. {}", hint())))
        }
        None => Err(Error::Invalid(format!("no graph is called “{text:.40}”. {}", hint()))),
    };
    Ok(graph?.read_as(InputFormat::Name))
}

fn find(text: &str) -> Option<Named> {
    if text.len() > 200
        || !text.starts_with(char::is_alphabetic)
        || text.contains(|c| "?@[\\]^`{|}~".contains(c))
    {
        return None;
    }
    let whole = key(text);
    if let Some(graph) = FAMOUS.iter().find(|graph| graph.names.iter().any(|name| same_key(name, &whole))) {
        return Some(Named::Famous(graph));
    }
    let (name, sizes) =
        text.split_at(text.find(|c: char| c == ':' || c == '(' || c.is_ascii_digit()).unwrap_or(text.len()));
    let words =
        sizes.trim_matches([':', '(', ')', ' ']).split([',', 'x', '×', ' ']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<u64>> = words.map(|word| word.parse().ok()).collect();
    // K5, K3,3 and C6 are names; “k 5” and “K1 K2” are edges.
    let is_short =
        name.len() == 1 && name != name.to_lowercase() && !sizes.contains(' ') && numbers.is_some();
    let name = match (key(name), numbers.as_deref()) {
        (letter, Some(numbers @ [_, ..])) if is_short => families::by_letter(&letter, numbers.len())?.into(),
        (name, _) if sizes.starts_with([':', '(']) || sizes.is_empty() => name,
        _ => return None,
    };
    if let Some(family) =
        FAMILIES.iter().find(|family| family.names.iter().any(|known| same_key(known, &name)))
    {
        return Some(Named::Member(family, numbers.unwrap_or_default()));
    }
    if Family::ALL.iter().any(|family| same_key(family.name, &name)) {
        return Some(Named::CayleyGraph);
    }
    let is_family = name.len() > 1
        && numbers.is_some()
        && sizes.starts_with(':')
        && !text.contains(' ')
        && name != "dimension"
        && name != "name";
    is_family.then_some(Named::UnknownFamily(name))
}

fn same_key(name: &str, key: &str) -> bool {
    name.bytes().filter(|&byte| byte != b'-').eq(key.bytes())
}

fn cayley(text: &str, limit: usize) -> Result<Graph> {
    Graph::of_space(&Space::cayley(&text.parse()?, GroupOptions::default())?, limit, &mut Control::new())
}
