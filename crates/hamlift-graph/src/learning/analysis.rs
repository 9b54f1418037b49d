//! From a conflict to the clause that would have foreseen it: resolution to the first unique implication point.

use super::{
    Literal,
    activity::Activity,
    rules::Rules,
    trail::{Reason, Trail},
};
use crate::index::widen;

/// How far back the causes of a literal are followed, to see whether the rest of the clause implies it.
const DEEPEST: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or was resolved away.
    Seen,
    /// The clause implies it.
    Redundant,
    Needed,
}

/// Scratch space for one conflict after another.
pub(super) struct Analysis {
    /// By edge.
    marks: Vec<Mark>,
    /// The literals that have a mark.
    marked: Vec<Literal>,
    /// By level, the last count of glue that met it.
    levels: Vec<u64>,
    counts: u64,
    causes: Vec<Literal>,
    /// The literals whose reasons the last clause rests on.
    pub(super) resolved: Vec<Literal>,
    /// The literals looked at since it was last reset.
    pub(super) work: u64,
}

impl Analysis {
    pub(super) fn new(edges: usize) -> Self {
        Self {
            marks: vec![Mark::Unseen; edges],
            marked: Vec::new(),
            levels: vec![0; edges + 1],
            counts: 0,
            causes: Vec::new(),
            resolved: Vec::new(),
            work: 0,
        }
    }

    /// A clause that fails now, whose first literal is its only one of the highest level. It is empty if the
    /// conflict rests on no decision.
    pub(super) fn clause(
        &mut self,
        conflict: Reason,
        trail: &Trail,
        rules: &mut Rules,
        activity: &mut Activity,
    ) -> Vec<Literal> {
        self.resolved.clear();
        let mut clause = self.resolve(conflict, trail, rules, activity);
        self.glue(&clause, trail);
        let first = clause.first().copied();
        clause.retain(|&literal| Some(literal) == first || !self.follows(literal, 0, trail, rules));
        self.marked.drain(..).for_each(|literal| self.marks[literal.edge()] = Mark::Unseen);
        clause
    }

    /// The number of levels among the literals that fail.
    pub(super) fn glue(&mut self, literals: &[Literal], trail: &Trail) -> u32 {
        self.counts += 1;
        let mut glue = 0;
        for &literal in literals.iter().filter(|&&literal| trail.fails(literal)) {
            let met = &mut self.levels[widen(trail.origin(literal).level)];
            glue += u32::from(std::mem::replace(met, self.counts) != self.counts);
        }
        glue
    }

    fn resolve(
        &mut self,
        conflict: Reason,
        trail: &Trail,
        rules: &mut Rules,
        activity: &mut Activity,
    ) -> Vec<Literal> {
        rules.explain(conflict, None, trail, &mut self.causes);
        let top = self.causes.iter().map(|&cause| trail.origin(cause).level).max().unwrap_or(0);
        let mut clause = Vec::new();
        let mut earlier = trail.literals().iter().rev();
        let mut unresolved = 0;
        let mut reason = conflict;
        loop {
            if let Reason::Rule(id) = reason {
                rules.touch(id);
            }
            self.work += self.causes.len() as u64;
            for cause in self.causes.drain(..) {
                let level = trail.origin(cause).level;
                if level > 0 && self.marks[cause.edge()] == Mark::Unseen {
                    self.marks[cause.edge()] = Mark::Seen;
                    self.marked.push(cause);
                    activity.bump(cause.edge());
                    if level == top { unresolved += 1 } else { clause.push(cause) }
                }
            }
            let Some(&latest) = earlier.find(|literal| self.marks[literal.edge()] == Mark::Seen) else {
                return clause;
            };
            unresolved -= 1;
            if unresolved == 0 {
                clause.insert(0, !latest);
                return clause;
            }
            reason = trail.origin(latest).reason.expect("only the first literal of a level is a decision");
            self.resolved.push(latest);
            rules.explain(reason, Some(latest), trail, &mut self.causes);
        }
    }

    /// Whether a false literal must fail when the rest of the clause does.
    fn follows(&mut self, literal: Literal, depth: u32, trail: &Trail, rules: &Rules) -> bool {
        let origin = trail.origin(literal);
        match self.marks[literal.edge()] {
            Mark::Seen if depth > 0 => return true,
            Mark::Redundant => return true,
            Mark::Needed => return false,
            _ if origin.level == 0 => return true,
            _ => {}
        }
        let is_in_reach = depth < DEEPEST && self.levels[widen(origin.level)] == self.counts;
        let Some(reason) = origin.reason.filter(|_| is_in_reach) else { return false };
        let first = self.causes.len();
        rules.explain(reason, Some(!literal), trail, &mut self.causes);
        self.work += 1 + (self.causes.len() - first) as u64 / 4;
        let follows =
            (first..self.causes.len()).all(|place| self.follows(self.causes[place], depth + 1, trail, rules));
        self.causes.truncate(first);
        if follows {
            self.resolved.push(literal);
        }
        if depth > 0 {
            self.marks[literal.edge()] = if follows { Mark::Redundant } else { Mark::Needed };
            self.marked.push(literal);
        }
        follows
    }
}
