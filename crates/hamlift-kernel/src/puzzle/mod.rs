//! The one model: pieces with their looks, moves, and a start.
//!
//! A puzzle's state graph is the lift of a small base graph whose arcs carry permutations of the pieces, their
//! *voltages*. A state is a base vertex and a product of voltages. A move multiplies that product on the right, and
//! a relabelling of the pieces on the left, so the two commute. A group has one base vertex. A board has one for
//! each cell of the blank, up to its shifts.

mod board;
mod description;
mod looks;
mod multiplier;
mod rectangle;
mod walk;

use std::sync::Arc;

use hamlift_base::{Control, Count, Result};

pub(crate) use self::description::too_many_cells;
pub use self::{
    board::{Cells, MAX_CELLS},
    description::{BoardMove, Description, Generator, MAX_LETTERS, Mover},
    looks::Looks,
    multiplier::{Effect, Multiplier},
    walk::Walker,
};
use crate::{Chain, Letter, Perm, Point, Program};

/// A vertex of the state graph. Like pieces lie in their order, so that equal states are equal values.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct State {
    /// Where the blank is; 0 in a group.
    pub cell: Point,
    /// The piece in each place.
    pub element: Perm,
}

/// A relabelling of the pieces that takes like pieces to like pieces, with a shift of the board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Symmetry(pub Perm);

impl Symmetry {
    /// The least power that is the identity, or `u64::MAX` for any greater.
    pub fn order(&self) -> u64 {
        self.0.order().at_most(u64::MAX)
    }

    /// This symmetry, `exponent` times over.
    #[must_use]
    pub fn pow(&self, exponent: impl Into<Count>) -> Self {
        Self(self.0.pow(exponent))
    }
}

/// What one letter does from one cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arrow {
    /// Where the blank goes.
    pub cell: Point,
    /// What the element is multiplied by, on the right.
    pub voltage: Perm,
}

/// The letters of a puzzle, as its description gives them.
#[derive(Debug, Clone)]
struct Letters {
    names: Vec<String>,
    /// None in a directed graph.
    inverses: Option<Vec<Letter>>,
    /// By letter, the one that stands for all that run along its edge, unless it names no edge.
    edges: Vec<Option<Letter>>,
}

/// A sliding puzzle on any graph, or a permutation group acting on pieces.
#[derive(Debug, Clone)]
pub struct Puzzle {
    description: Description,
    letters: Letters,
    moves: Vec<Letter>,
    /// By letter, the place of its edge among `moves`.
    ports: Vec<Option<usize>>,
    /// By cell, then letter.
    arrows: Vec<Vec<Option<Arrow>>>,
    cells: Cells,
    generators: Vec<Perm>,
    group: Arc<Chain>,
    looks: Arc<Looks>,
    states: Count,
}

impl Puzzle {
    /// Builds the puzzle, and counts its states.
    pub fn new(description: Description, control: &mut Control) -> Result<Self> {
        Self::build(description, true, control)
    }

    /// The same puzzle with a base vertex for every cell, so that its voltages move the pieces alone.
    pub fn unshifted(&self, control: &mut Control) -> Result<Self> {
        match self.cells.periods().is_empty() {
            true => Ok(self.clone()),
            false => Self::build(self.description.clone(), false, control),
        }
    }

    fn build(description: Description, with_shifts: bool, control: &mut Control) -> Result<Self> {
        let description::Parts { letters, cells, arrows, looks } = description.parts(with_shifts)?;
        let mut moves: Vec<Letter> = letters.edges.iter().flatten().copied().collect();
        moves.sort_unstable();
        moves.dedup();
        let ports = letters.edges.iter().map(|edge| moves.binary_search(edge.as_ref()?).ok()).collect();
        let mut generators: Vec<Perm> = Vec::new();
        for base in 0..cells.bases() {
            let own: &Vec<Option<Arrow>> = &arrows[usize::from(cells.base_cell(base))];
            for Arrow { voltage, .. } in moves.iter().filter_map(|letter| own[letter.index()].as_ref()) {
                if !voltage.is_identity() && !generators.contains(voltage) {
                    generators.push(voltage.clone());
                }
            }
        }
        let group = Arc::new(Chain::new(cells.degree(), &generators, control)?);
        let looks = Arc::new(Looks::new(looks, &generators, &group, control)?);
        let states = looks.arrangements() * u64::from(cells.bases());
        Ok(Self { description, letters, moves, ports, arrows, cells, generators, group, looks, states })
    }

    /// What it was built from.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// By letter, its name.
    pub fn names(&self) -> &[String] {
        &self.letters.names
    }

    /// By letter, the one that undoes it, unless the graph is directed.
    pub fn inverses(&self) -> Option<&[Letter]> {
        self.letters.inverses.as_deref()
    }

    /// Whether the edges can be walked one way only.
    pub fn is_directed(&self) -> bool {
        self.letters.inverses.is_none()
    }

    /// Whether one of the pieces is a blank, which every move needs.
    pub fn is_board(&self) -> bool {
        !matches!(self.description, Description::Group { .. })
    }

    /// One letter for each edge at a state: L, R and V on the paper's board, where U and D are synonyms of V.
    /// Its place in this list is the edge's *port*.
    pub fn moves(&self) -> &[Letter] {
        &self.moves
    }

    /// The port that `letter` leaves by.
    #[inline]
    pub fn port(&self, letter: Letter) -> Option<usize> {
        *self.ports.get(letter.index())?
    }

    /// The one of the [`moves`](Self::moves) that runs along the same edge as `letter`.
    pub fn move_for(&self, letter: Letter) -> Option<Letter> {
        self.port(letter).map(|port| self.moves[port])
    }

    /// The one of the moves that undoes `letter`, unless the graph is directed.
    pub fn move_back(&self, letter: Letter) -> Option<Letter> {
        self.move_for(self.inverses()?[letter.index()])
    }

    /// By port, the port that leads back, unless the graph is directed.
    pub fn return_ports(&self) -> Vec<Option<usize>> {
        self.moves.iter().map(|&letter| self.port(self.move_back(letter)?)).collect()
    }

    /// What `letter` does with the blank on `cell`, unless it leaves the board.
    #[inline]
    pub fn arrow(&self, cell: Point, letter: Letter) -> Option<&Arrow> {
        self.arrows[usize::from(cell)].get(letter.index())?.as_ref()
    }

    /// The cells of the blank, and the base graph that they make.
    #[inline]
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Which pieces look alike.
    #[inline]
    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    /// The distinct voltages other than the identity.
    pub fn generators(&self) -> &[Perm] {
        &self.generators
    }

    /// The group that they generate.
    pub fn group(&self) -> &Arc<Chain> {
        &self.group
    }

    /// The number of its points.
    pub fn degree(&self) -> usize {
        self.group.degree()
    }

    /// The number of states that can be reached from the start.
    pub fn states(&self) -> Count {
        self.states.clone()
    }

    /// The fewest moves that count as a cycle. Along one edge and back is none.
    pub fn shortest_cycle(&self) -> u64 {
        if self.is_directed() { 2 } else { 3 }
    }

    /// Where every walk begins.
    pub fn start(&self) -> State {
        self.state(0, Perm::identity(self.degree()))
    }

    /// The state over a base vertex with this product of voltages.
    pub fn state(&self, base: Point, mut element: Perm) -> State {
        self.looks.settle(&mut element);
        State { cell: self.cells.cell(base, &element), element }
    }

    /// The state one move on, unless the move leaves the board.
    pub fn step(&self, state: &State, letter: Letter) -> Option<State> {
        let mut walker = Walker::new(self, state.clone());
        walker.step(letter).then_some(walker.state)
    }

    /// The image of `state` under `symmetry`.
    pub fn act(&self, symmetry: &Symmetry, state: &State) -> State {
        self.state(self.cells.base(state.cell), &symmetry.0 * &state.element)
    }

    /// The symmetry that takes the start to `state`, if there is one. For the end of a word, it is the word's product.
    pub fn symmetry_to(&self, state: &State) -> Option<Symmetry> {
        let exists = self.cells.base(state.cell) == 0 && self.looks.are_permuted_by(&state.element);
        exists.then(|| Symmetry(state.element.clone()))
    }

    /// The symmetry that `perm` looks like, if it is one and keeps the reachable states in place.
    pub fn symmetry(&self, mut perm: Perm) -> Option<Symmetry> {
        self.looks.settle(&mut perm);
        (self.looks.are_permuted_by(&perm) && self.looks.can_reach(&perm)).then_some(Symmetry(perm))
    }

    /// The look in each cell, with 0 for a board's blank.
    pub fn position(&self, state: &State) -> Vec<Point> {
        self.cells.spread(state, |piece| self.looks.of(piece))
    }

    /// The state with this [`position`](Self::position), if it can be reached from the start.
    pub fn state_with(&self, position: &[Point]) -> Option<State> {
        let (base, mut element) = self.cells.gather(position, |place, look| self.looks.piece(place, look))?;
        self.looks.deal(&mut element).then_some(())?;
        self.looks.can_reach(&element).then(|| self.state(base, element))
    }

    /// By shift, whether it takes each legal move in the letters of `word` to a legal one. Swapping two rows does
    /// not, if the word has U or D.
    pub fn legal_shifts(&self, word: &Program) -> Vec<bool> {
        let mut is_used = [false; 256];
        word.stored.iter().for_each(|letter| is_used[letter.index()] = true);
        let is_legal = |cell: Point| {
            self.arrows[usize::from(cell)].iter().zip(is_used).map(|(a, used)| a.is_some() && used)
        };
        let keeps =
            |shift: &Perm| self.cells.all().all(|cell| is_legal(cell).eq(is_legal(shift.image(cell))));
        self.cells.shifts().map(|(shift, _)| keeps(shift)).collect()
    }
}
