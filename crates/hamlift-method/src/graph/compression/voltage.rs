//! The quotient of a graph by a semiregular automorphism, and the search for a cycle of it that lifts to one.

use hamlift_base::{Control, Result};
use hamlift_graph::{Graph, Outcome, Search, Vertex};
use hamlift_group::WidePerm;
use hamlift_kernel::{Goal, Obstruction};
use num_integer::Integer;

use crate::graph::{Decision, evidence::Numbering};

/// The orbits of K = ⟨g⟩, of order k. The vertex g^s(r), for the least vertex r of its orbit, is on sheet s, and
/// the voltage of an edge is what it adds to the sheet, modulo k.
pub(super) struct VoltageGraph {
    /// By orbit, then sheet.
    pub(super) orbits: Vec<Vec<usize>>,
    /// By vertex, its orbit and its sheet.
    pub(super) located: Vec<(Vertex, usize)>,
    /// By orbit: where each edge leads and its voltage, in increasing order.
    edges: Vec<Vec<(Vertex, usize)>>,
    /// Without loops, and with parallel edges as one. A cycle of it stands for all choices among those at once.
    simple: Graph,
    /// What the kernel calls vertex 0.
    first: u64,
    /// A search has met a Hamiltonian cycle of it.
    pub(super) has_cycles: bool,
}

/// A total of voltages along the first steps of a cycle, and one way to it.
#[derive(Clone, Copy)]
struct Total {
    value: usize,
    /// The total one step earlier, by its place in the list.
    previous: usize,
}

impl VoltageGraph {
    pub(super) fn new(graph: &Graph, first: u64, generator: &WidePerm) -> Self {
        let orbits = generator.cycles();
        let mut located = vec![(Vertex::FIRST, 0); graph.vertex_count()];
        for (index, orbit) in orbits.iter().enumerate() {
            orbit
                .iter()
                .enumerate()
                .for_each(|(sheet, &vertex)| located[vertex] = (Vertex::new(index), sheet));
        }
        let edges_at = |orbit: &Vec<usize>| {
            let mut edges: Vec<_> = graph.neighbours(Vertex::new(orbit[0])).map(|end| located[end]).collect();
            edges.sort_unstable();
            edges
        };
        let edges: Vec<Vec<_>> = orbits.iter().map(edges_at).collect();
        let ends = edges
            .iter()
            .enumerate()
            .flat_map(|(from, edges)| edges.iter().map(move |edge| [Vertex::new(from), edge.0]));
        let mut pairs: Vec<_> = ends.filter(|[from, to]| from < to).collect();
        pairs.dedup();
        Self {
            simple: Graph::from_edges(orbits.len(), &pairs),
            orbits,
            located,
            edges,
            first,
            has_cycles: false,
        }
    }

    pub(super) fn order(&self) -> usize {
        self.orbits[0].len()
    }

    pub(super) fn numbering(&self) -> Numbering<'_> {
        Numbering { first: self.first, vertices: self.located.len(), orbits: Some(&self.orbits) }
    }

    /// Looks for a Hamiltonian cycle whose voltage generates K, and gives its lift.
    pub(super) fn search(&mut self, search: &Search, control: &mut Control) -> Result<Decision> {
        if self.orbits.len() < 3 {
            return Ok(self.try_the_only_order());
        }
        if let Some(found) = hamlift_graph::obstruction(&self.simple, Goal::Cycle, control)? {
            return Ok(Decision::Refuted(self.numbering().obstruction(found)));
        }
        let mut has_cycles = false;
        let mut lift = None;
        let outcome = search.cycle_where(&self.simple, control, |darts| {
            has_cycles = true;
            lift = self.lift(&darts.iter().map(|&dart| self.simple.tail(dart)).collect::<Vec<_>>());
            lift.is_some()
        })?;
        self.has_cycles |= has_cycles;
        Ok(match outcome {
            Outcome::Accepted(_) => Decision::Found(lift.expect("it was accepted for its lift")),
            Outcome::Exhausted => Decision::Refuted(Obstruction::ExhaustiveSearch {}),
            Outcome::Undecided => Decision::Open,
        })
    }

    pub(super) fn or_grinberg(&self, decision: Decision, control: &mut Control) -> Result<Decision> {
        if self.has_cycles || self.orbits.len() < 3 {
            return Ok(decision);
        }
        decision.or_grinberg(&self.simple, self.numbering(), control)
    }

    /// With one or two orbits, a loop or two parallel edges are a Hamiltonian cycle.
    fn try_the_only_order(&mut self) -> Decision {
        self.has_cycles =
            self.edges[0].iter().filter(|edge| edge.0.index() + 1 == self.orbits.len()).count() > 1;
        match self.lift(&self.simple.vertices().collect::<Vec<_>>()) {
            Some(lift) => Decision::Found(lift),
            // With one orbit, the kernel needs no lines to try each step.
            None if self.orbits.len() == 1 => {
                Decision::Refuted(Obstruction::Refutation { lines: Vec::new() })
            }
            None => Decision::Refuted(Obstruction::ExhaustiveSearch {}),
        }
    }

    /// The single cycle above `cycle`, if some choice among parallel edges makes its voltage a unit.
    fn lift(&self, cycle: &[Vertex]) -> Option<Vec<Vertex>> {
        let order = self.order();
        let sheets = self.sheets_along(cycle)?;
        let voltage = sheets[cycle.len()];
        let lap = |lap: usize| {
            let steps = cycle.iter().zip(&sheets);
            steps.map(move |(&orbit, sheet)| Vertex::new(self.orbits[orbit][(lap * voltage + sheet) % order]))
        };
        Some((0..order).flat_map(lap).collect())
    }

    /// The sheet after each step from sheet 0, such that the last generates K. At most k totals are kept a step.
    fn sheets_along(&self, cycle: &[Vertex]) -> Option<Vec<usize>> {
        let order = self.order();
        let mut totals = vec![Total { value: 0, previous: 0 }];
        let mut latest = 0..1;
        let mut reached_at = vec![None; order];
        for (step, &from) in cycle.iter().enumerate() {
            let to = cycle[(step + 1) % cycle.len()];
            let parallel = self.edges[from].iter().filter(|edge| edge.0 == to);
            for (&(_, voltage), previous) in parallel.flat_map(|edge| latest.clone().map(move |i| (edge, i)))
            {
                let value = (totals[previous].value + voltage) % order;
                if reached_at[value].replace(step) != Some(step) {
                    totals.push(Total { value, previous });
                }
            }
            latest = latest.end..totals.len();
        }
        let last = latest.find(|&index| totals[index].value.gcd(&order) == 1)?;
        let way_back = std::iter::successors(Some(last), |&index| Some(totals[index].previous));
        let mut sheets: Vec<usize> =
            way_back.take(cycle.len() + 1).map(|index| totals[index].value).collect();
        sheets.reverse();
        Some(sheets)
    }
}
