//! What the page asks of a [`Scene`] beyond its first screen.

use hamlift::{Located, Sticker, Surface};
use hamlift_scene::{Advice, Exchange, FirstLevel, SearchStep, TowerFigure, WayStep};
use js_sys::Uint32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    bridge::{OnProgress, Result, control, typed},
    scene::Scene,
};

#[wasm_bindgen]
impl Scene {
    /// The polygons of a twisty puzzle.
    pub fn surface(&self) -> Result<Option<Ts<Surface>>> {
        self.0.route().space().surface().as_ref().map(typed).transpose()
    }

    /// Where each point lies on it.
    pub fn stickers(&self) -> Result<Vec<Ts<Sticker>>> {
        self.0.route().space().stickers().iter().flatten().map(typed).collect()
    }

    /// The bands of a nested word.
    pub fn tower(&self) -> Result<Option<Ts<TowerFigure>>> {
        TowerFigure::new(self.0.route()).as_ref().map(typed).transpose()
    }

    /// The first of them, on its quotient.
    #[wasm_bindgen(js_name = firstLevel)]
    pub fn first_level(&self) -> Result<Option<Ts<FirstLevel>>> {
        FirstLevel::new(self.0.route()).as_ref().map(typed).transpose()
    }

    /// The edges that turn this cover into that of `after`.
    pub fn exchange(&self, after: &Scene) -> Result<Option<Ts<Exchange>>> {
        self.0.cover().zip(after.0.cover()).map(|(before, after)| typed(&before.exchange(&after))).transpose()
    }

    /// Whether the word can be completed to a Hamiltonian cycle of the quotient, as far as `seconds` tell.
    pub fn advise(&self, seconds: f64) -> Result<Ts<Advice>> {
        typed(&self.0.advise(&mut control(None, Some(seconds), None))?)
    }

    /// The first `count` steps of the exhaustive search of the quotient.
    #[wasm_bindgen(js_name = searchSteps)]
    pub fn search_steps(&self, count: usize) -> Result<Vec<Ts<SearchStep>>> {
        self.0.search_steps(count)?.iter().map(typed).collect()
    }

    /// For each word, the edges of the quotient along one lap of it.
    pub fn traces(&self, words: Vec<String>) -> Result<Vec<Uint32Array>> {
        Ok(self.0.traces(&words)?.iter().map(|edges| edges[..].into()).collect())
    }

    /// Where a state, or the end of a scramble, lies on the walk.
    pub fn locate(&self, text: &str, on_progress: Option<OnProgress>) -> Result<Ts<Located>> {
        typed(&self.0.locate(text, &mut control(on_progress, None, None))?)
    }

    /// A shortest way from these tiles to the start, if `megabytes` are enough to search every state.
    #[wasm_bindgen(js_name = shortestWay)]
    pub fn shortest_way(
        &self,
        tiles: &[u16],
        megabytes: u32,
        on_progress: Option<OnProgress>,
    ) -> Result<Vec<Ts<WayStep>>> {
        self.0
            .shortest_way(tiles, &mut control(on_progress, None, Some(megabytes)))?
            .iter()
            .map(typed)
            .collect()
    }

    /// A random state, as `locate` reads it.
    #[wasm_bindgen(js_name = randomPosition)]
    pub fn random_position(&self, seed: u32) -> String {
        self.0.random_position(seed.into())
    }
}
