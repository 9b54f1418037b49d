//! In a cubic graph, a 2-factor is what a perfect matching leaves, and a matching takes half as many choices.

use hamlift_base::{Control, Result};

use super::{cover::STAGE, links::Links};
use crate::{Dart, Graph, Vertex, random::Random};

/// The port of a vertex that has no mate.
const UNMATCHED: u8 = 3;

/// All but a few edges of a 2-factor of a simple cubic graph, where vertex v has `neighbours[v]`.
pub(super) fn greedy_links(
    graph: &Graph,
    neighbours: &[[u32; 3]],
    random: &mut Random,
    control: &mut Control,
) -> Result<Links> {
    let ports = matching(neighbours, random, control)?;
    let pair = |(vertex, &port): (usize, &u8)| {
        [usize::from(port == 0), 1 + usize::from(port < 2)].map(|other| Some(Dart::new(3 * vertex + other)))
    };
    let mut links = Links::from_pairs(ports.iter().enumerate().map(pair).collect());
    // A vertex without a mate has left out its last edge, which the other end must leave out too.
    for vertex in graph.vertices().filter(|&vertex| ports[vertex] == UNMATCHED) {
        let back = graph.reverse(Dart::new(3 * vertex.index() + 2));
        links.withdraw(Vertex::new(neighbours[vertex][2] as usize), back);
    }
    Ok(links)
}

/// By vertex, the port that leads to its mate. As Karp and Sipser have it, a vertex with one choice left goes first.
/// The inner loops do not branch, since no branch here could be predicted.
fn matching(neighbours: &[[u32; 3]], random: &mut Random, control: &mut Control) -> Result<Vec<u8>> {
    let count = neighbours.len();
    let mut ports = vec![UNMATCHED; count];
    // By vertex, its neighbours that have no mate. A matched vertex is raised out of reach of 1.
    let mut choices = vec![3u8; count];
    let mut urgent = vec![0; count + 1];
    let (mut served, mut waiting) = (0, 0);
    for first in 0..count {
        control.tick(STAGE, first as u64, count as u64)?;
        let mut vertex = first;
        loop {
            if (1..=3).contains(&choices[vertex]) {
                let around = neighbours[vertex].map(|other| other as usize);
                let free = around.map(|other| usize::from(choices[other] <= 3));
                let port = PICK[random.below(3)][free[0] | free[1] << 1 | free[2] << 2];
                let mate = around[usize::from(port)];
                let back = neighbours[mate].map(|other| u8::from(other as usize == vertex));
                (ports[vertex], ports[mate]) = (port, back[1] + 2 * back[2]);
                (choices[vertex], choices[mate]) = (u8::MAX, u8::MAX);
                for other in [neighbours[vertex], neighbours[mate]].as_flattened() {
                    choices[*other as usize] -= 1;
                    urgent[waiting] = *other;
                    waiting += usize::from(choices[*other as usize] == 1);
                }
            }
            if served == waiting {
                break;
            }
            vertex = urgent[served] as usize;
            served += 1;
        }
    }
    Ok(ports)
}

/// By a port and then a set of free ports, the first of them from that one on.
const PICK: [[u8; 8]; 3] = [[0, 0, 1, 0, 2, 0, 1, 0], [0, 0, 1, 1, 2, 2, 1, 1], [0, 0, 1, 0, 2, 2, 2, 2]];
