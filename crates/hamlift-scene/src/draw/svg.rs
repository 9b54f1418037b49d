//! A figure as a file of SVG, at its size in print.

use hamlift_base::text::escape_xml;

use super::{
    Anchor, Caption, Dot, Figure, Ink, Shape,
    shape::{MILLIMETRES, rounded},
};

pub(super) fn write(figure: &Figure) -> String {
    let [[left, top], [right, bottom]] = figure.bounds().map(|corner| corner.map(f32::round));
    let [width, height] = [right - left, bottom - top];
    let [wide, high] = [width, height].map(|length| rounded(length * MILLIMETRES));
    let dark = Ink::Dark.hex();
    let lines = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}mm" height="{high}mm" viewBox="{left} {top} {width} {height}">"#
        ),
        format!("<title>{}</title>", escape_xml(&figure.title)),
        r#"<g fill="none" stroke-linecap="round">"#.into(),
    ];
    let lines = lines
        .into_iter()
        .chain(figure.shapes.iter().map(shape))
        .chain([format!(
            r##"</g>{}<g fill="#{dark}" font-family="STIX Two Text, Times New Roman, serif">"##,
            '\n'
        )])
        .chain(figure.dots.iter().map(dot))
        .chain(figure.captions.iter().map(caption))
        .chain(["</g>\n</svg>".into()]);
    lines.map(|line| line + "\n").collect()
}

fn shape(Shape { points, ink, width, dashes }: &Shape) -> String {
    let points: Vec<String> = points.iter().map(|&[x, y]| format!("{} {}", rounded(x), rounded(y))).collect();
    let paint = match width {
        Some(width) => format!(r##"stroke="#{}" stroke-width="{}""##, ink.hex(), rounded(*width)),
        None => format!(r##"fill="#{}""##, ink.hex()),
    };
    let lengths: Vec<String> = dashes.iter().map(|&length| rounded(length).to_string()).collect();
    let dashes = if dashes.is_empty() {
        String::new()
    } else {
        format!(r#" stroke-dasharray="{}""#, lengths.join(" "))
    };
    format!(r#"<path d="M{}C{}" {paint}{dashes}/>"#, points[0], points[1..].join(" "))
}

fn dot(&Dot { at, radius, hollow }: &Dot) -> String {
    let [x, y, outline] = [at[0], at[1], radius / 14.0].map(rounded);
    let [paper, dark] = [Ink::Paper, Ink::Dark].map(Ink::hex);
    let paint = if hollow {
        format!(r##" fill="#{paper}" stroke="#{dark}" stroke-width="{outline}""##)
    } else {
        String::new()
    };
    format!(r#"<circle cx="{x}" cy="{y}" r="{}"{paint}/>"#, rounded(radius))
}

fn caption(Caption { at, text, size, angle, anchor }: &Caption) -> String {
    let [x, y, size, angle, baseline] = [at[0], at[1], *size, *angle, at[1] + 0.34 * size].map(rounded);
    let turn = if angle == 0.0 { String::new() } else { format!(r#" transform="rotate({angle} {x} {y})""#) };
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let text = escape_xml(text);
    format!(r#"<text x="{x}" y="{baseline}" font-size="{size}" text-anchor="{anchor}"{turn}>{text}</text>"#)
}
