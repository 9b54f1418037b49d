//! Any graph, given as text: its cycles, its compression and its figures.

use hamlift::{
    Compression, Control, Count, Error, Graph, GraphAnswer, GraphCertificate, GraphName, GraphReport, Graphs,
    Label,
};
use hamlift_scene::{DrawOptions, Figure, FigureFormat};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Text},
    bridge::{self, OnProgress, Result, invalid, settled, typed},
    method::{capped, check_size},
};

/// How to work on a graph. A function ignores the options that it has no use for.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct GraphOptions {
    /// Which graph of a text that holds several, from 0. Without it, the text must hold one.
    #[tsify(optional)]
    index: Option<usize>,
    /// `findInGraph` gives a path.
    #[tsify(optional)]
    path: Option<bool>,
    /// One seed gives one answer, here and on the command line.
    #[tsify(optional)]
    seed: Option<u64>,
    /// The result has a `certificate`: the text of a file for `hamlift verify`.
    #[tsify(optional)]
    certificate: Option<bool>,
    /// A figure names its vertices.
    #[tsify(optional)]
    labels: Option<bool>,
    /// A figure shows the quotient that its cycle lifts from.
    #[tsify(optional)]
    quotient: Option<bool>,
    /// In seconds. With one, a search goes on until then.
    #[tsify(optional)]
    time_limit: Option<f64>,
    /// In megabytes.
    #[tsify(optional)]
    memory_limit: Option<u32>,
}

impl GraphOptions {
    /// The options, and the graph that they choose from `text`, unless it has more than `limit` vertices.
    fn read(given: Option<Ts<Self>>, text: &Text, limit: usize) -> Result<(Self, Graph)> {
        let options: Self = arguments::options(given, &[])?;
        let text = text.read("graph")?;
        let mut graphs = Graphs::new(text.as_bytes()).max_vertices(limit);
        let graph = match options.index {
            None => graphs.only()?,
            Some(index) => {
                graphs.nth(index).ok_or_else(|| invalid("the text does not hold so many graphs"))??
            }
        };
        Ok((options, graph))
    }

    fn search(&self) -> hamlift::GraphOptions {
        let options = hamlift::GraphOptions::default().persist(self.time_limit.is_some());
        options.path(self.path.unwrap_or_default()).seed(self.seed.unwrap_or_default())
    }

    fn control(&self, on_progress: Option<OnProgress>) -> Control<'static> {
        bridge::control(on_progress, self.time_limit, self.memory_limit)
    }

    fn extras(&self, graph: &Graph, certificate: impl FnOnce() -> Option<GraphCertificate>) -> GraphExtras {
        let certificate = self.certificate.unwrap_or_default().then(certificate).flatten();
        let write = |certificate| serde_json::to_string(&certificate).expect("its keys are strings") + "\n";
        GraphExtras { certificate: certificate.map(write), notes: graph.notes().to_vec() }
    }
}

/// What goes with the result of a search.
#[derive(Serialize, Tsify)]
pub struct GraphExtras {
    /// If it was asked for, and there is something to certify.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    certificate: Option<String>,
    /// What the reader left out of the text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    notes: Vec<String>,
}

/// The result of `compression`.
#[derive(Serialize, Tsify)]
pub struct CompressionResult {
    #[serde(flatten)]
    result: Compression,
    #[serde(flatten)]
    extras: GraphExtras,
}

/// The result of `findInGraph`.
#[derive(Serialize, Tsify)]
pub struct GraphResult {
    #[serde(flatten)]
    answer: GraphAnswer,
    #[serde(flatten)]
    extras: GraphExtras,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Label[] | string")]
    pub type Vertices;
}

impl Vertices {
    /// Counted from 0.
    fn read(&self, graph: &Graph) -> Result<Vec<usize>> {
        if self.is_string() {
            return Ok(graph.read_walk(&self.unchecked_ref::<Text>().read("cycle")?)?);
        }
        if !self.is_array() {
            return Err(arguments::mismatch("cycle", "an array of vertices, or a string", self));
        }
        let labels: Vec<Label> = arguments::value(JsValue::clone(self), "cycle")?;
        let vertex = |label| graph.vertex(label).ok_or_else(|| invalid(format!("“{label}” is not a vertex")));
        labels.iter().map(vertex).collect()
    }
}

/// The graphs that have names, and then one member of each family.
#[wasm_bindgen(js_name = graphNames)]
pub fn graph_names() -> Result<Vec<Ts<GraphName>>> {
    GraphName::famous().chain(GraphName::families()).map(|name| typed(&name)).collect()
}

/// The number of graphs in a text. It throws if there is none, or if the only one is faulty.
#[wasm_bindgen(js_name = countGraphs)]
pub fn count_graphs(text: &Text) -> Result<usize> {
    let text = text.read("text")?;
    match Graphs::new(text.as_bytes()).count() {
        0 | 1 => Ok(text.parse::<Graph>().map(|_| 1)?),
        count => Ok(count),
    }
}

/// Finds a Hamiltonian cycle, or with `path` a path; or proves that there is none; or gives up.
#[wasm_bindgen(js_name = findInGraph)]
pub fn find_in_graph(
    graph: &Text,
    options: Option<Ts<GraphOptions>>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<GraphResult>> {
    let (options, graph) = GraphOptions::read(options, graph, Graph::MAX_VERTICES)?;
    let answer = hamlift::find_in_graph(&graph, options.search(), &mut options.control(on_progress))?;
    typed(&GraphResult { extras: options.extras(&graph, || answer.certificate(&graph)), answer })
}

/// Finds the most symmetric Hamiltonian cycle, and rules out any with more symmetry. Stopped, it gives bounds.
#[wasm_bindgen]
pub fn compression(
    graph: &Text,
    options: Option<Ts<GraphOptions>>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<CompressionResult>> {
    let (options, graph) = GraphOptions::read(options, graph, Compression::MAX_VERTICES)?;
    let result = hamlift::compression(&graph, options.search(), &mut options.control(on_progress))?;
    typed(&CompressionResult { extras: options.extras(&graph, || Some(result.certificate(&graph))), result })
}

/// Says what a list of vertices traces.
#[wasm_bindgen(js_name = checkGraph)]
pub fn check_graph(
    graph: &Text,
    cycle: &Vertices,
    options: Option<Ts<GraphOptions>>,
) -> Result<Ts<GraphReport>> {
    let (options, graph) = GraphOptions::read(options, graph, Graph::MAX_VERTICES)?;
    typed(&hamlift::check_graph(&graph, &cycle.read(&graph)?, &mut options.control(None))?)
}

/// The graph as the text of a file in another format.
#[wasm_bindgen(js_name = convertGraph)]
pub fn convert_graph(
    graph: &Text,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &Text,
    options: Option<Ts<GraphOptions>>,
) -> Result<String> {
    let (options, graph) = GraphOptions::read(options, graph, Graph::MAX_VERTICES)?;
    let format = format.read("format")?.parse()?;
    check_size(format, &Count::of(graph.vertices()))?;
    capped(|text| hamlift::export_graph(&graph, format, text, &mut options.control(None)))
}

fn figure(graph: &Text, cycle: Option<Vertices>, options: Option<Ts<GraphOptions>>) -> Result<Figure> {
    let (options, graph) = GraphOptions::read(options, graph, Compression::MAX_VERTICES)?;
    let [labels, quotient] = [options.labels, options.quotient].map(Option::unwrap_or_default);
    let control = &mut options.control(None);
    Ok(match cycle {
        Some(cycle) => {
            Figure::of_cycle(&graph, &cycle.read(&graph)?, DrawOptions { labels, quotient }, control)
        }
        None if quotient => Err(Error::Invalid("a quotient needs a cycle".into())),
        None => Figure::of_graph(&graph, labels, control),
    }?)
}

/// The marks of the figure that `drawGraph` writes, for the page.
#[wasm_bindgen(js_name = graphFigure)]
pub fn graph_figure(
    graph: &Text,
    cycle: Option<Vertices>,
    options: Option<Ts<GraphOptions>>,
) -> Result<Ts<Figure>> {
    typed(&figure(graph, cycle, options)?.fitted())
}

/// A Hamiltonian cycle as a ring with its chords, or without one a small graph alone, as the text of a file.
#[wasm_bindgen(js_name = drawGraph)]
pub fn draw_graph(
    graph: &Text,
    #[wasm_bindgen(unchecked_param_type = "FigureFormat")] format: &Text,
    cycle: Option<Vertices>,
    options: Option<Ts<GraphOptions>>,
) -> Result<String> {
    let format: FigureFormat = arguments::value(format.read("format")?, "format")?;
    settled(figure(graph, cycle, options)?.write(format))
}
