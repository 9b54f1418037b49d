//! Seeded random positions.

use hamlift_base::{Error, Result};
use hamlift_notation::Direction;
use oorandom::Rand32;

use super::{Position, Rule};

/// Far past the point where more moves mix a board any further.
const MOST_MOVES: u64 = 10_000_000;

fn below(random: &mut Rand32, bound: usize) -> usize {
    let bound = u32::try_from(bound).expect("a choice is among cells, or pairs of them");
    usize::try_from(random.rand_range(0..bound)).expect("it is below a usize")
}

impl Position {
    /// A position drawn uniformly from those that can reach this one.
    ///
    /// ```
    /// use hamlift_solve::Position;
    ///
    /// let goal = Position::solved("flat:4x4".parse()?);
    /// assert!(goal.shuffled(7).solvability(&goal)?.solvable);
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        let mut below = |bound| below(&mut random, bound);
        let (mut position, cells) = (self.clone(), self.board.cells());
        let [back, forward] = self.board.along_line();
        match Rule::of(self.board) {
            Rule::Order => {
                (0..self.blank()).for_each(|_| _ = position.slide(back));
                (0..below(cells)).for_each(|_| _ = position.slide(forward));
            }
            // The positions of a ring form one cycle.
            Rule::CyclicOrder => (0..below(cells * (cells - 1))).for_each(|_| _ = position.slide(forward)),
            Rule::Parity | Rule::OddWrap => {
                (1..cells).for_each(|cell| position.tiles.swap(cell, below(cell + 1)));
                // Swapping two fixed tiles pairs the unsolvable positions off with the solvable ones.
                if !position.reaches(self) {
                    let (one, two) = (position.cell_of(1), position.cell_of(2));
                    position.tiles.swap(one, two);
                }
            }
        }
        position
    }

    /// The position after `moves` random moves, none of which undoes the one before unless it must.
    pub fn scrambled(&self, moves: u64, seed: u64) -> Result<Self> {
        if moves > MOST_MOVES {
            return Err(Error::Limit("a scramble is limited to 10,000,000 moves".into()));
        }
        let mut random = Rand32::new(seed);
        let mut position = self.clone();
        let (mut blank, mut previous) = (self.blank(), self.blank());
        let mut choices = Vec::new();
        for _ in 0..moves {
            choices.clear();
            choices.extend(Direction::ALL.iter().filter_map(|&way| self.board.neighbour(blank, way)));
            choices.retain(|&cell| cell != previous);
            if choices.is_empty() {
                choices.push(previous);
            }
            (previous, blank) = (blank, choices[below(&mut random, choices.len())]);
            position.tiles.swap(previous, blank);
        }
        Ok(position)
    }
}
