//! NetworkX's node-link JSON, its `adjacency_data`, and bare lists of links. Lists of lists are `rows`.

use hamlift_base::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{
    Options,
    nodes::Nodes,
    text::{Text, bracketed},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str =
    r#"Node-link JSON is written {"nodes": [{"id": 0}, {"id": 1}], "edges": [{"source": 0, "target": 1}]}."#;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with nodes and edges")]
struct NodeLink<'a> {
    directed: Option<bool>,
    #[serde(borrow, alias = "vertices")]
    nodes: Option<Vec<&'a RawValue>>,
    #[serde(borrow, alias = "links")]
    edges: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    arcs: Option<Vec<&'a RawValue>>,
    /// For each node in turn, its neighbours.
    #[serde(borrow)]
    adjacency: Option<Vec<Vec<&'a RawValue>>>,
}

#[derive(Deserialize)]
struct Node<'a> {
    #[serde(borrow)]
    id: &'a RawValue,
}

/// An object, or a list of the two ends and perhaps a weight.
#[derive(Deserialize)]
#[serde(expecting = "an edge")]
struct Link<'a> {
    #[serde(borrow, alias = "from")]
    source: &'a RawValue,
    #[serde(borrow, alias = "to")]
    target: &'a RawValue,
    #[serde(borrow, default)]
    weight: Option<&'a RawValue>,
}

/// A list of objects, or an object with one of our keys. Any other object may give each vertex its neighbours.
pub(super) fn begins(mut text: Text) -> bool {
    if text.token("[") {
        return text.token("{")
            && text.token("\"")
            && text.take_while(|c| c != '"').len() < 100
            && text.eat("\"")
            && text.token(":");
    }
    let is_ours =
        |key| matches!(key, "directed" | "multigraph" | "nodes" | "vertices" | "edges" | "links" | "arcs");
    let mut mark = "{";
    for _ in 0..10 {
        if !(text.token(mark) && text.token("\"")) {
            break;
        }
        if is_ours(text.take_while(|c| c != '"')) {
            return true;
        }
        _ = text.eat("\"") && text.token(":");
        text.skip_gaps();
        text.take(bracketed(text.rest).unwrap_or(0));
        text.take_while(|c| c != ',' && c != '}');
        mark = ",";
    }
    false
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    text.skip_gaps();
    let reader = Reader { text: *text, nodes: Nodes::new(*text, options) };
    let (document, length) = if text.rest.starts_with('[') {
        let (edges, length) = reader.first_value(text.rest)?;
        (NodeLink { edges: Some(edges), ..NodeLink::default() }, length)
    } else {
        reader.first_value(text.rest)?
    };
    text.take(length);
    reader.graph(document, options)
}

struct Reader<'a> {
    text: Text<'a>,
    nodes: Nodes<'a>,
}

impl<'a> Reader<'a> {
    fn graph(mut self, document: NodeLink<'a>, options: Options) -> Result<Graph> {
        let directed = document.directed.unwrap_or(options.directed || document.arcs.is_some());
        let mut declared = Vec::new();
        for node in document.nodes.iter().flatten() {
            let id = self.id_of(node)?;
            declared.push(self.nodes.declare(&self.label(id)?, id.get())?);
        }
        let end = if document.nodes.is_some() { Nodes::mention } else { Nodes::imply };
        match (document.edges, document.arcs, document.adjacency) {
            (Some(links), None, None) | (None, Some(links), None) => {
                for link in links {
                    let (Link { source, target, weight }, _) = self.first_value(link.get())?;
                    let [tail, head] = [self.label(source)?, self.label(target)?];
                    let edge = [
                        end(&mut self.nodes, &tail, source.get())?,
                        end(&mut self.nodes, &head, target.get())?,
                    ];
                    self.nodes.join(edge)?;
                    if weight.is_some() {
                        self.nodes.leave_out_weights();
                    }
                }
                self.nodes.finish(InputFormat::Json, directed)
            }
            (None, None, Some(lists)) if lists.len() == declared.len() => {
                self.by_lists(&declared, &lists, directed)
            }
            _ => Err(self.text.fault_here("this JSON does not have one list of edges", HINT)),
        }
    }

    fn by_lists(mut self, vertices: &[u32], lists: &[Vec<&'a RawValue>], directed: bool) -> Result<Graph> {
        for (&vertex, list) in vertices.iter().zip(lists) {
            for node in list {
                let id = self.id_of(node)?;
                let neighbour = self.nodes.mention(&self.label(id)?, id.get())?;
                self.nodes.join([vertex, neighbour])?;
            }
        }
        let graph = self.nodes.finish(InputFormat::Json, directed)?;
        match graph.unreturned().first() {
            _ if directed => Ok(graph),
            Some(&arc) => Err(self.text.fault_here(graph.disagreement(arc), super::lists::OR_DIRECTED)),
            None => Ok(graph.halved()),
        }
    }

    /// A node is an object with an id, or its id alone.
    fn id_of(&self, node: &'a RawValue) -> Result<&'a RawValue> {
        if node.get().starts_with('{') { Ok(self.first_value::<Node>(node.get())?.0.id) } else { Ok(node) }
    }

    /// A string without its quotes, and anything else as written. NetworkX writes a tuple as a list.
    fn label(&self, id: &'a RawValue) -> Result<String> {
        fn on_one_line(value: &Value) -> String {
            match value {
                Value::Array(items) => {
                    format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", "))
                }
                _ => value.to_string(),
            }
        }
        match id.get().as_bytes()[0] {
            b'"' => Ok(self.first_value(id.get())?.0),
            b'[' => Ok(on_one_line(&self.first_value(id.get())?.0)),
            b'{' | b'n' => Err(self.text.fault(id.get(), "this cannot be the id of a node", HINT)),
            _ => Ok(id.get().into()),
        }
    }

    /// The value with which `part`, a slice of the text, begins; and its length.
    fn first_value<T: Deserialize<'a>>(&self, part: &'a str) -> Result<(T, usize)> {
        let mut values = serde_json::Deserializer::from_str(part).into_iter();
        let value = values.next().ok_or_else(|| self.text.expected("JSON", HINT))?;
        Ok((value.map_err(|error| self.fault(part, &error))?, values.byte_offset()))
    }

    fn fault(&self, part: &str, error: &serde_json::Error) -> Error {
        let before: usize =
            part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = (0..=before + error.column().saturating_sub(1))
            .rfind(|&at| part.is_char_boundary(at))
            .unwrap_or(0);
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        self.text.fault(&part[at..at], format!("this is not node-link JSON: {message:.200}"), HINT)
    }
}
