//! Joins the cycles of a 2-factor into one cycle by exchanges, or threads them into one path.

use oorandom::Rand32;

use super::{
    exchange::{Exchange, Exchanger},
    factor::{Cycle, Factor},
    graph::Dart,
};
use crate::{Control, Result};

const STAGE: &str = "merging cycles";
/// Rounds without a new low in the number of cycles, before giving up.
const PATIENCE: u32 = 40;

impl Factor<'_> {
    /// Merges until one cycle is left, and says whether that was reached.
    ///
    /// A round finds an exchange for each cycle, all judged by one labelling. Together they may cut the
    /// long cycle anew, but only into a few long pieces, so a handful of rounds is enough at any size.
    pub(crate) fn merge(&mut self, rng: &mut Rand32, control: &mut Control) -> Result<bool> {
        let mut exchanger = Exchanger::new(self);
        let (at_first, mut fewest, mut stalls) = (self.cycles.len(), self.cycles.len(), 0);
        while self.cycles.len() > 1 && stalls < PATIENCE {
            let mut order: Vec<usize> = (0..self.cycles.len()).collect();
            order.sort_by_key(|&cycle| self.cycles[cycle].len);
            let (mut merged, mut exchanges) = (vec![false; order.len()], 0);
            let effort = 4 * Exchanger::reach(self)
                + if stalls > 0 { 20 * self.vertices.len() / order.len() } else { 0 } as u64;
            for &cycle in &order[..order.len() - 1] {
                control.report(
                    STAGE,
                    (at_first + exchanges).saturating_sub(order.len()) as u64,
                    at_first as u64,
                )?;
                // The last few go one to a round, where the labels are exact.
                if merged[cycle] || exchanges > 0 && order.len() <= 3 {
                    continue;
                }
                let limit = exchanger.work + effort;
                let Cycle { start, len } = self.cycles[cycle];
                let (before, after) =
                    self.order[start as usize..][..len as usize].split_at(rng.rand_range(0..len) as usize);
                let mut starts = after.iter().chain(before);
                let mut found = None;
                while let Some(&vertex) = starts.next().filter(|_| found.is_none() && exchanger.work < limit)
                {
                    found = exchanger.nearby(self, vertex, |change| change < 0);
                }
                if let Some(exchange) = found {
                    exchange
                        .removed
                        .iter()
                        .for_each(|dart| merged[self.vertices[dart.0 as usize].cycle as usize] = true);
                    self.apply(&exchange);
                    exchanges += 1;
                }
            }
            if exchanges == 0 {
                // Stuck, as happens among forced edges: rearrange, at no cost if that can be done.
                for _ in 0..1 + stalls / 4 {
                    let found = self
                        .anywhere(&mut exchanger, 0, rng)
                        .or_else(|| self.anywhere(&mut exchanger, 2, rng));
                    found.inspect(|exchange| self.apply(exchange));
                }
            }
            self.label();
            stalls = if self.cycles.len() < fewest { 0 } else { stalls + 1 };
            fewest = fewest.min(self.cycles.len());
        }
        Ok(self.cycles.len() == 1)
    }

    /// An exchange at a random place that adds at most `slack` cycles.
    fn anywhere(&self, exchanger: &mut Exchanger, slack: i32, rng: &mut Rand32) -> Option<Exchange> {
        let (limit, mut found) = (exchanger.work + 8 * Exchanger::reach(self), None);
        while found.is_none() && exchanger.work < limit {
            found = exchanger.nearby(self, rng.rand_range(0..self.graph.vertices), |change| change <= slack);
        }
        found
    }

    /// Turns a Hamiltonian cycle into another by one exchange, which gives it a new voltage.
    pub(crate) fn vary(&mut self, rng: &mut Rand32) -> bool {
        let found = self.anywhere(&mut Exchanger::new(self), 0, rng);
        found.inspect(|exchange| self.apply(exchange)).inspect(|_| self.label()).is_some()
    }

    /// Joins all the cycles by one exchange of the fewest edges, if a bounded search finds one. Up to
    /// symmetry, every edge of the first cycle is among its first `period`.
    pub(crate) fn merge_at_once(&mut self, period: usize, control: &mut Control) -> Result<()> {
        const MOST_EDGES: usize = 16;
        const WORK: u64 = 3_000_000;
        let mut exchanger = Exchanger::new(self);
        let starts: Vec<Dart> = self.tour().take(period << u8::from(self.graph.link.is_some())).collect();
        for edges in (self.cycles.len()..=MOST_EDGES).filter(|_| self.cycles.len() > 1).collect::<Vec<_>>() {
            control.report("looking for the smallest splice", exchanger.work.min(WORK), WORK)?;
            if let Some(exchange) =
                starts.iter().find_map(|&(vertex, _)| exchanger.joining_all(self, vertex, edges, WORK))
            {
                self.apply(&exchange);
                self.label();
                break;
            }
        }
        Ok(())
    }

    /// A Hamiltonian path as in Theorem 1: all the way round a cycle but for its last edge, then across
    /// to the next. It begins at one of `starts`, which are vertices of the quotient.
    pub(crate) fn thread(&self, starts: impl Iterator<Item = u32>) -> Option<Vec<Dart>> {
        const MOST_CYCLES: usize = 1000;
        let (mut legs, mut entered, mut budget) = (Vec::new(), vec![false; self.cycles.len()], 1_000_000);
        let mut starts = starts.map(|vertex| if self.graph.link.is_some() { 2 * vertex + 1 } else { vertex });
        (self.cycles.len() <= MOST_CYCLES).then_some(())?;
        starts.find(|&vertex| self.thread_from(vertex, &mut legs, &mut entered, &mut budget))?;
        let mut path = Vec::with_capacity(self.vertices.len());
        for (entry, slot, across) in legs {
            path.extend(self.round(entry, slot));
            path.pop();
            path.extend(across);
        }
        Some(path)
    }

    /// Each leg is where a cycle is entered, which way it is followed, and the edge to the next.
    fn thread_from(
        &self,
        entry: u32,
        legs: &mut Vec<(u32, usize, Option<Dart>)>,
        entered: &mut [bool],
        budget: &mut u32,
    ) -> bool {
        let vertex = self.vertices[entry as usize];
        if entered[vertex.cycle as usize] || *budget == 0 {
            return false;
        }
        if legs.len() + 1 == entered.len() {
            legs.push((entry, 0, None));
            return true;
        }
        *budget -= 1;
        entered[vertex.cycle as usize] = true;
        for slot in 0..if self.graph.link.is_some() { 1 } else { 2 } {
            let last = self.graph.across((entry, vertex.ports[1 - slot])).map_or(entry, |(last, _)| last);
            for dart in (0..self.graph.ports).map(|port| (last, port)) {
                legs.push((entry, slot, Some(dart)));
                if self
                    .graph
                    .across(dart)
                    .is_some_and(|(next, _)| self.thread_from(next, legs, entered, budget))
                {
                    return true;
                }
                legs.pop();
            }
        }
        entered[vertex.cycle as usize] = false;
        false
    }
}
