//! Figures for print: a cycle as a ring with its chords, or a word on its quotient, as SVG or TikZ.

mod ring;
mod shape;
mod spread;
mod svg;
mod tikz;
mod voltage;
mod word;

use hamlift::{Control, Error, Graph, Result, Verdict, check_graph};
use serde::{Deserialize, Serialize};

use self::ring::Ring;
pub use self::shape::{Anchor, Caption, Dot, Ink, Shape};
pub(crate) use self::spread::spread;

/// Past this many edges a figure is a blot, and more than TeX can hold.
const MOST_EDGES: usize = 60_000;

/// A file format for figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum FigureFormat {
    /// A whole SVG file.
    Svg,
    /// One `tikzpicture`, which needs no library.
    Tikz,
}

/// What a figure shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct DrawOptions {
    /// The names of the vertices.
    pub labels: bool,
    /// The quotient in place of the ring.
    pub quotient: bool,
}

/// A picture as marks, from the bottom up. The page draws these same marks in its own colours.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figure {
    /// What it shows, in words.
    pub title: String,
    /// Lines and areas.
    pub shapes: Vec<Shape>,
    /// The vertices; on a ring, in the order of the cycle.
    pub dots: Vec<Dot>,
    /// Text.
    pub captions: Vec<Caption>,
}

impl Figure {
    /// A Hamiltonian cycle of `graph` as a ring, or its quotient by the turns that map the graph onto itself.
    pub fn of_cycle(
        graph: &Graph,
        cycle: &[usize],
        options: DrawOptions,
        control: &mut Control,
    ) -> Result<Self> {
        let label = |vertex| graph.label(vertex).to_string();
        let ring = Ring::new(graph, cycle, options.labels.then_some(&label as _), control)?;
        Ok(if options.quotient { voltage::figure(&ring) } else { ring.figure() })
    }

    /// The text of a file.
    pub fn write(&self, format: FigureFormat) -> String {
        match format {
            FigureFormat::Svg => svg::write(self),
            FigureFormat::Tikz => tikz::write(self),
        }
    }
}

impl Ring {
    fn new(
        graph: &Graph,
        cycle: &[usize],
        label: Option<&dyn Fn(usize) -> String>,
        control: &mut Control,
    ) -> Result<Self> {
        check_edges(graph.edges().len() as u64)?;
        let report = check_graph(graph, cycle, control)?;
        let Some(fold) = report.symmetry.filter(|_| report.verdict == Verdict::HamiltonianCycle) else {
            return Err(Error::Invalid(format!("a ring needs a Hamiltonian cycle. {report}")));
        };
        let directed = graph.is_directed();
        let arcs =
            graph.edges().flat_map(|[a, b]| [[a, b], [b, a]].into_iter().take(if directed { 1 } else { 2 }));
        Ok(Self::from_arcs(&cycle[..graph.vertices()], arcs, fold, directed, label))
    }
}

fn check_edges(edges: u64) -> Result<()> {
    if edges > MOST_EDGES as u64 {
        return Err(Error::Limit("the graph is past the limit of 60,000 edges for a figure".into()));
    }
    Ok(())
}
