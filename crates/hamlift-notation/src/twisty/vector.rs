//! Points of space, with x to the right, y up and z towards the eye, and the convex polygons that they span.

use std::ops::{Add, Mul, Sub};

/// Distinct features of a puzzle lie much further apart than this, and rounding errs by much less.
pub(super) const TOLERANCE: f64 = 1e-6;

#[derive(Debug, Clone, Copy)]
pub(super) struct Vector(pub(super) [f64; 3]);

impl Vector {
    pub(super) fn dot(self, other: Self) -> f64 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }

    pub(super) fn cross(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(super) fn unit(self) -> Self {
        self * self.length().recip()
    }

    pub(super) fn is_at(self, other: Self) -> bool {
        (self - other).length() < TOLERANCE
    }

    /// Turned by `angle` about the unit vector `axis`, clockwise as seen from its end.
    pub(super) fn turned(self, axis: Self, angle: f64) -> Self {
        let along = axis * axis.dot(self);
        along + (self - along) * angle.cos() + self.cross(axis) * angle.sin()
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|i| self.0[i] + other.0[i]))
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([0, 1, 2].map(|i| self.0[i] - other.0[i]))
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|coordinate| coordinate * factor))
    }
}

/// A convex polygon, by its corners in turn.
#[derive(Debug, Clone)]
pub(super) struct Polygon(pub(super) Vec<Vector>);

impl Polygon {
    pub(super) fn centre(&self) -> Vector {
        let sum = self.0.iter().fold(Vector([0.0; 3]), |sum, &corner| sum + corner);
        sum * (self.0.len() as f64).recip()
    }

    /// The part that reaches no further than `height` along `axis`, if it has any area.
    pub(super) fn below(&self, axis: Vector, height: f64) -> Option<Self> {
        let mut corners = Vec::new();
        for (&from, &to) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            let [start, end] = [from, to].map(|corner| corner.dot(axis) - height);
            if start < TOLERANCE {
                corners.push(from);
            }
            if start.min(end) < -TOLERANCE && start.max(end) > TOLERANCE {
                corners.push(from + (to - from) * (start / (start - end)));
            }
        }
        (corners.len() > 2).then_some(Self(corners))
    }

    /// Its parts on the two sides of a plane that it does not lie in.
    pub(super) fn cut(&self, axis: Vector, height: f64) -> impl Iterator<Item = Self> + use<> {
        self.below(axis, height).into_iter().chain(self.below(axis * -1.0, -height))
    }
}
