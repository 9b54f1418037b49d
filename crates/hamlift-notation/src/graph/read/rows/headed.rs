//! Rows that a vertex and a colon head: `0: 1 2 3`.

use hamlift_base::Result;

use super::{
    Rows, Syntax,
    columns::{Words, push_words},
};
use crate::graph::read::text::{Text, bracketed, is_space, says_nothing, trim, whole_number};

const HINT: &str =
    "Write each vertex with its neighbours, as “0: 1 2 3”, and indent a line that continues a list.";

/// The head of a line, and what follows its colon.
fn split(line: &str) -> Option<(&str, &str)> {
    let enclosed = bracketed(line).or_else(|| Some(line.strip_prefix('"')?.find('"')? + 2)).unwrap_or(0);
    let (head, rest) = line.split_at(enclosed + line[enclosed..].find(':')?);
    let list = &rest[1..];
    let is_spaced = list.is_empty() || list.starts_with(is_space);
    // “a:b c:d” and “x a:b” are edges between labels that have colons.
    let is_label =
        !is_spaced && (head.contains(' ') || list.split(';').next().is_some_and(|list| list.contains(':')));
    let is_head = !head.is_empty() && !trim(&head[enclosed..]).contains([',', ';', '\t', '{', '"']);
    (is_head && !is_label).then(|| (trim(head), list))
}

/// The number of vertices, as `listg -q` and Boyer's planarity suite write it above the lists.
fn order(line: &str) -> Option<u64> {
    whole_number(line.strip_prefix("N=").unwrap_or(line))
}

pub(super) fn begins(text: Text) -> bool {
    let lines: Vec<&str> = text.lines().take(30).skip_while(|line| order(line).is_some()).collect();
    let is_numbered = |line: &&str| split(line).is_some_and(|(head, _)| whole_number(head).is_some());
    lines.first().is_some_and(is_numbered)
        || 2 * lines.iter().filter_map(|line| split(line)).count() > lines.len()
}

pub(super) fn cut<'a>(text: &mut Text<'a>, rows: &mut Rows<'a>) -> Result<()> {
    rows.syntax = Syntax::Headed;
    let size = text.line_if(|line| order(line).is_some());
    rows.order = rows.order.or(size.and_then(order));
    let has_end_marks = size.is_some_and(|line| line.starts_with('N'));
    // Where a name has spaces, only commas can part the neighbours.
    let is_spaced_name = |(head, _): (&str, _)| Words::new(head).nth(1).is_some();
    let by_commas = text.lines().take(30).filter_map(split).any(is_spaced_name);
    let mut first_head = None;
    let mut after_gap = false;
    while let Some(raw) = text.raw_line() {
        let line = trim(raw);
        if says_nothing(line) {
            after_gap |= line.is_empty();
            continue;
        }
        // House of Graphs parts its graphs by empty lines, and `listg -q` by their sizes.
        let starts_again = first_head.is_some() && split(line).map(|(head, _)| head) == first_head;
        if std::mem::take(&mut after_gap) && starts_again || size.is_some() && order(raw).is_some() {
            text.go_to(line);
            break;
        }
        for part in line.split(';').map(trim).take_while(|part| !says_nothing(part) || part.is_empty()) {
            let list = match split(part) {
                _ if part.is_empty() => continue,
                Some((head, list)) => {
                    first_head = first_head.or(Some(head));
                    rows.begin(head)?;
                    rows.push(unquoted(head))?;
                    list
                }
                None if raw.starts_with(is_space) && first_head.is_some() => part,
                None => return Err(text.fault(part, "this row has no vertex and colon before it", HINT)),
            };
            let list = if has_end_marks { without_end_mark(list, first_head, text)? } else { list };
            push_list(list, by_commas, rows)?;
        }
    }
    Ok(())
}

fn unquoted(name: &str) -> &str {
    Words::new(name).next().filter(|word| word.written == name).map_or(name, |word| word.label)
}

/// The planarity suite ends each list with the number before its first vertex.
fn without_end_mark<'a>(list: &'a str, first_head: Option<&str>, text: &Text) -> Result<&'a str> {
    let mark = if first_head == Some("0") { " -1" } else { " 0" };
    let unended =
        || text.fault(list, format!("this list does not end with{mark}"), "Under “N=”, every list does.");
    list.strip_suffix(mark).ok_or_else(unended)
}

fn push_list(list: &str, by_commas: bool, rows: &mut Rows) -> Result<()> {
    let list = trim(list).trim_end_matches(',');
    let is_enclosed = list.starts_with(['[', '{']) && bracketed(list) == Some(list.len());
    let list = if is_enclosed { list.get(1..list.len() - 1).unwrap_or(list) } else { list };
    if by_commas {
        let mut names = list.split(',').map(trim).filter(|name| !name.is_empty());
        names.try_for_each(|name| rows.push(unquoted(name)))
    } else if list.contains('(') {
        push_words(list, rows)
    } else {
        let uncommented = list.split(" # ").next().unwrap_or(list);
        uncommented.split(',').try_for_each(|part| push_words(part, rows))
    }
}
