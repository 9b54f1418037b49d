//! Finding a Hamiltonian cycle or path in a space, by one quotient or by a tower of them.

mod auto;
mod by_tower;
mod lifting;
mod trial;
mod whole;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use self::{trial::Trial, whole::find_path_to};
use crate::{Answer, Control, Error, Result, Space, Subgroup};

/// How [`find`] goes about it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FindMethod {
    /// One repeated word if a small quotient gives it, then the tower, and last a large quotient.
    #[default]
    Auto,
    /// One short word, repeated. Time and memory are close to linear in the size of its quotient.
    Quotient,
    /// A nested word, with one definition for each piece that is watched. It builds only one small quotient.
    Tower,
}

impl FromStr for FindMethod {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "quotient" => Ok(Self::Quotient),
            "tower" => Ok(Self::Tower),
            _ => {
                Err(Error::Invalid(format!("“{name:.40}” is no method of find. Use auto, quotient or tower")))
            }
        }
    }
}

/// What to [`find`]. The default is a cycle, with seed 0 and the method chosen automatically.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct FindOptions<'a> {
    /// The one subgroup to divide by. If no cycle of its quotient lifts to one cycle, the lift is spliced.
    pub subgroup: Option<&'a Subgroup>,
    /// A Hamiltonian path from the start will do.
    pub path: bool,
    /// One seed gives one answer, on every platform.
    pub seed: u64,
    /// [`Auto`](FindMethod::Auto) keeps to the quotient if there is a `subgroup`, and to the tower with `shorten`.
    pub method: FindMethod,
    /// How many more towers to build, each with more care, for the shortest text. Their
    /// [`Progress`](crate::Progress) says `shortening`, and stopping then gives the best so far.
    pub shorten: u32,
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

    /// Sets the method.
    #[must_use]
    pub fn method(self, method: FindMethod) -> Self {
        Self { method, ..self }
    }

    /// Sets how many more towers are built for a shorter text.
    #[must_use]
    pub fn shorten(self, shorten: u32) -> Self {
        Self { shorten, ..self }
    }

    /// The method that the other options leave.
    fn settled_method(&self) -> Result<FindMethod> {
        let refuse = |why: &str| Err(Error::Invalid(why.into()));
        match (self.method, self.subgroup.is_some(), self.shorten > 0) {
            (FindMethod::Tower, true, _) | (FindMethod::Auto, true, true) => {
                refuse("the tower divides by its own chain of stabilisers, and takes no subgroup")
            }
            (FindMethod::Quotient, _, true) => refuse("only the tower's text can be shortened"),
            (FindMethod::Auto, true, false) => Ok(FindMethod::Quotient),
            (FindMethod::Auto, false, true) => Ok(FindMethod::Tower),
            (method, ..) => Ok(method),
        }
    }
}

/// Finds a Hamiltonian cycle, proves that there is none, or gives up and says what it tried. Being stopped
/// through `control` is giving up, not an error.
///
/// ```
/// use hamlift::{Control, FindMethod, FindOptions, Space, Status, find};
///
/// let space = Space::board("cylinder:2x4".parse()?)?;
/// let answer = find(&space, &FindOptions::default(), &mut Control::new())?;
/// assert_eq!(answer.status, Status::Found);
/// assert_eq!((answer.word.unwrap().len(), answer.repeat), (720, Some(28)));
///
/// let fifteen = Space::board("flat:4x4".parse()?)?;
/// let answer = find(&fifteen, &FindOptions::default().method(FindMethod::Tower), &mut Control::new())?;
/// assert!(answer.word.unwrap().len() < 2_000);
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn find(space: &Space, options: &FindOptions, control: &mut Control) -> Result<Answer> {
    match options.settled_method()? {
        FindMethod::Quotient => lifting::find(space, options, control),
        FindMethod::Tower => by_tower::find(space, options, control),
        FindMethod::Auto => auto::find(space, options, control),
    }
}
