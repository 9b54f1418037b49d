//! The proof that a line never puts the watched pieces in the same places twice.
//!
//! The word itself watches every piece. The line below it watches those that no stretch's relabelling moves, and
//! is proved first. Two states of stretches that look the same then come from one place of the line below, and so
//! from relabellings that look the same: from one *sheet*. It is enough that the stretches of each sheet cover
//! disjoint intervals.
//!
//! The test is sound and not complete. A line that fails it may still be simple.

use std::ops::Range;

use hamlift_base::{Control, Count, Result};
use hamlift_group::Perm;
use hamlift_notation::{Space, State};
use hashbrown::HashMap;

use super::{Item, Line, Stretch, Tower, tower::state_in};
use crate::Level;

/// A line that fails the test is taken state by state, if it has no more than this.
const MOST_LISTED: u64 = 1 << 11;
/// In place of a piece that is not watched.
const UNWATCHED: u8 = u8::MAX;

/// Pieces as seen by a line: the blank's base vertex, and a permutation with the others blotted out.
type View = Vec<u8>;
type ByView<T> = HashMap<View, T, foldhash::fast::FixedState>;

/// The pieces that a line watches.
#[derive(Debug, Clone)]
struct Watched(Vec<bool>);

impl Watched {
    fn view(&self, base: u8, element: &Perm) -> View {
        let seen = |&piece: &u8| if self.0[usize::from(piece)] { piece } else { UNWATCHED };
        element.iter().map(seen).chain([base]).collect()
    }

    fn keep_fixed_by(&mut self, relabelling: &Perm) {
        for (piece, watched) in self.0.iter_mut().enumerate() {
            *watched &= usize::from(relabelling[piece]) == piece;
        }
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

impl Interval {
    fn new(start: Count, stretch: &Stretch) -> Self {
        let last = stretch.place(&(&stretch.moves - 1));
        let first = stretch.first.clone();
        let places = if stretch.backwards { last..&first + 1 } else { first.clone()..last + 1 };
        Self { places, first, start, undo: stretch.relabelling.inverse() }
    }
}

/// A proved line, indexed by what its states look like.
#[derive(Debug, Clone)]
struct Index {
    watched: Watched,
    /// In order, and disjoint.
    sheets: ByView<Vec<Interval>>,
    /// The states that look like none of the line below: each one's number, and the inverse of its element.
    apart: ByView<(Count, Perm)>,
}

/// The proof that the first states of a word all differ.
#[derive(Debug, Clone)]
pub struct Proof {
    distinct: Count,
    /// For the top lines of the tower, the word's own last.
    indices: Vec<Index>,
}

impl Proof {
    /// The proof of all that is laid of the word. If that fails, it is of nothing or, with `in_part`, of about
    /// as much as can be proved.
    pub(crate) fn longest(
        space: &Space,
        tower: &Tower,
        in_part: bool,
        control: &mut Control,
    ) -> Result<Self> {
        let mut attempt = |distinct: Count| -> Result<Option<Self>> {
            let all = Watched(vec![true; space.degree()]);
            let indices = prove(space, &tower.lines, Count::ZERO..distinct.clone(), all, control)?;
            Ok(indices.map(|indices| Self { distinct, indices }))
        };
        let mut failed = tower.placed().clone();
        if let Some(proof) = attempt(failed.clone())? {
            return Ok(proof);
        }
        let mut best = Self { distinct: Count::ZERO, indices: Vec::new() };
        while in_part && &best.distinct + MOST_LISTED < failed {
            let middle = (&best.distinct + &failed) / 2;
            match attempt(middle.clone())? {
                Some(proof) => best = proof,
                None => failed = middle,
            }
        }
        Ok(best)
    }

    /// How many states, from the start on, are proved to differ.
    pub fn distinct(&self) -> &Count {
        &self.distinct
    }

    /// The number of `state`, if it is one of them.
    pub fn locate(&self, space: &Space, state: &State) -> Option<Count> {
        sight(&self.indices, space.base(state.cell), &state.element).map(|sighting| sighting.at)
    }

    /// The state of a proved line that looks like `state`. The lowest proved line is level 0.
    pub fn sight(&self, level: usize, space: &Space, state: &State) -> Option<Sighting> {
        sight(&self.indices[..=level], space.base(state.cell), &state.element)
    }

    /// What a proved line sees of a state or, over base vertex 0, of a relabelling.
    pub fn view(&self, level: usize, base: u8, element: &Perm) -> Vec<u8> {
        self.indices[level].watched.view(base, element)
    }

    /// What was seen of each proved line, from the lowest up. They are the last lines of `tower`.
    pub fn levels(&self, space: &Space, tower: &Tower) -> Vec<Level> {
        let lines = &tower.lines[tower.lines.len() - self.indices.len()..];
        let level = |(line, index): (&Line, &Index)| {
            let pieces = (0..space.tile_points()).filter(|&piece| index.watched.0[piece]);
            let stretches = line.items.iter().filter(|(_, item)| matches!(item, Item::Stretch(_)));
            Level {
                name: line.name.clone(),
                watched: pieces.map(|piece| piece + space.first_point()).collect(),
                sheets: index.sheets.len().max(1),
                stretches: stretches.count(),
                moves: line.moves.clone(),
            }
        };
        lines.iter().zip(&self.indices).map(level).collect()
    }
}

/// The one state of the last indexed line that looks like this one, if there is one.
fn sight(indices: &[Index], base: u8, element: &Perm) -> Option<Sighting> {
    indices.iter().fold(None, |below, index| match below {
        Some(Sighting { at: place, relabelling }) => {
            let sheet = index.sheets.get(&index.watched.view(0, &relabelling))?;
            let candidate = sheet.partition_point(|interval| interval.places.end <= place);
            let interval = sheet.get(candidate).filter(|interval| interval.places.contains(&place))?;
            let at = place.abs_diff(&interval.first) + &interval.start;
            Some(Sighting { at, relabelling: &relabelling * &interval.undo })
        }
        None if index.apart.is_empty() => None,
        None => {
            let (at, undo) = index.apart.get(&index.watched.view(base, element))?;
            Some(Sighting { at: at.clone(), relabelling: element * undo })
        }
    })
}

/// Proves that these states of the last of `lines` all look different, and indexes it and the lines that it
/// rests on.
fn prove(
    space: &Space,
    lines: &[Line],
    states: Range<Count>,
    watched: Watched,
    control: &mut Control,
) -> Result<Option<Vec<Index>>> {
    let items = items_within(&lines[lines.len() - 1], &states);
    if let Some(indices) = prove_items(space, lines, items, watched.clone(), control)? {
        return Ok(Some(indices));
    }
    let Some(count) = (&states.end - &states.start).to_u64().filter(|&count| count <= MOST_LISTED) else {
        return Ok(None);
    };
    let listed = (0..count).map(|moves| &states.start + moves);
    let items = listed.map(|at| (at.clone(), Item::Move(state_in(lines, space, &at)))).collect();
    prove_items(space, lines, items, watched, control)
}

/// The items of `line` that have any of these states, with the stretches at the ends cut to fit.
fn items_within(line: &Line, states: &Range<Count>) -> Vec<(Count, Item)> {
    if states.is_empty() {
        return Vec::new();
    }
    let mut items = line.items[line.item_at(&states.start)..=line.item_at(&(&states.end - 1))].to_vec();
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

fn prove_items(
    space: &Space,
    lines: &[Line],
    items: Vec<(Count, Item)>,
    watched: Watched,
    control: &mut Control,
) -> Result<Option<Vec<Index>>> {
    control.report("proving the lines of the word", lines.len() as u64, 0)?;
    let mut watched_below = watched.clone();
    let mut index = Index { watched, sheets: ByView::default(), apart: ByView::default() };
    let mut singles = Vec::new();
    for (start, item) in items {
        match item {
            Item::Move(state) => singles.push((start, state)),
            Item::Stretch(stretch) => {
                watched_below.keep_fixed_by(&stretch.relabelling);
                index.add(start, &stretch);
            }
        }
    }
    let below = match index.reach() {
        Some(places) => prove(space, &lines[..lines.len() - 1], places, watched_below, control)?,
        None => Some(Vec::new()),
    };
    let Some(mut indices) = below else { return Ok(None) };

    for (done, (start, state)) in (0..).zip(singles) {
        control.tick("proving the lines of the word", done, 0)?;
        let base = space.base(state.cell);
        // A single state is a stretch of one if the line below has its like, and otherwise meets no stretch.
        if let Some(Sighting { at, relabelling }) = sight(&indices, base, &state.element) {
            index.add(start, &Stretch { first: at, moves: 1.into(), backwards: false, relabelling });
        } else {
            let view = index.watched.view(base, &state.element);
            if index.apart.insert(view, (start, state.element.inverse())).is_some() {
                return Ok(None);
            }
        }
    }
    if !index.sort_and_is_disjoint() {
        return Ok(None);
    }
    indices.push(index);
    Ok(Some(indices))
}

impl Index {
    fn add(&mut self, start: Count, stretch: &Stretch) {
        let sheet = self.watched.view(0, &stretch.relabelling);
        self.sheets.entry(sheet).or_default().push(Interval::new(start, stretch));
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
}
