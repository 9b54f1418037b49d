//! What a picture of a twisty puzzle needs.

use serde::Serialize;

use super::{Model, Turn, model::Facelet};

/// Where a point of a twisty puzzle lies. A centre that never moves is no point.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sticker {
    /// The face, by its letters.
    pub face: &'static str,
    /// From 0, in reading order on the usual net, with the centre counted. On the megaminx, clockwise from a corner.
    pub place: usize,
    /// The other faces that its piece shows: one for an edge, and for a corner two, clockwise round `face`.
    pub beside: Vec<&'static str>,
}

/// A twisty puzzle as polygons. In space x runs to the right, y up and z to the front, and the faces lie at distance 1
/// from the origin.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Surface {
    /// The family, such as `cube:4`.
    pub puzzle: String,
    /// Every facelet, face after face.
    pub patches: Vec<Patch>,
    /// The moves, in the order of their letters.
    pub twists: Vec<Twist>,
}

/// One facelet of a [`Surface`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Patch {
    /// The face, by its letters.
    pub face: &'static str,
    /// As a [`Sticker`]'s.
    pub place: usize,
    /// Its point, from 0, unless it is a centre that never moves.
    pub point: Option<usize>,
    /// Its corners in space, clockwise as seen from outside.
    pub outline: Vec<[f64; 3]>,
    /// The same corners on a net, with y downwards.
    pub net: Vec<[f64; 2]>,
}

/// How a move turns a [`Surface`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Twist {
    /// The move.
    pub name: String,
    /// A unit vector. The move is clockwise as seen from its end.
    pub axis: [f64; 3],
    /// So many make a full turn.
    pub order: usize,
    /// The height along the axis at which the part that turns begins.
    pub from: f64,
    /// The height at which it ends, which for an outer layer lies beyond the puzzle.
    pub to: f64,
}

/// No puzzle reaches as far from its centre.
const BEYOND: f64 = 4.0;

impl Model {
    /// By point.
    pub(crate) fn stickers(&self) -> Vec<Sticker> {
        let sticker = |&facelet: &usize| Sticker {
            face: self.facelets[facelet].face.name,
            place: self.facelets[facelet].place,
            beside: self.piece(facelet)[1..].iter().map(|&other| self.facelets[other].face.name).collect(),
        };
        self.points.iter().map(sticker).collect()
    }

    pub(crate) fn surface(&self) -> Surface {
        let patch = |(index, Facelet { face, place, outline, .. }): (usize, &Facelet)| Patch {
            face: face.name,
            place: *place,
            point: self.point_of(index),
            outline: outline.0.iter().map(|corner| corner.0).collect(),
            net: outline.0.iter().map(|&corner| self.solid.on_net(face, corner)).collect(),
        };
        let heights = [vec![BEYOND], self.puzzle.cuts(), vec![-BEYOND]].concat();
        let twist = |(name, Turn { axis, layers })| Twist {
            name,
            axis: self.axes[axis].direction.0,
            order: self.puzzle.order(),
            from: heights[layers.end],
            to: heights[layers.start],
        };
        Surface {
            puzzle: self.puzzle.name(),
            patches: self.facelets.iter().enumerate().map(patch).collect(),
            twists: self.puzzle.moves(&self.axes).into_iter().map(twist).collect(),
        }
    }
}
