//! Rewrites a word of wide turns, slices and rotations in its puzzle's own moves, without writing it out.
//!
//! What a turn means depends on how the puzzle is held by then. So each part is rewritten once for each grip that it
//! starts with, and a power repeats the rounds that bring the grip back.

use std::collections::BTreeMap;

use hamlift_base::{Control, Count, Result};
use hamlift_kernel::{Excess, Letter, Part, Program, Shape};

use super::{Alphabet, Spans, Word};
use crate::twisty::{Grip, OwnMove, Turns};

const MOST_SHOWN: usize = 100;
const MAX_STORED: usize = 1 << 27;

/// A puzzle's alphabet, and after its letters one for each of its turns.
pub(super) struct WideAlphabet<'a> {
    own: &'a Alphabet,
    pub(super) turns: Turns,
}

impl<'a> WideAlphabet<'a> {
    pub(super) fn of(own: &'a Alphabet) -> Option<Self> {
        Some(Self { own, turns: Turns::of(own.twisty()?)? })
    }

    pub(super) fn letter(&self, turn: usize) -> Letter {
        Letter::new(self.own.names.len() + turn)
    }

    pub(super) fn inverses(&self) -> Vec<Letter> {
        self.own.inverses.iter().copied().chain(self.turns.inverses().map(|turn| self.letter(turn))).collect()
    }

    fn turn(&self, letter: Letter) -> usize {
        letter.index().checked_sub(self.own.names.len()).unwrap_or_else(|| {
            // The moves come first, and their inverses after them.
            let forwards = letter.min(self.own.inverses[letter.index()]);
            self.turns.of_own_move(OwnMove { index: forwards.index(), is_inverse: forwards != letter })
        })
    }

    /// In a directed graph, an inverse is the rest of a full turn.
    fn spell(&self, OwnMove { index, is_inverse }: OwnMove) -> Vec<Letter> {
        let letter = Letter::new(index);
        match self.own.inverse(letter) {
            _ if !is_inverse => vec![letter],
            Some(inverse) => vec![inverse],
            None => vec![letter; self.turns.order() - 1],
        }
    }

    /// `word`, which is in this alphabet, in the puzzle's own.
    pub(super) fn rewritten(&self, word: &Word, control: &mut Control) -> Result<Word> {
        let mut rewriter = Rewriter {
            alphabet: self,
            word,
            program: Program::new(&self.own.inverses),
            spans: word.spans.as_ref().map(|_| Spans::default()),
            done: BTreeMap::new(),
            control,
        };
        let root = rewriter.whole(word.root, &mut self.turns.grip())?;
        let Rewriter { mut program, spans, .. } = rewriter;
        program.root = root;
        let letters: Vec<Letter> = program.letters().take(MOST_SHOWN + 1).collect();
        let moves = match letters.len() {
            0 => ", of which it has none".into(),
            1..=MOST_SHOWN => format!(": {}", self.own.spell(&letters)),
            _ => String::new(),
        };
        let note = format!("The turns were rewritten as the puzzle’s own moves{moves}.");
        Ok(Word { program, spans, notes: word.notes.iter().cloned().chain([note]).collect() })
    }
}

/// Some moves of a part.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Stretch {
    part: Part,
    from: Count,
    to: Count,
}

struct Rewriter<'a, 'c> {
    alphabet: &'a WideAlphabet<'a>,
    word: &'a Word,
    program: Program,
    spans: Option<Spans>,
    /// What a stretch became from a grip, and the grip that it left.
    done: BTreeMap<(Stretch, Grip), (Part, Grip)>,
    control: &'a mut Control<'c>,
}

impl Rewriter<'_, '_> {
    fn whole(&mut self, part: Part, grip: &mut Grip) -> Result<Part> {
        self.stretch(part, Count::ZERO, self.word.len(part).clone(), grip)
    }

    /// Rewrites moves `from..to` of `part`, and moves the grip on.
    fn stretch(&mut self, part: Part, from: Count, to: Count, grip: &mut Grip) -> Result<Part> {
        if from >= to {
            return Ok(Part::EMPTY);
        }
        let key = (Stretch { part, from, to }, grip.clone());
        if let Some((rewritten, after)) = self.done.get(&key) {
            grip.clone_from(after);
            return Ok(*rewritten);
        }
        self.control.tick("rewriting the turns", self.done.len() as u64, 0)?;
        self.control.reserve(256 * self.done.len() as u64, || "rewriting the turns".into())?;
        let Stretch { from, to, .. } = &key.0;
        let rewritten = match self.word.shape(part) {
            Shape::Run => self.run(&key.0, grip)?,
            Shape::Slice(child, skipped) => self.stretch(child, from + skipped, to + skipped, grip)?,
            Shape::Pair(first, second) => {
                let middle = self.word.len(first);
                let beyond = |place: &Count| place.checked_sub(middle).unwrap_or_default();
                let first = self.stretch(first, from.clone(), to.min(middle).clone(), grip)?;
                let second = self.stretch(second, beyond(from), beyond(to), grip)?;
                self.program.product(&[first, second])?
            }
            Shape::Power(child) => self.power(child, from, to, grip)?,
        };
        self.done.insert(key, (rewritten, grip.clone()));
        Ok(rewritten)
    }

    fn run(&mut self, Stretch { part, from, to }: &Stretch, grip: &mut Grip) -> Result<Part> {
        let start = self.program.stored.len();
        if start > MAX_STORED {
            return Err(Excess::Parts.into());
        }
        let first = from.to_usize().expect("a run is short");
        for (letter, place) in self.word.run_letters(*part, from..to).zip(first..) {
            let moves = self.alphabet.turns.rewrite(self.alphabet.turn(letter), grip);
            self.program.stored.extend(moves.into_iter().flat_map(|own| self.alphabet.spell(own)));
            if let (Some(spans), Some(written)) = (&mut self.spans, &self.word.spans) {
                let span = &written.letters[self.word.stored_index(*part, place)];
                spans.letters.resize(self.program.stored.len(), span.clone());
            }
        }
        Ok(self.program.run(start..self.program.stored.len())?)
    }

    /// Moves `from..to` of `child` repeated for ever.
    fn power(&mut self, child: Part, from: &Count, to: &Count, grip: &mut Grip) -> Result<Part> {
        let len = self.word.len(child);
        let (start, end) = (from % len, to % len);
        let Some(between) = (to / len).checked_sub(&(from / len + 1)) else {
            return self.stretch(child, start, end, grip);
        };
        let head = self.stretch(child, start, len.clone(), grip)?;
        let middle = self.rounds(child, &between, grip)?;
        let tail = self.stretch(child, Count::ZERO, end, grip)?;
        Ok(self.program.product(&[head, middle, tail])?)
    }

    /// Every word can be undone, so the first grip comes back, within as many rounds as the puzzle has rotations.
    fn rounds(&mut self, child: Part, times: &Count, grip: &mut Grip) -> Result<Part> {
        let first = grip.clone();
        let mut rounds = Vec::new();
        while Count::of(rounds.len()) < *times && (rounds.is_empty() || *grip != first) {
            rounds.push(self.whole(child, grip)?);
        }
        let period = self.program.product(&rounds)?;
        if Count::of(rounds.len()) == *times {
            return Ok(period);
        }
        let periods = self.program.repeat(period, &(times / &Count::of(rounds.len())))?;
        let rest = self.rounds(child, &(times % &Count::of(rounds.len())), grip)?;
        Ok(self.program.product(&[periods, rest])?)
    }
}
