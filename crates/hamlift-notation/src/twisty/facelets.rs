//! A cube's state as Kociemba's solver and csTimer write it: the faces in the order URFDLB, each in reading order on the
//! net, with every facelet named by the face that its colour belongs to.

use std::{collections::BTreeSet, sync::OnceLock};

use hamlift_base::{Error, Result, text};
use hamlift_kernel::{Perm, Point, point};

use super::{Model, Turn, Twisty};

const FACES: [&str; 6] = ["U", "R", "F", "D", "L", "B"];
/// Their colours on a cube that is held as the WCA scrambles it.
const COLOURS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];
const SEPARATORS: &str = ",;/|\"'`[]";
/// A text with fewer letters is not meant for facelets.
const FEWEST_LETTERS: usize = 12;
const FORM: &str = "List the faces in the order URFDLB, with those letters or the colours WRGYOB.";

/// A cube of so many layers.
pub(crate) struct Cube {
    model: Model,
    layers: usize,
}

/// What some facelets say.
#[doc(hidden)]
pub struct Painted {
    /// At each point, the sticker that lies there. Of like centres, any.
    pub stickers: Vec<Point>,
    /// How they were read, if not just as they stand.
    pub note: Option<String>,
}

/// The face that each facelet's colour belongs to.
type Colours = Vec<&'static str>;

fn impossible(why: impl AsRef<str>) -> Error {
    Error::Invalid(format!("no cube has these facelets: {}", why.as_ref()))
}

impl Cube {
    /// Each is built once, since a stream of states asks for it at every one.
    pub(crate) fn of(puzzle: Twisty) -> Option<&'static Self> {
        static BY_LAYERS: [OnceLock<Cube>; 6] = [const { OnceLock::new() }; 6];
        let Twisty::Cube(layers) = puzzle else { return None };
        Some(BY_LAYERS[layers].get_or_init(|| Self { model: Model::new(puzzle), layers }))
    }

    fn face(&self, facelet: usize) -> &'static str {
        self.model.facelets[facelet].face.name
    }

    fn all(&self) -> std::ops::Range<usize> {
        0..self.model.facelets.len()
    }

    /// The facelets in the order in which they are written.
    fn written_order(&self) -> impl Iterator<Item = usize> {
        FACES.iter().flat_map(move |&face| self.all().filter(move |&facelet| self.face(facelet) == face))
    }

    /// The facelets of the state that has these stickers, counted from 0, at its points.
    pub(crate) fn write(&self, stickers: &[Point]) -> String {
        let home = |point: usize| self.model.points[usize::from(stickers[point])];
        self.written_order()
            .map(|facelet| self.face(self.model.point_of(facelet).map_or(facelet, home)))
            .collect()
    }

    /// Whether `text` is meant for facelets, and not for a permutation.
    pub(crate) fn is_facelets(text: &str) -> bool {
        let digits = text.matches(char::is_numeric).count();
        let letters = text.matches(char::is_alphabetic).count();
        letters >= FEWEST_LETTERS && letters > digits && !text.contains('(')
    }

    pub(crate) fn read(&self, text: &str) -> Result<Painted> {
        let rotations = self.rotations();
        let written = self.colours(text)?;
        let colours = self.as_held(&written, &rotations)?;
        let homes = self.homes(&colours, &rotations)?;
        self.check_reachable(&colours, &homes)?;
        let sticker =
            |&facelet: &usize| self.model.point_of(homes[facelet]).expect("only a centre goes to a centre");
        let held = if self.layers.is_multiple_of(2) { "the corner DBL" } else { "the centres" };
        Ok(Painted {
            stickers: self.model.points.iter().map(sticker).map(point).collect(),
            note: (colours != written)
                .then(|| format!("The cube was turned as a whole, to put {held} in place.")),
        })
    }

    fn colours(&self, text: &str) -> Result<Colours> {
        let names = if text.contains(['W', 'w']) && text.contains(['G', 'g']) { COLOURS } else { FACES };
        let mut letters = Vec::new();
        for (at, raw) in text.char_indices() {
            let Some(c) = text::fold(raw).filter(|&c| !c.is_whitespace() && !SEPARATORS.contains(c)) else {
                continue;
            };
            let Some(face) = names.iter().position(|name| name.starts_with(c.to_ascii_uppercase())) else {
                return Err(Error::at(
                    text,
                    at..at + raw.len_utf8(),
                    format!("{} is not a face", text::quoted(c)),
                    FORM,
                ));
            };
            letters.push(face);
        }
        let (all, each) = (self.all().len(), self.layers.pow(2));
        if letters.len() != all {
            let name = self.model.puzzle.name();
            return Err(Error::Invalid(format!("{name} has {all} facelets, not {}. {FORM}", letters.len())));
        }
        let count = |face: usize| letters.iter().filter(|&&letter| letter == face).count();
        let miscounts = (0..FACES.len()).filter(|&face| count(face) != each);
        let miscounts: Vec<String> =
            miscounts.map(|face| format!("{} {}", count(face), names[face])).collect();
        if !miscounts.is_empty() {
            return Err(impossible(format!(
                "there are {}, and each colour has {each}",
                miscounts.join(" and ")
            )));
        }
        let mut colours = vec![""; all];
        self.written_order().zip(letters).for_each(|(facelet, face)| colours[facelet] = FACES[face]);
        Ok(colours)
    }

    /// Where each of the 24 rotations takes each facelet.
    fn rotations(&self) -> BTreeSet<Vec<usize>> {
        let about = |axis| {
            let whole = Turn { axis, layers: 0..self.layers };
            self.all().map(|facelet| self.model.destination(facelet, &whole)).collect::<Vec<_>>()
        };
        let steps = [0, 1].map(about);
        let mut rotations = BTreeSet::new();
        let mut pending: Vec<Vec<usize>> = vec![self.all().collect()];
        while let Some(rotation) = pending.pop() {
            if rotations.insert(rotation.clone()) {
                pending
                    .extend(steps.iter().map(|step| rotation.iter().map(|&facelet| step[facelet]).collect()));
            }
        }
        rotations
    }

    /// The colours, after the whole cube is turned so that what no move disturbs is in place.
    fn as_held(&self, colours: &Colours, rotations: &BTreeSet<Vec<usize>>) -> Result<Colours> {
        let moves = self.model.puzzle.moves(&self.model.axes);
        let stays =
            |&facelet: &usize| moves.iter().all(|(_, turn)| self.model.destination(facelet, turn) == facelet);
        let held: Vec<usize> = self.all().filter(stays).collect();
        let mut views =
            rotations.iter().map(|rotation| rotation.iter().map(|&from| colours[from]).collect::<Colours>());
        views.find(|view| held.iter().all(|&facelet| view[facelet] == self.face(facelet))).ok_or_else(|| {
            impossible(match self.layers % 2 {
                0 => "the corner DBL is missing, or has two of its colours swapped",
                _ => "the centres do not lie as a cube's do",
            })
        })
    }

    /// For each facelet, the one where its sticker belongs. A piece belongs where some rotation takes it.
    fn homes(&self, colours: &Colours, rotations: &BTreeSet<Vec<usize>>) -> Result<Vec<usize>> {
        let mut homes = Vec::new();
        for facelet in self.all() {
            let piece = self.model.piece(facelet);
            let fits =
                |rotation: &&Vec<usize>| piece.iter().all(|&own| self.face(rotation[own]) == colours[own]);
            let places: Vec<usize> =
                rotations.iter().filter(fits).map(|rotation| rotation[facelet]).collect();
            if let Some(home) = places.iter().find(|place| !homes.contains(*place)) {
                homes.push(*home);
                continue;
            }
            let place: String = piece.iter().map(|&own| self.face(own)).collect();
            let shown: String = piece.iter().map(|&own| colours[own]).collect();
            return Err(impossible(match piece.len() {
                1 => format!("too many centres of one kind show {shown}"),
                _ if places.is_empty() => {
                    format!("the piece at {place} shows {shown}, and there is no such piece")
                }
                2 if !self.is_middle_edge(facelet) => {
                    format!("the edge {shown} at {place} is flipped, or is there twice")
                }
                _ => format!("the piece {shown} at {place} is there twice"),
            }));
        }
        Ok(homes)
    }

    fn is_middle_edge(&self, facelet: usize) -> bool {
        let is_in_middle =
            self.model.facelets[facelet].layers.iter().any(|layer| 2 * layer + 1 == self.layers);
        is_in_middle && self.model.piece(facelet).len() == 2
    }

    /// The three laws of the cube. Wings may lie in any order, as like centres make up for them.
    fn check_reachable(&self, colours: &Colours, homes: &[usize]) -> Result<()> {
        let is_corner = |facelet: usize| self.model.piece(facelet).len() == 3;
        let is_level = |face: &str| face == "U" || face == "D";
        let corners = self.all().filter(|&facelet| is_corner(facelet) && is_level(self.face(facelet)));
        let twist = |facelet| self.model.piece(facelet).iter().position(|&own| is_level(colours[own]));
        match corners.filter_map(twist).sum::<usize>() % 3 {
            0 => {}
            1 => return Err(impossible("a corner is twisted clockwise")),
            _ => return Err(impossible("a corner is twisted anticlockwise")),
        }
        let is_odd = |image: &dyn Fn(usize) -> Option<usize>| {
            Perm(self.all().map(|facelet| point(image(facelet).unwrap_or(facelet))).collect()).is_odd()
        };
        // A flip swaps two stickers, and a swap of edges two pairs of them.
        if is_odd(&|facelet| self.is_middle_edge(facelet).then_some(homes[facelet])) {
            return Err(impossible("an edge is flipped"));
        }
        let first = |facelet: usize| self.model.piece(facelet).into_iter().fold(facelet, usize::min);
        let counts = |facelet: usize| {
            first(facelet) == facelet && (is_corner(facelet) || self.is_middle_edge(facelet))
        };
        if self.layers % 2 == 1 && is_odd(&|facelet| counts(facelet).then(|| first(homes[facelet]))) {
            return Err(impossible("two corners or two edges are swapped, so the parity is wrong"));
        }
        Ok(())
    }
}
