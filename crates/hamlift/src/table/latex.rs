//! A table that pdfLaTeX sets within the margins of an `article`, with no package.
//!
//! A plain `tabular` breaks neither a cell nor a page, and a word has no spaces to break at. So the widths of
//! cells are estimated here: a long cell becomes a paragraph, and the rows go into one `tabular` for each page.

use std::borrow::Cow;

use super::{Cell, Table};

/// Widths are in tenths of a point, at a size of 10 points.
const TEXT_WIDTH: usize = 3450;
const COLUMN_GAP: usize = 120;
/// A page holds 45, which leaves room for a heading or a caption.
const LINES_ON_A_PAGE: usize = 40;

/// By letter, from α, with a Latin letter where TeX has no name.
const GREEK: &str = r"\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega";
const CAPITAL_GREEK: &str =
    r"A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P \Sigma \Sigma T \Upsilon \Phi X \Psi \Omega";

/// Lets TeX break a line anywhere up to `\relax`, so that a word stands whole in the source.
const BREAKABLE: &str = r"\def\breakable#1{\ifx\relax#1\else#1\allowbreak\expandafter\breakable\fi}";

/// A row of a `tabular`, and the lines that it takes at most.
struct Row {
    source: String,
    height: usize,
}

pub(super) fn tabulars(table: &Table) -> String {
    let widths = column_widths(table);
    let head = rows(&table.headings, &widths, usize::MAX).remove(0);
    let room = LINES_ON_A_PAGE.saturating_sub(head.height).max(1);
    let mut pages = vec![Row { source: String::new(), height: 0 }];
    for row in table.rows.iter().flat_map(|cells| rows(cells, &widths, room)) {
        match pages.last_mut() {
            Some(page) if page.height + row.height <= room => {
                page.source += &row.source;
                page.height += row.height;
            }
            _ => pages.push(row),
        }
    }
    let is_numeric = |column: usize| table.rows.first().is_some_and(|row| row[column].is_number);
    let alignment: String = (0..widths.len()).map(|i| if is_numeric(i) { 'r' } else { 'l' }).collect();
    let tabular = |page: &Row| {
        let (head, body) = (&head.source, &page.source);
        format!(
            "\\noindent\\begin{{tabular}}{{{alignment}}}\n\\hline\n{head}\\hline\n{body}\\hline\n\\end{{tabular}}\n"
        )
    };
    let tabulars = pages.iter().map(tabular).collect::<Vec<_>>().join("\n");
    if tabulars.contains(r"\breakable") { format!("{BREAKABLE}\n{tabulars}") } else { tabulars }
}

/// The one row of these cells, or several if it would be taller than `room`, which is a page.
fn rows(cells: &[Cell], widths: &[usize], room: usize) -> Vec<Row> {
    let wrapped: Vec<_> = cells.iter().zip(widths).map(|(cell, &width)| wrap(&cell.text, width)).collect();
    let height = wrapped.iter().map(Vec::len).max().unwrap_or(1);
    let row = |top: usize| {
        let part = |lines: &Vec<&str>| lines.iter().skip(top).take(room).copied().collect::<String>();
        let cells: Vec<_> =
            wrapped.iter().zip(widths).map(|(lines, &width)| set(&part(lines), width)).collect();
        Row { source: format!("{} \\\\\n", cells.join(" & ")), height: room.min(height - top) }
    };
    (0..height).step_by(room).map(row).collect()
}

/// A cell, as a paragraph if it is wider than `room`.
fn set(text: &str, room: usize) -> String {
    if text_width(text.trim()) <= room {
        return escape(text.trim());
    }
    let token = |c: char| if c.is_ascii_alphanumeric() { c.into() } else { format!("{{{}}}", glyph(c)) };
    let word = |word: &str| match text_width(word) <= room {
        true => escape(word),
        false => format!(r"\breakable {}\relax{{}}", word.chars().map(token).collect::<String>()),
    };
    let words: Vec<String> = text.split_whitespace().map(word).collect();
    format!(r"\parbox[t]{{{}pt}}{{\raggedright {}\strut}}", room as f32 / 10.0, words.join(" "))
}

/// Narrow columns get what they need, and the others share the rest equally. Headings wrap before anything else.
fn column_widths(table: &Table) -> Vec<usize> {
    let columns = table.headings.len();
    let mut left = TEXT_WIDTH.saturating_sub(columns * COLUMN_GAP);
    let needed = |heading_width: fn(&str) -> usize| -> Vec<usize> {
        let body = |column: usize| table.rows.iter().map(move |row| text_width(&row[column].text));
        let widest =
            |column: usize| body(column).fold(heading_width(&table.headings[column].text), usize::max);
        (0..columns).map(widest).collect()
    };
    let mut widths = needed(text_width);
    if widths.iter().sum::<usize>() > left {
        widths = needed(|heading| heading.split(' ').map(text_width).max().unwrap_or(0));
    }
    let mut narrowest_first: Vec<usize> = (0..columns).collect();
    narrowest_first.sort_by_key(|&column| widths[column]);
    for (served, column) in narrowest_first.into_iter().enumerate() {
        widths[column] = widths[column].min(left / (columns - served));
        left -= widths[column];
    }
    widths
}

/// The lines that a cell would take, broken after a space where there is one.
fn wrap(text: &str, room: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    loop {
        let mut used = 0;
        let overflow = rest.char_indices().find(|&(i, c)| {
            used += width(c);
            i > 0 && used > room
        });
        let Some((end, _)) = overflow else {
            lines.push(rest);
            return lines;
        };
        let (line, after) = rest.split_at(rest[..end].rfind(' ').map_or(end, |gap| gap + 1));
        lines.push(line);
        rest = after;
    }
}

fn text_width(text: &str) -> usize {
    text.chars().map(width).sum()
}

/// At least the character's width in Computer Modern.
fn width(c: char) -> usize {
    match c {
        ',' | '.' | ':' | ';' | 'i' | 'l' => 28,
        ' ' | '(' | ')' | '\'' | 'f' | 'j' | 'r' | 's' | 't' => 40,
        '0'..='9' | 'a' | 'c' | 'e' | 'g' | 'o' | 'z' => 51,
        'W' | 'M' => 105,
        'm' | 'w' => 84,
        'a'..='z' => 58,
        'A'..='Z' => 80,
        _ if is_foreign(c) => 460,
        _ => 105,
    }
}

/// `text` as pdfLaTeX sets it, with no package.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for glyph in text.chars().map(glyph) {
        // ρᵢ is one formula, but two subscripts in one would be an error.
        let joins =
            glyph.starts_with("$_") && escaped.rsplit('$').nth(1).is_some_and(|math| !math.contains('_'));
        if joins && escaped.ends_with('$') && !escaped.ends_with("\\$") {
            escaped.pop();
            escaped += &glyph[1..];
        } else {
            escaped += &glyph;
        }
    }
    escaped
}

/// Whether pdfLaTeX's standard fonts lack the character.
fn is_foreign(c: char) -> bool {
    glyph(c).starts_with(r"\ifdefined")
}

/// One character as TeX sets it. A foreign one is kept for XeTeX and LuaTeX, and otherwise named by its code point.
fn glyph(c: char) -> Cow<'static, str> {
    let offset = |first: char| (u32::from(c) - u32::from(first)) as usize;
    let math = |formula: &str| Cow::Owned(format!("${formula}$"));
    let nth = |names: &str, first| math(names.split(' ').nth(offset(first)).expect("each letter is named"));
    match c {
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}").into(),
        // After the \\ that ends a row, the first two would be read as its options. The third forms ligatures.
        '[' | '*' | '`' => format!("{{{c}}}").into(),
        '\'' | '′' => math("'"),
        '×' => math(r"\times"),
        '·' => math(r"\cdot"),
        '−' => math("-"),
        '±' => math(r"\pm"),
        '⟨' => math(r"\langle"),
        '⟩' => math(r"\rangle"),
        'µ' => math(r"\mu"),
        'ϕ' => math(r"\phi"),
        'ϵ' => math(r"\epsilon"),
        'ᵢ' => math("_i"),
        '₀'..='₉' => math(&format!("_{}", offset('₀'))),
        'α'..='ω' => nth(GREEK, 'α'),
        'Α'..='Ω' => nth(CAPITAL_GREEK, 'Α'),
        _ if c.is_whitespace() => " ".into(),
        '!'..='~' | '‘' | '’' | '“' | '”' | '–' | '—' | '…' => c.to_string().into(),
        'À'..='ž' | 'Ș'..='ț' if !"ÐðÞþ÷ĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų".contains(c) => {
            c.to_string().into()
        }
        _ if c.is_control() => format!("U+{:04X}", u32::from(c)).into(),
        _ => format!(r"\ifdefined\Umathchar {c}\else U+{:04X}\fi{{}}", u32::from(c)).into(),
    }
}
