//! The method as a whole: subgroups, the search, splices, and exports.

use hamlift::{Answer, Count, Error, Family, Format, Generators, Splice, Sticker, request::SpaceSubgroups};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::Text,
    bridge::{OnProgress, Result, replied, settled, typed},
    options::{self, Options},
};

/// Longer strings are past what some JavaScript engines allow.
const MAX_EXPORT_BYTES: usize = 200 << 20;

/// The named families of groups, which the option `group` takes as `NAME:n`.
#[wasm_bindgen]
pub fn families() -> Result<Vec<Ts<Family>>> {
    Family::ALL.iter().map(typed).collect()
}

/// Where each point lies, if `group` is a cube or the megaminx, and otherwise nothing.
#[wasm_bindgen]
pub fn stickers(group: &Text) -> Result<Vec<Ts<Sticker>>> {
    group.read("group")?.parse::<Generators>()?.stickers().iter().flatten().map(typed).collect()
}

/// The cyclic subgroups up to conjugacy, most promising first.
#[wasm_bindgen]
pub fn subgroups(options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<SpaceSubgroups>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(None, control)?.subgroups(control)?)
}

/// Finds a Hamiltonian cycle, or with `path` a path; or proves that there is none; or gives up.
#[wasm_bindgen]
pub fn find(options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<Answer>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(None, control)?.find(control)?)
}

/// Joins the cycle cover that repeating `word` gives into a Hamiltonian cycle, or with `path` a path.
#[wasm_bindgen]
pub fn splice(word: &Text, options: Option<Options>, on_progress: Option<OnProgress>) -> Result<Ts<Splice>> {
    let (request, control) = &mut options::start(options, on_progress)?;
    replied(request.on_space(Some(&word.read("word")?), control)?.splice(control)?)
}

/// The LCF code of a Hamiltonian cycle in a cubic graph.
#[wasm_bindgen]
pub fn lcf(word: &Text, options: Option<Options>) -> Result<String> {
    let (request, control) = &mut options::start(options, None)?;
    Ok(request.on_space(Some(&word.read("word")?), control)?.lcf(control)?)
}

/// A string that refuses to grow past [`MAX_EXPORT_BYTES`].
struct Capped(String, bool);

impl std::fmt::Write for Capped {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.1 |= self.0.len() + text.len() > MAX_EXPORT_BYTES;
        if self.1 { Err(std::fmt::Error) } else { self.0.write_str(text) }
    }
}

/// The quotient by `subgroup`, or without one the whole graph, as the text of a file.
#[wasm_bindgen(js_name = exportGraph)]
pub fn export_graph(
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &Text,
    options: Option<Options>,
    on_progress: Option<OnProgress>,
) -> Result<String> {
    let (request, control) = &mut options::start(options, on_progress)?;
    let on = request.on_space(None, control)?;
    let format = format.read("format")?.parse()?;
    check_size(format, &on.orbits())?;
    let quotient = on.quotient(control)?;
    capped(|text| hamlift::export(&quotient, format, text, control))
}

/// Refuses at once a matrix that would pass [`MAX_EXPORT_BYTES`].
pub(crate) fn check_size(format: Format, vertices: &Count) -> Result<()> {
    if format == Format::Graph6 && *vertices > Count::of(50_000) {
        let limit = "graph6 writes the whole matrix, so here it is limited to 50,000 vertices. Use sparse6";
        return Err(Error::Limit(limit.into()).into());
    }
    Ok(())
}

/// What `write` writes, unless that is too long for a string.
pub(crate) fn capped(write: impl FnOnce(&mut dyn std::fmt::Write) -> hamlift::Result<()>) -> Result<String> {
    let mut text = Capped(String::new(), false);
    let written = write(&mut text);
    if text.1 {
        return Err(Error::Limit(
            "the file would be past the limit of 200 MB; the hamlift command has no such limit".into(),
        )
        .into());
    }
    settled(written.map(|()| text.0)?)
}
