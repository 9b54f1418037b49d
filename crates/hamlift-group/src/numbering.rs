//! A number for every state of a puzzle, from 0 for the start.

use std::sync::Arc;

use hamlift_base::{Control, Error, Result};
use hamlift_kernel::{Interner, Perm, Puzzle, State};

use crate::{Members, Symmetries};

/// Numbers the states of one puzzle: by their rank in its group, or with like pieces by listing them.
#[derive(Debug, Clone)]
pub struct Numbering {
    count: u32,
    listed: Option<Arc<Interner>>,
}

impl Numbering {
    /// Refuses unless `task` can have `bytes` for each state, and number them in 32 bits.
    pub fn new(puzzle: &Puzzle, bytes: u64, task: &str, control: &mut Control) -> Result<Self> {
        let what = || format!("{task} of {:#} states", puzzle.states());
        // The hard limit comes first: no memory limit would lift it.
        let count = puzzle.states().to_u64().and_then(|count| u32::try_from(count).ok());
        let count = count.ok_or_else(|| Error::Limit(format!("{} is past the limit of 2³²", what())))?;
        let must_list = !puzzle.looks().are_distinct();
        let listing = if must_list { puzzle.bytes_per_key() + 4 * puzzle.moves().len() as u64 } else { 0 };
        control.reserve_each(&puzzle.states(), bytes + listing, what)?;
        let table = must_list.then(|| Symmetries::trivial(puzzle).divide(puzzle, count as usize, control));
        Ok(Self { count, listed: table.transpose()?.map(|table| Arc::new(table.keys)) })
    }

    /// The number of states.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The number of `state`.
    #[inline]
    pub fn rank(&self, puzzle: &Puzzle, state: &State) -> u32 {
        match &self.listed {
            Some(listed) => listed.find(&puzzle.key(state)).expect("every state is listed"),
            None => puzzle.rank(state) as u32,
        }
    }

    /// The state with a number below the [`count`](Self::count).
    pub fn state(&self, puzzle: &Puzzle, rank: u32) -> State {
        let Some(listed) = &self.listed else {
            let bases = u32::from(puzzle.cells().bases());
            return puzzle.state((rank % bases) as _, puzzle.group().unrank((rank / bases).into()));
        };
        let mut key = listed.key(rank);
        puzzle.state(key.next().expect("a key starts with its base vertex"), Perm(key.collect()))
    }
}
