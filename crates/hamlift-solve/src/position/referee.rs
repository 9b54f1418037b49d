//! The kernel's word on a position: whether it can be solved, and whether given moves solve it.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Description, Letter, Mover, Point, Puzzle, Statement};
use hamlift_notation::Direction;

use super::Position;

/// The puzzle that starts from a goal.
pub(crate) struct Referee {
    pub(crate) goal: Position,
    puzzle: Puzzle,
}

fn looks(position: &Position) -> Vec<Point> {
    position.tiles.iter().map(|&tile| tile.into()).collect()
}

impl Referee {
    pub(crate) fn new(goal: &Position) -> Result<Self> {
        let board = Description::Rectangle {
            board: goal.board.to_string(),
            letters: Mover::Blank,
            start: looks(goal),
        };
        Ok(Self { goal: goal.clone(), puzzle: Puzzle::new(board, &mut Control::new())? })
    }

    pub(crate) fn is_solvable(&self, position: &Position) -> bool {
        self.puzzle.decide_reach(&looks(position)).statement() == Statement::Reachable(true)
    }

    /// An error, unless the blank's `steps` take `position` to the goal.
    pub(crate) fn confirm(&self, position: &Position, steps: &[Direction]) -> Result<()> {
        let letters = steps.iter().map(|&step| Letter::new(step as usize));
        self.puzzle.prove_solution(&looks(position), letters).accepted().map(drop)
    }
}
