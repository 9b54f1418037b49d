//! The proof that a line never puts the pieces that it watches in the same places twice.
//!
//! The word itself watches every look. Each of its stretches is a relabelled copy of a stretch of the line below,
//! which is proved first, in one of two ways:
//!
//! - It watches the looks that every relabelling keeps. Two states that look the same then come from one place of
//!   the line below, and so from relabellings that look the same.
//! - In a group, it watches every piece, and never disturbs some places. The pieces in those name a *coset*, and all the
//!   stretches in one coset have the same relabelling. Two equal states then have that, and come from one place.
//!
//! Either way they lie on one *sheet*, so it is enough that the stretches of each sheet cover disjoint intervals.
//! The test is sound and not complete: a line that fails it may still be simple.

use std::ops::Range;

use hamlift_base::{Control, Count, Result};
use hashbrown::HashMap;

use super::{Item, Line, Stretch, Tower, lines::state_in};
use crate::{Goal, Perm, Point, Puzzle, State, Statement, Verified};

const STAGE: &str = "proving the lines of the word";
/// A line that fails the test is taken state by state, if it has no more than this.
const MOST_LISTED: u64 = 1 << 11;
/// In place of a piece that is not watched.
const UNWATCHED: Point = Point::MAX;

/// An element with each piece replaced by its look or blotted out, and then the blank's base vertex.
type View = Vec<Point>;
type ByView<T> = HashMap<View, T, foldhash::fast::FixedState>;

/// By piece: the least that is like it, if a line watches them.
#[derive(Debug, Clone)]
struct Watched(Vec<Point>);

impl Watched {
    fn view(&self, base: Point, element: &Perm) -> View {
        element.iter().map(|&piece| self.0[usize::from(piece)]).chain([base]).collect()
    }

    fn has_every_piece(&self) -> bool {
        self.0.iter().copied().eq((0..).take(self.0.len()))
    }

    /// Those looks that all of `relabellings` keep.
    fn kept_by<'a>(&self, relabellings: impl Iterator<Item = &'a Perm>) -> Self {
        let mut is_kept = vec![true; self.0.len()];
        for relabelling in relabellings {
            for (&look, &image) in self.0.iter().zip(relabelling.iter()).filter(|pair| *pair.0 != UNWATCHED) {
                is_kept[usize::from(look)] &= self.0[usize::from(image)] == look;
            }
        }
        let if_kept =
            |&look: &Point| if is_kept.get(usize::from(look)) == Some(&true) { look } else { UNWATCHED };
        Self(self.0.iter().map(if_kept).collect())
    }
}

/// The one relabelling in each coset.
#[derive(Debug, Clone)]
struct Cosets {
    /// The places that the line below never disturbs.
    still: Vec<Point>,
    /// By the pieces in those places: the relabelling, and its inverse.
    copies: ByView<[Perm; 2]>,
}

impl Cosets {
    /// `None` if a coset has two relabellings.
    fn new<'a>(below: &Line, relabellings: impl Iterator<Item = &'a Perm>) -> Option<Self> {
        let mut cosets = Self { still: below.still.clone(), copies: ByView::default() };
        for relabelling in relabellings {
            let entry = cosets.copies.entry(cosets.name(relabelling));
            (entry.or_insert_with(|| [relabelling.clone(), relabelling.inverse()])[0] == *relabelling)
                .then_some(())?;
        }
        Some(cosets)
    }

    fn name(&self, element: &Perm) -> View {
        self.still.iter().map(|&place| element.image(place)).collect()
    }
}

/// A state that looks like the one after `at` moves of a line, and is that one multiplied by `relabelling`.
#[derive(Debug, Clone)]
pub struct Sighting {
    /// The number of the line's state.
    pub at: Count,
    /// What that state is multiplied by, on the left.
    pub relabelling: Perm,
}

/// A stretch, on its sheet.
#[derive(Debug, Clone)]
struct Interval {
    /// What it covers of the line below.
    places: Range<Count>,
    /// The place of its first state there, and the number of that state here.
    first: Count,
    start: Count,
    /// The inverse of its relabelling.
    undo: Perm,
}

/// A proved line, indexed by what its states look like.
#[derive(Debug, Clone)]
struct Index {
    watched: Watched,
    cosets: Option<Cosets>,
    /// In order, and disjoint.
    sheets: ByView<Vec<Interval>>,
    /// The states that look like none of the line below: each one's number, and the inverse of its element.
    apart: ByView<(Count, Perm)>,
}

impl Index {
    fn add(&mut self, start: Count, stretch: &Stretch) {
        let (first, last) = (stretch.first.clone(), stretch.place(&(&stretch.moves - 1)));
        let places = if stretch.backwards { last..&first + 1 } else { first.clone()..last + 1 };
        let interval = Interval { places, first, start, undo: stretch.relabelling.inverse() };
        self.sheets.entry(self.watched.view(0, &stretch.relabelling)).or_default().push(interval);
    }

    /// From the first place of the line below that a stretch has, to the last.
    fn reach(&self) -> Option<Range<Count>> {
        let places = || self.sheets.values().flatten().map(|interval| &interval.places);
        Some(
            places().map(|range| &range.start).min()?.clone()
                ..places().map(|range| &range.end).max()?.clone(),
        )
    }

    fn sort_and_is_disjoint(&mut self) -> bool {
        self.sheets.values_mut().all(|sheet| {
            sheet.sort_unstable_by(|a, b| a.places.start.cmp(&b.places.start));
            sheet.is_sorted_by(|a, b| a.places.end <= b.places.start)
        })
    }

    /// The state of the line below of which this one is a copy, on any sheet.
    fn sight_below(&self, below: &[Self], base: Point, element: &Perm) -> Option<Sighting> {
        let Some(cosets) = &self.cosets else { return sight(below, base, element) };
        let [relabelling, undo] = cosets.copies.get(&cosets.name(element))?;
        Some(Sighting { at: sight(below, base, &(undo * element))?.at, relabelling: relabelling.clone() })
    }
}

/// The one state of the last indexed line that looks like this one, if there is one.
fn sight(indices: &[Index], base: Point, element: &Perm) -> Option<Sighting> {
    let (index, below) = indices.split_last()?;
    let Some(Sighting { at: place, relabelling }) = index.sight_below(below, base, element) else {
        let apart = Some(&index.apart).filter(|apart| !apart.is_empty())?;
        let (at, undo) = apart.get(&index.watched.view(base, element))?;
        return Some(Sighting { at: at.clone(), relabelling: element * undo });
    };
    let sheet = index.sheets.get(&index.watched.view(0, &relabelling))?;
    let candidate = sheet.partition_point(|interval| interval.places.end <= place);
    let interval = sheet.get(candidate).filter(|interval| interval.places.contains(&place))?;
    let at = place.abs_diff(&interval.first) + &interval.start;
    Some(Sighting { at, relabelling: &relabelling * &interval.undo })
}

/// The lines of a nested word, with the proof that its first states all differ.
#[derive(Debug, Clone)]
pub struct Levels {
    tower: Tower,
    distinct: Count,
    /// For the top lines of the tower, the word's own last.
    indices: Vec<Index>,
}

impl Levels {
    /// The proof of all that is laid of the word. If that fails, it is of nothing or, with `in_part`, of about
    /// as much as can be proved.
    pub fn longest(puzzle: &Puzzle, tower: Tower, in_part: bool, control: &mut Control) -> Result<Self> {
        let every_look = Watched(puzzle.looks().class_of().to_vec());
        let (mut distinct, mut indices) = (Count::ZERO, Vec::new());
        let (mut tried, mut failed) = (tower.placed().clone(), tower.placed().clone());
        loop {
            match prove(puzzle, tower.lines(), Count::ZERO..tried.clone(), &every_look, control)? {
                Some(proof) => (distinct, indices) = (tried, proof),
                None => failed = tried,
            }
            if !in_part || &distinct + MOST_LISTED >= failed {
                return Ok(Self { tower, distinct, indices });
            }
            tried = (&distinct + &failed) / 2;
        }
    }

    /// That the word is Hamiltonian, if this proves it.
    pub fn prove(&self, puzzle: &Puzzle, goal: Goal) -> Option<Verified> {
        let end = self.tower.state(puzzle, self.tower.placed());
        let ends_well =
            if goal.is_path() { self.locate(puzzle, &end).is_none() } else { end == puzzle.start() };
        let is_whole =
            self.distinct == *self.tower.moves() && puzzle.check_length(&self.distinct, goal).is_ok();
        (is_whole && ends_well).then_some(Verified(Statement::Hamiltonian(goal)))
    }

    /// All the lines, proved or not.
    pub fn tower(&self) -> &Tower {
        &self.tower
    }

    /// The lines that were proved, from the lowest up. The first is *level* 0.
    pub fn proved_lines(&self) -> &[Line] {
        &self.tower.lines()[self.tower.lines().len() - self.indices.len()..]
    }

    /// How many states, from the start on, are proved to differ.
    pub fn distinct(&self) -> &Count {
        &self.distinct
    }

    /// The number of `state`, if it is one of them.
    pub fn locate(&self, puzzle: &Puzzle, state: &State) -> Option<Count> {
        sight(&self.indices, puzzle.cells().base(state.cell), &state.element).map(|sighting| sighting.at)
    }

    /// The state of a level that looks like `state`.
    pub fn sight(&self, level: usize, puzzle: &Puzzle, state: &State) -> Option<Sighting> {
        sight(&self.indices[..=level], puzzle.cells().base(state.cell), &state.element)
    }

    /// What a level sees of a state or, over base vertex 0, of a relabelling.
    pub fn view(&self, level: usize, base: Point, element: &Perm) -> Vec<Point> {
        self.indices[level].watched.view(base, element)
    }

    /// Whether a level watches a piece.
    pub fn watches(&self, level: usize, piece: Point) -> bool {
        self.indices[level].watched.0[usize::from(piece)] != UNWATCHED
    }

    /// The number of a level's sheets.
    pub fn sheets(&self, level: usize) -> usize {
        self.indices[level].sheets.len().max(1)
    }
}

/// Proves that these states of the last of `lines` all look different, and indexes it and the lines that it
/// rests on.
fn prove(
    puzzle: &Puzzle,
    lines: &[Line],
    states: Range<Count>,
    watched: &Watched,
    control: &mut Control,
) -> Result<Option<Vec<Index>>> {
    let items = lines[lines.len() - 1].items_within(&states);
    if let Some(indices) = prove_items(puzzle, lines, items, watched, control)? {
        return Ok(Some(indices));
    }
    let Some(count) = (&states.end - &states.start).to_u64().filter(|&count| count <= MOST_LISTED) else {
        return Ok(None);
    };
    let listed = (0..count).map(|moves| &states.start + moves);
    let items = listed.map(|at| (at.clone(), Item::Move(state_in(lines, puzzle, &at)))).collect();
    prove_items(puzzle, lines, items, watched, control)
}

fn prove_items(
    puzzle: &Puzzle,
    lines: &[Line],
    items: Vec<(Count, Item)>,
    watched: &Watched,
    control: &mut Control,
) -> Result<Option<Vec<Index>>> {
    control.report(STAGE, lines.len() as u64, 0)?;
    let lower = &lines[..lines.len() - 1];
    let stretches = || items.iter().filter_map(|(start, item)| Some((start, item.stretch()?)));
    let relabellings = || stretches().map(|(_, stretch)| &stretch.relabelling);
    let sees_all = !puzzle.is_board() && watched.has_every_piece();
    let has_cosets = |below: &&Line| sees_all && below.still.len() > lines[lower.len()].still.len();
    let cosets = lower.last().filter(has_cosets).and_then(|below| Cosets::new(below, relabellings()));
    let watched_below = if cosets.is_some() { watched.clone() } else { watched.kept_by(relabellings()) };
    let mut index =
        Index { watched: watched.clone(), cosets, sheets: ByView::default(), apart: ByView::default() };
    stretches().for_each(|(start, stretch)| index.add(start.clone(), stretch));
    let below = match index.reach() {
        Some(places) => prove(puzzle, lower, places, &watched_below, control)?,
        None => Some(Vec::new()),
    };
    let Some(mut indices) = below else { return Ok(None) };
    for (done, (start, item)) in (0..).zip(items) {
        let Item::Move(State { cell, element }) = item else { continue };
        control.tick(STAGE, done, 0)?;
        let base = puzzle.cells().base(cell);
        // A single state is a stretch of one if the line below has its like, and otherwise meets no stretch.
        if let Some(Sighting { at, relabelling }) = index.sight_below(&indices, base, &element) {
            index.add(start, &Stretch { first: at, moves: 1.into(), backwards: false, relabelling });
        } else if index.apart.insert(watched.view(base, &element), (start, element.inverse())).is_some() {
            return Ok(None);
        }
    }
    let is_disjoint = index.sort_and_is_disjoint();
    indices.push(index);
    Ok(is_disjoint.then_some(indices))
}
