//! The obstructions in a graph that is written out.

use std::collections::BTreeMap;

use super::{Colours, Obstruction, refutation};
use crate::{
    Fault, Goal, NumberedGraph, ReducedGraph, Ruling, Statement, Unchecked,
    graph::Simple,
    verified::{Check, proved, require},
};

impl NumberedGraph {
    /// Arcs, fixed edges and given ends only forbid more, so what holds without them holds with them.
    pub(crate) fn check_obstruction(&self, obstruction: &Obstruction, goal: Goal) -> Check<Ruling> {
        let is_directed_cycle = self.directed && !goal.is_path();
        let holds = match obstruction {
            Obstruction::Refutation { lines } if self.vertices > 1 => {
                let reduced = self.reduced(goal);
                let identity: Vec<usize> = (0..reduced.vertices).collect();
                refutation::check(lines, &reduced, &identity, &identity).map(|()| true)?
            }
            Obstruction::Reduced { obstruction } if self.vertices > 1 => {
                let ReducedGraph { vertices, edges } = self.reduced(goal);
                let ruling = Simple::of_edges(vertices, edges).rule_out(obstruction, Goal::Cycle)?;
                matches!(ruling, Ruling::Proved(_))
            }
            Obstruction::Disconnected { part } if is_directed_cycle => {
                let inside = members(&Simple::new(self)?, part)?;
                let is_inside = |number| self.index(number).is_ok_and(|vertex| inside[vertex]);
                let stays = |&[tail, head]: &[u64; 2]| !is_inside(tail) || is_inside(head);
                (1..self.vertices).contains(&part.len()) && self.edges.iter().all(stays)
            }
            Obstruction::Colours(Colours::Larger { larger }) if goal.is_path() => {
                // A path that has more than half its vertices from the set begins and ends there.
                let ends_outside = self.ends().filter(|end| !larger.contains(end)).count();
                is_independent(&Simple::new(self)?, larger)?
                    && 2 * larger.len() + ends_outside > self.vertices + 1
            }
            Obstruction::ExhaustiveSearch {} => return Ok(Ruling::RestsOn(Unchecked::ExhaustiveSearch)),
            // Two arcs may be a cycle where their edge is none.
            _ if is_directed_cycle && self.vertices == 2 => false,
            _ => return Simple::new(self)?.rule_out(obstruction, goal),
        };
        require(holds, Fault::DoesNotHold).map(|()| proved(Statement::Impossible(goal)))
    }
}

impl Simple {
    pub(crate) fn rule_out(&self, obstruction: &Obstruction, goal: Goal) -> Check<Ruling> {
        let (graph, path) = (self, goal.is_path());
        let holds = match obstruction {
            Obstruction::ExhaustiveSearch {} => return Ok(Ruling::RestsOn(Unchecked::ExhaustiveSearch)),
            Obstruction::TooSmall {} => graph.len() < if path { 1 } else { 3 },
            Obstruction::Disconnected { part } => {
                let inside = members(graph, part)?;
                let stays = |a: usize| graph.neighbours[a].iter().all(|&b| inside[a] == inside[b]);
                (1..graph.len()).contains(&part.len()) && (0..graph.len()).all(stays)
            }
            Obstruction::Degree { vertices } => {
                let ends = graph.distinct(vertices)?;
                ends.len() > 2 * usize::from(path) && ends.iter().all(|&end| graph.neighbours[end].len() < 2)
            }
            Obstruction::CutVertex { vertex } => {
                graph.components_without(Some(graph.vertex(*vertex)?)) > 1 + usize::from(path)
            }
            Obstruction::Colours(Colours::Larger { larger }) => {
                is_independent(graph, larger)? && 2 * larger.len() > graph.len() + usize::from(path)
            }
            Obstruction::ForcedEdges { forcing, stranded, cycle } => {
                !path && forced_edges(graph, forcing, *stranded, cycle.as_deref())?
            }
            Obstruction::Grinberg { faces } => !path && grinberg(graph, faces)?,
            _ => return Err(Fault::Inapplicable.into()),
        };
        require(holds, Fault::DoesNotHold).map(|()| proved(Statement::Impossible(goal)))
    }
}

/// Whether no edge joins two of these vertices.
fn is_independent(graph: &Simple, numbers: &[u64]) -> Check<bool> {
    let inside = members(graph, numbers)?;
    Ok((0..graph.len()).all(|a| !inside[a] || graph.neighbours[a].iter().all(|&b| !inside[b])))
}

/// By vertex, whether it is listed.
fn members(graph: &Simple, numbers: &[u64]) -> Check<Vec<bool>> {
    let mut inside = vec![false; graph.len()];
    graph.distinct(numbers)?.into_iter().for_each(|vertex| inside[vertex] = true);
    Ok(inside)
}

fn forced_edges(
    graph: &Simple,
    forcing: &[u64],
    stranded: Option<u64>,
    cycle: Option<&[u64]>,
) -> Check<bool> {
    require(stranded.is_some() != cycle.is_some(), Fault::Inapplicable)?;
    let edges_left = |forced: &[Vec<usize>], a: usize| -> Vec<usize> {
        let is_left = |b: &usize| forced[a].contains(b) || forced[a].len() < 2 && forced[*b].len() < 2;
        graph.neighbours[a].iter().copied().filter(is_left).collect()
    };
    let mut forced = vec![Vec::new(); graph.len()];
    for a in graph.distinct(forcing)? {
        let ends = edges_left(&forced, a);
        require(ends.len() == 2, Fault::NotForced)?;
        for b in ends {
            if !forced[a].contains(&b) {
                forced[a].push(b);
                forced[b].push(a);
            }
        }
    }
    if let Some(vertex) = stranded {
        return Ok(edges_left(&forced, graph.vertex(vertex)?).len() < 2);
    }
    let cycle = graph.distinct(cycle.unwrap_or_default())?;
    let is_forced = |place: usize| forced[cycle[place]].contains(&cycle[(place + 1) % cycle.len()]);
    Ok((3..graph.len()).contains(&cycle.len()) && (0..cycle.len()).all(is_forced))
}

/// The faces must make a sphere: each direction of each edge lies on one, those at a vertex close one disc round
/// it, and Euler's formula holds.
fn grinberg(graph: &Simple, faces: &[Vec<u64>]) -> Check<bool> {
    // From each vertex and the one before it on a face, to the one after.
    let mut next = BTreeMap::new();
    for face in faces {
        let face = graph.distinct(face)?;
        require(face.len() > 2, Fault::NotASphere)?;
        for place in 0..face.len() {
            let [before, vertex, after] = [0, 1, 2].map(|step| face[(place + step) % face.len()]);
            require(
                graph.joins(before, vertex) && next.insert([vertex, before], after).is_none(),
                Fault::NotASphere,
            )?;
        }
    }
    let darts: usize = graph.neighbours.iter().map(Vec::len).sum();
    let has_disc = |vertex: usize| {
        let around = &graph.neighbours[vertex];
        let turn = |before: &usize| Some(next[&[vertex, *before]]).filter(|&after| after != around[0]);
        std::iter::successors(around.first().copied(), turn).count() == around.len()
    };
    let is_sphere = next.len() == darts
        && graph.components_without(None) == 1
        && (0..graph.len()).all(has_disc)
        && graph.len() + faces.len() == darts / 2 + 2;
    require(is_sphere && graph.len() > 2, Fault::NotASphere)?;
    Ok(!has_subset_sum(faces.iter().map(|face| face.len() - 2).collect(), graph.len() - 2))
}

/// Takes a pass for each distinct term, of which there are few: at most √(2 × their sum).
fn has_subset_sum(mut terms: Vec<usize>, total: usize) -> bool {
    terms.sort_unstable();
    // By sum, if it can be made: how many of the current term are then to spare.
    let mut spare = vec![None; total + 1];
    spare[0] = Some(0);
    for equal in terms.chunk_by(|a, b| a == b) {
        for sum in 0..=total {
            let with_one_more = || usize::checked_sub(spare[sum.checked_sub(equal[0])?]?, 1);
            spare[sum] = spare[sum].map(|_| equal.len()).or_else(with_one_more);
        }
    }
    spare[total].is_some()
}
