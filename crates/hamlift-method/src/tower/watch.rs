//! What each level watches: a piece, or a set of pieces that look alike. It is a chain of stabilisers of sets.

use std::ops::Range;

use foldhash::fast::FixedState;
use hamlift_base::{Control, Count, Result};
use hamlift_group::Members;
use hamlift_kernel::{Chain, Perm, Point, Puzzle};
use hashbrown::{HashMap, HashSet};
use oorandom::Rand32;

use super::{MOST_FIRST_VERTICES, moves::apply, pick};

/// The random members that stand for each stabiliser. They miss part of an orbit about once in 2⁴⁰.
const SAMPLES: usize = 40;
/// The single pieces that are watched before any set, for the first level to choose from.
const BEFORE_ANY_SET: usize = 3;

/// The name of a set of points: the sum of a hash of each, which needs no sorting and no table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Sheet(pub(super) u64);

impl Sheet {
    /// Of the image of `set`.
    #[inline]
    pub(super) fn of(relabelling: &[Point], set: &[Point]) -> Self {
        let hash = |&piece: &Point| {
            let spread = (u64::from(relabelling[usize::from(piece)]) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mixed = (spread ^ spread >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            mixed ^ mixed >> 29
        };
        Self(set.iter().map(hash).fold(0, u64::wrapping_add))
    }
}

/// The set that one level adds to those below it, and its images under the relabellings that keep all of those.
#[derive(Clone)]
pub(super) struct Watch {
    /// For two pieces that differ, the second is listed twice, so that their order counts.
    pub(super) pieces: Vec<Point>,
    /// One after another, the set itself first.
    images: Vec<Point>,
    /// For each image, a relabelling that gives it.
    lifts: Vec<Perm>,
    numbers: HashMap<Sheet, usize, FixedState>,
}

impl Watch {
    /// The images under random `members` of a stabiliser. Those that the lifts are made of are no longer random
    /// beside them, and are used up.
    fn new(pieces: Vec<Point>, members: &mut Vec<Perm>, control: &mut Control) -> Result<Self> {
        let mut watch = Self::of(pieces);
        watch.add(Perm::identity(members[0].len()));
        let mut generators = Vec::new();
        for member in std::mem::take(members) {
            if watch.images().all(|set| watch.numbers.contains_key(&Sheet::of(&member, set))) {
                members.push(member);
            } else {
                generators.push(member);
                watch.close_under(&generators, control)?;
            }
        }
        Ok(watch)
    }

    fn of(pieces: Vec<Point>) -> Self {
        Self { pieces, images: Vec::new(), lifts: Vec::new(), numbers: HashMap::default() }
    }

    fn close_under(&mut self, generators: &[Perm], control: &mut Control) -> Result<()> {
        let bytes_per_sheet = (2 * size_of_val(&generators[0][..]) + 100) as u64;
        let mut done = 0;
        while done < self.sheets() && !self.is_too_large() {
            control.tick("listing the sheets of a level", done as u64, 0)?;
            control.reserve(self.sheets() as u64 * bytes_per_sheet, || "the sheets of a level".into())?;
            for generator in generators {
                if !self.numbers.contains_key(&Sheet::of(generator, self.image(done))) {
                    self.add(generator * &self.lifts[done]);
                }
            }
            done += 1;
        }
        Ok(())
    }

    fn is_too_large(&self) -> bool {
        self.sheets() as u64 > MOST_FIRST_VERTICES
    }

    fn add(&mut self, lift: Perm) {
        self.numbers.insert(self.sheet(&lift), self.lifts.len());
        self.images.extend(self.pieces.iter().map(|&piece| lift[usize::from(piece)]));
        self.lifts.push(lift);
    }

    /// How many images there are.
    pub(super) fn sheets(&self) -> usize {
        self.lifts.len()
    }

    pub(super) fn image(&self, number: usize) -> &[Point] {
        &self.images[number * self.pieces.len()..][..self.pieces.len()]
    }

    pub(super) fn images(&self) -> impl Iterator<Item = &[Point]> {
        self.images.chunks_exact(self.pieces.len())
    }

    /// A relabelling that gives `sheet`.
    pub(super) fn lift(&self, sheet: Sheet) -> &Perm {
        &self.lifts[self.numbers[&sheet]]
    }

    /// The sheet that `relabelling` puts a state on.
    #[inline]
    pub(super) fn sheet(&self, relabelling: &[Point]) -> Sheet {
        Sheet::of(relabelling, &self.pieces)
    }

    /// This single piece and the `next` as one level.
    fn with(&self, next: &Self) -> Self {
        let mut both = Self::of(vec![self.pieces[0], next.pieces[0], next.pieces[0]]);
        self.lifts.iter().for_each(|own| next.lifts.iter().for_each(|other| both.add(own * other)));
        both
    }

    /// Each of its pieces once.
    fn distinct(&self) -> impl Iterator<Item = Point> {
        self.pieces.chunk_by(Point::eq).map(|same| same[0])
    }

    /// The lengths of the cycles of `voltage` on the images.
    pub(super) fn cycle_lengths(&self, voltage: &Perm) -> Vec<usize> {
        let mut seen = vec![false; self.sheets()];
        let length = |mut number: usize| {
            let mut length = 0;
            while !std::mem::replace(&mut seen[number], true) {
                number = self.numbers[&Sheet::of(voltage, self.image(number))];
                length += 1;
            }
            length
        };
        (0..self.sheets()).map(length).filter(|&length| length > 0).collect()
    }

    /// Makes `member` keep the set. A uniformly random member stays one, of the smaller group.
    fn sift(&self, member: &mut Perm) {
        let number = self.numbers[&self.sheet(member)];
        if number > 0 {
            apply(&self.lifts[number].inverse(), member);
        }
    }
}

/// What the levels watch, from the lowest up. A set that those before it pin down is left out.
#[derive(Default)]
pub(super) struct Watches {
    list: Vec<Watch>,
    /// By point, one point that stands for its orbit.
    orbits: Vec<usize>,
}

impl Watches {
    /// `None` if a set has more images than even a first level could hold.
    pub(super) fn new(puzzle: &Puzzle, control: &mut Control) -> Result<Option<Self>> {
        let mut sampler =
            Sampler { group: puzzle.group(), rng: Rand32::new(0), members: Vec::new(), list: Vec::new() };
        sampler.refill();
        let mut orbits = Perm::identity(puzzle.degree());
        for orbit in hamlift_kernel::orbits(puzzle.degree(), puzzle.generators()) {
            orbit.iter().for_each(|&point| orbits[usize::from(point)] = orbit[0]);
        }
        let orbits: Vec<usize> = orbits.iter().map(|&point| point.into()).collect();
        let mut kinds: Vec<Vec<Point>> = puzzle.looks().classes().map(<[_]>::to_vec).collect();
        // Single pieces make a small first level, and leave the sets of their orbit fewer sheets. The sets of other
        // orbits need many splices, so they come early, while places are short to write.
        kinds.sort_by_key(Vec::len);
        let orbit = |set: &Vec<Point>| orbits[usize::from(set[0])];
        let with_singles: HashSet<usize, FixedState> =
            kinds.iter().filter(|set| set.len() == 1).map(orbit).collect();
        let (late, early): (Vec<_>, Vec<_>) =
            kinds.into_iter().partition(|set| with_singles.contains(&orbit(set)));
        let (mut early, mut late) = (early.into_iter(), late.into_iter());
        loop {
            let next = match sampler.list.len() {
                ..BEFORE_ANY_SET => late.next().or_else(|| early.next()),
                _ => early.next().or_else(|| late.next()),
            };
            let Some(pieces) = next else { return Ok(Some(Self { list: sampler.list, orbits })) };
            let watch = Watch::new(pieces, &mut sampler.members, control)?;
            if watch.is_too_large() {
                return Ok(None);
            }
            sampler.descend(watch);
        }
    }

    /// The same, but with the level at `depth` and the next as one, if both watch single pieces and it has
    /// at most so many `sheets`.
    pub(super) fn joined_at(&self, depth: usize, sheets: usize) -> Option<Self> {
        let [low, high, above @ ..] = &self.list[depth..] else { return None };
        let fits = low.pieces.len() + high.pieces.len() == 2 && low.sheets() * high.sheets() <= sheets;
        let list = fits.then(|| [&self.list[..depth], &[low.with(high)], above].concat())?;
        Some(Self { list, orbits: self.orbits.clone() })
    }

    /// The number of arrangements of the first `depth` sets.
    pub(super) fn arrangements(&self, depth: usize) -> Count {
        Count::product(self.list[..depth].iter().map(Watch::sheets))
    }

    /// A random relabelling that keeps the sets before `depths`, and takes each set of `depths` to an image that
    /// it `allows`. `None` if the choices run out.
    pub(super) fn random_relabelling(
        &self,
        depths: Range<usize>,
        rng: &mut Rand32,
        allows: impl Fn(&Perm, &[Point]) -> bool,
    ) -> Option<Perm> {
        let mut relabelling = Perm::identity(self.orbits.len());
        for watch in &self.list[depths] {
            let offset = pick(rng, watch.sheets());
            let mut numbers = (offset..watch.sheets()).chain(0..offset);
            let number = numbers.find(|&number| allows(&relabelling, watch.image(number)))?;
            relabelling = &relabelling * &watch.lifts[number];
        }
        Some(relabelling)
    }

    /// The depth up to which the sets from `depth` on find room among the `fixed` points, orbit by orbit.
    pub(super) fn room_among(&self, depth: usize, fixed: impl Fn(usize) -> bool) -> usize {
        let mut room = vec![0_isize; self.orbits.len()];
        (0..room.len()).filter(|&point| fixed(point)).for_each(|point| room[self.orbits[point]] += 1);
        let taken = self.list[..depth].iter().flat_map(Watch::distinct).map(usize::from);
        taken.filter(|&point| fixed(point)).for_each(|point| room[self.orbits[point]] -= 1);
        let mut fits = |piece: Point| {
            let left = &mut room[self.orbits[usize::from(piece)]];
            *left -= 1;
            *left >= 0
        };
        depth + self.list[depth..].iter().take_while(|watch| watch.distinct().all(&mut fits)).count()
    }
}

impl std::ops::Deref for Watches {
    type Target = [Watch];

    fn deref(&self) -> &[Watch] {
        &self.list
    }
}

/// Random members of the stabiliser of all the sets in `list`.
struct Sampler<'a> {
    group: &'a Chain,
    rng: Rand32,
    members: Vec<Perm>,
    list: Vec<Watch>,
}

impl Sampler<'_> {
    fn descend(&mut self, watch: Watch) {
        if watch.sheets() > 1 {
            self.members.iter_mut().for_each(|member| watch.sift(member));
            self.list.push(watch);
            self.refill();
        }
    }

    fn refill(&mut self) {
        self.members.resize_with(SAMPLES, || {
            let mut member = self.group.random(&mut self.rng);
            self.list.iter().for_each(|watch| watch.sift(&mut member));
            member
        });
    }
}

/// The pieces of some levels in a row, for following them through moves.
pub(super) struct Row {
    pub(super) pieces: Vec<Point>,
    /// Where the sets of several pieces lie in it.
    alike: Vec<Range<usize>>,
}

impl Row {
    pub(super) fn new(watches: &[Watch]) -> Self {
        let mut row = Self { pieces: Vec::new(), alike: Vec::new() };
        for Watch { pieces, .. } in watches {
            if pieces.len() > 1 {
                row.alike.push(row.pieces.len()..row.pieces.len() + pieces.len());
            }
            row.pieces.extend(pieces);
        }
        row
    }

    /// Sorts the places of like pieces, so that arrangements that look the same are equal.
    #[inline]
    pub(super) fn tidy(&self, places: &mut [Point]) {
        self.alike.iter().for_each(|set| places[set.clone()].sort_unstable());
    }
}
