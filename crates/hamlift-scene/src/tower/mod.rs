//! A nested word as bands, one for each line, each made of pieces of the band below.

mod first;
mod pieces;
mod rings;

use hamlift::{Count, Level, Route};
use hamlift_kernel::{Levels, Line};
use serde::Serialize;

pub use first::FirstLevel;
use pieces::Run;
use rings::Lifted;

/// The picture is of no use with more pieces than this, or more bands.
const MAX_PIECES: usize = 30_000;
const MAX_BANDS: usize = 300;
/// The first line is spelled out if it is no longer than this.
const MAX_SPELLED: u64 = 2000;

/// The lines of a nested word, from the first up to the word itself.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TowerFigure {
    /// There are at least two.
    pub bands: Vec<Band>,
    /// The moves of the first, unless they are very many.
    pub letters: Vec<String>,
}

/// One line.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Band {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Its length.
    pub moves: Count,
    /// What the proof saw of it, if the word is proved.
    pub level: Option<Level>,
    /// In order. They stop short where the line is illegal, and the first line has none.
    pub pieces: Vec<Piece>,
    /// The cycles that the line below lifts to, each as its number of sheets, if this line has all their states.
    /// Sheets are numbered along the first ring, then along the second, and so on.
    pub rings: Vec<usize>,
}

/// Consecutive states of a line.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Piece {
    /// The number of the first.
    pub start: Count,
    /// How many there are.
    pub states: Count,
    /// The number of the first in the line below, if they are copies of its states.
    pub first: Option<Count>,
    /// Whether they run against the line below.
    pub backwards: bool,
    /// Which copy of the line below they are on, if the word is proved.
    pub sheet: Option<usize>,
    /// The move that leaves the last, unless it goes on along the lift of the line below.
    pub splice: Option<String>,
}

/// The lines that are drawn.
struct Lines<'a> {
    route: &'a Route<'a>,
    lines: &'a [Line],
    /// If it proves the whole word, by these very lines.
    proof: Option<&'a Levels>,
    /// One for each line, or none.
    levels: Vec<Level>,
}

impl<'a> Lines<'a> {
    fn new(route: &'a Route<'a>) -> Option<Self> {
        let (proof, levels) = (route.nested()?, route.levels());
        Some(if proof.distinct() == route.word().moves() && levels.len() > 1 {
            Self { route, lines: proof.proved_lines(), proof: Some(proof), levels }
        } else {
            Self { route, lines: proof.tower().lines(), proof: None, levels: Vec::new() }
        })
    }

    /// The name of the move of a line that comes after `moves` others.
    fn letter(&self, level: usize, moves: &Count) -> String {
        let letter = self.route.word().letters_of(self.lines[level].part, moves).next();
        self.route.space().alphabet().name(letter.expect("the line has this move")).into()
    }

    fn band(&self, level: usize) -> Option<Band> {
        let line = &self.lines[level];
        let runs = if level == 0 { Vec::new() } else { self.runs(level) };
        if runs.len() > MAX_PIECES {
            return None;
        }
        let lifted = Lifted::new(self, level, &runs);
        let piece = |(run, next): (&Run, &Run)| {
            let is_splice = run.ends_in_a_move && !lifted.goes_on(run, next);
            Piece {
                start: run.start.clone(),
                states: run.states.clone(),
                first: run.copy.as_ref().map(|copy| copy.first.clone()),
                backwards: run.copy.as_ref().is_some_and(|copy| copy.backwards),
                sheet: run.copy.as_ref().and_then(|copy| lifted.number(copy)),
                splice: is_splice.then(|| self.letter(level, &(&run.start + &run.states - 1))),
            }
        };
        Some(Band {
            name: line.name.clone(),
            moves: self.route.word().len(line.part).clone(),
            level: self.levels.get(level).cloned(),
            pieces: runs.iter().zip(runs.iter().cycle().skip(1)).map(piece).collect(),
            rings: lifted.rings,
        })
    }
}

impl TowerFigure {
    /// The bands of a word that uses a name, unless it is too intricate to draw.
    pub fn new(route: &Route) -> Option<Self> {
        let lines = Lines::new(route).filter(|lines| lines.lines.len() <= MAX_BANDS)?;
        let bands: Vec<Band> =
            (0..lines.lines.len()).map(|level| lines.band(level)).collect::<Option<_>>()?;
        let spelled = bands[0].moves.to_u64().filter(|&moves| moves <= MAX_SPELLED).unwrap_or_default();
        let letters = (0..spelled).map(|moves| lines.letter(0, &moves.into())).collect();
        let pieces: usize = bands.iter().map(|band| band.pieces.len()).sum();
        (pieces <= MAX_PIECES).then_some(Self { bands, letters })
    }
}
