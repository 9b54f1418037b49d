//! Short names for the elements of a subgroup.

use hamlift::{Space, Subgroup, Symmetry};
use serde::Serialize;

const MAX_ORDER: u64 = 1000;

/// The elements of K in the order in which pictures number them: the powers of a generator, if K is cyclic.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sheets {
    /// Whether element i is the i-th power of element 1.
    pub cyclic: bool,
    /// Each element, as [`Space::describe_symmetry`] writes it.
    pub names: Vec<String>,
    #[serde(skip)]
    pub(super) elements: Vec<Symmetry>,
}

impl Sheets {
    /// `None` if there are too many elements to name.
    pub(super) fn new(space: &Space, subgroup: &Subgroup) -> Option<Self> {
        let order = subgroup.order().to_u64().filter(|&order| order <= MAX_ORDER)?;
        let mut elements: Vec<Symmetry> = (0..order).filter_map(|sheet| subgroup.element(sheet)).collect();
        let generator = subgroup.generators().iter().chain(&elements).find(|k| k.order() == order).cloned();
        if let Some(generator) = &generator {
            elements = (0..order).map(|exponent| generator.pow(exponent)).collect();
        }
        let names = elements.iter().map(|k| space.describe_symmetry(k)).collect();
        Some(Self { cyclic: generator.is_some(), names, elements })
    }

    pub(super) fn number(&self, element: &Symmetry) -> u32 {
        self.elements.iter().position(|k| k == element).unwrap_or(0) as u32
    }
}
