//! A word as a straight-line program: each node is made of stored letters, or of nodes before it. So no power,
//! slice or name is ever written out, and the memory follows the text and not the length.

mod build;
mod cursor;
mod parse;
mod span;

use std::{collections::BTreeMap, ops::Range};

use hamlift_base::Count;

use self::cursor::Cursor;
pub use self::{build::Excess, parse::MAX_NESTING};
pub(crate) use self::{parse::is_letter, span::Span};

/// One move, by its number. On a rectangle, the blank's L, R, U, D and V are 0 to 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    /// The letter with this number.
    pub fn new(index: usize) -> Self {
        Self(u8::try_from(index).expect("the letters are limited"))
    }

    /// Its number.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A node of a [`Program`], read forwards or as its inverse. Parts sort after those that they are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    node: u32,
    inverted: bool,
}

impl Part {
    /// The word with no moves.
    pub const EMPTY: Self = Self { node: 0, inverted: false };

    /// A node, read forwards.
    pub fn of_node(node: usize) -> Self {
        Self { node: u32::try_from(node).expect("the nodes are limited"), inverted: false }
    }

    /// Its node's number.
    pub fn node(self) -> usize {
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

    /// Its inverse if `inverted`, and otherwise itself.
    pub fn inverted_if(self, inverted: bool) -> Self {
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
enum Body {
    /// From this stored letter on.
    Run(usize),
    Pair(Part, Part),
    Power(Part),
    /// With the moves cut off before and after.
    Slice(Part, Box<[Count; 2]>),
}

#[derive(Debug, Clone)]
struct Node {
    body: Body,
    len: Count,
}

/// The nodes of a word and of its definitions. No node but the first is empty.
#[derive(Debug, Clone)]
pub struct Program {
    /// The letters that the text wrote out.
    pub stored: Vec<Letter>,
    /// The part that is the whole word.
    pub root: Part,
    nodes: Vec<Node>,
    inverses: Vec<Letter>,
    /// The first name of each node that a definition gave one.
    names: BTreeMap<usize, String>,
    /// The binary digits of all the lengths together.
    total_bits: u64,
}

impl Program {
    /// The empty word, over letters with these inverses.
    pub fn new(inverses: &[Letter]) -> Self {
        Self {
            stored: Vec::new(),
            root: Part::EMPTY,
            nodes: vec![Node { body: Body::Run(0), len: Count::ZERO }],
            inverses: inverses.to_vec(),
            names: BTreeMap::new(),
            total_bits: 0,
        }
    }

    /// By letter, the one that an inverted part has for it.
    pub fn inverses(&self) -> &[Letter] {
        &self.inverses
    }

    /// The number of moves.
    pub fn moves(&self) -> &Count {
        self.len(self.root)
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.moves().is_zero()
    }

    /// Whether so many of its moves are few enough, or little more than its text, to be walked as a matter of course.
    pub fn can_walk(&self, moves: &Count) -> bool {
        *moves <= (2 * self.stored.len() as u64).max(1 << 22).into()
    }

    /// The moves in order, produced as they are asked for.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<'_> {
        self.letters_after(&Count::ZERO)
    }

    /// The moves after the first `skipped`.
    pub fn letters_after(&self, skipped: &Count) -> impl Iterator<Item = Letter> + Clone + use<'_> {
        self.letters_of(self.root, skipped)
    }

    /// The moves of `part` after the first `skipped`.
    pub fn letters_of(&self, part: Part, skipped: &Count) -> impl Iterator<Item = Letter> + Clone + use<'_> {
        Cursor::new(self, part, skipped)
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

    /// The part that `part` repeats, or begins to, by the way it is built: w for `w^3`, `w w w` and `(w^3)[:-1]`.
    pub(crate) fn repeated_part(&self, mut part: Part) -> Part {
        while let Shape::Slice(whole, skipped) = self.shape(part)
            && skipped.is_zero()
        {
            part = whole;
        }
        self.evident_root(part)
    }

    /// The part of which `part` is a whole power by the way it is built.
    pub fn evident_root(&self, part: Part) -> Part {
        let mut roots: Vec<Part> = Vec::with_capacity(part.node() + 1);
        let root_of = |roots: &[Part], part: Part| roots[part.node()].inverted_if(part.is_inverted());
        for own in (0..=part.node()).map(Part::of_node) {
            roots.push(match self.shape(own) {
                Shape::Power(child) => root_of(&roots, child),
                Shape::Slice(child, _) if self.len(child) == self.len(own) => root_of(&roots, child),
                Shape::Pair(first, second) if root_of(&roots, first) == root_of(&roots, second) => {
                    root_of(&roots, first)
                }
                _ => own,
            });
        }
        root_of(&roots, part)
    }

    /// Some moves of a part that is a [`Shape::Run`].
    pub fn run_letters(&self, run: Part, moves: Range<&Count>) -> impl Iterator<Item = Letter> + use<'_> {
        let [from, to] = [moves.start, moves.end].map(in_run);
        (from..to).map(move |place| self.stored_letter(self.stored_index(run, place), run.inverted))
    }

    /// Where move `place` of a run is stored.
    #[inline]
    pub fn stored_index(&self, run: Part, place: usize) -> usize {
        let Node { body: Body::Run(start), len } = &self.nodes[run.node()] else {
            unreachable!("only a run has stored letters")
        };
        start + if run.inverted { in_run(len) - 1 - place } else { place }
    }

    #[inline]
    fn stored_letter(&self, index: usize, inverted: bool) -> Letter {
        if inverted { self.inverses[self.stored[index].index()] } else { self.stored[index] }
    }

    /// The child of `part` that holds move `index`, which becomes the move's index there. A run has none.
    pub fn child_at(&self, part: Part, index: &mut Count) -> Option<Part> {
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
}

/// A number of moves within one run.
#[inline]
fn in_run(moves: &Count) -> usize {
    moves.to_usize().expect("a run is short")
}
