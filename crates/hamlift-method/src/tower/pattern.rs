//! Splices that can be used again and again.
//!
//! Every level is the first level's cycle, lifted, except at its few splices. So a closed walk that
//! alternates between that cycle's edges and others is a splice of any level, wherever the pieces that it
//! moves are not watched. It is found once, and each use costs only the naming of its edges.
//!
//! A walk that moves too many pieces is gone round again, until enough of them are back. That needs no short
//! relation between the moves, but cuts many edges.

use std::{cell::OnceCell, rc::Rc};

use hamlift_base::Count;
use hamlift_kernel::{Perm, Point};
use oorandom::Rand32;

use super::{
    first::Place,
    level::{Edge, Tower},
    moves::{Move, Moves, apply},
    rings::{Crossing, End, Join, Side},
    watch::Sheet,
};

/// An edge of the first level's cycle that a walk takes out, and the move by which the walk goes on.
#[derive(PartialEq, Eq)]
struct Cut {
    /// The edge leaves S(`place`)·`relabelling`.
    place: Place,
    relabelling: Perm,
    reversed: bool,
    onward: Move,
}

/// A closed walk in the first quotient: an edge of its cycle, another edge, an edge of its cycle…
#[derive(PartialEq, Eq)]
pub(super) struct Walk {
    cuts: Vec<Cut>,
    /// The relabelling that it ends at.
    pub(super) voltage: Perm,
}

impl Walk {
    /// The `steps` from S(`start`), of which the first is the cycle's own. `None` if they cut an edge twice.
    pub(super) fn new(tower: &Tower, start: Place, steps: &[Move]) -> Option<Self> {
        let (moves, first) = (tower.moves, tower.first);
        let relabelling = |place, state: &Perm| &Perm(first.state(place).to_vec()).inverse() * state;
        let (mut place, mut state) = (start, Perm(first.state(start).to_vec()));
        let mut cuts: Vec<Cut> = Vec::new();
        for pair in steps.chunks_exact(2) {
            let reversed = pair[0] != first.word[place];
            if reversed {
                place = first.slide(moves, place, pair[0], &mut state);
            }
            let cut = Cut { place, relabelling: relabelling(place, &state), reversed, onward: pair[1] };
            if cuts.iter().any(|other| other.place == cut.place && other.relabelling == cut.relabelling) {
                return None;
            }
            cuts.push(cut);
            if !reversed {
                place = first.slide(moves, place, pair[0], &mut state);
            }
            place = first.slide(moves, place, pair[1], &mut state);
        }
        (place == start).then(|| Self { cuts, voltage: relabelling(place, &state) })
    }

    /// The edges of the first quotient that it cuts, in order of their places.
    pub(super) fn places(&self) -> Vec<Place> {
        let mut places: Vec<Place> = self.cuts.iter().map(|cut| cut.place).collect();
        places.sort_unstable();
        places
    }
}

/// A walk, gone round a number of times.
pub(super) struct Pattern {
    walk: Rc<Walk>,
    rounds: usize,
    /// The relabelling that it ends at.
    voltage: Perm,
    /// The pieces that it leaves alone.
    pub(super) fixed_points: usize,
    /// The most sets that a level may watch, if the pattern is to be a splice of it.
    pub(super) reach: usize,
}

impl Pattern {
    /// `None` if it cuts only one edge, which merges nothing.
    pub(super) fn new(tower: &Tower, walk: Rc<Walk>, rounds: usize) -> Option<Self> {
        let voltage = if rounds == 1 { walk.voltage.clone() } else { walk.voltage.pow(rounds as u64) };
        let is_fixed = |point: usize| usize::from(voltage[point]) == point;
        let fixed_points = (0..voltage.len()).filter(|&point| is_fixed(point)).count();
        let reach = tower.watches.room_among(tower.first.depth, is_fixed);
        Some(Self { walk, rounds, voltage, fixed_points, reach }).filter(|pattern| pattern.cuts() > 1)
    }

    /// The edges that it takes out, and puts in.
    pub(super) fn cuts(&self) -> usize {
        self.rounds * self.walk.cuts.len()
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.rounds == other.rounds && self.walk == other.walk
    }

    /// A random relabelling that puts the pieces of the next level out of the walk's way, unless the choices
    /// run out.
    pub(super) fn relabelling(&self, tower: &Tower, rng: &mut Rand32) -> Option<Perm> {
        let keeps = |relabelling: &Perm, set: &[Point]| {
            let moved = |&piece: &Point| relabelling[usize::from(piece)];
            set.iter()
                .map(moved)
                .all(|point| set.iter().any(|p| moved(p) == self.voltage[usize::from(point)]))
        };
        tower.watches.random_relabelling(tower.first.depth..tower.depth() + 1, rng, keeps)
    }

    /// The walk from S(place)·`relabelling`, unless a level has already cut one of its edges.
    pub(super) fn at(&self, tower: &Tower, relabelling: &Perm) -> Option<Placed> {
        let (mut round, mut cuts) = (relabelling.clone(), Vec::with_capacity(self.cuts()));
        let length = tower.length();
        for _ in 0..self.rounds {
            for cut in &self.walk.cuts {
                let place = Count::of(cut.place.index());
                let edge = Edge { place, relabelling: &cut.relabelling * &round, reversed: cut.reversed };
                // The last edge of the highest cycle lies inside no interval.
                let Edge { place, relabelling, reversed } = tower.raise(edge)?;
                let next = Some(&place + 1).filter(|next| *next < length)?;
                let mut ends = [(Rc::new(place), Side::After), (Rc::new(next), Side::Before)];
                if reversed {
                    ends.reverse();
                }
                cuts.push(PlacedCut { ends, relabelling, onward: cut.onward });
            }
            apply(&self.walk.voltage, &mut round);
        }
        let last = &cuts[0].relabelling * &(&relabelling.inverse() * &round);
        Some(Placed { cuts, last, crossings: OnceCell::new() })
    }
}

struct PlacedCut {
    /// In the walk's order.
    ends: [(Rc<Count>, Side); 2],
    relabelling: Perm,
    onward: Move,
}

impl PlacedCut {
    fn end(&self, which: usize, set: &[Point]) -> End {
        let (place, side) = self.ends[which].clone();
        End { sheet: Sheet::of(&self.relabelling, set), place, side }
    }
}

/// A pattern with its edges named on the highest level. It has a lift for each set that it leaves alone.
pub(super) struct Placed {
    cuts: Vec<PlacedCut>,
    /// The relabelling with which the walk is back at its first cut.
    last: Perm,
    /// Of each new edge, there and back.
    crossings: OnceCell<Vec<[Rc<Crossing>; 2]>>,
}

impl Placed {
    /// Whether the lift that follows `set` is closed.
    pub(super) fn closes(&self, set: &[Point]) -> bool {
        Sheet::of(&self.cuts[0].relabelling, set) == Sheet::of(&self.last, set)
    }

    /// The sheet of each edge that it cuts.
    pub(super) fn sheets(&self, set: &[Point]) -> impl Iterator<Item = Sheet> {
        self.cuts.iter().map(move |cut| Sheet::of(&cut.relabelling, set))
    }

    /// One end of each edge that it cuts.
    pub(super) fn cuts(&self, set: &[Point]) -> impl Iterator<Item = End> {
        self.cuts.iter().map(move |cut| cut.end(0, set))
    }

    /// Both directions of each edge that it makes.
    pub(super) fn joins(&self, moves: &Moves, set: &[Point]) -> Vec<Join> {
        let crossings = self.crossings.get_or_init(|| {
            let targets = self.cuts[1..].iter().map(|cut| &cut.relabelling).chain([&self.last]);
            let both = |(cut, target): (&PlacedCut, &Perm)| {
                Crossing::both_ways(moves, cut.onward, target * &cut.relabelling.inverse(), false)
            };
            self.cuts.iter().zip(targets).map(both).collect()
        });
        let pairs = self.cuts.iter().zip(self.cuts.iter().cycle().skip(1));
        let both = |((cut, next), ways): ((&PlacedCut, &PlacedCut), _)| {
            Join::both_ways(cut.end(1, set), next.end(0, set), ways)
        };
        pairs.zip(crossings).flat_map(both).collect()
    }
}
