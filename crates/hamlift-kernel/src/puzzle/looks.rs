//! Pieces that look alike, and the number of arrangements that can be told apart.
//!
//! That is |G| / |G ∩ Y|, where Y keeps every look. It is found as a product of orbit lengths: the places that the
//! pieces of one look can have, then those of the next while the first stay put, and so on.

use std::{collections::BTreeMap, sync::Arc};

use hamlift_base::{Control, Count, Result};

use crate::{Chain, Perm, Point, orbits, point};

/// The places that one set of like pieces can have, each with a member of the group that takes the set there.
type SetOrbit = BTreeMap<Vec<Point>, Perm>;

/// Which pieces look alike. Two that no moves can exchange count as different, which changes no state.
#[derive(Debug)]
pub struct Looks {
    /// By piece.
    looks: Vec<Point>,
    /// By point: the least point of its orbit, and the least that is like it.
    orbit_of: Vec<Point>,
    class_of: Vec<Point>,
    /// By the least point of a class, its members in ascending order.
    classes: Vec<Vec<Point>>,
    are_distinct: bool,
    /// The points of the orbits that can be arranged in any way at all.
    free: Vec<Point>,
    /// The other sets of like pieces, each under the stabiliser of those before it.
    sets: Vec<(Vec<Point>, SetOrbit)>,
    /// What the stabiliser of them all does to the remaining pieces.
    rest: Arc<Chain>,
    arrangements: Count,
}

impl Looks {
    pub(super) fn new(
        looks: Vec<Point>,
        generators: &[Perm],
        group: &Arc<Chain>,
        control: &mut Control,
    ) -> Result<Self> {
        let degree = group.degree();
        let (mut orbit_of, mut class_of) = (Perm::identity(degree).0, Perm::identity(degree).0);
        let mut orbits = orbits(degree, generators);
        for orbit in &mut orbits {
            orbit.sort_unstable();
            let mut least = BTreeMap::new();
            for &piece in orbit.iter() {
                let index = usize::from(piece);
                orbit_of[index] = orbit[0];
                class_of[index] = looks.get(index).map_or(piece, |look| *least.entry(look).or_insert(piece));
            }
        }
        let mut classes = vec![Vec::new(); degree];
        (0..).zip(&class_of).for_each(|(piece, &class)| classes[usize::from(class)].push(piece));
        let mut all = Self {
            are_distinct: classes.iter().all(|class| class.len() == 1),
            looks,
            orbit_of,
            class_of,
            classes,
            free: Vec::new(),
            sets: Vec::new(),
            rest: Arc::clone(group),
            arrangements: group.order(),
        };
        if !all.are_distinct {
            all.count(&orbits, generators, control)?;
        }
        Ok(all)
    }

    fn count(&mut self, orbits: &[Vec<Point>], generators: &[Perm], control: &mut Control) -> Result<()> {
        let (degree, factorial) = (self.classes.len(), |n: usize| Count::product(1..=n));
        self.arrangements = 1.into();
        for orbit in orbits {
            // Two like pieces make up for any parity, so the even permutations give every arrangement.
            let sizes = || orbit.iter().map(|&piece| self.classes[usize::from(piece)].len());
            if sizes().any(|size| size > 1) && self.rest.contains_alternating(orbit) {
                let ways = sizes().fold(factorial(orbit.len()), |ways, size| ways / factorial(size));
                self.arrangements = &self.arrangements * &ways;
                self.free.extend(orbit);
            }
        }
        let mut generators: Vec<Perm> =
            generators.iter().map(|generator| generator.fixing(&self.free)).collect();
        for set in self.classes.iter().filter(|class| class.len() > 1 && !self.free.contains(&class[0])) {
            let orbit = set_orbit(set, degree, &generators, control)?;
            // The stabiliser keeps the set, so what it does within the set no longer matters.
            generators = stabiliser(&orbit, &generators, control)?.iter().map(|g| g.fixing(set)).collect();
            self.arrangements = &self.arrangements * orbit.len() as u64;
            self.sets.push((set.clone(), orbit));
        }
        self.rest = Arc::new(Chain::new(degree, &generators, control)?);
        self.arrangements = &self.arrangements * &self.rest.order();
        Ok(())
    }

    /// Whether every piece can be told from every other.
    #[inline]
    pub fn are_distinct(&self) -> bool {
        self.are_distinct
    }

    /// The look of a piece.
    pub fn of(&self, piece: Point) -> Point {
        self.looks[usize::from(piece)]
    }

    /// By point, the least that is like it.
    pub(crate) fn class_of(&self) -> &[Point] {
        &self.class_of
    }

    /// The sets of like pieces, each in ascending order. A piece like no other is a set too.
    pub fn classes(&self) -> impl Iterator<Item = &[Point]> {
        self.classes.iter().filter(|class| !class.is_empty()).map(Vec::as_slice)
    }

    pub(super) fn arrangements(&self) -> &Count {
        &self.arrangements
    }

    /// The least piece with this look that can come to `place`.
    pub(super) fn piece(&self, place: Point, look: Point) -> Option<Point> {
        let fits = |&piece: &usize| {
            self.looks[piece] == look && self.orbit_of[piece] == self.orbit_of[usize::from(place)]
        };
        (0..self.looks.len()).find(fits).map(point)
    }

    /// Puts like pieces in their order.
    #[inline]
    pub fn settle(&self, element: &mut [Point]) {
        if !self.are_distinct {
            self.deal(element);
        }
    }

    /// Replaces each piece by the next of its class, and says whether there were enough.
    pub(super) fn deal(&self, pieces: &mut [Point]) -> bool {
        let mut dealt = vec![0; pieces.len()];
        pieces.iter_mut().all(|piece| {
            let class = usize::from(self.class_of[usize::from(*piece)]);
            dealt[class] += 1;
            self.classes[class].get(dealt[class] - 1).map(|&next| *piece = next).is_some()
        })
    }

    /// Whether `perm` takes each set of like pieces onto another.
    pub(super) fn are_permuted_by(&self, perm: &Perm) -> bool {
        let class = |piece: Point| self.class_of[usize::from(perm.image(piece))];
        let keeps = |set: &[Point]| set.iter().all(|&piece| class(piece) == class(set[0]));
        self.classes().all(|set| keeps(set) && self.classes[usize::from(class(set[0]))].len() == set.len())
    }

    /// Whether some product of the moves looks like `element`.
    pub(super) fn can_reach(&self, element: &Perm) -> bool {
        let stays_in_orbit = |(own, &piece): (&Point, &Point)| *own == self.orbit_of[usize::from(piece)];
        if !self.orbit_of.iter().zip(element.iter()).all(stays_in_orbit) {
            return false;
        }
        let mut element = element.fixing(&self.free);
        for (set, orbit) in &self.sets {
            let Some(there) = orbit.get(&image(set, &element.inverse())) else { return false };
            element = (&element * there).fixing(set);
        }
        self.rest.contains(&element)
    }
}

fn image(set: &[Point], perm: &Perm) -> Vec<Point> {
    let mut image: Vec<Point> = set.iter().map(|&point| perm.image(point)).collect();
    image.sort_unstable();
    image
}

fn set_orbit(set: &[Point], degree: usize, generators: &[Perm], control: &mut Control) -> Result<SetOrbit> {
    let mut orbit = SetOrbit::from([(set.to_vec(), Perm::identity(degree))]);
    let mut pending = vec![Perm::identity(degree)];
    while let Some(element) = pending.pop() {
        control.report("counting the arrangements", orbit.len() as u64, 0)?;
        let bytes = orbit.len() * (6 * degree + 150);
        control.reserve(bytes as u64, || "counting the arrangements of these like pieces".into())?;
        for product in generators.iter().map(|generator| generator * &element) {
            orbit.entry(image(set, &product)).or_insert_with(|| {
                pending.push(product.clone());
                product
            });
        }
    }
    Ok(orbit)
}

/// Schreier's generators, as many as it takes to reach the order that the stabiliser must have.
fn stabiliser(orbit: &SetOrbit, generators: &[Perm], control: &mut Control) -> Result<Vec<Perm>> {
    let degree = orbit.values().next().expect("the set is in its orbit").len();
    let order = Chain::new(degree, generators, control)?.order() / orbit.len() as u64;
    let (mut kept, mut group) = (Vec::new(), Chain::new(degree, &[], control)?);
    let pairs = orbit.iter().flat_map(|entry| generators.iter().map(move |generator| (entry, generator)));
    for (done, ((set, element), generator)) in (0..).zip(pairs) {
        control.tick("counting the arrangements", done, 0)?;
        let schreier = &orbit[&image(set, generator)].inverse() * &(generator * element);
        if !group.contains(&schreier) {
            kept.push(schreier);
            group = Chain::new(degree, &kept, control)?;
            if group.order() == order {
                break;
            }
        }
    }
    Ok(kept)
}
