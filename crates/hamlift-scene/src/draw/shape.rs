//! The marks of a figure. Its unit is 0.16 mm in print, so that a ring is 8 cm across.

use std::f32::consts::TAU;

use serde::Serialize;

use super::Figure;
use crate::{EXTENT, Point, between, distance, on_circle};

pub(super) const MILLIMETRES: f32 = 0.16;

const MARGIN: f32 = 10.0;

/// Ten points in print.
pub(super) const TEXT_SIZE: f32 = 22.0;

/// A colour, by its role.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    /// The cycle, and text.
    Dark,
    /// Edges that are not the point.
    Faint,
    /// One period of the ring.
    Wash,
    /// The background.
    Paper,
    /// What rules out a cycle.
    Red,
    /// One orbit of chords.
    Blue,
    /// Another.
    Orange,
    /// Another.
    Green,
    /// Another.
    Pink,
    /// Another.
    Violet,
    /// Another.
    Brown,
}

impl Ink {
    /// They stay apart for the common kinds of colour blindness.
    pub(super) const COLOURS: [Self; 6] =
        [Self::Blue, Self::Orange, Self::Green, Self::Pink, Self::Violet, Self::Brown];

    pub(super) fn hex(self) -> &'static str {
        match self {
            Self::Dark => "1E2330",
            Self::Faint => "A9ACB4",
            Self::Wash => "EDF1F8",
            Self::Paper => "FFFFFF",
            Self::Red => "B81441",
            Self::Blue => "2A62B5",
            Self::Orange => "D98A00",
            Self::Green => "0B8F6E",
            Self::Pink => "B8508F",
            Self::Violet => "5B3FA0",
            Self::Brown => "7A5A2B",
        }
    }
}

/// A chain of cubic Bézier curves: a first point, and then two control points and an end for each.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Shape {
    /// The points.
    pub points: Vec<[f32; 2]>,
    /// Its colour.
    pub ink: Ink,
    /// The width of the line. Without one, the inside is filled.
    pub width: Option<f32>,
    /// The lengths of dashes and gaps in turn; none for a full line.
    pub dashes: Vec<f32>,
}

/// A vertex.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Dot {
    /// Its centre.
    pub at: [f32; 2],
    /// Its radius.
    pub radius: f32,
    /// It is an outline, with room for text.
    pub hollow: bool,
}

/// Which part of a text stands at its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "SVG's names")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text, centred on its place from top to bottom.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Caption {
    /// Its place.
    pub at: [f32; 2],
    /// The text, not escaped.
    pub text: String,
    /// The size of the font.
    pub size: f32,
    /// Degrees clockwise.
    pub angle: f32,
    /// Which part stands at the place.
    pub anchor: Anchor,
}

impl Caption {
    pub(super) fn centred(at: Point, text: String, size: f32) -> Self {
        Self { at, text, size, angle: 0.0, anchor: Anchor::Middle }
    }

    /// At most about this, in a text face.
    pub(super) fn width(&self) -> f32 {
        0.56 * self.size * self.text.chars().count() as f32
    }
}

impl Shape {
    pub(super) fn line(points: Vec<Point>, ink: Ink, width: f32) -> Self {
        Self { points, ink, width: Some(width), dashes: Vec::new() }
    }

    pub(super) fn area(points: Vec<Point>, ink: Ink) -> Self {
        Self { points, ink, width: None, dashes: Vec::new() }
    }

    /// The point of its first curve at parameter `t`.
    pub(super) fn at(&self, t: f32) -> Point {
        let [a, b, c] = [0, 1, 2].map(|i| between(self.points[i], self.points[i + 1], t));
        between(between(a, b, t), between(b, c, t), t)
    }

    /// An arrowhead on its first curve at parameter `t`. With a negative size it points backwards.
    pub(super) fn arrow(&self, t: f32, size: f32) -> Self {
        let [behind, here, ahead] = [t - 0.02, t, t + 0.02].map(|t| self.at(t));
        let [x, y] =
            [0, 1].map(|axis| (ahead[axis] - behind[axis]) * size / distance(behind, ahead).max(1e-4));
        let corner =
            |along: f32, aside: f32| [here[0] + along * x - aside * y, here[1] + along * y + aside * x];
        Self::area(
            polyline(&[corner(1.0, 0.0), corner(-0.8, 0.7), corner(-0.4, 0.0), corner(-0.8, -0.7)]),
            self.ink,
        )
    }
}

pub(super) fn polyline(corners: &[Point]) -> Vec<Point> {
    let sides = corners
        .windows(2)
        .flat_map(|side| [1.0, 2.0, 3.0].map(|third| between(side[0], side[1], third / 3.0)));
    corners[..1].iter().copied().chain(sides).collect()
}

/// The parabola from `from` to `to` with this middle.
pub(super) fn bow(from: Point, middle: Point, to: Point) -> Vec<Point> {
    let control = between(between(from, to, 0.5), middle, 2.0);
    vec![from, between(from, control, 2.0 / 3.0), between(to, control, 2.0 / 3.0), to]
}

/// A loop at `at`, with its far end at `tip`.
pub(super) fn drop_shape(at: Point, tip: Point) -> Vec<Point> {
    let [x, y] = [0, 1].map(|axis| (tip[axis] - at[axis]) * 4.0 / 3.0);
    vec![at, [at[0] + x + 0.8 * y, at[1] + y - 0.8 * x], [at[0] + x - 0.8 * y, at[1] + y + 0.8 * x], at]
}

/// An arc clockwise round `centre`, between two fractions of a turn from the top.
pub(super) fn arc(centre: Point, radius: f32, from: f32, to: f32) -> Vec<Point> {
    let pieces = (4.0 * (to - from)).ceil().max(1.0);
    let step = (to - from) / pieces;
    // A control point lies on the tangent, this far from its end.
    let reach = 4.0 / 3.0 * (TAU * step / 4.0).tan();
    let control =
        |end: f32, side: f32| on_circle(on_circle(centre, radius, end), radius * reach, end + side / 4.0);
    let piece = |index: u32| {
        let start = from + index as f32 * step;
        [control(start, 1.0), control(start + step, -1.0), on_circle(centre, radius, start + step)]
    };
    [on_circle(centre, radius, from)].into_iter().chain((0..pieces as u32).flat_map(piece)).collect()
}

impl Figure {
    /// Shrunk about its middle, if need be, so that its labels too are within the page's square.
    #[must_use]
    pub fn fitted(mut self) -> Self {
        let reach = self.bounds().as_flattened().iter().fold(0.0, |reach: f32, bound| reach.max(bound.abs()));
        let shrink = |length: &mut f32| *length *= (EXTENT + MARGIN) / reach;
        self.shapes.iter_mut().flat_map(|shape| shape.points.as_flattened_mut()).for_each(shrink);
        self.dots.iter_mut().flat_map(|dot| dot.at.iter_mut().chain([&mut dot.radius])).for_each(shrink);
        self.captions.iter_mut().flat_map(|text| text.at.iter_mut().chain([&mut text.size])).for_each(shrink);
        self
    }

    /// The least and the greatest corner of a box that holds every mark.
    pub(super) fn bounds(&self) -> [Point; 2] {
        let mut bounds = [[-EXTENT - MARGIN; 2], [EXTENT + MARGIN; 2]];
        let dots = self.dots.iter().map(|dot| (dot.at, dot.radius + 2.0));
        let ends = self.captions.iter().flat_map(|caption| {
            let shares = match caption.anchor {
                Anchor::Start => [0.0, 1.0],
                Anchor::Middle => [-0.5, 0.5],
                Anchor::End => [-1.0, 0.0],
            };
            let end =
                |share: f32| on_circle(caption.at, share * caption.width(), 0.25 + caption.angle / 360.0);
            shares.map(|share| (end(share), 0.7 * caption.size))
        });
        let marks = self.shapes.iter().filter(|shape| shape.ink == Ink::Red);
        let marks = marks.flat_map(|shape| shape.points.iter().map(|&at| (at, shape.width.unwrap_or(0.0))));
        for (point, room) in dots.chain(ends).chain(marks) {
            for axis in 0..2 {
                bounds[0][axis] = bounds[0][axis].min(point[axis] - room);
                bounds[1][axis] = bounds[1][axis].max(point[axis] + room);
            }
        }
        bounds
    }
}

/// Two decimals at most, and never a negative zero.
pub(super) fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0 + 0.0
}
