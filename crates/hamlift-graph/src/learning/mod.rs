//! Search that learns a clause from each conflict, with a variable for each edge.
//!
//! The degrees are kept by counting. When the chosen edges close a cycle that misses a vertex, a cut is added: at
//! least two edges leave that cycle's vertices. The cuts and clauses behind a final conflict are a refutation.

mod activity;
mod analysis;
mod literal;
mod log;
mod rules;
mod trail;
mod trim;

use std::cmp::Reverse;

use hamlift_base::{Control, Result};

use activity::Activity;
use analysis::Analysis;
pub use literal::Literal;
use log::Log;
pub use log::{Hint, Line, LineId};
use rules::{Rule, Rules};
use trail::{Reason, Trail};

use crate::{Edge, Vertex, incidence::Incidence, index::narrow, random::Random};

const STAGE: &str = "searching and learning";
const WORK_PER_REPORT: u64 = 200_000;
/// The conflicts between restarts are this many times a term of Luby's sequence.
const RESTART_UNIT: u64 = 32;
/// Idle rules are forgotten after this many new ones, and each time after a few more.
const RULES_PER_FORGETTING: u64 = 2000;
/// A longer log would be trimmed to a proof that is too long to keep.
const MOST_LOG_BYTES: u64 = 48 << 20;

/// Where a search has come to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Decision<Cycle> {
    /// A Hamiltonian cycle.
    Cycle(Cycle),
    /// There is none. The refutation is missing if it grew too long to keep.
    Impossible(Option<Vec<Line>>),
    /// The work is spent, and the search can go on.
    Open,
}

/// A search for a Hamiltonian cycle that can be paused and resumed. The time is exponential in the worst case.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_graph::{Decision, Learner, Vertex};
///
/// let edges = (0..5).flat_map(|i| [[i, (i + 1) % 5], [i, i + 5], [i + 5, (i + 2) % 5 + 5]]);
/// let mut petersen = Learner::new(10, edges.map(|ends| ends.map(Vertex::new)).collect(), 0, 1 << 20);
/// assert!(matches!(petersen.run(&mut 1_000_000, &mut Control::new())?, Decision::Impossible(Some(_))));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub struct Learner {
    trail: Trail,
    rules: Rules,
    activity: Activity,
    analysis: Analysis,
    log: Log,
    /// By edge, whether it was in when it last had a value.
    phases: Vec<bool>,
    /// Scratch space, by vertex.
    inside: Vec<bool>,
    /// A conflict that is yet to be learnt from.
    conflict: Option<Broken>,
    /// How many of the facts are in the log.
    logged_facts: usize,
    room_for_rules: u64,
    schedule: Schedule,
    work: u64,
}

/// A rule that cannot be met.
#[derive(Clone, Copy)]
enum Broken {
    InForce(Reason),
    /// A new one, which the facts alone break.
    Outright(Option<LineId>),
}

/// When to restart, and when to forget.
#[derive(Default)]
struct Schedule {
    restarts: u64,
    conflicts_left: u64,
    forgettings: u64,
    new_rules: u64,
}

impl Learner {
    /// About the memory that a search takes before it has learnt anything.
    pub fn bytes(vertices: usize, edges: usize) -> u64 {
        100 * vertices as u64 + 160 * edges as u64
    }

    /// A search of a graph that has two vertices or more and no loops. Two parallel edges are a cycle. Beyond
    /// [`bytes`](Self::bytes), it takes no more memory than `room`.
    pub fn new(vertices: usize, edges: Vec<[Vertex; 2]>, seed: u64, room: u64) -> Self {
        let count = edges.len();
        let mut trail = Trail::new(Incidence::new(vertices, edges));
        let degrees = trail.graph.vertices().try_for_each(|vertex| trail.settle_degree(vertex));
        Self {
            trail,
            rules: Rules::new(count),
            activity: Activity::new(count, &mut Random::new(seed)),
            analysis: Analysis::new(count),
            log: Log::new(MOST_LOG_BYTES.min(room / 2)),
            phases: vec![false; count],
            inside: vec![false; vertices],
            conflict: degrees.err().map(Broken::InForce),
            logged_facts: 0,
            room_for_rules: room / 2,
            schedule: Schedule::default(),
            work: 0,
        }
    }

    /// Whether it could still give a refutation.
    pub fn can_refute(&self) -> bool {
        self.log.lines.is_some()
    }

    /// Searches until it has an answer, or has spent `work`, of which a second is about 30 million. After
    /// [`Decision::Impossible`] it must not be run again.
    pub fn run(&mut self, work: &mut u64, control: &mut Control) -> Result<Decision<Vec<Edge>>> {
        while *work > 0 {
            let before = self.work;
            let answer = self.step();
            *work = work.saturating_sub(self.work - before);
            match answer {
                Some(true) => {
                    let chosen = self.trail.literals().iter().filter(|literal| literal.is_in());
                    return Ok(Decision::Cycle(chosen.map(|literal| literal.edge()).collect()));
                }
                Some(false) => {
                    let lines =
                        self.log.lines.take().map(|lines| trim::trim(&self.trail.graph, lines, control));
                    return Ok(Decision::Impossible(lines.transpose()?));
                }
                None if before / WORK_PER_REPORT < self.work / WORK_PER_REPORT => {
                    control.report(STAGE, self.work, 0)?;
                }
                None => {}
            }
        }
        Ok(Decision::Open)
    }

    /// After a [`Decision::Cycle`] that will not do, asks for one that has some of `edges`, of which that had none.
    pub fn require(&mut self, edges: Vec<Edge>, cause: Vec<Vertex>) {
        self.work += cause.len() as u64;
        let line = self.log.add(|| Line::Required { edges: edges.clone(), cause });
        self.add_broken_rule(edges, 1, line);
    }

    /// Learns from a conflict, adds a cut or makes a decision. At the end, says whether there is a cycle.
    fn step(&mut self) -> Option<bool> {
        if let Some(conflict) = self.conflict.take().or_else(|| self.propagate().err().map(Broken::InForce)) {
            return (!self.learn(conflict)).then_some(false);
        }
        match self.trail.closed().iter().copied().min_by_key(|closed| closed.vertices) {
            Some(closed) if closed.vertices == self.trail.graph.vertex_count() => return Some(true),
            Some(closed) => self.add_cut(self.trail.round(closed)),
            None => {
                self.keep_schedule();
                let edge = self.next_edge();
                self.trail.decide(Literal::new(edge, self.phases[edge]));
            }
        }
        None
    }

    fn propagate(&mut self) -> std::result::Result<(), Reason> {
        while let Some(literal) = self.trail.settle_next()? {
            self.rules.settle(!literal, &mut self.trail, &mut self.work)?;
        }
        Ok(())
    }

    fn next_edge(&mut self) -> Edge {
        self.activity.best(|edge| self.trail.is_open(edge)).expect("with no edge open, a cycle has closed")
    }

    fn retreat(&mut self, level: u32) {
        self.trail.retreat(level, |literal| {
            self.phases[literal.edge()] = literal.is_in();
            self.activity.insert(literal.edge());
            self.work += 2;
        });
    }

    /// Learns a clause, and goes back to where it forces an edge. It fails if the clause is empty.
    fn learn(&mut self, conflict: Broken) -> bool {
        let conflict = match conflict {
            Broken::InForce(reason) => reason,
            Broken::Outright(line) => {
                self.log_facts();
                self.log.add(|| Line::Clause {
                    literals: vec![],
                    hints: line.map(Hint::Line).into_iter().collect(),
                });
                return false;
            }
        };
        let mut clause = self.analysis.clause(conflict, &self.trail, &mut self.rules, &mut self.activity);
        self.work += std::mem::take(&mut self.analysis.work);
        self.activity.decay();
        self.schedule.conflicts_left = self.schedule.conflicts_left.saturating_sub(1);
        let line = self.log_clause(&clause, conflict);
        match clause[..] {
            [] => return false,
            [fact] => {
                self.retreat(0);
                self.trail.set(fact, None);
            }
            _ => {
                self.put_latest_first(&mut clause[1..], 1);
                self.add_rule(clause, 1, line);
            }
        }
        true
    }

    fn add_cut(&mut self, set: Vec<Vertex>) {
        let leaving = self.trail.graph.leaving(&set, &mut self.inside);
        self.work += 2 * set.len() as u64 + leaving.len() as u64;
        let line = self.log.add(|| Line::Cut(set));
        self.add_broken_rule(leaving, 2, line);
    }

    /// Adds that `need` of these edges are in, although all are out now.
    fn add_broken_rule(&mut self, edges: Vec<Edge>, need: u8, line: Option<LineId>) {
        let literals = edges.into_iter().map(|edge| Literal::new(edge, true));
        let mut literals: Vec<Literal> =
            literals.filter(|&literal| self.trail.origin(literal).level > 0).collect();
        if literals.len() > need.into() {
            self.put_latest_first(&mut literals, usize::from(need) + 1);
            return self.add_rule(literals, need, line);
        }
        self.retreat(0);
        if literals.len() < need.into() {
            self.conflict = Some(Broken::Outright(line));
            return;
        }
        self.log_facts();
        for fact in literals {
            self.log.add(|| Line::Clause {
                literals: vec![fact],
                hints: line.map(Hint::Line).into_iter().collect(),
            });
            self.trail.set(fact, None);
        }
    }

    /// Adds a rule whose literals all fail, with the latest first, and goes back to where it first has a say.
    fn add_rule(&mut self, literals: Vec<Literal>, need: u8, line: Option<LineId>) {
        let glue = self.analysis.glue(&literals, &self.trail).min(narrow(literals.len()) / u32::from(need));
        self.retreat(self.trail.origin(literals[usize::from(need)]).level);
        let id = self.rules.add(Rule::new(literals, need, glue, line));
        self.conflict = self.rules.enforce(id, &mut self.trail).err().map(Broken::InForce);
        self.schedule.new_rules += 1;
        if self.rules.bytes > self.room_for_rules && self.conflict.is_none() {
            self.rules.forget(&self.trail, true);
        }
    }

    fn put_latest_first(&self, literals: &mut [Literal], count: usize) {
        for first in 0..count {
            literals[first..]
                .select_nth_unstable_by_key(0, |&literal| Reverse(self.trail.origin(literal).place));
        }
    }

    fn keep_schedule(&mut self) {
        if self.schedule.conflicts_left == 0 {
            self.schedule.restarts += 1;
            self.schedule.conflicts_left = RESTART_UNIT * luby(self.schedule.restarts);
            // The decisions that would be made again at once can stay.
            let next = self.next_edge();
            let is_first =
                |decision: &Literal| self.activity.score(decision.edge()) >= self.activity.score(next);
            self.retreat(narrow(self.trail.decisions().take_while(is_first).count()));
        }
        if self.schedule.new_rules >= RULES_PER_FORGETTING + 100 * self.schedule.forgettings {
            self.schedule.forgettings += 1;
            self.schedule.new_rules = 0;
            self.rules.forget(&self.trail, false);
            self.work += self.phases.len() as u64;
        }
    }

    fn log_clause(&mut self, clause: &[Literal], conflict: Reason) -> Option<LineId> {
        self.log_facts();
        self.log.add(|| {
            self.analysis.resolved.sort_unstable_by_key(|&literal| self.trail.origin(literal).place);
            let reasons =
                self.analysis.resolved.iter().filter_map(|&literal| self.trail.origin(literal).reason);
            let mut hints = Vec::with_capacity(self.analysis.resolved.len() + 1);
            hints.extend(reasons.chain([conflict]).filter_map(|reason| hint(reason, &self.rules)));
            Line::Clause { literals: clause.to_vec(), hints }
        })
    }

    /// Gives each fact that a rule has forced a clause of its own.
    fn log_facts(&mut self) {
        let facts = self.trail.facts();
        for &fact in &facts[std::mem::replace(&mut self.logged_facts, facts.len())..] {
            if let Some(hint) = self.trail.origin(fact).reason.and_then(|reason| hint(reason, &self.rules)) {
                self.log.add(|| Line::Clause { literals: vec![fact], hints: vec![hint] });
            }
        }
    }
}

fn hint(reason: Reason, rules: &Rules) -> Option<Hint> {
    match reason {
        Reason::Degree(vertex) => Some(Hint::Degree(vertex)),
        Reason::Rule(id) => rules.line(id).map(Hint::Line),
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, … from the first term.
fn luby(term: u64) -> u64 {
    let half = 1 << term.ilog2();
    if term == 2 * half - 1 { half } else { luby(term + 1 - half) }
}
