//! Following a word through a space: move by move, or by multiplying out its powers.

use hamlift_group::{Perm, compose_into};
use hashbrown::HashMap;

use super::{Space, State};
use crate::{
    Letter, Word,
    word::{Part, Shape},
};

/// Parts shorter than this are cheaper to walk again than to remember.
const REMEMBERED_LEN: u64 = 256;

/// A state that moves in place.
pub struct Walker<'a> {
    space: &'a Space,
    /// Where it is.
    pub state: State,
    scratch: Perm,
}

impl<'a> Walker<'a> {
    /// A walker at `state`.
    pub fn new(space: &'a Space, state: State) -> Self {
        Self { space, scratch: state.element.clone(), state }
    }

    /// Makes the move, or says that it is illegal.
    #[inline]
    pub fn step(&mut self, letter: Letter) -> bool {
        let Some(arrow) = self.space.arrow(self.state.cell, letter) else { return false };
        compose_into(&mut self.scratch, &self.state.element, &arrow.voltage);
        std::mem::swap(&mut self.scratch, &mut self.state.element);
        self.state.cell = arrow.cell;
        true
    }
}

/// Where some moves lead and what they multiply by, or how many of them are legal.
type Effect = Result<State, u64>;

struct Multiplier<'a> {
    space: &'a Space,
    word: &'a Word,
    known: HashMap<(Part, u8), Effect, foldhash::fast::FixedState>,
}

impl Multiplier<'_> {
    fn stay(&self, cell: u8) -> State {
        State { cell, element: Perm::identity(self.space.degree()) }
    }

    /// The effect of the first `len` moves of `part`, from `cell`.
    fn prefix(&mut self, part: Part, len: u64, cell: u8) -> Effect {
        let remember = len >= REMEMBERED_LEN && len == self.word.len_of(part);
        if remember && let Some(effect) = self.known.get(&(part, cell)) {
            return effect.clone();
        }
        let effect = match self.word.shape(part) {
            _ if len == 0 => Ok(self.stay(cell)),
            Shape::Run(_) => {
                let mut walker = Walker::new(self.space, self.stay(cell));
                let illegal =
                    self.word.run_letters(part).take(len as usize).position(|letter| !walker.step(letter));
                illegal.map_or(Ok(walker.state), |legal| Err(legal as u64))
            }
            Shape::Pair(first, second) => {
                let split = len.min(self.word.len_of(first));
                self.prefix(first, split, cell).and_then(|head| self.extend(head, split, second, len - split))
            }
            Shape::Power(child) => self.power(child, len, cell),
        };
        if remember {
            self.known.insert((part, cell), effect.clone());
        }
        effect
    }

    fn extend(&mut self, head: State, done: u64, part: Part, len: u64) -> Effect {
        let tail = self.prefix(part, len, head.cell).map_err(|legal| done + legal)?;
        Ok(State { cell: tail.cell, element: &head.element * &tail.element })
    }

    /// Within a few repeats the blank is back or off the board; once it is back, a power does the rest.
    fn power(&mut self, child: Part, len: u64, cell: u8) -> Effect {
        let (mut state, mut done) = (self.stay(cell), 0);
        while done < len {
            let step = self.word.len_of(child).min(len - done);
            state = self.extend(state, done, child, step)?;
            done += step;
            if state.cell == cell && len / done > 1 {
                state.element = state.element.pow(len / done);
                done *= len / done;
            }
        }
        Ok(state)
    }
}

impl Space {
    /// The state after the first `moves` moves of `word`, or `None` if one of them is illegal.
    /// The cost follows the length of the word's text, not of the word.
    pub fn state_after(&self, word: &Word, moves: u64) -> Option<State> {
        self.follow(word, moves, 0).ok()
    }

    /// The effect of a prefix of `word` with the blank starting on `cell`.
    #[doc(hidden)]
    pub fn follow(&self, word: &Word, moves: u64, cell: u8) -> Effect {
        Multiplier { space: self, word, known: HashMap::default() }.prefix(
            word.root(),
            moves.min(word.len()),
            cell,
        )
    }
}
