//! An ordered partition of the vertices, which is refined until equitable and taken back cheaply.

use std::{collections::VecDeque, ops::Range};

use crate::{Graph, Vertex};

/// One cell cut in two. The list of them depends on the graph's shape and never on its numbering, so two
/// refinements with different lists are not related by an automorphism.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Split {
    /// The place at which the new cell starts.
    start: usize,
    /// How many cells had served as splitters since a vertex was singled out.
    round: usize,
    /// How many neighbours the new cell's vertices have in the splitter.
    neighbours: u32,
}

/// A cell is a range of places in `order`, and is known by its first place.
pub(super) struct Partition<'a> {
    graph: &'a Graph,
    pub(super) order: Vec<Vertex>,
    /// By vertex.
    pub(super) place: Vec<usize>,
    /// By vertex.
    pub(super) cell: Vec<usize>,
    /// By cell.
    end: Vec<usize>,
    pub(super) splits: Vec<Split>,
    splitters: VecDeque<usize>,
    /// By cell: whether it is among the splitters.
    waiting: Vec<bool>,
    /// By vertex: its neighbours in the current splitter.
    neighbours: Vec<u32>,
    /// By cell: how many of its vertices have such a neighbour. They stand at its end.
    touched: Vec<usize>,
    touched_cells: Vec<usize>,
    splitter: Vec<Vertex>,
}

impl<'a> Partition<'a> {
    /// The coarsest equitable partition of a graph that has a vertex.
    pub(super) fn new(graph: &'a Graph) -> Self {
        let count = graph.vertex_count();
        let mut partition = Self {
            graph,
            order: graph.vertices().collect(),
            place: (0..count).collect(),
            cell: vec![0; count],
            end: vec![count; count],
            splits: Vec::new(),
            splitters: VecDeque::new(),
            waiting: vec![false; count],
            neighbours: vec![0; count],
            touched: vec![0; count],
            touched_cells: Vec::new(),
            splitter: Vec::new(),
        };
        partition.enqueue(0);
        partition.refine(None);
        partition
    }

    pub(super) fn places(&self, cell: usize) -> Range<usize> {
        cell..self.end[cell]
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Range<usize>> {
        let next = |cell: &Range<usize>| (cell.end < self.order.len()).then(|| self.places(cell.end));
        std::iter::successors(Some(self.places(0)), next)
    }

    pub(super) fn is_discrete(&self) -> bool {
        self.splits.len() + 1 == self.order.len()
    }

    /// Gives `vertex` a cell of its own, and refines. With `expected`, it stops and says no as soon as the list
    /// of splits departs from that one.
    pub(super) fn single_out(&mut self, vertex: Vertex, expected: Option<&[Split]>) -> bool {
        let cell = self.cell[vertex];
        let last = self.end[cell] - 1;
        self.move_to(vertex, last);
        self.cut(cell, Split { start: last, round: 0, neighbours: 0 });
        self.enqueue(last);
        self.refine(expected)
    }

    /// Takes back all but the first `splits` splits.
    pub(super) fn undo(&mut self, splits: usize) {
        for Split { start, .. } in self.splits.drain(splits..).rev() {
            let before = self.cell[self.order[start - 1]];
            self.end[before] = self.end[start];
            for &vertex in &self.order[start..self.end[start]] {
                self.cell[vertex] = before;
            }
        }
    }

    fn refine(&mut self, expected: Option<&[Split]>) -> bool {
        let mut agrees = true;
        let mut round = 0;
        while let Some(splitter) = self.splitters.pop_front() {
            self.waiting[splitter] = false;
            if agrees && !self.is_discrete() {
                round += 1;
                let known = self.splits.len();
                self.count_neighbours(splitter);
                while let Some(cell) = self.touched_cells.pop() {
                    self.split(cell, round);
                }
                let news = known..self.splits.len();
                agrees = expected.is_none_or(|splits| splits.get(news.clone()) == Some(&self.splits[news]));
            }
        }
        agrees && expected.is_none_or(|splits| splits.len() == self.splits.len())
    }

    fn count_neighbours(&mut self, splitter: usize) {
        let graph = self.graph;
        let mut members = std::mem::take(&mut self.splitter);
        members.clear();
        members.extend_from_slice(&self.order[self.places(splitter)]);
        for vertex in members.iter().flat_map(|&member| graph.neighbours(member)) {
            let cell = self.cell[vertex];
            if self.places(cell).len() == 1 {
                continue;
            }
            if self.neighbours[vertex] == 0 {
                if self.touched[cell] == 0 {
                    self.touched_cells.push(cell);
                }
                self.touched[cell] += 1;
                self.move_to(vertex, self.end[cell] - self.touched[cell]);
            }
            self.neighbours[vertex] += 1;
        }
        self.touched_cells.sort_unstable();
        self.splitter = members;
    }

    /// Cuts `cell` by the number of neighbours, in time that depends only on its touched vertices.
    fn split(&mut self, cell: usize, round: usize) {
        let end = self.end[cell];
        let touched = end - std::mem::take(&mut self.touched[cell])..end;
        self.order[touched.clone()].sort_unstable_by_key(|&vertex| self.neighbours[vertex]);
        let known = self.splits.len();
        for start in touched.rev() {
            let vertex = self.order[start];
            self.place[vertex] = start;
            let neighbours = std::mem::take(&mut self.neighbours[vertex]);
            if start > cell && self.neighbours[self.order[start - 1]] != neighbours {
                self.cut(cell, Split { start, round, neighbours });
            }
        }
        // Hopcroft's rule: if the whole cell has served, what its largest piece would tell follows from the rest.
        let pieces = self.splits[known..].iter().map(|split| split.start).chain([cell]);
        let spared = pieces.max_by_key(|&piece| self.places(piece).len()).filter(|_| !self.waiting[cell]);
        for index in known..=self.splits.len() {
            let piece = self.splits.get(index).map_or(cell, |split| split.start);
            if Some(piece) != spared {
                self.enqueue(piece);
            }
        }
    }

    fn cut(&mut self, cell: usize, split: Split) {
        self.end[split.start] = std::mem::replace(&mut self.end[cell], split.start);
        for place in self.places(split.start) {
            self.cell[self.order[place]] = split.start;
        }
        self.splits.push(split);
    }

    fn move_to(&mut self, vertex: Vertex, place: usize) {
        let displaced = self.order[place];
        self.order.swap(self.place[vertex], place);
        self.place.swap(vertex.index(), displaced.index());
    }

    fn enqueue(&mut self, cell: usize) {
        if !std::mem::replace(&mut self.waiting[cell], true) {
            self.splitters.push_back(cell);
        }
    }
}
