//! A board as cells and the edges between them, and the parts of it that rule out a cycle.

use std::collections::BTreeSet;

use hamlift::{Control, Graph, Result, Space, Word};
use hamlift_kernel::{Obstruction, unused_edges};
use serde::Serialize;

use crate::{Point, distance, draw::spread};

/// A board, laid out.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BoardFigure {
    /// The middle of each cell. The nearest two are one unit apart.
    pub places: Vec<[f32; 2]>,
    /// Each edge once, with its lesser cell first.
    pub edges: Vec<[usize; 2]>,
}

impl BoardFigure {
    /// The board with a cell for each vertex.
    pub fn new(graph: &Graph, control: &mut Control) -> Result<Self> {
        let (points, edges) = spread(graph, control)?;
        let from_each = |(index, &p): (usize, &Point)| points[..index].iter().map(move |&q| distance(p, q));
        let unit = points.iter().enumerate().flat_map(from_each).reduce(f32::min).unwrap_or(1.0).max(1.0);
        Ok(Self { places: points.iter().map(|point| point.map(|along| along / unit)).collect(), edges })
    }

    /// A space's board, laid out as its name says if it has one. A box is clearer left to the springs.
    pub fn of_space(space: &Space, control: &mut Control) -> Result<Option<Self>> {
        let Some(layout) = space.layout() else { return Ok(None) };
        let edges = edges_of(space);
        let Some(grid) = layout.grid().filter(|grid| grid.kind != "box") else {
            return Self::new(&Graph::new(layout.cells(), edges)?, control).map(Some);
        };
        let [across, down] = if grid.kind == "hex" { [0.5, 0.9] } else { [1.0, 1.0] };
        let places = grid.places.iter().map(|&[row, col]| [across * col as f32, down * row as f32]).collect();
        Ok(Some(Self { places, edges }))
    }

    /// Every 2-connected board of so many cells, once up to isomorphism, with the fewest edges first. It tries every
    /// set of edges, so it is for up to seven cells.
    pub fn all_two_connected(cells: usize, control: &mut Control) -> Result<Vec<Self>> {
        let pairs: Vec<[usize; 2]> = (0..cells).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        let mut met = vec![false; 1 << pairs.len()];
        let mut boards = Vec::new();
        for set in 0..met.len() {
            if met[set] {
                continue;
            }
            mark_class(set, &pairs, cells, &mut met);
            let edges: Vec<[usize; 2]> = members(set, &pairs).collect();
            if (0..cells).all(|cut| is_connected_without(cut, cells, &edges)) {
                boards.push(Self::new(&Graph::new(cells, edges)?, control)?);
            }
        }
        boards.sort_by_key(|board| board.edges.len());
        Ok(boards)
    }
}

/// The parts of a board that a proof of "no cycle" is about.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Blame {
    /// Those that crowd each other out, or a dead end.
    pub cells: Vec<usize>,
    /// Those that no cycle can use.
    pub edges: Vec<[usize; 2]>,
    /// What the proof's sentence calls each cell of the board.
    pub names: Vec<String>,
}

impl Blame {
    /// It is empty where the obstruction is about no part of the board.
    pub fn new(space: &Space, obstruction: &Obstruction) -> Self {
        let Some(layout) = space.layout() else { return Self::default() };
        let names = || (0..layout.cells()).map(|cell| layout.cell_name(cell).into()).collect();
        let of_cells = |cells| Self { cells, edges: Vec::new(), names: names() };
        let of_edges = |edges| Self { cells: Vec::new(), edges, names: names() };
        match obstruction {
            Obstruction::Colours(_) => of_cells(larger_colour(space)),
            Obstruction::DeadEnd { cell } => of_cells(vec![*cell]),
            Obstruction::ForcedCycle { word, .. } => of_edges(chords(space, word).unwrap_or_default()),
            Obstruction::Flow { weights } => match unused_edges(space, weights) {
                Some(unused) => of_edges(unused.into_iter().map(|edge| edge.map(usize::from)).collect()),
                None => of_cells((0..weights.len()).filter(|&cell| weights[cell] > 0).collect()),
            },
            _ => Self::default(),
        }
    }
}

fn edges_of(space: &Space) -> Vec<[usize; 2]> {
    let edges: BTreeSet<_> = space.edges().map(|[a, b]| [a.min(b), a.max(b)].map(usize::from)).collect();
    edges.into_iter().collect()
}

/// The cells of the commoner colour, on a bipartite board.
fn larger_colour(space: &Space) -> Vec<usize> {
    let edges = edges_of(space);
    let mut colours = vec![None; space.cells().all().len()];
    colours[0] = Some(true);
    for _ in 0..colours.len() {
        for [from, to] in edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            colours[to] = colours[to].or(colours[from].map(|colour| !colour));
        }
    }
    let (own, other): (Vec<usize>, Vec<usize>) =
        (0..colours.len()).partition(|&cell| colours[cell] == Some(true));
    if own.len() >= other.len() { own } else { other }
}

/// The edges that a forced ring of moves leaves unused at its cells.
fn chords(space: &Space, ring: &str) -> Option<Vec<[usize; 2]>> {
    let mut cells = vec![space.start().cell];
    for letter in Word::parse(ring, space.alphabet()).ok()?.letters() {
        cells.push(space.arrow(*cells.last()?, letter)?.cell);
    }
    let cells: Vec<usize> = cells.into_iter().map(usize::from).collect();
    let is_chord = |&[a, b]: &[usize; 2]| {
        let is_used = cells.windows(2).any(|step| step == [a, b] || step == [b, a]);
        !is_used && (cells.contains(&a) || cells.contains(&b))
    };
    Some(edges_of(space).into_iter().filter(is_chord).collect())
}

/// The edges of a set, which has a bit for each pair.
fn members(set: usize, pairs: &[[usize; 2]]) -> impl Iterator<Item = [usize; 2]> {
    pairs.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 == 1).map(|(_, &pair)| pair)
}

/// Marks every set that differs from this one only in how the cells are numbered. Swaps with cell 0 reach them all.
fn mark_class(set: usize, pairs: &[[usize; 2]], cells: usize, met: &mut [bool]) {
    let bit = |[a, b]: [usize; 2]| 1 << (a.max(b) * (a.max(b) - 1) / 2 + a.min(b));
    let mut unswapped = vec![set];
    met[set] = true;
    while let Some(set) = unswapped.pop() {
        for other in 1..cells {
            let swap = |cell| if cell == 0 || cell == other { other - cell } else { cell };
            let image: usize = members(set, pairs).map(|pair| bit(pair.map(swap))).sum();
            if !std::mem::replace(&mut met[image], true) {
                unswapped.push(image);
            }
        }
    }
}

fn is_connected_without(cut: usize, cells: usize, edges: &[[usize; 2]]) -> bool {
    let mut reached = vec![false; cells];
    reached[usize::from(cut == 0)] = true;
    for _ in 0..cells {
        for &[a, b] in edges.iter().filter(|edge| !edge.contains(&cut)) {
            let either = reached[a] || reached[b];
            (reached[a], reached[b]) = (either, either);
        }
    }
    (0..cells).all(|cell| cell == cut || reached[cell])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_connected_boards_are_as_many_as_geng_counts() {
        let count = |cells| BoardFigure::all_two_connected(cells, &mut Control::new()).unwrap().len();
        assert_eq!([3, 4, 5, 6].map(count), [1, 3, 10, 56]);
    }

    #[test]
    fn no_two_cells_are_so_close_that_the_rest_of_the_board_dwarfs_them() -> Result<()> {
        let control = &mut Control::new();
        let mut boards = BoardFigure::all_two_connected(6, control)?;
        for name in ["flat:2x2x2", "flat:2x2x3", "theta"] {
            boards.extend(BoardFigure::of_space(&Space::on(name.parse()?)?, control)?);
        }
        for BoardFigure { places, edges } in boards {
            let reach = places.iter().map(|&place| distance(place, [0.0; 2])).fold(0.0, f32::max);
            assert!(reach < 0.7 * places.len() as f32 + 1.0, "{edges:?} reaches {reach}");
        }
        Ok(())
    }
}
