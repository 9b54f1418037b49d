//! Goes down the classes of automorphisms, again and again with longer searches, until none above the best is open.

use hamlift_base::{Control, Result};
use hamlift_graph::{Automorphisms, Graph, Search, automorphisms, two_colours};
use hamlift_group::WidePerm;
use hamlift_kernel::{NumberedGraph, Obstruction};

use super::{
    classes::{Candidates, common_orbit_length, order_of},
    fails_parity, search_in_round,
    voltage::VoltageGraph,
};
use crate::graph::{Decision, Effort, Ring, decide::CycleSearch, underlying};

/// The largest group that is classed. The 8-cube's has ten million elements, and takes some seconds.
pub const MOST_TO_CLASS: u64 = 20_000_000;

/// Without a time limit, the rounds end with this one, which takes a second or two for each open class.
const LAST_ROUND: u32 = 4;

/// A conjugacy class of semiregular cyclic subgroups.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rung {
    /// The order of each.
    pub order: usize,
    /// A generator of one, on vertices counted from 0.
    pub generator: WidePerm,
    /// Why it turns no Hamiltonian cycle, once that is known.
    pub obstruction: Option<Obstruction>,
    /// Whether its quotient was seen to have a Hamiltonian cycle.
    pub has_cycles: bool,
}

/// All that is known so far. It is sound at every moment, so a search that is stopped still has its bounds.
#[derive(Default)]
pub struct Ladder {
    /// The most symmetric cycle.
    pub best: Option<Ring>,
    /// Why there is no Hamiltonian cycle at all.
    pub obstruction: Option<Obstruction>,
    /// The graph's automorphisms.
    pub group: Option<Automorphisms>,
    /// The largest first.
    pub rungs: Vec<Rung>,
    /// Whether every class has its rung.
    pub complete: bool,
}

impl Ladder {
    /// The symmetry of the best cycle, or 0 without one.
    pub fn lower(&self) -> usize {
        self.best.as_ref().map_or(0, |ring| ring.symmetry)
    }

    /// Every order of a semiregular automorphism divides this, once the group is known.
    pub fn ceiling(&self) -> Option<usize> {
        self.group.as_ref().map(common_orbit_length)
    }

    /// Searches an undirected graph until the bounds meet or the effort is spent.
    pub fn climb(&mut self, graph: &NumberedGraph, effort: Effort, control: &mut Control) -> Result<()> {
        let simple = &underlying(graph, control)?;
        let mut plain = CycleSearch::new(simple, graph.first, effort.seed);
        self.obstruction = self.record(plain.briefly(control)?, simple);
        let lower = self.lower();
        let group = self.group.insert(automorphisms(simple, control)?);
        if self.obstruction.is_some() || lower == common_orbit_length(group) {
            self.complete = true;
            return Ok(());
        }
        let candidates = Candidates::new(simple, group, MOST_TO_CLASS, effort.seed, control)?;
        let colours = two_colours(simple, control)?;
        let rung = |generator| Rung {
            order: order_of(&generator),
            obstruction: fails_parity(colours.as_deref(), &generator).then_some(Obstruction::Parity {}),
            generator,
            has_cycles: false,
        };
        self.rungs = candidates.generators.into_iter().map(rung).collect();
        self.complete = candidates.complete;
        for round in (0..).take_while(|&round| round <= LAST_ROUND || effort.persist) {
            let search = search_in_round(effort.seed, round);
            for index in 0..self.rungs.len() {
                if self.is_open(&self.rungs[index]) {
                    control.report("searching the quotients", index as u64, self.rungs.len() as u64)?;
                    let decision = self.rungs[index].search(simple, graph.first, &search, round, control)?;
                    self.rungs[index].obstruction = self.record(decision, simple);
                }
            }
            // Two rounds of the solver are four times as long, as the quotients' next round is.
            for _ in 0..2 {
                if self.best.is_none() && self.obstruction.is_none() {
                    self.obstruction = self.record(plain.round(control)?, simple);
                }
            }
            if self.obstruction.is_some()
                || self.best.is_some() && !self.rungs.iter().any(|rung| self.is_open(rung))
            {
                break;
            }
        }
        Ok(())
    }

    fn is_open(&self, rung: &Rung) -> bool {
        rung.order > self.lower() && rung.obstruction.is_none()
    }

    /// Keeps a cycle, or hands back an obstruction.
    fn record(&mut self, decision: Decision, graph: &Graph) -> Option<Obstruction> {
        match decision {
            Decision::Found(cycle) => {
                self.best = Some(Ring::new(cycle, |vertex| graph.neighbours(vertex), false))
            }
            Decision::Refuted(obstruction) => return Some(obstruction),
            Decision::Open => {}
        }
        None
    }
}

impl Rung {
    /// Merging and backtracking come first. Learning takes over where they are slow, or leave no evidence.
    fn search(
        &mut self,
        graph: &Graph,
        first: u64,
        search: &Search,
        round: u32,
        control: &mut Control,
    ) -> Result<Decision> {
        let mut quotient = VoltageGraph::new(graph, first, &self.generator);
        let mut decision = quotient.search(search, control)?;
        if round == 0 {
            decision = quotient.or_grinberg(decision, control)?;
        }
        let decision = match decision {
            Decision::Open if round > 0 => {
                quotient.learn(graph, search.seed, Some(search.steps.saturating_mul(4)), control)?
            }
            bare @ Decision::Refuted(Obstruction::ExhaustiveSearch {}) => {
                match quotient.learn(graph, search.seed, None, control)? {
                    Decision::Open => bare,
                    refuted => refuted,
                }
            }
            decision => decision,
        };
        self.has_cycles |= quotient.has_cycles;
        Ok(decision)
    }
}
