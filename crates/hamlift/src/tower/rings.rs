//! The lift of the highest cycle to the next quotient, as it is cut and rejoined. However long its rings
//! are, they are a short list of intervals.

use std::rc::Rc;

use hamlift_group::{Perm, Point};

use super::{
    level::{Level, Stretch, Tower},
    moves::{Move, apply},
};
use crate::Count;

/// Which of a vertex's two edges: the one from the place before, or the one to the place after.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Before,
    After,
}

/// Where an interval ends, or could be made to.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct End {
    pub(super) sheet: Point,
    pub(super) place: Rc<Count>,
    pub(super) side: Side,
}

/// A move out of an interval, and what it multiplies the relabelling by.
pub(super) struct Crossing {
    pub(super) step: Move,
    pub(super) voltage: Perm,
    /// It is the last move of the cycle below, or its reverse.
    pub(super) wraps: bool,
}

/// One direction of an edge between two intervals.
#[derive(Clone)]
pub(super) struct Join {
    pub(super) from: End,
    pub(super) to: End,
    pub(super) crossing: Rc<Crossing>,
}

/// Disjoint cycles through every vertex (sheet, place) of the next quotient.
#[derive(Clone)]
pub(super) struct Rings {
    /// The sheet that the start is on.
    piece: Point,
    /// Sorted by `from`, so that joins 2i and 2i + 1 leave the two ends of interval i.
    joins: Vec<Join>,
    /// By interval.
    ring: Vec<usize>,
    count: usize,
}

impl Rings {
    /// The plain lift: a ring for each orbit of the tower's voltage on `sheets`.
    pub(super) fn lift(tower: &Tower, sheets: &[Point]) -> Self {
        let (first, last) = (Rc::new(Count::ZERO), Rc::new(tower.length() - 1));
        let (step, voltage) = (tower.move_at(&last), tower.voltage());
        let up = Rc::new(Crossing { step, voltage: voltage.clone(), wraps: true });
        let down =
            Rc::new(Crossing { step: tower.moves.back(step), voltage: voltage.inverse(), wraps: true });
        let joins = sheets.iter().flat_map(|&sheet| {
            let end = End { sheet, place: Rc::clone(&last), side: Side::After };
            let start =
                End { sheet: voltage[usize::from(sheet)], place: Rc::clone(&first), side: Side::Before };
            [
                Join { from: end.clone(), to: start.clone(), crossing: Rc::clone(&up) },
                Join { from: start, to: end, crossing: Rc::clone(&down) },
            ]
        });
        Self::new(sheets[0], joins.collect())
    }

    fn new(piece: Point, mut joins: Vec<Join>) -> Self {
        joins.sort_by(|a, b| a.from.cmp(&b.from));
        let mut rings = Self { piece, joins, ring: Vec::new(), count: 0 };
        let mut labels = vec![None; rings.joins.len() / 2];
        for interval in 0..labels.len() {
            if labels[interval].is_none() {
                rings.round(2 * interval).for_each(|entry| labels[entry / 2] = Some(rings.count));
                rings.count += 1;
            }
        }
        rings.ring = labels.into_iter().flatten().collect();
        rings
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn intervals(&self) -> usize {
        self.ring.len()
    }

    fn search(&self, end: &End) -> Result<usize, usize> {
        self.joins.binary_search_by(|join| join.from.cmp(end))
    }

    /// The ends by which a ring enters its intervals, from `first` on.
    fn round(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), move |entry| {
            let next = self.search(&self.joins[entry ^ 1].to).expect("every join has a reverse");
            (next != first).then_some(next)
        })
    }

    fn round_from_start(&self) -> impl Iterator<Item = usize> {
        self.round(self.joins.partition_point(|join| join.from.sheet < self.piece))
    }

    /// The ring of the edge at `end`, if that edge lies inside an interval and so can be cut.
    pub(super) fn ring_at(&self, end: &End) -> Option<usize> {
        self.search(end).err().map(|next| self.ring[next / 2])
    }

    /// The rings once the edges at the ends of `joins` are cut, and the joins are made. `None` if two of
    /// them want the same end.
    pub(super) fn spliced(&self, joins: &[Join]) -> Option<Self> {
        let distinct = joins.iter().enumerate().all(|(i, a)| joins[..i].iter().all(|b| a.from != b.from));
        distinct.then(|| Self::new(self.piece, [&self.joins[..], joins].concat()))
    }

    /// The voltage of the start's ring.
    pub(super) fn voltage(&self) -> Perm {
        let mut voltage = Perm::identity(self.joins[0].crossing.voltage.len());
        self.round_from_start()
            .for_each(|entry| apply(&self.joins[entry ^ 1].crossing.voltage, &mut voltage));
        voltage
    }

    /// The one ring that is left, as a level.
    pub(super) fn level(&self) -> Level {
        debug_assert_eq!(self.count, 1);
        let mut relabelling = Perm::identity(self.joins[0].crossing.voltage.len());
        let (mut stretches, mut length) = (Vec::new(), Count::ZERO);
        for entry in self.round_from_start() {
            let (low, high) = (&self.joins[entry & !1].from, &self.joins[entry | 1].from);
            let exit = &self.joins[entry ^ 1].crossing;
            debug_assert_eq!(relabelling[usize::from(self.piece)], low.sheet);
            stretches.push(Stretch {
                start: length.clone(),
                sheet: low.sheet,
                low: Count::clone(&low.place),
                high: Count::clone(&high.place),
                backwards: self.joins[entry].from.side == Side::After,
                undo: relabelling.inverse(),
                exit: exit.step,
                wraps: exit.wraps,
            });
            length += &(&*high.place - &*low.place + 1);
            apply(&exit.voltage, &mut relabelling);
        }
        Level::new(self.piece, stretches, length, relabelling)
    }
}
