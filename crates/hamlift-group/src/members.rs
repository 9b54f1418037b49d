//! The members of a group: by number, at random, by coset, and by the parity of a walk to them.

use hamlift_base::{Control, Result};
use hamlift_kernel::{Chain, Perm, Point, Puzzle, point};
use oorandom::Rand32;

/// Ways to get at the members of a [`Chain`].
pub trait Members {
    /// The member with this [`rank`](Chain::rank).
    fn unrank(&self, rank: u64) -> Perm;

    /// A uniformly random member.
    fn random(&self, rng: &mut Rand32) -> Perm;

    /// Replaces s by the representative r of its coset Ks, and returns the rank of the k with s = kr.
    ///
    /// Each base point in turn is brought as far to the left in the one-line form as K allows.
    fn reduce(&self, s: &mut [Point]) -> u64;
}

impl Members for Chain {
    fn unrank(&self, mut rank: u64) -> Perm {
        let mut slots = vec![0; self.levels().len()];
        for (slot, level) in slots.iter_mut().zip(self.levels()).rev() {
            let size = level.orbit().len() as u64;
            (*slot, rank) = ((rank % size) as usize, rank / size);
        }
        member(self, slots)
    }

    fn random(&self, rng: &mut Rand32) -> Perm {
        member(self, self.levels().iter().map(|level| rng.rand_range(0..level.orbit().len() as u32) as usize))
    }

    #[inline]
    fn reduce(&self, s: &mut [Point]) -> u64 {
        self.levels().iter().fold(0u64, |rank, level| {
            let slot = s.iter().find_map(|&image| level.slot(image)).unwrap_or(0);
            level.divide(slot, s);
            rank.wrapping_mul(level.orbit().len() as u64).wrapping_add(slot as u64)
        })
    }
}

/// The product of one element from each level.
fn member(chain: &Chain, slots: impl IntoIterator<Item = usize>) -> Perm {
    let mut inverse = Perm::identity(chain.degree());
    chain.levels().iter().zip(slots).for_each(|(level, slot)| level.divide(slot, &mut inverse));
    inverse.inverse()
}

/// Whether the walks to a state over the start's base vertex are odd, in a bipartite state graph.
///
/// It is the puzzle's group with two more points, which each move exchanges.
pub struct Parity(Chain);

impl Parity {
    /// `None` if the graph is not bipartite, or has like pieces.
    pub fn new(puzzle: &Puzzle, control: &mut Control) -> Result<Option<Self>> {
        if !puzzle.looks().are_distinct() {
            return Ok(None);
        }
        let cells = puzzle.cells();
        // By base vertex, a walk to it whose voltages multiply to the identity, and so its parity.
        let mut is_odd = vec![None; cells.bases().into()];
        is_odd[0] = Some(false);
        let (mut generators, mut pending) = (Vec::new(), vec![0]);
        let arrows =
            |base| puzzle.moves().iter().filter_map(move |&m| puzzle.arrow(cells.base_cell(base), m));
        while let Some(base) = pending.pop() {
            for arrow in arrows(base).filter(|arrow| arrow.voltage.is_identity()) {
                let head = cells.base(arrow.cell);
                if is_odd[usize::from(head)].is_none() {
                    is_odd[usize::from(head)] = is_odd[usize::from(base)].map(|odd: bool| !odd);
                    pending.push(head);
                }
            }
        }
        for base in 0..cells.bases() {
            let closes_odd = |head: Point| is_odd[usize::from(base)] == is_odd[usize::from(cells.base(head))];
            generators.extend(arrows(base).map(|arrow| signed(&arrow.voltage, closes_odd(arrow.cell))));
        }
        let group = Chain::new(puzzle.degree() + 2, &generators, control)?;
        Ok((group.order() == puzzle.group().order()).then_some(Self(group)))
    }

    /// Whether the walks to a member of the puzzle's group are odd.
    pub fn is_odd(&self, member: &Perm) -> bool {
        self.0.contains(&signed(member, true))
    }
}

fn signed(perm: &Perm, is_odd: bool) -> Perm {
    let sign = [usize::from(is_odd), usize::from(!is_odd)].map(|offset| point(perm.len() + offset));
    Perm([&perm[..], &sign].concat())
}
