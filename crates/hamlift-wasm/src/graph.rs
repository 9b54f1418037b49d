//! Any graph, given as text: its cycles, its compression and its figures.

use hamlift::{
    Compression, Control, Count, Error, Graph, GraphAnswer, GraphName, GraphReport, Graphs, Label,
    request::{Input, OnGraph, Request},
};
use hamlift_scene::{DrawOptions, Figure, FigureFormat};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, Text},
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
    capped(|text| hamlift::export_graph(&graph, format, text, control))
}

fn figure(graph: &Text, cycle: Option<Vertices>, options: Option<Options>) -> Result<Figure> {
    let (request, control) = &mut start(graph, options, None)?;
    let on = request.on_graph(Compression::MAX_VERTICES)?;
    let Request { labels, quotient, .. } = *request;
    Ok(match cycle {
        Some(cycle) => {
            Figure::of_cycle(&on.graph, &cycle.read(&on)?, DrawOptions { labels, quotient }, control)
        }
        None if quotient => Err(Error::Invalid("a quotient needs a cycle".into())),
        None => Figure::of_graph(&on.graph, labels, control),
    }?)
}

/// The marks of the figure that `drawGraph` writes, for the page.
#[wasm_bindgen(js_name = graphFigure)]
pub fn graph_figure(graph: &Text, cycle: Option<Vertices>, options: Option<Options>) -> Result<Ts<Figure>> {
    typed(&figure(graph, cycle, options)?.fitted())
}

/// A Hamiltonian cycle as a ring with its chords, or without one a small graph alone, as the text of a file.
#[wasm_bindgen(js_name = drawGraph)]
pub fn draw_graph(
    graph: &Text,
    #[wasm_bindgen(unchecked_param_type = "FigureFormat")] format: &Text,
    cycle: Option<Vertices>,
    options: Option<Options>,
) -> Result<String> {
    let format: FigureFormat = arguments::value(format.read("format")?, "format")?;
    settled(figure(graph, cycle, options)?.write(format))
}
