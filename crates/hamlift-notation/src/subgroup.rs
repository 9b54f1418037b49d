//! The subgroup K that a space is divided by, with its text.

use std::ops::Deref;

use hamlift_base::{Control, Count, Error, Result};
use hamlift_group::{BoardGroup, BoardSymmetry, Symmetries};
use hamlift_kernel::Perm;

use crate::{Notation, Space, Symmetry};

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
pub struct Subgroup {
    symmetries: Symmetries,
    /// The group itself, if it has automorphisms of a board that may rename the moves. The symmetries are then trivial.
    renaming: Option<BoardGroup>,
}

impl Subgroup {
    /// The group that some symmetries of `space` generate.
    pub fn generated(space: &Space, generators: Vec<Symmetry>, control: &mut Control) -> Result<Self> {
        Symmetries::new(space, generators, control).map(Self::from)
    }

    /// The group of the identity alone, whose quotient is the whole graph.
    pub fn trivial(space: &Space) -> Self {
        Symmetries::trivial(space).into()
    }

    pub(crate) fn of_board(space: &Space, group: BoardGroup) -> Self {
        Self { renaming: Some(group), ..Self::trivial(space) }
    }

    /// The group, if it was given with permutations of a board's cells.
    #[doc(hidden)]
    pub fn renaming(&self) -> Option<&BoardGroup> {
        self.renaming.as_ref()
    }

    /// The group, unless it may rename the moves: a walk in its quotient is then no word.
    #[doc(hidden)]
    pub fn keeping_names(&self) -> Result<&Symmetries> {
        let refusal = || Error::Invalid("only find can divide by a subgroup that is written with “@”".into());
        self.renaming.is_none().then_some(&self.symmetries).ok_or_else(refusal)
    }

    /// |K|.
    pub fn order(&self) -> Count {
        self.renaming.as_ref().map_or_else(|| self.symmetries.order(), |group| group.order().into())
    }

    /// The number of orbits on the states of `space`.
    pub fn index(&self, space: &Space) -> Count {
        space.states() / self.order()
    }

    /// The generators as [`parse`](Self::parse) reads them.
    pub fn describe(&self, space: &Space) -> String {
        let moving = |k: &BoardSymmetry| {
            let tiles = Perm(k.labels[1..].iter().map(|label| label - 1).collect());
            format!("{} @ {}", tiles.cycle_notation(1), k.cells.cycle_notation(1))
        };
        let generators: Vec<String> = match &self.renaming {
            Some(group) => group.generators().iter().map(moving).collect(),
            None => self.generators().iter().map(|generator| space.describe_symmetry(generator)).collect(),
        };
        if generators.is_empty() { "trivial".into() } else { generators.join("; ") }
    }
}

impl From<Symmetries> for Subgroup {
    fn from(symmetries: Symmetries) -> Self {
        Self { symmetries, renaming: None }
    }
}

impl Deref for Subgroup {
    type Target = Symmetries;

    fn deref(&self) -> &Symmetries {
        &self.symmetries
    }
}
