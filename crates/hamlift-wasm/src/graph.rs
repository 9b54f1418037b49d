//! Any graph, given as text: its cycles, its compression and its figures.

use hamlift::{
    Compression, Control, Count, Error, Format, Graph, GraphAnswer, GraphName, GraphReading, GraphReport,
    Graphs, InputFormat, Label, export_graph,
    request::{Input, OnGraph, Request},
};
use hamlift_scene::{DrawOptions, Figure, FigureFormat};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Bytes, Text},
    bridge::{OnProgress, Result, replied, settled, typed},
    method::{capped, check_size},
    options::{self, Options},
};

/// The request about a graph, and the hold on the work to come.
fn start(
    graph: &Text,
    options: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<(Request, Control<'static>)> {
    let (mut request, control) = options::start(options, on_progress)?;
    request.graph = Some(Input::Text(graph.read("graph")?));
    Ok((request, control))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Label[] | string")]
    pub type Vertices;
}

impl Vertices {
    /// Counted from 0.
    fn read(&self, on: &OnGraph) -> Result<Vec<usize>> {
        if self.is_string() {
            return Ok(on.walk(&self.unchecked_ref::<Text>().read("cycle")?)?);
        }
        if !self.is_array() {
            return Err(arguments::mismatch("cycle", "an array of vertices, or a string", self));
        }
        let labels: Vec<Label> = arguments::value(JsValue::clone(self), "cycle")?;
        Ok(on.walk_of(&labels)?)
    }
}

/// The graphs that have names, and then one member of each family.
#[wasm_bindgen(js_name = graphNames)]
pub fn graph_names() -> Result<Vec<Ts<GraphName>>> {
    GraphName::famous().chain(GraphName::families()).map(|name| typed(&name)).collect()
}

/// The formats that the option `inputFormat` names.
#[wasm_bindgen(js_name = inputFormats)]
pub fn input_formats() -> Vec<String> {
    InputFormat::NAMES.iter().map(|&name| name.into()).collect()
}

/// The number of graphs in a text. It throws if there is none, or if the only one is faulty.
#[wasm_bindgen(js_name = countGraphs)]
pub fn count_graphs(text: &Text, options: Option<Options>) -> Result<usize> {
    let (mut request, text) = (options::read(options)?, text.read("text")?);
    let count = request.graphs(text.as_bytes(), Graph::MAX_VERTICES)?.count();
    if count <= 1 {
        (request.graph, request.index) = (Some(Input::Text(text)), None);
        request.on_graph(Graph::MAX_VERTICES)?;
    }
    Ok(count)
}

/// A file of graphs, as the arguments of the other functions.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphFile {
    /// Its text. The graphs of a binary file are written as sparse6.
    text: String,
    /// The option that reads it as its name says, where the text alone would be read otherwise.
    input_format: Option<InputFormat>,
}

/// Reads the bytes of a file of graphs. The extension of its name may settle the format.
#[wasm_bindgen(js_name = readGraphFile)]
pub fn read_graph_file(bytes: &Bytes, name: &Text) -> Result<Ts<GraphFile>> {
    let (bytes, name) = (bytes.read("bytes")?, name.read("name")?);
    let graphs = |name: &str| Graphs::new(&bytes[..]).file_name(name);
    let first = |name: &str| graphs(name).next().transpose().map(|graph| Some(graph?.input().format));
    let plain = first("").ok().flatten();
    let named = match first(&name) {
        // Without its name the file would be read as another graph than it says it is.
        Err(error) if plain.is_some() => return Err(error.into()),
        named => named.ok().flatten(),
    };
    if named == Some(InputFormat::PlanarCode) {
        let write = |text: &mut dyn std::fmt::Write| {
            graphs(&name)
                .try_for_each(|graph| export_graph(&graph?, Format::Sparse6, text, &mut Control::new()))
        };
        return typed(&GraphFile { text: capped(write)?, input_format: None });
    }
    let input_format = named.filter(|_| named != plain);
    typed(&GraphFile { text: hamlift::decode_text(bytes)?, input_format })
}

/// How a graph was read.
#[derive(Serialize, Tsify)]
pub struct GraphInfo {
    /// The format and the counts.
    input: GraphReading,
    /// The same in a sentence, and then what the reader assumed or left out.
    sentences: Vec<String>,
    /// Whether `compression` takes it.
    compressible: bool,
}

/// Reads a graph, and says how.
#[wasm_bindgen(js_name = describeGraph)]
pub fn describe_graph(graph: &Text, options: Option<Options>) -> Result<Ts<GraphInfo>> {
    let (request, _) = start(graph, options, None)?;
    let graph = request.on_graph(Graph::MAX_VERTICES)?.graph;
    let is_plain = !graph.is_directed() && graph.fixed_edges().len() == 0;
    typed(&GraphInfo {
        input: graph.input(),
        sentences: [graph.input().to_string()].into_iter().chain(graph.notes().to_vec()).collect(),
        compressible: is_plain && graph.vertices() <= Compression::MAX_VERTICES,
    })
}

/// Finds a Hamiltonian cycle, or with `path` a path; or proves that there is none; or gives up.
#[wasm_bindgen(js_name = findInGraph)]
pub fn find_in_graph(
    graph: &Text,
    options: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<GraphAnswer>> {
    let (request, control) = &mut start(graph, options, on_progress)?;
    replied(request.on_graph(Graph::MAX_VERTICES)?.find(control)?)
}

/// Finds the most symmetric Hamiltonian cycle, and rules out any with more symmetry. Stopped, it gives bounds.
#[wasm_bindgen]
pub fn compression(
    graph: &Text,
    options: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<Compression>> {
    let (request, control) = &mut start(graph, options, on_progress)?;
    replied(request.on_graph(Compression::MAX_VERTICES)?.compression(control)?)
}

/// Says what a list of vertices traces.
#[wasm_bindgen(js_name = checkGraph)]
pub fn check_graph(graph: &Text, cycle: &Vertices, options: Option<Options>) -> Result<Ts<GraphReport>> {
    let (request, control) = &mut start(graph, options, None)?;
    let on = request.on_graph(Graph::MAX_VERTICES)?;
    replied(on.check(&cycle.read(&on)?, control)?)
}

/// The graph as the text of a file in another format.
#[wasm_bindgen(js_name = convertGraph)]
pub fn convert_graph(
    graph: &Text,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &Text,
    options: Option<Options>,
) -> Result<String> {
    let (request, control) = &mut start(graph, options, None)?;
    let graph = request.on_graph(Graph::MAX_VERTICES)?.graph;
    let format = format.read("format")?.parse()?;
    check_size(format, &Count::of(graph.vertices()))?;
    capped(|text| export_graph(&graph, format, text, control))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Label[] | string | Witness")]
    pub type Evidence;
}

/// The `witness` of an answer that there is no cycle.
#[derive(Deserialize)]
#[serde(expecting = "an array of vertices, a string, or the witness of an answer")]
struct Witness {
    vertices: Vec<Label>,
    cycle: Option<Vec<Label>>,
}

fn figure(graph: &Text, evidence: Option<Evidence>, options: Option<Options>) -> Result<Figure> {
    let (request, control) = &mut start(graph, options, None)?;
    let on = request.on_graph(Compression::MAX_VERTICES)?;
    let Request { labels, quotient, .. } = *request;
    if let Some(cycle) = evidence.as_ref().filter(|given| given.is_array() || !given.is_object()) {
        let cycle = cycle.unchecked_ref::<Vertices>().read(&on)?;
        return Ok(Figure::of_cycle(&on.graph, &cycle, DrawOptions { labels, quotient }, control)?);
    }
    if quotient {
        return Err(Error::Invalid("a quotient needs a cycle".into()).into());
    }
    let figure = Figure::of_graph(&on.graph, labels, control)?;
    let Some(witness) = evidence else { return Ok(figure) };
    let Witness { vertices, cycle } = arguments::value(witness, "cycle")?;
    Ok(figure.marking(&on.walk_of(&vertices)?, &on.walk_of(&cycle.unwrap_or_default())?))
}

/// The marks of the figure that `drawGraph` writes, for the page.
#[wasm_bindgen(js_name = graphFigure)]
pub fn graph_figure(graph: &Text, cycle: Option<Evidence>, options: Option<Options>) -> Result<Ts<Figure>> {
    typed(&figure(graph, cycle, options)?.fitted())
}

/// A Hamiltonian cycle as a ring with its chords, as the text of a file. Without one it is a small graph alone, on
/// which the `witness` of a "none" is marked.
#[wasm_bindgen(js_name = drawGraph)]
pub fn draw_graph(
    graph: &Text,
    #[wasm_bindgen(unchecked_param_type = "FigureFormat")] format: &Text,
    cycle: Option<Evidence>,
    options: Option<Options>,
) -> Result<String> {
    let format: FigureFormat = arguments::value(format.read("format")?, "format")?;
    settled(figure(graph, cycle, options)?.write(format))
}
