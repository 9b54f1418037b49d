//! States as people write them, and the two questions about a word: where is it after so many moves, and when is it
//! here?

use std::fmt;

use hamlift_notation::Multiplier;
use serde::Serialize;

use crate::{Control, Count, Error, Location, NestedWord, Outcome, Position, Result, Route, Space};

/// An arrangement of a space's pieces, whether or not moves lead to it from the start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Arrangement {
    /// A position such as `1 2 3/4 5 0`, or a permutation in cycles.
    pub state: String,
    /// As [`Space::tiles`] gives them.
    pub tiles: Vec<u8>,
    /// As [`Space::describe`] writes it, if it can be reached.
    pub label: Option<String>,
}

impl Arrangement {
    /// Reads a position or the paper's (σ, x, y) on a board, and a permutation in a group.
    pub fn parse(space: &Space, text: &str) -> Result<Self> {
        let tiles = match space.shape() {
            None => space.read_permutation(text)?,
            Some(board) => match space.read_triple(text) {
                Some(tiles) => tiles?,
                None => Position::parse(text, Some(board))?.tiles().to_vec(),
            },
        };
        Ok(Self::of_tiles(space, tiles))
    }

    /// Where a scramble leads from the start.
    pub fn after(space: &Space, scramble: &NestedWord, control: &mut Control) -> Result<Self> {
        match Multiplier::new(space, scramble).prefix(scramble.moves(), 0, control)? {
            Ok(state) => Ok(Self::of_tiles(space, space.tiles(&state))),
            Err(legal) => Err(Error::Invalid(format!(
                "move {:#} of the scramble takes the blank off the board",
                legal + 1
            ))),
        }
    }

    /// Where a word is after its first `moves` moves, or `None` if one of them is illegal.
    pub fn on(route: &Route, moves: &Count, control: &mut Control) -> Result<Option<Self>> {
        let space = route.space();
        Ok(route.state(moves, control)?.map(|state| Self::of_tiles(space, space.tiles(&state))))
    }

    fn of_tiles(space: &Space, tiles: Vec<u8>) -> Self {
        let state = match space.shape() {
            Some(board) => Position::new(board, tiles.clone()).expect("each tile is there once").to_string(),
            None => {
                let origin = u8::try_from(space.first_point()).expect("it is 0 or 1");
                let images = hamlift_group::Perm(tiles.iter().map(|image| image - origin).collect());
                if images.is_identity() { "()".into() } else { images.cycle_notation(origin.into()) }
            }
        };
        Self { state, label: space.state_of(&tiles).map(|state| space.describe(&state)), tiles }
    }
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
    /// The same, in sentences.
    pub summary: String,
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)
    }
}

/// After how many moves a word first reaches `arrangement`, and how many more then lead back to the start.
///
/// ```
/// use hamlift::{Arrangement, Control, NestedWord, Route, Space, locate};
///
/// let (space, control) = (Space::board("flat:2x2".parse()?)?, &mut Control::new());
/// let word = NestedWord::parse("(RDLU)^3", space.alphabet())?;
/// let found = locate(&Route::new(&space, &word, control)?, Arrangement::parse(&space, "1 3/2 0")?, control)?;
/// assert_eq!((found.location.at, found.location.remaining), (Some(2.into()), Some(10.into())));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn locate(route: &Route, arrangement: Arrangement, control: &mut Control) -> Result<Located> {
    let space = route.space();
    let Some(state) = space.state_of(&arrangement.tiles) else {
        let summary = match space.shape() {
            Some(_) => {
                let start = Arrangement::of_tiles(space, space.tiles(&space.start())).state;
                format!("No moves lead to this position from the start, which is {start}.")
            }
            None => "This permutation is not in the group.".into(),
        };
        return Ok(Located { location: Location::NOWHERE, arrangement, summary });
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
    Ok(Located { location, arrangement, summary })
}
