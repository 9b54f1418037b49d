//! Goes down the classes of automorphisms, again and again with longer searches, until none above the best is open.

use hamlift_graph::{Automorphisms, Search, Vertex, two_colours};
use hamlift_group::WidePerm;
use hamlift_kernel::{CompressionBounds, Obstruction, RefutedClass};

use super::{
    classes::{Candidates, common_orbit_length, order_of},
    voltage::VoltageGraph,
};
use crate::{
    Control, Error, Goal, Graph, GraphOptions, Result,
    graph::{Argument, Certify, CycleSearch, Decision, Ends, Proof, Ring, Subject, simple_graph},
};

/// The largest group that is classed. The 8-cube's has ten million elements, and takes some seconds.
pub(super) const MOST_TO_CLASS: u64 = 20_000_000;

/// For `find`, which wants any cycle and no proof, a sample of a larger group serves as well.
const MOST_TO_CLASS_IN_PASSING: u64 = 100_000;

/// Without a time limit, the rounds end with this one, which takes a second or two for each open class.
const LAST_ROUND: u32 = 4;

/// A conjugacy class of semiregular cyclic subgroups.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Rung {
    pub(super) order: usize,
    pub(super) generator: WidePerm,
    /// Why it turns no Hamiltonian cycle, once that is known.
    pub(super) proof: Option<Proof>,
}

impl Rung {
    /// As a certificate of `graph` has it.
    pub(super) fn refuted(&self, graph: &Graph, obstruction: Obstruction) -> RefutedClass {
        let images =
            (0..graph.vertices()).map(|vertex| graph.number(Vertex::new(self.generator.image(vertex))));
        RefutedClass { order: self.order, generator: images.collect(), obstruction }
    }
}

/// All that is known so far. It is sound at every moment, so a search that is stopped still has its bounds.
pub(super) struct Ladder<'a> {
    graph: &'a Graph,
    simple: &'a hamlift_graph::Graph,
    colours: Option<Vec<bool>>,
    pub(super) best: Option<Ring>,
    /// Why there is no Hamiltonian cycle at all.
    pub(super) proof: Option<Proof>,
    pub(super) group: Option<Automorphisms>,
    /// The largest first.
    pub(super) rungs: Vec<Rung>,
    /// Every class has its rung.
    pub(super) complete: bool,
}

/// Each round searches four times as long as the one before.
fn effort(seed: u64, round: u32) -> Search {
    let steps = 4u64.saturating_pow(round).saturating_mul(20_000);
    Search { seed: seed.wrapping_add(round.into()), restarts: 3 + 3 * round.min(5), steps }
}

impl<'a> Ladder<'a> {
    pub(super) fn new(graph: &'a Graph, simple: &'a hamlift_graph::Graph) -> Self {
        Self {
            graph,
            simple,
            colours: None,
            best: None,
            proof: None,
            group: None,
            rungs: Vec::new(),
            complete: false,
        }
    }

    pub(super) fn lower(&self) -> usize {
        self.best.as_ref().map_or(0, |ring| ring.symmetry)
    }

    /// Every order of a semiregular automorphism divides this.
    pub(super) fn ceiling(&self) -> usize {
        self.group.as_ref().map_or(self.graph.vertices(), common_orbit_length)
    }

    pub(super) fn climb(&mut self, options: GraphOptions, control: &mut Control) -> Result<()> {
        let mut plain = CycleSearch::new(self.simple, options.seed);
        self.record_plain(plain.briefly(control)?)?;
        let group = self.group.insert(hamlift_graph::automorphisms(self.simple, control)?);
        if self.proof.is_some()
            || self.best.as_ref().is_some_and(|ring| ring.symmetry == common_orbit_length(group))
        {
            self.complete = true;
            return Ok(());
        }
        let candidates = Candidates::new(self.simple, group, MOST_TO_CLASS, options.seed, control)?;
        let rung = |generator| Rung { order: order_of(&generator), generator, proof: None };
        self.rungs = candidates.generators.into_iter().map(rung).collect();
        self.complete = candidates.complete;
        self.colours = two_colours(self.simple, control)?;
        for round in (0..).take_while(|&round| round <= LAST_ROUND || options.persist) {
            let search = effort(options.seed, round);
            for index in 0..self.rungs.len() {
                if self.is_open(&self.rungs[index]) {
                    control.report("searching the quotients", index as u64, self.rungs.len() as u64)?;
                    self.try_rung(index, &search, round == 0, control)?;
                }
            }
            // Two rounds of the solver are four times as long, as the quotients' next round is.
            for _ in 0..2 {
                if self.best.is_none() && self.proof.is_none() {
                    self.record_plain(plain.round(control)?)?;
                }
            }
            if self.proof.is_some()
                || self.best.is_some() && !self.rungs.iter().any(|rung| self.is_open(rung))
            {
                break;
            }
        }
        Ok(())
    }

    fn is_open(&self, rung: &Rung) -> bool {
        rung.order > self.lower() && rung.proof.is_none()
    }

    fn record_plain(&mut self, decision: Decision) -> Result<()> {
        self.proof = self.record(decision, Subject::Graph(self.graph));
        if let Some(proof) = &mut self.proof {
            proof.check(|obstruction| {
                self.graph.numbered(Ends::default()).rule_out(obstruction, Goal::Cycle)
            })?;
        }
        Ok(())
    }

    fn try_rung(&mut self, index: usize, search: &Search, first: bool, control: &mut Control) -> Result<()> {
        let generator = &self.rungs[index].generator;
        let quotient = VoltageGraph::new(self.simple, generator);
        let decision = match parity(self.colours.as_deref(), generator) {
            Some(argument) => Decision::Refuted(argument),
            None => quotient.search(search, first, control)?,
        };
        let decision = match decision {
            Decision::Open if !first => {
                quotient.learn(self.simple, search.seed, Some(search.steps.saturating_mul(4)), control)?
            }
            Decision::Refuted(Argument::Searched { lines: None, cycles }) => {
                let lines = match quotient.learn(self.simple, search.seed, None, control)? {
                    Decision::Refuted(Argument::Searched { lines, .. }) => lines,
                    _ => None,
                };
                Decision::Refuted(Argument::Searched { lines, cycles })
            }
            decision => decision,
        };
        let representatives = &quotient.representatives();
        let mut proof = self.record(decision, Subject::Quotient { graph: self.graph, representatives });
        // Only the kernel can tell whether a refutation is within its limit.
        if let Some(proof @ Proof { obstruction: Obstruction::Refutation { .. }, .. }) = &mut proof {
            proof.check(|obstruction| {
                let classes = vec![self.rungs[index].refuted(self.graph, obstruction.clone())];
                let alone = CompressionBounds { lower: 0, upper: 1, cycle: None, obstruction: None, classes };
                self.graph.numbered(Ends::default()).prove_compression(&alone)
            })?;
        }
        self.rungs[index].proof = proof;
        Ok(())
    }

    /// Keeps a cycle, or hands back a proof.
    fn record(&mut self, decision: Decision, subject: Subject) -> Option<Proof> {
        match decision {
            Decision::Found(cycle) => {
                self.best = Some(Ring::new(cycle, |vertex| self.simple.neighbours(vertex), false))
            }
            Decision::Refuted(argument) => return Some(subject.proof(argument)),
            Decision::Open => {}
        }
        None
    }
}

/// A Hamiltonian cycle of a connected graph from a short search of each quotient, if the graph is not too large.
pub(crate) fn symmetric_cycle(
    graph: &hamlift_graph::Graph,
    seed: u64,
    control: &mut Control,
) -> Result<Option<Vec<Vertex>>> {
    if graph.vertex_count() > super::Compression::MAX_VERTICES {
        return Ok(None);
    }
    let group = match hamlift_graph::automorphisms(graph, control) {
        Err(Error::Memory { .. }) => return Ok(None),
        group => group?,
    };
    let colours = two_colours(graph, control)?;
    for generator in Candidates::new(graph, &group, MOST_TO_CLASS_IN_PASSING, seed, control)?.generators {
        if parity(colours.as_deref(), &generator).is_none()
            && let Decision::Found(cycle) =
                VoltageGraph::new(graph, &generator).search(&effort(seed, 0), true, control)?
        {
            return Ok(Some(cycle));
        }
    }
    Ok(None)
}

/// The orbits of the largest semiregular automorphism that a short look finds, each in its order, for a drawing.
pub fn largest_turn(graph: &Graph, control: &mut Control) -> Result<Vec<Vec<usize>>> {
    let simple = simple_graph(graph.vertices(), graph.edges(), control)?;
    let group = hamlift_graph::automorphisms(&simple, control)?;
    let candidates = Candidates::new(&simple, &group, MOST_TO_CLASS_IN_PASSING, 0, control)?.generators;
    Ok(candidates.first().unwrap_or(&WidePerm::identity(graph.vertices())).cycles())
}

/// The colours alternate round a cycle of a bipartite graph, so a turn swaps them exactly if it is by an odd
/// number of places.
fn parity(colours: Option<&[bool]>, generator: &WidePerm) -> Option<Argument> {
    let swaps = colours?[0] != colours?[generator.image(0)];
    let places = generator.degree() / order_of(generator);
    (swaps == places.is_multiple_of(2)).then_some(Argument::Parity { swaps })
}
