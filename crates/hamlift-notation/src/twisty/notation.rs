//! Turns as cubers write them, in the WCA's notation and in SiGN, and the puzzle's own moves that do the same.
//!
//! A puzzle's own moves never turn the layer that holds it still. A turn of that layer is the other layers turned back,
//! and then a rotation of the whole. A rotation moves no piece: it changes which axis each later name means.

use std::ops::Range;

use super::{Axis, Turn, Twisty};

/// Why a text is no turn of a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoTurn {
    Unknown,
    /// It names a layer that the cube does not have.
    Layers,
    /// It may be one face of the megaminx or two.
    RunTogether,
}

const MEGAMINX_LETTERS: &[u8] = b"ULFRBD";
const MEGAMINX_PAIRS: [&[u8]; 6] = [b"BL", b"BR", b"FL", b"FR", b"DL", b"DR"];

impl Twisty {
    /// The length of the turn that `text` starts with, if it is more than the name of one face, or may be.
    pub(crate) fn turn_length(self, text: &[u8]) -> Option<usize> {
        let layers = layers_length(text);
        let name = text.get(layers..).filter(|name| name.first().is_some_and(u8::is_ascii_alphabetic))?;
        let length = match (self, name) {
            (Self::Cube(_), [_, b'w', ..]) => 2,
            (Self::Megaminx, [_, b'+', b'+', ..] | [_, b'-', b'-', ..]) => 3,
            (Self::Megaminx, _) if is_run_together(name) => {
                name.iter().take(4).take_while(|letter| MEGAMINX_LETTERS.contains(letter)).count()
            }
            _ => 1,
        };
        Some(layers + length).filter(|&length| length > 1)
    }
}

/// The length of the `2` or `2-3` that `text` starts with.
fn layers_length(text: &[u8]) -> usize {
    let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match (digits(text), &text[digits(text)..]) {
        (first @ 1.., [b'-', rest @ ..]) if digits(rest) > 0 => first + 1 + digits(rest),
        (first, _) => first,
    }
}

/// Other notations have faces such as DB and DBR, and `FRU` may be F R U or FR U.
fn is_run_together(text: &[u8]) -> bool {
    let is_face = |at: usize| text.get(at).is_some_and(|letter| MEGAMINX_LETTERS.contains(letter));
    let is_pair = |at: usize| MEGAMINX_PAIRS.iter().any(|pair| text[at..].starts_with(pair));
    matches!(text, [b'D', b'B' | b'F', ..]) || (is_face(0) && is_face(2) && (is_pair(0) || is_pair(1)))
}

/// How the puzzle is held: for each axis as a turn names it, the axis of the puzzle that lies there.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grip(Vec<usize>);

/// One of the puzzle's own moves, by its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OwnMove {
    pub(crate) index: usize,
    pub(crate) is_inverse: bool,
}

/// The turns of a puzzle on which every axis has an opposite: a cube, or the megaminx. They are known by number.
pub(crate) struct Turns {
    puzzle: Twisty,
    axes: Vec<Axis>,
    layers: usize,
    own: Vec<Turn>,
    /// Every run of layers, about every axis.
    all: Vec<Turn>,
}

impl Turns {
    pub(crate) fn of(puzzle: Twisty) -> Option<Self> {
        if matches!(puzzle, Twisty::Pyraminx | Twisty::Skewb) {
            return None;
        }
        let axes = puzzle.axes(&puzzle.solid());
        let layers = puzzle.cuts().len() + 1;
        let runs = || (0..layers).flat_map(|from| (from + 1..=layers).map(move |to| from..to));
        let all = (0..axes.len()).flat_map(|axis| runs().map(move |layers| Turn { axis, layers })).collect();
        let own = puzzle.moves(&axes).into_iter().map(|(_, turn)| turn).collect();
        Some(Self { puzzle, axes, layers, own, all })
    }

    /// The steps in a full turn.
    pub(crate) fn order(&self) -> usize {
        self.puzzle.order()
    }

    fn number(&self, turn: &Turn) -> usize {
        self.all.iter().position(|other| other == turn).expect("every turn has a number")
    }

    pub(crate) fn of_own_move(&self, OwnMove { index, is_inverse }: OwnMove) -> usize {
        let turn = &self.own[index];
        self.number(&if is_inverse { self.reversed(turn) } else { turn.clone() })
    }

    /// For each turn, the one that undoes it.
    pub(crate) fn inverses(&self) -> impl Iterator<Item = usize> {
        self.all.iter().map(|turn| self.number(&self.reversed(turn)))
    }

    /// The same layers, seen from the other end.
    fn reversed(&self, Turn { axis, layers }: &Turn) -> Turn {
        let axis = self.axis_along(self.axes[*axis].direction * -1.0);
        Turn { axis, layers: self.layers - layers.end..self.layers - layers.start }
    }

    fn axis_along(&self, direction: super::Vector) -> usize {
        self.axes.iter().position(|axis| axis.direction.is_at(direction)).expect("the axes are symmetric")
    }

    /// The turn that `text` names, and how many steps it makes.
    pub(crate) fn read(&self, text: &str) -> Result<(usize, usize), NoTurn> {
        let (face, layers, steps) = match (self.puzzle, text) {
            (Twisty::Cube(_), _) => self.read_cube(text).map(|(face, layers)| (face, layers, 1))?,
            // A scramble holds the face L or U, and turns all the rest by two steps.
            (_, "R++") => ("DR", 0..2, 2),
            (_, "R--") => ("L", 1..3, 2),
            (_, "D++") => ("D", 0..2, 2),
            (_, "D--") => ("U", 1..3, 2),
            (_, "y") => ("U", 0..3, 1),
            _ if is_run_together(text.as_bytes()) => return Err(NoTurn::RunTogether),
            _ => return Err(NoTurn::Unknown),
        };
        let axis = self.axes.iter().position(|axis| axis.name == face).ok_or(NoTurn::Unknown)?;
        Ok((self.number(&Turn { axis, layers }), steps))
    }

    fn read_cube<'a>(&self, text: &'a str) -> Result<(&'a str, Range<usize>), NoTurn> {
        let n = self.layers;
        let (prefix, name) = text.split_at(layers_length(text.as_bytes()));
        let followed = |faces: [&'a str; 3], names: [&str; 3]| {
            names.iter().position(|&own| own == name).map(|i| faces[i])
        };
        let unnumbered = [
            (followed(["R", "U", "F"], ["x", "y", "z"]), 0..n),
            (followed(["L", "D", "F"], ["M", "E", "S"]), n / 2..n.div_ceil(2)),
            (followed(["L", "D", "F"], ["m", "e", "s"]), 1..n - 1),
        ];
        let (face, layers) = match unnumbered.into_iter().find_map(|(face, layers)| Some((face?, layers))) {
            Some(turn) if prefix.is_empty() => turn,
            _ => {
                let is_named = |axis: &&Axis| {
                    name.strip_suffix('w')
                        .map_or(name.eq_ignore_ascii_case(axis.name), |face| face == axis.name)
                };
                let face = self.axes.iter().find(is_named).ok_or(NoTurn::Unknown)?.name;
                (face, numbered_layers(prefix, name != face).ok_or(NoTurn::Layers)?)
            }
        };
        if layers.is_empty() || layers.end > n { Err(NoTurn::Layers) } else { Ok((face, layers)) }
    }

    /// As the puzzle is held at first.
    pub(crate) fn grip(&self) -> Grip {
        Grip((0..self.axes.len()).collect())
    }

    /// The own moves that make `turn` on a puzzle held so. It may leave the puzzle held otherwise.
    pub(crate) fn rewrite(&self, turn: usize, grip: &mut Grip) -> Vec<OwnMove> {
        let Turn { axis, layers } = &self.all[turn];
        let held = grip.0[*axis];
        let clockwise = |layer: usize| self.own_move(&Turn { axis: held, layers: layer..layer + 1 });
        if let Some(moves) = layers.clone().map(clockwise).collect() {
            return moves;
        }
        for (from, held) in self.axes.iter().zip(grip.0.clone()) {
            grip.0[self.axis_along(self.puzzle.step(from.direction, &self.axes[*axis]))] = held;
        }
        let others = (0..self.layers).filter(|layer| !layers.contains(layer)).filter_map(clockwise);
        others.map(|own| OwnMove { is_inverse: !own.is_inverse, ..own }).collect()
    }

    /// `None` for the layer that holds the puzzle still.
    fn own_move(&self, turn: &Turn) -> Option<OwnMove> {
        let find = |turn: &Turn, is_inverse| {
            self.own.iter().position(|own| own == turn).map(|index| OwnMove { index, is_inverse })
        };
        find(turn, false).or_else(|| find(&self.reversed(turn), true))
    }
}

/// `2R` is the second layer alone, and a wide turn takes all the layers down to its number, or else two.
fn numbered_layers(prefix: &str, is_wide: bool) -> Option<Range<usize>> {
    let (first, last) = match prefix.split_once('-') {
        Some(ends) => ends,
        None if prefix.is_empty() => ("1", if is_wide { "2" } else { "1" }),
        None => (if is_wide { "1" } else { prefix }, prefix),
    };
    Some(first.parse::<usize>().ok()?.checked_sub(1)?..last.parse().ok()?)
}
