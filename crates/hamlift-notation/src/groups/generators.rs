//! A named generating set.

use std::fmt;

use hamlift_kernel::{Perm, Point};

use crate::{
    Notation, Sticker, Surface,
    twisty::{Model, Twisty},
    word::Custom,
};

/// As many as the letters of an alphabet, and one more.
pub(super) const MAX_GENERATORS: usize = 255;

/// Named permutations, read as people have them: cycles, one-line images, a paste from GAP, Sage, SymPy,
/// Magma or Mathematica, matrices over a finite field, a puzzle's definition for ksolve or twsearch, or a [`Family`](crate::Family) with its size.
///
/// ```
/// use hamlift_notation::Generators;
///
/// let gap: Generators = "Group([ (1,2), (2,3,4) ])".parse()?;
/// assert_eq!(gap.to_string(), "a=(1,2); b=(2,3,4)");
/// assert_eq!(gap, "[2,1,3,4]; [1,3,4,2]".parse()?);
/// # Ok::<(), hamlift_base::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generators {
    pub(crate) named: Vec<(String, Perm)>,
    /// What the user calls the first point: 0 or 1.
    pub(crate) origin: usize,
    pub(crate) nature: Nature,
    /// For each point, the least that looks like it, if any two look alike.
    pub(crate) looks: Option<Vec<Point>>,
    pub(crate) provenance: Provenance,
}

/// What the generators are to their user. Only of permutations is there any doubt how they multiply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nature {
    Permutations,
    Matrices,
    Turns(Twisty),
}

/// What the reader learnt from the text, besides the generators.
#[derive(Debug, Clone, Default, Eq)]
pub(crate) struct Provenance {
    /// What the text calls the group.
    pub(crate) name: Option<String>,
    /// The system whose notation it has.
    pub(crate) source: Option<&'static str>,
    /// What was assumed or left out, in sentences.
    pub(crate) notes: Vec<String>,
    /// How words in them may be written.
    pub(crate) custom: Custom,
}

/// Generators are the same however they were written.
impl PartialEq for Provenance {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Generators {
    /// Unnamed generators become a, b, c…, or g1, g2… if those would run out.
    pub(super) fn new(generators: Vec<(Option<String>, Perm)>, origin: usize) -> Self {
        let taken: Vec<String> = generators.iter().filter_map(|(name, _)| name.clone()).collect();
        let many = generators.len() > 26;
        let letters = ('a'..='z').filter(|_| !many).map(String::from);
        let names = letters.chain((1..).map(|number: usize| format!("g{number}")));
        let mut free = names.filter(|name| !taken.contains(name));
        let named = generators
            .into_iter()
            .map(|(name, perm)| (name.unwrap_or_else(|| free.next().expect("names do not run out")), perm));
        let (nature, provenance) = (Nature::Permutations, Provenance::default());
        Self { named: named.collect(), origin, nature, looks: None, provenance }
    }

    pub(super) fn of_twisty(puzzle: Twisty) -> Self {
        let model = Model::new(puzzle);
        Self {
            named: model.moves(),
            origin: 1,
            nature: Nature::Turns(puzzle),
            looks: model.looks(),
            provenance: Provenance { custom: Custom::Cubers(puzzle), ..Provenance::default() },
        }
    }

    /// The matrices that act so on row vectors. That action multiplies from left to right, and its inverse as words do.
    pub(super) fn into_matrices(mut self) -> Self {
        self.named.iter_mut().for_each(|(_, perm)| *perm = perm.inverse());
        Self { nature: Nature::Matrices, ..self }
    }

    /// The generators as they multiply from right to left, whichever way their user composes them.
    pub(crate) fn moves(&self, left_to_right: bool) -> Vec<(String, Perm)> {
        let is_inverted = left_to_right && self.nature == Nature::Permutations;
        let held = |perm: &Perm| if is_inverted { perm.inverse() } else { perm.clone() };
        self.named.iter().map(|(name, perm)| (name.clone(), held(perm))).collect()
    }

    /// What the text called the group: a family with its size, or the `G` of `G := Group(…)`.
    pub fn name(&self) -> Option<&str> {
        self.provenance.name.as_deref()
    }

    /// The number of points.
    pub fn degree(&self) -> usize {
        self.named[0].1.len()
    }

    /// For each point, the least point that looks like it, both counted from 0. `None` if no two look alike.
    pub fn looks(&self) -> Option<&[Point]> {
        self.looks.as_deref()
    }

    /// Where each point lies, if these are the turns of a twisty puzzle.
    pub fn stickers(&self) -> Option<Vec<Sticker>> {
        Some(self.model()?.stickers())
    }

    /// The polygons to draw, if these are the turns of a twisty puzzle.
    pub fn surface(&self) -> Option<Surface> {
        Some(self.model()?.surface())
    }

    /// Whether they compose from left to right in the system that they came from. Each that the reader knows does.
    pub(crate) fn are_left_to_right_at_source(&self) -> bool {
        self.provenance.source.is_some() && self.nature == Nature::Permutations
    }

    fn model(&self) -> Option<Model> {
        if let Nature::Turns(puzzle) = self.nature { Some(Model::new(puzzle)) } else { None }
    }
}

/// The names and their permutations, in a form that is read back.
impl fmt::Display for Generators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self
            .named
            .iter()
            .map(|(name, perm)| format!("{name}={}", perm.cycle_notation(self.origin)))
            .collect();
        f.write_str(&parts.join("; "))
    }
}
