//! The cubes and the megaminx, from which faces of the solid meet.

use hamlift_group::Perm;
use serde::Serialize;

/// A puzzle whose faces turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Twisty {
    Cube2,
    Cube3,
    Megaminx,
}

/// Where a point of a cube or of the megaminx lies. Centres never move, and are no points.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sticker {
    /// The face, by its letters.
    pub face: &'static str,
    /// From 0. On a cube, in reading order on the usual net, with the centre counted. On the megaminx,
    /// clockwise from a corner.
    pub place: usize,
    /// The other faces that its piece shows: one for an edge, and for a corner two, clockwise round `face`.
    pub beside: Vec<&'static str>,
}

struct Face {
    name: &'static str,
    /// Clockwise, seen from outside. On a cube the first is above it on the net.
    neighbours: Vec<&'static str>,
}

/// The faces in the order U, L, F, R, B, D. Here and below, a ring of faces is clockwise as seen from above.
fn cube() -> Vec<Face> {
    let ring = ["L", "B", "R", "F"];
    let side =
        |i: usize| Face { name: ring[i], neighbours: vec!["U", ring[(i + 3) % 4], "D", ring[(i + 1) % 4]] };
    let top = Face { name: "U", neighbours: vec!["B", "R", "F", "L"] };
    let bottom = Face { name: "D", neighbours: vec!["F", "R", "B", "L"] };
    vec![top, side(0), side(3), side(2), side(1), bottom]
}

fn dodecahedron() -> Vec<Face> {
    // Lower face i lies under upper faces i and i + 1.
    let (upper, lower) = (["F", "L", "BL", "BR", "R"], ["FL", "DL", "B", "DR", "FR"]);
    let (next, before) = (|i: usize| (i + 1) % 5, |i: usize| (i + 4) % 5);
    let mut faces = vec![Face { name: "U", neighbours: upper.to_vec() }];
    faces.extend((0..5).map(|i| Face {
        name: upper[i],
        neighbours: vec!["U", upper[before(i)], lower[before(i)], lower[i], upper[next(i)]],
    }));
    faces.extend((0..5).map(|i| Face {
        name: lower[i],
        neighbours: vec!["D", lower[next(i)], upper[next(i)], upper[i], lower[before(i)]],
    }));
    faces.push(Face { name: "D", neighbours: lower.into_iter().rev().collect() });
    faces
}

impl Twisty {
    fn faces(self) -> Vec<Face> {
        if self == Self::Megaminx { dodecahedron() } else { cube() }
    }

    /// The places of a face's stickers, clockwise from a corner. An edge that the puzzle lacks has none.
    fn places(self) -> Vec<Option<usize>> {
        match self {
            Self::Cube2 => [0, 1, 3, 2].into_iter().flat_map(|corner| [Some(corner), None]).collect(),
            Self::Cube3 => [0, 1, 2, 5, 8, 7, 6, 3].map(Some).into(),
            Self::Megaminx => (0..10).map(Some).collect(),
        }
    }

    /// By point: face after face, each by place.
    pub(crate) fn stickers(self) -> Vec<Sticker> {
        let of_face = |Face { name, neighbours }: Face| {
            let sticker = |(i, place): (usize, Option<usize>)| {
                let (before, own) = ((i / 2 + neighbours.len() - 1) % neighbours.len(), i / 2);
                let corner = i.is_multiple_of(2).then_some(neighbours[before]);
                Some(Sticker {
                    face: name,
                    place: place?,
                    beside: corner.into_iter().chain([neighbours[own]]).collect(),
                })
            };
            let mut stickers: Vec<Sticker> =
                self.places().into_iter().enumerate().filter_map(sticker).collect();
            stickers.sort_by_key(|sticker| sticker.place);
            stickers
        };
        self.faces().into_iter().flat_map(of_face).collect()
    }

    /// The clockwise turns, each as the place that every sticker comes from.
    pub(crate) fn turns(self) -> Vec<(&'static str, Perm)> {
        let (faces, stickers) = (self.faces(), self.stickers());
        // With three faces, one corner stays put and holds the small cube still, as centres do the others.
        let names = match self {
            Self::Cube2 => vec!["U", "R", "F"],
            _ => faces.iter().map(|face| face.name).collect(),
        };
        let turn = |name| {
            let face =
                faces.iter().find(|face| face.name == name).expect("the solid has the faces that turn");
            let point = |sticker: &Sticker| {
                let turned = face.turned(sticker);
                let point = stickers.iter().position(|s| s.face == turned[0] && s.beside == turned[1..]);
                u8::try_from(point.expect("a turn takes pieces to pieces"))
                    .expect("no puzzle has 256 stickers")
            };
            (name, Perm(stickers.iter().map(point).collect()).inverse())
        };
        names.into_iter().map(turn).collect()
    }
}

impl Face {
    /// The faces of a sticker's piece, its own first, after this face has turned clockwise.
    fn turned(&self, sticker: &Sticker) -> Vec<&'static str> {
        let faces = || std::iter::once(sticker.face).chain(sticker.beside.iter().copied());
        let turns = faces().any(|face| face == self.name);
        let moved = |face| match self.neighbours.iter().position(|&neighbour| neighbour == face) {
            Some(i) if turns => self.neighbours[(i + 1) % self.neighbours.len()],
            _ => face,
        };
        faces().map(moved).collect()
    }
}
