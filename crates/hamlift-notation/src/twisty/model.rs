//! A puzzle cut into facelets, and the permutations that its moves make of them.

use std::f64::consts::TAU;

use hamlift_kernel::{Perm, Point, point};

use super::{
    Axis, Turn, Twisty,
    solid::{Face, Solid, UP},
    vector::{Polygon, TOLERANCE, Vector},
};

/// What one piece shows on one face.
#[derive(Debug, Clone)]
pub(super) struct Facelet {
    pub(super) face: Face,
    /// Its number on that face.
    pub(super) place: usize,
    pub(super) outline: Polygon,
    pub(super) centre: Vector,
    /// The layer that it is in, for each axis. The facelets of one piece agree.
    pub(super) layers: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Model {
    pub(super) puzzle: Twisty,
    pub(super) solid: Solid,
    pub(super) axes: Vec<Axis>,
    /// Face after face, each by place.
    pub(super) facelets: Vec<Facelet>,
    /// The facelet at each point of the group. A centre on an axis never moves, and is no point.
    pub(super) points: Vec<usize>,
}

impl Model {
    pub(crate) fn new(puzzle: Twisty) -> Self {
        let solid = puzzle.solid();
        let axes = puzzle.axes(&solid);
        let mut model = Self { puzzle, solid, axes, facelets: Vec::new(), points: Vec::new() };
        model.facelets = model.solid.faces.iter().flat_map(|face| model.facelets_of(face)).collect();
        let is_on_axis =
            |facelet: &Facelet| model.axes.iter().any(|axis| axis.direction.is_at(facelet.centre));
        model.points =
            (0..model.facelets.len()).filter(|&index| !is_on_axis(&model.facelets[index])).collect();
        model
    }

    fn facelets_of(&self, face: &Face) -> Vec<Facelet> {
        let cuts = self.puzzle.cuts();
        let mut outlines = vec![self.solid.outline(face)];
        for axis in &self.axes {
            for &height in &cuts {
                outlines = outlines.iter().flat_map(|outline| outline.cut(axis.direction, height)).collect();
            }
        }
        outlines.sort_by_cached_key(|outline| {
            self.rank(face, outline.centre()).map(|x| (x * 1e3).round() as i64)
        });
        let facelet = |(place, outline): (usize, Polygon)| {
            let centre = outline.centre();
            let layer =
                |axis: &Axis| cuts.iter().filter(|&&height| height > centre.dot(axis.direction)).count();
            Facelet { face: *face, place, outline, centre, layers: self.axes.iter().map(layer).collect() }
        };
        outlines.into_iter().enumerate().map(facelet).collect()
    }

    /// What the facelets of a face are sorted by. Saved words and links depend on it.
    fn rank(&self, face: &Face, centre: Vector) -> [f64; 2] {
        if self.puzzle != Twisty::Megaminx {
            let [x, y] = self.solid.on_net(face, centre);
            return [y, x];
        }
        if centre.is_at(face.normal) {
            return [1.0, 0.0];
        }
        // Clockwise, from the corner before the edge that the face shares with this neighbour.
        let neighbour = match face.name {
            "U" => "F",
            "D" => "FR",
            _ if face.normal.dot(UP) > 0.0 => "U",
            _ => "D",
        };
        let across = self.solid.face(neighbour).normal.cross(face.normal);
        let angle = centre.dot(across).atan2(centre.dot(face.normal.cross(across)));
        [0.0, (angle / TAU + 0.15).rem_euclid(1.0)]
    }

    /// The facelet that `turn` takes `facelet` to.
    pub(super) fn destination(&self, facelet: usize, turn: &Turn) -> usize {
        let Facelet { centre, layers, .. } = &self.facelets[facelet];
        if !turn.layers.contains(&layers[turn.axis]) {
            return facelet;
        }
        let target = self.puzzle.step(*centre, &self.axes[turn.axis]);
        let found = self.facelets.iter().position(|other| other.centre.is_at(target));
        found.expect("a turn takes facelets to facelets")
    }

    pub(super) fn point_of(&self, facelet: usize) -> Option<usize> {
        self.points.binary_search(&facelet).ok()
    }

    /// The puzzle's own moves, each as the point that every sticker comes from.
    pub(crate) fn moves(&self) -> Vec<(String, Perm)> {
        let permutation = |turn: &Turn| {
            let image = |&facelet: &usize| self.point_of(self.destination(facelet, turn));
            let images = self.points.iter().map(|facelet| image(facelet).expect("points go to points"));
            Perm(images.map(point).collect()).inverse()
        };
        self.puzzle.moves(&self.axes).into_iter().map(|(name, turn)| (name, permutation(&turn))).collect()
    }

    /// The facelets of the piece that has `facelet`: that one, and then the others clockwise.
    pub(super) fn piece(&self, facelet: usize) -> Vec<usize> {
        let is_beside =
            |&other: &usize| other != facelet && self.facelets[other].layers == self.facelets[facelet].layers;
        let mut piece = vec![facelet];
        piece.extend((0..self.facelets.len()).filter(is_beside));
        let normal = |facelet: usize| self.facelets[facelet].face.normal;
        if let [own, first, second] = piece[..]
            && normal(first).cross(normal(second)).dot(normal(own)) > 0.0
        {
            piece.swap(1, 2);
        }
        piece
    }

    /// For each point, the least that looks like it, if any two do. Those are centres of one colour, equally far
    /// from the middle of their face. The two wings of an edge are mirror images, and so can be told apart.
    pub(crate) fn looks(&self) -> Option<Vec<Point>> {
        let look = |(own, &facelet): (usize, &usize)| {
            let Facelet { face, centre, .. } = &self.facelets[facelet];
            let is_alike = |&other: &usize| {
                let other = &self.facelets[other];
                other.face.name == face.name && (other.centre.length() - centre.length()).abs() < TOLERANCE
            };
            let is_centre = self.piece(facelet).len() == 1;
            self.points.iter().position(is_alike).filter(|_| is_centre).unwrap_or(own)
        };
        let looks = Perm(self.points.iter().enumerate().map(look).map(point).collect());
        (!looks.is_identity()).then_some(looks.0)
    }
}
