//! Joins the cycles of a 2-factor into one, by a local search over exchanges.

use hamlift_base::{Control, Result};

use super::{
    Factor,
    exchange::Exchange,
    finder::{Finder, JoinAll, WORK_PER_SWAP},
    labels::{Cycle, Labels},
};
use crate::{Dart, Vertex, random::Random};

const STAGE: &str = "merging cycles";
const WORK_PER_REPORT: u64 = 20_000;
/// The work for each vertex that may pass without a new low in the number of cycles.
const PATIENCE: u64 = 200;
/// An exchange is made one time in this many for each cycle that it adds.
const RELUCTANCE: usize = 6;
/// One search in this many starts anywhere, and not on a short cycle.
const ROAMING: usize = 8;
/// So few cycles are worth an attempt to thread them.
const FEW_CYCLES: usize = 4;
/// The most edges that one exchange takes out to join all the cycles.
const MOST_EDGES_AT_ONCE: usize = 16;

/// A 2-factor on its way to a Hamiltonian cycle.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_graph::{Factor, Graph, Merger, Vertex};
///
/// let edges = (0..1000).flat_map(|i| [[i, (i + 1) % 1000], [i, (i + 31) % 1000]].map(|ends| ends.map(Vertex::new)));
/// let (torus, control) = (Graph::from_edges(1000, &edges.collect::<Vec<_>>()), &mut Control::new());
/// let mut merger = Merger::new(Factor::random(&torus, 1, control)?.expect("it is 4-regular"), 1);
/// assert!(merger.merge(control)?);
/// assert_eq!(merger.factor().tour().len(), 1000);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub struct Merger<'a> {
    factor: Factor<'a>,
    finder: Finder,
    random: Random,
    patience: u64,
    roams: bool,
}

impl<'a> Merger<'a> {
    /// Starts from `factor`.
    pub fn new(factor: Factor<'a>, seed: u64) -> Self {
        let finder = Finder::new(factor.graph);
        let patience = PATIENCE * factor.graph.vertex_count() as u64;
        Self { factor, finder, random: Random::new(seed), patience, roams: true }
    }

    /// Goes on this many times longer than usual without progress.
    #[must_use]
    pub fn patience(self, times: u32) -> Self {
        Self { patience: self.patience * u64::from(times), ..self }
    }

    /// Gives up after at most so many darts have been looked at without progress, however large the graph is.
    #[must_use]
    pub fn patience_at_most(self, work: u64) -> Self {
        Self { patience: self.patience.min(work), ..self }
    }

    /// Makes only short exchanges, and only at the shorter cycles. That keeps most of a regular factor as it was, and
    /// where many edges are forced it splits off fewer cycles that cannot be joined again.
    #[must_use]
    pub fn gently(mut self) -> Self {
        self.finder.reach = Finder::short_reach(self.factor.graph);
        Self { roams: false, ..self }
    }

    /// The factor as it stands.
    pub fn factor(&self) -> &Factor<'a> {
        &self.factor
    }

    /// Merges until one cycle is left, and says whether that was reached.
    ///
    /// Where no exchange merges a cycle, one is made that keeps the count, and now and then one that raises it.
    /// Forced edges need that, and so does a directed graph whose every exchange changes the count's parity.
    pub fn merge(&mut self, control: &mut Control) -> Result<bool> {
        self.merge_down_to(1, control)
    }

    /// Merges until the cycles can be [threaded](Factor::thread) into a Hamiltonian path from one of `starts`.
    pub fn merge_to_path(&mut self, starts: &[Vertex], control: &mut Control) -> Result<Option<Vec<Dart>>> {
        loop {
            let goal = self.factor.cycle_count().div_ceil(2);
            let is_stuck = !self.merge_down_to(goal, control)?;
            let is_promising = self.factor.cycle_count() <= FEW_CYCLES;
            let path = if is_stuck || is_promising { self.factor.thread(starts) } else { None };
            if path.is_some() || is_stuck || goal == 1 {
                return Ok(path);
            }
        }
    }

    fn merge_down_to(&mut self, goal: usize, control: &mut Control) -> Result<bool> {
        let at_first = self.factor.cycle_count();
        let mut fewest = at_first;
        let mut deadline = self.finder.work + self.patience;
        let mut next_report = self.finder.work;
        while self.factor.cycle_count() > goal && self.finder.work < deadline {
            if self.finder.work >= next_report {
                control.report(STAGE, (at_first - fewest) as u64, at_first as u64 - 1)?;
                next_report = self.finder.work + WORK_PER_REPORT;
            }
            let vertex = if self.roams && self.random.one_in(ROAMING) {
                self.any_vertex()
            } else {
                self.on_short_cycle()
            };
            if let Some(exchange) = self.finder.near(&self.factor, vertex, -1, &mut self.random)
                && (0..exchange.change).all(|_| self.random.one_in(RELUCTANCE))
            {
                self.make(&exchange);
            }
            if self.factor.cycle_count() < fewest {
                fewest = self.factor.cycle_count();
                deadline = self.finder.work + self.patience;
            }
            if self.factor.labels.is_frayed() {
                self.factor.labels = Labels::new(self.factor.graph, &mut self.factor.links, control)?;
            }
        }
        Ok(self.factor.cycle_count() <= goal)
    }

    /// Makes an exchange at a random place, if one is soon found, so that merging ends in another cycle. It keeps
    /// the cycle whole if it can.
    pub fn disturb(&mut self) {
        let limit = self.finder.work + 8 * self.finder.reach;
        while self.finder.work < limit {
            let vertex = self.any_vertex();
            if let Some(exchange) = self.finder.near(&self.factor, vertex, 0, &mut self.random) {
                return self.make(&exchange);
            }
        }
    }

    /// Joins all the cycles by one exchange of the fewest edges, if a bounded search finds one. Up to symmetry,
    /// every edge of the cycle of vertex 0 must be among its first `period`.
    pub fn merge_at_once(&mut self, period: usize, control: &mut Control) -> Result<()> {
        let cycles = self.factor.cycle_count();
        if cycles == 1 {
            return Ok(());
        }
        let mut cuts = self.factor.tour();
        cuts.truncate(period);
        let mut search = JoinAll::new(&self.factor);
        for edges in cycles..=MOST_EDGES_AT_ONCE {
            if search.work >= JoinAll::MOST_WORK {
                break;
            }
            control.report("looking for the smallest splice", search.work, JoinAll::MOST_WORK)?;
            if let Some(exchange) = cuts.iter().find_map(|&cut| search.through(cut, edges)) {
                self.make(&exchange);
                break;
            }
        }
        Ok(())
    }

    fn make(&mut self, exchange: &Exchange) {
        self.finder.work += WORK_PER_SWAP * exchange.len() as u64;
        self.factor.apply(exchange);
    }

    fn any_vertex(&mut self) -> Vertex {
        Vertex::new(self.random.below(self.factor.graph.vertex_count()))
    }

    /// A random vertex of the shorter of two random cycles.
    fn on_short_cycle(&mut self) -> Vertex {
        let labels = &self.factor.labels;
        let count = labels.cycle_count();
        let first = self.random.below(count);
        let second = (first + 1 + self.random.below(count - 1)) % count;
        let [first, second] = [first, second].map(Cycle::new);
        let cycle = if labels.length(first) <= labels.length(second) { first } else { second };
        labels.vertex_at(cycle, self.random.below(labels.length(cycle)))
    }
}
