//! Writes the levels as definitions, one to a line, each made of moves and of stretches of the line above.

use std::{fmt::Write, ops::Range, rc::Rc};

use hamlift_base::Count;
use hamlift_kernel::Puzzle;

use super::{
    first::{Base, Place},
    level::{Level, Stretch, Tower},
    moves::{Move, Moves},
};

/// The letter that the definitions are named by: `w`, unless that could be mistaken for a generator.
#[derive(Clone, Copy)]
pub struct Names(char);

impl Names {
    /// `None` if the moves leave no letter free.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let rests = |initial: char| puzzle.names().iter().filter_map(move |name| name.strip_prefix(initial));
        let initials = || ['w', 'W'].into_iter().chain(('a'..='z').rev()).chain(('A'..='Z').rev());
        let numbered = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        let unused = initials().find(|&initial| rests(initial).next().is_none());
        unused.or_else(|| initials().find(|&initial| !rests(initial).any(numbered))).map(Self)
    }

    /// The name of a level's definition.
    pub fn of(self, level: usize) -> String {
        format!("{}{level}", self.0)
    }
}

/// The first level's definition, after that of its base if it has one. An open one leaves out its last move.
pub(super) fn first_lines(tower: &Tower, is_open: bool) -> Vec<Rc<str>> {
    let Tower { moves, watches, first, .. } = *tower;
    let steps = &first.word[..first.length() - usize::from(is_open)];
    let Some(Base { first: base, .. }) = &first.base else {
        return vec![format!("{} = {}", moves.names.of(0), spell(moves, steps.iter().copied())).into()];
    };
    let below = Tower::new(moves, watches, base);
    let mut line = Line::above(&below);
    let mut place = Place::FIRST;
    // Each move, with the move of the base that it repeats or undoes.
    let traced = steps.iter().map(|&step| {
        let from = place;
        place = base.next(from, step).expect("the cycle stays on the board");
        match base.along(moves, from) {
            [on, _] if on == step => Trace::On(from.index()),
            [_, back] if back == step => Trace::Back(place.index()),
            _ => Trace::Apart(step),
        }
    });
    for run in traced.collect::<Vec<_>>().chunk_by(Trace::runs_into) {
        match run[0] {
            Trace::On(low) => line.stretch(Count::of(low)..Count::of(low + run.len()), false, || true),
            Trace::Back(high) => {
                line.stretch(Count::of(high + 1 - run.len())..Count::of(high + 1), true, || true)
            }
            Trace::Apart(step) => line.moves(vec![step]),
        }
    }
    vec![below.line(0).into(), line.finish().into()]
}

/// A move, as the base sees it.
#[derive(Clone, Copy)]
enum Trace {
    On(usize),
    Back(usize),
    Apart(Move),
}

impl Trace {
    fn runs_into(&self, next: &Self) -> bool {
        matches!((*self, *next), (Self::On(a), Self::On(b)) | (Self::Back(b), Self::Back(a)) if a + 1 == b)
    }
}

/// What stands between two moves. A board's letters need nothing.
fn separator(moves: &Moves) -> &'static str {
    if moves.puzzle.is_board() && moves.puzzle.names().iter().all(|name| name.len() == 1) { "" } else { " " }
}

fn spell(moves: &Moves, steps: impl IntoIterator<Item = Move>) -> String {
    steps.into_iter().map(|step| moves.name(step)).collect::<Vec<_>>().join(separator(moves))
}

enum Token {
    Moves(Vec<Move>),
    Slice(String),
    /// The whole word below, forwards or backwards, several times over.
    Power {
        backwards: bool,
        times: usize,
    },
}

/// About what one merge adds to the line above a word of this length: two slices, and a move after each.
pub(super) fn bytes_per_merge(length: &Count) -> usize {
    2 * ("w12[:] R ".len() + 2 * length.to_string().len())
}

/// The definition of a level that is about to go on top of `tower`. An open one leaves out its last move.
pub(super) fn line(tower: &Tower, level: &Level, is_open: bool) -> String {
    let mut line = Line::above(tower);
    let mut entered_by_wrap = false;
    for (i, stretch) in level.stretches.iter().enumerate() {
        let goes_on = !is_open || i + 1 < level.stretches.len();
        // The proof reads off a level's sheets from its slices, so each sheet keeps one.
        let span = |stretch: &Stretch| &stretch.high - &stretch.low;
        let is_longest =
            || level.stretches.iter().all(|s| s.sheet != stretch.sheet || span(s) <= span(stretch));
        let takes_wrap = if stretch.backwards { entered_by_wrap } else { stretch.wraps && goes_on };
        line.stretch(
            stretch.low.clone()..&stretch.high + u64::from(takes_wrap),
            stretch.backwards,
            is_longest,
        );
        if !stretch.wraps && goes_on {
            line.moves(vec![stretch.exit]);
        }
        entered_by_wrap = stretch.wraps;
    }
    line.finish()
}

struct Line<'a> {
    tower: &'a Tower<'a>,
    /// The name of the word below, and its length.
    below: String,
    length: Count,
    tokens: Vec<Token>,
}

impl<'a> Line<'a> {
    fn above(tower: &'a Tower<'a>) -> Self {
        Self { tower, below: tower.moves.names.of(tower.top()), length: tower.length(), tokens: Vec::new() }
    }

    /// Writes these moves of the word below.
    fn stretch(&mut self, moves: Range<Count>, backwards: bool, must_be_slice: impl Fn() -> bool) {
        let (low, end) = (&moves.start, moves.end);
        if low.is_zero() && end == self.length {
            return match self.tokens.last_mut() {
                Some(Token::Power { backwards: way, times }) if *way == backwards => *times += 1,
                _ => self.tokens.push(Token::Power { backwards, times: 1 }),
            };
        }
        let slice = self.slice(low, &end, backwards);
        let per_move = 1 + separator(self.tower.moves).len() as u64;
        match (&end - low).to_u64() {
            Some(0) => {}
            Some(count) if count <= slice.len() as u64 / per_move && !must_be_slice() => {
                let steps = (0..count).map(|offset| self.tower.move_at(&(low + offset)));
                let back = |step| self.tower.moves.back(step);
                self.moves(if backwards { steps.rev().map(back).collect() } else { steps.collect() });
            }
            _ => self.tokens.push(Token::Slice(slice)),
        }
    }

    fn slice(&self, from: &Count, to: &Count, backwards: bool) -> String {
        let from = if from.is_zero() { String::new() } else { from.to_string() };
        let to = if *to == self.length {
            String::new()
        } else {
            std::cmp::min_by_key(to.to_string(), format!("-{}", &self.length - to), String::len)
        };
        format!("{}[{from}:{to}]{}", self.below, if backwards { "'" } else { "" })
    }

    fn moves(&mut self, steps: Vec<Move>) {
        match self.tokens.last_mut() {
            Some(Token::Moves(before)) => before.extend(steps),
            _ => self.tokens.push(Token::Moves(steps)),
        }
    }

    fn finish(self) -> String {
        let mut text = format!("{} =", self.tower.moves.names.of(self.tower.top() + 1));
        for token in self.tokens {
            text.push(' ');
            match token {
                Token::Moves(steps) => text += &spell(self.tower.moves, steps),
                Token::Slice(slice) => text += &slice,
                Token::Power { backwards, times } => {
                    text += &self.below;
                    text.extend(backwards.then_some('\''));
                    if times > 1 {
                        write!(text, "^{times}").expect("a string takes any text");
                    }
                }
            }
        }
        text
    }
}
