//! A quotient as a drawing: its edges, each once, and two ways to lay them out.

use std::f32::consts::PI;

use hamlift::{Board, NOWHERE, Quotient, Space};
use serde::Serialize;

use super::{
    EXTENT, Point,
    arrange::{Arrangement, arrange},
    between,
    clusters::Clusters,
    distance, on_circle, places,
    route::{Obstacles, bent},
};

/// The edges of one letter, and of its inverse.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EdgeKind {
    /// The letter that runs from an edge's `from` to its `to`.
    pub forward: String,
    /// The letter that runs back; none in a directed graph.
    pub backward: Option<String>,
}

/// An edge, a loop, or a half-edge: a loop of a letter that is its own inverse.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QuotientEdge {
    /// Where it starts.
    pub from: u32,
    /// Where it ends.
    pub to: u32,
    /// Its place among the [`QuotientFigure::kinds`].
    pub kind: usize,
    #[serde(skip)]
    pub(super) port: usize,
}

/// Places for a graph.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Drawing {
    /// x and y of each vertex, then of each edge's middle, which for a loop is its far end.
    pub coordinates: Vec<f32>,
    /// The room for a vertex.
    pub radius: f32,
}

/// A quotient, laid out by its structure.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QuotientFigure {
    /// The number of vertices.
    pub vertices: usize,
    /// The edges.
    pub edges: Vec<QuotientEdge>,
    /// Their letters.
    pub kinds: Vec<EdgeKind>,
    /// The polygons: each a cycle or a path in one letter, or in two that alternate.
    pub clusters: Vec<Vec<u32>>,
    /// The order of the symmetry that the layout shows as a rotation.
    pub fold: usize,
    /// The layout.
    pub drawing: Drawing,
}

/// The edges of a quotient, and which lies at each port of each vertex.
pub(super) struct Edges {
    pub(super) list: Vec<QuotientEdge>,
    kinds: Vec<EdgeKind>,
    at: Vec<u32>,
    ports: usize,
}

/// By port, the port that leads back. In a directed graph, the port itself.
pub(super) fn returns(space: &Space) -> Vec<usize> {
    space.return_ports().into_iter().enumerate().map(|(port, back)| back.unwrap_or(port)).collect()
}

/// A space with no moves has one state.
fn vertices(space: &Space, next: &[u32]) -> usize {
    next.len().checked_div(space.moves().len()).unwrap_or(1)
}

impl Edges {
    pub(super) const MAX_VERTICES: usize = 1500;

    /// `None` if there are too many to draw.
    pub(super) fn new(quotient: &Quotient) -> Option<Self> {
        Self::of_table(quotient.space(), quotient.table())
    }

    /// `next` has, by vertex and port, where each move leads.
    pub(super) fn of_table(space: &Space, next: &[u32]) -> Option<Self> {
        let vertices = vertices(space, next);
        if vertices > Self::MAX_VERTICES || next.len() > 8000 {
            return None;
        }
        let (returns, directed) = (returns(space), space.is_directed());
        let ports = returns.len();
        let name = |port: usize| space.alphabet().name(space.moves()[port]).to_owned();
        let mut edges = Self { list: Vec::new(), kinds: Vec::new(), at: vec![NOWHERE; next.len()], ports };
        for (first, &second) in returns.iter().enumerate().filter(|&(port, &back)| port <= back) {
            // Arrows run right and down on a board, and along the generators in a group.
            let [port, back] = if space.shape().is_some() { [second, first] } else { [first, second] };
            for from in 0..vertices {
                let (dart, to) = (from * ports + port, next[from * ports + port]);
                if to != NOWHERE && edges.at[dart] == NOWHERE {
                    edges.at[dart] = edges.list.len() as u32;
                    if !directed {
                        edges.at[to as usize * ports + back] = edges.at[dart];
                    }
                    edges.list.push(QuotientEdge { from: from as u32, to, kind: edges.kinds.len(), port });
                }
            }
            edges.kinds.push(EdgeKind { forward: name(port), backward: (!directed).then(|| name(back)) });
        }
        Some(edges)
    }

    pub(super) fn at(&self, vertex: u32, port: usize) -> u32 {
        self.at[vertex as usize * self.ports + port]
    }

    /// For each edge, how many before it join the same vertices.
    fn parallels(&self) -> Vec<usize> {
        let earlier = |(index, edge): (usize, &QuotientEdge)| {
            let same = |other: &QuotientEdge| {
                [[other.from, other.to], [other.to, other.from]].contains(&[edge.from, edge.to])
            };
            let around = || {
                [edge.from, edge.to]
                    .into_iter()
                    .flat_map(|v| (0..self.ports).map(move |port| self.at(v, port)))
            };
            let is_twin = |&e: &u32| (e as usize) < index && same(&self.list[e as usize]);
            let is_first = |&(i, e): &(usize, u32)| is_twin(&e) && !around().take(i).any(|other| other == e);
            around().enumerate().filter(is_first).count()
        };
        self.list.iter().enumerate().map(earlier).collect()
    }

    /// The middles of the edges: `plain` for most, fanned out for parallel edges, and loops facing `outward`.
    fn middles(
        &self,
        points: &[Point],
        radius: f32,
        outward: impl Fn(u32) -> Point,
        plain: impl Fn(&QuotientEdge) -> Point,
    ) -> Vec<Point> {
        let middle = |(edge, nth): (&QuotientEdge, usize)| {
            let [p, q] = [edge.from.min(edge.to), edge.from.max(edge.to)].map(|v| points[v as usize]);
            let fan = nth.div_ceil(2) as f32 * if nth % 2 == 0 { -1.0 } else { 1.0 };
            if edge.from == edge.to {
                let [x, y] = outward(edge.from);
                return on_circle(p, 2.3 * radius, (x - p[0]).atan2(p[1] - y) / (2.0 * PI) + fan * 0.2);
            }
            let ([x, y], centre, aside) =
                (plain(edge), between(p, q, 0.5), bent(p, q, fan * radius / distance(p, q)));
            [x + aside[0] - centre[0], y + aside[1] - centre[1]]
        };
        self.list.iter().zip(self.parallels()).map(middle).collect()
    }

    /// The vertices round a circle in this order, and the edges between others than neighbours as arcs inside it.
    pub(super) fn ring(&self, order: &[u32]) -> Drawing {
        let (count, places) = (order.len() as f32, places(order));
        let radius = (0.83 * PI * EXTENT / (count + 3.0)).min(19.0);
        let points: Vec<Point> =
            places.iter().map(|&i| on_circle([0.0; 2], EXTENT, i as f32 / count)).collect();
        let plain = |edge: &QuotientEdge| {
            let [p, q] = [edge.from, edge.to].map(|v| points[v as usize]);
            let apart = places[edge.from as usize].abs_diff(places[edge.to as usize]) as f32;
            let (middle, half) = (between(p, q, 0.5), PI * apart.min(count - apart) / count);
            // An arc at right angles to the circle, as in the Poincaré disc.
            let inward = if [1.0, count - 1.0].contains(&apart) { 1.0 } else { 1.0 / (1.0 + half.sin()) };
            between([0.0; 2], middle, inward)
        };
        let middles = self.middles(&points, radius, |v| between([0.0; 2], points[v as usize], 2.0), plain);
        Drawing::fitted(&points, &middles, radius)
    }
}

impl Drawing {
    /// Scales the points to fill the figure, and no more.
    fn fitted(points: &[Point], middles: &[Point], radius: f32) -> Self {
        let reach = |points: &[Point]| points.iter().flatten().fold(1.0, |far: f32, c| far.max(c.abs()));
        let scale = ((EXTENT - radius) / reach(points)).min((EXTENT - 4.0) / reach(middles)).min(1.3);
        let coordinates = points.iter().chain(middles).flatten().map(|c| c * scale).collect();
        Self { coordinates, radius: radius * scale.min(1.0) }
    }
}

impl QuotientFigure {
    /// Lays out a quotient, unless it is too large to draw.
    pub fn new(quotient: &Quotient) -> Option<Self> {
        Self::of_table(quotient.space(), quotient.table())
    }

    /// The places of the blank, laid out as the board is; or those of one tile, each holding a small board of the
    /// blank's. `cells` has each vertex's, the blank's last.
    pub(super) fn on_grid(edges: Edges, board: Board, cells: &[Vec<usize>]) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let step = 2.0 * EXTENT / rows.max(cols) as f32;
        let steps = [step, 0.84 * step / rows.max(cols) as f32];
        let centred = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        let point = |cells: &Vec<usize>| {
            cells.iter().zip(steps).fold([0.0; 2], |[x, y], (cell, step)| {
                [x + step * centred(cell % cols, cols), y + step * centred(cell / cols, rows)]
            })
        };
        let points: Vec<Point> = cells.iter().map(point).collect();
        let finest = steps[cells[0].len() - 1];
        // A move of the tile would otherwise run along a row of the small boards.
        let middle = |edge: &QuotientEdge| {
            let [p, q] = [edge.from, edge.to].map(|vertex| points[vertex as usize]);
            bent(p, q, if distance(p, q) > 1.5 * finest { 0.5 * finest / distance(p, q) } else { 0.0 })
        };
        let coordinates = points.iter().copied().chain(edges.list.iter().map(middle)).flatten().collect();
        Self::drawn(edges, Drawing { coordinates, radius: 0.3 * finest.min(EXTENT / 2.0) })
    }

    /// A figure whose layout shows no structure.
    pub(super) fn drawn(Edges { list: edges, kinds, .. }: Edges, drawing: Drawing) -> Self {
        let vertices = drawing.coordinates.len() / 2 - edges.len();
        Self { vertices, edges, kinds, clusters: Vec::new(), fold: 1, drawing }
    }

    pub(super) fn of_table(space: &Space, next: &[u32]) -> Option<Self> {
        let (edges, clusters) =
            (Edges::of_table(space, next)?, Clusters::new(space, next, vertices(space, next)));
        let returns = returns(space);
        let is_side = |edge: &QuotientEdge| {
            [edge.port, returns[edge.port]].iter().any(|port| clusters.ports.contains(port))
        };
        let ends = |index: u32| [edges.list[index as usize].from, edges.list[index as usize].to];
        let proper = || (0..edges.list.len() as u32).filter(|&index| ends(index)[0] != ends(index)[1]);

        // The edges that leave their polygon, in orbits under the symmetry: each edge with the end it is met from.
        let mut seen = vec![false; edges.list.len()];
        let mut orbits: Vec<Vec<(u32, u32)>> = Vec::new();
        for index in proper().filter(|&index| !is_side(&edges.list[index as usize])) {
            let QuotientEdge { from, port, .. } = edges.list[index as usize];
            let images = std::iter::successors(Some(from), |&v| Some(clusters.symmetry[v as usize]));
            let fresh = |&(edge, _): &(u32, u32)| !std::mem::replace(&mut seen[edge as usize], true);
            let orbit: Vec<_> = images.map(|v| (edges.at(v, port), v)).take_while(fresh).collect();
            orbits.extend((!orbit.is_empty()).then_some(orbit));
        }
        let free: Vec<[u32; 2]> = orbits.iter().map(|orbit| ends(orbit[0].0)).collect();
        let Arrangement { points, centres, radius } =
            arrange(&clusters, &proper().map(ends).collect::<Vec<_>>(), &free);

        let point = |vertex: u32| points[vertex as usize];
        let outward = |v: u32| match centres[v as usize] {
            centre if distance(centre, point(v)) > 1.0 => between(centre, point(v), 2.0),
            centre => [centre[0] * 2.0, centre[1] * 2.0 - 1.0],
        };
        let mut middles =
            edges.middles(&points, radius, outward, |edge| between(point(edge.from), point(edge.to), 0.5));
        let (obstacles, parallels) = (Obstacles { points: &points, radius }, edges.parallels());
        for orbit in orbits.iter().chain(&orbits).filter(|_| edges.list.len() <= 200) {
            let first = orbit[0].0;
            let others: Vec<_> =
                proper().filter(|&e| e != first).map(|e| (ends(e), middles[e as usize])).collect();
            let rigid =
                orbit.len() < clusters.fold && obstacles.grazed(&ends(first).map(point), ends(first)) < 0.5;
            let bend = if rigid && parallels[first as usize] == 0 {
                0.0
            } else {
                obstacles.best_bend(ends(first), &others)
            };
            for &(edge, from) in orbit {
                let to = ends(edge)[0] + ends(edge)[1] - from;
                middles[edge as usize] = bent(point(from), point(to), bend);
            }
        }
        Some(Self {
            vertices: points.len(),
            drawing: Drawing::fitted(&points, &middles, radius),
            edges: edges.list,
            kinds: edges.kinds,
            fold: clusters.fold,
            clusters: clusters.orbits.into_iter().flatten().collect(),
        })
    }
}
