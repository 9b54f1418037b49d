//! Lays the lines of a nested word on the puzzle, each from the start.
//!
//! A line is made of moves and of stretches of the line below it. Where a stretch is used, it is the walk of that
//! line with the pieces relabelled, by one permutation for the whole stretch. For that to hold, the states here
//! follow each piece, even among its like.

use std::ops::Range;

use hamlift_base::{Control, Count, Result};

use crate::{Letter, Part, Perm, Point, Program, Puzzle, Shape, State, Walker, compose_into, word::Span};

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

impl Item {
    /// The stretch, if it is one.
    pub fn stretch(&self) -> Option<&Stretch> {
        if let Self::Stretch(stretch) = self { Some(stretch) } else { None }
    }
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
    /// The places that it never disturbs, nor any line below.
    pub(super) still: Vec<Point>,
}

impl Line {
    /// The index of the item that has the state after `moves` moves, which must be fewer than all.
    fn item_at(&self, moves: &Count) -> usize {
        self.items.partition_point(|(start, _)| start <= moves) - 1
    }

    /// The items that have any of these states, with the stretches at the ends cut to fit.
    pub(super) fn items_within(&self, states: &Range<Count>) -> Vec<(Count, Item)> {
        if states.is_empty() {
            return Vec::new();
        }
        let mut items = self.items[self.item_at(&states.start)..=self.item_at(&(&states.end - 1))].to_vec();
        for end in [0, items.len() - 1] {
            if let (start, Item::Stretch(stretch)) = &mut items[end] {
                let from = states.start.clone().max(start.clone());
                let to = states.end.clone().min(&*start + &stretch.moves);
                stretch.first = stretch.place(&(&from - &*start));
                stretch.moves = to - &from;
                *start = from;
            }
        }
        items
    }
}

/// The lines of a word, from the one of plain moves up to the word itself.
#[derive(Debug, Clone)]
pub struct Tower {
    lines: Vec<Line>,
    /// The length of the word.
    moves: Count,
}

impl Tower {
    /// The tower of a word, if it uses a name.
    pub fn new(puzzle: &Puzzle, program: &Program, control: &mut Control) -> Result<Option<Self>> {
        let mut parts: Vec<Part> =
            std::iter::successors(Some(program.root), |&part| below(program, part)).collect();
        parts.reverse();
        let each = 8 * puzzle.degree() as u64 + program.moves().bits() + 400;
        let mut room = MOST_ITEMS.min(control.memory() / each);
        if parts.len() < 2 || *program.len(parts[0]) > room.into() {
            return Ok(None);
        }
        let inverts = puzzle.inverts_like(program);
        let shifts = &puzzle.legal_shifts(program);
        let mut lines: Vec<Line> = Vec::new();
        for (index, &part) in parts.iter().enumerate() {
            control.report("laying the lines of the word", index as u64, parts.len() as u64)?;
            let name = program.name(part).filter(|_| !part.is_inverted()).map(String::from);
            let still =
                lines.last().map_or_else(|| Perm::identity(puzzle.degree()).0, |below| below.still.clone());
            let line = Line { name, part, items: Vec::new(), moves: Count::ZERO, end: puzzle.start(), still };
            let below = index.checked_sub(1).map(|index| parts[index]);
            let mut layer =
                Layer { puzzle, program, below, lower: &lines, inverts, shifts, line, room, control };
            if let Err(Halt::Stopped(error)) = layer.lay(part) {
                return Err(error);
            }
            room = layer.room;
            let line = layer.line;
            lines.push(line);
        }
        Ok(Some(Self { lines, moves: program.moves().clone() }))
    }

    /// There are at least two.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(super) fn moves(&self) -> &Count {
        &self.moves
    }

    /// How many moves of the word are laid. They are all legal.
    pub fn placed(&self) -> &Count {
        &self.lines[self.lines.len() - 1].moves
    }

    /// The state after `moves` of them.
    pub fn state(&self, puzzle: &Puzzle, moves: &Count) -> State {
        let State { cell, element } = state_in(&self.lines, puzzle, moves);
        puzzle.state(puzzle.cells().base(cell), element)
    }
}

/// The state after `moves` moves of the last of `lines`.
pub(super) fn state_in(lines: &[Line], puzzle: &Puzzle, moves: &Count) -> State {
    let mut moves = moves.clone();
    let mut relabelling = Perm::identity(puzzle.degree());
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
        return relabelled(puzzle, &relabelling, state);
    }
    unreachable!("the first line has no stretches")
}

fn relabelled(puzzle: &Puzzle, relabelling: &Perm, state: &State) -> State {
    let element = relabelling * &state.element;
    State { cell: puzzle.cells().cell(puzzle.cells().base(state.cell), &element), element }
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
    puzzle: &'a Puzzle,
    program: &'a Program,
    below: Option<Part>,
    lower: &'a [Line],
    /// An inverted part undoes its moves.
    inverts: bool,
    /// By shift of the board, whether a stretch stays legal under it.
    shifts: &'a [bool],
    line: Line,
    /// How many more items there may be.
    room: u64,
    control: &'a mut Control<'c>,
}

impl Layer<'_, '_> {
    /// Adds the moves of `part` to the line.
    fn lay(&mut self, part: Part) -> Laid {
        let program = self.program;
        let mut pending = vec![Span::once(part, Count::ZERO..program.len(part).clone())];
        while let Some(Span { part, moves, times }) = pending.pop() {
            pending.extend((times.bits() > 1).then(|| Span { part, moves: moves.clone(), times: times - 1 }));
            if Some(part.forwards()) == self.below {
                self.add_stretch(part, moves)?;
            } else if let Some(spans) = program.spans(part, &moves) {
                pending.extend(spans);
            } else {
                program
                    .run_letters(part, &moves.start..&moves.end)
                    .try_for_each(|letter| self.add_move(letter))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, item: Item, moves: &Count, end: State) -> Laid {
        self.room = self.room.checked_sub(1).ok_or(Halt::Stuck)?;
        self.control
            .tick("laying the lines of the word", self.line.items.len() as u64, 0)
            .map_err(Halt::Stopped)?;
        let (Item::Move(State { element, .. }) | Item::Stretch(Stretch { relabelling: element, .. })) = &item;
        self.line.still.retain(|&place| element.image(place) == place);
        self.line.items.push((self.line.moves.clone(), item));
        self.line.moves += moves;
        self.line.end = end;
        Ok(())
    }

    fn add_move(&mut self, letter: Letter) -> Laid {
        let mut walker = Walker::new(self.puzzle, self.line.end.clone());
        if !walker.multiply(letter) {
            return Err(Halt::Stuck);
        }
        self.add(Item::Move(self.line.end.clone()), &1.into(), walker.state)
    }

    fn spell(&mut self, part: Part, from: &Count, moves: u64) -> Laid {
        self.program.letters_of(part, from).take(moves as usize).try_for_each(|letter| self.add_move(letter))
    }

    /// The relabelling that takes a state of the line below to the end of this line, and its walk to a legal one.
    fn relabelling(&self, place: &Count) -> Option<Perm> {
        let (here, there) = (&self.line.end, state_in(self.lower, self.puzzle, place));
        let (cells, relabelling) = (self.puzzle.cells(), &here.element * &there.element.inverse());
        let fits =
            cells.base(here.cell) == cells.base(there.cell) && self.shifts[cells.shift_in(&relabelling)];
        fits.then_some(relabelling)
    }

    /// Adds these moves of the line below, or of its inverse.
    fn add_stretch(&mut self, part: Part, moves: Range<Count>) -> Laid {
        if moves.is_empty() {
            return Ok(());
        }
        let (puzzle, backwards) = (self.puzzle, part.is_inverted());
        let laid_below = &self.lower[self.lower.len() - 1].moves;
        let first = if backwards { self.program.len(part) - &moves.start } else { moves.start.clone() };
        // The end of the line below is not among its items: in a closed line it is the start on another sheet.
        if backwards && first == *laid_below {
            self.spell(part, &moves.start, 1)?;
            return self.add_stretch(part, moves.start + 1..moves.end);
        }
        let wanted = &moves.end - &moves.start;
        let is_laid = first < *laid_below && (self.inverts || !backwards);
        let Some(relabelling) = is_laid.then(|| self.relabelling(&first)).flatten() else {
            return self.spell(
                part,
                &moves.start,
                wanted.to_u64().filter(|&n| n <= MOST_SPELT).ok_or(Halt::Stuck)?,
            );
        };
        let len = if backwards { wanted.clone() } else { (laid_below - &first).min(wanted.clone()) };
        let stretch = Stretch { first, moves: len.clone(), backwards, relabelling };
        let last = state_in(self.lower, puzzle, &stretch.place(&len));
        let end = relabelled(puzzle, &stretch.relabelling, &last);
        self.add(Item::Stretch(stretch), &len, end)?;
        self.add_stretch(part, moves.start + len..moves.end)
    }
}
