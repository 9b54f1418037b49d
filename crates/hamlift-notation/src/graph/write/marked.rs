//! DOT and GraphML, which hold labels, letters and voltages.
//!
//! Readers of an undirected graph may turn an edge round, as NetworkX does. So an edge with a voltage, and in
//! GraphML any with a letter, also has `from`: the end from which those are read.

use hamlift_base::text::escape_xml;

use super::{Sink, source::Marks};
use hamlift_base::Result;

pub(super) fn dot(out: &mut Sink) -> Result<()> {
    let source = out.source;
    let escape = |text: String| text.replace('\\', "\\\\").replace('"', "\\\"");
    let (kind, joint) = if source.is_directed() { ("digraph", "->") } else { ("graph", "--") };
    out.text(&format!("{kind} hamlift {{\n  comment=\"{}\";\n", escape(source.title())))?;
    out.each(&mut |vertex| format!("  {vertex} [label=\"{}\"];\n", escape(source.label(vertex))))?;
    out.arcs(&|arc| {
        let attributes = source.marks(arc).map_or(String::new(), |Marks { letter, voltage }| {
            let is_plain = source.is_directed() || voltage.is_none();
            let from = if is_plain { String::new() } else { format!(", from=\"{}\"", arc.from) };
            let voltage = voltage.map_or(String::new(), |voltage| format!(", voltage=\"{voltage}\""));
            format!(" [label=\"{letter}\"{voltage}{from}]")
        });
        format!("  {} {joint} {}{attributes};\n", arc.from, arc.to)
    })?;
    out.text("}\n")
}

pub(super) fn graphml(out: &mut Sink) -> Result<()> {
    let source = out.source;
    let data = |key: &str, value: &str| format!("<data key=\"{key}\">{}</data>", escape_xml(value));
    out.text("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n")?;
    for (key, owner) in [("label", "node"), ("letter", "edge"), ("voltage", "edge"), ("from", "edge")] {
        out.text(&format!(
            "  <key id=\"{key}\" for=\"{owner}\" attr.name=\"{key}\" attr.type=\"string\"/>\n"
        ))?;
    }
    let kind = if source.is_directed() { "directed" } else { "undirected" };
    let title = escape_xml(&source.title());
    out.text(&format!("  <graph id=\"hamlift\" edgedefault=\"{kind}\">\n    <desc>{title}</desc>\n"))?;
    out.each(&mut |vertex| {
        format!("    <node id=\"n{vertex}\">{}</node>\n", data("label", &source.label(vertex)))
    })?;
    out.arcs(&|arc| {
        let attributes = source.marks(arc).map_or(String::new(), |Marks { letter, voltage }| {
            let voltage = voltage.map_or(String::new(), |voltage| data("voltage", &voltage));
            let from =
                if source.is_directed() { String::new() } else { data("from", &format!("n{}", arc.from)) };
            data("letter", letter) + &voltage + &from
        });
        format!("    <edge source=\"n{}\" target=\"n{}\">{attributes}</edge>\n", arc.from, arc.to)
    })?;
    out.text("  </graph>\n</graphml>\n")
}
