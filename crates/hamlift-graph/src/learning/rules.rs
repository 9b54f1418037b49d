//! The cuts and learnt clauses in force. A rule is looked at only when one of its watched literals fails.

use super::{
    Literal,
    log::LineId,
    trail::{Reason, Trail},
};
use crate::index::index_type;

/// A rule whose literals lie on so few levels is kept for good, and one on this many for longer than the rest.
const LASTING_GLUE: u32 = 2;
const USEFUL_GLUE: u32 = 6;
/// What a rule takes beside its literals, with its watches and the slack of their lists.
const BYTES_PER_RULE: u64 = 120;

index_type! {
    /// A place among the [`Rules`], which is used again once its rule is forgotten.
    pub(super) RuleId
}

/// At least `need` of the literals hold: one of a clause, and two of a cut. The first `need + 1` are watched.
pub(super) struct Rule {
    literals: Box<[Literal]>,
    need: u8,
    /// The forgettings that it will still outlast without being used.
    grace: u8,
    /// Where the last search for a new watch ended.
    resume: u32,
    /// The number of levels among its literals when it was made. The fewer, the more use it is.
    glue: u32,
    pub(super) line: Option<LineId>,
}

impl Rule {
    pub(super) fn new(literals: Vec<Literal>, need: u8, glue: u32, line: Option<LineId>) -> Self {
        debug_assert!(literals.len() > need.into());
        Self { literals: literals.into(), need, grace: 1, resume: u32::from(need) + 1, glue, line }
    }

    fn bytes(&self) -> u64 {
        BYTES_PER_RULE + size_of_val(&*self.literals) as u64
    }

    /// An unwatched literal that does not fail, by its place.
    #[inline]
    fn spare(&mut self, trail: &Trail, work: &mut u64) -> Option<usize> {
        let resume = self.resume as usize;
        let mut places = (resume..self.literals.len()).chain(usize::from(self.need) + 1..resume);
        let place = places.find(|&place| !trail.fails(self.literals[place]));
        *work += 1 + self.literals.len() as u64 / 32;
        self.resume = place? as u32;
        place
    }
}

#[derive(Clone, Copy)]
struct Watch {
    rule: RuleId,
    /// While this holds, the rule need not be looked at. A cut has no such literal, and names the watched one.
    blocker: Literal,
}

pub(super) struct Rules {
    rules: Vec<Rule>,
    vacant: Vec<RuleId>,
    /// By literal.
    watches: Vec<Vec<Watch>>,
    pub(super) bytes: u64,
}

impl Rules {
    pub(super) fn new(edges: usize) -> Self {
        Self { rules: Vec::new(), vacant: Vec::new(), watches: vec![Vec::new(); 2 * edges], bytes: 0 }
    }

    pub(super) fn line(&self, id: RuleId) -> Option<LineId> {
        self.rules[id].line
    }

    pub(super) fn add(&mut self, rule: Rule) -> RuleId {
        let id = self.vacant.pop().unwrap_or(RuleId::new(self.rules.len()));
        for place in 0..=usize::from(rule.need) {
            let blocker = rule.literals[if rule.need == 1 { 1 - place } else { place }];
            self.watches[rule.literals[place].index()].push(Watch { rule: id, blocker });
        }
        self.bytes += rule.bytes();
        match self.rules.get_mut(id.index()) {
            Some(place) => *place = rule,
            None => self.rules.push(rule),
        }
        id
    }

    /// Draws the consequences of a literal that has just failed. The error is a rule that cannot be met.
    pub(super) fn settle(
        &mut self,
        failed: Literal,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Reason> {
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let mut result = Ok(());
        *work += 2 + watches.len() as u64 / 4;
        watches.retain_mut(|watch| {
            if result.is_err() || trail.holds(watch.blocker) {
                return true;
            }
            let rule = &mut self.rules[watch.rule];
            let need = usize::from(rule.need);
            let place =
                usize::from(rule.literals[0] != failed) * if rule.literals[1] == failed { 1 } else { 2 };
            rule.literals.swap(place, need);
            let others = [rule.literals[0], rule.literals[need - 1]];
            if need == 1 {
                watch.blocker = others[0];
            }
            if trail.holds(others[0]) && trail.holds(others[1]) {
                return true;
            }
            if let Some(place) = rule.spare(trail, work) {
                rule.literals.swap(place, need);
                let watched = rule.literals[need];
                let blocker = if need == 1 { others[0] } else { watched };
                self.watches[watched.index()].push(Watch { rule: watch.rule, blocker });
                return false;
            }
            result = self.enforce(watch.rule, trail);
            true
        });
        self.watches[failed.index()] = watches;
        result
    }

    /// Sets the first literals of a rule, all of whose others fail.
    pub(super) fn enforce(&self, id: RuleId, trail: &mut Trail) -> Result<(), Reason> {
        let rule = &self.rules[id];
        let needed = &rule.literals[..rule.need.into()];
        if needed.iter().any(|&literal| trail.fails(literal)) {
            return Err(Reason::Rule(id));
        }
        for &literal in needed {
            if !trail.holds(literal) {
                trail.set(literal, Some(Reason::Rule(id)));
            }
        }
        Ok(())
    }

    /// Adds the false literals by which `reason` gave `implied`, or else a conflict.
    #[inline]
    pub(super) fn explain(
        &self,
        reason: Reason,
        implied: Option<Literal>,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        match reason {
            Reason::Degree(vertex) => trail.explain_degree(vertex, implied, causes),
            Reason::Rule(id) => {
                let (needed, others) = self.rules[id].literals.split_at(self.rules[id].need.into());
                causes.extend(others);
                if implied.is_none() {
                    let failing = needed.iter().filter(|&&literal| trail.fails(literal));
                    causes.extend(failing.min_by_key(|&&literal| trail.origin(literal).place));
                }
            }
        }
    }

    /// Notes that a rule took part in a conflict.
    pub(super) fn touch(&mut self, id: RuleId) {
        let rule = &mut self.rules[id];
        rule.grace = if rule.glue <= USEFUL_GLUE { 2 } else { 1 };
    }

    /// Forgets most of the rules that have been of no use lately, or if `all`, every one that is no reason now.
    pub(super) fn forget(&mut self, trail: &Trail, all: bool) {
        let mut is_spared = vec![false; self.rules.len()];
        for &literal in trail.literals() {
            if let Some(Reason::Rule(id)) = trail.origin(literal).reason {
                is_spared[id] = true;
            }
        }
        self.vacant.iter().for_each(|&id| is_spared[id] = true);
        let mut idle = Vec::new();
        for (index, rule) in self.rules.iter_mut().enumerate().filter(|&(index, _)| !is_spared[index]) {
            if all || rule.grace == 0 && rule.glue > LASTING_GLUE {
                idle.push(RuleId::new(index));
            }
            rule.grace = rule.grace.saturating_sub(1);
        }
        idle.sort_by_key(|&id| (self.rules[id].glue, self.rules[id].literals.len()));
        for &id in &idle[if all { 0 } else { idle.len() / 3 }..] {
            self.bytes -= self.rules[id].bytes();
            self.rules[id].literals = Box::default();
            self.vacant.push(id);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.rules[watch.rule].literals.is_empty());
            watches.shrink_to(2 * watches.len() + 4);
        }
    }
}
