//! What DOT, GML, GraphML and node-link JSON share: nodes with ids, and perhaps with labels to show.

use foldhash::fast::FixedState;
use hamlift_base::Result;
use hashbrown::HashSet;

use super::{
    Options,
    build::Named,
    text::{Text, WHOLE},
};
use crate::graph::{Graph, InputFormat, label::plain_number};

struct Node<'a> {
    /// Where it was first mentioned.
    at: &'a str,
    is_declared: bool,
    label: Option<String>,
}

pub(super) struct Nodes<'a> {
    text: Text<'a>,
    ids: Named,
    nodes: Vec<Node<'a>>,
    has_weights: bool,
}

impl<'a> Nodes<'a> {
    pub(super) fn new(text: Text<'a>, options: Options) -> Self {
        Self { text, ids: Named::new(options), nodes: Vec::new(), has_weights: false }
    }

    /// The node with this id, which must be declared somewhere. `at` is a slice of the text.
    pub(super) fn mention(&mut self, id: &str, at: &'a str) -> Result<u32> {
        let vertex = self.ids.vertex(id)?;
        if vertex as usize == self.nodes.len() {
            self.nodes.push(Node { at, is_declared: false, label: None });
        }
        Ok(vertex)
    }

    /// The node with this id, which no other declaration may have.
    pub(super) fn declare(&mut self, id: &str, at: &'a str) -> Result<u32> {
        let vertex = self.mention(id, at)?;
        if std::mem::replace(&mut self.nodes[vertex as usize].is_declared, true) {
            let message = format!("the node “{id:.40}” is declared twice");
            return Err(self.text.fault(at, message, "Give each node an id of its own."));
        }
        Ok(vertex)
    }

    /// The node with this id, in a format where a mention declares it.
    pub(super) fn imply(&mut self, id: &str, at: &'a str) -> Result<u32> {
        self.mention(id, at).inspect(|&vertex| self.nodes[vertex as usize].is_declared = true)
    }

    pub(super) fn label(&mut self, vertex: u32, label: String) {
        self.nodes[vertex as usize].label = Some(label);
    }

    pub(super) fn join(&mut self, edge: [u32; 2]) -> Result<()> {
        self.ids.graph.push(edge)
    }

    pub(super) fn leave_out_weights(&mut self) {
        self.has_weights = true;
    }

    pub(super) fn finish(mut self, format: InputFormat, directed: bool) -> Result<Graph> {
        if let Some((node, id)) = self.nodes.iter().zip(&self.ids.names).find(|(node, _)| !node.is_declared) {
            return Err(self.text.fault(node.at, format!("no node has the id “{id:.40}”"), WHOLE));
        }
        // GML's ids are numbers by its rules, and so say nothing.
        let is_gml = format == InputFormat::Gml;
        let has_labels = (is_gml || self.ids_are_serial()) && self.labels_differ();
        if has_labels {
            self.ids.names = self.nodes.into_iter().filter_map(|node| node.label).collect();
        }
        let finish = if has_labels && !is_gml { Named::finish_in_order } else { Named::finish };
        let mut graph = Graph { format, directed, ..finish(self.ids, &self.text)? };
        if self.has_weights {
            graph.note_weights();
        }
        Ok(graph)
    }

    /// Whether the ids only count the nodes, as 0, 1, … or n0, n1, … do.
    fn ids_are_serial(&self) -> bool {
        let count = self.nodes.len() as u64;
        let number = |id: &str| plain_number(id.strip_prefix('n').unwrap_or(id));
        self.ids.names.iter().all(|id| number(id).is_some_and(|number| number <= count))
    }

    fn labels_differ(&self) -> bool {
        let mut seen = HashSet::with_hasher(FixedState::default());
        self.nodes.iter().all(|node| node.label.as_ref().is_some_and(|label| seen.insert(label)))
    }
}
