//! The lift of the highest cycle to the next quotient, as it is cut and rejoined. However long its rings
//! are, they are a short list of intervals.

use std::rc::Rc;

use hamlift_base::Count;
use hamlift_kernel::Perm;
use oorandom::Rand32;

use super::{
    level::{Level, Stretch, Tower},
    moves::{Move, Moves, apply},
    pick,
    watch::{Sheet, Watch},
};

/// Which of a vertex's two edges: the one from the place before, or the one to the place after.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Before,
    After,
}

/// Where an interval ends, or could be made to.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct End {
    pub(super) sheet: Sheet,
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

impl Crossing {
    pub(super) fn both_ways(moves: &Moves, step: Move, voltage: Perm, wraps: bool) -> [Rc<Self>; 2] {
        let back = Self { step: moves.back(step), voltage: voltage.inverse(), wraps };
        [Self { step, voltage, wraps }, back].map(Rc::new)
    }
}

/// One direction of an edge between two intervals.
#[derive(Clone)]
pub(super) struct Join {
    pub(super) from: End,
    pub(super) to: End,
    pub(super) crossing: Rc<Crossing>,
}

impl Join {
    pub(super) fn both_ways(from: End, to: End, [there, back]: &[Rc<Crossing>; 2]) -> [Self; 2] {
        let reverse = Self { from: to.clone(), to: from.clone(), crossing: Rc::clone(back) };
        [Self { from, to, crossing: Rc::clone(there) }, reverse]
    }
}

/// Disjoint cycles through every vertex (sheet, place) of the next quotient.
#[derive(Clone)]
pub(super) struct Rings {
    /// The sheet that the start is on.
    home: Sheet,
    /// Sorted by `from`, so that joins 2i and 2i + 1 leave the two ends of interval i.
    joins: Vec<Rc<Join>>,
    /// By join, the sheet that it leaves. Searching these first keeps most of a search within the cache.
    sheets: Vec<Sheet>,
    /// By join, its reverse.
    reverses: Vec<usize>,
    /// By interval.
    ring: Vec<usize>,
    count: usize,
}

impl Rings {
    /// The plain lift: a ring for each orbit of the tower's voltage on the sheets of `watch`.
    pub(super) fn lift(tower: &Tower, watch: &Watch) -> Self {
        let (first, last) = (Rc::new(Count::ZERO), Rc::new(tower.length() - 1));
        let (identity, voltage) = (tower.moves.identity(), tower.voltage());
        let ways = Crossing::both_ways(tower.moves, tower.move_at(&last), voltage.clone(), true);
        let joins = watch.images().flat_map(|set| {
            let end = End { sheet: Sheet::of(&identity, set), place: Rc::clone(&last), side: Side::After };
            let start = End { sheet: Sheet::of(voltage, set), place: Rc::clone(&first), side: Side::Before };
            Join::both_ways(end, start, &ways)
        });
        Self::new(watch.sheet(&identity), joins.collect())
    }

    /// The rings that `joins` make of the intervals between their ends.
    pub(super) fn new(home: Sheet, mut joins: Vec<Join>) -> Self {
        joins.sort_by(|a, b| a.from.cmp(&b.from));
        let reverse = |join: &Join| joins.binary_search_by(|other| other.from.cmp(&join.to));
        let reverses = joins.iter().map(|join| reverse(join).expect("every join has a reverse")).collect();
        Self::labelled(home, joins.into_iter().map(Rc::new).collect(), reverses)
    }

    fn labelled(home: Sheet, joins: Vec<Rc<Join>>, reverses: Vec<usize>) -> Self {
        let sheets = joins.iter().map(|join| join.from.sheet).collect();
        let mut rings = Self { home, joins, sheets, reverses, ring: Vec::new(), count: 0 };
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
        let first = self.sheets.partition_point(|&sheet| sheet < end.sheet);
        let after = self.sheets.partition_point(|&sheet| sheet <= end.sheet);
        let found = self.joins[first..after].binary_search_by(|join| join.from.cmp(end));
        found.map(|join| first + join).map_err(|gap| first + gap)
    }

    /// The ends by which a ring enters its intervals, from `first` on. Interval i has the ends 2i and 2i + 1.
    pub(super) fn round(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), move |entry| {
            Some(self.reverses[entry ^ 1]).filter(|&next| next != first)
        })
    }

    fn round_from_start(&self) -> impl Iterator<Item = usize> {
        self.round(self.sheets.partition_point(|&sheet| sheet < self.home))
    }

    /// The two ends of an interval.
    pub(super) fn interval(&self, interval: usize) -> [&End; 2] {
        [&self.joins[2 * interval].from, &self.joins[2 * interval + 1].from]
    }

    /// The ring of an interval.
    pub(super) fn ring_of(&self, interval: usize) -> usize {
        self.ring[interval]
    }

    /// The interval that the edge at `end` lies inside, unless it is cut already.
    pub(super) fn interval_at(&self, end: &End) -> Option<usize> {
        self.search(end).err().map(|next| next / 2)
    }

    /// The ring of the edge at `end`, if that edge lies inside an interval and so can be cut.
    pub(super) fn ring_at(&self, end: &End) -> Option<usize> {
        self.interval_at(end).map(|interval| self.ring[interval])
    }

    /// By ring, its intervals.
    pub(super) fn by_ring(&self) -> Vec<Vec<usize>> {
        let mut intervals = vec![Vec::new(); self.count];
        self.ring.iter().enumerate().for_each(|(interval, &ring)| intervals[ring].push(interval));
        intervals
    }

    /// The sheet and place of an edge inside an interval, on one of the rings `among`, chosen whatever its length.
    /// `None` if the interval is a single vertex.
    pub(super) fn random_edge(&self, among: &[Vec<usize>], rng: &mut Rand32) -> Option<(Sheet, Count)> {
        let intervals = &among[pick(rng, among.len())];
        let interval = intervals[pick(rng, intervals.len())];
        let [low, high] = self.interval(interval);
        let edges = Some(&*high.place - &*low.place).filter(|edges| !edges.is_zero())?;
        Some((low.sheet, edges.random_below(|| rng.rand_u32()) + &*low.place))
    }

    /// The rings once the edges at the ends of `joins` are cut, and the joins are made. `None` if two of
    /// them want the same end.
    pub(super) fn spliced(&self, mut joins: Vec<Join>) -> Option<Self> {
        joins.sort_by(|a, b| a.from.cmp(&b.from));
        joins.is_sorted_by(|a, b| a.from != b.from).then_some(())?;
        // A level may have thousands of intervals, so the old joins are moved up and never compared again.
        let gaps: Vec<usize> =
            joins.iter().map(|join| self.search(&join.from).err()).collect::<Option<_>>()?;
        let moved = |old: usize| old + gaps.partition_point(|&gap| gap <= old);
        let reverse = |join: &Join| {
            let new =
                joins.binary_search_by(|other| other.from.cmp(&join.to)).expect("every join has a reverse");
            gaps[new] + new
        };
        let size = self.joins.len() + joins.len();
        let (mut all, mut reverses) = (Vec::with_capacity(size), Vec::with_capacity(size));
        let mut kept = 0;
        for (&gap, join) in gaps.iter().zip(joins.iter().map(Some)).chain([(&self.joins.len(), None)]) {
            all.extend_from_slice(&self.joins[kept..gap]);
            reverses.extend(self.reverses[kept..gap].iter().map(|&old| moved(old)));
            all.extend(join.cloned().map(Rc::new));
            reverses.extend(join.map(reverse));
            kept = gap;
        }
        Some(Self::labelled(self.home, all, reverses))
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
        Level::new(stretches, length, relabelling)
    }
}
