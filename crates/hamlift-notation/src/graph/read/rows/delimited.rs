//! CSV, and tables whose cells are parted by tabs, semicolons or bars.

use hamlift_base::{Result, text::fold};

use super::{Rows, Syntax};
use crate::graph::read::text::{
    Text, WHOLE, bracketed, is_comment, is_space, real_number, says_nothing, trim, words,
};

/// The lines that choose the delimiter.
const SAMPLE: usize = 30;

/// The first lines that say something, with the tabs at their ends.
fn sample(mut text: Text<'_>) -> Vec<&str> {
    let lines = std::iter::from_fn(move || text.raw_line());
    lines.filter(|line| !says_nothing(trim(line)) && !is_empty_row(line)).take(SAMPLE).collect()
}

/// What a spreadsheet writes for a row without cells, or Markdown under its headings.
fn is_empty_row(line: &str) -> bool {
    let is_rule = line.contains("---") && line.chars().all(|c| "|-:+ ".contains(c));
    is_rule || line.chars().all(|c| matches!(c, ',' | ';' | '|' | '"') || is_space(c))
}

/// The character that parts the cells in most of the first lines, unless spaces do.
pub(super) fn delimiter(text: Text) -> Option<char> {
    let lines = sample(text);
    let score = |delimiter| lines.iter().filter(|line| parts(line, delimiter)).count();
    // Among equals the last wins, since a comma may also be a decimal point.
    let best = [',', '|', ';', '\t'].into_iter().max_by_key(|&delimiter| score(delimiter))?;
    // Tabs between numbers are only white space, and are often mixed with spaces.
    let has_cells = |line: &&str| {
        line.contains(|c: char| c.is_alphabetic() && !"eE".contains(c)) || line.starts_with('\t')
    };
    let is_needed =
        best != '\t' || lines.iter().any(has_cells) && !lines.iter().all(|line| line.starts_with('\t'));
    (is_needed && 2 * score(best) >= lines.len().max(1)).then_some(best)
}

/// Whether `delimiter` parts the line into cells, outside any quotes and brackets.
fn parts(line: &str, delimiter: char) -> bool {
    let mut rest = trim(line).trim_end_matches([',', ';']);
    let mut cells = 0;
    while !rest.is_empty() {
        let mut end = rest.strip_prefix('"').and_then(|inside| inside.find('"')).map_or(0, |end| end + 2);
        while let Some(found) = rest[end..].find([delimiter, '(', '[', '{']) {
            end += found;
            match bracketed(&rest[end..]) {
                Some(length) => end += length,
                None => break,
            }
        }
        end += rest[end..].find(delimiter).unwrap_or(rest.len() - end);
        let cell = trim(&rest[..end]);
        // “0,0 0,1” and “a,b c {}” are parted by their spaces.
        let is_numbers = words(cell).nth(1).is_some() && words(cell).all(|word| real_number(word).is_some());
        if is_numbers || cell.ends_with('}') && cell.contains(" {") {
            return false;
        }
        cells += 1;
        rest = rest.get(end + 1..).unwrap_or_default();
        if cells == SAMPLE {
            break;
        }
    }
    cells > 1
}

pub(super) fn cut<'a>(text: &mut Text<'a>, delimiter: char, rows: &mut Rows<'a>) -> Result<()> {
    rows.syntax = Syntax::Delimited;
    let lines = sample(*text);
    let empty_cells = |line: &&str| line.split(delimiter).take_while(|cell| trim(cell).is_empty()).count();
    let margin = lines.iter().filter(|line| line.contains(delimiter)).map(empty_cells).min().unwrap_or(0);
    let terminator = lines.first().is_some_and(|line| trim(line).ends_with(';'));
    let above = *text;
    text.go_to(lines.first().unwrap_or(&text.rest));
    let source = text.take(text.rest.len());

    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(source.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    while reader.read_record(&mut record).map_err(|error| text.fault_here(error.to_string(), WHOLE))? {
        let end = reader.position().byte() as usize;
        let line = trim(source.get(start..end).unwrap_or(&source[..0]));
        start = end;
        if is_empty_row(line) || says_nothing(line) && !may_be_row(line, delimiter) {
            continue;
        }
        if line.contains(['\n', '\r']) && line.matches('"').count() % 2 == 1 {
            return Err(text.fault(&line[..0], "a quote in this row is never closed", WHOLE));
        }
        let is_filled = |column: &usize| !trim(&record[*column]).is_empty();
        let first = (0..margin.min(record.len())).find(is_filled).unwrap_or(margin);
        let last = (0..record.len()).rfind(is_filled).unwrap_or(0);
        rows.begin(line)?;
        for column in first..=last {
            let cell = if terminator && column == last {
                trim(&record[column]).trim_end_matches(';')
            } else {
                &record[column]
            };
            rows.push(content(cell))?;
        }
    }
    refuse_hidden_rows(above, delimiter, rows)
}

/// `#1,b` may be a row whose first label begins with `#`. It is kept, and the check of the labels decides.
fn may_be_row(line: &str, delimiter: char) -> bool {
    line.contains(delimiter) && !line.trim_start_matches(['#', '%', '/']).starts_with(is_space)
}

/// Such a line above the first row is a comment, unless its label comes again.
fn refuse_hidden_rows(above: Text, delimiter: char, rows: &Rows) -> Result<()> {
    let last = above.comments().filter(|line| may_be_row(line, delimiter)).take(SAMPLE).find(|line| {
        let label = line.split(delimiter).next();
        rows.from(0).flat_map(|row| row.words()).any(|word| Some(word) == label)
    });
    last.map_or(Ok(()), |line| {
        Err(above.fault(line, "this may be a row or a comment", "Put its first label in quotes."))
    })
}

/// A cell without the spaces round it, the quotes that CSV does not know, or a comment after its number.
fn content(cell: &str) -> &str {
    let cell = trim(cell);
    if let Some(number) =
        cell.split_once(' ').filter(|(_, rest)| is_comment(trim(rest))).map(|(number, _)| number)
        && real_number(number).is_some()
    {
        return number;
    }
    let mut chars = cell.chars();
    match [chars.next(), chars.next_back()].map(|end| end.and_then(fold)) {
        [Some(open @ ('"' | '\'')), Some(close)] if open == close && !chars.as_str().contains(open) => {
            chars.as_str()
        }
        _ => cell,
    }
}
