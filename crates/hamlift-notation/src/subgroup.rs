//! The subgroup K that a space is divided by, with its text.

use std::ops::Deref;

use hamlift_base::{Control, Result};
use hamlift_group::Symmetries;

use crate::{Space, Symmetry};

/// A group of symmetries of one [`Space`]. It acts freely, so every orbit has |K| states.
///
/// ```
/// use hamlift_notation::{Board, Space, Subgroup};
///
/// let space = Space::board(Board::PAPER)?;
/// let k = Subgroup::parse(&space, "((1,2,3,4,5),0,0); (id,0,1)")?;
/// assert_eq!(k.order().to_u64(), Some(15));
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Subgroup(Symmetries);

impl Subgroup {
    /// The group that some symmetries of `space` generate.
    pub fn generated(space: &Space, generators: Vec<Symmetry>, control: &mut Control) -> Result<Self> {
        Symmetries::new(space, generators, control).map(Self)
    }

    /// The group of the identity alone, whose quotient is the whole graph.
    pub fn trivial(space: &Space) -> Self {
        Self(Symmetries::trivial(space))
    }

    /// The generators as [`parse`](Self::parse) reads them.
    pub fn describe(&self, space: &Space) -> String {
        let generators: Vec<String> =
            self.generators().iter().map(|generator| space.describe_symmetry(generator)).collect();
        if generators.is_empty() { "trivial".into() } else { generators.join("; ") }
    }
}

impl From<Symmetries> for Subgroup {
    fn from(symmetries: Symmetries) -> Self {
        Self(symmetries)
    }
}

impl Deref for Subgroup {
    type Target = Symmetries;

    fn deref(&self) -> &Symmetries {
        &self.0
    }
}
