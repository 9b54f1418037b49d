//! A space as the tower sees it: a state is a cell for the blank, and a permutation that sends each piece
//! to its place. A move multiplies that on the left, and a relabelling of the pieces on the right.

use std::sync::Arc;

use hamlift_group::{Chain, Perm, Point};

use super::text::Names;
use crate::{Letter, Result, Space, State};

/// One of the space's moves, by its number. In a directed graph the moves' reverses follow them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Move(u16);

impl Move {
    pub(super) fn new(index: usize) -> Self {
        Self(index.try_into().expect("there are at most 254 moves and their reverses"))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// What one move does from one cell.
pub(super) struct Arrow {
    pub(super) cell: Point,
    pub(super) voltage: Perm,
}

/// The moves of a space, and the group of its relabellings.
pub(super) struct Moves<'a> {
    pub(super) space: &'a Space,
    /// By cell, then move. A group has one cell.
    arrows: Vec<Vec<Option<Arrow>>>,
    backs: Vec<Move>,
    pub(super) group: Arc<Chain>,
    pub(super) names: Names,
}

impl<'a> Moves<'a> {
    pub(super) fn new(space: &'a Space) -> Result<Self> {
        let (arrows, group) = match space.shape() {
            Some(board) => {
                let arrows = board_arrows(space);
                let loops = arrows.iter().flatten().flatten().map(|arrow| arrow.voltage.clone());
                let loops: Vec<Perm> = loops.filter(|voltage| !voltage.is_identity()).collect();
                (arrows, Arc::new(Chain::new(board.cells() - 1, &loops)))
            }
            None => (vec![group_arrows(space)], Arc::clone(space.group())),
        };
        let degree = space.moves().len();
        let backs = if space.is_directed() {
            (degree..2 * degree).chain(0..degree).map(Move::new).collect()
        } else {
            space.return_ports().into_iter().map(|port| Move::new(port.into())).collect()
        };
        Ok(Self { space, arrows, backs, group, names: Names::new(space.alphabet())? })
    }

    pub(super) fn is_directed(&self) -> bool {
        self.space.is_directed()
    }

    /// The sets of pieces that look alike.
    pub(super) fn kinds(&self) -> Vec<Vec<Point>> {
        self.identity().iter().map(|&piece| vec![piece]).collect()
    }

    /// The number of moves, with their reverses in a directed graph.
    pub(super) fn count(&self) -> usize {
        self.backs.len()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Move> + use<> {
        (0..self.count()).map(Move::new)
    }

    /// The moves that a word may use.
    pub(super) fn forward(&self) -> impl Iterator<Item = Move> + use<> {
        (0..self.space.moves().len()).map(Move::new)
    }

    pub(super) fn back(&self, step: Move) -> Move {
        self.backs[step.index()]
    }

    pub(super) fn letter(&self, step: Move) -> Letter {
        self.space.moves()[step.index()]
    }

    /// `None` if the move leaves the board.
    pub(super) fn arrow(&self, cell: Point, step: Move) -> Option<&Arrow> {
        self.arrows[usize::from(cell)][step.index()].as_ref()
    }

    pub(super) fn cells(&self) -> usize {
        self.arrows.len()
    }

    pub(super) fn identity(&self) -> Perm {
        Perm::identity(self.group.degree())
    }

    /// What a move of a group does.
    pub(super) fn voltage(&self, step: Move) -> &Perm {
        &self.arrow(0, step).expect("a group has every move everywhere").voltage
    }
}

/// Replaces each of `points` by its image, which multiplies a permutation on the left.
#[inline]
pub(super) fn apply(perm: &Perm, points: &mut [Point]) {
    for point in points {
        *point = perm[usize::from(*point)];
    }
}

/// The edge from g to gs is the edge from g⁻¹ to s⁻¹g⁻¹.
fn group_arrows(space: &Space) -> Vec<Option<Arrow>> {
    let forward = space.generators().iter().map(Perm::inverse);
    let reverses = space.generators().iter().filter(|_| space.is_directed()).cloned();
    forward.chain(reverses).map(|voltage| Some(Arrow { cell: 0, voltage })).collect()
}

/// The places are named after the tiles that lie there when the blank first reaches its cell, so every voltage
/// belongs to a closed walk of the blank. The cells are numbered as they are reached.
fn board_arrows(space: &Space) -> Vec<Vec<Option<Arrow>>> {
    let blank = |tiles: &[Point]| tiles.iter().position(|&tile| tile == 0);
    let mut reached: Vec<(State, Vec<Point>)> = vec![(space.start(), space.tiles(&space.start()))];
    let mut arrows = Vec::new();
    while let Some((from, _)) = reached.get(arrows.len()).cloned() {
        let arrow = |&letter: &Letter| {
            let state = space.step(&from, letter)?;
            let tiles = space.tiles(&state);
            let hole = blank(&tiles);
            let cell = reached.iter().position(|(_, known)| blank(known) == hole).unwrap_or_else(|| {
                reached.push((state, tiles.clone()));
                reached.len() - 1
            });
            let mut voltage = Perm::identity(tiles.len() - 1);
            for (&tile, &place) in tiles.iter().zip(&reached[cell].1).filter(|&(&tile, _)| tile != 0) {
                voltage[usize::from(tile) - 1] = place - 1;
            }
            Some(Arrow { cell: cell.try_into().expect("a cell is a point"), voltage })
        };
        arrows.push(space.moves().iter().map(arrow).collect());
    }
    arrows
}
