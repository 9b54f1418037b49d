//! The subgroup K that a space is divided by.

use std::sync::Arc;

use hamlift_base::{Control, Count, Result};
use hamlift_group::{Chain, Perm};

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
pub struct Subgroup {
    generators: Vec<Symmetry>,
    chain: Arc<Chain>,
}

impl Subgroup {
    /// The group that some symmetries of `space` generate. With none, it is the trivial group.
    pub fn generated(space: &Space, generators: Vec<Symmetry>) -> Self {
        Self::generated_with(space, generators, &mut Control::new()).expect("nothing stops it")
    }

    /// As [`generated`](Self::generated), for a group so large that finding its order may have to be stopped.
    pub fn generated_with(
        space: &Space,
        mut generators: Vec<Symmetry>,
        control: &mut Control,
    ) -> Result<Self> {
        generators.retain(|generator| !generator.0.is_identity());
        let perms: Vec<Perm> = generators.iter().map(|generator| generator.0.clone()).collect();
        Ok(Self { chain: Arc::new(Chain::new_with(space.degree(), &perms, control)?), generators })
    }

    /// Every symmetry of the space. Its quotient is the base graph.
    #[doc(hidden)]
    pub fn whole(space: &Space) -> Self {
        Self {
            generators: space.generators().iter().cloned().map(Symmetry).collect(),
            chain: space.group().clone(),
        }
    }

    /// The generators, less any that are the identity.
    pub fn generators(&self) -> &[Symmetry] {
        &self.generators
    }

    /// |K|.
    pub fn order(&self) -> Count {
        self.chain.order()
    }

    /// Whether `symmetry` is in the group.
    pub fn contains(&self, symmetry: &Symmetry) -> bool {
        self.chain.contains(&symmetry.0)
    }

    /// The element with this sheet number, from 0 for the identity to |K| − 1.
    pub fn element(&self, sheet: u64) -> Option<Symmetry> {
        (sheet < self.order().to_u64()?).then(|| Symmetry(self.chain.unrank(sheet)))
    }

    /// The sheet number of an element.
    pub fn sheet(&self, symmetry: &Symmetry) -> Option<u64> {
        self.order().to_u64().filter(|_| self.contains(symmetry)).map(|_| self.chain.rank(&symmetry.0))
    }

    /// The number of orbits on the states of `space`.
    pub fn index(&self, space: &Space) -> Count {
        self.chain.indices().fold(space.states(), |count, orbit| count.over(orbit as u64))
    }

    /// The generators as [`parse`](Self::parse) reads them.
    pub fn describe(&self, space: &Space) -> String {
        let generators: Vec<String> =
            self.generators.iter().map(|generator| space.describe_symmetry(generator)).collect();
        if generators.is_empty() { "trivial".into() } else { generators.join("; ") }
    }

    #[doc(hidden)]
    pub fn chain(&self) -> &Chain {
        &self.chain
    }
}
