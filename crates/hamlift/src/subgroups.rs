//! The cyclic subgroups of a space, ranked by how short a repeated word they could give.

use hamlift_method::{Cyclic, Obstacle, cyclic_subgroups};
use serde::Serialize;

use crate::{Control, Count, Result, Space};

/// A cyclic subgroup to divide by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CyclicSubgroup {
    /// Its generator, as [`Subgroup::parse`](crate::Subgroup::parse) reads it.
    pub generators: String,
    /// Its order.
    pub order: u64,
    /// The size of its quotient.
    pub vertices: Count,
    /// Why no cycle of the quotient can lift to a single cycle, if parity or the generators' orders forbid it.
    pub obstruction: Option<String>,
}

/// The result of [`subgroups`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Subgroups {
    /// The unobstructed subgroups from the largest down to the trivial one, then the obstructed ones.
    pub subgroups: Vec<CyclicSubgroup>,
    /// Every class is there. In a large group that is not symmetric or alternating, they are a random sample.
    pub complete: bool,
}

/// The cyclic subgroups up to conjugacy, most promising first. Where every even relabelling is a symmetry,
/// conjugacy is by any relabelling, as that gives the same quotient on a board.
///
/// ```
/// use hamlift::{Board, Control, Space, subgroups};
///
/// let list = subgroups(&Space::board(Board::PAPER)?, &mut Control::new())?.subgroups;
/// assert_eq!(list[0].order, 15);
/// assert!(list.iter().any(|k| k.order == 30 && k.obstruction.is_some()));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn subgroups(space: &Space, control: &mut Control) -> Result<Subgroups> {
    let (generators, complete) = cyclic_subgroups(space, control)?;
    let describe = |Cyclic { generator, obstacle }| {
        let order = generator.order();
        let vertices = space.states() / order;
        let generators = if order == 1 { "trivial".into() } else { space.describe_symmetry(&generator) };
        CyclicSubgroup {
            generators,
            order,
            obstruction: obstacle.map(|obstacle| clause(obstacle, &vertices)),
            vertices,
        }
    };
    let mut subgroups: Vec<_> = generators.into_iter().map(describe).collect();
    subgroups.sort_by_key(|k| k.obstruction.is_some());
    Ok(Subgroups { subgroups, complete })
}

fn clause(obstacle: Obstacle, vertices: &Count) -> String {
    match obstacle {
        Obstacle::Parity { is_odd: true } => format!(
            "every move changes the parity, so a word of {vertices:#} moves has an even product, but the generators of this subgroup are odd"
        ),
        Obstacle::Parity { is_odd: false } => format!(
            "every move changes the parity, so a word of {vertices:#} moves has an odd product, but this subgroup is all even"
        ),
        Obstacle::Order { single, alternating } => format!(
            "with these two directed generators, the order of a Hamiltonian cycle's voltage divides lcm({single}, {alternating})"
        ),
    }
}
