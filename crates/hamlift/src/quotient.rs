//! The quotient K\X of a space by a subgroup.

use std::ops::Deref;

use crate::{Control, Result, Space, Subgroup};

/// The graph of the orbits of K. It may have loops, half-edges and parallel edges, so a walk in it is a
/// sequence of letters. Vertices are numbered breadth first from 0, the orbit of the start.
///
/// ```
/// use hamlift::{Board, Control, Quotient, Space, Subgroup};
///
/// let space = Space::board(Board::PAPER)?;
/// let quotient = Quotient::new(&space, &Subgroup::parse(&space, "K0")?, &mut Control::new())?;
/// assert_eq!(quotient.vertices(), 24);
/// # Ok::<(), hamlift::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Quotient {
    space: Space,
    subgroup: Subgroup,
    graph: hamlift_method::Quotient,
}

impl Quotient {
    /// Builds the quotient, in time and memory proportional to its size.
    pub fn new(space: &Space, subgroup: &Subgroup, control: &mut Control) -> Result<Self> {
        let graph = hamlift_method::Quotient::new(space.puzzle(), subgroup.keeping_names()?, control)?;
        Ok(Self { space: space.clone(), subgroup: subgroup.clone(), graph })
    }

    /// The space that was divided.
    pub fn space(&self) -> &Space {
        &self.space
    }

    /// The subgroup that it was divided by.
    pub fn subgroup(&self) -> &Subgroup {
        &self.subgroup
    }
}

/// Its vertices, edges and voltages.
impl Deref for Quotient {
    type Target = hamlift_method::Quotient;

    fn deref(&self) -> &Self::Target {
        &self.graph
    }
}
