//! A straight-line program: each node is made of stored letters, or of nodes before it.

use std::{collections::BTreeMap, ops::Range};

use hamlift_base::Count;

use super::{Alphabet, Letter, cursor::Cursor};

/// A node of a [`Program`], read forwards or as its inverse. Parts sort after those that they are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    node: u32,
    inverted: bool,
}

impl Part {
    pub(super) const EMPTY: Self = Self { node: 0, inverted: false };

    pub(super) fn of_node(node: usize) -> Self {
        Self { node: u32::try_from(node).expect("the nodes are limited"), inverted: false }
    }

    pub(super) fn node(self) -> usize {
        self.node as usize
    }

    /// The same node, read forwards.
    pub fn forwards(self) -> Self {
        Self { inverted: false, ..self }
    }

    /// Whether it is read as its inverse.
    pub fn is_inverted(self) -> bool {
        self.inverted
    }

    pub(super) fn inverted_if(self, inverted: bool) -> Self {
        Self { inverted: self.inverted ^ inverted, ..self }
    }
}

/// What a part is made of, in the order and the sense in which it is read.
#[derive(Debug, Clone, Copy)]
pub enum Shape<'a> {
    /// At most 1,024 stored letters.
    Run,
    /// One part and then another.
    Pair(Part, Part),
    /// A part, as often as fills the length.
    Power(Part),
    /// A part less this many of its first moves, as far as fills the length.
    Slice(Part, &'a Count),
}

#[derive(Debug, Clone)]
pub(super) enum Body {
    /// From this stored letter on.
    Run(usize),
    Pair(Part, Part),
    Power(Part),
    /// With the moves cut off before and after.
    Slice(Part, Box<[Count; 2]>),
}

#[derive(Debug, Clone)]
pub(super) struct Node {
    pub(super) body: Body,
    pub(super) len: Count,
}

/// Where things stand in the text.
#[derive(Debug, Clone, Default)]
pub(super) struct Spans {
    /// By stored letter.
    pub(super) letters: Vec<Range<u32>>,
    /// By node: a use of a name, with its slice, prime and power.
    pub(super) uses: BTreeMap<usize, Range<u32>>,
}

/// The nodes of a word and of its definitions. No node but the first is empty.
#[derive(Debug, Clone)]
pub struct Program {
    pub(super) stored: Vec<Letter>,
    pub(super) nodes: Vec<Node>,
    pub(super) inverses: Vec<Letter>,
    /// The first name of each node that a definition gave one.
    pub(super) names: BTreeMap<usize, String>,
    pub(super) spans: Option<Spans>,
    /// How the text was read, where that was in doubt.
    pub(super) notes: Vec<String>,
    /// The most binary digits that a length may have, and those of all the lengths together.
    pub(super) max_bits: u64,
    pub(super) total_bits: u64,
}

impl Program {
    pub(super) fn new(alphabet: &Alphabet, max_bits: u64, keep_spans: bool) -> Self {
        Self {
            stored: Vec::new(),
            nodes: vec![Node { body: Body::Run(0), len: Count::ZERO }],
            inverses: alphabet.inverses.clone(),
            names: BTreeMap::new(),
            spans: keep_spans.then(Spans::default),
            notes: Vec::new(),
            max_bits,
            total_bits: 0,
        }
    }

    /// How many letters the text wrote out.
    pub fn written(&self) -> usize {
        self.stored.len()
    }

    /// The number of moves in `part`.
    #[inline]
    pub fn len(&self, part: Part) -> &Count {
        &self.nodes[part.node()].len
    }

    /// The name that the text gave to `part`, or to its inverse.
    pub fn name(&self, part: Part) -> Option<&str> {
        self.names.get(&part.node()).map(String::as_str)
    }

    /// What `part` is made of.
    #[inline]
    pub fn shape(&self, part: Part) -> Shape<'_> {
        let as_read = |child: &Part| child.inverted_if(part.inverted);
        match &self.nodes[part.node()].body {
            Body::Run(_) => Shape::Run,
            Body::Pair(first, second) if part.inverted => Shape::Pair(as_read(second), as_read(first)),
            Body::Pair(first, second) => Shape::Pair(*first, *second),
            Body::Power(child) => Shape::Power(as_read(child)),
            Body::Slice(child, cuts) => Shape::Slice(as_read(child), &cuts[usize::from(part.inverted)]),
        }
    }

    /// The moves of `part` after the first `skipped`.
    pub fn letters(&self, part: Part, skipped: &Count) -> impl Iterator<Item = Letter> + Clone + use<'_> {
        Cursor::new(self, part, skipped)
    }

    /// Some moves of a part that is a [`Shape::Run`].
    pub fn run_letters(&self, run: Part, moves: Range<&Count>) -> impl Iterator<Item = Letter> + use<'_> {
        let [from, to] = [moves.start, moves.end].map(in_run);
        (from..to).map(move |place| self.stored_letter(self.stored_index(run, place), run.inverted))
    }

    /// Where move `place` of a run is stored.
    #[inline]
    pub(super) fn stored_index(&self, run: Part, place: usize) -> usize {
        let Node { body: Body::Run(start), len } = &self.nodes[run.node()] else {
            unreachable!("only a run has stored letters")
        };
        start + if run.inverted { in_run(len) - 1 - place } else { place }
    }

    #[inline]
    pub(super) fn stored_letter(&self, index: usize, inverted: bool) -> Letter {
        if inverted { self.inverses[self.stored[index].index()] } else { self.stored[index] }
    }

    /// The child of `part` that holds move `index`, which becomes the move's index there. A run has none.
    pub(super) fn child_at(&self, part: Part, index: &mut Count) -> Option<Part> {
        match self.shape(part) {
            Shape::Run => None,
            Shape::Pair(first, _) if *index < *self.len(first) => Some(first),
            Shape::Pair(first, second) => {
                *index -= self.len(first);
                Some(second)
            }
            Shape::Power(child) => {
                *index = &*index % self.len(child);
                Some(child)
            }
            Shape::Slice(child, skipped) => {
                *index += skipped;
                Some(child)
            }
        }
    }

    pub(super) fn spans(&self, mut part: Part, index: &Count) -> Vec<Range<u32>> {
        let Some(spans) = self.spans.as_ref().filter(|_| index < self.len(part)) else { return Vec::new() };
        let mut found = Vec::new();
        let mut index = index.clone();
        while let Some(child) = self.child_at(part, &mut index) {
            found.extend(spans.uses.get(&part.node()).cloned());
            part = child;
        }
        found.push(spans.letters[self.stored_index(part, in_run(&index))].clone());
        found
    }
}

/// A number of moves within one run.
#[inline]
pub(super) fn in_run(moves: &Count) -> usize {
    moves.to_usize().expect("a run is short")
}
