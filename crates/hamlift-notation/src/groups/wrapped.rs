//! Tells whether a line of cycles may be the rest of the permutation above it.

use super::{
    script::{GONE, Script, is_space, trimmed},
    value::Generator,
};

/// GAP and Magma break a line that would be longer.
const LINE_WIDTH: usize = 78;
/// GAP breaks no shorter line between two cycles.
const SHORTEST_WRAPPED: usize = 60;

/// Whether `next`, at the start of a line, may be more cycles of `previous`.
pub(super) fn may_be_wrapped(script: &Script, previous: &Generator, next: &Generator) -> bool {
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
