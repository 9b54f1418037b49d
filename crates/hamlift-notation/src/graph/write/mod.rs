//! Writes graphs in the formats of the field's tools.

mod gap;
mod marked;
mod nauty;
mod source;

use std::{fmt::Write, str::FromStr};

use hamlift_base::{Control, Count, Error, Result};
use serde::{Deserialize, Serialize};

use self::source::Sorted;
pub use self::source::{Arc, Marks, Source};
use super::Graph;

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
    /// Two vertices to a line, numbered from 0; under `# directed`, tail then head.
    Edges,
    /// DIMACS: simple graphs and digraphs, numbered from 1.
    Dimacs,
    /// nauty's digraph6: digraphs with loops, in n²/6 bytes.
    Digraph6,
    /// A record for GAP's package GRAPE: graphs and digraphs with loops, numbered from 1, with their labels.
    Gap,
}

impl Format {
    /// The names that [`FromStr`] reads.
    pub const NAMES: &[&str] =
        &["sparse6", "graph6", "dot", "graphml", "hcp", "edges", "dimacs", "digraph6", "gap"];

    /// Refuses a graph that is too large for the format. Ask before building one.
    pub fn check_size(self, vertices: &Count) -> Result<()> {
        // Past this, a graph6 file is near a gigabyte.
        if self == Self::Graph6 && *vertices > Count::of(100_000) {
            let limit = "graph6 writes the whole matrix, so it is limited to 100,000 vertices. Use sparse6";
            return Err(Error::Limit(limit.into()));
        }
        if self == Self::Digraph6 && *vertices > Count::of(70_000) {
            let limit = "digraph6 writes the whole matrix, so it is limited to 70,000 vertices. Use edges";
            return Err(Error::Limit(limit.into()));
        }
        Ok(())
    }

    /// Whether graphs written one after another can be told apart again.
    pub fn holds_several(self) -> bool {
        !matches!(self, Self::Graphml | Self::Edges | Self::Gap)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let formats = [
            Self::Sparse6,
            Self::Graph6,
            Self::Dot,
            Self::Graphml,
            Self::Hcp,
            Self::Edges,
            Self::Dimacs,
            Self::Digraph6,
            Self::Gap,
        ];
        let found =
            Self::NAMES.iter().zip(formats).find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found
            .map(|(_, format)| format)
            .ok_or_else(|| Error::Invalid(format!("the formats are {}", Self::NAMES.join(", "))))
    }
}

/// What `format` cannot hold of this graph.
fn lost(source: &dyn Source, format: Format) -> Option<String> {
    match (format, source.is_directed()) {
        (Format::Dot | Format::Graphml | Format::Edges, _) | (Format::Sparse6, false) => return None,
        (Format::Sparse6 | Format::Graph6 | Format::Hcp, true) => {
            return Some("directions. Use digraph6, dot, graphml, edges, dimacs or gap".into());
        }
        (Format::Digraph6, false) => return Some("edges, which have no directions. Use graph6".into()),
        _ => {}
    }
    let (mut loops, mut parallels) = (false, false);
    let holds_loops = matches!(format, Format::Digraph6 | Format::Gap);
    for vertex in 0..source.vertices() {
        let ends = source.other_ends(vertex);
        loops |= !holds_loops && ends.contains(&vertex);
        parallels |= ends.windows(2).any(|pair| pair[0] == pair[1] && (holds_loops || pair[0] != vertex));
    }
    let what = match (loops, parallels) {
        (true, true) => "loops and parallel edges",
        (true, false) => "loops",
        (false, true) => "parallel edges",
        (false, false) => return None,
    };
    Some(format!("{what}. Use {}dot, graphml or edges", if source.is_directed() { "" } else { "sparse6, " }))
}

fn cannot_hold(format: Format, what: &str) -> Error {
    Error::Invalid(format!("{} cannot hold this graph's {what}", Format::NAMES[format as usize]))
}

/// Writes `graph` as `export` writes a quotient. The vertices keep their order and are numbered as the format
/// numbers them; DOT and GraphML keep their labels too.
///
/// ```
/// use hamlift_base::Control;
/// use hamlift_notation::graph::{Format, write::export_graph};
///
/// let mut text = String::new();
/// export_graph(&"1-2, 2-3, 3-1".parse()?, Format::Sparse6, &mut text, &mut Control::new())?;
/// assert_eq!(text, ":BcN\n");
/// # Ok::<(), hamlift_base::Error>(())
/// ```
pub fn export_graph(graph: &Graph, format: Format, out: &mut dyn Write, control: &mut Control) -> Result<()> {
    if format == Format::Edges {
        let mut isolated = vec![true; graph.vertices()];
        graph.edges().flatten().for_each(|end| isolated[end] = false);
        if isolated.contains(&true) || isolated.is_empty() {
            return Err(cannot_hold(format, "isolated vertices. Use any other format"));
        }
    }
    write(&Sorted::new(graph), format, out, control)
}

/// Writes `source` to `out` piece by piece.
pub fn write(source: &dyn Source, format: Format, out: &mut dyn Write, control: &mut Control) -> Result<()> {
    let vertices = source.vertices();
    format.check_size(&u64::from(vertices).into())?;
    if let Some(what) = lost(source, format) {
        return Err(cannot_hold(format, &what));
    }
    let out = &mut Sink { source, out, control };
    match format {
        Format::Sparse6 => nauty::sparse6(out),
        Format::Graph6 => nauty::graph6(out),
        Format::Digraph6 => nauty::digraph6(out),
        Format::Gap => gap::record(out),
        Format::Dot => marked::dot(out),
        Format::Graphml => marked::graphml(out),
        Format::Edges if source.is_directed() => {
            out.text("# directed\n")?;
            out.arcs(&|arc| format!("{} {}\n", arc.from, arc.to))
        }
        // With the lesser end first, two parallel edges cannot pass for one that is listed both ways.
        Format::Edges => out.arcs(&|arc| format!("{} {}\n", arc.from.min(arc.to), arc.from.max(arc.to))),
        Format::Hcp => {
            let title = source.title();
            out.text(&format!("NAME : hamlift\nCOMMENT : {title}\nTYPE : HCP\nDIMENSION : {vertices}\n"))?;
            out.text("EDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n")?;
            out.arcs(&|arc| format!("{} {}\n", arc.from + 1, arc.to + 1))?;
            if !source.fixed_edges().is_empty() {
                out.text("-1\nFIXED_EDGES_SECTION\n")?;
            }
            source.fixed_edges().iter().try_for_each(|[a, b]| out.text(&format!("{} {}\n", a + 1, b + 1)))?;
            out.text("-1\nEOF\n")
        }
        Format::Dimacs => {
            let edges: usize = (0..vertices).map(|vertex| source.arcs_at(vertex).len()).sum();
            let (kind, letter) = if source.is_directed() { ("arc", 'a') } else { ("edge", 'e') };
            out.text(&format!("c {}\np {kind} {vertices} {edges}\n", source.title()))?;
            out.arcs(&|arc| format!("{letter} {} {}\n", arc.from + 1, arc.to + 1))
        }
    }
}

/// A graph on its way to the output, with progress.
struct Sink<'a, 'c> {
    source: &'a dyn Source,
    out: &'a mut dyn Write,
    control: &'a mut Control<'c>,
}

impl Sink<'_, '_> {
    fn text(&mut self, text: &str) -> Result<()> {
        self.out.write_str(text).map_err(|_| Error::Stopped)
    }

    fn each(&mut self, write: &mut dyn FnMut(u32) -> String) -> Result<()> {
        let vertices = self.source.vertices();
        (0..vertices).try_for_each(|vertex| {
            self.control.tick("writing the graph", vertex.into(), vertices.into())?;
            self.text(&write(vertex))
        })
    }

    fn arcs(&mut self, write: &dyn Fn(Arc) -> String) -> Result<()> {
        let source = self.source;
        self.each(&mut |vertex| source.arcs_at(vertex).into_iter().map(write).collect())
    }
}
