//! The lift of a line to the sheets of the line above: a ring for each orbit of its voltage.

use std::collections::BTreeMap;

use hamlift::Count;

use super::{
    Lines,
    pieces::{Copied, Run},
};

#[derive(Default)]
pub(super) struct Lifted {
    /// Their numbers. There are none without a proof.
    sheets: BTreeMap<Vec<u16>, usize>,
    /// For each sheet, the one that a lap of the line below leads to, if that line is a cycle.
    next: Vec<Vec<u16>>,
    /// The length of the line below.
    lap: Count,
    /// How many sheets each ring has, if the runs cover them all.
    pub(super) rings: Vec<usize>,
}

impl Lifted {
    pub(super) fn new(lines: &Lines, level: usize, runs: &[Run]) -> Self {
        let (Some(proof), Some(lower)) = (lines.proof, level.checked_sub(1)) else { return Self::default() };
        let (space, below) = (lines.route.space(), &lines.lines[lower]);
        let is_cycle = proof.sight(lower, space, &below.end).is_some_and(|sighting| sighting.at.is_zero());
        let copies = || runs.iter().filter_map(|run| run.copy.as_ref());
        let first_on: BTreeMap<&Vec<u16>, &Copied> = copies().rev().map(|copy| (&copy.sheet, copy)).collect();
        let mut lifted = Self { lap: below.moves.clone(), ..Self::default() };
        for first in copies() {
            let (mut copy, before) = (Some(first), lifted.sheets.len());
            while let Some(here) = copy.filter(|copy| lifted.number(copy).is_none()) {
                lifted.sheets.insert(here.sheet.clone(), lifted.sheets.len());
                let next = is_cycle.then(|| proof.view(level, 0, &(&here.relabelling * &below.end.element)));
                copy = next.as_ref().and_then(|next| first_on.get(next).copied());
                lifted.next.extend(next);
            }
            lifted.rings.extend(Some(lifted.sheets.len() - before).filter(|&sheets| sheets > 0));
        }
        let is_covered = &lifted.lap * lifted.sheets.len() as u64 == lines.lines[level].moves
            && runs.iter().all(|run| run.copy.is_some());
        if !(is_cycle && is_covered && lifted.next.iter().all(|next| lifted.sheets.contains_key(next))) {
            lifted.rings.clear();
        }
        lifted
    }

    pub(super) fn number(&self, copy: &Copied) -> Option<usize> {
        self.sheets.get(&copy.sheet).copied()
    }

    /// Whether the move from `run` to `next` is an edge of a ring, from one lap into another or within one.
    pub(super) fn goes_on(&self, run: &Run, next: &Run) -> bool {
        let (Some(last), Some(from), Some(to)) = (run.last(), &run.copy, &next.copy) else { return false };
        let is_edge = |(sheet, place): (&Copied, &Count), (onward, next_place): (&Copied, &Count)| {
            if place + 1 == self.lap {
                next_place.is_zero()
                    && self.number(sheet).and_then(|n| self.next.get(n)) == Some(&onward.sheet)
            } else {
                place + 1 == *next_place && sheet.sheet == onward.sheet
            }
        };
        is_edge((from, &last), (to, &to.first)) || is_edge((to, &to.first), (from, &last))
    }
}
