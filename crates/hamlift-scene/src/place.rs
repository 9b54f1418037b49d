//! Finds a state on a word's walk, and the shortest way from it to the start.

use hamlift::{Arrangement, Control, Count, Error, Located, Mover, Result, Route, Space, Word, locate};
use hamlift_group::Members;
use oorandom::Rand32;
use serde::Serialize;

use super::Scene;

/// A permutation of more points than this is read more easily as moves.
const MOST_POINTS_WRITTEN: usize = 20;
const SCRAMBLE_MOVES: usize = 30;

/// A move, and where it leads.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WayStep {
    /// Its letter.
    pub letter: String,
    /// The tiles, or the images, after it.
    pub tiles: Vec<u16>,
}

impl Scene {
    /// Where a state lies on the walk, repeats included. `text` is the state, or moves that lead to it.
    pub fn locate(&self, text: &str, control: &mut Control) -> Result<Located> {
        let refusal = match arrangement(&self.space, text, control) {
            Ok(arrangement) => return self.locate_arrangement(arrangement, control),
            Err(refusal) => refusal,
        };
        // Scrambles are written both ways, and one that leaves the board cannot be meant this way.
        let (mover, name) = match self.space.alphabet().mover() {
            _ if self.space.shape().is_none() => return Err(refusal),
            Mover::Blank => (Mover::Tile, "tile"),
            Mover::Tile => (Mover::Blank, "blank"),
        };
        let other = self.space.clone().with_mover(mover);
        let reached = arrangement(&other, text, control).map_err(|_| refusal)?;
        let mut located = self.locate_arrangement(reached, control)?;
        located.summary += &format!(" The scramble’s letters were read as the way the {name} moves.");
        Ok(located)
    }

    fn locate_arrangement(&self, arrangement: Arrangement, control: &mut Control) -> Result<Located> {
        let word = self.route.word();
        let Some(repeated) =
            self.summary.report.repeated.as_ref().filter(|_| self.summary.length > *word.moves())
        else {
            return locate(&self.route, arrangement, control);
        };
        let period = word.clone().window(&Count::ZERO, Some(&repeated.period))?;
        let mut played = period.repeated(&repeated.times.into())?;
        if let Some(failure) = &self.summary.failure {
            played = played.window(&Count::ZERO, Some(&failure.at))?;
        }
        locate(&Route::new(&self.space, &played, control)?, arrangement, control)
    }

    /// A shortest way from the state with these tiles to the start. It searches the whole space.
    pub fn shortest_way(&self, tiles: &[u16], control: &mut Control) -> Result<Vec<WayStep>> {
        let space = &self.space;
        let unreachable = || Error::Invalid("no moves lead from this state to the start".into());
        let mut state = space.state_of(tiles).ok_or_else(unreachable)?;
        let letters = hamlift::shortest_word(space, &state, &space.start(), control)?;
        let steps = letters.into_iter().map(|letter| {
            state = space.step(&state, letter).expect("a shortest word is legal");
            WayStep { letter: space.alphabet().name(letter).into(), tiles: space.tiles(&state) }
        });
        Ok(steps.collect())
    }

    /// A state chosen by `seed`, as [`locate`](Self::locate) reads it: uniformly, unless it is given as moves.
    pub fn random_position(&self, seed: u64) -> String {
        let (space, mut rng) = (&self.space, Rand32::new(seed));
        if !space.shows_looks() && space.degree() > MOST_POINTS_WRITTEN {
            return self.scramble(&mut rng);
        }
        let base = rng.rand_range(0..space.cells().bases().into()) as u16;
        let state = space.state(base, space.group().random(&mut rng));
        if space.shows_looks() { space.write_looks(&space.tiles(&state)) } else { space.describe(&state) }
    }

    /// Random moves in a group, none of which undoes the one before. With one involution, that is one move.
    fn scramble(&self, rng: &mut Rand32) -> String {
        let (space, mut back) = (&self.space, None);
        let names = std::iter::from_fn(|| {
            let mut onward = space.moves().to_vec();
            onward.retain(|&letter| Some(letter) != back);
            let letter = *onward.get(rng.rand_range(0..onward.len().max(1) as u32) as usize)?;
            back = space.move_back(letter);
            Some(space.alphabet().name(letter))
        });
        names.take(SCRAMBLE_MOVES).collect::<Vec<_>>().join(" ")
    }
}

/// Reads a state, or the moves that lead to it.
fn arrangement(space: &Space, text: &str, control: &mut Control) -> Result<Arrangement> {
    let as_state = match Arrangement::parse(space, text) {
        Ok(arrangement) => return Ok(arrangement),
        Err(error) => error,
    };
    if looks_like_facelets(space, text) {
        return Err(as_state);
    }
    match Word::parse_with(text, space.alphabet(), control) {
        Ok(scramble) => Arrangement::after(space, &scramble, control),
        Err(as_moves) => Err(if looks_like_moves(text) { as_moves } else { as_state }),
    }
}

/// A cube's facelets spell a scramble too. Those of a cube that is wrongly painted must not be taken for one.
fn looks_like_facelets(space: &Space, text: &str) -> bool {
    let runs = || text.split(|c: char| c.is_whitespace() || c == '/').filter(|run| !run.is_empty());
    let is_plain = runs().all(|run| run.len() >= 2 && run.bytes().all(|c| c.is_ascii_alphabetic()));
    let letters: usize = runs().map(str::len).sum();
    is_plain && space.surface().is_some_and(|surface| letters.abs_diff(surface.patches.len()) <= 3)
}

/// A position may have a letter for its blank, and moves a digit each for their powers.
fn looks_like_moves(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    letters > 0 && 2 * letters >= text.chars().filter(char::is_ascii_digit).count()
}
