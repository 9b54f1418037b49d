//! Goes down the classes of automorphisms, again and again with longer searches, until none above the best is open.

use hamlift_graph::{Automorphisms, Goal, Search, Vertex};
use hamlift_group::WidePerm;

use super::{
    classes::{Candidates, common_orbit_length, order_of},
    voltage::VoltageGraph,
};
use crate::{
    Control, Error, Graph, GraphOptions, Result,
    graph::{Decision, Proof, Refutation, Ring, Subject, search_graph},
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
        self.try_plain(&Search::brief(options.seed), true, control)?;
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
        self.colours = colours(self.simple);
        for round in (0..).take_while(|&round| round <= LAST_ROUND || options.persist) {
            let search = effort(options.seed, round);
            for index in 0..self.rungs.len() {
                if self.is_open(&self.rungs[index]) {
                    control.report("searching the quotients", index as u64, self.rungs.len() as u64)?;
                    self.try_rung(index, &search, round == 0, control)?;
                }
            }
            if self.best.is_none() {
                self.try_plain(&effort(options.seed, round + 1), false, control)?;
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

    fn try_plain(&mut self, search: &Search, first: bool, control: &mut Control) -> Result<()> {
        let decision = Decision::from(hamlift_graph::find(self.simple, Goal::Cycle, search, control)?);
        let decision = if first { decision.or_grinberg(self.simple, control)? } else { decision };
        self.proof = self.record(decision, None);
        Ok(())
    }

    fn try_rung(&mut self, index: usize, search: &Search, first: bool, control: &mut Control) -> Result<()> {
        let generator = &self.rungs[index].generator;
        let quotient = VoltageGraph::new(self.simple, generator);
        let decision = match parity(self.colours.as_deref(), generator) {
            Some(refutation) => Decision::Refuted(refutation),
            None => quotient.search(search, first, control)?,
        };
        self.rungs[index].proof = self.record(decision, Some(&quotient.representatives()));
        Ok(())
    }

    /// Keeps a cycle, or hands back a proof.
    fn record(&mut self, decision: Decision, representatives: Option<&[Vertex]>) -> Option<Proof> {
        match decision {
            Decision::Found(cycle) => self.best = Some(Ring::new(self.simple, cycle)),
            Decision::Refuted(refutation) => {
                return Some(Subject { graph: self.graph, representatives }.proof(&refutation));
            }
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
    let colours = colours(graph);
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
    let simple = search_graph(graph, control)?;
    let group = hamlift_graph::automorphisms(&simple, control)?;
    let candidates = Candidates::new(&simple, &group, MOST_TO_CLASS_IN_PASSING, 0, control)?.generators;
    Ok(candidates.first().unwrap_or(&WidePerm::identity(graph.vertices())).cycles())
}

/// The colours alternate round a cycle of a bipartite graph, so a turn swaps them exactly if it is by an odd
/// number of places.
fn parity(colours: Option<&[bool]>, generator: &WidePerm) -> Option<Refutation> {
    let swaps = colours?[0] != colours?[generator.image(0)];
    let places = generator.degree() / order_of(generator);
    (swaps == places.is_multiple_of(2)).then_some(Refutation::Parity { swaps })
}

/// The two colours of a connected graph, if it is bipartite.
fn colours(graph: &hamlift_graph::Graph) -> Option<Vec<bool>> {
    let mut colours = vec![None; graph.vertex_count()];
    let mut pending = vec![(Vertex::FIRST, false)];
    while let Some((vertex, colour)) = pending.pop() {
        match colours[vertex].replace(colour) {
            None => pending.extend(graph.neighbours(vertex).map(|next| (next, !colour))),
            Some(known) if known != colour => return None,
            Some(_) => {}
        }
    }
    colours.into_iter().collect()
}
