//! What checking a piece of evidence comes to.

/// Evidence in which no fault was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Support {
    /// It proves the claim.
    Proved,
    /// It rests on this search, which was not repeated.
    RestsOn(&'static str),
}

/// Or else what is wrong with the evidence, as a clause.
pub(crate) type Checked<T> = Result<T, String>;

pub(crate) fn require(holds: bool, fault: &str) -> Checked<()> {
    if holds { Ok(()) } else { Err(fault.into()) }
}
