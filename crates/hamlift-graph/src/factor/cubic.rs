//! In a cubic graph, a 2-factor is what a perfect matching leaves.

use hamlift_base::{Control, Result};

use super::links::Links;
use crate::{
    Dart, Graph, Vertex,
    cubic::{UNMATCHED, greedy_mates},
    index::widen,
    random::Random,
};

/// All but a few edges of a 2-factor of a simple cubic graph, where vertex v has `neighbours[v]`.
pub(super) fn greedy_links(
    graph: &Graph,
    neighbours: &[[u32; 3]],
    random: &mut Random,
    control: &mut Control,
) -> Result<Links> {
    let mates = greedy_mates(neighbours, random, control)?;
    let pair = |(vertex, (&[a, b, _], &mate)): (usize, (&[u32; 3], &u32))| {
        let dart = |port: usize| Some(Dart::new(3 * vertex + port));
        [dart(usize::from(mate == a)), dart(1 + usize::from((mate == a) | (mate == b)))]
    };
    let mut links = Links::from_pairs(neighbours.iter().zip(&mates).enumerate().map(pair).collect());
    // A vertex without a mate has left out its last edge, which the other end must leave out too.
    for vertex in graph.vertices().filter(|&vertex| mates[vertex] == UNMATCHED) {
        let back = graph.reverse(Dart::new(3 * vertex.index() + 2));
        links.withdraw(Vertex::new(widen(neighbours[vertex][2])), back);
    }
    Ok(links)
}
