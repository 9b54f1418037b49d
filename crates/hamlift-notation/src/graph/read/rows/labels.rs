//! Rows take any word for a label, so the labels are checked for words that were not meant as one.

use hamlift_base::{Result, text::is_cell_error};

use super::Rows;
use crate::graph::{
    Graph,
    label::plain_number,
    read::{
        build::Named,
        text::{is_comment, real_number, whole_number},
    },
};

/// What tables have in place of a missing value.
const MISSING: [&str; 8] = ["NA", "N/A", "NaN", "nan", "null", "NULL", "None", "?"];

pub(super) fn is_number(word: &str) -> bool {
    whole_number(word).is_some() || real_number(word).is_some()
}

pub(super) fn finish(mut named: Named, rows: &Rows) -> Result<Graph> {
    if named.names.iter().all(|name| plain_number(name).is_some()) {
        return named.finish(&rows.text);
    }
    if let Some(numbers) = named.names.iter().map(|name| as_whole_number(name)).collect::<Option<Vec<_>>>() {
        named = respelt(named, &numbers, rows)?;
    } else if !rows.options.insisted {
        refuse_strays(&named, rows)?;
    }
    named.finish(&rows.text)
}

/// NumPy and spreadsheets write 7 as `7.0`, `7.` or `7E+00`.
fn as_whole_number(word: &str) -> Option<u64> {
    let is_float = word.contains(['.', '+'])
        && word.starts_with(|c: char| c.is_ascii_digit())
        && !word.starts_with("00");
    let float = || word.parse::<f64>().ok().filter(|value| is_float && value.fract() == 0.0 && *value < 1e15);
    plain_number(word).or_else(|| float().map(|value| value as u64))
}

/// The graph on `numbers`, the values of its labels. Two spellings are one vertex only if each has its own column.
fn respelt(named: Named, numbers: &[u64], rows: &Rows) -> Result<Named> {
    let mut plain = Named::new(rows.options);
    let vertices =
        numbers.iter().map(|number| plain.vertex(&number.to_string())).collect::<Result<Vec<_>>>()?;
    let mut graph = named.graph;
    let is_float = |end: u32| plain_number(&named.names[end as usize]).is_none();
    let is_in_one_style = |column: usize| {
        graph.edges.iter().all(|edge| is_float(edge[column]) == is_float(graph.edges[0][column]))
    };
    let mut spellings = vec![[None; 2]; plain.names.len()];
    let are_columns_apart = is_in_one_style(0) && is_in_one_style(1);
    for (old, &vertex) in vertices.iter().enumerate() {
        let style = usize::from(are_columns_apart && is_float(old as u32));
        if let Some(first) = spellings[vertex as usize][style].replace(old) {
            let [one, other] = [first, old].map(|vertex| &named.names[vertex]);
            let message = format!("“{one:.40}” and “{other:.40}” may be one vertex or two");
            return Err(rows.text.fault_in_label(other, message, "Write each number in one way."));
        }
    }
    graph.edges.as_flattened_mut().iter_mut().for_each(|end| *end = vertices[*end as usize]);
    Ok(plain.with_graph(graph))
}

/// A label that comes once among numbers is far more often a slip, a heading or a remark than a vertex.
fn refuse_strays(named: &Named, rows: &Rows) -> Result<()> {
    let is_digits = |name: &String| whole_number(name).is_some() || as_whole_number(name).is_some();
    let is_numbered = 2 * named.names.iter().filter(|name| is_digits(name)).count() > named.names.len();
    for (name, &mentions) in named.names.iter().zip(&named.mentions).filter(|(name, _)| !is_digits(name)) {
        let (message, hint) = if is_cell_error(name.as_bytes())
            || is_numbered && (mentions == 1 || MISSING.contains(&name.as_str()))
        {
            (
                "stands among vertices that are whole numbers",
                "Correct it or, if it is a vertex, give the input format.",
            )
        } else if mentions == 1 && (is_comment(name) || name.contains(" # ")) {
            (
                "may be a label or a comment",
                "Put a comment on a line of its own, with a space after its mark.",
            )
        } else {
            continue;
        };
        return Err(rows.text.fault_in_label(name, format!("“{name:.40}” {message}"), hint));
    }
    // Pairs of numbers, two to a line, are a list of edges as well as a list of points.
    let is_pair = |name: &String| name.starts_with(['(', '[', '{']) && name.matches(',').count() == 1;
    if rows.width_from(0) == Some(2)
        && rows.len() > 1
        && named.names.iter().all(is_pair)
        && named.mentions.iter().all(|&mentions| mentions == 1)
    {
        let hint = "Write one edge to a line, or give the input format as edges.";
        return Err(rows.get(0).fault("these may be two edges, or the ends of one", hint));
    }
    Ok(())
}
