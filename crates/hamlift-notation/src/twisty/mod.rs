//! Twisty puzzles. Each is a regular solid, cut by planes across some axes.
//!
//! The cuts part the faces into facelets, and a move turns the facelets of some layers about their axis. This file
//! says where each puzzle is cut and what its moves are called, and [`model`] derives the rest. On that rest
//! [`surface`] for pictures, [`facelets`] for a cube's states, and [`notation`] for turns that are not its own moves.

mod facelets;
mod model;
mod notation;
mod solid;
mod surface;
mod vector;

use std::{f64::consts::TAU, ops::Range};

pub(crate) use facelets::Cube;
pub use facelets::Painted;
pub(crate) use model::Model;
pub(crate) use notation::{Grip, NoTurn, OwnMove, Turns};
use solid::Solid;
pub use surface::{Patch, Sticker, Surface, Twist};
use vector::Vector;

/// A puzzle whose layers turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Twisty {
    /// With so many layers.
    Cube(usize),
    Megaminx,
    Pyraminx,
    Skewb,
}

/// What layers turn about. It points to the face or the corner that it is named after.
#[derive(Debug, Clone, Copy)]
struct Axis {
    name: &'static str,
    direction: Vector,
}

/// Some layers, counted from 0 at the end of their axis, turned one step clockwise as seen from there.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Turn {
    axis: usize,
    layers: Range<usize>,
}

impl Twisty {
    fn name(self) -> String {
        match self {
            Self::Cube(layers) => format!("cube:{layers}"),
            Self::Megaminx => "megaminx".into(),
            Self::Pyraminx => "pyraminx".into(),
            Self::Skewb => "skewb".into(),
        }
    }

    fn solid(self) -> Solid {
        match self {
            Self::Cube(_) | Self::Skewb => Solid::cube(),
            Self::Megaminx => Solid::dodecahedron(),
            Self::Pyraminx => Solid::tetrahedron(),
        }
    }

    /// The steps in a full turn.
    fn order(self) -> usize {
        match self {
            Self::Cube(_) => 4,
            Self::Megaminx => 5,
            Self::Pyraminx | Self::Skewb => 3,
        }
    }

    /// Where `point` is after one step about `axis`.
    fn step(self, point: Vector, axis: &Axis) -> Vector {
        point.turned(axis.direction, TAU / self.order() as f64)
    }

    fn axes(self, solid: &Solid) -> Vec<Axis> {
        // As the WCA's regulations name them.
        let corners = match self {
            Self::Cube(_) | Self::Megaminx => {
                return solid
                    .faces
                    .iter()
                    .map(|face| Axis { name: face.name, direction: face.normal })
                    .collect();
            }
            Self::Pyraminx => [
                ("U", ["F", "L", "R"]),
                ("L", ["F", "L", "D"]),
                ("R", ["F", "R", "D"]),
                ("B", ["L", "R", "D"]),
            ],
            Self::Skewb => [
                ("R", ["D", "R", "B"]),
                ("U", ["U", "L", "B"]),
                ("L", ["D", "L", "F"]),
                ("B", ["D", "L", "B"]),
            ],
        };
        corners.map(|(name, faces)| Axis { name, direction: solid.corner(faces) }).into()
    }

    /// The heights at which each axis is cut, from its end inwards.
    fn cuts(self) -> Vec<f64> {
        match self {
            Self::Cube(layers) => (1..layers).map(|cut| 1.0 - 2.0 * cut as f64 / layers as f64).collect(),
            Self::Megaminx => vec![0.75, -0.75],
            // In thirds, from a corner at 3 to the face at −1.
            Self::Pyraminx => vec![5.0 / 3.0, 1.0 / 3.0],
            Self::Skewb => vec![0.0],
        }
    }

    /// The puzzle's own moves. They leave its centres in place, or else one corner, so none turns it as a whole.
    fn moves(self, axes: &[Axis]) -> Vec<(String, Turn)> {
        let all: Vec<usize> = (0..axes.len()).collect();
        let single_layers = |layers: usize, turning: &[usize]| {
            let named = |layer: usize, axis: usize| {
                let depth = if layer == 0 { String::new() } else { (layer + 1).to_string() };
                (depth + axes[axis].name, Turn { axis, layers: layer..layer + 1 })
            };
            (0..layers).flat_map(|layer| turning.iter().map(move |&axis| named(layer, axis))).collect()
        };
        match self {
            Self::Cube(layers) if layers.is_multiple_of(2) => {
                let axis =
                    |name| axes.iter().position(|axis| axis.name == name).expect("a cube has this face");
                single_layers(layers - 1, &["U", "R", "F"].map(axis))
            }
            Self::Cube(layers) => single_layers(layers / 2, &all),
            Self::Megaminx | Self::Skewb => single_layers(1, &all),
            Self::Pyraminx => {
                let corners = all.iter().map(|&axis| (axes[axis].name.into(), Turn { axis, layers: 0..2 }));
                let tips =
                    all.iter().map(|&axis| (axes[axis].name.to_lowercase(), Turn { axis, layers: 0..1 }));
                corners.chain(tips).collect()
            }
        }
    }
}
