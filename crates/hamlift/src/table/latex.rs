//! A table that pdfLaTeX sets within the margins of an `article`, with no package.
//!
//! A plain `tabular` breaks neither a cell nor a page, and a word has no spaces to break at. So long cells are
//! cut into lines here, by their estimated width, and the lines into one `tabular` for each page.

use std::borrow::Cow;

use super::Table;

/// Widths are in tenths of a point, at a size of 10 points.
const TEXT_WIDTH: usize = 3450;
const COLUMN_GAP: usize = 120;
/// A page holds 45, which leaves room for a heading or a caption.
const LINES_ON_A_PAGE: usize = 40;

/// By letter, from α, with a Latin letter where TeX has no name.
const GREEK: &str = r"\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega";
const CAPITAL_GREEK: &str =
    r"A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P \Sigma \Sigma T \Upsilon \Phi X \Psi \Omega";

pub(super) fn tabulars(table: &Table) -> String {
    let widths = column_widths(table);
    let lines_of = |row: &Vec<super::Cell>| {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, &width)| wrap(&cell.text, width)).collect();
        let height = cells.iter().map(Vec::len).max().unwrap_or(0);
        let line = |i| cells.iter().map(|cell| cell.get(i).map_or("", String::as_str)).collect::<Vec<_>>();
        (0..height).map(|i| format!("{} \\\\\n", line(i).join(" & "))).collect::<Vec<_>>()
    };
    let head = lines_of(&table.headings);
    let room = LINES_ON_A_PAGE.saturating_sub(head.len()).max(1);
    let mut pages = vec![Vec::new()];
    for row in table.rows.iter().map(lines_of) {
        // A row is parted only if it is taller than a page.
        for part in row.chunks(room) {
            match pages.last_mut() {
                Some(page) if page.len() + part.len() <= room => page.extend_from_slice(part),
                _ => pages.push(part.to_vec()),
            }
        }
    }
    let is_numeric = |column: usize| table.rows.first().is_some_and(|row| row[column].is_number);
    let alignment: String = (0..widths.len()).map(|i| if is_numeric(i) { 'r' } else { 'l' }).collect();
    let tabular = |page: &Vec<String>| {
        let (head, body) = (head.concat(), page.concat());
        format!(
            "\\noindent\\begin{{tabular}}{{{alignment}}}\n\\hline\n{head}\\hline\n{body}\\hline\n\\end{{tabular}}\n"
        )
    };
    pages.iter().map(tabular).collect::<Vec<_>>().join("\n")
}

/// Narrow columns get what they need, and the others share the rest equally.
fn column_widths(table: &Table) -> Vec<usize> {
    let columns = table.headings.len();
    let needed = |column: usize| table.lines().map(|row| row[column].text.chars().map(width).sum()).max();
    let mut widths: Vec<usize> = (0..columns).filter_map(needed).collect();
    let mut narrowest_first: Vec<usize> = (0..columns).collect();
    narrowest_first.sort_by_key(|&column| widths[column]);
    let mut left = TEXT_WIDTH.saturating_sub(columns * COLUMN_GAP);
    for (served, column) in narrowest_first.into_iter().enumerate() {
        widths[column] = widths[column].min(left / (columns - served));
        left -= widths[column];
    }
    widths
}

/// The escaped lines of a cell, broken after a space or a comma where there is one.
fn wrap(text: &str, room: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    loop {
        let mut used = 0;
        let overflow = rest.char_indices().find(|&(i, c)| {
            used += width(c);
            i > 0 && used > room
        });
        let Some((end, _)) = overflow else {
            lines.push(escape(rest));
            return lines;
        };
        let end = rest[..end].rfind([' ', ',']).map_or(end, |gap| gap + 1);
        lines.push(escape(rest[..end].trim_end()));
        rest = rest[end..].trim_start();
    }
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
        _ if glyph(c).starts_with("U+") => 460,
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

/// One character as TeX sets it. One that the standard fonts lack is named by its code point.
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
        'À'..='ÿ' if !"ÐðÞþ÷".contains(c) => c.to_string().into(),
        _ => format!("U+{:04X}", u32::from(c)).into(),
    }
}
