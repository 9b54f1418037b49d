//! A graph with no cycle to draw, spread out so that distances on paper follow those in the graph.

use std::f32::consts::TAU;

use hamlift::{Control, Error, Graph, Result, largest_turn};
use hamlift_base::text::grouped;
use num_integer::Integer;
use oorandom::Rand32;

use super::{
    Caption, Dot, Figure, Ink, Shape,
    ring::line_width,
    shape::{TEXT_SIZE, arc, polyline},
};
use crate::{EXTENT, Point, between, distance, on_circle};

/// A round takes quadratic time.
const MOST_VERTICES: usize = 300;
const ROUNDS: usize = 120;
const TRIES: usize = 8;
/// A graph of up to this many vertices gets four times the tries, and its crossings count against a layout.
const FEW_VERTICES: usize = 16;

impl Figure {
    /// Any small graph, with the largest turn that it has shown as a rotation.
    pub fn of_graph(graph: &Graph, labels: bool, control: &mut Control) -> Result<Self> {
        let count = graph.vertices();
        let (points, edges) = spread(graph, control)?;
        let kind = if graph.is_directed() { "digraph" } else { "graph" };
        let mut figure =
            Self { title: format!("A {kind} on {} vertices", grouped(count)), ..Self::default() };
        let line = |edge: &[usize; 2]| {
            Shape::line(polyline(&edge.map(|end| points[end])), Ink::Blue, line_width(edges.len()))
        };
        figure.shapes = edges.iter().map(line).collect();
        if graph.is_directed() {
            // Past the middle, so that the arrows of two opposite arcs stand apart.
            let arrow = |arc: [usize; 2]| line(&arc).arrow(0.62, 4.5 * line_width(edges.len()));
            figure.shapes.extend(graph.edges().filter(|[a, b]| a != b).map(arrow));
        }
        let room = (90.0 / (count as f32).sqrt()).min(0.75 * TEXT_SIZE);
        for (vertex, &at) in points.iter().enumerate() {
            figure.dots.push(Dot { at, radius: if labels { room } else { 0.4 * room }, hollow: labels });
            if labels {
                let caption = Caption::centred(at, graph.label(vertex).to_string(), 1.2 * room);
                let size = caption.size * (1.6 * room / caption.width()).min(1.0);
                figure.captions.push(Caption { size, ..caption });
            }
        }
        Ok(figure)
    }

    /// A figure [`of_graph`](Self::of_graph), with a ring round each of `vertices`, and `cycle` drawn over its edges.
    #[must_use]
    pub fn marking(mut self, vertices: &[usize], cycle: &[usize]) -> Self {
        let width = 1.6 * self.shapes.first().and_then(|edge| edge.width).unwrap_or(2.0);
        let corners: Vec<Point> = cycle.iter().chain(cycle.first()).map(|&v| self.dots[v].at).collect();
        let ring = |&vertex: &usize| {
            let Dot { at, radius, .. } = self.dots[vertex];
            arc(at, radius + 1.5 * width, 0.0, 1.0)
        };
        let lines = corners.windows(2).map(polyline).chain(vertices.iter().map(ring));
        self.shapes.extend(lines.map(|points| Shape::line(points, Ink::Red, width)));
        self
    }
}

/// A place for each vertex, with the largest turn that the graph has as a rotation; and each edge once.
pub(crate) fn spread(graph: &Graph, control: &mut Control) -> Result<(Vec<Point>, Vec<[usize; 2]>)> {
    let count = graph.vertices();
    if !(1..=MOST_VERTICES).contains(&count) {
        let limit = format!("without a cycle, a graph is drawn if it has 1 to {MOST_VERTICES} vertices");
        return Err(Error::Limit(limit));
    }
    let mut edges: Vec<[usize; 2]> =
        graph.edges().filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    let orbits = largest_turn(graph, control)?;
    let mut springs = Springs { lengths: distances(count, &edges), edges: &edges, orbits };
    // A half turn would lay edges over one another in the middle, and any turn may lay one orbit on another.
    let turned = if springs.orbits[0].len() > 2 { Some(springs.best(control)?) } else { None };
    let points = match turned.filter(|points| cramped_pairs(points) == 0) {
        Some(points) => points,
        None => {
            springs.orbits = (0..count).map(|vertex| vec![vertex]).collect();
            springs.best(control)?
        }
    };
    Ok((points, edges))
}

/// The pairs of points that are too close to be told apart.
fn cramped_pairs(points: &[Point]) -> usize {
    let room = 3.0 * EXTENT / (points.len() + 8) as f32;
    let before =
        |(index, &p): (usize, &Point)| points[..index].iter().filter(|&&q| distance(p, q) < room).count();
    points.iter().enumerate().map(before).sum()
}

/// By Floyd and Warshall. Components stand one step further apart than any two vertices within one.
fn distances(count: usize, edges: &[[usize; 2]]) -> Vec<Vec<f32>> {
    let mut lengths = vec![vec![f32::INFINITY; count]; count];
    for &[a, b] in edges {
        lengths[a][b] = 1.0;
        lengths[b][a] = 1.0;
    }
    for middle in 0..count {
        let onward = lengths[middle].clone();
        for row in &mut lengths {
            let so_far = row[middle];
            row.iter_mut().zip(&onward).for_each(|(length, rest)| *length = length.min(so_far + rest));
        }
    }
    let longest = lengths.iter().flatten().copied().filter(|length| length.is_finite()).fold(0.0, f32::max);
    lengths.iter_mut().flatten().for_each(|length| *length = length.min(longest + 1.0));
    lengths
}

/// A spring between every two vertices, as long as their distance.
struct Springs<'a> {
    lengths: Vec<Vec<f32>>,
    edges: &'a [[usize; 2]],
    /// Each is drawn as a regular polygon round the middle.
    orbits: Vec<Vec<usize>>,
}

impl Springs<'_> {
    /// The clearest of a few layouts, scaled to fill the figure.
    fn best(&self, control: &mut Control) -> Result<Vec<Point>> {
        let fold = self.orbits[0].len();
        let steps = (1..=fold).filter(|step| step.gcd(&fold) == 1 && (2 * step < fold || fold == 1));
        let mut random = Rand32::new(1);
        let mut layouts = Vec::new();
        let tries = if self.lengths.len() <= FEW_VERTICES { 4 * TRIES } else { TRIES };
        for step in steps.cycle().take(tries) {
            control.report("laying out the graph", layouts.len() as u64 / 2, tries as u64)?;
            let points = filling(self.relax(TAU * step as f32 / fold as f32, &mut random));
            for points in [self.untwisted(&points), points] {
                layouts.push((self.clutter(&points), points));
            }
        }
        Ok(layouts.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("there were tries").1)
    }

    /// Stress majorisation from a random start. Along an orbit, each vertex is the last one turned by `angle`.
    fn relax(&self, angle: f32, random: &mut Rand32) -> Vec<Point> {
        let mut points = vec![[0.0; 2]; self.lengths.len()];
        for round in 0..ROUNDS {
            for orbit in &self.orbits {
                let [x, y] = match round {
                    0 => [0; 2].map(|_| 4.0 * random.rand_float() - 2.0),
                    _ => between(points[orbit[0]], self.resting_place(orbit[0], &points), 0.8),
                };
                for (turns, &vertex) in orbit.iter().enumerate() {
                    let (sin, cos) = (angle * turns as f32).sin_cos();
                    points[vertex] = [x * cos - y * sin, x * sin + y * cos];
                }
            }
        }
        points
    }

    /// The mean of the places where each spring alone would put `vertex`. Short springs count for more.
    fn resting_place(&self, vertex: usize, points: &[Point]) -> Point {
        let here = points[vertex];
        let mut mean = here;
        let mut total = 0.0;
        for (other, &length) in self.lengths[vertex].iter().enumerate().filter(|&(other, _)| other != vertex)
        {
            let wanted = between(points[other], here, length / distance(points[other], here).max(1e-3));
            let weight = length.powi(-2);
            total += weight;
            mean = between(mean, wanted, weight / total);
        }
        mean
    }

    /// Springs leave the polygons a little askew. This turns each until a corner of it is at the top.
    fn untwisted(&self, points: &[Point]) -> Vec<Point> {
        let fold = self.orbits[0].len() as f32;
        let straighten =
            |&[x, y]: &Point| on_circle([0.0; 2], x.hypot(y), (x.atan2(-y) / TAU * fold).round() / fold);
        if fold > 1.0 { points.iter().map(straighten).collect() } else { points.to_vec() }
    }

    /// The length of the edges, with a charge for each vertex that lies nearly on another's edge.
    fn clutter(&self, points: &[Point]) -> f32 {
        let of_edge = |edge: &[usize; 2]| {
            let [p, q] = edge.map(|end| points[end]);
            let others = points.iter().enumerate().filter(|(vertex, _)| !edge.contains(vertex));
            let grazed = others.filter(|&(_, &r)| distance(p, r) + distance(r, q) < distance(p, q) + 3.0);
            distance(p, q) + EXTENT * grazed.count() as f32
        };
        let crossings = if points.len() <= FEW_VERTICES { self.crossings(points) } else { 0 };
        self.edges.iter().map(of_edge).sum::<f32>() + EXTENT * (crossings + 8 * cramped_pairs(points)) as f32
    }

    /// The pairs of edges that cross.
    fn crossings(&self, points: &[Point]) -> usize {
        let side =
            |[p, q]: [Point; 2], r: Point| (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
        let parts = |line, [r, s]: [Point; 2]| side(line, r) * side(line, s) < 0.0;
        let lines: Vec<[Point; 2]> = self.edges.iter().map(|edge| edge.map(|end| points[end])).collect();
        let pairs = lines.iter().enumerate().flat_map(|(i, &a)| lines[..i].iter().map(move |&b| (a, b)));
        pairs.filter(|&(a, b)| parts(a, b) && parts(b, a)).count()
    }
}

/// Centred, and turned and scaled so that the furthest point is at the top of the figure.
fn filling(points: Vec<Point>) -> Vec<Point> {
    let centre = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32);
    let offsets = points.iter().map(|point| [point[0] - centre[0], point[1] - centre[1]]);
    let furthest = offsets.clone().max_by(|p, q| p[0].hypot(p[1]).total_cmp(&q[0].hypot(q[1])));
    let [right, down] = furthest.expect("there is a vertex");
    let scale = 0.96 * EXTENT / (right * right + down * down).max(1e-6);
    offsets.map(|[x, y]| [scale * (y * right - x * down), -scale * (x * right + y * down)]).collect()
}
