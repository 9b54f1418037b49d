//! The quotient K\X of a puzzle by a subgroup, with its voltages.

use std::sync::Arc;

use hamlift_base::{Control, Error, Result};
use hamlift_group::{NOWHERE, Symmetries, Table};
use hamlift_kernel::{Interner, Letter, Perm, Point, Puzzle, State, Symmetry};

const MOST_VERTICES: u64 = (1 << 30) - 1;

/// The graph of the orbits of K. It may have loops, half-edges and parallel edges, so a walk in it is a
/// sequence of letters. Vertices are numbered breadth first from 0, the orbit of the start.
#[derive(Debug, Clone)]
pub struct Quotient {
    puzzle: Arc<Puzzle>,
    subgroup: Symmetries,
    /// Each orbit's base vertex, then its representative. Voltages follow from these, so none is stored.
    representatives: Interner,
    /// By vertex, then port.
    next: Arc<[u32]>,
}

impl Quotient {
    /// Builds the quotient, in time and memory proportional to its size.
    pub fn new(puzzle: &Arc<Puzzle>, subgroup: &Symmetries, control: &mut Control) -> Result<Self> {
        let vertices = Self::reserve(puzzle, subgroup, 0, control)?;
        let Table { keys, next } = subgroup.divide(puzzle, vertices, control)?;
        Ok(Self {
            puzzle: Arc::clone(puzzle),
            subgroup: subgroup.clone(),
            representatives: keys,
            next: next.into(),
        })
    }

    /// The number of vertices, if the quotient fits in memory with `extra` more bytes for each.
    pub fn reserve(puzzle: &Puzzle, subgroup: &Symmetries, extra: u64, control: &Control) -> Result<usize> {
        let index = subgroup.index(puzzle);
        let ports = puzzle.moves().len() as u64;
        let what = || format!("a graph of {index:#} vertices");
        let darts = if puzzle.is_directed() { 2 * ports } else { ports };
        // The hard limits come first: no memory limit would lift them.
        if index > MOST_VERTICES.into() {
            return Err(Error::Limit(format!("{} is past the limit of 2³⁰", what())));
        }
        if &index * darts >= u64::from(u32::MAX).into() {
            return Err(Error::Limit(format!("{} is past the limit of 2³¹ edges", what())));
        }
        let each = puzzle.bytes_per_key() + 4 * ports + extra;
        Ok(usize::try_from(control.reserve_each(&index, each, what)?).expect("they are within the limits"))
    }

    /// The puzzle that was divided.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// The subgroup that it was divided by.
    pub fn subgroup(&self) -> &Symmetries {
        &self.subgroup
    }

    /// The number of vertices.
    pub fn vertices(&self) -> usize {
        self.representatives.count()
    }

    /// Where `letter` leads from `vertex`. On two rows, U and D are both taken for V.
    #[inline]
    pub fn next(&self, vertex: u32, letter: Letter) -> Option<u32> {
        let target =
            self.next.get(vertex as usize * self.puzzle.moves().len() + self.puzzle.port(letter)?)?;
        (*target != NOWHERE).then_some(*target)
    }

    /// The state that stands for `vertex`: its fibre's member on sheet 0.
    ///
    /// # Panics
    /// If there is no such vertex.
    pub fn representative(&self, vertex: u32) -> State {
        self.puzzle.state(self.base(vertex), Perm(self.representatives.key(vertex).skip(1).collect()))
    }

    /// The k in K such that `letter` leads from the representative of `vertex` to k times the next one.
    pub fn voltage(&self, vertex: u32, letter: Letter) -> Option<Symmetry> {
        self.next(vertex, letter)?;
        let target = self.puzzle.step(&self.representative(vertex), self.puzzle.move_for(letter)?)?;
        let mut reduced = target.element.clone();
        self.subgroup.reduce(&mut reduced);
        Some(Symmetry(&target.element * &reduced.inverse()))
    }

    /// The vertex under a state of the puzzle, and its sheet: the state is [`Symmetries::element`] of the
    /// sheet, acting on the vertex's representative.
    ///
    /// # Panics
    /// If the state is of another puzzle.
    pub fn locate(&self, state: &State) -> (u32, u64) {
        let mut key = self.puzzle.key(state);
        let sheet = self.subgroup.reduce(&mut key[1..]);
        (self.representatives.find(&key).expect("every state of the puzzle is in an orbit"), sheet)
    }

    /// The vertices from which `letters` visit every vertex once and return.
    ///
    /// A word may fit from some vertices and not from the start's: the paper's ss′ and c are such words.
    pub fn fits(&self, letters: &[Letter]) -> Vec<u32> {
        self.fitting(letters).collect()
    }

    /// The vertices of [`fits`](Self::fits), tried as they are asked for.
    pub fn fitting(&self, letters: &[Letter]) -> impl Iterator<Item = u32> {
        let mut visitor = vec![NOWHERE; self.vertices()];
        let fits_from = move |&first: &u32| {
            let step = |vertex: u32, &letter| {
                self.next(vertex, letter)
                    .filter(|_| std::mem::replace(&mut visitor[vertex as usize], first) != first)
            };
            letters.len() == self.vertices() && letters.iter().try_fold(first, step) == Some(first)
        };
        (0..self.vertices() as u32).filter(fits_from)
    }

    /// The vertex of the base graph under `vertex`.
    pub(crate) fn base(&self, vertex: u32) -> Point {
        self.representatives.key(vertex).next().expect("a key starts with it")
    }

    /// The [`table`](Self::table), to be kept without a copy.
    pub(crate) fn shared_table(&self) -> Arc<[u32]> {
        Arc::clone(&self.next)
    }

    /// By vertex then port, the next vertex or [`NOWHERE`].
    pub fn table(&self) -> &[u32] {
        &self.next
    }
}
