//! The ASCII code of Brinkmann and McKay's plantri: `4 bcd,adc,abd,acb`, a list of neighbours for each vertex.

use hamlift_base::Result;

use super::{
    Options,
    text::{Text, exactly, whole_number},
};
use crate::graph::{Graph, InputFormat, label::Labels};

const HINT: &str = "plantri writes the number of vertices and then their lists, as in “4 bcd,adc,abd,acb”.";

pub(super) fn has_form(line: &str) -> bool {
    let is_code = |lists: &str| lists.matches(',').count() > 1 && lists.chars().all(|c| c == ',' || c >= 'a');
    line.starts_with(|c: char| c.is_ascii_digit())
        && exactly(line).is_some_and(|[count, lists]| whole_number(count).is_some() && is_code(lists))
}

/// The graph of the line that is the rest of `text`.
pub(super) fn read(text: Text, options: Options) -> Result<Graph> {
    let fault = |message: String| text.fault(text.rest, message, HINT);
    let [count, lists] =
        exactly(text.rest).ok_or_else(|| fault("this is not plantri's ASCII code".into()))?;
    let mut graph = Graph::empty(text.whole_number(count)?, options.limit)?;
    let listed = lists.split(',').count();
    if listed != graph.vertices {
        return Err(fault(format!("plantri's code declares {count} vertices, and has lists for {listed}")));
    }
    // Past z, the letters go on through the characters that follow it.
    let letters: Vec<char> = ('a'..='\u{ff}').take(listed).collect();
    if letters.len() < listed {
        return Err(fault(format!("plantri's code has no letters for {count} vertices")));
    }
    for (vertex, list) in lists.split(',').enumerate() {
        for letter in list.chars() {
            let neighbour = letters.binary_search(&letter);
            graph.join(
                vertex,
                neighbour.map_err(|_| fault(format!("“{letter}” is not among {count} vertices")))?,
            )?;
        }
    }
    graph.labels = Labels::of_names(letters.iter().map(char::to_string).collect());
    match graph.unreturned().first() {
        Some(&arc) => Err(fault(format!("in plantri's code, {}", graph.disagreement(arc)))),
        None => Ok(graph.halved().read_as(InputFormat::Plantri)),
    }
}
