//! What a result says of its space, so that a misread group does not pass unseen.

use std::fmt;

use hamlift_base::Count;
use serde::Serialize;

use super::{Origin, Space};
use crate::{Notation, Sticker};

/// The fields that name the space of a result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct About {
    /// The board, or the kind of Cayley graph and the order of its products.
    pub space: String,
    /// The look in each cell at the start, as the option `start` reads it, unless all a group's pieces differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub start: Option<String>,
    /// On a board from a graph, which edges each letter names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub legend: Option<String>,
    /// How the group was read, if the space is a group's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub group: Option<GroupReading>,
}

/// How the text of a group was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GroupReading {
    /// The generators, in their order.
    pub generators: Vec<NamedGenerator>,
    /// The number of elements.
    pub order: Count,
    /// Whether products compose from left to right here.
    pub left_to_right: bool,
    /// The system that the text seems to come from, such as `GAP`.
    pub source: Option<&'static str>,
    /// Whether products compose from left to right there.
    pub source_left_to_right: bool,
    /// What was assumed or left out, in sentences.
    pub notes: Vec<String>,
}

/// A generator, under the name that words use.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NamedGenerator {
    /// Its name.
    pub name: String,
    /// Its cycles.
    pub permutation: String,
}

impl Space {
    /// The space's title and, for a group, how it was read.
    pub fn about(&self) -> About {
        About {
            space: self.title(),
            start: self.shows_looks().then(|| self.write_looks(self.description().start())),
            legend: self.layout().and_then(crate::Layout::legend),
            group: self.reading(),
        }
    }

    /// Where each point lies, if this is a twisty puzzle.
    pub fn stickers(&self) -> Option<Vec<Sticker>> {
        let Origin::Cayley { written, .. } = &self.origin else { return None };
        written.as_ref()?.stickers()
    }

    /// The polygons to draw, if this is a twisty puzzle.
    pub fn surface(&self) -> Option<crate::Surface> {
        let Origin::Cayley { written, .. } = &self.origin else { return None };
        written.as_ref()?.surface()
    }

    fn reading(&self) -> Option<GroupReading> {
        let Origin::Cayley { written: Some(written), left_to_right, first_point, .. } = &self.origin else {
            return None;
        };
        let named = |letter| {
            let arrow = self.arrow(0, letter).expect("a group allows every move");
            NamedGenerator {
                name: self.alphabet.name(letter).into(),
                permutation: self.as_written(&arrow.voltage).cycle_notation(*first_point),
            }
        };
        Some(GroupReading {
            generators: self.alphabet.letters().take(written.named.len()).map(named).collect(),
            order: self.group().order(),
            left_to_right: *left_to_right,
            source: written.provenance.source,
            source_left_to_right: written.are_left_to_right_at_source(),
            notes: written.provenance.notes.clone(),
        })
    }
}

/// One line for the group, and one for each note.
impl fmt::Display for GroupReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = if self.left_to_right { "left to right" } else { "right to left" };
        write!(f, "Group of order {:#}, products {direction}", self.order)?;
        for (i, NamedGenerator { name, permutation }) in self.generators.iter().enumerate() {
            write!(f, "{} {name}={permutation}", if i == 0 { ':' } else { ';' })?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}
