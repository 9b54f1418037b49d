//! Whether one position can reach another, and why.

use hamlift_base::Result;
use hamlift_notation::Board;
use serde::Serialize;

use super::{Position, Referee};

/// What decides solvability on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Half of all positions are solvable: those with the goal's parity (Johnson and Story, 1879).
    Parity,
    /// The blank can go round a loop of odd length, so all are solvable (Wilson, 1974).
    OddWrap,
    /// In a single line, tiles keep their order.
    Order,
    /// In a single ring, tiles keep their cyclic order.
    CyclicOrder,
}

impl Rule {
    pub(crate) fn of(board: Board) -> Self {
        match (board.rows().min(board.cols()), board.wraps().contains(&true)) {
            (1, false) => Self::Order,
            (1, true) => Self::CyclicOrder,
            _ if board.has_odd_ring() => Self::OddWrap,
            _ => Self::Parity,
        }
    }
}

/// The counts behind the parity argument.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Invariants {
    /// The tiles in reading order, each with the number of smaller tiles after it.
    pub reading: Vec<(u8, usize)>,
    /// The pairs of tiles that are out of order in `reading`.
    pub inversions: usize,
    /// The blank's row, from 1 at the top.
    pub blank_row: usize,
    /// `inversions`, plus `blank_row` if the width is even. Under [`Rule::Parity`] no move changes its parity.
    pub total: usize,
    /// As `reading`, but with every second row read from right to left.
    pub snake: Vec<(u8, usize)>,
    /// The pairs out of order in `snake`. Under [`Rule::Parity`] no move changes its parity either.
    pub snake_inversions: usize,
}

impl Invariants {
    fn of(position: &Position) -> Self {
        let cols = position.board.cols();
        let tally = |tiles: &[u8]| -> (Vec<_>, usize) {
            let smaller = |i: usize| tiles[i..].iter().filter(|&&t| t != 0 && t < tiles[i]).count();
            let list: Vec<_> =
                (0..tiles.len()).filter(|&i| tiles[i] != 0).map(|i| (tiles[i], smaller(i))).collect();
            let sum = list.iter().map(|entry| entry.1).sum();
            (list, sum)
        };
        let mut winding = position.tiles.clone();
        winding.chunks_mut(cols).skip(1).step_by(2).for_each(<[u8]>::reverse);
        let ((reading, inversions), (snake, snake_inversions)) = (tally(&position.tiles), tally(&winding));
        let blank_row = position.blank() / cols + 1;
        let total = inversions + if cols.is_multiple_of(2) { blank_row } else { 0 };
        Self { reading, inversions, blank_row, total, snake, snake_inversions }
    }
}

/// Whether a position can reach a goal, with the evidence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solvability {
    /// The answer.
    pub solvable: bool,
    /// What decides it on this board.
    pub rule: Rule,
    /// Why, in a sentence or two.
    pub reason: String,
    /// The position's counts.
    pub position: Invariants,
    /// The goal's counts.
    pub goal: Invariants,
    /// Two tiles to lift out and swap to make the position solvable, if it is not and one swap will do.
    pub swap: Option<(u8, u8)>,
}

impl Position {
    /// Decides whether this position can reach `goal`, which must be on the same board.
    ///
    /// ```
    /// use hamlift_solve::Position;
    ///
    /// let loyd = Position::parse("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", None)?;
    /// let verdict = loyd.solvability(&Position::solved(loyd.board()))?;
    /// assert_eq!((verdict.solvable, verdict.swap), (false, Some((14, 15))));
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn solvability(&self, goal: &Self) -> Result<Solvability> {
        self.solvability_by(&Referee::new(goal)?)
    }

    /// The answer is the kernel's, and the rule explains it.
    pub(crate) fn solvability_by(&self, referee: &Referee) -> Result<Solvability> {
        let goal = &referee.goal;
        let homes = self.homes(goal)?;
        let (rule, solvable) = (Rule::of(self.board), referee.is_solvable(self));
        let (here, there) = (Invariants::of(self), Invariants::of(goal));
        let agree = if solvable { "is the same as" } else { "differs from" };
        let reason = match rule {
            Rule::Parity => self.parity_reason(&here, &there),
            Rule::OddWrap => "The board wraps round an odd number of cells, and a trip round it changes the \
                              parity, so every position is solvable (Wilson’s theorem)."
                .into(),
            Rule::Order => {
                format!("Tiles in a single line cannot pass each other, and their order {agree} the goal’s.")
            }
            Rule::CyclicOrder => format!(
                "Tiles in a single ring cannot pass each other, and their cyclic order {agree} the goal’s."
            ),
        };
        let swap = if solvable { None } else { self.mending_swap(goal, &homes) };
        Ok(Solvability { solvable, rule, reason, position: here, goal: there, swap })
    }

    /// What the board's [`Rule`] says, which is quicker than [`solvability`](Self::solvability).
    /// No position reaches one on another board.
    pub fn reaches(&self, goal: &Self) -> bool {
        let order = |position: &Self| position.tiles.iter().copied().filter(|&t| t != 0).collect::<Vec<_>>();
        match Rule::of(self.board) {
            _ if self.board != goal.board => false,
            Rule::Parity => Invariants::of(self).total % 2 == Invariants::of(goal).total % 2,
            Rule::OddWrap => true,
            Rule::Order => order(self) == order(goal),
            Rule::CyclicOrder => {
                let (here, there) = (order(self), order(goal));
                here.repeat(2).windows(here.len()).any(|turned| turned == there)
            }
        }
    }

    fn parity_reason(&self, here: &Invariants, there: &Invariants) -> String {
        let parity = |counts: &Invariants| ["even", "odd"][counts.total % 2];
        let even_width = self.board.cols().is_multiple_of(2);
        let (what, sum) = if even_width {
            let sum = format!("{} + {} = {}", here.inversions, here.blank_row, here.total);
            ("inversions plus the blank’s row", sum)
        } else {
            ("the number of inversions", here.total.to_string())
        };
        let (ours, theirs) = (parity(here), parity(there));
        let link = if ours == theirs { "and" } else { "but" };
        format!(
            "No move changes the parity of {what}. Here it is {sum} ({ours}), {link} in the goal it is {} ({theirs}).",
            there.total
        )
    }

    /// Of the swaps that mend the position, the one that brings its two tiles nearest home.
    fn mending_swap(&self, goal: &Self, homes: &[u8]) -> Option<(u8, u8)> {
        let (cols, cells) = (self.board.cols(), self.board.cells());
        let away = |cell: usize, tile_on: usize| {
            let home = usize::from(homes[tile_on]);
            ((cell / cols).abs_diff(home / cols) + (cell % cols).abs_diff(home % cols)).cast_signed()
        };
        let mends = |&(a, b): &(usize, usize)| {
            Rule::of(self.board) == Rule::Parity || {
                let mut swapped = self.clone();
                swapped.tiles.swap(a, b);
                swapped.reaches(goal)
            }
        };
        let pairs = (0..cells).flat_map(|b| (0..b).map(move |a| (a, b)));
        let (a, b) = pairs
            .filter(|&(a, b)| self.tiles[a] != 0 && self.tiles[b] != 0)
            .filter(mends)
            .min_by_key(|&(a, b)| away(a, b) + away(b, a) - away(a, a) - away(b, b))?;
        Some((self.tiles[a].min(self.tiles[b]), self.tiles[a].max(self.tiles[b])))
    }
}
