//! LCF codes: a cycle, and for each vertex how far round it the third edge leads.

use hamlift_base::Result;

use super::{
    Options,
    text::{Text, folded, is_space, uncommented, whole_number},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "An LCF code is written [5,-5]^7.";

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What stands before the jumps.
struct Opening {
    /// It says “LCF”.
    is_named: bool,
    /// The number of vertices, which Sage, NetworkX and igraph write first.
    vertices: Option<u64>,
}

/// Reads up to and with the `[`, past `$`, `LCF:` or `G = nx.LCF_graph(14,`.
fn opening(text: &mut Text) -> Option<Opening> {
    text.skip_assignment();
    let name = text.identifier();
    let is_named = name.contains("LCF");
    let mut vertices = None;
    if is_named {
        _ = text.token("code") || text.token("notation");
        _ = text.token(":");
        if text.token("(") {
            text.skip_gaps();
            vertices = whole_number(text.take_while(|c| c.is_ascii_digit()));
            _ = text.token(",");
        }
    }
    _ = text.token("$");
    ((is_named || name.is_empty()) && text.token("[")).then_some(Opening { is_named, vertices })
}

/// `[5,-5]^7` and its kin, but not `[0, 1]`, `[[0, 1], …` or `[0 1 1]`, which are edges and a matrix.
pub(super) fn begins(mut text: Text) -> bool {
    let Some(Opening { is_named, .. }) = opening(&mut text) else { return false };
    let inside = folded(text.take_while(|c| c.is_ascii_digit() || is_space(c) || ",;+-−–".contains(c)));
    let is_closed = text.eat("]");
    let after = text.rest.trim_start_matches(' ');
    let has_power = is_closed && (after.starts_with('^') || text.rest.starts_with(char::is_numeric));
    let is_chord = |jump: &i64| jump.abs() > 1;
    let is_long = |jumps: &[i64]| inside.contains('-') || jumps.len() > 3 && inside.contains(',');
    let is_code = |jumps: Vec<i64>| is_long(&jumps) && jumps.iter().all(is_chord);
    // A line of graph6 may have “LCF[” in it, but never a digit.
    (is_named || has_power) && !inside.is_empty()
        || (is_closed || after.is_empty()) && jumps(&inside).is_ok_and(is_code)
}

/// A long code may be wrapped, and then runs to its `]`.
pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let start = *text;
    let line = start.lines().next().unwrap_or(start.rest);
    let fault = |message: &str| start.fault(line, message, HINT);
    let opening = opening(text).ok_or_else(|| fault("this is not an LCF code"))?;
    let inside = folded(text.take_while(|c| c != ']'));
    if !text.eat("]") {
        return Err(fault("the LCF code has no “]”"));
    }
    let after = uncommented(text.raw_line().unwrap_or_default());
    let jumps =
        jumps(&inside).map_err(|word| fault(&format!("“{word:.40}” is not a jump of an LCF code")))?;
    let repeats =
        repeats(after).ok_or_else(|| fault(&format!("“{after:.40}” is not a number of repeats")))?;

    let mut graph = Graph::empty((jumps.len() as u64).saturating_mul(repeats), options.limit)?;
    let count = graph.vertices;
    if count < 4 || opening.vertices.is_some_and(|declared| declared != count as u64) {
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
            return Err(start.fault(line, message, "The two ends of a chord must jump to each other."));
        }
        graph.join(vertex, (vertex + 1) % count)?;
        if vertex < other {
            graph.join(vertex, other)?;
        }
    }
    Ok(graph.read_as(InputFormat::Lcf))
}

/// The jumps, or the word that is none. Frucht's `[a,b;-]` stands for `[a,b,-b,-a]`.
fn jumps(inside: &str) -> std::result::Result<Vec<i64>, &str> {
    let half = inside.trim_end().strip_suffix('-').and_then(|rest| rest.trim_end().strip_suffix(';'));
    let words = half.unwrap_or(inside).split(|c| c == ',' || is_space(c)).filter(|word| !word.is_empty());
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
