//! All the ways in which a Hamiltonian cycle could pass through a region, as its border sees them.

use foldhash::fast::FixedState;
use hamlift_base::{Control, Result};
use hashbrown::HashSet;

use super::STAGE;
use crate::{Edge, Vertex, incidence::Incidence, index::narrow};

/// A place on the border takes four bits, which must also tell [`UNUSED`] and [`FULL`].
pub(super) const MOST_BORDER: usize = 14;
const UNUSED: usize = 14;
const FULL: usize = 15;
const WORK_PER_REPORT: u64 = 200_000;

/// Paths that cover the inside of a region. For each place on the border it has the other end of the path that
/// ends there, or else that the vertex has no edge yet or both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State(u64);

impl State {
    const EMPTY: Self = Self(0xEEEE_EEEE_EEEE_EEEE);

    #[inline]
    fn at(self, place: usize) -> usize {
        (self.0 >> (4 * place) & 15) as usize
    }

    #[inline]
    fn set(&mut self, place: usize, value: usize) {
        self.0 = self.0 & !(15 << (4 * place)) | (value as u64) << (4 * place);
    }

    /// The same paths on another border, where `places` has the new place of each old one that is still there.
    #[inline]
    fn moved(self, places: &[Option<usize>]) -> Self {
        let mut moved = Self::EMPTY;
        for (old, new) in places.iter().enumerate() {
            if let Some(new) = *new {
                let value = self.at(old);
                moved.set(new, places.get(value).copied().flatten().unwrap_or(value));
            }
        }
        moved
    }

    /// Adds a path between two places that are not full, and says whether it closed a cycle.
    #[inline]
    fn link(&mut self, a: usize, b: usize) -> bool {
        let [first, last] = [a, b].map(|end| if self.at(end) == UNUSED { end } else { self.at(end) });
        self.set(a, FULL);
        self.set(b, FULL);
        if first != b {
            self.set(first, last);
            self.set(last, first);
        }
        first == b
    }

    fn degrees(self, places: usize) -> Degrees {
        let with =
            |test: fn(usize) -> bool| (0..places).map(|place| u16::from(test(self.at(place))) << place).sum();
        Degrees { some: with(|value| value != UNUSED), both: with(|value| value == FULL) }
    }
}

/// The places that have at least one edge, and those that have two.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Degrees {
    some: u16,
    both: u16,
}

impl Degrees {
    /// Their sum, unless it gives a vertex three edges or fewer than `least`.
    #[inline]
    fn plus(self, other: Self, least: Self) -> Option<Self> {
        let sum =
            Self { some: self.some | other.some, both: self.both | other.both | self.some & other.some };
        let wrong =
            self.both & other.some | self.some & other.both | least.some & !sum.some | least.both & !sum.both;
        (wrong == 0).then_some(sum)
    }
}

/// A vertex with edges both inside a region and outside it.
#[derive(Clone, Copy)]
struct Gate {
    vertex: Vertex,
    edges_inside: u32,
}

/// A set of edges, and its states.
pub(super) struct Table {
    border: Vec<Gate>,
    /// The number of vertices all of whose edges are in the region.
    inner: usize,
    states: Vec<State>,
}

/// A state of each of two tables.
pub(super) type Pair = [u32; 2];

/// What comes of joining two tables.
pub(super) enum Joined {
    /// The table of both regions, and a pair that gives each of its states.
    Table(Table, Vec<Pair>),
    /// This pair closes a Hamiltonian cycle.
    Cycle(Pair),
    /// The border is too long, or the work or the room ran out.
    TooLarge,
}

/// What may still be spent.
pub(super) struct Allowance {
    pub(super) work: u64,
    pub(super) bytes: u64,
}

/// A state on the border of a join.
#[derive(Clone, Copy)]
struct Entry {
    degrees: Degrees,
    state: State,
    index: u32,
}

impl Table {
    /// What a state takes at most while its table is made or joined.
    const BYTES_PER_STATE: u64 = 80;

    /// The table of one edge. It is out in the first state, and in in the second.
    pub(super) fn of_edge(graph: &Incidence, edge: Edge) -> Self {
        let border = graph.ends(edge).map(|vertex| Gate { vertex, edges_inside: 1 }).into();
        let mut used = State::EMPTY;
        used.link(0, 1);
        Self { border, inner: 0, states: vec![State::EMPTY, used] }
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn join(
        &self,
        other: &Self,
        graph: &Incidence,
        left: &mut Allowance,
        control: &mut Control,
    ) -> Result<Joined> {
        let mut gates = Vec::new();
        let places = [self, other].map(|table| table.place_among(&mut gates));
        if gates.len() > MOST_BORDER {
            return Ok(Joined::TooLarge);
        }
        let outside = |gate: &Gate| graph.degree(gate.vertex) - gate.edges_inside;
        let with_fewer = |edges| {
            gates.iter().enumerate().map(|(place, gate)| u16::from(outside(gate) < edges) << place).sum()
        };
        let least = Degrees { some: with_fewer(2), both: with_fewer(1) };
        let mut border = Vec::new();
        let kept = gates.iter().map(|gate| {
            (outside(gate) > 0).then(|| {
                border.push(*gate);
                border.len() - 1
            })
        });
        let kept: Vec<Option<usize>> = kept.collect();
        let spans_graph = self.inner + other.inner + gates.len() == graph.vertex_count();

        let [ours, theirs] = [self.entries(&places[0], gates.len()), other.entries(&places[1], gates.len())];
        let their_groups: Vec<&[Entry]> = theirs.chunk_by(|a, b| a.degrees == b.degrees).collect();
        let mut seen = HashSet::with_hasher(FixedState::default());
        let mut states = Vec::new();
        let mut pairs = Vec::new();
        for group in ours.chunk_by(|a, b| a.degrees == b.degrees) {
            let mut work = 4 * group.len() + their_groups.len() / 8;
            for &their_group in &their_groups {
                let Some(degrees) = group[0].degrees.plus(their_group[0].degrees, least) else { continue };
                let may_close = spans_graph && degrees.both.count_ones() as usize == gates.len();
                work += 3 * group.len() * their_group.len();
                for (a, b) in group.iter().flat_map(|a| their_group.iter().map(move |b| (a, b))) {
                    match overlay(a.state, b) {
                        (state, 0) if seen.insert(state) => {
                            states.push(state.moved(&kept));
                            pairs.push([a.index, b.index]);
                        }
                        (_, 1) if may_close => return Ok(Joined::Cycle([a.index, b.index])),
                        _ => {}
                    }
                }
            }
            let live = (ours.len() + theirs.len() + states.len()) as u64;
            if !left.spend(work as u64, control)? || live * Self::BYTES_PER_STATE > left.bytes {
                return Ok(Joined::TooLarge);
            }
        }
        let inner = self.inner + other.inner + gates.len() - border.len();
        states.shrink_to_fit();
        pairs.shrink_to_fit();
        left.bytes -= 2 * size_of_val(&pairs[..]) as u64;
        Ok(Joined::Table(Self { border, inner, states }, pairs))
    }

    /// Adds its border to `gates`, and gives the place of each vertex there.
    fn place_among(&self, gates: &mut Vec<Gate>) -> Vec<Option<usize>> {
        let place = |gate: &Gate| {
            let place = gates.iter().position(|other| other.vertex == gate.vertex).unwrap_or_else(|| {
                gates.push(Gate { edges_inside: 0, ..*gate });
                gates.len() - 1
            });
            gates[place].edges_inside += gate.edges_inside;
            Some(place)
        };
        self.border.iter().map(place).collect()
    }

    /// Its states on a border of `length` places, sorted by their degrees.
    fn entries(&self, places: &[Option<usize>], length: usize) -> Vec<Entry> {
        let entry = |(index, state): (usize, &State)| {
            let state = state.moved(places);
            Entry { degrees: state.degrees(length), state, index: narrow(index) }
        };
        let mut entries: Vec<Entry> = self.states.iter().enumerate().map(entry).collect();
        entries.sort_unstable_by_key(|entry| entry.degrees);
        entries
    }
}

/// The paths of both states, whose degrees fit, and the number of cycles that they close.
#[inline]
fn overlay(mut state: State, other: &Entry) -> (State, u32) {
    let mut cycles = 0;
    let mut places = other.degrees.some;
    while places != 0 {
        let place = places.trailing_zeros() as usize;
        places &= places - 1;
        match other.state.at(place) {
            FULL => state.set(place, FULL),
            far_end if far_end > place => cycles += u32::from(state.link(place, far_end)),
            _ => {}
        }
    }
    (state, cycles)
}

impl Allowance {
    /// Says whether there was that much work left.
    fn spend(&mut self, work: u64, control: &mut Control) -> Result<bool> {
        let before = self.work;
        self.work = before.saturating_sub(work);
        if before / WORK_PER_REPORT != self.work / WORK_PER_REPORT {
            control.report(STAGE, 0, 0)?;
        }
        Ok(self.work > 0)
    }
}
