//! A 2-factor: disjoint cycles through every vertex, held as two ports at each.

use oorandom::Rand32;

use super::graph::{Dart, Graph};
use crate::{Control, Letter, Result};

const FREE: u8 = u8::MAX;
const UNLABELLED: u32 = u32::MAX;

#[derive(Debug, Clone, Copy)]
pub(super) struct Vertex {
    /// After labelling: the way on, then the way back.
    pub(super) ports: [u8; 2],
    /// Its edges have changed since the labelling.
    pub(super) touched: bool,
    pub(super) cycle: u32,
    pub(super) place: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Cycle {
    pub(super) first: u32,
    pub(super) len: u32,
}

#[derive(Clone)]
pub(crate) struct Factor<'a> {
    pub(super) graph: &'a Graph<'a>,
    pub(super) vertices: Vec<Vertex>,
    pub(super) cycles: Vec<Cycle>,
}

impl<'a> Factor<'a> {
    /// With the scratch space of the searches for exchanges, and the word and its text.
    pub(crate) const BYTES_PER_VERTEX: u64 = 28;

    fn empty(graph: &'a Graph) -> Self {
        let vertex = Vertex { ports: [FREE, graph.link.unwrap_or(FREE)], touched: false, cycle: 0, place: 0 };
        Self { graph, vertices: vec![vertex; graph.vertices as usize], cycles: Vec::new() }
    }

    /// The factor whose edges leave by these darts, one from each vertex of the quotient.
    pub(crate) fn from_darts(graph: &'a Graph, darts: impl Iterator<Item = Dart>) -> Self {
        let mut factor = Self::empty(graph);
        for (vertex, port) in darts {
            let dart = (vertex << u8::from(graph.link.is_some()), port);
            factor.vertices[dart.0 as usize].ports[0] = port;
            if let Some((target, back)) = graph.across(dart) {
                factor.vertices[target as usize].ports[usize::from(graph.link.is_none())] = back;
            }
        }
        factor.label();
        factor
    }

    /// A random 2-factor, or `None` if none turns up.
    ///
    /// A vertex that lacks an edge takes one. If the neighbour was full it gives up another, and the lack
    /// walks on until it meets a second. The result has few short cycles, which is what makes merging cheap.
    pub(crate) fn random(graph: &'a Graph, rng: &mut Rand32, control: &mut Control) -> Result<Option<Self>> {
        let (mut factor, total, mut steps) = (Self::empty(graph), u64::from(graph.vertices), 0u64);
        let mut options = Vec::with_capacity(graph.ports.into());
        for first in 0..graph.vertices {
            let (mut lacking, mut given_up, last_step) = (first, FREE, steps + 30 * total + 1000);
            while factor.is_short(lacking) {
                steps += 1;
                if steps.is_multiple_of(1 << 15) {
                    control.report("covering the quotient by cycles", first.into(), total)?;
                }
                let own = factor.vertices[lacking as usize].ports;
                let unused = (0..graph.ports).filter(|port| !own.contains(port) && *port != given_up);
                options.clear();
                options.extend(unused.filter_map(|port| Some((port, graph.across((lacking, port))?))));
                if options.iter().any(|(_, other)| factor.is_short(other.0)) {
                    options.retain(|(_, other)| factor.is_short(other.0));
                }
                if options.is_empty() && given_up != FREE {
                    options.extend(graph.across((lacking, given_up)).map(|other| (given_up, other)));
                }
                if options.is_empty() || steps > last_step {
                    return Ok(None);
                }
                let (port, (neighbour, _)) = options[rng.rand_range(0..options.len() as u32) as usize];
                let taker = std::mem::replace(&mut lacking, first);
                given_up = FREE;
                if !factor.is_short(neighbour) {
                    let slot = if graph.link.is_some() { 0 } else { rng.rand_range(0..2) as usize };
                    let dropped = (neighbour, factor.vertices[neighbour as usize].ports[slot]);
                    factor.remove(dropped);
                    (lacking, given_up) = graph.across(dropped).unwrap_or((first, FREE));
                }
                factor.add((taker, port));
            }
        }
        factor.label();
        Ok(Some(factor))
    }

    #[inline]
    fn is_short(&self, vertex: u32) -> bool {
        self.vertices[vertex as usize].ports.contains(&FREE)
    }

    #[inline]
    pub(super) fn add(&mut self, dart: Dart) {
        self.replace(dart, |port| [FREE, port]);
    }

    #[inline]
    pub(super) fn remove(&mut self, dart: Dart) {
        self.replace(dart, |port| [port, FREE]);
    }

    #[inline]
    fn replace(&mut self, dart: Dart, change: impl Fn(u8) -> [u8; 2]) {
        for (vertex, port) in [dart, self.graph.across(dart).unwrap_or(dart)] {
            let (vertex, [old, new]) = (&mut self.vertices[vertex as usize], change(port));
            vertex.ports[usize::from(vertex.ports[0] != old)] = new;
            vertex.touched = true;
        }
    }

    /// Walks every cycle, to orient it and to give each vertex its cycle and its place.
    pub(super) fn label(&mut self) {
        self.cycles.clear();
        self.vertices.iter_mut().for_each(|vertex| vertex.cycle = UNLABELLED);
        for first in 0..self.graph.vertices {
            let (mut at, mut len) = (first, 0);
            // The least vertex of a directed cycle is an exit, and is entered by its link.
            let mut back = self.graph.link.unwrap_or(self.vertices[first as usize].ports[1]);
            while self.vertices[at as usize].cycle == UNLABELLED {
                let ports = self.vertices[at as usize].ports;
                let on = ports[usize::from(ports[0] == back)];
                self.vertices[at as usize] =
                    Vertex { ports: [on, back], touched: false, cycle: self.cycles.len() as u32, place: len };
                (at, back) = self.graph.across((at, on)).unwrap_or((at, back));
                len += 1;
            }
            self.cycles.extend((len > 0).then_some(Cycle { first, len }));
        }
    }

    pub(crate) fn cycle_count(&self) -> usize {
        self.cycles.len()
    }

    /// The darts once round the cycle of `first`: forwards for slot 0, backwards for slot 1.
    pub(super) fn round(&self, first: u32, slot: usize) -> impl Iterator<Item = Dart> {
        let leaving = move |vertex: u32| (vertex, self.vertices[vertex as usize].ports[slot]);
        let len = self.cycles[self.vertices[first as usize].cycle as usize].len;
        std::iter::successors(Some(leaving(first)), move |&dart| Some(leaving(self.graph.across(dart)?.0)))
            .take(len as usize)
    }

    /// The darts round the cycle of vertex 0.
    pub(crate) fn tour(&self) -> impl Iterator<Item = Dart> {
        self.round(0, 0)
    }

    /// The moves round the cycle of vertex 0.
    pub(crate) fn word(&self) -> Vec<Letter> {
        self.graph.spell(self.tour())
    }

    pub(crate) fn contains(&self, (vertex, port): Dart) -> bool {
        self.vertices[vertex as usize].ports.contains(&port)
    }

    /// Each edge once, the way its cycle runs.
    pub(crate) fn darts(&self) -> impl Iterator<Item = Dart> {
        (0..).zip(&self.vertices).map(|(index, vertex)| (index, vertex.ports[0]))
    }
}
