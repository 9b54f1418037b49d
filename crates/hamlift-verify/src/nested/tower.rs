//! Lays the lines of a nested word on the space, each from the start.

use std::ops::Range;

use hamlift_base::{Control, Count, Result};
use hamlift_group::{Perm, compose_into};
use hamlift_notation::{Letter, NestedWord, Part, Program, Shape, Space, State};

/// The most moves and stretches in all the lines, once their powers are written out.
const MOST_ITEMS: u64 = 1 << 20;
/// A stretch that is no relabelled copy is taken move by move, if it has no more than this.
const MOST_SPELT: u64 = 1 << 12;

/// Consecutive states of the line below, relabelled.
#[derive(Debug, Clone)]
pub struct Stretch {
    /// The number of its first state in the line below.
    pub first: Count,
    /// Its length.
    pub moves: Count,
    /// Whether it runs against the line below.
    pub backwards: bool,
    /// What the states of the line below are multiplied by, on the left.
    pub relabelling: Perm,
}

impl Stretch {
    /// The place in the line below that is `moves` moves into the stretch.
    pub fn place(&self, moves: &Count) -> Count {
        if self.backwards { &self.first - moves } else { &self.first + moves }
    }
}

/// What a line is made of. An item stands for the states before each of its moves.
#[derive(Debug, Clone)]
pub enum Item {
    /// One move, from this state.
    Move(State),
    /// Several.
    Stretch(Stretch),
}

/// A definition, as far as it could be laid: to its end, unless it is illegal or too intricate.
#[derive(Debug, Clone)]
pub struct Line {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// What it lays.
    pub part: Part,
    /// The items, each with the number of moves before it.
    pub items: Vec<(Count, Item)>,
    /// The number of moves laid.
    pub moves: Count,
    /// The state after them.
    pub end: State,
}

impl Line {
    /// The index of the item that has the state after `moves` moves, which must be fewer than all.
    pub fn item_at(&self, moves: &Count) -> usize {
        debug_assert!(*moves < self.moves);
        self.items.partition_point(|(start, _)| start <= moves) - 1
    }
}

/// The lines of a word, from the one of plain moves up to the word itself.
#[derive(Debug, Clone)]
pub struct Tower {
    /// There are at least two.
    pub lines: Vec<Line>,
}

impl Tower {
    /// The tower of `word`, if it uses a name. With `shifts`, a stretch may be a shifted copy too.
    pub(crate) fn new(
        space: &Space,
        word: &NestedWord,
        shifts: bool,
        control: &mut Control,
    ) -> Result<Option<Self>> {
        let program = word.program();
        let mut parts: Vec<Part> =
            std::iter::successors(Some(word.root()), |&part| below(program, part)).collect();
        parts.reverse();
        let each = 4 * space.degree() as u64 + program.len(word.root()).bits() + 400;
        let mut room = MOST_ITEMS.min(control.memory() / each);
        if parts.len() < 2 || *program.len(parts[0]) > room.into() {
            return Ok(None);
        }
        let mut lines = Vec::new();
        for (index, &part) in parts.iter().enumerate() {
            control.report("laying the lines of the word", index as u64, parts.len() as u64)?;
            let name = program.name(part).filter(|_| !part.is_inverted()).map(String::from);
            let line = Line { name, part, items: Vec::new(), moves: Count::ZERO, end: space.start() };
            let below = index.checked_sub(1).map(|index| parts[index]);
            let mut layer = Layer { space, program, below, lower: &lines, shifts, line, room, control };
            if let Err(Halt::Stopped(error)) = layer.lay(part, Count::ZERO..program.len(part).clone()) {
                return Err(error);
            }
            room = layer.room;
            let line = layer.line;
            lines.push(line);
        }
        Ok(Some(Self { lines }))
    }

    /// How many moves of the word are laid. They are all legal.
    pub fn placed(&self) -> &Count {
        &self.lines[self.lines.len() - 1].moves
    }

    /// The state after `moves` of them.
    pub fn state(&self, space: &Space, moves: &Count) -> State {
        state_in(&self.lines, space, moves)
    }
}

/// The state after `moves` moves of the last of `lines`.
pub(super) fn state_in(lines: &[Line], space: &Space, moves: &Count) -> State {
    let mut moves = moves.clone();
    let mut relabelling = Perm::identity(space.degree());
    let mut product = relabelling.clone();
    for line in lines.iter().rev() {
        let state = if moves == line.moves {
            &line.end
        } else {
            match &line.items[line.item_at(&moves)] {
                (_, Item::Move(state)) => state,
                (start, Item::Stretch(stretch)) => {
                    moves -= start;
                    moves = if stretch.backwards { &stretch.first - &moves } else { moves + &stretch.first };
                    compose_into(&mut product, &relabelling, &stretch.relabelling);
                    std::mem::swap(&mut product, &mut relabelling);
                    continue;
                }
            }
        };
        return space.state(space.base(state.cell), &relabelling * &state.element);
    }
    unreachable!("the first line has no stretches")
}

/// The longest named word that `line` uses directly. Any others are taken apart.
fn below(program: &Program, line: Part) -> Option<Part> {
    let mut pending = vec![line];
    let mut named = Vec::new();
    while let Some(part) = pending.pop() {
        if program.name(part).is_some() && (part != line || line.is_inverted()) {
            named.push(part.forwards());
            continue;
        }
        match program.shape(part) {
            Shape::Run => {}
            Shape::Pair(first, second) => pending.extend([first, second]),
            Shape::Power(child) | Shape::Slice(child, _) => pending.push(child),
        }
    }
    named.into_iter().max_by_key(|&part| (program.len(part), part))
}

/// Why a line was not laid to its end.
enum Halt {
    Stuck,
    Stopped(hamlift_base::Error),
}

type Laid = std::result::Result<(), Halt>;

/// Lays one line over the `lower` ones.
struct Layer<'a, 'c> {
    space: &'a Space,
    program: &'a Program,
    below: Option<Part>,
    lower: &'a [Line],
    shifts: bool,
    line: Line,
    /// How many more items there may be.
    room: u64,
    control: &'a mut Control<'c>,
}

impl Layer<'_, '_> {
    /// Adds these moves of `part` to the line.
    fn lay(&mut self, part: Part, moves: Range<Count>) -> Laid {
        let program = self.program;
        if moves.is_empty() {
            return Ok(());
        }
        if Some(part.forwards()) == self.below {
            return self.add_stretch(part, moves);
        }
        let Range { start: from, end: to } = moves;
        match program.shape(part) {
            Shape::Run => program.run_letters(part, &from..&to).try_for_each(|letter| self.add_move(letter)),
            Shape::Slice(child, skipped) => self.lay(child, from + skipped..to + skipped),
            Shape::Pair(first, second) => {
                let split = program.len(first);
                self.lay(first, from.clone()..split.min(&to).clone())?;
                self.lay(second, split.max(&from) - split..split.max(&to) - split)
            }
            Shape::Power(child) => {
                let len = program.len(child);
                let mut left = to - &from;
                let mut place = from % len;
                while !left.is_zero() {
                    let moves = (len - &place).min(left.clone());
                    left -= &moves;
                    self.lay(child, place.clone()..place + moves)?;
                    place = Count::ZERO;
                }
                Ok(())
            }
        }
    }

    fn add(&mut self, item: Item, moves: &Count, end: State) -> Laid {
        self.room = self.room.checked_sub(1).ok_or(Halt::Stuck)?;
        self.control
            .tick("laying the lines of the word", self.line.items.len() as u64, 0)
            .map_err(Halt::Stopped)?;
        self.line.items.push((self.line.moves.clone(), item));
        self.line.moves += moves;
        self.line.end = end;
        Ok(())
    }

    fn add_move(&mut self, letter: Letter) -> Laid {
        let next = self.space.step(&self.line.end, letter).ok_or(Halt::Stuck)?;
        self.add(Item::Move(self.line.end.clone()), &1.into(), next)
    }

    fn spell(&mut self, part: Part, from: &Count, moves: u64) -> Laid {
        self.program.letters(part, from).take(moves as usize).try_for_each(|letter| self.add_move(letter))
    }

    /// Adds these moves of the line below, or of its inverse.
    fn add_stretch(&mut self, part: Part, moves: Range<Count>) -> Laid {
        let (space, backwards) = (self.space, part.is_inverted());
        let laid_below = &self.lower[self.lower.len() - 1].moves;
        let first = if backwards { self.program.len(part) - &moves.start } else { moves.start.clone() };
        // The end of the line below is not among its items: in a closed line it is the start on another sheet.
        if backwards && first == *laid_below {
            self.spell(part, &moves.start, 1)?;
            return self.lay(part, moves.start + 1..moves.end);
        }
        let wanted = &moves.end - &moves.start;
        let here = &self.line.end;
        let is_copy = |there: &State| {
            there.cell == here.cell || self.shifts && space.base(there.cell) == space.base(here.cell)
        };
        let there = (first < *laid_below).then(|| state_in(self.lower, space, &first)).filter(is_copy);
        let Some(there) = there else {
            return self.spell(
                part,
                &moves.start,
                wanted.to_u64().filter(|&n| n <= MOST_SPELT).ok_or(Halt::Stuck)?,
            );
        };
        let len = if backwards { wanted.clone() } else { (laid_below - &first).min(wanted.clone()) };
        let relabelling = &here.element * &there.element.inverse();
        let stretch = Stretch { first, moves: len.clone(), backwards, relabelling };
        let last = state_in(self.lower, space, &stretch.place(&len));
        let end = space.state(space.base(last.cell), &stretch.relabelling * &last.element);
        self.add(Item::Stretch(stretch), &len, end)?;
        self.lay(part, moves.start + len..moves.end)
    }
}
