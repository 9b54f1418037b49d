//! Reads an obstruction. Serde's tagged enums would hold a refutation twice over, at 32 bytes to a number.

use hamlift_base::{Count, Error};
use serde::{Deserialize, Deserializer, de};

use super::strict::{Object, optional_fields, refuse, take};
use crate::{Colours, Inference, Obstruction, Point};

optional_fields!(Fields {
    kind: String,
    even: Count,
    odd: Count,
    larger: Vec<u64>,
    lines: Vec<Inference>,
    obstruction: Box<Obstruction>,
    cell: usize,
    word: String,
    repeat: Count,
    cycles: Count,
    weights: Vec<i32>,
    generators: [String; 2],
    order: Count,
    index: Count,
    place: usize,
    look: Point,
    state: Vec<Point>,
    part: Vec<u64>,
    vertices: Vec<u64>,
    vertex: u64,
    forcing: Vec<u64>,
    stranded: u64,
    cycle: Vec<u64>,
    faces: Vec<Vec<u64>>,
});

optional_fields!(Line { cut: Vec<usize>, clause: Vec<i32>, by: Vec<usize> });

impl Fields {
    fn obstruction(mut self) -> Result<Obstruction, Error> {
        macro_rules! with {
            ($kind:path: $($field:ident),*) => {{
                use $kind as Kind;
                Kind { $($field: take(&mut self.$field, stringify!($field))?),* }
            }};
        }
        let obstruction = match &take(&mut self.kind, "kind")?[..] {
            "too-small" => Obstruction::TooSmall {},
            "exhaustive-search" => Obstruction::ExhaustiveSearch {},
            "unreachable" => Obstruction::Unreachable {},
            "parity" => Obstruction::Parity {},
            "colours" if self.larger.is_some() => Obstruction::Colours(with!(Colours::Larger: larger)),
            "colours" => Obstruction::Colours(with!(Colours::Counts: even, odd)),
            "refutation" => with!(Obstruction::Refutation: lines),
            "reduced" if !matches!(self.obstruction.as_deref(), Some(Obstruction::Reduced { .. })) => {
                with!(Obstruction::Reduced: obstruction)
            }
            "dead-end" => with!(Obstruction::DeadEnd: cell),
            "forced-cycle" => with!(Obstruction::ForcedCycle: word, repeat, cycles),
            "flow" => with!(Obstruction::Flow: weights),
            "rankin" => with!(Obstruction::Rankin: generators, order, index),
            "majority" => with!(Obstruction::Majority: place, look),
            "dead-state" => with!(Obstruction::DeadState: state),
            "disconnected" => with!(Obstruction::Disconnected: part),
            "degree" => with!(Obstruction::Degree: vertices),
            "cut-vertex" => with!(Obstruction::CutVertex: vertex),
            "forced-edges" if self.stranded.is_some() == self.cycle.is_some() => {
                return refuse("forced-edges has either stranded or cycle");
            }
            "forced-edges" => Obstruction::ForcedEdges {
                forcing: take(&mut self.forcing, "forcing")?,
                stranded: self.stranded.take(),
                cycle: self.cycle.take(),
            },
            "grinberg" => with!(Obstruction::Grinberg: faces),
            _ => return refuse("the obstruction is of no known kind"),
        };
        if self != Self::default() {
            return refuse("the obstruction has a field that does not belong to its kind");
        }
        Ok(obstruction)
    }
}

impl<'de> Deserialize<'de> for Obstruction {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        Object::<Fields>::deserialize(given)?.0.obstruction().map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Inference {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        match Object::deserialize(given)?.0 {
            Line { cut: Some(cut), clause: None, by: None } => Ok(Self::Cut { cut }),
            Line { cut: None, clause: Some(clause), by: Some(by) } => Ok(Self::Clause { clause, by }),
            _ => Err(de::Error::custom("a line has either the list cut, or the lists clause and by")),
        }
    }
}
