//! Looks for new patterns, breadth first from both ends of one edge of the first level's lifted cycle.

use std::{hash::BuildHasher, rc::Rc};

use foldhash::quality::FixedState;
use hamlift_base::Count;
use hamlift_kernel::{Perm, Point};
use hashbrown::HashMap;

use super::{
    first::Place,
    level::{Edge, Tower},
    moves::Move,
    pattern::{Pattern, Walk},
    watch::{Row, Sheet, Watch},
};

/// The vertices that are surveyed for the pattern through one given edge.
pub(super) const NEARBY: usize = 200;

/// The loose end of an alternating path.
#[derive(Clone, Copy)]
struct Node {
    place: Place,
    /// The loose end before it, the new edge from there, and the edge that was cut. The roots have none.
    from: Option<(u32, [Move; 2])>,
    /// Which tree it is in: that of the edge's head, or of its tail.
    at_head: bool,
}

/// Two trees of alternating paths. Where one reaches the other there is a pattern.
pub(super) struct Survey<'a> {
    tower: &'a Tower<'a>,
    start: Place,
    /// The watched pieces, as they are at the edge's tail.
    row: Row,
    nodes: Vec<Node>,
    /// By a hash of the vertex and its tree. A false match does no harm, as every pattern is checked where it is used.
    numbers: HashMap<u64, u32, foldhash::fast::FixedState>,
    expanded: usize,
}

impl<'a> Survey<'a> {
    /// With the table's slack and its copy while it grows.
    pub(super) const BYTES_PER_NODE: u64 = 100;

    /// From the edge that leaves S(`start`)·`relabelling`, in the quotient that adds `watched` to the first.
    pub(super) fn new(tower: &'a Tower<'a>, watched: &[Watch], start: Place, relabelling: &Perm) -> Self {
        let (mut row, state) = (Row::new(watched), tower.first.state(start));
        row.pieces.iter_mut().for_each(|piece| *piece = state[usize::from(relabelling[usize::from(*piece)])]);
        let mut survey =
            Self { tower, start, row, nodes: Vec::new(), numbers: HashMap::default(), expanded: 0 };
        for (at_head, place) in
            [(false, start), (true, Place::new((start.index() + 1) % tower.first.length()))]
        {
            let root = Node { place, from: None, at_head };
            survey.reach(root, &survey.pieces_at(root));
        }
        survey
    }

    /// The shortest pattern through the highest cycle's edge at `place` on `sheet`, with the relabelling that puts it
    /// there, if one is [`NEARBY`]. It adds to the count of `work`.
    pub(super) fn shortest_through(
        tower: &'a Tower<'a>,
        (sheet, place): (Sheet, Count),
        work: &mut usize,
    ) -> Option<(Pattern, Perm)> {
        let relabelling = tower.above()[0].lift(sheet).clone();
        let Edge { place, relabelling, .. } = tower.lower(Edge { place, relabelling, reversed: false })?;
        let watched = &tower.watches[tower.first.depth..=tower.depth()];
        let mut survey = Self::new(tower, watched, Place::new(place.to_usize()?), &relabelling);
        let steps =
            std::iter::from_fn(|| survey.expand().filter(|_| survey.size() < NEARBY)).flatten().next();
        *work += survey.size();
        Some((survey.pattern(&steps?)?, relabelling))
    }

    /// The vertices reached so far, which measures both time and memory.
    pub(super) fn size(&self) -> usize {
        self.nodes.len()
    }

    /// About the fewest cuts of a pattern that is still to be found.
    pub(super) fn fewest_cuts_ahead(&self) -> usize {
        let depth = |&node: &Node| self.path_to(node).len() / 2;
        self.nodes.get(self.expanded).map_or(usize::MAX, |node| 2 * depth(node) + 1)
    }

    /// Tries every new edge at the next loose end. `None` if there are no more of those.
    pub(super) fn expand(&mut self) -> Option<Vec<Vec<Move>>> {
        let (tower, number) = (self.tower, self.expanded);
        let node = *self.nodes.get(number)?;
        self.expanded += 1;
        let here = self.pieces_at(node);
        let (mut there, mut beyond, mut walks) = (here.clone(), here.clone(), Vec::new());
        let directed = tower.moves.is_directed();
        let own = tower.first.along(tower.moves, node.place);
        for step in tower.moves.forward() {
            // In a directed graph a head needs a new edge in, which takes another vertex's edge out.
            let step = if directed && node.at_head { tower.moves.back(step) } else { step };
            if own.contains(&step) || tower.first.next(node.place, step).is_none() {
                continue;
            }
            there.copy_from_slice(&here);
            let place = self.slide(node.place, step, &mut there);
            if place == node.place && there == here {
                continue;
            }
            if let Some(&other) = self.numbers.get(&key(place, &there, !node.at_head)) {
                walks.push(self.walk(node, step, self.nodes[other as usize]));
            }
            let along = tower.first.along(tower.moves, place);
            for &cut in
                if directed { std::slice::from_ref(&along[usize::from(!node.at_head)]) } else { &along }
            {
                beyond.copy_from_slice(&there);
                let place = self.slide(place, cut, &mut beyond);
                self.reach(Node { place, from: Some((number as u32, [step, cut])), ..node }, &beyond);
            }
        }
        Some(walks)
    }

    pub(super) fn pattern(&self, steps: &[Move]) -> Option<Pattern> {
        Pattern::new(self.tower, Rc::new(Walk::new(self.tower, self.start, steps)?), 1)
    }

    fn slide(&self, place: Place, step: Move, pieces: &mut [Point]) -> Place {
        let next = self.tower.first.slide(self.tower.moves, place, step, pieces);
        self.row.tidy(pieces);
        next
    }

    fn reach(&mut self, node: Node, pieces: &[Point]) {
        self.numbers.entry(key(node.place, pieces, node.at_head)).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        });
    }

    /// The moves from the tail of the first edge.
    fn path_to(&self, mut node: Node) -> Vec<Move> {
        let mut steps = Vec::new();
        while let Some((parent, [new, cut])) = node.from {
            steps.extend([cut, new]);
            node = self.nodes[parent as usize];
        }
        steps.extend(node.at_head.then(|| self.tower.first.word[self.start.index()]));
        steps.reverse();
        steps
    }

    /// Most nodes are never expanded, so they keep no state.
    fn pieces_at(&self, node: Node) -> Vec<Point> {
        let (first, mut place, mut pieces) = (self.tower.first, self.start, self.row.pieces.clone());
        for step in self.path_to(node) {
            place = first.slide(self.tower.moves, place, step, &mut pieces);
        }
        self.row.tidy(&mut pieces);
        pieces
    }

    /// The closed walk that `step` makes of two paths, from the first edge on.
    fn walk(&self, from: Node, step: Move, to: Node) -> Vec<Move> {
        let back = |step| self.tower.moves.back(step);
        let (head, step, tail) = if from.at_head { (from, step, to) } else { (to, back(step), from) };
        let home = self.path_to(tail).into_iter().rev().map(back);
        self.path_to(head).into_iter().chain([step]).chain(home).collect()
    }
}

fn key(place: Place, pieces: &[Point], at_head: bool) -> u64 {
    FixedState::default().hash_one((place, at_head, pieces))
}
