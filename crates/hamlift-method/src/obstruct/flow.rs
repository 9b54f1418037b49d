//! Finds the weights of the obstruction of flow, from a greatest flow in the board's bipartite double cover.
//!
//! Each cell sends two units and takes in two, along arcs that hold one. Half of the flow each way along an edge is
//! a share of it. Where the flow cannot be changed lies a cut, and a cell's weight says how its two copies lie to that.

use hamlift_kernel::{Point, Puzzle};

/// Cell c sends from node c, and takes in at node `cells + c`.
struct Cover {
    cells: usize,
    neighbours: Vec<Vec<usize>>,
    /// By sender, the cells that it sends to.
    sent: Vec<Vec<usize>>,
}

impl Cover {
    fn senders(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.neighbours[cell].iter().copied().filter(move |&sender| self.sent[sender].contains(&cell))
    }

    /// The nodes that a change of the flow leads to: on along an empty arc, or back along a full one.
    fn residual(&self, node: usize) -> Vec<usize> {
        match node.checked_sub(self.cells) {
            Some(cell) => self.senders(cell).collect(),
            None => {
                let empty = self.neighbours[node].iter().filter(|cell| !self.sent[node].contains(cell));
                empty.map(|cell| self.cells + cell).collect()
            }
        }
    }

    /// By node, the one from which it is reached from `roots`. A root is reached from itself.
    fn reach(&self, roots: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
        let mut from = vec![None; 2 * self.cells];
        let mut pending: Vec<_> = roots.map(|root| (root, root)).collect();
        while let Some((node, parent)) = pending.pop() {
            if from[node].is_none() {
                from[node] = Some(parent);
                pending.extend(self.residual(node).into_iter().map(|next| (next, node)));
            }
        }
        from
    }

    /// Sends one more unit if it can, and otherwise gives what the cells that have more to send can reach.
    fn augment(&mut self) -> Result<(), Vec<Option<usize>>> {
        let from = self.reach((0..self.cells).filter(|&cell| self.sent[cell].len() < 2));
        let has_room = |&cell: &usize| from[self.cells + cell].is_some() && self.senders(cell).count() < 2;
        let Some(mut cell) = (0..self.cells).find(has_room) else { return Err(from) };
        loop {
            let sender = from[self.cells + cell].expect("it was reached");
            self.sent[sender].push(cell);
            let Some(before) = from[sender].and_then(|parent| parent.checked_sub(self.cells)) else {
                return Ok(());
            };
            self.sent[sender].retain(|&other| other != before);
            cell = before;
        }
    }
}

/// Weights that leave no shares, or else that rule out every edge whose share must be 0. `None` if all can be used.
pub(super) fn weights(puzzle: &Puzzle) -> Option<Vec<i32>> {
    let around = |cell: Point| puzzle.neighbours(cell).into_iter().map(usize::from).collect();
    let neighbours: Vec<Vec<usize>> = puzzle.cells().all().map(around).collect();
    let cells = neighbours.len();
    let mut cover = Cover { cells, neighbours, sent: vec![Vec::new(); cells] };
    let cut = loop {
        if let Err(cut) = cover.augment() {
            break cut;
        }
    };
    let is_short = cover.sent.iter().any(|sent| sent.len() < 2);
    let heights: Vec<i32> =
        if is_short { cut.iter().map(|parent| parent.is_some().into()).collect() } else { heights(&cover) };
    let weights: Vec<i32> = (0..cells).map(|cell| heights[cell] - heights[cells + cell]).collect();
    let loses_an_edge =
        |cell: usize| cover.neighbours[cell].iter().any(|&other| weights[cell] + weights[other] < 0);
    (is_short || (0..cells).any(loses_an_edge)).then_some(weights)
}

/// Equal within each strong component of the residual graph, and rising along every other arc of it.
fn heights(cover: &Cover) -> Vec<i32> {
    let nodes = 0..2 * cover.cells;
    let reached: Vec<_> = nodes.clone().map(|node| cover.reach([node].into_iter())).collect();
    let reaching = |node: usize| reached.iter().filter(|from| from[node].is_some()).count();
    let counts: Vec<usize> = nodes.map(reaching).collect();
    let mut levels = counts.clone();
    levels.sort_unstable();
    levels.dedup();
    counts.iter().map(|count| levels.partition_point(|level| level < count) as i32).collect()
}
