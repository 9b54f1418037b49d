//! Breadth-first search over a whole space.

use hamlift_base::{Control, Result};
use hamlift_group::compose_into;

use super::{Space, State};
use crate::Letter;

const UNSEEN: u8 = u8::MAX;

impl Space {
    /// How many states lie at each distance from the start. It takes five bytes a state.
    ///
    /// ```
    /// use hamlift_base::Control;
    /// use hamlift_notation::{Board, Space};
    ///
    /// let counts = Space::board(Board::PAPER)?.distances(&mut Control::new())?;
    /// assert_eq!(counts[..5], [1, 3, 6, 11, 20]);
    /// # Ok::<(), hamlift_base::Error>(())
    /// ```
    pub fn distances(&self, control: &mut Control) -> Result<Vec<u64>> {
        Ok(self.breadth_first(None, control)?.0)
    }

    /// A shortest word that leads from `from` to `to`.
    pub fn shortest_word(&self, from: &State, to: &State, control: &mut Control) -> Result<Vec<Letter>> {
        let arrivals = self.breadth_first(Some((from, to)), control)?.1;
        let (mut state, mut letters) = (to.clone(), Vec::new());
        while state != *from {
            let letter = self.moves[usize::from(arrivals[self.rank_of(state.cell, &state.element) as usize])];
            letters.push(letter);
            let mut arrows =
                (0..self.arrows.len() as u8).filter_map(|cell| Some((cell, self.arrow(cell, letter)?)));
            let Some((cell, arrow)) = arrows.find(|(_, arrow)| arrow.cell == state.cell) else {
                break;
            };
            state = State { cell, element: &state.element * &arrow.voltage.inverse() };
        }
        letters.reverse();
        Ok(letters)
    }

    /// The sizes of the layers, and by rank the port along which each state was reached.
    fn breadth_first(
        &self,
        ends: Option<(&State, &State)>,
        control: &mut Control,
    ) -> Result<(Vec<u64>, Vec<u8>)> {
        let states = self.reserve_ranks(5, "a breadth-first search", control)?;
        let rank = |state: &State| self.rank_of(state.cell, &state.element) as usize;
        let (source, target) = ends.map_or((0, None), |(from, to)| (rank(from), Some(rank(to))));
        let (mut arrivals, mut queue) = (vec![UNSEEN; states as usize], Vec::with_capacity(states as usize));
        arrivals[source] = 0;
        queue.push(source as u32);
        let (mut counts, mut done, mut next) = (Vec::new(), 0, vec![0; self.degree()]);
        while done < queue.len() && target.is_none_or(|target| arrivals[target] == UNSEEN) {
            counts.push((queue.len() - done) as u64);
            for index in std::mem::replace(&mut done, queue.len())..done {
                control.tick("measuring distances", index as u64, states)?;
                let (rank, bases) = (u64::from(queue[index]), self.bases() as u64);
                let (cell, element) = (self.base_cell((rank % bases) as u8), self.group.unrank(rank / bases));
                for (port, &letter) in self.moves.iter().enumerate() {
                    let Some(arrow) = self.arrow(cell, letter) else { continue };
                    compose_into(&mut next, &element, &arrow.voltage);
                    let rank = self.rank_of(arrow.cell, &next) as usize;
                    if arrivals[rank] == UNSEEN {
                        arrivals[rank] = port as u8;
                        queue.push(rank as u32);
                    }
                }
            }
        }
        Ok((counts, arrivals))
    }
}
