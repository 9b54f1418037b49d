//! The quotient of a ring by its turns: one period closed up, with a voltage on each edge that changes period.

use std::collections::BTreeMap;

use hamlift_base::text::grouped;

use super::{
    Caption, Figure, Ink, Shape,
    ring::{CENTRE, Orbit, Ring, captions, chord, draw_circle, line_width, place},
    shape::{TEXT_SIZE, arc, bow, drop_shape, polyline},
};
use crate::{EXTENT, Point, distance, on_circle};

/// With more chords than this, their voltages could not be read.
const MOST_WITH_VOLTAGES: usize = 16;

pub(super) fn figure(ring: &Ring) -> Figure {
    let vertices = ring.period();
    let title = format!("The quotient by a turn of order {}, with its Hamiltonian cycle", grouped(ring.fold));
    let mut figure = Figure { title, ..Figure::default() };
    let ends = |orbit: &Orbit| {
        let to = (orbit.from + orbit.jump) % vertices;
        [orbit.from.min(to), orbit.from.max(to)]
    };
    let mut bundles: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    ring.orbits
        .iter()
        .enumerate()
        .for_each(|(index, orbit)| bundles.entry(ends(orbit)).or_default().push(index));

    let mut voltages = Vec::new();
    for bundle in bundles.values() {
        for (nth, &index) in bundle.iter().enumerate() {
            let orbit = ring.orbits[index];
            let points = edge(ring, orbit, nth, bundle.len());
            let width = line_width(if ring.ink(index) == Ink::Faint { 2 * ring.orbits.len() } else { 1 });
            let line = Shape::line(points, ring.ink(index), width.min(2.0 * line_width(ring.orbits.len())));
            let voltage = (orbit.from + orbit.jump) / vertices % ring.fold;
            if voltage > 0 && ring.orbits.len() <= MOST_WITH_VOLTAGES {
                voltages.push((line.clone(), voltage, !ring.is_reversed(orbit)));
            }
            figure.shapes.push(line);
        }
    }
    figure.shapes.sort_by_key(|shape| shape.ink != Ink::Faint);
    draw_circle(&mut figure, vertices, ring.directed);
    if ring.fold > 1 {
        // The cycle's own voltage, 1, is all on its last edge.
        let middle = 1.0 - 0.5 / vertices as f32;
        let reach = 0.03;
        let last = Shape::line(arc(CENTRE, EXTENT, middle - reach, middle + reach), Ink::Dark, 1.0);
        figure.shapes.push(last.arrow(0.5, 10.0));
        mark(&mut figure, on_circle(CENTRE, EXTENT - 1.3 * TEXT_SIZE, middle), 1);
    }
    for (line, voltage, directed) in voltages {
        let along = clearest(&line, &figure);
        figure.shapes.extend(directed.then(|| line.arrow(0.8, 9.0)));
        mark(&mut figure, line.at(if directed { along } else { 1.0 }), voltage);
    }
    figure.captions.extend(ring.labels.iter().flat_map(|labels| captions(&labels[..vertices])));
    figure
}

/// The `nth` of `count` edges between the same vertices. One that a half turn reverses is a stub.
fn edge(ring: &Ring, orbit: Orbit, nth: usize, count: usize) -> Vec<Point> {
    let vertices = ring.period();
    let to = (orbit.from + orbit.jump) % vertices;
    let [start, end] = [orbit.from, to].map(|end| place(vertices, end));
    let aside = nth as f32 - (count - 1) as f32 / 2.0;
    if to == orbit.from {
        let inward = orbit.from as f32 / vertices as f32 + 0.5 + aside * 0.36 / count as f32;
        let tip = on_circle(start, (700.0 / vertices as f32).clamp(12.0, 150.0), inward);
        return if ring.is_reversed(orbit) { polyline(&[start, tip]) } else { drop_shape(start, tip) };
    }
    let plain = Shape::line(chord(vertices, orbit.from, to, true), Ink::Dark, 1.0);
    if count == 1 {
        return plain.points;
    }
    let side = if orbit.from < to { 1.0 } else { -1.0 };
    let shift = side * aside * (0.8 / count as f32).min(0.16);
    let [x, y] = plain.at(0.5);
    bow(start, [x + shift * (start[1] - end[1]), y + shift * (end[0] - start[0])], end)
}

/// Where on `line` a number is furthest from the numbers and the other lines.
fn clearest(line: &Shape, figure: &Figure) -> f32 {
    let others = figure.shapes.iter().filter(|shape| shape.width.is_some() && shape.points != line.points);
    let samples = others.flat_map(|shape| (0..=32).map(|step| shape.at(step as f32 / 32.0)));
    let crowd: Vec<Point> = samples.chain(figure.captions.iter().map(|caption| caption.at)).collect();
    let room =
        |t: f32| crowd.iter().map(|&point| distance(point, line.at(t))).fold(1.5 * TEXT_SIZE, f32::min);
    let candidates = [0.2, 0.26, 0.66, 0.32, 0.6, 0.38, 0.56, 0.44, 0.5].into_iter();
    candidates.max_by(|&a, &b| room(a).total_cmp(&room(b))).expect("there are candidates")
}

fn mark(figure: &mut Figure, at: Point, voltage: usize) {
    let caption = Caption::centred(at, voltage.to_string(), TEXT_SIZE);
    let radius = 0.5 * caption.width().max(TEXT_SIZE) + 2.0;
    figure.shapes.push(Shape::area(arc(at, radius, 0.0, 1.0), Ink::Paper));
    figure.captions.push(caption);
}
