//! Finding a Hamiltonian cycle or path in a space.

mod attempt;
mod lifting;

use crate::{Answer, Control, Result, Space, Subgroup};

/// What to [`find`]. The default is a cycle, with seed 0 and K chosen automatically.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct FindOptions<'a> {
    /// The one subgroup to divide by. If no cycle of its quotient lifts to one cycle, the lift is spliced.
    pub subgroup: Option<&'a Subgroup>,
    /// A Hamiltonian path from the start will do.
    pub path: bool,
    /// One seed gives one answer, on every platform.
    pub seed: u64,
}

impl<'a> FindOptions<'a> {
    /// Sets the subgroup.
    #[must_use]
    pub fn subgroup(self, subgroup: Option<&'a Subgroup>) -> Self {
        Self { subgroup, ..self }
    }

    /// Sets whether a path is wanted.
    #[must_use]
    pub fn path(self, path: bool) -> Self {
        Self { path, ..self }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// Finds a Hamiltonian cycle as a short word repeated, proves that there is none, or gives up and says what
/// it tried. Time and memory are close to linear in the size of the quotient. Being stopped through
/// `control` is giving up, not an error.
///
/// ```
/// use hamlift::{Control, FindOptions, Space, Status, find};
///
/// let space = Space::board("cylinder:2x4".parse()?)?;
/// let answer = find(&space, &FindOptions::default(), &mut Control::new())?;
/// assert_eq!(answer.status, Status::Found);
/// assert_eq!((answer.word.unwrap().len(), answer.repeat), (720, Some(28)));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    lifting::find(space, options, control)
}
