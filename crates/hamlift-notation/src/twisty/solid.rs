//! The three regular solids, with the names that cubers give their faces, and a net of each.

use std::f64::consts::TAU;

use super::vector::{Polygon, Vector};

pub(super) const RIGHT: Vector = Vector([1.0, 0.0, 0.0]);
pub(super) const UP: Vector = Vector([0.0, 1.0, 0.0]);
pub(super) const FRONT: Vector = Vector([0.0, 0.0, 1.0]);

/// A face, at distance 1 from the centre.
#[derive(Debug, Clone, Copy)]
pub(super) struct Face {
    pub(super) name: &'static str,
    pub(super) normal: Vector,
    /// The face that it hangs from on the net. One face has none.
    hinge: Option<&'static str>,
}

/// How a face lies on the net.
struct Laid {
    centre: [f64; 2],
    /// The directions along the face that run to the right and downwards there.
    axes: [Vector; 2],
}

impl Laid {
    fn place(&self, point: Vector) -> [f64; 2] {
        [0, 1].map(|i| self.centre[i] + self.axes[i].dot(point))
    }
}

#[derive(Debug, Clone)]
pub(super) struct Solid {
    /// In the order in which their stickers are numbered.
    pub(super) faces: Vec<Face>,
}

/// The direction at this height above the centre, and so many turns clockwise from the front, as seen from above.
fn direction(height: f64, turns: f64) -> Vector {
    UP * height + FRONT.turned(UP, TAU * turns) * (1.0 - height * height).sqrt()
}

impl Solid {
    /// Faces by name and normal, each with the face that it hangs from, or with its own name.
    fn new<const N: usize>(faces: [(&'static str, Vector, &'static str); N]) -> Self {
        let face = |(name, normal, hinge)| Face { name, normal, hinge: (hinge != name).then_some(hinge) };
        Self { faces: faces.map(face).into() }
    }

    pub(super) fn tetrahedron() -> Self {
        let side = |thirds: f64| direction(1.0 / 3.0, thirds / 3.0);
        Self::new([
            ("F", side(0.0), "F"),
            ("L", side(1.0), "F"),
            ("R", side(2.0), "F"),
            ("D", UP * -1.0, "F"),
        ])
    }

    pub(super) fn cube() -> Self {
        Self::new([
            ("U", UP, "F"),
            ("L", RIGHT * -1.0, "F"),
            ("F", FRONT, "F"),
            ("R", RIGHT, "F"),
            ("B", FRONT * -1.0, "R"),
            ("D", UP * -1.0, "F"),
        ])
    }

    pub(super) fn dodecahedron() -> Self {
        let height = 5.0_f64.sqrt().recip();
        let upper = |fifths: f64| direction(height, fifths / 5.0);
        let lower = |fifths: f64| direction(-height, fifths / 5.0);
        Self::new([
            ("U", UP, "U"),
            ("F", upper(0.0), "U"),
            ("L", upper(1.0), "U"),
            ("BL", upper(2.0), "U"),
            ("BR", upper(3.0), "U"),
            ("R", upper(4.0), "U"),
            ("FL", lower(0.5), "D"),
            ("DL", lower(1.5), "D"),
            ("B", lower(2.5), "D"),
            ("DR", lower(3.5), "R"),
            ("FR", lower(4.5), "D"),
            ("D", UP * -1.0, "DR"),
        ])
    }

    pub(super) fn face(&self, name: &str) -> &Face {
        self.faces.iter().find(|face| face.name == name).expect("the solid has the faces that are named")
    }

    /// The direction of the corner where these faces meet.
    pub(super) fn corner(&self, faces: [&str; 3]) -> Vector {
        let [a, b, c] = faces.map(|name| self.face(name).normal);
        (a + b + c).unit()
    }

    /// What the other faces leave of a large square in the plane of `face`, clockwise as seen from outside.
    pub(super) fn outline(&self, face: &Face) -> Polygon {
        let [right, down] = self.laid(face).axes;
        let square = [right, down, right * -1.0, down * -1.0].map(|way| face.normal + way * 10.0);
        let trim = |rest: Polygon, other: &Face| rest.below(other.normal, 1.0);
        self.faces.iter().try_fold(Polygon(square.into()), trim).expect("a face has an area")
    }

    /// Where a point of `face` lies on the net, with y downwards.
    pub(super) fn on_net(&self, face: &Face, point: Vector) -> [f64; 2] {
        self.laid(face).place(point)
    }

    fn laid(&self, face: &Face) -> Laid {
        let Some(hinge) = face.hinge else {
            return Laid { centre: [0.0; 2], axes: [RIGHT, RIGHT.cross(face.normal)] };
        };
        let parent = self.face(hinge);
        let laid = self.laid(parent);
        let cosine = parent.normal.dot(face.normal);
        let edge = face.normal.cross(parent.normal).unit();
        let middle_of_edge = (parent.normal + face.normal) * (1.0 + cosine).recip();
        // The two faces are mirror images in their edge.
        let centre = laid.place(middle_of_edge * 2.0);
        Laid { centre, axes: laid.axes.map(|axis| axis.turned(edge, cosine.acos())) }
    }
}
