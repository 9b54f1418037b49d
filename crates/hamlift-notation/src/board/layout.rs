//! A board of any shape: its cells and moves, with hints for writing and drawing it.

use std::fmt;

use hamlift_base::{Error, Result};
use hamlift_kernel::{BoardMove, Description, MAX_CELLS, Point};
use serde::Serialize;

use crate::{
    Board, Mover,
    graph::{Graph, GraphReading},
    permutation::join,
};

/// Where the cells of a named board lie.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Grid {
    /// `flat`, `cylinder`, `torus`, `mobius`, `klein`, `box` or `hex`. On `mobius` and `klein`, the right end of
    /// each row joins the left end of its mirror image.
    pub kind: &'static str,
    /// The rows that the places lie in.
    pub rows: usize,
    /// The columns. A box has its layers side by side, with an empty column between, and a hexagon has each cell
    /// two columns from the next.
    pub cols: usize,
    /// By cell, its row and column. A hole is no cell.
    pub places: Vec<[usize; 2]>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Moves {
    Rectangle(Board),
    /// Named after the way the blank goes, each next to its inverse, and then any that undo themselves.
    Directions(Vec<BoardMove>),
    /// No two edges of a move meet, so it takes the blank along whichever it is on.
    Matchings(Vec<BoardMove>),
}

/// A board on any connected graph. It parses from a name such as `flat:4x4`, `mobius:2x4`, `klein:3x3`,
/// `flat:2x2x2`, `hex:2`, `theta`, or `flat:3x3-5` for a board without its fifth square.
///
/// ```
/// use hamlift_notation::Space;
///
/// assert_eq!(Space::on("theta".parse()?)?.states().to_u64(), Some(840));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    name: String,
    /// What the input calls each cell.
    cells: Vec<String>,
    moves: Moves,
    grid: Option<Grid>,
    reading: Option<GraphReading>,
}

impl Layout {
    /// The board whose cells are the vertices of `graph`, in their order. Loops and parallel edges play no part.
    pub fn of_graph(graph: &Graph) -> Result<Self> {
        if graph.is_directed() {
            return Err(Error::Invalid("a board's graph is undirected, as a tile can slide back".into()));
        }
        check_size(graph.vertices())?;
        let cells: Vec<String> =
            (0..graph.vertices()).map(|vertex| graph.label(vertex).to_string()).collect();
        let moves = matchings(graph.edges());
        let edges: usize = moves.iter().map(|one| one.steps.len() / 2).sum();
        let name = format!("a board of {} cells and {edges} edges", cells.len());
        Self { name, cells, moves: Moves::Matchings(moves), grid: None, reading: Some(graph.input()) }
            .connected()
    }

    /// A board that has a name, with its cells numbered from 0. Where two directions would name one edge at some
    /// cells and not at others, the edges get names of their own.
    pub(super) fn named(
        name: String,
        cells: usize,
        moves: Vec<BoardMove>,
        grid: Option<Grid>,
    ) -> Result<Self> {
        let is_within = |a: &BoardMove, b: &BoardMove| a.steps.iter().all(|step| b.steps.contains(step));
        let is_apart = |a: &BoardMove, b: &BoardMove| a.steps.iter().all(|step| !b.steps.contains(step));
        let is_clear = |a| moves.iter().all(|b| is_within(a, b) || is_within(b, a) || is_apart(a, b));
        let moves = match grid.is_some() && moves.iter().all(is_clear) {
            true => Moves::Directions(moves),
            false => Moves::Matchings(matchings(moves.into_iter().flat_map(|one| one.steps))),
        };
        Self { name, cells: (0..cells).map(|cell| cell.to_string()).collect(), moves, grid, reading: None }
            .connected()
    }

    fn connected(self) -> Result<Self> {
        let (Moves::Directions(moves) | Moves::Matchings(moves)) = &self.moves else { return Ok(self) };
        let (mut reached, mut done) = (vec![0], 0);
        while let Some(&cell) = reached.get(done) {
            for &[from, to] in moves.iter().flat_map(|one| &one.steps) {
                reached.extend((from == cell && !reached.contains(&to)).then_some(to));
            }
            done += 1;
        }
        match (0..self.cells()).find(|cell| !reached.contains(cell)) {
            None => Ok(self),
            Some(lost) => Err(Error::Invalid(format!(
                "the board is not connected: no edges lead from cell {} to cell {}",
                self.cells[0], self.cells[lost]
            ))),
        }
    }

    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.cells.len()
    }

    /// What the input calls a cell: its vertex's label, or else its number from 0.
    pub fn cell_name(&self, cell: usize) -> &str {
        &self.cells[cell]
    }

    /// The board, if it is a whole flat rectangle, a cylinder or a torus.
    pub fn rectangle(&self) -> Option<Board> {
        if let Moves::Rectangle(board) = self.moves { Some(board) } else { None }
    }

    /// Where the cells lie, if the board's name says.
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    /// How its graph was read, if it came as one.
    pub fn reading(&self) -> Option<GraphReading> {
        self.reading
    }

    /// Which edges each letter names, unless the letters are directions: `a: 0–1 2–3; b: 1–2`.
    pub fn legend(&self) -> Option<String> {
        let Moves::Matchings(moves) = &self.moves else { return None };
        let line = |BoardMove { name, steps }: &BoardMove| {
            let edges =
                steps.iter().step_by(2).map(|&[a, b]| format!(" {}–{}", self.cells[a], self.cells[b]));
            format!("{name}:{}", edges.collect::<String>())
        };
        Some(moves.iter().map(line).collect::<Vec<_>>().join("; "))
    }

    /// A position, with a slash between its rows.
    pub fn write(&self, looks: &[Point]) -> String {
        let Some(Grid { places, .. }) = &self.grid else { return join(looks, 0, " ") };
        let placed: Vec<_> = places.iter().map(|place| place[0]).zip(looks).collect();
        let row = |row: &[(usize, &Point)]| {
            row.iter().map(|(_, look)| look.to_string()).collect::<Vec<_>>().join(" ")
        };
        placed.chunk_by(|a, b| a.0 == b.0).map(row).collect::<Vec<_>>().join("/")
    }

    pub(crate) fn description(&self, start: Vec<Point>, mover: Mover) -> Result<Description> {
        if self.cells() > MAX_CELLS {
            let cells = self.cells();
            return Err(Error::Limit(format!(
                "{self} has {cells} cells, and state graphs are limited to {MAX_CELLS}"
            )));
        }
        Ok(match &self.moves {
            Moves::Rectangle(board) => {
                Description::Rectangle { board: board.to_string(), letters: mover, start }
            }
            Moves::Directions(moves) if mover == Mover::Tile => {
                let turned = |(index, own): (usize, &BoardMove)| BoardMove {
                    name: moves.get(index ^ 1).unwrap_or(own).name.clone(),
                    steps: own.steps.clone(),
                };
                Description::Board { moves: moves.iter().enumerate().map(turned).collect(), start }
            }
            Moves::Directions(moves) | Moves::Matchings(moves) => {
                Description::Board { moves: moves.clone(), start }
            }
        })
    }
}

impl From<Board> for Layout {
    fn from(board: Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let places = (0..board.cells()).map(|cell| [cell / cols, cell % cols]).collect();
        Self {
            name: board.to_string(),
            cells: (0..board.cells()).map(|cell| cell.to_string()).collect(),
            moves: Moves::Rectangle(board),
            grid: Some(Grid { kind: board.kind().name(), rows, cols, places }),
            reading: None,
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

pub(super) fn check_size(cells: usize) -> Result<()> {
    match cells {
        0 | 1 => Err(Error::Invalid("a board needs at least two cells: a tile and the blank".into())),
        2..=MAX_CELLS => Ok(()),
        _ => Err(Error::Limit(format!("the board is past the limit of {MAX_CELLS} cells"))),
    }
}

/// Gives each edge, in order, the first letter that neither of its ends has yet. That takes fewer than twice as many
/// letters as a cell has neighbours, so a state has few moves however large the board is.
fn matchings(edges: impl IntoIterator<Item = [usize; 2]>) -> Vec<BoardMove> {
    let sorted = edges.into_iter().filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]);
    let mut letters: Vec<Vec<[usize; 2]>> = Vec::new();
    for [a, b] in sorted.collect::<std::collections::BTreeSet<_>>() {
        let has_room = |steps: &&mut Vec<[usize; 2]>| steps.iter().all(|&[from, _]| from != a && from != b);
        match letters.iter_mut().find(has_room) {
            Some(steps) => steps.extend([[a, b], [b, a]]),
            None => letters.push(vec![[a, b], [b, a]]),
        }
    }
    // From w on, the alphabet is left to the names of a word's lines.
    let is_few = letters.len() <= ('a'..'w').count();
    let name =
        |index: usize| if is_few { char::from(b'a' + index as u8).into() } else { format!("e{}", index + 1) };
    letters.into_iter().enumerate().map(|(index, steps)| BoardMove { name: name(index), steps }).collect()
}
