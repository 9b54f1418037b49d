//! The way people solve it: row by row, then the last two rows column by column.

use hamlift_base::Result;
use hamlift_notation::{Board, Direction, Kind};

use super::Stage;
use crate::Position;

/// The blank's moves to `goal`, which must be reachable on a board of at least 2 × 2, and their stages.
pub(super) fn solve(position: &Position, goal: &Position) -> Result<(Vec<Direction>, Vec<Stage>)> {
    let board = position.board();
    let (rows, cols) = (board.rows(), board.cols());
    let flat = Board::new(Kind::Flat, rows, cols)?;

    // The method ends with the blank in the last corner, so it aims at the goal with its blank moved there.
    let (mut target, mut homeward) = (Position::new(flat, goal.tiles())?, Vec::new());
    for direction in [Direction::Right, Direction::Down] {
        while target.slide(direction) {
            homeward.push(direction.opposite());
        }
    }
    let mut hand = Hand {
        position: position.clone(),
        flat,
        target,
        locked: vec![false; board.cells()],
        moves: Vec::new(),
        stages: Vec::new(),
    };
    if !Position::new(flat, position.tiles())?.reaches(&hand.target) {
        let across = board.wraps()[0] && cols % 2 == 1;
        let (direction, steps) = if across { (Direction::Right, cols) } else { (Direction::Down, rows) };
        (0..steps).for_each(|_| hand.slide(direction));
        hand.close("Go once round the board to change the parity".into(), &[]);
    }
    for row in 0..rows - 2 {
        let title = format!("Row {}", row + 1);
        for cell in (0..cols - 2).map(|col| row * cols + col) {
            let tile = hand.target.tiles()[cell];
            hand.bring(tile, cell);
            hand.close(format!("{title}: bring {tile} home"), &[tile]);
        }
        hand.pair(&title, (row + 1) * cols - 2, 1, cols);
    }
    for col in 0..cols - 2 {
        hand.pair(&format!("Last two rows, column {}", col + 1), (rows - 2) * cols + col, cols, 1);
    }
    let square = [cols + 2, cols + 1, 2, 1].map(|back| board.cells() - back);
    let tiles = [0, 1, 2].map(|i| hand.target.tiles()[square[i]]);
    hand.arrange(&square, &[(tiles[0], square[0]), (tiles[1], square[1]), (tiles[2], square[2])]);
    hand.close("Turn the last three tiles into place".into(), &tiles);
    homeward.into_iter().rev().for_each(|direction| hand.slide(direction));
    hand.close("Take the blank to its place in the goal".into(), &[]);
    Ok((hand.moves, hand.stages))
}

struct Hand {
    position: Position,
    /// The board without its wraps, which the method does not use.
    flat: Board,
    target: Position,
    locked: Vec<bool>,
    moves: Vec<Direction>,
    stages: Vec<Stage>,
}

impl Hand {
    fn stage_start(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.end)
    }

    fn slide(&mut self, direction: Direction) {
        self.position.slide(direction);
        if self.moves[self.stage_start()..].last() == Some(&direction.opposite()) {
            self.moves.pop();
        } else {
            self.moves.push(direction);
        }
    }

    /// Names the moves since the last stage, if there are any.
    fn close(&mut self, name: String, tiles: &[u8]) {
        let (start, end) = (self.stage_start(), self.moves.len());
        if start < end {
            self.stages.push(Stage { name, start, end, tiles: tiles.to_vec() });
        }
    }

    /// For each cell, its distance from `to` through unlocked cells; `u8::MAX` if it is cut off.
    fn distances(&self, to: usize) -> Vec<u8> {
        let (mut distances, mut queue, mut next) = (vec![u8::MAX; self.locked.len()], vec![to], 0);
        distances[to] = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for around in Direction::ALL.into_iter().filter_map(|way| self.flat.neighbour(cell, way)) {
                if !self.locked[around] && distances[around] == u8::MAX {
                    distances[around] = distances[cell] + 1;
                    queue.push(around);
                }
            }
        }
        distances
    }

    fn downhill(&self, distances: &[u8], from: usize) -> impl Iterator<Item = (Direction, usize)> {
        let around =
            Direction::ALL.into_iter().filter_map(move |way| Some((way, self.flat.neighbour(from, way)?)));
        around.filter(move |&(_, cell)| distances[cell] < distances[from])
    }

    fn take_blank(&mut self, to: usize) {
        let distances = self.distances(to);
        loop {
            let Some((way, _)) = self.downhill(&distances, self.position.blank()).next() else { break };
            self.slide(way);
        }
    }

    /// Walks a tile to a cell and locks it there. At each step the blank goes round to the front of it.
    fn bring(&mut self, tile: u8, to: usize) {
        let distances = self.distances(to);
        loop {
            let cell = self.position.cell_of(tile);
            self.locked[cell] = true;
            let detours = self.distances(self.position.blank());
            let Some((way, ahead)) = self.downhill(&distances, cell).min_by_key(|step| detours[step.1])
            else {
                break;
            };
            self.take_blank(ahead);
            self.slide(way.opposite());
            self.locked[cell] = false;
        }
    }

    /// Places the last two tiles of a line, which belong on `first` and on the corner `along` from it.
    /// The unsolved part of the board lies `inward`.
    fn pair(&mut self, title: &str, first: usize, along: usize, inward: usize) {
        let (corner, behind) = (first + along, first + inward);
        let (a, b) = (self.target.tiles()[first], self.target.tiles()[corner]);
        let on = |hand: &Self, cell: usize| hand.position.tiles()[cell];
        if (on(self, first), on(self, corner)) != (a, b) {
            // The corner's tile may be one slide from home already.
            if (on(self, first), on(self, corner), on(self, corner + inward)) == (a, 0, b) {
                self.locked[first] = true;
                self.take_blank(corner + inward);
            } else {
                self.bring(b, first);
                self.close(format!("{title}: park {b} where {a} belongs"), &[a, b]);
                if on(self, corner) == a || (on(self, corner), on(self, corner + inward)) == (0, a) {
                    self.take_blank(corner + inward);
                    let window = [0, 1, 2].map(|depth| [first + depth * inward, corner + depth * inward]);
                    self.arrange(window.as_flattened(), &[(b, first), (a, behind)]);
                    self.close(
                        format!("{title}: {a} is stuck by the corner, so take it out and round"),
                        &[a, b],
                    );
                }
                self.bring(a, behind);
                self.close(format!("{title}: line {a} up behind {b}"), &[a, b]);
                self.take_blank(corner);
                for cell in [first, behind] {
                    self.locked[cell] = false;
                    self.take_blank(cell);
                }
            }
            self.close(format!("{title}: slide {a} and {b} home together"), &[a, b]);
        }
        (self.locked[first], self.locked[corner]) = (true, true);
    }

    /// Puts tiles on cells in the fewest moves inside a window of at most six cells, locked or not.
    fn arrange(&mut self, window: &[usize], wanted: &[(u8, usize)]) {
        let mut start = [self.position.blank(); 4];
        wanted.iter().zip(&mut start[1..]).for_each(|(&(tile, _), cell)| *cell = self.position.cell_of(tile));
        let is_done =
            |cells: &[usize; 4]| wanted.iter().zip(&cells[1..]).all(|(&(_, goal), &cell)| goal == cell);
        let mut queue = vec![Reached { cells: start, from: None }];
        let mut at = 0;
        while !is_done(&queue[at].cells) {
            let cells @ [blank, ..] = queue[at].cells;
            for way in Direction::ALL {
                let Some(to) = self.flat.neighbour(blank, way).filter(|to| window.contains(to)) else {
                    continue;
                };
                let next =
                    cells.map(|cell| if cell == blank || cell == to { blank + to - cell } else { cell });
                if queue.iter().all(|reached| reached.cells != next) {
                    queue.push(Reached { cells: next, from: Some((at, way)) });
                }
            }
            at += 1;
        }
        let back: Vec<_> = std::iter::successors(queue[at].from, |&(before, _)| queue[before].from).collect();
        back.into_iter().rev().for_each(|(_, way)| self.slide(way));
    }
}

/// A state of the breadth-first search in a window.
struct Reached {
    /// Of the blank, and of the wanted tiles.
    cells: [usize; 4],
    /// The state before it in the queue, and the move from there.
    from: Option<(usize, Direction)>,
}
