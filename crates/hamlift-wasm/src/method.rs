//! The method as a whole: subgroups, the search, splices, and exports.

use hamlift::{
    Answer, Count, Cover, Error, Family, FindOptions, Format, Generators, Splice, Sticker, Subgroups, Word,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::Text,
    bridge::{OnProgress, Result, settled, typed, typed_in},
    options::Options,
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
pub fn subgroups(options: Option<Ts<Options>>, on_progress: Option<OnProgress>) -> Result<Ts<Subgroups>> {
    let (_, space, mut control) = Options::start(options, on_progress)?;
    typed_in(&space, &hamlift::subgroups(&space, &mut control)?)
}

/// Finds a Hamiltonian cycle, or with `path` a path; or proves that there is none; or gives up.
#[wasm_bindgen]
pub fn find(options: Option<Ts<Options>>, on_progress: Option<OnProgress>) -> Result<Ts<Answer>> {
    let (options, space, mut control) = Options::start(options, on_progress)?;
    let subgroup = options.subgroup(&space)?;
    let (path, seed) = (options.path.unwrap_or_default(), options.seed.unwrap_or_default());
    let how = FindOptions::default().subgroup(subgroup.as_ref()).path(path).seed(seed);
    let mut how = how.method(options.method.as_deref().map(str::parse).transpose()?.unwrap_or_default());
    if let Some(seconds) = options.shorten {
        how = how.shorten(u32::MAX);
        control = control.shorten_for(seconds, || crate::bridge::now() / 1000.0);
    }
    typed_in(&space, &hamlift::find(&space, &how, &mut control)?)
}

/// Joins the cycle cover that repeating `word` gives into a Hamiltonian cycle, or with `path` a path.
#[wasm_bindgen]
pub fn splice(
    word: &Text,
    options: Option<Ts<Options>>,
    on_progress: Option<OnProgress>,
) -> Result<Ts<Splice>> {
    let (options, space, mut control) = Options::start(options, on_progress)?;
    let control = &mut control;
    let word = Word::parse_with(&word.read("word")?, space.alphabet(), control)?;
    let cover = Cover::of_word(&space, &word, options.subgroup(&space)?.as_ref(), control)?;
    typed_in(&space, &hamlift::splice(&cover, options.path.unwrap_or_default(), control)?)
}

/// The LCF code of a Hamiltonian cycle in a cubic graph.
#[wasm_bindgen]
pub fn lcf(word: &Text, options: Option<Ts<Options>>) -> Result<String> {
    let (options, space) = Options::read(options)?;
    Ok(hamlift::lcf(
        &space,
        &Word::parse(&word.read("word")?, space.alphabet())?,
        &mut options.control(None),
    )?)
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
    options: Option<Ts<Options>>,
    on_progress: Option<OnProgress>,
) -> Result<String> {
    let (options, space) = Options::read(options)?;
    let format = format.read("format")?.parse()?;
    let control = &mut options.control(on_progress);
    check_size(format, &options.subgroup(&space)?.map_or(space.states(), |subgroup| subgroup.index(&space)))?;
    let quotient = options.quotient(&space, control)?;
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
