//! Splices that can be used again and again.
//!
//! Every level is the first level's cycle, lifted, except at its few splices. So a closed walk that
//! alternates between that cycle's edges and others is a splice of any level, wherever the pieces that it
//! moves are not watched. It is found once, and each use costs only the naming of its vertices.

use std::rc::Rc;

use hamlift_group::{Perm, Point};
use oorandom::Rand32;

use super::{
    first::Place,
    level::{Located, Tower},
    moves::Move,
    pick,
    rings::{Crossing, End, Join, Side},
};
use crate::Count;

/// A closed walk in the first quotient: an edge of its cycle, another edge, an edge of its cycle…
pub(super) struct Pattern {
    steps: Vec<Move>,
    /// The states of the walk from S(place) on the first level, with both of its ends.
    states: Vec<(Place, Perm)>,
    fixed_points: usize,
}

impl Pattern {
    /// `None` if the walk cuts an edge twice, or only one edge, which merges nothing.
    pub(super) fn new(tower: &Tower, start: Place, steps: Vec<Move>) -> Option<Self> {
        let first = tower.first;
        let (mut place, mut state) = (start, Perm(first.state(start).to_vec()));
        let mut states = vec![(place, tower.moves.identity())];
        for &step in &steps {
            place = first.slide(tower.moves, place, step, &mut state);
            states.push((place, &Perm(first.state(place).to_vec()).inverse() * &state));
        }
        let cuts: Vec<_> = states.chunks_exact(2).collect();
        let same = |a: &[_], b: &[_]| a == b || a.iter().eq(b.iter().rev());
        let distinct = cuts.iter().enumerate().all(|(i, a)| !cuts[..i].iter().any(|b| same(a, b)));
        let voltage = &states[steps.len()].1;
        let fixed_points =
            voltage.iter().enumerate().filter(|&(point, &image)| point == usize::from(image)).count();
        (distinct && cuts.len() > 1).then_some(Self { steps, states, fixed_points })
    }

    /// The edges that it takes out, and puts in.
    pub(super) fn cuts(&self) -> usize {
        self.steps.len() / 2
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.states[0].0 == other.states[0].0 && self.steps == other.steps
    }

    fn fixes(&self, point: Point) -> bool {
        self.states[self.steps.len()].1[usize::from(point)] == point
    }

    /// The pieces that it leaves alone. It can be a splice only of a level that watches no more than these.
    pub(super) fn fixed_points(&self) -> usize {
        self.fixed_points
    }

    /// A random relabelling that puts the pieces of the next level out of the walk's way, unless the choices
    /// run out.
    pub(super) fn relabelling(&self, tower: &Tower, rng: &mut Rand32) -> Option<Perm> {
        random_relabelling(tower, rng, |point| self.fixes(point))
    }

    /// The walk from S(place)·`relabelling`, unless a level has already cut one of its edges.
    pub(super) fn at(&self, tower: &Tower, relabelling: &Perm) -> Option<Placed> {
        let locate = |(place, own): &(Place, Perm)| {
            tower.raise(Located { place: Count::of(place.index()), relabelling: own * relabelling })
        };
        let located: Vec<Located> = self.states.iter().map(locate).collect();
        let mut corners = Vec::new();
        for cut in located.chunks_exact(2) {
            let sides = if cut[0].place < cut[1].place {
                [Side::After, Side::Before]
            } else {
                [Side::Before, Side::After]
            };
            if cut[0].place.abs_diff(&cut[1].place) != Count::of(1)
                || cut[0].relabelling != cut[1].relabelling
            {
                return None;
            }
            corners.extend(cut.iter().zip(sides).map(|(state, side)| (Rc::new(state.place.clone()), side)));
        }
        let crossing = |(from, to): (usize, usize), step| {
            let voltage = &located[to].relabelling * &located[from].relabelling.inverse();
            Rc::new(Crossing { step, voltage, wraps: false })
        };
        let crossings = (1..self.steps.len()).step_by(2).map(|i| {
            [crossing((i, i + 1), self.steps[i]), crossing((i + 1, i), tower.moves.back(self.steps[i]))]
        });
        let crossings = crossings.collect();
        Some(Placed {
            corners,
            crossings,
            relabellings: located.into_iter().map(|state| state.relabelling).collect(),
        })
    }
}

/// A random relabelling that fixes the first level's pieces, and sends the others that the next level watches
/// to `allowed` points.
pub(super) fn random_relabelling(
    tower: &Tower,
    rng: &mut Rand32,
    allowed: impl Fn(Point) -> bool,
) -> Option<Perm> {
    let mut relabelling = tower.moves.identity();
    for depth in tower.first.depth..=tower.depth() {
        let sheets = &tower.moves.sheets[depth];
        let offset = pick(rng, sheets.len());
        let slot = (offset..sheets.len())
            .chain(0..offset)
            .find(|&slot| allowed(relabelling[usize::from(sheets[slot])]))?;
        relabelling =
            &relabelling * tower.moves.group.transversal(depth).nth(slot).expect("each sheet has an element");
    }
    Some(relabelling)
}

/// A pattern with its vertices named on the highest level. It has a lift for each piece that it leaves alone.
pub(super) struct Placed {
    /// The two ends of each edge that is cut, in the walk's order.
    corners: Vec<(Rc<Count>, Side)>,
    /// Of each new edge, there and back.
    crossings: Vec<[Rc<Crossing>; 2]>,
    /// At each corner, and at the walk's end.
    relabellings: Vec<Perm>,
}

impl Placed {
    fn end(&self, corner: usize, piece: Point) -> End {
        let (place, side) = self.corners[corner].clone();
        End { sheet: self.relabellings[corner][usize::from(piece)], place, side }
    }

    /// Whether the lift that follows `piece` is closed.
    pub(super) fn closes(&self, piece: Point) -> bool {
        let sheet = |corner: usize| self.relabellings[corner][usize::from(piece)];
        sheet(0) == sheet(self.corners.len())
    }

    /// One end of each edge that it cuts.
    pub(super) fn cuts(&self, piece: Point) -> impl Iterator<Item = End> {
        (0..self.corners.len()).step_by(2).map(move |corner| self.end(corner, piece))
    }

    /// Both directions of each edge that it makes.
    pub(super) fn joins(&self, piece: Point) -> Vec<Join> {
        let both = |(i, [there, back]): (usize, &[Rc<Crossing>; 2])| {
            let (from, to) = (self.end(2 * i + 1, piece), self.end((2 * i + 2) % self.corners.len(), piece));
            [
                Join { from: from.clone(), to: to.clone(), crossing: Rc::clone(there) },
                Join { from: to, to: from, crossing: Rc::clone(back) },
            ]
        };
        self.crossings.iter().enumerate().flat_map(both).collect()
    }
}
