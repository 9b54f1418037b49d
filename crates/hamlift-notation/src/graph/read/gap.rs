//! The record that holds a graph in GAP's package GRAPE, as `export` and nauty's `listg -G` write it.

use hamlift_base::Result;

use super::{
    Options,
    build::Named,
    rows,
    text::{Text, WHOLE, bracketed, quoted_string, trim},
};
use crate::graph::{Graph, InputFormat};

const HINT: &str = "GRAPE's record has “order” and “adjacencies”, with a list of neighbours for each vertex.";

/// Reads up to and with `rec(`. Several records stand in a list.
fn opening(text: &mut Text) -> bool {
    text.skip_assignment();
    _ = text.token("[") || text.token(",") || text.token("return");
    text.token("rec") && text.token("(")
}

pub(super) fn begins(mut text: Text) -> bool {
    opening(&mut text)
}

pub(super) fn read(text: &mut Text, options: Options) -> Result<Graph> {
    let start = *text;
    if !opening(text) {
        return Err(start.expected("“rec(”", HINT));
    }
    let (mut order, mut adjacencies, mut names) = (None, None, None);
    while !text.token(")") {
        let key = text.identifier();
        if key.is_empty() || !text.token(":=") {
            return Err(text.expected("a field of the record", HINT));
        }
        let value = Some(value(text)?);
        match key {
            "order" => order = value,
            "adjacencies" => adjacencies = value,
            "names" => names = value,
            _ => {}
        }
        text.token(",");
    }
    while text.token("]") || text.token(";") {}

    let (order, adjacencies) =
        order.zip(adjacencies).ok_or_else(|| start.fault_here("this record is no graph", HINT))?;
    let mut graph = rows::lists_from_one(Text { rest: adjacencies, ..start }, options)?;
    if graph.vertices as u64 != text.whole_number(order)? {
        let message =
            format!("the order is {order}, and {} vertices have their neighbours listed", graph.vertices);
        return Err(text.fault(
            order,
            message,
            "Write NewGroupGraph(Group(()), graph), which lists them all.",
        ));
    }
    graph = graph.undirected_if_symmetric().within_limit()?;
    if let Some(named) =
        names.and_then(|names| strings(names, options)).filter(|named| named.names.len() == graph.vertices)
    {
        graph = named.with_graph(graph).finish_in_order(text)?;
    }
    Ok(graph.read_as(InputFormat::Gap))
}

/// Reads a field's value, up to the comma or the bracket after it.
fn value<'a>(text: &mut Text<'a>) -> Result<&'a str> {
    let start = text.rest;
    loop {
        text.take_while(|c| !",)([\"".contains(c));
        let length = match text.rest.chars().next() {
            Some(',' | ')') => return Ok(trim(&start[..start.len() - text.rest.len()])),
            Some('"') => quoted_string(text.rest).map(|(_, length)| length),
            _ => bracketed(text.rest),
        };
        let length = length.ok_or_else(|| text.fault_here("the record is never closed", WHOLE))?;
        text.take(length);
    }
}

/// The vertices that a list of strings names. GRAPE's names may be any objects, and others are left out.
fn strings(list: &str, options: Options) -> Option<Named> {
    let mut text = Text::new(list);
    let mut named = Named::new(options);
    while text.token("[") || text.token(",") {
        text.skip_gaps();
        let (name, length) = quoted_string(text.rest)?;
        text.take(length);
        named.vertex(&name).ok()?;
    }
    Some(named)
}
