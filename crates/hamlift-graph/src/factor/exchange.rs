//! Exchanges: closed walks whose edges are in turn out of a 2-factor and in it. Swapping the two kinds gives
//! another 2-factor, and the labels of the old one tell what cycles it has without walking it.

use super::{
    Factor,
    labels::{Gap, Stretch},
};
use crate::{Dart, Vertex, graph::Side};

/// Two edges of an exchange: the walk comes to a vertex along `added`, and leaves it along `removed`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Swap {
    pub(super) added: Dart,
    pub(super) removed: Dart,
}

/// An exchange, with its effect on the factor for which it was made.
#[derive(Debug)]
pub(super) struct Exchange {
    swaps: Vec<Swap>,
    /// The removed edges, sorted.
    gaps: Vec<Gap>,
    /// The new cycles, one after another.
    stretches: Vec<Stretch>,
    /// The cycles afterwards, less the cycles before.
    pub(super) change: isize,
}

/// A removed edge, as its cycle sees it.
#[derive(Clone, Copy)]
struct Cut {
    gap: Gap,
    /// The index of its swap.
    swap: usize,
    /// The exchange crosses it the way that the cycle runs.
    along: bool,
}

/// One of the two ends that a cut leaves.
#[derive(Clone, Copy)]
struct End {
    /// The rank of the cut.
    cut: usize,
    after_gap: bool,
}

impl Exchange {
    /// The exchange that makes these swaps in turn, or `None` if it would use an edge twice. The time is
    /// logarithmic for each.
    pub(super) fn new(factor: &Factor, swaps: Vec<Swap>) -> Option<Self> {
        let mut added: Vec<Dart> =
            swaps.iter().map(|swap| swap.added.min(factor.graph.reverse(swap.added))).collect();
        added.sort_unstable();
        if has_repeat(&added) {
            return None;
        }
        let mut cuts: Vec<Cut> =
            swaps.iter().enumerate().map(|(index, swap)| factor.cut(index, swap)).collect();
        cuts.sort_unstable_by_key(|cut| cut.gap);
        let gaps: Vec<Gap> = cuts.iter().map(|cut| cut.gap).collect();
        if has_repeat(&gaps) {
            return None;
        }
        let stretches = Rewiring::new(&cuts).new_cycles();
        let cycles_before = gaps.chunk_by(|a, b| a.cycle == b.cycle).count();
        let cycles_after = stretches.iter().filter(|stretch| stretch.closes).count();
        Some(Self {
            swaps,
            gaps,
            stretches,
            change: cycles_after.cast_signed() - cycles_before.cast_signed(),
        })
    }

    /// The number of edges that it takes out.
    pub(super) fn len(&self) -> usize {
        self.swaps.len()
    }
}

fn has_repeat<T: PartialEq>(sorted: &[T]) -> bool {
    sorted.windows(2).any(|pair| pair[0] == pair[1])
}

/// The ends of the cuts are paired one way by the stretches of the old cycles, and another way by the added edges.
/// The new cycles follow the two pairings in turn.
struct Rewiring<'a> {
    /// Sorted by gap.
    cuts: &'a [Cut],
    /// By swap, the rank of its cut.
    ranks: Vec<usize>,
    /// By rank, the ranks of the cuts before and after it on its cycle.
    neighbours: Vec<[usize; 2]>,
}

impl<'a> Rewiring<'a> {
    fn new(cuts: &'a [Cut]) -> Self {
        let mut ranks = vec![0; cuts.len()];
        cuts.iter().enumerate().for_each(|(rank, cut)| ranks[cut.swap] = rank);
        let mut neighbours = Vec::with_capacity(cuts.len());
        for of_one_cycle in cuts.chunk_by(|a, b| a.gap.cycle == b.gap.cycle) {
            let first = neighbours.len();
            let count = of_one_cycle.len();
            neighbours.extend((0..count).map(|i| [first + (i + count - 1) % count, first + (i + 1) % count]));
        }
        Self { cuts, ranks, neighbours }
    }

    fn new_cycles(&self) -> Vec<Stretch> {
        let mut stretches = Vec::with_capacity(self.cuts.len());
        let mut used = vec![false; self.cuts.len()];
        for first in 0..self.cuts.len() {
            let (mut gap, mut reversed) = (first, false);
            while !used[gap] {
                used[gap] = true;
                let entry = self.across_added_edge(self.far_end(gap, reversed));
                let next = if entry.after_gap { entry.cut } else { self.neighbours[entry.cut][0] };
                stretches.push(Stretch { gap, reversed, closes: next == first });
                (gap, reversed) = (next, !entry.after_gap);
            }
        }
        stretches
    }

    /// Where the stretch that follows `gap` ends, or where it starts if it is `reversed`.
    fn far_end(&self, gap: usize, reversed: bool) -> End {
        End { cut: if reversed { gap } else { self.neighbours[gap][1] }, after_gap: reversed }
    }

    /// An added edge joins the head of one removed dart to the tail of the next.
    fn across_added_edge(&self, end: End) -> End {
        let Cut { swap, along, .. } = self.cuts[end.cut];
        let is_head = end.after_gap == along;
        let count = self.cuts.len();
        let cut = self.ranks[if is_head { (swap + 1) % count } else { (swap + count - 1) % count }];
        End { cut, after_gap: self.cuts[cut].along != is_head }
    }
}

/// A dart, and where it is to be held.
struct Link {
    vertex: Vertex,
    side: Side,
    dart: Dart,
}

impl Factor<'_> {
    fn cut(&self, index: usize, swap: &Swap) -> Cut {
        let tail = self.graph.head(swap.added);
        let label = self.labels.of(tail);
        let along = self.links.side_of(tail, swap.removed) == label.onward;
        let after = match label.position {
            position if along => position,
            0 => self.labels.length(label.cycle) - 1,
            position => position - 1,
        };
        Cut { gap: Gap { cycle: label.cycle, after }, swap: index, along }
    }

    /// Makes an exchange that was found for the factor as it stands.
    pub(super) fn apply(&mut self, exchange: &Exchange) {
        // An added edge takes over the sides that the removed edges at its two ends leave free.
        let in_place_of = |old: Dart, dart: Dart| {
            let vertex = self.graph.tail(old);
            Link { vertex, side: self.links.side_of(vertex, old), dart }
        };
        let following = exchange.swaps.iter().cycle().skip(1);
        let links = exchange.swaps.iter().zip(following).flat_map(|(swap, next)| {
            [
                in_place_of(swap.removed, self.graph.reverse(swap.added)),
                in_place_of(self.graph.reverse(swap.removed), next.added),
            ]
        });
        for Link { vertex, side, dart } in links.collect::<Vec<_>>() {
            self.links.set(vertex, side, dart);
        }
        self.labels.rearrange(&exchange.gaps, &exchange.stretches);
    }
}
