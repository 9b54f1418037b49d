//! How many positions lie at each distance from a goal.

use foldhash::fast::FixedState;
use hamlift_base::{Control, Error, Result};
use hamlift_notation::{GroupReading, Space};
use hashbrown::HashMap;
use serde::Serialize;

use super::{
    Metric,
    grid::{Grid, nibble, pack},
};
use crate::{Position, Rule, byte};

/// The distances of all the positions that can reach a goal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Distances {
    /// The number of positions at each distance. The last distance is the board's "God's number".
    pub counts: Vec<u64>,
    /// The positions at that last distance, as they are read; none for a group whose points all differ.
    pub farthest: Vec<String>,
    /// The board, or the kind of Cayley graph.
    pub space: String,
    /// How the group was read, if these are a group's elements.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub group: Option<GroupReading>,
}

impl Distances {
    /// The distances of any puzzle's states from its start.
    pub fn of_space(space: &Space, control: &mut Control) -> Result<Self> {
        let about = space.about();
        let search = super::whole::Search::new(space, &space.start(), None, control)?;
        let farthest = search.farthest(space).map(|state| space.write_looks(&space.tiles(&state)));
        Ok(Self {
            counts: search.counts(),
            farthest: if space.shows_looks() { farthest.collect() } else { Vec::new() },
            space: about.space,
            group: about.group,
        })
    }
}

impl Position {
    /// The distances of all positions from this one, by breadth-first search.
    ///
    /// A board of 10 cells takes a fraction of a second, and one of 12 a raised memory limit.
    ///
    /// ```
    /// use hamlift_base::Control;
    /// use hamlift_solve::{Metric, Position};
    ///
    /// let goal = Position::solved("flat:2x3".parse()?);
    /// let distances = goal.distances(Metric::Stm, &mut Control::new())?;
    /// assert_eq!(distances.counts.len() - 1, 21);
    /// assert_eq!(distances.farthest[0], "4 5 0/1 2 3");
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn distances(&self, metric: Metric, control: &mut Control) -> Result<Distances> {
        let board = self.board();
        metric.check(board)?;
        let cells = u64::try_from(board.cells()).expect("a board is small");
        let total = match Rule::of(board) {
            Rule::Order => cells,
            Rule::CyclicOrder => cells * (cells - 1),
            _ if cells > 12 => {
                return Err(Error::Limit(format!(
                    "{board} has too many positions to list: distances are limited to boards of 12 cells"
                )));
            }
            Rule::Parity => (3..=cells).product(),
            Rule::OddWrap => (2..=cells).product(),
        };
        // Three levels hold up to half of the positions, at about 32 bytes each.
        control.reserve(total * 16, || format!("Listing the positions of {board}"))?;

        let grid = Grid::new(board, metric);
        // The blank's cell by position. The neighbours of a level lie in it, before it or after it.
        let [mut before, mut level, mut after] =
            [(); 3].map(|()| HashMap::<u64, usize, FixedState>::default());
        level.insert(pack(self.tiles().iter().map(|&tile| tile.into())), self.blank());
        let (mut counts, mut done) = (Vec::new(), 0);
        while !level.is_empty() {
            let earlier = done;
            for (&tiles, &blank) in &level {
                for slide in grid.stances(blank).flat_map(|stance| grid.slides(stance)) {
                    let next = slide.apply(tiles);
                    if !before.contains_key(&next) && !level.contains_key(&next) {
                        after.insert(next, slide.after.blank());
                    }
                }
                done += 1;
                control.tick("counting positions", done, total)?;
            }
            counts.push(done - earlier);
            before.clear();
            (before, level, after) = (level, after, before);
        }
        // Reversed, the nibbles sort as the rows read.
        let reversed = |&tiles: &u64| pack((0..16).rev().map(|cell| nibble(tiles, cell)));
        let mut last: Vec<u64> = before.keys().map(reversed).collect();
        last.sort_unstable();
        let unpack =
            |tiles| (0..board.cells()).map(|cell| byte(nibble(tiles, 15 - cell))).collect::<Vec<_>>();
        let farthest = last
            .into_iter()
            .map(|tiles| Ok(Self::new(board, unpack(tiles))?.to_string()))
            .collect::<Result<_>>()?;
        Ok(Distances { counts, farthest, space: board.to_string(), group: None })
    }
}
