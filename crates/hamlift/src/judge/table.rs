//! The paper's Table 1, for any word.

use hamlift_kernel::{Perm, Point, Walker};
use hashbrown::HashMap;
use num_integer::Integer;
use serde::Serialize;

use crate::{Control, Space, Word, period_product};

/// One prefix of the word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OrbitRow {
    /// The prefix's length i, from 1.
    pub i: u64,
    /// Its last letter, wᵢ.
    pub letter: String,
    /// Its product, gᵢ.
    pub g: String,
    /// ρᵢ, the representative of the orbit of gᵢ: on the paper's board, its least state.
    pub rho: String,
    /// An earlier row with the same ρ. The repeated word is a simple cycle only if no row has one.
    pub same_as: Option<u64>,
}

/// The prefixes of one period, with their orbits under the period's product.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct OrbitTable {
    /// The length of the shortest word of which the input is a power.
    pub period: u64,
    /// That word's product, in cycle notation.
    pub generator: String,
    /// The order of the product.
    pub order: u64,
    /// The first rows.
    pub rows: Vec<OrbitRow>,
}

/// Up to `max_rows` rows of the table, or `None` if the word cannot be repeated.
/// The paper's own table is in the [`tile_space`](Space::tile_space).
pub fn orbit_table(space: &Space, word: &Word, max_rows: usize) -> Option<OrbitTable> {
    let period = word.period(&word.tally(), &mut Control::new()).ok()?.to_u64()?;
    let product = period_product(space, word, period)?;
    let (cycles, mut walker) = (product.0.cycles(), Walker::new(space, space.start()));
    let mut first_rows: HashMap<(Point, Perm), u64, foldhash::fast::FixedState> = HashMap::default();
    let rows = word.letters().zip(1..=period).take(max_rows).map(|(letter, i)| {
        walker.step(letter);
        let (base, mut rho) = (space.cells().base(walker.state.cell), walker.state.element.clone());
        make_least(&cycles, &mut rho);
        let first = *first_rows.entry((base, rho.clone())).or_insert(i);
        OrbitRow {
            i,
            letter: space.alphabet().name(letter).into(),
            g: space.describe(&walker.state),
            rho: space.describe(&space.state(base, rho)),
            same_as: (first < i).then_some(first),
        }
    });
    Some(OrbitTable {
        period,
        generator: space.describe_symmetry(&product),
        order: product.order(),
        rows: rows.collect(),
    })
}

/// Replaces s by the lexicographically least gᵉs, where g has these cycles.
fn make_least(cycles: &[Vec<Point>], s: &mut [Point]) {
    // Each image in turn is made least, which fixes e modulo a growing divisor of the order.
    let (mut exponent, mut modulus) = (0, 1);
    for image in s {
        let mut places =
            cycles.iter().filter_map(|cycle| Some((cycle, cycle.iter().position(|point| point == image)?)));
        let Some((cycle, place)) = places.next() else { continue };
        let length = cycle.len() as u64;
        let choices = length / modulus.gcd(&length);
        let exponents = (0..choices).map(|choice| exponent + choice * modulus);
        let turned = exponents.map(|e| (cycle[((place as u64 + e) % length) as usize], e));
        (*image, exponent) = turned.min().expect("there is always a choice");
        modulus *= choices;
    }
}
