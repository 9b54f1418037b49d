//! For each vertex of a 2-factor, its cycle and its position there, kept true through every exchange.
//!
//! One walk lists the vertices cycle by cycle. From then on each cycle is a rope of stretches of that list, so a
//! label costs a logarithm, and so does each edge of an exchange.

use hamlift_base::{Control, Result};

use super::{
    links::Links,
    rope::{Rope, Ropes},
};
use crate::{
    Graph, Vertex,
    graph::Side,
    index::{index_type, narrow, widen},
};

const UNLISTED: u32 = u32::MAX;

index_type! {
    /// A cycle of a factor. The cycles are numbered anew by every exchange.
    pub(super) Cycle
}

/// Where a vertex is.
#[derive(Debug, Clone, Copy)]
pub(super) struct Label {
    pub(super) cycle: Cycle,
    pub(super) position: usize,
    /// The side that leads to the next position.
    pub(super) onward: Side,
}

/// The edge of a cycle that follows a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub(super) cycle: Cycle,
    pub(super) after: usize,
}

/// What is left of a cycle from one gap to its next, as part of a new cycle.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stretch {
    /// The rank of the gap that it follows.
    pub(super) gap: usize,
    pub(super) reversed: bool,
    /// It is the last stretch of its new cycle.
    pub(super) closes: bool,
}

#[derive(Clone)]
pub(super) struct Labels {
    /// The vertices as they were listed. The side ahead of each led to the next.
    listed: Vec<Vertex>,
    /// By vertex, its place in that list.
    places: Vec<u32>,
    ropes: Ropes,
    /// By cycle, its rope, which is tagged with the cycle.
    cycles: Vec<Rope>,
    runs_at_first: usize,
}

impl Labels {
    /// Walks every cycle, and turns the sides of its vertices to agree with those of the least.
    pub(super) fn new(graph: &Graph, links: &mut Links, control: &mut Control) -> Result<Self> {
        let vertices = graph.vertex_count();
        let mut labels = Self {
            listed: Vec::with_capacity(vertices),
            places: vec![UNLISTED; vertices],
            ropes: Ropes::with_capacity(vertices),
            cycles: Vec::new(),
            runs_at_first: 0,
        };
        for first in graph.vertices() {
            if labels.places[first] == UNLISTED {
                labels.list_cycle(graph, links, first, control)?;
            }
        }
        labels.runs_at_first = labels.ropes.run_count();
        Ok(labels)
    }

    fn list_cycle(
        &mut self,
        graph: &Graph,
        links: &mut Links,
        first: Vertex,
        control: &mut Control,
    ) -> Result<()> {
        let start = self.listed.len();
        let mut vertex = first;
        loop {
            control.tick("following the cycles", self.listed.len() as u64, self.places.len() as u64)?;
            self.places[vertex] = narrow(self.listed.len());
            self.listed.push(vertex);
            let dart = links.dart(vertex, Side::Ahead);
            vertex = graph.head(dart);
            if vertex == first {
                break;
            }
            links.put_behind(vertex, graph.reverse(dart));
        }
        let rope = self.ropes.append(self.listed.len() - start);
        self.add_cycle(rope);
        Ok(())
    }

    /// Whether exchanges have cut the list so finely that a new walk would pay.
    pub(super) fn is_frayed(&self) -> bool {
        self.ropes.run_count() > self.runs_at_first + self.listed.len() / 16 + 1000
    }

    pub(super) fn cycle_count(&self) -> usize {
        self.cycles.len()
    }

    #[inline]
    pub(super) fn length(&self, cycle: Cycle) -> usize {
        self.ropes.len(self.cycles[cycle])
    }

    #[inline]
    pub(super) fn of(&self, vertex: Vertex) -> Label {
        let standing = self.ropes.standing(widen(self.places[vertex]));
        Label {
            cycle: Cycle::new(self.ropes.tag(standing.rope)),
            position: standing.position,
            onward: if standing.descending { Side::Behind } else { Side::Ahead },
        }
    }

    pub(super) fn vertex_at(&self, cycle: Cycle, position: usize) -> Vertex {
        self.listed[self.ropes.place_at(self.cycles[cycle], position)]
    }

    /// Visits the vertices of a cycle by position, or `backwards`, each with the side that leads to the next.
    pub(super) fn for_each(&self, cycle: Cycle, backwards: bool, mut visit: impl FnMut(Vertex, Side)) {
        self.ropes.for_each_run(self.cycles[cycle], backwards, &mut |places, descending| {
            let run = self.listed[places].iter();
            if descending {
                run.rev().for_each(|&vertex| visit(vertex, Side::Behind));
            } else {
                run.for_each(|&vertex| visit(vertex, Side::Ahead));
            }
        });
    }

    /// Cuts the cycles at `gaps`, which are sorted, and joins all the `stretches` in their order.
    pub(super) fn rearrange(&mut self, gaps: &[Gap], stretches: &[Stretch]) {
        // Last to first, since taking a cycle out renumbers the last one.
        let mut pieces = Vec::with_capacity(gaps.len());
        for of_one_cycle in gaps.chunk_by(|a, b| a.cycle == b.cycle).rev() {
            self.cut_up(of_one_cycle, &mut pieces);
        }
        pieces.reverse();
        let mut unclosed = None;
        for stretch in stretches {
            let piece = pieces[stretch.gap];
            if stretch.reversed {
                self.ropes.reverse(piece);
            }
            unclosed = self.ropes.join(unclosed, Some(piece));
            if let Some(rope) = unclosed.take_if(|_| stretch.closes) {
                self.add_cycle(rope);
            }
        }
    }

    /// Takes out the cycle of `gaps`, and adds to `pieces` the stretch that follows each gap, last to first.
    fn cut_up(&mut self, gaps: &[Gap], pieces: &mut Vec<Rope>) {
        let (last, others) = gaps.split_last().expect("a chunk is not empty");
        let whole = self.remove_cycle(last.cycle);
        let (mut head, tail) = self.ropes.cut_after(whole, last.after);
        // The stretch after the last gap runs on round the end of the rope, so it is known last.
        let wrapping = pieces.len();
        pieces.push(head);
        for gap in others.iter().rev() {
            let (rest, piece) = self.ropes.cut_after(head, gap.after);
            pieces.push(piece.expect("the gaps differ"));
            head = rest;
        }
        pieces[wrapping] = self.ropes.join(tail, Some(head)).expect("the head is not empty");
    }

    fn add_cycle(&mut self, rope: Rope) {
        self.ropes.set_tag(rope, self.cycles.len());
        self.cycles.push(rope);
    }

    fn remove_cycle(&mut self, cycle: Cycle) -> Rope {
        let rope = self.cycles.swap_remove(cycle.index());
        if let Some(&moved) = self.cycles.get(cycle.index()) {
            self.ropes.set_tag(moved, cycle.index());
        }
        rope
    }
}
