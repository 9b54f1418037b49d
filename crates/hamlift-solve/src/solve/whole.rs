//! Breadth-first search over all the states of any puzzle.

use hamlift_base::{Control, Result};
use hamlift_group::Numbering;
use hamlift_kernel::{Letter, Puzzle, State, Walker};

const UNSEEN: u32 = u32::MAX;

/// The states in the order of their distance from one of them.
pub(super) struct Search {
    numbering: Numbering,
    /// Their ranks.
    queue: Vec<u32>,
    /// Where each distance begins in the queue, and where the last ends.
    layers: Vec<usize>,
}

impl Search {
    /// Goes on until a layer has `target`, or there are no more.
    pub(super) fn new(
        puzzle: &Puzzle,
        source: &State,
        target: Option<&State>,
        control: &mut Control,
    ) -> Result<Self> {
        let numbering = Numbering::new(puzzle, 5, "a breadth-first search", control)?;
        let states = numbering.count();
        let (source, target) =
            (numbering.rank(puzzle, source), target.map_or(UNSEEN, |to| numbering.rank(puzzle, to)));
        let (mut seen, mut queue) = (vec![false; states as usize], Vec::with_capacity(states as usize));
        seen[source as usize] = true;
        queue.push(source);
        let (mut layers, mut walker) = (vec![0, 1], Walker::new(puzzle, puzzle.start()));
        while seen.get(target as usize) != Some(&true) && queue.len() < states as usize {
            for index in layers[layers.len() - 2]..queue.len() {
                control.tick("measuring distances", index as u64, states.into())?;
                let from = numbering.state(puzzle, queue[index]);
                for &letter in puzzle.moves() {
                    walker.state.cell = from.cell;
                    walker.state.element.copy_from_slice(&from.element);
                    let rank = walker.step(letter).then(|| numbering.rank(puzzle, &walker.state));
                    queue.extend(rank.filter(|&rank| !std::mem::replace(&mut seen[rank as usize], true)));
                }
            }
            layers.push(queue.len());
        }
        Ok(Self { numbering, queue, layers })
    }

    /// How many states lie at each distance.
    pub(super) fn counts(&self) -> Vec<u64> {
        self.layers.windows(2).map(|ends| (ends[1] - ends[0]) as u64).collect()
    }

    /// The states of the last layer.
    pub(super) fn farthest(&self, puzzle: &Puzzle) -> impl Iterator<Item = State> {
        let ranks = &self.queue[self.layers[self.layers.len() - 2]..];
        ranks.iter().map(|&rank| self.numbering.state(puzzle, rank))
    }
}

/// A shortest word that leads from `from` to `to`, in a puzzle that is small enough to search whole.
pub fn shortest_word(
    puzzle: &Puzzle,
    from: &State,
    to: &State,
    control: &mut Control,
) -> Result<Vec<Letter>> {
    let Search { numbering, mut queue, layers } = Search::new(puzzle, from, Some(to), control)?;
    let (mut state, mut letters) = (to.clone(), Vec::new());
    for ends in layers.windows(2).rev().skip(1) {
        let layer = &mut queue[ends[0]..ends[1]];
        layer.sort_unstable();
        let is_nearer =
            |(_, before): &(Letter, State)| layer.binary_search(&numbering.rank(puzzle, before)).is_ok();
        let (letter, before) =
            arrivals(puzzle, &state).find(is_nearer).expect("it was reached from this layer");
        letters.push(letter);
        state = before;
    }
    letters.reverse();
    Ok(letters)
}

/// Each move that leads to `state`, with the state that it leads from.
fn arrivals(puzzle: &Puzzle, state: &State) -> impl Iterator<Item = (Letter, State)> {
    puzzle.moves().iter().filter_map(|&letter| match puzzle.move_back(letter) {
        Some(back) => Some((letter, puzzle.step(state, back)?)),
        None => Some((letter, puzzle.state(0, &state.element * &puzzle.arrow(0, letter)?.voltage.inverse()))),
    })
}
