//! The paper's Table 1, for any word.

use hamlift_group::Perm;
use hamlift_notation::{Space, Walker, Word};
use hashbrown::HashMap;
use serde::Serialize;

use crate::{orbits::Orbits, period_product};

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
    let period = word.period();
    let product = period_product(space, word, period)?;
    let (orbits, mut walker) = (Orbits::new(&product.0), Walker::new(space, space.start()));
    let mut first_rows: HashMap<(u8, Perm), u64, foldhash::fast::FixedState> = HashMap::default();
    let rows = word.letters().zip(1..=period).take(max_rows).map(|(letter, i)| {
        walker.step(letter);
        let (base, mut rho) = (space.base(walker.state.cell), walker.state.element.clone());
        orbits.least(&mut rho);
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
        order: orbits.order(),
        rows: rows.collect(),
    })
}
