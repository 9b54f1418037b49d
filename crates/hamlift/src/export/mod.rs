//! Quotients in the formats of the field's tools.

mod lcf;

use std::fmt::Write;

use hamlift_notation::graph::write::{Arc, Marks, Source, write};
pub use hamlift_notation::graph::write::{Format, export_graph};
pub use lcf::lcf;

use crate::{Control, Letter, Quotient, Result};

/// Writes `quotient` to `out` piece by piece; for the state graph, divide by the trivial group. A half-edge
/// is written as a loop. A format that cannot hold the graph is refused before anything is written, and a
/// failure of `out` is [`Error::Stopped`](crate::Error::Stopped).
///
/// ```
/// use hamlift::{Control, Format, GroupOptions, Quotient, Space, Subgroup, export};
///
/// let (space, control) = (Space::cayley(&"(1,2,3)".parse()?, GroupOptions::default())?, &mut Control::new());
/// let triangle = Quotient::new(&space, &Subgroup::trivial(&space), control)?;
/// let mut text = String::new();
/// export(&triangle, Format::Graph6, &mut text, control)?;
/// assert_eq!(text, "Bw\n");
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn export(quotient: &Quotient, format: Format, out: &mut dyn Write, control: &mut Control) -> Result<()> {
    write(&Exported(quotient), format, out, control)
}

struct Exported<'a>(&'a Quotient);

impl Source for Exported<'_> {
    fn vertices(&self) -> u32 {
        self.0.vertices() as u32
    }

    fn is_directed(&self) -> bool {
        self.0.space().is_directed()
    }

    fn title(&self) -> String {
        format!("{}, K = {}", self.0.space().title(), self.0.subgroup().describe(self.0.space()))
    }

    fn label(&self, vertex: u32) -> String {
        self.0.space().describe(&self.0.representative(vertex))
    }

    fn arcs_at(&self, vertex: u32) -> Vec<Arc> {
        let space = self.0.space();
        let arc = |&letter: &Letter| {
            let arc = Arc { from: vertex, to: self.0.next(vertex, letter)?, letter: Some(letter) };
            match space.move_back(letter) {
                None => Some(arc),
                Some(_) if arc.to > vertex => None,
                // An edge is named by the earlier of its two letters.
                Some(back) if back < letter => {
                    (arc.to < vertex).then_some(Arc { from: arc.to, to: vertex, letter: Some(back) })
                }
                Some(_) => Some(arc),
            }
        };
        space.moves().iter().filter_map(arc).collect()
    }

    fn marks(&self, arc: Arc) -> Option<Marks<'_>> {
        let letter = arc.letter?;
        let voltage = self.0.voltage(arc.from, letter).filter(|_| !self.0.subgroup().generators().is_empty());
        let voltage = voltage.map(|voltage| self.0.space().describe_symmetry(&voltage));
        Some(Marks { letter: self.0.space().alphabet().name(letter), voltage })
    }
}
