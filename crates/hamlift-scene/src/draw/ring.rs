//! A Hamiltonian cycle as a ring, with its chords coloured so that its symmetry shows.

use std::f32::consts::{PI, TAU};

use hamlift_base::text::grouped;

use super::{
    Anchor, Caption, Dot, Figure, Ink, Shape,
    shape::{TEXT_SIZE, arc, polyline},
};
use crate::{EXTENT, Point, between, on_circle};

pub(super) const CENTRE: Point = [0.0; 2];

/// Up to this many vertices, chords are straight as in LCF drawings. Past it, short ones would lie on the ring.
const MOST_WITH_STRAIGHT_CHORDS: usize = 40;

/// Of more orbits of chords than there are colours, so many are picked out. All of them would be a haze.
const PICKED_OUT: usize = 3;

/// A chord and its images under the ring's turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Orbit {
    /// How far round the ring it leads: at most half way, unless the graph is directed.
    pub(super) jump: usize,
    /// The place that it starts from, in the first period.
    pub(super) from: usize,
}

pub(super) struct Ring {
    pub(super) vertices: usize,
    pub(super) fold: usize,
    pub(super) directed: bool,
    /// The shortest first.
    pub(super) orbits: Vec<Orbit>,
    /// By place.
    pub(super) labels: Option<Vec<String>>,
}

impl Ring {
    /// `cycle` has a symmetry of order `fold`. An undirected edge is among the `arcs` in both directions.
    pub(super) fn from_arcs(
        cycle: &[usize],
        arcs: impl Iterator<Item = [usize; 2]>,
        fold: usize,
        directed: bool,
        label: Option<&dyn Fn(usize) -> String>,
    ) -> Self {
        let vertices = cycle.len();
        let period = vertices / fold;
        let mut places = vec![0; vertices];
        cycle.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);
        let is_first_of_its_edge = |&Orbit { jump, from }: &Orbit| {
            directed || 2 * jump < vertices || 2 * jump == vertices && from <= (from + jump) % period
        };
        let mut orbits: Vec<Orbit> = arcs
            .map(|[from, to]| Orbit {
                jump: (places[to] + vertices - places[from]) % vertices,
                from: places[from],
            })
            .filter(|orbit| orbit.from < period && orbit.jump > 1 && is_first_of_its_edge(orbit))
            .collect();
        orbits.sort_unstable();
        orbits.dedup();
        let labels = label.map(|label| cycle.iter().map(|&vertex| label(vertex)).collect());
        Self { vertices, fold, directed, orbits, labels }
    }

    pub(super) fn period(&self) -> usize {
        self.vertices / self.fold
    }

    /// Whether a half turn maps each chord of the orbit onto itself.
    pub(super) fn is_reversed(&self, orbit: Orbit) -> bool {
        !self.directed && 2 * orbit.jump == self.vertices && self.fold.is_multiple_of(2)
    }

    /// The colour of the orbit with this index, here and on the quotient.
    pub(super) fn ink(&self, index: usize) -> Ink {
        let count = self.orbits.len();
        match (0..PICKED_OUT).position(|pick| index == count * (2 * pick + 1) / (2 * PICKED_OUT)) {
            _ if self.fold == 1 => Ink::Blue,
            _ if count <= Ink::COLOURS.len() => Ink::COLOURS[index],
            Some(pick) => Ink::COLOURS[pick],
            None => Ink::Faint,
        }
    }

    pub(super) fn figure(&self) -> Figure {
        let count = self.vertices;
        let symmetry = if self.fold > 1 {
            format!(", with {}-fold symmetry", grouped(self.fold))
        } else {
            String::new()
        };
        let title = format!("A Hamiltonian cycle through {} vertices{symmetry}", grouped(count));
        let mut figure = Figure { title, ..Figure::default() };
        if self.fold > 1 {
            let mut wedge = arc(CENTRE, EXTENT, 0.0, 1.0 / self.fold as f32);
            wedge.extend(&polyline(&[wedge[wedge.len() - 1], CENTRE])[1..]);
            figure.shapes.push(Shape::area(wedge, Ink::Wash));
        }
        let mut indices: Vec<usize> = (0..self.orbits.len()).collect();
        indices.sort_by_key(|&index| self.ink(index) != Ink::Faint);
        for index in indices {
            self.draw_orbit(index, &mut figure.shapes);
        }
        draw_circle(&mut figure, count, self.directed);
        // The vertices of one orbit are larger, and part the ring into its periods.
        for dot in
            figure.dots.iter_mut().step_by(self.period()).filter(|_| self.fold > 1 && self.period() > 2)
        {
            dot.radius = (1.35 * dot.radius).max(dot_radius(self.fold).min(4.0));
        }
        figure.captions = self.labels.as_deref().map(captions).unwrap_or_default();
        figure
    }

    fn draw_orbit(&self, index: usize, shapes: &mut Vec<Shape>) {
        let orbit = self.orbits[index];
        let ink = self.ink(index);
        let crowd =
            if ink == Ink::Faint || self.fold == 1 { self.orbits.len() } else { self.orbits.len().min(6) };
        let width = line_width(crowd * self.fold) * if ink == Ink::Faint { 0.7 } else { 1.0 };
        let copies = if self.is_reversed(orbit) { self.fold / 2 } else { self.fold };
        for from in (0..copies).map(|copy| orbit.from + copy * self.period()) {
            let bent = self.vertices > MOST_WITH_STRAIGHT_CHORDS;
            let line = Shape::line(chord(self.vertices, from, from + orbit.jump, bent), ink, width);
            let arrow = self.directed.then(|| line.arrow(0.4, 4.5 * width));
            shapes.extend([line].into_iter().chain(arrow));
        }
    }
}

/// Lines grow thinner as they grow many, down to what a press can print.
pub(super) fn line_width(lines: usize) -> f32 {
    (11.0 / (lines as f32).sqrt()).clamp(0.3, 2.0)
}

fn dot_radius(vertices: usize) -> f32 {
    (0.28 * TAU * EXTENT / vertices as f32).min(6.0)
}

pub(super) fn place(vertices: usize, place: usize) -> Point {
    on_circle(CENTRE, EXTENT, (place % vertices) as f32 / vertices as f32)
}

/// The cycle itself, and its vertices if there is room to see them apart.
pub(super) fn draw_circle(figure: &mut Figure, vertices: usize, directed: bool) {
    let radius = dot_radius(vertices);
    let width = (0.6 * radius).clamp(1.2, 2.8);
    figure.shapes.push(Shape::line(arc(CENTRE, EXTENT, 0.0, 1.0), Ink::Dark, width));
    if directed {
        let first =
            Shape::line(arc(CENTRE, EXTENT, 0.0, (1.0 / vertices as f32).min(0.25)), Ink::Dark, width);
        figure.shapes.push(first.arrow(0.5, 8.0));
    }
    figure.dots.extend((0..vertices).map(|index| Dot { at: place(vertices, index), radius, hollow: false }));
}

/// A straight chord, or one `bent` to meet the ring at right angles, as in the Poincaré disc.
pub(super) fn chord(vertices: usize, from: usize, to: usize, bent: bool) -> Vec<Point> {
    let [start, end] = [from, to].map(|end| place(vertices, end));
    let apart = from.abs_diff(to) % vertices;
    if !bent || 2 * apart == vertices {
        return polyline(&[start, end]);
    }
    let half = PI * apart.min(vertices - apart) as f32 / vertices as f32;
    let inward = 4.0 / 3.0 * (PI / 4.0 - half / 2.0).tan() * half.tan();
    vec![start, between(start, CENTRE, inward), between(end, CENTRE, inward), end]
}

/// Labels outside the ring: upright if they fit side by side, and otherwise along the radii.
pub(super) fn captions(labels: &[String]) -> Vec<Caption> {
    let room = TAU * EXTENT / labels.len() as f32;
    let size = (0.95 * room).min(0.8 * TEXT_SIZE);
    let upright = |text: &String| Caption::centred(CENTRE, text.clone(), size);
    let fit = labels.iter().all(|text| upright(text).width() < (0.85 * room).min(2.0 * TEXT_SIZE));
    let gap = 1.35 * dot_radius(labels.len()) + 5.0;
    let caption = |(index, text): (usize, &String)| {
        let turn = index as f32 / labels.len() as f32;
        let caption = upright(text);
        let (sin, cos) = (TAU * turn).sin_cos();
        let at = |beyond: f32| on_circle(CENTRE, EXTENT + gap + beyond, turn);
        match turn <= 0.5 {
            _ if fit => Caption { at: at(0.5 * (caption.width() * sin).hypot(0.85 * size * cos)), ..caption },
            true => Caption { at: at(0.0), angle: 360.0 * turn - 90.0, anchor: Anchor::Start, ..caption },
            false => Caption { at: at(0.0), angle: 360.0 * turn - 270.0, anchor: Anchor::End, ..caption },
        }
    };
    labels.iter().enumerate().map(caption).collect()
}
