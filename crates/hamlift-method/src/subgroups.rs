//! The cyclic subgroups of a puzzle, ranked by how short a repeated word they could give.

use std::collections::BTreeSet;

use hamlift_base::{Control, Count, Result};
use hamlift_group::{Members, Parity};
use hamlift_kernel::{Perm, Point, Puzzle, Symmetry, point};
use num_integer::Integer;
use oorandom::Rand32;

/// Past this many points there are too many cycle types to list.
const MOST_POINTS: usize = 30;
/// The most elements × generators × points that are worth sorting into classes.
const EXACT_WORK: u64 = 60_000_000;
const SAMPLES: usize = 300;

/// Why no Hamiltonian cycle of a quotient has a voltage that generates the subgroup.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// In a bipartite graph, a word of n moves has a product of the parity of n. The generator has the other.
    Parity {
        /// The generator's.
        is_odd: bool,
    },
    /// With two directed generators a and b, the order of the voltage divides the least common multiple of these.
    Order {
        /// The order of a, or of b.
        single: u64,
        /// The order of ab⁻¹.
        alternating: u64,
    },
}

/// A cyclic subgroup to divide by.
#[derive(Debug, Clone)]
pub struct Cyclic {
    /// What generates it.
    pub generator: Symmetry,
    /// Why that is of no use, if it is not.
    pub obstacle: Option<Obstacle>,
}

/// The cyclic subgroups up to conjugacy, from the largest down, and whether every class is there. Where every even
/// relabelling is a symmetry, conjugacy is by any relabelling, as that gives the same quotient on a board.
pub fn cyclic_subgroups(puzzle: &Puzzle, control: &mut Control) -> Result<(Vec<Cyclic>, bool)> {
    let parity = Parity::new(puzzle, control)?;
    let (generators, complete) = by_order(puzzle, parity.as_ref(), control)?;
    let cyclic = |generator: Symmetry| {
        let order = generator.order();
        let is_odd = parity.as_ref().map(|parity| parity.is_odd(&generator.0));
        let wrong_parity = is_odd.filter(|&is_odd| is_odd == (puzzle.states() / order).is_even());
        let obstacle =
            wrong_parity.map(|is_odd| Obstacle::Parity { is_odd }).or_else(|| wrong_order(puzzle, order));
        Cyclic { generator, obstacle }
    };
    Ok((generators.into_iter().map(cyclic).collect(), complete))
}

/// A generator of each of those that has no obstacle, but the trivial one.
pub fn promising(puzzle: &Puzzle, control: &mut Control) -> Result<impl Iterator<Item = Symmetry> + use<>> {
    let open = cyclic_subgroups(puzzle, control)?.0.into_iter().filter(|cyclic| cyclic.obstacle.is_none());
    Ok(open.map(|cyclic| cyclic.generator).filter(|generator| !generator.0.is_identity()))
}

/// A generator of each class, from the largest order down, and whether every class is there.
fn by_order(
    puzzle: &Puzzle,
    parity: Option<&Parity>,
    control: &mut Control,
) -> Result<(Vec<Symmetry>, bool)> {
    let size = puzzle.group().order() * Count::of(puzzle.generators().len() * puzzle.degree());
    let pieces = Perm::identity(puzzle.cells().pieces());
    let (generators, complete) = match pieces.len() {
        _ if !puzzle.looks().are_distinct() => (among_looks(puzzle), false),
        ..=MOST_POINTS if puzzle.group().contains_alternating(&pieces) => (by_cycle_type(puzzle), true),
        _ if size <= EXACT_WORK.into() => (by_classes(puzzle, control)?, true),
        _ => (by_sampling(puzzle, parity), false),
    };
    let mut generators: Vec<_> =
        generators.into_iter().map(Symmetry).filter(|g| g.order() < 1 << 53).collect();
    generators.sort_by_cached_key(|generator| u64::MAX - generator.order());
    Ok((generators, complete))
}

/// With two directed generators, every cycle cover of a quotient comes from the cover by a alone, by switching
/// alternating cycles to b. So in a cyclic K its voltages add up to a sum of conjugates of powers of a and of ab⁻¹.
fn wrong_order(puzzle: &Puzzle, order: u64) -> Option<Obstacle> {
    let [a, b] = puzzle.generators() else { return None };
    let order_of = |perm: &Perm| perm.order().to_u64().filter(|_| puzzle.looks().are_distinct());
    let alternating = order_of(&(a * &b.inverse()))?;
    let is_too_short = |single: &u64| order.gcd(single).lcm(&order.gcd(&alternating)) < order;
    let single =
        [order_of(a)?, order_of(b)?].into_iter().find(is_too_short).filter(|_| puzzle.is_directed())?;
    Some(Obstacle::Order { single, alternating })
}

fn coprime_powers(g: &Perm) -> impl Iterator<Item = Perm> {
    let order = g.order().at_most(u64::MAX);
    (1..=order).filter(move |exponent| exponent.gcd(&order) == 1).map(|exponent| g.pow(exponent))
}

/// A class is a cycle type of the tiles with a cyclic group of shifts.
fn by_cycle_type(puzzle: &Puzzle) -> Vec<Perm> {
    let mut shifts = Vec::new();
    for shift in puzzle.cells().shifts().map(|(_, shift)| shift.clone()) {
        let known = coprime_powers(&shift).any(|power| shifts.contains(&power));
        shifts.extend((!known).then_some(shift));
    }
    let mut found = Vec::new();
    partitions(puzzle.cells().pieces(), &mut Vec::new(), &mut |lengths| {
        let cycles =
            lengths.iter().scan(0, |first, length| Some(std::mem::replace(first, *first + length)..*first));
        let relabelling = Perm::from_cycles(puzzle.degree(), cycles);
        found.extend(shifts.iter().map(|shift| &relabelling * shift).filter(|g| puzzle.group().contains(g)));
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
fn by_classes(puzzle: &Puzzle, control: &mut Control) -> Result<Vec<Perm>> {
    let (group, order) = (puzzle.group(), puzzle.group().order().to_u64().expect("the group is small"));
    let conjugators: Vec<_> = puzzle.generators().iter().map(|g| (g, g.inverse())).collect();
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
fn among_looks(puzzle: &Puzzle) -> Vec<Perm> {
    let mut sets: Vec<&[Point]> =
        puzzle.looks().classes().filter(|set| set[0] < point(puzzle.cells().pieces())).collect();
    sets.sort_by_key(|set| set.len());
    let (mut rng, mut types) = (Rand32::new(0), BTreeSet::new());
    let shifts: Vec<&Perm> = puzzle.cells().shifts().map(|(_, shift)| shift).collect();
    let sample = |draw: usize| {
        let mut images = sets.clone();
        images.sort_by_cached_key(|set| (set.len(), rng.rand_u32()));
        let mut perm = shifts[draw % shifts.len()].clone();
        sets.concat()
            .into_iter()
            .zip(images.concat())
            .for_each(|(piece, image)| perm[usize::from(piece)] = image);
        puzzle.symmetry(perm).map(|symmetry| symmetry.0)
    };
    let samples = (0..SAMPLES).filter_map(sample).chain([Perm::identity(puzzle.degree())]);
    samples.filter(|g| types.insert(cycle_type(g))).collect()
}

/// Random elements and their squares, which are even; one for each cycle type and parity.
fn by_sampling(puzzle: &Puzzle, parity: Option<&Parity>) -> Vec<Perm> {
    let (mut rng, mut types) = (Rand32::new(0), BTreeSet::new());
    let samples = (0..SAMPLES).map(|_| puzzle.group().random(&mut rng)).flat_map(|g| [&g * &g, g]);
    let is_new = |g: &Perm| types.insert((cycle_type(g), parity.map(|parity| parity.is_odd(g))));
    samples.chain([Perm::identity(puzzle.degree())]).filter(is_new).collect()
}
