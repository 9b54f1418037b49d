//! Ears: the splices of a level of [cosets](super::cosets).
//!
//! An ear is a relation g h g h′ … g = h″, where g is the move that the level adds. It replaces one move h″ of the
//! cycle so far. Between each two g's it goes round a new coset, which has the effect of one move h.

use std::rc::Rc;

use hamlift_base::Count;
use hamlift_kernel::{Perm, Point};

use super::{
    cosets::Step,
    level::Tower,
    moves::{Move, Moves},
};

/// The different moves h that ears are made of.
const DOORS: usize = 4;
/// The most cosets of an ear, unless it is a power of one g h.
const MOST_MIXED: usize = 3;

/// An edge of the cycle below.
#[derive(Clone)]
pub(super) struct Site {
    pub(super) place: Count,
    pub(super) step: Move,
    /// The piece in each cell before that move.
    pub(super) pieces: Perm,
}

impl Site {
    pub(super) fn new(tower: &Tower, place: Count) -> Self {
        let (pieces, step) = tower.state_at(&place);
        Self { step, pieces, place }
    }
}

/// A way round the cycle below, from one end of an edge to the other.
pub(super) struct Door {
    /// Of the edge that is left out.
    pub(super) place: Count,
    pub(super) backwards: bool,
    /// The state of the cycle below at which it begins.
    pub(super) entry_state: Perm,
    /// The one move that has the same effect.
    effect: Move,
}

impl Door {
    /// Those of the first `sites` that differ in their effect.
    fn all(moves: &Moves, sites: &[Site]) -> Vec<Rc<Self>> {
        let mut doors: Vec<Rc<Self>> = Vec::new();
        for site in sites {
            let before = site.pieces.inverse();
            let after = moves.voltage(site.step) * &before;
            let ways = [(false, after, moves.back(site.step)), (true, before, site.step)];
            for (backwards, entry_state, effect) in ways {
                if !(backwards && moves.is_directed()) && doors.iter().all(|door| door.effect != effect) {
                    doors.push(Rc::new(Self { place: site.place.clone(), backwards, entry_state, effect }));
                }
            }
            if doors.len() >= DOORS {
                break;
            }
        }
        doors
    }
}

/// An ear's stay in one coset.
#[derive(Clone)]
pub(super) struct Visit {
    pub(super) arrival: Move,
    /// What the ear has done by then: for each cell, the cell that its piece began in.
    pub(super) entry: Rc<Perm>,
    pub(super) door: Rc<Door>,
}

pub(super) struct Ear {
    pub(super) visits: Vec<Visit>,
    /// Its last move.
    pub(super) homeward: Move,
    pub(super) replaced: Move,
}

impl Ear {
    /// The ears whose doors are among `sites`, from the largest down.
    pub(super) fn all(tower: &Tower, step: &Step, sites: &[Site]) -> Vec<Self> {
        let moves = tower.moves;
        let mut crossings = vec![step.added];
        crossings
            .extend(Some(moves.back(step.added)).filter(|&back| back != step.added && !moves.is_directed()));
        let doors = Door::all(moves, sites);
        let mut search =
            Search { moves, cells: &step.cells, crossings: &crossings, doors: &doors, ears: Vec::new() };
        search.extend(&mut Vec::new(), &moves.identity());
        search.ears.sort_by_key(|ear| std::cmp::Reverse(ear.size()));
        search.ears
    }

    /// The number of cosets that it takes.
    pub(super) fn size(&self) -> usize {
        self.visits.len()
    }
}

struct Search<'a> {
    moves: &'a Moves,
    cells: &'a [Point],
    /// The added move, and its inverse.
    crossings: &'a [Move],
    doors: &'a [Rc<Door>],
    ears: Vec<Ear>,
}

impl Search<'_> {
    /// Finds the ears that begin with `visits`, after which the pieces are as in `pieces`.
    fn extend(&mut self, visits: &mut Vec<Visit>, pieces: &Perm) {
        let moves = self.moves;
        let after = |pieces: &Perm, step| pieces * moves.voltage(moves.back(step));
        for &arrival in self.crossings {
            let entry = Rc::new(after(pieces, arrival));
            if self.cells.iter().all(|&cell| entry[usize::from(cell)] == cell) {
                let replaced = moves.forward().find(|&step| *moves.voltage(moves.back(step)) == *entry);
                let ear = |replaced| Ear { visits: visits.clone(), homeward: arrival, replaced };
                self.ears.extend(replaced.map(ear));
                continue;
            }
            let same_cell =
                |visit: &Visit, cell: Point| visit.entry[usize::from(cell)] == entry[usize::from(cell)];
            if visits.iter().any(|visit| self.cells.iter().all(|&cell| same_cell(visit, cell))) {
                continue;
            }
            for door in self.doors {
                let repeats = |visit: &Visit| visit.arrival == arrival && visit.door.effect == door.effect;
                if visits.len() < MOST_MIXED || visits.iter().all(repeats) {
                    visits.push(Visit { arrival, entry: Rc::clone(&entry), door: Rc::clone(door) });
                    self.extend(visits, &after(&entry, door.effect));
                    visits.pop();
                }
            }
        }
    }
}
