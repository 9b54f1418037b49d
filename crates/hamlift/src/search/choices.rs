//! Which edges are in a Hamiltonian cycle and which are out, with the consequences of each choice drawn.

use super::graph::Dart;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    In,
    Out,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Exit {
    pub(super) edge: u32,
    pub(super) target: u32,
    pub(super) port: u8,
}

enum Change {
    Edge(u32),
    Mate { vertex: u32, before: u32 },
}

/// A partial choice of edges on a loopless multigraph, with undo.
pub(super) struct Choices {
    /// Vertex v's exits are `exits[firsts[v]..firsts[v + 1]]`, by port.
    firsts: Vec<u32>,
    exits: Vec<Exit>,
    ends: Vec<[u32; 2]>,
    status: Vec<Status>,
    /// By vertex, its edges that are in, and those that are open.
    chosen: Vec<u8>,
    open: Vec<u32>,
    /// For the end of a chosen path, its other end.
    mates: Vec<u32>,
    total: usize,
    trail: Vec<Change>,
    unsettled: Vec<u32>,
}

impl Choices {
    pub(super) fn bytes_per_vertex(ports: usize) -> u64 {
        80 + 48 * ports as u64
    }

    pub(super) fn new(vertices: u32, edges: impl Iterator<Item = [Dart; 2]>) -> Self {
        let (mut ends, mut darts, mut open) = (Vec::new(), Vec::new(), vec![0; vertices as usize]);
        for [a, b] in edges {
            for ((vertex, port), (target, _)) in [(a, b), (b, a)] {
                darts.push((vertex, Exit { edge: ends.len() as u32, target, port }));
                open[vertex as usize] += 1;
            }
            ends.push([a.0, b.0]);
        }
        darts.sort_unstable_by_key(|&(vertex, exit)| (vertex, exit.port, exit.edge));
        let firsts = [0]
            .into_iter()
            .chain(open.iter().scan(0, |sum, count| Some(*sum + count).inspect(|&next| *sum = next)));
        Self {
            firsts: firsts.collect(),
            exits: darts.into_iter().map(|(_, exit)| exit).collect(),
            status: vec![Status::Open; ends.len()],
            ends,
            chosen: vec![0; vertices as usize],
            open,
            mates: (0..vertices).collect(),
            total: 0,
            trail: Vec::new(),
            unsettled: (0..vertices).collect(),
        }
    }

    pub(super) fn vertices(&self) -> usize {
        self.chosen.len()
    }

    pub(super) fn exits(&self, vertex: u32) -> &[Exit] {
        &self.exits[self.span(vertex)]
    }

    fn span(&self, vertex: u32) -> std::ops::Range<usize> {
        self.firsts[vertex as usize] as usize..self.firsts[vertex as usize + 1] as usize
    }

    pub(super) fn status(&self, edge: u32) -> Status {
        self.status[edge as usize]
    }

    /// A point to [`undo`](Self::undo) to.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        self.unsettled.clear();
        for change in self.trail.drain(mark..).rev() {
            match change {
                Change::Mate { vertex, before } => self.mates[vertex as usize] = before,
                Change::Edge(edge) => {
                    let was_in =
                        std::mem::replace(&mut self.status[edge as usize], Status::Open) == Status::In;
                    self.total -= usize::from(was_in);
                    for end in self.ends[edge as usize] {
                        self.open[end as usize] += 1;
                        self.chosen[end as usize] -= u8::from(was_in);
                    }
                }
            }
        }
    }

    fn set(&mut self, edge: u32, status: Status) {
        self.status[edge as usize] = status;
        self.total += usize::from(status == Status::In);
        self.trail.push(Change::Edge(edge));
        for end in self.ends[edge as usize] {
            self.open[end as usize] -= 1;
            self.chosen[end as usize] += u8::from(status == Status::In);
            self.unsettled.push(end);
        }
    }

    /// Puts an edge in, unless it is out, a third at its vertex, or the last of a short cycle.
    pub(super) fn choose(&mut self, edge: u32) -> bool {
        let ends = self.ends[edge as usize];
        if self.status(edge) != Status::Open || ends.iter().any(|&end| self.chosen[end as usize] == 2) {
            return self.status(edge) == Status::In;
        }
        self.set(edge, Status::In);
        let [a, b] = ends.map(|end| self.mates[end as usize]);
        if a == ends[1] {
            return self.total == self.vertices();
        }
        for (vertex, mate) in [(a, b), (b, a)] {
            self.trail.push(Change::Mate {
                vertex,
                before: std::mem::replace(&mut self.mates[vertex as usize], mate),
            });
        }
        if self.total + 1 < self.vertices() {
            for index in self.span(a) {
                let Exit { edge, target, .. } = self.exits[index];
                if target == b && self.status(edge) == Status::Open {
                    self.set(edge, Status::Out);
                }
            }
        }
        true
    }

    /// Draws every consequence: two edges in put the rest out, and the last two left are forced in.
    pub(super) fn settle(&mut self) -> bool {
        while let Some(vertex) = self.unsettled.pop() {
            let (chosen, open) = (u32::from(self.chosen[vertex as usize]), self.open[vertex as usize]);
            if chosen + open < 2 {
                return false;
            }
            if open == 0 || chosen < 2 && chosen + open > 2 {
                continue;
            }
            for index in self.span(vertex) {
                let edge = self.exits[index].edge;
                match self.status(edge) {
                    Status::Open if chosen == 2 => self.set(edge, Status::Out),
                    Status::Open if !self.choose(edge) => return false,
                    _ => {}
                }
            }
        }
        true
    }

    /// Whether the edges that are not out still connect everything, and leave no bipartition with unequal sides.
    pub(super) fn holds_together(&self) -> bool {
        let mut colours = vec![0i8; self.vertices()];
        let (mut stack, mut reached, mut surplus, mut bipartite) = (vec![0u32], 0, 0, true);
        colours[0] = 1;
        while let Some(vertex) = stack.pop() {
            let colour = colours[vertex as usize];
            (reached, surplus) = (reached + 1, surplus + i32::from(colour));
            for exit in self.exits(vertex).iter().filter(|exit| self.status(exit.edge) != Status::Out) {
                let other = &mut colours[exit.target as usize];
                bipartite &= *other != colour;
                if *other == 0 {
                    *other = -colour;
                    stack.push(exit.target);
                }
            }
        }
        reached == self.vertices() && !(bipartite && surplus != 0)
    }
}
