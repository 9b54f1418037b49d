//! States as people write them, and the two questions about a word: where is it after so many moves, and when is it
//! here?

use std::fmt;

use hamlift_kernel::{Multiplier, Perm, Point, point};
use hamlift_notation::Notation;
use serde::Serialize;

use crate::{Control, Count, Error, Location, Outcome, Position, Result, Route, Space, Word};

/// An arrangement of a space's pieces, whether or not moves lead to it from the start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Arrangement {
    /// A position such as `1 2 3/4 5 0`, a cube's facelets, or a permutation in cycles.
    pub state: String,
    /// As [`Space::tiles`] gives them.
    pub tiles: Vec<Point>,
    /// As [`Space::describe`] writes it, if it can be reached.
    pub label: Option<String>,
}

impl Arrangement {
    /// Reads a position or the paper's (σ, x, y) on a board, a permutation in a group, and on a cube its facelets too.
    pub fn parse(space: &Space, text: &str) -> Result<Self> {
        Ok(Self::read(space, text)?.0)
    }

    /// The same, with a sentence if the text was not taken just as it stands.
    pub(crate) fn read(space: &Space, text: &str) -> Result<(Self, Option<String>)> {
        if let Some(painted) = space.read_facelets(text).transpose()? {
            return Ok((Self::of_tiles(space, painted.stickers), painted.note));
        }
        let tiles = match space.shape() {
            _ if !space.shows_looks() => space.read_permutation(text)?,
            Some(board) if has_usual_tiles(space) => match space.read_triple(text) {
                Some(tiles) => tiles?,
                None => Position::parse(text, Some(board))?.tiles().iter().map(|&tile| tile.into()).collect(),
            },
            _ => space.read_looks(text)?,
        };
        Ok((Self::of_tiles(space, tiles), None))
    }

    /// Where a scramble leads from the start.
    pub fn after(space: &Space, scramble: &Word, control: &mut Control) -> Result<Self> {
        match Multiplier::new(space, scramble).prefix(scramble.moves(), control)? {
            Ok(state) => Ok(Self::of_tiles(space, space.tiles(&state))),
            Err(legal) => {
                let hint = match space.alphabet().mover() {
                    crate::Mover::Blank => {
                        "If its letters name the way the tile moves, set letters to tile (--letters tile)"
                    }
                    crate::Mover::Tile => "If its letters name the way the blank moves, set letters to blank",
                };
                Err(Error::Invalid(format!(
                    "move {:#} of the scramble takes the blank off the board. {hint}",
                    legal + 1
                )))
            }
        }
    }

    /// Where a word is after its first `moves` moves, or `None` if one of them is illegal.
    pub fn on(route: &Route, moves: &Count, control: &mut Control) -> Result<Option<Self>> {
        let space = route.space();
        Ok(route.state(moves, control)?.map(|state| Self::of_tiles(space, space.tiles(&state))))
    }

    fn of_tiles(space: &Space, tiles: Vec<Point>) -> Self {
        let state = if space.shows_looks() {
            space.write_looks(&tiles)
        } else if let Some(facelets) = space.facelets(&tiles) {
            facelets
        } else {
            let images = Perm(tiles.iter().map(|image| image - point(space.first_point())).collect());
            if images.is_identity() { "()".into() } else { images.cycle_notation(space.first_point()) }
        };
        Self { state, label: space.state_of(&tiles).map(|state| space.describe(&state)), tiles }
    }
}

/// Whether a board's tiles are 1, 2, 3, …, as the solver's reader of positions takes them.
fn has_usual_tiles(space: &Space) -> bool {
    (0..point(space.tile_points())).all(|piece| space.looks().of(piece) == piece + 1)
}

/// The result of [`state_at`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StateAt {
    /// The number of moves made.
    pub at: Count,
    /// Where they lead.
    #[serde(flatten)]
    pub arrangement: Arrangement,
}

/// The state after the first `at` moves of a word. It is an error if the word has fewer, or one of them is illegal.
pub fn state_at(route: &Route, at: &Count, control: &mut Control) -> Result<StateAt> {
    let illegal = || Error::Invalid(format!("move {:#} takes the blank off the board", route.legal() + 1));
    Ok(StateAt { arrangement: Arrangement::on(route, at, control)?.ok_or_else(illegal)?, at: at.clone() })
}

/// The result of [`locate`]. Its `Display` says it in sentences.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Located {
    /// When the word is there.
    #[serde(flatten)]
    pub location: Location,
    /// What was looked for.
    #[serde(flatten)]
    pub arrangement: Arrangement,
    /// The moves that follow, if they were asked for and the word is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub next: Option<String>,
    /// The same, in sentences.
    pub summary: String,
}

impl Located {
    /// The most moves that [`next`](Self::next) may have.
    const MAX_NEXT: u32 = 1_000_000;

    /// With the next `count` moves of the route, or all the rest if they are fewer.
    pub fn with_next(self, route: &Route, count: u32) -> Result<Self> {
        if count > Self::MAX_NEXT {
            return Err(Error::Limit("the next moves are limited to 1,000,000; expand writes more".into()));
        }
        let Some(at) = &self.location.at else { return Ok(self) };
        let letters: Vec<_> = route.word().letters_after(at).take(count as usize).collect();
        let next = route.space().alphabet().spell(&letters);
        let summary = match letters.len() {
            0 => self.summary,
            _ => format!("{}\nNext: {next}", self.summary),
        };
        Ok(Self { next: Some(next), summary, ..self })
    }
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

/// After how many moves a word first reaches `arrangement`, and how many more then lead back to the start.
///
/// ```
/// use hamlift::{Arrangement, Control, Word, Route, Space, locate};
///
/// let (space, control) = (Space::board("flat:2x2".parse()?)?, &mut Control::new());
/// let word = Word::parse("(LURD)^3", space.alphabet())?;
/// let found = locate(&Route::new(&space, &word, control)?, Arrangement::parse(&space, "0 2/1 3")?, control)?;
/// assert_eq!((found.location.at, found.location.remaining), (Some(2.into()), Some(10.into())));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn locate(route: &Route, arrangement: Arrangement, control: &mut Control) -> Result<Located> {
    let space = route.space();
    let Some(state) = space.state_of(&arrangement.tiles) else {
        let summary = match space.shows_looks() {
            true => {
                let start = Arrangement::of_tiles(space, space.tiles(&space.start())).state;
                format!("No moves lead to this position from the start, which is {start}.")
            }
            false => "This permutation is not in the group.".into(),
        };
        let unreachable = space.decide_reach(&space.position_of(&arrangement.tiles).unwrap_or_default());
        return Ok(Located {
            location: Location::nowhere(unreachable.into()),
            arrangement,
            next: None,
            summary,
        });
    };
    let location = route.locate(&state, control)?;
    let moves = |count: &Count| format!("{count:#} move{}", if *count == 1.into() { "" } else { "s" });
    let summary = match (&location.at, &location.remaining) {
        (Some(at), _) if at.is_zero() => "This is the start, where the word is after 0 moves.".into(),
        (Some(at), None) => format!("The word is here after {}.", moves(at)),
        (Some(at), Some(more)) => {
            format!("The word is here after {}, and back at the start after {more:#} more.", moves(at))
        }
        (None, _) if location.outcome == Outcome::No => "The word is never here.".into(),
        (None, _) => {
            "Undecided: the word is too long to walk, and its text does not say where it goes.".into()
        }
    };
    Ok(Located { location, arrangement, next: None, summary })
}
