//! Scrambles: seeded random ones, and those that people write.

use hamlift_base::{Error, Result};
use hamlift_notation::{Alphabet, Board, Direction, Mover, Word};
use oorandom::Rand32;

use super::{Position, Rule};

/// Far past the point where more moves mix a board any further.
const MOST_MOVES: u64 = 10_000_000;

fn below(random: &mut Rand32, bound: usize) -> usize {
    let bound = u32::try_from(bound).expect("a choice is among cells, or pairs of them");
    usize::try_from(random.rand_range(0..bound)).expect("it is below a usize")
}

fn check_length(moves: u64) -> Result<()> {
    if moves > MOST_MOVES {
        return Err(Error::Limit("a scramble is limited to 10,000,000 moves".into()));
    }
    Ok(())
}

impl Position {
    /// Whether a text that is no position is meant for moves: it is a word, or it starts as one.
    pub fn is_scramble(text: &str) -> bool {
        let is_move = |c: char| "LRUDV".contains(c);
        let start: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).take(3).collect();
        let has_move_first = text.chars().find(|c| c.is_alphanumeric()).is_some_and(is_move);
        let word = || Word::parse(text, &Alphabet::board(Board::PAPER, Mover::Blank));
        (has_move_first && start.into_iter().all(is_move)) || word().is_ok_and(|word| !word.is_empty())
    }

    /// The position after the moves of `scramble`, which is in the notation of words.
    ///
    /// ```
    /// use hamlift_notation::Mover;
    /// use hamlift_solve::Position;
    ///
    /// let goal = Position::solved("flat:3x3".parse()?);
    /// assert_eq!(goal.after("D2 R", Mover::Tile)?.to_string(), "1 0 2/4 5 3/7 8 6");
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn after(&self, scramble: &str, letters: Mover) -> Result<Self> {
        let walk = |letters| -> Result<_> {
            let word = Word::parse(scramble, &Alphabet::board(self.board, letters))?;
            check_length(word.moves().at_most(u64::MAX))?;
            Ok(self.walked(&word))
        };
        walk(letters)?.or_else(|legal| {
            let (other, name) = match letters {
                Mover::Blank => (Mover::Tile, "tile"),
                Mover::Tile => (Mover::Blank, "blank"),
            };
            let advice = match walk(other)? {
                Ok(_) => format!(". Its letters may name the way the {name} moves, as with --letters {name}"),
                Err(_) => String::new(),
            };
            Err(Error::Invalid(format!(
                "move {} of the scramble takes the blank off the board{advice}",
                legal + 1
            )))
        })
    }

    /// The position at the end of `word`, or else how many of its moves are legal.
    fn walked(&self, word: &Word) -> std::result::Result<Self, usize> {
        let (mut position, mut blank) = (self.clone(), self.blank());
        for (made, letter) in word.letters().enumerate() {
            // The letter after the four directions is V.
            let across = if blank < self.board.cols() { Direction::Down } else { Direction::Up };
            let way = Direction::ALL.get(letter.index()).copied().unwrap_or(across);
            let to = self.board.neighbour(blank, way).ok_or(made)?;
            position.tiles.swap(blank, to);
            blank = to;
        }
        Ok(position)
    }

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
        check_length(moves)?;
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
