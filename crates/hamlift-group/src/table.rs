//! A graph as a table of where each move leads.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Interner, Point};

/// In place of a vertex, where a move leaves the board.
pub const NOWHERE: u32 = u32::MAX;

/// All that can be reached from one key, numbered breadth first: a state graph, or any quotient of one.
#[derive(Debug, Clone)]
pub struct Table {
    /// By vertex.
    pub keys: Interner,
    /// By vertex and then port, where the move leads, or [`NOWHERE`].
    pub next: Vec<u32>,
}

impl Table {
    /// Explores from the one key in `keys`. `step` writes the key that a port leads to, or says that it leads
    /// nowhere. `returns` has the port that leads back for each port, or `None` for an arc.
    pub fn explore(
        mut keys: Interner,
        returns: &[Option<usize>],
        mut step: impl FnMut(&[Point], usize, &mut [Point]) -> bool,
        control: &mut Control,
    ) -> Result<Self> {
        let (ports, expected) = (returns.len(), keys.capacity());
        let mut next = Vec::with_capacity(expected * ports);
        next.resize(ports, NOWHERE);
        let mut own: Vec<Point> = keys.key(0).collect();
        let mut target = own.clone();
        // A step takes up to one product for each point.
        let report_every = 1 + (1 << 22) / (1 + ports * own.len().pow(2));
        let mut vertex = 0;
        while vertex < keys.count() {
            if (vertex + 1) % report_every == 0 {
                control.report("building the quotient", vertex as u64, expected as u64)?;
            }
            own.iter_mut().zip(keys.key(vertex as u32)).for_each(|(own, point)| *own = point);
            for (port, back) in returns.iter().enumerate() {
                if next[vertex * ports + port] != NOWHERE || !step(&own, port, &mut target) {
                    continue;
                }
                let (head, _) = keys.insert(&target);
                next.resize(keys.count() * ports, NOWHERE);
                next[vertex * ports + port] = head;
                back.inspect(|back| next[head as usize * ports + back] = vertex as u32);
            }
            vertex += 1;
        }
        Ok(Self { keys, next })
    }
}
