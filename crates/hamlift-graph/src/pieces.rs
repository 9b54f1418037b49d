//! Splits a graph at every cut of two edges. A Hamiltonian cycle uses both, so the two sides can be searched apart.

use std::collections::BTreeMap;

use crate::{Edge, Hint, Line, LineId, Literal, Vertex, incidence::Incidence, random::Random};

/// A 3-edge-connected component, with each part of the graph that hangs from it by two edges shrunk to a vertex.
pub(crate) struct Piece {
    pub(crate) graph: Incidence,
    /// By vertex, the whole graph's vertex, or one of the part that it stands for.
    vertices: Vec<Vertex>,
    /// The vertices before this one are the component's own.
    own: usize,
    /// By edge, the whole graph's.
    edges: Vec<Edge>,
}

/// Two edges that cut the graph, by their ends on one side.
struct Bridging {
    edges: [Edge; 2],
    ends: [Vertex; 2],
}

/// The edges that lie in a cut of two, and the pieces of more than one vertex, the smallest first. The graph
/// must be simple and have no cut vertex. The time is close to linear.
pub(crate) fn split(graph: &Incidence, random: &mut Random) -> (Vec<Edge>, Vec<Piece>) {
    let bridgings = bridgings(graph, random);
    let mut is_cut = vec![false; graph.edge_count()];
    let mut bridgings_at = vec![Vec::new(); graph.vertex_count()];
    for bridging in &bridgings {
        bridging.edges.iter().for_each(|&edge| is_cut[edge] = true);
        bridging.ends.iter().for_each(|&end| bridgings_at[end].push(bridging));
    }
    let mut renamed = vec![None; graph.vertex_count()];
    let mut pieces = Vec::new();
    for first in graph.vertices() {
        if renamed[first].is_none() && graph.degree(first) > 2 {
            pieces.push(Piece::around(first, graph, &is_cut, &bridgings_at, &mut renamed));
        }
    }
    pieces.sort_by_key(|piece| piece.edges.len());
    (graph.edges().filter(|&edge| is_cut[edge]).collect(), pieces)
}

/// Two edges are a cut exactly if every cycle has both or neither. So each edge outside a depth-first tree gets a
/// random number, and each edge the exclusive or of those whose cycles it lies on. The edges with one number lie
/// round a ring of parts, and each part has a bridging.
fn bridgings(graph: &Incidence, random: &mut Random) -> Vec<Bridging> {
    let tree = depth_first(graph);
    let mut ranks = vec![0; graph.vertex_count()];
    let mut in_tree = vec![false; graph.edge_count()];
    for (rank, &(edge, child)) in tree.iter().enumerate() {
        ranks[child] = rank + 1;
        in_tree[edge] = true;
    }
    // Each ring in order, with the end at which each of its edges arrives: up a back edge, and down the tree.
    let mut rings: BTreeMap<u64, Vec<(Edge, Vertex)>> = BTreeMap::new();
    let mut sums = vec![0; graph.vertex_count()];
    for edge in graph.edges().filter(|&edge| !in_tree[edge]) {
        let number = random.seed() << 32 | random.seed();
        let [a, b] = graph.ends(edge);
        sums[a] ^= number;
        sums[b] ^= number;
        rings.insert(number, vec![(edge, if ranks[a] < ranks[b] { a } else { b })]);
    }
    tree.iter().rev().for_each(|&(edge, child)| sums[graph.across(edge, child)] ^= sums[child]);
    tree.iter().for_each(|&(edge, child)| rings.entry(sums[child]).or_default().push((edge, child)));
    let mut bridgings = Vec::new();
    for ring in rings.values().filter(|ring| ring.len() > 1) {
        for (&(edge, end), &(next, beyond)) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            bridgings.push(Bridging { edges: [edge, next], ends: [end, graph.across(next, beyond)] });
        }
    }
    bridgings
}

/// The edges of a depth-first tree as they are found, each with its lower end.
fn depth_first(graph: &Incidence) -> Vec<(Edge, Vertex)> {
    let mut is_reached = vec![false; graph.vertex_count()];
    is_reached[Vertex::FIRST] = true;
    let mut path = vec![(Vertex::FIRST, graph.at(Vertex::FIRST).iter())];
    let mut tree = Vec::new();
    while let Some((vertex, edges)) = path.last_mut() {
        let Some(&edge) = edges.next() else {
            path.pop();
            continue;
        };
        let child = graph.across(edge, *vertex);
        if !std::mem::replace(&mut is_reached[child], true) {
            tree.push((edge, child));
            path.push((child, graph.at(child).iter()));
        }
    }
    tree
}

impl Piece {
    /// The piece of `first`. Its vertices get their new numbers in `renamed`, breadth first.
    fn around(
        first: Vertex,
        graph: &Incidence,
        is_cut: &[bool],
        bridgings_at: &[Vec<&Bridging>],
        renamed: &mut [Option<Vertex>],
    ) -> Self {
        let mut vertices = vec![first];
        renamed[first] = Some(Vertex::FIRST);
        let mut edges = Vec::new();
        let mut bridgings = Vec::new();
        let mut explored = 0;
        while let Some(&vertex) = vertices.get(explored) {
            explored += 1;
            let inner = graph.at(vertex).iter().filter(|&&edge| !is_cut[edge]);
            edges.extend(inner.clone().filter(|&&edge| graph.ends(edge)[0] == vertex));
            bridgings.extend(bridgings_at[vertex].iter().filter(|bridging| bridging.ends[0] == vertex));
            let bridged = bridgings_at[vertex].iter().flat_map(|bridging| bridging.ends);
            for next in inner.map(|&edge| graph.across(edge, vertex)).chain(bridged) {
                renamed[next].get_or_insert_with(|| {
                    vertices.push(next);
                    Vertex::new(vertices.len() - 1)
                });
            }
        }
        let own = vertices.len();
        let rename = |vertex: Vertex| renamed[vertex].expect("it is in the piece");
        let mut ends: Vec<_> = edges.iter().map(|&edge| graph.ends(edge).map(rename)).collect();
        for &&Bridging { edges: cut, ends: near } in &bridgings {
            edges.extend(cut);
            ends.extend(near.map(|end| [rename(end), Vertex::new(vertices.len())]));
            vertices.push(graph.across(cut[0], near[0]));
        }
        Self { graph: Incidence::new(vertices.len(), ends), vertices, own, edges }
    }

    pub(crate) fn edge_in_whole(&self, edge: Edge) -> Edge {
        self.edges[edge]
    }

    /// A refutation of the piece, as one of the whole graph. The degree of a shrunken part becomes its cut. There
    /// is none if the cuts would list more than `most` vertices.
    pub(crate) fn refutation_in_whole(
        &self,
        lines: Vec<Line>,
        whole: &Incidence,
        most: usize,
    ) -> Option<Vec<Line>> {
        let parts = self.parts(whole);
        let mut translated = Vec::new();
        let mut new_ids: Vec<LineId> = Vec::new();
        let mut cut_ids = vec![None; parts.len()];
        let mut listed = 0;
        for line in lines {
            let line = match line {
                Line::Clause { literals, hints } => {
                    let literal = |old: Literal| Literal::new(self.edges[old.edge()], old.is_in());
                    let hint = |hint| match hint {
                        Hint::Line(line) => Hint::Line(new_ids[line]),
                        Hint::Degree(vertex) if parts[vertex].len() == 1 => {
                            Hint::Degree(self.vertices[vertex])
                        }
                        Hint::Degree(vertex) => Hint::Line(*cut_ids[vertex].get_or_insert_with(|| {
                            translated.push(Line::Cut(parts[vertex].clone()));
                            LineId::new(translated.len() - 1)
                        })),
                    };
                    let hints = hints.into_iter().map(hint).collect();
                    Line::Clause { literals: literals.into_iter().map(literal).collect(), hints }
                }
                Line::Cut(set) => {
                    let side = lighter_side(&set, &parts, whole.vertex_count());
                    listed += side.len();
                    Line::Cut((listed <= most).then_some(side)?)
                }
                Line::Required { .. } => unreachable!("nothing is required of a piece"),
            };
            new_ids.push(LineId::new(translated.len()));
            translated.push(line);
        }
        Some(translated)
    }

    /// By vertex, all that it stands for.
    fn parts(&self, whole: &Incidence) -> Vec<Vec<Vertex>> {
        let mut is_taken = vec![false; whole.vertex_count()];
        self.vertices.iter().for_each(|&vertex| is_taken[vertex] = true);
        let mut parts: Vec<Vec<Vertex>> = self.vertices.iter().map(|&vertex| vec![vertex]).collect();
        for part in &mut parts[self.own..] {
            let mut explored = 0;
            while let Some(&vertex) = part.get(explored) {
                explored += 1;
                let neighbours = whole.at(vertex).iter().map(|&edge| whole.across(edge, vertex));
                part.extend(neighbours.filter(|&next| !std::mem::replace(&mut is_taken[next], true)));
            }
        }
        parts
    }
}

/// The vertices that `set` stands for, or all the others if they are fewer. The cut is the same.
fn lighter_side(set: &[Vertex], parts: &[Vec<Vertex>], vertices: usize) -> Vec<Vertex> {
    let weight: usize = set.iter().map(|&vertex| parts[vertex].len()).sum();
    if 2 * weight <= vertices {
        return set.iter().flat_map(|&vertex| &parts[vertex]).copied().collect();
    }
    let mut is_outside = vec![true; parts.len()];
    set.iter().for_each(|&vertex| is_outside[vertex] = false);
    parts
        .iter()
        .zip(is_outside)
        .filter(|(_, is_outside)| *is_outside)
        .flat_map(|(part, _)| part)
        .copied()
        .collect()
}
