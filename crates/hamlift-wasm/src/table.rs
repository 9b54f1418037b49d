//! Tables as CSV or LaTeX.

use hamlift::{Cell, Table, TableFormat};
use js_sys::{Array, JsString, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{self, mismatch},
    bridge::{Result, invalid},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Rows under their headings. */
export interface TableData {
    columns: string[];
    rows: (string | number | bigint)[][];
}
"#;

/// The text of a table's file, as the command's `--format` writes it.
#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(
    format: Ts<TableFormat>,
    #[wasm_bindgen(unchecked_param_type = "TableData")] table: JsValue,
) -> Result<String> {
    let format = arguments::value(format, "format")?;
    let field = |name: &str| Reflect::get(&table, &name.into()).unwrap_or_default();
    let columns = cells(&field("columns"), "table.columns")?;
    let mut rows = Vec::new();
    for (i, row) in array(&field("rows"), "table.rows")?.iter().enumerate() {
        let name = format!("table.rows[{i}]");
        let row = cells(&row, &name)?;
        if row.len() != columns.len() {
            return Err(invalid(format!("{name} must have one cell for each column")));
        }
        rows.push(row);
    }
    Ok(Table::new(columns, rows).write(format))
}

fn array<'a>(given: &'a JsValue, name: &str) -> Result<&'a Array> {
    given.dyn_ref().ok_or_else(|| mismatch(name, "an array", given))
}

fn cells(given: &JsValue, name: &str) -> Result<Vec<Cell>> {
    let cell = |cell: JsValue| match cell.as_string() {
        Some(text) => Ok(text.into()),
        None if cell.as_f64().is_some() || cell.is_bigint() => {
            Ok(Cell::number(String::from(JsString::from("").concat(&cell))))
        }
        None => Err(mismatch(&format!("each cell of {name}"), "a string or a number", &cell)),
    };
    array(given, name)?.iter().map(cell).collect()
}
