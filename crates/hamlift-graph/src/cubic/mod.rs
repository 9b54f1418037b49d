//! A first try at a small cubic graph, almost every one of which has Hamiltonian cycles in plenty.
//!
//! It merges the cycles that a perfect matching leaves, as [`Merger`](crate::Merger) would. But a random graph has
//! only a handful, so it is quicker to walk them anew after each exchange than to keep their labels true.

mod cycles;
mod matching;
mod trees;

use hamlift_base::{Control, Result};

use cycles::Cycles;
pub(crate) use matching::{UNMATCHED, greedy_mates};
use trees::Trees;

use crate::{Vertex, index::widen, random::Random};

/// It gives up after looking for an exchange this many times, so its time is linear.
const MOST_SEARCHES: usize = 24;
/// A search settles for the best of this many exchanges.
const MOST_JUDGED: usize = 8;

/// A Hamiltonian cycle from vertex 0, if one is soon found. Vertex v has `neighbours[v]`, and the graph is simple.
pub(crate) fn cycle(
    neighbours: &[[u32; 3]],
    seed: u64,
    control: &mut Control,
) -> Result<Option<Vec<Vertex>>> {
    let random = &mut Random::new(seed);
    let mut mates = greedy_mates(neighbours, random, control)?;
    let mut trees = Trees::new(neighbours);
    if !complete(&mut mates, &mut trees) {
        return Ok(None);
    }
    let mut cycles = Cycles::new(neighbours, &mates);
    for _ in 0..MOST_SEARCHES {
        if !(2..=MOST_SEARCHES).contains(&cycles.count()) {
            break;
        }
        let root = cycles.any_on_shortest(random);
        if let Some(edges) = best_exchange(root, &mates, &mut trees, &mut cycles) {
            pair_off(&mut mates, &edges);
            cycles.update(&edges, &mates);
        }
    }
    Ok(cycles.into_tour())
}

/// Makes the matching perfect along alternating paths, if the trees show enough of them.
fn complete(mates: &mut [u32], trees: &mut Trees) -> bool {
    let mut single: Vec<u32> =
        (0..mates.len() as u32).filter(|&vertex| mates[widen(vertex)] == UNMATCHED).collect();
    let mut edges = Vec::new();
    for _ in 0..MOST_SEARCHES {
        trees.plant(&single);
        if !trees.next_path(mates, &mut edges) {
            break;
        }
        pair_off(mates, &edges);
        single.retain(|&vertex| mates[widen(vertex)] == UNMATCHED);
    }
    single.is_empty()
}

/// The new edges of the matching, for an exchange that gives `root` another mate and adds no cycle.
fn best_exchange(root: u32, mates: &[u32], trees: &mut Trees, cycles: &mut Cycles) -> Option<Vec<[u32; 2]>> {
    trees.plant(&[root, mates[widen(root)]]);
    let mut edges = Vec::new();
    let mut best = None;
    let mut fewest = cycles.count() + 1;
    for _ in 0..MOST_JUDGED {
        if fewest == 1 || !trees.next_path(mates, &mut edges) {
            break;
        }
        let count = cycles.count_after(&edges, mates);
        if count < fewest {
            (best, fewest) = (Some(edges.clone()), count);
        }
    }
    best
}

fn pair_off(mates: &mut [u32], edges: &[[u32; 2]]) {
    for &[a, b] in edges {
        (mates[widen(a)], mates[widen(b)]) = (b, a);
    }
}
