//! GraphML, as in its primer by Brandes, Eiglsperger and Lerner.

use hamlift_base::{Error, Result};
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{
    Options,
    nodes::Nodes,
    text::{Text, WHOLE},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "GraphML has one <graph> in <graphml>, with a <node id> for each vertex and an <edge source target> for each edge.";

/// Any XML is taken up here, so that a refusal can say what it is.
pub(super) fn begins(mut text: Text) -> bool {
    ["<?xml", "<graphml", "<!--", "<!DOCTYPE", "<gexf", "<svg", "<html"].iter().any(|tag| text.token(tag))
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    text.skip_gaps();
    let start = *text;
    let mut reader = Reader::from_str(start.rest);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::new(start, options);
    loop {
        let from = reader.buffer_position() as usize;
        document.at = start.rest.get(from..from).unwrap_or(document.at);
        let event = reader.read_event().map_err(|error| document.malformed(error))?;
        match event {
            Event::Start(tag) => document.open(&tag)?,
            Event::End(_) => {
                document.close();
                if document.open.is_empty() {
                    break;
                }
            }
            Event::Text(content) => document.add_text(&content.xml10_content())?,
            Event::CData(content) => document.add_text(&content.xml10_content())?,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                document.add_text(
                    &quick_xml::escape::unescape(&reference).unwrap_or(reference.as_str().into()),
                )?;
            }
            Event::Eof => return Err(start.fault(document.at, "the text ends before </graphml>", WHOLE)),
            _ => {}
        }
    }
    text.take(reader.buffer_position() as usize);
    document.finish()
}

/// An element that is open.
#[derive(Clone, Copy, PartialEq)]
enum Element {
    Root,
    Graph,
    Node(u32),
    /// The data that label a node.
    Label(u32),
    /// One whose contents do not bear on the graph.
    Other,
}

struct Document<'a> {
    text: Text<'a>,
    /// Where the present event starts.
    at: &'a str,
    open: Vec<Element>,
    nodes: Nodes<'a>,
    /// The id of the key for nodes' labels, or else for their names.
    label_key: Option<String>,
    label: String,
    /// What `edgedefault` says, once <graph> is open.
    directed_by_default: Option<bool>,
    /// What the edges so far are.
    directed: Option<bool>,
}

impl<'a> Document<'a> {
    fn new(text: Text<'a>, options: Options) -> Self {
        let (open, label_key, label, directed_by_default, directed) = Default::default();
        let nodes = Nodes::new(text, options);
        Self { text, at: &text.rest[..0], open, nodes, label_key, label, directed_by_default, directed }
    }

    fn fault(&self, message: impl Into<String>) -> Error {
        self.text.fault(self.at, message, HINT)
    }

    fn malformed(&self, error: impl std::fmt::Display) -> Error {
        self.text.fault(self.at, format!("the XML is faulty: {:.200}", error.to_string()), WHOLE)
    }

    fn attributes<const N: usize>(&self, tag: &BytesStart, names: [&str; N]) -> Result<[Option<String>; N]> {
        let mut values = [const { None }; N];
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|error| self.malformed(error))?;
            if let Some(index) = names.iter().position(|&name| name == attribute.key.0) {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                values[index] = Some(value.map_err(|error| self.malformed(error))?.into());
            }
        }
        Ok(values)
    }

    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        let element = match (self.open.last().copied(), tag.local_name().into_inner()) {
            (None, "graphml") => Element::Root,
            (None, "gexf") => return Err(self.fault("this is GEXF, which is not read")),
            (None, name) => return Err(self.fault(format!("this XML is <{name:.40}>, and not GraphML"))),
            (Some(Element::Root), "key") => self.key(tag)?,
            (Some(Element::Root), "graph") if self.directed_by_default.is_none() => self.graph(tag)?,
            (Some(Element::Graph), "node") => {
                let [Some(id)] = self.attributes(tag, ["id"])? else {
                    return Err(self.fault("this node has no id"));
                };
                Element::Node(self.nodes.declare(&id, self.at)?)
            }
            (Some(Element::Graph), "edge") => self.edge(tag)?,
            (Some(Element::Node(vertex)), "data") if self.label_key.is_some() => {
                let [key] = self.attributes(tag, ["key"])?;
                if key == self.label_key { Element::Label(vertex) } else { Element::Other }
            }
            (_, "graph") => return Err(self.fault("this is a second graph, or one inside another")),
            (_, name @ ("node" | "edge" | "hyperedge" | "locator")) => {
                return Err(self.fault(format!("<{name}> cannot be read here")));
            }
            _ => Element::Other,
        };
        self.open.push(element);
        Ok(())
    }

    fn key(&mut self, tag: &BytesStart) -> Result<Element> {
        let [id, owner, name] = self.attributes(tag, ["id", "for", "attr.name"])?;
        match (owner.as_deref(), name.as_deref()) {
            (Some("node" | "all") | None, Some("label")) => self.label_key = id,
            (Some("node" | "all") | None, Some("name")) if self.label_key.is_none() => self.label_key = id,
            (Some("edge"), Some("weight")) => self.nodes.leave_out_weights(),
            _ => {}
        }
        Ok(Element::Other)
    }

    fn graph(&mut self, tag: &BytesStart) -> Result<Element> {
        let [default] = self.attributes(tag, ["edgedefault"])?;
        self.directed_by_default = match default.as_deref() {
            Some("directed") => Some(true),
            Some("undirected") => Some(false),
            _ => return Err(self.fault("the graph's edgedefault must be “directed” or “undirected”")),
        };
        Ok(Element::Graph)
    }

    fn edge(&mut self, tag: &BytesStart) -> Result<Element> {
        let [Some(source), Some(target), directed] =
            self.attributes(tag, ["source", "target", "directed"])?
        else {
            return Err(self.fault("this edge lacks a source or a target"));
        };
        let directed = match directed.as_deref() {
            None => self.directed_by_default == Some(true),
            Some("true" | "1") => true,
            Some("false" | "0") => false,
            Some(_) => return Err(self.fault("an edge's “directed” must be “true” or “false”")),
        };
        if *self.directed.get_or_insert(directed) != directed {
            return Err(self.text.fault(
                self.at,
                "the graph has both edges and arcs",
                "Write each edge as two arcs.",
            ));
        }
        let edge = [self.nodes.mention(&source, self.at)?, self.nodes.mention(&target, self.at)?];
        self.nodes.join(edge).map(|()| Element::Other)
    }

    fn add_text(&mut self, content: &str) -> Result<()> {
        match self.open.last() {
            Some(Element::Label(_)) => self.label += content,
            Some(Element::Other) => {}
            _ if super::text::trim(content).is_empty() => {}
            _ => return Err(self.fault("this text is in no element that holds text")),
        }
        Ok(())
    }

    fn close(&mut self) {
        if let Some(Element::Label(vertex)) = self.open.pop() {
            self.nodes.label(vertex, std::mem::take(&mut self.label));
        }
    }

    fn finish(self) -> Result<Graph> {
        let directed =
            self.directed.or(self.directed_by_default).ok_or_else(|| self.fault("there is no <graph>"))?;
        self.nodes.finish(InputFormat::Graphml, directed)
    }
}
