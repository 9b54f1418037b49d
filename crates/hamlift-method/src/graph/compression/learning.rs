//! Learning in a quotient, with a variable for each orbit of edges. A cycle that lifts to several is forbidden by
//! the cut of one of those.

use std::collections::BTreeSet;

use hamlift_base::{Control, Result};
use hamlift_graph::{self as search, Edge, Graph, Learner, Vertex};
use num_integer::Integer;

use super::voltage::VoltageGraph;
use crate::graph::Decision;

/// An orbit of edges. From sheet s of its first end it leads to sheet s + `voltage` of its second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    ends: [Vertex; 2],
    voltage: usize,
}

/// The lift of a Hamiltonian cycle of the quotient.
struct Lift {
    /// The orbits in their order, each with its sheet on the first lap.
    lap: Vec<(Vertex, usize)>,
    /// What a lap adds to the sheet.
    voltage: usize,
}

impl VoltageGraph {
    /// Searches a quotient of two vertices or more for as long as `work` lasts. With `None`, it is known that no
    /// cycle lifts, and the search goes on while its refutation has room.
    pub(super) fn learn(
        &mut self,
        graph: &Graph,
        seed: u64,
        work: Option<u64>,
        control: &mut Control,
    ) -> Result<Decision> {
        let (links, numbers) = self.links(graph);
        let Some(room) = control.memory().checked_sub(Learner::bytes(self.orbits.len(), links.len())) else {
            return Ok(Decision::Open);
        };
        let mut learner =
            Learner::new(self.orbits.len(), links.iter().map(|link| link.ends).collect(), seed, room);
        let mut work_left = work.unwrap_or(u64::MAX);
        while work_left > 0 && (work.is_some() || learner.can_refute()) {
            let mut share = work_left.min(1 << 20);
            work_left -= share;
            let decision = learner.run(&mut share, control)?;
            work_left += share;
            match decision {
                search::Decision::Cycle(edges) => {
                    let lift = self.lift_of(edges.into_iter().map(|edge| links[edge]));
                    let component = self.component(&lift);
                    if component.len() == graph.vertex_count() {
                        return Ok(Decision::Found(component));
                    }
                    self.has_cycles = true;
                    learner.require(self.leaving(&lift, &links), component);
                }
                search::Decision::Impossible(lines) => {
                    return Ok(Decision::Refuted(self.numbering().refutation(lines, Some(&numbers))));
                }
                search::Decision::Open => {}
            }
        }
        Ok(Decision::Open)
    }

    /// The orbits of the edges between different orbits of vertices, and the least edge of each.
    fn links(&self, graph: &Graph) -> (Vec<Link>, Vec<Edge>) {
        let order = self.order();
        let mut edges: Vec<_> = graph.edges().map(|dart| [graph.tail(dart), graph.head(dart)]).collect();
        edges.sort_unstable();
        let mut seen = BTreeSet::new();
        let link = |(index, edge): (usize, [Vertex; 2])| {
            let mut ends = edge.map(|end| self.located[end]);
            ends.sort_unstable();
            let [(first, from), (second, to)] = ends;
            let link = Link { ends: [first, second], voltage: (to + order - from) % order };
            (first != second && seen.insert(link)).then(|| (link, Edge::new(index)))
        };
        edges.into_iter().enumerate().filter_map(link).unzip()
    }

    fn lift_of(&self, cycle: impl Iterator<Item = Link>) -> Lift {
        let order = self.order();
        let mut unused = vec![Vec::new(); self.orbits.len()];
        cycle.for_each(|link| link.ends.into_iter().for_each(|end| unused[end].push(link)));
        let mut lap = Vec::new();
        let (mut orbit, mut sheet) = (Vertex::FIRST, 0);
        while let Some(link) = unused[orbit].pop() {
            lap.push((orbit, sheet));
            let is_forward = link.ends[0] == orbit;
            sheet = (sheet + if is_forward { link.voltage } else { order - link.voltage }) % order;
            orbit = link.ends[usize::from(is_forward)];
            unused[orbit].retain(|&other| other != link);
        }
        Lift { lap, voltage: sheet }
    }

    /// The cycle of the lift that passes through vertex 0.
    fn component(&self, Lift { lap, voltage }: &Lift) -> Vec<Vertex> {
        let order = self.order();
        let above = |laps: usize| {
            lap.iter()
                .map(move |&(orbit, sheet)| Vertex::new(self.orbits[orbit][(laps * voltage + sheet) % order]))
        };
        (0..order / voltage.gcd(&order)).flat_map(above).collect()
    }

    /// The links that join different cycles of the lift.
    fn leaving(&self, lift: &Lift, links: &[Link]) -> Vec<Edge> {
        let cycles = lift.voltage.gcd(&self.order());
        let mut sheets = vec![0; self.orbits.len()];
        lift.lap.iter().for_each(|&(orbit, sheet)| sheets[orbit] = sheet);
        let leaves =
            |&Link { ends: [a, b], voltage }: &Link| (sheets[a] + voltage) % cycles != sheets[b] % cycles;
        (0..links.len()).filter(|&index| leaves(&links[index])).map(Edge::new).collect()
    }
}
