//! A puzzle with the names that people use for its moves, its states and its symmetries.

mod about;
mod cayley;
mod looks;
mod sliding;

use std::{ops::Deref, sync::Arc};

use hamlift_base::{Control, Count};
use hamlift_kernel::{Multiplier, Perm, Point, Puzzle, State, Symmetry, point};

pub use self::{
    about::{About, GroupReading, NamedGenerator},
    cayley::GroupOptions,
};
use crate::{Alphabet, Board, Generators, Layout, Notation, Word, permutation::join};

#[derive(Debug, Clone)]
enum Origin {
    Board(Arc<Layout>),
    Cayley {
        first_point: usize,
        left_to_right: bool,
        /// Its user gave the pieces their looks, and so sees those.
        is_labelled: bool,
        written: Option<Arc<Generators>>,
    },
}

/// The state graph of a sliding puzzle, or of a group acting on pieces. It derefs to the kernel's `Puzzle`, which has
/// the states and the moves.
///
/// ```
/// use hamlift_notation::{Board, Space, Word};
///
/// let space = Space::board(Board::PAPER)?;
/// let state = space.state_after(&Word::parse("RV", space.alphabet())?, 2).expect("both moves are legal");
/// assert_eq!(space.states().to_u64(), Some(720));
/// assert_eq!(space.tiles(&state), [1, 4, 2, 3, 0, 5]);
/// assert_eq!(space.describe(&state), "(53421, 1, 1)");
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Space {
    puzzle: Arc<Puzzle>,
    origin: Origin,
    alphabet: Alphabet,
}

impl Deref for Space {
    type Target = Puzzle;

    #[inline]
    fn deref(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl Space {
    /// The puzzle, to be kept without a copy.
    #[doc(hidden)]
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// The letters that words are written in.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The board, unless this is a group.
    pub fn layout(&self) -> Option<&Layout> {
        if let Origin::Board(layout) = &self.origin { Some(layout) } else { None }
    }

    /// The board, if it is a flat rectangle, a cylinder or a torus.
    pub fn shape(&self) -> Option<Board> {
        self.layout()?.rectangle()
    }

    /// The state after the first `moves` moves of `word`, or `None` if one of them is illegal.
    pub fn state_after(&self, word: &Word, moves: u64) -> Option<State> {
        let moves = Count::from(moves).min(word.moves().clone());
        let effect = Multiplier::new(self, word).prefix(&moves, &mut Control::new().memory_limit(u64::MAX));
        effect.expect("nothing limits it").ok()
    }

    /// Whether states are shown as the look in each cell, and not as a permutation.
    pub fn shows_looks(&self) -> bool {
        !matches!(self.origin, Origin::Cayley { is_labelled: false, .. })
    }

    /// The look in each cell, with 0 for a blank; or a group element's images, as its user counts points.
    pub fn tiles(&self, state: &State) -> Vec<Point> {
        if self.shows_looks() {
            return self.position(state);
        }
        self.as_written(&state.element).iter().map(|image| image + point(self.first_point())).collect()
    }

    /// The state with these [`tiles`](Self::tiles), if it can be reached from the start.
    pub fn state_of(&self, tiles: &[Point]) -> Option<State> {
        self.state_with(&self.position_of(tiles)?)
    }

    /// The kernel's position for these [`tiles`](Self::tiles), if they are an arrangement at all.
    #[doc(hidden)]
    pub fn position_of(&self, tiles: &[Point]) -> Option<Vec<Point>> {
        if self.shows_looks() {
            return Some(tiles.to_vec());
        }
        let images = Perm(tiles.iter().map(|tile| tile.wrapping_sub(point(self.first_point()))).collect());
        let mut sorted = images.clone();
        sorted.sort_unstable();
        (sorted == Perm::identity(self.degree())).then_some(())?;
        Some(self.as_written(&images).iter().map(|&piece| self.looks().of(piece)).collect())
    }

    /// Looks as `--start` reads them: a board's in its rows, and a group's with spaces between.
    pub fn write_looks(&self, looks: &[Point]) -> String {
        self.layout().map_or_else(|| join(looks, 0, " "), |layout| layout.write(looks))
    }

    /// A short name for a state: on a rectangle with the usual tiles, the paper's (σ, x, y); for a group element,
    /// its one-line form; and otherwise its looks.
    pub fn describe(&self, state: &State) -> String {
        if !self.shows_looks() {
            return self.as_written(&state.element).one_line(self.first_point());
        }
        let tiles = self.position(state);
        self.triple(&tiles).unwrap_or_else(|| self.write_looks(&tiles))
    }

    /// A symmetry as [`Subgroup::parse`](crate::Subgroup::parse) reads it: `((1,5,2,3,4),0,2)`, or plain cycles.
    pub fn describe_symmetry(&self, symmetry: &Symmetry) -> String {
        let relabelling = self.as_written(&symmetry.0.restricted(self.tile_points()));
        let cycles = relabelling.cycle_notation(self.first_point());
        let Some([_, columns]) = self.shape().map(Board::periods) else { return cycles };
        let shift = self.cells().shift_in(&symmetry.0);
        format!("({cycles},{},{})", shift / columns, shift % columns)
    }

    /// A line that names the space: a board with any start but its usual one, or a group with the order of its products.
    pub fn title(&self) -> String {
        let start = self.description().start();
        let from = || format!(", from {}", self.write_looks(start));
        match &self.origin {
            Origin::Board(layout) if start == layout.usual_start() => layout.to_string(),
            Origin::Board(layout) => format!("{layout}{}", from()),
            &Origin::Cayley { left_to_right, is_labelled, .. } => format!(
                "{} {} graph on {} points{}, products {}",
                if self.is_directed() { "directed" } else { "undirected" },
                if self.looks().are_distinct() { "Cayley" } else { "Schreier" },
                self.degree(),
                if is_labelled { from() } else { String::new() },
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
        self.cells().shifts().filter_map(|(_, shift)| self.symmetry(shift.clone())).collect()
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

    /// What its user calls the first piece.
    #[doc(hidden)]
    pub fn first_point(&self) -> usize {
        if let Origin::Cayley { first_point, .. } = self.origin { first_point } else { 1 }
    }

    /// The number of pieces, the blank aside.
    #[doc(hidden)]
    pub fn tile_points(&self) -> usize {
        self.cells().pieces()
    }
}
