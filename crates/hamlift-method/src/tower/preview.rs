//! What a splice would do to the rings, in time that follows its cuts and not the rings' intervals.

use foldhash::fast::FixedState;
use hamlift_base::Count;
use hashbrown::HashSet;

use super::{
    rings::{End, Join, Rings, Side},
    watch::Sheet,
};

/// The rings, each measured along its length.
pub(super) struct Preview<'a> {
    rings: &'a Rings,
    /// By interval: the vertices of its ring before it, and whether the ring runs through it backwards.
    entries: Vec<(Count, bool)>,
    /// By ring.
    lengths: Vec<Count>,
    /// The intervals of each ring but the one that has most, and their sheets.
    pub(super) minor: Vec<Vec<usize>>,
    strays: HashSet<Sheet, FixedState>,
}

/// The rings after a splice.
pub(super) struct Outlook {
    pub(super) count: usize,
    /// The length of the shortest that it makes.
    pub(super) shortest: Count,
}

/// An end of a cut edge, as its ring meets it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Station {
    ring: usize,
    position: Count,
    /// The cut edge comes after it.
    is_last: bool,
}

impl<'a> Preview<'a> {
    pub(super) fn new(rings: &'a Rings) -> Self {
        let mut entries = vec![(Count::ZERO, false); rings.intervals()];
        let mut minor = rings.by_ring();
        let measure = |intervals: &Vec<usize>| {
            rings.round(2 * intervals[0]).fold(Count::ZERO, |before, entry| {
                let [low, high] = rings.interval(entry / 2);
                let after = &before + 1 + &*high.place - &*low.place;
                entries[entry / 2] = (before, entry % 2 == 1);
                after
            })
        };
        let lengths = minor.iter().map(measure).collect();
        minor.sort_by_key(Vec::len);
        minor.pop();
        let strays = minor.iter().flatten().map(|&interval| rings.interval(interval)[0].sheet).collect();
        Self { rings, entries, lengths, minor, strays }
    }

    /// Whether edges on these sheets could lie on different rings.
    pub(super) fn may_part(&self, mut sheets: impl Iterator<Item = Sheet>) -> bool {
        sheets.any(|sheet| self.strays.contains(&sheet))
    }

    /// `None` if it cuts an edge twice, or one that is cut already. Joins 2i and 2i + 1 must be reverses.
    pub(super) fn after(&self, splice: &[Join]) -> Option<Outlook> {
        let stations: Vec<Station> =
            splice.iter().map(|join| self.station(&join.from)).collect::<Option<_>>()?;
        let mut order: Vec<usize> = (0..splice.len()).collect();
        order.sort_unstable_by_key(|&join| &stations[join]);
        order.is_sorted_by(|&a, &b| stations[a] != stations[b]).then_some(())?;

        // By join, the one at the other end of its arc.
        let (mut across, mut count) = (vec![0; splice.len()], self.rings.count());
        for on_one_ring in order.chunk_by(|&a, &b| stations[a].ring == stations[b].ring) {
            for index in (1..on_one_ring.len()).step_by(2) {
                let (first, last) = (on_one_ring[index], on_one_ring[(index + 1) % on_one_ring.len()]);
                (across[first], across[last]) = (last, first);
            }
            count -= 1;
        }
        let (mut seen, mut lengths) = (vec![false; splice.len()], Vec::new());
        for mut join in 0..splice.len() {
            let mut length = Count::ZERO;
            while !seen[join] {
                (seen[join], seen[across[join]]) = (true, true);
                length += &self.arc(&stations[join], &stations[across[join]]);
                join = across[join] ^ 1;
            }
            lengths.extend(Some(length).filter(|length| !length.is_zero()));
        }
        Some(Outlook { count: count + lengths.len(), shortest: lengths.into_iter().min()? })
    }

    fn station(&self, end: &End) -> Option<Station> {
        let interval = self.rings.interval_at(end)?;
        let (before, backwards) = &self.entries[interval];
        let position =
            end.place.abs_diff(&self.rings.interval(interval)[usize::from(*backwards)].place) + before;
        Some(Station {
            ring: self.rings.ring_of(interval),
            position,
            is_last: (end.side == Side::After) != *backwards,
        })
    }

    /// The vertices from one end of an arc to the other.
    fn arc(&self, one: &Station, other: &Station) -> Count {
        let (first, last) = if one.is_last { (other, one) } else { (one, other) };
        let length = &last.position + 1;
        (if first < last { length } else { length + &self.lengths[first.ring] }) - &first.position
    }
}
