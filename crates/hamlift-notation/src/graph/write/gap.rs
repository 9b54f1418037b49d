//! A record for GAP. It loads without any package, and is a graph to GRAPE, from which Digraphs takes it.

use hamlift_base::Result;

use super::Sink;

pub(super) fn record(out: &mut Sink) -> Result<()> {
    let source = out.source;
    let vertices = source.vertices();
    let mut lists = vec![Vec::new(); vertices as usize];
    for vertex in 0..vertices {
        for end in source.other_ends(vertex) {
            lists[vertex as usize].push(end);
            if !source.is_directed() && end != vertex {
                lists[end as usize].push(vertex);
            }
        }
    }
    let is_simple = !source.is_directed() && (0..).zip(&lists).all(|(vertex, list)| !list.contains(&vertex));
    let marker = if source.is_directed() { "# directed\n" } else { "" };
    let simple = if is_simple { " isSimple := true," } else { "" };
    out.text(&format!(
        "{marker}# {}\ngraph := rec(isGraph := true,{simple} order := {vertices},\n",
        source.title()
    ))?;
    out.text(&format!(
        "  group := Group(()), representatives := [1..{vertices}], schreierVector := -[1..{vertices}],\n"
    ))?;

    let line =
        |vertex: u32, item: String| format!("    {item}{}\n", if vertex + 1 < vertices { "," } else { "" });
    out.text("  adjacencies := [\n")?;
    out.each(&mut |vertex| {
        let numbers: Vec<String> = lists[vertex as usize].iter().map(|end| (end + 1).to_string()).collect();
        line(vertex, format!("[{}]", numbers.join(",")))
    })?;
    out.text("  ],\n  names := [\n")?;
    out.each(&mut |vertex| line(vertex, string(&source.label(vertex))))?;
    out.text("  ]);;\n")
}

fn string(text: &str) -> String {
    let escapes = [("\\", r"\\"), ("\"", r#"\""#), ("\n", r"\n"), ("\r", r"\r"), ("\t", r"\t")];
    format!(
        "\"{}\"",
        escapes.iter().fold(text.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
    )
}
