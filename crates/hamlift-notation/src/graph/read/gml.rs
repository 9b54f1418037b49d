//! GML, as specified by Himsolt: keys with values, of which a value may be a list of more.

use hamlift_base::Result;

use super::{
    Options,
    nodes::Nodes,
    text::{Text, WHOLE, is_space},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "GML is written “graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]”.";

enum Value<'a> {
    /// A number, or a string without its quotes.
    Scalar(&'a str),
    /// Its `[` has been read.
    List,
}

/// The next key of a list and its value, or `None` once its `]` has been read.
fn pair<'a>(text: &mut Text<'a>) -> Result<Option<(&'a str, Value<'a>)>> {
    if text.token("]") {
        return Ok(None);
    }
    let key = text.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
    if !key.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        text.go_to(key);
        return Err(text.expected("a key of GML or “]”", HINT));
    }
    let value = if text.token("[") {
        Value::List
    } else if text.eat("\"") {
        let string = text.take_while(|c| c != '"');
        if !text.eat("\"") {
            return Err(text.fault(key, "this string is never closed", WHOLE));
        }
        Value::Scalar(string)
    } else {
        let number = text.take_while(|c| !is_space(c) && c != ']' && c != '[');
        if number.parse::<f64>().is_err() {
            text.go_to(number);
            return Err(text.expected("a number, a string or “[”", HINT));
        }
        Value::Scalar(number)
    };
    Ok(Some((key, value)))
}

/// Reads to the end of a list, and gives the values that it has for `keys`.
fn fields<'a, const N: usize>(text: &mut Text<'a>, keys: [&str; N]) -> Result<[Option<&'a str>; N]> {
    let mut values = [None; N];
    let mut depth = 1;
    while depth > 0 {
        match pair(text)? {
            None => depth -= 1,
            Some((key @ ("node" | "edge"), Value::List)) => {
                return Err(text.fault(
                    key,
                    format!("this {key} is inside another list"),
                    "Close that one with “]”.",
                ));
            }
            Some((_, Value::List)) => depth += 1,
            Some((key, Value::Scalar(value))) => {
                if let Some(index) = keys.iter().position(|&wanted| wanted == key).filter(|_| depth == 1)
                    && values[index].replace(value).is_some()
                {
                    return Err(text.fault(key, format!("“{key}” is given twice"), HINT));
                }
            }
        }
    }
    Ok(values)
}

/// Reads up to and with `graph [`, past such keys as `Creator`.
fn opening(text: &mut Text) -> bool {
    for _ in 0..10 {
        match pair(text) {
            Ok(Some(("graph", Value::List))) => return true,
            Ok(Some((_, Value::Scalar(_)))) => {}
            _ => break,
        }
    }
    false
}

pub(super) fn begins(mut text: Text) -> bool {
    opening(&mut text)
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let start = *text;
    if !opening(text) {
        return Err(start.expected("“graph [”", HINT));
    }
    let mut nodes = Nodes::new(start, options);
    let mut directed = false;
    while let Some((key, value)) = pair(text)? {
        match (key, value) {
            ("directed", Value::Scalar(value @ ("0" | "1"))) => directed |= value == "1",
            ("node", Value::List) => {
                let [id, label, name] = fields(text, ["id", "label", "name"])?;
                let id = id.ok_or_else(|| text.fault(key, "this node has no id", HINT))?;
                let vertex = nodes.declare(id, id)?;
                if let Some(label) = label.or(name) {
                    nodes.label(vertex, quick_xml::escape::unescape(label).unwrap_or(label.into()).into());
                }
            }
            ("edge", Value::List) => {
                let [Some(source), Some(target), weight] = fields(text, ["source", "target", "weight"])?
                else {
                    return Err(text.fault(key, "this edge lacks a source or a target", HINT));
                };
                let edge = [nodes.mention(source, source)?, nodes.mention(target, target)?];
                nodes.join(edge)?;
                if weight.is_some() {
                    nodes.leave_out_weights();
                }
            }
            ("directed" | "node" | "edge" | "source" | "target", _) => {
                return Err(text.fault(key, format!("“{key}” cannot have this value here"), HINT));
            }
            (_, Value::List) => _ = fields(text, [])?,
            (_, Value::Scalar(_)) => {}
        }
    }
    nodes.finish(InputFormat::Gml, directed)
}
