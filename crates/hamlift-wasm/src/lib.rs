//! The hamlift engine for JavaScript. Everything here converts and delegates; the mathematics is in `hamlift`.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only `pub` items, and JavaScript reaches them all")]
#![cfg_attr(not(feature = "full"), allow(dead_code, reason = "the other exports use it"))]

mod arguments;
#[cfg(feature = "full")]
mod boards;
mod bridge;
#[cfg(feature = "full")]
mod certificates;
#[cfg(feature = "full")]
mod cycles;
#[cfg(feature = "full")]
mod explore;
#[cfg(feature = "full")]
mod graph;
#[cfg(feature = "full")]
mod method;
#[cfg(feature = "full")]
mod options;
#[cfg(feature = "full")]
mod route;
mod scene;
#[cfg(feature = "full")]
mod solve;
#[cfg(feature = "full")]
mod table;
#[cfg(feature = "full")]
mod tour;
#[cfg(feature = "full")]
mod words;

use wasm_bindgen::prelude::*;

/// Sends the message of any panic to the console.
#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
