//! A figure as one TikZ picture, with its text in the document's own font.

use std::collections::BTreeSet;

use hamlift::escape_latex;

use super::{
    Anchor, Caption, Dot, Figure, Ink, Shape,
    shape::{MILLIMETRES, TEXT_SIZE, rounded},
};
use crate::Point;

pub(super) fn write(figure: &Figure) -> String {
    let inks: BTreeSet<Ink> =
        figure.shapes.iter().map(|shape| shape.ink).chain([Ink::Dark, Ink::Paper]).collect();
    let lines = [
        format!("% {}. It needs \\usepackage{{tikz}}.", figure.title),
        format!(
            "\\begin{{tikzpicture}}[x={MILLIMETRES}mm, y=-{MILLIMETRES}mm, line cap=round, inner sep=0pt]"
        ),
    ];
    let lines = lines
        .into_iter()
        .chain(inks.into_iter().map(|ink| format!("\\definecolor{{{}}}{{HTML}}{{{}}}", name(ink), ink.hex())))
        // TikZ would count the curves' control points into the picture's size.
        .chain(
            [figure.bounds()]
                .map(|[a, b]| format!("\\useasboundingbox {} rectangle {};", point(a), point(b))),
        )
        .chain(figure.shapes.iter().map(shape))
        .chain(figure.dots.iter().map(dot))
        .chain(figure.captions.iter().map(caption))
        .chain(["\\end{tikzpicture}".into()]);
    lines.map(|line| line + "\n").collect()
}

fn name(ink: Ink) -> String {
    format!("hamlift{ink:?}")
}

fn point([x, y]: Point) -> String {
    format!("({},{})", rounded(x), rounded(y))
}

fn length(units: f32) -> String {
    format!("{:.3}mm", units * MILLIMETRES)
}

fn shape(Shape { points, ink, width, dashes }: &Shape) -> String {
    let curve =
        |&[a, b, end]: &[Point; 3]| format!(" .. controls {} and {} .. {}", point(a), point(b), point(end));
    let path = point(points[0]) + &points[1..].as_chunks().0.iter().map(curve).collect::<String>();
    let dash = |&[on, off]: &[f32; 2]| format!("on {} off {}", length(on), length(off));
    let pattern: Vec<String> = dashes.as_chunks().0.iter().map(dash).collect();
    let dashes =
        if dashes.is_empty() { String::new() } else { format!(", dash pattern={}", pattern.join(" ")) };
    match width {
        Some(width) => format!("\\draw[{}, line width={}{dashes}] {path};", name(*ink), length(*width)),
        None => format!("\\fill[{}] {path} -- cycle;", name(*ink)),
    }
}

fn dot(&Dot { at, radius, hollow }: &Dot) -> String {
    let [paper, dark] = [Ink::Paper, Ink::Dark].map(name);
    let paint = match hollow {
        true => format!("draw[{dark}, fill={paper}, line width={}]", length(radius / 14.0)),
        false => format!("fill[{dark}]"),
    };
    format!("\\{paint} {} circle ({});", point(at), length(radius))
}

/// Scaled, because TeX's own fonts come in few sizes.
fn caption(Caption { at, text, size, angle, anchor }: &Caption) -> String {
    let turn = if *angle == 0.0 { String::new() } else { format!(", rotate={}", rounded(-angle)) };
    let anchor = match anchor {
        Anchor::Start => ", anchor=west",
        Anchor::Middle => "",
        Anchor::End => ", anchor=east",
    };
    format!(
        "\\node[scale={:.3}{turn}{anchor}] at {} {{{}}};",
        size / TEXT_SIZE,
        point(*at),
        escape_latex(text)
    )
}
