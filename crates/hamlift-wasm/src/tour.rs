//! What the page's Tour asks of a [`Scene`].

use hamlift_scene::Shells;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    bridge::{Result, typed},
    scene::Scene,
};

#[wasm_bindgen]
impl Scene {
    /// The whole state graph by distance from the start, unless it is too large to draw.
    pub fn shells(&self) -> Result<Option<Ts<Shells>>> {
        self.0.shells().as_ref().map(typed).transpose()
    }
}
