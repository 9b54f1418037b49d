//! The Hamiltonian cycles of a quotient, and their lifts.

use hamlift::{Count, Letter, Lift, Word};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::Text,
    bridge::{OnProgress, Result, typed_in},
    options::Options,
};

/// Words that are rotations, reversals or reflections of one another.
#[derive(Serialize, Tsify)]
pub struct CycleClass {
    /// The first member.
    word: String,
    /// The number of members.
    words: usize,
    /// The number of cycles that each lifts to.
    cycles: Count,
    /// The members that are Hamiltonian cycles from the start's orbit, in alphabetical order.
    members: Vec<String>,
}

/// The Hamiltonian cycles of a quotient.
#[derive(Serialize, Tsify)]
pub struct Cycles {
    /// The number of vertices of the quotient.
    vertices: usize,
    /// The closed words from the start's orbit that visit every orbit once.
    words: u64,
    /// False if the search was stopped, so that there may be more.
    complete: bool,
    /// Those with the fewest cycles in their lift come first.
    classes: Vec<CycleClass>,
}

/// Lists the Hamiltonian cycles of the quotient by `subgroup`, in classes. Stopped early, it gives those found.
#[wasm_bindgen]
pub fn enumerate(options: Option<Ts<Options>>, on_progress: Option<OnProgress>) -> Result<Ts<Cycles>> {
    let (options, space) = Options::read(options)?;
    let control = &mut options.control(on_progress);
    let quotient = options.quotient(&space, control)?;
    let (found, classes) = hamlift::classify(&quotient, control)?;
    let classes = classes.into_iter().map(|class| {
        let members: Vec<String> = class.members.iter().map(|word| space.alphabet().spell(word)).collect();
        CycleClass { word: members[0].clone(), words: members.len(), cycles: class.lift.cycles, members }
    });
    typed_in(
        &space,
        &Cycles {
            vertices: quotient.vertices(),
            words: found.words,
            complete: found.complete,
            classes: classes.collect(),
        },
    )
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
