//! The formats that are read, and the account of how a graph was read.

use std::{fmt, str::FromStr};

use hamlift_base::{
    Error, Result,
    text::{counted, grouped},
};
use serde::{Deserialize, Serialize};

/// Defines [`InputFormat`] from a row for each: its variant, name, title and file extensions.
macro_rules! input_formats {
    ($($variant:ident $name:literal $title:literal [$($extension:literal),*],)*) => {
        /// A format in which graphs are read.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum InputFormat {
            $(#[doc = $title] $variant,)*
        }

        impl InputFormat {
            /// The names that [`FromStr`] reads.
            pub const NAMES: &[&str] = &[$($name),*];

            fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn of_extension(extension: &str) -> Option<Self> {
                match extension {
                    $($($extension => Some(Self::$variant),)*)*
                    _ => Self::named(extension).filter(|&format| format != Self::Name),
                }
            }

            /// What a sentence calls it.
            pub(super) fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                }
            }
        }
    };
}

input_formats! {
    Graph6 "graph6" "graph6" ["g6"],
    Sparse6 "sparse6" "sparse6" ["s6"],
    Digraph6 "digraph6" "digraph6" ["d6"],
    Edges "edges" "a list of edges" ["edgelist", "el", "ncol"],
    Csv "csv" "CSV" ["tsv"],
    Adjlist "adjlist" "an adjlist" [],
    Neighbours "neighbours" "lists of neighbours" [],
    Matrix "matrix" "an adjacency matrix" [],
    Hcp "hcp" "TSPLIB's HCP" [],
    Dimacs "dimacs" "DIMACS" ["col", "clq"],
    Metis "metis" "METIS" ["graph"],
    Mtx "mtx" "Matrix Market" [],
    Dot "dot" "DOT" ["gv"],
    Gml "gml" "GML" [],
    Graphml "graphml" "GraphML" [],
    Json "json" "JSON" [],
    Gap "gap" "a GAP record" [],
    Plantri "plantri" "plantri's ASCII" [],
    PlanarCode "planar-code" "planar_code" ["pc", "plc", "planar_code"],
    Lcf "lcf" "an LCF code" [],
    Name "name" "a name" [],
}

impl InputFormat {
    /// The format that a file's extension stands for, if any.
    pub(super) fn of_file(name: &str) -> Option<Self> {
        Self::of_extension(&name.rsplit_once('.')?.1.to_ascii_lowercase())
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(&name.trim().to_ascii_lowercase())
            .ok_or_else(|| Error::Invalid(format!("the input formats are {}", Self::NAMES.join(", "))))
    }
}

/// How a graph was read, so that a misreading shows. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphReading {
    /// The format. A graph that a program built counts as `edges`.
    pub format: InputFormat,
    /// The number of vertices.
    pub vertices: usize,
    /// The number of edges or arcs, with loops and parallel ones.
    pub edges: usize,
    /// Whether they are arcs.
    pub directed: bool,
}

impl fmt::Display for GraphReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.vertices == 1 { "vertex" } else { "vertices" };
        let edges = counted(self.edges as u64, if self.directed { "arc" } else { "edge" });
        write!(f, "Read as {}: {} {noun} and {edges}.", self.format.title(), grouped(self.vertices))
    }
}
