//! The public exports that the page's first screen needs too.

use hamlift::{OrbitTable, Word};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Bytes, Text, Whole},
    bridge::{Result, typed_in},
    options::Options,
};

/// The first `rows` rows of the paper's Table 1 for any word, or `undefined` if it cannot be repeated.
/// The paper's own table is for `tilesOnly`.
#[wasm_bindgen(js_name = orbitTable)]
pub fn orbit_table(
    word: &Text,
    rows: &Whole,
    options: Option<Ts<Options>>,
) -> Result<Option<Ts<OrbitTable>>> {
    let (_, space) = Options::read(options)?;
    let word = Word::parse(&word.read("word")?, space.alphabet())?;
    // Infinity asks for them all.
    let rows = if rows.as_f64() == Some(f64::INFINITY) { u32::MAX } else { rows.read("rows", u32::MAX)? };
    hamlift::orbit_table(&space, &word, rows as usize).map(|table| typed_in(&space, &table)).transpose()
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252.
#[wasm_bindgen(js_name = readText)]
pub fn decode_text(bytes: &Bytes) -> Result<String> {
    Ok(hamlift::decode_text(bytes.read("bytes")?)?)
}
