//! A survey's rows as a table, whose columns are fields of their JSON.

use hamlift::{Cell, Table, TableFormat};
use serde::Serialize;
use serde_json::Value;

pub(crate) struct Sheet {
    format: TableFormat,
    columns: Vec<&'static str>,
    /// The rows of LaTeX, which is laid out at the end. CSV is written as it comes.
    rows: Vec<Vec<Cell>>,
    has_begun: bool,
}

impl Sheet {
    pub(crate) fn new(format: TableFormat, fields: &[&'static str]) -> Self {
        Self {
            format,
            columns: [&["id", "name"], fields, &["error"]].concat(),
            rows: Vec::new(),
            has_begun: false,
        }
    }

    /// Takes a row, and gives the text that can be written now.
    pub(crate) fn add(&mut self, row: &impl Serialize) -> String {
        let json = serde_json::to_value(row).expect("results have string keys");
        let cells: Vec<Cell> = self.columns.iter().map(|&column| cell(&json[column])).collect();
        match (self.format, std::mem::replace(&mut self.has_begun, true)) {
            (TableFormat::Csv, false) => Table::new(self.columns.iter().copied(), [cells]).write(self.format),
            (TableFormat::Csv, true) => Table::csv_line(&cells),
            _ => {
                self.rows.push(cells);
                String::new()
            }
        }
    }

    /// The rest of the text. A printed table has no use for an empty column.
    pub(crate) fn end(self) -> String {
        if self.rows.is_empty() {
            return String::new();
        }
        let empty = Cell::from("");
        let kept: Vec<usize> =
            (0..self.columns.len()).filter(|&i| self.rows.iter().any(|row| row[i] != empty)).collect();
        let rows = self.rows.iter().map(|row| kept.iter().map(|&i| row[i].clone()).collect::<Vec<_>>());
        Table::new(kept.iter().map(|&i| self.columns[i]), rows).write(self.format)
    }
}

fn cell(value: &Value) -> Cell {
    match value {
        Value::Null => "".into(),
        Value::Number(number) => Cell::number(number),
        // A large count.
        Value::String(digits) if digits.parse::<hamlift::Count>().is_ok() => Cell::number(digits),
        Value::String(text) => text[..].into(),
        Value::Object(fields) => cell(fields.get("kind").unwrap_or(&Value::Null)),
        other => other.to_string().into(),
    }
}
