//! Where a word is after so many moves, and when it is at a state.

use hamlift::{Located, StateAt, request::Request};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Big, Text},
    bridge::{OnProgress, Result, replied, settled, typed},
    options::{self, Options},
};

/// A word that has been read and proved once, for many questions. Call `free` when it is no longer needed.
#[wasm_bindgen]
pub struct Route {
    route: hamlift::Route<'static>,
    request: Request,
}

#[wasm_bindgen]
impl Route {
    /// Lays a word on the space that the options name. Their limits hold for each later call too.
    #[wasm_bindgen(constructor)]
    pub fn new(word: &Text, options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Self> {
        let (request, mut control) = options::start(options, on_progress)?;
        let route = request.on_space(Some(&word.read("word")?), &mut control)?.into_route(&mut control)?;
        settled(Self { route, request })
    }

    /// The state after the first `at` moves.
    pub fn state(&self, at: &Big) -> Result<Ts<StateAt>> {
        let mut request = self.request.clone();
        request.at = Some(at.read("at")?);
        typed(&request.state_on(&self.route, &mut options::control(&request, None))?)
    }

    /// When the word first reaches a position or (σ, x, y), or in a group a permutation.
    pub fn locate(&self, state: &Text) -> Result<Ts<Located>> {
        self.look_for(Some(state.read("state")?), None)
    }

    /// When the word first reaches the state that a scramble leads to from the start.
    #[wasm_bindgen(js_name = locateAfter)]
    pub fn locate_after(&self, moves: &Text) -> Result<Ts<Located>> {
        self.look_for(None, Some(moves.read("moves")?))
    }
}

impl Route {
    fn look_for(&self, state: Option<String>, after: Option<String>) -> Result<Ts<Located>> {
        let mut request = self.request.clone();
        request.state = state;
        request.after = after;
        typed(&request.locate_on(&self.route, &mut options::control(&request, None))?)
    }
}

/// The state after the first `at` moves of a word, or without that option after all of them.
#[wasm_bindgen]
pub fn state(word: &Text, options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<StateAt>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(Some(&word.read("word")?), control)?.state(control)?)
}

/// When a word first reaches the option `state`, or the state that the scramble `after` leads to.
#[wasm_bindgen]
pub fn locate(word: &Text, options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<Located>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(Some(&word.read("word")?), control)?.locate(control)?)
}
