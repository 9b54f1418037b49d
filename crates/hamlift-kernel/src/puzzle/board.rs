//! A board as a base graph with voltages: the paper's encoding (σ, x, y), for any graph.
//!
//! Each base vertex has a *frame*: one position with the blank on its cell, which moves lead to from the start. A
//! state is a frame with its pieces relabelled and the board shifted. So that one permutation can say both, each
//! generating shift turns a cycle of further points, after those of the pieces.

use hamlift_base::Result;

use super::{
    Arrow, Letters, State,
    description::{BoardMove, Parts, check_cells, check_names, invalid},
};
use crate::{Letter, Perm, Point, point};

/// The most cells of a board in a claim about its walks.
pub const MAX_CELLS: usize = 100;

/// By cell, the piece on it, or none for the blank.
type Position = Vec<Option<Point>>;

#[derive(Debug, Clone)]
struct Shift {
    /// Where it takes each cell.
    cells: Perm,
    /// What it does to the further points.
    element: Perm,
}

/// The cells that the blank may be on, and how a state lies on them. A group has one such cell, and one frame.
#[derive(Debug, Clone)]
pub struct Cells {
    pieces: usize,
    /// The orders of the generating shifts.
    periods: Vec<usize>,
    /// Every product of those, with the last one's exponent counting fastest.
    shifts: Vec<Shift>,
    /// By cell: its base vertex, and the shift that brings that vertex's cell here.
    over: Vec<(Point, usize)>,
    /// By base vertex: its cell, and its frame.
    frames: Vec<(Point, Position)>,
}

impl Cells {
    pub(super) fn of_group(degree: usize) -> Self {
        let identity = Perm::identity(degree);
        let frames = vec![(0, identity.iter().copied().map(Some).collect())];
        let shifts = vec![Shift { cells: identity.clone(), element: identity }];
        Self { pieces: degree, periods: Vec::new(), shifts, over: vec![(0, 0)], frames }
    }

    /// Each cell that the blank may be on.
    pub fn all(&self) -> std::ops::Range<Point> {
        0..point(self.over.len())
    }

    /// The number of pieces, the blank aside. They are the first points.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    pub(super) fn degree(&self) -> usize {
        self.shifts[0].element.len()
    }

    /// The orders of the generating shifts: of the rows and then of the columns, where they have one.
    pub fn periods(&self) -> &[usize] {
        &self.periods
    }

    /// Every shift, the identity first: where it takes each cell, and its element.
    pub fn shifts(&self) -> impl Iterator<Item = (&Perm, &Perm)> {
        self.shifts.iter().map(|shift| (&shift.cells, &shift.element))
    }

    /// The number of base vertices. The start is over the first.
    pub fn bases(&self) -> Point {
        point(self.frames.len())
    }

    /// The base vertex under `cell`.
    #[inline]
    pub fn base(&self, cell: Point) -> Point {
        self.over[usize::from(cell)].0
    }

    /// The cell of a base vertex, unshifted.
    #[inline]
    pub fn base_cell(&self, base: Point) -> Point {
        self.frames[usize::from(base)].0
    }

    /// The place among the [`shifts`](Self::shifts) of the one in `element`.
    pub fn shift_in(&self, element: &[Point]) -> usize {
        let (mut first, mut index) = (self.pieces, 0);
        for &period in &self.periods {
            index = index * period + usize::from(element[first]) - first;
            first += period;
        }
        index
    }

    pub(crate) fn cell(&self, base: Point, element: &[Point]) -> Point {
        self.shifts[self.shift_in(element)].cells.image(self.base_cell(base))
    }

    /// What `show` makes of the piece on each cell, and 0 for the blank.
    pub fn spread(&self, state: &State, show: impl Fn(Point) -> Point) -> Vec<Point> {
        let (base, shift) = self.over[usize::from(state.cell)];
        let frame = &self.frames[usize::from(base)].1;
        let mut shown = vec![0; frame.len()];
        for (&cell, place) in self.shifts[shift].cells.iter().zip(frame) {
            shown[usize::from(cell)] = place.map_or(0, |place| show(state.element.image(place)));
        }
        shown
    }

    /// The reverse of [`spread`](Self::spread). `piece` says which piece is meant by what is shown in a place.
    pub(super) fn gather(
        &self,
        shown: &[Point],
        piece: impl Fn(Point, Point) -> Option<Point>,
    ) -> Option<(Point, Perm)> {
        let size = self.frames[0].1.len();
        let blank = if size > self.pieces { shown.iter().position(|&look| look == 0)? } else { 0 };
        let &(base, shift) = self.over.get(blank).filter(|_| shown.len() == size)?;
        let Shift { cells, mut element } = self.shifts[shift].clone();
        for (&cell, place) in cells.iter().zip(&self.frames[usize::from(base)].1) {
            if let &Some(place) = place {
                element[usize::from(place)] = piece(place, shown[usize::from(cell)])?;
            }
        }
        Some((base, element))
    }
}

/// A board whose moves and start have been checked.
pub(super) struct Board<'a> {
    names: Vec<String>,
    /// By letter and then cell, where the blank goes.
    targets: Vec<Vec<Option<usize>>>,
    start: &'a [Point],
}

impl<'a> Board<'a> {
    pub(super) fn new(moves: &[BoardMove], start: &'a [Point]) -> Result<Self> {
        check_cells(start.len())?;
        if start.iter().filter(|&&look| look == 0).count() != 1 {
            return invalid("the start needs one blank, written 0");
        }
        let names: Vec<String> = moves.iter().map(|one| one.name.clone()).collect();
        check_names(&names)?;
        let mut targets = vec![vec![None; start.len()]; moves.len()];
        for (BoardMove { name, steps }, targets) in moves.iter().zip(&mut targets) {
            for &[from, to] in steps {
                if from == to || from.max(to) >= start.len() || targets[from].replace(to).is_some() {
                    return invalid(format!("{name} cannot take the blank from cell {from} to cell {to}"));
                }
            }
        }
        Ok(Self { names, targets, start })
    }

    /// `shifts` must commute with each other and with the moves, and no product of them may fix a cell.
    pub(super) fn parts(self, shifts: &[Perm]) -> Result<Parts> {
        let mut by_look: Vec<usize> = (0..self.start.len()).collect();
        by_look.sort_by_key(|&cell| self.start[cell]);
        let mut first = vec![None; self.start.len()];
        (0..).zip(&by_look[1..]).for_each(|(piece, &cell)| first[cell] = Some(piece));
        let cells = self.cells(by_look[0], first, shifts)?;
        let arrows = cells.all().map(|cell| self.targets.iter().map(|to| arrow(&cells, cell, to)).collect());
        let looks = by_look[1..].iter().map(|&cell| self.start[cell]).collect();
        Ok(Parts { arrows: arrows.collect(), letters: self.letters()?, cells, looks })
    }

    fn letters(&self) -> Result<Letters> {
        let letters = || (0..self.names.len()).map(Letter::new);
        let steps = |letter: Letter| {
            self.targets[letter.index()].iter().zip(0..).filter_map(|(&to, from)| Some((from, to?)))
        };
        let has = |letter: Letter, from: usize, to| self.targets[letter.index()][from] == Some(to);
        let is_undone_by = |a, b| steps(a).all(|(from, to)| has(b, to, from));
        let inverse = |own| letters().find(|&other| is_undone_by(own, other) && is_undone_by(other, own));
        let Some(inverses) = letters().map(inverse).collect() else {
            return invalid("the reverse of each move must be a move");
        };
        // Of the letters that make every step of this one, the last of the widest: V for U and D on two rows.
        let edge = |own| {
            let covering = letters().filter(|&other| steps(own).all(|(from, to)| has(other, from, to)));
            steps(own).next().and(covering.max_by_key(|&other| steps(other).count()))
        };
        Ok(Letters {
            names: self.names.clone(),
            inverses: Some(inverses),
            edges: letters().map(edge).collect(),
        })
    }

    /// Takes the blank breadth first from the start. The first cell of each orbit of the shifts is a base vertex.
    fn cells(&self, blank: usize, first: Position, generators: &[Perm]) -> Result<Cells> {
        let pieces = first.len() - 1;
        let periods: Vec<usize> = generators.iter().map(|shift| shift.cycles()[0].len()).collect();
        let degree = pieces + periods.iter().sum::<usize>();
        let mut shifts = vec![Shift { cells: Perm::identity(first.len()), element: Perm::identity(degree) }];
        let mut further = pieces;
        for (generator, &period) in generators.iter().zip(&periods) {
            let turn = Perm::from_cycles(degree, std::iter::once(further..further + period));
            let power = |shift: &Shift, by| Shift {
                cells: &generator.pow(by) * &shift.cells,
                element: &turn.pow(by) * &shift.element,
            };
            shifts = shifts.iter().flat_map(|shift| (0..period as u64).map(|by| power(shift, by))).collect();
            further += period;
        }
        let mut reached = vec![(blank, first)];
        let (mut over, mut frames) = (vec![None; self.start.len()], Vec::new());
        for turn in 0..self.start.len() {
            let Some((cell, position)) = reached.get(turn).cloned() else {
                return invalid("the board is not connected");
            };
            for to in self.targets.iter().filter_map(|targets| targets[cell]) {
                if reached.iter().all(|&(known, _)| known != to) {
                    reached.push((to, position.clone()));
                    reached.last_mut().expect("it was just added").1.swap(cell, to);
                }
            }
            if over[cell].is_none() {
                for (index, shift) in shifts.iter().enumerate() {
                    over[usize::from(shift.cells[cell])] = Some((point(frames.len()), index));
                }
                frames.push((point(cell), position));
            }
        }
        Ok(Cells { pieces, periods, shifts, over: over.into_iter().flatten().collect(), frames })
    }
}

/// Makes the move on a real board, and reads off what it did to the element.
fn arrow(cells: &Cells, cell: Point, targets: &[Option<usize>]) -> Option<Arrow> {
    let target = targets[usize::from(cell)]?;
    let before = State { cell, element: cells.shifts[cells.over[usize::from(cell)].1].element.clone() };
    let mut tiles = cells.spread(&before, |piece| piece + 1);
    tiles.swap(cell.into(), target);
    let (_, after) = cells.gather(&tiles, |_, tile| Some(tile - 1)).expect("it is a position");
    Some(Arrow { cell: point(target), voltage: &before.element.inverse() * &after })
}
