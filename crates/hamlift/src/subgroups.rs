//! The cyclic subgroups of a space, ranked by how short a repeated word they could give.

use std::collections::BTreeSet;

use hamlift_group::{Members, Parity, Perm, Point, point};
use num_integer::Integer;
use oorandom::Rand32;
use serde::Serialize;

use crate::{Control, Count, Result, Space, Symmetry};

/// Past this many points there are too many cycle types to list.
const MOST_POINTS: usize = 30;
/// The most elements × generators × points that are worth sorting into classes.
const EXACT_WORK: u64 = 60_000_000;
const SAMPLES: usize = 300;

/// A cyclic subgroup to divide by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CyclicSubgroup {
    /// Its generator, as [`Subgroup::parse`](crate::Subgroup::parse) reads it.
    pub generators: String,
    /// Its order.
    pub order: u64,
    /// The size of its quotient.
    pub vertices: Count,
    /// Why no cycle of the quotient can lift to a single cycle, if parity or the generators' orders forbid it.
    pub obstruction: Option<String>,
}

/// The result of [`subgroups`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Subgroups {
    /// The unobstructed subgroups from the largest down to the trivial one, then the obstructed ones.
    pub subgroups: Vec<CyclicSubgroup>,
    /// Every class is there. In a large group that is not symmetric or alternating, they are a random sample.
    pub complete: bool,
}

/// The cyclic subgroups up to conjugacy, most promising first. Where every even relabelling is a symmetry,
/// conjugacy is by any relabelling, as that gives the same quotient on a board.
///
/// ```
/// use hamlift::{Board, Control, Space, subgroups};
///
/// let list = subgroups(&Space::board(Board::PAPER)?, &mut Control::new())?.subgroups;
/// assert_eq!(list[0].order, 15);
/// assert!(list.iter().any(|k| k.order == 30 && k.obstruction.is_some()));
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn subgroups(space: &Space, control: &mut Control) -> Result<Subgroups> {
    let parity = Parity::new(space, control)?;
    let (generators, complete) = by_order(space, parity.as_ref(), control)?;
    let describe = |generator: Symmetry| {
        let order = generator.order();
        let vertices = space.states() / order;
        let generators = if order == 1 { "trivial".into() } else { space.describe_symmetry(&generator) };
        CyclicSubgroup {
            generators,
            order,
            obstruction: obstruction(space, parity.as_ref(), &generator, &vertices),
            vertices,
        }
    };
    let mut subgroups: Vec<_> = generators.into_iter().map(describe).collect();
    subgroups.sort_by_key(|k| k.obstruction.is_some());
    Ok(Subgroups { subgroups, complete })
}

/// A generator of each unobstructed subgroup but the trivial one, in the order of [`subgroups`].
pub(crate) fn promising<'a>(
    space: &'a Space,
    control: &mut Control,
) -> Result<impl Iterator<Item = Symmetry> + use<'a>> {
    let parity = Parity::new(space, control)?;
    Ok(by_order(space, parity.as_ref(), control)?.0.into_iter().filter(move |generator| {
        let order = generator.order();
        order > 1 && obstruction(space, parity.as_ref(), generator, &(space.states() / order)).is_none()
    }))
}

/// A generator of each class, from the largest order down, and whether every class is there.
fn by_order(space: &Space, parity: Option<&Parity>, control: &mut Control) -> Result<(Vec<Symmetry>, bool)> {
    let size = space.group().order() * Count::of(space.generators().len() * space.degree());
    let pieces = Perm::identity(space.tile_points());
    let (generators, complete) = match pieces.len() {
        _ if !space.looks().are_distinct() => (among_looks(space), false),
        ..=MOST_POINTS if space.group().contains_alternating(&pieces) => (by_cycle_type(space), true),
        _ if size <= EXACT_WORK.into() => (by_classes(space, control)?, true),
        _ => (by_sampling(space, parity), false),
    };
    let mut generators: Vec<_> =
        generators.into_iter().map(Symmetry).filter(|g| g.order() < 1 << 53).collect();
    generators.sort_by_cached_key(|generator| u64::MAX - generator.order());
    Ok((generators, complete))
}

/// Why no Hamiltonian cycle of the quotient has a voltage that generates the subgroup.
fn obstruction(
    space: &Space,
    parity: Option<&Parity>,
    generator: &Symmetry,
    vertices: &Count,
) -> Option<String> {
    parity
        .and_then(|parity| wrong_parity(parity.is_odd(&generator.0), vertices))
        .or_else(|| wrong_order(space, generator.order()))
}

/// With two directed generators, every cycle cover of a quotient comes from the cover by a alone, by switching
/// alternating cycles to b. So in a cyclic K its voltages add up to a sum of conjugates of powers of a and of ab⁻¹.
fn wrong_order(space: &Space, order: u64) -> Option<String> {
    let [a, b] = space.generators() else { return None };
    let order_of = |perm: &Perm| perm.order().to_u64().filter(|_| space.looks().are_distinct());
    let alternating = order_of(&(a * &b.inverse()))?;
    let is_too_short = |single: &u64| order.gcd(single).lcm(&order.gcd(&alternating)) < order;
    let single =
        [order_of(a)?, order_of(b)?].into_iter().find(is_too_short).filter(|_| space.is_directed())?;
    Some(format!(
        "with these two directed generators, the order of a Hamiltonian cycle's voltage divides lcm({single}, {alternating})"
    ))
}

/// In a bipartite graph, a word of n moves has a product of the parity of n.
fn wrong_parity(is_odd: bool, vertices: &Count) -> Option<String> {
    match (is_odd, vertices.is_even()) {
        (true, true) => Some(format!(
            "every move changes the parity, so a word of {vertices:#} moves has an even product, but the generators of this subgroup are odd"
        )),
        (false, false) => Some(format!(
            "every move changes the parity, so a word of {vertices:#} moves has an odd product, but this subgroup is all even"
        )),
        _ => None,
    }
}

fn coprime_powers(g: &Perm) -> impl Iterator<Item = Perm> {
    let order = g.order().at_most(u64::MAX);
    (1..=order).filter(move |exponent| exponent.gcd(&order) == 1).map(|exponent| g.pow(exponent))
}

/// A class is a cycle type of the tiles with a cyclic group of shifts.
fn by_cycle_type(space: &Space) -> Vec<Perm> {
    let mut shifts = Vec::new();
    for shift in space.cells().shifts().map(|(_, shift)| shift.clone()) {
        let known = coprime_powers(&shift).any(|power| shifts.contains(&power));
        shifts.extend((!known).then_some(shift));
    }
    let mut found = Vec::new();
    partitions(space.tile_points(), &mut Vec::new(), &mut |lengths| {
        let cycles =
            lengths.iter().scan(0, |first, length| Some(std::mem::replace(first, *first + length)..*first));
        let relabelling = Perm::from_cycles(space.degree(), cycles);
        found.extend(shifts.iter().map(|shift| &relabelling * shift).filter(|g| space.group().contains(g)));
    });
    found
}

fn partitions(rest: usize, parts: &mut Vec<usize>, each: &mut dyn FnMut(&[usize])) {
    if rest == 0 {
        each(parts);
    }
    for part in (1..=rest.min(parts.last().copied().unwrap_or(rest))).rev() {
        parts.push(part);
        partitions(rest - part, parts, each);
        parts.pop();
    }
}

/// Takes each element in turn, and strikes out all that generate a conjugate of its subgroup.
fn by_classes(space: &Space, control: &mut Control) -> Result<Vec<Perm>> {
    let (group, order) = (space.group(), space.group().order().to_u64().expect("the group is small"));
    let conjugators: Vec<_> = space.generators().iter().map(|g| (g, g.inverse())).collect();
    let (mut struck, mut found, mut done) = (vec![false; order as usize], Vec::new(), 0);
    for rank in 0..order {
        if struck[rank as usize] {
            continue;
        }
        let generator = group.unrank(rank);
        let mut is_new = |g: &Perm| !std::mem::replace(&mut struck[group.rank(g) as usize], true);
        let mut pending: Vec<Perm> = coprime_powers(&generator).filter(&mut is_new).collect();
        while let Some(g) = pending.pop() {
            done += 1;
            control.tick("listing subgroups", done, order)?;
            pending.extend(conjugators.iter().map(|(h, inverse)| &(*h * &g) * inverse).filter(&mut is_new));
        }
        found.push(generator);
    }
    Ok(found)
}

fn cycle_type(g: &Perm) -> Vec<usize> {
    let mut lengths: Vec<usize> = g.cycles().iter().map(Vec::len).collect();
    lengths.sort_unstable();
    lengths
}

/// With like pieces, a symmetry exchanges whole sets of one size. These are random ones, with each shift.
fn among_looks(space: &Space) -> Vec<Perm> {
    let mut sets: Vec<&[Point]> =
        space.looks().classes().filter(|set| set[0] < point(space.tile_points())).collect();
    sets.sort_by_key(|set| set.len());
    let (mut rng, mut types) = (Rand32::new(0), BTreeSet::new());
    let shifts: Vec<&Perm> = space.cells().shifts().map(|(_, shift)| shift).collect();
    let sample = |draw: usize| {
        let mut images = sets.clone();
        images.sort_by_cached_key(|set| (set.len(), rng.rand_u32()));
        let mut perm = shifts[draw % shifts.len()].clone();
        sets.concat()
            .into_iter()
            .zip(images.concat())
            .for_each(|(piece, image)| perm[usize::from(piece)] = image);
        space.symmetry(perm).map(|symmetry| symmetry.0)
    };
    let samples = (0..SAMPLES).filter_map(sample).chain([Perm::identity(space.degree())]);
    samples.filter(|g| types.insert(cycle_type(g))).collect()
}

/// Random elements and their squares, which are even; one for each cycle type and parity.
fn by_sampling(space: &Space, parity: Option<&Parity>) -> Vec<Perm> {
    let (mut rng, mut types) = (Rand32::new(0), BTreeSet::new());
    let samples = (0..SAMPLES).map(|_| space.group().random(&mut rng)).flat_map(|g| [&g * &g, g]);
    let is_new = |g: &Perm| types.insert((cycle_type(g), parity.map(|parity| parity.is_odd(g))));
    samples.chain([Perm::identity(space.degree())]).filter(is_new).collect()
}
