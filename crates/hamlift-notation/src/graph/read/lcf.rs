//! LCF codes: a cycle, and for each vertex how far round it the third edge leads.

use hamlift_base::text::check_size;

use super::{Line, Lines};
use crate::graph::Graph;
use hamlift_base::Result;

const HINT: &str = "An LCF code is written [5,-5]^7.";

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// `[5,-5]^7` and its kin, but not `[0, 1]`, `[[0, 1], …` or `[0 1 1]`, which are edges and a matrix.
pub(super) fn begins(line: &Line) -> bool {
    let text = line.content();
    let Some((before, rest)) = text.split_once('[') else { return false };
    if before.contains("LCF") {
        return true;
    }
    let (inside, after) = rest.split_once(']').unwrap_or((rest, ""));
    let is_list = inside.chars().all(|c| c.is_ascii_digit() || " ,;+-".contains(c));
    let has_jump =
        inside.contains(|c| ('2'..='9').contains(&c)) || inside.contains("10") || inside.contains("11");
    let has_power =
        after.starts_with(|c: char| c == '^' || c.is_numeric()) || after.trim_start().starts_with('^');
    let is_long = inside.contains('-') || inside.matches(',').count() > 2;
    matches!(before.trim(), "" | "$") && is_list && (has_power && !inside.is_empty() || has_jump && is_long)
}

/// A long code may be wrapped, and then runs to its `]`.
pub(super) fn read(line: &Line, lines: &mut Lines, limit: usize) -> Result<Graph> {
    let fault = |message: &str| line.fault_in_all(message, HINT);
    let mut text = line.content().to_owned();
    let mut closed = text.contains(']');
    while !closed {
        let next = lines.next()?.ok_or_else(|| fault("the LCF code has no “]”"))?;
        closed = next.content().contains(']');
        text = text + " " + next.content();
        check_size(text.len())?;
    }
    let parts = text.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
    let (before, (inside, after)) = parts.ok_or_else(|| fault("the LCF code has no “]”"))?;
    let jumps = jumps(inside).map_err(|word| fault(&format!("“{word:.40}” is not a jump of an LCF code")))?;
    let repeats =
        repeats(after).ok_or_else(|| fault(&format!("“{after:.40}” is not a number of repeats")))?;

    let mut graph = Graph::empty((jumps.len() as u64).saturating_mul(repeats), limit)?;
    let count = graph.vertices;
    // Sage and NetworkX write the number of vertices first.
    let declared =
        before.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<usize>().ok());
    if count < 4 || declared.is_some_and(|declared| declared != count) {
        return Err(fault(&format!(
            "the LCF code has jumps for {count} vertices, which is not its graph's number"
        )));
    }
    let jump = |vertex: usize| jumps[vertex % jumps.len()];
    let end = |vertex: usize| (vertex + jump(vertex).rem_euclid(count as i64) as usize) % count;
    for vertex in 0..count {
        let other = end(vertex);
        if other == vertex || end(other) != vertex {
            let why = if other == vertex {
                "itself".into()
            } else {
                format!("{other}, which jumps on to {}", end(other))
            };
            let message = format!("the jump {} takes vertex {vertex} of {count} to {why}", jump(vertex));
            return Err(line.fault_in_all(message, "The two ends of a chord must jump to each other."));
        }
        graph.join(vertex, (vertex + 1) % count)?;
        if vertex < other {
            graph.join(vertex, other)?;
        }
    }
    Ok(graph)
}

/// The jumps, or the word that is none. Frucht's `[a,b;-]` stands for `[a,b,-b,-a]`.
fn jumps(inside: &str) -> std::result::Result<Vec<i64>, &str> {
    let half = inside.trim_end().strip_suffix('-').and_then(|rest| rest.trim_end().strip_suffix(';'));
    let words = half.unwrap_or(inside).split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let jump = |word| str::parse::<i32>(word).map(i64::from).map_err(|_| word);
    let mut jumps = words.map(jump).collect::<std::result::Result<Vec<_>, _>>()?;
    if half.is_some() {
        jumps.extend(jumps.clone().into_iter().rev().map(|jump| -jump));
    }
    Ok(jumps)
}

/// `^7`, `^{7}`, `7`, `⁷`, `, 7)`, or nothing for 1.
fn repeats(after: &str) -> Option<u64> {
    let plain = |c| {
        SUPERSCRIPTS.chars().zip('0'..='9').find(|&(raised, _)| raised == c).map_or(c, |(_, digit)| digit)
    };
    let digits: String = after.trim_matches(|c| "^{}()$,;. ".contains(c)).chars().map(plain).collect();
    if digits.is_empty() { (!after.contains('^')).then_some(1) } else { digits.parse().ok() }
}
