//! The Hamiltonian cycles of a quotient, and their lifts.

use hamlift::{Cycles, Letter, Lift};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::Text,
    bridge::{OnProgress, Result, replied},
    options::{self, Options},
};

/// Lists the Hamiltonian cycles of the quotient by `subgroup`, in classes. Stopped early, it gives those found.
/// The default subgroup is `K0` on the paper's board, and `trivial` elsewhere.
#[wasm_bindgen]
pub fn enumerate(options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<Cycles>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(None, control)?.enumerate(control)?)
}

/// The lift of a word from the first vertex where it is a Hamiltonian cycle of the quotient by
/// `subgroup`, or `undefined` if there is no such vertex.
#[wasm_bindgen]
pub fn lift(word: &Text, options: Option<Options>) -> Result<Option<Ts<Lift>>> {
    let (request, control) = &mut options::start(options, None)?;
    let on = request.on_space(Some(&word.read("word")?), control)?;
    let quotient = on.quotient(control)?;
    let letters: Vec<Letter> = on.word()?.letters().take(quotient.vertices() + 1).collect();
    let lift = |&from| replied(on.reply(hamlift::lift(&quotient, from, &letters)?));
    quotient.fits(&letters).first().map(lift).transpose()
}
