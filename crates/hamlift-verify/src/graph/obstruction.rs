//! Reasons why a graph has no Hamiltonian cycle or path, each with its check.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Checked, Support, require, simple::Simple};

/// Why a graph has no Hamiltonian cycle or path, with what is needed to see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GraphObstruction {
    /// A cycle needs three vertices, and a path one.
    TooSmall,
    /// The graph is not connected.
    Disconnected {
        /// Some of the vertices, but not all, which no edge leaves.
        part: Vec<u64>,
    },
    /// Only the two ends of a path can have fewer than two neighbours.
    Degree {
        /// One such vertex against a cycle, and three against a path.
        vertices: Vec<u64>,
    },
    /// A cycle less one vertex is in one piece, and a path in at most two.
    CutVertex {
        /// A vertex that leaves more.
        vertex: u64,
    },
    /// At most every other vertex of a walk is from a set with no edge inside it.
    Colours {
        /// Such a set that is too large.
        larger: Vec<u64>,
    },
    /// A cycle uses both edges at a vertex that has only two, and no third edge at a vertex where it uses two.
    ForcedEdges {
        /// Vertices that in turn have only two edges left.
        forcing: Vec<u64>,
        /// A vertex that then has fewer than two.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stranded: Option<u64>,
        /// Or else a cycle of forced edges that misses a vertex.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cycle: Option<Vec<u64>>,
    },
    /// In the plane, the faces inside a Hamiltonian cycle have lengths whose excesses over 2 add up to n − 2.
    Grinberg {
        /// The faces of an embedding, all read the same way round, no set of which has that sum.
        faces: Vec<Vec<u64>>,
    },
    /// For a [class](super::RefutedClass) alone: it swaps the two colours when its turn would not, or the reverse.
    Parity,
    /// A search tried everything.
    ExhaustiveSearch,
}

/// A [`GraphObstruction`] without its data.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described in GraphObstruction")]
pub enum ObstructionKind {
    TooSmall,
    Disconnected,
    Degree,
    CutVertex,
    Colours,
    ForcedEdges,
    Grinberg,
    Parity,
    ExhaustiveSearch,
}

impl GraphObstruction {
    /// Which kind it is.
    pub fn kind(&self) -> ObstructionKind {
        match self {
            Self::TooSmall => ObstructionKind::TooSmall,
            Self::Disconnected { .. } => ObstructionKind::Disconnected,
            Self::Degree { .. } => ObstructionKind::Degree,
            Self::CutVertex { .. } => ObstructionKind::CutVertex,
            Self::Colours { .. } => ObstructionKind::Colours,
            Self::ForcedEdges { .. } => ObstructionKind::ForcedEdges,
            Self::Grinberg { .. } => ObstructionKind::Grinberg,
            Self::Parity => ObstructionKind::Parity,
            Self::ExhaustiveSearch => ObstructionKind::ExhaustiveSearch,
        }
    }

    pub(super) fn check(&self, graph: &Simple, path: bool) -> Checked<Support> {
        let holds = match self {
            Self::ExhaustiveSearch => return Ok(Support::RestsOn("an exhaustive search")),
            Self::TooSmall => graph.len() < if path { 1 } else { 3 },
            Self::Disconnected { part } => {
                let inside = members(graph, part)?;
                let stays = |a: usize| graph.neighbours[a].iter().all(|&b| inside[a] == inside[b]);
                (1..graph.len()).contains(&part.len()) && (0..graph.len()).all(stays)
            }
            Self::Degree { vertices } => {
                let ends = graph.distinct(vertices)?;
                ends.len() > 2 * usize::from(path) && ends.iter().all(|&end| graph.neighbours[end].len() < 2)
            }
            Self::CutVertex { vertex } => {
                graph.components_without(Some(graph.vertex(*vertex)?)) > 1 + usize::from(path)
            }
            Self::Colours { larger } => {
                let inside = members(graph, larger)?;
                let is_apart = |a: usize| !inside[a] || graph.neighbours[a].iter().all(|&b| !inside[b]);
                2 * larger.len() > graph.len() + usize::from(path) && (0..graph.len()).all(is_apart)
            }
            Self::ForcedEdges { forcing, stranded, cycle } => {
                !path && forced_edges(graph, forcing, *stranded, cycle.as_deref())?
            }
            Self::Grinberg { faces } => !path && grinberg(graph, faces)?,
            Self::Parity => false,
        };
        require(holds, "the obstruction does not hold").map(|()| Support::Proved)
    }
}

/// By vertex, whether it is listed.
fn members(graph: &Simple, numbers: &[u64]) -> Checked<Vec<bool>> {
    let mut inside = vec![false; graph.len()];
    graph.distinct(numbers)?.into_iter().for_each(|vertex| inside[vertex] = true);
    Ok(inside)
}

fn forced_edges(
    graph: &Simple,
    forcing: &[u64],
    stranded: Option<u64>,
    cycle: Option<&[u64]>,
) -> Checked<bool> {
    let edges_left = |forced: &[Vec<usize>], a: usize| -> Vec<usize> {
        let is_left = |b: &usize| forced[a].contains(b) || forced[a].len() < 2 && forced[*b].len() < 2;
        graph.neighbours[a].iter().copied().filter(is_left).collect()
    };
    let mut forced = vec![Vec::new(); graph.len()];
    for a in graph.distinct(forcing)? {
        let ends = edges_left(&forced, a);
        require(ends.len() == 2, "a forcing vertex does not have two edges left")?;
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
fn grinberg(graph: &Simple, faces: &[Vec<u64>]) -> Checked<bool> {
    // From each vertex and the one before it on a face, to the one after.
    let mut next = BTreeMap::new();
    for face in faces {
        let face = graph.distinct(face)?;
        require(face.len() > 2, "a face is too short")?;
        for place in 0..face.len() {
            let [before, vertex, after] = [0, 1, 2].map(|step| face[(place + step) % face.len()]);
            require(
                graph.joins(before, vertex) && next.insert([vertex, before], after).is_none(),
                "the faces do not fit",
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
    require(is_sphere && graph.len() > 2, "the faces do not make a sphere")?;

    let mut sums = vec![false; graph.len() - 1];
    sums[0] = true;
    for excess in faces.iter().map(|face| face.len() - 2) {
        (excess..sums.len()).rev().for_each(|sum| sums[sum] |= sums[sum - excess]);
    }
    Ok(!sums[graph.len() - 2])
}
