//! The obstruction of flow, on a board of any size.
//!
//! Every cell holds the blank in equally many states, and as many edges of the state graph lie over each edge of the
//! board. A Hamiltonian cycle uses a share x of those, from 0 to 1, and the shares add up to 2 at each cell. So for
//! any weights y on the cells,
//!
//! ```text
//! 2 Σ y(a)  =  Σ x(ab) (y(a) + y(b))  ≤  Σ max(0, y(a) + y(b)).
//! ```
//!
//! If the left is greater, there is no cycle. If the two are equal, no cycle uses an edge with y(a) + y(b) < 0.

use hamlift_base::Control;

use crate::{
    BoardMove, Description, Fault, Point, Puzzle,
    graph::Simple,
    verified::{Check, require},
};

fn weight(weights: &[i32], [a, b]: [Point; 2]) -> i64 {
    i64::from(weights[usize::from(a)]) + i64::from(weights[usize::from(b)])
}

fn slack(puzzle: &Puzzle, weights: &[i32]) -> i64 {
    let room: i64 = puzzle.edges().map(|edge| weight(weights, edge).max(0)).sum();
    room - 2 * weights.iter().copied().map(i64::from).sum::<i64>()
}

/// The edges of a board that `weights` keep every cycle from using, or `None` if they leave no shares at all.
pub fn unused_edges(puzzle: &Puzzle, weights: &[i32]) -> Option<Vec<[Point; 2]>> {
    (slack(puzzle, weights) >= 0).then(|| puzzle.edges().filter(|&edge| weight(weights, edge) < 0).collect())
}

pub(super) fn check(puzzle: &Puzzle, weights: &[i32], control: &mut Control) -> Check {
    require(weights.len() == puzzle.cells().all().len(), Fault::WrongNumbers)?;
    require(slack(puzzle, weights) <= 0, Fault::DoesNotHold)?;
    let Some(unused) = unused_edges(puzzle, weights) else { return Ok(()) };
    let usable = puzzle.edges().filter(|edge| !unused.contains(edge));
    let edges: Vec<[usize; 2]> = usable.map(|edge| edge.map(usize::from)).collect();
    if Simple::of_edges(weights.len(), edges.clone()).components_without(None) > 1 {
        return Ok(());
    }
    // Each usable edge goes to the first move that has neither of its ends yet.
    let mut moves: Vec<BoardMove> = Vec::new();
    for [a, b] in edges {
        let has_room = |one: &BoardMove| one.steps.iter().all(|&[from, _]| from != a && from != b);
        let index = moves.iter().position(has_room).unwrap_or(moves.len());
        moves.extend(
            (index == moves.len()).then(|| BoardMove { name: format!("m{index}"), steps: Vec::new() }),
        );
        moves[index].steps.extend([[a, b], [b, a]]);
    }
    let board = Description::Board { moves, start: puzzle.description().start().to_vec() };
    require(Puzzle::new(board, control)?.states() < puzzle.states(), Fault::DoesNotHold)
}
