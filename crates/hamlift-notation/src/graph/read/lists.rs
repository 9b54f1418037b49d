//! Lists of neighbours check themselves: each edge is listed from both its ends.

use crate::graph::Graph;

/// What [`Graph::unreturned`] tells a user to do.
pub(super) const OR_DIRECTED: &str = "List each edge from both its ends, or say that the graph is directed.";

/// A graph's `edges` are here the entries of its lists: an arc from each vertex to each neighbour.
impl Graph {
    /// The arcs that are listed more often than their reverses.
    pub(super) fn unreturned(&self) -> Vec<[u32; 2]> {
        let key = |[a, b]: [u32; 2]| u64::from(a.min(b)) << 33 | u64::from(a.max(b)) << 1 | u64::from(a > b);
        let mut keys: Vec<u64> = self.edges.iter().filter(|[a, b]| a != b).map(|&arc| key(arc)).collect();
        keys.sort_unstable();
        let mut unreturned = Vec::new();
        for pair in keys.chunk_by(|a, b| a >> 1 == b >> 1) {
            let [lesser, greater] = [(pair[0] >> 33) as u32, (pair[0] >> 1) as u32];
            let downward = pair.iter().filter(|&key| key & 1 == 1).count();
            match (2 * downward).cmp(&pair.len()) {
                std::cmp::Ordering::Less => unreturned.push([lesser, greater]),
                std::cmp::Ordering::Equal => {}
                std::cmp::Ordering::Greater => unreturned.push([greater, lesser]),
            }
        }
        unreturned
    }

    /// Says, with the labels, that an arc has no reverse.
    pub(super) fn disagreement(&self, arc: [u32; 2]) -> String {
        let [from, to] = arc.map(|end| self.label(end as usize).to_string());
        format!("vertex {from:.40} lists {to:.40}, and {to:.40} does not list it in return")
    }

    /// The undirected graph of lists that agree. A loop is listed twice by some programs and once by others.
    pub(super) fn halved(mut self) -> Self {
        self.edges.retain(|[a, b]| a <= b);
        self.edges.sort_unstable();
        let mut follows_its_twin = false;
        self.edges.dedup_by(|edge, kept| {
            follows_its_twin = edge == kept && edge[0] == edge[1] && !follows_its_twin;
            follows_its_twin
        });
        self
    }

    /// The undirected graph if the lists agree and are not said to be arcs, and otherwise the digraph.
    pub(super) fn undirected_if_symmetric(self) -> Self {
        if self.directed || !self.unreturned().is_empty() { self.directed() } else { self.halved() }
    }

    /// Whether every edge comes from both its ends. Most lists of edges fail on the count alone.
    pub(super) fn is_listed_both_ways(&self) -> bool {
        let count = |order| self.edges.iter().filter(|[a, b]| a.cmp(b) == order).count();
        let upward = count(std::cmp::Ordering::Less);
        upward > 0 && upward == count(std::cmp::Ordering::Greater) && self.unreturned().is_empty()
    }
}
