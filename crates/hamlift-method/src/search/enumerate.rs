//! Lists the Hamiltonian cycles of a quotient.

use hamlift_base::{Control, Error, Result};
use hamlift_kernel::Letter;

use super::Backtrack;
use crate::Quotient;

/// How many words [`enumerate`] found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]

pub struct Enumeration {
    /// The closed words from the start's orbit that visit every orbit once. An undirected cycle counts twice.
    pub words: u64,
    /// The search ran to its end. If it was stopped, `words` is a lower bound.
    pub complete: bool,
}

/// Hands every Hamiltonian cycle of `quotient` to `each` as it is found. Like the progress callback,
/// `each` may stop the search, by returning `false`. The time is exponential in the worst case.
pub fn enumerate(
    quotient: &Quotient,
    control: &mut Control,
    mut each: impl FnMut(&[Letter]) -> bool,
) -> Result<Enumeration> {
    let (mut search, mut words) = (Backtrack::new(quotient, &[], control)?, 0);
    loop {
        match search.next_cycle(control) {
            Ok(Some(word)) => {
                words += 1;
                if !each(word) {
                    return Ok(Enumeration { words, complete: false });
                }
            }
            Ok(None) => return Ok(Enumeration { words, complete: true }),
            Err(Error::Stopped) => return Ok(Enumeration { words, complete: false }),
            Err(error) => return Err(error),
        }
    }
}
