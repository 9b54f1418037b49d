//! A greedy matching of a cubic graph. What a perfect one leaves is a 2-factor, for half as many choices.

use hamlift_base::{Control, Result};

use crate::{index::widen, random::Random};

const STAGE: &str = "matching the vertices";

/// The mate of a vertex that has none.
pub(crate) const UNMATCHED: u32 = u32::MAX;

/// By a port and then a set of free ports, the first of them from that one on.
const PICK: [[u8; 8]; 3] = [[0, 0, 1, 0, 2, 0, 1, 0], [0, 0, 1, 1, 2, 2, 1, 1], [0, 0, 1, 0, 2, 2, 2, 2]];

/// By vertex, its mate. As Karp and Sipser have it, a vertex with one choice left goes first, so that very few have
/// none. The inner loops do not branch, since no branch here could be predicted.
pub(crate) fn greedy_mates(
    neighbours: &[[u32; 3]],
    random: &mut Random,
    control: &mut Control,
) -> Result<Vec<u32>> {
    let count = neighbours.len();
    let mut mates = vec![UNMATCHED; count];
    // By vertex, its neighbours that have no mate. A matched vertex is raised out of reach of 1.
    let mut choices = vec![3u8; count];
    let mut urgent = vec![0; count + 1];
    let (mut served, mut waiting) = (0, 0);
    for first in 0..count as u32 {
        control.tick(STAGE, first.into(), count as u64)?;
        let mut vertex = first;
        loop {
            if (1..=3).contains(&choices[widen(vertex)]) {
                let around = &neighbours[widen(vertex)];
                let is_free = |port: usize| usize::from(choices[widen(around[port])] <= 3);
                let free = is_free(0) | is_free(1) << 1 | is_free(2) << 2;
                let mate = around[usize::from(PICK[random.below(3)][free])];
                (mates[widen(vertex)], mates[widen(mate)]) = (mate, vertex);
                (choices[widen(vertex)], choices[widen(mate)]) = (u8::MAX, u8::MAX);
                for &other in [*around, neighbours[widen(mate)]].as_flattened() {
                    let left = &mut choices[widen(other)];
                    *left -= 1;
                    urgent[waiting] = other;
                    waiting += usize::from(*left == 1);
                }
            }
            if served == waiting {
                break;
            }
            vertex = urgent[served];
            served += 1;
        }
    }
    Ok(mates)
}
