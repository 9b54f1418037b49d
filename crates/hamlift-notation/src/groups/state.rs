//! States as people write them: a permutation, the paper's (σ, x, y) on a board, or a cube's facelets.

use hamlift_base::{Error, Result, text};
use hamlift_kernel::{Perm, Point, point};

use crate::{
    Space,
    groups::{choose, script::Script},
    twisty::{Cube, Painted},
};

impl Space {
    /// A cube that has its own colours.
    fn cube(&self) -> Option<&'static Cube> {
        Cube::of(self.alphabet().twisty().filter(|_| !self.shows_looks())?)
    }

    /// On a cube, the facelets of these [`tiles`](Self::tiles), face after face in the order URFDLB.
    pub fn facelets(&self, tiles: &[Point]) -> Option<String> {
        let cube = self.cube()?;
        Some(cube.write(&self.as_written(&Perm(tiles.iter().map(|tile| tile - 1).collect()))))
    }

    /// On a cube, the [`tiles`](Self::tiles) of the state with these facelets, or `None` if the text has another form.
    #[doc(hidden)]
    pub fn read_facelets(&self, source: &str) -> Option<Result<Painted>> {
        let painted = self.cube().filter(|_| Cube::is_facelets(source))?.read(source);
        Some(painted.map(|painted| {
            let state = self.state(0, Perm(painted.stickers));
            Painted { stickers: self.tiles(&state), ..painted }
        }))
    }

    /// The [`tiles`](Self::tiles) of a permutation of a group's points, in cycles or in one line. It need not be
    /// in the group.
    #[doc(hidden)]
    pub fn read_permutation(&self, source: &str) -> Result<Vec<Point>> {
        let origin = self.first_point();
        let perm = match one_line(source, origin, self.degree()) {
            Some(perm) => perm,
            None => {
                let script = &Script::new(source)?;
                let [only] = &choose::generators(script)?.generators[..] else {
                    return Err(Error::Invalid("give one permutation, such as (1,2)(3,4) or 2 1 4 3".into()));
                };
                only.written.resolve(script, origin, self.degree())?
            }
        };
        let origin = point(origin);
        Ok(perm.iter().map(|image| image + origin).collect())
    }

    /// The [`tiles`](Self::tiles) of a board's state as [`describe`](Self::describe) writes it, or `None` if the
    /// text has another form. The state need not be reachable.
    #[doc(hidden)]
    pub fn read_triple(&self, source: &str) -> Option<Result<Vec<Point>>> {
        let board = self.shape()?;
        let plain: String = source.chars().take(1000).filter_map(text::fold).collect();
        let inner = plain.trim().strip_prefix('(')?.strip_suffix(')')?;
        let [sigma, row, col] = inner.split(',').collect::<Vec<_>>()[..] else { return None };
        let sigma = one_line(sigma, 1, self.tile_points())?;
        let (row, col): (usize, usize) = (row.trim().parse().ok()?, col.trim().parse().ok()?);

        if row >= board.rows() || col >= board.cols() {
            return Some(Err(Error::Invalid(format!(
                "{board} has no cell ({row}, {col}): its rows and columns count from 0"
            ))));
        }
        let mut tiles = vec![0; board.cells()];
        board
            .seen_from(row * board.cols() + col)
            .zip(sigma.iter())
            .for_each(|(cell, tile)| tiles[cell] = tile + 1);
        Some(Ok(tiles))
    }
}

/// The images of `degree` points counted from `origin`, spaced or, as single digits, side by side.
fn one_line(source: &str, origin: usize, degree: usize) -> Option<Perm> {
    let mut words: Vec<&str> = source.split_whitespace().take(degree + 1).collect();
    if let [digits] = words[..]
        && degree > 1
    {
        words = digits.split_inclusive(|_| true).take(degree + 1).collect();
    }
    let image = |word: &str| Point::try_from(word.parse::<usize>().ok()?.checked_sub(origin)?).ok();
    let images = Perm(words.into_iter().map(image).collect::<Option<_>>()?);
    let mut sorted = images.clone();
    sorted.sort_unstable();
    (sorted == Perm::identity(degree)).then_some(images)
}
