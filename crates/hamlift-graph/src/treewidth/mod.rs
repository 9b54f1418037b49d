//! Dynamic programming over a tree decomposition. It decides a graph of small treewidth in linear time, however
//! few its Hamiltonian cycles are, where cuts would have to name exponentially many sets.
//!
//! Each edge starts as a region. To eliminate a vertex, the regions that meet there are joined.

mod order;
mod table;

use hamlift_base::{Control, Result};

use table::{Allowance, Joined, Pair, Table};

use crate::{Edge, incidence::Incidence, index::widen, random::Random};

const STAGE: &str = "joining the regions of a narrow graph";
/// What the order and the regions take, beside the states.
const BYTES_PER_EDGE: u64 = 500;

/// What the tables say.
pub(crate) enum Tabulated {
    Cycle(Vec<Edge>),
    Impossible,
    /// More work, or another order, may decide it.
    TooLarge,
    /// The greedy order has no small width.
    TooWide,
}

/// A set of edges. The first regions are the edges themselves.
struct Region {
    /// Until it is joined to another.
    table: Option<Table>,
    /// It, or a region that it is now part of.
    within: usize,
    parts: [usize; 2],
    /// By state, the states of the parts that gave it.
    pairs: Vec<Pair>,
}

/// Decides a graph with two edges or more at every vertex, if `work` and `bytes` suffice.
pub(crate) fn tabulate(
    graph: &Incidence,
    work: u64,
    bytes: u64,
    random: &mut Random,
    control: &mut Control,
) -> Result<Tabulated> {
    let Some(bytes) = bytes.checked_sub(BYTES_PER_EDGE * graph.edge_count() as u64) else {
        return Ok(Tabulated::TooWide);
    };
    let Some(order) = order::by_least_fill(graph, random, control)? else { return Ok(Tabulated::TooWide) };
    let mut left = Allowance { work, bytes };
    let region = |edge: Edge| Region {
        table: Some(Table::of_edge(graph, edge)),
        within: edge.index(),
        parts: [0; 2],
        pairs: Vec::new(),
    };
    let mut regions: Vec<Region> = graph.edges().map(region).collect();
    for vertex in order {
        let mut meeting: Vec<usize> =
            graph.at(vertex).iter().map(|edge| outermost(&mut regions, edge.index())).collect();
        meeting.sort_unstable_by_key(|&region| (regions[region].table.as_ref().map(Table::len), region));
        meeting.dedup();
        let mut joined = meeting[0];
        for &next in &meeting[1..] {
            let parts = [next, joined];
            let [larger, smaller] =
                parts.map(|part| regions[part].table.take().expect("it is part of no other"));
            joined = regions.len();
            match larger.join(&smaller, graph, &mut left, control)? {
                Joined::TooLarge => return Ok(Tabulated::TooLarge),
                Joined::Cycle(pair) => return Ok(Tabulated::Cycle(edges_in(&regions, parts, pair))),
                Joined::Table(table, _) if table.len() == 0 => return Ok(Tabulated::Impossible),
                Joined::Table(table, pairs) => {
                    regions.push(Region { table: Some(table), within: joined, parts, pairs })
                }
            }
            parts.iter().for_each(|&part| regions[part].within = joined);
        }
    }
    Ok(Tabulated::Impossible)
}

fn outermost(regions: &mut [Region], mut region: usize) -> usize {
    while regions[region].within != region {
        regions[region].within = regions[regions[region].within].within;
        region = regions[region].within;
    }
    region
}

/// The edges that are in, for a state of each of two regions.
fn edges_in(regions: &[Region], parts: [usize; 2], pair: Pair) -> Vec<Edge> {
    let mut pending: Vec<(usize, u32)> = parts.into_iter().zip(pair).collect();
    let mut edges = Vec::new();
    while let Some((index, state)) = pending.pop() {
        match regions[index].pairs.get(widen(state)) {
            Some(&pair) => pending.extend(regions[index].parts.into_iter().zip(pair)),
            None if state == 1 => edges.push(Edge::new(index)),
            None => {}
        }
    }
    edges
}
