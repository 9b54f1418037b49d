//! The graph to be searched, given implicitly.
//!
//! Every space is the lift of a tiny base graph whose edges carry elements of a permutation group H,
//! and H acts freely on it from the left. A Cayley graph has one base vertex. A board has one for each
//! place of the blank up to the board's shifts, and its H permutes the tiles, the rows and the columns.

mod about;
mod cayley;
mod distance;
mod puzzle;
mod seen;
mod walk;

use std::sync::Arc;

use hamlift_base::{Control, Count, Error, Result};
use hamlift_group::{Chain, Perm};

pub use about::{About, GroupReading, NamedGenerator};
pub use cayley::GroupOptions;
use puzzle::Puzzle;
pub use seen::{Interner, Seen};
pub use walk::{Effect, Multiplier, Walker};

use crate::{Alphabet, Board, Letter};

/// A vertex of a [`Space`]: a position of the puzzle, or an element of the group.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct State {
    /// Where the blank is; 0 in a Cayley graph.
    #[doc(hidden)]
    pub cell: u8,
    #[doc(hidden)]
    pub element: Perm,
}

/// A symmetry of a [`Space`] that commutes with the moves: a relabelling of the tiles with a shift of
/// the board, or multiplication by a group element.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Symmetry(#[doc(hidden)] pub Perm);

impl Symmetry {
    /// The least power that is the identity.
    pub fn order(&self) -> u64 {
        self.0.order()
    }

    /// This symmetry, `exponent` times over.
    #[must_use]
    pub fn pow(&self, exponent: u64) -> Self {
        Self(self.0.pow(exponent))
    }
}

/// What one letter does from one cell.
#[derive(Debug, Clone)]
pub struct Arrow {
    /// Where the blank goes.
    pub cell: u8,
    /// What the element is multiplied by, on the right.
    pub voltage: Perm,
}

#[derive(Debug, Clone)]
enum Origin {
    Puzzle(Puzzle),
    Cayley { first_point: usize, left_to_right: bool, written: Option<Arc<crate::Generators>> },
}

/// The state graph of a sliding puzzle, or a Cayley graph.
///
/// ```
/// use hamlift_notation::{Board, Space, Word};
///
/// let space = Space::board(Board::PAPER)?;
/// let word = Word::parse("RV", space.alphabet())?;
/// let state = space.state_after(&word, 2).expect("both moves are legal");
/// assert_eq!(space.states().to_u64(), Some(720));
/// assert_eq!(space.tiles(&state), [1, 4, 2, 3, 0, 5]);
/// assert_eq!(space.describe(&state), "(53421, 1, 1)");
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Space {
    origin: Origin,
    alphabet: Alphabet,
    /// By cell, then letter.
    arrows: Vec<Vec<Option<Arrow>>>,
    /// The base vertex under each cell. Base vertex b is itself the cell `base_cells[b]`.
    base_of: Vec<u8>,
    base_cells: Vec<u8>,
    /// One letter for each edge at a vertex. Its place in this list is the edge's port.
    moves: Vec<Letter>,
    /// By letter, the port it leaves through; other letters are synonyms of the moves.
    ports: Vec<Option<u8>>,
    group: Arc<Chain>,
    generators: Vec<Perm>,
}

impl Space {
    /// The letters that words are written in.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// One letter for each edge at a state: L, R and V on the paper's board, where U and D are synonyms of V.
    pub fn moves(&self) -> &[Letter] {
        &self.moves
    }

    /// The one of [`moves`](Self::moves) that runs along the same edge as `letter`.
    pub fn move_for(&self, letter: Letter) -> Option<Letter> {
        self.port(letter).map(|port| self.moves[port])
    }

    /// The one of the moves that undoes `letter`, unless the graph is directed.
    #[doc(hidden)]
    pub fn move_back(&self, letter: Letter) -> Option<Letter> {
        self.move_for(self.alphabet.inverse(letter)?)
    }

    /// The fewest moves that count as a cycle. Along one edge and back is none.
    #[doc(hidden)]
    pub fn shortest_cycle(&self) -> u64 {
        if self.is_directed() { 2 } else { 3 }
    }

    /// The board, unless this is a Cayley graph.
    pub fn shape(&self) -> Option<Board> {
        self.alphabet.board
    }

    /// Whether the edges can be walked one way only.
    pub fn is_directed(&self) -> bool {
        self.alphabet.directed
    }

    /// The number of states that can be reached from the start.
    pub fn states(&self) -> Count {
        Count::product(self.group.indices().chain([self.bases()]))
    }

    /// The blank at the top left and the tiles in reading order, or the identity.
    pub fn start(&self) -> State {
        State { cell: 0, element: Perm::identity(self.degree()) }
    }

    /// The state one move on, unless the move leaves the board.
    pub fn step(&self, state: &State, letter: Letter) -> Option<State> {
        let arrow = self.arrow(state.cell, letter)?;
        Some(State { cell: arrow.cell, element: &state.element * &arrow.voltage })
    }

    /// The state's number, from 0 for the start to one less than [`states`](Self::states).
    /// `None` if there are 2⁶⁴ states or more.
    pub fn rank(&self, state: &State) -> Option<u64> {
        self.states().to_u64().map(|_| self.rank_of(state.cell, &state.element))
    }

    /// The state with this number.
    pub fn unrank(&self, rank: u64) -> Option<State> {
        let bases = self.bases() as u64;
        (rank < self.states().to_u64()?)
            .then(|| self.state((rank % bases) as u8, self.group.unrank(rank / bases)))
    }

    /// The image of `state` under `symmetry`.
    pub fn act(&self, symmetry: &Symmetry, state: &State) -> State {
        self.state(self.base(state.cell), &symmetry.0 * &state.element)
    }

    /// The symmetry that takes the start to `state`, if there is one. For the end of a word, it is the word's product.
    pub fn symmetry_to(&self, state: &State) -> Option<Symmetry> {
        (self.base(state.cell) == 0).then(|| Symmetry(state.element.clone()))
    }

    /// The tiles in reading order with 0 for the blank, or a group element's images as the user counts points.
    pub fn tiles(&self, state: &State) -> Vec<u8> {
        match &self.origin {
            Origin::Puzzle(puzzle) => puzzle.tiles(state),
            &Origin::Cayley { first_point, .. } => {
                self.as_written(&state.element).iter().map(|image| image + first_point as u8).collect()
            }
        }
    }

    /// The state with these [`tiles`](Self::tiles), if it can be reached from the start.
    pub fn state_of(&self, tiles: &[u8]) -> Option<State> {
        let is_permutation = |images: &[u8]| (0..images.len()).all(|point| images.contains(&(point as u8)));
        let state = match &self.origin {
            Origin::Puzzle(puzzle) => {
                (tiles.len() == self.arrows.len() && is_permutation(tiles)).then(|| puzzle.state(tiles))
            }
            &Origin::Cayley { first_point, .. } => {
                let images = Perm(tiles.iter().map(|tile| tile.wrapping_sub(first_point as u8)).collect());
                (images.len() == self.degree() && is_permutation(&images))
                    .then(|| State { cell: 0, element: self.as_written(&images) })
            }
        };
        state.filter(|state| self.group.contains(&state.element))
    }

    /// The paper's (σ, x, y), with the tiles as seen from the blank and the blank's row and column; for a
    /// group, the one-line form. Along an axis that does not wrap, the tiles are seen from the edge.
    pub fn describe(&self, state: &State) -> String {
        match &self.origin {
            Origin::Puzzle(puzzle) => puzzle.describe(state),
            &Origin::Cayley { first_point, .. } => self.as_written(&state.element).one_line(first_point),
        }
    }

    /// A symmetry as [`Subgroup::parse`](crate::Subgroup::parse) reads it: `((1,5,2,3,4),0,2)`, or plain cycles.
    pub fn describe_symmetry(&self, symmetry: &Symmetry) -> String {
        match &self.origin {
            Origin::Puzzle(puzzle) => {
                let (relabelling, [x, y]) = puzzle.split(&symmetry.0);
                format!("({},{x},{y})", relabelling.cycle_notation(1))
            }
            &Origin::Cayley { first_point, .. } => self.as_written(&symmetry.0).cycle_notation(first_point),
        }
    }

    /// A line that names the space and, for a group, the order of its products.
    pub fn title(&self) -> String {
        match &self.origin {
            Origin::Puzzle(puzzle) => puzzle.board.to_string(),
            &Origin::Cayley { left_to_right, .. } => format!(
                "{} Cayley graph on {} points, products {}",
                if self.is_directed() { "directed" } else { "undirected" },
                self.degree(),
                if left_to_right {
                    "left to right, (gs)(i) = s(g(i))"
                } else {
                    "right to left, (gs)(i) = g(s(i))"
                }
            ),
        }
    }

    /// The board's shifts that keep the reachable states in place, the identity first.
    pub fn shifts(&self) -> Vec<Symmetry> {
        let shifts = self.all_shifts().into_iter().filter(|shift| self.group.contains(shift));
        shifts.map(Symmetry).collect()
    }

    /// Every shift of the board, whether or not it is in H.
    #[doc(hidden)]
    pub fn all_shifts(&self) -> Vec<Perm> {
        self.puzzle().map_or_else(|| vec![Perm::identity(self.degree())], Puzzle::shifts)
    }

    /// Whether products compose as in GAP and Sage.
    pub fn is_left_to_right(&self) -> bool {
        matches!(self.origin, Origin::Cayley { left_to_right: true, .. })
    }

    /// Left-to-right products are held as inverses, which multiply right to left. This converts both ways.
    #[doc(hidden)]
    pub fn as_written(&self, perm: &Perm) -> Perm {
        if self.is_left_to_right() { perm.inverse() } else { perm.clone() }
    }

    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        if let Origin::Puzzle(puzzle) = &self.origin { Some(puzzle) } else { None }
    }

    #[doc(hidden)]
    pub fn first_point(&self) -> usize {
        if let Origin::Cayley { first_point, .. } = self.origin { first_point } else { 1 }
    }

    /// The points of H that are tiles, or all of them in a Cayley graph. They come first.
    #[doc(hidden)]
    pub fn tile_points(&self) -> usize {
        self.shape().map_or(self.degree(), |board| board.cells() - 1)
    }

    /// H. Its parity is the parity of a walk's length, where the graph is bipartite.
    #[doc(hidden)]
    pub fn group(&self) -> &Arc<Chain> {
        &self.group
    }

    #[doc(hidden)]
    pub fn generators(&self) -> &[Perm] {
        &self.generators
    }

    #[doc(hidden)]
    pub fn degree(&self) -> usize {
        self.group.degree()
    }

    #[doc(hidden)]
    pub fn bases(&self) -> usize {
        self.base_cells.len()
    }

    #[inline]
    #[doc(hidden)]
    pub fn base(&self, cell: u8) -> u8 {
        self.base_of[usize::from(cell)]
    }

    #[inline]
    #[doc(hidden)]
    pub fn base_cell(&self, base: u8) -> u8 {
        self.base_cells[usize::from(base)]
    }

    #[doc(hidden)]
    pub fn state(&self, base: u8, element: Perm) -> State {
        State {
            cell: self.puzzle().map_or(0, |puzzle| puzzle.shifted(self.base_cell(base), &element)),
            element,
        }
    }

    #[inline]
    #[doc(hidden)]
    pub fn arrow(&self, cell: u8, letter: Letter) -> Option<&Arrow> {
        self.arrows.get(usize::from(cell))?.get(letter.index())?.as_ref()
    }

    #[inline]
    #[doc(hidden)]
    pub fn port(&self, letter: Letter) -> Option<usize> {
        self.ports.get(letter.index()).copied().flatten().map(usize::from)
    }

    /// By port, the port that leads back. In a directed graph, the port itself.
    #[doc(hidden)]
    pub fn return_ports(&self) -> Vec<u8> {
        self.moves
            .iter()
            .filter_map(|letter| self.ports[self.alphabet.inverses[letter.index()].index()])
            .collect()
    }

    /// The number of states, if `task` can have `bytes` for each and number them in 32 bits.
    #[doc(hidden)]
    pub fn reserve_ranks(&self, bytes: u64, task: &str, control: &Control) -> Result<u64> {
        let what = || format!("{task} of {:#} states", self.states());
        // The hard limit comes first: no memory limit would lift it.
        if self.states().bits() > 32 {
            return Err(Error::Limit(format!("{} is past the limit of 2³²", what())));
        }
        control.reserve_each(&self.states(), bytes, what)
    }

    #[inline]
    #[doc(hidden)]
    pub fn rank_of(&self, cell: u8, element: &[u8]) -> u64 {
        self.group.rank(element) * self.bases() as u64 + u64::from(self.base(cell))
    }
}
