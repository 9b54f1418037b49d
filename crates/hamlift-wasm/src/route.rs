//! Where a word is after so many moves, and when it is at a state.

use hamlift::{Arrangement, Control, Count, Located, NestedWord, StateAt};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Big, Text},
    bridge::{OnProgress, Result, invalid, settled, typed, typed_in},
    options::Options,
};

/// A word that has been read and proved once, for many questions. Call `free` when it is no longer needed.
#[wasm_bindgen]
pub struct Route {
    route: hamlift::Route<'static>,
    options: Options,
}

#[wasm_bindgen]
impl Route {
    /// Lays a word on the space that the options name. Their limits hold for each later call too.
    #[wasm_bindgen(constructor)]
    pub fn new(word: &Text, options: Option<Ts<Options>>, on_progress: Option<OnProgress>) -> Result<Self> {
        let (route, _) = Self::start(word, options, on_progress)?;
        settled(route)
    }

    /// The state after the first `at` moves.
    pub fn state(&self, at: &Big) -> Result<Ts<StateAt>> {
        typed(&hamlift::state_at(&self.route, &at.read("at")?, &mut self.options.control(None))?)
    }

    /// When the word first reaches a position or (σ, x, y), or in a group a permutation.
    pub fn locate(&self, state: &Text) -> Result<Ts<Located>> {
        typed(&self.find_state(&state.read("state")?, &mut self.options.control(None))?)
    }

    /// When the word first reaches the state that a scramble leads to from the start.
    #[wasm_bindgen(js_name = locateAfter)]
    pub fn locate_after(&self, moves: &Text) -> Result<Ts<Located>> {
        typed(&self.find_scramble(&moves.read("moves")?, &mut self.options.control(None))?)
    }
}

impl Route {
    fn start(
        word: &Text,
        options: Option<Ts<Options>>,
        on_progress: Option<OnProgress>,
    ) -> Result<(Self, Control<'static>)> {
        let (options, space, mut control) = Options::start(options, on_progress)?;
        let word = NestedWord::parse_with(&word.read("word")?, space.alphabet(), &mut control)?;
        Ok((Self { route: hamlift::Route::owning(space, word, &mut control)?, options }, control))
    }

    fn find_state(&self, text: &str, control: &mut Control) -> hamlift::Result<Located> {
        hamlift::locate(&self.route, Arrangement::parse(self.route.space(), text)?, control)
    }

    fn find_scramble(&self, moves: &str, control: &mut Control) -> hamlift::Result<Located> {
        let space = self.route.space();
        let scramble = NestedWord::parse_with(moves, space.alphabet(), control)?;
        hamlift::locate(&self.route, Arrangement::after(space, &scramble, control)?, control)
    }
}

/// The state after the first `at` moves of a word, or without that option after all of them.
#[wasm_bindgen]
pub fn state(
    word: &Text,
    options: Option<Ts<Options>>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<StateAt>> {
    let (Route { route, options }, mut control) = Route::start(word, options, on_progress)?;
    let at: &Count = options.at.as_ref().unwrap_or(route.word().moves());
    typed_in(route.space(), &hamlift::state_at(&route, at, &mut control)?)
}

/// When a word first reaches the option `state`, or the state that the scramble `after` leads to.
#[wasm_bindgen]
pub fn locate(
    word: &Text,
    options: Option<Ts<Options>>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<Located>> {
    let (laid, mut control) = Route::start(word, options, on_progress)?;
    let located = match (&laid.options.state, &laid.options.after) {
        (Some(state), None) => laid.find_state(state, &mut control)?,
        (None, Some(moves)) => laid.find_scramble(moves, &mut control)?,
        _ => return Err(invalid("give one of the options state and after")),
    };
    typed_in(laid.route.space(), &located)
}
