//! What checking a piece of evidence comes to.

use hamlift_base::Error;

/// What a walk must be. On a puzzle, either begins at the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every vertex once, and back to the first.
    Cycle,
    /// Every vertex once.
    Path,
}

impl Goal {
    /// A path if `path`, and otherwise a cycle.
    pub fn path_if(path: bool) -> Self {
        if path { Self::Path } else { Self::Cycle }
    }

    /// Whether it is a path.
    pub fn is_path(self) -> bool {
        self == Self::Path
    }
}

/// What can be proved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Statement {
    /// The walk is Hamiltonian.
    Hamiltonian(Goal),
    /// The walk is not, and no repetition of it is.
    WalkFails,
    /// No walk is.
    Impossible(Goal),
    /// Moves lead between the start and a position, or none do.
    Reachable(bool),
    /// The word comes to a state, or never does.
    Visited(bool),
    /// The Hamilton compression lies between two bounds.
    Compression {
        /// The lower.
        lower: usize,
        /// The upper.
        upper: usize,
    },
}

/// A theorem. Only this crate can make one, and only by checking its evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verified(pub(crate) Statement);

impl Verified {
    /// What was proved.
    pub fn statement(self) -> Statement {
        self.0
    }
}

/// A search that left no evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unchecked {
    /// One that tried every walk.
    ExhaustiveSearch,
    /// One that listed every class of automorphisms. The lower bound beside it is proved.
    ListOfClasses,
}

/// The end of a check that ran its course.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    /// The evidence proves the claim.
    Proved(Verified),
    /// It has no fault, but rests on a search that was not repeated.
    RestsOn(Unchecked),
    /// It does not prove the claim, which may still be true.
    Rejected(Fault),
}

impl Ruling {
    /// For the evidence of hamlift's own searches, where a fault is a bug: whether it is proved.
    pub fn accepted(self) -> Result<bool, Error> {
        match self {
            Self::Proved(_) => Ok(true),
            Self::RestsOn(_) => Ok(false),
            Self::Rejected(fault) => Err(Error::Invalid(format!(
                "the evidence fails its check, which is a bug in hamlift: {fault}"
            ))),
        }
    }
}

/// Why evidence does not prove its claim.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each says what it means")]
pub enum Fault {
    #[error("the word cannot be read at its byte {at}, where {expected} is expected")]
    Unreadable { at: usize, expected: &'static str },
    #[error("the word has {moves:#} moves, and would need {needed:#}")]
    WrongLength { moves: hamlift_base::Count, needed: hamlift_base::Count },
    #[error("a move leaves the board")]
    IllegalMove,
    #[error("a state comes twice")]
    StateTwice,
    #[error("the word is too long to walk, and its text does not prove it")]
    TooLongToWalk,
    #[error("the walk does not close a cycle")]
    NotClosed,
    #[error("the walk is not shown to fail")]
    NotRefuted,
    #[error("{0} is not a vertex")]
    NoSuchVertex(u64),
    #[error("a vertex is listed twice")]
    VertexTwice,
    #[error("a vertex is missed")]
    VertexMissed,
    #[error("a step follows no edge")]
    NoEdge,
    #[error("a fixed edge is left out")]
    FixedEdgeMissed,
    #[error("the path does not have the given ends")]
    WrongEnd,
    #[error("line {line} of the refutation does not list some of the vertices, in increasing order")]
    NotACut { line: usize },
    #[error("line {line} of the refutation names an edge that is not there")]
    NoSuchEdge { line: usize },
    #[error("line {line} of the refutation rests on a rule that does not come before it")]
    NoSuchRule { line: usize },
    #[error("line {line} of the refutation does not follow from its rules, step by step")]
    DoesNotFollow { line: usize },
    #[error("the refutation does not end in the empty clause")]
    Unfinished,
    #[error("the obstruction does not apply to this space or this claim")]
    Inapplicable,
    #[error("the obstruction does not hold")]
    DoesNotHold,
    #[error("the obstruction's numbers are not those of this space")]
    WrongNumbers,
    #[error("a move is not forced")]
    NotForced,
    #[error("the faces do not make a sphere")]
    NotASphere,
    #[error("a generator is no automorphism with all its orbits of its order")]
    NotSemiregular,
    #[error("the symmetry of the cycle is not within the bounds")]
    OutOfBounds,
}

/// Why a check ended early: its evidence is at fault, or it was stopped or met a limit.
pub(crate) enum Halt {
    Fault(Fault),
    Error(Error),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) type Check<T = ()> = Result<T, Halt>;

pub(crate) fn require(holds: bool, fault: Fault) -> Check {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// The ruling of a check that passed.
pub(crate) fn proved(statement: Statement) -> Ruling {
    Ruling::Proved(Verified(statement))
}

/// A fault is a ruling too, and only the rest are errors.
pub(crate) fn rule(check: Check<Ruling>) -> hamlift_base::Result<Ruling> {
    check.or_else(|halt| match halt {
        Halt::Fault(fault) => Ok(Ruling::Rejected(fault)),
        Halt::Error(error) => Err(error),
    })
}
