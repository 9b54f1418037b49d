//! Joins a cycle cover into a Hamiltonian cycle or path.

use hamlift_method::{Arc, obstruction};
use hamlift_notation::compact;
use serde::Serialize;

use crate::{Answer, Control, Cover, Error, Goal, Result};

/// An edge of the space.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Edge {
    /// One end, as [`Space::describe`](crate::Space::describe) writes it.
    pub from: String,
    /// The move along it.
    pub letter: String,
    /// The other end.
    pub to: String,
    /// The numbers of the two ends, as the page draws them.
    pub ranks: [u32; 2],
}

/// The result of [`splice`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Splice {
    /// The spliced word, written compactly.
    #[serde(flatten)]
    pub answer: Answer,
    /// How many cycles the cover had.
    pub cycles: u64,
    /// The number of edges taken out.
    pub exchanged: usize,
    /// The edges of the cover that the result does not use.
    pub removed: Vec<Edge>,
    /// The edges of the result that the cover does not have.
    pub added: Vec<Edge>,
}

/// Joins the cycles of `cover` into a Hamiltonian cycle, by exchanges along alternating cycles, or with
/// `path` into a Hamiltonian path, as Theorem 1 does. It holds the whole graph in memory.
///
/// If one alternating cycle of a few edges joins everything, the shortest is taken.
///
/// ```
/// use hamlift::{Board, Control, Cover, Space, Word, splice};
///
/// let (space, control) = (Space::board(Board::PAPER)?, &mut Control::new());
/// let word = Word::parse("VLVRVLVRVRVL VLVRVLVRVRVR", space.alphabet())?;
/// let spliced = splice(&Cover::of_word(&space, &word, None, control)?, false, control)?;
/// assert_eq!((spliced.cycles, spliced.exchanged), (2, 8));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn splice(cover: &Cover, path: bool, control: &mut Control) -> Result<Splice> {
    let space = cover.space();
    let cycles = cover.subgroup().order() / cover.times();
    let cycles = cycles.to_u64().filter(|&cycles| cycles <= 1 << 30).ok_or_else(|| {
        Error::Limit(format!("a cover of {cycles:#} cycles is past the limit of 2³⁰ states for a splice"))
    })?;
    let unspliced = |answer| Splice { answer, cycles, exchanged: 0, removed: vec![], added: vec![] };
    let gave_up = |reason: &str| unspliced(Answer::gave_up(space, reason.into()));
    if let Some(obstruction) = obstruction(space, Goal::path_if(path), control)? {
        return Ok(unspliced(Answer::none(space, obstruction, path, control)?));
    }
    match attempt(cover, cycles, path, control) {
        Ok(Some(splice)) => Ok(splice),
        Ok(None) => Ok(gave_up("no exchanges were found that join all the cycles, though some may exist")),
        Err(Error::Stopped) => Ok(gave_up("the splicing was stopped before its end")),
        Err(error) => Err(error),
    }
}

fn attempt(cover: &Cover, cycles: u64, path: bool, control: &mut Control) -> Result<Option<Splice>> {
    let space = cover.space();
    let Some(spliced) = hamlift_method::splice(cover, Goal::path_if(path), control)? else { return Ok(None) };
    let edge = |Arc { ends: [from, to], ranks, letter }: &Arc| Edge {
        from: space.describe(from),
        letter: space.alphabet().name(*letter).into(),
        to: space.describe(to),
        ranks: *ranks,
    };
    let [removed, added]: [Vec<Edge>; 2] =
        [&spliced.removed, &spliced.added].map(|arcs| arcs.iter().map(edge).collect());
    let text = compact::spell(space.alphabet(), &spliced.letters, &[cover.period().len()]);
    let answer = Answer { spliced: cycles > 1, ..Answer::checked(space, text, 1, path, control)? };
    Ok(Some(Splice { answer, cycles, exchanged: removed.len(), removed, added }))
}
