//! The Hamiltonian cycles of a quotient, and their lifts.

use hamlift::{Cycles, Letter, Lift, Word};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::Text,
    bridge::{OnProgress, Result, typed_in},
    options::Options,
};

/// Lists the Hamiltonian cycles of the quotient by `subgroup`, in classes. Stopped early, it gives those found.
#[wasm_bindgen]
pub fn enumerate(options: Option<Ts<Options>>, on_progress: Option<OnProgress>) -> Result<Ts<Cycles>> {
    let (options, space) = Options::read(options)?;
    let control = &mut options.control(on_progress);
    let quotient = options.quotient(&space, control)?;
    typed_in(&space, &hamlift::list_cycles(&quotient, control)?)
}

/// The lift of a word from the first vertex where it is a Hamiltonian cycle of the quotient by
/// `subgroup`, or `undefined` if there is no such vertex.
#[wasm_bindgen]
pub fn lift(word: &Text, options: Option<Ts<Options>>) -> Result<Option<Ts<Lift>>> {
    let (options, space) = Options::read(options)?;
    let word = Word::parse(&word.read("word")?, space.alphabet())?;
    let quotient = options.quotient(&space, &mut options.control(None))?;
    let letters: Vec<Letter> = word.letters().take(quotient.vertices() + 1).collect();
    quotient
        .fits(&letters)
        .first()
        .map(|&from| typed_in(&space, &hamlift::lift(&quotient, from, &letters)?))
        .transpose()
}
