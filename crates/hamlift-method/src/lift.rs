//! Lifting a cycle of a quotient back to the puzzle.

use std::sync::Arc;

use hamlift_base::{Control, Error, Result};
use hamlift_group::{Numbering, Symmetries};
use hamlift_kernel::{Letter, Puzzle, State, Symmetry, Walker};

use crate::Quotient;

/// The element of K that is picked up along `letters`, which must be a closed walk from vertex `from`.
pub fn voltage(quotient: &Quotient, from: u32, letters: &[Letter]) -> Result<Symmetry> {
    let not_closed =
        || Error::Invalid(format!("the word is not a closed walk from vertex {from} of the quotient"));
    if from as usize >= quotient.vertices() {
        return Err(not_closed());
    }
    let (puzzle, first) = (quotient.puzzle(), quotient.representative(from));
    let mut walker = Walker::new(puzzle, first.clone());
    let legal =
        letters.iter().all(|&letter| puzzle.move_for(letter).is_some_and(|letter| walker.step(letter)));
    if !legal || quotient.locate(&walker.state).0 != from {
        return Err(not_closed());
    }
    Ok(Symmetry(&walker.state.element * &first.element.inverse()))
}

/// Disjoint cycles through all the states: the copies, under a subgroup, of one repeated word.
#[derive(Debug, Clone)]
pub struct Cover {
    puzzle: Arc<Puzzle>,
    subgroup: Symmetries,
    first: State,
    period: Vec<Letter>,
    times: u64,
}

impl Cover {
    /// The lift of `letters`, which must be a Hamiltonian cycle of `quotient` from vertex `from`.
    pub fn of_cycle(quotient: &Quotient, from: u32, letters: &[Letter]) -> Result<Self> {
        let times = voltage(quotient, from, letters)?.order();
        let (mut vertex, mut seen) = (from, vec![false; quotient.vertices()]);
        for &letter in letters {
            seen[vertex as usize] = true;
            vertex = quotient.next(vertex, letter).unwrap_or(from);
        }
        if letters.len() != seen.len() || seen.contains(&false) {
            return Err(Error::Invalid("the word does not visit every vertex of the quotient once".into()));
        }
        let (puzzle, subgroup) = (quotient.puzzle(), quotient.subgroup().clone());
        Self::new(puzzle, subgroup, quotient.representative(from), letters.iter().copied(), times)
    }

    /// The copies under `subgroup` of `period` from `first`, `times` over. They must partition the states.
    pub fn new(
        puzzle: &Arc<Puzzle>,
        subgroup: Symmetries,
        first: State,
        period: impl Iterator<Item = Letter>,
        times: u64,
    ) -> Result<Self> {
        let period: Vec<Letter> = period.filter_map(|letter| puzzle.move_for(letter)).collect();
        if times.saturating_mul(period.len() as u64) < puzzle.shortest_cycle() {
            return Err(Error::Invalid("the word goes along an edge and back, which is no cycle".into()));
        }
        Ok(Self { puzzle: puzzle.clone(), subgroup, first, period, times })
    }

    /// The puzzle that is covered.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// The group whose copies of the cycle make the cover.
    pub fn subgroup(&self) -> &Symmetries {
        &self.subgroup
    }

    /// The word that every cycle repeats.
    pub fn period(&self) -> &[Letter] {
        &self.period
    }

    /// How often each cycle repeats it.
    pub fn times(&self) -> u64 {
        self.times
    }

    /// The states at which a period starts.
    pub(crate) fn starts(&self) -> impl Iterator<Item = State> {
        let sheets = self.subgroup.order().to_u64().expect("the states are few enough to be listed");
        let symmetries = (0..sheets).filter_map(|sheet| self.subgroup.element(sheet));
        symmetries.map(|symmetry| self.puzzle.act(&symmetry, &self.first))
    }

    /// Every cycle, as the numbers of its states in order. Each starts at the start of a period,
    /// and the first at the state that the word was lifted from.
    pub fn cycles(&self, control: &mut Control) -> Result<Vec<Vec<u32>>> {
        let numbering = Numbering::new(&self.puzzle, 5, "listing a cover", control)?;
        let (puzzle, states) = (&self.puzzle, u64::from(numbering.count()));
        let (mut cycles, mut seen, mut done) = (Vec::new(), vec![false; states as usize], 0);
        let rank = |state: &State| numbering.rank(puzzle, state);
        for first in self.starts() {
            if seen[rank(&first) as usize] {
                continue;
            }
            let mut walker = Walker::new(puzzle, first);
            let mut cycle = Vec::with_capacity(self.period.len() * self.times as usize);
            for &letter in (0..self.times).flat_map(|_| &self.period) {
                control.tick("lifting the cycle", done, states)?;
                let rank = rank(&walker.state);
                cycle.push(rank);
                seen[rank as usize] = true;
                walker.step(letter);
                done += 1;
            }
            cycles.push(cycle);
        }
        Ok(cycles)
    }
}
