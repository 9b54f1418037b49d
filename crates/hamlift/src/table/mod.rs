//! Tables as files, for the page and the command alike. Whatever a cell holds, it stays text.

pub(crate) mod latex;

use hamlift_base::Count;
use serde::Deserialize;

/// How a [`Table`] is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TableFormat {
    /// RFC 4180, with the byte-order mark that spreadsheets need to read UTF-8.
    Csv,
    /// One `tabular` for each page of an `article`, needing no package.
    Latex,
}

/// One entry of a [`Table`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cell {
    text: String,
    is_number: bool,
}

impl Cell {
    /// A number, which is set flush right and never taken for a formula.
    pub fn number(number: impl ToString) -> Self {
        Self { text: number.to_string(), is_number: true }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, is_number: false }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&Count> for Cell {
    fn from(count: &Count) -> Self {
        Self::number(count)
    }
}

/// Rows under their headings.
///
/// ```
/// use hamlift::{Cell, Table, TableFormat};
///
/// let table = Table::new(["word", "moves"], [["σ, τ".into(), Cell::number(2)]]);
/// assert_eq!(table.write(TableFormat::Csv), "\u{feff}word,moves\r\n\"σ, τ\",2\r\n");
/// assert!(table.write(TableFormat::Latex).contains(r"$\sigma$, $\tau$ & 2 \\"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    headings: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    /// # Panics
    ///
    /// Unless every row has one cell for each heading.
    pub fn new(
        headings: impl IntoIterator<Item = impl Into<Cell>>,
        rows: impl IntoIterator<Item = impl Into<Vec<Cell>>>,
    ) -> Self {
        let headings: Vec<Cell> = headings.into_iter().map(Into::into).collect();
        let rows: Vec<Vec<Cell>> = rows.into_iter().map(Into::into).collect();
        assert!(rows.iter().all(|row| row.len() == headings.len()), "a row has a cell for each heading");
        Self { headings, rows }
    }

    /// The text of the file.
    pub fn write(&self, format: TableFormat) -> String {
        match format {
            TableFormat::Csv => self.lines().fold('\u{feff}'.into(), |file, row| file + &Self::csv_line(row)),
            TableFormat::Latex => latex::tabulars(self),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<Cell>> {
        [&self.headings].into_iter().chain(&self.rows)
    }

    /// One more row of a CSV file, so that a long one can be written as it is made.
    pub fn csv_line(row: &[Cell]) -> String {
        row.iter().map(csv_field).collect::<Vec<_>>().join(",") + "\r\n"
    }
}

fn csv_field(Cell { text, is_number }: &Cell) -> String {
    // A spreadsheet would run a cell that starts like a formula.
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let guard = if is_formula && !is_number { "'" } else { "" };
    if text.contains(['"', ',', ';', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
