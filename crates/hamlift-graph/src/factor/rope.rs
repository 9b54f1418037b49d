//! Sequences that can be cut, joined and reversed in logarithmic time, and can say where an item stands.
//!
//! The items are the places `0..n`. A rope is a treap whose nodes are short runs of consecutive places.

use std::ops::Range;

use crate::index::{index_type, narrow, widen};

/// Cutting a run renames its places, so runs are kept short.
const LONGEST_RUN: usize = 64;

index_type! {
    /// A node of a treap, and the rope of which it is the root.
    pub(super) Rope
}

#[derive(Clone, Copy)]
struct Node {
    /// Its run: the first place and their number.
    start: u32,
    len: u32,
    /// The places in its subtree.
    size: u32,
    children: [Option<Rope>; 2],
    parent: Option<Rope>,
    /// The run is read from its last place to its first.
    descending: bool,
    /// The subtree, with this node's run, is still to be reversed.
    flipped: bool,
    /// For the owner's use, at a root.
    tag: u32,
}

/// Where a place stands.
pub(super) struct Standing {
    pub(super) rope: Rope,
    pub(super) position: usize,
    /// Its run is read from the last place to the first.
    pub(super) descending: bool,
}

/// A rope parted round one node.
struct Parts {
    before: Option<Rope>,
    node: Rope,
    after: Option<Rope>,
}

/// Ropes that hold each place once between them.
#[derive(Clone, Default)]
pub(super) struct Ropes {
    nodes: Vec<Node>,
    /// By place, the node whose run it is in.
    owners: Vec<Rope>,
}

impl Ropes {
    pub(super) fn with_capacity(places: usize) -> Self {
        Self { nodes: Vec::new(), owners: Vec::with_capacity(places) }
    }

    /// A new rope of the next `count` places, which must be one or more.
    pub(super) fn append(&mut self, count: usize) -> Rope {
        let places = self.owners.len()..self.owners.len() + count;
        let mut rope = None;
        for start in places.clone().step_by(LONGEST_RUN) {
            let end = places.end.min(start + LONGEST_RUN);
            let node = self.new_node(start..end, false);
            self.owners.resize(end, node);
            rope = self.join(rope, Some(node));
        }
        rope.expect("a rope has a place")
    }

    /// The number of runs in all the ropes, which every cut may add to.
    pub(super) fn run_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(super) fn len(&self, rope: Rope) -> usize {
        widen(self.nodes[rope].size)
    }

    pub(super) fn tag(&self, rope: Rope) -> usize {
        widen(self.nodes[rope].tag)
    }

    pub(super) fn set_tag(&mut self, rope: Rope, tag: usize) {
        self.nodes[rope].tag = narrow(tag);
    }

    /// Climbs from a place to its root.
    #[inline]
    pub(super) fn standing(&self, place: usize) -> Standing {
        let mut at = self.owners[place];
        let mut node = &self.nodes[at];
        let offset = narrow(place) - node.start;
        let mut descending = node.descending;
        let mut position =
            self.size(node.children[0]) + if descending { node.len - 1 - offset } else { offset };
        loop {
            if node.flipped {
                position = node.size - 1 - position;
                descending = !descending;
            }
            let Some(parent) = node.parent else {
                return Standing { rope: at, position: widen(position), descending };
            };
            let above = &self.nodes[parent];
            position += if above.children[1] == Some(at) { above.size - node.size } else { 0 };
            (at, node) = (parent, above);
        }
    }

    /// The place at a position of a rope.
    pub(super) fn place_at(&self, rope: Rope, position: usize) -> usize {
        let node = &self.nodes[rope];
        let position = if node.flipped { node.size - 1 - narrow(position) } else { narrow(position) };
        let before = self.size(node.children[0]);
        match node.children {
            [Some(left), _] if position < before => self.place_at(left, widen(position)),
            [_, Some(right)] if position >= before + node.len => {
                self.place_at(right, widen(position - before - node.len))
            }
            _ if node.descending => widen(node.start + node.len - 1 - (position - before)),
            _ => widen(node.start + position - before),
        }
    }

    /// Visits the runs of a rope in order, or `backwards`. With each goes whether it is then read descending.
    pub(super) fn for_each_run(
        &self,
        rope: Rope,
        backwards: bool,
        visit: &mut impl FnMut(Range<usize>, bool),
    ) {
        let node = &self.nodes[rope];
        let backwards = backwards != node.flipped;
        if let Some(first) = node.children[usize::from(backwards)] {
            self.for_each_run(first, backwards, visit);
        }
        visit(widen(node.start)..widen(node.start + node.len), backwards != node.descending);
        if let Some(last) = node.children[usize::from(!backwards)] {
            self.for_each_run(last, backwards, visit);
        }
    }

    pub(super) fn reverse(&mut self, rope: Rope) {
        self.nodes[rope].flipped ^= true;
    }

    /// One rope and then the other.
    pub(super) fn join(&mut self, first: Option<Rope>, second: Option<Rope>) -> Option<Rope> {
        let (Some(a), Some(b)) = (first, second) else { return first.or(second) };
        if priority(a) > priority(b) {
            let [left, right] = self.open(a);
            let right = self.join(right, second);
            Some(self.close(a, [left, right]))
        } else {
            let [left, right] = self.open(b);
            let left = self.join(first, left);
            Some(self.close(b, [left, right]))
        }
    }

    /// Cuts a rope after the place at `position`. The second part may be empty.
    pub(super) fn cut_after(&mut self, rope: Rope, position: usize) -> (Rope, Option<Rope>) {
        let Parts { before, node, after } = self.isolate(rope, narrow(position));
        let rest = self.shorten(node, narrow(position) + 1 - self.size(before));
        let first = self.join(before, Some(node)).expect("the first part has the node");
        (first, self.join(rest, after))
    }

    /// Takes out the node whose run holds `position`.
    fn isolate(&mut self, rope: Rope, position: u32) -> Parts {
        let [left, right] = self.open(rope);
        let run_start = self.size(left);
        let run_end = run_start + self.nodes[rope].len;
        match (left, right) {
            (Some(left), _) if position < run_start => {
                let parts = self.isolate(left, position);
                Parts { after: Some(self.close(rope, [parts.after, right])), ..parts }
            }
            (_, Some(right)) if position >= run_end => {
                let parts = self.isolate(right, position - run_end);
                Parts { before: Some(self.close(rope, [left, parts.before])), ..parts }
            }
            _ => {
                [left, right].into_iter().flatten().for_each(|child| self.nodes[child].parent = None);
                Parts { before: left, node: self.close(rope, [None; 2]), after: right }
            }
        }
    }

    /// Keeps the first `kept` places that a lone node reads, and gives a new node for any others.
    fn shorten(&mut self, lone: Rope, kept: u32) -> Option<Rope> {
        let Node { start, len, descending, .. } = self.nodes[lone];
        if kept == len {
            return None;
        }
        let (kept_start, rest_start) =
            if descending { (start + len - kept, start) } else { (start, start + kept) };
        self.nodes[lone] = Node { start: kept_start, len: kept, size: kept, ..self.nodes[lone] };
        let places = widen(rest_start)..widen(rest_start + len - kept);
        let rest = self.new_node(places.clone(), descending);
        self.owners[places].fill(rest);
        Some(rest)
    }

    fn new_node(&mut self, places: Range<usize>, descending: bool) -> Rope {
        let (start, len) = (narrow(places.start), narrow(places.len()));
        let children = [None; 2];
        self.nodes.push(Node {
            start,
            len,
            size: len,
            children,
            parent: None,
            descending,
            flipped: false,
            tag: 0,
        });
        Rope::new(self.nodes.len() - 1)
    }

    /// The children of a node, in their true order. Any reversal is handed down to them.
    #[inline]
    fn open(&mut self, at: Rope) -> [Option<Rope>; 2] {
        let node = &mut self.nodes[at];
        let [left, right] = node.children;
        if !node.flipped {
            return [left, right];
        }
        node.flipped = false;
        node.descending ^= true;
        [left, right].into_iter().flatten().for_each(|child| self.reverse(child));
        [right, left]
    }

    /// Makes an opened node the root above `children`.
    #[inline]
    fn close(&mut self, at: Rope, children: [Option<Rope>; 2]) -> Rope {
        let mut size = self.nodes[at].len;
        for child in children.into_iter().flatten() {
            self.nodes[child].parent = Some(at);
            size += self.nodes[child].size;
        }
        let node = &mut self.nodes[at];
        (node.children, node.size, node.parent) = (children, size, None);
        at
    }

    #[inline]
    fn size(&self, rope: Option<Rope>) -> u32 {
        rope.map_or(0, |rope| self.nodes[rope].size)
    }
}

/// Multiples of the golden ratio stand in for random priorities, and balance consecutive nodes better.
#[inline]
fn priority(node: Rope) -> u32 {
    narrow(node.index()).wrapping_mul(0x9e37_79b9)
}
