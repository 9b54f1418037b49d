//! Writes graphs in the formats of the field's tools.

mod lcf;
mod nauty;

use std::{fmt::Write, str::FromStr};

pub use lcf::lcf;
use serde::{Deserialize, Serialize};

use crate::{Control, Error, Letter, Quotient, Result};

/// A file format for graphs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// nauty's sparse6: undirected, with loops and parallel edges.
    Sparse6,
    /// nauty's graph6: simple graphs, in n²/12 bytes.
    Graph6,
    /// Graphviz, with states, letters and voltages.
    Dot,
    /// GraphML, likewise.
    Graphml,
    /// TSPLIB's Hamiltonian cycle problem: simple graphs, numbered from 1.
    Hcp,
    /// Two vertices to a line, numbered from 0; tail then head if directed.
    Edges,
}

impl Format {
    /// The names that [`FromStr`] reads.
    pub const NAMES: &[&str] = &["sparse6", "graph6", "dot", "graphml", "hcp", "edges"];
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let formats = [Self::Sparse6, Self::Graph6, Self::Dot, Self::Graphml, Self::Hcp, Self::Edges];
        let found =
            Self::NAMES.iter().zip(formats).find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found
            .map(|(_, format)| format)
            .ok_or_else(|| Error::Invalid(format!("the formats are {}", Self::NAMES.join(", "))))
    }
}

/// An edge, with the letter that leads from `from` to `to`.
#[derive(Clone, Copy)]
struct Arc {
    from: u32,
    to: u32,
    letter: Letter,
}

/// The edges that leave `vertex` or, if undirected, join it to itself or to a lesser vertex.
fn arcs_at(quotient: &Quotient, vertex: u32) -> impl Iterator<Item = Arc> {
    let space = quotient.space();
    space.moves().iter().filter_map(move |&letter| {
        let arc = Arc { from: vertex, to: quotient.next(vertex, letter)?, letter };
        match space.move_back(letter) {
            None => Some(arc),
            Some(_) if arc.to > vertex => None,
            // An edge is named by the earlier of its two letters.
            Some(back) if back < letter => {
                (arc.to < vertex).then_some(Arc { from: arc.to, to: vertex, letter: back })
            }
            Some(_) => Some(arc),
        }
    })
}

/// What `format` cannot hold of this graph.
fn lost(quotient: &Quotient, format: Format) -> Option<&'static str> {
    if matches!(format, Format::Dot | Format::Graphml | Format::Edges) {
        return None;
    }
    if quotient.space().is_directed() {
        return Some("directions. Use dot, graphml or edges");
    }
    let (mut loops, mut parallels) = (false, false);
    for vertex in (0..quotient.vertices() as u32).filter(|_| format != Format::Sparse6) {
        let lesser = lesser_ends(quotient, vertex);
        loops |= lesser.contains(&vertex);
        parallels |= lesser.windows(2).any(|pair| pair[0] == pair[1] && pair[0] != vertex);
    }
    match (loops, parallels) {
        (true, true) => Some("loops and parallel edges. Use sparse6, dot, graphml or edges"),
        (true, false) => Some("loops. Use sparse6, dot, graphml or edges"),
        (false, true) => Some("parallel edges. Use sparse6, dot, graphml or edges"),
        (false, false) => None,
    }
}

fn lesser_ends(quotient: &Quotient, vertex: u32) -> Vec<u32> {
    let mut ends: Vec<u32> = arcs_at(quotient, vertex).map(|arc| arc.from.min(arc.to)).collect();
    ends.sort_unstable();
    ends
}

/// Writes `quotient` to `out` piece by piece; for the state graph, divide by the trivial group. A half-edge
/// is written as a loop. A format that cannot hold the graph is refused before anything is written, and a
/// failure of `out` is [`Error::Stopped`].
///
/// ```
/// use hamlift::{Control, Format, GroupOptions, Quotient, Space, Subgroup, export};
///
/// let (space, control) = (Space::cayley(&"(1,2,3)".parse()?, GroupOptions::default())?, &mut Control::new());
/// let triangle = Quotient::new(&space, &Subgroup::generated(&space, vec![]), control)?;
/// let mut text = String::new();
/// export(&triangle, Format::Graph6, &mut text, control)?;
/// assert_eq!(text, "Bw\n");
/// # Ok::<(), hamlift::Error>(())
/// ```
pub fn export(quotient: &Quotient, format: Format, out: &mut dyn Write, control: &mut Control) -> Result<()> {
    if let Some(what) = lost(quotient, format) {
        return Err(Error::Invalid(format!(
            "{} cannot hold this graph's {what}",
            Format::NAMES[format as usize]
        )));
    }
    // Labels hold only letters, digits, underscores, primes and brackets, so none needs escaping.
    let (space, vertices) = (quotient.space(), quotient.vertices() as u32);
    let (title, subgroup) = (space.title(), quotient.subgroup().describe(space));
    let label = |vertex| space.describe(&quotient.representative(vertex));
    let letter = |arc: Arc| space.alphabet().name(arc.letter);
    let voltage = |arc: Arc| {
        let voltage =
            quotient.voltage(arc.from, arc.letter).filter(|_| !quotient.subgroup().generators().is_empty());
        voltage.map(|voltage| space.describe_symmetry(&voltage))
    };
    let mut out = Sink { out, control, vertices };
    match format {
        Format::Sparse6 => nauty::sparse6(quotient, &mut out),
        Format::Graph6 => nauty::graph6(quotient, &mut out),
        Format::Edges => out.arcs(quotient, &|arc| format!("{} {}\n", arc.from, arc.to)),
        Format::Hcp => {
            out.text(&format!(
                "NAME : hamlift\nCOMMENT : {title}, K = {subgroup}\nTYPE : HCP\nDIMENSION : {vertices}\n"
            ))?;
            out.text("EDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n")?;
            out.arcs(quotient, &|arc| format!("{} {}\n", arc.from + 1, arc.to + 1))?;
            out.text("-1\nEOF\n")
        }
        Format::Dot => {
            let (kind, joint) = if space.is_directed() { ("digraph", "->") } else { ("graph", "--") };
            out.text(&format!("{kind} hamlift {{\n  comment=\"{title}, K = {subgroup}\";\n"))?;
            out.each(&mut |vertex| format!("  {vertex} [label=\"{}\"];\n", label(vertex)))?;
            out.arcs(quotient, &|arc| {
                let voltage =
                    voltage(arc).map_or(String::new(), |voltage| format!(", voltage=\"{voltage}\""));
                format!("  {} {joint} {} [label=\"{}\"{voltage}];\n", arc.from, arc.to, letter(arc))
            })?;
            out.text("}\n")
        }
        Format::Graphml => {
            out.text("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n")?;
            for (key, owner) in [("label", "node"), ("letter", "edge"), ("voltage", "edge")] {
                out.text(&format!(
                    "  <key id=\"{key}\" for=\"{owner}\" attr.name=\"{key}\" attr.type=\"string\"/>\n"
                ))?;
            }
            let kind = if space.is_directed() { "directed" } else { "undirected" };
            out.text(&format!(
                "  <graph id=\"hamlift\" edgedefault=\"{kind}\">\n    <desc>{title}, K = {subgroup}</desc>\n"
            ))?;
            out.each(&mut |vertex| {
                format!("    <node id=\"n{vertex}\"><data key=\"label\">{}</data></node>\n", label(vertex))
            })?;
            out.arcs(quotient, &|arc| {
                let voltage = voltage(arc).map_or(String::new(), |voltage| format!("<data key=\"voltage\">{voltage}</data>"));
                let (from, to, letter) = (arc.from, arc.to, letter(arc));
                format!("    <edge source=\"n{from}\" target=\"n{to}\"><data key=\"letter\">{letter}</data>{voltage}</edge>\n")
            })?;
            out.text("  </graph>\n</graphml>\n")
        }
    }
}

/// The output, with progress.
struct Sink<'a, 'c> {
    out: &'a mut dyn Write,
    control: &'a mut Control<'c>,
    vertices: u32,
}

impl Sink<'_, '_> {
    fn text(&mut self, text: &str) -> Result<()> {
        self.out.write_str(text).map_err(|_| Error::Stopped)
    }

    fn each(&mut self, write: &mut dyn FnMut(u32) -> String) -> Result<()> {
        (0..self.vertices).try_for_each(|vertex| {
            self.control.tick("writing the graph", vertex.into(), self.vertices.into())?;
            self.text(&write(vertex))
        })
    }

    fn arcs(&mut self, quotient: &Quotient, write: &dyn Fn(Arc) -> String) -> Result<()> {
        self.each(&mut |vertex| arcs_at(quotient, vertex).map(write).collect())
    }
}
