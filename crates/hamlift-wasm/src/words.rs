//! States, moves and the checker.

use hamlift::{Board, Checked, Count, Error, OrbitTable, Space, State};
use hamlift_scene::StateLabel;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Bytes, Text, Whole, Wholes},
    bridge::{OnProgress, Result, replied, typed},
    options::{self, Options},
};

/// A state graph or a Cayley graph.
#[derive(Serialize, Tsify)]
pub struct SpaceInfo {
    /// Its name, and for a group the order of its products.
    title: String,
    /// The board; none for a group.
    board: Option<Board>,
    /// The number of states.
    states: Count,
    /// The number of orbits of the subgroup, if one is given.
    orbits: Option<Count>,
    /// One letter for each edge at a state.
    moves: Vec<String>,
    /// Where every walk starts.
    start: StateLabel,
}

/// Describes the graph that the options name.
#[wasm_bindgen]
pub fn describe(options: Option<Options>) -> Result<Ts<SpaceInfo>> {
    let (request, control) = &mut options::start(options, None)?;
    let on = request.on_space(None, control)?;
    let space = &on.space;
    let mut reply = on.reply(SpaceInfo {
        orbits: on.subgroup.is_some().then(|| on.orbits()),
        title: space.title(),
        board: space.shape(),
        states: space.states(),
        moves: space.moves().iter().map(|&letter| space.alphabet().name(letter).into()).collect(),
        start: StateLabel::new(space, &space.start()),
    });
    // Its text would take the place of the label that has the same name.
    if let Some(about) = &mut reply.about {
        about.start = None;
    }
    replied(reply)
}

fn label(space: &Space, state: Option<State>) -> Result<Option<Ts<StateLabel>>> {
    state.map(|state| typed(&StateLabel::new(space, &state))).transpose()
}

/// The state that a word leads to from the start, or `undefined` if it leaves the board.
#[wasm_bindgen(js_name = stateAfter)]
pub fn state_after(word: &Text, options: Option<Options>) -> Result<Option<Ts<StateLabel>>> {
    let (request, control) = &mut options::start(options, None)?;
    let route = request.on_space(Some(&word.read("word")?), control)?.into_route(control)?;
    label(route.space(), route.state(route.word().moves(), control)?)
}

/// The state one move on from these tiles, or `undefined` if the move leaves the board.
#[wasm_bindgen(js_name = move)]
pub fn make_move(tiles: &Wholes, letter: &Text, options: Option<Options>) -> Result<Option<Ts<StateLabel>>> {
    let (request, control) = &mut options::start(options, None)?;
    let space = request.space(None, control)?;
    let state = space
        .state_of(&tiles.read("tiles")?)
        .ok_or_else(|| Error::Invalid("these tiles are not a state of the graph".into()))?;
    let letter = letter.read("letter")?;
    let letter = space
        .alphabet()
        .letter(&letter)
        .ok_or_else(|| Error::Invalid(format!("“{letter}” is not a move")))?;
    label(&space, space.step(&state, letter))
}

/// Says what a word traces from the start, and what repeating it would.
#[wasm_bindgen]
pub fn check(word: &Text, options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<Checked>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(Some(&word.read("word")?), control)?.check(control)?)
}

/// A word as plain moves, up to 64 million of them: `count` after the first `from`, or else all. With `states`, the
/// state at their start and after each, one to a line.
#[wasm_bindgen]
pub fn expand(word: &Text, options: Option<Options>) -> Result<String> {
    let (request, control) = &mut options::start(options, None)?;
    let on = request.on_space(Some(&word.read("word")?), control)?;
    if request.states {
        return Ok(on.gray_code(control)?.text()?);
    }
    Ok(hamlift_scene::spell(&on.window()?, on.space.alphabet(), false)?)
}

/// The first `rows` rows of the paper's Table 1 for any word, or `undefined` if it cannot be repeated.
/// The paper's own table is for `tilesOnly`.
#[wasm_bindgen(js_name = orbitTable)]
pub fn orbit_table(word: &Text, rows: &Whole, options: Option<Options>) -> Result<Option<Ts<OrbitTable>>> {
    let (request, control) = &mut options::start(options, None)?;
    let on = request.on_space(Some(&word.read("word")?), control)?;
    // Infinity asks for them all.
    let rows = if rows.as_f64() == Some(f64::INFINITY) { u32::MAX } else { rows.read("rows", u32::MAX)? };
    hamlift::orbit_table(&on.space, on.word()?, rows as usize)
        .map(|table| replied(on.reply(table)))
        .transpose()
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252.
#[wasm_bindgen(js_name = readText)]
pub fn decode_text(bytes: &Bytes) -> Result<String> {
    Ok(hamlift::decode_text(bytes.read("bytes")?)?)
}
