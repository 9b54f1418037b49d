//! `bindgen INPUT.wasm OUT_DIR [--names]` writes `hamlift.js`, its types and its wasm, as an ES module. With
//! `--names`, the wasm keeps the names of its functions.
//!
//! It stands in for the `wasm-bindgen` command: it builds in a fraction of the time, and `Cargo.lock`
//! keeps its version matched to the library's.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (input, out, names) = match &arguments[..] {
        [input, out] => (input, out, false),
        [input, out, flag] if flag == "--names" => (input, out, true),
        _ => bail!("usage: bindgen INPUT.wasm OUT_DIR [--names]"),
    };
    Bindgen::new()
        .input_path(input)
        .out_name("hamlift")
        .web(true)?
        .typescript(true)
        // Bundlers find the wasm file through the default path.
        .omit_default_module_path(false)
        .remove_name_section(!names)
        .remove_producers_section(true)
        .generate(out)
}
