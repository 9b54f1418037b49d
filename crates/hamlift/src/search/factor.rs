//! A 2-factor: disjoint cycles through every vertex, held as two ports at each.

use super::graph::{Dart, Graph};
use crate::Letter;

/// In place of a port, where a vertex lacks an edge.
pub(super) const FREE: u8 = u8::MAX;

#[derive(Debug, Clone, Copy)]
pub(super) struct Vertex {
    /// After labelling: the way on, then the way back.
    pub(super) ports: [u8; 2],
    /// Its edges have changed since the labelling.
    pub(super) touched: bool,
    /// Equal to the factor's once the current labelling has reached it.
    epoch: bool,
    pub(super) cycle: u32,
    /// Its index in the factor's order.
    pub(super) place: u32,
}

/// A stretch of the factor's order.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cycle {
    pub(super) start: u32,
    pub(super) len: u32,
}

#[derive(Clone)]
pub(crate) struct Factor<'a> {
    pub(super) graph: &'a Graph<'a>,
    pub(super) vertices: Vec<Vertex>,
    pub(super) cycles: Vec<Cycle>,
    /// The vertices, cycle by cycle, as of the last labelling.
    pub(super) order: Vec<u32>,
    epoch: bool,
}

impl<'a> Factor<'a> {
    /// With the scratch space of the searches for exchanges, and the word and its text.
    pub(crate) const BYTES_PER_VERTEX: u64 = 36;

    pub(super) fn empty(graph: &'a Graph) -> Self {
        let vertex = Vertex {
            ports: [FREE, graph.link.unwrap_or(FREE)],
            touched: false,
            epoch: false,
            cycle: 0,
            place: 0,
        };
        Self {
            graph,
            vertices: vec![vertex; graph.vertices as usize],
            cycles: Vec::new(),
            order: Vec::new(),
            epoch: false,
        }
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

    /// The ports of `vertex` that are not in the factor, with the neighbours that they lead to.
    #[inline]
    pub(super) fn unused(&self, vertex: u32) -> impl Iterator<Item = (u8, u32)> {
        let ports = (0..self.graph.ports).filter(move |&port| !self.contains((vertex, port)));
        ports.filter_map(move |port| Some((port, self.graph.across((vertex, port))?.0)))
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
        let order = std::mem::replace(&mut self.order, Vec::with_capacity(self.vertices.len()));
        let cycles = std::mem::take(&mut self.cycles);
        self.epoch = !self.epoch;
        for first in 0..self.graph.vertices {
            let start = self.order.len() as u32;
            // The least vertex of a directed cycle is an exit, and is entered by its link.
            let (mut at, mut back) =
                (first, self.graph.link.unwrap_or(self.vertices[first as usize].ports[1]));
            while self.vertices[at as usize].epoch != self.epoch {
                let Vertex { ports, touched, cycle, mut place, .. } = self.vertices[at as usize];
                let reversed = ports[0] == back;
                self.append(at, reversed);
                // An untouched stretch is read from the old order. Its vertices are then known in advance,
                // so their cache misses overlap, which is several times faster than following edges.
                if let Some(&Cycle { start, len }) = cycles.get(cycle as usize).filter(|_| !touched) {
                    let (edge, wrapped) =
                        if reversed { (start, start + len - 1) } else { (start + len - 1, start) };
                    loop {
                        place = if place == edge { wrapped } else { place + 1 - 2 * u32::from(reversed) };
                        let next = self.vertices[order[place as usize] as usize];
                        if next.touched || next.epoch == self.epoch {
                            break;
                        }
                        at = order[place as usize];
                        self.append(at, reversed);
                    }
                }
                (at, back) =
                    self.graph.across((at, self.vertices[at as usize].ports[0])).unwrap_or((at, back));
            }
            let len = self.order.len() as u32 - start;
            self.cycles.extend((len > 0).then_some(Cycle { start, len }));
        }
    }

    #[inline]
    fn append(&mut self, index: u32, reversed: bool) {
        let vertex = &mut self.vertices[index as usize];
        let ports = if reversed { [vertex.ports[1], vertex.ports[0]] } else { vertex.ports };
        let (cycle, place) = (self.cycles.len() as u32, self.order.len() as u32);
        *vertex = Vertex { ports, touched: false, epoch: self.epoch, cycle, place };
        self.order.push(index);
    }

    pub(crate) fn cycle_count(&self) -> usize {
        self.cycles.len()
    }

    /// The darts once round the cycle of `first`: forwards for slot 0, backwards for slot 1.
    pub(super) fn round(&self, first: u32, slot: usize) -> impl Iterator<Item = Dart> {
        let Vertex { cycle, place, .. } = self.vertices[first as usize];
        let Cycle { start, len } = self.cycles[cycle as usize];
        let places =
            (0..len).map(move |i| start + (place - start + if slot == 0 { i } else { len - i }) % len);
        places
            .map(|place| self.order[place as usize])
            .map(move |vertex| (vertex, self.vertices[vertex as usize].ports[slot]))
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
